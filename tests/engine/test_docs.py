"""The Python examples in the README and the docs work as written."""

import io
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md")))
    if EXAMPLE.search(page.read_text("utf-8"))
]


def test_the_python_page_has_examples():
    assert ROOT / "docs/python.md" in PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page_run_in_order(page, tmp_path, monkeypatch, capsys):
    """A comment after a `print`, as in `print(1 + 1)  # 2`, must be a line of the output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    text, names = page.read_text("utf-8"), {"__name__": "__main__"}
    for example in EXAMPLE.finditer(text):
        padding = "\n" * text.count("\n", 0, example.start(1))  # tracebacks give the page's lines
        exec(compile(padding + example[1], page, "exec"), names)
        promised = re.findall(r"^ *print\(.*\)  # (.*)", example[1], re.MULTILINE)
        assert set(promised) <= set(capsys.readouterr().out.splitlines())
