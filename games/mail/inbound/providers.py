"""The webhook routes of the one mail provider that the operator has named."""

from anymail import urls
from django.conf import settings

urlpatterns = [
    route
    for route in urls.urlpatterns
    if settings.GALA_MAIL_PROVIDER and route.name.startswith(f"{settings.GALA_MAIL_PROVIDER}_")
]
