"""Today's code offers what a release offered, and says at least as much about the release's data."""

import json
import re

import pytest

from tests.upgrade.release import HERE

# These tables are left out on purpose, or have a new name. The last pattern is the index of an app, whose route lists every app.
REMOVED_FROM_THE_ADMINISTRATION = re.compile(
    r"admin/(auth/group/|mfa/authenticator/|allauth_idp_oidc/|players/token/|mail/letter/|\^\(\?P<>players\|)"
)
# It was the id of the last announcement that was read. The export now lists each of them.
REPLACED = "/me/export json account announcements_read is gone"


@pytest.fixture(scope="module")
def today(release, copy_of_migrated):
    site = copy_of_migrated()
    script, facts, output = HERE / "describe.py", release.folder / "facts.json", site.folder / "today.json"
    site.python(f"import runpy; runpy.run_path({str(script)!r})['describe']({str(facts)!r}, {str(output)!r})")
    return json.loads(output.read_text())


def differences(old, new, where=""):
    """An object may gain fields. Nothing else may change, but for the order of rows in an export."""
    if isinstance(old, list) and isinstance(new, list) and "/me/export" in where:
        for row in old:
            if all(any(differences(row, other, where)) for other in new):
                yield f"{where} has lost {row!r}"
    elif where.endswith("/pgn text"):
        yield from differences(pgn_contents(old), pgn_contents(new), f"{where} contents")
    elif isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from (
                differences(value, new[key], f"{where} {key}") if key in new else [f"{where} {key} is gone"]
            )
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where} {index}")
    elif old != new:
        yield f"{where} was {old!r} and is {new!r}"


def pgn_contents(text):
    """Tags, moves and endings. An ending in words may stand in the Termination tag, or in a comment."""
    text = " ".join(text.split())
    ending = r'\[Termination "([^"]*)"]|{([^}]*)}'
    endings = ["".join(found) for found in re.findall(ending, text)]
    return [re.sub(ending, "", text).split(), [words for words in endings if words.endswith(".")]]


@pytest.mark.parametrize("kind", ["routes", "commands"])
def test_every_name_still_exists(release, today, kind):
    assert release.description[kind]
    gone = set(release.description[kind]) - set(today[kind])
    assert sorted(name for name in gone if not REMOVED_FROM_THE_ADMINISTRATION.match(name)) == []


def test_the_api_records_calendar_and_pages_answer_as_they_did(release, today):
    answers = release.description["answers"]
    answers = {request: answer for request, answer in answers.items() if "/admin/mail/letter/" not in request}
    assert {answer["status"] for answer in answers.values()} == {200}
    for request, answer in today["answers"].items():
        if "/api/v1/players?search=" in request:  # the computer has one more account now
            found = answer["json"]["results"]
            found[:] = [player for player in found if player["username"] != "bot-my-level"]
    assert [each for each in differences(answers, today["answers"]) if not each.endswith(REPLACED)] == []


@pytest.mark.parametrize(
    "new", [{}, {"games": []}, {"games": [{}]}, {"games": [{"ply": 5}]}, {"games": None}]
)
def test_a_lost_or_changed_part_of_an_answer_is_noticed(new):
    assert list(differences({"games": [{"ply": 4}]}, new))


def test_a_lost_row_of_an_export_and_a_lost_part_of_a_record_are_noticed():
    assert list(differences([{"id": 1}, {"id": 2}], [{"id": 2}, {"id": 3}], "/me/export"))
    record = '[White "ann"] [Termination "ann won."] 1. b3-d5 1-0'
    for part in ('[White "ann"]', "ann won.", "b3-d5"):
        assert list(differences(record, record.replace(part, ""), "/pgn text"))
