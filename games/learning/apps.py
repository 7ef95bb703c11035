from django.apps import AppConfig


class LearningConfig(AppConfig):
    name = "games.learning"

    def ready(self) -> None:
        from games.learning import coach
        from games.play import events

        events.subscribe(coach.on_events)
