"""How a game between two clubs begins.

The site that accepts a challenge starts the game at once, and is its home. If the challenger's site finds the
challenge closed by then, it aborts the game.
"""

from datetime import datetime
from typing import Any

from django.db import transaction

from games.club.models.club import the_club
from games.club.players.locking import lock_players
from games.core.refusal import Refusal
from games.links import documents, privacy
from games.links.copies import players, terms
from games.links.copies.game.describing import BLANK, describe
from games.links.models import Content, Document, Link
from games.links.protocol.messages import broken
from games.play import challenge_checks
from games.play.actions import challenging
from games.play.actions.lifecycle import start_game
from games.play.models import Challenge, Game
from games.play.models.game import UNAVAILABLE
from games.rules.side import Side

KIND = Document.Kind.GAME


def announce(challenge: Document, game: Game) -> None:
    """Our member has accepted their challenge."""
    link, own = challenge.link, Side(game.linked_side).other
    start = {
        "challenge": challenge.key,
        "player": players.introduce(link, game.player(own)),
        "side": str(own),
    }
    share(link, game.pk, game, start=start)


def share(link: Link, key: str, game: Game, **changes: Any) -> None:
    document = documents.lock(link, KIND, key)
    _attach(document, game)
    describe(document, game, **changes)


def begin(document: Document, now: datetime) -> Game | None:
    """Their player has accepted our member's challenge. None if it is too late for that."""
    theirs = document.their_content
    assert theirs
    try:
        with transaction.atomic():
            game = _accept(document, theirs["start"], now)
    except Refusal:
        turn_down(document, now)
        return None
    _attach(document, game)
    describe(document, game)
    return game


def turn_down(document: Document, now: datetime) -> None:
    ours = document.ours or BLANK
    ending = ours["ending"] or {"reason": UNAVAILABLE, "at": documents.as_number(now)}
    documents.write(document, ours | {"ending": ending})


def begin_again(document: Document, now: datetime) -> Game | None:
    """For a game that is newer than our backup. None if it never began here, or its member is lost too."""
    link, ours = document.link, document.ours
    assert ours
    is_home = bool(ours["start"])
    start = ours["start"] or (document.their_content or BLANK)["start"]
    source = start and link.documents.filter(kind=Document.Kind.CHALLENGE, key=start["challenge"]).first()
    offer = source and (source.their_content if is_home else source.ours)
    if not (source and offer and "terms" in offer) or (ours["ending"] or {}).get("reason") == UNAVAILABLE:
        return None
    keys = [start["player"], offer["challenger"]]
    own_key, their_key = keys if is_home else reversed(keys)
    member, other = players.ours(link, own_key), players.theirs(link, their_key)
    if not (member and other):
        return None
    own = Side(start["side"]) if is_home else Side(start["side"]).other
    white, black = (member, other) if own is Side.WHITE else (other, member)
    game_id = document.key if is_home else documents.local_id(link, KIND, document.key)
    details = {
        "id": game_id,
        "is_home": is_home,
        "linked_side": own.other,
        "start_position": offer["position"],
    }
    game = start_game(Challenge(**terms.fields_of(offer["terms"])), white, black, now, **details)
    Challenge.objects.filter(pk=source.challenge_id).update(status=Challenge.Status.ACCEPTED, game=game)
    _attach(document, game)
    return game


def _accept(document: Document, start: Content | None, now: datetime) -> Game:
    link = document.link
    if start is None or "-" in document.key or not link.is_linked:  # such keys are for a match's games
        raise broken("No such game can begin.")
    ours = link.documents.filter(kind=Document.Kind.CHALLENGE, key=start["challenge"], ours__open=True)
    offer = Challenge.objects.filter(documents__in=ours).select_related("challenger").first()
    player = players.theirs(link, start["player"])
    if not (offer and player):
        raise broken("There is no such challenge, or no such player.")
    lock_players(offer.challenger, player)
    challenge, side = challenging.lock_open(offer.pk, offer.challenger), Side(start["side"]).other
    is_theirs_to_take = player.is_active and challenge.opponent in (None, player)
    if not is_theirs_to_take or challenge.side not in (side, Challenge.SideChoice.RANDOM):
        raise broken("The challenge is not for that player, or not for that side.")
    challenge_checks.check_acceptance(challenge, player)
    challenge.side = side
    return challenging.begin(
        challenge, player, now, id=documents.local_id(link, KIND, document.key), is_home=False
    )


def _attach(document: Document, game: Game) -> None:
    document.game = game
    document.save(update_fields=["game"])
    if not game.private and privacy.must_hide(document.link, the_club()):
        game.private = True
        game.save(update_fields=["private"])
