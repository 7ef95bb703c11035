// Turns taps, drags and keys on the squares into calls of the board's press, drop and select.

import { UNIT, pieceOn } from "./render.js";

const DRAG_THRESHOLD = 6;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export function listen(board) {
  const { grid, cells, state } = board;
  const squareOf = (element) => [...cells].find(([, cell]) => cell === element)?.[0];
  let grip = null;

  grid.addEventListener("pointerdown", (event) => {
    const square = squareOf(event.target);
    if (square === undefined || !event.isPrimary || event.button !== 0) return;
    const draggable = state.canMove(square) && !state.movesTo(square).length;
    grip = { square, draggable, x: event.clientX, y: event.clientY, dragging: false };
    if (draggable) event.target.setPointerCapture(event.pointerId);
  });

  grid.addEventListener("pointermove", (event) => {
    if (!grip?.draggable) return;
    const [dx, dy] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!grip.dragging && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    if (!grip.dragging) {
      grip.dragging = true;
      board.select(grip.square);
      const lifted = pieceOn(board.root, grip.square);
      lifted?.parentNode.append(lifted);
    }
    const scale = UNIT / cells.get(grip.square).offsetWidth;
    pieceOn(board.root, grip.square)?.setAttribute("transform", `translate(${dx * scale} ${dy * scale})`);
  });

  grid.addEventListener("pointerup", (event) => {
    if (!grip?.dragging) return;
    const square = squareOf(document.elementFromPoint(event.clientX, event.clientY)) ?? grip.square;
    board.drop(grip.square, square);
  });

  grid.addEventListener("pointercancel", () => {
    grip = null;
    board.draw();
  });

  // A mouse must not take the focus, or the arrow keys would stop stepping through the moves.
  grid.addEventListener("mousedown", (event) => event.preventDefault());

  grid.addEventListener("click", (event) => {
    event.preventDefault();
    const endsDrag = grip?.dragging && event.detail > 0;
    grip = null;
    const square = squareOf(event.target);
    if (square !== undefined && !endsDrag) board.press(square);
  });

  grid.addEventListener("keydown", (event) => {
    if (event.key === "Escape") board.select(null);
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const { column, row } = state.places.get(squareOf(event.target));
    const [right, down] = ARROWS[event.key];
    cells.get(state.rows[row + down]?.[column + right])?.focus();
  });

  grid.addEventListener("focusin", (event) => {
    for (const cell of cells.values()) cell.tabIndex = cell === event.target ? 0 : -1;
  });
}
