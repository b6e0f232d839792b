import json
import subprocess
import sys

import pytest

from cleaving_hearts import puzzle
from cleaving_hearts.cli import main
from cleaving_hearts.puzzle.collection import COLLECTION


@pytest.fixture
def hearts(monkeypatch, capsys, tmp_path):
    """Run `hearts puzzle` beside a copy of the reconstruction. Returns its status and output."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "grid.txt").write_text(COLLECTION[-1].text, encoding="utf-8")

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["hearts", "puzzle", *args])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, capsys.readouterr().out

    return run


def test_solve(hearts):
    status, out = hearts("solve", "grid.txt")
    assert status == 0
    assert "8D * 4D   8D * 8S  [7D]  20=T 21=U  1 point each" in out
    assert out.endswith("Letters: ABRACADABRAH OCUSPREST OTONTUS\nAnswer: SURTOUTS\n")
    facts = json.loads(hearts("solve", "grid.txt", "--json")[1])
    assert facts["letters"] == ["ABRACADABRAH", "OCUSPREST", "OTONTUS"]
    assert facts["answer"] == "SURTOUTS"
    assert facts["rounds"][2]["tricks"][9]["winners"] == [3, 5]


def test_make_then_print(hearts, tmp_path):
    request = "--answer", "earth", "--words", "parade cased gather", "--time-limit", "3600"
    status, out = hearts("make", *request, "--seed", "2", "--out", "new.csv")
    assert (status, "seed 2" in out) == (0, True)
    assert puzzle.solve_file("new.csv").letters == ["PARADECASEDGATHER"]
    assert hearts("sheets", "new.csv", "--out", "pages", "--title", "Mine")[0] == 0
    assert (tmp_path / "pages/grid.csv").read_text() == (tmp_path / "new.csv").read_text()
    assert "<h1>Mine</h1>" in (tmp_path / "pages/puzzle.html").read_text(encoding="utf-8")


def test_refusals_write_nothing(hearts, tmp_path):
    (tmp_path / "grid.csv").write_text(COLLECTION[-1].text)
    (tmp_path / "wide.txt").write_text(COLLECTION[-1].text, encoding="utf-16")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "adds up to 57" in hearts("make", "--answer", "moon", "--out", "grid.txt")[0]
    assert "folder" in hearts("make", "--answer", "earth", "--out", "no/grid.txt")[0]
    assert "write over" in hearts("sheets", "grid.csv", "--out", ".")[0]
    assert "Cannot read" in hearts("solve", "missing.txt")[0]
    assert "UTF-8" in hearts("solve", "wide.txt")[0]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_only_making_needs_the_extra():
    program = """if True:
        import sys
        sys.modules["ortools"] = None
        from cleaving_hearts import puzzle
        from cleaving_hearts.puzzle.collection import COLLECTION
        print(puzzle.solve(COLLECTION[-1].text).answer)
        puzzle.make("EARTH")
    """
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "SURTOUTS\n"
    assert "cleaving-hearts[puzzle]" in run.stderr
