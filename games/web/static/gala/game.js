// The game page: takes over the board that the server drew, and steps through the moves.

import { announce } from "./announce.js";
import { Board } from "./board/board.js";
import { keepChatDraft } from "./drafts.js";
import { saveNoteAsTyped } from "./note.js";
import { onStepKeys, revealMove } from "./stepping.js";
import { keepAcrossSwaps } from "./swaps.js";

let board, data, shown;

const last = () => data.frames.length - 1;
const STEPS = { first: () => 0, back: () => shown - 1, forward: () => shown + 1, last };

function show(index) {
  const before = shown;
  shown = Math.max(0, Math.min(index, last()));
  if (shown === last()) board.show(data.frame, data.moves);
  else board.show(data.frames[shown]);
  if (shown === before + 1) board.glide();
  if (shown !== before) announce(data.frames[shown].label);
  document.getElementById("game").classList.toggle("looking-back", shown < last());
  document.getElementById("analyse").search = `after=${shown}`;
  for (const link of document.querySelectorAll("[data-after]")) {
    const current = Number(link.dataset.after) === shown;
    link.setAttribute("aria-current", current);
    if (current) revealMove(link);
  }
}

function submit(text) {
  const form = document.getElementById("board-move");
  form.elements.move.value = text;
  form.requestSubmit();
}

function onIdlePress() {
  if (shown < last()) show(last());
  else document.getElementById("cancel")?.click();
}

function start() {
  const known = data?.frames.length;
  data = JSON.parse(document.getElementById("board-state").textContent);
  board = new Board(document.getElementById("board"), data, { onChoice: submit, onIdlePress });
  shown = data.shown;
  show(shown);
  if (data.frames.length > known && data.moves.length) board.glide();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-after], [data-step]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(link.dataset.step ? STEPS[link.dataset.step]() : Number(link.dataset.after));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.getElementById("cancel")?.click();
});

keepAcrossSwaps(["chat"]);
keepAcrossSwaps(["game"], () => {
  start();
  announce(document.getElementById("status").innerText);
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches(".chat")) document.getElementById("chat-drawer").open = true;
});

// A move that may not have arrived must not stay on the board as if it had.
document.addEventListener("gala:unsent", () => show(last()));

onStepKeys((step) => show(STEPS[step]()));
start();
keepChatDraft();
saveNoteAsTyped();
