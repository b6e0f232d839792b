import runpy
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_typescript_types_are_current():
    script = runpy.run_path(str(ROOT / "scripts/wire_types.py"))
    stored = (ROOT / "web/src/net/wire.ts").read_text(encoding="utf-8")
    assert stored == script["typescript"](), "run `python scripts/wire_types.py`"
