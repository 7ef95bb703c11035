import hashlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import DEFAULT_DB_ALIAS, models
from django.db.models.functions import Lower, Upper
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from games.club.players import usernames
from games.core.links import path_of
from games.core.time_zones import validate_zone

Rows = TypeVar("Rows", bound="models.QuerySet[Any]")

MAX_REMINDERS, MAX_REMINDER_HOURS = 4, 168
MAX_REAL_NAME, MAX_ABOUT = 100, 160

# All that it takes to show a player, in the order of the model's fields.
NAME_FIELDS = ("is_active", "username", "kind", "real_name")
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
HOURS = [(hour, f"{hour:02}:00") for hour in range(24)]


def usual_reminders() -> list[int]:
    return [24, 4]


class Player(AbstractUser):
    class Kind(models.TextChoices):
        PERSON = "person"
        COMPUTER = "computer"
        BOT = "bot"  # a member's program
        VISITOR = "visitor"  # somebody who tries a game before signing up
        GUEST = "guest"  # plays one member, through a link. The nickname is in `real_name`
        LINKED = "linked"  # a member of a linked club, who plays from its site
        APPLICANT = "applicant"  # has signed up, and cannot sign in until the club admits them
        DELETED = "deleted"  # emptied, and kept so that opponents keep their games

    # What each kind may do. These are allow-lists, so a new kind may do nothing until it is added.
    # Members have a profile, and can be found and challenged.
    MEMBER_KINDS = (Kind.PERSON, Kind.COMPUTER, Kind.BOT)
    # These may look at a site for members only. Games are still resigned in a deleted account's name, and
    # a linked player has no session: the site acts for them on what their own club reports.
    KINDS_THAT_SEE_THE_CLUB = (*MEMBER_KINDS, Kind.DELETED, Kind.LINKED)
    KINDS_THAT_PLAY_OTHER_CLUBS = (Kind.PERSON,)
    KINDS_THAT_GET_MAIL = (Kind.PERSON, Kind.APPLICANT)
    KINDS_THAT_ARBITRATE = (Kind.PERSON,)
    KINDS_THAT_SUBSTITUTE = (Kind.PERSON,)  # for an entrant of a tournament
    KINDS_THAT_CAN_BE_SUSPENDED = (Kind.PERSON, Kind.BOT)
    HUMAN_KINDS = (Kind.PERSON, Kind.VISITOR, Kind.APPLICANT)  # for what is closed to programs
    # Anybody can make many of these, so they share the limits of their address.
    STAND_IN_KINDS = (Kind.VISITOR, Kind.GUEST)

    class MailMode(models.TextChoices):
        INSTANT = "instant", gettext_lazy("At once")
        DIGEST = "digest", gettext_lazy("One digest a day")
        NONE = "none", pgettext_lazy("mail about games", "None")

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        max_length=usernames.MAX_NAME_ANYWHERE, unique=True, validators=usernames.VALIDATORS
    )
    kind = models.CharField(
        max_length=10, choices=Kind, default=Kind.PERSON, db_default="person", editable=False
    )
    owner = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, editable=False, related_name="bots"
    )
    real_name = models.CharField(max_length=MAX_REAL_NAME, blank=True, db_default="", default="")
    about = models.CharField(max_length=MAX_ABOUT, blank=True, db_default="", default="")
    welcomes_beginners = models.BooleanField(default=False, db_default=False)
    time_zone = models.CharField(max_length=64, blank=True, validators=[validate_zone])
    language = models.CharField(max_length=10, blank=True)  # blank until a browser has told
    confirm_moves = models.BooleanField(gettext_lazy("ask before sending a move"), default=True)

    auto_vacation = models.BooleanField(
        gettext_lazy("start my vacation by itself before I lose on time"), default=True
    )

    mail_mode = models.CharField(
        gettext_lazy("mail about games"), max_length=10, choices=MailMode, default=MailMode.INSTANT
    )
    digest_hour = models.PositiveSmallIntegerField(
        gettext_lazy("hour of the digest"), choices=HOURS, default=8
    )
    receipts = models.BooleanField(gettext_lazy("send a receipt when I move by mail"), default=True)
    reminder_hours = models.JSONField(default=usual_reminders, blank=True)  # before the deadline
    weekly_nudge = models.BooleanField(gettext_lazy("nudge me weekly in games without a clock"), default=True)
    announcement_mail = models.BooleanField(
        gettext_lazy("send me the club's announcements"), default=True, db_default=True
    )
    weekly_news = models.BooleanField(
        gettext_lazy("send me the club's news each week"), default=False, db_default=False
    )
    # It stays when the mail is turned off, so that turning it on again brings no second one in a week.
    news_due_at = models.DateTimeField(default=LONG_AGO, db_default=LONG_AGO, editable=False)
    quiet_from = models.PositiveSmallIntegerField(choices=HOURS, null=True, blank=True)
    quiet_until = models.PositiveSmallIntegerField(choices=HOURS, null=True, blank=True)
    dead_address = models.EmailField(blank=True)  # one that mail no longer goes to
    calendar_key = models.CharField(max_length=26, blank=True, db_index=True)

    # Sessions, sign-ins under way and reset links depend on this value, so changing it ends them all.
    session_stamp = models.CharField(max_length=26, blank=True, editable=False)
    # Anybody can sign up with any address, so at first the password may be a stranger's.
    password_unconfirmed = models.BooleanField(default=False, editable=False)
    # Of a sign-up from before these expired: it is kept until then, so that an upgrade deletes none.
    kept_until = models.DateTimeField(null=True, blank=True, editable=False)
    # Of a visitor or a guest: the account that gets their games, in whichever browser it is confirmed.
    signed_up_as = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, editable=False, related_name="stand_ins"
    )

    changed_credentials: frozenset[str] = frozenset()  # names of fields, during a save
    keeps_credentials = False  # whether tokens, webhooks and the calendar link outlive the next new password

    class Meta:
        indexes = [
            models.Index(fields=["news_due_at"], name="news_due", condition=models.Q(weekly_news=True)),
            models.Index(Lower("username"), name="players_by_name"),
            models.Index(Lower("username"), name="bouncing", condition=~models.Q(dead_address="")),
        ]
        constraints = [
            models.UniqueConstraint(
                Upper("username"),
                name="one_player_for_a_name",
                violation_error_message=gettext_lazy("That name is taken."),
            )
        ]

    def __str__(self) -> str:
        """The username of a visitor, a guest or a deleted account is only a key, which nobody chose."""
        if self.is_deleted:
            return gettext("Deleted player")
        if self.is_guest:
            return (
                gettext("{name} (guest)").format(name=self.real_name) if self.real_name else gettext("Guest")
            )
        return gettext("Visitor") if self.is_visitor else self.username

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    @property
    def spoken_language(self) -> str:
        return self.language or settings.LANGUAGE_CODE

    @property
    def is_computer(self) -> bool:
        return self.kind == Player.Kind.COMPUTER

    @property
    def is_bot(self) -> bool:
        return self.kind == Player.Kind.BOT

    @property
    def is_program(self) -> bool:
        return self.is_computer or self.is_bot

    @property
    def is_visitor(self) -> bool:
        return self.kind == Player.Kind.VISITOR

    @property
    def is_guest(self) -> bool:
        return self.kind == Player.Kind.GUEST

    @property
    def is_linked(self) -> bool:
        return self.kind == Player.Kind.LINKED

    @property
    def has_a_profile(self) -> bool:
        return self.is_member or (self.is_linked and "@" in self.username)

    @property
    def is_barred(self) -> bool:
        return self.is_linked and not self.is_active

    @property
    def is_stand_in(self) -> bool:
        return self.kind in Player.STAND_IN_KINDS

    @property
    def is_applicant(self) -> bool:
        return self.kind == Player.Kind.APPLICANT

    @property
    def is_deleted(self) -> bool:
        return self.kind == Player.Kind.DELETED

    @property
    def is_member(self) -> bool:
        return self.is_active and self.kind in Player.MEMBER_KINDS

    @property
    def gets_mail(self) -> bool:
        return self.kind in Player.KINDS_THAT_GET_MAIL

    @property
    def has_dead_address(self) -> bool:
        return bool(self.dead_address) and self.dead_address == self.email.lower()

    def get_absolute_url(self) -> str:
        return path_of("profile", self.username)

    def get_full_name(self) -> str:
        return self.username

    get_short_name = get_full_name

    def check_password(self, raw_password: str) -> bool:
        """Django may store a stronger hash of the right password here, which is no new password."""
        kept, self.keeps_credentials = self.keeps_credentials, True
        try:
            return super().check_password(raw_password)
        finally:
            self.keeps_credentials = kept

    def get_session_auth_hash(self) -> str:
        return self._stamped(super().get_session_auth_hash())

    def get_session_auth_fallback_hash(self) -> Iterator[str]:
        return map(self._stamped, super().get_session_auth_fallback_hash())

    def _stamped(self, digest: str) -> str:
        """Mixes the stamp into the session hash.

        Without a stamp it is Django's own hash, so older sessions stay valid.
        """
        if not self.session_stamp:
            return digest
        return hashlib.sha256(f"{digest} {self.session_stamp}".encode()).hexdigest()


def name_fields(*paths: str) -> list[str]:
    """The arguments of `only` for the players at these paths."""
    return [f"{path}__{name}" for path in paths for name in NAME_FIELDS]


def with_names_of(rows: Rows, *columns: str) -> Rows:
    """With as much of the players in these columns as it takes to show them. Anything more costs a query."""
    own = [each.name for each in rows.model._meta.fields]
    return rows.select_related(*columns).only(*own, *name_fields(*columns))


def named_player(row: Sequence[Any]) -> Player:
    """Makes a player of an id and the `NAME_FIELDS`, as `only` would, for a list that is read as values."""
    return Player.from_db(DEFAULT_DB_ALIAS, ("id", *NAME_FIELDS), row)


class Activity(models.Model):
    """The last day on which a player moved or signed in. It is apart, so that noting it locks no player."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="activity")
    day = models.DateField(db_index=True)


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_for_a_pair")]


class Scope(models.TextChoices):
    READ = "read", gettext_lazy("See your games, challenges and settings")
    PLAY = "play", gettext_lazy("Move, resign and do everything else inside a game")
    CHALLENGE = "challenge", gettext_lazy("Make and answer challenges, and hold and join competitions")
    ACCOUNT = (
        "account",
        gettext_lazy("Change settings and webhooks, block and report, export and delete your account"),
    )
    OPERATE = "operate", gettext_lazy("Run the club: its settings, its members and its desk")


# What any player can hold. `operate` is for operators' own tokens: any player can register an app.
PLAYER_SCOPES: list[Scope] = [scope for scope in Scope if scope != Scope.OPERATE]


class Token(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60)
    scopes = models.JSONField()
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    used_on = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name
