// The crates that go into the web build, and the text of their licences.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{name: string, version: string, license: string, authors: string[], folder: string}} Crate */

const TARGET = "wasm32-unknown-unknown";
const RULE = "=".repeat(78);

/** @param {string[]} args */
function cargo(...args) {
  return execFileSync("cargo", [...args, "--quiet"], { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** @returns {Crate[]} */
export function shippedCrates() {
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const shipped = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {(Crate & {source: string | null, manifest_path: string})[]} */
  const packages = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET)).packages;
  return packages
    .filter(({ name, version, source }) => source && shipped.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * The crate's own licence files. Where it offers a choice that includes MIT, that one is taken.
 * @param {Crate} crate
 */
function licenceText({ folder, license }) {
  const files = readdirSync(folder).filter((name) => /^(LICEN[CS]E|COPYING|NOTICE)/i.test(name));
  const mit = license.includes("AND") ? [] : files.filter((name) => /MIT/i.test(name));
  const texts = (mit.length > 0 ? mit : files).map((name) => readFileSync(join(folder, name), "utf8").trim());
  return texts.join("\n\n") || "The crate names its licence and carries no copy. The same terms are given in this file.";
}

/**
 * Every licence once, under the crates that use it.
 * @param {Crate[]} crates
 */
export function licences(crates) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const crate of crates) {
    const authors = crate.authors.map((author) => author.replace(/\s*<.*>/, "")).join(", ");
    const credit = `${crate.name} ${crate.version} (${crate.license})${authors && `, by ${authors}`}`;
    const text = licenceText(crate);
    users.set(text, [...(users.get(text) ?? []), credit]);
  }
  // Copies of a licence are about as long as each other, and gzip sees that they repeat only if they are close.
  const byLength = [...users].sort(([one], [other]) => one.length - other.length);
  const sections = byLength.map(([text, credits]) => `${RULE}\n${credits.join("\n")}\n${RULE}\n\n${text}\n`);
  // The mark tells a browser the encoding where the host does not.
  return `\ufeffRamjet is built with the software below, and with Rust's standard library
(MIT OR Apache-2.0, by the Rust Project Developers). gl.js is part of miniquad.
macroquad embeds the ProggyClean typeface (MIT, by Tristan Grimmer).
The page unpacks the game with xz-decompress (MIT, by Tim Perry), which is based on xzwasm (MIT, by Steve Sanderson)
and holds XZ Embedded (public domain, by Lasse Collin and Igor Pavlov) and walloc (MIT, (c) 2020 Igalia, S.L.).\n\n${sections.join("\n")}`;
}
