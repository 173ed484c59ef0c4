// Times in Chromium: ticks beside Phaser's, frames, the worst tick of a run, and start-up.
//
// The machine has quick and slow spells, so what is compared takes turns, and each figure is a median.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

import { DESKTOP, openGame, openProfile } from "../browser/harness.mjs";
import { median } from "./balance/tables.mjs";

const ROUNDS = 5;
const TICK_ROUNDS = 15;
const BENCH_TICKS = 120;
const SAMPLED_FRAMES = 180;

/** An isolated page gets a clock with steps of 5 µs instead of 100. */
export function isolate(_path, { headers }) {
  Object.assign(headers, { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" });
}

async function rounds(measure, count = ROUNDS) {
  const results = [];
  while (results.length < count) results.push(await measure());
  return results;
}

async function openPhaser() {
  const profile = await openProfile(null, { realTime: true });
  const page = await profile.context.newPage();
  const folder = createRequire(import.meta.url).resolve("phaser/package.json").replace(/package\.json$/, "");
  await page.addScriptTag({ path: `${folder}dist/phaser.min.js` });
  await page.addScriptTag({ path: fileURLToPath(new URL("phaser-crowd.js", import.meta.url)) });
  return { page, close: profile.close };
}

/** Milliseconds per tick for each number of enemies. Phaser runs only those in `compared`. */
export async function measureTicks(counts, compared) {
  const game = await openGame(null, { play: false, alter: isolate });
  await game.page.waitForSelector("#play:enabled");
  const phaser = await openPhaser();
  const samples = Object.fromEntries(counts.map((enemies) => [enemies, { ramjet: [], phaser: [] }]));
  await rounds(async () => {
    for (const enemies of counts) {
      samples[enemies].ramjet.push(await game.hook("bench", enemies, BENCH_TICKS));
      if (!compared.includes(enemies)) continue;
      samples[enemies].phaser.push(await phaser.page.evaluate((args) => window.benchPhaser(...args), [enemies, BENCH_TICKS]));
    }
  }, TICK_ROUNDS);
  const medians = Object.fromEntries(
    counts.map((enemies) => [enemies, { ramjet: median(samples[enemies].ramjet), phaser: median(samples[enemies].phaser) }]),
  );
  const phaserVersion = await phaser.page.evaluate(() => window.Phaser.VERSION);
  const chromiumVersion = game.profile.context.browser().version();
  await Promise.all([game.close(), phaser.close()]);
  return { medians, phaserVersion, chromiumVersion };
}

/**
 * Milliseconds per tick of each scene.
 * @param {...[number, number]} scenes So many enemies, and so many motes.
 */
export async function measureScenes(...scenes) {
  const game = await openGame(null, { play: false, alter: isolate });
  await game.page.waitForSelector("#play:enabled");
  const samples = scenes.map(() => []);
  await rounds(async () => {
    for (const [index, [enemies, motes]] of scenes.entries()) samples[index].push(await game.hook("bench", enemies, BENCH_TICKS, motes));
  }, TICK_ROUNDS);
  await game.close();
  return samples.map(median);
}

/** The processor's work for a frame of the stress scene, ticks apart. The draw calls are counted, not run. */
export async function measureFrames(enemies) {
  const game = await openGame(null, { query: `stress=${enemies}`, size: DESKTOP, alter: isolate });
  await game.waitTicks(60);
  const frames = await game.page.evaluate(async (count) => {
    const samples = [];
    while (samples.length < count) {
      window.probe.drawCalls = 0;
      await window.probe.frames(1);
      const { buildMs, quality } = ramjet.state();
      samples.push({ buildMs, quality, drawCalls: window.probe.drawCalls });
    }
    return samples;
  }, SAMPLED_FRAMES);
  await game.close();
  return {
    milliseconds: median(frames.map(({ buildMs }) => buildMs)),
    drawCalls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
    quality: Math.min(...frames.map(({ quality }) => quality)),
  };
}

/** The time of each tick of a bot's whole run, by tick, with the bot's own thinking and the hook's cost. */
async function timeRun(query) {
  const game = await openGame(null, { query, alter: isolate });
  const times = await game.page.evaluate(() => {
    const byTick = [];
    for (let { tick } = ramjet.state(); ; tick++) {
      const began = performance.now();
      if (ramjet.advance(1) === tick) return Array.from(byTick, (time) => time ?? 0);
      byTick[tick] = performance.now() - began;
    }
  });
  await game.close();
  return times;
}

/** Every round plays the same ticks, so a tick's least time is its cost without interruptions. */
export async function measureWorstTick(seed) {
  const runs = await rounds(() => timeRun(`mode=expedition&seed=${seed}&bot=ace`));
  const least = runs[0].map((_, tick) => Math.min(...runs.map((times) => times[tick])));
  const worst = least.reduce((most, time) => Math.max(most, time));
  return { worst, at: least.indexOf(worst) + 1, ticks: least.length, median: median(least) };
}

/** From the request to an enabled Play button, in a new profile each time, over loopback. The median. */
export async function measureStart() {
  const before = () =>
    new MutationObserver(() => {
      if (document.querySelector("#play:enabled")) window.readyAt ??= performance.now();
    }).observe(document, { subtree: true, attributes: true });
  const times = await rounds(async () => {
    const game = await openGame(null, { size: DESKTOP, play: false, paint: true, realTime: true, before });
    const time = await (await game.page.waitForFunction(() => window.readyAt)).jsonValue();
    await game.close();
    return time;
  });
  return median(times);
}
