// Bringing a list: its pickers act at once, and Back keeps what was pasted.
import { find } from "./dom.js";

/** Storage can be blocked, and the draft is only a comfort. @param {(storage: Storage) => void} job */
function withStorage(job) {
  try {
    job(sessionStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

addEventListener("input", ({ target }) => {
  if (target instanceof HTMLTextAreaElement && target.id === "pasted") withStorage((storage) => storage.setItem("pasted", target.value));
});

addEventListener("change", ({ target }) => {
  const form = target instanceof HTMLElement ? target.closest("[data-at-once]") : null;
  if (form) find("button", form)?.click();
});

addEventListener("shown", () => {
  const box = find("#pasted");
  // Once a list is kept or played, Back must not put its answers on a projector.
  if (find(".board, #room, #kept")) withStorage((storage) => storage.removeItem("pasted"));
  if (box instanceof HTMLTextAreaElement) withStorage((storage) => (box.value ||= storage.getItem("pasted") ?? ""));
});
