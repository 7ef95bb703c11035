import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.mail.models.reply_token


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("mail", "0001_initial"),
        ("play", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Reminder",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="play.game",
                    ),
                ),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                ("reminded_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="ReplyToken",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.mail.models.reply_token._token,
                        max_length=26,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("credentials", models.CharField(blank=True, max_length=64)),
                ("ply", models.PositiveIntegerField(default=0)),
                ("position", models.CharField(blank=True, max_length=120)),
                ("confirms_resignation", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="incoming",
            name="game",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="play.game"
            ),
        ),
    ]
