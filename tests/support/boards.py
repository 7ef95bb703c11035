from games.rules import RULE_SETS
from games.rules.position import EMPTY, Position, place_pieces
from games.rules.side import Side


def targets_of(rules_id, origin, picture):
    """Where the rules let a piece go, and where the picture says that it can."""
    rules = RULE_SETS[rules_id]
    rows = [line.replace("[", " [").replace("]", "] ").split() for line in picture.strip().splitlines()]
    cells = [cell for row in reversed(rows) for cell in row]
    assert len(cells) == len(rules.grid.squares)
    marked = sorted(rules.grid.name(square) for square, cell in enumerate(cells) if cell[0] in "*[")
    pieces = "".join(cell.strip("[]").replace("*", EMPTY) for cell in cells)
    square = rules.grid.square(origin)
    position = Position(rules.grid, pieces, Side.WHITE if pieces[square].isupper() else Side.BLACK)
    moves = [move for move in rules.legal_moves(position) if move.origin == square and move.takes < 2]
    return sorted(rules.grid.name(move.target) for move in moves), marked


def placed(rules_id, pieces, turn=Side.WHITE):
    """Pieces as in "Rb2 pf3". Gala's kings stand in their corners unless any are named."""
    rules = RULE_SETS[rules_id]
    if rules.family == "gala" and "K" not in pieces:
        pieces += " Ka1 Kj1 ka10 kj10"
    return rules, place_pieces(rules.grid, pieces, turn)
