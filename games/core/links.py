"""Paths, and absolute URLs for links that leave the site."""

from functools import lru_cache

from django.conf import settings
from django.urls import reverse


def absolute(path: str) -> str:
    """The full URL of a path. It uses the site's configured address, whatever host the request came to."""
    return f"{settings.GALA_SITE_URL}{path}"


@lru_cache(maxsize=2000)
def path_of(route: str, *arguments: str) -> str:
    """`reverse`, for a path that a page or a list asks for many times."""
    return reverse(route, args=arguments)
