"""Says what importing a list would do with each of its rows, and does it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cache

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.db.models.functions import Lower
from django.db.models.lookups import In
from django.utils import translation
from django.utils.translation import gettext as _

from games.club import invitees
from games.club.models import FormerInvitee, Invitation
from games.club.players.accounts import clean_address
from games.club.players.models import MAX_REAL_NAME, Player
from games.core.refusal import Refusal
from games.core.sweeps import BATCH, with_pauses
from games.core.wakeups import wake
from games.desk.members.lists.reading import Row
from games.messaging.mail.outgoing.policy import refusing_invitations

MAX_UNANSWERED = 20_000
_ROWS_AT_ONCE = 500

# What is left of an accent that was saved or read in the wrong encoding: "M?ller", "JÃ¶rg", "MŸ§ig", "HšylŠ".
_GARBLED = re.compile(r"[\ufffd§¤¶¼½¾¸©±‰‡ƒˆ˜¦¨¬]|\?\w|[a-z][ŠŽŒŸÃ]")


class Outcome(StrEnum):
    NEW = "new"  # gets an invitation
    MEMBER = "member"
    INVITED = "invited"
    FORMER = "former"  # was invited once, and is invited again only on purpose
    UNWANTED = "unwanted"
    REPEATED = "repeated"
    INVALID = "invalid"


@dataclass(slots=True)
class Verdict:
    row: Row
    outcome: Outcome
    reason: str = ""
    corrections: dict[str, str] = field(default_factory=dict)  # to the fields of the open invitation

    @property
    def is_correction(self) -> bool:
        return bool(self.corrections)


def preview(rows: list[Row], *, again: bool = False) -> list[Verdict]:
    """With `again`, people whose invitation was withdrawn or who have left count as new."""
    verdicts, earlier = [], _EarlierRows()
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        checked = [_check(replace(row)) for row in rows[start : start + _ROWS_AT_ONCE]]
        known = _Known([each.row for each in checked if each.outcome is Outcome.NEW], earlier, again)
        verdicts += [known.judge(each.row) if each.outcome is Outcome.NEW else each for each in checked]
    return verdicts


def import_members(rows: list[Row], language: str, now: datetime, *, again: bool = False) -> list[Verdict]:
    """Invites the rows that are new, and corrects open invitations. `language` is for rows that name none."""
    verdicts = preview(rows, again=again)
    new = rows_with(verdicts, Outcome.NEW)
    if Invitation.objects.unanswered().count() + len(new) > MAX_UNANSWERED:
        message = _("At most {most} invitations can wait for an answer. Withdraw some first.")
        raise Refusal("limit_reached", message.format(most=MAX_UNANSWERED))
    # In parts, so that moves are stored in between. An import that is cut short is finished by repeating it,
    # and of two at once only one stores an address.
    for start in with_pauses(range(0, len(new), BATCH)):
        invitations = [_invitation(row, language, now) for row in new[start : start + BATCH]]
        Invitation.objects.bulk_create(invitations, ignore_conflicts=True)
    corrected = [each for each in verdicts if each.is_correction]
    for start in with_pauses(range(0, len(corrected), BATCH)):
        _correct(corrected[start : start + BATCH])
    wake("games.messaging.mail.tasks.queue_club_mail")
    return verdicts


def rows_with(verdicts: Iterable[Verdict], *outcomes: Outcome) -> list[Row]:
    return [each.row for each in verdicts if each.outcome in outcomes]


def counts(verdicts: Iterable[Verdict]) -> dict[str, int]:
    counted = Counter(each.outcome for each in verdicts)
    return {outcome.value: counted[outcome] for outcome in Outcome}


def _invitation(row: Row, language: str, now: datetime) -> Invitation:
    return Invitation(
        email=row.email,
        real_name=row.name,
        username=row.username,
        language=row.language or language,
        invited_at=now,
        mail_at=now,
    )


@transaction.atomic
def _correct(verdicts: list[Verdict]) -> None:
    for each in verdicts:
        Invitation.objects.unanswered().filter(email=each.row.email).update(**each.corrections)


def _check(row: Row) -> Verdict:
    """What can be said of a row by itself. It puts a good row's address in its stored form."""
    try:
        if row.fault:
            raise ValidationError(row.fault)
        row.email = _address(row.email)
        if len(row.name) > MAX_REAL_NAME:
            raise ValidationError(
                _("A real name may have at most {most} characters.").format(most=MAX_REAL_NAME)
            )
        if _GARBLED.search(row.name):
            raise ValidationError(
                _("Some letters of the name are garbled. Choose another encoding, or save the list as .xlsx.")
            )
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


@cache
def _language_codes() -> dict[str, str]:
    """By the code itself, and by the language's name in each of the site's languages."""
    codes = {code: code for code, _name in settings.LANGUAGES}
    for speaker in list(codes):
        with translation.override(speaker):
            for code, _name in settings.LANGUAGES:
                codes[str(translation.get_language_info(code)["name_translated"]).casefold()] = code
    return codes


@dataclass
class _EarlierRows:
    numbers: dict[str, int] = field(default_factory=dict)  # by address
    holders: dict[str, str] = field(default_factory=dict)  # for each username, its holder's address


class _Known:
    """What the site knows of the addresses and usernames in some rows, and what the earlier rows took."""

    def __init__(self, rows: list[Row], earlier: _EarlierRows, again: bool) -> None:
        addresses, self._rows, self._names = [row.email for row in rows], earlier.numbers, earlier.holders
        verified = EmailAddress.objects.filter(verified=True, email__in=addresses)
        verified = verified.exclude(user__kind=Player.Kind.APPLICANT)
        self._members = dict(verified.values_list("email", "user__username"))
        # An operator made by `createsuperuser` has an address that allauth does not know yet.
        self._members |= Player.objects.filter(is_superuser=True).values_list(Lower("email"), "username")
        invitations = Invitation.objects.filter(email__in=addresses)
        self._invited = dict(invitations.values_list("email", "player__username"))
        unanswered = invitations.unanswered().values("email", "real_name", "username", "language")
        self._open = {each["email"]: dict(each) for each in unanswered} if self._invited else {}
        self._unwanted = refusing_invitations(addresses)
        self._former = (
            {} if again else FormerInvitee.objects.in_bulk(list(map(invitees.digest_of, addresses)))
        )
        if names := [row.username.lower() for row in rows if row.username]:
            # A sign-up that is not confirmed yet may keep its own name.
            for holders in (Invitation.objects.unanswered(), Player.objects.all()):
                taken = holders.filter(In(Lower("username"), names))
                self._names |= taken.values_list(Lower("username"), Lower("email"))

    def judge(self, row: Row) -> Verdict:
        if row.email in self._rows:
            reason = _("The same address as in row {number}.").format(number=self._rows[row.email])
            return Verdict(row, Outcome.REPEATED, reason)
        self._rows[row.email] = row.number
        verdict = self._by_address(row)
        if verdict.outcome in (Outcome.NEW, Outcome.INVITED, Outcome.FORMER):
            # Neither is needed for an invitation, so a bad one is left out, and the person is not.
            notes = [self._settle_username(row), _settle_language(row)]
            if verdict.outcome is Outcome.INVITED and row.email in self._open:
                _find_corrections(verdict, self._open[row.email])
            verdict.reason = " ".join(filter(None, [verdict.reason, *notes]))
        return verdict

    def _settle_username(self, row: Row) -> str:
        if not row.username:
            return ""
        try:
            Player._meta.get_field("username").run_validators(row.username)
        except ValidationError:
            message = _("“{name}” cannot be a username, so another will be proposed.")
        else:
            if self._names.setdefault(row.username.lower(), row.email) == row.email:
                return ""
            message = _("The username “{name}” is taken, so another will be proposed.")
        note, row.username = message.format(name=row.username), ""
        return note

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


def _settle_language(row: Row) -> str:
    given = row.language
    row.language = _language_codes().get(re.split(r"[-_ (]", given.casefold())[0], "")
    if given and not row.language:
        return _("The site does not speak “{language}”, so that cell is not used.").format(language=given)
    return ""


def _find_corrections(verdict: Verdict, invitation: dict[str, object]) -> None:
    """An empty cell corrects nothing: a list of bare addresses must not erase the names."""
    row = verdict.row
    given = {"real_name": row.name, "username": row.username, "language": row.language}
    verdict.corrections = {
        name: value for name, value in given.items() if value and value != invitation[name]
    }
    if "real_name" in verdict.corrections and invitation["real_name"]:
        verdict.reason = _("Is invited already, as “{name}”. This row corrects the invitation.").format(
            name=invitation["real_name"]
        )
    elif verdict.corrections:
        verdict.reason = _("Is invited already. This row corrects the invitation.")
