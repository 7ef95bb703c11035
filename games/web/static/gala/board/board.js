// A board that can be played on. It reports a choice of two squares, and leaves the rest to the page.

import { announce } from "../announce.js";
import { listen } from "./input.js";
import { glide, render } from "./render.js";
import { BoardState } from "./state.js";

export class Board {
  constructor(root, data, { onChoice, onIdlePress = () => {} }) {
    Object.assign(this, { root, onChoice, onIdlePress, state: new BoardState(data) });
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
  }

  show(frame, moves) {
    this.state.show(frame, moves);
    this.draw();
  }

  glide() {
    glide(this.root, this.state);
  }

  name(square) {
    return this.cells.get(square).value;
  }

  select(square) {
    this.state.selected = square;
    this.draw();
    if (square === null) return;
    const targets = this.state.targets.map((target) => this.name(target)).join(", ");
    announce(this.state.words.selected.replace("{square}", this.name(square)).replace("{targets}", targets));
  }

  press(square) {
    const { state } = this;
    const moves = state.movesTo(square);
    if (moves.length) {
      const text = `${this.name(state.selected)} ${this.name(square)}`;
      if (moves.length === 1) state.anticipate(moves[0]);
      this.select(null);
      this.onChoice(text);
    } else if (state.moves.length) {
      this.select(state.canMove(square) && square !== state.selected ? square : null);
    } else {
      this.onIdlePress();
    }
  }
}
