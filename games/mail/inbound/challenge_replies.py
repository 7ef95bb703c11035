from django.utils import timezone

from games.mail import invitations
from games.mail.inbound.answering import answer
from games.mail.inbound.commands import Verb, read_commands
from games.mail.models import Incoming, Letter
from games.play.actions import challenging
from games.play.models import Challenge
from games.players.refusal import Refusal


def carry_out(mail: Incoming, challenge: Challenge) -> None:
    """An acceptance needs no answer of its own: the game's first mail follows."""
    verbs = {command.verb for command in read_commands(mail.plain, mail.html)} & {Verb.ACCEPT, Verb.DECLINE}
    try:
        if verbs == {Verb.ACCEPT}:
            _accept(mail, challenge)
            mail.outcome = "Accepted."
        elif verbs == {Verb.DECLINE}:
            _decline(mail, challenge)
            mail.outcome = "Declined."
        elif challenge.is_open:
            raise Refusal(
                "invalid_request", "Your reply needs one of the two words below, on a line of its own."
            )
        else:
            raise Refusal("challenge_closed", f"This challenge has already been {challenge.status}.")
    except Refusal as refusal:
        lines = [str(refusal)]
        if challenge.game_id:
            lines.append("To move, reply to the latest mail about the game itself.")
        answer(mail, Letter.Kind.ANSWER, "Nothing was done", lines)


def _accept(mail: Incoming, challenge: Challenge) -> None:
    if mail.player:
        challenging.accept(challenge.pk, mail.player, timezone.now())
    else:
        invitations.accept(challenge, timezone.now())


def _decline(mail: Incoming, challenge: Challenge) -> None:
    if mail.player:
        challenging.decline(challenge.pk, mail.player)
    else:
        challenging.decline_invitation(challenge)
