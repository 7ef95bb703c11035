/** When the server replaces a part of the page, keeps the focus and the open drawers where they were. */
export function keepAcrossSwaps(id, onSwap) {
  let focused = null;
  let openDrawers = [];

  document.addEventListener("htmx:beforeSwap", () => {
    focused = document.activeElement.closest(`#${id}`) && document.activeElement;
    openDrawers = [...document.querySelectorAll("details[id][open]")].map((drawer) => drawer.id);
  });

  document.addEventListener("htmx:afterSwap", (event) => {
    if (event.target.id !== id) return;
    onSwap();
    for (const drawer of openDrawers) document.getElementById(drawer)?.setAttribute("open", "");
    if (focused && !document.querySelector(`#${id} [autofocus]`)) {
      (document.getElementById(focused.id) ?? document.getElementById("status")).focus({ preventScroll: true });
    }
  });
}
