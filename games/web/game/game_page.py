"""Everything that the game page shows, for one viewer."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils import timezone
from django.utils.translation import gettext as _

from games.diagrams.diagram import Diagram
from games.notifications.models import MutedGame
from games.play import access, wording
from games.play.actions import offers
from games.play.clocks.timekeeping import Timekeeper
from games.play.models import Challenge, ChatLine, Game
from games.play.models.game import side_at
from games.play.record import replay_of
from games.players.models import Player
from games.rules.grid import Square
from games.rules.move import Move
from games.rules.replay import Replay
from games.rules.side import Side
from games.web.game.board import Board, diagram_at, frame, steps

CHAT_LINES = 200


class UnsavedNote(NamedTuple):
    text: str
    previous: str
    reason: str


@dataclass
class GamePage:
    game: Game
    viewer: access.Viewer
    looking_back_to: int | None = None
    selected: Square | None = None
    choices: tuple[Move, ...] = ()  # the move that awaits confirmation, or several that fit
    line: str = ""  # conditional moves that go with it
    typed: str = ""
    notice: str = ""
    unsaid: tuple[str, str] | None = None  # a chat message that was refused, and why
    unsaved_note: UnsavedNote | None = None

    @cached_property
    def side(self) -> Side | None:
        return self.game.side_of(self.viewer.pk)

    @property
    def bottom(self) -> Side:
        return self.side or Side.WHITE

    @property
    def my_turn(self) -> bool:
        return self.side is not None and self.side is self.game.turn

    @property
    def on_turn(self) -> Player | None:
        return self.game.player(self.game.turn) if self.game.turn else None

    @property
    def shown(self) -> int:
        return self.game.ply if self.looking_back_to is None else min(self.looking_back_to, self.game.ply)

    @cached_property
    def replay(self) -> Replay:
        return replay_of(self.game)

    @cached_property
    def diagrams(self) -> list[Diagram]:
        return [diagram_at(self.replay, index, self.bottom) for index in range(self.game.ply + 1)]

    @cached_property
    def legal_moves(self) -> list[Move]:
        return sorted(self.replay.legal_moves, key=str) if self.my_turn else []

    @cached_property
    def board(self) -> Board:
        if self.choices:
            return Board(self._preview)
        board = Board(self.diagrams[self.shown], self.legal_moves if self.shown == self.game.ply else [])
        return board if self.selected is None else board.selecting(self.selected)

    def state(self) -> dict[str, Any]:
        """For the page's script, which takes over from what the server drew."""
        now = Board(self._preview) if self.choices else Board(self.diagrams[-1], self.legal_moves)
        frames = [frame(diagram, self._move_in_words(index)) for index, diagram in enumerate(self.diagrams)]
        return now.state() | {"frames": frames, "shown": self.shown}

    def poll_query(self) -> str:
        """A move that awaits confirmation is asked for again, so that other news does not take it away."""
        game, name = self.game, self.game.rule_set.grid.name
        query: dict[str, str | int] = {"version": game.version}
        if self.choices:
            move = self.choices[0]
            query |= {"ply": game.ply, "position": game.position}
            if len(self.choices) == 1:
                query |= {"propose": move.text, "line": self.line}
            else:
                query |= {"selected": name(move.origin), "square": name(move.target)}
        return urlencode(query)

    def seats(self) -> list[dict[str, Any]]:
        """The top one first."""
        game, now = self.game, timezone.now()
        keeper = Timekeeper(game) if game.deadline else None
        return [
            {
                "side": side,
                "player": game.player(side),
                "rating": wording.rating(game, side),
                "on_turn": side is game.turn,
                "is_away": keeper and keeper.vacation_of(side, now),
                "saved_up": now + game.time_left(side) if keeper and self._has_saved_time(side) else None,
            }
            for side in (self.bottom.other, self.bottom)
        ]

    def _has_saved_time(self, side: Side) -> bool:
        clock = self.game.clock
        return bool(clock and (clock.bank_days or self.game.time_left(side) > clock.at_start))

    def move_pairs(self) -> list[list[dict[str, Any]]]:
        moves = [
            {"index": index, "text": move.text, "alarm": bool(self.diagrams[index].endangered)}
            for index, move in enumerate(self.replay.moves, start=1)
        ]
        return [moves[start : start + 2] for start in range(0, len(moves), 2)]

    def steps(self) -> list[tuple[str, str, int]]:
        return steps(self.shown, self.game.ply)

    def last_move(self) -> str:
        return self._move_in_words(self.game.ply) if self.game.ply else ""

    def alarm(self) -> str:
        return wording.alarm(self.game)

    def warning(self) -> str:
        rules, squares = self.game.rule_set, self._preview.endangered
        return (
            _(rules.danger_warning).format(squares=_(" and ").join(map(rules.grid.name, squares)))
            if squares
            else ""
        )

    def ending(self) -> str:
        return wording.ending(self.game)

    @cached_property
    def chat(self) -> list[ChatLine]:
        """The latest first."""
        return list(access.chat_of(self.game, self.viewer).reverse()[:CHAT_LINES])

    @cached_property
    def is_muted(self) -> bool:
        return MutedGame.objects.filter(game=self.game, player=self.viewer.pk).exists()

    def opponent(self) -> Player:
        return self.game.player(self.bottom.other)

    def computer_is_busy(self) -> bool:
        game = self.game
        return (
            game.has_bot
            and game.is_active
            and bool(not self.my_turn or game.takeback_offer or game.draw_offer)
        )

    def lines(self) -> list[list[str]]:
        return access.conditional_moves_of(self.game, self.viewer)

    @cached_property
    def note(self) -> str:
        return access.note_of(self.game, self.viewer)

    def can_claim(self) -> bool:
        return self.game.can_be_claimed_by(self.bottom)

    def can_ask_for_takeback(self) -> bool:
        return not self.game.takeback_offer and offers.ply_before_own_move(self.game, self.bottom) is not None

    def rematch_is_offered(self) -> bool:
        return self.game.rematches.filter(status=Challenge.Status.OPEN, opponent=self.viewer.pk).exists()

    def terms(self) -> list[tuple[str, str]]:
        return wording.terms(self.game)

    @cached_property
    def _preview(self) -> Diagram:
        rules, now, move = self.game.rule_set, self.diagrams[-1], self.choices[0]
        route = rules.routes(now.position, move)[0]
        if len(self.choices) > 1:
            return replace(now, route=route)
        after = rules.play(now.position, move)
        return replace(
            now, position=after, route=route, endangered=tuple(rules.endangered(after, after.turn.other))
        )

    def _move_in_words(self, index: int) -> str:
        if not index:
            return _("The set-up.")
        return _("{player} played {move}.").format(
            player=self.game.player(side_at(index - 1)), move=self.replay.moves[index - 1]
        )
