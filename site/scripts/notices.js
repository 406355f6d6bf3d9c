// The licence notices of all that the site or the command bundles, as one text.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {import("./crates.js").Crate} Crate */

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

/** @param {Crate} crate */
function crateSection({ name, version, license, authors, manifest_path }) {
  return section(`${name} ${version} (${license}) ${authors.join(", ")}`, dirname(manifest_path));
}

/** @param {Crate[]} crates */
export function commandNotices(crates) {
  const fonts = dirname(crates.find((it) => it.name === "dejavu")?.manifest_path ?? "");
  const sections = [...crates.map(crateSection), section("The DejaVu fonts", join(fonts, "assets/dejavu-fonts-ttf-2.37"))];
  return `${sections.join("\n\n")}\n`;
}

/**
 * @param {string} site
 * @param {Crate[]} crates
 */
export function siteNotices(site, crates) {
  const sections = [section("The language runtimes", join(site, "notices"), /./), ...crates.map(crateSection)];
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
