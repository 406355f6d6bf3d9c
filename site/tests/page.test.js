// Opens the pages that `yut explain` writes, in headless Chromium.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, launch, press, read, run, yut } from "./browsers.js";

const browser = await launch();
after(() => browser.close());

/** Runs `steps` on a fresh page, which must log no error and fetch nothing. */
async function onPage(args, steps, options = {}) {
  const file = join(folder, "play.html");
  const lang = args.includes("--lang") ? [] : ["--lang", "en"];
  run([yut, "explain", ...args, ...lang, "-o", file]);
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

const status = (page) => page.textContent(".status");

test("buttons and keys step through the best play", () =>
  onPage(["1234123412"], async (page) => {
    assert.equal(await status(page), "Score 0, after 0 of 10 throws");
    const moving = await page.evaluate(() => {
      document.querySelector(".next").click();
      return document.getAnimations().length;
    });
    assert.equal(moving, 1);
    await press(page, "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.equal(await status(page), "Score 6, after 2 of 10 throws");
    await page.click(".back");
    await press(page, "End", "ArrowRight");
    assert.equal(await status(page), "Score 190, after 10 of 10 throws");
    assert.deepEqual(await page.locator(".cell.taken:not(.end) text").allTextContents(), ["\n40\n", "\n35\n"]);
  }));

test("another move scores what its option said, and can be undone", () =>
  onPage(["1234123412"], async (page) => {
    await press(page, "ArrowRight");
    const option = page.locator(".options button", { hasText: "Piece 1: 2 → 6" });
    const [, promised, lost] = (await option.textContent()).match(/can reach (\d+), (\d+) less/);
    assert.equal(Number(promised) + Number(lost), 190);
    await option.click();
    await press(page, "End");
    assert.equal(await status(page), `Score ${promised}, after 10 of 10 throws`);
    await page.click(".undo");
    assert.equal(await status(page), "Score 2, after 1 of 10 throws");
    await press(page, "1", "b", "End");
    assert.equal(await status(page), "Score 190, after 10 of 10 throws");
  }));

test("a piece that cannot move says why", () =>
  onPage(["5555555555"], async (page) => {
    await press(page, "1", "2");
    assert.equal(await status(page), "Score 10, after 1 of 10 throws");
    assert.match(await page.textContent(".options [aria-disabled=true]"), /Piece 2.*another piece is on 10/);
    await press(page, "1", "1");
    assert.match(await page.textContent(".options [aria-disabled=true]"), /Piece 1.*on Finish/);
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
      assert.equal(await status(page), "10 / 10턴, 현재 157점");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 24, 31)");
    },
    { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
  ));

test("a large game has the replay alone", () =>
  onPage(["12345".repeat(6), "--throws", "30"], async (page) => {
    await press(page, "ArrowRight", "2", "b");
    assert.equal(await status(page), "Score 2, after 1 of 30 throws");
    assert.ok(await page.isHidden(".undo"));
  }));

test("a mistaken play has its illegal move marked", () =>
  onPage(["5555555143", "--mistake", "finished-piece-moves"], async (page) => {
    assert.ok(await page.isHidden(".ring circle"));
    await page.click(`.dice button:nth-child(${await page.textContent("tr.mark td")})`);
    assert.match(await status(page), /\(illegal\)/);
    assert.ok(await page.isVisible(".ring circle"));
  }));

test("a cell's name stays text", () => {
  const name = "</script><b>&\"{{data}}";
  const board = join(folder, "board.toml");
  const cells = `start = { next = '${name}' }\n'${name}' = { points = 7, next = "finish" }\nfinish = {}`;
  writeFileSync(board, `format = 1\npieces = 1\nfaces = 1\nthrows = 1\n[cells]\n${cells}`);
  return onPage(["1", "--board", board], async (page) => {
    assert.equal(await page.textContent(".options span"), `Piece 1: Start → ${name}`);
    assert.equal(await page.locator("b").count(), 0);
  });
});

test("a mistaken move is drawn along the way that it went", async () => {
  for (const [args, throws, curves] of [
    [["1111211125", "--mistake", "wrong-arrow:30-outer:34"], 10, 5],
    [["1111211111", "--mistake", "blue-when-passing"], 5, 2],
  ]) {
    await onPage(args, async (page) => {
      await page.click(`.dice button:nth-child(${throws})`);
      assert.equal((await page.getAttribute(".trail", "d")).split("Q").length - 1, curves);
    });
  }
});

test("a right move does not carry the mistake's label", () =>
  onPage(["1111211145", "--mistake", "wrong-landing:26-outer:5:short"], async (page) => {
    assert.match(await page.textContent("tr.mark"), /26 outer → 36 \(right, but missed\)/);
  }));

test("the controls and the totals are on screen at any size", async () => {
  for (const [width, height] of [[860, 700], [844, 390], [1366, 625], [360, 640]]) {
    const steps = async (page) => {
      for (const part of [".back", ".best", ".dice"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.y + box.height <= height, `${part} at ${width}x${height}`);
      }
      const total = await page.locator("tbody td").last().boundingBox();
      assert.ok(total.x + total.width <= width);
    };
    await onPage(["1234123412"], steps, { viewport: { width, height } });
  }
});

test("any piece is played by its key or a click, and a double click plays one throw", () =>
  onPage(["1234123412"], async (page) => {
    await press(page, "4");
    await page.click(".tokens > :nth-child(3)");
    await page.dblclick(".options button:not([aria-disabled=true])");
    assert.match(await status(page), /after 3 of 10/);
    assert.deepEqual((await page.locator("tbody td:nth-child(3)").allTextContents()).slice(0, 2), ["4", "3"]);
  }));

test("a play that falls short is never called the best, and the focus stays put", () =>
  onPage(["1234123412", "--play", "1"], async (page) => {
    await press(page, "ArrowRight", "1");
    const [, reached, lost] = (await page.textContent(".headline")).match(/reaches (\d+), (\d+) short of 190/);
    assert.match(await page.textContent(".keeps"), new RegExp(`can reach ${reached}, the most from here`));
    assert.ok(await page.isHidden(".notes"));
    for (let made = 2; made < 10; made++) await page.locator(".keeps").first().press("Enter");
    assert.equal(await page.textContent(":focus"), `The game is over, ${lost} short of the best score, 190.`);
  }));

test("names can be read on a phone, whole", () => {
  const board = join(folder, "korean.toml");
  writeFileSync(board, read("boards/river.toml").replace("spring = ", '"깊은 산속 옹달샘" = ').replace('"spring"', '"깊은 산속 옹달샘"'));
  const steps = async (page) => {
    const scale = await page.locator(".cell text").first().evaluate((text) => text.getScreenCTM().a);
    assert.ok(15 * scale >= 11, String(scale));
    assert.ok(!(await page.textContent("svg")).includes("~"));
  };
  return onPage(["123412341", "--board", board], steps, { viewport: { width: 360, height: 640 } });
});
