"""Objects read with plain SQL are those that Django would give, whatever fields their models gain."""

import pytest

from games.core.database.rows import Columns, fetch
from games.play.models import Game, Pause
from games.players.models import Player, Token


def typed_values(row):
    return {name: (type(value), value) for name, value in vars(row).items() if name != "_state"}


@pytest.mark.parametrize("model", [Game, Pause, Player, Token])
def test_every_field_has_the_value_and_type_that_django_gives(model, game, ann):
    ann.move(game, "b3-d5", 0)
    Pause.objects.create(player=ann.player, start=ann.player.date_joined, end=ann.player.date_joined)
    columns = Columns(model, "x")
    rows = fetch(f"SELECT {columns.sql} FROM {model._meta.db_table} x ORDER BY x.id", [])
    assert rows
    assert [typed_values(columns.take(row)) for row in rows] == [
        typed_values(each) for each in model.objects.order_by("pk")
    ]


def test_fields_that_were_left_out_are_fetched_when_needed(ann):
    columns = Columns(Player, "x", ["username", "id"])
    [row] = fetch(f"SELECT {columns.sql}, 7 FROM players_player x WHERE x.id = %s", [ann.player.pk])
    player = columns.take(row)
    assert (row, "email" in vars(player)) == ([7], False)
    assert (player.username, player.email) == ("ann", ann.player.email)
