from django.conf import settings
from django.utils.translation import gettext as _

from games.mail.content import Content
from games.mail.defusing import defuse
from games.mail.letters.summaries import tournament_line, waiting_game
from games.mail.models import Letter
from games.play import lists, wording


def news(letter: Letter) -> Content:
    """At the start, this one mail stands for the first mail of each of the player's games."""
    player, is_over = letter.player, "winners" in letter.details
    assert player
    line, link = tournament_line(letter)
    heading = _("The tournament is over") if is_over else _("The tournament has begun")
    name = defuse(letter.details["name"], keep_addresses=False)
    content = Content(f"{heading}: {name}", heading, [line], button=link)
    if is_over:
        return content
    games = list(lists.games_of(player).filter(tournament=letter.details["tournament"]))
    content.facts = [*wording.terms(games[0]), (_("Your games"), str(len(games)))]
    content.listing = [waiting_game(game, player) for game in games if game.stage == lists.MY_TURN]
    content.lead.append(_("Where you have Black, a mail follows White's first move."))
    if content.listing and settings.GALA_TAKES_REPLIES:
        content.closing.append(_("Send a game's address your move, or the word [board] to see its position."))
    return content
