// What every page shares. The site works without any of it.

const POLL_SECONDS = 3;

const zoneForm = document.getElementById("adopt-time-zone");
if (zoneForm) {
  const body = new FormData(zoneForm);
  body.set("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  fetch(zoneForm.action, { method: "POST", body, keepalive: true });
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copy).value);
    button.textContent = "Copied";
  });
}

function poll() {
  if (document.hidden) return;
  for (const part of document.querySelectorAll("[hx-trigger=poll]")) part.dispatchEvent(new Event("poll"));
}

setInterval(poll, POLL_SECONDS * 1000);
document.addEventListener("visibilitychange", poll);

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig.verb === "get") return;
  document.getElementById("unsent").hidden = Boolean(detail.successful);
  if (!detail.successful) document.dispatchEvent(new Event("gala:unsent"));
});
