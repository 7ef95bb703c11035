"""Follows their part of a game's document, through the same actions that every other door calls.

Only the site whose player is on turn changes the position. So no two moves can conflict, and a move that one
site has accepted is never refused by the other.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from games.core.refusal import Refusal
from games.core.sweeps import locked
from games.links import documents
from games.links.copies.game import endings, lines, starting
from games.links.copies.game.describing import BLANK, OFFERS, describe
from games.links.models import Content, Document
from games.links.protocol.messages import broken
from games.play import payloads, signals
from games.play.actions import moving, offers
from games.play.actions.lifecycle import event_for
from games.play.arbitration.results import Change, ResultChange
from games.play.models import Game
from games.play.models.game import NEVER
from games.rules.side import Side

LONGEST_TURN = timedelta(days=400)  # more than a full clock, a year's vacation and an arbiter's leave


def lock(document: Document) -> None:
    if document.game_id:
        locked(Game.objects.filter(pk=document.game_id)).values_list("pk").first()


def follow(document: Document, before: Content | None, now: datetime) -> None:
    if document.game_id or (document.ours is None and starting.begin(document, now)):
        _Merge(document, before or BLANK, now).run()


class _Merge:
    """Each action writes our part afresh, so `ours` is what it was when their part arrived."""

    def __init__(self, document: Document, before: Content, now: datetime) -> None:
        self.document, self.before, self.now = document, before, now
        self.ours, self.theirs = document.ours or BLANK, document.their_content or BLANK
        self.game = self._read_game()
        self.side = Side(self.game.linked_side)
        self.player = self.game.player(self.side)
        self.moves, self.takebacks = self.theirs["moves"].split(), self.ours["takebacks"]

    def run(self) -> None:
        ours, theirs = self.ours, self.theirs
        if theirs["takebacks"] > self.takebacks:
            self._follow_takeback()
        if theirs["takebacks"] == self.takebacks:
            self._follow_move()
        endings.check(self.game, ours, theirs, self.before)
        if self.game.is_active and not (theirs["ending"] or theirs["ruling"]):
            self._follow_answers()
            self._follow_offers()
            self._follow_gift_and_claim()
        self._follow_ending()
        self._follow_clock()
        self.document.refresh_from_db(fields=["ours"])
        latest = self.document.ours or BLANK
        seen = {name: latest[name] | {"seen": theirs[name]["id"]} for name in OFFERS}
        describe(
            self.document, self.game, **seen, hours_taken=max(ours["hours_taken"], theirs["hours_given"])
        )

    @property
    def _is_in_step(self) -> bool:
        return self.theirs["takebacks"] == self.takebacks and len(self.moves) == self.game.ply

    def _read_game(self) -> Game:
        return Game.objects.with_players().get(pk=self.document.game_id)

    def _follow_takeback(self) -> None:
        game, ours, back_to = self.game, self.ours, self.theirs["taken_back_to"]
        was_asked = bool(ours["takeback"]["id"]) and ours["takeback"]["ply"] == game.ply == back_to + 1
        was_granted = ours["grants_at"] == game.ply == back_to + 2
        is_next = self.theirs["takebacks"] == self.takebacks + 1 and game.side_at(game.ply) is self.side
        if not (is_next and (was_asked or was_granted)) or self.before["ending"]:
            raise broken("Our player has not agreed to that takeback.")
        if game.is_active:
            offers.take_back(game, self.side.other if was_asked else self.side, self.now)
        else:
            self._put_into_ended_game(game.move_list[:back_to])
        self.takebacks += 1

    def _follow_move(self) -> None:
        game, moves, ply = self.game, self.moves, self.game.ply
        if moves[:ply] != game.move_list[: len(moves)] or len(self.theirs["times"].split()) != len(moves):
            raise broken("Those are not the moves of this game.")
        if len(moves) <= ply:
            return None
        if len(moves) > ply + 1 or game.side_at(ply) is not self.side or self.before["ending"]:
            raise broken("A site moves only for its own player, and only on their turn.")
        if not game.is_active:
            return self._put_into_ended_game(moves)
        offer = self.ours["draw"]
        saw_it = self.theirs["draw"]["answered"] == offer["id"] or ply > offer["ply"] + 1
        relayed = moving.Relayed(lines.times_in(self.theirs, self.now)[ply], saw_the_offer=saw_it)
        self.game = moving.play_move(
            game.pk, self.player, moves[ply], ply, self.now, position=game.position, relayed=relayed
        ).game
        if self.game.move_list[ply] != moves[ply]:
            raise broken("A move must be in standard notation.")
        return None

    def _put_into_ended_game(self, moves: list[str]) -> None:
        """They had not heard of the end. What their site has accepted still belongs to the game."""
        lines.put(self.game, moves, lines.times_in(self.theirs, self.now))
        lines.show(self.game)
        signals.result_changed.send(Game, news=ResultChange(Change.SET, self.game, self.now))

    def _follow_answers(self) -> None:
        for name, decline in (("draw", offers.decline_draw), ("takeback", offers.decline_takeback)):
            game = self.game
            if (
                getattr(game, f"{name}_offer") != self.side.other
                or self.theirs[name]["answered"] != self.ours[name]["id"]
            ):
                continue
            if name == "takeback" and self.theirs["grants_at"] == game.ply and game.turn is self.side.other:
                offers.take_back(game, self.side.other, self.now)
                self.takebacks += 1
            else:
                self._try(decline)

    def _follow_offers(self) -> None:
        for name in OFFERS:
            offer, stands_here = self.theirs[name], getattr(self.game, f"{name}_offer") == self.side
            if stands_here and not offer["stands"]:
                setattr(self.game, f"{name}_offer", "")
                lines.show(self.game)
            elif offer["stands"] and not stands_here and offer["id"] != self.ours[name]["answered"]:
                if name == "draw":
                    self._try(offers.offer_draw, may_accept=True)
                elif self._is_in_step:
                    self._try(offers.offer_takeback)

    def _follow_gift_and_claim(self) -> None:
        if (hours := self.theirs["hours_given"] - self.ours["hours_taken"]) > 0:
            self._try(offers.give_time, hours=hours)
        if self.theirs["claim"] != self.before["claim"] and self._is_in_step:
            self._try(offers.claim)

    def _try(self, action: Callable[..., Game], **options: object) -> None:
        """What they ask for may no longer be possible, as when our player's time has just run out."""
        with suppress(Refusal):
            action(self.game.pk, self.player, self.now, **options)
        self.game = self._read_game()

    def _follow_ending(self) -> None:
        if self.game.is_active and not (self.theirs["ending"] or self.theirs["ruling"]):
            return
        self.document.refresh_from_db(fields=["ours"])
        if ending := endings.agreed(self.game, self.document.ours or BLANK, self.theirs):
            endings.apply(self.document.link, self.game, ending, self.now)

    def _follow_clock(self) -> None:
        """Their clock is only shown here. Until they report on a turn, its deadline is our estimate."""
        game, clock = self.game, self.theirs["clock"]
        shown, was_claimable = self._clock_as_shown(), game.can_be_claimed_by(self.side.other)
        game.is_on_its_way &= not self._is_in_step
        if game.clock and game.is_active:
            game.set_time_left(self.side, min(timedelta(seconds=clock["left"]), LONGEST_TURN))
            game.leave.pop(self.side, None)
        if game.clock and game.waits_for_another_club and self._is_in_step and clock["deadline"]:
            game.deadline = min(documents.as_time(clock["deadline"]), game.turn_started_at + LONGEST_TURN)
            game.sweep_at = None if clock["has_run_out"] and game.clock.friendly else NEVER
            if clock["away_until"]:
                until = documents.as_time(clock["away_until"])
                game.leave[self.side] = [[game.turn_started_at.isoformat(), until.isoformat()]]
        if shown != self._clock_as_shown():
            is_news = game.can_be_claimed_by(self.side.other) and not was_claimable
            lines.show(
                game, *[event_for(game, self.side.other, payloads.TimeClaimable(ply=game.ply))] * is_news
            )

    def _clock_as_shown(self) -> tuple[object, ...]:
        game = self.game
        left = int(game.time_left(self.side).total_seconds())
        return game.is_on_its_way, left, game.deadline, game.sweep_at, game.leave.get(self.side)
