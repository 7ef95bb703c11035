from django.conf import settings


def absolute(path: str) -> str:
    """A link that is handed out names the site's own address, whatever host the request came to."""
    return f"{settings.GALA_SITE_URL}{path}"
