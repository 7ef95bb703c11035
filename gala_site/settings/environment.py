"""Reads the operator's settings. A wrong one stops start-up with a sentence that names it."""

import difflib
import ipaddress
import os
import re
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from email.headerregistry import Address
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

Value = TypeVar("Value")

MAIL_PROVIDERS = ("brevo", "mailgun", "mailjet", "postmark", "sendgrid", "sparkpost")

_PERIODS = {
    "s": 1,
    "sec": 1,
    "second": 1,
    "m": 60,
    "min": 60,
    "minute": 60,
    "h": 3600,
    "hour": 3600,
    "day": 86400,
}


_known = {"GALA_DATA_DIR"}


def setting(name: str, read: Callable[[str], Value], default: Value, expected: str) -> Value:
    _known.add(name)
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    try:
        return read(text)
    except Exception:
        # The value is left out of the message, because URLs hold passwords.
        raise ImproperlyConfigured(f"{name} must be {expected}.") from None


def refuse_misspelt_settings() -> None:
    """Refuses names that are close to a real setting. Other GALA_ variables may belong to other programs."""
    for name in os.environ.keys() - _known:
        if name.startswith("GALA") and (meant := difflib.get_close_matches(name, _known, 1, cutoff=0.9)):
            raise ImproperlyConfigured(f"{name} is not a setting. Did you mean {meant[0]}?")


def data_folder(text: str) -> Path:
    folder = Path(text).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"GALA_DATA_DIR must be a folder that can be written to: {error}"
        ) from None
    return folder


def kept_secret(path: Path) -> str:
    """A secret that is made on first use.

    Its file is linked atomically, so processes that start together agree.
    """
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()


def site_url(text: str) -> str:
    url = urlsplit(text.lower())
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.port == 0:
        raise ValueError(text)
    if re.search(r"\s", text):  # such as a comment that systemd or Docker has passed on
        raise ValueError(text)
    default_port = ":443" if url.scheme == "https" else ":80"  # which browsers and linked clubs leave out
    return f"{url.scheme}://{url.netloc.removesuffix(default_port)}"


# With these, a server that does not answer fails a request within seconds. They are libpq's own.
_POSTGRESQL_TIMEOUTS = {
    "connect_timeout": 2,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
}


def database(text: str) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.db_url_config(text)
    options = config.setdefault("OPTIONS", {})
    if config["ENGINE"] == "django.db.backends.postgresql":
        # Each thread keeps its connection, and Django replaces one that the server has closed.
        config |= {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
        for name, value in _POSTGRESQL_TIMEOUTS.items():
            options.setdefault(name, value)
        # Prepared statements: planning a move's joins costs PostgreSQL more than running them.
        # A connection pooler may not know them, so `?prepare_threshold=off` does without.
        threshold = str(options.get("prepare_threshold", 5)).lower()
        options["prepare_threshold"] = None if threshold in ("off", "none") else whole_number(threshold)
        options["server_side_binding"] = True
    elif config["ENGINE"] == "django.db.backends.sqlite3":
        config.update(sqlite(config["NAME"]))
    else:
        raise ValueError(text)
    return config


def sqlite(path: Path | str) -> dict[str, Any]:
    # IMMEDIATE takes the write lock when a transaction begins: it stands in for row locks.
    # FULL syncs every commit, so that an accepted move survives a power cut.
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": pragmas},
    }


def redis_url(text: str) -> str:
    if urlsplit(text).scheme not in ("redis", "rediss") or urlsplit(text).port == 0:
        raise ValueError(text)
    return text


def email_server(text: str) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.email_url_config(text)
    if not config["EMAIL_HOST"] or not config["EMAIL_BACKEND"].endswith("smtp.EmailBackend"):
        raise ValueError(text)
    usual_port = 465 if config.get("EMAIL_USE_SSL") else 587 if config.get("EMAIL_USE_TLS") else 25
    return config | {"EMAIL_PORT": config["EMAIL_PORT"] or usual_port}


def mail_address(text: str) -> str:
    address = Address(addr_spec=text.lower())
    # The local part may have 64 characters, and a reply token takes 27 of them.
    if "+" in address.username or len(address.username) > 37:
        raise ValueError(text)
    return address.addr_spec


def host_and_port(text: str) -> tuple[str, int]:
    address = urlsplit(f"//{text}")
    if not address.hostname or not address.port:
        raise ValueError(text)
    return address.hostname, address.port


def imap_url(text: str) -> str:
    url = urlsplit(text)
    is_complete = url.hostname and url.username and url.password and url.port != 0
    if url.scheme not in ("imaps", "imap+tls", "imap") or not is_complete:
        raise ValueError(text)
    return text


def mail_provider(text: str) -> str:
    if text.lower() not in MAIL_PROVIDERS:
        raise ValueError(text)
    return text.lower()


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(text)
    return int(text)


def count(text: str) -> int:
    if whole_number(text) == 0:
        raise ValueError(text)
    return int(text)


def long_secret(text: str) -> str:
    if len(text) < 20:
        raise ValueError(text)
    return text


def switch(text: str) -> bool:
    words = {"true": True, "yes": True, "on": True, "1": True}
    words |= {"false": False, "no": False, "off": False, "0": False}
    return words[text.lower()]


def rate(text: str) -> tuple[int, int]:
    """Reads a rate such as "600/min" as a number of requests and a number of seconds."""
    requests, period = re.split(r"\s*/\s*", text.lower())
    return count(requests), _PERIODS[period]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
