"""What goes wrong. Each fault mends itself before it returns, as systemd or an operator would."""

import smtplib
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
import redis

from tests.drill import clocks
from tests.drill.full_disk import full_disk
from tests.drill.table import Habit, Table
from tests.support.servers import wait_for

PAUSE = 1
FREEZE = 6  # seconds: longer than the site's timeouts for Redis, and than the time between two sweeps
# A stop of a way in for mail holds verdicts for two hours, and for as long again as it lasted.
WITHIN_THE_HOLD, PAST_THE_HOLD = timedelta(minutes=115), timedelta(minutes=130)


class Faults:
    def __init__(self, cluster, notes, white, black):
        self.cluster, self.notes, self.players = cluster, notes, (white, black)

    def one_of_each(self):
        for fault in (
            self.run_two_beats,
            self.flush_and_stop_redis,
            self.freeze_redis,
            self.refuse_mail_past_a_deadline,
            self.lose_the_mail_server_s_receipts,
            self.kill_the_web_processes_and_the_listener_past_a_deadline,
            self.kill_workers_and_beat_while_a_reply_waits,
            self.fill_the_disk,
            self.restart_postgresql,
        ):
            print(time.strftime("%X"), fault.__name__.replace("_", " "), flush=True)
            fault()
            time.sleep(PAUSE)

    def run_two_beats(self):
        if "beat-2" not in self.cluster.running:
            self.cluster.launch("beat-2")

    def flush_and_stop_redis(self):
        table = self.staged()
        redis.from_url(self.cluster.redis.url).flushall()
        time.sleep(PAUSE)
        self.cluster.redis.stop()
        for _ in range(2):
            table.step()
        assert table.has_played(3), "A move failed while Redis was down."
        time.sleep(PAUSE)
        self.cluster.redis.start()

    def freeze_redis(self):
        table, short = self.staged(), self.staged(plies=1)
        mail = self._turn_mail(table, 2)
        with self.cluster.redis.frozen():
            thaw = time.monotonic() + FREEZE
            table.reply(mail, 2, table.choose())
            short.resign(1)
            assert short.game in self.notes.resignations, "A resignation failed while Redis was frozen."
            fresh = Table(self.cluster, self.notes, *self.players)
            for _ in range(2):
                fresh.step()
            assert fresh.has_played(1), "A move failed while Redis was frozen."
            white, black = self.players
            assert white.post(
                "/challenges", rules="murus", opponent=black.name
            ).ok  # it stays open, so it is owed
            time.sleep(max(thaw - time.monotonic(), 0))

    def refuse_mail_past_a_deadline(self):
        """The player who was told loses, and the one who was not gets a day."""
        began = datetime.now(UTC)
        cluster, untold, told = self.cluster, self.staged(), self.staged()
        outgoing = (
            "SELECT 1 FROM mail_letter WHERE game_id = %s AND kind = 'turn' AND details->>'ply' = %s AND "
        )
        wait_for(lambda: cluster.sql(outgoing + "status = 'sent'", told.game, "2"), "a turn mail", 90)
        cluster.smtp.reply = "451 Try again later"
        untold.step()
        wait_for(
            lambda: cluster.sql(outgoing + "failed_at IS NOT NULL", untold.game, "3"), "a refused mail", 90
        )
        clocks.wait_for_the_ways_in(cluster, since=began)
        self.notes.negligent[told.game] = datetime.now(UTC)
        clocks.run_down(cluster, untold.game, told.game)
        clocks.age_interruptions(cluster, PAST_THE_HOLD)
        clocks.wait_for_verdicts(cluster, untold.game, told.game)
        cluster.smtp.reply = None

    def lose_the_mail_server_s_receipts(self):
        smtp = self.cluster.smtp
        smtp.receipt = "451 Kept, but not confirmed"
        self._turn_mail(self.staged(), 2)
        smtp.receipt = "250 OK"

    def kill_the_web_processes_and_the_listener_past_a_deadline(self):
        """A reply that waited in its sender's queue still counts. Who wrote none loses, once the hold is over."""
        cluster, late, silent = self.cluster, self.staged(), self.staged()
        mail, move = self._turn_mail(late, 2), late.choose()
        self._turn_mail(silent, 2)
        with self._killed("web-1", "web-2", "listener-1"):
            clocks.run_down(cluster, late.game, silent.game)
            cut = datetime.now(UTC)
        clocks.wait_for_the_ways_in(cluster, since=cut)
        clocks.age_interruptions(cluster, WITHIN_THE_HOLD)
        clocks.wait_for_a_sweep(cluster, late.game, silent.game)
        late.reply(mail, 2, move)
        waiting = "SELECT 1 FROM mail_incoming WHERE game_id = %s AND process_at IS NOT NULL"
        wait_for(lambda: not cluster.sql(waiting, late.game), "the late reply to be read", 90)
        self.notes.negligent[silent.game] = datetime.now(UTC)
        clocks.age_interruptions(cluster, PAST_THE_HOLD - WITHIN_THE_HOLD)
        clocks.wait_for_verdicts(cluster, silent.game)

    def kill_workers_and_beat_while_a_reply_waits(self):
        table = self.staged()
        mail = self._turn_mail(table, 2)
        with self._killed("worker-1", "worker-2", "beat-1"):
            table.reply(mail, 2, table.choose())
            clocks.run_down(self.cluster, table.game)

    def fill_the_disk(self):
        """Both ways in refuse a move, and take it once there is room."""
        cluster, by_api, by_mail = self.cluster, self.staged(), self.staged()
        mail, mailed_move, move = self._turn_mail(by_mail, 2), by_mail.choose(), by_api.choose()
        with full_disk(cluster):
            status = by_api.move(2, move).status_code
            # PostgreSQL calls "file too large" an internal error, so the commit that meets it gets 500.
            assert status in (500, 503), f"A move on a full disk got {status}."
            with pytest.raises(smtplib.SMTPDataError, match="451"):
                by_mail.reply(mail, 2, mailed_move)
            wait_for(lambda: cluster.postgres.process.poll() is not None, "PostgreSQL to give up")
        # The site's own processes must go on without a restart.
        cluster.postgres.start()
        by_mail.habit = Habit.BY_MAIL
        for table in (by_api, by_mail):
            self._play(table, 3)
        ended = [name for name, process in cluster.running.items() if process.poll() is not None]
        assert not ended, f"A full disk ended {ended}."

    def restart_postgresql(self):
        self.cluster.postgres.stop()
        time.sleep(PAUSE)
        self.cluster.postgres.start()

    def staged(self, plies=2):
        """A game that only the fault plays on."""
        table = Table(self.cluster, self.notes, *self.players)
        self._play(table, plies)
        return table

    def _play(self, table, plies):
        def is_there():
            table.try_a_step()
            stored = "SELECT 1 FROM play_game WHERE id = %s AND ply >= %s"
            return table.has_played(plies - 1) or self.cluster.sql(stored, table.game, plies)

        wait_for(is_there, f"{plies} moves", 90)

    def _turn_mail(self, table, ply):
        return wait_for(lambda: table.turn_mail(ply), "a turn mail", 180)

    @contextmanager
    def _killed(self, *names):
        for name in names:
            self.cluster.kill(name)
        yield
        for name in names:
            self.cluster.launch(name)
        wait_for(self.cluster.is_ready, "the processes to come back", 90)
