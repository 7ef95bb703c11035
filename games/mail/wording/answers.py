"""What we write back to a reply."""

from django.utils.translation import gettext as _

from games.mail import reply_addresses
from games.mail.models import Letter
from games.mail.outgoing.content import Content
from games.mail.wording import challenges
from games.mail.wording.game_thread import about, brief, deadline_line, game_and_player, open_questions
from games.play import wording


def receipt(letter: Letter) -> Content:
    return brief(letter, letter.details["heading"], letter.details["lines"])


def answer(letter: Letter) -> Content:
    heading, lines = letter.details["heading"], list(letter.details["lines"])
    if letter.challenge:
        content = challenges.about(letter.challenge, letter, lines)
        content.heading = heading
        return content
    game, player = game_and_player(letter)
    if game.turn is None:
        standing = wording.ending(game)
    else:
        standing = (
            _("It is your turn.")
            if game.player(game.turn) == player
            else _("It is {player}'s turn.").format(player=game.player(game.turn))
        )
    if standing not in " ".join(lines):
        lines.append(" ".join([standing, *deadline_line(game, player)]))
    content = about(letter, heading, lines + open_questions(game, player))
    if letter.details.get("asks_to_resign"):
        content.reply_to = reply_addresses.for_game(game, player, confirms_resignation=True)
    return content
