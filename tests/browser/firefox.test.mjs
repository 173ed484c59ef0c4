// The game in Firefox, which Playwright cannot drive unpatched and Puppeteer can.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { openScreen, simulate, until } from "./desktop.mjs";
import { isPlayerCyan } from "./driver.mjs";
import { serveZip, temporaryFolder } from "./embed.mjs";
import { findProgram, PATIENCE_MILLISECONDS } from "./harness.mjs";

const ON_LINUX = { skip: process.platform !== "linux" && "needs Xvfb" };

async function play(t, page, screen) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const waitFor = (holds) => until(String(holds), async () => holds(await page.evaluate(() => ramjet.state())));
  await page.goto(`${(await serveZip(t)).url}?debug&mode=expedition&seed=1`);
  await page.waitForSelector("#play:enabled, #error:not([hidden])", { timeout: PATIENCE_MILLISECONDS });
  assert.deepEqual(errors, []);
  await page.click("#play");
  await waitFor((state) => state.screen === "play");

  await page.mouse.move(600, 180);
  await page.mouse.down();
  await waitFor(({ ship }) => ship.thrusting && ship.x > 20);
  await page.mouse.up();
  await waitFor(({ ship }) => !ship.thrusting);
  await page.keyboard.down("ArrowUp");
  await waitFor(({ ship }) => ship.thrusting && ship.y < -20);
  assert.ok(screen.countPixels(isPlayerCyan) > 50, "no cyan ship is drawn");

  const file = join(temporaryFolder(), "replay");
  const { hash } = simulate("play", "--mode", "expedition", "--seed", 1, "--ticks", 3600, "--record", file);
  assert.equal(await page.evaluate((text) => ramjet.verify(text), readFileSync(file, "utf8")), hash);
  assert.deepEqual(errors, []);
}

test("in Firefox it starts, draws, flies by mouse and keys, and agrees with a native replay", ON_LINUX, async (t) => {
  // Firefox has WebGL only with a display.
  const screen = await openScreen();
  t.after(screen.close);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox", "firefox-esr"),
    headless: false,
    env: screen.env,
    defaultViewport: { width: 640, height: 360 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
    timeout: PATIENCE_MILLISECONDS,
  });
  try {
    await play(t, await browser.newPage(), screen);
  } finally {
    await browser.close();
  }
});
