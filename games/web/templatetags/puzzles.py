"""The daily puzzles, for the pages that show them in passing."""

from django import template
from django.core.cache import caches
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe

from games.club.players.models import Player
from games.diagrams import svg
from games.diagrams.diagram import Diagram
from games.learning.models import Puzzle, PuzzleResult
from games.learning.puzzles import choosing, puzzle_texts

register = template.Library()
register.filter("task", puzzle_texts.task)

_solved = PuzzleResult.objects.filter(solved=True).values_list("puzzle", flat=True)


@register.simple_tag
def daily_puzzles() -> list[Puzzle]:
    """Every home page asks, and the answer changes only at midnight."""
    today = timezone.now().date()
    return caches["process"].get_or_set(f"dailies:{today}", lambda: choosing.dailies(today), 600) or []


@register.simple_tag
def solved_among(player: Player, puzzles: list[Puzzle]) -> list[str]:
    return list(_solved.filter(player=player.pk, puzzle__in=[each.pk for each in puzzles]))


@register.simple_tag
def puzzle_board(puzzle: Puzzle) -> SafeString:
    diagram = Diagram(puzzle.rule_set, puzzle.board, puzzle.board.turn)
    return mark_safe(svg.thumbnail(diagram))
