from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class WebConfig(AppConfig):
    name = "games.web"

    def ready(self) -> None:
        from allauth.account.signals import user_signed_up

        from games.web import language, visitors

        user_logged_in.connect(visitors.on_sign_in)
        user_logged_in.connect(language.adopt_the_browser_s)
        user_signed_up.connect(language.adopt_the_browser_s)
