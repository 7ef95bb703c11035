"""What is stored of lessons, reviews and puzzles."""

from games.learning.models.lesson_progress import LessonProgress

__all__ = ["LessonProgress"]
