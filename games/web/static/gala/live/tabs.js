// One stream for all tabs, because a browser has only six connections to a site over HTTP/1.1.
//
// Web Locks need https, and not every phone has shared workers, so the tabs agree over a broadcast channel: the tab that
// claimed the stream last holds it, follows everybody's topics, and passes on what it hears. A tab claims it when it is
// opened or shown, and when the holder leaves or falls silent. Every new stream begins with all current versions.

const MAX_TOPICS = 100; // the server's limit
const GATHER_MS = 40; // for the other tabs to name their topics
const SILENCE_MS = 40_000; // the server speaks every 15 seconds
const LONGEST_RETRY_MS = 5000;

const isLater = (one, other) => (one.time - other.time || one.tab - other.tab) > 0;

export function shareStream(url, { topics, onVersions }) {
  const tab = Math.random();
  let channel, source, timer, heardAt, followed;
  let holder = { time: 0, tab: 0 };
  let retryMs = 0;

  const isHolder = () => holder.tab === tab;
  const post = (type, content) => channel.postMessage({ type, sender: holder, ...content });

  /** Ends this tab's stream, and replaces whatever it had planned. */
  function stopThen(action, delay) {
    source?.close();
    clearTimeout(timer);
    if (action) timer = setTimeout(action, delay);
  }

  function claim() {
    if (!channel) return;
    holder = { time: Math.max(Date.now(), holder.time + 1), tab };
    [followed, heardAt] = [new Set(topics()), Date.now()];
    post("claim");
    stopThen(connect, GATHER_MS);
  }

  function hear(versions) {
    heardAt = Date.now();
    if (isHolder()) post("versions", { versions });
    onVersions(versions);
  }

  function connect() {
    if (!followed.size) return;
    const openedAt = Date.now();
    source = new EventSource(`${url}?${new URLSearchParams({ topics: [...followed].slice(0, MAX_TOPICS).join(" ") })}`);
    source.onmessage = ({ data }) => hear(JSON.parse(data));
    // Left to itself, an EventSource gives up for good at a proxy's 502 or 503.
    source.onerror = () => {
      retryMs = Date.now() - openedAt > LONGEST_RETRY_MS ? 500 : Math.min(2 * retryMs + 500, LONGEST_RETRY_MS);
      hear({}); // so that no other tab takes the holder for gone
      stopThen(connect, retryMs * (0.75 + Math.random() / 2));
    };
  }

  function receive({ data: { type, sender, versions, wanted } }) {
    if (isLater(holder, sender)) {
      if (type === "claim" && isHolder()) post("claim"); // two claims crossed, or the device's clock was set back
    } else if (type === "claim") {
      [holder, heardAt] = [sender, Date.now()];
      stopThen();
      post("topics", { wanted: topics() });
    } else if (type === "versions") {
      hear(versions);
    } else if (type === "topics" && isHolder()) {
      // The stream opens afresh even for topics that it has, since the other tab has yet to hear their versions.
      for (const topic of wanted) followed.add(topic);
      stopThen(connect, GATHER_MS);
    } else if (type === "leave") {
      stopThen(claim, (document.hidden ? 1000 : 100) * (1 + Math.random()));
    }
  }

  function join() {
    channel ??= Object.assign(new BroadcastChannel("gala-live"), { onmessage: receive });
    claim();
  }

  /** An open stream or channel would keep the page out of the back/forward cache. */
  function leave() {
    if (channel && isHolder()) post("leave");
    stopThen();
    channel?.close();
    channel = undefined;
  }

  addEventListener("pagehide", leave);
  document.addEventListener("freeze", leave);
  addEventListener("pageshow", ({ persisted }) => persisted && join());
  document.addEventListener("resume", join);
  addEventListener("online", claim);
  document.addEventListener("visibilitychange", () => document.hidden || claim());
  // By the wall clock, which unlike a timer goes on while the device sleeps.
  setInterval(() => Date.now() - heardAt > SILENCE_MS && claim(), 1000);
  join();
}
