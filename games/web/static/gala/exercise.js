// Lessons, puzzles and reviews: sends each try to the server, which draws the next state.

import { announce } from "./announce.js";
import { animateMove } from "./board/animation.js";
import { Board } from "./board/board.js";
import { keepAcrossSwaps } from "./swaps.js";

let board, data;

function send(text) {
  const button = document.getElementById("try-move");
  button.value = text;
  button.form.requestSubmit(button);
}

function start() {
  const shownBefore = board?.state.frame.pieces;
  const stoodBefore = data?.frame.pieces;
  data = JSON.parse(document.getElementById("board-state").textContent);
  board = new Board(document.getElementById("board"), data, { onChoice: send, onIllegal: send });
  // The player's own move is on the board already, and a wrong try only goes back.
  if (![shownBefore, stoodBefore].includes(data.frame.pieces)) animateMove(board, data.before);
}

keepAcrossSwaps(["exercise"], () => {
  start();
  announce(document.getElementById("status").innerText);
});

// A try that may not have arrived must not stay on the board as if it had.
document.addEventListener("gala:unsent", () => board.show(data.frame, data.moves));

start();
