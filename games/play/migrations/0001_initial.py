import datetime

import django.utils.timezone
from django.db import migrations, models

import games.players.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Challenge",
            fields=[
                ("rules", models.CharField(max_length=30)),
                ("clock_terms", models.JSONField(blank=True, null=True)),
                ("rated", models.BooleanField(default=False)),
                ("vacation", models.BooleanField(default=True)),
                ("private", models.BooleanField(default=False)),
                (
                    "id",
                    models.CharField(
                        default=games.players.ids.random_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("email", models.EmailField(blank=True, db_index=True, max_length=254)),
                ("listed", models.BooleanField(default=False)),
                (
                    "side",
                    models.CharField(
                        choices=[("random", "Random"), ("white", "White"), ("black", "Black")],
                        default="random",
                        max_length=6,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="ChatLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("said_at", models.DateTimeField()),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("type", models.CharField(max_length=30)),
                ("details", models.JSONField(default=dict)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "dispatch_at",
                    models.DateTimeField(blank=True, default=django.utils.timezone.now, null=True),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("rules", models.CharField(max_length=30)),
                ("clock_terms", models.JSONField(blank=True, null=True)),
                ("rated", models.BooleanField(default=False)),
                ("vacation", models.BooleanField(default=True)),
                ("private", models.BooleanField(default=False)),
                (
                    "id",
                    models.CharField(
                        default=games.players.ids.random_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("active", "Active"), ("finished", "Finished"), ("aborted", "Aborted")],
                        default="active",
                        max_length=10,
                    ),
                ),
                ("result", models.CharField(default="*", max_length=7)),
                ("reason", models.CharField(blank=True, max_length=30)),
                ("started_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("version", models.PositiveIntegerField(default=0)),
                ("ply", models.PositiveIntegerField(default=0)),
                ("position", models.CharField(max_length=120)),
                ("last_route", models.JSONField(default=list)),
                ("quiet_plies", models.PositiveSmallIntegerField(default=0)),
                ("conditional_moves", models.JSONField(blank=True, default=dict)),
                ("draw_offer", models.CharField(blank=True, max_length=5)),
                ("takeback_offer", models.CharField(blank=True, max_length=5)),
                ("white_time", models.DurationField(default=datetime.timedelta)),
                ("black_time", models.DurationField(default=datetime.timedelta)),
                ("turn_started_at", models.DateTimeField()),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("sweep_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Pause",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.DateTimeField()),
                ("end", models.DateTimeField(db_index=True)),
                ("apply_at", models.DateTimeField(blank=True, db_index=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="PlayedMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ply", models.PositiveIntegerField()),
                ("text", models.CharField(max_length=10)),
                ("position", models.CharField(max_length=120)),
                ("was_conditional", models.BooleanField(default=False)),
                ("played_at", models.DateTimeField()),
            ],
            options={
                "ordering": ["ply"],
            },
        ),
    ]
