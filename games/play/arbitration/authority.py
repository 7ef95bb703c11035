"""Who may rule on a game, and who may read a request for a ruling."""

from datetime import timedelta

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.club.arbiters import arbiters, is_arbiter
from games.club.players.models import Player
from games.core.refusal import Refusal
from games.play.models import Game, Ruling, RulingRequest

Viewer = Player | AnonymousUser

SHOWN_AFTER_THE_ANSWER = timedelta(days=7)  # so that an arbiter can add to a ruling, or mend it


def games_under(viewer: Viewer) -> QuerySet[Game]:
    """The games on which the viewer may rule. Their own are never among them."""
    if not (isinstance(viewer, Player) and viewer.is_member):
        return Game.objects.none()
    games = Game.objects.exclude(white=viewer).exclude(black=viewer)
    if is_arbiter(viewer):
        return games
    return games.filter(tournament__in=viewer.tournaments_held.values("pk"))


def may_rule(game: Game, viewer: Viewer) -> bool:
    return game.side_of(viewer.pk) is None and games_under(viewer).filter(pk=game.pk).exists()


def require_arbiter(game: Game, player: Player) -> None:
    if game.side_of(player.pk):
        raise Refusal("not_an_arbiter", _("Nobody rules on their own game. Another arbiter has to."))
    if not may_rule(game, player):
        raise Refusal("not_an_arbiter", _("Only an arbiter can do that."))


def arbiters_of(game: Game) -> QuerySet[Player]:
    organiser = Player.objects.filter(tournaments_held=game.tournament)
    who = Q(pk__in=arbiters().values("pk")) | Q(pk__in=organiser.values("pk"))
    return Player.objects.filter(who, is_active=True).exclude(pk__in=[game.white_id, game.black_id])


def was_shown(game: Game, viewer: Viewer) -> bool:
    """Whether a player has opened a private game to this arbiter, by asking for a ruling."""
    if not (game.went_to_arbiter and may_rule(game, viewer)):
        return False
    lately = Q(arbiter__isnull=False, closed_at__gt=timezone.now() - SHOWN_AFTER_THE_ANSWER)
    return game.ruling_requests.filter(Q(status=RulingRequest.Status.OPEN) | lately).exists()


def rulings_under(viewer: Player) -> QuerySet[Ruling]:
    """On the games on which the viewer may rule. Of a private game's rulings, only their own."""
    return Ruling.objects.filter(
        Q(game__private=False) | Q(arbiter=viewer), Exists(games_under(viewer).filter(pk=OuterRef("game")))
    )


def open_requests(viewer: Viewer) -> QuerySet[RulingRequest]:
    """The requests that wait for this viewer's answer, the oldest first."""
    waiting = RulingRequest.objects.filter(status=RulingRequest.Status.OPEN)
    theirs = waiting.filter(Exists(games_under(viewer).filter(pk=OuterRef("game"))))
    return theirs.select_related("player", "game__white", "game__black").order_by("id")


def is_any_request_open() -> bool:
    """A site seldom has any, which is quicker to find out than whose they are."""
    return RulingRequest.objects.filter(status=RulingRequest.Status.OPEN).exists()


def requests_without_arbiter(operator: Player) -> list[RulingRequest]:
    """The requests on an operator's own games that nobody may answer. Naming an arbiter mends that."""
    own = Q(game__white=operator) | Q(game__black=operator)
    waiting = RulingRequest.objects.filter(own, status=RulingRequest.Status.OPEN).select_related("game")
    return [request for request in waiting if not arbiters_of(request.game).exists()]


def requests_on(game: Game, viewer: Viewer) -> QuerySet[RulingRequest]:
    """A request is for the arbiters and whoever wrote it. The opponent does not read it."""
    requests = game.ruling_requests.select_related("player", "arbiter").order_by("id")
    return requests if may_rule(game, viewer) else requests.filter(player=viewer.pk)
