from django.contrib import admin

from games.mail.models import Letter
from games.players.admin import ReadOnlyAdmin


@admin.register(Letter)
class LetterAdmin(ReadOnlyAdmin):
    list_display = ["created_at", "kind", "player", "address", "status", "attempts", "remark"]
    list_filter = ["status", "kind"]
    list_select_related = ["player"]
    search_fields = ["player__username", "address"]
    exclude = ["details"]  # an unsent account mail holds a link that signs in
