from django.contrib import admin

from games.players.admin import ReadOnlyAdmin
from games.webhooks.models import Webhook


@admin.register(Webhook)
class WebhookAdmin(ReadOnlyAdmin):
    list_display = ["url", "player", "active", "failures", "due_at"]
    search_fields = ["player__username", "url"]
    exclude = ["secret"]
