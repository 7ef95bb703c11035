"""What we write back to a reply."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.club.identity import identity
from games.club.models import Invitation
from games.club.players.models import Player
from games.competitions.entering import competitions, lists
from games.competitions.entering.models import Invitee
from games.messaging.mail import reply_addresses
from games.messaging.mail.models import OutgoingMail
from games.messaging.mail.outgoing.content import Content, Link
from games.messaging.mail.wording import challenges, coach, entries, standings
from games.messaging.mail.wording.game_thread import (
    about,
    brief,
    deadline_line,
    game_and_player,
    open_questions,
    recent_moves,
)
from games.messaging.mail.wording.teaching import (
    general_commands,
    how_to_answer,
    pointer_to_help,
    what_a_reply_can_do,
)
from games.play import game_texts


def receipt(mail: OutgoingMail) -> Content:
    assert mail.game
    lines = [*mail.details["lines"], *filter(None, [game_texts.on_its_way(mail.game)])]
    return brief(mail, mail.details["heading"], lines)


def answer(mail: OutgoingMail) -> Content:
    if "exercise" in mail.details:
        return coach.answer(mail)
    heading, lines = mail.details["heading"], list(mail.details["lines"])
    if mail.challenge:
        content = challenges.about(mail.challenge, mail, lines)
        content.heading = heading
        return content
    if mail.game:
        return _about_a_game(mail, heading, lines)
    return (
        _to_a_member(mail, mail.player, heading, lines)
        if mail.player
        else _to_a_stranger(mail, heading, lines)
    )


def _about_a_game(mail: OutgoingMail, heading: str, lines: list[str]) -> Content:
    game, player = game_and_player(mail)
    is_on_turn, is_a_copy = game.turn is game.side_of(player.pk), mail.details.get("is_a_copy")
    if is_a_copy:
        lines += filter(None, [recent_moves(game, player)])
    if game.turn is None:
        standing = game_texts.ending(game)
    elif is_on_turn:
        standing = _("It is your turn.")
    else:
        standing = _("It is {player}'s turn.").format(player=game.player(game.turn))
    if standing not in " ".join(lines):
        lines.append(" ".join([standing, *deadline_line(game, player)]))
    lines += filter(None, [game_texts.on_its_way(game)])
    content = about(mail, heading, lines + open_questions(game, player))
    if mail.details.get("asks_to_resign"):
        content.reply_token = reply_addresses.for_game(game, player, confirms_resignation=True)
    if not is_on_turn:
        content.closing.append(what_a_reply_can_do(game))
    elif not is_a_copy:
        moves = " ".join(f"[{move}]" for move in sorted(game.rule_set.legal_moves(game.board), key=str))
        content.closing.append(_("Your legal moves: {moves}").format(moves=moves))
    return content


def _to_a_member(mail: OutgoingMail, player: Player, heading: str, lines: list[str]) -> Content:
    details = mail.details
    content = Content(f"{identity().name}: {heading}", heading, lines)
    competition, asked = details.get("competition", ""), details.get("asked", "")
    if details.get("has_joined"):
        return entries.with_a_way_out(content, competitions.by_id(competition), player)
    if details.get("shows_standings"):
        content.listing = standings.everything(player)
    content.reply_token = reply_addresses.for_player(player, competition, asked)
    if asked:
        content.closing.append(_("Reply [accept] for yes, or [decline] for no, without the brackets."))
    content.closing += general_commands() if details.get("lists_commands") else [pointer_to_help()]
    return content


def _to_a_stranger(mail: OutgoingMail, heading: str, lines: list[str]) -> Content:
    """It can be answered like their invitation, for as long as that or the club's own is open."""
    content = Content(f"{identity().name}: {heading}", heading, lines)
    invitee = Invitee.objects.unanswered().filter(lists.IS_OPEN, pk=mail.details.get("invitee") or 0).first()
    to_the_club = Invitation.objects.usable(timezone.now()).filter(email=mail.address).first()
    if invitee:
        content.button = Link(_("Answer it"), invitee.get_absolute_url())
        content.reply_token = reply_addresses.for_invitee(invitee)
    elif to_the_club:
        content.lead.append(_("The club's invitation to become a member is open."))
        content.button = Link(_("Become a member"), to_the_club.get_absolute_url())
        content.reply_token = reply_addresses.for_invitation(to_the_club)
    content.closing = [how_to_answer()] if content.reply_token else []
    return content
