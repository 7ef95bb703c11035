"""Which mails were owed, worked out from the games and not from events or the outbox, and what became of each."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from tests.drill.snapshot import player_ids, scores

CHALLENGE_MAILS_A_DAY = 10  # from one player to another

_VERDICTS = {1: "You won.", 0: "You lost.", 0.5: "Drawn."}
_KINDS_IN_THE_OUTBOX = {"started": "start"}


class Notice(NamedTuple):
    kind: str
    to: str
    about: str  # a game or a challenge
    ply: int | None = None  # of a turn, or of the move that a receipt is for


@dataclass
class Debt:
    words: str  # that the mail must hold
    overtaken_at: datetime | None = None  # when players who did not wait for it made it pointless


class Ledger:
    def __init__(self, snapshot):
        self._snapshot = snapshot
        self._moves = {(move["game_id"], move["ply"]): move for move in snapshot.moves}
        self.owed = dict(
            [*self._challenges(), *self._starts(), *self._turns(), *self._results(), *self._receipts()]
        )
        self.arrived = defaultdict(list)
        for mail in snapshot.mails:
            if mail.reply_to:  # mail about an account has none
                self.arrived[self._notice_in(mail)].append(mail)
        self.excused = set(self._excused()) - set(self.arrived)

    def missing(self, kind):
        return [
            notice
            for notice, debt in self.owed.items()
            if notice.kind == kind
            and notice not in self.excused
            and not any(debt.words in mail.text for mail in self.arrived.get(notice, []))
        ]

    def _challenges(self):
        for id, challenge in self._snapshot.challenges.items():
            game = self._snapshot.games.get(challenge["game_id"])
            yield (
                Notice("challenge", self._address(challenge["opponent_id"]), id),
                Debt("would like to play", game and game["started_at"]),
            )

    def _starts(self):
        """To Black. White's first turn mail says the same."""
        for id, game in self._snapshot.games.items():
            debt = Debt("and play Black", self._overtaken_at(game, 0))
            yield Notice("start", self._address(game["black_id"]), id), debt

    def _turns(self):
        for id, game in self._snapshot.games.items():
            ended_on_the_board = game["status"] != "active" and not game["reason"].startswith(
                ("resign", "timeout")
            )
            for ply in range(game["ply"] + (not ended_on_the_board)):
                last = self._moves.get((id, ply - 1))
                words = f"played [{last['text']}]" if last else "and move first"
                yield (
                    Notice("turn", self._on_move(game, ply), id, ply),
                    Debt(words, self._overtaken_at(game, ply)),
                )

    def _results(self):
        for id, game in self._snapshot.games.items():
            if game["status"] != "active":
                verdicts = (
                    ["Game aborted."] * 2 if game["status"] == "aborted" else map(_VERDICTS.get, scores(game))
                )
                for player, verdict in zip(player_ids(game), verdicts, strict=True):
                    yield Notice("result", self._address(player), id), Debt(verdict)

    def _receipts(self):
        for id, ply in self._snapshot.notes.replies.values():
            if move := self._moves.get((id, ply)):
                mover = self._on_move(self._snapshot.games[id], ply)
                yield Notice("receipt", mover, id, ply), Debt(f"You played [{move['text']}].")

    def _overtaken_at(self, game, ply):
        if (game["id"], ply) not in self._snapshot.notes.hurried:
            return None
        move = self._moves.get((game["id"], ply))
        return move["played_at"] if move else game["ended_at"]

    def _excused(self):
        """The outbox says only when it gave a mail up. Whether it had cause by then is judged without it."""
        challenges = self._snapshot.challenges

        def pair(notice):
            return challenges[notice.about]["challenger_id"], notice.to

        mailed = Counter(
            pair(each) for each in self.arrived if each.kind == "challenge" and each in self.owed
        )
        for outgoing in self._snapshot.outbox:
            if outgoing["status"] == "dropped" and (notice := self.notice_of(outgoing)) in self.owed:
                overtaken_at = self.owed[notice].overtaken_at
                is_one_too_many = notice.kind == "challenge" and mailed[pair(notice)] >= CHALLENGE_MAILS_A_DAY
                if is_one_too_many or (overtaken_at and overtaken_at <= outgoing["settled_at"]):
                    yield notice

    def notice_of(self, outgoing):
        kind = _KINDS_IN_THE_OUTBOX.get(outgoing["kind"], outgoing["kind"])
        ply = outgoing["details"]["ply"] if kind == "turn" else None
        return Notice(
            kind, self._address(outgoing["player_id"]), outgoing["game_id"] or outgoing["challenge_id"], ply
        )

    def _notice_in(self, mail):
        """A reply address stands for what its mail is about, and is of use only to its owner."""
        token = self._snapshot.tokens.get(mail.token)
        if not token or self._address(token["player_id"]) != mail.to:
            return Notice(mail.kind, mail.to, "a reply address that is not theirs")
        if mail.kind == "receipt":
            return Notice(
                mail.kind, mail.to, *self._snapshot.notes.replies.get(mail.in_reply_to, ["no reply"])
            )
        ply = token["ply"] if mail.kind == "turn" else None
        return Notice(mail.kind, mail.to, token["game_id"] or token["challenge_id"], ply)

    def _on_move(self, game, ply):
        return self._address(player_ids(game)[ply % 2])

    def _address(self, player):
        return self._snapshot.players[player]["email"]
