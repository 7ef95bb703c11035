from celery import shared_task

from games.learning.puzzles import from_games


@shared_task
def find_puzzles() -> None:
    from_games.search_due()
