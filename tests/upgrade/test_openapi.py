"""The OpenAPI description that the site serves keeps everything that a release's had."""

import copy

import pytest
import yaml

from tests.upgrade.openapi_changes import breaking_changes

MOVES, GAMES = "/api/v1/games/{id}/moves", "/api/v1/games"


def load(text):
    return yaml.load(text, yaml.CSafeLoader)


@pytest.fixture(scope="module")
def released(release):
    return load(release.read("openapi.yaml.gz"))


def test_nothing_has_disappeared_or_become_required(released, client, db):
    assert breaking_changes(released, load(client.get("/api/v1/schema").content)) == []


def schema(description, name):
    return description["components"]["schemas"][name]


def parameter(description, name):
    return next(each for each in description["paths"][GAMES]["get"]["parameters"] if each["name"] == name)


def require_a_new_field(description, name):
    schema(description, name)["properties"]["pin"] = {"type": "string"}
    schema(description, name).setdefault("required", []).append("pin")


DOCTORED = {
    f"POST {MOVES} is gone": lambda d: d["paths"].pop(MOVES),
    "DELETE /api/v1/me/vacation is gone": lambda d: d["paths"]["/api/v1/me/vacation"].pop("delete"),
    f"POST {MOVES} operationId": lambda d: d["paths"][MOVES]["post"].update(operationId="other"),
    "parameter turn is gone": lambda d: d["paths"][GAMES]["get"]["parameters"].remove(parameter(d, "turn")),
    "parameter turn is now required": lambda d: parameter(d, "turn").update(required=True),
    "parameter status value finished is gone": lambda d: parameter(d, "status")["schema"]["enum"].remove(
        "finished"
    ),
    "response 201 is gone": lambda d: d["paths"][MOVES]["post"]["responses"].pop("201"),
    "request application/json side is gone": lambda d: schema(d, "NewChallengeRequest")["properties"].pop(
        "side"
    ),
    "clock bank_days is gone": lambda d: schema(d, "ClockRequest")["properties"].pop("bank_days"),
    "clock pin is now required": lambda d: require_a_new_field(d, "ClockRequest"),
    "json rated is now required": lambda d: schema(d, "NewChallengeRequest")["required"].append("rated"),
    "response 201 application/json ply is gone": lambda d: schema(d, "Game")["properties"].pop("ply"),
    "ply type integer is gone": lambda d: schema(d, "Game")["properties"]["ply"].update(type="string"),
    "result value 1-0 is gone": lambda d: schema(d, "Game")["properties"]["result"]["enum"].remove("1-0"),
}


@pytest.mark.parametrize("complaint", DOCTORED)
def test_a_doctored_copy_is_noticed(released, complaint):
    DOCTORED[complaint](doctored := copy.deepcopy(released))
    assert complaint in "\n".join(breaking_changes(released, doctored))


def test_additions_are_allowed(released):
    grown = copy.deepcopy(released)
    grown["paths"]["/api/v1/new/{id}"] = grown["paths"][MOVES]
    require_a_new_field(grown, "Game")
    schema(grown, "ClockRequest")["properties"]["new"] = {"properties": {"pin": {}}, "required": ["pin"]}
    assert breaking_changes(released, grown) == []
