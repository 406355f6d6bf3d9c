// Opens the pages that `yut explain` writes, in headless Chromium. YUT names the binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "yut-page-"));
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  chromiumSandbox: process.getuid() !== 0,
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `steps` on a fresh page, which must log no error and fetch nothing. */
async function onPage(args, steps, options = {}) {
  const file = join(folder, "play.html");
  const lang = args.includes("--lang") ? [] : ["--lang", "en"];
  execFileSync(process.env.YUT, ["explain", ...args, ...lang, "-o", file], { stdio: "pipe" });
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await steps(page);
  await page.close();
  assert.deepEqual(faults, []);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const status = (page) => page.textContent("#status");

test("buttons and keys step through the best play", () =>
  onPage(["1234123412"], async (page) => {
    assert.equal(await status(page), "Score 0, after 0 of 10 throws");
    const moving = await page.evaluate(() => {
      document.querySelector("#next").click();
      return document.getAnimations().length;
    });
    assert.equal(moving, 1);
    await press(page, "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.equal(await status(page), "Score 6, after 2 of 10 throws");
    await page.click("#back");
    await press(page, "End", "ArrowRight");
    assert.equal(await status(page), "Score 190, after 10 of 10 throws");
    assert.deepEqual(await page.locator(".cell.taken:not(.end) text").allTextContents(), ["\n40\n", "\n35\n"]);
  }));

test("another move scores what its option said, and can be undone", () =>
  onPage(["1234123412"], async (page) => {
    await press(page, "ArrowRight");
    const option = page.locator("#options button", { hasText: "Piece 1: 2 → 6" });
    const [, promised, lost] = (await option.textContent()).match(/can reach (\d+), (\d+) less/);
    assert.equal(Number(promised) + Number(lost), 190);
    await option.click();
    await press(page, "End");
    assert.equal(await status(page), `Score ${promised}, after 10 of 10 throws`);
    await page.click("#undo");
    assert.equal(await status(page), "Score 2, after 1 of 10 throws");
    await press(page, "1", "b", "End");
    assert.equal(await status(page), "Score 190, after 10 of 10 throws");
  }));

test("a piece that cannot move says why", () =>
  onPage(["5555555555"], async (page) => {
    await press(page, "1", "2");
    assert.equal(await status(page), "Score 10, after 1 of 10 throws");
    assert.match(await page.textContent("#options [aria-disabled=true]"), /Piece 2.*another piece is on 10/);
    await press(page, "1", "1");
    assert.match(await page.textContent("#options [aria-disabled=true]"), /Piece 1.*on Finish/);
  }));

test("Tab and Enter alone play a game", () =>
  onPage(["1234123412"], async (page) => {
    await press(page, ...Array(5).fill("Tab"), "Enter", "Enter");
    assert.equal(await status(page), "Score 8, after 2 of 10 throws");
  }));

test("it fits a phone, in the dark and in Korean", () =>
  onPage(
    ["5555555143", "--lang", "ko"],
    async (page) => {
      await press(page, "End");
      assert.equal(await status(page), "10번 중 10번 던져서 157점");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 24, 31)");
    },
    { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
  ));

test("a large game has the replay alone", () =>
  onPage(["12345".repeat(6), "--throws", "30"], async (page) => {
    await press(page, "ArrowRight", "2", "b");
    assert.equal(await status(page), "Score 2, after 1 of 30 throws");
    assert.ok(await page.isHidden("#undo"));
  }));

test("a mistaken play has its illegal move marked", () =>
  onPage(["5555555143", "--mistake", "finished-piece-moves"], async (page) => {
    assert.ok(await page.isHidden("#ring circle"));
    await page.click(`#dice button:nth-child(${(await page.textContent("tr.mark td")).slice(2)})`);
    assert.match(await status(page), /\(illegal\)/);
    assert.ok(await page.isVisible("#ring circle"));
  }));

test("a cell's name stays text", () => {
  const name = "</script><b>&\"{{data}}";
  const board = join(folder, "board.toml");
  const cells = `start = { next = '${name}' }\n'${name}' = { points = 7, next = "finish" }\nfinish = {}`;
  writeFileSync(board, `format = 1\npieces = 1\nfaces = 1\nthrows = 1\n[cells]\n${cells}`);
  return onPage(["1", "--board", board], async (page) => {
    assert.equal(await page.textContent("#options span"), `Piece 1: Start → ${name}`);
    assert.equal(await page.locator("b").count(), 0);
  });
});
