"""What is stored of lessons, reviews and puzzles."""

from games.learning.models.lesson_progress import LessonProgress
from games.learning.models.puzzle import Puzzle
from games.learning.models.puzzle_rating import PuzzleRating, PuzzleResult
from games.learning.models.puzzle_search import PuzzleSearch

__all__ = ["LessonProgress", "Puzzle", "PuzzleRating", "PuzzleResult", "PuzzleSearch"]
