"""The ruling that gives an entrant's place in a running tournament to a substitute."""

from datetime import datetime

from django.db import transaction
from django.db.models import Max, Q
from django.utils.translation import gettext as _

from games.club.players.directory import is_blocked_either_way
from games.club.players.locking import lock_acting_player
from games.club.players.models import Player
from games.competitions.tournaments import access, actions, pacing, signals
from games.competitions.tournaments.models import Entry, Group, Pairing, Tournament
from games.core.refusal import Refusal
from games.core.sweeps import locked
from games.play import events, payloads
from games.play.actions import rulings
from games.play.models import Game, Ruling
from games.rules.side import Side

MAX_REPLACEMENTS = 8


@transaction.atomic
def replace_entrant(
    tournament_id: str, arbiter: Player, name: str, substitute: Player, reason: str, now: datetime
) -> Tournament:
    """The substitute plays everybody in the entrant's group afresh, with the same sides.

    The entrant's running games are annulled. The finished ones stay rated, but leave the table.
    """
    tournament = access.visible_tournament(tournament_id)
    access.require_arbiter(tournament, arbiter)
    actions.require_no_match(tournament)
    entry = _entry(tournament, name)
    player, group = entry.player, _group_of(tournament, entry)
    theirs = group.games.filter(Q(white=player) | Q(black=player)).select_related("white", "black")
    games = list(locked(theirs).order_by("pk"))
    tournament = access.visible_tournament(tournament_id, lock=True)
    signals.replacing_entrant.send(Tournament, tournament=tournament, player=player)
    lock_acting_player(arbiter, substitute, *access.entrants(tournament))
    entry = _entry(tournament, name)  # again, now that a second tap has to wait
    if _group_of(tournament, entry) != group or group.start_at or theirs.count() != len(games):
        raise Refusal(
            "not_allowed", _("The tournament has changed meanwhile, so nothing was done. Look again.")
        )
    _check(tournament, arbiter, substitute)
    replacement = tournament.replacements.create(
        player=player,
        substitute=substitute,
        arbiter=arbiter,
        reason=rulings.checked_text(reason),
        made_at=now,
    )
    group.entries.remove(entry)
    if entry.groups.exists():
        # A withdrawal was of this stage, and must not change the tables of those that they won.
        entry.withdrawn = False
        entry.save()
    else:
        entry.delete()
    opponents = {each.player_id: each for each in group.entries.select_related("player")}
    last_seed = tournament.entries.aggregate(last=Max("seed"))["last"] + 1 if entry.seed else 0
    group.entries.add(tournament.entries.get_or_create(player=substitute, defaults={"seed": last_seed})[0])
    told = {tournament.organiser, player, substitute, *(each.player for each in opponents.values())}
    events.announce(told, payloads.EntrantReplaced(tournament.pk, tournament.name, str(replacement.pk)))
    games = [game for game in games if game.white_id in opponents or game.black_id in opponents]
    _pair_afresh(group, games, player, substitute)  # first, or the annulments could end the stage
    for game in games:
        decision = rulings.Decision(Ruling.Kind.REPLACE_ENTRANT, reason, side=str(game.side_of(player.pk)))
        rulings.apply(game, arbiter, decision, now)
    pacing.start_games_that_can(tournament, now, group)
    return access.visible_tournament(tournament_id)


def _group_of(tournament: Tournament, entry: Entry) -> Group:
    if not tournament.is_running:
        raise Refusal("tournament_closed", _("An entrant can be replaced only while the tournament runs."))
    group = tournament.current_groups.filter(entries=entry).first()
    if group is None:
        raise Refusal(
            "not_allowed", _("{player} is out of this tournament already.").format(player=entry.player)
        )
    return group


def _entry(tournament: Tournament, name: str) -> Entry:
    """By name, since an entrant whose account is closed can be replaced too."""
    entries = tournament.entries.select_related("player")
    entry = entries.filter(player__username__iexact=name.strip().removeprefix("@")).first()
    if entry is None:
        raise Refusal("unknown_player", _("“{name}” is not in this tournament.").format(name=name[:100]))
    return entry


def _check(tournament: Tournament, arbiter: Player, substitute: Player) -> None:
    """Somebody who went out in an earlier stage can come back as a substitute."""
    if substitute == arbiter or tournament.entries.filter(player=arbiter).exists():
        raise Refusal("not_an_arbiter", _("Nobody rules on their own game. Another arbiter has to."))
    in_this_stage = Q(groups__stage=tournament.stage)
    if (
        tournament.entries.filter(in_this_stage | Q(withdrawn=True), player=substitute).exists()
        or tournament.games.filter(in_this_stage, Q(white=substitute) | Q(black=substitute)).exists()
    ):
        raise Refusal(
            "not_allowed", _("{player} has played in this tournament already.").format(player=substitute)
        )
    is_a_member = substitute.is_active and substitute.kind in Player.KINDS_THAT_SUBSTITUTE
    if not is_a_member or any(
        is_blocked_either_way(substitute, each) for each in (tournament.organiser, arbiter)
    ):
        raise Refusal("not_allowed", _("{player} cannot take the place.").format(player=substitute))
    if tournament.replacements.count() >= MAX_REPLACEMENTS:
        raise Refusal(
            "limit_reached", _("A tournament can have {most} replacements.").format(most=MAX_REPLACEMENTS)
        )


def _pair_afresh(group: Group, games: list[Game], player: Player, substitute: Player) -> None:
    """The substitute gets the player's games again, and those that had yet to start."""
    Pairing.objects.bulk_create(Pairing(group=group, white=game.white, black=game.black) for game in games)
    for side in Side:
        group.pairings.filter(**{side: player}).update(**{side: substitute})
