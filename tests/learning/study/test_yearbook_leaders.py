import random
from collections import defaultdict
from datetime import UTC, datetime

import pytest

from games.club.players.models import Player
from games.learning.archive import yearbook
from games.play.ratings.models import RatingChange


@pytest.mark.parametrize("seed, changes", [(0, 15), (1, 120), (2, 400)])
def test_leaders_are_ranked_by_their_last_rating_of_the_year(db, seed, changes):
    dice = random.Random(seed)
    players = Player.objects.bulk_create(Player(username=f"p{n}", is_active=n > 0) for n in range(15))
    history = RatingChange.objects.bulk_create(
        RatingChange(
            player=dice.choice(players),
            rules="gala",
            game=str(number),
            before=1500,
            after=dice.gauss(1500, 200),
            at=datetime(2019 + 3 * number // changes, 6, 1, tzinfo=UTC),
        )
        for number in range(changes)
    )
    ratings = defaultdict(list)
    for each in history:
        if each.at.year == 2020 and each.player.is_active:
            ratings[each.player].append(each.after)
    ranked = sorted(ratings, key=lambda each: (len(ratings[each]) < 5, -ratings[each][-1]))
    [figures] = yearbook.of_year(2020).figures
    assert figures.leaders == [(each, round(ratings[each][-1]), len(ratings[each])) for each in ranked[:10]]


def test_of_equal_leaders_the_earlier_member_comes_first(db):
    players = Player.objects.bulk_create(Player(username=f"p{n}") for n in range(11))
    for number, each in enumerate(players):
        at = datetime(2020, 6, 20 - number, tzinfo=UTC)
        each.rating_changes.create(rules="gala", game=str(number), before=1500, after=1662.3, at=at)
    assert [each.player for each in yearbook.of_year(2020).figures[0].leaders] == players[:10]
