import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("club", "0008_sitting_down"),
        ("play", "0017_linked_clubs"),
        ("tournaments", "0010_linked_clubs"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.core.ids.random_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("host", models.CharField(max_length=100, unique=True)),
                ("url", models.CharField(max_length=108)),
                ("name", models.CharField(max_length=60)),
                ("members_only", models.BooleanField(default=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("sent", "Waits for their answer"),
                            ("received", "Asks to be linked"),
                            ("linked", "Linked"),
                            ("ended", "Ended"),
                        ],
                        max_length=10,
                    ),
                ),
                ("linked_at", models.DateTimeField(blank=True, null=True)),
                ("asked", models.BigIntegerField(default=0)),
                ("they_asked", models.BigIntegerField(default=0)),
                ("key", models.CharField(max_length=44)),
                ("is_key_in_doubt", models.BooleanField(default=False)),
                ("sent", models.BigIntegerField(default=0)),
                ("received", models.BigIntegerField(default=0)),
                ("due_at", models.DateTimeField()),
                ("retry_at", models.DateTimeField(blank=True, null=True)),
                ("greet_at", models.DateTimeField(blank=True, null=True)),
                ("reached_at", models.DateTimeField(blank=True, null=True)),
                ("failing_since", models.DateTimeField(blank=True, null=True)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("failure", models.CharField(blank=True, max_length=200)),
                ("disagreed_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="SiteKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("private", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Document",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("player", "Player"),
                            ("challenge", "Challenge"),
                            ("match", "Match"),
                            ("game", "Game"),
                            ("chat", "Chat"),
                        ],
                        max_length=10,
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("created_at", models.DateTimeField()),
                ("ours", models.JSONField(blank=True, null=True)),
                ("versions", models.JSONField(default=list)),
                ("is_changed", models.BooleanField(default=False)),
                ("theirs", models.JSONField(blank=True, null=True)),
                ("batch", models.BigIntegerField(default=4611686018427387904)),
                ("was_refused", models.BooleanField(default=False)),
                (
                    "challenge",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="documents",
                        to="play.challenge",
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="document",
                        to="play.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="documents",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "link",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="documents",
                        to="links.link",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "tournament",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="match",
                        serialize=False,
                        to="tournaments.tournament",
                    ),
                ),
                ("announced", models.TextField(blank=True)),
                (
                    "announcement",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="club.announcement",
                    ),
                ),
                (
                    "document",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="match", to="links.document"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="document",
            index=models.Index(fields=["link", "batch"], name="unsent_documents"),
        ),
        migrations.AddIndex(
            model_name="document",
            index=models.Index(fields=["link", "created_at"], name="new_documents"),
        ),
        migrations.AddConstraint(
            model_name="document",
            constraint=models.UniqueConstraint(fields=("link", "kind", "key"), name="one_document_for_a_key"),
        ),
    ]
