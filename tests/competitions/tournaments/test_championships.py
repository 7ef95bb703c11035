from datetime import timedelta

import pytest
from django.core import mail
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.club.players.accounts import create_player
from games.club.players.models import Player
from games.competitions.tournaments import starting
from games.competitions.tournaments.models import MAX_PLAYERS, Entry, Tournament
from games.play.models import Game
from tests.support.club.competitions import finish_games, game_between, names, people, running
from tests.support.club.rulings import rule, try_ruling
from tests.support.people import Person, refusal, work

pytestmark = pytest.mark.usefixtures("clock")


def championship(organiser, entrants, size, *, start=True, **terms):
    made = organiser.api.post(
        "/tournaments", name="Cup", rules="gala", format="groups", group_size=size, join=False, **terms
    )
    path = f"/tournaments/{made.json()['id']}"
    for person in reversed(entrants):
        person.api.post(f"{path}/join")
    if start:
        assert organiser.api.post(f"{path}/start").json()["status"] == "running"
    return path


def stages(person, path):
    return [
        [" ".join(names(group["standings"])) for group in stage["groups"]]
        for stage in person.api.get(path).json()["stages"]
    ]


def test_group_winners_go_on_to_one_winner_who_gets_a_title(ann):
    players = people(7)
    path = championship(ann, players, 3, listed=True)
    assert stages(ann, path) == [["p0 p5 p6", "p1 p4", "p2 p3"]]
    assert [len(running(each)) for each in players] == [2] * 7
    assert [sorted(each.subject[:5] for each in p.inbox()) for p in players] == [["Gala:", "The t"]] * 7
    finish_games(min)
    assert stages(ann, path) == [["p6 p5 p0", "p4 p1", "p3 p2"], ["p3 p4 p6"]]
    [through] = [each for each in players[6].inbox() if "You are in the final" in each.subject]
    assert "reached the final" in through.body and "Your games: 2" in through.body
    assert "Your tournament ends here: Cup" in [each.subject for each in players[0].inbox()]
    finish_games()
    whole = ann.api.get(path).json()
    assert (whole["status"], whole["winners"]) == ("finished", [{"username": "p3"}])
    assert [(row["player"]["username"], row["rank"]) for row in whole["standings"]] == [
        *[("p3", 1), ("p4", 2), ("p6", 3), ("p5", 4), ("p1", 4), ("p2", 4), ("p0", 7)]
    ]
    assert [each["name"] for each in ann.api.get("/players/p3").json()["titles"]] == ["Cup"]
    assert "Champion" in ann.browser.get("/players/p3").text
    for query in ("", "?stage=1", "?stage=x&page=9"):
        assert "p3 has won" in ann.browser.get(path + query).text


def test_a_knock_out_has_byes_two_games_and_the_better_seed_on_a_tie(ann):
    top, second, third = players = people(3)
    path = championship(ann, players, 2)
    assert stages(ann, path) == [["p0", "p1 p2"]]
    assert "go on without playing" in top.inbox()[0].body
    games = running(second)
    assert sorted(game["white"]["username"] for game in games) == ["p1", "p2"]
    for person, game in zip((second, third), games, strict=True):
        person.api.post(f"/games/{game['id']}/resign")
    work()
    assert stages(ann, path)[1] == ["p0 p1"]
    assert refusal(third.api.post(f"{path}/withdraw")) == (403, "not_your_tournament")
    assert "Semi-finals" in ann.browser.get(path).text
    finish_games()
    assert ann.api.get("/players/p0").json()["titles"] == []  # it is known by its link alone


def test_withdrawals_and_deleted_accounts_never_go_on_and_leave_earlier_tables_alone(ann):
    players = people(8)
    path = championship(ann, players, 2)
    for person in (players[3], players[4]):
        person.api.post(f"{path}/withdraw")
    finish_games()
    assert stages(ann, path)[1] == ["p0", "p1 p2"]
    players[0].api.post("/me/delete", username="p0")
    finish_games()
    whole = ann.api.get(path).json()
    assert (whole["status"], whole["winners"], len(whole["stages"])) == ("finished", [{"username": "p1"}], 2)
    assert [row["withdrawn"] for row in whole["stages"][0]["groups"][0]["standings"]] == [False, False]


def test_a_start_that_is_cut_short_is_finished_by_the_sweep_without_those_who_left(ann, monkeypatch):
    players = people(6)
    with monkeypatch.context() as crash:
        crash.setattr(starting, "start_groups", lambda *arguments: None)
        path = championship(ann, players, 3)
    assert running(players[0]) == []
    players[0].api.post(f"{path}/withdraw")
    work(), work()
    assert [len(running(each)) for each in players] == [0, 2, 2, 2, 2, 2]
    assert [len(each.inbox()) for each in players] == [0, 2, 2, 2, 2, 2]


def test_once_the_next_stage_has_begun_a_ruling_changes_only_the_table(ann):
    players = people(6)
    path = championship(ann, players, 3)
    decisive = game_between(players[0], players[3])
    finish_games()
    assert refusal(try_ruling(ann, decisive, "reopen")) == (409, "not_allowed")
    rule(
        ann, decisive, "set_result", result="1-0" if ann.see(decisive)["white"]["username"] == "p3" else "0-1"
    )
    work()
    assert stages(ann, path) == [["p3 p0 p4", "p1 p2 p5"], ["p0 p1"]]
    replace = {"username": "p0", "substitute": "p3", "reason": "Has won the group."}
    assert refusal(ann.api.post(f"{path}/replace", **replace | {"substitute": "p1"})) == (409, "not_allowed")
    assert refusal(ann.api.post(f"{path}/replace", **replace | {"username": "p4"})) == (409, "not_allowed")
    assert ann.api.post(f"{path}/replace", **replace).status_code == 200
    assert stages(ann, path) == [["p3 p0 p4", "p1 p2 p5"], ["p1 p3"]]
    finish_games(min)
    assert ann.api.get(path).json()["winners"] == [{"username": "p3"}]


def test_a_listed_tournament_is_seen_by_all_and_starts_by_itself(clock, ann):
    players = people(2)
    path = championship(
        ann,
        players,
        4,
        start=False,
        listed=True,
        starts_at="2027-03-02T12:00Z",
        description="<b>All</b>\r\nwelcome",
    )
    lonely = championship(ann, players[:1], 4, start=False, starts_at="2027-03-02T12:00Z")
    eve = Person("eve")
    assert [each["description"] for each in eve.api.get("/tournaments?listed=true").json()["results"]] == [
        "<b>All</b>\nwelcome"
    ]
    page = eve.browser.get("/tournaments").text
    assert path in page and lonely not in page
    assert "<b>All" not in eve.browser.get(path).text
    eve.api.put("/blocks/ann")
    assert path not in eve.browser.get("/tournaments").text
    work()
    assert ann.api.get(path).json()["status"] == "open"
    clock.shift(timedelta(days=1))
    assert "too few had joined" in ann.inbox()[0].body
    assert [ann.api.get(each).json()["status"] for each in (path, lonely)] == ["running", "cancelled"]


@pytest.mark.parametrize(
    "terms",
    [
        {"format": "swiss"},
        {"format": "season"},
        {"group_size": 4},
        {"format": "groups", "group_size": 1},
        {"format": "groups", "group_size": 17},
        {"starts_at": "2027-02-01T00:00Z"},
        {"starts_at": "9999-12-31T23:59-12:00"},
        {"description": "x" * 2001},
    ],
)
def test_bad_terms_are_refused(ann, terms):
    assert refusal(ann.api.post("/tournaments", name="Cup", rules="gala", **terms)) == (
        422,
        "invalid_request",
    )


def test_the_form_takes_its_start_in_the_organiser_s_zone(ann):
    ann.api.patch("/me", time_zone="Europe/Helsinki")
    form = {
        "name": "Cup",
        "rules": "gala",
        "pace": "3",
        "format": "knock_out",
        "starts_at": "2027-03-05T18:00",
    }
    made = ann.api.get(ann.browser.post("/tournaments/new", form).url).json()
    assert (made["format"], made["group_size"], made["starts_at"]) == ("groups", 2, "2027-03-05T16:00:00Z")


def test_256_players_are_told_of_the_start_and_of_each_game_and_the_page_reads_them_in_a_few_queries(
    ann, bob
):
    path = championship(ann, [], 4, start=False)
    tournament = Tournament.objects.get()
    Entry.objects.bulk_create(
        Entry(tournament=tournament, player=create_player(f"p{number}", f"p{number}@example.org"))
        for number in range(256)
    )
    assert refusal(bob.api.post(f"{path}/join")) == (409, "limit_reached")
    starting.start(tournament.pk, ann.player, timezone.now())
    while len(mail.outbox) < 256 + 384:
        work()
    work()
    assert (Game.objects.count(), len(mail.outbox), len({each.to[0] for each in mail.outbox})) == (
        384,
        256 + 384,
        256,
    )
    with CaptureQueriesContext(connection) as queries:
        assert "Page 1 of 11" in ann.browser.get(path).text
        assert len(ann.api.get(path).json()["standings"]) == 256
    assert len(queries) <= 22


def test_replacing_somebody_who_withdrew_leaves_the_stage_that_they_won(ann, bob):
    players = people(8)
    path = championship(ann, players, 2)
    finish_games()
    players[0].api.post(f"{path}/withdraw")
    ann.api.post(f"{path}/replace", username="p0", substitute="bob", reason="Withdrew.")
    assert stages(ann, path)[0][0] == "p0 p7"


def test_a_full_tournament_is_not_offered(ann, bob, eve):
    championship(ann, [bob], 2, start=False, listed=True)
    cup = Tournament.objects.get()
    others = Player.objects.bulk_create(
        Player(username=f"p{n}") for n in range(MAX_PLAYERS - cup.entries.count())
    )
    Entry.objects.bulk_create(Entry(tournament=cup, player=each) for each in others[1:])
    assert len(eve.api.get("/tournaments?listed=true").json()["results"]) == 1
    cup.entries.create(player=others[0])
    assert eve.api.get("/tournaments?listed=true").json()["results"] == []
