// What every page shares. The site works without any of it.

const POLL_SECONDS = 3;
const EAGER_POLL_SECONDS = 0.4; // while the computer thinks

const zoneForm = document.getElementById("adopt-time-zone");
if (zoneForm) {
  const body = new FormData(zoneForm);
  body.set("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  fetch(zoneForm.action, { method: "POST", body, keepalive: true });
}

function offerCopying() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = !navigator.clipboard;
}

offerCopying();
document.addEventListener("htmx:afterSwap", offerCopying);
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  await navigator.clipboard.writeText(document.getElementById(target.dataset.copy).value);
  target.textContent = document.body.dataset.copied;
});

function poll(only = "") {
  if (document.hidden) return;
  for (const part of document.querySelectorAll(`[hx-trigger=poll]${only}`)) part.dispatchEvent(new Event("poll"));
}

setInterval(poll, POLL_SECONDS * 1000);
setInterval(poll, EAGER_POLL_SECONDS * 1000, "[data-eager]");
document.addEventListener("visibilitychange", () => poll());

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful && detail.requestConfig.triggeringEvent?.type !== "poll") document.getElementById("unsent").hidden = true;
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ detail }) => {
    if (detail.requestConfig.triggeringEvent?.type === "poll") return;
    document.getElementById("unsent").hidden = false;
    document.dispatchEvent(new Event("gala:unsent"));
  });
}
