"""The positions that are the same but for a mirror or the colours. Every game here has both symmetries."""

from games.rules.position import Position


def images(position: Position) -> set[Position]:
    """The position itself, mirrored from left to right, and both of those with the colours exchanged."""
    grid, turn = position.grid, position.turn
    ranks = [
        position.pieces[start : start + grid.files] for start in range(0, len(position.pieces), grid.files)
    ]
    found = set()
    for each in (ranks, [rank[::-1] for rank in ranks]):
        found.add(Position(grid, "".join(each), turn))
        found.add(Position(grid, "".join(reversed(each)).swapcase(), turn.other))
    return found
