"""Chat from before there were read marks counts as read, or every old game would show as new."""

from typing import Any

from django.db import migrations
from django.db.models import Max


def mark_read(apps: Any, schema_editor: Any) -> None:
    lines, mark = apps.get_model("play", "ChatLine").objects, apps.get_model("play", "ChatReadMark")
    games = lines.order_by().values_list("game", "game__white", "game__black").annotate(Max("pk"))
    marks = [
        mark(game_id=game, player_id=player, up_to=last)
        for game, *players, last in games
        for player in players
    ]
    mark.objects.bulk_create(marks, batch_size=500, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("play", "0005_chat_read_mark")]

    operations = [migrations.RunPython(mark_read, migrations.RunPython.noop)]
