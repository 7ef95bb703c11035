"""The site's address, languages, apps, middleware, templates, static files and log."""

import hashlib
import os
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from django.utils.functional import lazy

from gala_site import version
from gala_site.settings import environment as env
from gala_site.settings.env_file import load_env_file
from gala_site.settings.environment import setting
from gala_site.settings.serve_address import use_as_default_site_url

load_env_file()
use_as_default_site_url()

GALA_DATA_DIR = env.data_folder(os.environ.get("GALA_DATA_DIR") or platformdirs.user_data_dir("gala"))
GALA_VERSION = lazy(version.current, str)()  # only when it is shown, since a checkout has to ask git
GALA_SITE_URL = setting(
    "GALA_SITE_URL",
    env.site_url,
    "http://127.0.0.1:8000",
    "a URL with no path, such as https://gala.example.org",
)
_package = Path(__file__).resolve().parents[1]
SITE_HOST = urlsplit(GALA_SITE_URL).hostname or ""
SITE_IS_HTTPS = GALA_SITE_URL.startswith("https:")

# Left out, it is decided for each request: see games.core.rate_limits.
GALA_PROXIES: int | None = setting("GALA_PROXIES", env.whole_number, None, "a whole number")
GALA_WEB_PROCESSES = setting("GALA_WEB_PROCESSES", env.count, 2, "a whole number from 1")
GALA_METRICS_TOKEN = setting("GALA_METRICS_TOKEN", env.long_secret, "", "at least 20 characters long")

DEBUG = False
SECRET_KEY = setting(
    "GALA_SECRET_KEY", env.long_secret, "", "at least 20 characters long"
) or env.kept_secret(GALA_DATA_DIR / "secret-key")
ALLOWED_HOSTS = [f"[{SITE_HOST}]" if ":" in SITE_HOST else SITE_HOST, "localhost", "127.0.0.1", "[::1]"]
ROOT_URLCONF = "gala_site.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fi", "Suomi")]
LOCALE_PATHS = [_package / "locale"]
FORMAT_MODULE_PATH = "gala_site.formats"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"

INSTALLED_APPS = [
    "gala_site",
    "games.club.players",
    "games.club",
    "games.core.idempotency",
    "games.play.ratings",
    "games.play",
    "games.messaging.notifications",
    "games.messaging.mail",
    "games.play.bots",
    "games.learning",
    "games.messaging.webhooks",
    "games.messaging.push",
    "games.competitions.tournaments",
    "games.competitions.leagues",
    "games.competitions.ladders",
    "games.competitions.entering",
    "games.play.matchmaking",
    "games.learning.study",
    "games.learning.archive",
    "games.links",
    "games.desk.personal_data",
    "games.desk.moderation",
    "games.desk.members",
    "games.api",
    "games.web",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.idp.oidc",
    "corsheaders",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "games.core.stack_room.with_stack_room",
    "gala_site.operations.health.health_middleware",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "gala_site.service.request_limits.limits_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "gala_site.service.gateway.clients.player_middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "games.web.common.language.LanguageMiddleware",
    "games.web.common.time_zone.time_zone_middleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.web.accounts.visitors.VisitorMiddleware",
    "games.web.club.members_only.MembersOnlyMiddleware",
    "games.web.common.middleware.htmx_redirect_middleware",
    "games.web.common.page_owner.page_owner_middleware",
    "games.web.common.refusals.RefusalMiddleware",
]

# A wheel carries the templates inside this package; a checkout has them beside it.
_templates = _package / "templates" if (_package / "templates").is_dir() else _package.parent / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "django.templatetags.static"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.web.common.context.site",
            ],
        },
    }
]
FORM_RENDERER = "games.web.common.form_renderer.FormRenderer"

# Static files are served from the packages, with no collecting step. Their URL changes with their
# content, so browsers may keep them.
_static = sorted(Path(str(files("games") / "web" / "static")).rglob("*.*"))
STATIC_URL = f"/static/{hashlib.sha256(b''.join(map(Path.read_bytes, _static))).hexdigest()[:8]}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 7 * 24 * 3600

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "gala_site.service.logs.Formatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Refused requests are not logged: anybody can cause as many as they like.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
