"""News of a game."""

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.core.time_zones import spell_time
from games.mail.models import Letter
from games.mail.outgoing.content import Content, Outdated
from games.mail.wording import unseen
from games.mail.wording.game_thread import about, deadline_line, game_and_player, open_questions, recent_moves
from games.mail.wording.teaching import primer
from games.play import access, wording
from games.play.actions import vacations
from games.play.models import Event, Game


def started(letter: Letter) -> Content:
    game = game_and_player(letter)[0]
    if game.ply or not game.is_active:
        raise Outdated(gettext_noop("The game had already moved on."))
    lead = _("You are {black}, and play Black. {white} moves first, and then you will get a mail.").format(
        black=game.black, white=game.white
    )
    content = about(letter, _("Your game has begun"), [lead])
    content.facts = wording.terms(game)
    return content


def turn(letter: Letter) -> Content:
    game, player = game_and_player(letter)
    content = about(letter, _("Your turn"), _state_of_the_turn(letter), button=_("Make your move"))
    if game.ply < 2 and not player.last_login:  # they have never seen the site's rules page
        content.closing += primer(game.rule_set)
    return content


def reminder(letter: Letter) -> Content:
    game = game_and_player(letter)[0]
    heading = (
        _("Last reminder: it is your turn") if letter.details["is_last"] else _("Reminder: it is your turn")
    )
    lead = _state_of_the_turn(letter)
    if not game.deadline:
        lead.append(_("This game has no clock, but your opponent has been waiting for a week or more."))
    return about(letter, heading, lead, button=_("Make your move"))


def offer(letter: Letter) -> Content:
    """An offer, a clock that has run out or, to a player who is on turn, the answer to their own offer."""
    game, player = game_and_player(letter)
    side, questions = access.seat(game, player), open_questions(game, player)
    declined = unseen.declined_offers(letter, game, player)
    if not questions and declined and side is not game.turn:
        raise Outdated(gettext_noop("The turn mail says it."))
    if not (questions or declined):
        raise Outdated(gettext_noop("It had been settled already."))
    turn_mail = player.letters.filter(game=game, kind=Letter.Kind.TURN, details__ply=game.ply)
    if turn_mail.filter(Q(status=Letter.Status.WAITING) | Q(settled_at__gte=letter.created_at)).exists():
        raise Outdated(gettext_noop("The turn mail says it."))
    if game.can_be_claimed_by(side.other) and letter.details.get("event") == Event.Type.TIME_RAN_OUT:
        return about(letter, _("Your time has run out"), declined + questions, button=_("Make your move"))
    lead = [*declined, *questions, *deadline_line(game, player)]
    if questions:
        return about(letter, _("A question for you"), lead, button=_("Answer it"))
    return about(letter, _("It is still your turn"), lead, button=_("Make your move"))


def vacation(letter: Letter) -> Content:
    game, player = game_and_player(letter)
    away = vacations.current(player, timezone.now())
    if away is None:
        raise Outdated(gettext_noop("You were back already."))
    lead = [
        _("Your time in this game was running out, so your vacation has started by itself."),
        _("It ends when you move here, and at the latest on {time}.").format(
            time=spell_time(away.end, player.zone)
        ),
    ]
    return about(
        letter, _("Your vacation has started"), lead + deadline_line(game, player), button=_("Make your move")
    )


def result(letter: Letter) -> Content:
    game, player = game_and_player(letter)
    score = f" ({game.result})" if game.status == Game.Status.FINISHED else ""
    lead = [*filter(None, [recent_moves(game, player)]), wording.ending(game) + score]
    side = access.seat(game, player)
    if game.rated and game.ratings[side]["change"] is not None:
        lead.append(_("Your rating is now {rating}.").format(rating=wording.rating(game, side)))
    elif game.rated and game.status == Game.Status.FINISHED:
        lead.append(_("It ended before both sides had moved, so no rating changes."))
    if game.status == Game.Status.ABORTED and game.tournament:
        lead.append(_("In the tournament, the point goes to the player who was waiting."))
    return about(letter, wording.verdict(game, player.pk), lead)


def chat(letter: Letter) -> Content:
    is_running = game_and_player(letter)[0].is_active
    content = about(letter, _("A message for you") if is_running else _("After the game"), [])
    if not content.chat:
        raise Outdated(gettext_noop("An earlier mail carried it."))
    content.diagram = None
    return content


def _state_of_the_turn(letter: Letter) -> list[str]:
    game, player = game_and_player(letter)
    if game.turn is None or game.ply != letter.details["ply"]:
        raise Outdated(gettext_noop("The turn had already passed."))
    opponent = game.player(game.turn.other)
    if letter.details.get("takeback"):
        news = _("{opponent} has let you take back your move.").format(opponent=opponent)
    elif game.ply:
        news = f"{recent_moves(game, player)} {wording.alarm(game)}".strip()
    else:
        news = _(
            "Your game against {opponent} has begun. You are {player}, play White, and move first."
        ).format(opponent=opponent, player=player)
    return [
        news,
        *unseen.declined_offers(letter, game, player),
        *deadline_line(game, player),
        *open_questions(game, player),
    ]
