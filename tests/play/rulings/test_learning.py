"""What was made of a finished game goes with a reopening or an annulment."""

from datetime import timedelta

import pytest

from games.learning.models import Puzzle, PuzzleSearch, ReturningMistake, Review
from games.learning.puzzles import from_games
from games.play.models import Game
from tests.support.club.reviews import search_each_game_once
from tests.support.club.rulings import rule
from tests.support.people import play, start_game, work
from tests.support.short_games import MURUS_WIN


@pytest.mark.parametrize("kind", ["reopen", "annul"])
def test_the_review_the_coach_and_the_puzzles_follow(clock, monkeypatch, ada, ann, bob, kind):
    search_each_game_once(monkeypatch)
    bob.api.put("/me/coach", after_games=True)
    game = start_game(ann, bob, rules="murus", clock=None)
    play(game, ann, bob, MURUS_WIN[:-1])
    bob.api.post(f"/games/{game}/resign")
    work()
    found = Puzzle.objects.filter(rules="murus").first()
    found.game = finished = Game.objects.get(pk=game)
    found.save()
    made = [model.objects.filter(game=game) for model in (Review, ReturningMistake, PuzzleSearch, Puzzle)]
    assert all(rows.exists() for rows in made)
    assert "has reviewed this game" in ada.browser.get(f"/games/{game}/rulings").text
    rule(ada, game, kind)
    from_games._add(found, finished)  # as a search would that was under way
    assert not any(rows.exists() for rows in made)
    bob.inbox()
    clock.shift(timedelta(days=8))
    work()
    assert [mail for mail in bob.inbox() if "coach" in mail.body] == []
