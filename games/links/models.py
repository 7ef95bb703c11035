"""Links to other clubs, and the documents that two linked sites keep in step."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy

from games.club.models import Announcement
from games.club.models.club import MAX_NAME
from games.club.players.models import Player
from games.club.players.usernames import MAX_HOST_LENGTH
from games.competitions.tournaments.models import Tournament
from games.core.ids import random_id
from games.play.models import Challenge, Game
from games.play.models.game import GameQuerySet

Content = dict[str, Any]  # what one site says in a document, as the protocol's schema describes it

UNSENT = 2**62  # above the number of every batch


class Link(models.Model):
    class Status(models.TextChoices):
        SENT = "sent", gettext_lazy("Waits for their answer")
        RECEIVED = "received", gettext_lazy("Asks to be linked")
        LINKED = "linked", gettext_lazy("Linked")
        ENDED = "ended", gettext_lazy("Ended")

    id = models.CharField(primary_key=True, max_length=12, default=random_id, editable=False)
    host = models.CharField(max_length=MAX_HOST_LENGTH, unique=True)  # with its port, if it has one
    url = models.CharField(max_length=len("https://") + MAX_HOST_LENGTH)
    name = models.CharField(max_length=MAX_NAME)
    members_only = models.BooleanField(default=True)  # whether that site hides its games from visitors
    status = models.CharField(max_length=10, choices=Status)
    linked_at = models.DateTimeField(null=True, blank=True)  # the first time. Nothing is shared before
    # When each operator last asked for the link, which tells a new request from one that was turned down.
    asked = models.BigIntegerField(default=0)
    they_asked = models.BigIntegerField(default=0)

    key = models.CharField(max_length=44)  # their public key, in base64
    is_key_in_doubt = models.BooleanField(default=False)  # a signature has failed, so it is fetched again

    # The number of the last batch that they have confirmed, and of the last one that we have taken.
    sent = models.BigIntegerField(default=0)
    received = models.BigIntegerField(default=0)

    due_at = models.DateTimeField()  # the end of the sender's lease
    retry_at = models.DateTimeField(null=True, blank=True)  # nothing is sent before. Null for a stranger
    greet_at = models.DateTimeField(null=True, blank=True)  # when a batch goes, even if it is empty

    reached_at = models.DateTimeField(null=True, blank=True)
    failing_since = models.DateTimeField(null=True, blank=True)
    failures = models.PositiveIntegerField(default=0)
    failure = models.CharField(max_length=200, blank=True)  # the last one, in English
    disagreed_at = models.DateTimeField(null=True, blank=True)  # when either site last refused a document

    def __str__(self) -> str:
        """Always with the host, since a club can give itself any name."""
        return f"{self.name} ({self.host})"

    @property
    def is_linked(self) -> bool:
        return self.status == Link.Status.LINKED

    @property
    def is_known(self) -> bool:
        """Whether an operator of ours has chosen that club, and so its key was fetched from its site."""
        return bool(self.linked_at) or self.status == Link.Status.SENT

    @property
    def games(self) -> GameQuerySet:
        return Game.objects.filter(document__link=self)

    @property
    def unsent(self) -> "models.QuerySet[Document]":
        return self.documents.filter(batch__gt=self.sent)


class Document(models.Model):
    """One thing that both sites know of. It has a part for each site, which only that site writes."""

    class Kind(models.TextChoices):
        # They are sent in this order, since each may name earlier ones.
        PLAYER = "player"
        CHALLENGE = "challenge"
        MATCH = "match"
        GAME = "game"
        CHAT = "chat"

    link = models.ForeignKey(Link, models.PROTECT, related_name="documents", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    key = models.CharField(max_length=32)
    created_at = models.DateTimeField()

    ours = models.JSONField(null=True, blank=True)  # the content of our part
    versions = models.JSONField(default=list)  # the last few under which it was sent, oldest first
    is_changed = models.BooleanField(default=False)  # since it was last given a version
    theirs = models.JSONField(null=True, blank=True)  # their whole part, with its versions and its seal
    batch = models.BigIntegerField(default=UNSENT)  # the one in which it last went out
    was_refused = models.BooleanField(default=False)  # their latest part broke a rule, and is not stored

    # What it stands for here. For a chat line, the player is its author, if that is a member of ours.
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="documents")
    challenge = models.ForeignKey(Challenge, models.SET_NULL, null=True, blank=True, related_name="documents")
    game = models.OneToOneField(Game, models.PROTECT, null=True, blank=True, related_name="document")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["link", "kind", "key"], name="one_document_for_a_key")]
        indexes = [
            models.Index(fields=["link", "batch"], name="unsent_documents"),
            models.Index(fields=["link", "created_at"], name="new_documents"),
        ]

    @property
    def their_content(self) -> Content | None:
        return self.theirs["content"] if self.theirs else None


class Match(models.Model):
    """Joins a team match, which is a tournament, to the other club."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True, related_name="match")
    document = models.OneToOneField(Document, models.PROTECT, related_name="match")
    announcement = models.ForeignKey(Announcement, models.SET_NULL, null=True, blank=True, related_name="+")
    announced = models.TextField(blank=True)  # its text, so that one which was taken down does not come back

    @property
    def link(self) -> Link:
        return self.document.link

    @property
    def is_ours(self) -> bool:
        """Whether this club proposed it, and so is the home of its games."""
        return bool(self.document.ours and self.document.ours["proposal"])


class SiteKey(models.Model):
    """The key with which this site signs its requests. There is one row, which is made on first use."""

    private = models.BinaryField()
