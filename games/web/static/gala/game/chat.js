// Shows how many chat lines are unread, and marks them as read once the last one has been in view.

import { announce } from "../announce.js";

const drawer = () => document.getElementById("chat-drawer");

const observer = new IntersectionObserver((entries) => {
  const { target: form, isIntersecting } = entries.at(-1);
  if (isIntersecting && form.isConnected && drawer().open && !document.hidden) form.requestSubmit();
});

/** The log has the say: it is refreshed apart from the rest of the page. */
export function showUnread() {
  const unread = Number(document.querySelector(".chat")?.dataset.unread);
  for (const badge of document.querySelectorAll(".unread")) {
    badge.hidden = !unread;
    badge.querySelector("b").textContent = unread;
  }
  observer.disconnect();
  if (unread) observer.observe(document.getElementById("read-chat"));
}

export function followChat() {
  let lastSaid = document.querySelector(".chat")?.dataset.latest;
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (!target.matches(".chat, #chat")) return;
    const log = document.querySelector(".chat");
    if (log.dataset.latest !== lastSaid) {
      drawer().open = true;
      if (Number(log.dataset.unread)) announce(log.querySelector("p:last-of-type").textContent);
    }
    lastSaid = log.dataset.latest;
    showUnread();
  });
  document.addEventListener("visibilitychange", showUnread);
  drawer()?.addEventListener("toggle", showUnread);
  document.addEventListener("click", ({ target }) => {
    if (target.closest("#to-chat")) drawer().open = true;
  });
}
