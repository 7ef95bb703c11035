"""The outbox's table."""

from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.club.players.models import Player
from games.core.database.indexes import index_of_set
from games.core.ids import random_id
from games.messaging.notifications.holding_back import stored_urgency
from games.messaging.notifications.notice import Notice, Topic
from games.play.models import Challenge, Game

KEY_LENGTH = 24
GIVE_UP_AFTER = timedelta(days=14)


def _message_key() -> str:
    return random_id(KEY_LENGTH)


class OutgoingMailQuerySet(models.QuerySet["OutgoingMail"]):
    def sent_since(self, moment: datetime) -> "OutgoingMailQuerySet":
        """Those that the mail server has taken since then, whether or not they came back later."""
        return self.filter(
            status__in=[OutgoingMail.Status.SENT, OutgoingMail.Status.BOUNCED],
            settled_at__gt=moment,
            created_at__gt=moment - 2 * GIVE_UP_AFTER,  # only so that an index can be used
        )

    def drop_unsent(self, remark: str) -> None:
        self.filter(status=OutgoingMail.Status.WAITING).update(
            status=OutgoingMail.Status.DROPPED, due_at=None, settled_at=timezone.now(), remark=remark
        )


class OutgoingMail(models.Model):
    """A mail in the outbox, sent or not.

    It is worded only when it is sent, so that it never shows an old board.
    """

    class Kind(models.TextChoices):
        ACCOUNT = "account", pgettext_lazy("mail", "Account")
        CHALLENGE = "challenge", pgettext_lazy("mail", "Challenge")
        DECLINED = "declined", pgettext_lazy("mail", "Declined")
        STARTED = "started", pgettext_lazy("mail", "Started")
        TURN = "turn", pgettext_lazy("mail", "Turn")
        REMINDER = "reminder", pgettext_lazy("mail", "Reminder")
        OFFER = "offer", pgettext_lazy("mail", "Offer")
        VACATION = "vacation", pgettext_lazy("mail", "Vacation")
        RESULT = "result", pgettext_lazy("mail", "Result")
        CHAT = "chat", pgettext_lazy("mail", "Chat")
        TOURNAMENT = "tournament", pgettext_lazy("mail", "Tournament")
        ENTRY = "entry", pgettext_lazy("mail", "Entry")
        PAIRING = "pairing", pgettext_lazy("mail", "Finding games")
        LOBBY = "lobby", gettext_lazy("Lobby")
        COACH = "coach", pgettext_lazy("mail", "Coach")
        RULING = "ruling", pgettext_lazy("mail", "Ruling")
        RULING_REQUEST = "ruling_request", pgettext_lazy("mail", "Request for a ruling")
        DIGEST = "digest", pgettext_lazy("mail", "Digest")
        RECEIPT = "receipt", pgettext_lazy("mail", "Receipt")
        ANSWER = "answer", pgettext_lazy("mail", "Answer")
        WAITING_GAMES = "waiting_games", pgettext_lazy("mail", "Waiting games")
        WELCOME = "welcome", pgettext_lazy("mail", "Welcome")
        TEST = "test", pgettext_lazy("mail", "Test")
        INVITATION = (
            "invitation",
            pgettext_lazy("mail", "Invitation"),
        )  # to the club, or a stranger's to a competition
        GUEST = "guest", gettext_lazy("Guest")
        ANNOUNCEMENT = "announcement", pgettext_lazy("mail", "Announcement")
        NEWS = "news", pgettext_lazy("mail", "Club news")

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("mail", "Waiting")
        SENT = "sent", pgettext_lazy("mail", "Sent")
        GATHERED = "gathered", gettext_lazy("In the digest")
        DROPPED = "dropped", gettext_lazy("Not sent")
        FAILED = "failed", pgettext_lazy("mail", "Failed")
        BOUNCED = "bounced", pgettext_lazy("mail", "Bounced")

    kind = models.CharField(max_length=20)
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="outgoing_mails")
    address = models.EmailField(blank=True)  # until it is sent, blank means the player's current one
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="+", db_index=False)
    challenge = models.ForeignKey(
        Challenge, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    details = models.JSONField(default=dict)
    # The unique part of its Message-ID.
    key = models.CharField(max_length=KEY_LENGTH, unique=True, default=_message_key)
    subject = models.CharField(max_length=200, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    remark = models.CharField(max_length=300, blank=True)  # why it is late or unsent; in English
    bounce_points = models.PositiveSmallIntegerField(default=0)
    # Of its latest failure: whose fault it was (see failures/causes.py), and what the other server
    # said.
    blame = models.CharField(max_length=10, blank=True, db_default="", default="")
    diagnosis = models.CharField(max_length=300, blank=True, db_default="", default="")
    failed_at = models.DateTimeField(null=True, blank=True)
    # If our own server's refusal of it paused all sending: until when. See outgoing/pausing.py.
    pauses_until = models.DateTimeField(null=True, blank=True)
    # If it was refused because the day's quota was used up: how many mails had been sent in that day.
    quota_seen = models.PositiveIntegerField(null=True, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True, blank=True)  # null once it is settled
    settled_at = models.DateTimeField(null=True, blank=True)

    objects = OutgoingMailQuerySet.as_manager()

    class Meta:
        db_table = "mail_letter"
        indexes = [
            index_of_set("due_at", "letters_due"),
            index_of_set("failed_at", "letters_failed"),
            index_of_set("pauses_until", "letters_that_paused"),
            index_of_set("game", "letters_of_game"),
            index_of_set("challenge", "letters_of_challenge"),
            index_of_set("address", "letters_to_address"),
            models.Index(
                fields=["address"], name="invitation_letters", condition=models.Q(kind="invitation")
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} mail {self.pk}"

    @property
    def is_answer(self) -> bool:
        return self.kind in (
            OutgoingMail.Kind.RECEIPT,
            OutgoingMail.Kind.ANSWER,
            OutgoingMail.Kind.WAITING_GAMES,
        )

    @property
    def language(self) -> str:
        """The reader's language. For somebody without an account, it is the one that the inviter picked."""
        own = self.player.language if self.player else ""
        invitation = self.challenge.language if self.challenge and self.challenge.email else ""
        return own or invitation or self.details.get("language", "")

    @property
    def kind_in_words(self) -> str:
        return str(OutgoingMail.Kind(self.kind).label)

    def as_notice(self) -> Notice:
        """For a mail whose kind is one of the topics of notifications."""
        urgency, due_at = stored_urgency(self.details), self.due_at or self.created_at
        return Notice(Topic(self.kind), urgency, self.player, due_at, self.game, self.challenge, self.details)

    def settle(self, status: "OutgoingMail.Status", remark: str = "") -> None:
        self.status, self.remark = status, remark
        self.due_at, self.settled_at = None, timezone.now()
        self.details.pop("text", None)  # it may hold a link that signs in
        row = OutgoingMail.objects.filter(pk=self.pk)  # it may have gone with its reader's account meanwhile
        if self.details.get("keep_record", True):
            changed = ("status", "remark", "due_at", "settled_at", "subject", "address", "details")
            row.update(**{name: getattr(self, name) for name in changed})
        else:
            row.delete()
