"""What must be true afterwards. Ranks, winners and ratings are worked out afresh from the games."""

from collections import Counter, defaultdict
from operator import itemgetter

from tests.drill import ratings
from tests.drill.snapshot import player_ids, scores

RULINGS = "Every acknowledged ruling stands, and was made once"
LADDER_GAMES = "Every ladder's game was settled once"
RANKS = "The ranks are what the results give"
STAGES = "Each stage holds the winners of the one before, in matches of two games"
REVIEWS = "Every acknowledged review was made"
MAILS = "Every ruling, stage and tournament's end was mailed once to each player"
PUSHES = "The end of every game was pushed to both players"
RATINGS = "Every rating is what the corrected results give"


def broken_promises(snapshot):
    return {promise: cases for promise, check in CHECKS.items() if (cases := list(check(snapshot)))}


def counts(snapshot):
    """A zero means that some check had nothing to look at."""
    return {
        "ladder's games": len(snapshot.notes.ladder_games),
        "rulings": len(snapshot.notes.rulings),
        "knock-outs": len(_finished(snapshot)),
        "reviews": len(snapshot.notes.reviews),
        "pushes": sum(map(len, snapshot.pushes.values())),
    }


def _wrong_rulings(snapshot):
    made = Counter(ruling["game_id"] for ruling in snapshot.rulings)
    for game, result in snapshot.notes.rulings.items():
        if made[game] != 1 or snapshot.games[game]["result"] != result:
            yield game


def _unsettled(snapshot):
    steps = Counter(step["game_id"] for step in snapshot.steps)
    games = snapshot.notes.ladder_games | {match["game_id"] for match in snapshot.matches}
    return [game for game in games if steps[game] != 1]


def _wrong_ranks(snapshot):
    """The order in which games were settled is taken from the site."""
    order, matches = [], {match["game_id"]: match for match in snapshot.matches}
    for step in sorted(snapshot.steps, key=itemgetter("id")):
        if step["kind"] == "join":
            order.append(step["player_id"])
            continue
        challenger, defender = itemgetter("challenger_id", "defender_id")(matches[step["game_id"]])
        if _points(snapshot, [step["game_id"]])[challenger] == 1 and order.index(challenger) > order.index(
            defender
        ):
            order.remove(challenger)
            order.insert(order.index(defender), challenger)
    stored = [rung["player_id"] for rung in sorted(snapshot.rungs, key=itemgetter("rank"))]
    return [] if stored == order else [f"{stored}, not {order}"]


def _wrong_stages(snapshot):
    for tournament in _finished(snapshot):
        seeds = _seeds(snapshot, tournament)
        left, stages = set(seeds), _stages(snapshot, tournament)
        for number, matches in sorted(stages.items()):
            tables = [_points(snapshot, games) for games in matches]
            players = sorted(player for table in tables for player in table)
            if players != sorted(left) or any(len(games) != 2 for games in matches):
                yield tournament, number
            left = {max(table, key=lambda player: (table[player], -seeds[player])) for table in tables}
        played = sum(game["tournament"] == tournament for game in snapshot.games.values())
        if len(left) != 1 or played != 2 * (len(seeds) - 1):
            yield tournament, "its end"


def _missing_reviews(snapshot):
    made = {review["game_id"]: review for review in snapshot.reviews if review["due_at"] is None}
    for game in snapshot.notes.reviews:
        if game not in made or len(made[game]["scores"]) != snapshot.games[game]["ply"] + 1:
            yield game


def _wrong_mails(snapshot):
    owed = Counter(
        (player, "ruling_made", ruling["game_id"], None)
        for ruling in snapshot.rulings
        for player in player_ids(snapshot.games[ruling["game_id"]])
    )
    for tournament in _finished(snapshot):
        owed.update((player, "tournament_over", tournament, None) for player in _seeds(snapshot, tournament))
        for number, matches in _stages(snapshot, tournament).items():
            news = (
                ("stage_started", tournament, number)
                if number > 1
                else ("tournament_started", tournament, None)
            )
            owed.update((player, *news) for games in matches for player in _points(snapshot, games))
    arrived = Counter(
        (
            mail["player_id"],
            details.get("event"),
            mail["game_id"] or details.get("tournament"),
            details.get("stage"),
        )
        for mail in snapshot.outbox
        if mail["key"] in snapshot.mail_keys and (details := mail["details"])
    )
    return [notice for notice in owed if arrived[notice] != 1]


def _missing_pushes(snapshot):
    """A device shows the last push of each game, and that must no longer ask for a move."""
    for player, pushes in snapshot.pushes.items():
        shown = {push["tag"]: push["title"] for push in pushes}
        for id, game in snapshot.games.items():
            title = shown.get(f"game-{id}", "")
            if player in player_ids(game) and not title.startswith(
                ("You won", "You lost", "An arbiter has ruled")
            ):
                yield player, id, title


def _finished(snapshot):
    return [each["id"] for each in snapshot.tournaments if each["status"] == "finished"]


def _seeds(snapshot, tournament):
    return {
        each["player_id"]: each["seed"] for each in snapshot.entries if each["tournament_id"] == tournament
    }


def _stages(snapshot, tournament):
    """The games of each group, by stage."""
    stages = defaultdict(list)
    for group in snapshot.groups:
        if group["tournament_id"] == tournament:
            games = [each["game_id"] for each in snapshot.group_games if each["group_id"] == group["id"]]
            stages[group["stage"]].append(games)
    return stages


def _points(snapshot, games):
    points = Counter()
    for game in map(snapshot.games.get, games):
        points.update(dict(zip(player_ids(game), scores(game), strict=True)))
    return points


CHECKS = {
    RULINGS: _wrong_rulings,
    LADDER_GAMES: _unsettled,
    RANKS: _wrong_ranks,
    STAGES: _wrong_stages,
    REVIEWS: _missing_reviews,
    MAILS: _wrong_mails,
    PUSHES: _missing_pushes,
    RATINGS: lambda snapshot: ratings.wrong_ratings(snapshot) + ratings.wrong_history(snapshot),
}
