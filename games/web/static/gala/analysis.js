// The analysis board. A move or a step is drawn at once; the server then sends the moves for the new position.
// Whatever is done before they arrive waits in a queue, and then happens in order.

import { announce } from "./announce.js";
import { Board } from "./board/board.js";
import { keepAcrossSwaps } from "./swaps.js";
import { onStepKeys, revealMove } from "./stepping.js";

let board, data, shown;
let pending = null; // the request that is under way
let queue = [];
let afterChoice = []; // the rest of the queue, while the player is asked which move they meant

const STEPS = { first: () => 0, back: () => shown - 1, forward: () => shown + 1, last: () => Infinity };

function enqueue(...inputs) {
  queue.push(...inputs);
  // A step need not wait for another step: it needs only the frames at hand, and replaces that request.
  while (queue.length && (!pending || (pending.isStep && queue[0].isStep))) {
    board.wait(null);
    queue.shift().run();
  }
  board.wait(pending && queue.flatMap((input) => input.squares ?? []));
}

function send(name, value, isStep = false) {
  const form = document.getElementById("pick");
  const values = { ...Object.fromEntries(new FormData(form)), [name]: value };
  pending = { isStep, typed: name === "move" ? value : "" };
  afterChoice = [];
  // A failure comes back as gala:unsent.
  htmx.ajax("GET", form.action, { source: "#analysis", target: "#analysis-panel", swap: "outerHTML", values }).catch(() => {});
}

function step(name) {
  const run = () => {
    const before = shown;
    shown = Math.max(0, Math.min(STEPS[name](), data.frames.length - 1));
    if (shown === before) return;
    board.show(data.frames[shown]);
    send("go", `${data.line}.${shown}`, true);
  };
  enqueue({ run, isStep: true });
}

function start() {
  data = JSON.parse(document.getElementById("board-state").textContent);
  shown = data.shown;
  pending = null;
  const root = document.getElementById("board");
  if (board?.root !== root) {
    board = new Board(root, data, {
      onChoice: (text) => enqueueFirst(() => send("choice", text)),
      onEarly: (squares, repeat) => enqueue({ squares, run: () => repeat(board) }),
    });
  }
  board.show(data.frame, data.moves);
  revealMove(document.querySelector(".moves [aria-current=true]"));
}

function enqueueFirst(run) {
  queue.unshift({ run });
  enqueue();
}

function command(form, button) {
  const field = form.elements.move;
  const { name, value } = field ?? button;
  if (field) field.value = "";
  enqueue({ run: () => send(name, value) }, ...(name === "choice" ? afterChoice : []));
}

/** A form that leaves the page waits for the lines to be in the address. It still sends what it showed. */
function submitLater(form, button) {
  const run = () => {
    if (!form.isConnected) document.body.append(Object.assign(form, { hidden: true }));
    if (form.elements.back) form.elements.back.value = location.search.slice(1);
    form.requestSubmit(button);
  };
  enqueue({ run });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const isCommand = "command" in form.dataset;
  if (!isCommand && !pending) return;
  event.preventDefault();
  if (submitter?.dataset.step) step(submitter.dataset.step);
  else if (isCommand) command(form, submitter);
  else submitLater(form, submitter);
});

document.getElementById("sign-in")?.addEventListener("click", (event) => {
  if (!pending) return;
  event.preventDefault();
  enqueue({ run: () => event.target.click() });
});

document.addEventListener("gala:unsent", () => {
  const field = document.getElementById("tried");
  if (field) field.value ||= pending.typed;
  queue = [];
  start();
  enqueue();
});

keepAcrossSwaps(["analysis", "analysis-panel"], () => {
  start();
  announce(document.getElementById("status").innerText);
  // What followed a refused move was meant for a position that did not come about.
  if (data.refused) queue = [];
  if (data.asking) afterChoice = queue.splice(0);
  queueMicrotask(enqueue); // once htmx has finished with this request
});
onStepKeys(step);
start();
