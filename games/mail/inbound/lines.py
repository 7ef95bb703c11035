"""The lines of a reply that its sender may have meant for us: not quoted, and not the signature."""

import re
from collections.abc import Iterator

import lxml.etree
import lxml.html
from inscriptis.html_engine import Inscriptis

MAX_HTML_TAGS = 20_000

_NOT_THEIRS = (
    "//blockquote | //*[contains(@class, '_signature') or contains(@class, 'moz-signature') "
    "or contains(@class, 'yahoo_quoted') or @id='Signature' or @data-signatureblock]"
)
_SIGNATURE_MARK = re.compile(r"--\s?")


def own_lines(text: str) -> Iterator[str]:
    """What is left out comes as a blank line, so that nothing seems to run on across it."""
    in_signature = False
    for line in text.splitlines():
        line = line.strip().lstrip("\ufeff\u200b")
        is_quote = line.startswith(">")
        # A signature ends where a quote begins, since the command may stand below that.
        in_signature = bool(_SIGNATURE_MARK.fullmatch(line)) or (in_signature and not is_quote)
        yield "" if is_quote or in_signature else line


def text_of_html(markup: str) -> str:
    markup = "<".join(markup.split("<")[:MAX_HTML_TAGS])
    root = (
        lxml.etree.fromstring(markup.encode(), lxml.html.HTMLParser(encoding="utf-8"))
        if markup.strip()
        else None
    )
    if root is None:
        return ""
    for element in root.xpath(_NOT_THEIRS):
        element.clear(keep_tail=True)
        element.tag, element.text = "div", ">"
    # Cells would be laid side by side, and list items given bullets.
    for element in root.iter("table", "tr", "td", "th", "ul", "ol", "li", "hr"):
        element.tag = "div"
    for element in root.iter(lxml.etree.Element):
        element.attrib.pop("style", None)  # its margins become spaces, as many as it asks for
    return str(Inscriptis(root).get_text())
