import doctest
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.manual import blocks
from tests.support.service import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/programmers/python.md"])
def test_the_python_examples_run(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def links(page):
    """The file that each link leads to, and its anchor if it has one."""
    found = re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    found = [(page, target, anchor) for page in PAGES for target, anchor in links(page)]
    assert any(anchor for _, _, anchor in found)
    assert [
        f"{page.name}: {target.name}#{anchor}"
        for page, target, anchor in found
        if not target.exists() or (anchor and anchor not in anchors(target))
    ] == []


@pytest.mark.parametrize("reader", ["players", "secretaries", "hosts", "programmers", "contributors"])
def test_the_readme_leads_to_each_readers_first_page_and_that_to_the_others(reader):
    first = ROOT / "docs" / reader / "README.md"
    assert (first, "") in links(ROOT / "README.md")
    assert set(first.parent.glob("*.md")) - {target for target, _ in links(first)} <= {first}


def test_every_path_that_the_contributors_pages_name_exists():
    """A path has a slash or a file's extension. One that begins with a slash is a URL."""
    pages = [ROOT / "docs/architecture.md", *(ROOT / "docs/contributors").glob("*.md")]
    quoted = {word for page in pages for word in re.findall(r"`([^`]+)`", prose(page))}
    paths = {word for word in quoted if re.fullmatch(r"[\w.-]+(/\S*|\.(py|js|html|txt|md|toml))", word)}
    assert "games/core/sweeps.py" in paths
    assert {path for path in paths if not any(ROOT.glob(re.sub("FAMILY|LANGUAGE", "*", path)))} == set()


def test_the_pages_that_the_code_names_exist():
    sources = [path for folder in ("games", "gala_site", "tools") for path in (ROOT / folder).rglob("*.py")]
    named = {name for path in sources for name in re.findall(r"docs/[\w/-]+\.md", path.read_text())}
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_every_setting_is_documented():
    read = set(
        re.findall(
            r'"((?:GALA_\w+|\w+_URL))"',
            "".join(map(Path.read_text, (ROOT / "gala_site/settings").glob("*.py"))),
        )
    )
    assert "GALA_SITE_URL" in read
    assert {
        name for name in read if f"`{name}`" not in (ROOT / "docs/hosts/settings.md").read_text()
    } == set()


def settings_blocks():
    examples = [path.read_text() for path in sorted((ROOT / "deploy").rglob("*.env.example"))]
    in_pages = [block for page in PAGES for block in blocks(page.read_text())]
    return examples + [block for block in in_pages if re.search(r"^(GALA_\w+|\w+_URL)=", block, re.M)]


def read_from_env_file(folder, text):
    (folder / ".env").write_text(text)
    script = "import json, os, gala_site.settings; print(json.dumps(dict(os.environ)))"
    environment = {"PYTHONPATH": str(ROOT), "GALA_DATA_DIR": str(folder)}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    "block", settings_blocks(), ids=lambda block: re.findall(r"^(\w+)=", block, re.M)[-2]
)
def test_a_block_of_settings_means_in_an_env_file_what_it_means_to_a_shell(tmp_path, block):
    meant = dict(word.split("=", 1) for word in shlex.split(block, comments=True))
    meant.pop("GALA_DATA_DIR", None)
    assert meant
    assert read_from_env_file(tmp_path, block).items() >= meant.items()
