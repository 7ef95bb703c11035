"""A game between two clubs is an ordinary one for both players."""

from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.test.utils import CaptureQueriesContext

from games.links.models import Document
from games.play.models import Game
from tests.support.club.linked import Table
from tests.support.people import refusal
from tests.support.short_games import MURUS_WIN

ON_ITS_WAY = "on its way to the other club"


def listed(person, path):
    return person.api.get(path).json()["results"]


def test_a_game_is_played_to_its_end_and_both_are_told(table_for, ann, bob):
    table = table_for(rated=True)
    state = table.white.see()
    assert (state["white"], state["black"]) == (
        {"username": "ann"},
        {"username": bob.abroad, "kind": "linked"},
    )
    table.play(MURUS_WIN)
    assert table.agreed("result", "moves", "rated") == ("1-0", MURUS_WIN, False)
    assert "You won." in ann.inbox()[-1].body
    assert "ann@north.example won" in bob.inbox()[-1].body
    assert '[White "ann@north.example"]' in bob.api.get(f"/games/{table.black.id}/pgn").getvalue().decode()
    assert table.black.post("review").status_code == 202


def test_a_move_counts_from_when_it_was_stored_and_shows_that_it_is_on_its_way(network, south, table, clock):
    south.is_up = False
    assert table.white.move("d1-d3").status_code == 202
    assert table.white.person.move(table.white.id, "d1-d3", 0).status_code == 200
    network.settle()
    assert ON_ITS_WAY in table.white.page() and table.white.see()["on_its_way"]
    clock.shift(timedelta(days=10))
    south.is_up = True
    assert table.agreed("move_times", "status") == (["2027-03-01T12:00:00Z"], "active")
    assert ON_ITS_WAY not in table.white.page() and not table.white.see()["on_its_way"]
    assert table.black.see()["deadline"] == table.white.see()["deadline"] == "2027-03-14T12:00:00Z"


def test_a_game_is_begun_and_played_by_mail_in_each_reader_s_language(network, north, south, ann):
    bea = south.member("bea", language="de")
    kim = north.member("kim")
    kim.api.post("/challenges", rules="gala", opponent="ann")
    [answer] = north.reply(ann, ann.inbox()[0], "challenge Bea@South.example murus")
    assert "You have offered bea@south.example a game" in answer.body
    network.settle()
    [invitation] = bea.inbox()
    assert "ann@north.example" in invitation.body and "Tage" in invitation.body
    mails = {bea: south.reply(bea, invitation, "accept")}
    network.settle()
    mails[ann] = ann.inbox()
    [game] = listed(ann, "/games")
    assert "bea@south.example" in (game["white"]["username"], game["black"]["username"])
    white, black = (ann, bea) if game["white"]["username"] == "ann" else (bea, ann)
    black.site.is_up = False
    [receipt] = white.site.reply(white, mails[white][-1], "d1-d3")
    assert "[d1-d3]" in receipt.body
    black.site.is_up = True
    network.settle()
    assert "[d1-d3]" in black.inbox()[-1].body


def test_the_receipt_says_when_a_move_is_still_on_its_way(north, south, table, ann):
    mail = ann.inbox()[-1]
    south.is_up = False
    assert ON_ITS_WAY in north.reply(ann, mail, "d1-d3")[0].body


def test_a_shared_post_is_marked_with_its_club_and_can_be_taken_once(network, north, south, ann, bob):
    ann.api.post("/challenges", rules="gala")
    post = ann.api.post("/challenges", rules="murus", shared=True).json()["id"]
    network.settle()
    [copy] = listed(bob, "/lobby")
    assert copy["challenger"] == {"username": ann.abroad, "kind": "linked"}
    assert "North Club" in bob.browser.get("/lobby").text
    assert "ann@" not in south.visitor.get("/lobby").text
    bob.api.post(f"/challenges/{copy['id']}/accept")
    network.settle()
    assert ann.api.get(f"/challenges/{post}").json()["status"] == "accepted"


def test_whoever_takes_a_post_too_late_loses_nothing_and_is_told(network, north, ann, bob):
    post = ann.api.post("/challenges", rules="murus", shared=True).json()["id"]
    network.settle()
    game = bob.api.post(f"/challenges/{listed(bob, '/lobby')[0]['id']}/accept").json()["id"]
    north.member("kim").api.post(f"/challenges/{post}/accept")
    network.settle()
    assert (bob.see(game)["status"], bob.see(game)["reason"]) == ("aborted", "unavailable")
    assert "closed meanwhile" in bob.inbox()[-1].body
    assert len(listed(ann, "/games")) == 1


def test_the_form_challenges_and_shares(network, ann, bob):
    form = {"rules": "gala", "pace": "3", "side": "random"}
    assert "name@south.example" in ann.browser.get("/challenges/new").text
    page = ann.browser.post(
        "/challenges/new", form | {"audience": "player", "opponent": bob.abroad}, follow=True
    )
    assert "That club gets your username" in page.text
    ann.browser.post("/challenges/new", form | {"audience": "lobby", "shared": "on"})
    network.settle()
    assert len(listed(bob, "/challenges")) == len(listed(bob, "/lobby")) == 1


@pytest.mark.parametrize("action", ["decline", "cancel"])
def test_a_closed_challenge_is_closed_on_both_sites(network, ann, bob, action):
    own = ann.api.post("/challenges", rules="gala", opponent=bob.abroad, message="<b>Hei</b>").json()["id"]
    network.settle()
    [copy] = listed(bob, "/challenges")
    assert copy["message"] == "<b>Hei</b>"
    person, key = (bob, copy["id"]) if action == "decline" else (ann, own)
    person.api.post(f"/challenges/{key}/{action}")
    network.settle()
    assert listed(ann, "/challenges") == listed(bob, "/challenges") == []


def test_whoever_challenges_a_name_that_nobody_has_is_told(network, ann):
    ann.api.post("/challenges", rules="gala", opponent="nobody@south.example")
    network.settle()
    assert listed(ann, "/challenges") == []
    assert "nobody@south.example" in ann.inbox()[-1].body


def test_the_other_club_s_computer_cannot_be_challenged(network, ann):
    ann.api.post("/challenges", rules="gala", opponent="bot-hard@south.example")
    network.settle()
    assert listed(ann, "/challenges") == listed(ann, "/games") == []


def test_conditional_moves_are_played_and_never_leave_their_site(network, table, bob):
    lines = [["d1-d3", "a7-a5"], ["b1-d3", "h7-h5"]]
    assert bob.api.put(f"/games/{table.black.id}/conditional-moves", lines=lines, ply=0).status_code == 200
    table.play("d1-d3")
    assert table.agreed("moves") == ["d1-d3", "a7-a5"]
    assert not any(b"h7-h5" in (body or b"") for _url, body, _headers in network.requests)


@pytest.mark.parametrize(("answer", "result"), [("accept", "1/2-1/2"), ("decline", "*")])
def test_a_draw_is_offered_and_answered(table, answer, result):
    table.play(MURUS_WIN[:2])
    table.white.post("draw/offer")
    assert table.agreed("draw_offer") == "white"
    table.black.post(f"draw/{answer}")
    assert table.agreed("result", "draw_offer") == (result, None)


def test_a_move_that_crosses_an_offer_does_not_decline_it(table):
    table.play(MURUS_WIN[:2])
    table.black.post("draw/offer")
    table.white.move(MURUS_WIN[2])
    assert table.agreed("draw_offer", "ply") == ("black", 3)


@pytest.mark.parametrize("plies", [3, 4])
def test_a_move_is_taken_back_whoever_is_on_turn(table, plies):
    table.play(MURUS_WIN[:plies])
    table.white.post("takeback/offer")
    assert table.agreed("takeback_offer") == "white"
    table.black.post("takeback/accept")
    assert table.agreed("moves") == MURUS_WIN[:2]
    table.play("h1-h3")
    assert table.agreed("ply") == 3


def test_a_move_that_crosses_a_takeback_stands(table):
    table.play(MURUS_WIN[:4])
    table.white.post("takeback/offer")
    table.network.settle()
    table.black.post("takeback/accept")
    table.white.move(MURUS_WIN[4])
    assert table.agreed("moves") == MURUS_WIN[:5]


def test_a_move_that_crosses_a_resignation_is_kept(table):
    table.play(MURUS_WIN[:2])
    table.black.post("resign")
    table.white.move(MURUS_WIN[2])
    assert table.agreed("result", "ply") == ("1-0", 3)


def test_of_two_resignations_the_earlier_counts(table, clock):
    table.play(MURUS_WIN[:2])
    table.black.post("resign")
    clock.shift(timedelta(seconds=1))
    table.white.post("resign")
    assert table.agreed("result") == "1-0"


def test_chat_crosses_as_text(network, table, bob):
    table.white.post("chat", text="<script>Hyvää peliä</script>")
    network.settle()
    [line] = listed(bob, f"/games/{table.black.id}/chat")
    assert line["text"] == "<script>Hyvää peliä</script>"
    assert "&lt;script&gt;Hyvää" in table.black.page()


def test_a_rematch_swaps_the_sides(network, table, ann, bob):
    table.play(MURUS_WIN)
    table.black.post("rematch")
    network.settle()
    table.white.post("rematch")
    network.settle()
    for person, name in ((ann, bob.abroad), (bob, "bob")):
        assert [game["white"]["username"] for game in listed(person, "/games?status=active")] == [name]


def test_a_game_starts_from_a_position(network, ann, bob):
    table = Table(network, ann, bob, position="tttttttt/8/8/8/3W4/3W4/TTT1TTTT b")
    table.play("a7-a5")
    assert table.agreed("position", "ply")[1] == 1


def test_the_computer_helps_nobody_in_a_running_game(table, bob):
    table.play(MURUS_WIN[:6])
    asked = bob.api.post("/rules/murus/opinion", position=table.black.see()["position"])
    assert refusal(asked)[1] == "fair_play"


def test_only_the_game_s_home_rules_on_its_result(north, south, table):
    table.play(MURUS_WIN[:2])
    ruling = {"kind": "set_result", "result": "0-1", "reason": "Agreed by telephone"}
    assert refusal(north.operator.api.post(f"/games/{table.white.id}/rulings", **ruling))[1] == "not_allowed"
    assert south.operator.api.post(f"/games/{table.black.id}/rulings", **ruling).status_code == 201
    assert table.agreed("result", "reason") == ("0-1", "ruling")
    assert "telephone" not in table.white.page() and "south-chair" not in table.white.page()


@pytest.mark.parametrize("damage", [{"moves": "h1-h3 a7-a5"}, {"ending": {"reason": "resignation", "at": 1}}])
def test_checkgames_finds_a_copy_that_differs(north, table, damage):
    table.play(MURUS_WIN[:2])
    with north:
        document = Document.objects.get(game=Game.objects.get())
        document.theirs["content"] |= damage
        document.save()
    with pytest.raises(CommandError):
        north.check_games()


def test_two_offers_of_a_rematch_that_cross_start_one_game(network, table, ann, bob):
    table.white.post("resign")
    network.settle()
    table.white.post("rematch"), table.black.post("rematch")
    network.settle()
    for person in (ann, bob):
        assert (len(listed(person, "/games?status=active")), listed(person, "/challenges")) == (1, [])
        assert not any("not available" in mail.body for mail in person.inbox())


def test_a_move_costs_both_sites_the_same_queries_however_many_games_they_share(
    network, north, south, table_for
):
    def queries_for_a_move(table):
        with (
            CaptureQueriesContext(north.connection) as here,
            CaptureQueriesContext(south.connection) as there,
        ):
            table.white.person.move(table.white.id, "d1-d3", 0)
            network.settle()
        return len(here), len(there)

    alone = queries_for_a_move(table_for())
    *_others, last = (table_for() for _ in range(4))
    assert queries_for_a_move(last) == alone == (70, 61)
