"""A league of twenty plays three seasons on `gala serve`, whose own workers end each season and start the next."""

from tests.support.club.competitions import names
from tests.support.servers import wait_for
from tests.support.service import Service


def strength(name):
    """The higher number wins, so that the tables turn round."""
    return int(name[1:])


def divisions(season):
    return [sorted(map(strength, names(each["standings"]))) for each in season["divisions"]]


def test_three_seasons_with_a_withdrawal_a_deleted_account_and_an_annulled_game(tmp_path):
    with Service(tmp_path, GALA_API_RATE="100000/min") as site:
        *players, organiser = site.players(21)
        terms = {"rules": "murus", "rated": True, "division_size": 4, "movers": 1, "break_days": 0}
        path = f"/leagues/{organiser.post('/leagues', name='Club league', **terms).json()['id']}"
        for player in players:
            player.post(f"{path}/join")
        organiser.post(f"{path}/start")

        def season(number):
            """Once all its games have begun."""

            def has_begun():
                seasons = organiser.get(path)["seasons"][number - 1 :]
                return seasons and all(
                    row["games"] for each in seasons[0]["divisions"] for row in each["standings"]
                )

            wait_for(has_begun, f"season {number}", 90)
            return organiser.get(path)["seasons"][number - 1]

        def play(number):
            rows = [row for each in season(number)["divisions"] for row in each["standings"]]
            running = [(row, game) for row in rows for game in row["games"] if game["score"] is None]
            for row, game in running:
                own = strength(row["player"]["username"])
                if own < strength(game["opponent"]["username"]):
                    players[own].post(f"/games/{game['game']}/resign")

        assert divisions(season(1)) == [list(range(first, first + 4)) for first in range(0, 20, 4)]
        players[7].post(f"{path}/withdraw")
        play(1)
        assert divisions(season(2)) == [
            [1, 2, 3, 6],
            [0, 4, 5, 11],
            [9, 10, 14, 15],
            [8, 13, 18, 19],
            [12, 16, 17],
        ]

        [top] = [row for row in season(2)["divisions"][0]["standings"] if row["player"]["username"] == "p6"]
        [game] = [each["game"] for each in top["games"] if each["opponent"]["username"] == "p1"]
        organiser.post(f"/games/{game}/rulings", kind="annul", reason="Played by somebody else.")
        players[19].post("/me/delete", username="p19")
        play(2)
        assert divisions(season(3)) == [
            [2, 3, 6, 11],
            [1, 4, 5, 15],
            [0, 10, 14, 18],
            [8, 9, 13, 17],
            [12, 16],
        ]

        organiser.post(f"{path}/close")
        play(3)
        wait_for(
            lambda: organiser.get(path)["seasons"][2]["status"] == "finished", "the last season's end", 60
        )
        assert [each["champion"]["username"] for each in organiser.get(path)["seasons"]] == [
            "p3",
            "p6",
            "p11",
        ]
        assert [each["season"] for each in organiser.get("/players/p6")["titles"]] == [2]
        events = [each["type"] for each in players[0].get("/events?limit=200")["results"]]
        assert [each for each in events if each.startswith("tournament")] == [
            "tournament_started",
            "tournament_over",
        ] * 3
    assert "Traceback" not in site.output()
