"""Days and hours cannot be waited for, so the stored times are moved instead."""

from tests.support.servers import wait_for


def run_down(cluster, *games):
    """Cuts the turn to end now."""
    cluster.sql(
        """UPDATE play_game SET deadline = now(), sweep_at = now(),
        white_time = CASE mod(ply, 2) WHEN 0 THEN now() - turn_started_at ELSE white_time END,
        black_time = CASE mod(ply, 2) WHEN 1 THEN now() - turn_started_at ELSE black_time END WHERE id = ANY(%s)""",
        list(games),
    )


def age_interruptions(cluster, by):
    """As if every stop of a way in for mail had been that much earlier. The site still decides what it holds."""
    cluster.sql("UPDATE mail_interruption SET start = start - %s, grace_until = grace_until - %s", by, by)


def wait_for_the_ways_in(cluster, since):
    """Until each has been seen at work again, and so has recorded its last stop."""
    wait_for(lambda: not cluster.sql("SELECT 1 FROM mail_wayin WHERE seen_at < %s", since), "the ways in", 90)


def wait_for_a_sweep(cluster, *games):
    """Until the clocks have been judged afresh, whatever the verdict."""
    [(now,)] = cluster.sql("SELECT now()")
    cluster.sql(
        "UPDATE play_game SET sweep_at = %s WHERE id = ANY(%s) AND status = 'active'", now, list(games)
    )
    unjudged = "SELECT 1 FROM play_game WHERE id = ANY(%s) AND sweep_at = %s"
    wait_for(lambda: not cluster.sql(unjudged, list(games), now), "a sweep of the clocks", 90)


def wait_for_verdicts(cluster, *games):
    """Until each game is lost, or has more time."""
    overdue = "SELECT 1 FROM play_game WHERE id = ANY(%s) AND deadline < now() + interval '1 hour'"
    wait_for(lambda: not cluster.sql(overdue, list(games)), "the verdicts", 90)
