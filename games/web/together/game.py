"""A game at one screen. All of it is in its address, so it survives a reload and nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from games.core.languages import in_language
from games.core.links import absolute
from games.core.refusal import Refusal
from games.core.typed_text import real_name
from games.play import game_texts
from games.play.access import known_rules
from games.rules import house, pgn
from games.rules.errors import MoveError
from games.rules.outcome import UNFINISHED, Outcome
from games.rules.replay import Replay
from games.rules.side import Side
from games.web.analysis.played_game import PlayedGame
from games.web.analysis.variations import Variations, link_to

MAX_NAME = 30

# How a game ends away from the board: by the side that resigns, or by agreement.
ENDINGS = {**{side.value: house.resignation(side) for side in Side}, "draw": Outcome(None, "agreement")}


@dataclass
class GameAtOneScreen:
    replay: Replay
    typed_names: dict[Side, str]
    ending: str = ""  # one of ENDINGS
    faces_the_mover: bool = False

    @classmethod
    def read(cls, query: QueryDict) -> Self:
        rules = known_rules(query.get("rules") or "gala")
        replay = Replay(rules, rules.start())
        try:
            for text in Variations.read(query.get("moves", ""), "").line:
                replay.play(text)
        except MoveError as error:
            raise Refusal(error.code, _("This link cannot be opened. {error}").format(error=error)) from None
        names = {side: real_name(query.get(side, "")[:MAX_NAME]) for side in Side}
        ending = query.get("end", "")
        return cls(
            replay, names, ending if ending in ENDINGS and not replay.outcome else "", "facing" in query
        )

    @property
    def outcome(self) -> Outcome | None:
        return self.replay.outcome or ENDINGS.get(self.ending)

    @property
    def result(self) -> str:
        return self.outcome.result if self.outcome else UNFINISHED

    @property
    def names(self) -> dict[Side, str]:
        return {side: name or side.label for side, name in self.typed_names.items()}

    @property
    def bottom(self) -> Side:
        return self.replay.position.turn if self.faces_the_mover else Side.WHITE

    def undo(self) -> None:
        """First a resignation or an agreed draw, and then the moves."""
        if not self.ending:
            self.replay = self.replay.until(max(len(self.replay.moves) - 1, 0))
        self.ending = ""

    def standing(self) -> str:
        if (outcome := self.outcome) is None:
            return _("{player} to move").format(player=self.names[self.replay.position.turn])
        words = _("{player} won: {reason}.") if outcome.winner else _("The game is drawn: {reason}.")
        reason = game_texts.reason_in_words(self.replay.rules, outcome)
        return words.format(player=outcome.winner and self.names[outcome.winner], reason=reason)

    def fields(self) -> dict[str, str]:
        fields = {
            "rules": self.replay.rules.id,
            **{side.value: name for side, name in self.typed_names.items()},
        }
        fields |= {"facing": "yes" * self.faces_the_mover, "end": self.ending, "moves": ".".join(self._moves)}
        return {name: value for name, value in fields.items() if value}

    def url(self, name: str = "together", *args: int) -> str:
        return f"{reverse(name, args=args)}?{urlencode(self.fields(), safe='*')}"

    def rematch_url(self) -> str:
        names = {side.other: name for side, name in self.typed_names.items()}
        return GameAtOneScreen(self.replay.until(0), names, faces_the_mover=self.faces_the_mover).url()

    def analysis_url(self, ply: int, line: Sequence[str] = ()) -> str:
        players = _("{white} vs {black}").format(**self.names)
        fields = {"rules": self.replay.rules.id} | link_to(self._moves, str(ply), ".".join(line))
        fields |= PlayedGame(self._moves, players, self.result if self.outcome else "").link_fields()
        return f"{reverse('analysis')}?{urlencode(fields, safe='*')}"

    def as_pgn(self, day: date) -> str:
        with in_language("en"):  # a record is the same for everybody
            tags = {"Event": "Casual game", "Site": absolute("/"), "Date": f"{day:%Y.%m.%d}", "Round": "-"}
            tags |= {side.value.capitalize(): self.names[side] for side in Side}
            tags |= {"Result": self.result, "Variant": self.replay.rules.id}
            return pgn.write(tags, self._moves, self.standing() if self.outcome else "")

    @property
    def _moves(self) -> tuple[str, ...]:
        return tuple(move.text for move in self.replay.moves)
