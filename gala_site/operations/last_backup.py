"""When `gala backup` last ran. A file holds it, so that it can be read while the database is down."""

from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.utils import timezone


def note() -> None:
    _file().write_text(timezone.now().isoformat())


def made_at() -> datetime | None:
    try:
        return datetime.fromisoformat(_file().read_text().strip()).astimezone()
    except (FileNotFoundError, ValueError):
        return None


def _file() -> Path:
    return Path(settings.GALA_DATA_DIR) / "last-backup"
