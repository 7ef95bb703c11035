"""A competition's terms in words, the same on a page and in a mail."""

from django.utils.translation import gettext as _

from games.competitions.entering.models import Competition
from games.competitions.leagues.models import League
from games.competitions.tournaments import duration
from games.competitions.tournaments.stage_names import format_of
from games.play import game_texts


def facts_of(competition: Competition, players: int = 0) -> list[tuple[str, str]]:
    """Given the number of players, they also say how long it is likely to take."""
    pace = competition.games_at_once
    return [
        (_("Organiser"), str(competition.organiser)),
        *_format(competition),
        (_("Games at once"), str(pace) if pace else _("All of them")),
        *game_texts.terms(competition),
        *[(_("Programs"), _("May take part"))] * competition.admits_programs,
        *([(_("Likely length"), _likely_length(competition, players))] if players > 1 else []),
    ]


def _likely_length(competition: Competition, players: int) -> str:
    """Of a league: that of one season."""
    if isinstance(competition, League):
        sizes, has_matches = [min(players, competition.division_size)], True
    elif competition.is_match:
        sizes, has_matches = [2], True
    else:
        sizes, has_matches = duration.group_sizes(players, competition.group_size), competition.has_stages
    games = [(size - 1) * (2 if competition.double or (has_matches and size == 2) else 1) for size in sizes]
    return duration.in_words(duration.likely_length(competition, games, competition.games_at_once))


def _format(competition: Competition) -> list[tuple[str, str]]:
    if not isinstance(competition, League):
        return [(_("Format"), format_of(competition))]
    pause = competition.break_days
    return [
        (_("Format"), _("Double round robin") if competition.double else _("Round robin")),
        (_("Players in a division"), str(competition.division_size)),
        (_("Players who go up, and as many down"), str(competition.movers)),
        *([] if pause is None else [(_("Days between two seasons"), str(pause))]),
    ]
