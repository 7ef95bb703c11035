"""The Celery app that the workers run."""

from celery import Celery

from gala_site.settings.celery_app import configure

app = Celery("gala")
configure(app)
app.set_default()
app.autodiscover_tasks()
