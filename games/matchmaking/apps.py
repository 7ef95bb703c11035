from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"

    def ready(self) -> None:
        from games.matchmaking import standing_offers
        from games.play import events

        events.subscribe(standing_offers.on_events)
