"""What goes wrong. Each fault mends itself before it returns, as systemd or an operator would."""

import time

import redis

from tests.drill.table import Table
from tests.support.servers import wait_for

PAUSE = 2


class Faults:
    def __init__(self, cluster, white, black):
        self.cluster, self.players = cluster, (white, black)
        self.tables, self.negligent = [], []  # those that are staged here; games that must be lost on time

    def one_of_each(self):
        for fault in (
            self.run_two_beats,
            self.flush_and_stop_redis,
            self.refuse_mail_past_a_deadline,
            self.lose_the_mail_server_s_receipts,
            self.kill_the_web_processes,
            self.kill_workers_and_beat_while_a_reply_waits,
            self.restart_postgresql,
        ):
            print(fault.__name__.replace("_", " "), flush=True)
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
        assert len(table.acknowledged) == 4, "A move failed while Redis was down."
        time.sleep(PAUSE)
        self.cluster.redis.start()

    def refuse_mail_past_a_deadline(self):
        table, control = self.staged(), self.staged()
        told = "SELECT 1 FROM mail_letter WHERE game_id = %s AND kind = 'turn' AND details->>'ply' = %s AND "
        wait_for(
            lambda: self.cluster.sql(told + "status = 'sent' AND attempts = 1", control.game, "2"),
            "a turn mail",
            90,
        )
        self.cluster.smtp.reply = "451 Try again later"
        table.step()
        wait_for(
            lambda: self.cluster.sql(told + "attempts > 0", table.game, "3"), "an attempt at a turn mail", 90
        )
        for each in (table, control):
            self._run_down_the_clock(each.game)
        self.negligent.append(control.game)
        overdue = "SELECT 1 FROM play_game WHERE id IN (%s, %s) AND deadline < now() + interval '1 hour'"
        wait_for(lambda: not self.cluster.sql(overdue, table.game, control.game), "the verdicts", 90)
        self.cluster.smtp.reply = None

    def lose_the_mail_server_s_receipts(self):
        smtp = self.cluster.smtp
        smtp.receipt, table = "451 Kept, but not confirmed", self.staged()
        wait_for(lambda: table.has_turn_mail(2), "a mail that will be repeated", 90)
        smtp.receipt = "250 OK"

    def kill_the_web_processes(self):
        self._kill_and_launch("web-1", "web-2", "listener-1")

    def kill_workers_and_beat_while_a_reply_waits(self):
        table = self.staged()
        table.by_mail = True
        wait_for(lambda: table.has_turn_mail(2), "a turn mail", 90)
        self._kill_and_launch(
            "worker-1",
            "worker-2",
            "beat-1",
            meanwhile=lambda: (table.step(), self._run_down_the_clock(table.game)),
        )
        assert table.mailed == 1

    def restart_postgresql(self):
        self.cluster.postgres.stop()
        time.sleep(PAUSE)
        self.cluster.postgres.start()

    def staged(self):
        """A game in which both have moved."""
        table = Table(self.cluster, *self.players)
        wait_for(lambda: table.try_a_step() or len(table.acknowledged) == 2, "two moves", 90)
        self.tables.append(table)
        return table

    def _kill_and_launch(self, *names, meanwhile=lambda: None):
        for name in names:
            self.cluster.kill(name)
        meanwhile()
        for name in names:
            self.cluster.launch(name)
        wait_for(self.cluster.is_ready, "the processes to come back", 90)

    def _run_down_the_clock(self, game):
        """Three days cannot be waited for, so the turn is cut to end now."""
        self.cluster.sql(
            """UPDATE play_game SET deadline = now(), sweep_at = now(),
            white_time = CASE mod(ply, 2) WHEN 0 THEN now() - turn_started_at ELSE white_time END,
            black_time = CASE mod(ply, 2) WHEN 1 THEN now() - turn_started_at ELSE black_time END WHERE id = %s""",
            game,
        )
