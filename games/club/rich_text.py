"""The operator's texts, which are written in Markdown."""

from functools import lru_cache

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

# A line break stays one, as in a postal address. Pictures are off, since the pages load none from elsewhere.
_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(["image", "code"])


@lru_cache(maxsize=8)
def as_html(text: str) -> SafeString:
    tokens = _markdown.parse(text)
    for token in tokens:
        if token.tag == "h1":  # the page has its own
            token.tag = "h2"
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))


def as_paragraphs(text: str) -> list[str]:
    """Plain text for a mail, with each link's address after its words."""
    paragraphs = []
    for block in _markdown.parse(text):
        words, address = "", ""
        for token in block.children or []:
            if token.type == "link_open":
                address = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
            words += {"link_close": address, "softbreak": "\n", "hardbreak": "\n"}.get(
                token.type, token.content
            )
        paragraphs.append(words)
    return list(filter(None, paragraphs))
