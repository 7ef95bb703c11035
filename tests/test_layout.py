"""The tree stays easy to find one's way in: packages say what they are for, and folders and lines are short."""

import ast
from collections import Counter

from tests.support.service import ROOT

MOST_FILES_IN_A_FOLDER = 16
LONGEST_TEMPLATE_LINE = 160
TEMPLATES = sorted(path for path in (ROOT / "templates").rglob("*") if path.suffix in (".html", ".txt"))


def modules(*folders):
    return sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py"))


def test_every_package_says_what_it_is_for():
    packages = {path.parent / "__init__.py" for path in modules("games", "gala_site")}
    silent = [
        path for path in packages if not (path.exists() and ast.get_docstring(ast.parse(path.read_bytes())))
    ]
    assert packages
    assert silent == []


def test_no_folder_holds_too_many_modules_or_templates():
    """Migrations are left out, since they only ever grow and cannot be grouped."""
    files = [*modules("games", "gala_site", "tests"), *TEMPLATES]
    sizes = Counter(
        path.parent for path in files if path.name != "__init__.py" and path.parent.name != "migrations"
    )
    assert sizes
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES_IN_A_FOLDER} == {}


def test_template_lines_are_short_enough_to_read():
    too_long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in TEMPLATES
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > LONGEST_TEMPLATE_LINE
    ]
    assert TEMPLATES
    assert too_long == []
