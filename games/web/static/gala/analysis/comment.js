// The comment goes along with the board's next command. This also saves it in a pause, and when the page is left.

const PAUSE = 1500;
let timer;

const field = () => document.getElementById("comment");

/** Whether it holds text that the server has not confirmed. */
export const isUnsaved = () => Boolean(field()) && field().value !== field().form.elements.previous.value;

/** While a command is on its way the board shows another position, so the comment must not be typed into. */
export function holdComment(isHeld) {
  if (field()) field().readOnly = isHeld;
}

async function save() {
  clearTimeout(timer);
  if (!isUnsaved() || field().readOnly) return;
  const { form, value } = field();
  const body = new URLSearchParams(new FormData(form));
  // A browser sends at most 64 kB for a page that is closing.
  const options = { method: "POST", body, keepalive: String(body).length < 60_000, headers: { "HX-Request": "true" } };
  const response = await fetch(form.action, options).catch(() => null);
  if (response?.ok && form.isConnected) form.elements.previous.value = value;
  if (form.isConnected) document.getElementById("unsent").hidden = Boolean(response?.ok);
}

document.addEventListener("input", ({ target }) => {
  if (target !== field()) return;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
});
document.addEventListener("visibilitychange", save);
addEventListener("pagehide", save);
