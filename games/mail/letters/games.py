"""News of a game."""

from games.mail.content import Content, Outdated
from games.mail.letters.game_thread import about, deadline_line, game_and_player
from games.mail.letters.teaching import primer
from games.mail.models import Letter
from games.play import wording
from games.play.models import Game


def started(letter: Letter) -> Content:
    game, _ = game_and_player(letter)
    if game.ply or not game.is_active:
        raise Outdated("The game had already moved on.")
    lead = f"You are {game.black}, and play Black. {game.white} moves first, and then you will get a mail."
    content = about(letter, "Your game has begun", [lead])
    content.facts = wording.terms(game)
    return content


def turn(letter: Letter) -> Content:
    game, player = game_and_player(letter)
    content = about(letter, "Your turn", _state_of_the_turn(letter), button="Make your move")
    if game.ply < 2 and not player.last_login:  # they have never seen the site's rules page
        content.closing += primer(game.rule_set)
    return content


def reminder(letter: Letter) -> Content:
    game, _ = game_and_player(letter)
    heading = "Last reminder" if letter.details["is_last"] else "Reminder"
    lead = _state_of_the_turn(letter)
    if not game.deadline:
        lead.append("This game has no clock, but your opponent has been waiting for a week or more.")
    return about(letter, f"{heading}: it is your turn", lead, button="Make your move")


def result(letter: Letter) -> Content:
    game, player = game_and_player(letter)
    score = f" ({game.result})" if game.status == Game.Status.FINISHED else ""
    lead = [wording.ending(game) + score]
    if last := game.moves.last():
        lead.append(f"The last move was [{last.text}].")
    return about(letter, wording.verdict(game, player.pk), lead)


def _state_of_the_turn(letter: Letter) -> list[str]:
    game, player = game_and_player(letter)
    if game.turn is None or game.ply != letter.details["ply"]:
        raise Outdated("The turn had already passed.")
    opponent, last = game.player(game.turn.other), game.moves.filter(ply=game.ply - 1).first()
    if last:
        news = f"{opponent} played [{last.text}]. {wording.alarm(game)}".strip()
    else:
        news = f"Your game against {opponent} has begun. You are {player}, play White, and move first."
    return [news, *deadline_line(game, player)]
