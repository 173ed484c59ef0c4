// The built site as a whole: its size, its zip, new uploads, and playing offline.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { joinLanes } from "../../web/lanes/join.mjs";
import { splitLanes } from "../../web/lanes/split.mjs";
import { pack, unpack } from "../../web/tools/packing.mjs";
import { writeSite } from "../../web/tools/site.mjs";
import { gzippedSizes, MOST_GZIPPED_BYTES } from "../bench/size.mjs";
import { Driver } from "./driver.mjs";
import { serveZip, temporaryFolder, ZIP } from "./embed.mjs";
import { DIST, openProfile } from "./harness.mjs";

const WITH_WORKERS = { context: { serviceWorkers: "allow" }, realTime: true };

const codeFolder = (site) => readdirSync(site).find((name) => name.startsWith("game-"));
const wasmOf = (site) => unpack(readFileSync(join(site, codeFolder(site), "ramjet.wasm")));

async function visit(profile, url) {
  const game = new Driver(profile, await profile.context.newPage());
  await game.page.goto(`${url}?debug&mode=expedition`);
  await game.play();
  await game.waitTicks(5);
  return game;
}

/** Waits until the service worker holds this version of the site and no other. */
async function waitUntilKept(game, folder) {
  const isKept = async (version) => {
    const names = await caches.keys();
    return Boolean(navigator.serviceWorker.controller) && names.length === 1 && names[0].endsWith(version);
  };
  await game.waitFor(() => game.page.evaluate(isKept, codeFolder(folder)), "the site in the cache");
}

/** Replaces the site in `folder` with a build whose wasm has one more, empty, custom section. */
function uploadNewVersion(folder) {
  return writeSite(Buffer.concat([wasmOf(folder), Buffer.from([0, 2, 1, 0x32])]), folder, true);
}

function codeFoldersLoaded(game) {
  return game.page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/game-\w+/) ?? [])),
  ]);
}

test("all of dist/ is at most 1.25 MiB gzipped", (t) => {
  const total = gzippedSizes(DIST).reduce((sum, { bytes }) => sum + bytes, 0);
  t.diagnostic(`${total} of ${MOST_GZIPPED_BYTES} bytes`);
  assert.ok(total <= MOST_GZIPPED_BYTES, `it is ${total} bytes`);
});

test("the game's code comes back from its lanes byte for byte, and lanes that are cut short are refused", () => {
  const wasm = wasmOf(DIST);
  const { buffer } = splitLanes(wasm);
  assert.ok(wasm.equals(joinLanes(buffer)));
  assert.throws(() => joinLanes(buffer.slice(0, buffer.byteLength / 4)), /not whole/);
});

test("code that cannot be sorted into lanes is packed whole, with a warning", (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  // One function, which drops a `v128.const`. That constant's bytes all look like `end`.
  const wasm = Buffer.from(`0061736d01000000010401600000030201000a17011500fd0c${"0b".repeat(16)}1a0b`, "hex");
  assert.ok(WebAssembly.validate(wasm));
  assert.deepEqual(unpack(pack(wasm, false)), wasm);
  assert.match(warn.mock.calls[0].arguments[0], /does not know/);
});

test("the zip holds all of dist/, with index.html at its root", () => {
  const listed = execFileSync("unzip", ["-Z1", ZIP], { encoding: "utf8" }).split("\n");
  const files = listed.filter((name) => /[^/]$/.test(name));
  assert.ok(files.includes("index.html"));
  assert.deepEqual(files.sort(), gzippedSizes(DIST).map(({ name }) => name).sort());
});

test("the site has its licences, icons and link preview, and no path of the build machine", () => {
  const read = (name) => readFileSync(join(DIST, name), "latin1");
  for (const crate of ["macroquad", "miniquad", "rapier2d", "serde_json", "getrandom"]) {
    assert.match(read("licences.txt"), new RegExp(`^${crate} \\d`, "m"));
  }
  assert.match(read("licences.txt"), /Permission is hereby granted/);
  assert.match(read("licences.txt"), /TERMS AND CONDITIONS FOR USE, REPRODUCTION/);
  const page = read("index.html");
  assert.doesNotMatch(page, /{{/);
  for (const tag of [/og:image" content="(?:.*\/)?(.+?)"/, /"icon" href="(.+?)"/, /touch-icon" href="(.+?)"/]) {
    assert.ok(read(page.match(tag)[1]).length > 100);
  }
  assert.ok(!wasmOf(DIST).includes("/registry/src/"));
});

test("it installs as a web app, and plays offline after one visit", async (t) => {
  const site = await serveZip(t);
  // A browser installs nothing from a private window, so this profile is on disk.
  const profile = await openProfile(t, { ...WITH_WORKERS, folder: temporaryFolder() });
  const game = await visit(profile, site.url);
  await waitUntilKept(game, site.folder);
  assert.deepEqual((await game.devTools("Page.getInstallabilityErrors")).installabilityErrors, []);
  await game.devTools("Network.clearBrowserCache");
  await game.page.close();
  site.close();
  await visit(profile, site.url);
  await profile.close();
});

test("a new upload replaces the offline copy whole, at the next visit", async (t) => {
  const site = await serveZip(t);
  const profile = await openProfile(t, WITH_WORKERS);
  const first = await visit(profile, site.url);
  await waitUntilKept(first, site.folder);
  const oldCode = codeFolder(site.folder);
  await first.page.close();
  await uploadNewVersion(site.folder);
  assert.notEqual(codeFolder(site.folder), oldCode);

  const second = await visit(profile, site.url);
  assert.deepEqual(await codeFoldersLoaded(second), [codeFolder(site.folder)]);
  await waitUntilKept(second, site.folder);
  await second.page.close();
  site.close();
  assert.deepEqual(await codeFoldersLoaded(await visit(profile, site.url)), [codeFolder(site.folder)]);
});

test("on a host that caches everything for a year, a new upload never mixes with old files", async (t) => {
  const site = await serveZip(t, (_path, reply) => (reply.headers["Cache-Control"] = "max-age=31536000"));
  const profile = await openProfile(t);
  await (await visit(profile, site.url)).page.close();
  const oldCode = codeFolder(site.folder);
  await uploadNewVersion(site.folder);

  const game = await visit(profile, site.url);
  assert.deepEqual(await codeFoldersLoaded(game), [oldCode]);
  await game.reload();
  assert.deepEqual(await codeFoldersLoaded(game), [codeFolder(site.folder)]);
});

test("without a ships.json, or with one that is too large, the built-in hulls fly", async (t) => {
  const site = await serveZip(t);
  const profile = await openProfile(t, { allowErrors: /404/ });
  const ships = join(site.folder, "ships.json");
  writeFileSync(ships, " ".repeat(2 << 20));
  const game = await visit(profile, site.url);
  assert.match((await game.state()).notices.join(), /ships.json is too large: the most is 1 MiB/);
  renameSync(ships, `${ships}.away`);
  await game.reload();
  assert.deepEqual((await game.waitTicks(5)).notices, []);
});
