// Writes dist/ from web/ and a built wasm file:  node web/tools/site.mjs WASM
//
// Code goes in a folder named for a hash of the whole site, and refers to its parts by relative paths.
// So whichever index.html a cache hands out, it loads the code that was built with it or none.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { licences, shippedCrates } from "./crates.mjs";

const SERVICE_WORKER = "offline.js";
const PLAIN_FILES = ["web/icon.svg", "web/icon.png", "web/manifest.json", "web/preview.jpg", "ships.json"];
/** Not needed to play. */
const ONLINE_ONLY = ["preview.jpg", "licences.txt"];

/** @typedef {Record<string, string | Buffer>} Files */

const readText = (/** @type {string} */ path) => readFileSync(path, "utf8");

/**
 * Fills the blanks that it has values for.
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
function fill(template, values) {
  return template.replace(/{{(\w+)}}/g, (blank, name) => String(values[name] ?? blank));
}

/**
 * miniquad's WebGL bindings as a module. Its loader is left unused.
 * @param {string} folder
 */
function glModule(folder) {
  return `// From the miniquad crate: see ../licences.txt.
${readText(join(folder, "js/gl.js"))}
export { importObject, init_webgl };
export function attach(exports) { wasm_exports = exports; wasm_memory = exports.memory; }
`;
}

/**
 * A missing import would show only when a player loads the page.
 * @param {Buffer} wasm
 * @param {string} scripts
 */
function checkImports(wasm, scripts) {
  const isDefined = (/** @type {string} */ name) => new RegExp(`[\\s{]${name}(: |\\(|,|$)`, "m").test(scripts);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const missing = imports.filter(({ module, name }) => module !== "env" || !isDefined(name));
  if (missing.length > 0) {
    throw new Error(`No script defines ${missing.map(({ module, name }) => `${module}.${name}`).join(", ")}`);
  }
}

/** @param {Buffer} wasm */
function siteFiles(wasm) {
  const crates = shippedCrates();
  const modules = readdirSync("web").filter((name) => name.endsWith(".js") && name !== SERVICE_WORKER);
  const scripts = Object.fromEntries(modules.map((name) => [name, readText(`web/${name}`)]));
  scripts["gl.js"] = glModule(crates.find(({ name }) => name === "miniquad")?.folder ?? "");
  checkImports(wasm, Object.values(scripts).join("\n"));

  const code = { ...scripts, "ramjet.wasm": wasm };
  const plain = Object.fromEntries(PLAIN_FILES.map((path) => [path.replace("web/", ""), readFileSync(path)]));
  const page = fill(readText("web/index.html"), { style: readText("web/style.css"), logo: readText("web/logo.svg") });
  const worker = readText(`web/${SERVICE_WORKER}`);
  const hash = createHash("sha256");
  [...Object.values(code), ...Object.values(plain), page, worker].forEach((part) => hash.update(part));
  const assets = `game-${hash.digest("hex").slice(0, 10)}`;

  /** @type {Files} */
  const files = {
    ...Object.fromEntries(Object.entries(code).map(([name, content]) => [`${assets}/${name}`, content])),
    ...plain,
    "licences.txt": licences(crates),
    "index.html": fill(page, {
      assets,
      site: process.env.SITE_URL?.replace(/\/*$/, "/") ?? "",
      wasmBytes: wasm.length,
      preloads: Object.keys(scripts).map((name) => `<link rel="modulepreload" href="${assets}/${name}">`).join("\n"),
    }),
  };
  const kept = Object.keys(files).filter((name) => !ONLINE_ONLY.includes(name));
  return { ...files, [SERVICE_WORKER]: fill(worker, { assets, files: kept.join(" ") }) };
}

/**
 * @param {Buffer} wasm
 * @param {string} folder Emptied first.
 */
export function writeSite(wasm, folder) {
  const files = siteFiles(wasm);
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeSite(readFileSync(process.argv[2]), "dist");
