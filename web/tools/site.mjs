// Writes dist/ from web/ and a built wasm file:  node web/tools/site.mjs WASM [--quick]
//
// Code goes in a folder named for a hash of the whole site. So whichever index.html a cache hands
// out, it loads the code that was built with it or none.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { build, transform } from "esbuild";

import { licences, shippedCrates } from "./crates.mjs";
import { pack } from "./packing.mjs";

const SERVICE_WORKER = "offline.js";
const PLAIN_FILES = ["web/icon.svg", "web/icon.png", "web/manifest.json", "web/preview.jpg", "ships.json"];
/** Not needed to play. */
const ONLINE_ONLY = ["preview.jpg", "licences.txt"];

const MINIFIED = { minify: true, target: "es2020", logLevel: /** @type {const} */ ("error") };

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
 * web/main.js and all that it imports. Its gl.js is miniquad's WebGL bindings, made into a module.
 * @param {string} miniquadFolder
 */
async function bundleScript(miniquadFolder) {
  const contents = `${readText(join(miniquadFolder, "js/gl.js"))}
    export { importObject, init_webgl };
    export function attach(exports) { wasm_exports = exports; wasm_memory = exports.memory; }`;
  /** @param {import("esbuild").PluginBuild} bundler */
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^\.\/gl\.js$/ }, () => ({ path: "gl.js", namespace: "miniquad" }));
    bundler.onLoad({ filter: /./, namespace: "miniquad" }, () => ({ contents }));
  };
  const { outputFiles } = await build({
    ...MINIFIED,
    entryPoints: ["web/main.js"],
    bundle: true,
    format: "esm",
    nodePaths: ["web/tools/node_modules"],
    // gl.js raises alerts, even over extensions that the game does not use.
    define: { alert: "console.warn" },
    banner: { js: "// Includes miniquad's gl.js and xz-decompress: see ../licences.txt." },
    plugins: [{ name: "miniquad", setup }],
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * A missing import would show only when a player loads the page.
 * @param {Buffer} wasm
 * @param {string} script
 */
function checkImports(wasm, script) {
  const isDefined = (/** @type {string} */ name) => new RegExp(`[{,]${name}[:(]`).test(script);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const missing = imports.filter(({ module, name }) => module !== "env" || !isDefined(name));
  if (missing.length > 0) {
    throw new Error(`No script defines ${missing.map(({ module, name }) => `${module}.${name}`).join(", ")}`);
  }
}

/**
 * @param {Buffer} wasm
 * @param {boolean} isQuick
 */
async function siteFiles(wasm, isQuick) {
  const crates = shippedCrates();
  const script = await bundleScript(crates.find(({ name }) => name === "miniquad")?.folder ?? "");
  checkImports(wasm, script);

  const code = { "main.js": script, "ramjet.wasm": pack(wasm, isQuick) };
  const plain = Object.fromEntries(PLAIN_FILES.map((path) => [path.replace("web/", ""), readFileSync(path)]));
  const style = (await transform(readText("web/style.css"), { ...MINIFIED, loader: "css" })).code;
  const page = fill(readText("web/index.html"), { style, logo: readText("web/logo.svg") });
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
      wasmBytes: code["ramjet.wasm"].length,
    }),
  };
  const kept = Object.keys(files).filter((name) => !ONLINE_ONLY.includes(name));
  return { ...files, [SERVICE_WORKER]: fill(worker, { assets, files: kept.join(" ") }) };
}

/**
 * @param {Buffer} wasm
 * @param {string} folder Emptied first.
 * @param {boolean} isQuick Whether to pack the wasm in haste.
 */
export async function writeSite(wasm, folder, isQuick) {
  const files = await siteFiles(wasm, isQuick);
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await writeSite(readFileSync(process.argv[2]), "dist", process.argv.includes("--quick"));
}
