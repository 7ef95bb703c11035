"""Notes each player's last move or sign-in, or nobody would count as active just after the upgrade."""

from typing import Any

from django.db import migrations


def note_activity(apps: Any, schema_editor: Any) -> None:
    activity = apps.get_model("players", "Activity")
    last = dict(
        apps.get_model("players", "Player").objects.exclude(last_login=None).values_list("pk", "last_login")
    )
    games = apps.get_model("play", "Game").objects.exclude(ply=0)
    for white, black, ply, moved_at in games.values_list(
        "white", "black", "ply", "turn_started_at"
    ).iterator():
        mover = white if ply % 2 else black
        last[mover] = max(moved_at, last.get(mover, moved_at))
    rows = [activity(player_id=player, day=time.date()) for player, time in last.items()]
    activity.objects.bulk_create(rows, batch_size=500, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("play", "0009_messages_and_origins"), ("players", "0008_activity_and_beginners")]

    operations = [migrations.RunPython(note_activity, migrations.RunPython.noop)]
