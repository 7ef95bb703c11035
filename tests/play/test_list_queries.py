"""The pages list a player's games with plain SQL, and the API and mail with Django. Both must agree."""

from datetime import timedelta

import pytest

from games.play import lists
from games.play.models import Game, list_queries
from tests.support.people import start_game


@pytest.fixture
def games(clock, ann, bob, eve):
    """On either turn, with and without a clock, and ended, with ann on either side."""
    for number in range(12):
        white, black = (ann, bob) if number % 2 else (bob, ann)
        game = start_game(white, black)
        if number % 3:
            assert white.move(game, "b3-d5", 0).status_code == 201
        if number % 4 == 0:
            Game.objects.filter(pk=game).update(deadline=None)
        if number % 5 == 0:
            black.api.post(f"/games/{game}/resign")
        clock.shift(timedelta(minutes=number % 2))
    start_game(bob, eve)


@pytest.mark.parametrize("stage", [None, lists.MY_TURN, lists.THEIR_TURN, lists.OVER])
def test_the_games_come_in_the_same_order(games, ann, stage):
    wanted = [(game.stage, game) for game in lists.games_of(ann.player, stage)]
    assert len(wanted) > 2
    assert list_queries.games(ann.player, stage, 0, 100) == wanted
    assert list_queries.games(ann.player, stage, 1, 2) == wanted[1:3]


def test_the_counts_and_the_turns_are_the_same(games, ann):
    stages = (lists.MY_TURN, lists.THEIR_TURN, lists.OVER)
    counts = {stage: lists.games_of(ann.player, stage).count() for stage in stages}
    assert list_queries.counts_by_stage(ann.player) == counts
    turns = lists.games_of(ann.player, lists.MY_TURN).values_list("pk", "ply")
    assert list_queries.turns(ann.player) == list(turns)
