"""Reporting a player, suspending an account and lifting a suspension."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from games.core.languages import in_language
from games.core.links import absolute
from games.core.refusal import Refusal
from games.moderation.models import Report
from games.notifications.account_notices import send_account_notice
from games.personal_data.departure import leave_everything
from games.play.clocks.arithmetic import DAY
from games.play.models import ChatLine
from games.players.accounts import operators, verified_address
from games.players.locking import lock_acting_player
from games.players.models import Player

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
    link = absolute(f"{reverse('desk_reports')}#report-{made.pk}")
    for operator in operators():
        with in_language(operator.language):
            news = _("{reporter} has reported {accused}: {link}").format(
                reporter=reporter, accused=accused, link=link
            )
            send_account_notice(operator, _("A player has been reported"), news, address=operator.email)
    return made


def reports(*, handled: bool) -> QuerySet[Report]:
    """Those that wait come oldest first, and those that are dealt with newest first."""
    found = Report.objects.filter(handled=handled).select_related("reporter", "accused")
    return found.order_by("-id" if handled else "id")


def close_report(report_id: int, now: datetime, *, suspending: bool = False) -> None:
    found = Report.objects.filter(pk=report_id).first()
    if found is None:
        raise Refusal("not_found", _("There is no such report."))
    if suspending and not found.handled and found.accused.is_active:
        suspend(found.accused, now)
    Report.objects.filter(pk=report_id).update(handled=True)


def suspend(player: Player, now: datetime) -> None:
    """They can no longer sign in, or act by token or by mail. Their running games are resigned."""
    if not player.has_profile or player.is_computer or player.is_superuser:
        raise Refusal("not_allowed", _("{player} cannot be suspended.").format(player=player))
    if not Player.objects.filter(pk=player.pk, is_active=True, is_superuser=False).update(is_active=False):
        return  # another request has just done it
    leave_everything(player, now)
    for bot in player.bots.filter(is_active=True):
        suspend(bot, now)
    if not player.is_bot:
        tell_of_suspension(player)


def tell_of_suspension(player: Player) -> None:
    with in_language(player.language):
        news = _("The operator of this site has suspended your account. Your running games were resigned.")
        send_account_notice(
            player, _("Your account is suspended"), news, address=verified_address(player) or ""
        )


@transaction.atomic
def reinstate(player: Player) -> None:
    if player.kind == Player.Kind.DELETED or (player.owner and not player.owner.is_active):
        raise Refusal("not_allowed", _("The account is closed."))
    if not Player.objects.filter(pk=player.pk, is_active=False).update(is_active=True):
        raise Refusal("not_allowed", _("{player} is not suspended.").format(player=player))
    player.bots.update(is_active=True)
    with in_language(player.language):
        news = _("The operator of this site has lifted your suspension. You can sign in again: {link}")
        link = absolute(reverse("account_login"))
        send_account_notice(player, _("Your account is open again"), news.format(link=link))
