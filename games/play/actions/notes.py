"""A player's private note on a game."""

from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.play import access
from games.play.models import Note
from games.players.locking import lock_acting_player
from games.players.models import Player

MAX_LENGTH = 10_000


class Saved(NamedTuple):
    text: str
    was_merged: bool


@transaction.atomic
def set_note(
    game_id: str, player: Player, text: str, *, previous: str | None = None, merge: bool = False
) -> Saved:
    """Saves the note. If the `previous` text is given, a note that has changed since is not overwritten.

    The change is then refused, or with `merge` both texts are kept, since a tab that is closing cannot ask
    the player.
    """
    game = access.visible_game(player, game_id, lock=True)
    stored = access.note_of(game, player)
    lock_acting_player(player)
    text = text.replace("\r\n", "\n").replace("\0", "")
    if len(text) > MAX_LENGTH:
        raise Refusal("invalid_request", _("A note has at most {most} characters.").format(most=MAX_LENGTH))
    # By lines, since a browser changes the line ends of what it shows.
    is_stale = previous is not None and stored.splitlines() not in (previous.splitlines(), text.splitlines())
    if is_stale:
        if not merge:
            raise Refusal("not_allowed", _("The note has changed since you read it, so nothing was saved."))
        text = _merged(stored, text)
    Note.objects.update_or_create(game=game, player=player, defaults={"text": text})
    return Saved(text, was_merged=is_stale)


def _merged(stored: str, typed: str) -> str:
    if stored in typed:
        return typed
    if typed in stored:
        return stored
    known = set(stored.splitlines())
    both = "\n".join([stored, *(line for line in typed.splitlines() if line not in known)])
    if len(both) > MAX_LENGTH:
        raise Refusal(
            "limit_reached",
            _(
                "The note was changed elsewhere, and the two texts together have more than {most} "
                "characters. Shorten one of them."
            ).format(most=MAX_LENGTH),
        )
    return both
