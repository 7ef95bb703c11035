"""Changes to an analysis. Each is made to the stored tree under a lock, so two tabs lose nothing."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from games.core.ids import random_id
from games.core.refusal import Refusal
from games.play.record import tags_of
from games.players.locking import lock_acting_player
from games.players.models import Player
from games.rules import annotated_pgn, pgn
from games.rules.annotated_pgn import AnnotatedRecord
from games.rules.errors import MalformedPosition, MalformedRecord, MoveError
from games.rules.move_tree import GLYPHS, MAX_SIGNS, MoveTree, as_comment, joined
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.study import access
from games.study.models import Analysis

MAX_ANALYSES = 5000  # of one player
MAX_SIZE = 500_000  # characters of one, as it is stored
MAX_TAGS = 50
MARKS = ("!", "?", "!!", "??", "!?", "?!")

_OF_THE_START = {"variant", "setup", "fen"}


def read_record(text: str, rules: RuleSet, start: Position | None = None) -> AnnotatedRecord:
    """Call it before any action, since checking a long record takes too long to hold a lock for."""
    if len(text) > pgn.MAX_RECORD_BYTES:
        raise Refusal("too_large", _("A record may have at most 1 MB."))
    try:
        return annotated_pgn.read(text, rules, start)
    except (MalformedPosition, MalformedRecord, MoveError) as error:
        raise Refusal(error.code, str(error)) from None


def add_line(author: Player, handle: str, line: Sequence[str], now: datetime) -> Analysis:
    """Here and below, the caller has checked the line's moves."""
    with _changing(author, handle, now) as (analysis, tree):
        tree.add(line)
    return analysis


def remove_line(
    author: Player, handle: str, line: Sequence[str], now: datetime, *, is_stale: bool
) -> Analysis:
    """A page that is out of date removes no comment, since it may not have shown that one."""
    with _changing(author, handle, now) as (analysis, tree):
        tree.remove(line, but=analysis.played, keep_remarks=is_stale)
    return analysis


def set_comment(
    author: Player, handle: str, line: Sequence[str], text: str, previous: str, now: datetime
) -> Analysis:
    """`previous` is the comment as the writer saw it. Whatever another tab has added since stays."""
    text, previous = as_comment(text), as_comment(previous)
    with _changing(author, handle, now) as (analysis, tree):
        node = tree.add(line)
        if node.comment == previous:
            node.comment = text
        elif previous and previous in node.comment and not (text and text in node.comment):
            node.comment = as_comment(node.comment.replace(previous, text, 1))
        else:
            node.comment = joined(node.comment, text)
    return analysis


def set_mark(author: Player, handle: str, line: Sequence[str], mark: str, now: datetime) -> Analysis:
    """Any text but one of the marks takes the mark away."""
    with _changing(author, handle, now) as (analysis, tree):
        node = tree.add(line)
        others = [sign for sign in node.signs if GLYPHS.get(sign, sign) not in MARKS][: MAX_SIGNS - 1]
        node.signs = [mark, *others] if line and mark in MARKS else others
    return analysis


def put_record(
    author: Player,
    handle: str,
    record: AnnotatedRecord,
    now: datetime,
    *,
    merge: bool = False,
    version: int | None = None,
) -> Analysis:
    """Replaces the analysis, or adds to it. `version` is the one that the caller has read."""
    with _changing(author, handle, now) as (analysis, tree):
        if version not in (None, analysis.version):
            raise Refusal(
                "analysis_changed", _("The analysis has changed since you read it, so nothing was done.")
            )
        if (record.rules, record.start) != (analysis.rule_set, analysis.first_position):
            raise Refusal(
                "invalid_request", _("That record has other rules, or starts from another position.")
            )
        if merge:
            tree.merge(record.tree)
            known = dict(analysis.tags)
            analysis.tags += [tag for tag in _own_tags(analysis, record) if tag[0] not in known][
                : MAX_TAGS - len(known)
            ]
        else:
            tree.root, analysis.tags = record.tree.root, _own_tags(analysis, record)
    return analysis


@transaction.atomic
def keep_record(author: Player, record: AnnotatedRecord, now: datetime) -> Analysis:
    """For a record that is of no game here. Opening the same one twice keeps it once."""
    lock_acting_player(author)
    analysis = Analysis(author=author, rules=record.rules.id, start=str(record.start))
    analysis.tags, rows = _own_tags(analysis, record), record.tree.rows()
    latest = author.analyses.filter(game=None, rules=analysis.rules).order_by("changed_at").last()
    if latest and (latest.start, latest.tags, latest.moves) == (analysis.start, analysis.tags, rows):
        return latest
    _store(analysis, record.tree, now)
    return analysis


def publish(author: Player, handle: str, now: datetime) -> Analysis:
    """The link shows later changes too. Publishing again keeps it."""
    with _changing(author, handle, now) as (analysis, _tree):
        if refusal := why_not_publish(analysis):
            raise refusal
        if not analysis.key:
            analysis.key, analysis.published_at = random_id(), now
    return analysis


def why_not_publish(analysis: Analysis) -> Refusal | None:
    game = analysis.game
    if game is None:
        return Refusal("not_allowed", _("Only an analysis of a game on this site can be published."))
    if game.is_active:
        return Refusal("game_running", _("An analysis can be published once the game is over."))
    if game.private and not (game.has_computer and game.side_of(analysis.author_id)):
        return Refusal("not_allowed", _("The game is private, so its analysis cannot be published."))
    return None


def unpublish(author: Player, handle: str, now: datetime) -> Analysis:
    with _changing(author, handle, now) as (analysis, _tree):
        analysis.key = analysis.published_at = None
    return analysis


def delete(author: Player, handle: str) -> None:
    """An arbiter can delete what they wrote on a game that is private again."""
    if not author.analyses.filter(Q(pk=handle) | Q(game=handle)).delete()[0]:
        access.own_analysis(author, handle)  # refuses what does not exist for them


@contextmanager
def _changing(author: Player, handle: str, now: datetime) -> Iterator[tuple[Analysis, MoveTree]]:
    with transaction.atomic():
        lock_acting_player(author)
        analysis = access.own_analysis(author, handle)
        tree = analysis.tree()
        before = json.dumps([tree.rows(), analysis.tags, analysis.key])
        yield analysis, tree
        tree.make_main_line(analysis.played)
        if json.dumps([tree.rows(), analysis.tags, analysis.key]) != before:
            _store(analysis, tree, now)


def _store(analysis: Analysis, tree: MoveTree, now: datetime) -> None:
    try:
        annotated_pgn.check_size(tree)
    except MalformedRecord as error:
        raise Refusal("limit_reached", str(error)) from None
    analysis.moves = tree.rows()
    if len(json.dumps(analysis.moves, ensure_ascii=False)) > MAX_SIZE:
        raise Refusal("limit_reached", _("This analysis is full. Shorten a comment, or delete a line."))
    if not analysis.version and analysis.author.analyses.count() >= MAX_ANALYSES:
        raise Refusal(
            "limit_reached", _("You can keep {most} analyses. Delete one first.").format(most=MAX_ANALYSES)
        )
    analysis.version, analysis.changed_at = analysis.version + 1, now
    analysis.save()


def _own_tags(analysis: Analysis, record: AnnotatedRecord) -> list[list[str]]:
    """Those of a game are always taken from the game, so that they follow a ruling and a deleted account."""
    taken = _OF_THE_START | {name.lower() for name in (tags_of(analysis.game) if analysis.game else ())}
    return [[name, value] for name, value in record.tags.items() if name.lower() not in taken][:MAX_TAGS]
