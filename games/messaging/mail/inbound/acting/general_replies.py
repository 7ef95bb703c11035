"""Acts on what a member's mail says apart from any game, challenge or exercise, and answers that."""

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.club.players.directory import findable
from games.club.players.models import Player
from games.competitions.entering import competitions
from games.core.refusal import Refusal
from games.core.sweeps import locked
from games.messaging.mail.inbound.acting.answering import answer, answer_in_general
from games.messaging.mail.inbound.acting.general_commands import GeneralCommands
from games.messaging.mail.inbound.acting.unreadable import check_that_it_was_readable
from games.messaging.mail.inbound.reading.commands import Command, read_command
from games.messaging.mail.inbound.reading.names import could_be_joined
from games.messaging.mail.inbound.reading.reply_text import Reading
from games.messaging.mail.inbound.reading.vocabulary import GENERAL, Verb
from games.messaging.mail.models import Incoming, OutgoingMail
from games.messaging.mail.models.reply_token import TO_JOIN
from games.messaging.mail.outgoing.outbox import post_all
from games.messaging.mail.wording.game_thread import open_questions
from games.messaging.notifications.quiet_hours import DAY
from games.play import lists
from games.play.models import Game

MAX_COMMANDS = 10
MOST_COPIES = 50  # for one `games`
COPIES_A_DAY = {"own": 150, "unproven": 50}

# In a game's mail, a vacation is carried out together with the move.
OUTSIDE_A_GAME = GENERAL | {Verb.VACATION}

_ONLY_ASKING = (Verb.GAMES, Verb.STANDINGS)
_ANSWERS = {Verb.ACCEPT, Verb.DECLINE}


def reply(mail: Incoming, reading: Reading) -> None:
    """For a mail that answers none about a game, a challenge or an exercise."""
    asked = mail.token.asked if mail.token else ""
    commands = [each for each in reading.commands if each.verb in OUTSIDE_A_GAME]
    rest = reading.verbs - OUTSIDE_A_GAME - (_ANSWERS if asked else set())
    choice = reading.verbs & _ANSWERS if asked else set()
    if choice == {Verb.ACCEPT}:
        commands += filter(None, map(read_command, asked.splitlines()))
    elif choice == {Verb.DECLINE} and asked == TO_JOIN:
        commands.append(Command(Verb.LEAVE, "", ""))
    elif choice == {Verb.DECLINE}:
        answer_in_general(
            mail, _("Nothing was done"), [_("You have declined, so everything stays as it is.")]
        )
    elif choice:
        answer(mail, _("Nothing was done"), [_("Your reply both accepts and declines. Which do you mean?")])
    carry_out(mail, commands)
    if rest - {Verb.HELP} or (reading.buried_moves and not asked):
        _answer_a_stray_move(mail, have_copies_gone=Verb.GAMES in reading.verbs)
    elif rest or not (commands or choice):
        _help(mail, reading)


def carry_out(mail: Incoming, commands: list[Command]) -> None:
    """Each by itself. A mail to the plain address may be forged, so it changes nothing until confirmed."""
    assert mail.player
    commands = _distinct(commands)
    if len(commands) > MAX_COMMANDS:
        reason = _("A reply may hold at most {most} commands.").format(most=MAX_COMMANDS)
        return answer_in_general(mail, _("Nothing was done"), [reason])
    changes = [each for each in commands if each.verb not in _ONLY_ASKING]
    if mail.token is None and any(each.argument for each in changes):
        why = _("It was not a reply to one of our mails, so we ask first. If it was not you, do nothing.")
        _ask_first(mail, changes, why)
    elif changes:  # without a token or a name, these can only be refused
        _change(mail, mail.player, changes)
    verbs = {each.verb for each in commands}
    if Verb.STANDINGS in verbs:
        answer_in_general(mail, _("Standings"), [], shows_standings=True)
    if Verb.GAMES in verbs and not _send_copies(mail, mail.player):
        answer_in_general(
            mail, _("Nothing was done"), [], kind=OutgoingMail.Kind.WAITING_GAMES, lists_commands=True
        )
    return None


def lock_ahead(mail: Incoming, player: Player, commands: list[Command]) -> None:
    """A mail's move or vacation comes first and may lock a player, so its competitions are locked before."""
    commands = _distinct(commands)
    if len(commands) <= MAX_COMMANDS and any(each.verb in (Verb.JOIN, Verb.LEAVE) for each in commands):
        list(locked(Game.objects.filter(pk=mail.token and mail.token.game_id)).values_list("pk"))
        GeneralCommands(player, mail.token, mail.received_at, timezone.now()).lock_competitions(commands)


def ask_about(mail: Incoming, passed_over: list[Command]) -> None:
    """A line that may be part of a signature is asked about if it names somebody or something of ours."""
    if meant := [each for each in passed_over[:MAX_COMMANDS] if _names_something(each)]:
        outcome = mail.outcome
        _ask_first(mail, meant, _("It stood below other words, where a signature may be, so we ask first."))
        mail.outcome = outcome


def _distinct(commands: list[Command]) -> list[Command]:
    return list({str(each): each for each in commands}.values())


def _names_something(command: Command) -> bool:
    if command.verb is Verb.CHALLENGE:
        whom = command.argument.partition(" ")[0].removeprefix("@")
        return "@" in whom or findable().filter(username__iexact=whom).exists()
    return bool(command.argument) and could_be_joined(command.argument, get_language())


def _change(mail: Incoming, player: Player, changes: list[Command]) -> None:
    doing = GeneralCommands(player, mail.token, mail.received_at, timezone.now())
    asked = mail.token.asked.splitlines() if mail.token else []
    doing.lock_competitions(changes)
    for command in changes:
        doing.carry_out(command, is_confirmed=str(command) in asked)
    heading = _("Done") if doing.has_done_any else _("Nothing was done")
    details = doing.details
    if "asked" in details:
        heading, details = _("Please confirm"), details | {"has_joined": False}
    elif details.get("has_joined"):
        heading = _("You are entered")
    answer_in_general(mail, heading, doing.lines, lists_commands=doing.has_refused_any, **details)


def _ask_first(mail: Incoming, changes: list[Command], why: str) -> None:
    lines = [_("A mail in your name has asked for this:"), "\n".join(each.line[:300] for each in changes)]
    if any(each.verb is Verb.LEAVE for each in changes):
        lines.append(
            _("If a tournament has started, withdrawing from it resigns your remaining games in it.")
        )
    answer_in_general(mail, _("Please confirm"), [*lines, why], asked="\n".join(map(str, changes)))


def _answer_a_stray_move(mail: Incoming, *, have_copies_gone: bool) -> None:
    """If just one game waits, the answer takes its move. Otherwise each game's mail comes with it."""
    assert mail.player
    lines = [_("Your mail is not a reply about one particular game, so nothing was played.")]
    waiting = _copies_for(mail.player)
    is_one_turn = len(waiting) == 1 and lists.games_of(mail.player, lists.MY_TURN).exists()
    copies_follow = have_copies_gone or (not is_one_turn and _send_copies(mail, mail.player))
    if copies_follow:
        lines.append(_("All that waits for you comes in a mail of its own. Reply to that one."))
    details = {"copies_follow": copies_follow, "lists_commands": not waiting}
    answer_in_general(mail, _("Nothing was played"), lines, kind=OutgoingMail.Kind.WAITING_GAMES, **details)


def _help(mail: Incoming, reading: Reading) -> None:
    lines = [] if reading.commands else [_("We found no command in your mail, so nothing was done.")]
    try:
        check_that_it_was_readable(reading, "invalid_request")
    except Refusal as refusal:
        lines = [str(refusal)]
    heading = _("Nothing was done") if lines else _("Playing by mail")
    if mail.token and (mail.token.asked or mail.token.competition):
        answer(mail, heading, lines + _what_was_asked(mail), lists_commands=True)
    else:
        answer_in_general(mail, heading, lines, kind=OutgoingMail.Kind.WAITING_GAMES, lists_commands=True)


def _what_was_asked(mail: Incoming) -> list[str]:
    assert mail.token
    asked, key = mail.token.asked, mail.token.competition
    if not key:
        return [_("A mail in your name has asked for this:"), asked]
    name = competitions.by_id(key).name
    questions = {TO_JOIN: _("Would you like to play in “{name}”?"), "": _("This mail is about “{name}”.")}
    return [questions.get(asked, _("Would you like to withdraw from “{name}”?")).format(name=name)]


def _send_copies(mail: Incoming, player: Player) -> bool:
    """Whether any were sent. Each stays in its game's own thread."""
    cap, now = "own" if mail.token else "unproven", timezone.now()
    today = player.outgoing_mails.filter(details__is_a_copy=cap, created_at__gt=now - DAY)
    copies = _copies_for(player)[: max(0, COPIES_A_DAY[cap] - today.count())]
    for copy in copies:
        copy.player, copy.kind, copy.due_at = player, OutgoingMail.Kind.ANSWER, now
        copy.details["is_a_copy"] = cap
    post_all(copies)
    mail.outcome = _("Done.")
    return bool(copies)


def _copies_for(player: Player) -> list[OutgoingMail]:
    """A mail for each turn, offer and challenge that waits for the player's answer."""
    has_a_question = ~Q(draw_offer="", takeback_offer="") | Q(sweep_at=None, deadline__isnull=False)
    others: list[Game] = list(lists.games_of(player, lists.THEIR_TURN).filter(has_a_question)[:MOST_COPIES])
    games = [(each, _("Your turn")) for each in lists.games_of(player, lists.MY_TURN)[:MOST_COPIES]]
    games += [(each, _("A question for you")) for each in others if open_questions(each, player)]
    copies = [OutgoingMail(game=game, details={"heading": heading, "lines": []}) for game, heading in games]
    for challenge in lists.challenges_to(player)[:MOST_COPIES]:
        line = _("{challenger} would like to play {game} with you.")
        line = line.format(challenger=challenge.challenger, game=challenge.rule_set.name)
        copies.append(
            OutgoingMail(challenge=challenge, details={"heading": _("You are challenged"), "lines": [line]})
        )
    return copies[:MOST_COPIES]
