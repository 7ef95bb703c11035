from django.db import models
from django.utils import timezone

from games.club.players.models import Player
from games.core.database.indexes import index_of_set
from games.play.models.challenge import Challenge
from games.play.models.game import Game


class Event(models.Model):
    """Something that one player is to learn of, stored in the transaction that caused it."""

    class Type(models.TextChoices):
        INVITATION_MADE = "invitation_made"
        CHALLENGE_RECEIVED = "challenge_received"
        CHALLENGE_DECLINED = "challenge_declined"
        CHALLENGE_CANCELLED = "challenge_cancelled"
        GAME_STARTED = "game_started"
        YOUR_TURN = "your_turn"
        CONDITIONAL_MOVES_PLAYED = "conditional_moves_played"
        CHAT = "chat"
        DRAW_OFFERED = "draw_offered"
        DRAW_DECLINED = "draw_declined"
        TAKEBACK_OFFERED = "takeback_offered"
        TAKEBACK_DECLINED = "takeback_declined"
        TAKEN_BACK = "taken_back"
        TIME_GIVEN = "time_given"
        TIME_CLAIMABLE = "time_claimable"
        TIME_RAN_OUT = "time_ran_out"
        DEADLINE_CHANGED = "deadline_changed"
        VACATION_STARTED = "vacation_started"
        GAME_OVER = "game_over"
        RULING_MADE = "ruling_made"
        RULING_REQUESTED = "ruling_requested"
        RULING_DECLINED = "ruling_declined"
        TOURNAMENT_STARTED = "tournament_started"
        TOURNAMENT_OVER = "tournament_over"
        TOURNAMENT_CANCELLED = "tournament_cancelled"
        REMOVED_FROM_TOURNAMENT = "removed_from_tournament"
        TOURNAMENT_RESUMED = "tournament_resumed"
        ENTRANT_REPLACED = "entrant_replaced"
        STAGE_STARTED = "stage_started"
        KNOCKED_OUT = "knocked_out"
        WITHDRAWN_FROM_TOURNAMENT = "withdrawn_from_tournament"
        INVITED_TO_COMPETITION = "invited_to_competition"
        ENTERED_IN_COMPETITION = "entered_in_competition"
        COMPETITION_CHANGED = "competition_changed"
        REMOVED_FROM_LEAGUE = "removed_from_league"
        LEAGUE_CLOSED = "league_closed"
        TAKEN_OFF_LADDER = "taken_off_ladder"
        BACK_ON_LADDER = "back_on_ladder"
        STANDING_OFFER_PAUSED = "standing_offer_paused"
        NEW_IN_LOBBY = "new_in_lobby"
        TURNING_POINT = "turning_point"
        MISTAKE_RETURNED = "mistake_returned"
        DAILY_PUZZLE = "daily_puzzle"

    player = models.ForeignKey(Player, models.CASCADE, related_name="events", db_index=False)
    type = models.CharField(max_length=30)
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="+", db_index=False)
    # Deleting an event would leave a gap in the feed, so one outlives its challenge.
    challenge = models.ForeignKey(
        Challenge, models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    number = models.BigIntegerField(null=True, blank=True)  # its place in the feed: see feed.py
    details = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    dispatch_at = models.DateTimeField(default=timezone.now, null=True, blank=True)  # null once dispatched

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "number"], name="one_event_for_a_number")]
        indexes = [
            index_of_set("dispatch_at", "outbox"),
            index_of_set("game", "events_of_game"),
            index_of_set("challenge", "events_of_challenge"),
        ]


class Feed(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    last_number = models.BigIntegerField(default=0)
