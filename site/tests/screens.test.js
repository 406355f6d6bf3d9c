// Play, Mistakes and Boards, and what holds for the whole site.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { downloaded, finish, folder, launch, paste, press, read, run, serve, visit, yut } from "./browsers.js";

const [site, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([site.close(), browser.close()]));

async function onSite(hash, steps, options = {}) {
  const context = await browser.newContext({ locale: "en-US", ...options });
  await visit(context, site.address + hash, steps).finally(() => context.close());
}

test("the first screen needs under 1 MB, and solving needs no language runtime", () =>
  onSite(
    "",
    async (page) => {
      const loaded = () => page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
      await page.getByRole("button", { name: "Check", exact: true }).waitFor();
      const files = ["index.html", ...(await loaded()).map((name) => name.slice(site.address.length))];
      const bytes = files.reduce((sum, file) => sum + gzipSync(read(`site/dist/${file}`)).length, 0);
      assert.ok(files.length >= 3 && bytes < 1e6, `${bytes} in ${files}`);
      await page.click("nav >> text=Play");
      assert.equal(await page.textContent("#game .headline"), "Best score: 190");
      assert.deepEqual((await loaded()).filter((name) => /\.bin$|clang|python/.test(name)), []);
    },
    { serviceWorkers: "block" },
  ));

test("a link restores the game and the play", () =>
  onSite("#play", async (page) => {
    await page.waitForSelector("#game .player");
    await page.fill("#dice", "1 2 3");
    await press(page, "Enter");
    await page.getByText("too few dice").waitFor();
    await page.fill("#dice", "5555555143");
    await press(page, "Enter");
    await page.getByText("Best score: 157").waitFor();
    await press(page, "3", "3", "1");
    assert.ok(page.url().endsWith("#play/5555555143/331"));
    const status = await page.textContent("#game .status");
    await page.reload();
    assert.equal(await page.textContent("#game .status"), status);
    await page.click("#roll");
    await page.waitForURL(/#play\/(?!5555555143)\d{10}$/);
  }));

test("every catalogued mistake is listed as the command lists it, with its example", () =>
  onSite("#mistakes/no-blocking", async (page) => {
    const listed = run([yut, "mistakes", "--json", "--lang", "en"]).trim().split("\n").map(JSON.parse);
    await page.waitForSelector("#mistake-play .ring circle");
    assert.deepEqual(await page.locator("#mistake-list a").allTextContents(), listed.map((it) => it.message));
    for (const { id, message } of listed) {
      await page.click(`#mistake-list a[href="#mistakes/${id}"]`);
      await page.getByRole("heading", { name: message, exact: true }).waitFor();
      assert.match(await page.textContent("#mistake-play .headline"), /^The mistaken rule scores/);
    }
  }));

test("a board is drawn as it is typed, its error is on its line, and its files are the command's", () =>
  onSite("#boards", async (page) => {
    const tiny = read("boards/tiny.toml");
    await paste(page, `${tiny}"<b>" = { points = 1, next = "nowhere" }\n`, "#board-file");
    await page.getByText(/^line \d+: .*nowhere/).waitFor();
    assert.equal(await page.textContent("#board-file .cm-lintRange >> xpath=ancestor::div[1]"), '"<b>" = { points = 1, next = "nowhere" }');
    assert.ok(await page.isDisabled("#save-picture"));
    await paste(page, tiny, "#board-file");

    const board = ["--board", await downloaded(page, "#save-board"), "--lang", "en"];
    run([yut, "board", "-o", "own.svg", ...board], folder);
    run([yut, "export", "own", ...board], folder);
    assert.equal(readFileSync(await downloaded(page, "#save-picture"), "utf8"), readFileSync(join(folder, "own.svg"), "utf8"));
    const files = Object.entries(unzipSync(readFileSync(await downloaded(page, "#save-tests"))));
    assert.ok(files.length >= 4);
    for (const [name, bytes] of files) assert.equal(strFromU8(bytes), readFileSync(join(folder, "own", name), "utf8"));
  }));

test("a file in CP949 is opened, survives a reload, and comes back after an example", () =>
  onSite("", async (page) => {
    writeFileSync(join(folder, "a.KT"), Buffer.from([...Buffer.from("// "), 0xb8, 0xbb]));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open-code")]);
    await chooser.setFiles(join(folder, "a.KT"));
    await page.getByText("// 말").waitFor();
    await page.reload();
    assert.equal(await page.inputValue("#language"), "kt");
    await page.click("[data-example=js]");
    await page.click("#restore");
    assert.equal(await page.textContent("#code .cm-content"), "// 말");
  }));

test("it speaks the browser's language, switches with its result, and fits a phone", () =>
  onSite(
    "",
    async (page) => {
      assert.match(await finish(page, "[data-example=js]"), /^틀렸습니다/);
      for (const [screen, part] of [["play", ".player"], ["mistakes", ".player"], ["boards", "svg"], ["check", ".player"]]) {
        await page.click(`nav a[href="#${screen}"]`);
        await page.waitForSelector(`#${screen}-screen ${part}`);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
      }
      await page.click("#other-language");
      assert.match(await page.innerText("#summary"), /^Wrong answer/);
    },
    { locale: "ko-KR", viewport: { width: 360, height: 740 }, colorScheme: "dark" },
  ));

test("after one visit it works with the server gone, and says which runtime it lacks", async () => {
  const own = await serve();
  const context = await browser.newContext({ locale: "en-US" });
  await visit(context, own.address, async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await paste(page, "print(input()[99])");
    await finish(page, "#run-check");
    await own.close();
    await page.reload();
    assert.match(await finish(page, "#run-check"), /^Runtime error/);
    assert.match(await finish(page, "[data-example=js]"), /^Wrong answer/);
    await page.click("[data-example=cpp]");
    await page.getByText("could not be downloaded").waitFor();
  }).finally(() => Promise.all([context.close(), own.close()]));
});

test("the notices name what is bundled", () => {
  const notices = read("site/dist/licences.txt");
  for (const name of ["@codemirror/view", "tree-sitter-cpp", "pyodide", "Mozilla Public License", "LLVM Exceptions", "workbox"]) {
    assert.ok(notices.includes(name), name);
  }
});
