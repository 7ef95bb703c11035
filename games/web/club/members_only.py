"""The gate of a members-only site. A page is closed to visitors unless it is listed here."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.deprecation import MiddlewareMixin

from games.club.visibility import visible_to
from games.play import access
from games.web.common.signing_in import sign_in_and_return_to_the_form

OPEN_PAGES = {
    # The club's own front. The home page and the stream ask `visible_to` for each thing that they show.
    *("home", "live", "language", "privacy", "contact", "imprint", "application_waits"),
    *("logo", "accent", "manifest", "service_worker", "app_icon"),
    # These show no player, and no game but one that the visitor brings.
    *("learn", "lesson", "all_rules", "rules", "analysis", "import", "position_picture"),
    *("print_rules", "together", "together_pgn", "together_review", "together_better_move"),
    # A secret in the address says whom these are for.
    *(
        "first_run",
        "invitation",
        "entry",
        "join_club",
        "unsubscribe",
        "calendar",
        "guest_link",
        "guest_address",
    ),
    # On loopback only, and it is where a sign-in code lands.
    *("mailbox", "mail", "mail_reply", "mail_html"),
}
# Signing in and up, the mail provider, linked clubs' sites, and the API, whose endpoints ask `visible_to` of
# the token's owner.
OPEN_FOLDERS = ("accounts/", "anymail/", "link/", "api/")


class MembersOnlyMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        """It answers before anything is looked up, so what exists and what does not look the same."""
        if _is_open(request) or visible_to(request.user) or _is_for_a_guest(request):
            return None
        if request.method in ("GET", "HEAD"):
            response: HttpResponse = redirect_to_login(request.get_full_path())
        else:
            response = sign_in_and_return_to_the_form(request)
        add_never_cache_headers(response)
        return response

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """No shared cache may keep a page that is closed, or that an operator could close."""
        if not _is_open(request):
            patch_cache_control(response, private=True)
        return response


def _is_for_a_guest(request: HttpRequest) -> bool:
    """A guest is the request's user only on the routes of their own games."""
    match = request.resolver_match
    if match and match.view_name == "challenge":
        return access.is_open_to_guests(match.kwargs["challenge_id"])
    return access.is_guest(request.user)


def _is_open(request: HttpRequest) -> bool:
    match = request.resolver_match
    return match is None or match.view_name in OPEN_PAGES or match.route.startswith(OPEN_FOLDERS)
