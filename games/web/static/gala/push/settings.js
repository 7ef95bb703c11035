// The button that turns push on for this device. The browser's question comes only after a press on it.

import { fieldsOf, subscribe } from "./subscription.js";

const form = document.getElementById("turn-on");

function explain(cause) {
  for (const note of form.querySelectorAll("[data-when]")) note.hidden = note.dataset.when !== cause;
}

async function turnOn(button) {
  explain("");
  if ((await Notification.requestPermission()) !== "granted") return explain("denied");
  button.disabled = true;
  try {
    const fields = fieldsOf(await subscribe(form.dataset.key));
    for (const [name, value] of Object.entries(fields)) form.elements[name].value = value;
    form.submit();
  } catch {
    explain("failed");
    button.disabled = false;
  }
}

if (form) {
  const button = form.querySelector("button");
  const isSupported = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  button.hidden = !isSupported;
  if (!isSupported) explain("unsupported");
  else if (Notification.permission === "denied") explain("denied");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    turnOn(button);
  });
  // The page was made while this device's subscription had lapsed.
  document.addEventListener("gala:subscribed", () => location.reload());
}
