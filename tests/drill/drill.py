"""One run of the drill: tables that play, faults that strike, and a snapshot of what is left."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from tests.drill.faults import Faults
from tests.drill.snapshot import take_snapshot
from tests.drill.table import Habit, Notes, Table
from tests.support.servers import wait_for

SETTINGS = {"GALA_TURN_MAIL_DELAY": "0", "GALA_API_RATE": "400/min"}

_UNFINISHED_WORK = """SELECT 1 FROM play_event WHERE dispatch_at IS NOT NULL UNION SELECT 1 FROM mail_letter WHERE due_at IS NOT NULL
UNION SELECT 1 FROM mail_incoming WHERE process_at IS NOT NULL UNION SELECT 1 FROM play_game WHERE sweep_at < now()"""


class Drill:
    def __init__(self, cluster, tables):
        self.cluster, self.notes = cluster, Notes()
        *self.players, white, black = cluster.players(tables + 2, certificate=cluster.certificate)
        self.faults = Faults(cluster, self.notes, white, black)
        # Each player sits at two tables, so that two of their games can end together.
        self.tables = [
            Table(cluster, self.notes, self.players[n], self.players[n - 1], habit)
            for n, habit in zip(range(tables), cycle(Habit))
        ]

    def run(self, rounds):
        stop = threading.Event()
        with ThreadPoolExecutor(len(self.tables)) as pool:
            playing = [pool.submit(table.play_until, stop) for table in self.tables]
            try:
                for _ in range(rounds):
                    self.faults.one_of_each()
            finally:
                stop.set()
        for each in playing:
            each.result()

    def settle(self, *, hurry):
        """A mail whose worker was killed waits two minutes, and one that was refused longer. Hurrying skips that."""

        def is_settled():
            if hurry:
                self.cluster.sql("UPDATE mail_letter SET due_at = now() WHERE due_at > now()")
                self.cluster.sql("UPDATE play_event SET dispatch_at = now() WHERE dispatch_at > now()")
            time.sleep(2)
            return not self.cluster.sql(_UNFINISHED_WORK)

        wait_for(is_settled, "the workers to catch up", 120 if hurry else 1000)

    def break_the_outbox(self):
        """Marks turns as dealt with before they are: the mistake that an outbox is there to prevent."""
        self.cluster.sql(
            """CREATE FUNCTION forget() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.dispatch_at = NULL; RETURN NEW; END';
            CREATE TRIGGER forget BEFORE INSERT ON play_event FOR EACH ROW WHEN (NEW.type = 'your_turn') EXECUTE FUNCTION forget()"""
        )

    def snapshot(self):
        return take_snapshot(self.cluster, self.notes)
