import pytest

from games.play import access, conditional
from games.rules import RULE_SETS
from tests.support.mails import reply
from tests.support.people import play, refusal, start_game
from tests.support.short_games import MURUS_WIN


@pytest.fixture
def waiting(game, ann, bob):
    """Ann has played b3-d5."""
    play(game, ann, bob, "b3-d5")
    ann.inbox(), bob.inbox()
    return game


def plan(person, game, *lines, ply=None):
    ply = person.see(game)["ply"] if ply is None else ply
    return person.api.put(f"/games/{game}/conditional-moves", ply=ply, lines=[line.split() for line in lines])


def held(person, game):
    return [" ".join(line) for line in person.api.get(f"/games/{game}/conditional-moves").json()["lines"]]


def test_the_matching_line_answers_and_the_rest_of_it_stays(waiting, ann, bob):
    saved = plan(ann, waiting, "A7B6 c2e4 b6-a6 h2-f4", "a7-b6 c2-e4 b6-c6 d5-c6", "j7-i6 a4-b5", "j7i6 a4b5")
    assert (saved.status_code, saved.json()["lines"][1][-1], len(saved.json()["lines"])) == (200, "d5xc6", 3)
    assert bob.move(waiting, "a7-b6").json()["moves"] == ["b3-d5", "a7-b6", "c2-e4"]
    assert held(ann, waiting) == ["b6-a6 h2-f4", "b6-c6 d5xc6"]
    assert bob.move(waiting, "a7-b6", 1).status_code == 200
    assert bob.move(waiting, "j7-i6").json()["turn"] == "white"
    assert held(ann, waiting) == []
    assert (
        "bob played [a7-b6]. Your conditional move [c2-e4] was played. bob played [j7-i6]."
        in ann.inbox()[0].body
    )


def test_when_both_players_lines_chain_one_mail_has_all_the_moves(waiting, ann, bob):
    plan(ann, waiting, "a7-b6 c2-e4 b6-a6 h2-f4")
    state = bob.api.post(f"/games/{waiting}/moves", move="a7-b6", ply=1, lines=[["c2-e4", "b6-a6"]]).json()
    assert state["moves"][1:] == ["a7-b6", "c2-e4", "b6-a6", "h2-f4"]
    [mail] = bob.inbox() + ann.inbox()
    assert (
        "You played [a7-b6]. ann played [c2-e4]. Your conditional move [b6-a6] was played. ann played [h2-f4]."
        in mail.body
    )


def test_a_line_can_win(ann, bob):
    game = start_game(ann, bob, rules="murus")
    play(game, ann, bob, MURUS_WIN[:-2])
    plan(ann, game, " ".join(MURUS_WIN[-2:]))
    assert bob.move(game, MURUS_WIN[-2]).json()["result"] == "1-0"


@pytest.mark.parametrize(
    ("lines", "code", "words"),
    [
        (["a7-b6 c2-e4", "j7-i6 c2-c3"], "illegal_move", "Line 2, move 2 (c2-c3)"),
        (["hello c2-e4"], "malformed_move", "Line 1, move 1"),
        (["a7-b6"], "invalid_request", "Line 1 ends without your reply"),
        ([""], "invalid_request", "Line 1"),
        (["a7-b6 c2-e4", "a7-b6 h2-f4"], "conflicting_lines", "two answers to a7-b6: c2-e4 and h2-f4"),
        (["a7-b6 c2-e4"] * 101, "invalid_request", "100"),
        (["a7-b6 " * 32], "invalid_request", "30"),
    ],
)
def test_a_bad_line_is_named_and_changes_nothing(waiting, ann, lines, code, words):
    plan(ann, waiting, "j7-i6 a4-b5")
    response = plan(ann, waiting, *lines)
    assert refusal(response) == (422, code)
    assert words in response.json()["detail"]
    assert held(ann, waiting) == ["j7-i6 a4-b5"]


def test_lines_are_bound_to_a_ply_and_to_the_opponent_s_turn(waiting, ann, bob):
    assert refusal(plan(ann, waiting, "a7-b6 c2-e4", ply=0)) == (409, "stale_ply")
    assert refusal(plan(bob, waiting, "a7-b6 c2-e4")) == (409, "your_turn")


def test_nobody_else_can_tell(waiting, ann, bob, eve):
    seen = lambda: (bob.see(waiting), bob.api.get(f"/games/{waiting}")["ETag"], held(bob, waiting))
    before = seen()
    plan(ann, waiting, "a7-b6 c2-e4")
    assert seen() == before
    assert "c2-e4" in ann.browser.get(f"/games/{waiting}").text
    assert (
        "c2-e4" not in bob.browser.get(f"/games/{waiting}").text + eve.browser.get(f"/games/{waiting}").text
    )


def test_a_takeback_clears_them(waiting, ann, bob):
    plan(ann, waiting, "a7-b6 c2-e4")
    ann.api.post(f"/games/{waiting}/takeback/offer")
    bob.api.post(f"/games/{waiting}/takeback/accept")
    assert play(waiting, ann, bob, "b3-d5 a7-b6")["ply"] == 2


def test_by_mail_with_the_move_or_after_it(game, ann):
    [turn] = ann.inbox()
    assert "[a7-b6] [a4-b5]" in reply(ann, turn, "b3-d5\nIf A7 b6 then a4-b5\nif j7-i6 then c2-e4")[0].body
    reply(ann, turn, "if a7-b6 then c2-e4, if b6-a6 then h2-f4.")
    assert held(ann, game) == ["j7-i6 c2-e4", "a7-b6 c2-e4 b6-a6 h2-f4"]
    assert "Line 1, move 2" in reply(ann, turn, "if a7-b6 then a4-a5")[0].body


def test_a_line_saved_on_the_page_never_displaces_another(game, ann, bob):
    seen = {"ply": 1, "position": ann.move(game, "b3-d5").json()["position"]}
    save = lambda line: ann.browser.post(f"/games/{game}/lines/add", seen | {"line": line})
    save("a7-b6 c2-e4")
    assert "You already answer a7-b6 with c2-e4" in save("a7-b6 b2-b4").text
    assert ann.api.get(f"/games/{game}/conditional-moves").json()["lines"] == [["a7-b6", "c2-e4"]]


@pytest.mark.parametrize("with_a_move", [False, True])
def test_many_lines_are_read_before_the_game_is_locked(game, ann, monkeypatch, with_a_move):
    rules = RULE_SETS["gala"]
    position = rules.play(rules.start(), rules.parse_move(rules.start(), "b3-d5"))
    lines = [
        [m.text, rules.legal_moves(rules.play(position, m))[0].text] for m in rules.legal_moves(position)
    ]
    assert len(lines) > conditional.FEW_LINES
    if not with_a_move:
        ann.move(game, "b3-d5")
    read_when_locked, visible_game = [], access.visible_game
    conditional._read.cache_clear()

    def noting(*arguments, lock=False):
        read_when_locked.extend([conditional._read.cache_info().misses] * lock)
        return visible_game(*arguments, lock=lock)

    monkeypatch.setattr(access, "visible_game", noting)
    if with_a_move:
        assert ann.api.post(f"/games/{game}/moves", move="b3-d5", ply=0, lines=lines).status_code == 201
    else:
        assert ann.api.put(f"/games/{game}/conditional-moves", ply=1, lines=lines).status_code == 200
    assert read_when_locked == [len(lines)] == [conditional._read.cache_info().misses]
