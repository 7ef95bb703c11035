// The analysis board. Every move and step is drawn at once, and the server then confirms them one by one, in order.
// A command is { step }, { name, value } for the server, with the squares if it is a move, or { run }.
// One with `afterSaving` first lets the outbox send its comments.

import { Comments } from "./analysis/comment.js";
import { Forecast } from "./analysis/forecast.js";
import { markMove, restoreScrolling, showComment } from "./analysis/tree.js";
import { announce } from "./announce.js";
import { Board } from "./board/board.js";
import { csrfToken, draftsFor, outbox, put, sendAll } from "./saving/outbox.js";
import { keepAcrossSwaps } from "./swaps.js";
import { onStepKeys } from "./stepping.js";

const comments = document.getElementById("comment") && new Comments(); // only one's own analysis has them
let board, data;
let pending = null; // the command whose request is under way
let queue = [];
let afterChoice = []; // the rest of the queue, while the player is asked which move they meant
let released = null; // the form that has waited its turn, and may now leave the page
let picked = null; // the piece that was tapped while the server's list of moves is on its way

const forecast = (commands) =>
  commands.filter(Boolean).reduce((future, command) => future.apply(command), new Forecast(data));
const isUnsaved = () => Boolean(comments) && draftsFor(comments.url).length > 0;
const isJump = (command) => Boolean(command.step) || command.name === "go";

function enqueue(...commands) {
  queue.push(...commands);
  if (commands.length) picked = null;
  // A jump need not wait for another jump: it needs only the frames at hand, and replaces that request.
  while (queue.length && (!pending || (isJump(pending) && isJump(queue[0])))) dispatch(queue.shift());
  draw();
}

function dispatch(command) {
  if (command.afterSaving && isUnsaved()) return waitForOutbox(command);
  if (command.run) return command.run();
  if (!command.step) return send(command);
  const { place } = forecast([pending, command]);
  if (place !== forecast([pending]).place) send({ name: "go", value: place });
}

async function waitForOutbox(command) {
  pending = { name: command.name };
  await sendAll();
  pending = null;
  queue.unshift({ ...command, afterSaving: false });
  enqueue();
}

function send(command) {
  const form = document.getElementById("pick");
  const { comment, previous, ...values } = { ...Object.fromEntries(new FormData(form)), [command.name]: command.value };
  if (comments) Object.assign(values, { csrfmiddlewaretoken: csrfToken(), seen: `${values.seen} ${comments.seen}` });
  pending = command;
  afterChoice = [];
  // A failure comes back as gala:unsent.
  htmx
    .ajax(form.method, form.action, { source: "#analysis", target: "#analysis-panel", swap: "outerHTML", values })
    .catch(() => {});
}

function draw() {
  const waiting = pending ? [pending, ...queue] : [];
  const future = forecast(waiting);
  board.show(future.frame, pending ? [] : data.moves);
  drawComments(future);
  board.wait(pending && (picked === null ? [] : [picked]));
  if (waiting.every(isJump)) markMove(future.place);
  if (pending || picked === null) return;
  board.press(picked);
  picked = null;
}

function drawComments(future) {
  if (!comments) return;
  comments.show(future.moves, future.frame.comment, data.version);
  for (const [moves, text] of comments.newerThan(data.version)) showComment(future.placesAfter(moves), text);
}

/** Moves and marks that will get no answer on this page are saved as comments are. */
function handToOutbox() {
  if (!comments || !pending) return;
  const future = forecast([]);
  for (const command of [pending, ...queue]) {
    const { moves } = future.apply(command);
    if (command.isInOutbox || !(command.squares || command.name === "mark")) continue;
    command.isInOutbox = true;
    put(comments.url, command.squares ? { line: moves } : { line: moves, mark: command.value });
  }
}

/** The moves on the board after each of these commands. */
function linesAfter(commands) {
  const future = forecast([]);
  return commands.map((command) => future.apply(command).moves);
}

/** The same, but null for a line that the site has confirmed. Any other may get a new name with the next answer. */
function unconfirmedLinesAfter(commands) {
  const confirmed = forecast([]);
  return linesAfter(commands).map((moves) => (confirmed.placesAfter(moves).length ? null : moves));
}

/** Once the first of the commands is answered. Comments on moves that did not come about go to the position shown. */
function renameComments(oldNames) {
  const newNames = linesAfter([{}, ...queue]);
  comments?.rename((line) => (oldNames.includes(line) ? (newNames[oldNames.indexOf(line)] ?? newNames[0]) : line));
}

/** Shows what the site has by now. */
function refresh() {
  if (!pending && !data.asking && !data.refused && navigator.onLine) enqueue({ name: "go", value: forecast([]).place });
}

/** The first and the last square that a text names. The server reads the text itself. */
function squaresIn(text) {
  const names = text.toLowerCase().match(/[a-z]\d+/g) ?? [];
  const squares = [names[0], names.at(-1)].map((name) =>
    data.rows.flat().find((square) => board.name(square) === name),
  );
  return squares.includes(undefined) || squares[0] === squares[1] ? undefined : squares;
}

const move = (name, value) => ({ name, value, squares: squaresIn(value) });

/** A tap gives one square, and a drag two. */
function pressEarly(squares) {
  const future = forecast([pending, ...queue]);
  const [origin, target] = squares.length === 2 ? squares : [picked, squares[0]];
  if (origin !== null && future.isMove(origin, target)) {
    return enqueue(move("choice", `${board.name(origin)} ${board.name(target)}`));
  }
  picked = future.holdsMoversPiece(target) && target !== picked ? target : null;
  draw();
}

function start() {
  data = JSON.parse(document.getElementById("board-state").textContent);
  pending = null;
  const root = document.getElementById("board");
  if (board?.root !== root)
    board = new Board(root, data, { onChoice: (text) => enqueue(move("choice", text)), onEarly: pressEarly });
}

function submitCommand(form, button) {
  const field = form.elements.move;
  const { name, value } = field ?? button;
  if (field) field.value = "";
  if (name === "save") comments.field.save();
  else if (name === "move" || name === "choice") enqueue(move(name, value), ...(name === "choice" ? afterChoice : []));
  else if (name !== "delete" && name !== "undo") enqueue({ name, value });
  // A comment that arrived after its line was deleted would bring the line back. A double tap counts once.
  else if (![pending, ...queue].some((command) => command?.name === name)) enqueue({ name, value, afterSaving: true });
}

/** A form that leaves the page waits for the lines to be in the address, and the comment saved. It still sends what it showed. */
function submitLater(form, button) {
  const run = () => {
    if (!form.isConnected) document.body.append(Object.assign(form, { hidden: true }));
    if (form.elements.back) form.elements.back.value = location.search.slice(1);
    released = form;
    form.requestSubmit(button);
    released = null;
  };
  enqueue({ run, afterSaving: true });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const isCommand = "command" in form.dataset;
  if (form === released || (!isCommand && !pending && !isUnsaved())) return;
  event.preventDefault();
  if (submitter?.dataset.step) enqueue({ step: submitter.dataset.step });
  else if (isCommand) submitCommand(form, submitter);
  else submitLater(form, submitter);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("#sign-in, #download");
  if (!link || (!pending && !isUnsaved())) return;
  event.preventDefault();
  enqueue({ run: () => location.assign(link.href), afterSaving: true });
});

// Somebody who returns to the tab sees the game's later moves, and what they have written elsewhere.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && (comments || document.getElementById("pick").elements.game)) refresh();
});

outbox.addEventListener("leaving", handToOutbox);
outbox.addEventListener("changed", () => drawComments(forecast([pending, ...queue])));
outbox.addEventListener("saved", ({ detail: { draft, answer } }) => {
  if (draft.url !== comments?.url || answer.version <= data.version) return;
  // A comment is drawn into the tree without asking, unless the page lacks its move.
  if (!("text" in draft.fields) || !forecast([]).placesAfter(draft.fields.line).length) refresh();
});

document.addEventListener("gala:unsent", () => {
  handToOutbox();
  if (pending?.name === "move") document.getElementById("tried").value ||= pending.value;
  [pending, queue, picked] = [null, [], null];
  draw();
});

keepAcrossSwaps(["analysis", "analysis-panel"], () => {
  const unconfirmed = unconfirmedLinesAfter([pending ?? {}, ...queue]);
  start();
  restoreScrolling();
  announce(document.getElementById("status").innerText);
  // What followed a refused move was meant for a position that did not come about.
  if (data.refused) queue = [];
  if (data.asking) afterChoice = queue.splice(0);
  if (data.refused || data.asking) picked = null;
  if (data.refused) document.getElementById("status").scrollIntoView({ block: "nearest" });
  renameComments(unconfirmed);
  queueMicrotask(enqueue); // once htmx has finished with this request
});
onStepKeys((step) => enqueue({ step }));
start();
draw();
board.takeOverSelection();
