"""A tournament's format and stages in words, the same on a page and in a mail."""

from django.utils.translation import gettext as _

from games.competitions.tournaments.models import Tournament


def format_of(tournament: Tournament) -> str:
    if tournament.is_match:
        return _("Team match against another club")
    if tournament.is_knock_out:
        return _("Knock-out")
    if tournament.has_stages:
        words = _("Double groups of up to {size}") if tournament.double else _("Groups of up to {size}")
        return words.format(size=tournament.group_size)
    return _("Double round robin") if tournament.double else _("Round robin")


def stage_name(tournament: Tournament, stage: int, groups: int) -> str:
    if groups == 1:
        return _("Final")
    if not tournament.is_knock_out:
        return _("Stage {number}").format(number=stage)
    rounds = {2: _("Semi-finals"), 4: _("Quarter-finals")}
    return rounds.get(groups) or _("Round {number}").format(number=stage)


def group_name(tournament: Tournament, number: int) -> str:
    if tournament.is_match:
        return _("Board {number}").format(number=number)
    return (_("Division {number}") if tournament.league_id else _("Group {number}")).format(number=number)
