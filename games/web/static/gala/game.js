// The game page: takes over the board that the server drew, and steps through the moves.

import { announce } from "./announce.js";
import { animateMove } from "./board/animation.js";
import { Board } from "./board/board.js";
import { keepChatDraft } from "./drafts.js";
import { followChat, showUnread } from "./game/chat.js";
import { knock, offerSound, showSoundSwitch } from "./game/sound.js";
import { isRefresh } from "./live/parts.js";
import { saveNoteAsTyped } from "./note.js";
import { onStepKeys, revealMove } from "./stepping.js";
import { keepAcrossSwaps } from "./swaps.js";

let board, data, shown;

const last = () => data.frames.length - 1;
const STEPS = { first: () => 0, back: () => shown - 1, forward: () => shown + 1, last };

function show(index) {
  const before = shown;
  shown = Math.max(0, Math.min(index, last()));
  if (shown === last()) board.show(data.frame, data.moves, data.previews);
  else board.show(data.frames[shown]);
  if (shown === before + 1) animateShownMove();
  if (shown !== before) announce(data.frames[shown].label);
  document.getElementById("game").classList.toggle("looking-back", shown < last());
  document.getElementById("analyse").search = `after=${shown}`;
  for (const link of document.querySelectorAll("[data-after]")) {
    const current = Number(link.dataset.after) === shown;
    link.setAttribute("aria-current", current);
    if (current) revealMove(link);
  }
  for (const tally of document.querySelectorAll("[data-tally]")) {
    const number = data.frames[shown].material[tally.dataset.tally];
    tally.hidden = !number;
    tally.querySelector("b").textContent = number;
  }
}

function animateShownMove() {
  const isProposal = shown === last() && document.getElementById("cancel");
  if (shown && !isProposal) animateMove(board, data.frames[shown - 1].pieces);
}

function submit(text) {
  const form = document.getElementById("board-move");
  form.elements.move.value = text;
  form.requestSubmit();
}

/** The page holds what it would show without the move, so this needs no connection. */
function cancel(link) {
  if (link.closest(".htmx-request")) return; // it may have been played by now
  htmx.trigger("#game", "htmx:abort"); // a refresh that is under way would propose the move again
  const template = document.getElementById("cancelled");
  const hadFocus = Boolean(document.activeElement.closest(".turn-box"));
  for (const part of [".turn-box", ".toolbar"]) {
    document.querySelector(part).replaceWith(template.content.querySelector(part));
    htmx.process(document.querySelector(part));
  }
  Object.assign(data, JSON.parse(template.content.querySelector("script").textContent));
  template.remove();
  show(last());
  showUnread();
  if (hadFocus) document.getElementById("status").focus({ preventScroll: true });
  announce(document.getElementById("status").innerText);
}

function onIdlePress() {
  if (shown < last()) show(last());
  else document.getElementById("cancel")?.click();
}

function start() {
  const before = board && { data, shown, selected: board.state.selected, pieces: board.state.frame.pieces };
  data = JSON.parse(document.getElementById("board-state").textContent);
  board = new Board(document.getElementById("board"), data, { onChoice: submit, onIdlePress });
  // An offer that arrives, or a flip, leaves the player where they were: looking back, or between two taps.
  const isSamePosition =
    before?.data.frames.length === data.frames.length && before.data.frame.pieces === data.frame.pieces;
  shown = isSamePosition ? before.shown : data.shown;
  show(shown);
  if (isSamePosition && before.selected !== null) board.select(before.selected);
  if (!before) board.takeOverSelection();

  const hasNewMove = before?.data.frames.length < data.frames.length;
  // The player's own move is on the board already.
  if (!before || (hasNewMove && before.pieces !== data.frame.pieces)) animateShownMove();
  if (hasNewMove) knock(JSON.stringify(data.frames.at(-1).material) !== JSON.stringify(data.frames.at(-2).material));
  showSoundSwitch();
  showUnread();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-after], [data-step]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(link.dataset.step ? STEPS[link.dataset.step]() : Number(link.dataset.after));
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".dismiss")) return;
  target.closest(".item").remove();
  document.getElementById("status").focus({ preventScroll: true });
});

document.addEventListener("click", (event) => {
  if (event.target.id !== "cancel") return;
  event.preventDefault();
  cancel(event.target);
});

// On a phone, the reason for a refusal can lie a screen away from what was pressed.
document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  const notice = target.id === "game" && !isRefresh(detail) && document.getElementById("notice");
  if (notice) (notice.closest("#typing") ?? notice.closest(".turn-box")).scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.getElementById("cancel")?.click();
});

keepAcrossSwaps(["chat"]);
keepAcrossSwaps(["game"], () => {
  start();
  announce(document.getElementById("status").innerText);
});

// A move that may not have arrived must not stay on the board as if it had.
document.addEventListener("gala:unsent", () => show(last()));

onStepKeys((step) => show(STEPS[step]()));
start();
followChat();
offerSound();
keepChatDraft();
saveNoteAsTyped();
