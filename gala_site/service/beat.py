"""The Celery app for the scheduler. It sends tasks by name, and saves memory by not loading Django's apps."""

from celery import Celery

from gala_site.settings.celery_app import configure

app = Celery("gala", fixups=[])
configure(app)
