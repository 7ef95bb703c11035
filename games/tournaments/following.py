"""Keeps a tournament's status and winners true to its games, however their results come about."""

from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.play import payloads
from games.play.arbitration.results import Change, ResultChange
from games.play.models import Game
from games.tournaments import access
from games.tournaments.actions import announce, entrants
from games.tournaments.models import Tournament
from games.tournaments.scoring.crosstable import crosstable, winners


def check_ruling(game: Game, change: Change) -> None:
    if not game.tournament:
        return
    tournament = access.visible_tournament(game.tournament, lock=True)
    still_in = tournament.entries.filter(player__in=[game.white_id, game.black_id], withdrawn=False)
    if change is Change.REOPENED and still_in.count() < 2:
        raise Refusal(
            "not_allowed", _("One of the players has left the tournament, so the game cannot go on.")
        )


def on_result(news: ResultChange) -> None:
    """An ending is heard of after its commit, so the last one finds that all games are over."""
    if not news.game.tournament:
        return
    tournament = access.visible_tournament(news.game.tournament, lock=True)
    was_over = tournament.status == Tournament.Status.FINISHED
    is_over = not tournament.games.filter(status=Game.Status.ACTIVE).exists()
    if is_over != was_over:
        tournament.status = Tournament.Status.FINISHED if is_over else Tournament.Status.RUNNING
        tournament.ended_at = news.at if is_over else None
        tournament.save()
        _tell(tournament, _result(tournament) if is_over else _resumed(tournament))
    elif is_over and news.before and _winners(tournament, news.before) != _winners(tournament):
        _tell(tournament, _result(tournament, corrected=True))


def _result(tournament: Tournament, *, corrected: bool = False) -> payloads.TournamentOver:
    return payloads.TournamentOver(tournament.pk, tournament.name, _winners(tournament), corrected)


def _resumed(tournament: Tournament) -> payloads.TournamentResumed:
    return payloads.TournamentResumed(tournament.pk, tournament.name)


def _winners(tournament: Tournament, as_it_was: Game | None = None) -> list[str]:
    return [player.username for player in winners(tournament, crosstable(tournament, as_it_was))]


def _tell(tournament: Tournament, news: payloads.TournamentNews) -> None:
    announce(list({tournament.organiser, *entrants(tournament)}), news)
