// Shows pushes, and a page of its own when the site cannot be reached. It stores no page and resends nothing.

const SITE = {{ site|safe }};

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(fetch(request).catch(() => offlinePage(request)));
});

function offlinePage({ method, url, referrer }) {
  const game = url.match(/^(.*\/games\/\w+)\/move$/)?.[1];
  const formPage = referrer.startsWith(`${location.origin}/`) ? referrer : location.origin;
  const [failed, retry] = method === "GET" ? ["page", url.split("#")[0]] : game ? ["move", game] : ["form", formPage];
  const page = SITE.offline[failed].replace("RETRY_URL", () => retry.replaceAll("&", "&amp;").replaceAll('"', "%22"));
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": SITE.policy, "Cache-Control": "no-store" };
  return new Response(page, { status: 503, headers });
}

// Every push shows a notification, even one that cannot be read, or iOS drops the subscription.
addEventListener("push", (event) => event.waitUntil(show(newsIn(event))));

function newsIn(event) {
  try {
    return event.data.json() ?? {};
  } catch {
    return {};
  }
}

async function show({ title = SITE.name, body = SITE.news, url = "/", tag = "gala", language = "", waiting }) {
  const { pathname } = new URL(url, location.origin);
  const isWatching = Boolean((await windowsAt(pathname)).find((each) => each.focused)) && tag !== "test";
  const sound = isWatching ? { silent: true } : { renotify: true };
  await registration.showNotification(title, { body, tag, lang: language, icon: SITE.icon, badge: SITE.badge, data: { pathname }, ...sound });
  if (waiting !== undefined) await navigator.setAppBadge?.(waiting).catch(() => {});
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.pathname));
});

async function openPage(pathname) {
  const [open] = await windowsAt(pathname);
  await (open ? open.focus() : clients.openWindow(location.origin + pathname));
}

async function windowsAt(pathname) {
  const windows = await clients.matchAll({ type: "window" });
  return windows.filter(({ url }) => new URL(url).pathname === pathname);
}
