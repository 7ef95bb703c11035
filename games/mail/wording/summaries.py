"""Mails about all of a player's games at once."""

from datetime import timedelta
from itertools import islice

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.mail import reply_addresses
from games.mail.models import OutgoingMail
from games.mail.outgoing.content import Content, Link, Outdated
from games.mail.outgoing.escaping import escape_commands
from games.mail.wording import unsent_news
from games.mail.wording.challenges import why_no_game
from games.mail.wording.club import announcement_in_a_digest
from games.mail.wording.game_thread import deadline_line, open_questions
from games.notifications import competition_news
from games.notifications.digests import games_for_digest
from games.play import lists, wording
from games.play.models import Game
from games.players.models import Player

MOST_GAMES = 50
OLDEST_NEWS = timedelta(days=14)


def waiting_games(mail: OutgoingMail) -> Content:
    assert mail.player
    content = _summary(mail.player, lists.games_of(mail.player, lists.MY_TURN))
    content.lead += [
        _("A mail to this address names no game, so nothing was played."),
        *mail.details["lines"],
    ]
    return content


def digest(mail: OutgoingMail) -> Content:
    player = mail.player
    assert player
    gathered = _gathered_for(mail, player)
    content = _summary(player, games_for_digest(player))
    content.subject = _("Your daily digest: {news}").format(news=content.heading)
    content.listing += list(dict.fromkeys(filter(None, map(_news, gathered))))[:MOST_GAMES]
    games = dict.fromkeys(each.game for each in gathered if each.game)
    content.listing += islice(filter(None, (_said(mail, game, player) for game in games)), MOST_GAMES)
    if not content.listing:
        raise Outdated(gettext_noop("Nothing was left to tell."))
    return content


def _gathered_for(digest: OutgoingMail, player: Player) -> list[OutgoingMail]:
    """The news that no digest has carried yet, including that of a digest that failed."""
    since, carried = digest.created_at - OLDEST_NEWS, set()
    for earlier in player.outgoing_mails.filter(
        kind=digest.kind, status=OutgoingMail.Status.SENT, settled_at__gt=since
    ):
        carried.update(earlier.details.get("carried", ()))
        if "carried" not in earlier.details and earlier.settled_at:  # an earlier release kept no list
            since = max(since, earlier.settled_at)
    gathered = player.outgoing_mails.filter(status=OutgoingMail.Status.GATHERED, settled_at__gt=since)
    whole = gathered.select_related("game__white", "game__black", "challenge").order_by("pk")
    mails = [each for each in whole if each.pk not in carried]
    digest.details["carried"] = [each.pk for each in mails]
    return mails


def _said(digest: OutgoingMail, game: Game, player: Player) -> tuple[str, Link] | None:
    chat = [
        f"| {escape_commands(line, keep_addresses=False)}" for line in unsent_news.chat(digest, game, player)
    ]
    lines = unsent_news.declined_offers(digest, game, player) + chat
    link = Link(_("See the game"), game.get_absolute_url())
    return ("\n".join([f"{game.rule_set.name}, {game}.", *lines]), link) if lines else None


def _summary(player: Player, games: QuerySet[Game]) -> Content:
    count = games.count()
    heading = (
        ngettext("{count} game is waiting for you", "{count} games are waiting for you", count).format(
            count=count
        )
        if count
        else _("No game is waiting for you")
    )
    content = Content(heading, heading, [], button=Link(_("Your games"), reverse("home")))
    content.listing = [waiting_game(game, player) for game in games[:MOST_GAMES]]
    if count > MOST_GAMES:
        content.lead.append(_("These are the {most} most urgent.").format(most=MOST_GAMES))
    if count and settings.GALA_TAKES_REPLIES:
        content.closing.append(_("Send a game's address your move, or the word [board] to see its position."))
    return content


def waiting_game(game: Game, player: Player) -> tuple[str, Link]:
    assert game.turn
    opponent = game.player(game.turn.other)
    news = (
        _("{game} against {opponent}, who played [{move}].").format(
            game=game.rule_set.name, opponent=opponent, move=game.move_list[-1]
        )
        if game.ply
        else _("{game} against {opponent}.").format(game=game.rule_set.name, opponent=opponent)
    )
    line = " ".join([news, *deadline_line(game, player)])
    if address := reply_addresses.for_game(game, player):
        line += "\n" + _("Its address: {address}").format(address=address)
    return line, Link(_("Make your move"), game.get_absolute_url())


def _news(mail: OutgoingMail) -> tuple[str, Link] | None:
    game, challenge = mail.game, mail.challenge
    if mail.kind == OutgoingMail.Kind.ANNOUNCEMENT:
        return announcement_in_a_digest(mail)
    if mail.kind in competition_news.TOPICS and mail.player:
        told = competition_news.brief(mail.details, mail.player)
        return (
            (escape_commands(told.text, keep_addresses=False), Link(told.label, told.path)) if told else None
        )
    if game and game.is_active and mail.kind == OutgoingMail.Kind.RESULT:
        return None  # it was reopened
    if game and mail.kind in (OutgoingMail.Kind.RESULT, OutgoingMail.Kind.STARTED):
        news = wording.ending(game) if mail.kind == OutgoingMail.Kind.RESULT else _("The game has begun.")
        return f"{game.rule_set.name}, {game}. {news}", Link(_("See the game"), game.get_absolute_url())
    if game:
        questions = (
            open_questions(game, mail.player) if mail.kind == OutgoingMail.Kind.OFFER and mail.player else []
        )
        return (
            (f"{game}. {' '.join(questions)}", Link(_("Answer it"), game.get_absolute_url()))
            if questions
            else None
        )
    if challenge and mail.kind == OutgoingMail.Kind.DECLINED:
        return why_no_game(challenge), Link(_("See it"), challenge.get_absolute_url())
    if challenge and challenge.is_open:
        line = _("{challenger} challenges you to {game}.").format(
            challenger=challenge.challenger, game=challenge.rule_set.name
        )
        if challenge.message:
            line += f"\n| {escape_commands(challenge.message, keep_addresses=False)}"
        if address := reply_addresses.address_of(reply_addresses.challenge_token(challenge, mail.player)):
            line += "\n" + _("Send [accept] or [decline] to {address}").format(address=address)
        return line, Link(_("Answer the challenge"), challenge.get_absolute_url())
    return None
