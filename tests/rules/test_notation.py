import pytest

from games.rules import RULE_SETS, AmbiguousMove, IllegalMove, MalformedMove
from tests.support.boards import placed

GALA = RULE_SETS["gala"]


@pytest.mark.parametrize(
    "text",
    "b3-d5|B3 D5|b3d5|b3 – d5|b3—d5|b3−d5|b3xd5|b3:d5|b3>d5|b3->d5|b3 → d5|b3 to d5|Pb3-d5|p b3 d5|12. b3-d5|"
    "12...b3-d5|12… Pb3d5|b3-d5.|b3-d5!!|b3-d5+|b3-d5 Gala!|b3-c4-d5|"
    "\tb3\u00a0d5\r\n|\ufeffb3\u200b-d5|ｂ３－ｄ５".split("|"),
)
def test_a_move_as_people_type_it(text):
    assert str(GALA.parse_move(GALA.start(), text)) == "b3-d5"


@pytest.mark.parametrize(
    "text", ["", "b3", "hello", "b3-", "k3-d5", "b0-d5", "b3-d11", "b3-d5 please", "b3" * 500, "\0"]
)
def test_what_is_not_a_move(text):
    with pytest.raises(MalformedMove):
        GALA.parse_move(GALA.start(), text)


def test_a_capture_of_two_stones_is_told_apart_by_its_sign_alone():
    rules, position = placed("murus-advanced", "Td3 cd4")
    assert [str(rules.parse_move(position, text)) for text in ("D3 X D4", "d3*d4")] == ["d3xd4", "d3*d4"]
    with pytest.raises(AmbiguousMove, match=r"d3xd4 or d3\*d4"):
        rules.parse_move(position, "d3-d4")


@pytest.mark.parametrize(
    ("rules", "pieces", "text", "rule"),
    [
        ("gala", "", "c3-c4", "Nothing stands on c3"),
        ("gala", "", "a10-a9", "is Black's, and White is to move"),
        ("gala", "", "a1-a1", "nobody passes"),
        ("gala", "Ra2", "a1-a2", "Your own rook stands on a2"),
        ("gala", "Rb2 pb3", "b2xb3", "rook captures only after crossing a line"),
        ("gala", "Rb2 pb3", "b2-b4", "blocked on b3"),
        ("gala", "Rb2", "b2-c3", "straight in a corner and diagonally in the cross"),
        ("gala", "Rb2", "b2-g2", "never crosses two lines"),
        ("gala", "Be2 pd2", "e2xd2", "single straight step out of the cross"),
        ("gala", "Pb3", "b3-b4", "to c4 or d5"),
        ("gala", "Pb3 pc4", "b3xc4", "only once it is across a line"),
        ("gala", "Pb5", "b5-d5", "one step, in any direction"),
        ("gala", "pa2", "a1xa2", "king captures only with a step that crosses"),
        ("gala", "", "a1-c3", "leaps only from the centre"),
        ("gala", "Ke5 Kj1 ka10 kj10", "e5-a4", "empty in the set-up"),
        ("gala", "Ke5 Kj1 ka10 kj10 pb4", "e5-b4", "leap captures nothing"),
        ("gala", "Pb3", "b3-a7 c4-d5", "not the route of b3-d5"),
        ("gala", "Ke5 Kf5 ka10 kj10", "e5-e4", "The game is over"),
        ("gala-holy-centre", "Be3", "e3-e5", "never end a move there"),
        ("gala-holy-centre", "Pd5", "d5-e5", "only while an enemy piece stands in it"),
        ("gala-holy-centre", "Pb8", "b8-b9", "kings, rooks and bishops are set up"),
        ("murus", "Td1 ta7", "d1-d2", "A tower lands two squares away: d1-d3"),
        ("murus", "Td1 ta7", "d1-d5", "two squares away: d1-d3"),
        ("murus", "Td1 ta7", "d1-e3", "straight or diagonal line"),
        ("murus", "Td1 Wa2 ta7", "a2-a4", "A wall never moves"),
        ("murus", "Td1 td2", "d1xd2", "never from a tower"),
        ("murus", "Td1 Td2 ta7", "d1-d3", "blocked on d2"),
        ("murus", "Td1 wd2 ta7", "d1*d2", "two stones at once"),
        ("murus-advanced", "Cd3 ta7", "d3-d1", "forward, diagonally forward or sideways"),
        ("murus-advanced", "Cd3 Wd5 ta7", "d3-d5", "cannot land on your own"),
    ],
)
def test_a_refusal_names_the_rule(rules, pieces, text, rule):
    rules, position = placed(rules, pieces)
    with pytest.raises(IllegalMove, match=rule):
        rules.parse_move(position, text)


def test_play_refuses_a_move_from_another_position():
    move = GALA.parse_move(GALA.start(), "b3-d5")
    with pytest.raises(IllegalMove):
        GALA.play(GALA.play(GALA.start(), move), move)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tttttttt/8/8/8/8/8/TTTTTTTT", "w or b"),
        ("tttttttt/8/8/8/8/TTTTTTTT w", "7 ranks, not 6"),
        ("tttttttt/9/8/8/8/8/TTTTTTTT w", "Rank 6 has 9 squares"),
        ("tttttttc/8/8/8/8/8/TTTTTTTT w", "Rank 7 holds 'c'"),
        ("9" * 5000, "at most 300"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        RULE_SETS["murus"].parse_position(text)
