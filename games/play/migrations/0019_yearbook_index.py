from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0018_indexes_for_the_desk"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(
                    ("has_program", False),
                    ("ply__gte", 2),
                    ("private", False),
                    ("start_position", ""),
                    ("status", "finished"),
                ),
                fields=[
                    "status",
                    "start_position",
                    "rules",
                    "result",
                    "ended_at",
                    "ply",
                    "private",
                    "has_program",
                ],
                name="results",
            ),
        ),
    ]
