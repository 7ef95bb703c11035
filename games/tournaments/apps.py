from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"

    def ready(self) -> None:
        from games.play import events
        from games.play.actions import blocking
        from games.tournaments import actions

        events.subscribe(actions.on_events)
        blocking.on_block(actions.separate)
