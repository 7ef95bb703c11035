"""Of django-allauth's identity provider, only what the authorization code flow needs."""

from collections.abc import Callable
from functools import wraps

from allauth.account.decorators import reauthentication_required
from allauth.idp.oidc import views
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.urls import include, path
from oauthlib.common import urldecode

from games.players.models import Scope

View = Callable[[HttpRequest], HttpResponseBase]


def _guarded(view: View) -> View:
    """Turns away what the library would fail on: NUL bytes, broken escapes, and OpenID's `prompt=none`."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponseBase:
        try:
            urldecode(request.META.get("QUERY_STRING", ""))
            is_sound = "none" not in request.GET.get("prompt", "") and "\0" not in "".join(
                request.POST.dict().values()
            )
        except ValueError:
            is_sound = False
        return view(request) if is_sound else JsonResponse({"error": "invalid_request"}, status=400)

    return guarded


def _grants_the_account(request: HttpRequest) -> bool:
    """With that scope an app can delete the account, so an old session is not enough to grant it."""
    if request.method == "POST":
        scopes = request.POST.getlist("scopes") if request.POST.get("action") == "grant" else []
    else:
        scopes = request.GET.get("scope", "").split()
    return request.user.is_authenticated and Scope.ACCOUNT in scopes


_consent = reauthentication_required(views.authorization, enabled=_grants_the_account)
# Browsers hold the redirect after a form to `form-action` too, and this one leads back to the app.
_authorize = csp_replace({"form-action": None})(_consent)

_oidc = [
    path("oauth/authorize", _guarded(_authorize), name="authorization"),
    path("api/oauth/token", _guarded(views.token), name="token"),
    path("api/oauth/revoke", _guarded(views.revoke), name="revoke"),
]

app_name = "idp"
urlpatterns = [path("", include((_oidc, "oidc")))]
