// Opens the built site (dist/) in Chromium, for tests.
//
//   test("a finger thrusts", async (t) => {
//     const game = await openGame(t, { query: "mode=expedition&seed=1", device: "touch", size: PHONE });
//     await game.touchDown(0, 180, 600);
//     await game.touchMove(0, 240, 600);
//     await game.waitFor((state) => state.ship.thrusting);
//   });
//
// A test fails if the page logs an error or throws. What a test can do is in driver.mjs.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { serve } from "../../web/tools/serve.mjs";
import { Driver } from "./driver.mjs";
import { instrument } from "./instrument.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const DESKTOP = [1280, 720];
export const SMALL = [640, 360];
export const PHONE = [360, 780];

/** Long enough for a busy two-core machine. A passing test never waits this long. */
export const PATIENCE_MILLISECONDS = 90_000;
const WHOLE_BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
/** The same engine without a browser's own interface, which costs seconds to open for each test. */
const LIGHT_BROWSER = "chromium-headless-shell";
/** WebGL needs the software GPU, but composing the page on it would cost two seconds a test. */
const CHROMIUM_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-gpu-compositing",
  "--disable-quic",
];

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not on PATH`);
}

let browser;
let users = 0;
let idleTimer;

function launchOptions(programs) {
  return { executablePath: process.env.CHROMIUM ?? findProgram(...programs), args: CHROMIUM_FLAGS };
}

/** One browser serves a file's tests, and closes soon after the last. */
async function openContext(options, folder) {
  users++;
  clearTimeout(idleTimer);
  if (folder) return chromium.launchPersistentContext(folder, { ...launchOptions(WHOLE_BROWSERS), ...options });
  browser ??= chromium.launch(launchOptions([LIGHT_BROWSER, ...WHOLE_BROWSERS]));
  return (await browser).newContext(options);
}

function returnBrowser() {
  if (--users > 0) return;
  idleTimer = setTimeout(() => {
    browser?.then((idle) => idle.close(), () => {});
    browser = undefined;
  }, 500);
}

/**
 * A fresh browser profile. Outside a test, pass null for `t` and call `close`.
 * - `size`: [width, height] in CSS px, and `pixelRatio`.
 * - `device`: "mouse", "touch" or "keyboard"; what presses Play and the game's buttons.
 * - `paint`: false skips the software GPU's work, nearly all of a test's cost, except for screenshots.
 * - `realTime`: the game runs by the browser's clock and draws random seeds. Without it, time passes only
 *   while the test waits, in frames of 1/60 s, and every run of the test is the same.
 * - `storage`: localStorage's entries at the first load. `before`: a function to run in the page first.
 * - `allowErrors`: a pattern for the console errors that the test expects.
 * - `context`: more of Playwright's options. `folder`: where to keep the profile, instead of in memory.
 */
export async function openProfile(t, options = {}) {
  const { size = SMALL, pixelRatio = 1, device = "mouse", paint = false, realTime, storage, before, allowErrors } = options;
  const contextOptions = {
    viewport: { width: size[0], height: size[1] },
    deviceScaleFactor: pixelRatio,
    hasTouch: device === "touch",
    isMobile: device === "touch",
    serviceWorkers: "block",
    ...options.context,
  };
  const context = await openContext(contextOptions, options.folder);
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const errors = [];
  context.on("console", (message) => {
    const isError = message.type() === "error" || /^WebGL: INVALID|GL_INVALID/.test(message.text());
    if (isError) errors.push(message.text());
  });
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  await context.addInitScript(instrument, { paint, realTime, storage });
  if (before) await context.addInitScript(before);

  const cleanUps = [];
  let closed = false;
  const close = async () => {
    if (closed) return;
    closed = true;
    const unexpected = errors.filter((text) => !allowErrors?.test(text));
    await context.close();
    for (const cleanUp of cleanUps) await cleanUp();
    returnBrowser();
    assert.deepEqual(unexpected, [], "the console has errors");
  };
  t?.after(close);
  return { context, device, errors, cleanUps, close, patience: PATIENCE_MILLISECONDS };
}

/**
 * Serves dist/, opens `?debug&<query>#<fragment>` and presses Play, unless `play` is false.
 * Takes the options of `openProfile` too, and `alter` to change the server's replies.
 */
export async function openGame(t, options = {}) {
  const { query = "", fragment, play = true, alter } = options;
  const profile = await openProfile(t, options);
  const server = await serve(DIST, { alter });
  profile.cleanUps.push(server.close);
  const game = new Driver(profile, await profile.context.newPage());
  await game.page.goto(`${server.url}?debug&${query}${fragment ? `#${fragment}` : ""}`);
  if (play) await game.play();
  return game;
}
