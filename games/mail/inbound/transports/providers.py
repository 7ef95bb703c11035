"""The webhook routes of the one mail provider that the operator has named."""

from typing import Any

from anymail import urls
from anymail.webhooks.postmark import PostmarkInboundWebhookView
from django.conf import settings
from django.urls import path


class PostmarkInbound(PostmarkInboundWebhookView):
    def esp_to_anymail_event(self, esp_event: dict[str, Any]) -> Any:
        """The library raises on an empty attachment or recipient, which would lose the reply."""
        attachments = esp_event.get("Attachments") or []
        sound = {"Attachments": [each for each in attachments if each.get("Content") or each.get("Data")]}
        for field in ("ToFull", "CcFull", "BccFull"):
            addresses = (each.get("Email") or "" for each in esp_event.get(field) or [])
            sound[field] = [{"Email": address} for address in addresses if "@" in address]
        return super().esp_to_anymail_event(esp_event | sound)


_ROUTES = [path("postmark/inbound/", PostmarkInbound.as_view(), name="postmark_inbound"), *urls.urlpatterns]

urlpatterns = [
    route
    for route in _ROUTES
    if settings.GALA_MAIL_PROVIDER and route.name.startswith(f"{settings.GALA_MAIL_PROVIDER}_")
]
