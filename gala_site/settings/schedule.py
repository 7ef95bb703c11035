"""How often each periodic task runs."""

SWEEP_SECONDS = 5

# Every so many seconds, each of these tasks is started if it has work. See `games.core.sweeps.sweep`.
SWEEPS = {
    SWEEP_SECONDS: [
        "games.messaging.mail.tasks.process_replies",
        "games.play.tasks.sweep_clocks",
        "games.play.tasks.dispatch_events",
        "games.messaging.notifications.tasks.send_reminders",
        "games.messaging.mail.tasks.queue_club_mail",
        "games.messaging.mail.tasks.send_mails",
        "games.messaging.webhooks.tasks.deliver",
        "games.messaging.push.tasks.send_pushes",
        "games.links.tasks.send_batches",
        "games.desk.personal_data.tasks.finish_closing_accounts",
        "games.play.bots.tasks.answer",
    ],
    20: [
        "games.competitions.leagues.tasks.start_seasons",
        "games.competitions.tournaments.tasks.start_due",
        "games.competitions.tournaments.tasks.finish_withdrawals",
        "games.competitions.entering.tasks.enter_admitted",
        "games.play.matchmaking.tasks.pair_offers",
        "games.play.matchmaking.tasks.tell_of_lobby_posts",
    ],
    30: [
        "games.play.tasks.recompute_ratings",
        "games.learning.archive.tasks.index_games",
        "games.learning.tasks.make_reviews",
        "games.learning.tasks.find_puzzles",
    ],
    60: [
        "games.learning.tasks.coach",
        "gala_site.tasks.examine_if_asked",
    ],
}

# These are started without asking.
CHORES = {
    "games.messaging.mail.tasks.poll_mailbox": 15,
    "gala_site.tasks.back_up_if_due": 300,
    "games.play.bots.tasks.delete_old_visitors": 3600,
    "games.learning.tasks.delete_old_reviews": 3600,
    "games.play.tasks.delete_old_events": 3600,
    "games.core.idempotency.tasks.delete_old_responses": 3600,
    "games.messaging.mail.tasks.delete_old_mail": 3600,
    "games.desk.personal_data.tasks.delete_abandoned_sign_ups": 3600,
}


def lifetime(seconds: int) -> int:
    """A run that is still queued when several later ones are due is redundant, so it expires."""
    return 6 * seconds
