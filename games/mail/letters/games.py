from django.urls import reverse

from games.mail.content import Content, Link, Outdated
from games.mail.models import Letter
from games.play import access, wording
from games.play.models import Game
from games.play.pictures import diagram_of
from games.players.models import Player
from games.players.time_zones import spell_time


def started(letter: Letter) -> Content:
    game, player = _game_and_player(letter)
    if game.ply or not game.is_active:
        raise Outdated("The game had already moved on.")
    lead = f"You are Black against {game.white}, who moves first. You will get a mail when it is your turn."
    return about(game, player, "Your game has begun", [lead], facts=wording.terms(game))


def turn(letter: Letter) -> Content:
    game, player = _game_and_player(letter)
    if not game.is_active or game.ply != letter.details["ply"]:
        raise Outdated("The turn had already passed.")
    side = access.seat(game, player)
    opponent, move = game.player(side.other), letter.details["last_move"]
    if move:
        lead = [f"{opponent} played [{move}]. {wording.alarm(game)}".strip()]
    else:
        lead = [f"Your game against {opponent} has begun. You are White, and move first."]
    if game.deadline:
        lead.append(f"Move by {spell_time(game.deadline, player.zone)}.")
    return about(game, player, "Your turn", lead, button="Make your move")


def result(letter: Letter) -> Content:
    game, player = _game_and_player(letter)
    score = f" ({game.result})" if game.status == Game.Status.FINISHED else ""
    lead = [wording.ending(game) + score]
    if last := game.moves.last():
        lead.append(f"The last move was [{last.text}].")
    return about(game, player, wording.verdict(game, player.pk), lead)


def about(
    game: Game,
    player: Player,
    heading: str,
    lead: list[str],
    *,
    button: str = "See the game",
    facts: list[tuple[str, str]] | None = None,
) -> Content:
    return Content(
        # Gmail starts a new thread when the subject changes, so a game keeps one.
        subject=f"{game.rule_set.name}: {game} (game {game.pk[:4]})",
        heading=heading,
        lead=lead,
        facts=facts or [],
        diagram=diagram_of(game, player.pk),
        button=Link(button, game.get_absolute_url()),
        links=[Link("The rules", reverse("rules", args=[game.rules]))],
    )


def _game_and_player(letter: Letter) -> tuple[Game, Player]:
    assert letter.game and letter.player
    return letter.game, letter.player
