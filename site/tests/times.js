// Prints how long each example takes to get its verdict and cause, once its runtime is cached.

import { finish, launch, serve, visit } from "./browsers.js";

const RUNS = 3;
const site = await serve();
for (const name of ["chromium", "firefox"]) {
  const browser = await launch(name);
  const context = await browser.newContext({ locale: "en-US" });
  for (const language of ["cpp", "py", "js"]) {
    const seconds = [];
    // Each is a fresh page, and the first fills the cache.
    for (let run = 0; run <= RUNS; run++) {
      await visit(context, site.address, async (page) => {
        const began = performance.now();
        const summary = await finish(page, `[data-example=${language}]`);
        if (!summary.startsWith("Wrong answer")) throw new Error(summary);
        if (run > 0) seconds.push(((performance.now() - began) / 1000).toFixed(1));
      });
    }
    console.log(`${name} ${language}: ${seconds.join(", ")} s`);
  }
  await browser.close();
}
await site.close();
