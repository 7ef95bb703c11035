"""The lines of a reply that its sender may have meant for us: not quoted, and not the signature."""

import re
from collections.abc import Iterator
from itertools import islice

import lxml.etree
import lxml.html
from inscriptis.html_engine import Inscriptis

MAX_LINES = 3000
MAX_HTML_TAGS = 10_000

_QUOTES = "//blockquote | //*[contains(@class, 'yahoo_quoted')]"
_SIGNATURES = (
    "//*[contains(@class, '_signature') or contains(@class, 'moz-signature') "
    "or @id='Signature' or @data-signatureblock]"
)
_SIGNATURE_MARK = re.compile(r"--\s?")
_OVERLONG_TAG = re.compile(r"^([a-zA-Z][^>]{1000})[^>]+")
_WRAP_FROM, _WRAP_UNTIL = 70, 80  # where mail programs break their lines


def own_lines(text: str) -> Iterator[str]:
    """A quoted line comes as ">" and a line of the signature as "", so that nothing runs on across them."""
    in_signature = False
    for line in islice(text.splitlines(), MAX_LINES):
        line = line.strip().lstrip("\ufeff\u200b")
        is_quote = line.startswith(">")
        # A signature ends where a quote begins, since the command may stand below that.
        in_signature = bool(_SIGNATURE_MARK.fullmatch(line)) or (in_signature and not is_quote)
        yield ">" if is_quote else "" if in_signature else line


def runs_on(before: str, line: str) -> bool:
    """Whether a line of plain text seems to be where a long sentence was wrapped."""
    did_not_fit = len(before) <= _WRAP_UNTIL and len(f"{before} {line.partition(' ')[0]}") > _WRAP_FROM
    return did_not_fit and (before[-1:].isalnum() or before.endswith(",")) and "://" not in before


def text_of_html(markup: str, *, with_signature: bool = False) -> str:
    # The parser takes quadratic time over a tag's attributes.
    tags = (_OVERLONG_TAG.sub(r"""\1"'""", tag) for tag in markup.split("<")[:MAX_HTML_TAGS])
    root = lxml.etree.fromstring(f"<html>{'<'.join(tags)}".encode(), lxml.html.HTMLParser(encoding="utf-8"))
    for element in root.xpath(_QUOTES if with_signature else f"{_QUOTES} | {_SIGNATURES}"):
        element.clear(keep_tail=True)
        element.tag, element.text = "div", ">"
    # Cells would be laid side by side, and list items given bullets.
    for element in root.iter("table", "tr", "td", "th", "ul", "ol", "li", "hr"):
        element.tag = "div"
    for element in root.iter(lxml.etree.Element):
        # Margins would become spaces, as many as they ask for.
        if re.search(r"white-space: *pre", element.attrib.pop("style", "")):
            element.set("style", "white-space:pre")
    return str(Inscriptis(root).get_text())
