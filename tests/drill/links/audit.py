"""Accounts for every move, result and notice of the drill."""

from collections import Counter

GAMES = "each game exists once on each site"
MOVES = "both copies have every accepted move, once, with the time at which it was accepted"
RESULTS = "both copies have the result that the players brought about"
CHAT = "each line of chat is there once"
TURNS = "each player was told once of each of their turns"
MAILS = "each player got one mail with the result"
CHECKS = "`gala checkgames` finds nothing"
ERRORS = "no site failed, or refused what another had sent"


def broken_promises(snapshot):
    cases = [(CHECKS, each) for each in snapshot.checks] + [(ERRORS, each) for each in snapshot.errors]
    for pair, plan in snapshot.plans.items():
        for name, games in snapshot.copies[pair].items():
            broken = _of_a_copy(snapshot, plan, pair, name, games[0]) if len(games) == 1 else [GAMES]
            cases += [(promise, (pair, name)) for promise in broken]
    return {promise: [case for each, case in cases if each == promise] for promise, _case in cases}


def _of_a_copy(snapshot, plan, pair, name, game):
    played = list(zip(game["moves"], game["move_times"], strict=True))
    other = snapshot.copies[pair][pair[pair[0] == name]]
    if (
        len(played) != plan.plies
        or any(played[ply] != accepted for ply, accepted in plan.moves.items())
        or any((each["moves"], each["move_times"]) != (game["moves"], game["move_times"]) for each in other)
    ):
        yield MOVES
    if (game["result"], game["reason"]) != _result(plan):
        yield RESULTS
    if len(game["chat"]) != plan.has_chat:
        yield CHAT
    # A restore takes a site's later events with it, and it tells again of what it gets back.
    was_restored = name in snapshot.restored
    own = [each for each in snapshot.events[name] if each.get("game") == game["id"]]
    turns = Counter(each["ply"] for each in own if each["type"] == "your_turn")
    owed = range(pair.index(name), plan.plies + (plan.ending != "board"), 2)
    if not was_restored and turns != Counter(owed):
        yield TURNS
    told = {key for key, text in snapshot.mails[name] if game["id"] in text and f"({game['result']})" in text}
    if len(told) not in ((1, 2) if was_restored else (1,)):
        yield MAILS


def _result(plan):
    if plan.ending == "resignation":
        return ("0-1", "1-0")[plan.plies % 2], "resignation"
    return ("1-0", "breakthrough") if plan.ending == "board" else ("1/2-1/2", "agreement")


def counts(snapshot):
    return {
        "games": len(snapshot.plans),
        "moves": sum(plan.plies for plan in snapshot.plans.values()),
        "mails": sum(map(len, snapshot.mails.values())),
        "faults": snapshot.faults.total(),
        **snapshot.faults,
    }
