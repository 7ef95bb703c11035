"""Who may read an analysis: its author, and once it is published, whoever may look at the site."""

from functools import cache

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.club.players.models import Player, name_fields
from games.club.visibility import require_visible_to
from games.core.sweeps import first_or_not_found
from games.learning.study.models import Analysis
from games.play.access import Viewer, visible_game
from games.play.models import Game
from games.play.models.game import game_with_names

_whole = Analysis.objects.select_related("author", "game__white", "game__black")


def own_analysis(author: Player, handle: str) -> Analysis:
    """The handle is the id of a game that they can see, or of a record that they keep.

    For a game on which they have stored nothing, it is an unsaved one.
    """
    if found := _whole.filter(author=author, pk=handle, game=None).first():
        return found
    game = visible_game(author, handle)
    found = author.analyses.filter(game=game).first() or Analysis(rules=game.rules, start=game.setup)
    found.author, found.game = author, game
    return found


def analyses_of(author: Player) -> QuerySet[Analysis]:
    return _whole.filter(author=author).order_by("-changed_at", "id")


def published() -> QuerySet[Analysis]:
    """While a game is reopened, or the author is suspended, their analysis is out of sight.

    So it is once a linked club has had the game hidden.
    """
    return _published().all()


@cache
def _published() -> QuerySet[Analysis]:
    found = _whole.filter(published_at__isnull=False, author__is_active=True)
    found = found.exclude(game__status=Game.Status.ACTIVE).exclude(
        game__private=True, game__linked_side__gt=""
    )
    own = [each.name for each in Analysis._meta.fields]
    return found.only(*own, *name_fields("author"), *game_with_names("game__"))


def published_analysis(viewer: Viewer, key: str) -> Analysis:
    require_visible_to(viewer)
    return first_or_not_found(
        published().filter(key=key), _("There is no such analysis, or it is no longer published.")
    )
