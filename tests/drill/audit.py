"""What must be true afterwards. Mail is judged by what reached the mail server, not by the outbox."""

from collections import defaultdict

from tests.drill.table import told_address, turn_mails


def broken_promises(cluster, acknowledged, negligent):
    checks = {
        "Every acknowledged move is there once": _lost_moves(cluster, acknowledged),
        "Every game replays": _unsound_games(cluster),
        "Every player on move has been told": _untold(cluster),
        "A repeated mail has the same Message-ID": [
            key
            for key, mails in turn_mails(cluster).items()
            if len({mail["Message-ID"] for mail in mails}) > 1
        ],
        "No rating changed twice": _wrong_ratings(cluster),
        "Only those who were told and did not move lost on time": sorted(
            {game for (game,) in cluster.sql("SELECT id FROM play_game WHERE reason LIKE 'timeout%'")}
            ^ set(negligent)
        ),
    }
    return {promise: cases for promise, cases in checks.items() if cases}


def _lost_moves(cluster, acknowledged):
    stored = defaultdict(list)
    for game, ply, text in cluster.sql("SELECT game_id, ply, text FROM play_playedmove"):
        stored[game, ply].append(text)
    return [key for key, move in acknowledged.items() if stored[key] != [move]]


def _unsound_games(cluster):
    done = cluster.run("checkgames", text=True)
    return [done.stdout, done.stderr] if done.returncode else []


def _untold(cluster):
    games = cluster.sql("SELECT id, ply FROM play_game WHERE status = 'active'")
    return [game for game, ply in games if not told_address(cluster, game, ply)]


def _wrong_ratings(cluster):
    """Each rating is one unbroken chain, with a link for each of the player's finished games."""
    wrong = []
    for player, value, counted in cluster.sql("SELECT player_id, value, games FROM ratings_rating"):
        changes = cluster.sql(
            "SELECT game, before, after FROM ratings_ratingchange WHERE player_id = %s ORDER BY id", player
        )
        games, before, after = zip(*changes, strict=True)
        finished = cluster.sql(
            "SELECT id FROM play_game WHERE status = 'finished' AND %s IN (white_id, black_id)", player
        )
        if (
            [*before, value] != [1500, *after]
            or sorted(games) != sorted(id for (id,) in finished)
            or counted != len(games)
        ):
            wrong.append(player)
    return wrong
