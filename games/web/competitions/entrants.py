"""The page on which an organiser adds people to a tournament or a league, and what they do with the list."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.club.players.directory import blocked_either_way, search
from games.club.players.models import NAME_FIELDS, Player
from games.club.roles import is_operator
from games.competitions.entering import announcing, competitions, inviting, lists
from games.competitions.entering.facts import facts_of
from games.competitions.entering.inviting import Outcome, Person
from games.competitions.entering.limits import MAX_PEOPLE_AT_ONCE
from games.competitions.entering.models import Competition, Invitee
from games.core.refusal import Refusal
from games.desk.members.entrants import MAX_PASTED, add_pasted
from games.web.common.requests import SignedInRequest, costly, hidden_fields, posted, refusal_as_error
from games.web.common.signing_in import signed_in_post
from games.web.common.text_fields import TextField


class PeopleForm(forms.Form):
    people = TextField(
        label=gettext_lazy("Names and addresses"),
        required=False,
        max_length=MAX_PASTED,
        widget=forms.Textarea({"rows": 7, "dir": "auto", "autocapitalize": "none", "spellcheck": "false"}),
        help_text=gettext_lazy(
            "One person a line, or paste from a spreadsheet or a mail. For a member, the name is enough."
        ),
    )


class InvitationForm(forms.Form):
    withdraw = forms.IntegerField(min_value=0, max_value=2**62)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@costly
def add(request: SignedInRequest, kind: str, competition_id: str) -> HttpResponse:
    competition, organiser = competitions.visible(kind, competition_id), request.user
    competitions.require_organiser(competition, organiser)
    form, ticked = PeopleForm(posted(request)), request.POST.getlist("members")
    refused: list[Person] = []
    if form.is_valid():
        with refusal_as_error(form):
            text, now = form.cleaned_data["people"], timezone.now()
            people = add_pasted(competition, organiser, text, ticked, now, as_operator=is_operator(organiser))
            _report(request, people)
            if not (refused := [each for each in people if each.outcome is Outcome.REFUSED]):
                return redirect(competition)
            form, ticked = PeopleForm(initial={"people": "\n".join(each.given for each in refused)}), []
    elif request.method != "POST" and not competitions.takes_entries(competition):
        return redirect(competition)
    context = {
        "competition": competition,
        "form": form,
        "refused": refused,
        "members": _members_to_tick(competition, organiser),
        "ticked": ticked,
    }
    return render(request, "web/competitions/entering/add.html", context)


@signed_in_post
def act(request: SignedInRequest, kind: str, competition_id: str) -> HttpResponse:
    competition, now = competitions.visible(kind, competition_id), timezone.now()
    competitions.require_organiser(competition, request.user)
    if "withdraw" in request.POST:
        number = hidden_fields(InvitationForm(request.POST))["withdraw"]
        inviting.withdraw_invitation(competition, request.user, number)
    elif "announce" in request.POST:
        announcing.announce(competition, request.user, now)
        messages.success(request, _("The announcement is on its way."))
    elif "remind" in request.POST:
        count = inviting.remind(competition, request.user, now)
        news = ngettext("{count} person has been reminded.", "{count} people have been reminded.", count)
        messages.success(request, news.format(count=count))
    else:
        raise Refusal("invalid_request", _("That form was incomplete, so nothing was done."))
    return redirect(competition)


def entering_context(
    request: HttpRequest, competition: Competition, players: int, *, is_in: bool
) -> dict[str, Any]:
    """What the page of a tournament or a league shows of its terms and its list."""
    viewer, now = request.user, timezone.now()
    may_manage, is_open = (
        competitions.may_manage(competition, viewer),
        competitions.takes_entries(competition),
    )
    context: dict[str, Any] = {"competition": competition, "may_manage": may_manage}
    invitees: list[Invitee] = []
    if is_open and isinstance(viewer, Player):
        context["is_invited"] = not is_in and lists.invitations_to(viewer).of(competition).exists()
        if may_manage:
            shown = inviting.awaited(competition)
            invitees = list(shown if is_operator(viewer) else shown.seen_without_the_desk(viewer))
            context["can_remind"] = bool(invitees and inviting.owed_a_reminder(competition, now))
            is_listed = getattr(competition, "listed", True)
            context["can_announce"] = is_listed and not announcing.was_announced(competition, now)
    unanswered = sum(each.is_unanswered for each in invitees)
    expected = min(players + unanswered, competition.max_players) if is_open else players
    return context | {
        "invitees": invitees,
        "unanswered": unanswered,
        "applicants": sum(each.status == Invitee.Status.APPLIED for each in invitees),
        "terms": facts_of(competition, expected),
    }


def _members_to_tick(competition: Competition, organiser: Player) -> list[Player]:
    """In a large club, those who were active lately. The others can still be typed."""
    inside = competitions.players_in(competition).values("pk")
    asked = inviting.awaited(competition).filter(email="").values("player")
    people = search(organiser).filter(kind=Player.Kind.PERSON).exclude(pk__in=inside).exclude(pk__in=asked)
    people = people.exclude(blocked_either_way(organiser, "pk")).order_by("-active_lately", "username")
    return sorted(people.only(*NAME_FIELDS)[:MAX_PEOPLE_AT_ONCE], key=lambda player: player.username.lower())


def _report(request: HttpRequest, people: list[Person]) -> None:
    entered, invited = (
        len({each.player or each.email for each in people if each.outcome is outcome})
        for outcome in (Outcome.ENTERED, Outcome.INVITED)
    )
    sentences = [
        ngettext("{count} person is entered.", "{count} people are entered.", entered).format(count=entered),
        ngettext("{count} person is invited.", "{count} people are invited.", invited).format(count=invited),
    ]
    if news := [text for text, count in zip(sentences, (entered, invited), strict=True) if count]:
        messages.success(request, " ".join(news))
