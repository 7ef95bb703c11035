"""The code blocks of the manual, for tests that use them as a reader would."""

import re

from tests.support.service import ROOT


def blocks(text):
    return re.findall(r"^```\w*\n(.*?)^```", text, re.M | re.S)


def blocks_under(page, heading):
    return blocks((ROOT / "docs" / page).read_text().split(f"## {heading}\n")[1].split("\n## ")[0])
