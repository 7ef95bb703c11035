"""Serializer fields and mixins that several endpoints use."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.fields import SkipField, empty

from games.club.players.models import Player
from games.core.links import absolute
from games.core.typed_text import real_name
from games.play import conditional
from games.play.models.challenge import MAX_RATING
from games.rules import RULE_SETS
from games.rules.notation import MAX_MOVE_LENGTH


class BoundedList(serializers.ListField):
    """Checks its length before its items, so that a very long one is refused quickly."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Strict(serializers.Serializer):
    """Refuses unknown fields: a misspelt `private` must not make a public game."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            known = [name for name, field in self.fields.items() if not field.read_only]
            if unknown := sorted(set(data) - set(self.fields))[:5]:
                hint = _("Unknown field. The fields are: {fields}.").format(fields=", ".join(known))
                raise serializers.ValidationError({ascii(name[:40])[1:-1]: hint for name in unknown})
        return super().to_internal_value(data)


class Word(serializers.ChoiceField):
    """One of a few words, in any letter case."""

    def to_internal_value(self, data: Any) -> Any:
        word = data.strip().lower() if isinstance(data, str) else None
        if word not in self.choices:
            raise serializers.ValidationError(
                _("Choose one of: {words}.").format(words=", ".join(self.choices))
            )
        return word


@extend_schema_field({"type": "string", "nullable": True})
class TextOrNull(serializers.CharField):
    """For a column that is blank where the API gives null."""

    def to_representation(self, value: Any) -> Any:
        return value or None


class PageUrl(serializers.CharField):
    """The full address of the object's own page."""

    def __init__(self, **options: Any) -> None:
        super().__init__(source="get_absolute_url", read_only=True, **options)

    def to_representation(self, path: str) -> str:
        return absolute(path)


def side_or_null(meaning: str) -> TextOrNull:
    """Not an enum: generators make three classes of one that may be null."""
    return TextOrNull(help_text=f"{meaning}: `white`, `black` or null.")


def rules_field(**options: Any) -> Word:
    return Word(list(RULE_SETS), **options)


def language_field(meaning: str, **options: Any) -> Word:
    return Word(list(dict(settings.LANGUAGES)), help_text=meaning, **options)


def rating_field(whose: str, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_RATING, help_text=whose, **options
    )


def move_field(**options: Any) -> serializers.CharField:
    """The rules judge the text, so that every bad move gets one of the three codes for moves."""
    return serializers.CharField(
        allow_blank=True, help_text=f"Such as `b3-d5`; at most {MAX_MOVE_LENGTH} characters.", **options
    )


def lines_field(**options: Any) -> serializers.ListField:
    return BoundedList(
        child=BoundedList(child=move_field(), max_length=conditional.MAX_PLIES),
        max_length=conditional.MAX_LINES,
        help_text="Each line is [their move, my reply, their move, my reply, ...].",
        **options,
    )


def texts(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def name_json(player: Player) -> dict[str, str]:
    name = {"username": player.username}
    return name | {"kind": player.kind} if player.is_linked else name


class _KindIfLinked(serializers.CharField):
    def get_attribute(self, player: Any) -> Any:
        if kind := name_json(player).get("kind"):
            return kind
        raise SkipField


class PlayerFields(serializers.Serializer):
    # For a serializer that says more of a player than their name.
    username = serializers.CharField()
    kind: serializers.Field[Any, Any, Any, Any] = _KindIfLinked(
        required=False, help_text="`linked` for another club's member, and otherwise left out."
    )


class PlayerName(PlayerFields):
    def to_representation(self, player: Player) -> dict[str, str]:
        return name_json(player)


class Line(serializers.CharField):
    """One line that a person wrote, in any script. It may be empty."""

    def __init__(self, max_length: int, **options: Any) -> None:
        super().__init__(max_length=max_length, allow_blank=True, **options)

    def run_validation(self, data: Any = empty) -> Any:
        return real_name(super().run_validation(data))
