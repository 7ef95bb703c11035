import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import RULE_SETS, pgn
from games.rules.errors import MalformedPosition, MalformedRecord, MoveError

MOVES = ["d1-d3", "d7-d5", "b1-d3", "c7-c5"]
CLEAN = pgn.write({"White": 'a "b" \\', "Result": "*", "Variant": "murus"}, MOVES)


def read(text, rules="gala"):
    return list(map(str, pgn.read(text, RULE_SETS[rules]).replay.moves))


def test_writing():
    assert (
        CLEAN
        == '[White "a \\"b\\" \\\\"]\n[Result "*"]\n[Variant "murus"]\n\n1. d1-d3 d7-d5 2. b1-d3 c7-c5 *\n\n'
    )


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.upper(),
        CLEAN.replace("\n[Variant", "\n{a note}\n[Variant"),
        CLEAN.replace("-", "–").replace('"murus"', "“Murus Gallicus”").replace(" ", "\u00a0 "),
        "Club night, round 1-0 (the d1-d3 line)\n\n" + CLEAN,
        "{a comment on top}\n" + CLEAN.replace("\n[Result", "\n; between tags\n[Result"),
        CLEAN.replace(
            "d7-d5", "{not h1-h3; (really)\n[at all]} 1... d7-d5!? $1 (1... a7-a5 (e7-e5)) ; g1-g3\n% too\n"
        ),
        CLEAN.replace(" *", " ½–½\nThanks for the game."),
    ],
)
def test_a_record_as_people_save_it(text):
    assert read(text) == MOVES


@pytest.mark.parametrize(
    "text",
    [
        "d1-d3 d7-d5 b1-d3 c7-c5",
        "D1 D3, d7 d5, b1 d3, c7 c5.",
        "1.d1d3 d7d5 2.Tb1-c2-d3 c7 - c5",
        "Our first game\n1. Round\n\n1)\td1-d3\td7-d5\n2)\tb1-d3\tc7-c5\n",
        "- d1-d3\n- d7-d5\n- b1-d3\n- c7-c5",
        "1,d1-d3,d7-d5\n2,b1-d3,c7-c5",
        "Moves: 1. d1-d3 d7-d5\n2. b1-d3 c7-c5",
        "1: d1-d3 d7-d5\n2: b1-d3 c7-c5",
        "(1) d1-d3 d7-d5\n(2) b1-d3 c7-c5",
        "The d1-d3 opening\n1. d1-d3 d7-d5\n2. b1-d3 c7-c5",
        "d1-d3; d7-d5; b1-d3; c7-c5",
    ],
)
def test_a_bare_list(text):
    assert read(text, "murus") == MOVES


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN.replace("c7-c5", "c7-c6"), r"Move 2 for Black \(c7-c6\): A tower lands two squares away"),
        (CLEAN.replace("b1-d3", "oops"), r"Move 2 for White \(oops\): That is not a move"),
        (CLEAN.replace("murus", "chess"), "Variant tag must be one of"),
        (CLEAN.replace("2.", "{2."), "never closed"),
        (CLEAN.replace("2.", "(2."), "never closed"),
        ('[FEN "8 w"]', "10 ranks"),
        ("1. bl-d5 a7-b6\n2. c2-e4 j7-i6", r"Move 1 for White \(bl-d5\)"),
        ("Title\nbl-d5 a7-b6\nc2-e4 j7-i6", r"Move 1 for White \(bl-d5\)"),
        ("Just words", "no move"),
        ("1. b3-d a7-b6", "Move 1 for White"),
    ],
)
def test_what_is_wrong_is_named(text, words):
    with pytest.raises(ValueError, match=words):
        read(text)


def test_another_start_and_several_games():
    record = pgn.read('[FEN "t7/8/3T4/8/8/8/8 b"]\n1... a7-a5 2. d5-d7 1-0\n\n' + CLEAN, RULE_SETS["murus"])
    assert (record.replay.outcome.result, record.has_more_games) == ("1-0", True)


@pytest.mark.parametrize(
    "sign",
    "= ± ∓ ⩲ ⩱ ∞ =/∞ +- -+ +− +/- -/+ += =+ +/= =/+ +-- ~ ~/= □ ⨀ ○ ⟳ ↑ ↑↑ → ⇆ ∆ Δ ⌓ ⊕ ≤ <= >= ‼ ⁇ ⁉ ⁈ N TN "
    "RR $0 $14 $255 $1$18 !?± (=) (+0.35)".split(),
)
@pytest.mark.parametrize("gap", ["", " "])
def test_an_annotator_s_signs_are_passed_over(sign, gap):
    assert read(" ".join(f"{move}{gap}{sign}" for move in MOVES), "murus") == MOVES
    assert read(CLEAN.replace("d7-d5", f"d7-d5{gap}{sign}").replace(" *", f"{gap}{sign} 1-0")) == MOVES


def test_a_comment_stays_a_comment():
    text = pgn.write({"Result": "*", "Variant": "murus"}, MOVES, "a_b} h1-h3\n{won")
    assert text.endswith("c7-c5 {a_b h1-h3 won} *\n\n")
    assert read(text) == MOVES


def test_a_sentence_as_termination_is_read():
    assert read('[Termination "ann won: Black resigned."]\n' + CLEAN) == MOVES


def test_a_long_run_of_accents_is_read():
    assert read(CLEAN + "\na" + "\u0301\u0316" * 200_000) == MOVES


@given(st.lists(st.sampled_from([*'[]{}()";%\n .-*1', "d1", "d3", "FEN", "Variant", "1-0"])).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        assert len(read(text, "murus")) <= 1
    except (MalformedRecord, MalformedPosition, MoveError) as error:
        assert str(error).endswith(".")
