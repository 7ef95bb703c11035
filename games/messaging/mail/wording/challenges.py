"""The wording of mails about challenges and invitations."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.club.admission import Verdict, may_join
from games.diagrams.diagram import Diagram
from games.messaging.mail import mail_settings, reply_addresses
from games.messaging.mail.models import OutgoingMail
from games.messaging.mail.outgoing.content import Content, Link, Outdated
from games.messaging.mail.wording.teaching import how_to_answer, how_to_move, primer
from games.play import game_texts
from games.play.models import Challenge


def received(mail: OutgoingMail) -> Content:
    challenge = mail.challenge
    assert challenge
    if not challenge.is_open:
        raise Outdated(gettext_noop("The challenge had already been settled."))
    rules = challenge.rule_set
    lead = _("{challenger} would like to play {game} with you.")
    content = about(challenge, mail, [lead.format(challenger=challenge.challenger, game=rules.name)])
    if challenge.message:
        content.chat = [f"{challenge.challenger}: {challenge.message}"]
    if challenge.email:
        content.heading = _("An invitation")
        content.lead.append(
            _("It is a slow game, played by correspondence. It costs nothing and needs no password.")
        )
        if mail.player is None and may_join(challenge.email) is Verdict.IF_APPROVED:
            content.lead.append(
                _("The club approves its new members, so the game can begin only after that.")
            )
        content.diagram = Diagram(rules, challenge.start)
        # An invited player gets no welcome mail, since their first game's mail comes at the same moment.
        content.links.append(Link(_("Learn in five minutes"), reverse("learn")))
        content.closing += primer(rules) + [how_to_move(rules, challenge.start)] * bool(content.reply_token)
    return content


def about(challenge: Challenge, mail: OutgoingMail, lead: list[str]) -> Content:
    token = reply_addresses.challenge_token(challenge, mail.player)
    subject = (
        _("{challenger} invites you to {game}")
        if challenge.email
        else _("{challenger} challenges you to {game}")
    )
    content = Content(
        subject=subject.format(challenger=challenge.challenger, game=challenge.rule_set.name),
        heading=_("You are challenged"),
        lead=lead,
        links=[Link(_("The rules"), reverse("rules", args=[challenge.rules]))],
    )
    if challenge.is_open:
        path = challenge.get_absolute_url() if mail.player else reverse("invitation", args=[token.pk])
        content.diagram = Diagram(challenge.rule_set, challenge.start) if challenge.start_position else None
        content.facts = game_texts.challenge_terms(challenge)
        content.button = Link(_("Answer the challenge"), path)
        content.reply_token = token.pk if mail_settings.current().takes_replies else ""
    if content.reply_token:
        content.closing.append(how_to_answer())
    return content


def applied() -> str:
    return _("The club approves its new members. You will get a mail, and can take up the challenge then.")


def declined(mail: OutgoingMail) -> Content:
    challenge = mail.challenge
    assert challenge
    if challenge.status == Challenge.Status.CANCELLED:
        subject = _("Your challenge is closed")
    elif challenge.opponent:
        subject = _("{opponent} declined your challenge").format(opponent=challenge.opponent)
    else:
        subject = _("The person you invited declined your challenge")
    button = Link(_("Start another game"), reverse("new_challenge"))
    return Content(subject, _("Not this time"), [why_no_game(challenge)], button=button)


def why_no_game(challenge: Challenge) -> str:
    """Why a challenge closed.

    It does not reveal whether the other player left, was suspended or blocked them.
    """
    news = (
        _("Your challenge to {game} is closed, because the other player is not available.")
        if challenge.status == Challenge.Status.CANCELLED
        else _("{addressee} declined your challenge to {game}.")
    )
    if challenge.status == Challenge.Status.CANCELLED and challenge.opponent and challenge.opponent.is_linked:
        news += " " + _("Check that {addressee} is their name at that club.")
    return news.format(addressee=challenge.addressee, game=challenge.rule_set.name)
