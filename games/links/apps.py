from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save
from django.utils import timezone


class LinksConfig(AppConfig):
    name = "games.links"

    def ready(self) -> None:
        from games.club.models import Club
        from games.club.players.models import Block, Player
        from games.competitions.tournaments.models import Entry, Tournament
        from games.links import privacy, standing
        from games.links.copies import challenges, chat, players
        from games.links.copies.game import describing
        from games.links.matches import results, teams
        from games.play import signals

        def tell_of_settings(**signal: Any) -> None:
            standing.greet_all(timezone.now())

        signals.linked_challenge_changed.connect(challenges.on_change)
        signals.linked_game_changed.connect(describing.on_change)
        signals.asking_linked_club.connect(describing.on_wish)
        signals.linked_chat_said.connect(chat.on_line)
        signals.result_changed.connect(results.on_result)
        post_save.connect(players.on_player_saved, Player)
        post_save.connect(teams.on_tournament_saved, Tournament)
        post_save.connect(tell_of_settings, Club, weak=False)
        post_save.connect(privacy.on_club_saved, Club)
        for change in (post_save, post_delete):
            change.connect(players.on_block, Block)
            change.connect(teams.on_entry, Entry)
