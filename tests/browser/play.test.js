// Real Chromium plays every game, with axe-core checking each kind of page.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import axe from "axe-core";
import { idle, link, paste, press, sees, sit, start, type } from "./parlour.js";

const parlour = await start();
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
after(() => parlour.stop());
afterEach(() => assert.deepEqual(parlour.errors.splice(0), []));

/** No serious finding in either scheme, and nothing to scroll sideways. @param {import("playwright-core").Page} page */
async function accessible(page) {
  await page.waitForLoadState();
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(serious.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`), []);
  }
  await page.emulateMedia({ reducedMotion: null });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
}

/** @param {import("playwright-core").Page} page */
const heard = (page) => page.locator("#announcer").textContent();

test("every page without a game is accessible on a small phone", async () => {
  const page = await parlour.visit("/", PHONE);
  for (const path of ["/", "new/hangman", "new/scramble", "new/dice", "new/daily", "share", "lists", "rooms", "stats", "nowhere"]) {
    await page.goto(path);
    await accessible(page);
  }
});

test("Hangman by quick taps and keys, without a reload", async () => {
  const page = await parlour.visit(link("walrus"), PHONE);
  await page.evaluate(() => {
    window.unflashed = true;
    for (const letter of "wzzaq") document.querySelector(`.key[value=${letter}]`).click();
  });
  await idle(page);
  assert.match(await heard(page), /no Q.*W, A, blank.*4 lives left/);
  await accessible(page);
  await page.locator(".key[value=l]").tap();
  await type(page, "rus");
  assert.match(await heard(page), /Congratulations.*The word was walrus/);
  assert.ok(await page.evaluate(() => window.unflashed));
  await accessible(page);

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy");
  await sees(page, "Copied");
  await page.goto("/");
  await page.getByLabel("Got a code").focus();
  await page.keyboard.press("Control+V");
  await press(page, "Go");
  await page.locator("#keyboard").waitFor();
});

test("the computer guesses a word", async () => {
  const page = await parlour.visit("new/hangman");
  await page.getByLabel("The computer guesses").check();
  await page.getByLabel("How many letters").fill("7");
  await press(page, "Play");
  await sees(page, "Does your word");
  await accessible(page);
  while (await page.locator("#marks").count()) {
    const letter = (await page.locator(".play h2").textContent()).at(-2).toLowerCase();
    for (const [place, held] of [..."penguin"].entries()) if (held === letter) await page.getByLabel(`Place ${place + 1}`).check();
    await page.locator("#marks button").click();
    await idle(page);
  }
  await sees(page, "I found your word");
});

test("Scramble by tiles and by typing", async () => {
  const page = await parlour.visit("new/scramble");
  await page.getByLabel("Your set").check();
  await page.getByLabel("A word a line").fill("garden\nrange\ndare");
  await press(page, "Play");
  for (const letter of "DARNE") await press(page, letter);
  await press(page, "N");
  assert.equal(await page.locator("[aria-pressed=true]").count(), 4);
  await press(page, "Try");
  await idle(page);
  await page.context().setOffline(true);
  await type(page, "nerd\n");
  assert.equal(await page.locator("#typed").inputValue(), "nerd", "a word that was not sent comes back");
  await page.context().setOffline(false);
  await type(page, "\nran ");
  assert.equal(await page.locator("#typed").inputValue(), "ran");
  await page.getByText("dare", { exact: true }).click();
  await accessible(page);
  await page.reload();
  await type(page, "range\ngarden\n");
  await sees(page, "90 points, 3 correct, 1 wrong");
  await accessible(page);
});

test("the dice tumble until a key skips, and not at all with reduced motion", async () => {
  const page = await parlour.visit("new/dice");
  await page.getByLabel("For play chips").check();
  await press(page, "Play");
  await page.getByRole("button", { name: "Over" }).dblclick({ delay: 0 });
  await idle(page);
  await sees(page, "of 1 call");
  await page.keyboard.press("u");
  await page.locator(".rolling").waitFor();
  await page.keyboard.press("o");
  await idle(page);
  assert.match(await heard(page), /Rolled \d \+ \d = \d+ You (win|lose).*called under/);
  await accessible(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(() => new MutationObserver(() => (window.tumbled = true)).observe(document.querySelector("#felt"), { attributeFilter: ["class"] }));
  await page.keyboard.press("7");
  await sees(page, "of 3 calls");
  assert.equal(await page.evaluate(() => window.tumbled), undefined);
  await page.goto("stats");
  await accessible(page);
});

test("a pasted list becomes a lesson and a worksheet", async () => {
  const page = await parlour.visit("lists", PHONE);
  await press(page, "Preview");
  await page.getByRole("alert").getByText("paste a list").waitFor();
  await paste(page, "Week 3\n<b>coffee</b>\tcafé\n");
  await press(page, "Swap words and hints");
  await sees(page, "a title");
  await press(page, "Keep for later");
  await sees(page, "This list is kept");
  await accessible(page);
  await press(page, "Make a worksheet");
  await sees(page, "Answer key");
  await accessible(page);
  await page.getByText("Back to the list").click();
  await press(page, "Play a lesson");
  await sees(page, "<b>coffee</b>");
  await press(page, "Skip");
  await press(page, "Next word");
  await type(page, "cafe");
  await sees(page, "right the second time");
  await accessible(page);
});

test("a host and two players play a room", async () => {
  const host = await parlour.visit("lists");
  await paste(host, "walrus - it has tusks");
  await host.getByLabel("Scramble").check();
  await press(host, "Open a room");
  const code = await host.locator(".code").textContent();
  const [otter, robin] = [await parlour.visit("/", PHONE), await parlour.visit(host.url())];
  await otter.getByLabel("Got a code").fill(code.toLowerCase());
  await press(otter, "Go");
  await sit(otter, "Otter");
  await sit(robin, "Robin");
  await sees(host, "2 players");
  await accessible(host);
  assert.equal(await host.evaluate(() => navigation.entries().filter(({ url }) => url.includes("/lists/")).length), 0);

  /** @param {boolean} hidden */
  const hide = (hidden) =>
    otter.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await hide(true);
  await press(host, "Start");
  await type(robin, "wal");
  assert.equal(await otter.locator("#rack").count(), 0, "a hidden page holds no stream");
  await hide(false);
  await otter.getByLabel("Your word").fill("walrus");
  await press(otter, "Try");
  await sees(otter, "You solved it");
  await sees(host, "1 finished");

  const late = await parlour.visit(host.url());
  await sit(late, "Late");
  await host.getByLabel("Remove Late").click();
  await host.getByLabel("Remove Late").click({ delay: 400 });
  await sees(late, "removed you");
  await robin.locator("#room[data-version='6']").waitFor();
  assert.ok(await robin.locator("#typed").evaluate((field) => field.value === "wal" && field === document.activeElement));
  await accessible(host);

  await host.getByRole("button", { name: "Close the round" }).focus();
  await host.keyboard.down("Enter");
  await sees(host, "Show the results");
  await host.keyboard.down("Enter");
  await host.keyboard.up("Enter");
  await sees(robin, "The word was walrus");
  for (const page of [host, otter]) await accessible(page);
  await press(host, "Show the results");
  await sees(otter, "Well played");
  const [download] = await Promise.all([host.waitForEvent("download"), host.getByText("Download the results").click()]);
  assert.equal(download.suggestedFilename(), `parlour-${code}.csv`);
  await accessible(host);
});

test("two devices duel", async () => {
  const otter = await parlour.visit("rooms");
  await otter.getByLabel("Your nickname").fill("Otter");
  await press(otter, "Start a duel");
  await otter.waitForURL("**/r/*");
  const robin = await parlour.visit(otter.url(), PHONE);
  await sit(robin, "Robin");
  for (const [setter, guesser, word] of [[otter, robin, "lemur"], [robin, otter, "heron"]]) {
    await setter.getByLabel("Your turn to set").fill(word);
    await press(setter, "Set it");
    await type(guesser, word.slice(0, 2));
    await sees(setter, "has found 2 letters");
    await accessible(setter);
    await type(guesser, word.slice(2));
    await sees(setter, `The word was ${word}`);
    await accessible(guesser);
  }
});
