from django.contrib import admin

from games.mail.models import Incoming, Letter
from games.players.admin import ReadOnlyAdmin


@admin.register(Letter)
class LetterAdmin(ReadOnlyAdmin):
    list_display = ["created_at", "kind", "player", "address", "status", "attempts", "remark"]
    list_filter = ["status", "kind"]
    list_select_related = ["player"]
    search_fields = ["player__username", "address"]
    exclude = ["details"]  # an unsent account mail holds a link that signs in


@admin.register(Incoming)
class IncomingAdmin(ReadOnlyAdmin):
    list_display = ["received_at", "player", "game", "outcome"]
    list_select_related = ["player", "game__white", "game__black"]
    search_fields = ["player__username"]
    exclude = ["token"]  # it can move for the player
