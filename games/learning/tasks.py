from celery import shared_task
from django.utils import timezone

from games.learning import coach as coaching
from games.learning.puzzles import from_games
from games.learning.reviews import making


@shared_task
def make_reviews() -> None:
    making.make_due()


@shared_task
def coach() -> None:
    coaching.send_due(timezone.now())


@shared_task
def find_puzzles() -> None:
    from_games.search_due()
