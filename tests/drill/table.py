"""Two players who go on playing, whatever happens to the site, and note what it has acknowledged."""

import random
import smtplib
from collections import defaultdict
from contextlib import suppress

import psycopg

from tests.support.servers import text_of

LONGEST_GAME = 10  # plies; then somebody resigns, so that ratings change all the time


class Table:
    def __init__(self, cluster, white, black, *, by_mail=False, seed=0):
        self.cluster, self.players, self.by_mail = cluster, (white, black), by_mail
        self.dice, self.game = random.Random(seed), None
        self.acknowledged = {}  # (game, ply): move
        self.mailed = 0

    def play_until(self, stop):
        while not stop.wait(0.5):
            self.try_a_step()

    def try_a_step(self):
        """A player who gets no answer, or an error, tries again later."""
        with suppress(OSError, KeyError, psycopg.OperationalError):
            self.step()

    def has_turn_mail(self, ply):
        return bool(told_address(self.cluster, self.game, ply))

    def step(self):
        white, black = self.players
        self.game = self.game or white.start_game(black, rules="murus", rated=True, vacation=False)
        state = white.get(f"/games/{self.game}")
        ply, mover = state["ply"], self.players[state["ply"] % 2]
        if state["status"] != "active":
            self.game = None
        elif ply >= LONGEST_GAME:
            self.dice.choice(self.players).post(f"/games/{self.game}/resign")
        elif (self.game, ply) not in self.acknowledged:
            move = self.dice.choice(state["legal_moves"])
            if self._reply(mover, ply, move) if self.by_mail else mover.move(self.game, move, ply).ok:
                self.acknowledged[self.game, ply] = move

    def _reply(self, mover, ply, move):
        if not (address := told_address(self.cluster, self.game, ply)):
            return False
        with smtplib.SMTP("127.0.0.1", self.cluster.listener, timeout=20) as connection:
            connection.sendmail(
                mover.address, [address], f"From: {mover.address}\r\nTo: {address}\r\n\r\n{move}\r\n"
            )
        self.mailed += 1
        return True


def told_address(cluster, game, ply):
    """The reply address of a mail about this turn, if one has reached the mail server."""
    found = cluster.sql(
        """SELECT t.id FROM mail_replytoken t JOIN play_game g ON g.id = t.game_id WHERE g.id = %s AND t.ply = %s
        AND t.player_id = CASE mod(t.ply, 2) WHEN 0 THEN g.white_id ELSE g.black_id END""",
        game,
        ply,
    )
    addresses = {f"play+{token}@localhost" for (token,) in found}
    return min(addresses & turn_mails(cluster).keys(), default=None)


def turn_mails(cluster):
    """The mails that came for each turn, which its reply address stands for."""
    found = defaultdict(list)
    for mail in cluster.smtp.messages:
        if not hasattr(mail, "turn"):  # worked out once: this is asked many times a second
            mail.turn = text_of(mail).startswith("Your turn") and str(mail["Reply-To"])
        if mail.turn:
            found[mail.turn].append(mail)
    return found
