"""Games to review. Each is searched once, however many tests ask for it."""

from games.engine.review import whole_game
from tests.support.people import play, start_game, work
from tests.support.short_games import MURUS_WIN

# Black's fifth move allows a breakthrough in two.
BLUNDER, PLAYED = 9, "f7-f5"

_made = {}
_review_game = whole_game.review_game


def search_each_game_once(monkeypatch):
    def remembered(replay, run, on_progress):
        key = tuple(replay.moves)
        if key not in _made:
            _made[key] = _review_game(replay, run, on_progress)
        return _made[key]

    monkeypatch.setattr(whole_game, "review_game", remembered)


def finished_game(white, black, **terms):
    game = start_game(white, black, rules="murus", **terms)
    play(game, white, black, MURUS_WIN)
    return game


def reviewed(game, person):
    person.api.post(f"/games/{game}/review")
    work()
    return person.api.get(f"/games/{game}/review").json()


def blunder_in(review):
    return next(each for each in review["mistakes"] if each["ply"] == BLUNDER)
