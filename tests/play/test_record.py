"""How a game's record says that it ended."""

from datetime import timedelta

import pytest
from django.forms import model_to_dict

from games.play.models import Game, move_queries
from games.rules import RULE_SETS, pgn
from tests.support.people import play, work


@pytest.mark.parametrize(
    ("moves", "end", "termination", "tail"),
    [
        ("b3-d5 a7-b6", "", "unterminated", "a7-b6 *"),
        ("b3-d5 a7-b6", "resign", "normal", "{bob won: White resigned.} 0-1"),
        ("b3-d5 a7-b6", "wait", "time forfeit", "time.} 0-1"),
        ("", "wait", "abandoned", "before both sides had moved.} *"),
    ],
)
def test_termination_is_a_standard_value(clock, game, ann, bob, client, moves, end, termination, tail):
    play(game, ann, bob, moves)
    work()
    if end == "resign":
        ann.api.post(f"/games/{game}/resign")
    for _ in range(8 if end == "wait" else 0):
        clock.shift(timedelta(hours=12))
        work()
    text = client.get(f"/games/{game}/pgn").getvalue().decode()
    assert f'[Termination "{termination}"]' in text
    assert " ".join(text.split()).endswith(tail)
    assert list(map(str, pgn.read(text, RULE_SETS["gala"]).replay.moves)) == moves.split()


def test_a_locked_game_is_the_one_that_the_orm_reads(game):
    raw, plain = move_queries.lock_game(game), Game.objects.get()
    assert model_to_dict(raw) == model_to_dict(plain)
    for name in move_queries.PLAYER_FIELDS:
        assert [vars(each)[name] for each in (raw.white, raw.black)] == [
            getattr(each, name) for each in (plain.white, plain.black)
        ]
