from django.urls import reverse

from games.mail.content import Content, Link, Outdated
from games.mail.models import Letter
from games.play import wording


def received(letter: Letter) -> Content:
    challenge = letter.challenge
    assert challenge
    if not challenge.is_open:
        raise Outdated(f"The challenge had already been {challenge.status}.")
    name = challenge.rule_set.name
    return Content(
        subject=f"{challenge.challenger} challenges you to {name}",
        heading="A challenge",
        lead=[f"{challenge.challenger} would like to play {name} with you, on these terms."],
        facts=wording.challenge_terms(challenge),
        button=Link("Answer the challenge", challenge.get_absolute_url()),
        links=[Link("The rules", reverse("rules", args=[challenge.rules]))],
    )


def declined(letter: Letter) -> Content:
    challenge = letter.challenge
    assert challenge
    return Content(
        subject=f"{challenge.opponent} declined your challenge",
        heading="Not this time",
        lead=[f"{challenge.opponent} declined your challenge to {challenge.rule_set.name}."],
        button=Link("Start another game", reverse("new_challenge")),
    )
