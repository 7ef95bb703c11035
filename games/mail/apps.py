from django.apps import AppConfig


class MailConfig(AppConfig):
    name = "games.mail"

    def ready(self) -> None:
        from games.mail import notices
        from games.play import events

        events.subscribe(notices.on_event)
