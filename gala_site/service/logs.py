"""The log formatter, which cuts out secrets."""

import logging
import re

_SECRETS = re.compile(
    r"""(
        /(?:u|calendar|invitations|join|setup|confirm-email|reset/key)/  # links that stand for a password
        | \bgala_(?=[\w-]{40}) | \bBearer[ ]                    # API tokens
        | (?<=\w)\+(?=\w+@)                                     # reply addresses
    )[^\s'"@]+""",
    re.VERBOSE,
)
# In two steps, since looking ahead for the @ from every "://" would take quadratic time.
_UP_TO_AN_AT_SIGN = re.compile(r"(?<!\S)\S*@")
_PASSWORD_IN_URL = re.compile(r"""(://[^\s:/@]*+:)[^\s'"@]+""")


class Formatter(logging.Formatter):
    """Keeps secrets out of the log, tracebacks included."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        text = _SECRETS.sub(r"\1…", super().format(record))
        return _UP_TO_AN_AT_SIGN.sub(lambda word: _PASSWORD_IN_URL.sub(r"\1…", word[0]), text)
