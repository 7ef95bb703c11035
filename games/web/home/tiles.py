"""One game in the home page's list."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from games.club.players.models import Player, name_fields
from games.diagrams.diagram import Diagram
from games.play import access, game_texts
from games.play.actions import offers
from games.play.models import Game
from games.play.models.progress import SCORED_FIELDS
from games.play.pictures import diagram_of
from games.rules.side import Side

SOON = timedelta(hours=12)
TILE_FIELDS = (
    *SCORED_FIELDS,
    *("rules", "position", "last_route", "draw_offer", "takeback_offer", "ended_at", "deadline"),
    *name_fields(*Side),
)


@dataclass(slots=True)
class Tile:
    path: str
    diagram: Diagram
    game_name: str
    opponent: str
    is_against_a_program: bool
    has_question: bool
    unread: int
    result: str  # blank while it runs
    ended_at: datetime | None
    deadline: datetime | None
    is_urgent: bool


def tile_of(game: Game, player: Player, unread: int) -> Tile:
    side = access.side_of(game, player)
    opponent = game.player(side.other)
    return Tile(
        path=game.get_absolute_url(),
        diagram=diagram_of(game, player.pk),
        game_name=game.rule_set.name,
        opponent=str(opponent),
        is_against_a_program=opponent.is_bot,
        has_question=bool(offers.offers_to(game, side)),
        unread=unread,
        result="" if game.is_active else game_texts.verdict(game, player.pk),
        ended_at=game.ended_at,
        deadline=game.deadline,
        is_urgent=game.turn is side and game.deadline is not None and game.deadline - timezone.now() < SOON,
    )
