// This browser's push subscription. One can die without a word, so it is compared with the site's once a day.

const DAY = 24 * 3600 * 1000;

const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;

/** Always a new one, so that nothing which was sent to the old one, perhaps for another player, arrives. */
export async function subscribe(publicKey) {
  const manager = await pushManager();
  await (await manager.getSubscription())?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
}

export function fieldsOf(subscription) {
  if (!subscription) return {};
  const { endpoint, keys } = subscription.toJSON();
  return { endpoint, p256dh: keys.p256dh, auth: keys.auth };
}

async function report(page, fields) {
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: page.csrf });
  const response = await fetch(page.renew, { method: "POST", body, redirect: "error" });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.json();
}

/** Tabs take turns, or each would replace the subscription that the other has just made. */
export function renew(page) {
  return navigator.locks.request("push", async () => {
    let subscription = await (await pushManager()).getSubscription();
    const summary = () => [page.signIn, subscription?.endpoint, Math.floor(Date.now() / DAY)].join(" ");
    if (localStorage.getItem("push-renewed") === summary()) return;
    const { state, public_key: publicKey } = await report(page, fieldsOf(subscription));
    if (state === "off") {
      await subscription?.unsubscribe();
    } else if (state === "lapsed" && Notification.permission === "granted") {
      subscription = await subscribe(publicKey);
      await report(page, { ...fieldsOf(subscription), is_new: "" });
      document.dispatchEvent(new Event("gala:subscribed"));
    }
    localStorage.setItem("push-renewed", summary());
  });
}
