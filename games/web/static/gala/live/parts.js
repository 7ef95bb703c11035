// Refreshes the parts of a page that are behind. A part has data-live="TOPIC VERSION" and hx-trigger="gala:changed".

const CHANGED = "gala:changed";
const LONGEST_RETRY_MS = 15_000;
const LONGEST_PRESS_MS = 10_000; // in case its end is never reported
const AFTER_A_PRESS_MS = 200;

const topics = new Map(); // for each: its latest version, the latest that the page has caught up with, and any pause

const parts = () =>
  [...document.querySelectorAll("[data-live]")].map((part) => [part, ...part.dataset.live.split(" ")]);

export const followedTopics = () => parts().map(([, topic]) => topic);

/** Whether a request of htmx's is one of these refreshes, and not the reader's own doing. */
export const isRefresh = (detail) => detail.requestConfig?.triggeringEvent?.type === CHANGED;

export function refreshParts(versions = {}) {
  for (const [topic, latest] of Object.entries(versions))
    topics.set(topic, { failures: 0, ...topics.get(topic), latest });
  if (document.hidden) return;
  for (const [part, topic, shown] of parts()) {
    const state = topics.get(topic);
    if (!state || state.isPaused || part.classList.contains("htmx-request")) continue;
    // The answer to one's own move can be ahead of the stream, so a version that differs is asked for only once.
    if (state.latest === shown) state.caughtUp = shown;
    if (state.latest !== state.caughtUp)
      part.dispatchEvent(new CustomEvent(CHANGED, { detail: { topic, version: state.latest } }));
  }
}

function pause(topic, milliseconds) {
  topics.get(topic).isPaused = true;
  setTimeout(() => {
    topics.get(topic).isPaused = false;
    refreshParts();
  }, milliseconds);
}

// A tap or a drag is lost if its button is replaced halfway, so such a refresh is dropped and asked for again.
let pressEndsBy = 0;

document.addEventListener("pointerdown", ({ target, button }) => {
  if (button === 0 && target.closest("button, a, summary")) pressEndsBy = Date.now() + LONGEST_PRESS_MS;
});
for (const end of ["pointerup", "pointercancel"]) {
  document.addEventListener(end, () => {
    pressEndsBy = Math.min(pressEndsBy, Date.now() + AFTER_A_PRESS_MS); // the click is yet to come
  });
}
document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (!isRefresh(event.detail) || Date.now() >= pressEndsBy) return;
  event.preventDefault();
  pause(event.detail.requestConfig.triggeringEvent.detail.topic, AFTER_A_PRESS_MS);
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (isRefresh(detail) && detail.successful) {
    const { topic, version } = detail.requestConfig.triggeringEvent.detail;
    Object.assign(topics.get(topic), { caughtUp: version, failures: 0 });
    pause(topic, Number(detail.requestConfig.elt.dataset.pause ?? 0));
  }
  // htmx drops a refresh while the reader's own request is under way, so look again after every request.
  setTimeout(refreshParts);
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ detail }) => {
    if (!isRefresh(detail)) return;
    const { topic } = detail.requestConfig.triggeringEvent.detail;
    pause(topic, Math.min(500 * 2 ** topics.get(topic).failures++, LONGEST_RETRY_MS));
  });
}
