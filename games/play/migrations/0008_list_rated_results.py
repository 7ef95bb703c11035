"""Lists the results of the games that were rated before there was such a list, in the order of their rating."""

import heapq

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Min

SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


def list_results(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    RatedResult = apps.get_model("ratings", "RatedResult")
    changes = apps.get_model("ratings", "RatingChange").objects
    places = dict(changes.values_list("game").annotate(Min("pk")))
    finished = apps.get_model("play", "Game").objects.filter(rated=True, status="finished")
    games = finished.order_by("ended_at", "pk").only(
        "rules", "white", "black", "result", "ended_at", "ratings"
    )
    # What a game shows decides, since one that was resigned before both had moved used to be rated.
    rated = [game for game in games if any(side["change"] is not None for side in game.ratings.values())]
    placed = sorted((game for game in rated if game.pk in places), key=lambda game: places[game.pk])
    # A game between two accounts that were deleted is in nobody's history, so its time places it.
    unplaced = [game for game in rated if game.pk not in places]
    RatedResult.objects.bulk_create(
        (
            RatedResult(
                game=game.pk,
                rules=game.rules,
                white_id=game.white_id,
                black_id=game.black_id,
                score=SCORES[game.result],
                at=game.ended_at,
            )
            for game in heapq.merge(placed, unplaced, key=lambda game: game.ended_at)
        ),
        batch_size=100,
    )


def forget_results(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("ratings", "RatedResult").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("play", "0007_rulings"), ("ratings", "0002_rulings")]
    operations = [migrations.RunPython(list_results, forget_results)]
