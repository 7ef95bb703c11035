"""What must be true afterwards. Mail is judged by what reached the mail server, not by the outbox."""

from collections import Counter, defaultdict

from tests.drill import ratings
from tests.drill.notices import Ledger

MOVES = "Every acknowledged move is there once"
RESIGNATIONS = "Every acknowledged resignation stands"
REPLAYS = "Every game replays"
TIMEOUTS = (
    "Only those who were told and did not move lost on time, and not before their reply could have come"
)
CHALLENGES = "Every challenge was mailed, or overtaken"
STARTS = "Every start was mailed, or overtaken"
TURNS = "Every turn was mailed, or overtaken"
RESULTS = "Every result was mailed"
RECEIPTS = "Every move by mail got its receipt"
NOTHING_ELSE = "No mail came that was not owed"
REPEATS = "A notice has one Message-ID, however often it comes"
OUTBOX = "Every mail that the outbox calls sent has arrived"
RATINGS = "Every rating is what the finished games give"
HISTORY = "Every rated game changed both ratings once"
SHOWN = "Games and result mails show the right ratings"

CHECKS = {
    MOVES: lambda snapshot, _: _lost_moves(snapshot),
    RESIGNATIONS: lambda snapshot, _: _lost_resignations(snapshot),
    REPLAYS: lambda snapshot, _: snapshot.replay_faults,
    TIMEOUTS: lambda snapshot, _: _wrong_timeouts(snapshot),
    CHALLENGES: lambda _, ledger: ledger.missing("challenge"),
    STARTS: lambda _, ledger: ledger.missing("start"),
    TURNS: lambda _, ledger: ledger.missing("turn"),
    RESULTS: lambda _, ledger: ledger.missing("result"),
    RECEIPTS: lambda _, ledger: ledger.missing("receipt"),
    NOTHING_ELSE: lambda _, ledger: [notice for notice in ledger.arrived if notice not in ledger.owed],
    REPEATS: lambda _, ledger: _wrong_message_ids(ledger),
    OUTBOX: lambda snapshot, _: _only_called_sent(snapshot),
    RATINGS: lambda snapshot, _: ratings.wrong_ratings(snapshot),
    HISTORY: lambda snapshot, _: ratings.wrong_history(snapshot),
    SHOWN: ratings.wrongly_shown,
}


def broken_promises(snapshot):
    ledger = Ledger(snapshot)
    return {promise: cases for promise, check in CHECKS.items() if (cases := check(snapshot, ledger))}


def counts(snapshot):
    """A zero means that some check had nothing to look at."""
    ledger, notes = Ledger(snapshot), snapshot.notes
    arrived = Counter(notice.kind for notice in ledger.arrived)
    finished = {id for id, game in snapshot.games.items() if game["status"] == "finished"}
    rated = {change["game"] for change in snapshot.rating_changes}
    return {
        "moves acknowledged": len(notes.moves),
        "of them by mail": len(notes.moves.keys() & notes.replies.values()),
        "games rated": len(rated),
        "games too short to rate": len(finished - rated),
        "games lost on time": len(_timeouts(snapshot)),
        "notices owed": len(ledger.owed),
        **{f"{kind} mails": arrived[kind] for kind in ("challenge", "start", "turn", "result", "receipt")},
        "notices overtaken": len(ledger.excused),
        "mails repeated": sum(len(mails) > 1 for mails in ledger.arrived.values()),
    }


def _lost_moves(snapshot):
    stored = defaultdict(list)
    for move in snapshot.moves:
        stored[move["game_id"], move["ply"]].append(move["text"])
    return [turn for turn, move in snapshot.notes.moves.items() if stored[turn] != [move]]


def _lost_resignations(snapshot):
    results = {id: game["result"] for id, game in snapshot.games.items()}
    return [id for id, result in snapshot.notes.resignations.items() if results.get(id) != result]


def _timeouts(snapshot):
    return {
        id: game["ended_at"] for id, game in snapshot.games.items() if game["reason"].startswith("timeout")
    }


def _wrong_timeouts(snapshot):
    lost, due = _timeouts(snapshot), snapshot.notes.negligent
    return sorted(lost.keys() ^ due.keys()) + [id for id in lost.keys() & due.keys() if lost[id] < due[id]]


def _wrong_message_ids(ledger):
    """Two notices under one id are as bad: a mailbox would hide the second."""
    ids = {notice: {mail.id for mail in mails} for notice, mails in ledger.arrived.items()}
    uses = Counter(id for each in ids.values() for id in each)
    return [notice for notice, each in ids.items() if sum(uses[id] for id in each) > 1]


def _only_called_sent(snapshot):
    keys = {mail.id.lstrip("<").partition("@")[0] for mail in snapshot.mails}
    return [
        (outgoing["kind"], outgoing["id"])
        for outgoing in snapshot.outbox
        if outgoing["status"] == "sent" and outgoing["key"] not in keys
    ]
