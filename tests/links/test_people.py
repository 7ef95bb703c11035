"""What crosses a link about a person, and how they and their operator stay in control of it."""

import json
from datetime import timedelta

import pytest

from games.learning.study.models import Analysis
from games.links.models import Document
from games.links.protocol import sending
from games.play.models import ChatLine
from tests.support.club.linked import Table
from tests.support.people import refusal
from tests.support.short_games import MURUS_WIN


def listed(person, path):
    return person.api.get(path).json()["results"]


def test_only_the_usernames_of_those_who_take_part_cross(network, north, ann, bob):
    north.member("kim")
    assert ann.api.patch("/me", real_name="Anna Virtanen", about="From Turku").status_code == 200
    Table(network, ann, bob).play(MURUS_WIN[:2])
    sent = b" ".join(body or b"" for _url, body, _headers in network.requests)
    assert b'"ann"' in sent
    assert not any(word in sent for word in (b"kim", b"chair", b"Virtanen", b"Turku", b"example.org"))


def test_a_block_holds_on_both_sites_and_can_be_lifted(network, table, ann, bob):
    assert bob.api.put(f"/blocks/{ann.abroad}").status_code == 204
    network.settle()
    assert refusal(table.white.post("chat", text="Hello"))[1] == "blocked"
    assert refusal(ann.api.post("/challenges", rules="gala", opponent=bob.abroad))[1] == "blocked"
    assert [each["username"] for each in listed(bob, "/blocks")] == [ann.abroad]
    bob.api.delete(f"/blocks/{ann.abroad}")
    network.settle()
    assert table.white.post("chat", text="Hello").status_code == 201


def test_a_report_goes_to_the_reporter_s_operator_who_can_bar_the_player(
    network, north, south, table, ann, bob
):
    table.white.post("chat", text="Rude words")
    network.settle()
    assert bob.api.post(f"/players/{ann.abroad}/report", text="See the chat").status_code == 204
    [report] = listed(south.operator, "/club/reports")
    assert "Rude words" in report["chat"]
    assert "Bar ann@north.example" in south.operator.browser.get("/desk/reports").text
    south.operator.api.post(f"/club/reports/{report['id']}/close", suspend=True)

    table.white.post("chat", text="More of them")
    ann.api.post("/challenges", rules="gala", opponent=bob.abroad)
    ann.api.post("/challenges", rules="gala", shared=True)
    table.play(MURUS_WIN)
    assert table.agreed("result") == "1-0"
    assert len(listed(bob, f"/games/{table.black.id}/chat")) == 1
    assert listed(bob, "/challenges") == listed(bob, "/lobby") == []

    players = f"/club/links/{south.link_to(north).pk}/players"
    assert [(each["username"], each["barred"]) for each in listed(south.operator, players)] == [
        (ann.abroad, True)
    ]
    south.operator.api.delete(f"{players}/{ann.abroad}/bar")
    ann.api.post("/challenges", rules="gala", opponent=bob.abroad)
    network.settle()
    assert len(listed(bob, "/challenges")) == 1


def test_a_barred_player_can_still_resign_and_cannot_be_challenged(north, south, table, ann, bob):
    table.play(MURUS_WIN[:2])
    south.operator.browser.post(f"/desk/links/{south.link_to(north).pk}/act", {"bar": ann.abroad})
    assert bob.api.post("/challenges", rules="gala", opponent=ann.abroad).status_code in (403, 422)
    table.white.post("resign")
    assert table.agreed("result") == "0-1"


def test_deleting_an_account_removes_its_name_and_chat_there_too(network, north, south, table, ann, bob):
    table.play(MURUS_WIN[:2])
    table.white.post("chat", text="My telephone number")
    ann.api.post("/challenges", rules="gala", opponent=bob.abroad, message="My street")
    network.settle()
    bob.inbox()
    assert ann.api.post("/me/delete", username="ann").status_code == 204
    network.settle()
    for _ in range(2):
        south.work()
    state = table.black.see()
    assert (state["result"], state["reason"]) == ("0-1", "resignation")
    assert state["white"]["username"].startswith("deleted-")
    for site in (north, south):
        site.check_games()
        with site:
            stored = json.dumps(
                [list(Document.objects.values("ours", "theirs")), list(ChatLine.objects.values("text"))]
            )
        assert not any(word in stored for word in ('"ann"', "telephone", "street"))
    assert "telephone" not in bob.api.get("/me/export").getvalue().decode()


def test_somebody_who_takes_a_deleted_name_is_another_player(network, north, table, ann, bob):
    ann.api.post("/me/delete", username="ann")
    second = Table(network, north.member("ann"), bob)
    bob.site.work()
    assert second.black.see()["white"]["username"] == "ann@north.example"
    assert table.black.see()["white"]["username"].startswith("deleted-")


def test_the_export_says_what_was_sent_where(table, ann):
    table.white.post("chat", text="Hello")
    sent = json.loads(ann.api.get("/me/export").getvalue())["sent_to_linked_clubs"]
    assert {(each["link__host"], each["kind"]) for each in sent} == {
        ("south.example", "player"),
        ("south.example", "chat"),
    }


@pytest.mark.parametrize("closes_first", [True, False])
def test_visitors_see_a_game_only_if_both_clubs_allow_it(network, north, south, ann, bob, closes_first):
    def close():
        assert south.operator.api.patch("/club", members_only=True).status_code == 200
        network.settle()

    if closes_first:
        close()
    table = Table(network, ann, bob)
    if not closes_first:
        assert north.visitor.get(f"/games/{table.white.id}").status_code == 200
        close()
    assert north.visitor.get(f"/games/{table.white.id}").status_code != 200
    assert "bob" not in north.visitor.get("/players/ann").text
    table.play(MURUS_WIN[:2])
    assert table.agreed("ply") == 2


def test_a_linked_player_has_a_page_for_members_and_is_in_no_list(north, table, ann, bob):
    page = ann.browser.get(f"/players/{bob.abroad}").text
    assert "A member of a linked club" in page and "Block" in page
    assert ann.api.get(f"/players/{bob.abroad}").json()["kind"] == "linked"
    assert north.visitor.get(f"/players/{bob.abroad}").status_code == 302
    assert listed(ann, "/players?search=bob") == []
    assert bob.abroad not in [each["username"] for each in listed(north.operator, "/club/members")]
    assert "Linked clubs" in north.visitor.get("/privacy").text


def test_a_renamed_member_is_renamed_there_too(network, north, table, ann):
    with north:
        ann.player.username = "anna"
        ann.player.save()
    network.settle()
    assert table.black.see()["white"]["username"] == "anna@north.example"


def test_a_member_stays_the_same_player_when_the_site_gets_a_new_secret(
    network, north, south, table, ann, bob
):
    north.secret = "another"
    ann.api.post("/challenges", rules="gala", opponent=bob.abroad)
    network.settle()
    assert table.black.see()["white"] == listed(bob, "/challenges")[0]["challenger"]


def test_a_barred_player_can_still_be_looked_up_and_reported(north, south, table, ann, bob):
    south.operator.api.put(f"/club/links/{south.link_to(north).pk}/players/{ann.abroad}/bar")
    assert bob.browser.get(f"/players/{ann.abroad}").status_code == 200
    assert bob.api.post(f"/players/{ann.abroad}/report", text="Again").status_code == 204


def test_a_former_link_hides_old_games_and_their_published_analysis(network, north, south, table, ann, clock):
    table.white.post("resign")
    analysis = f"/games/{table.white.id}/analysis"
    ann.api.put(analysis, pgn="1. d1-d3 {A thought}")
    assert ann.api.post(f"{analysis}/publication").status_code in (200, 201)
    with north:
        paths = [f"/games/{table.white.id}", f"/published/{Analysis.objects.get().key}"]
    south.operator.api.delete(f"/club/links/{south.link_to(north).pk}")
    for _ in range(2):
        network.settle()
        clock.shift(timedelta(minutes=2))
    assert [north.visitor.get(path).status_code for path in paths] == [200, 200]
    south.operator.api.patch("/club", members_only=True)
    network.settle()
    assert [north.visitor.get(path).status_code for path in paths] == [404, 404]


def test_a_deletion_reaches_a_club_that_was_given_up(network, north, south, table, ann, clock):
    south.is_up = False
    for _ in range(32):
        clock.shift(timedelta(days=1))
        network.settle()
    assert north.link_to(south).status == "ended"
    ann.api.post("/me/delete", username="ann")
    clock.shift(timedelta(days=7))
    south.is_up = True
    with north:
        sending.send_due()
    assert table.black.see()["white"]["username"].startswith("deleted-")
