"""The scheduler sends tasks by name. Without Django's apps it takes much less memory."""

from celery import Celery

from gala_site.settings.celery_app import configure

app = Celery("gala", fixups=[])
configure(app)
