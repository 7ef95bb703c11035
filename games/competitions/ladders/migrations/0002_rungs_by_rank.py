from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ladders", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="rung",
            name="one_player_for_a_rank",
        ),
        migrations.AddIndex(
            model_name="rung",
            index=models.Index(fields=["ladder", "rank"], name="rungs_by_rank"),
        ),
    ]
