// The analysis board. Every move and step is drawn at once, and the server then confirms them one by one, in order.
// A command is { step }, { name, value } for the server, with the squares if it is a move, or { run }.

import { holdComment, isUnsaved } from "./analysis/comment.js";
import { Forecast } from "./analysis/forecast.js";
import { markMove, restoreScrolling } from "./analysis/tree.js";
import { announce } from "./announce.js";
import { Board } from "./board/board.js";
import { keepAcrossSwaps } from "./swaps.js";
import { onStepKeys } from "./stepping.js";

let board, data;
let pending = null; // the command whose request is under way
let queue = [];
let afterChoice = []; // the rest of the queue, while the player is asked which move they meant
let picked = null; // the piece that was tapped while the server's list of moves is on its way

const forecast = (commands) => commands.filter(Boolean).reduce((future, command) => future.apply(command), new Forecast(data));
const isJump = (command) => Boolean(command.step) || command.name === "go";

function enqueue(...commands) {
  queue.push(...commands);
  if (commands.length) picked = null;
  // A jump need not wait for another jump: it needs only the frames at hand, and replaces that request.
  while (queue.length && (!pending || (isJump(pending) && isJump(queue[0]) && !isUnsaved()))) dispatch(queue.shift());
  draw();
}

function dispatch(command) {
  if (command.run) return command.run();
  if (!command.step) return send(command);
  const { place } = forecast([pending, command]);
  if (place !== forecast([pending]).place) send({ name: "go", value: place });
}

function send(command) {
  const form = document.getElementById("pick");
  const values = { ...Object.fromEntries(new FormData(form)), [command.name]: command.value };
  pending = command;
  afterChoice = [];
  // A failure comes back as gala:unsent.
  htmx.ajax(form.method, form.action, { source: "#analysis", target: "#analysis-panel", swap: "outerHTML", values }).catch(() => {});
}

function draw() {
  const waiting = pending ? [pending, ...queue] : [];
  const future = forecast(waiting);
  board.show(future.frame, pending ? [] : data.moves);
  holdComment(Boolean(pending));
  board.wait(pending && (picked === null ? [] : [picked]));
  if (waiting.every(isJump)) markMove(future.place);
  if (pending || picked === null) return;
  board.press(picked);
  picked = null;
}

/** The first and the last square that a text names. The server reads the text itself. */
function squaresIn(text) {
  const names = text.toLowerCase().match(/[a-z]\d+/g) ?? [];
  const squares = [names[0], names.at(-1)].map((name) => data.rows.flat().find((square) => board.name(square) === name));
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
  if (board?.root !== root) board = new Board(root, data, { onChoice: (text) => enqueue(move("choice", text)), onEarly: pressEarly });
}

function submitCommand(form, button) {
  const field = form.elements.move;
  const { name, value } = field ?? button;
  if (field) field.value = "";
  if (name === "delete" && [pending, ...queue].some((command) => command?.name === name)) return; // a double tap
  enqueue(move(name, value), ...(name === "choice" ? afterChoice : []));
}

/** A form that leaves the page waits for the lines to be in the address, and the comment saved. It still sends what it showed. */
function submitLater(form, button) {
  const run = () => {
    if (!form.isConnected) document.body.append(Object.assign(form, { hidden: true }));
    if (form.elements.back) form.elements.back.value = location.search.slice(1);
    form.requestSubmit(button);
  };
  enqueue(...(isUnsaved() ? [{ name: "save", value: "yes" }] : []), { run });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const isCommand = "command" in form.dataset;
  if (!isCommand && !pending && !isUnsaved()) return;
  event.preventDefault();
  if (submitter?.dataset.step) enqueue({ step: submitter.dataset.step });
  else if (isCommand) submitCommand(form, submitter);
  else submitLater(form, submitter);
});

document.getElementById("sign-in")?.addEventListener("click", (event) => {
  if (!pending) return;
  event.preventDefault();
  enqueue({ run: () => event.target.click() });
});

document.addEventListener("gala:unsent", () => {
  if (pending?.name === "move") document.getElementById("tried").value ||= pending.value;
  [pending, queue, picked] = [null, [], null];
  draw();
});

keepAcrossSwaps(["analysis", "analysis-panel"], () => {
  start();
  restoreScrolling();
  announce(document.getElementById("status").innerText);
  // What followed a refused move was meant for a position that did not come about.
  if (data.refused) queue = [];
  if (data.asking) afterChoice = queue.splice(0);
  if (data.refused || data.asking) picked = null;
  queueMicrotask(enqueue); // once htmx has finished with this request
});
onStepKeys((step) => enqueue({ step }));
start();
draw();
