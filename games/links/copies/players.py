"""The players whom two clubs know of each other. Other documents name a player only by their key."""

import re
from collections.abc import Set
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.club.players import usernames
from games.club.players.accounts import player_named
from games.club.players.locking import lock_players
from games.club.players.models import Block, Player
from games.core.ids import random_id
from games.core.refusal import Refusal
from games.core.sweeps import locked
from games.core.typed_text import one_line
from games.links import access, documents, signals
from games.links.models import Content, Document, Link
from games.links.protocol.messages import broken

MAX_PLAYERS = 2000  # of one club

KIND = Document.Kind.PLAYER

_NAME = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_-]{{0,{usernames.MAX_LENGTH - 1}}}")


def link_in(name: str) -> Link | None:
    """The linked club that a name such as bob@other.example is of."""
    host = name.removeprefix("@").partition("@")[2]
    return access.linked().filter(host=host.lower()).first() if host else None


def opponent_named(typed: str) -> Player:
    """A member, or a linked club's. One whom this site does not know yet is not saved."""
    name = one_line(typed[:1000]).removeprefix("@")
    if (link := link_in(name)) is None or not _NAME.fullmatch(own_name := name.partition("@")[0]):
        return player_named(typed)
    known = access.players_of(link).filter(username__iexact=name).first()
    return known or Player(username=f"{own_name}@{link.host}", kind=Player.Kind.LINKED)


def link_of(player: Player) -> Link:
    if (link := link_in(player.username)) is None:
        raise Refusal("link_closed", _("The link to that player's club has ended."))
    return link


def introduce(link: Link, member: Player) -> str:
    """Lets the other club know a member who takes part, and gives their key."""
    known = link.documents.filter(kind=KIND)
    if key := known.filter(player=member).values_list("key", flat=True).first():
        return key
    key = _key(link, member)
    if known.filter(key=key, player=None).exists():  # it stands for a deleted account, which a restore undid
        key = random_id(24)
    _describe(documents.lock(link, KIND, key, player=member))
    return key


def ours(link: Link, key: str) -> Player | None:
    return _player_in(link, key, theirs__isnull=True)


def theirs(link: Link, key: str) -> Player | None:
    return _player_in(link, key, theirs__isnull=False)


def club_as_player(link: Link) -> Player:
    """It stands for the other club's operators and arbiters, whose names do not cross."""
    return Player.objects.get_or_create(
        username=link.host, defaults={"kind": Player.Kind.LINKED, "password": "!"}
    )[0]


def forget(member: Player) -> None:
    """Takes a deleted member's name and chat out of the documents, and so off the other sites."""
    for key in list(member.documents.filter(ours__isnull=False).values_list("pk", flat=True)):
        with transaction.atomic():
            document = locked(Document.objects.all()).get(pk=key)
            blank: Content = {"name": None, "blocks": []} if document.kind == KIND else {"text": ""}
            documents.write(document, (document.ours or {}) | blank)


def on_block(instance: Block, **signal: Any) -> None:
    if instance.blocked.is_linked:
        _describe_everywhere(instance.blocker_id)


def on_player_saved(instance: Player, created: bool, update_fields: Set[str] | None, **signal: Any) -> None:
    """An operator can rename a member in the administration."""
    may_be_renamed = not created and (update_fields is None or "username" in update_fields)
    if may_be_renamed and instance.kind in Player.KINDS_THAT_PLAY_OTHER_CLUBS:
        _describe_everywhere(instance.pk)


@transaction.atomic(savepoint=False)
def _describe_everywhere(member_id: int) -> None:
    for document in locked(Document.objects.filter(kind=KIND, player=member_id, ours__isnull=False)).order_by(
        "pk"
    ):
        _describe(document)


def lock(document: Document) -> None:
    if document.player:
        lock_players(document.player)


def restore(document: Document, before: Content | None, now: datetime) -> None:
    """A member who joined after the backup was made is gone, as if they had deleted their account.

    One who had deleted it since stays deleted at the other club.
    """
    if document.ours and document.ours["name"] is None:
        document.player = None
        document.save(update_fields=["player"])
    elif document.player is None:
        people = Player.objects.filter(kind__in=[*Player.KINDS_THAT_PLAY_OTHER_CLUBS, Player.Kind.DELETED])
        keys = {_key(document.link, each): each.pk for each in people.only("date_joined")}
        document.player_id = keys.get(document.key)
        document.save(update_fields=["player"])
    _describe(document)


def follow(document: Document, before: Content | None, now: datetime) -> None:
    link, content, player = document.link, document.their_content, document.player
    assert content
    if document.ours:
        raise broken("That key is of one of our players.")
    if before is None and link.documents.filter(kind=KIND, theirs__isnull=False).count() > MAX_PLAYERS:
        raise broken(f"A club can have {MAX_PLAYERS} players here.")
    if content["name"] is None:
        if player is None:
            player = Player.objects.create(
                username=usernames.DELETED + random_id(8),
                kind=Player.Kind.DELETED,
                is_active=False,
                password="!",
            )
        elif player.is_linked:
            _erase(player, now)
    else:
        player = _named(document, f"{content['name']}@{link.host}", now)
        blocked = link.documents.filter(kind=KIND, key__in=content["blocks"], ours__isnull=False)
        members = set(blocked.exclude(player=None).values_list("player", flat=True))
        player.blocks.exclude(blocked__in=members).delete()
        Block.objects.bulk_create(
            [Block(blocker=player, blocked_id=each) for each in members], ignore_conflicts=True
        )
    document.player = player
    document.save(update_fields=["player"])


def _named(document: Document, name: str, now: datetime) -> Player:
    """Somebody here may have typed the name before their club had told us of them."""
    player = document.player if document.player and "@" in document.player.username else None
    holder = Player.objects.filter(username__iexact=name).first()
    if holder and holder != player and (player or holder.documents.exists()):
        _erase(holder, now)  # the name is now somebody else's
        holder = None
    player = player or holder or Player(kind=Player.Kind.LINKED, password="!", date_joined=now)
    if player.username != name:
        player.username = name
        player.save()
    return player


def _erase(player: Player, now: datetime) -> None:
    """The name goes at once, since somebody else may take it. The desk erases the rest."""
    player.username = usernames.DELETED + random_id(8)
    player.save(update_fields=["username"])
    signals.account_deleted.send(Player, player=player, now=now)


def _describe(document: Document) -> None:
    member = document.player
    if member is None or member.is_deleted:
        return documents.write(document, {"name": None, "blocks": []})
    blocked = document.link.documents.filter(
        kind=KIND, theirs__isnull=False, player__in=member.blocks.values("blocked")
    )
    return documents.write(
        document, {"name": member.username, "blocks": sorted(blocked.values_list("key", flat=True))}
    )


def _player_in(link: Link, key: str, **whose: bool) -> Player | None:
    document = link.documents.filter(kind=KIND, key=key, **whose).select_related("player").first()
    return document.player if document else None


def _key(link: Link, member: Player) -> str:
    """It differs for each link, and can be worked out again after a restore."""
    identity = f"{link.host} {member.pk} {member.date_joined.timestamp():.0f}"
    return salted_hmac("linked player", identity, algorithm="sha256").hexdigest()[:24]
