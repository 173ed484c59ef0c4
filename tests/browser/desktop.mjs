// A virtual screen for real windows, and the project's native programs.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { temporaryFolder } from "./embed.mjs";
import { PATIENCE_MILLISECONDS, ROOT } from "./harness.mjs";

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const SCREEN = { width: 1280, height: 720 };

/** A binary of the dev profile, which `cargo test` has built. */
export const binary = (name) => join(TARGET, "debug", name);

/** Runs ramjet-sim, and returns what it prints. */
export function simulate(...args) {
  return JSON.parse(execFileSync(binary("ramjet-sim"), args.map(String), { encoding: "utf8" }));
}

/** Waits until `holds()` gives something, and returns that. */
export async function until(what, holds) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const result = await holds();
    if (result) return result;
    assert.ok(Date.now() < deadline, `never saw ${what}`);
    await sleep(100);
  }
}

/** Starts Xvfb on a free display. `close` stops it. */
export async function openScreen() {
  const folder = temporaryFolder();
  const size = `${SCREEN.width}x${SCREEN.height}x24`;
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", size, "-fbdir", folder, "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: "" };
  return {
    env,
    close: () => server.kill(),
    xdotool: (...args) => execFileSync("xdotool", args.map(String), { env, encoding: "utf8" }).trim(),
    /** How many pixels between two rows have a colour, from 0 to 255, that `matches`. */
    countPixels(matches, [top, bottom] = [0, SCREEN.height]) {
      // The file ends with the pixels, as blue, green, red and a spare byte.
      const row = 4 * SCREEN.width;
      const bytes = readFileSync(join(folder, "Xvfb_screen0")).subarray(-row * SCREEN.height).subarray(top * row, bottom * row);
      let count = 0;
      for (let at = 0; at < bytes.length; at += 4) count += matches({ b: bytes[at], g: bytes[at + 1], r: bytes[at + 2] });
      return count;
    },
  };
}
