"""Signals by which the apps above play take part in its actions.

Receivers run in the action's transaction, so they only write rows. They run in the order of INSTALLED_APPS,
which keeps the order of locks: games, a tournament, its league, players.
"""

from django.dispatch import Signal

# One player is blocking another, and both are locked. Arguments: `one`, `other`.
player_blocked = Signal()

# A player is about to invite an address. Arguments: `player`, `since`.
# A receiver returns how many addresses that player has invited through its app since then.
counting_invitations = Signal()

# A deadline has passed, and the game is locked. Arguments of both: `game`, `now`.
# A receiver returns True to delay the verdict, because a move that was sent in time may be on its way.
checking_for_late_moves = Signal()
# A receiver returns True to give the player another day, because the site has failed them in this turn.
checking_for_excuses = Signal()

# An arbiter is about to change a result, and the game is locked. Arguments: `game`, `change`.
# A receiver may object by raising a Refusal. If its app will need a competition's lock, it takes that here.
result_changing = Signal()

# A result was set, corrected, annulled or taken away. Argument: `news`, a ResultChange.
# For a ruling it is sent at once, and for any other ending when that ending's event is dispatched. So a
# receiver may hear of an ending twice, or after a ruling has undone it. It must work from the games as they
# stand, and doing so again must change nothing.
result_changed = Signal()

# A challenge that concerns a linked club was made or closed, and is locked. Argument: `challenge`.
linked_challenge_changed = Signal()
# A game with a linked club was stored, and is locked. Arguments: `game`, and `news`, its new events.
linked_game_changed = Signal()
# A player asks for what only the opponent's club can carry out, since it keeps the running clock.
# Arguments: `game`, and `wish`, which is "claim" or "takeback".
asking_linked_club = Signal()
# A line was added to the chat of such a game. Argument: `line`.
linked_chat_said = Signal()
