from django.apps import AppConfig
from django.db.models.signals import post_migrate


class BotsConfig(AppConfig):
    name = "games.bots"

    def ready(self) -> None:
        from games.bots import answering, roster
        from games.play import events

        events.subscribe(answering.on_events)
        post_migrate.connect(roster.create_bots, sender=self)
