"""Which of the game page's seldom used parts have anything to show. One query finds out for them all."""

from django.utils import timezone

from games.core.database.rows import those_that_hold
from games.play.models import Game
from games.web.game.news import ANSWERS

_THEIRS = "game_id = %(game)s AND player_id = %(player)s"
_ROWS = {
    "answers": f"play_event WHERE {_THEIRS} AND type IN ({', '.join(repr(str(each)) for each in ANSWERS)})",
    "chat": "play_chatline WHERE game_id = %(game)s",
    "note": f"play_note WHERE {_THEIRS}",
    "muted": f"mail_mutedgame WHERE {_THEIRS}",
    "vacation": 'play_pause WHERE player_id IN (%(white)s, %(black)s) AND "end" > %(now)s',
}
_CONDITIONS = {name: f"EXISTS (SELECT 1 FROM {rows})" for name, rows in _ROWS.items()}


def extras_of(game: Game, player_id: int | None) -> list[str]:
    """A watcher has none."""
    if not game.side_of(player_id):
        return []
    players = {"player": player_id, "white": game.white_id, "black": game.black_id}
    return those_that_hold(_CONDITIONS, {"game": game.pk, "now": timezone.now(), **players})
