"""Tables as lines of text, for somebody who never opens a competition's page."""

from datetime import timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.club.players.models import Player
from games.competitions.entering import competitions, lists
from games.competitions.entering.answering import is_in
from games.competitions.entering.models import Competition
from games.competitions.ladders import lists as ladders
from games.competitions.leagues.models import League
from games.competitions.tournaments.models import Tournament
from games.competitions.tournaments.scoring.crosstable import Row, Table, latest_table_of
from games.competitions.tournaments.scoring.standings import points_as_text
from games.competitions.tournaments.stage_names import group_name
from games.links.matches import table as matches
from games.messaging.mail.outgoing.content import Link
from games.play.models import Game
from games.rules import FAMILIES

MOST = 10  # tables, and as many competitions of each other kind
SHOWN_AFTER_THE_END = timedelta(days=30)
RUNGS_ABOVE, RUNGS_BELOW = 5, 2

Item = tuple[str, Link]


def everything(player: Player) -> list[Item]:
    """The player's tables and ladders, what they wait for, and what they could join."""
    waiting = [
        (words.format(name=each), _link(each))
        for each in lists.competitions_of(player)
        if (words := _what_is_awaited(each, player))
    ]
    is_current = Q(status=Tournament.Status.RUNNING) | Q(
        status=Tournament.Status.FINISHED, ended_at__gt=timezone.now() - SHOWN_AFTER_THE_END
    )
    played = Tournament.objects.filter(is_current, pk__in=player.entries.values("tournament"))
    tables = [item for each in played.order_by("-started_at")[:MOST] for item in own_table(each, player)]
    to_join = [
        (_("You could play in “{name}”, with the line: [join] {name}").format(name=each), _link(each))
        for each in lists.open_to(player, most=MOST)
    ]
    return [*tables, *waiting[:MOST], *to_join, *_ladders(player)]


def _what_is_awaited(competition: Competition, player: Player) -> str:
    running = competitions.running_part(competition)
    if running and running.entries.filter(player=player).exists():
        return ""
    if isinstance(competition, League) and competition.seasons.exists() and is_in(competition, player):
        return _("You play in the next season of “{name}”.")
    return _("“{name}” is under way.") if running else _("“{name}” has yet to start.")


def own_table(tournament: Tournament, player: Player) -> list[Item]:
    if tournament.is_match:
        boards = matches.boards_of(tournament.match)
        results = [f"{each.number}. {each.ours} {each.score} {each.theirs}" for each in boards]
        return [
            (
                "\n".join([str(tournament), matches.score_line(tournament.match, boards), *results]),
                _link(tournament),
            )
        ]
    if (table := latest_table_of(tournament, player)) is None:
        return []
    title = str(tournament)
    if not (tournament.is_round_robin or tournament.is_knock_out):
        title += f", {group_name(tournament, table.number)}"
    lines = [title, *map(_line, table.rows), *whom_next(table.row_of(player))]
    return [("\n".join(lines), _link(tournament))]


def whom_next(row: Row) -> list[str]:
    if not row.next_opponents or row.withdrawn:
        return []
    names = ", ".join(map(str, row.next_opponents))
    return [_("Still to come, the likeliest first: {players}.").format(players=names)]


def after_a_game(game: Game, player: Player) -> list[str]:
    tournament = Tournament.objects.get(pk=game.tournament)
    if tournament.is_match:
        score = matches.score_line(tournament.match, matches.boards_of(tournament.match))
        return [_("The score in “{name}”: {score}.").format(name=tournament, score=score)]
    table = latest_table_of(tournament, player)
    if table is None or tournament.is_cancelled:
        return []
    row = table.row_of(player)
    place = _("In “{name}” you are in place {rank} of {count}. Your points: {points}.").format(
        name=tournament, rank=row.rank, count=len(table.rows), points=points_as_text(row.points)
    )
    return [*_withdrawal(game, player, table), " ".join([place, *whom_next(row)])]


def _withdrawal(game: Game, player: Player, table: Table) -> list[str]:
    """It explains a win in a game that the reader may never have heard of."""
    others = {game.white_id, game.black_id} - {player.pk}
    gone = [row.player for row in table.rows if row.withdrawn and row.player.pk in others]
    return [_("{player} has withdrawn.").format(player=each) for each in gone]


def _line(row: Row) -> str:
    line = f"{row.rank}. {row.player}: {points_as_text(row.points)}"
    return f"{line} ({_('withdrawn')})" if row.withdrawn else line


def _ladders(player: Player) -> list[Item]:
    items = []
    for rules, _players, rank in ladders.summaries(player):
        link = Link(_("See the ladder"), reverse("ladder", args=[rules.id]))
        if rank:
            near = ladders.rungs_of(rules.id).filter(rank__range=(rank - RUNGS_ABOVE, rank + RUNGS_BELOW))
            title = _("The ladder of {game}").format(game=rules.name)
            items.append(("\n".join([title, *(f"{each.rank}. {each.player}" for each in near)]), link))
        elif rules in FAMILIES:
            words = _("You could play on the ladder of {game}, with the line: [join] ladder {rules}")
            items.append((words.format(game=rules.name, rules=rules.id), link))
    return items


def _link(competition: Competition) -> Link:
    return Link(_("See it"), competition.get_absolute_url())
