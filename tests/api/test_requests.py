from datetime import timedelta

import pytest

from games.rules import RULE_SETS
from tests.support.people import Api, refusal
from tests.support.short_games import GALA_WIN

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("token", [None, "gala_wrong", "é"])
def test_without_a_good_token(token):
    response = Api(token).get("/me")
    assert refusal(response) == (401, "not_authenticated")
    assert response["WWW-Authenticate"] == "Bearer"


def test_a_session_cookie_is_no_token(ann):
    assert refusal(ann.browser.get("/api/v1/me")) == (401, "not_authenticated")


def test_a_suspended_player_s_token_is_refused(ann):
    ann.player.is_active = False
    ann.player.save()
    assert refusal(ann.api.get("/me")) == (401, "not_authenticated")


def test_scopes(game, ann):
    reader = ann.with_scopes("read")
    assert reader.get("/me").json()["username"] == "ann"
    assert refusal(reader.post(f"/games/{game}/moves", move="b3-d5", ply=0)) == (403, "missing_scope")


def test_preferences(ann):
    assert ann.api.patch("/me", time_zone="Asia/Tokyo").json()["time_zone"] == "Asia/Tokyo"
    assert refusal(ann.api.patch("/me", time_zone="../etc")) == (422, "invalid_request")


def test_the_rate_is_for_each_player_whatever_the_token(clock, ann, bob, settings):
    settings.GALA_API_RATE = (2, 60)
    assert [api.get("/me").status_code for api in (ann.api, ann.with_scopes("read"), bob.api)] == [200] * 3
    clock.shift(timedelta(seconds=20))
    response = ann.api.get("/me")
    assert (refusal(response), response["Retry-After"]) == ((429, "throttled"), "40")
    clock.shift(timedelta(seconds=40))
    assert ann.api.get("/me").status_code == 200


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "malformed_request")),
        (b"\xff\xfe\xfd", (400, "malformed_request")),
        (b"[]", (400, "malformed_request")),
        (b"[" * 100_000, (400, "malformed_request")),
        (b'{"rules":' * 30 + b"1" + b"}" * 30, (400, "malformed_request")),
        (b'{"rules": ' + b"9" * 5000 + b"}", (400, "malformed_request")),
        (b'{"rules": "gala", "opponent": "a\\u0000"}', (422, "invalid_request")),
        (b'{"rules": "gala", "opponent": "\\ud800"}', (422, "invalid_request")),
        (b'{"rules": "gala", "clock": {"days_per_move": Infinity}}', (422, "invalid_request")),
        (b" " * 1_100_000, (413, "too_large")),
    ],
    ids=range(10),
)
def test_bad_bodies(ann, body, expected):
    assert refusal(ann.api.client.post("/api/v1/challenges", body, "application/json")) == expected


def test_bad_routes(ann):
    assert refusal(ann.api.get("/me/")) == (404, "not_found")
    assert refusal(ann.api.get("/games/a%00")) == (400, "malformed_request")
    assert refusal(ann.api.delete("/games")) == (405, "method_not_allowed")
    assert refusal(ann.api.client.post("/api/v1/challenges", {"rules": "gala"})) == (
        415,
        "unsupported_media_type",
    )


def test_the_rule_sets_need_no_token():
    listing = Api(None).get("/rules").json()
    assert [rules["id"] for rules in listing["results"]] == list(RULE_SETS)
    assert (
        listing["results"][1].items() >= {"files": 8, "ranks": 7, "setup": RULE_SETS["murus"].setup}.items()
    )


def test_analysis():
    api = Api(None)
    assert len(api.post("/rules/gala/analyse").json()["legal_moves"]) == 29
    won = api.post("/rules/murus/analyse", position="t7/8/3T4/8/8/8/8 w", moves=["D5 d7"]).json()
    assert (won["position"], won["legal_moves"], won["result"]) == ("t2W4/3W4/8/8/8/8/8 b", [], "1-0")
    bad = api.post("/rules/murus/analyse", moves=["d1-d3", "d7-d6"])
    assert refusal(bad) == (422, "illegal_move")
    assert bad.json()["detail"] == "Move 1 for Black (d7-d6): A tower lands two squares away: d7-d5."
    assert refusal(api.post("/rules/gala/analyse", position="8/8 w")) == (422, "malformed_position")
    assert refusal(api.post("/rules/chess/analyse")) == (404, "not_found")


def test_a_client_learns_the_zones_and_the_routes(ann):
    zones = {each["id"]: each["zones"] for each in ann.api.get("/rules").json()["results"]}
    assert {name: len(squares) for name, squares in zones["gala"].items()} == {
        "cross": 36,
        "centre": 4,
        "white_home": 32,
        "black_home": 32,
    }
    assert zones["gala"]["centre"] == ["e5", "f5", "e6", "f6"] and "a1" in zones["gala"]["white_home"]
    assert zones["murus"]["white_home"] == [f"{file}1" for file in "abcdefgh"]
    analysis = ann.api.post("/rules/gala/analyse", moves=GALA_WIN[:17]).json()
    assert analysis["move_routes"][16] == ["i2", "h3", "g4", "f5", "f6"]
    assert list(analysis["routes"]) == analysis["legal_moves"]
    assert analysis["routes"]["c6-b6"] == ["c6", "b6"]
