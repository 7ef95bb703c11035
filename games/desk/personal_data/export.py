"""Everything that the site holds on a player, as one JSON document."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from allauth.account.models import EmailAddress
from allauth.idp.oidc.models import Client, Token
from allauth.mfa.models import Authenticator
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Case, CharField, Q, QuerySet, Value, When
from django.db.models.functions import Coalesce
from django.forms.models import model_to_dict

from games.club.models import Application, Arbiter
from games.club.players.models import Activity, Player
from games.competitions.entering.models import Invitee
from games.competitions.ladders.models import Match
from games.competitions.tournaments.models import Pairing, Replacement, Tournament
from games.core.sweeps import in_batches
from games.learning.models import CoachSettings
from games.messaging.webhooks.models import Delivery
from games.play import access, record
from games.play.matchmaking.models import LobbyAlert
from games.play.models import Challenge, ChatLine, Game, PlayedMove, Ruling

_NOT_EXPORTED = ["id", "password", "calendar_key", "groups", "user_permissions"]
_TERMS = ("rules", "clock_terms", "rated", "vacation", "private")
_CHALLENGE = (
    *_TERMS,
    "id",
    "opponent__username",
    "email",
    "message",
    "side",
    "status",
    "game",
    "created_at",
    "start_position",
    "guests",
    "shared",
)
_INVITEE = ("tournament", "league", "email", "name", "status", "created_at")
_GAME = (
    *_TERMS,
    "id",
    "status",
    "result",
    "reason",
    "start_position",
    "position",
    "started_at",
    "ended_at",
    "deadline",
)
_LARGE, _LARGE_AT_A_TIME = ("mail_from_you", "analyses"), 5  # a row of these may hold a megabyte


def sections(player: Player) -> dict[str, QuerySet[Any, Any]]:
    """Every part of the export but the account and the games.

    Secrets that would open the account are left out.
    """
    tournaments = Tournament.objects.filter(
        Q(organiser=player) | Q(pk__in=player.entries.values("tournament"))
    )
    return {
        "addresses": EmailAddress.objects.filter(user=player).values("email", "verified", "primary"),
        "application": Application.objects.filter(player=player).values("username", "note", "applied_at"),
        "two_factor": Authenticator.objects.filter(user=player).values("type", "created_at", "last_used_at"),
        "programs": player.bots.values("username", "date_joined"),
        "analyses": player.analyses.values(
            "id", "game", "rules", "start", "tags", "moves", "record_moves", "published_at", "changed_at"
        ),
        "tokens": player.tokens.values("name", "scopes", "created_at", "used_on"),
        "webhooks": player.webhooks.values("id", "url", "active", "created_at"),
        "webhook_deliveries": Delivery.objects.filter(webhook__player=player).values(
            "webhook", "event", "outcome", "attempted_at"
        ),
        "push_subscriptions": player.push_subscriptions.values("id", "name", "created_at", "last_sent_at"),
        "apps": Client.objects.filter(owner=player).values("id", "name", "redirect_uris", "created_at"),
        "grants": Token.objects.filter(user=player, type=Token.Type.REFRESH_TOKEN).values(
            "client__name", "scopes"
        ),
        "vacations": player.vacations.values("start", "end"),
        "challenges": player.challenges_made.values(*_CHALLENGE),
        "challenges_received": Challenge.objects.filter(access.addressed_to(player)).values(
            "challenger__username", *_CHALLENGE
        ),
        "ratings": player.ratings.values("rules", "value", "deviation", "volatility", "games"),
        "rating_changes": player.rating_changes.values("rules", "game", "before", "after", "at"),
        "puzzle_ratings": player.puzzle_ratings.values(
            "rules", "value", "deviation", "volatility", "tried", "solved"
        ),
        "puzzle_results": player.puzzle_results.values("puzzle", "solved", "rating_change", "at"),
        "tournaments": tournaments.values(
            "id",
            "name",
            "description",
            "format",
            "season",
            "status",
            "organiser__username",
            "created_at",
            *_TERMS,
        ).annotate(league=Coalesce("league_id", Value(""), output_field=CharField())),
        "tournament_entries": player.entries.values(
            "tournament", "withdrawn", "seed", "has_title", "was_entered"
        ),
        "games_to_come": Pairing.objects.filter(Q(white=player) | Q(black=player)).values(
            "group__tournament", "white__username", "black__username"
        ),
        "competition_invitations": Invitee.objects.meaning(player).values("inviter__username", *_INVITEE),
        "people_you_invited": player.invitees.values(
            *_INVITEE, username=Case(When(email="", then="player__username"))
        ),
        "competitions_announced": player.announcements.values("competition", "created_at"),
        "leagues": player.leagues_held.values(
            "id", "name", "description", "created_at", "closed_at", *_TERMS
        ),
        "league_memberships": player.league_memberships.values("league", "league__name", "joined_at"),
        "ladder_ranks": player.rungs.values("ladder", "rank"),
        "ladder_steps": player.ladder_steps.values("ladder", "kind", "game", "at"),
        "ladder_games": Match.objects.filter(Q(challenger=player) | Q(defender=player)).values(
            "game", "challenger__username", "defender__username"
        ),
        "standing_offers": player.standing_offers.values("games", "set_at", *_TERMS),
        "lobby_alerts": LobbyAlert.objects.filter(player=player).values("is_on"),
        "last_active": Activity.objects.filter(player=player).values("day"),
        "club_invitations": player.club_invitations.values("email", "real_name", "username", "invited_at"),
        "announcements_read": player.announcement_marks.values_list("announcement", flat=True),
        "lessons": player.lesson_progress.values("lesson", "finished_at"),
        "sent_to_linked_clubs": player.documents.values("link__host", "kind", "ours", "created_at"),
        "blocked": player.blocks.values_list("blocked__username", flat=True),
        "reports": player.reports_made.values("accused__username", "text", "chat", "created_at"),
        "arbiter": Arbiter.objects.filter(player=player).values("named_at"),
        "rulings": Ruling.objects.filter(
            Q(arbiter=player) | Q(game__white=player) | Q(game__black=player)
        ).values("game", "arbiter__username", "kind", "side", "hours", "days", "result", "reason", "made_at"),
        "ruling_requests": player.ruling_requests.values("game", "text", "asked_at", "status", "answer"),
        "replacements": Replacement.objects.filter(
            Q(player=player) | Q(substitute=player) | Q(arbiter=player)
        ).values(
            "tournament", "player__username", "substitute__username", "arbiter__username", "reason", "made_at"
        ),
        "notes": player.notes.values("game", "text"),
        "chat_read_marks": player.chat_read_marks.values("game", "up_to"),
        "shown_to_programs": player.shown_positions.values("game", "client", "ply", "position"),
        "muted_games": player.muted_games.values_list("game", flat=True),
        "reviews_asked": player.reviews_asked.values("game", "asked_at", "scores", "findings"),
        "coach": CoachSettings.objects.filter(player=player).values("after_games", "daily_puzzles"),
        "returning_mistakes": player.returning_mistakes.values("game", "ply", "returns_at", "mailed_at"),
        "events": player.events.values("type", "game", "challenge", "details", "created_at"),
        "mail_sent_to_you": player.outgoing_mails.values(
            "kind", "address", "subject", "status", "remark", "created_at"
        ),
        "mail_from_you": player.incoming.values("sender", "game", "plain", "html", "outcome", "received_at"),
    }


def export(player: Player, *, operator: Player | None = None) -> Iterator[str]:
    """Yields the export in pieces.

    No query is left open between two of them, so a slow reader holds nothing.
    """
    yield '{"account": ' + _json(model_to_dict(player, exclude=_NOT_EXPORTED))
    parts = sections(player) | (_for_an_operator(player, operator) if operator else {})
    for name, rows in parts.items():
        batches = in_batches(rows, _LARGE_AT_A_TIME) if name in _LARGE else in_batches(rows)
        yield from _list(name, batches)
    yield from _list(
        "games", (_games(batch, player, bool(operator)) for batch in record.every_game_of(player))
    )
    yield "}\n"


def _for_an_operator(player: Player, operator: Player) -> dict[str, QuerySet[Any, Any]]:
    """The operator may be the opponent. Replies hold conditional moves, and quote addresses that can move."""
    parts, own_games = sections(player), Q(game__white=operator) | Q(game__black=operator)
    return {
        "reports": parts["reports"].exclude(Q(accused=operator) | Q(accused__owner=operator)),
        "ruling_requests": parts["ruling_requests"].exclude(own_games),
        "analyses": parts["analyses"].exclude(game__status=Game.Status.ACTIVE),
        "notes": player.notes.exclude(game__status=Game.Status.ACTIVE).values("game", "text"),
        "mail_from_you": player.incoming.values("sender", "game", "received_at"),
    }


def _games(games: list[Game], player: Player, for_operator: bool) -> list[dict[str, Any]]:
    chat, times = defaultdict(list), defaultdict(list)
    for game_id, author, text, said_at in ChatLine.objects.filter(game__in=games).values_list(
        "game", "author__username", "text", "said_at"
    ):
        chat[game_id].append({"author": author, "text": text, "said_at": said_at})
    for game_id, played_at in PlayedMove.objects.filter(game__in=games).values_list("game", "played_at"):
        times[game_id].append(played_at)
    return [
        {
            **{name: getattr(game, name) for name in _GAME},
            "white": record.name_in_records(game.white),
            "black": record.name_in_records(game.black),
            "moves": game.move_list,
            "move_times": times[game.pk],
            "conditional_moves": [] if for_operator else access.conditional_moves_of(game, player),
            "chat": chat[game.pk],
        }
        for game in games
    ]


def _list(name: str, batches: Iterable[list[Any]]) -> Iterator[str]:
    yield f',\n"{name}": ['
    for index, batch in enumerate(batches):
        yield "," * bool(index) + ",".join(f"\n{_json(row)}" for row in batch)
    yield "]"


def _json(data: Any) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False)
