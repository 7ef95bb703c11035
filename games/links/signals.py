"""Signals by which the desk follows the links. Receivers run in the transaction, so they only write rows."""

from django.dispatch import Signal

# Another club asks to be linked. Argument: `link`.
link_requested = Signal()

# A linked club proposes a team match. Argument: `match`.
match_proposed = Signal()

# A linked club's member has deleted their account. Arguments: `player`, who stands for them here, and `now`.
account_deleted = Signal()
