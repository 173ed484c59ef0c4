// The game as itch.io shows it: the zip, unpacked in a sub-folder, framed by a tall page of another origin.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { serve } from "../../web/tools/serve.mjs";
import { Driver } from "./driver.mjs";
import { openProfile, ROOT } from "./harness.mjs";

export const ZIP = join(ROOT, "target/ramjet-itch.zip");
export const SUB_FOLDER = "html/1234 5678/";
/** The host page shows for this many CSS px on every side of the frame. */
export const MARGIN = 60;
/** The host page starts scrolled this far down, so that it could move either way. */
export const HOST_SCROLL = 1000;

const folders = [];
const SANDBOX = "allow-scripts allow-same-origin allow-downloads allow-popups allow-forms allow-pointer-lock";

/**
 * A folder that is removed once the file's tests have ended and closed what they opened.
 * A browser's helpers write to their caches for a moment even then, so the removal tries again.
 */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ramjet-"));
  if (folders.push(folder) === 1) process.once("beforeExit", removeFolders);
  return folder;
}

function removeFolders() {
  return Promise.all(folders.splice(0).map((folder) => rm(folder, { recursive: true, force: true, maxRetries: 10 })));
}

/** Serves the unpacked zip, and returns the game's address and folder. */
export async function serveZip(t, alter) {
  const root = temporaryFolder();
  const folder = join(root, SUB_FOLDER);
  mkdirSync(folder, { recursive: true });
  execFileSync("unzip", ["-q", ZIP, "-d", folder]);
  const server = await serve(root, { alter });
  t.after(server.close);
  return { url: new URL(SUB_FOLDER, server.url).href, folder, close: server.close };
}

function hostPage(gameUrl, { sandbox, allow }) {
  const fill = (side) => `calc(100${side} - ${2 * MARGIN}px)`;
  return `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <link rel="icon" href="data:,"><body style="margin: 0; height: 5000px">
    <iframe src="${gameUrl}" sandbox="${sandbox}" allow="${allow}" style="position: absolute; border: 0;
      top: ${HOST_SCROLL + MARGIN}px; left: ${MARGIN}px; width: ${fill("vw")}; height: ${fill("vh")}"></iframe>
    <script>history.scrollRestoration = "manual"; scrollTo(0, ${HOST_SCROLL})</script>`;
}

/** The size of window that gives the frame this size. */
export function around([width, height]) {
  return [width + 2 * MARGIN, height + 2 * MARGIN];
}

/**
 * Like `openGame`, with `size` as the frame's. `sandbox` and `allow` are the frame's attributes.
 * The game's `openTab` opens the same page again in the same profile.
 */
export async function openEmbedded(t, options = {}) {
  const { size = [640, 360], query = "mode=expedition&seed=1", play = true } = options;
  const { sandbox = SANDBOX, allow = "autoplay; fullscreen; gamepad" } = options;
  const profile = await openProfile(t, { ...options, size: around(size) });
  const site = await serveZip(t, options.alter);
  const hostFolder = temporaryFolder();
  writeFileSync(join(hostFolder, "index.html"), hostPage(`${site.url}index.html?debug&${query}`, { sandbox, allow }));
  const host = await serve(hostFolder);
  t.after(host.close);
  const requests = [];
  profile.context.on("request", (request) => requests.push(request.url()));

  const openTab = async () => {
    const page = await profile.context.newPage();
    await page.goto(host.url);
    const game = new Driver(profile, page, page.mainFrame().childFrames()[0], [MARGIN, MARGIN]);
    if (play) await game.play();
    return Object.assign(game, { site, requests, openTab });
  };
  return openTab();
}
