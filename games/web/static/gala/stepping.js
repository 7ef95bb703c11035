const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

/** The arrow keys step through the moves, except where they have a job of their own. */
export function onStepKeys(step) {
  document.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    step(KEYS[event.key]);
  });
}

/** Not scrollIntoView, which would move the page under a finger. */
export function revealMove(move) {
  const list = move?.closest("ol");
  if (list) list.scrollTop = move.offsetTop - list.clientHeight / 2;
}
