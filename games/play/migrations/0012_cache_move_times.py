"""Fills in the times of each game's moves, and whether the computer plays in it."""

from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Q

BATCH = 500


def cache_times(apps: Any, schema_editor: Any) -> None:
    games, moves = (apps.get_model("play", name).objects for name in ("Game", "PlayedMove"))
    games.filter(Q(white__kind="computer") | Q(black__kind="computer")).update(has_program=True)
    keys = list(games.exclude(ply=0).values_list("pk", flat=True))
    for start in range(0, len(keys), BATCH):
        seconds = defaultdict(list)
        batch = moves.filter(game__in=keys[start : start + BATCH]).order_by("game", "ply")
        for game, played_at in batch.values_list("game", "played_at"):
            seconds[game].append(str(int(played_at.timestamp())))
        with schema_editor.connection.cursor() as cursor:
            rows = [(" ".join(each), game) for game, each in seconds.items()]
            cursor.executemany("UPDATE play_game SET move_seconds = %s WHERE id = %s", rows)


class Migration(migrations.Migration):
    dependencies = [("play", "0011_start_positions_and_move_times")]

    operations = [migrations.RunPython(cache_times, migrations.RunPython.noop)]
