from django.db import models
from django.urls import reverse

from games.club.players.models import Player
from games.core.database.indexes import index_of_set
from games.core.ids import random_id
from games.play.models import Game
from games.play.record import tags_of
from games.rules import RULE_SETS, annotated_pgn
from games.rules.move_tree import Line, MoveTree
from games.rules.position import Position
from games.rules.rule_set import RuleSet


class Analysis(models.Model):
    """One player's variations and comments on a game of this site, or on a record that they have opened."""

    id = models.CharField(primary_key=True, max_length=12, default=random_id, editable=False)
    author = models.ForeignKey(Player, models.CASCADE, related_name="analyses", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="+")
    rules = models.CharField(max_length=30)
    start = models.CharField(max_length=120)
    tags = models.JSONField(default=list)  # pairs of name and value, besides those that a game has itself
    moves = models.JSONField(default=list)  # see `MoveTree.rows`
    # Without a game here: the moves of the record's own game, with spaces between them.
    record_moves = models.TextField(default="", blank=True)
    version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(null=True)
    # Its public link. A new one is made each time, so that one which was withdrawn stays dead.
    key = models.CharField(max_length=12, null=True, blank=True, unique=True)
    published_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [index_of_set("published_at", "published_analyses")]
        constraints = [models.UniqueConstraint(fields=["author", "game"], name="one_analysis_for_a_game")]

    def __str__(self) -> str:
        return str(self.game or annotated_pgn.title(dict(self.tags)) or self.rule_set.name)

    def get_absolute_url(self) -> str:
        return reverse("analyse_game" if self.game_id else "own_analysis", args=[self.handle])

    @property
    def public_url(self) -> str:
        return reverse("published_analysis", args=[self.key]) if self.key else ""

    @property
    def handle(self) -> str:
        """What its author's requests name it by. That of a game works before anything is stored."""
        return self.game_id or self.pk

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules]

    @property
    def first_position(self) -> Position:
        return self.rule_set.parse_position(self.start)

    @property
    def played(self) -> Line:
        """The game's own moves, which nothing on the board changes."""
        return tuple(self.game.move_list if self.game else self.record_moves.split())

    @property
    def has_game(self) -> bool:
        """A record of a mere position has none, so its first line is the main one."""
        return bool(self.game_id or self.record_moves)

    def tree(self) -> MoveTree:
        """The game as it now stands is the main line, so the analysis follows it."""
        tree = MoveTree.from_rows(self.moves)
        tree.make_main_line(self.played)
        return tree

    def as_pgn(self) -> str:
        if self.game:
            tags = tags_of(self.game) | dict(self.tags)
        else:
            tags = dict(self.tags) | {"Variant": self.rules}
            tags |= {} if self.start == self.rule_set.setup else {"SetUp": "1", "FEN": self.start}
        played = len(self.played) if self.has_game else None
        return annotated_pgn.write(tags, self.tree(), self.first_position.turn, played=played)
