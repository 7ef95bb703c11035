from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class WebConfig(AppConfig):
    name = "games.web"

    def ready(self) -> None:
        from games.web import visitors

        user_logged_in.connect(visitors.on_sign_in)
