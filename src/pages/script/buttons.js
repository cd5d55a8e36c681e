// The buttons that need no server: print, copy, and showing a secret.
import { buttonOf, input, say, text } from "./dom.js";

addEventListener("click", (event) => {
  const button = buttonOf(event);
  if (button?.hasAttribute("data-print")) print();
  if (button?.hasAttribute("data-copy")) {
    // The clipboard API is missing on plain HTTP, which is how a local network is served.
    button.parentElement?.querySelector("textarea")?.select();
    button.textContent = text(document.execCommand("copy") ? "copied" : "selected");
    say("announcer", button.textContent);
  }
  const secret = input("#secret");
  if (button?.hasAttribute("data-reveal") && secret) {
    secret.type = secret.type === "password" ? "text" : "password";
    button.setAttribute("aria-pressed", String(secret.type === "text"));
  }
});
