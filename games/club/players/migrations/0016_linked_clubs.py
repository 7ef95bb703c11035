import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0015_sitting_down"),
    ]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="kind",
            field=models.CharField(
                choices=[
                    ("person", "Person"),
                    ("computer", "Computer"),
                    ("bot", "Bot"),
                    ("visitor", "Visitor"),
                    ("guest", "Guest"),
                    ("linked", "Linked"),
                    ("applicant", "Applicant"),
                    ("deleted", "Deleted"),
                ],
                db_default="person",
                default="person",
                editable=False,
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="username",
            field=models.CharField(
                max_length=131,
                unique=True,
                validators=[
                    django.core.validators.MaxLengthValidator(30),
                    django.core.validators.RegexValidator(
                        "^[A-Za-z0-9][A-Za-z0-9_-]*\\Z",
                        "A name is made of the letters a to z, digits, - and _, and starts with a letter or a digit.",
                    ),
                    django.core.validators.RegexValidator(
                        "(?i)^(bot-|deleted-|visitor-)",
                        "Names that start with bot-, deleted- or visitor- are kept for the site.",
                        inverse_match=True,
                    ),
                ],
            ),
        ),
    ]
