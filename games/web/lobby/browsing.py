"""Open challenges, and games to watch."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.club.players.models import Player
from games.links.access import linked
from games.play import lists, lobby
from games.play.matchmaking import lobby_alerts
from games.web.common.paging import page_of
from games.web.lobby.more_options import MAIN_GAMES
from games.web.lobby.terms_form import rating_field, rules_filter

POSTS_ON_A_PAGE, GAMES_ON_A_PAGE = 20, 24


class FilterForm(forms.Form):
    rules = rules_filter()
    pace = forms.ChoiceField(
        label=_("Clock"),
        required=False,
        choices=[
            ("", _("Any")),
            ("fast", _("Up to 3 days per move")),
            ("slow", _("4 days or more")),
            ("bank", _("A bank of days")),
            ("none", _("No clock")),
        ],
    )
    rated = forms.NullBooleanField(
        label=_("Rated"),
        widget=forms.Select(choices=[("", _("Any")), ("true", _("Yes")), ("false", _("No"))]),
    )
    min_rating = rating_field(_("Lowest rating"))
    max_rating = rating_field(_("Highest rating"))

    def shows_more(self) -> bool:
        """The tabs show a choice of one of the main games. Every other filter is behind "More"."""
        return any(name != "rules" or self[name].value() not in MAIN_GAMES for name in self.changed_data)


@require_safe
def challenges(request: HttpRequest) -> HttpResponse:
    form = FilterForm(request.GET)
    form.is_valid()  # whatever is not valid is marked, and left out
    page = page_of(request, lobby.challenges(request.user, **form.cleaned_data), POSTS_ON_A_PAGE)
    viewer = request.user
    is_empty = all(challenge.challenger == viewer for challenge in page)
    context = {
        "page": page,
        "form": form,
        "clubs": dict(linked().values_list("host", "name"))
        if any(each.challenger.is_linked for each in page)
        else {},
        "chosen_rules": form.cleaned_data.get("rules") or MAIN_GAMES[0],
        "people": lobby.people_to_play(viewer, timezone.now()) if is_empty else [],
        "has_alerts": isinstance(viewer, Player) and lobby_alerts.is_on(viewer),
    }
    return render(request, "web/lobby/lobby.html", context)


@require_safe
@never_cache  # or going back while offline would show old boards
def watch(request: HttpRequest) -> HttpResponse:
    page = page_of(request, lists.games_to_watch(), GAMES_ON_A_PAGE, most=lists.MOST_TO_WATCH)
    about_to_begin = [] if page.has_other_pages() else lists.games_about_to_begin()[:GAMES_ON_A_PAGE]
    return render(request, "web/lobby/watch.html", {"page": page, "about_to_begin": about_to_begin})
