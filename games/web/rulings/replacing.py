"""The page on which an arbiter replaces an entrant of a tournament."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from games.club.players.accounts import player_named
from games.competitions.tournaments import access
from games.competitions.tournaments.models import Tournament
from games.competitions.tournaments.replacing import replace_entrant
from games.web.common.form_renderer import LongSelect
from games.web.common.requests import SignedInRequest, posted, refusal_as_error
from games.web.common.submit_once import once
from games.web.rulings.forms import text_field


class ReplacementForm(forms.Form):
    name = forms.CharField(label=_("Who leaves"), max_length=100)
    substitute = forms.CharField(
        label=_("Who takes the place"),
        max_length=100,
        help_text=_("Their username. Ask them first: their games begin at once."),
    )
    reason = text_field(
        _("Reason"), _("Whoever can see the tournament reads it, so leave out what is private.")
    )

    def __init__(self, tournament: Tournament, data: QueryDict | None) -> None:
        super().__init__(data)
        playing = tournament.entries.filter(groups__stage=tournament.stage)
        names = [(name, name) for name in playing.values_list("player__username", flat=True)]
        self.fields["name"].widget = LongSelect(choices=[("", ""), *names])


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def replace(request: SignedInRequest, tournament_id: str) -> HttpResponse:
    tournament = access.visible_tournament(tournament_id)
    access.require_arbiter(tournament, request.user)
    form = ReplacementForm(tournament, posted(request))
    if form.is_valid():
        data = form.cleaned_data
        with refusal_as_error(form):
            substitute = player_named(data["substitute"])
            replace_entrant(
                tournament_id, request.user, data["name"], substitute, data["reason"], timezone.now()
            )
            return redirect(tournament)
    return render(request, "web/rulings/replace.html", {"tournament": tournament, "form": form})
