from collections.abc import Mapping
from typing import Any

from games.players.models import Player


def set_preferences(player: Player, values: Mapping[str, Any]) -> None:
    """Writes these columns alone, so that it cannot undo what a worker changed meanwhile."""
    for name, value in values.items():
        setattr(player, name, value)
    player.save(update_fields=list(values))
