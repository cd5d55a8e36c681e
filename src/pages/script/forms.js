// Sending forms without a reload.
import { timeLeft } from "./clock.js";
import { tumble } from "./dice.js";
import { all, boxes, fill, find, input, say, sleep, text } from "./dom.js";
import { dataOf, host } from "./host.js";
import { inTurn, show } from "./view.js";

/** How long an answer may take before the player is warned, and a room asks again. */
const PATIENCE = 5000;
/** Two presses within this time are one double click. */
const DOUBLE_CLICK = 500;

/** @type {Set<string>} The forms on their way. */
const waiting = new Set();
let lastPress = { form: "", at: 0 };

/** @param {HTMLFormElement} form @param {FormData} data @param {string} url */
export function send(form, data, url) {
  const name = url + JSON.stringify([...data].filter(([field]) => field !== "turn"));
  if (waiting.has(name)) return;
  waiting.add(name);
  if (data.has("due")) data.set("left", String(timeLeft()));
  document.body.classList.add("busy");
  inTurn(async () => {
    const warning = setTimeout(() => say("toast", text("lost")), PATIENCE);
    // Keys that were typed ahead mean nothing once their round has ended.
    const isMoot = data.has("turn") && !form.isConnected && !find("#room");
    const problem = isMoot ? "" : await post(url, data, form.enctype.startsWith("multipart")).catch(() => text("unreachable"));
    clearTimeout(warning);
    say("toast", problem);
    if (problem) for (const box of boxes(form)) fill(box, box.value || String(data.get(box.name)));
    waiting.delete(name);
    document.body.classList.toggle("busy", waiting.size > 0);
  });
}

/** @param {string} url @param {FormData} data @param {boolean} upload @returns {Promise<string>} What went wrong, if anything. */
async function post(url, data, upload) {
  const turn = input("[name=turn]");
  if (turn && data.has("turn")) data.set("turn", turn.value);
  const { ok, path, page } = await deliver(url, data, upload);
  if (!ok) return find("#problem", page)?.textContent ?? text("failed");
  if (path.toLowerCase() === host.path().toLowerCase()) {
    if (find("[data-rolled]", page)) await tumble(page);
    document.title = page.title;
    show(page, true);
  } else {
    host.go(path, page);
  }
  return "";
}

/**
 * A move names its turn, so it is safe to send again. In a room it is sent until it arrives.
 * @param {string} url @param {FormData} data @param {boolean} upload
 */
async function deliver(url, data, upload) {
  const inRoom = Boolean(find("#room"));
  for (;;) {
    try {
      return await host.post(url, data, upload, inRoom ? PATIENCE : 60_000);
    } catch (error) {
      if (!data.has("turn") || (data.has("again") && !inRoom)) throw error;
      data.set("again", "yes");
      await sleep(1000);
    }
  }
}

/** A button that cannot be undone takes a second press, and not a double tap. @param {HTMLElement} button */
function isConfirmed(button) {
  const { confirm, asking } = button.dataset;
  if (!confirm) return true;
  if (asking) return Date.now() - Number(asking) > 350;
  const question = `${confirm} ${text("confirm")}`;
  button.dataset.asking = String(Date.now());
  say("toast", question);
  setTimeout(() => {
    delete button.dataset.asking;
    if (find("#toast")?.textContent === question) say("toast", "");
  }, 5000);
  return false;
}

// A button that would undo itself, or stake twice, ignores the second half of a double click.
addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("[data-once]") : null;
  if (!(button instanceof HTMLButtonElement) || event.detail === 0) return;
  const press = { form: button.form?.getAttribute("id") ?? "", at: event.timeStamp };
  if (press.form === lastPress.form && press.at - lastPress.at < DOUBLE_CLICK) event.preventDefault();
  else lastPress = press;
});

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  if (submitter?.getAttribute("aria-disabled")) return;
  if (submitter && !isConfirmed(submitter)) return;
  send(form, dataOf(form, submitter), submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? host.path());
  for (const box of boxes(form)) fill(box, "");
  for (const result of all("[data-result]")) result.remove();
});
