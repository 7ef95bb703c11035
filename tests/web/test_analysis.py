import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.rules import RULE_SETS
from tests.support.club.analysis_board import printed
from tests.support.people import play, start_game
from tests.support.short_games import GALA_WIN

pytestmark = pytest.mark.django_db


def look(client, **query):
    return client.get("/analysis", query).context["page"]


def test_branching_following_and_deleting(client):
    page = look(client, moves="b3-d5.a7-b6.c2-e4", at="0.1", move="J7 i6")
    assert page.fields() == {"rules": "gala", "moves": "b3-d5.a7-b6.c2-e4_1.j7-i6", "at": "1.2"}
    assert look(client, **page.fields() | {"at": "1.1", "move": "a7b6"}).fields()["at"] == "0.2"
    deleted = look(client, **page.fields(), delete="yes")
    assert deleted.fields()["moves"] == "b3-d5.a7-b6.c2-e4"
    assert look(client, **deleted.fields(), deleted=deleted.deleted, undo="yes").fields() == page.fields()
    assert look(client, **page.fields(), flip="yes").bottom == "black"


def test_every_line_hangs_from_the_move_that_it_replaces(client):
    page = look(client, moves="b3-d5.a7-b6.c2-e4_1.j7-i6.c2-e4_2.i3-g5_0.h2-f4", at="2.2")
    assert printed(page) == "1.b3-d5 ( 1.h2-f4 ) 1…a7-b6 ( 1…j7-i6 2.c2-e4 ( 2.i3-g5 ) ) 2.c2-e4"
    moves = [part for part in page.tree() if not isinstance(part, str)]
    assert [move.place for move in moves] == ["2.1", "3.1", "0.2", "2.2", "1.3", "2.3", "0.3"]
    assert [move.text for move in moves if move.is_in_current_line] == ["b3-d5", "j7-i6", "i3-g5"]
    assert [move.text for move in moves if move.is_shown] == ["j7-i6"]


def test_the_tree_is_numbered_from_a_position_with_black_to_move(client):
    position = RULE_SETS["murus"].setup.replace(" w", " b")
    assert printed(look(client, rules="murus", position=position, moves="a7-a5.a1-a3")) == "1…a7-a5 2.a1-a3"


def test_a_link_opens_with_a_hundred_nested_lines_that_are_not_legal(client):
    nested = "".join(f"_{depth}.a1-a9.a1-a8" for depth in range(1, 100))
    page = look(client, moves=f"b3-d5.a7-b6{nested}")
    assert printed(page).endswith(" )" * 99)
    assert [len(line["frames"]) for line in page.state()["lines"]] == [3] + [0] * 99


def test_the_script_is_given_the_frames_of_every_line(client):
    moves, frames = "b3-d5.a7-b6.c2-e4_1.j7-i6.c2-e4_2.i3-g5_0.h2-f4", []
    for index, line in enumerate(look(client, moves=moves).state()["lines"]):
        frames = frames[: line["shared"]] + line["frames"]
        assert frames[-1] == look(client, moves=moves, at=f"{index}.99").state()["frame"]


def test_squares_without_javascript_and_a_refusal(client):
    assert look(client, selected="b3", square="d5").variations.line == ("b3-d5",)
    assert "pawn steps" in look(client, move="b3-b4").notice


@pytest.mark.parametrize(
    "query",
    [
        {"rules": "x"},
        {"position": "x"},
        {"moves": "b3-b4"},
        {"moves": "<b>"},
        {"moves": "_" * 200},
        {"moves": "b3-d5_1.a1-a9", "go": "1.2"},
    ],
)
def test_a_broken_link_is_explained(client, query):
    assert client.get("/analysis", query).status_code in (409, 422)


def test_it_follows_one_s_game_and_shares_it_without_the_game(ann, bob, client):
    game = start_game(ann, bob, private=True)
    play(game, ann, bob, "b3-d5")
    url = ann.browser.get(f"/games/{game}/analysis")["Location"]
    play(game, ann, bob, "a7-b6")
    page = ann.browser.get(url).context["page"]
    assert (page.variations.line, page.plan["follows"]) == (("b3-d5", "a7-b6"), False)  # the board stays put
    assert game not in page.shared_query()
    assert client.get(url).context["page"].game is None
    assert ann.browser.post(url).status_code == 404


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_downloaded_game_opens_again(game, ann, bob, client, encoding):
    state = play(game, ann, bob, GALA_WIN)
    text = client.get(f"/games/{game}/pgn").getvalue().decode()
    assert '[Result "1-0"]\n[Variant "gala"]\n[Termination "normal"]' in text
    upload = SimpleUploadedFile("game.pgn", f"Ystävyysottelu – kierros 1\n{text}".encode(encoding))
    page = client.post("/analysis/open", {"rules": "murus", "file": upload}, follow=True).context["page"]
    assert str(page.position) == state["position"]
    assert ann.api.post("/rules/gala/analyse", record=text).json()["moves"] == GALA_WIN


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"text": "1. b3-d5 a7-a6"}, "Move 1 for Black (a7-a6)"),
        ({"text": "b" * 1_100_000}, "at most 1 MB"),
        ({"file": SimpleUploadedFile("x.png", bytes(range(256)) * 9)}, "errorlist"),
        ({}, "no move"),
    ],
    ids=range(4),
)
def test_a_bad_record_stays_in_the_form(client, fields, words):
    page = client.post("/analysis/open", {"rules": "gala"} | fields).text
    assert words in page
    assert fields.get("text", "") in page


def test_pictures(client, game):
    position = RULE_SETS["murus"].setup
    assert client.get("/boards/murus.png", {"position": position, "side": "black"}).content.startswith(
        b"\x89PNG"
    )
    assert client.get("/boards/murus.svg", {"position": "<x>"}).status_code == 422
    assert client.get(f"/games/{game}/board.svg")["Content-Type"] == "image/svg+xml"
    assert (
        f'og:image" content="http://127.0.0.1:8000/games/{game}/board.png'
        in client.get(f"/games/{game}").text
    )


@pytest.mark.parametrize("charset", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_very_short_file(client, db, charset):
    upload = SimpleUploadedFile("game.txt", "1. d1–d3 a7–a5".encode(charset))
    assert client.post("/analysis/open", {"rules": "murus", "file": upload}).url.endswith("d1-d3.a7-a5")


def test_a_refused_line_leads_back_to_the_board_with_its_lines(game, ann):
    seen = {"ply": 1, "position": ann.move(game, "b3-d5").json()["position"]}
    ann.api.put(f"/games/{game}/conditional-moves", ply=1, lines=[["a7-b6", "c2-e4"]])
    moves = "b3-d5.a7-b6.b2-b4_1.j7-i6"
    fields = seen | {"line": "a7-b6 b2-b4", "back": f"moves={moves}&game={game}"}
    answer = ann.browser.post(f"/games/{game}/lines/add", fields, follow=True)
    assert "You already answer a7-b6 with c2-e4" in answer.text
    assert str(answer.context["page"].variations) == f"{moves}_1"  # the game is a line of its own


def test_signing_in_leads_back_to_the_whole_address(client):
    back = "?next=/analysis%3Frules%3Dgala%26moves%3Db3-d5"
    link = f'href="/accounts/login/{back}"'
    assert link in client.get("/analysis?rules=gala&moves=b3-d5").text
    assert link in client.get(f"/accounts/signup/{back}").text
