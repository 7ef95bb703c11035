"""Who may see and do what. Pages, the API and mail all ask here."""

from allauth.account.models import EmailAddress
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.club.models.club import the_club
from games.club.players.models import Player
from games.club.visibility import require_visible_to, visible_to
from games.core.refusal import Refusal
from games.core.sweeps import locked, one
from games.play.arbitration import authority
from games.play.models import Challenge, ChatLine, Game, Guest, Note
from games.rules import RULE_SETS
from games.rules.rule_set import RuleSet
from games.rules.side import Side

Viewer = authority.Viewer

_GAMES = Game.objects.with_names()


def may_see(game: Game, viewer: Viewer) -> bool:
    if game.side_of(viewer.pk) is not None:
        return True
    return not is_guest(viewer) and (not game.private or authority.was_shown(game, viewer))


def is_guest(viewer: Viewer) -> bool:
    """A guest sees their own games, also on a site for members only, and no other."""
    return isinstance(viewer, Player) and viewer.is_guest


def is_guest_gone(game: Game) -> bool:
    """Whether its guest has left or was sent away. It costs other games no query."""
    return bool(game.guest) and not Guest.objects.filter(player=game.guest, is_dismissed=False).exists()


def is_open_to_guests(challenge_id: str) -> bool:
    return Challenge.objects.filter(pk=challenge_id, guests=True).exists() and the_club().admits_guests


def visible_game(viewer: Viewer, game_id: str, *, lock: bool = False) -> Game:
    """A private game looks like one that does not exist."""
    if not is_guest(viewer):
        require_visible_to(viewer)
    found = _GAMES.filter(pk=game_id)
    # PostgreSQL finds nothing if a player was replaced during the wait for the lock, so ask again.
    game = (one(locked(found)) or one(locked(found))) if lock else one(found)
    if game and may_see(game, viewer):
        return game
    raise Refusal("not_found", _("There is no such game, or it is private."), may_be_private=True)


def side_of(game: Game, viewer: Viewer) -> Side:
    side = game.side_of(viewer.pk)
    if side is None:
        raise Refusal("not_your_game", _("You are not playing in this game."))
    return side


def addressed_to(player: Player) -> Q:
    addresses = EmailAddress.objects.filter(user=player, verified=True)
    return Q(opponent=player) | Q(email__in=addresses.values("email"))


def open_challenges_with(player: Player) -> QuerySet[Challenge]:
    return Challenge.objects.filter(Q(challenger=player) | Q(opponent=player), status=Challenge.Status.OPEN)


def from_whom_shown_to(viewer: Viewer) -> Q:
    """Leaves out the challenges of other clubs' members, for somebody who could not accept one."""
    is_shown = isinstance(viewer, Player) and viewer.kind in Player.KINDS_THAT_PLAY_OTHER_CLUBS
    return Q() if is_shown else ~Q(challenger__kind=Player.Kind.LINKED)


def challenges_visible_to(viewer: Viewer) -> QuerySet[Challenge]:
    """A challenge to a player or an address is visible to those two.

    Any other is visible to whoever has the link, but a linked club's post only to members.
    """
    own = Q(challenger=viewer.pk) | addressed_to(viewer) if isinstance(viewer, Player) else Q()
    unaddressed = Q(opponent=None, email="") & from_whom_shown_to(viewer)
    return Challenge.objects.filter(unaddressed | own).select_related("challenger", "opponent")


def visible_challenge(viewer: Viewer, challenge_id: str, *, lock: bool = False) -> Challenge:
    if not (visible_to(viewer) or is_guest(viewer) or is_open_to_guests(challenge_id)):
        require_visible_to(viewer)
    challenges = challenges_visible_to(viewer).filter(pk=challenge_id)
    challenge = (locked(challenges) if lock else challenges).first()
    if challenge is None:
        message = _("There is no such challenge, or it is meant for somebody else.")
        raise Refusal("not_found", message, may_be_private=True)
    return challenge


def game_from(challenge: Challenge, viewer: Viewer) -> Game | None:
    """The game that a challenge became, if the viewer may see it: its link does not open a private game."""
    game = challenge.game
    return game if game and may_see(game, viewer) else None


def may_read_chat(game: Game, viewer: Viewer) -> bool:
    return game.side_of(viewer.pk) is not None


def require_chat_access(game: Game, viewer: Viewer) -> None:
    """Chat is for the two players, even in a public game."""
    if not may_read_chat(game, viewer):
        raise Refusal("not_your_game", _("You are not playing in this game."))


def chat_of(game: Game, viewer: Viewer) -> QuerySet[ChatLine]:
    require_chat_access(game, viewer)
    return game.chat.select_related("author").order_by("id")


def conditional_moves_of(game: Game, viewer: Viewer) -> list[list[str]]:
    return list(game.conditional_moves.get(side_of(game, viewer), []))


def note_of(game: Game, viewer: Viewer) -> str:
    side_of(game, viewer)
    return one(Note.objects.filter(game=game, player=viewer.pk).values_list("text", flat=True)) or ""


def known_rules(rules_id: str) -> RuleSet:
    """For an id that is part of an address."""
    rules = RULE_SETS.get(rules_id.lower())
    if rules is None:
        raise Refusal("not_found", _("The games are: {games}.").format(games=", ".join(RULE_SETS)))
    return rules
