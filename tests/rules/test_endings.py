import pytest

from games.rules import RULE_SETS, IllegalMove, house
from games.rules.replay import Replay
from games.rules.side import Side
from tests.support.boards import placed


def after(rules_id, pieces, moves):
    replay = Replay(*placed(rules_id, pieces))
    for move in moves.split():
        replay.play(move)
    return replay.outcome and (replay.outcome.result, replay.outcome.reason)


@pytest.mark.parametrize(
    ("rules", "pieces", "moves", "outcome"),
    [
        ("gala", "Kd4 Kf6 ka10 kj10", "d4-e5", ("1-0", "kings_in_centre")),
        ("gala", "Ka1 Kj1 kd7 kf5", "a1-a2 d7-e6", ("0-1", "kings_in_centre")),
        ("gala", "Ka1 Kj1 Pc5 kc6", "c5xc6", ("1-0", "kings_captured")),
        ("gala", "Ka1 Pc5 kc6 kj10", "c5xc6", ("1/2-1/2", "one_king_each")),
        ("gala", "Kd4 ka10 kj10", "d4-e5", None),
        ("gala", "Ka1 Kj1 Pc5 kc6 kj10", "c5xc6", None),
        ("gala", "Ka1 Kj1 ka10 Pa9 Pb9 Pc10", "c10-b10", ("1/2-1/2", "stalemate")),
        ("murus", "Td5 ta7", "d5-d7", ("1-0", "breakthrough")),
        ("murus", "Ta1 Tb1 wd7", "a1-a3", ("1-0", "blockade")),
        ("murus-advanced", "Td5 ta7", "d5-d7", None),
        ("murus-advanced", "Td5 ta7", "d5-d7 a7-a5", ("1-0", "breakthrough")),
        ("murus-advanced", "Td5 Ta1 tc7", "d5-d7 c7xd7", None),
    ],
)
def test_results_on_the_board(rules, pieces, moves, outcome):
    assert after(rules, pieces, moves) == outcome


def test_the_third_occurrence_is_a_draw():
    there_and_back = "a1-a2 a10-a9 a2-a1 a9-a10"
    assert after("gala", "", f"{there_and_back} a1-a2 a10-a9 a2-a1") is None
    assert after("gala", "", f"{there_and_back} {there_and_back}") == ("1/2-1/2", "repetition")
    with pytest.raises(IllegalMove, match=r"Move 5 for White \(a1-a2\): The game is over"):
        after("gala", "", f"{there_and_back} {there_and_back} a1-a2")


def test_a_hundred_quiet_moves_each_are_a_draw_unless_the_last_one_wins():
    gala = RULE_SETS["gala"]
    assert house.judge(gala, gala.start(), 1, 199) is None
    assert house.judge(gala, gala.start(), 1, 200).reason == "no_captures"
    assert house.judge(*placed("gala", "Ke5 Kf5 ka10 kj10"), 1, 200).result == "1-0"


@pytest.mark.parametrize(
    ("pieces", "result"),
    [("Ka1 Kj1 ka10 kj10", "0-1"), ("Ka1 ka10 kj10", "0-1"), ("Ka1 Kj1 ka10", "1/2-1/2")],
)
def test_running_out_of_time_loses_unless_the_opponent_cannot_win(pieces, result):
    assert house.out_of_time(*placed("gala", pieces)).result == result


def test_a_king_open_to_capture_is_endangered():
    rules, position = placed("gala", "Kd4 Kj1 ka10 kj10 pc5 rb4")
    assert [rules.grid.name(square) for square in rules.endangered(position, Side.WHITE)] == ["d4"]
    assert rules.endangered(position, Side.BLACK) == []
