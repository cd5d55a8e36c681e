// Following a room: its stream of views, and its timer.
import { find, parse, say, text } from "./dom.js";
import { inTurn, show, version } from "./view.js";

/** The server sends a pulse every 2 s. After this much silence the stream is dead, however it looks. */
const SILENCE = 6000;

/** @type {EventSource | null} */
let stream = null;
let heardAt = Date.now();
let openedAt = 0;
let isLost = false;
let deadline = NaN;

/** A browser allows six connections to a host, so only a page that can be seen holds one. */
const streamUrl = () => (document.hidden ? undefined : find("#room")?.dataset.events);

function reconnect() {
  stream?.close();
  const url = streamUrl();
  stream = url ? new EventSource(url) : null;
  openedAt = Date.now();
  stream?.addEventListener("message", ({ data }) => {
    const page = parse(`<main>${data}</main>`);
    hear(page);
    inTurn(() => {
      // After the player's own move, the same view again would only wipe its message.
      if (version(page) !== version(document) || find("#timer")) show(page, false);
    });
  });
  stream?.addEventListener("pulse", ({ data }) => hear(parse(data)));
  stream?.addEventListener("gone", () => location.reload());
}

/** @param {Document} page */
function hear(page) {
  heardAt = Date.now();
  if (isLost) say("toast", "");
  isLost = false;
  say("unsaved", find("#unsaved", page)?.textContent ?? "");
}

function watch() {
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  say("timer", find("#timer")?.textContent?.replace(/\d+/, String(seconds)) ?? "");
  if (!stream) heardAt = Date.now();
  if (Date.now() - heardAt < SILENCE) return;
  isLost = true;
  say("toast", text("lost"));
  if (Date.now() - openedAt > SILENCE / 2) reconnect();
}

addEventListener("shown", () => {
  const next = find("#room")?.dataset.next;
  if (next) location.replace(next);
  deadline = Date.now() + 1000 * Number(find("#timer")?.dataset.seconds);
  if (Boolean(stream) !== Boolean(streamUrl())) reconnect();
});

// A stream that slept with its phone can look open and be dead.
for (const name of ["visibilitychange", "pageshow", "online"]) addEventListener(name, reconnect);

setInterval(watch, 500);
