// Showing a new view. Each one ends with a "shown" event on the window.
import { all, boxes, fill, find, hasMouse, say } from "./dom.js";
import { Idiomorph } from "./idiomorph.js";

let queue = Promise.resolve();

/** Forms and updates go one at a time, so that quick taps each count, in order. @param {() => void | Promise<void>} job */
export function inTurn(job) {
  queue = queue.then(job);
}

/** @param {ParentNode} root */
export const version = (root) => Number(find("#room", root)?.dataset.version ?? 0);

/** @param {ParentNode} root */
const scene = (root) => find("[data-scene]", root)?.dataset.scene;

const sayings = () => all("[data-say]").map((line) => line.textContent);

/** @param {Document} page @param {boolean} asked Whether the player's own action brought it. */
export function show(page, asked) {
  const main = find("main");
  const fresh = find("main", page);
  if (!main || !fresh || version(page) < version(document)) return;
  const before = sayings();
  if (scene(main) !== scene(fresh)) changeScene();
  Idiomorph.morph(main, fresh, { callbacks: { beforeNodeMorphed: mayDiffer, beforeAttributeUpdated: isTheServers } });
  const news = sayings().filter((text) => asked || !before.includes(text));
  if (news.length > 0) find("#announcer")?.replaceChildren(news.join(" "));
  settle();
}

/** A move changes little, and the rest need not be walked. A picker may differ from its markup. @param {Node} old @param {Node} fresh */
const mayDiffer = (old, fresh) => !old.isEqualNode(fresh) || Boolean(find("[data-at-once]"));

/** What the player has typed, ticked or opened is theirs, and stays. @param {string} attribute @param {Element} element */
function isTheServers(attribute, element) {
  const isField = element.matches("input:not([type=hidden]), textarea:not([readonly]), option") && !element.closest("[data-at-once]");
  if (isField && ["value", "checked", "selected"].includes(attribute)) return false;
  return !["open", "data-asking"].includes(attribute);
}

/** A new word or question starts clean, and is safe from the second half of a double tap. */
function changeScene() {
  for (const box of boxes(document)) fill(box, "");
  say("toast", "");
  document.body.classList.add("fresh");
  setTimeout(() => document.body.classList.remove("fresh"), 400);
}

export function settle() {
  if (document.activeElement === document.body) {
    const first = find("main [autofocus]") ?? (hasMouse() ? find("#typed") : null);
    first?.focus({ preventScroll: true });
  }
  dispatchEvent(new Event("shown"));
}
