"""Announces a match's result to the whole club, and keeps that true after a ruling."""

from typing import Any

from games.club import announcements
from games.competitions.tournaments.models import Tournament
from games.links.matches import table
from games.links.models import Match
from games.play.arbitration.results import ResultChange


def on_result(news: ResultChange, **signal: Any) -> None:
    """The tournament's own receiver has run, and holds its lock."""
    if not (news.game.linked_side and news.game.tournament):
        return
    match = Match.objects.select_related("tournament", "document__link", "announcement").get(
        pk=news.game.tournament
    )
    is_over = match.tournament.status == Tournament.Status.FINISHED
    text = table.score_line(match, table.boards_of(match)) if is_over else ""
    if text == match.announced:
        return
    if match.announcement:
        announcements.take_down(match.announcement.pk)
    match.announcement = (
        announcements.announce(match.tournament.name, text, news.at, by_mail=False) if text else None
    )
    match.announced = text
    match.save()
