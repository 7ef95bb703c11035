"""Runs the site's processes, and fits Django and Celery to them: gateway, cache, queue and logs."""
