"""The rows of a crosstable. A template would be several times as slow over so many cells."""

from html import escape
from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.competitions.tournaments.scoring.crosstable import Meeting, Row
from games.competitions.tournaments.scoring.standings import points_as_text
from games.rules.side import Side
from games.web.templatetags.formatting import linked, real_name

register = template.Library()


@register.simple_tag
def opponent_heads(lines: list[tuple[Any, ...]]) -> SafeString:
    heads = ((escape(str(row.player)), escape(head)) for row, head, _cells in lines)
    return mark_safe(
        "".join(
            f'<th scope="col" class="opponent" title="{name}"><span aria-hidden="true">{head}</span>'
            f'<span class="unseen">{name}</span></th>'
            for name, head in heads
        )
    )


@register.simple_tag(takes_context=True)
def crosstable_rows(context: template.Context, lines: list[tuple[Any, ...]]) -> SafeString:
    viewer, rows = context["user"], []
    viewer_id = viewer.pk
    for place, (row, head, cells) in enumerate(lines):
        player = row.player
        own = ' class="own"' * (player.pk == viewer_id)
        short = f' <span class="muted small opponent" aria-hidden="true">{escape(head)}</span>'
        name = f"{linked(player)}{real_name(player, viewer)}{short * (head not in player.username)}"
        games = "".join(
            f'<td class="{"self" if column == place else "met"}">{scores(each)}</td>'
            for column, each in enumerate(cells)
        )
        rows.append(
            f'<tr{own}><td>{row.rank}</td><th scope="row" class="name">{name} {fate(context, row)}</th>'
            f"<td><strong>{points_as_text(row.points)}</strong></td>"
            f'<td class="muted">{points_as_text(row.sonneborn_berger)}</td>{games}</tr>'
        )
    return mark_safe("\n".join(rows))


@register.simple_tag(takes_context=True)
def fate(context: template.Context, row: Row) -> SafeString:
    """What becomes of the row's player, by the ids in the context's `going_on`, `rising` and `falling`."""
    if row.withdrawn:
        return mark_safe(f'<span class="badge">{escape(_("withdrawn"))}</span>')
    if row.player.pk in (context.get("going_on") or ()):
        return _mark("✓", _("goes on"))
    if row.player.pk in (context.get("rising") or ()):
        return _mark("▲", _("goes up"))
    if row.player.pk in (context.get("falling") or ()):
        return _mark("▼", _("goes down"), "fate down")
    return mark_safe("")


@register.filter
def scores(meetings: list[Meeting]) -> SafeString:
    return SafeString("".join(map(_link, meetings)))


def _mark(sign: str, meaning: str, classes: str = "fate") -> SafeString:
    return mark_safe(f'<span class="{classes}" role="img" aria-label="{escape(meaning)}">{sign}</span>')


def _link(meeting: Meeting) -> str:
    """Only the players' names are users' text."""
    names = [str(meeting.player), str(meeting.opponent)]
    title = escape(" – ".join(names if meeting.side is Side.WHITE else reversed(names)))
    return f'<a href="{meeting.game.get_absolute_url()}" title="{title}">{_sign(meeting)}</a>'


def _sign(meeting: Meeting) -> str:
    if (score := meeting.score) is None:
        return "…"
    if meeting.is_void:
        return "×"
    return ("+" if score else "−") if meeting.by_forfeit else points_as_text(score)
