"""Reads an organiser's list of people, and has them entered in a competition or invited to it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property

from django.db import transaction
from django.db.models.functions import Lower
from django.db.models.lookups import In
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.club.models import Invitation
from games.club.players.accounts import player_with_address
from games.club.players.directory import findable
from games.club.players.models import Player
from games.competitions.entering import competitions, inviting
from games.competitions.entering.inviting import Outcome, Person
from games.competitions.entering.limits import MAX_PEOPLE_AT_ONCE
from games.competitions.entering.models import Competition, Invitee
from games.core.refusal import Refusal
from games.core.typed_text import real_name
from games.desk.members import importing
from games.desk.members.lists.addresses import ADDRESS, name_and_address
from games.desk.members.lists.reading import Row, read

MAX_PASTED = 200_000  # characters

_BETWEEN_NAMES = re.compile(r"[,;\t]")
_BULLET = re.compile(r"^\s*(?:[-*•–]|\d{1,3}[.)])\s+")


def add_named(
    competition: Competition, organiser: Player, names: Sequence[str], now: datetime, *, as_operator: bool
) -> list[Person]:
    """Each is a member's name, an address, or a name with an address. Gives a result for each, in order."""
    competitions.require_organiser(competition, organiser)
    members = _Members(names)
    people = [_from_row(each, _row_of(each), members) for each in names]
    return _add(competition, organiser, people, now, as_operator)


def add_pasted(
    competition: Competition,
    organiser: Player,
    text: str,
    ticked: Sequence[str],
    now: datetime,
    *,
    as_operator: bool,
) -> list[Person]:
    """The text is any list that the import of members reads. Members may also stand in it by name alone."""
    competitions.require_organiser(competition, organiser)
    members, names, rest = _Members(ticked), list(ticked), []
    has_addresses, is_a_table = ADDRESS.search(text), _is_a_table(text)
    for line in text.splitlines():
        bare = _BULLET.sub("", line)
        parts = [bare] if members.knows(bare) else list(filter(str.strip, _BETWEEN_NAMES.split(bare)))
        if parts and all(map(members.knows, parts)):
            names += parts
        elif not has_addresses:
            names += [bare] if len(parts) == 2 else parts  # half of "Smith, Ann" is not the member ann
        else:
            _check_that_it_is_one_person(line, parts, members, is_a_table=is_a_table)
            rest.append(line)
    people = [(members.person(name), None) for name in names]
    rows = read("\n".join(rest)).rows if has_addresses else []
    others = [_from_row(_as_typed(row), row, members) for row in rows]
    return _add(competition, organiser, [*people, *others], now, as_operator)


class _Members:
    """Finds members by username, or else by real name."""

    def __init__(self, likely: Sequence[str]) -> None:
        """All members are read only for a name that is not one of these likely usernames."""
        wanted = [_folded(each) for each in likely[:MAX_PEOPLE_AT_ONCE]]
        self._expected = dict(
            findable().values_list(Lower("username"), "pk").filter(In(Lower("username"), wanted))
        )

    @cached_property
    def _everybody(self) -> tuple[dict[str, int], dict[str, list[int]]]:
        by_username, by_real_name = {}, defaultdict(list)
        for key, username, name in findable().values_list("pk", "username", "real_name"):
            by_username[username.lower()] = key
            by_real_name[name.casefold()].append(key)
        return by_username, by_real_name

    def matches(self, name: str) -> list[int]:
        name = _folded(name)
        if key := self._expected.get(name) or self._everybody[0].get(name):
            return [key]
        by_real_name = self._everybody[1]
        turned = " ".join(reversed([part.strip() for part in name.split(",")]))
        return by_real_name.get(name, by_real_name.get(turned, [])) if turned.strip() else []

    def knows(self, name: str) -> bool:
        return bool(self.matches(name))

    def count(self, names: list[str]) -> int:
        """How many different members these name."""
        return len({found[0] for found in map(self.matches, names) if found})

    def person(self, name: str) -> Person:
        name, found = name.strip(), self.matches(name)
        if len(found) == 1:
            return Person(name, Player.objects.get(pk=found[0]))
        if found:
            return Person(name, reason=_("Several members have that name. Give the username."))
        return Person(name, reason=_("No member has that name, and there is no address to invite."))


def _folded(name: str) -> str:
    return real_name(name[:1000]).removeprefix("@").casefold()


def _is_a_table(text: str) -> bool:
    """Whether tabs part it, or several lines have as many cells as all those with an address."""
    widths = [len(_BETWEEN_NAMES.split(line)) for line in text.splitlines() if line.strip()]
    theirs = {len(_BETWEEN_NAMES.split(line)) for line in text.splitlines() if ADDRESS.search(line)}
    return "\t" in text or (len(theirs) == 1 and min(theirs) > 1 and widths.count(min(theirs)) > 1)


def _check_that_it_is_one_person(line: str, parts: list[str], members: _Members, *, is_a_table: bool) -> None:
    """A list's reader would take the names in “ann, bob, kim@example.org” for Kim's."""
    names = [each for each in parts if not ADDRESS.search(each)]
    if is_a_table:
        are_several = all(map(members.knows, names)) and members.count(names) > 1
    else:
        addresses = " ".join(ADDRESS.findall(line)).casefold()
        others = [each for each in names if each.split()[0].casefold() not in addresses]
        words = [] if "<" in line else line.split()[:50]
        are_several = members.count(others) > 0 or members.count(words) > 1
    if are_several:
        message = _("“{line}” seems to name several people. Put each on a line of their own.")
        raise Refusal("invalid_request", message.format(line=line.strip()[:100]))


def _row_of(text: str) -> Row:
    name, address = name_and_address(" ".join(text.split()))
    return Row(0, address, real_name(name))


def _as_typed(row: Row) -> str:
    return f"{row.name} <{row.email}>" if row.name and row.email else row.email or row.name or row.username


def _from_row(given: str, row: Row, members: _Members) -> tuple[Person, Row | None]:
    """The row is given back if it has an address, which is still to be judged."""
    if "@" in row.email.removeprefix("@"):
        return Person(given), row
    person = members.person(row.username or row.email or row.name)
    person.given = given
    return person, None


def _add(
    competition: Competition,
    organiser: Player,
    lines: list[tuple[Person, Row | None]],
    now: datetime,
    as_operator: bool,
) -> list[Person]:
    if not lines:
        raise Refusal("invalid_request", _("The list names nobody."))
    if len(lines) > MAX_PEOPLE_AT_ONCE:
        raise Refusal("too_large", _("Add at most {most} people at a time.").format(most=MAX_PEOPLE_AT_ONCE))
    with_address = [(person, row) for person, row in lines if row]
    verdicts = importing.preview([row for _person, row in with_address]) if with_address else []
    first: dict[str, importing.Verdict] = {}
    for (person, _row), verdict in zip(with_address, verdicts, strict=True):
        is_good = verdict.outcome is not importing.Outcome.INVALID
        _apply(first.setdefault(verdict.row.email, verdict) if is_good else verdict, person, as_operator)
    people = [person for person, _row in lines]
    with transaction.atomic():
        inviting.add_people(competition, organiser, people, now, as_operator=as_operator)
        for person in people if as_operator else ():
            if person.outcome is Outcome.INVITED:
                _invite_to_the_club(competition, person, first[person.email].row, now)
    return people


def _apply(verdict: importing.Verdict, person: Person, as_operator: bool) -> None:
    """Only an operator may learn what the club knows of an address."""
    row, outcome = verdict.row, verdict.outcome
    person.email, person.name, person.language = row.email, row.name, get_language()
    if outcome is importing.Outcome.INVALID:
        person.reason = verdict.reason
    elif as_operator and outcome is importing.Outcome.MEMBER:
        person.player = _member_with(row.email)
    elif as_operator and outcome in (importing.Outcome.UNWANTED, importing.Outcome.FORMER):
        person.reason = verdict.reason
    elif as_operator:
        person.language = row.language or person.language


def _member_with(address: str) -> Player:
    """The club also knows somebody by an address at which it once invited them."""
    by_invitation = Player.objects.filter(club_invitations__email=address).first()
    return player_with_address(address) or by_invitation or Player.objects.filter(email__iexact=address)[0]


def _invite_to_the_club(competition: Competition, person: Person, row: Row, now: datetime) -> None:
    """It lets them past the club's admission. The competition's mail stands for its own."""
    details = {"real_name": row.name, "username": row.username, "language": person.language}
    invitation, is_new = Invitation.objects.update_or_create(
        email=row.email, defaults={"invited_at": now}, create_defaults=details | {"invited_at": now}
    )
    if is_new or invitation.invitees.exists():
        Invitee.objects.of(competition).filter(email=row.email).update(club_invitation=invitation)
