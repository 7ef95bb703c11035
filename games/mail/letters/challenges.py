from django.conf import settings
from django.urls import reverse

from games.diagrams.diagram import Diagram
from games.mail import reply_addresses
from games.mail.content import Content, Link, Outdated
from games.mail.letters.teaching import HOW_TO_MOVE, primer
from games.mail.models import Letter
from games.play import wording
from games.play.models import Challenge


def received(letter: Letter) -> Content:
    challenge = letter.challenge
    assert challenge
    if not challenge.is_open:
        raise Outdated(f"The challenge had already been {challenge.status}.")
    rules = challenge.rule_set
    content = about(challenge, letter, [f"{challenge.challenger} would like to play {rules.name} with you."])
    if challenge.email:
        content.heading = "An invitation"
        content.lead.append(
            "It is a slow game, played by correspondence. It costs nothing and needs no password."
        )
        content.diagram = Diagram(rules, rules.start())
        content.closing += primer(rules) + ([HOW_TO_MOVE] if settings.GALA_TAKES_REPLIES else [])
    return content


def about(challenge: Challenge, letter: Letter, lead: list[str]) -> Content:
    token = reply_addresses.challenge_token(challenge, letter.player)
    verb = "invites" if challenge.email else "challenges"
    content = Content(
        subject=f"{challenge.challenger} {verb} you to {challenge.rule_set.name}",
        heading="A challenge",
        lead=lead,
        links=[Link("The rules", reverse("rules", args=[challenge.rules]))],
    )
    if challenge.is_open:
        path = challenge.get_absolute_url() if letter.player else reverse("invitation", args=[token.pk])
        content.facts, content.button = wording.challenge_terms(challenge), Link("Answer the challenge", path)
        content.reply_to = reply_addresses.address_of(token)
    if content.reply_to:
        content.closing.append("Or reply with the one word [accept] or [decline], without the brackets.")
    return content


def declined(letter: Letter) -> Content:
    challenge = letter.challenge
    assert challenge
    who = challenge.opponent or "The person you invited"
    return Content(
        subject=f"{who} declined your challenge",
        heading="Not this time",
        lead=[f"{challenge.addressee} declined your challenge to {challenge.rule_set.name}."],
        button=Link("Start another game", reverse("new_challenge")),
    )
