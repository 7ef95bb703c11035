"""What an organiser does with a list of people: entering or inviting them, reminding them, taking it back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from django.db import transaction
from django.utils.translation import gettext as _

from games.club.models import Invitation
from games.club.players.accounts import player_with_address
from games.club.players.directory import is_blocked_either_way
from games.club.players.locking import lock_acting_player
from games.club.players.models import Player
from games.competitions.entering import competitions, limits
from games.competitions.entering.models import Competition, Invitee, InviteeQuerySet
from games.core.refusal import Refusal
from games.core.sweeps import first_or_not_found
from games.core.wakeups import wake
from games.play import events, payloads

Status = Invitee.Status


class Outcome(StrEnum):
    ENTERED = "entered"
    INVITED = "invited"
    REFUSED = "refused"


@dataclass
class Person:
    """One line of a list: a member, or an address. It also takes what became of that line."""

    given: str
    player: Player | None = None
    email: str = ""
    name: str = ""
    language: str = ""
    outcome: Outcome = Outcome.REFUSED
    reason: str = ""  # why it was refused. If it is set beforehand, the line is passed over


@transaction.atomic
def add_people(
    competition: Competition, organiser: Player, people: Sequence[Person], now: datetime, *, as_operator: bool
) -> None:
    """An operator enters members at once, and anybody else invites them. Repeating a list changes nothing."""
    competition = competitions.lock_open(competition, organiser)
    lock_acting_player(organiser, competition.organiser, *(each.player for each in people if each.player))
    entering = _Entering(competition, organiser, now, as_operator)
    for person in people:
        try:
            person.outcome = person.outcome if person.reason else entering.add(person)
        except Refusal as refusal:
            person.reason = str(refusal)


def awaited(competition: Competition) -> InviteeQuerySet:
    """Those on the list who are not in, as the organiser may see them."""
    shown = Invitee.objects.of(competition).exclude(status__in=[Status.ENTERED, Status.WITHDRAWN])
    return shown.select_related("player")


def owed_a_reminder(competition: Competition, now: datetime) -> list[Invitee]:
    unanswered = awaited(competition).unanswered().select_related("inviter")
    return [each for each in unanswered if limits.may_be_told_again(each, now) and not each.mail_at]


@transaction.atomic
def remind(competition: Competition, organiser: Player, now: datetime) -> int:
    """Asks those again who have not answered for a day. Gives their number."""
    competition = competitions.lock_open(competition, organiser)
    owed = owed_a_reminder(competition, now)
    for invitee in owed:
        _ask(competition, invitee, now)
    return len(owed)


@transaction.atomic
def withdraw_invitation(competition: Competition, organiser: Player, invitee_id: int) -> None:
    """The row stays, since it counts towards the organiser's limits."""
    competitions.lock_open(competition, organiser)
    invitee = first_or_not_found(
        awaited(competition).filter(pk=invitee_id), _("There is no such invitation.")
    )
    if invitee.status != Status.DECLINED:  # or a no could be wiped out, and the person asked again
        invitee.status, invitee.mail_at = Status.WITHDRAWN, None
        invitee.save()
        drop_club_invitation(invitee)


def drop_club_invitation(invitee: Invitee) -> None:
    """For somebody who is off the list, or a mistyped address would still open the club."""
    unused = Invitation.objects.filter(pk=invitee.club_invitation_id or 0, player=None)
    unused.exclude(invitees__status=Status.INVITED).delete()


class _Entering:
    def __init__(self, competition: Competition, organiser: Player, now: datetime, as_operator: bool) -> None:
        self.competition, self.organiser, self.now, self.as_operator = (
            competition,
            organiser,
            now,
            as_operator,
        )
        self.inside = set(competitions.players_in(competition).values_list("pk", flat=True))
        self.listed = list(Invitee.objects.of(competition))

    def add(self, person: Person) -> Outcome:
        player = person.player
        if player and player.pk in self.inside:
            return Outcome.ENTERED
        if player:
            self._check_member(player)
        competitions.require_room(self.competition, len(self.inside))
        invitee = self._invitee_for(person)
        if player and (self.as_operator or player == self.organiser):
            return self._enter(invitee, player)
        return self._invite(invitee)

    def _check_member(self, player: Player) -> None:
        if player.kind not in Player.HUMAN_KINDS:
            raise Refusal("not_for_programs", _("A program has to join by itself."))
        if not player.is_active:
            raise Refusal("not_allowed", _("The account is closed."))
        if _is_blocked(player, self.organiser, self.competition):
            raise Refusal("blocked", _("They and the organiser cannot play, because of a block."))

    def _invitee_for(self, person: Person) -> Invitee:
        """The row that the list has for them, or else an unsaved one."""
        email = "" if person.player else person.email
        for each in self.listed:
            if each.email == email if email else each.player_id == (person.player and person.player.pk):
                if each.status == Status.DECLINED and person.player != self.organiser:
                    raise Refusal("not_allowed", _("Has declined or left, and can only join by themselves."))
                return each
        if len(self.listed) >= limits.MAX_ON_A_LIST:
            raise Refusal("limit_reached", _("A list holds {most} people.").format(most=limits.MAX_ON_A_LIST))
        return Invitee(
            **{self.competition.kind: self.competition},
            inviter=self.organiser,
            player=person.player,
            email=email,
            name=person.name if email else "",
            language=person.language,
            by_the_club=self.as_operator,
            created_at=self.now,
            told_at=self.now,
        )

    def _enter(self, invitee: Invitee, player: Player) -> Outcome:
        if player == self.organiser:
            competitions.join(self.competition, player, self.now)
        else:
            competitions.enter(self.competition, player, self.now)
            self._keep(invitee, Status.ENTERED)
            Invitee.objects.of(self.competition).meaning(player).update(status=Status.ENTERED, mail_at=None)
            events.announce([player], news(payloads.EnteredInCompetition, self.competition))
        self.inside.add(player.pk)
        return Outcome.ENTERED

    def _invite(self, invitee: Invitee) -> Outcome:
        if not invitee.pk:
            if not self.as_operator:
                limits.check_invitation(invitee, self.now)
        elif invitee.status in (Status.INVITED, Status.APPLIED):
            return Outcome.INVITED
        elif invitee.player_id in self.inside:
            return Outcome.ENTERED
        elif invitee.times_told >= limits.MOST_TIMES_TOLD:
            raise Refusal("limit_reached", _("They have been asked often enough. Send them the link."))
        self._keep(invitee, Status.INVITED)
        _ask(self.competition, invitee, self.now)
        return Outcome.INVITED

    def _keep(self, invitee: Invitee, status: Invitee.Status) -> None:
        if not invitee.pk:
            self.listed.append(invitee)
        invitee.status = status
        invitee.save()


def news(kind: type[payloads.EntryNews], competition: Competition) -> payloads.EntryNews:
    return kind(competition.name, **competitions.ids_of(competition))


def _ask(competition: Competition, invitee: Invitee, now: datetime) -> None:
    """After a block nothing is sent, and nothing refused, since that would show whose an address is."""
    invitee.told_at, invitee.times_told = now, invitee.times_told + 1
    player = invitee.player or player_with_address(invitee.email)
    if player is None or player.is_applicant:
        invitee.mail_at = now
        wake("games.messaging.mail.tasks.queue_club_mail")
    elif not _is_blocked(player, invitee.inviter, competition):
        events.announce([player], news(payloads.InvitedToCompetition, competition))
    invitee.save()


def _is_blocked(player: Player, inviter: Player, competition: Competition) -> bool:
    return any(is_blocked_either_way(player, each) for each in {inviter, competition.organiser})
