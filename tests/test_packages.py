import ast
from pathlib import Path

import printkit

ROOT = Path(printkit.__file__).parent


def test_import_linter_knows_every_package_that_gathers_its_files():
    """Its contracts name these, and would miss a circle through any other's `__init__`."""
    gathering = {
        file.parent.relative_to(ROOT).as_posix()
        for file in ROOT.rglob("__init__.py")
        if len(ast.parse(file.read_text("utf-8")).body) > 1
    }
    assert gathering == {".", "cli", "games/big_small_same", "games/central_processing"}
