"""Lays out a stage's groups, or a season's divisions, for a page."""

from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

from games.competitions.tournaments.models import Tournament
from games.competitions.tournaments.scoring.crosstable import Meeting, Row, Table, group_numbers, tables_of
from games.competitions.tournaments.stage_names import group_name
from games.web.competitions.abbreviations import abbreviations

PLAYERS_ON_A_PAGE = 24


class Shown(NamedTuple):
    """Of a stage, only the tables on the page and the viewer's own are worked out."""

    tournament: Tournament
    stage: int
    placed: dict[int, int]  # everybody's group, by their id
    page: Page[int]  # of the groups' numbers
    tables: list[Table]
    own_row: Row | None


def shown_of(request: HttpRequest, tournament: Tournament, stage: int) -> Shown:
    """Without a page's number, it is the page with the viewer's own group."""
    placed = group_numbers(tournament, stage) if stage else {}
    every, own = sorted(set(placed.values())), placed.get(request.user.pk or 0)
    pages = Paginator(every, PLAYERS_ON_A_PAGE // (tournament.group_size or 1))
    page = pages.get_page(request.GET.get("page", every.index(own) // pages.per_page + 1 if own else 1))
    tables = tables_of(tournament, stage=stage, numbers=[*page, own or 0])
    own_row = next((row for table in tables for row in table.rows if row.player.pk == request.user.pk), None)
    return Shown(
        tournament, stage, placed, page, [table for table in tables if table.number in page], own_row
    )


def is_playing(request: HttpRequest, tournament: Tournament, shown: Shown) -> bool:
    """Whether the viewer is in the tournament's latest stage, which is usually the one on show."""
    if (shown.tournament, shown.stage) == (tournament, tournament.stage):
        return bool(shown.own_row and not shown.own_row.withdrawn)
    own = tournament.entries.filter(player=request.user.pk or 0, withdrawn=False)
    return own.filter(groups__stage=tournament.stage).exists()


def laid_out(tournament: Tournament, shown: Shown) -> dict[str, Any]:
    page, tables, own_row = shown.page, shown.tables, shown.own_row
    going_on = group_numbers(tournament, shown.stage + 1) if shown.stage < tournament.stage else ()
    return {
        "page": page,
        "groups": [group_of(tournament, table) for table in tables],
        "own_row": own_row,
        "has_many": page.paginator.count > 1,
        "going_on": set(going_on),
        "has_annulled": any(each.is_void for table in tables for row in table.rows for each in row.meetings),
        "is_wide": any(len(table.rows) > 5 for table in tables),
    }


def group_of(tournament: Tournament, table: Table) -> dict[str, Any]:
    return {"name": group_name(tournament, table.number), "number": table.number, "lines": _lines_of(table)}


def _lines_of(table: Table) -> list[tuple[Any, ...]]:
    """Each row, with the short form of its name and its games against each row."""
    players = table.players
    heads, lines = abbreviations([str(player) for player in players]), []
    for row, head in zip(table.rows, heads, strict=True):
        cells: dict[int, list[Meeting]] = {player.id: [] for player in players}
        for meeting in row.meetings:
            cells[meeting.opponent.id].append(meeting)
        lines.append((row, head, list(cells.values())))
    return lines
