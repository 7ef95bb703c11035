"""What is stored of lessons, reviews and puzzles."""

from games.learning.models.coaching import AwaitedReview, CoachSettings, ReturningMistake
from games.learning.models.review import Mistake, Review

__all__ = ["AwaitedReview", "CoachSettings", "Mistake", "ReturningMistake", "Review"]
