"""Mending a tournament after it was made."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from games.club.players.models import Player
from games.competitions.tournaments import access, actions
from games.competitions.tournaments.models import Tournament
from games.core.rate_limits import count_request
from games.core.refusal import Refusal
from games.play import events, payloads

TEXTS = {"name", "description"}
CHANGES_TOLD_A_DAY = 10

_OF_NO_CONCERN_TO_ENTRANTS = {*TEXTS, "listed", "admits_programs"}


@transaction.atomic
def change(tournament_id: str, organiser: Player, values: Mapping[str, Any], now: datetime) -> Tournament:
    """`values` may also say whether the organiser is to `join`. One that is so already is no change."""
    tournament = access.visible_tournament(tournament_id, lock=True)
    access.require_organiser(tournament, organiser)
    actions.require_no_match(tournament)
    if tournament.league_id:
        raise Refusal("tournament_closed", _("A season has its league's name and terms. Change those."))
    values = dict(values)
    plays = tournament.entries.filter(player=organiser).exists()
    will_play = values.pop("join", plays)
    if values.get("format") == Tournament.Format.ROUND_ROBIN:
        values.setdefault("group_size", None)
    before = fields_of(tournament, values)
    for name, value in values.items():
        setattr(tournament, name, value)
    if not tournament.is_open and (differing(tournament, before) - TEXTS or will_play != plays):
        raise Refusal("tournament_closed", _("Only the name and the description can change after the start."))
    actions.check(tournament)
    changed = differing(tournament, before)
    if "starts_at" in changed:
        actions.check_start(tournament, now)
    if tournament.entries.count() > tournament.max_players:
        message = _("A round robin has at most {count} players. Remove some first.")
        raise Refusal("limit_reached", message.format(count=tournament.max_players))
    tournament.save()
    if "admits_programs" in changed and not tournament.admits_programs:
        actions.remove_entries(tournament.entries.exclude(player__kind__in=Player.HUMAN_KINDS))
    if will_play != plays:
        (actions.join if will_play else actions.leave)(tournament_id, organiser, now)
    news = payloads.CompetitionChanged(tournament.name, tournament=tournament.pk)
    tell_of_change(changed, access.entrants(tournament), organiser, news)
    return tournament


def fields_of(competition: Model, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(competition, name) for name in names}


def differing(competition: Model, before: Mapping[str, Any]) -> set[str]:
    return {name for name, value in before.items() if getattr(competition, name) != value}


def tell_of_change(
    changed: set[str], players: Iterable[Player], organiser: Player, news: payloads.CompetitionChanged
) -> None:
    """Past the limit it refuses the change itself, since nobody may be held to terms without being told."""
    others = [player for player in players if player != organiser]
    if not (others and changed - _OF_NO_CONCERN_TO_ENTRANTS):
        return
    if count_request("terms", news.tournament or news.league, CHANGES_TOLD_A_DAY, 24 * 3600):
        message = _("The terms can change {most} times a day, since every player is told each time.")
        raise Refusal("limit_reached", message.format(most=CHANGES_TOLD_A_DAY))
    events.announce(others, news)
