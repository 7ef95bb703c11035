from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0016_sitting_down"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="shared",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="is_home",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="game",
            name="is_on_its_way",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="linked_side",
            field=models.CharField(blank=True, db_default="", default="", max_length=5),
        ),
    ]
