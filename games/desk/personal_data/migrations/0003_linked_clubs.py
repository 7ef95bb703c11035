from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("personal_data", "0002_finish_earlier_suspensions"),
    ]

    operations = [
        migrations.AlterField(
            model_name="closing",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("suspension", "Suspension"),
                    ("deletion", "Deletion"),
                    ("erasure", "Erasure"),
                    ("elsewhere", "Elsewhere"),
                ],
                max_length=10,
            ),
        ),
    ]
