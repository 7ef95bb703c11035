// Text that has not reached the server stays with the tab, through a reload, a link or a sign-in.

export function storeDraft(key, draft) {
  if (draft) sessionStorage.setItem(key, JSON.stringify(draft));
  else sessionStorage.removeItem(key);
}

export function storedDraft(key) {
  return JSON.parse(sessionStorage.getItem(key));
}

export function keepChatDraft() {
  const field = () => document.getElementById("words");
  if (!field()) return;
  const key = field().dataset.draft;
  field().value ||= storedDraft(key) ?? "";
  if (field().value) field().closest("details").open = true;
  addEventListener("pagehide", () => storeDraft(key, field()?.value));
}
