// The analysis board. A step is drawn at once from the frames at hand; the server then sends the moves for it.

import { announce } from "./announce.js";
import { Board } from "./board/board.js";
import { keepAcrossSwaps } from "./swaps.js";
import { onStepKeys, revealMove } from "./stepping.js";

let board, data, shown;

const STEPS = { first: () => 0, back: () => shown - 1, forward: () => shown + 1, last: () => Infinity };

function send(name, value) {
  Object.assign(document.getElementById("command"), { name, value }).click();
}

function go(ply) {
  const before = shown;
  shown = Math.max(0, Math.min(ply, data.frames.length - 1));
  if (shown === before) return;
  board.show(data.frames[shown]);
  send("go", `${data.line}.${shown}`);
}

function start() {
  data = JSON.parse(document.getElementById("board-state").textContent);
  shown = data.shown;
  board = new Board(document.getElementById("board"), data, { onChoice: (text) => send("choice", text) });
  revealMove(document.querySelector(".moves [aria-current=true]"));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-step]");
  if (!button) return;
  event.preventDefault();
  go(STEPS[button.dataset.step]());
});

document.addEventListener("gala:unsent", () => board.show(data.frame, data.moves));

keepAcrossSwaps("analysis", () => {
  start();
  announce(document.getElementById("status").innerText);
});
onStepKeys((step) => go(STEPS[step]()));
start();
