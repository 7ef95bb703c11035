from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext_noop

from games.core.sweeps import locked, work_through
from games.mail.models import OutgoingMail, Reminder
from games.mail.outgoing.outbox import post
from games.mail.outgoing.policy import quiet_hours
from games.notifications.reminders import times as timetable
from games.play.models import Event, Game
from games.players.models import Player

_CLOCK_EVENTS = (
    Event.Type.YOUR_TURN,
    Event.Type.DEADLINE_CHANGED,
    Event.Type.TIME_GIVEN,
    Event.Type.GAME_OVER,
)


def on_events(events: list[Event]) -> None:
    # No reminder comes in a turn's first hour, and a quick answer makes planning one needless.
    due = {
        event.game_id: event.created_at + timetable.HOUR * (event.type == Event.Type.YOUR_TURN)
        for event in events
        if event.type in _CLOCK_EVENTS and event.game_id
    }
    reminders = [Reminder(game_id=game_id, due_at=due_at) for game_id, due_at in sorted(due.items())]
    Reminder.objects.bulk_create(
        reminders, update_conflicts=True, update_fields=["due_at"], unique_fields=["game"]
    )


@transaction.atomic
def plan_again(player: Player, now: datetime) -> None:
    theirs = Reminder.objects.filter(Q(game__white=player) | Q(game__black=player))
    # Locked in the same order as above, so that the two cannot deadlock.
    Reminder.objects.filter(pk__in=list(locked(theirs).order_by("pk").values_list("pk", flat=True))).update(
        due_at=now
    )


def sweep(now: datetime) -> None:
    reminders = Reminder.objects.select_related("game__white", "game__black")
    work_through(reminders, "due_at", now, lambda reminder: _remind(reminder, now))


def _remind(reminder: Reminder, now: datetime) -> None:
    game = reminder.game
    if game.turn is None:
        reminder.delete()
        return
    player = game.player(game.turn)
    moments = times(game, player, now)
    done_until = max(reminder.reminded_at or game.turn_started_at, game.turn_started_at)
    ahead = [moment for moment in moments if moment > now]
    turn_mail = OutgoingMail.objects.filter(
        game=game, kind=OutgoingMail.Kind.TURN, created_at__gt=now - timetable.HOUR
    )
    if ahead and turn_mail.filter(details__has_key="again").exists():
        # The turn mail has just been sent again, and stands for any reminder that is due.
        done_until = reminder.reminded_at = now
    # However many are overdue, one goes out.
    if any(done_until < moment <= now for moment in moments) and (
        game.deadline is None or now < game.deadline
    ):
        OutgoingMail.objects.filter(game=game, kind=OutgoingMail.Kind.REMINDER).drop_unsent(
            gettext_noop("A later reminder took its place.")
        )
        details = {"ply": game.ply, "is_last": not ahead}
        post(OutgoingMail(kind=OutgoingMail.Kind.REMINDER, player=player, game=game, details=details))
        reminder.reminded_at = now
    reminder.due_at = ahead[0] if ahead else None
    reminder.save()


def times(game: Game, player: Player, now: datetime) -> list[datetime]:
    if not player.gets_mail:
        return []
    if game.deadline:
        return timetable.reminder_times(
            game.turn_started_at, game.deadline, player.reminder_hours, quiet_hours(player)
        )
    return (
        timetable.nudge_times(game.turn_started_at, now) if player.weekly_nudge and not game.has_bot else []
    )
