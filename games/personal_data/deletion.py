from contextlib import suppress
from datetime import datetime

from django.db import models, transaction
from django.db.models import F, Q

from games.mail.models import Incoming, Letter
from games.play import lists
from games.play.actions import moving
from games.play.models import Challenge, ChatLine, Event, Game
from games.players.ids import random_id
from games.players.models import Player
from games.players.refusal import Refusal


@transaction.atomic
def delete_account(player: Player, typed_name: str, now: datetime) -> None:
    """Running games are resigned. The row stays, emptied, so that opponents keep their games."""
    if typed_name.strip().lower() != player.username.lower():
        raise Refusal("invalid_request", "That is not your name, so nothing was deleted.")
    # First, so that no game can start while the others are being ended.
    Challenge.objects.filter(
        Q(challenger=player) | Q(opponent=player) | Q(email=player.email.lower() or None)
    ).delete()
    for game_id in (
        lists.games_of(player).filter(status=Game.Status.ACTIVE).order_by("pk").values_list("pk", flat=True)
    ):
        with suppress(Refusal):  # it ended meanwhile
            moving.resign(game_id, player, now)
    games = Game.objects.filter(Q(white=player) | Q(black=player))
    games.update(version=F("version") + 1)
    ChatLine.objects.filter(author=player).delete()
    Event.objects.filter(game__in=games, type=Event.Type.CHAT).exclude(player=player).update(
        details={"text": ""}
    )
    Incoming.objects.filter(
        game__in=games, process_at=None
    ).delete()  # replies quote our mails, names and all
    Letter.objects.filter(game__in=games).update(subject="")
    Letter.objects.filter(address=player.email.lower() or None).delete()
    _delete_what_is_only_theirs(player)
    blank = Player(
        pk=player.pk, username=f"deleted-{random_id(8)}", is_active=False, mail_mode=Player.MailMode.NONE
    )
    blank.set_unusable_password()
    blank.save(force_update=True)


def _delete_what_is_only_theirs(player: Player) -> None:
    """Whatever would go with the row itself, in any app: tokens, addresses, notes, mail and the rest."""
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            relation.field.model._base_manager.filter(**{relation.field.name: player}).delete()
