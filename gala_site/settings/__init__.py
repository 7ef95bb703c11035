"""Django's settings, from the environment. docs/hosting.md lists what an operator can set."""

import hashlib
import os
import re
import ssl
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from gala_site.settings import environment as env
from gala_site.settings.environment import setting

django_stubs_ext.monkeypatch()
env.load_env_file()

# The site

GALA_DATA_DIR = env.data_folder(os.environ.get("GALA_DATA_DIR") or platformdirs.user_data_dir("gala"))
GALA_SITE_URL = setting(
    "GALA_SITE_URL",
    env.site_url,
    "http://127.0.0.1:8000",
    "a URL with no path, such as https://gala.example.org",
)
_package = Path(__file__).resolve().parents[1]
_host = urlsplit(GALA_SITE_URL).hostname or ""
_https = GALA_SITE_URL.startswith("https:")

GALA_WEB_PROCESSES = setting("GALA_WEB_PROCESSES", env.count, 2, "a whole number from 1")
GALA_METRICS_TOKEN = setting("GALA_METRICS_TOKEN", env.long_secret, "", "at least 20 characters long")

DEBUG = False
SECRET_KEY = setting(
    "GALA_SECRET_KEY", env.long_secret, "", "at least 20 characters long"
) or env.kept_secret(GALA_DATA_DIR / "secret-key")
ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
ROOT_URLCONF = "gala_site.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fi", "Suomi")]
LOCALE_PATHS = [_package / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"

INSTALLED_APPS = [
    "gala_site",
    "games.players",
    "games.idempotency",
    "games.ratings",
    "games.play",
    "games.notifications",
    "games.mail",
    "games.bots",
    "games.webhooks",
    "games.push",
    "games.tournaments",
    "games.moderation",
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
    "games.web.common.middleware.htmx_redirect_middleware",
    "games.web.common.middleware.RefusalMiddleware",
]

# A wheel carries the templates inside this package; a checkout has them beside it.
_templates = _package / "templates" if (_package / "templates").is_dir() else _package.parent / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n"],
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

# Security

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _https
SESSION_COOKIE_AGE = 180 * 24 * 3600  # a game lasts months
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
# The proxy that does TLS redirects to it. HSTS for subdomains, or for ever, is the domain owner's decision.
SILENCED_SYSTEM_CHECKS = ["security.W008", "security.W005", "security.W021"]
CSRF_TRUSTED_ORIGINS = [GALA_SITE_URL]
DATA_UPLOAD_MAX_MEMORY_SIZE = None  # gala_site.service.request_limits has a limit for each kind of route
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Accounts

AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "games.web.accounts.adapters.AccountAdapter"
ACCOUNT_FORMS = {
    "add_email": "games.web.accounts.forms.AddEmailForm",
    "login": "games.web.accounts.forms.LoginForm",
    "request_login_code": "games.web.accounts.forms.RequestLoginCodeForm",
    "reset_password": "games.web.accounts.forms.ResetPasswordForm",
    "signup": "games.web.accounts.forms.SignupForm",
}
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "games.web.accounts.reset_links.ResetTokenGenerator"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_USERNAME_VALIDATORS = "games.players.usernames.VALIDATORS"
ACCOUNT_EMAIL_VERIFICATION = "mandatory"
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_LOGIN_BY_CODE_ENABLED = True  # an invited player has no password
ACCOUNT_LOGIN_BY_CODE_TIMEOUT = 15 * 60
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_NOTIFICATIONS = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https" if _https else "http"
ALLAUTH_TRUSTED_PROXY_COUNT = setting("GALA_PROXIES", env.whole_number, 0, "a whole number")
# Or two-factor would forbid a change of address. Nobody signs in before their first address is verified.
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_TOTP_ISSUER = "Gala"
MFA_TOTP_TOLERANCE = 1

# Storage and tasks

DATABASES = {
    "default": setting(
        "DATABASE_URL",
        env.database,
        env.sqlite(GALA_DATA_DIR / "gala.sqlite3"),
        "a PostgreSQL or SQLite URL, such as postgres://gala:PASSWORD@localhost/gala",
    )
}

REDIS_URL = setting("REDIS_URL", env.redis_url, "", "a URL such as redis://localhost:6379/0")
_redis_timeouts = {"socket_connect_timeout": 1, "socket_timeout": 2}
_in_process = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}
CACHES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "gala_site.service.cache.SharedCache", "LOCATION": REDIS_URL}
    if REDIS_URL
    else _in_process,
    "process": _in_process,
}

CELERY_BROKER_URL = REDIS_URL or "filesystem://localhost"
# Left to itself, Celery takes any certificate. Options in the URL's query come before this one.
CELERY_BROKER_USE_SSL = (
    {"ssl_cert_reqs": ssl.CERT_REQUIRED} if urlsplit(REDIS_URL).scheme == "rediss" else None
)
CELERY_BROKER_TRANSPORT = None if REDIS_URL else "gala_site.service.file_queue:Transport"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = (
    {**_redis_timeouts, "max_retries": 0}
    if REDIS_URL
    else {"folder": str(GALA_DATA_DIR / "queue"), "polling_interval": 0.1}
)

GALA_CREDIT_OUTAGES = setting("GALA_CREDIT_OUTAGES", env.switch, True, "true or false")

# Mail

GALA_MAIL_ADDRESS = setting(
    "GALA_MAIL_ADDRESS",
    env.mail_address,
    "play@localhost",
    "a short address with no +, such as play@example.org",
)
DEFAULT_FROM_EMAIL = SERVER_EMAIL = f"Gala <{GALA_MAIL_ADDRESS}>"
EMAIL_BACKEND = "games.mail.local_mailbox.MailboxBackend"
EMAIL_TIMEOUT = 20
_email_server: dict[str, Any] = setting(
    "EMAIL_URL", env.email_server, {}, "a URL such as smtp+tls://USER:PASSWORD@HOST:587"
)
vars().update(_email_server)
GALA_LOCAL_MAILBOX = not _email_server and env.is_loopback(_host)
GALA_TURN_MAIL_DELAY = setting(
    "GALA_TURN_MAIL_DELAY", env.whole_number, 60 if _email_server else 0, "a whole number of seconds"
)

GALA_SMTP_LISTEN = setting("GALA_SMTP_LISTEN", env.host_and_port, None, "HOST:PORT, such as 127.0.0.1:2525")
# The listener opens these files. Other parts may run where they do not exist.
GALA_SMTP_CERTIFICATE = setting("GALA_SMTP_CERTIFICATE", str, "", "the path of a PEM file")
GALA_SMTP_KEY = setting("GALA_SMTP_KEY", str, "", "the path of a PEM file")
if GALA_SMTP_KEY and not GALA_SMTP_CERTIFICATE:
    raise ImproperlyConfigured("GALA_SMTP_CERTIFICATE must be set too, when GALA_SMTP_KEY is.")
GALA_IMAP_URL = setting("GALA_IMAP_URL", env.imap_url, "", "a URL such as imaps://USER:PASSWORD@HOST")
GALA_MAIL_PIPE = setting("GALA_MAIL_PIPE", env.switch, False, "true or false")
GALA_MAIL_PROVIDER = setting(
    "GALA_MAIL_PROVIDER", env.mail_provider, "", f"one of {', '.join(env.MAIL_PROVIDERS)}"
)
ANYMAIL = {
    key.removeprefix("ANYMAIL_"): value for key, value in os.environ.items() if key.startswith("ANYMAIL_")
}
if GALA_MAIL_PROVIDER and not re.fullmatch(r"[^:]+:.+", ANYMAIL.get("WEBHOOK_SECRET", "")):
    raise ImproperlyConfigured(
        "ANYMAIL_WEBHOOK_SECRET must be set, as USER:PASSWORD, or anybody could post mail as the provider."
    )
GALA_TAKES_REPLIES = any(
    [GALA_LOCAL_MAILBOX, GALA_SMTP_LISTEN, GALA_IMAP_URL, GALA_MAIL_PIPE, GALA_MAIL_PROVIDER]
)

# The API

GALA_API_RATE = setting("GALA_API_RATE", env.rate, (600, 60), "a rate such as 600/min")
GALA_WEBHOOKS_ALLOW_PRIVATE = setting("GALA_WEBHOOKS_ALLOW_PRIVATE", env.switch, False, "true or false")
# Any site may call the API, which takes no cookies. No other page may be read from elsewhere.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/(v1|oauth)/"
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match", "last-event-id"]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After"]
IDP_OIDC_ADAPTER = "games.web.accounts.adapters.OAuthAdapter"
IDP_OIDC_DEFAULT_SCOPES = ["read"]
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.api.common.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["games.api.common.authentication.HasScope"],
    "DEFAULT_THROTTLE_CLASSES": ["games.api.common.throttling.PlayerThrottle"],
    "DEFAULT_PARSER_CLASSES": ["games.api.common.parsing.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.common.parsing.AlwaysJSON",
    "DEFAULT_PAGINATION_CLASS": "games.api.common.pagination.KeysetPagination",
    "DEFAULT_SCHEMA_CLASS": "games.api.common.schema.Schema",
    "EXCEPTION_HANDLER": "games.api.common.problems.handle_exception",
    "DATETIME_FORMAT": "%Y-%m-%dT%H:%M:%SZ",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Gala API",
    "DESCRIPTION": "Slow games of Gala and Murus Gallicus. Send `Authorization: Bearer TOKEN`.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "ENUM_ADD_EXPLICIT_BLANK_NULL_CHOICE": False,
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "gala_site.service.logs.Formatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Refused requests are not logged: anybody can cause as many as they like.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

env.refuse_misspelt_settings()
