"""Absolute URLs, for links that leave the site."""

from django.conf import settings


def absolute(path: str) -> str:
    """The full URL of a path. It uses the site's configured address, whatever host the request came to."""
    return f"{settings.GALA_SITE_URL}{path}"
