"""Says what importing a list would do with each of its rows, and does it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db.models.functions import Lower
from django.utils.translation import get_language_info
from django.utils.translation import gettext as _

from games.club import invitees
from games.club.models import FormerInvitee, Invitation
from games.core.refusal import Refusal
from games.core.sweeps import BATCH, with_pauses
from games.core.wakeups import wake
from games.mail.outgoing.policy import refusing_invitations
from games.members.reading import Row, read
from games.players.accounts import clean_address
from games.players.models import MAX_REAL_NAME, Player

MAX_UNANSWERED = 20_000


class Outcome(StrEnum):
    NEW = "new"  # gets an invitation
    MEMBER = "member"
    INVITED = "invited"
    FORMER = "former"  # was invited once, and is invited again only on purpose
    UNWANTED = "unwanted"
    REPEATED = "repeated"
    INVALID = "invalid"


@dataclass
class Verdict:
    row: Row
    outcome: Outcome
    reason: str = ""


def preview(text: str, *, again: bool = False) -> list[Verdict]:
    """With `again`, people whose invitation was withdrawn or who have left count as new."""
    checked = [_check(row) for row in read(text)]
    known = _Known([each.row.email for each in checked if each.outcome is Outcome.NEW], again)
    return [known.judge(each.row) if each.outcome is Outcome.NEW else each for each in checked]


def import_members(text: str, language: str, now: datetime, *, again: bool = False) -> list[Verdict]:
    """Invites the rows that are new. `language` is for those that name none."""
    verdicts = preview(text, again=again)
    invitations = [
        Invitation(
            email=row.email,
            real_name=row.name,
            username=row.username,
            language=row.language or language,
            invited_at=now,
            mail_at=now,
        )
        for row in rows_with(verdicts, Outcome.NEW)
    ]
    if Invitation.objects.unanswered().count() + len(invitations) > MAX_UNANSWERED:
        message = _("At most {most} invitations can wait for an answer. Withdraw some first.")
        raise Refusal("limit_reached", message.format(most=MAX_UNANSWERED))
    # In parts, so that moves are stored in between. An import that is cut short is finished by repeating it,
    # and of two at once only one stores an address.
    for start in with_pauses(range(0, len(invitations), BATCH)):
        Invitation.objects.bulk_create(invitations[start : start + BATCH], ignore_conflicts=True)
    wake("games.mail.tasks.queue_club_mail")
    return verdicts


def rows_with(verdicts: Iterable[Verdict], *outcomes: Outcome) -> list[Row]:
    return [each.row for each in verdicts if each.outcome in outcomes]


def counts(verdicts: Iterable[Verdict]) -> dict[str, int]:
    counted = Counter(each.outcome for each in verdicts)
    return {outcome.value: counted[outcome] for outcome in Outcome}


def _check(row: Row) -> Verdict:
    """What can be said of a row by itself. It puts a good row's address and language in their stored form."""
    try:
        if row.fault:
            raise ValidationError(row.fault)
        row.email = _address(row.email)
        if len(row.name) > MAX_REAL_NAME:
            raise ValidationError(
                _("A real name may have at most {most} characters.").format(most=MAX_REAL_NAME)
            )
        if "\ufffd" in row.name:
            raise ValidationError(_("Some letters of the name were lost when the file was saved."))
        Player._meta.get_field("username").run_validators(row.username)
        row.language = _language(row.language)
    except ValidationError as error:
        return Verdict(row, Outcome.INVALID, " ".join(error.messages))
    return Verdict(row, Outcome.NEW)


def _address(cell: str) -> str:
    if not cell:
        raise ValidationError(_("There is no e-mail address."))
    if cell.count("@") > 1:
        raise ValidationError(_("There is more than one address. Keep one."))
    address = clean_address(cell)
    validate_email(address)
    return address


def _language(cell: str) -> str:
    """By its code, or by its name in English, in itself or in the reader's language."""
    if not cell:
        return ""
    word = cell.casefold().replace("_", "-").partition("-")[0]
    for code, _name in settings.LANGUAGES:
        info = get_language_info(code)
        if word in (str(info[name]).casefold() for name in ("code", "name", "name_local", "name_translated")):
            return code
    codes = ", ".join(dict(settings.LANGUAGES))
    raise ValidationError(_("The language must be empty, or one of: {codes}.").format(codes=codes))


class _Known:
    """What the site knows of a list's addresses, read in a few queries, and what its earlier rows took."""

    def __init__(self, addresses: list[str], again: bool) -> None:
        verified = EmailAddress.objects.filter(verified=True).exclude(user__kind=Player.Kind.APPLICANT)
        self._members = dict(verified.values_list(Lower("email"), "user__username"))
        # An operator made by `createsuperuser` has an address that allauth does not know yet.
        self._members |= Player.objects.filter(is_superuser=True).values_list(Lower("email"), "username")
        self._invited = dict(Invitation.objects.values_list("email", "player__username"))
        self._unwanted = refusing_invitations(addresses)
        self._former = (
            {} if again else FormerInvitee.objects.in_bulk(list(map(invitees.digest_of, addresses)))
        )
        # A name's holder, by address: a sign-up that is not confirmed yet may keep its own.
        self._names = dict(Invitation.objects.unanswered().values_list(Lower("username"), "email"))
        self._names |= Player.objects.values_list(Lower("username"), Lower("email"))
        self._rows: dict[str, int] = {}

    def judge(self, row: Row) -> Verdict:
        address, name = row.email, row.username.lower()
        if address in self._rows:
            reason = _("The same address as in row {number}.").format(number=self._rows[address])
            return Verdict(row, Outcome.REPEATED, reason)
        verdict = self._by_address(row)
        if name and verdict.outcome is Outcome.NEW and self._names.setdefault(name, address) != address:
            return Verdict(
                row, Outcome.INVALID, _("The username “{name}” is taken.").format(name=row.username)
            )
        self._rows[address] = row.number
        return verdict

    def _by_address(self, row: Row) -> Verdict:
        if member := self._members.get(row.email) or self._invited.get(row.email):
            return Verdict(
                row, Outcome.MEMBER, _("Has an account already, as {player}.").format(player=member)
            )
        if row.email in self._unwanted:
            reason = _("Has asked never to be invited, or mail to this address came back.")
            return Verdict(row, Outcome.UNWANTED, reason)
        if row.email in self._invited:
            return Verdict(row, Outcome.INVITED, _("Is invited already."))
        if self._former and invitees.digest_of(row.email) in self._former:
            return Verdict(row, Outcome.FORMER, _("Has left, or the invitation was withdrawn."))
        return Verdict(row, Outcome.NEW)
