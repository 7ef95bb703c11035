"""Pictures for templates. They are built from positions and moves alone, and escape every other text."""

from collections.abc import Collection
from functools import lru_cache
from html import escape
from itertools import zip_longest

from django import template
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.diagrams import svg
from games.diagrams.diagram import Diagram
from games.play.access import Viewer
from games.play.models import Challenge, Game
from games.play.pictures import diagram_of
from games.rules import RULE_SETS
from games.rules.position import place_pieces
from games.web.game.board import Board, diagram_after
from games.web.game.game_page import GamePage
from games.web.templatetags.formatting import spell_day

register = template.Library()

_SKIPPED = ' tabindex="-1"'


@register.simple_tag
def sprites() -> SafeString:
    return mark_safe(
        f'<svg class="sprites" width="0" height="0" aria-hidden="true">{svg.definitions()}</svg>'
    )


@register.simple_tag
def picture(diagram: Diagram) -> SafeString:
    return mark_safe(svg.as_svg(diagram))


@register.simple_tag
def squares(board: Board, marked: Collection[str], any_square: bool) -> SafeString:
    """A button for each. A template would take several times as long over a hundred of them."""
    rows = (
        "".join(
            _button(name, label, name in marked, is_usable or bool(any_square))
            for name, label, is_usable in row
        )
        for row in board.rows()
    )
    return mark_safe("".join(f'<div role="row">{row}</div>' for row in rows))


@lru_cache(maxsize=5000)
def _button(name: str, label: str, is_marked: bool, is_usable: bool) -> str:
    state = ' class="marked"' * is_marked + " disabled" * (not is_usable)
    return (
        f'<button type="submit" role="gridcell" id="square-{name}" form="pick" name="square" '
        f'value="{name}" aria-label="{escape(label)}"{state}></button>'
    )


@register.simple_tag
def move_list(page: GamePage) -> SafeString:
    """In pairs, each move with the time at which it was played. A game can have thousands."""
    game, zone = page.game, timezone.get_current_timezone()
    language, moments = get_language(), (each.astimezone(zone) for each in game.move_times)
    times = [f"{spell_day(each.date(), language)}, {each:%H:%M}" for each in moments]
    path, alarm, shown = game.get_absolute_url(), f" <small>{escape(game.rule_set.alarm)}</small>", page.shown
    links = ['<span class="muted">…</span>'] * game.black_starts + [
        f'<a id="after-{index}" href="{path}?after={index}" data-after="{index}" title="{time}" '
        f'aria-current="{"true" if index == shown else "false"}"{_SKIPPED * (index != game.ply)}>'
        f"{move}{alarm * bool(page.diagrams[index].endangered)}</a>"
        for index, (move, time) in enumerate(zip_longest(game.move_list, times, fillvalue=""), start=1)
    ]
    return mark_safe("".join(f"<li>{' '.join(links[at : at + 2])}</li>" for at in range(0, len(links), 2)))


@register.simple_tag
def thumbnail(diagram: Diagram) -> SafeString:
    return mark_safe(svg.thumbnail(diagram))


@register.simple_tag
def small_board(game: Game, viewer: Viewer) -> SafeString:
    return mark_safe(svg.thumbnail(diagram_of(game, viewer.pk)))


@register.simple_tag
def start_of(challenge: Challenge) -> SafeString:
    title = challenge.start_position or _("The set-up")
    return mark_safe(svg.as_svg(Diagram(challenge.rule_set, challenge.start), title=title))


@register.simple_tag
def piece(family: str, letter: str) -> SafeString:
    return mark_safe(svg.piece_svg(family, letter))


@register.simple_tag
def example(rules_id: str, pieces: str = "", *, title: str, moves_of: str = "", play: str = "") -> SafeString:
    """The set-up, or pieces placed as in "Ka1 pc5". Targets and routes come from the rules themselves."""
    rules = RULE_SETS[rules_id]
    diagram = Diagram(rules, place_pieces(rules.grid, pieces) if pieces else rules.start())
    for text in play.split():
        diagram = diagram_after(rules, diagram.position, text)
    if moves_of:
        diagram = (
            Board(diagram, rules.legal_moves(diagram.position)).selecting(rules.grid.square(moves_of)).diagram
        )
    return mark_safe(svg.as_svg(diagram, title=title))
