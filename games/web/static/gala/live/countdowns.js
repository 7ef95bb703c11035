// Counts down the times that the `countdown` filter wrote, in the same words.

const ends = new WeakMap();

function inWords(minutesLeft) {
  const [day, hour] = [Math.floor(minutesLeft / 1440), Math.floor(minutesLeft / 60) % 24];
  return Object.entries({ day, hour, minute: day ? 0 : minutesLeft % 60 })
    .filter(([, count]) => count)
    .map(([unit, count]) => count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" }))
    .join(", ");
}

export function runCountdowns(timeLeft, outOfTime) {
  function tick() {
    for (const clock of document.querySelectorAll("[data-seconds-left]")) {
      // Counted from when the page came, since the device's own clock may be wrong.
      if (!ends.has(clock)) ends.set(clock, Date.now() + 1000 * clock.dataset.secondsLeft);
      const minutes = Math.ceil((ends.get(clock) - Date.now()) / 60_000);
      const text = minutes > 0 ? timeLeft.replace("{time}", inWords(minutes)) : outOfTime;
      if (clock.textContent !== text) clock.textContent = text;
    }
  }

  tick();
  setInterval(tick, 1000);
  document.addEventListener("htmx:afterSettle", tick);
}
