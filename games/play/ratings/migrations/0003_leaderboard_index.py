from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0002_rulings"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="rating",
            name="leaderboard",
        ),
        migrations.AddField(
            model_name="rating",
            name="tier",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.Case(models.When(deviation__gt=110, then=1), default=0),
                output_field=models.IntegerField(),
            ),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["rules", "tier", "-value", "id"], name="leaderboard"),
        ),
    ]
