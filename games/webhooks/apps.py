from django.apps import AppConfig


class WebhooksConfig(AppConfig):
    name = "games.webhooks"

    def ready(self) -> None:
        from games.play import events
        from games.webhooks import delivery

        events.subscribe(delivery.on_events)
