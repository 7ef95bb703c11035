"""The wording of mails about a place in a tournament or a league."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.club.admission import Verdict, may_join
from games.club.identity import identity
from games.club.players.directory import is_blocked_either_way
from games.club.players.models import Player
from games.club.roles import is_operator
from games.competitions.entering import answering, competitions, lists
from games.competitions.entering.answering import Leaving
from games.competitions.entering.facts import facts_of
from games.competitions.entering.models import Competition, Invitee
from games.competitions.leagues.models import League
from games.competitions.tournaments.models import Tournament
from games.core.time_zones import spell_time
from games.messaging.mail import reply_addresses
from games.messaging.mail.models import OutgoingMail
from games.messaging.mail.models.reply_token import TO_JOIN
from games.messaging.mail.outgoing.content import Content, Link, Outdated
from games.messaging.mail.wording.competitions import news
from games.messaging.mail.wording.teaching import how_to_answer, pointer_to_help, primer
from games.messaging.notifications.competition_news import competition_in, invitation_to
from games.play.models import Event


def to_a_member(mail: OutgoingMail) -> Content:
    """They are invited or entered, or the terms have changed."""
    content, competition, player = news(mail), competition_in(mail.details), mail.player
    assert player
    if mail.details["event"] != Event.Type.INVITED_TO_COMPETITION:
        return with_a_way_out(content, competition, player)
    _describe(content, competition, player)
    content.reply_token = reply_addresses.for_player(player, competition.pk, TO_JOIN)
    for invitee in lists.invitations_to(player).of(competition)[:1]:
        content.button = Link(_("Answer it"), invitee.get_absolute_url())
    content.closing = [how_to_answer()] if content.reply_token else []
    return content


def with_a_way_out(content: Content, competition: Competition, player: Player) -> Content:
    """For somebody who is in it."""
    _describe(content, competition, player)
    content.button = Link(_("See it"), competition.get_absolute_url())
    content.reply_token = reply_addresses.for_player(player, competition.pk, TO_JOIN)
    invitee = Invitee.objects.of(competition).meaning(player).filter(status=Invitee.Status.ENTERED).first()
    if player.mail_mode == Player.MailMode.NONE:
        warning = _("You have turned off mail about games, so you will not hear when a clock of yours runs.")
        content.listing.append((warning, Link(_("Mail settings"), reverse("mail_settings"))))
    way_out = (
        _("If you would rather not play, reply [leave], without the brackets, or use this link.")
        if content.reply_token
        else _("If you would rather not play, use this link.")
    )
    content.listing.append((way_out, Link(_("Take me out"), (invitee or competition).get_absolute_url())))
    content.closing = [pointer_to_help()] if content.reply_token else []
    return content


def to_a_stranger(mail: OutgoingMail) -> Content:
    invitee = Invitee.objects.unanswered().filter(lists.IS_OPEN, pk=mail.details["invitee"]).first()
    if invitee is None:
        raise Outdated(gettext_noop("Nothing was left to tell."))
    competition = invitee.competition
    lead = [
        invitation_to(competition, invitee.inviter),
        _(
            "It is played at {club}, by correspondence: you get a mail whenever it is your turn. It costs "
            "nothing and needs no password."
        ).format(club=identity().name),
    ]
    if invitee.by_the_club and invitee.name:  # or anybody could have the site mail their words to a stranger
        lead.insert(0, _("Hello {name},").format(name=invitee.name))
    if may_join(invitee.email) is Verdict.IF_APPROVED:
        lead.append(_("The club approves its new members, so you are entered only after that."))
    content = Content(f"{_('An invitation')}: {competition}", _("An invitation"), lead)
    _describe(content, competition, None)
    content.button = Link(_("Answer it"), invitee.get_absolute_url())
    content.links = [Link(_("Learn in five minutes"), reverse("learn"))]
    content.reply_token = reply_addresses.for_invitee(invitee)
    content.closing = [how_to_answer()] * bool(content.reply_token) + primer(competition.rule_set)
    return content


def announcement(competition: Competition, player: Player) -> Content | None:
    """None if it is not open to this player, or no news to them."""
    organiser = competition.organiser
    is_shown = isinstance(competition, League) or competition.listed
    if not (is_shown and competitions.takes_entries(competition)) or player == organiser:
        return None
    if answering.is_in(competition, player) or is_blocked_either_way(player, organiser):
        return None
    lead = _("“{name}” is open for entries.").format(name=competition)
    content = Content(f"{_('Open for entries')}: {competition}", _("Open for entries"), [lead])
    _describe(content, competition, player)
    content.button = Link(_("See it"), competition.get_absolute_url())
    content.reply_token = reply_addresses.for_player(player, competition.pk, TO_JOIN)
    if content.reply_token:
        content.closing = [_("To play in it, reply with the one word [join], without the brackets.")]
    return content


def applied() -> str:
    return _(
        "The club approves its new members. You will get a mail, and are entered then unless it has "
        "started or filled up."
    )


def news_of_leaving(competition: Competition, leaving: Leaving) -> str:
    words = {
        Leaving.LEFT: _("You are not playing in “{name}”."),
        Leaving.WITHDRAWN: _(
            "You have withdrawn from “{name}”, and your remaining games in it are resigned."
        ),
        Leaving.AFTER_THE_SEASON: _("You finish this season of “{name}”, and play in no other."),
        Leaving.NEEDS_CONFIRMING: _(
            "“{name}” has started. If you withdraw, your remaining games in it are resigned."
        ),
    }
    return words[leaving].format(name=competition)


def _describe(content: Content, competition: Competition, reader: Player | None) -> None:
    """Only an operator's description is mailed, since anybody can be an organiser."""
    starts_at = competition.next_season_at if isinstance(competition, League) else competition.starts_at
    if running := competitions.running_part(competition):
        has_to_wait = running.league_id and not (reader and running.entries.filter(player=reader).exists())
        when = _("Newcomers start in the next season.") if has_to_wait else ""
    elif starts_at:
        when = _("It starts on {time}.").format(
            time=spell_time(starts_at, (reader or competition.organiser).zone)
        )
    elif reader and reader.mail_mode == Player.MailMode.NONE:
        when = ""
    else:
        when = _("The organiser starts it, and its players then get a mail.")
    content.lead += filter(None, [when])
    content.chat = competition.description.splitlines() if is_operator(competition.organiser) else []
    if isinstance(competition, Tournament) and competition.is_match:
        words = _("It is a match against {club}, which will see the usernames of those who play.")
        content.lead.append(words.format(club=competition.match.link))
    content.facts = facts_of(competition)
