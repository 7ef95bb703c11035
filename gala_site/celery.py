from celery import Celery

from gala_site.task_settings import configure

app = Celery("gala")
configure(app)
app.set_default()
app.autodiscover_tasks()
