from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from games.players.models import Player, Token


class ReadOnlyAdmin(admin.ModelAdmin):
    """For rows that only the actions may change."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Player)
class PlayerAdmin(UserAdmin):
    list_display = ["username", "email", "is_active", "is_staff", "date_joined"]
    search_fields = ["username", "email"]
    readonly_fields = ["email", "date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "time_zone", "date_joined", "last_login"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # `gala createplayer` also verifies the address

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False  # their opponents keep the games


@admin.register(Token)
class TokenAdmin(ReadOnlyAdmin):
    list_display = ["name", "player", "scopes", "created_at", "used_on"]
    search_fields = ["player__username"]
    exclude = ["digest"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request, obj)
