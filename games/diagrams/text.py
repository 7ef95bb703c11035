"""A diagram in plain characters, for mail and terminals."""

from games.diagrams.diagram import Diagram
from games.rules.words import gettext as _


def as_text(diagram: Diagram) -> str:
    grid, rows, breaks = diagram.rules.grid, diagram.rows(), diagram.drawing.lines_after

    def line(margin: str, cells: list[str], parting: str) -> str:
        parted = [f"{cell} {parting}" if count in breaks else cell for count, cell in enumerate(cells, 1)]
        return f"{margin:>2}  {' '.join(parted)}"

    lines = []
    for count, row in enumerate(rows, start=1):
        in_the_open = bool(breaks) and breaks[0] < count <= breaks[-1]
        pieces = [diagram.position.pieces[square] for square in row]
        lines.append(line(grid.name(row[0])[1:], pieces, " " if in_the_open else "|"))
        if count in breaks:
            side, gap = "-" * 2 * breaks[0], " " * (2 * (breaks[-1] - breaks[0]) + 1)
            lines.append(f"    {side}+{gap}+{side}")
    lines.append(line("", [grid.name(square)[0] for square in rows[0]], " "))
    return "\n".join(lines)


def legend(diagram: Diagram) -> str:
    pieces = ", ".join(f"{letter} {_(name)}" for letter, name in diagram.rules.piece_names.items())
    return _("{pieces}. Capitals are White.").format(pieces=pieces)
