"""Pictures for templates. The SVG is built from positions alone, and escapes its title."""

from django import template
from django.utils.safestring import SafeString, mark_safe

from games.diagrams import svg
from games.diagrams.diagram import Diagram
from games.play.access import Viewer
from games.play.models import Game
from games.play.pictures import diagram_of
from games.rules import RULE_SETS
from games.rules.position import EMPTY, Position
from games.rules.side import Side
from games.web.game.board import Board

register = template.Library()


@register.simple_tag
def sprites() -> SafeString:
    return mark_safe(
        f'<svg class="sprites" width="0" height="0" aria-hidden="true">{svg.definitions()}</svg>'
    )


@register.simple_tag
def picture(diagram: Diagram) -> SafeString:
    return mark_safe(svg.as_svg(diagram))


@register.simple_tag
def small_board(game: Game, viewer: Viewer) -> SafeString:
    return mark_safe(svg.as_svg(diagram_of(game, viewer.pk), coordinates=False))


@register.simple_tag
def piece(family: str, letter: str) -> SafeString:
    return mark_safe(svg.piece_svg(family, letter))


@register.simple_tag
def example(rules_id: str, pieces: str = "", *, title: str, moves_of: str = "", play: str = "") -> SafeString:
    """The set-up, or pieces placed as in "Ka1 pc5". Targets and routes come from the rules themselves."""
    rules = RULE_SETS[rules_id]
    placed = {rules.grid.square(each[1:]): each[0] for each in pieces.split()}
    letters = "".join(placed.get(square, EMPTY) for square in rules.grid.squares)
    diagram = Diagram(rules, Position(rules.grid, letters, Side.WHITE) if placed else rules.start())
    for text in play.split():
        before = diagram.position
        move = rules.parse_move(before, text)
        after = rules.play(before, move)
        endangered = tuple(rules.endangered(after, after.turn))
        diagram = Diagram(rules, after, route=rules.routes(before, move)[0], endangered=endangered)
    if moves_of:
        diagram = (
            Board(diagram, rules.legal_moves(diagram.position)).selecting(rules.grid.square(moves_of)).diagram
        )
    return mark_safe(svg.as_svg(diagram, title=title))
