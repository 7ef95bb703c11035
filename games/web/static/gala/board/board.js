// A board that can be played on. It reports a choice of two squares, and leaves the rest to the page.

import { announce } from "../announce.js";
import { listen } from "./input.js";
import { glide, render } from "./render.js";
import { BoardState } from "./state.js";

export class Board {
  constructor(root, data, { onChoice, onIdlePress = () => {}, onEarly, onIllegal }) {
    Object.assign(this, { root, onChoice, onIdlePress, onEarly, onIllegal, state: new BoardState(data) });
    this.grid = root.querySelector("[role=grid]");
    const buttons = [...this.grid.querySelectorAll("button")];
    this.cells = new Map(data.rows.flat().map((square, index) => [square, buttons[index]]));
    const entry = this.cells.get(data.moves[0]?.from) ?? buttons[0];
    for (const button of buttons) Object.assign(button, { disabled: false, tabIndex: button === entry ? 0 : -1 });
    listen(this);
    this.draw();
  }

  draw() {
    render(this.root, this.cells, this.state);
    this.root.classList.toggle("previewing", this.state.isPreviewing);
  }

  show(frame, moves, previews) {
    this.state.show(frame, moves, previews);
    this.draw();
  }

  /** Until this is called with null, presses and drops go to onEarly, which may repeat them later. */
  wait(earlySquares) {
    this.state.early = earlySquares;
    this.draw();
  }

  glide() {
    glide(this.root, this.state);
  }

  name(square) {
    return this.cells.get(square).value;
  }

  /** On a slow link, a tap before this script has come selects its piece through the server. */
  takeOverSelection() {
    const name = document.getElementById("pick").elements.selected?.value;
    const square = [...this.cells.keys()].find((each) => this.name(each) === name);
    if (square !== undefined) this.select(square);
  }

  select(square) {
    this.state.selected = square;
    this.draw();
    if (square === null || this.state.early) return;
    const targets = this.state.targets.map((target) => this.name(target)).join(", ");
    const { selected, stuck } = this.state.words;
    announce((targets ? selected : stuck).replace("{square}", this.name(square)).replace("{targets}", targets));
  }

  drop(origin, target) {
    const { state } = this;
    state.selected = null;
    if (state.early && origin === target) return this.press(origin);
    if (state.early) return this.onEarly([origin, target], (board) => board.drop(origin, target));
    if (state.canMove(origin)) state.selected = origin;
    if (state.movesTo(target).length || this.isIllegalTry(target)) this.press(target);
    else this.select(state.selected);
  }

  /** A page that teaches wants to hear of these, to say which rule they break. */
  isIllegalTry(square) {
    const { state } = this;
    if (!this.onIllegal || state.selected === null || square === state.selected || state.canMove(square)) return false;
    // Somebody who only looks where an enemy piece can go has tried nothing.
    return !state.isPreviewing || !state.targets.length || state.targets.includes(square);
  }

  press(square) {
    const { state } = this;
    const moves = state.movesTo(square);
    if (state.early) {
      this.onEarly([square], (board) => board.press(square));
    } else if (moves.length) {
      const text = `${this.name(state.selected)} ${this.name(square)}`;
      if (moves.length === 1) state.anticipate(moves[0]);
      this.select(null);
      this.onChoice(text);
    } else if (this.isIllegalTry(square)) {
      this.onIllegal(`${this.name(state.selected)} ${this.name(square)}`);
    } else if (state.moves.length || state.previews.length) {
      this.select(state.canSelect(square) && square !== state.selected ? square : null);
    } else {
      this.onIdlePress();
    }
  }
}
