"""`gala engine`, as another program sees it."""

import os
import subprocess
import sys
from io import BytesIO
from math import inf
from pathlib import Path
from queue import Queue

import pytest

from games.engine import LEVELS
from games.engine.budget import CLOCK_INTERVAL
from games.engine.ugi.dialogue import MAX_LINE, Dialogue
from games.engine.ugi.program import lines
from games.engine.ugi.reading import level_within, read_limits
from games.rules import RULE_SETS
from games.rules.side import Side

WIN_IN_TWO = "tw1w1w2/1w1wWwtw/3W1TT1/1t1TT3/ww1WW3/1W6/1T6 w"


def answers(*commands, rules="murus"):
    said = []
    dialogue = Dialogue(RULE_SETS[rules], said.append)
    for command in commands:
        assert dialogue.hear(command)
        dialogue.finish()
    return said


def field(info, name):
    words = info.split()
    return words[words.index(name) + 1]


def test_the_program_needs_no_settings_and_leaves_no_files(tmp_path):
    script = Path(__file__).parents[2] / "manage.py"
    done = subprocess.run(
        [sys.executable, script, "engine", "--rules", "Murus"],
        input=b"\xef\xbb\xbfUGI\r\nisready\r\n\xff\x00\r\nposition startpos moves D1-D3\r\ngo depth 2",
        capture_output=True,
        cwd=tmp_path,
        env={
            **os.environ,
            "HOME": str(tmp_path),
            "GALA_DATA_DIR": str(tmp_path / "data"),
            "DATABASE_URL": "?",
        },
        timeout=60,
    )
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, b"", [])
    assert [line.split()[0] for line in done.stdout.decode("ascii").splitlines()] == (
        "id id option option ugiok readyok info info info bestmove".split()
    )


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_reports_each_depth_and_a_legal_move(rules):
    *infos, best = answers("  Go \t DEPTH 3 ", rules=rules.id)
    assert [field(info, "depth") for info in infos] == ["1", "2", "3"]
    assert best == f"bestmove {field(infos[-1], 'pv')}"
    assert best.split()[1] in map(str, rules.legal_moves(rules.start()))


def test_counts_a_forced_result_in_moves():
    *_, info, best = answers(f"POSITION FEN {WIN_IN_TWO}", "go depth 6")
    assert "score mate 2 " in info
    assert "score mate -1 " in answers(f"position fen {WIN_IN_TWO} MOVES {best.split()[1]}", "go depth 6")[-2]


def test_a_seed_and_a_count_of_nodes_repeat_a_search():
    first, second = (answers("setoption name Seed value 7", "go nodes 500")[-2] for _ in range(2))
    assert 500 <= int(field(first, "nodes")) < 500 + CLOCK_INTERVAL
    assert [field(first, name) for name in ("cp", "pv")] == [field(second, name) for name in ("cp", "pv")]


@pytest.mark.parametrize(
    ("rules", "position", "expected"),
    [
        ("murus", "startpos", "false true none"),
        ("murus", "startpos moves d1d3", "false false none"),
        ("murus", "fen t7/8/3T4/8/8/8/8 w moves d5-d7", "true false p1win"),
        ("murus", "fen t7/8/8/8/8/8/W7 w", "true true p2win"),
        (
            "gala",
            "fen k8k/10/10/10/10/10/10/10/10/K8K w moves" + " a1-a2 a10-a9 a2-a1 a9-a10" * 2,
            "true true draw",
        ),
    ],
)
def test_queries(rules, position, expected):
    said = answers(f"position {position}", "query gameover", "query P1turn", "query result", rules=rules)
    assert said == [f"response {word}" for word in expected.split()]


@pytest.mark.parametrize(
    ("words", "turn", "seconds"),
    [
        ("", Side.WHITE, LEVELS["hard"].seconds),
        ("movetime 250", Side.WHITE, 0.25),
        ("depth 5", Side.WHITE, inf),
        ("p1time 20000 p2time 4000 p1inc 100 p2inc 50", Side.WHITE, 1.1),
        ("p1time 20000 p2time 4000 p1inc 100 p2inc 50", Side.BLACK, 0.25),
        ("p1time 100 p1inc 5000", Side.WHITE, 0.05),
        ("p1time 1000 movestogo 2 movetime 900", Side.WHITE, 0.5),
    ],
)
def test_shares_out_the_time(words, turn, seconds):
    limits, faults = read_limits(words.split())
    assert (level_within(limits, turn).seconds, faults) == (seconds, [])


@pytest.mark.parametrize("words", ["movetime 0", "nodes 0", "depth 0", "p1time -5 p2time 0"])
def test_moves_with_nothing_to_spend(words):
    assert answers(f"go {words}")[-1].startswith("bestmove ")


@pytest.mark.parametrize("position", ["startpos", f"fen {WIN_IN_TWO}"])
def test_an_endless_search_answers_meanwhile_and_moves_only_when_stopped(position):
    said = Queue()
    dialogue = Dialogue(RULE_SETS["murus"], said.put)
    dialogue.hear(f"position {position}")
    dialogue.hear("go infinite")
    assert said.get(timeout=60).startswith("info depth 1 ")
    for command in ("isready", "query p1turn", "stop", "stop"):
        dialogue.hear(command)
    rest = [line.split()[0] for line in said.queue if not line.startswith("info depth")]
    assert rest == ["readyok", "response", "bestmove"]
    assert not dialogue.hear("QUIT")


def test_a_second_go_ends_the_first():
    assert sum(line.startswith("bestmove") for line in answers("go infinite", "go depth 1")) == 2


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("position", "position startpos"),
        ("position startpos d1-d3", "position startpos"),
        ("position fen", "ranks"),
        ("position fen 8/8 w", "7 ranks"),
        ("position startpos moves d1-d3 d7-d6", "Move 1 for Black (d7-d6)"),
        ("position startpos moves" + " a1-a3" * 10_001, "at most 10000 moves"),
        ("position " + "x" * MAX_LINE, "at most 100000 characters"),
    ],
    ids=lambda text: text[:40],
)
def test_a_refused_position_is_named_and_never_searched(command, cause):
    said = answers(command, "go depth 1", "query result", "uginewgame", "query result")
    assert said[0].startswith("info string ") and cause in said[0]
    assert said[2::2] == ["bestmove none", "response none"]
    assert said[5:] == ["response none"]


@pytest.mark.parametrize(
    ("commands", "cause", "last"),
    [
        (["uci"], "'uci' is not one of ugi", "info string"),
        (["setoption name hash value 512"], "Clock", "info string"),
        (["setoption name seed value " + "9" * 5000], "Seed", "info string"),
        (["query colour"], "p1turn", "response none"),
        (["go ponder depth 1"], "'ponder'", "bestmove "),
        (["go movetime soon depth 1"], "movetime needs a whole number", "bestmove "),
        (["go depth 1 nodes " + "9" * 5000], "nodes needs a whole number", "bestmove "),
        (["position fen W7/8/8/8/8/8/8 b", "go"], "over", "bestmove none"),
    ],
)
def test_bad_input_is_explained_and_nobody_is_left_waiting(commands, cause, last):
    said = answers("", *commands)
    assert said[0].startswith("info string ") and cause in said[0]
    assert said[-1].startswith(last)


def test_the_rest_of_a_long_line_is_not_kept_or_read_as_a_command():
    long, short = lines(BytesIO(b"x" * 20 * MAX_LINE + b" quit\nisready\r\n"))
    assert MAX_LINE < len(long) < 5 * MAX_LINE
    assert short == "isready"
