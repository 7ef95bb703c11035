"""Keeps every mail of ours free of commands, however a mail program echoes and rewraps it.

No quote stripper can be trusted, so every word that could begin a command is put in [brackets], which no
command holds. That covers our own prose, players' names and their chat alike.
"""

import re
from dataclasses import replace

from django.utils.translation import get_language

from games.mail.inbound.reading.vocabulary import OPENING_WORDS, folded, pattern
from games.mail.outgoing.content import Content, Link

_SQUARE = "[a-z][0-9]{1,2}"
_PLAIN_WORD = re.compile(r" (?!off|end)[a-z]{2}")
_LONG_WORD = 30
_BRACKETED = re.compile(r"\[\S*\][.,:;!?)]{0,2}")


def with_commands_escaped(content: Content) -> Content:
    return replace(
        content,
        subject=escape_commands(content.subject),
        heading=escape_commands(content.heading),
        lead=[escape_commands(paragraph) for paragraph in content.lead],
        chat=[escape_commands(line, keep_addresses=False) for line in content.chat],
        listing=[(escape_commands(line), _link(link)) for line, link in content.listing],
        facts=[(escape_commands(name), escape_commands(value)) for name, value in content.facts],
        button=content.button and _link(content.button),
        closing=[escape_commands(paragraph) for paragraph in content.closing],
        links=[_link(link) for link in content.links],
    )


def escape_commands(text: str, *, keep_addresses: bool = True) -> str:
    language = get_language()
    words, vacation = pattern(language, *OPENING_WORDS), pattern(language, "vacation")
    # Lines also break after a hyphen, and anywhere in a word that is too long for one.
    move = rf"[0-9.]*[a-z]?{_SQUARE}(?:\W|[x_]|to|gala|{_SQUARE})*$"
    at_the_start = re.compile(rf"(?:^|-)(?:{words}(?![a-z'’])|{vacation}(?:off|end)|{move})")
    anywhere = re.compile(f"{words}|{_SQUARE}")

    def guard(match: re.Match[str]) -> str:
        if _BRACKETED.fullmatch(word := match[0]):
            return word
        plain = folded(word)
        is_address = keep_addresses and (word.startswith(("http://", "https://")) or "@" in word)
        is_risky = (anywhere if len(word) > _LONG_WORD else at_the_start).search(plain)
        if re.fullmatch(vacation, plain) and _PLAIN_WORD.match(text, match.end()):
            return word  # with no number after it, it is just a word
        if is_address or not is_risky:
            return word
        stem = word[:-1] if word[-1] in ".,:;!?" else word
        return f"[{stem}]{word[len(stem) :]}"

    return re.sub(r"\S+", guard, text)


def _link(link: Link) -> Link:
    return Link(escape_commands(link.label), link.path)
