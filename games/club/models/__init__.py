"""What is stored of the club."""

from games.club.models.application import Application
from games.club.models.club import Club, Logo, SetupKey

__all__ = ["Application", "Club", "Logo", "SetupKey"]
