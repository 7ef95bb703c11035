from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "gala_site"

    def ready(self) -> None:
        import_module("gala_site.celery")  # so that every process sends tasks to the configured broker
