// Counts the running clock down between refreshes. It starts from the server's figure, since a device's time may be wrong.

const TICK_SECONDS = 10;
let runsOutAt;

const runningClock = () => document.querySelector("[data-seconds]");

function tick() {
  const clock = runningClock();
  if (!clock) return;
  const total = Math.ceil((runsOutAt - Date.now()) / 60_000);
  const parts = { days: Math.floor(total / 1440), hours: Math.floor(total / 60) % 24, minutes: total % 60 };
  const shape = clock.dataset[!parts.days ? "hours" : parts.hours ? "days" : "whole"];
  clock.textContent = total <= 0 ? clock.dataset.over : shape.replace(/{(\w+)}/g, (_, name) => parts[name]);
}

export function startClock() {
  runsOutAt = Date.now() + runningClock()?.dataset.seconds * 1000;
}

setInterval(tick, TICK_SECONDS * 1000);
document.addEventListener("visibilitychange", tick);
