"""Fills a match's boards from the two closed teams. Each site starts its own copies of the games."""

from datetime import datetime

from games.club.players.locking import lock_players
from games.club.players.models import Player
from games.competitions.tournaments.access import entrants
from games.competitions.tournaments.models import Tournament
from games.links import documents
from games.links.copies import players
from games.links.copies.game import starting
from games.links.matches import actions
from games.links.models import Document
from games.links.protocol.messages import broken
from games.play import events, payloads
from games.play.actions.lifecycle import end_game, start_game
from games.play.models import Game
from games.play.models.game import UNAVAILABLE
from games.rules.outcome import Outcome
from games.rules.side import Side


def start(document: Document, tournament: Tournament, now: datetime) -> None:
    """The caller holds the tournament's lock. Whoever has no opponent is told that they do not play."""
    link, ours, theirs = document.link, document.ours or {}, document.their_content or {}
    pairs: dict[int, tuple[Player, Player]] = {}
    for number, (own_key, their_key) in enumerate(zip(ours["team"], theirs["team"], strict=False), 1):
        if (other := players.theirs(link, their_key)) is None:
            raise broken("That team has a player whom we were not told of.")
        if member := players.ours(link, own_key):  # unless a restore has lost them
            pairs[number] = member, other
    if not pairs:
        return actions.call_off(tournament, now)
    members = [member for member, _other in pairs.values()]
    lock_players(*(each for pair in pairs.values() for each in pair))
    tournament.stage = 1
    tournament.save()
    sitting_out = [each for each in entrants(tournament) if each not in members]
    tournament.entries.filter(player__in=sitting_out).delete()
    events.announce(sitting_out, payloads.RemovedFromTournament(tournament.pk, tournament.name))
    events.announce(members, payloads.TournamentStarted(tournament.pk, tournament.name))
    for number, pair in pairs.items():
        board = tournament.groups.create(stage=1, number=number)
        board.entries.set([tournament.entries.get_or_create(player=each)[0] for each in pair])
        board.games.set([_start_game(document, tournament, number, pair, side, now) for side in Side])
    return None


def _start_game(
    match: Document,
    tournament: Tournament,
    board: int,
    pair: tuple[Player, Player],
    side: Side,
    now: datetime,
) -> Game:
    """`side` is that of the proposing club's player."""
    link, key, is_home = match.link, f"{match.key}-{board}-{side}", tournament.match.is_ours
    own = side if is_home else side.other
    white, black = pair if own is Side.WHITE else reversed(pair)
    game_id = documents.local_id(link, Document.Kind.GAME, key)
    details = {"id": game_id, "tournament": tournament.pk, "is_home": is_home, "linked_side": own.other}
    game = start_game(tournament, white, black, now, **details)
    starting.share(link, key, game)
    if not (white.is_active and black.is_active):  # one has left, or is barred here
        end_game(game, Outcome(None, UNAVAILABLE), now, aborted=True)
    return game
