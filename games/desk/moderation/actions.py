"""Reporting a player, suspending an account and lifting a suspension."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from games.club.players.accounts import operators, verified_address
from games.club.players.locking import lock_acting_player, lock_players
from games.club.players.models import Player
from games.core.languages import in_language
from games.core.links import absolute
from games.core.refusal import Refusal
from games.core.sweeps import first_or_not_found, locked
from games.desk.moderation.models import Report
from games.desk.personal_data import closing
from games.desk.personal_data.models import Closing
from games.links import actions as links
from games.messaging.notifications.account_notices import send_account_notice
from games.play.clocks.arithmetic import DAY
from games.play.models import ChatLine

REPORTS_A_DAY = 10
CHAT_LINES = 50


@transaction.atomic
def report(reporter: Player, accused: Player, text: str, now: datetime) -> Report:
    """The accused is not told."""
    if accused == reporter or accused.is_computer:
        raise Refusal("not_allowed", _("You can report only other people."))
    lock_acting_player(reporter, accused)
    if reporter.reports_made.filter(created_at__gt=now - DAY).count() >= REPORTS_A_DAY:
        raise Refusal("limit_reached", _("You can send {count} reports a day.").format(count=REPORTS_A_DAY))
    between = Q(game__white=reporter, game__black=accused) | Q(game__white=accused, game__black=reporter)
    lines = list(ChatLine.objects.filter(between).select_related("author").order_by("-id")[:CHAT_LINES])
    chat = "\n".join(map(str, reversed(lines)))
    made = reporter.reports_made.create(accused=accused, text=text, chat=chat, created_at=now)
    for operator in readers_of_reports_about(accused):
        _tell_of_report(operator, made)
    return made


def readers_of_reports_about(accused: Player) -> QuerySet[Player]:
    """The operators, but never the accused, nor the owner of an accused program."""
    return operators().exclude(pk=accused.owner_id or accused.pk)


def reports_for(operator: Player) -> QuerySet[Report]:
    """The one access check of a report."""
    return Report.objects.exclude(Q(accused=operator) | Q(accused__owner=operator))


def reports(operator: Player, *, handled: bool) -> QuerySet[Report]:
    """Those that wait come oldest first, and those that are dealt with newest first."""
    found = reports_for(operator).filter(handled=handled).select_related("reporter", "accused")
    return found.order_by("-id" if handled else "id")


def tell_of_waiting_reports(operator: Player) -> None:
    """For a new operator, who may be the first one to be allowed to read them."""
    for waiting in reports(operator, handled=False)[:REPORTS_A_DAY]:
        _tell_of_report(operator, waiting)


def _tell_of_report(operator: Player, made: Report) -> None:
    link = absolute(f"{reverse('desk_reports')}#report-{made.pk}")
    with in_language(operator.language):
        news = _("{reporter} has reported {accused}: {link}").format(
            reporter=made.reporter, accused=made.accused, link=link
        )
        send_account_notice(operator, _("A player has been reported"), news, address=operator.email)


def close_report(operator: Player, report_id: int, now: datetime, *, suspending: bool = False) -> None:
    found = first_or_not_found(reports_for(operator).filter(pk=report_id), _("There is no such report."))
    if suspending and found.accused.is_linked:
        links.set_barred(found.accused, is_barred=True)
    elif suspending and found.accused.is_active:
        if found.handled:
            message = _(
                "This report was closed meanwhile, so {player} was not suspended. "
                "You can still do that on their page among the members."
            )
            raise Refusal("not_allowed", message.format(player=found.accused))
        suspend(found.accused, now)
    Report.objects.filter(pk=report_id).update(handled=True)


def suspend(player: Player, now: datetime) -> None:
    """They can no longer sign in, or act by token or by mail, and they leave every game and competition.

    Call it outside a transaction. Calling it again finishes whatever was left.
    """
    with transaction.atomic():
        current = locked(Player.objects.filter(pk=player.pk)).get()
        if current.kind not in Player.KINDS_THAT_CAN_BE_SUSPENDED or current.is_superuser:
            raise Refusal("not_allowed", _("{player} cannot be suspended.").format(player=player))
        closing.begin(current, Closing.Purpose.SUSPENSION, now)
        if current.is_active and not current.is_bot:
            tell_of_suspension(current)
    closing.finish(player, now)


def tell_of_suspension(player: Player) -> None:
    with in_language(player.language):
        news = _(
            "The operator of this site has suspended your account. Your running games were resigned, your "
            "challenges and the tournaments that you had not yet started were cancelled, and you have left "
            "your tournaments, leagues and ladders."
        )
        send_account_notice(
            player, _("Your account is suspended"), news, address=verified_address(player) or ""
        )


@transaction.atomic
def reinstate(player: Player) -> None:
    lock_players(player)
    deleting = Closing.objects.exclude(purpose=Closing.Purpose.SUSPENSION).values("player")
    kept = Player.objects.exclude(Q(kind=Player.Kind.DELETED) | Q(pk__in=deleting))
    if not kept.filter(pk=player.pk).exists() or (player.owner and not player.owner.is_active):
        raise Refusal("not_allowed", _("The account is closed."))
    if not Player.objects.filter(pk=player.pk, is_active=False).update(is_active=True):
        raise Refusal("not_allowed", _("{player} is not suspended.").format(player=player))
    kept.filter(owner=player).update(is_active=True)
    Closing.objects.filter(player__in=kept.filter(Q(pk=player.pk) | Q(owner=player))).delete()
    with in_language(player.language):
        news = _("The operator of this site has lifted your suspension. You can sign in again: {link}")
        link = absolute(reverse("account_login"))
        send_account_notice(player, _("Your account is open again"), news.format(link=link))
