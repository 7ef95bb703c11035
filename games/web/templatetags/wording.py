"""Template filters that put times, results and players into words."""

import math
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.time_zones import spell_time
from games.play import access, wording
from games.play.models import Game
from games.players.models import Player
from games.ratings.models import Rating
from games.tournaments.wording import format_of

register = template.Library()


@register.filter
def moment(instant: datetime, viewer: access.Viewer) -> SafeString:
    zone = viewer.zone if isinstance(viewer, Player) else ZoneInfo("UTC")
    return format_html(
        '<time datetime="{}">{}</time>', instant.isoformat("T", "seconds"), spell_time(instant, zone)
    )


@register.filter
def time_left(deadline: datetime) -> str:
    if deadline <= timezone.now():
        return _("Out of time")
    # Rounded up to the minute, or a fresh turn of three days would read as two days and 23 hours.
    days, minutes = divmod(math.ceil((deadline - timezone.now()) / timedelta(minutes=1)), 24 * 60)
    hours, minutes = divmod(minutes, 60)
    units = [
        (days, ngettext("{count} day", "{count} days", days)),
        (hours, ngettext("{count} hour", "{count} hours", hours)),
        (0 if days else minutes, ngettext("{count} minute", "{count} minutes", minutes)),
    ]
    return _("{time} left").format(time=", ".join(unit.format(count=count) for count, unit in units if count))


@register.filter
def countdown(deadline: datetime) -> SafeString:
    """The time left on a clock that is running, which the page's script keeps counting down."""
    seconds = math.ceil((deadline - timezone.now()).total_seconds())
    return format_html('<span data-seconds-left="{}">{}</span>', seconds, time_left(deadline))


@register.filter
def is_soon(deadline: datetime) -> bool:
    return deadline - timezone.now() < timedelta(hours=12)


@register.filter
def opponent_of(game: Game, player: Player) -> Player:
    return game.player(access.side_of(game, player).other)


@register.filter
def result_for(game: Game, viewer: access.Viewer) -> str:
    return wording.verdict(game, viewer.pk)


@register.filter
def has_question_for(game: Game, player: Player) -> bool:
    return access.side_of(game, player).other in (game.draw_offer, game.takeback_offer)


@register.filter
def linked(player: Player) -> str:
    if not player.has_profile:
        return str(player)
    link = format_html('<a href="{}">{}</a>', player.get_absolute_url(), player)
    return format_html('{} <span class="badge">{}</span>', link, _("program")) if player.is_bot else link


@register.filter
def real_name(player: Player) -> str:
    """To follow the username. It is isolated, so that a right-to-left name leaves its neighbours alone."""
    is_shown = player.real_name and player.has_profile
    return format_html(' <bdi class="real-name">{}</bdi>', player.real_name) if is_shown else ""


@register.filter
def points(score: float) -> str:
    """As chess players write them: 2½, 3¼."""
    whole, quarters = divmod(round(score * 4), 4)
    return f"{whole or ''}{['', '¼', '½', '¾'][quarters]}" or "0"


@register.filter
def challenger_s_rating(challenge: Any) -> str:
    return str(Rating(value=challenge.rating, deviation=challenge.deviation))


register.filter(wording.rating_range)
register.filter(format_of)
