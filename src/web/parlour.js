// Solo games work without this script. It sends forms without reloading, follows a room's
// events, and adds the small comforts: typing, tapping tiles, tumbling dice and copying.

/** @param {string} selector @param {ParentNode} [root] @returns {HTMLElement | null} */
const find = (selector, root = document) => root.querySelector(selector);

/** @param {string} selector @param {ParentNode} [root] @returns {HTMLElement[]} */
const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement);

/** @param {string} selector @param {ParentNode} [root] @returns {HTMLInputElement | null} */
const input = (selector, root = document) => root.querySelector(selector);

/** @param {number} ms @returns {Promise<void>} */
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** @param {string} id @param {string} text */
function say(id, text) {
  document.getElementById(id)?.replaceChildren(text);
}

// Showing a new view

/**
 * Makes one node like another in place, so that focus, typing and running animations survive.
 * @param {Node} old @param {Node} fresh
 */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !["open", "data-asking"].includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  /** @param {Node} node */
  const key = (node) => node.nodeName + (node instanceof Element ? (node.getAttribute("id") ?? "") : "");
  let place = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let match = place;
    while (match && key(match) !== key(child)) match = match.nextSibling;
    if (!match) {
      old.insertBefore(child, place);
      continue;
    }
    // Moving a field would blur it, so what stands before it goes instead.
    removeUntil(place, match);
    morph(match, child);
    place = match.nextSibling;
  }
  removeUntil(place, null);
}

/** @param {ChildNode | null} first @param {ChildNode | null} kept */
function removeUntil(first, kept) {
  for (let node = first; node && node !== kept; ) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

/** @param {ParentNode} root */
const version = (root) => Number(find("#room", root)?.dataset.version ?? 0);

/** @param {Document} page @param {boolean} asked Whether the player's own action brought it. */
function show(page, asked) {
  const [main, fresh] = [find("main"), find("main", page)];
  if (!main || !fresh || version(page) < version(document)) return;
  const before = all("[data-say]").map((line) => line.textContent);
  const scene = (/** @type {ParentNode} */ root) => find("[data-scene]", root)?.dataset.scene;
  if (scene(main) !== scene(fresh)) changeScene();
  morph(main, fresh);
  const news = all("[data-say]").map((line) => line.textContent);
  const heard = news.filter((text) => asked || !before.includes(text)).join(" ");
  if (heard) say("announcer", heard);
  settle();
}

/** A new word or question starts clean, and is safe from the second half of a double tap. */
function changeScene() {
  for (const box of boxes(document)) box.value = "";
  document.body.classList.add("fresh");
  setTimeout(() => document.body.classList.remove("fresh"), 400);
}

/** The boxes that are emptied once they are sent. @param {ParentNode} root */
const boxes = (root) => all("[data-clear]", root).filter((box) => box instanceof HTMLInputElement);

/** Does what each new view needs. */
function settle() {
  const typed = matchMedia("(pointer: fine)").matches ? find("#typed") : null;
  if (document.activeElement === document.body) (find("main [autofocus]") ?? typed)?.focus({ preventScroll: true });
  deadline = Date.now() + 1000 * Number(find("#timer")?.dataset.seconds);
  const stake = input("[name=stake]");
  if (stake?.validity.rangeOverflow) stake.value = stake.max;
  lightRack();
  listen();
}

// Sending forms

/** Forms go one at a time, so that quick taps each count, in order. */
let queue = Promise.resolve();
/** @type {Set<string>} */
const waiting = new Set();

/** @param {HTMLFormElement} form @param {FormData} data @param {string} url */
function send(form, data, url) {
  const name = url + JSON.stringify([...data].filter(([field]) => field !== "turn"));
  if (waiting.has(name)) return;
  waiting.add(name);
  document.body.classList.add("busy");
  queue = queue
    .then(() => post(url, data, form.enctype.startsWith("multipart")))
    .catch(() => {
      say("toast", "Parlour cannot be reached. Check that it is running, and try again.");
      for (const box of boxes(form)) box.value ||= String(data.get(box.name));
      lightRack();
    })
    .finally(() => {
      waiting.delete(name);
      document.body.classList.toggle("busy", waiting.size > 0);
    });
}

/** @param {string} url @param {FormData} data @param {boolean} upload */
async function post(url, data, upload) {
  const turn = input("[name=turn]");
  if (turn && data.has("turn")) data.set("turn", turn.value);
  const body = upload ? data : new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  const attempt = () => fetch(url, { method: "POST", body });
  // A move names its turn, so it is safe to send again.
  const response = await (data.has("turn") ? attempt().catch(() => sleep(1000).then(attempt)) : attempt());
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  say("toast", response.ok ? "" : (find("#problem", page)?.textContent ?? "That did not work."));
  if (!response.ok) return;
  const path = new URL(response.url).pathname;
  if (path.toLowerCase() !== location.pathname.toLowerCase()) {
    // On a projector, Back must not lead from a room to its list of answers.
    return path.startsWith("/r/") && location.pathname.startsWith("/lists/") ? location.replace(path) : location.assign(path);
  }
  if (find("[data-rolled]", page)) await tumble(page);
  document.title = page.title;
  show(page, true);
}

/** A button that cannot be undone takes a second press, and not a double tap. @param {HTMLElement} button */
function isMeant(button) {
  const { confirm, asking } = button.dataset;
  if (!confirm || asking) return !asking || Date.now() - Number(asking) > 350;
  button.dataset.asking = String(Date.now());
  say("announcer", `${confirm} Press again to confirm.`);
  setTimeout(() => delete button.dataset.asking, 5000);
  return false;
}

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  if (submitter?.getAttribute("aria-disabled")) return;
  if (submitter && !isMeant(submitter)) return;
  const data = new FormData(form);
  if (submitter instanceof HTMLButtonElement && submitter.name) data.append(submitter.name, submitter.value);
  send(form, data, submitter?.getAttribute("formaction") ?? form.action);
  for (const box of boxes(form)) box.value = "";
  lightRack();
});

// Rooms

/** @type {EventSource | null} */
let stream = null;
let deadline = NaN;

/** A browser allows six connections to a host, so only a page that can be seen holds one. */
function listen() {
  const url = document.hidden ? undefined : find("#room")?.dataset.events;
  if (!url || stream?.readyState === EventSource.CLOSED) {
    stream?.close();
    stream = null;
  }
  if (!url || stream) return;
  stream = new EventSource(url);
  stream.onmessage = ({ data }) => {
    const page = new DOMParser().parseFromString(`<main>${data}</main>`, "text/html");
    // After the player's own move, the same view again would only wipe its message.
    queue = queue.then(() => {
      say("toast", "");
      if (version(page) !== version(document) || find("#timer")) show(page, false);
    });
  };
  stream.onerror = async () => {
    await sleep(2000);
    if (stream && stream.readyState !== EventSource.OPEN) say("toast", "The connection is lost. Trying again…");
    listen();
  };
}

for (const name of ["visibilitychange", "pageshow", "online"]) {
  addEventListener(name, () => {
    // A stream that slept with its phone can look open and be dead.
    stream?.close();
    listen();
  });
}

setInterval(() => say("timer", `${Math.max(0, Math.ceil((deadline - Date.now()) / 1000))} s`), 500);

// Dice

/** @type {(() => void) | null} */
let skip = null;

/** @param {Document} page The view after the roll. */
async function tumble(page) {
  const felt = find("#felt");
  if (!felt || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const frames = felt.dataset.frames?.split(" ") ?? [];
  const faces = all("#felt img", page).map((face) => face.getAttribute("src"));
  const settles = all("[data-settles]", felt).map((die) => Number(die.dataset.settles));
  const skipped = new Promise((done) => (skip = () => done((skip = null))));
  felt.classList.add("rolling");
  for (let frame = 0; skip && frame < Math.max(...settles); frame++) {
    all("img", felt).forEach((image, die) => {
      image.setAttribute("src", (frame < (settles[die] ?? 0) ? frames[(frame + 3 * die) % frames.length] : faces[die]) ?? "");
    });
    await Promise.race([sleep(Number(felt.dataset.frameMs)), skipped]);
  }
  skip = null;
}

/** While the dice tumble, a tap or a key does nothing but settle them. @param {Event} event */
function skipsRoll(event) {
  if (!skip) return false;
  skip();
  event.preventDefault();
  return true;
}

// Taps and keys

/** Lights the tiles that the typed word uses. */
function lightRack() {
  const tiles = all("#rack button");
  for (const tile of tiles) tile.setAttribute("aria-pressed", "false");
  for (const { segment } of letters(input("#typed")?.value.toLowerCase() ?? "")) {
    const free = tiles.filter((tile) => tile.getAttribute("aria-pressed") === "false");
    const tile = free.find((tile) => tile.getAttribute("value") === segment) ?? free.find((tile) => tile.dataset.key === segment);
    tile?.setAttribute("aria-pressed", "true");
  }
}

/** @param {string} text @returns {{ segment: string }[]} */
const letters = (text) => ("Segmenter" in Intl ? [...new Intl.Segmenter().segment(text)] : [...text].map((segment) => ({ segment })));

addEventListener("input", lightRack);

addEventListener(
  "click",
  (event) => {
    if (skipsRoll(event)) return;
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const typed = input("#typed");
    if (button?.hasAttribute("data-print")) print();
    if (button?.hasAttribute("data-copy")) {
      // The clipboard API is missing on plain HTTP, which is how a local network is served.
      button.parentElement?.querySelector("textarea")?.select();
      button.textContent = document.execCommand("copy") ? "Copied" : "Now copy it";
      say("announcer", button.textContent);
    }
    if (!typed || !button?.matches("#rack button, #erase")) return;
    const word = letters(typed.value).map(({ segment }) => segment);
    if (button.id === "erase") word.pop();
    else if (button.getAttribute("aria-pressed") !== "true") word.push(button.value);
    else word.splice(word.findLastIndex((letter) => [button.value, button.dataset.key].includes(letter.toLowerCase())), 1);
    typed.value = word.join("");
    lightRack();
    if (event.detail > 0 && matchMedia("(pointer: fine)").matches) typed.focus();
  },
  { capture: true },
);

addEventListener("keydown", (event) => {
  if (event.ctrlKey !== event.altKey || event.metaKey) return;
  if (skipsRoll(event)) return;
  const hasty = event.repeat || document.body.classList.contains("fresh");
  if (hasty && ["Enter", " "].includes(event.key) && document.activeElement?.matches("button, a")) event.preventDefault();
  const [typed, keyboard] = [input("#typed"), find("#keyboard")];
  if (event.key === " " && event.target === typed && !(typed?.value && typed.hasAttribute("data-phrase"))) {
    event.preventDefault();
    find("[value=shuffle]")?.click();
  }
  const writing = event.target instanceof Element && event.target.matches("textarea, select, input:not([type=number])");
  if (writing || event.repeat || !/^[\p{L}7]$/u.test(event.key)) return;
  typed?.focus();
  if (!(event.target instanceof HTMLInputElement && event.key === "7")) find(`[data-keys*="${event.key.toLowerCase()}"]`)?.click();
  if (keyboard instanceof HTMLFormElement) {
    const data = new FormData(keyboard);
    data.set("guess", event.key);
    send(keyboard, data, keyboard.action);
  }
});

settle();
