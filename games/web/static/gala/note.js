// Saves the private note while it is typed and when the page is left. "Saved." shows only while it is true.

import { storeDraft, storedDraft } from "./drafts.js";
import { reasonIn } from "./failures.js";

const PAUSE_SECONDS = 1;
const RETRY_SECONDS = 5;

export function saveNoteAsTyped() {
  const form = document.getElementById("note-form");
  if (!form) return;
  const { text, previous } = form.elements;
  const { draft: key, ...words } = form.dataset;
  const state = document.getElementById("note-state");
  let timer, latest; // latest is the request that is under way
  let hasFailed = false;

  const isUnsaved = () => text.value !== (latest?.text ?? previous.value);

  function saveIn(seconds) {
    clearTimeout(timer);
    timer = setTimeout(() => latest || save(), seconds * 1000);
  }

  function changed() {
    storeDraft(key, { text: text.value, previous: previous.value });
    state.textContent = words.saving;
    saveIn(PAUSE_SECONDS);
  }

  async function post(body) {
    const request = { method: "POST", body, headers: { Accept: "application/json" } };
    try {
      const response = await fetch(form.action, { ...request, keepalive: true, redirect: "manual", signal: AbortSignal.timeout(20_000) });
      if (response.ok) return await response.json();
      if (response.type === "opaqueredirect") return { failure: words.signedOut };
      return { failure: reasonIn(await response.text()) || words.offline, retry: response.status >= 500 };
    } catch {
      return { failure: words.offline, retry: true };
    }
  }

  async function save() {
    clearTimeout(timer);
    const body = new FormData(form);
    if (latest) body.set("previous", latest.text); // on leaving, there is no time to wait for its answer
    const sent = (latest = { text: text.value });
    const answer = await post(body);
    if (sent !== latest) return;
    latest = null;
    hasFailed = Boolean(answer.failure);
    if (hasFailed) {
      state.textContent = `${words.unsaved} ${answer.failure}`;
      form.closest("details").open = true;
      if (answer.retry) saveIn(RETRY_SECONDS);
      return;
    }
    // The answer differs if it holds another tab's text too. Unless that fits in here, the next save merges again.
    if (answer.text === sent.text) previous.value = sent.text;
    else if (text.value.startsWith(sent.text)) {
      const typedSince = text.value.slice(sent.text.length);
      previous.value = text.value = answer.text;
      text.value += typedSince;
    }
    if (isUnsaved()) changed();
    else storeDraft(key, null);
    if (!isUnsaved() || answer.text !== sent.text) state.textContent = answer.message;
  }

  const saveBeforeLeaving = () => isUnsaved() && save();

  text.addEventListener("input", changed);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!latest) save();
  });
  document.addEventListener("visibilitychange", () => document.hidden && saveBeforeLeaving());
  addEventListener("pagehide", saveBeforeLeaving);
  addEventListener("beforeunload", (event) => {
    if (text.value !== previous.value && (hasFailed || !navigator.onLine)) event.preventDefault();
    saveBeforeLeaving();
  });

  const draft = storedDraft(key);
  if (draft && draft.text !== text.value) {
    [text.value, previous.value] = [draft.text, draft.previous];
    form.closest("details").open = true;
    save();
  } else storeDraft(key, null);
}
