"""A button of the game page does what it said when it was drawn, or says that things have changed."""

import lxml.html
import pytest

from games.play.models import Challenge, Game
from tests.support.people import play


def button(person, game, label):
    """Draws the page now. Calling the result presses the button on that page."""
    page = lxml.html.fromstring(person.browser.get(f"/games/{game}").text)
    [found] = page.xpath("//button[normalize-space() = $label]", label=label)
    form = (
        page.get_element_by_id(found.get("form")) if found.get("form") else next(found.iterancestors("form"))
    )
    fields = dict(form.form_values()) | {found.get("name"): found.get("value")}
    return lambda: person.browser.post(form.action, fields)


def do(person, game, what):
    answer = person.api.post(f"/games/{game}/{what}")
    assert answer.status_code == 200
    return answer.json()


def is_refused(answer, words):
    return answer.status_code == 409 and words in answer.text


def test_offering_a_draw_never_accepts_one(game, ann, bob):
    offer = button(ann, game, "Offer a draw")
    do(bob, game, "draw/offer")
    assert is_refused(offer(), "has offered a draw meanwhile")
    assert ann.see(game)["status"] == "active"
    button(ann, game, "Accept")()
    assert ann.see(game)["reason"] == "agreement"


@pytest.mark.parametrize(
    ("kind", "label"),
    [("draw", "Accept"), ("draw", "Decline"), ("takeback", "Allow it"), ("takeback", "Refuse")],
)
def test_an_answer_does_not_meet_a_later_offer(game, ann, bob, kind, label):
    play(game, ann, bob, "b3-d5")
    do(ann, game, f"{kind}/offer")
    answer = button(bob, game, label)
    play(game, ann, bob, "a7-b6 c2-e4")
    before = do(ann, game, f"{kind}/offer")
    assert is_refused(answer(), "The position has changed")
    assert ann.see(game)[f"{kind}_offer"] == before[f"{kind}_offer"] == "white"
    button(bob, game, label)()
    assert ann.see(game)[f"{kind}_offer"] is None


@pytest.mark.parametrize("label", ["Offer a draw", "Ask for a takeback"])
def test_no_offer_is_made_in_another_position_of_the_same_ply(game, ann, bob, label):
    play(game, ann, bob, "b3-d5")
    offer = button(ann, game, label)
    do(ann, game, "takeback/offer"), do(bob, game, "takeback/accept")
    play(game, ann, bob, "c2-e4")
    assert is_refused(offer(), "The position has changed")
    assert (ann.see(game)["draw_offer"], ann.see(game)["takeback_offer"]) == (None, None)


def test_accepting_a_rematch_never_makes_a_challenge(game, ann, bob):
    do(ann, game, "resign")
    challenge = do(ann, game, "rematch")["id"]
    accept = button(bob, game, "Accept the rematch")
    Challenge.objects.filter(pk=challenge).update(status=Challenge.Status.CANCELLED)
    assert is_refused(accept(), "no longer on offer")
    assert not Challenge.objects.filter(status=Challenge.Status.OPEN).exists()


def test_offering_a_rematch_never_starts_a_game_and_accepting_twice_starts_one(game, ann, bob):
    do(ann, game, "resign")
    offer = button(bob, game, "Rematch")
    do(ann, game, "rematch")
    assert is_refused(offer(), "has offered a rematch meanwhile")
    assert Game.objects.count() == 1
    accept = button(bob, game, "Accept the rematch")
    assert accept().url == accept().url == Game.objects.exclude(pk=game).get().get_absolute_url()


def test_removing_a_line_that_lives_on_says_so(game, ann, bob):
    play(game, ann, bob, "b3-d5")
    line = ["a7-b6", "c2-e4", "b6-a6", "h2-f4"]
    ann.api.put(f"/games/{game}/conditional-moves", ply=1, lines=[line[:2]])
    remove = button(ann, game, "Remove")
    ann.api.put(f"/games/{game}/conditional-moves", ply=1, lines=[line])
    assert is_refused(remove(), "Your conditional moves have changed")
    button(ann, game, "Remove")()
    assert ann.api.get(f"/games/{game}/conditional-moves").json()["lines"] == []
