"""Deletes an account."""

from datetime import datetime

from django.db import models, transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from games.club import invitees
from games.core.ids import random_id
from games.core.languages import in_language
from games.core.refusal import Refusal
from games.core.sweeps import delete_in_batches, locked
from games.mail.models import Incoming, OutgoingMail
from games.notifications.account_notices import send_account_notice
from games.personal_data.departure import has_left_everything, leave_everything
from games.play.models import Challenge, ChatLine, Event, Game, Ruling
from games.players import usernames
from games.players.accounts import verified_address
from games.players.locking import lock_acting_player, lock_players
from games.players.models import Player
from games.tournaments.models import Replacement


def delete_account(player: Player, typed_name: str, now: datetime) -> None:
    """Running games are resigned. The row stays, emptied, so that opponents keep their games."""
    if typed_name.strip().lower() != player.username.lower():
        raise Refusal("invalid_request", _("That is not your name, so nothing was deleted."))
    _delete(player, now, by_operator=False)


def erase_on_request(player: Player, now: datetime) -> None:
    """The same, when an operator does it. The account may be suspended."""
    _delete(player, now, by_operator=True)


def _delete(player: Player, now: datetime, *, by_operator: bool) -> None:
    # Somebody may accept a challenge meanwhile, and then there is another game to resign.
    is_erased = False
    while not is_erased:
        for bot in player.bots.all():
            _delete(bot, now, by_operator=True)
        leave_everything(player, now)
        is_erased = _erase_if_free(player, by_operator)


@transaction.atomic
def _erase_if_free(player: Player, by_operator: bool) -> bool:
    games = Game.objects.filter(Q(white=player) | Q(black=player))
    list(locked(games).order_by("pk").values_list("pk"))  # games are locked before players
    if by_operator:
        lock_players(player)
    else:
        lock_acting_player(player)
    if player.bots.exists() or not has_left_everything(player):
        return False
    address = verified_address(player)
    _erase(player, games)
    if address:
        with in_language(player.language):
            news = (
                _("The operator of this site has deleted your account and its data.")
                if by_operator
                else _("Your account and its data have been deleted, as was asked from that account.")
            )
            send_account_notice(None, _("Your account is deleted"), news, address, keep_record=False)
    return True


def _erase(player: Player, games: QuerySet[Game]) -> None:
    # A challenge to them is kept: it belongs to its challenger, who has yet to be told that it is closed.
    Challenge.objects.filter(Q(challenger=player) | Q(email=player.email.lower() or None)).delete()
    OutgoingMail.objects.filter(challenge__opponent=player).update(subject="")
    _erase_from_announcements(player)
    _erase_from_rulings(player, games)
    player.tournaments_held.update(description="")
    player.leagues_held.update(description="")
    games.update(version=F("version") + 1)
    ChatLine.objects.filter(author=player).delete()
    Event.objects.filter(game__in=games, type=Event.Type.CHAT).exclude(player=player).update(
        details={"text": ""}
    )
    Incoming.objects.filter(
        game__in=games, process_at=None
    ).delete()  # replies quote our mails, which hold the player's name
    OutgoingMail.objects.filter(game__in=games).update(subject="")
    OutgoingMail.objects.filter(game__in=games, details__has_key="lines").delete()
    OutgoingMail.objects.filter(address=player.email.lower() or None).delete()
    player.reports_made.filter(handled=True).delete()
    invitations = invitees.invitations_of(player)
    OutgoingMail.objects.filter(address__in=invitations.values("email"), player=None).delete()
    invitees.forget(invitations)
    _delete_what_is_only_theirs(player)
    blank = Player(
        pk=player.pk,
        username=usernames.DELETED + random_id(8),
        kind=Player.Kind.DELETED,
        is_active=False,
        mail_mode=Player.MailMode.NONE,
    )
    blank.set_unusable_password()
    blank.save(force_update=True)


def _delete_what_is_only_theirs(player: Player) -> None:
    """Deletes what would cascade from the player's row, in any app, such as tokens, notes and mail."""
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            delete_in_batches(relation.field.model._base_manager.filter(**{relation.field.name: player}))


def _erase_from_rulings(player: Player, games: QuerySet[Game]) -> None:
    """The rulings stay. Their reasons go, since they may name the player or tell of an illness."""
    Ruling.objects.filter(game__in=games).update(reason="")
    Replacement.objects.filter(Q(player=player) | Q(substitute=player)).update(reason="")


def _erase_from_announcements(player: Player) -> None:
    theirs = list(player.entries.values_list("tournament", flat=True))
    theirs += Replacement.objects.filter(player=player).values_list("tournament", flat=True)
    for model in (Event, OutgoingMail):
        for row in model.objects.filter(details__tournament__in=theirs, details__has_key="winners"):
            row.details["winners"] = [name for name in row.details["winners"] if name != player.username]
            row.save(update_fields=["details"])
