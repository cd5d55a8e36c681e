// Starts the real server and a real Chromium, for the tests and for the README's pictures.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const binary = process.env.PARLOUR ?? fileURLToPath(new URL("../../target/debug/parlour", import.meta.url));

/** Runs a command of the binary. @param {string[]} args @param {string} [input] @returns {string} */
export const run = (args, input = "") => execFileSync(binary, args, { input, encoding: "utf8" });

/** The link that plays a word. @param {string} word @returns {string} */
export const link = (word) => `play/${run(["share"], word).trim().split(" ")[1]}`;

export async function start() {
  const home = mkdtempSync(join(tmpdir(), "parlour-"));
  const env = { ...process.env, PARLOUR_HOME: home };
  const server = spawn(binary, ["serve", "--port", "0", "--seed", "1"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [baseURL] = await once(createInterface(server.stdout), "line");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
  /** @type {string[]} What the pages' scripts threw, and what the content policy blocked. */
  const errors = [];
  return {
    errors,
    /** A page in a browser of its own. @param {string} path @param {import("playwright-core").BrowserContextOptions} [options] */
    async visit(path, options = {}) {
      const page = await (await browser.newContext({ baseURL, ...options })).newPage();
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (line) => line.text().includes("Content Security Policy") && errors.push(line.text()));
      await page.goto(path);
      return page;
    },
    async stop() {
      await browser.close();
      server.kill("SIGINT");
      await once(server, "exit");
      rmSync(home, { recursive: true });
    },
  };
}

/** Waits until the page has its answers. @param {Page} page */
export const idle = (page) => page.locator("body:not(.busy)").waitFor();

/** Presses a button by its name. @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Waits for some text in the main part of the page. @param {Page} page @param {string | RegExp} text */
export const sees = (page, text) => page.locator("main").getByText(text).first().waitFor();

/** Types at the board. @param {Page} page @param {string} keys */
export async function type(page, keys) {
  await page.locator("#keyboard, #rack").waitFor();
  await page.waitForLoadState();
  await page.keyboard.type(keys);
  await idle(page);
}

/** Pastes a list, and ends on its preview. @param {Page} page @param {string} text */
export async function paste(page, text) {
  await page.getByLabel("Paste a list").fill(text);
  await press(page, "Preview");
  await page.waitForURL("**/lists/*");
}

/** Takes a seat in a room. @param {Page} page @param {string} name */
export async function sit(page, name) {
  await page.getByLabel("Choose a nickname").fill(name);
  await page.keyboard.press("Enter");
  await idle(page);
}
