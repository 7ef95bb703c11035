"""The REST API, its description, OAuth and webhooks."""

from gala_site.settings import environment as env
from gala_site.settings.environment import setting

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
