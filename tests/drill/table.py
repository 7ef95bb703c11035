"""Two players who go on playing, whatever happens to the site, and note what it has acknowledged."""

import random
import smtplib
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum

import psycopg

from tests.drill.mails import first_about

LONGEST_GAME = 6  # plies; then somebody resigns, so that ratings change all the time


class Habit(Enum):
    BY_MAIL = "answers each turn mail"
    PATIENT = "waits for each turn mail, and moves by API"
    HASTY = "moves by API at once, and so overtakes the mail"


@dataclass
class Notes:
    """What the drill knows without asking the site. A turn is a game and a ply."""

    moves: dict = field(default_factory=dict)  # turn: the move that was acknowledged
    resignations: dict = field(default_factory=dict)  # game: the result that was acknowledged
    replies: dict = field(default_factory=dict)  # Message-ID: turn, whether or not it was acknowledged
    hurried: set = field(default_factory=set)  # turns in which somebody acted without waiting for the mail
    negligent: dict = field(default_factory=dict)  # game that must be lost on time: from when


class Table:
    def __init__(self, cluster, notes, white, black, habit=Habit.HASTY):
        self.cluster, self.notes, self.players, self.habit = cluster, notes, (white, black), habit
        self.game = None

    def play_until(self, stop):
        while not stop.wait(0.5):
            self.try_a_step()

    def try_a_step(self):
        """A player who gets no answer, or an error, tries again later."""
        with suppress(OSError, KeyError, psycopg.OperationalError):
            self.step()

    def step(self):
        white, black = self.players
        self.game = self.game or white.start_game(black, rules="murus", rated=True, vacation=False)
        state = white.get(f"/games/{self.game}")
        ply = state["ply"]
        if state["status"] != "active":
            self.game = None
        elif self.has_played(ply) or not (self.habit is Habit.HASTY or self._has_been_told(ply)):
            return
        elif ply >= LONGEST_GAME:
            self.resign(ply)
        elif self.habit is Habit.BY_MAIL:
            self.reply(self.turn_mail(ply), ply, self.choose(state))
        else:
            self.move(ply, self.choose(state))

    def choose(self, state=None):
        """The same move at every attempt, since one that got no answer may have been played."""
        state = state or self.players[0].get(f"/games/{self.game}")
        return self._dice(state["ply"]).choice(sorted(state["legal_moves"]))

    def has_played(self, ply):
        return (self.game, ply) in self.notes.moves

    def turn_mail(self, ply):
        return first_about(self.cluster, "turn", self.game, ply)

    def move(self, ply, move):
        self._note_haste(ply)
        response = self.players[ply % 2].move(self.game, move, ply)
        if response.ok:
            self.notes.moves[self.game, ply] = move
        return response

    def reply(self, mail, ply, move):
        sender, id = self.players[ply % 2].address, f"<{self.game}.{ply}@example.org>"
        self.notes.replies[id] = self.game, ply
        text = f"From: {sender}\r\nTo: {mail.reply_to}\r\nMessage-ID: {id}\r\n\r\n{move}\r\n"
        with smtplib.SMTP("127.0.0.1", self.cluster.listener, timeout=30) as connection:
            connection.sendmail(sender, [mail.reply_to], text)
            self.notes.moves[self.game, ply] = move

    def resign(self, ply):
        self._note_haste(ply)
        loser, result = self._dice(ply).choice(list(zip(self.players, ("0-1", "1-0"), strict=True)))
        if loser.post(f"/games/{self.game}/resign").ok:
            self.notes.resignations[self.game] = result

    def _has_been_told(self, ply):
        return self.turn_mail(ply) and (ply or first_about(self.cluster, "start", self.game, 0))

    def _note_haste(self, ply):
        if self.habit is Habit.HASTY:
            self.notes.hurried.add((self.game, ply))

    def _dice(self, ply):
        return random.Random(f"{self.game} {ply}")
