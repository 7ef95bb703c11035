import random
from datetime import timedelta

import pytest

from games.competitions.leagues import promotion
from games.competitions.leagues.models import League
from games.competitions.tournaments.scoring.crosstable import tables_of
from games.play.models import Game
from games.web.competitions.leagues import MEMBERS_SHOWN
from tests.support.club.competitions import finish_games, game_between, names, people, running, set_rating
from tests.support.club.rulings import rule, try_ruling
from tests.support.people import Person, refusal, work

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def players(db):
    return people(6)


def league_of(organiser, players, **terms):
    terms = {
        "name": "Club {league}",
        "rules": "gala",
        "division_size": 3,
        "movers": 1,
        "vacation": False,
    } | terms
    path = f"/leagues/{organiser.api.post('/leagues', **terms).json()['id']}"
    for person in reversed(players):
        person.api.post(f"{path}/join")
    assert organiser.api.post(f"{path}/start").status_code == 200
    return path


def divisions(person, path, season=-1):
    return [
        " ".join(sorted(names(each["standings"])))
        for each in person.api.get(path).json()["seasons"][season]["divisions"]
    ]


def members(person, path):
    return sorted(each["username"] for each in person.api.get(path).json()["members"])


def test_movers_go_up_and_down_and_the_champion_is_honoured(ann, players):
    path = league_of(ann, players)
    assert divisions(ann, path) == ["p0 p1 p2", "p3 p4 p5"]
    start, _first_turn = players[4].inbox()
    assert start.subject == "The season has begun: Club {league}, season 1" and "Division 2" in start.body
    assert refusal(ann.api.post(f"{path}/start")) == (409, "season_running")
    newcomer = Person("p9")
    newcomer.api.post(f"{path}/join")
    assert running(newcomer) == []
    finish_games(min)
    [end] = [each for each in players[4].inbox() if "season is over" in each.subject]
    assert "p2 is the champion. Your place: 2 in division 2." in end.body
    assert [(each["status"], each["champion"]) for each in ann.api.get(path).json()["seasons"]] == [
        ("finished", {"username": "p2"})
    ]
    assert "Club {league}, season 1" in ann.browser.get("/players/p2").text
    ann.api.post(f"{path}/start")
    assert divisions(ann, path) == ["p1 p2 p5", "p0 p3 p4 p9"]
    season = ann.api.get(path).json()["seasons"][0]["tournament"]
    page = ann.browser.get(f"/tournaments/{season}", follow=True).text
    assert "p2 is the champion" in page and (page.count('"goes up"'), page.count('"goes down"')) == (1, 1)
    assert players[0].api.get("/tournaments").json()["results"] == []


def test_a_leaver_plays_on_and_their_gap_is_filled_from_below(ann, players):
    path = league_of(ann, players)
    players[0].api.post(f"{path}/leave")
    players[1].api.post(f"{path}/leave"), players[1].api.post(f"{path}/join")
    players[5].api.post(f"{path}/withdraw")
    assert (len(running(players[0])), len(running(players[5]))) == (2, 0)
    finish_games()
    ann.api.post(f"{path}/start")
    assert divisions(ann, path) == ["p1 p2 p3 p4"]


def time_out(clock, absent, others):
    """The others move whenever they have White, and then wait."""
    for person in others:
        for game in person.api.get("/games?turn=mine").json()["results"]:
            if not game["ply"]:
                person.move(game["id"], "b3-d5")
    finish_games(but=[game["id"] for game in running(absent)])
    clock.shift(timedelta(days=3, minutes=1))
    work()


def test_whoever_timed_out_of_all_games_is_told_and_dropped_and_starts_again_at_the_bottom(
    clock, ann, players
):
    path = league_of(ann, players)
    players[1].api.patch("/me", mail_mode="digest")
    time_out(clock, players[1], players[:1] + players[2:])
    assert members(ann, path) == ["p0", "p2", "p3", "p4", "p5"]
    clock.shift(timedelta(days=1))
    assert any("so you are no longer in the league" in each.body for each in players[1].inbox())
    players[1].api.post(f"{path}/join")
    ann.api.post(f"{path}/start")
    assert names(ann.api.get(path).json()["seasons"][1]["divisions"][1]["standings"])[-1] == "p1"


def test_a_ruling_in_the_break_undoes_a_drop_and_puts_off_the_next_season(clock, ann, players):
    path = league_of(ann, players, break_days=2)
    time_out(clock, players[1], players[:1] + players[2:])
    assert ann.api.get(path).json()["next_season_at"] == "2027-03-06T12:01:00Z"
    rule(ann, game_between(players[0], players[1]), "reopen")
    clock.shift(timedelta(days=2))
    work()
    whole = ann.api.get(path).json()
    assert ([each["status"] for each in whole["seasons"]], whole["next_season_at"]) == (["running"], None)
    assert not any(ann.api.get(f"/players/{each.name}").json()["titles"] for each in players)
    finish_games()
    clock.shift(timedelta(days=2))
    work()
    assert divisions(ann, path, 1) == ["p0 p2 p3", "p1 p4 p5"]
    assert len(running(players[1])) == 2


def test_after_the_next_season_has_begun_a_ruling_moves_the_title_but_no_player(ann, players):
    path = league_of(ann, players)
    game = game_between(players[0], players[1])
    finish_games()
    ann.api.post(f"{path}/start")
    before = divisions(ann, path)
    assert refusal(try_ruling(ann, game, "reopen")) == (409, "not_allowed")
    rule(ann, game, "set_result", result="1-0" if ann.see(game)["white"]["username"] == "p1" else "0-1")
    assert [len(ann.api.get(f"/players/{name}").json()["titles"]) for name in ("p0", "p1")] == [0, 1]
    assert divisions(ann, path) == before
    assert any("A ruling has changed the outcome" in each.body for each in players[0].inbox())


def test_a_league_outlasts_its_organiser(clock, ann, players):
    path = league_of(ann, players, description="Ring ann.")
    unstarted = ann.api.post("/leagues", name="Other", rules="gala").json()["id"]
    players[0].api.post(f"/leagues/{unstarted}/join")
    ann.api.post("/me/delete", username="ann")
    assert "The league is closed: Other" in [each.subject for each in players[0].inbox()]
    finish_games()
    clock.shift(timedelta(days=7))
    work()
    whole = players[0].api.get(path).json()
    assert (len(whole["seasons"]), whole["description"]) == (2, "")
    assert Person("olga", operator=True).api.post(f"{path}/close").status_code == 200
    assert refusal(players[0].api.post(f"{path}/join")) == (409, "league_closed")
    finish_games()
    assert players[0].api.get(path).json()["next_season_at"] is None


def test_the_organiser_removes_a_member_and_so_does_a_block(ann, players):
    path = league_of(ann, players)
    players[0].inbox()
    ann.api.post(f"{path}/remove", username="P0")
    players[1].api.put("/blocks/ann")
    assert members(ann, path) == ["p2", "p3", "p4", "p5"]
    assert "Games that are running go on" in players[0].inbox()[0].body
    assert refusal(players[1].api.post(f"{path}/join")) == (403, "blocked")


@pytest.mark.parametrize(
    "terms",
    [
        {"division_size": 3, "movers": 2},
        {"division_size": 1},
        {"clock": None},
        {"clock": {"days_per_move": 1, "friendly": True}},
        {"name": "\u200b"},
        {"break_days": -1},
    ],
)
def test_bad_terms_are_refused(ann, terms):
    assert refusal(ann.api.post("/leagues", **{"name": "x", "rules": "gala"} | terms)) == (
        422,
        "invalid_request",
    )


def test_a_season_needs_two_players(ann):
    path = f"/leagues/{ann.api.post('/leagues', name='x', rules='gala').json()['id']}"
    ann.api.post(f"{path}/join")
    assert refusal(ann.api.post(f"{path}/start")) == (409, "not_allowed")


def test_a_replaced_player_leaves_the_league(ann, bob, players):
    path = league_of(ann, players)
    season = ann.api.get(path).json()["seasons"][0]["tournament"]
    ann.api.post(f"/tournaments/{season}/replace", username="p2", substitute="bob", reason="Absent.")
    assert (members(ann, path), divisions(ann, path)[0]) == (["p0", "p1", "p3", "p4", "p5"], "bob p0 p1")


def test_a_player_whom_a_ruling_drops_is_told(clock, ann, players):
    path = league_of(ann, players, double=True)
    resigned = players[1].api.get("/games?turn=mine").json()["results"][0]["id"]
    players[1].api.post(f"/games/{resigned}/resign")
    time_out(clock, players[1], players[:1] + players[2:])
    assert "p1" in members(ann, path) and players[1].inbox()
    rule(ann, resigned, "annul")
    assert "p1" not in members(ann, path)
    assert "You are off the list: Club {league}" in [each.subject for each in players[1].inbox()]


@pytest.mark.parametrize("seed", range(4))
def test_one_divisions_movers_are_those_that_the_whole_season_gives(ann, seed):
    """A page works out only its own tables and those beside them."""
    dice, everybody = random.Random(seed), people(17)
    path = league_of(ann, everybody)
    for game in Game.objects.order_by("white", "black"):
        ending = dice.choice([{"reason": "timeout"}, {"reason": "resignation"}])
        result = "0-1" if ending["reason"] == "timeout" else dice.choice(["1-0", "0-1"])
        Game.objects.filter(pk=game.pk).update(status="finished", result=result, **ending)
    for person in dice.sample(everybody, 3):
        person.api.post(f"{path}/leave")
    league = League.objects.get()
    season = league.seasons.get()
    tables = tables_of(season)
    whole = promotion.divisions_after(league, season, tables)
    assert any(
        whole.get(player.pk, table.number) != table.number for table in tables for player in table.players
    )
    for table in tables:
        own = promotion.divisions_after(league, season, [table])
        assert [own.get(each.pk) for each in table.players] == [whole.get(each.pk) for each in table.players]


def test_a_long_list_of_members_is_shown_in_full_on_request(ann):
    path = f"/leagues/{ann.api.post('/leagues', name='Large', rules='gala').json()['id']}"
    for person in people(MEMBERS_SHOWN + 1):
        person.api.post(f"{path}/join")
    last, page = f"/players/p{MEMBERS_SHOWN}", ann.browser.get(path).text
    assert (
        last not in page and "?players=all" in page and f"It starts with {MEMBERS_SHOWN + 1} players" in page
    )
    assert last in ann.browser.get(f"{path}?players=all").text


@pytest.mark.parametrize("players", [6, 40])
def test_a_leagues_page_takes_a_fixed_number_of_queries(ann, players, django_assert_num_queries):
    everybody = people(players)
    path = league_of(ann, everybody)
    Game.objects.filter(white=everybody[0].player).update(
        status="finished", result="1-0", reason="resignation"
    )
    everybody[0].browser.get(path)
    with django_assert_num_queries(13):
        assert "▼" in everybody[0].browser.get(path).text


def test_an_absentee_is_shown_as_going_down_behind_stronger_newcomers(ann):
    everybody = people(6)
    path, absentee = league_of(ann, everybody), everybody[5]
    for newcomer in (Person("kim"), Person("lee")):
        set_rating(newcomer, 2500)
        newcomer.api.post(f"{path}/join")
    Game.objects.filter(white=absentee.player).update(status="aborted", reason="timeout")
    [row] = [
        each
        for each in ann.browser.get(path).text.split("<tr")
        if f'/{absentee.name}"' in each.split("</tr>")[0]
    ]
    assert "goes down" in row.split("</tr>")[0]
