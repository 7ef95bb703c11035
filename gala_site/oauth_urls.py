"""Of django-allauth's identity provider, only what the authorization code flow needs."""

from allauth.idp.oidc import views
from csp.decorators import csp_replace
from django.urls import include, path

# Browsers hold the redirect after a form to `form-action` too, and this one leads back to the app.
_authorize = csp_replace({"form-action": None})(views.authorization)

_oidc = [
    path("oauth/authorize", _authorize, name="authorization"),
    path("api/oauth/token", views.token, name="token"),
    path("api/oauth/revoke", views.revoke, name="revoke"),
]

app_name = "idp"
urlpatterns = [path("", include((_oidc, "oidc")))]
