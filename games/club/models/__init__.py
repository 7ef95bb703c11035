"""What is stored of the club."""

from games.club.models.arbiter import Arbiter
from games.club.models.club import Club

__all__ = ["Arbiter", "Club"]
