import logging
import re

_SECRETS = re.compile(
    r"""(
        /(?:u|calendar|invitations|confirm-email|reset/key)/    # links that stand for a password
        | \bgala_(?=[\w-]{40}) | \bBearer[ ]                    # API tokens
        | (?<=\w)\+(?=\w+@)                                     # reply addresses
        | ://[^\s:/@]*:(?=\S+@)                                 # passwords in URLs
    )[^\s'"@]+""",
    re.VERBOSE,
)


class Formatter(logging.Formatter):
    """Keeps secrets out of the log, tracebacks included."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(r"\1…", super().format(record))
