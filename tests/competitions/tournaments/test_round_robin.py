from collections import Counter
from itertools import permutations

import pytest

from games.competitions.tournaments.pairing.round_robin import pairings
from games.competitions.tournaments.scoring.standings import standings


@pytest.mark.parametrize("count", range(2, 17))
def test_everybody_meets_everybody_with_balanced_colours(count):
    single = pairings(range(count), double=False)
    assert len(single) == len(set(map(frozenset, single))) == count * (count - 1) // 2
    whites, blacks = (Counter(side) for side in zip(*single, strict=True))
    assert {abs(whites[who] - blacks[who]) for who in range(count)} == {(count - 1) % 2}
    assert sorted(pairings(range(count), double=True)) == sorted(permutations(range(count), 2))


def table(results, withdrawn=""):
    scores = [each for (a, b), score in results.items() for each in ((a, b, score), (b, a, 1 - score))]
    return [tuple(row) for row in standings(sorted(set("".join(results))), scores, withdrawn)]


def test_sonneborn_berger_favours_whoever_beat_the_stronger_players():
    results = {"ab": 0, "ac": 1, "ad": 1, "bc": 0.5, "bd": 0.5, "cd": 1}
    assert table(results) == [(1, "b", 2, 3), (2, "a", 2, 2), (3, "c", 1.5, 1.5), (4, "d", 0.5, 1)]
    assert [who for _, who, *_ in table(results, withdrawn="b")] == list("acdb")


def test_players_who_are_level_on_both_share_a_rank():
    assert [rank for rank, *_ in table({"ab": 1, "bc": 1, "ca": 1})] == [1, 1, 1]
