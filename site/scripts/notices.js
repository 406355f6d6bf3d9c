// The licence notices of all that the site bundles, as one text.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{name: string, version: string, license: string, authors: string[], manifest_path: string}} Crate */

/**
 * @param {string} title
 * @param {string} folder
 * @param {RegExp} names
 */
function section(title, folder, names = /^(licen[cs]e|copying|copyright|notice)/i) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile() && names.test(it.name));
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return ["=".repeat(80) + `\n${title}`, ...texts].join("\n\n");
}

/**
 * @param {string} site
 * @param {Crate[]} crates
 */
export function notices(site, crates) {
  const sections = [section("The language runtimes", join(site, "notices"), /./)];
  for (const { name, version, license, authors, manifest_path } of crates) {
    sections.push(section(`${name} ${version} (${license}) ${authors.join(", ")}`, dirname(manifest_path)));
  }
  const lock = JSON.parse(readFileSync(join(site, "package-lock.json"), "utf8"));
  for (const [path, { dev, version, license }] of Object.entries(lock.packages)) {
    // Workbox is a tool of the build, and parts of it end up in the service worker.
    if (path && (!dev || path.endsWith("/workbox-core"))) {
      sections.push(section(`${path.split("node_modules/").at(-1)} ${version} (${license})`, join(site, path)));
    }
  }
  // The BOM tells a browser the encoding, which a host may not.
  return `\ufeff${sections.join("\n\n")}\n`;
}
