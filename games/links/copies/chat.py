"""Chat across a link. Each line is a document, which its author's site writes."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from games.core.ids import random_id
from games.core.refusal import Refusal
from games.links import documents
from games.links.models import Content, Document
from games.links.protocol.messages import broken
from games.play.actions import chatting
from games.play.models import ChatLine, Game
from games.rules.side import Side


def on_line(line: ChatLine, **signal: Any) -> None:
    if not line.author.is_linked:
        game = Document.objects.select_related("link").get(game=line.game_id)
        document = documents.lock(game.link, Document.Kind.CHAT, random_id(), player=line.author)
        documents.write(
            document, {"game": game.key, "text": line.text, "at": documents.as_number(line.said_at)}
        )


def restore(document: Document, before: Content | None, now: datetime) -> None:
    ours = document.ours
    assert ours
    if before or not ours["text"]:
        return
    game = _game_of(document, ours)
    document.player = author = game.player(Side(game.linked_side).other) if game else None
    document.save(update_fields=["player"])
    if game and author and not author.is_deleted:
        game.chat.create(author=author, text=ours["text"], said_at=documents.as_time(ours["at"]))
    else:
        documents.write(document, ours | {"text": ""})


def follow(document: Document, before: Content | None, now: datetime) -> None:
    """A line is never changed. It is only blanked, when its author's account is deleted."""
    theirs = document.their_content
    assert theirs
    if document.ours:
        raise broken("That line is ours.")
    if before is None and theirs["text"] and (game := _game_of(document, theirs)):
        said_at = min(max(documents.as_time(theirs["at"]), game.started_at), now)
        with suppress(Refusal):  # they are blocked or barred, or over the limit
            chatting.say(game.pk, game.player(Side(game.linked_side)), theirs["text"], said_at)


def _game_of(document: Document, line: Content) -> Game | None:
    return document.link.games.filter(document__key=line["game"]).with_players().first()
