import doctest
import re

import pytest

from tests.support.service import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/rules.md"])
def test_the_python_examples_run(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


def test_links_between_pages_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"]\((?!http)([^)#]+)", page.read_text())]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_every_setting_is_documented():
    read = set(re.findall(r'"((?:GALA_\w+|\w+_URL))"', (ROOT / "gala_site/settings.py").read_text()))
    assert {name for name in read if f"`{name}`" not in (ROOT / "docs/hosting.md").read_text()} == set()
