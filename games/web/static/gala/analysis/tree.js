// Marks the move on the board in the tree of variations, and keeps it in view.

let scrolled = 0;

// The tree is replaced with every answer, and must not jump under a finger.
document.addEventListener("htmx:beforeSwap", () => (scrolled = document.getElementById("tree").scrollTop));

export function restoreScrolling() {
  document.getElementById("tree").scrollTop = scrolled;
}

export function markMove(place) {
  const [tree, move] = [document.getElementById("tree"), document.getElementById(`after-${place}`)];
  tree.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!move) return;
  move.setAttribute("aria-current", "true");
  // Not scrollIntoView, which would move the page too.
  const [outer, inner] = [tree.getBoundingClientRect(), move.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) tree.scrollTop += inner.top - outer.top - outer.height / 2;
}
