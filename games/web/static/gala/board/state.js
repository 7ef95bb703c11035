// What a board shows and allows. It knows no rules: the server lists the moves.

export const EMPTY = ".";

export class BoardState {
  constructor({ family, words, rows, frame, moves, previews = [] }) {
    Object.assign(this, { family, words, rows, frame, moves, previews, selected: null });
    this.early = null; // while the moves are still on their way: the squares that were pressed meanwhile
    this.places = new Map(rows.flatMap((squares, row) => squares.map((square, column) => [square, { column, row }])));
  }

  /** Previews are moves that are shown when their piece is pressed, but cannot be played. */
  show(frame, moves = [], previews = []) {
    Object.assign(this, { frame, moves, previews, selected: null });
  }

  /** Where there are previews, every piece answers a press, if only to show that it cannot move. */
  canSelect(square) {
    return this.canMove(square) || (this.previews.length > 0 && this.frame.pieces[square] !== EMPTY);
  }

  get isPreviewing() {
    return this.selected !== null && !this.canMove(this.selected);
  }

  canMove(square) {
    if (this.early) return this.frame.pieces[square] !== EMPTY;
    return this.moves.some((move) => move.from === square);
  }

  movesTo(square) {
    return this.moves.filter((move) => move.from === this.selected && move.to === square);
  }

  get targets() {
    const moves = [...this.moves, ...this.previews];
    return [...new Set(moves.filter((move) => move.from === this.selected).map((move) => move.to))];
  }

  /** Shows a chosen move at once, while the server is asked. */
  anticipate(move) {
    const pieces = [...this.frame.pieces].map((piece, square) => move.changes[square] ?? piece).join("");
    this.show({ pieces, route: [], endangered: [] });
  }

  occupant(square) {
    return this.words.pieces[this.frame.pieces[square]] ?? "";
  }
}
