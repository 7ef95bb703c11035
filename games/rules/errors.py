"""Why a move or a position was refused. Each message is a sentence for the player."""


class MoveError(ValueError):
    code: str


class MalformedMove(MoveError):
    """The text is not a move."""

    code = "malformed_move"


class IllegalMove(MoveError):
    """The move breaks a rule, which the message names."""

    code = "illegal_move"


class AmbiguousMove(MoveError):
    """The text fits several legal moves, which the message names."""

    code = "ambiguous_move"


class MalformedPosition(ValueError):
    """The text is not a position of this game."""

    code = "malformed_position"


class MalformedRecord(ValueError):
    """The text is not a record of a game."""

    code = "malformed_record"
