// Says why a request failed, and leaves the page with whatever was typed into it.

import { isRefresh } from "./live/parts.js";

/** The words of one of the site's error pages. Any other answer, such as a proxy's, has none. */
export function reasonIn(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const [heading, advice] = ["main h1", "main h1 + p"].map((part) => page.querySelector(part)?.textContent.trim());
  return heading && advice ? `${heading}. ${advice}` : "";
}

export function showFailures() {
  const [unsent, refused] = ["unsent", "refused"].map((id) => document.getElementById(id));
  let isReloading = false;

  // A view that shows a refusal in its own part of the page says so with this header.
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr.getResponseHeader("HX-Reswap")) Object.assign(detail, { shouldSwap: true, isError: false });
  });

  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful && !isRefresh(detail)) unsent.hidden = refused.hidden = true;
  });

  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(failure, ({ detail }) => {
      if (!isRefresh(detail)) {
        const reason = reasonIn(detail.xhr.responseText);
        Object.assign(refused, { textContent: reason, hidden: !reason });
        unsent.hidden = Boolean(reason);
        document.dispatchEvent(new Event("gala:unsent"));
      } else if ([403, 404].includes(detail.xhr.status) && !isReloading) {
        // The player was signed out. The fresh page offers to sign in, and the drafts outlast it.
        isReloading = true;
        location.reload();
      }
    });
  }
}
