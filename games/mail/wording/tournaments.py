"""The wording of mails about tournaments."""

from django.conf import settings
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.mail.models import OutgoingMail
from games.mail.outgoing.content import Content
from games.mail.outgoing.escaping import escape_commands
from games.mail.wording.rulings import quoted_reason
from games.mail.wording.summaries import tournament_line, waiting_game
from games.play import lists, wording
from games.play.models import Event
from games.tournaments.models import Replacement

_HEADINGS = {
    Event.Type.TOURNAMENT_STARTED: gettext_lazy("The tournament has begun"),
    Event.Type.TOURNAMENT_OVER: gettext_lazy("The tournament is over"),
    Event.Type.TOURNAMENT_CANCELLED: gettext_lazy("The tournament is cancelled"),
    Event.Type.REMOVED_FROM_TOURNAMENT: gettext_lazy("You are off the list"),
    Event.Type.TOURNAMENT_RESUMED: gettext_lazy("The tournament goes on"),
    Event.Type.ENTRANT_REPLACED: gettext_lazy("An entrant has been replaced"),
}


def news(mail: OutgoingMail) -> Content:
    """At the start or a replacement, this one mail stands for the first mail of each new game."""
    player, event = mail.player, mail.details["event"]
    assert player
    line, link = tournament_line(mail)
    heading = str(_HEADINGS[event])
    name = escape_commands(mail.details["name"], keep_addresses=False)
    content = Content(f"{heading}: {name}", heading, [line], button=link)
    own = lists.games_of(player).filter(tournament=mail.details["tournament"])
    if event == Event.Type.ENTRANT_REPLACED:
        replacement = Replacement.objects.get(pk=mail.details["replacement"])
        content.lead += [str(replacement), *quoted_reason(replacement.reason), _what_follows(replacement)]
        own = own.filter(Q(white=replacement.substitute) | Q(black=replacement.substitute))
    elif event != Event.Type.TOURNAMENT_STARTED:
        return content
    if not (games := list(own)):
        return content
    content.facts = [*wording.terms(games[0]), (_("Your games"), str(len(games)))]
    content.listing = [waiting_game(game, player) for game in games if game.stage == lists.MY_TURN]
    content.lead.append(_("Where you have Black, a mail follows White's first move."))
    if content.listing and settings.GALA_TAKES_REPLIES:
        content.closing.append(_("Send a game's address your move, or the word [board] to see its position."))
    return content


def _what_follows(replacement: Replacement) -> str:
    return _(
        "The games of {player} leave the table, and those that were running are annulled. "
        "{substitute} plays everybody afresh."
    ).format(player=replacement.player, substitute=replacement.substitute)
