"""Erases what the site holds on a player whose account is closed, and who has left every game.

Each step commits by itself. One transaction would hold mails, events, games and competitions all at once,
and deadlock with the workers, which take those locks in another order.
"""

from functools import cache
from typing import Any

from django.db import models, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from games.club import invitees
from games.club.players import usernames
from games.club.players.models import Player
from games.competitions.entering.models import Invitee
from games.competitions.tournaments.models import Replacement
from games.core.ids import random_id
from games.core.languages import in_language
from games.core.sweeps import delete_in_batches, in_batches, locked
from games.links.copies import players as linked_players
from games.messaging.mail import retention
from games.messaging.mail.models import OutgoingMail
from games.messaging.notifications.account_notices import send_account_notice
from games.play.models import Challenge, ChatLine, Event, Game, Ruling


def erase(player: Player, *, by_operator: bool) -> None:
    """The row stays, emptied, so that opponents keep their games."""
    games = Game.objects.of(player)
    _erase_traces(player, games)
    _empty_the_row(player, by_operator)
    player.refresh_from_db()
    linked_players.forget(player)
    _erase_traces(player, games)  # again, for what workers have written meanwhile
    for batch in in_batches(games.only("pk")):  # so that open pages drop the name
        with transaction.atomic():
            held = locked(games.filter(pk__in=[game.pk for game in batch])).order_by("pk")
            keys = list(held.values_list("pk", flat=True))
            Game.objects.filter(pk__in=keys).update(version=F("version") + 1)


@transaction.atomic
def _empty_the_row(player: Player, by_operator: bool) -> None:
    if locked(Player.objects.filter(pk=player.pk)).get().is_deleted:
        return
    blank = Player(
        pk=player.pk,
        username=usernames.DELETED + random_id(8),
        kind=Player.Kind.DELETED,
        is_active=False,
        mail_mode=Player.MailMode.NONE,
    )
    blank.set_unusable_password()
    blank.save(force_update=True)
    if player.email:
        with in_language(player.language):
            news = (
                _("The operator of this site has deleted your account and its data.")
                if by_operator
                else _("Your account and its data have been deleted, as was asked from that account.")
            )
            send_account_notice(None, _("Your account is deleted"), news, player.email, keep_record=False)


def _erase_traces(player: Player, games: QuerySet[Game]) -> None:
    invitations = invitees.invitations_of(player)
    OutgoingMail.objects.filter(address__in=invitations.values("email"), player=None).delete()
    with transaction.atomic():
        invitees.forget(invitations)
    _delete_what_is_only_theirs(player)
    Invitee.objects.meaning(player).delete()
    # A challenge to them is kept: it belongs to its challenger, who has yet to be told that it is closed.
    Challenge.objects.filter(email=player.email.lower() or None).delete()
    OutgoingMail.objects.filter(challenge__opponent=player).update(subject="")
    _erase_from_announcements(player)
    _erase_from_rulings(player, games)
    player.tournaments_held.exclude(description="").update(description="")
    player.leagues_held.exclude(description="").update(description="")
    ChatLine.objects.filter(author=player).delete()
    Event.objects.filter(game__in=games, type=Event.Type.CHAT).update(details={"text": ""})
    retention.forget_names_in(games)
    player.reports_made.filter(handled=True).delete()
    OutgoingMail.objects.filter(address=player.email.lower() or None).delete()


def _delete_what_is_only_theirs(player: Player) -> None:
    """Deletes what would cascade from the player's row, in any app, such as tokens, notes and mail."""
    has_rows = _has_rows_that_are_only_theirs().get(pk=player.pk)
    for field, has_any in zip(_cascading_fields(), has_rows, strict=True):
        if has_any:
            delete_in_batches(field.model._base_manager.filter(**{field.name: player}))


def _cascading_fields() -> list[Any]:
    relations = Player._meta.get_fields(include_hidden=True)
    return [
        each.field
        for each in relations
        if isinstance(each, models.ManyToOneRel) and each.on_delete is models.CASCADE
    ]


@cache
def _has_rows_that_are_only_theirs() -> QuerySet[Any, Any]:
    """One query for some forty tables, of which most players are in few."""
    theirs = (each.model._base_manager.filter(**{each.name: OuterRef("pk")}) for each in _cascading_fields())
    return Player.objects.values_list(*map(Exists, theirs))


def _erase_from_rulings(player: Player, games: QuerySet[Game]) -> None:
    """The rulings stay. Their reasons go, since they may name the player or tell of an illness."""
    Ruling.objects.filter(game__in=games).update(reason="")
    Replacement.objects.filter(Q(player=player) | Q(substitute=player)).update(reason="")


def _erase_from_announcements(player: Player) -> None:
    theirs = list(player.entries.values_list("tournament", flat=True))
    theirs += Replacement.objects.filter(player=player).values_list("tournament", flat=True)
    for model in (Event, OutgoingMail):
        announcements = model.objects.filter(details__tournament__in=theirs, details__has_key="winners")
        for key in list(announcements.values_list("pk", flat=True)):
            # Another winner's deletion may be changing the same row, or have deleted it.
            with transaction.atomic():
                for row in locked(model.objects.filter(pk=key)):
                    row.details["winners"] = [
                        name for name in row.details["winners"] if name != player.username
                    ]
                    row.save(update_fields=["details"])
