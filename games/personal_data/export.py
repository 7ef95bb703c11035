import json
from collections.abc import Iterator
from typing import Any

from allauth.idp.oidc.models import Client, Token
from django.core.serializers.json import DjangoJSONEncoder
from django.forms.models import model_to_dict

from games.play import access, record
from games.play.models import ChatLine, Game
from games.players.models import Player
from games.tournaments.access import tournaments_of

_NOT_EXPORTED = ["id", "password", "calendar_key", "groups", "user_permissions"]


def export(player: Player) -> Iterator[str]:
    """One JSON document, in pieces. Secrets that would open the account are left out."""
    sections = {
        "account": model_to_dict(player, exclude=_NOT_EXPORTED),
        "tokens": list(player.tokens.values("name", "scopes", "created_at", "used_on")),
        "webhooks": list(player.webhooks.values("url", "active", "created_at")),
        "apps": list(Client.objects.filter(owner=player).values("id", "name", "redirect_uris", "created_at")),
        "grants": list(Token.objects.filter(user=player).values("client__name", "scopes").distinct()),
        "vacations": list(player.vacations.values("start", "end")),
        "challenges": list(
            player.challenges_made.values(
                "rules", "opponent__username", "email", "status", "game", "created_at"
            )
        ),
        "ratings": list(player.ratings.values("rules", "value", "deviation", "volatility", "games")),
        "rating_changes": list(player.rating_changes.values("rules", "game", "before", "after", "at")),
        "tournaments": list(tournaments_of(player).values("id", "name", "status")),
        "blocked": list(player.blocks.values_list("blocked__username", flat=True)),
        "reports": list(player.reports_made.values("accused__username", "text", "created_at")),
        "notes": list(player.notes.values("game", "text")),
        "muted_games": list(player.muted_games.values_list("game", flat=True)),
        "events": list(player.events.values("type", "game", "challenge", "details", "created_at")),
        "mail_sent_to_you": list(
            player.letters.values("kind", "address", "subject", "status", "remark", "created_at")
        ),
        "mail_from_you": list(
            player.incoming.values("sender", "game", "plain", "html", "outcome", "received_at")
        ),
    }
    yield _json(sections).removesuffix("}") + ', "games": ['
    for index, game in enumerate(record.every_game_of(player)):
        yield "," * bool(index) + "\n" + _json(_game(game, player))
    yield "]}\n"


def _game(game: Game, player: Player) -> dict[str, Any]:
    chat: list[ChatLine] = list(access.chat_of(game, player))
    facts = ("id", "status", "result", "reason", "position", "started_at", "ended_at", "deadline")
    return {
        **{name: getattr(game, name) for name in facts},
        **game.terms(),
        "white": str(game.white),
        "black": str(game.black),
        "moves": game.move_list,
        "conditional_moves": access.conditional_moves_of(game, player),
        "chat": [{"author": str(line.author), "text": line.text, "said_at": line.said_at} for line in chat],
    }


def _json(data: Any) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False)
