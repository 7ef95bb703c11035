"""Template filters that put times, results, players and announcements into words."""

from datetime import date, datetime
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from django import template
from django.utils.formats import date_format
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.club.players.directory import sees_real_names
from games.club.players.models import Player
from games.club.rich_text import announcement_as_html
from games.competitions.tournaments.scoring.standings import points_as_text
from games.competitions.tournaments.stage_names import format_of
from games.core.time_zones import spell_time
from games.play import access, game_texts
from games.play.models import Game
from games.play.ratings.models import Rating
from games.web.common import countdowns

register = template.Library()


@register.filter
def moment(instant: datetime, viewer: access.Viewer) -> SafeString:
    zone = viewer.zone if isinstance(viewer, Player) else ZoneInfo("UTC")
    return format_html(
        '<time datetime="{}">{}</time>', instant.isoformat("T", "seconds"), spell_time(instant, zone)
    )


@register.filter(expects_localtime=True)
def day(instant: datetime | None) -> str:
    """As Django's `date`, which is slow enough to matter in a list."""
    return spell_day(instant.date(), get_language()) if instant else ""


@lru_cache(maxsize=4000)
def spell_day(day: date, language: str) -> str:
    """The language is the active one. It is an argument so that each has its own answers."""
    return date_format(day)


@register.filter
def result_for(game: Game, viewer: access.Viewer) -> str:
    return game_texts.verdict(game, viewer.pk)


@register.filter
def linked(player: Player) -> str:
    """It is always safe as HTML."""
    if not player.has_a_profile:
        return escape(player)
    link = format_html('<a href="{}">{}</a>', player.get_absolute_url(), player)
    return format_html('{} <span class="badge">{}</span>', link, _("program")) if player.is_bot else link


@register.filter
def real_name(player: Player, viewer: access.Viewer) -> str:
    """To follow the username. It is isolated, so that a right-to-left name leaves its neighbours alone."""
    is_shown = player.real_name and player.is_member and viewer and sees_real_names(viewer)
    return format_html(' <bdi class="real-name">{}</bdi>', player.real_name) if is_shown else ""


@register.filter
def challenger_s_rating(challenge: Any) -> str:
    return str(Rating(value=challenge.rating, deviation=challenge.deviation))


@register.filter
def without_club(player: Player) -> str:
    """As `linked`, for a list whose heading names the club."""
    if not player.has_a_profile:
        return str(player)
    return format_html('<a href="{}">{}</a>', player.get_absolute_url(), player.username.partition("@")[0])


@register.filter
def club_of(player: Player, names: dict[str, str]) -> str:
    """`names` are those of the linked clubs, by their hosts."""
    return names.get(player.username.partition("@")[2], "") if names else ""


register.filter(game_texts.rating_range)
register.filter(format_of)
register.filter("points", points_as_text)
register.filter("with_links", announcement_as_html)
register.filter(countdowns.time_left)
register.filter(countdowns.short_time_left)
register.filter(countdowns.countdown)
register.filter(countdowns.short_countdown)
