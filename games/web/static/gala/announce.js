/** Says something to a screen reader. The live region outlasts every part of the page that is replaced. */
export function announce(text) {
  document.getElementById("announcer").textContent = text.replace(/\s+/g, " ").trim();
}
