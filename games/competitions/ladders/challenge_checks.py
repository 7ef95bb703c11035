"""Whom a player can challenge on a ladder, and why not the others."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from itertools import chain

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.club.players.models import Block, Player
from games.competitions.ladders.models import Match, Rung
from games.competitions.ladders.order import reach
from games.core.refusal import Refusal
from games.core.time_zones import spell_time
from games.play.actions import vacations
from games.play.models import Game
from games.play.models.progress import ANNULLED

MAX_CHALLENGES = 3  # out, and as many in
REST = timedelta(days=7)  # from a game's end, before its challenger may challenge that player again


def running_matches(rules: str) -> QuerySet[Match]:
    """A slot is free as soon as its game has ended, in whatever way."""
    return Match.objects.filter(ladder=rules, is_settled=False, game__status=Game.Status.ACTIVE)


class Challenger:
    """Reads all that it needs at once, so that a page of the ladder costs no query for each rung."""

    def __init__(self, rules: str, player: Player, now: datetime) -> None:
        rungs, self._player = Rung.objects.filter(ladder=rules), player
        self._running = list(running_matches(rules).values_list("challenger", "defender"))
        self._challenges_in = Counter(defender for _challenger, defender in self._running)
        self.challenges_out = sum(challenger == player.pk for challenger, _defender in self._running)
        lately = Match.objects.filter(ladder=rules, challenger=player, game__ended_at__gt=now - REST)
        lately = lately.exclude(game__reason=ANNULLED)
        self._ended = dict(lately.order_by("game__ended_at").values_list("defender", "game__ended_at"))
        blocks = Block.objects.filter(blocker__rungs__ladder=rules, blocked__rungs__ladder=rules)
        pairs = list(blocks.values_list("blocker", "blocked"))
        ranks = dict(rungs.filter(player__in={player.pk, *chain(*pairs)}).values_list("player", "rank"))
        self.rank = ranks.get(player.pk)
        self._blocked = defaultdict(set)  # for each player, the ranks of those whom they cannot play
        for one, other in pairs:
            self._blocked[one].add(ranks.get(other, 0))
            self._blocked[other].add(ranks.get(one, 0))
        self._away = set(
            rungs.filter(player__in=vacations.players_away(now)).values_list("player", flat=True)
        )

    def reaches(self, rung: Rung) -> bool:
        """Players whom the defender cannot play do not count, so blocking those below shields no rank."""
        if self.rank is None or self.rank <= rung.rank:
            return False
        passed_over = sum(rung.rank < rank < self.rank for rank in self._blocked[rung.player_id])
        return self.rank - rung.rank - passed_over <= reach(self.rank)

    def why_not(self, rung: Rung) -> Refusal | None:
        own, other = self._player.pk, rung.player_id
        if self.rank is None:
            return Refusal("not_on_the_ladder", _("Join the ladder first."))
        if other == own:
            return Refusal("own_challenge", _("You cannot challenge yourself."))
        if not self.reaches(rung):
            words = _("You can challenge the {count} players just above you.")
            return Refusal("out_of_reach", words.format(count=reach(self.rank)))
        if {(own, other), (other, own)} & {*self._running}:
            return Refusal("game_running", _("You are playing each other already."))
        if self.rank in self._blocked[other]:
            return Refusal("blocked", _("One of you has blocked the other."))
        if ended := self._ended.get(other):
            again = spell_time(ended + REST, self._player.zone)
            return Refusal(
                "not_allowed", _("You can challenge this player again on {time}.").format(time=again)
            )
        if other in self._away:
            return Refusal("not_allowed", _("This player is on vacation."))
        if own in self._away:
            return Refusal("not_allowed", _("You are on vacation."))
        if self._challenges_in[other] >= MAX_CHALLENGES:
            words = _("This player has {count} challenges to answer already.")
            return Refusal("limit_reached", words.format(count=MAX_CHALLENGES))
        if self.challenges_out >= MAX_CHALLENGES:
            words = _("You have {count} challenges running. Finish one first.")
            return Refusal("limit_reached", words.format(count=MAX_CHALLENGES))
        return None
