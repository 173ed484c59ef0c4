// What a frame costs a slow processor at the heaviest moment of a late run, with a full build, a hulk and the swarm.
//
//   node tests/bench/heaviest.mjs target/release/ramjet-sim

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { openGame, PHONE } from "../browser/harness.mjs";
import { drive, isOver, onEachCore } from "./balance/drive.mjs";
import { row, table, upTo } from "./balance/tables.mjs";
import { isolate } from "./speed.mjs";

const SEEDS = 6;
const FIRST_OVERBURN_SECTOR = 4;
/** An enemy or a vessel's part weighs about as much as this many motes. */
const BODY = 10;
/** No vessel but a hulk is this large. */
const HULK_RADIUS = 600;
const [WARM_FRAMES, FRAMES] = [180, 180];
const THROTTLE = 4;
const MOST_MILLISECONDS = 8;

/** A run by the bot, and its heaviest moment with a hulk in view. One in Overburn comes before any other. */
async function fly(sim, folder, seed) {
  const file = join(folder, `${seed}.replay`);
  let heaviest = { rank: 0 };
  await drive([sim], ["--seed", `${seed}`, "--overburn", "--record", file], async (seen, send) => {
    for (; !isOver(seen); seen = await send({ ticks: 60, bot: "ace" })) {
      const parts = seen.vessels.filter(({ radius }) => radius > HULK_RADIUS).flatMap((hulk) => hulk.parts).length;
      const [enemies, sector] = [seen.enemies.length, seen.result.sector];
      const rank = (sector >= FIRST_OVERBURN_SECTOR ? 1e6 : 0) + seen.motes + BODY * (enemies + parts);
      if (parts > 0 && rank > heaviest.rank) heaviest = { rank, tick: seen.tick, sector, enemies, parts, motes: seen.motes };
    }
  });
  return { ...heaviest, seed, file };
}

/** The milliseconds of each frame round that moment of the replay. The viewer's `buildMs` has the frame's tick in it. */
async function timeFrames(text, tick) {
  const game = await openGame(null, { query: "mode=shipyard", size: PHONE, alter: isolate });
  await game.drop(text);
  await game.press("pause");
  for (let state; (state = await game.state()).scouted < state.length; ) await game.frames(100);
  const { buttons, length } = await game.state();
  const bar = buttons.find(({ id }) => id === "seek");
  await game.pressAt(bar.x + (bar.w * (tick - WARM_FRAMES - FRAMES / 2)) / length, bar.y + bar.h / 2);
  await game.waitFor((state) => !state.seeking);
  await game.press("pause");
  await game.frames(WARM_FRAMES);
  await game.devTools("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  const frames = await game.page.evaluate(async (count) => {
    const samples = [];
    while (samples.length < count) {
      await window.probe.frames(1);
      samples.push(ramjet.state().buildMs);
    }
    return samples;
  }, FRAMES);
  await game.close();
  return frames;
}

const folder = mkdtempSync(join(tmpdir(), "ramjet-"));
const runs = await onEachCore(upTo(SEEDS), (seed) => fly(process.argv[2], folder, seed));
const { seed, sector, tick, motes, enemies, parts, file } = runs.reduce((a, b) => (b.rank > a.rank ? b : a));
const frames = await timeFrames(readFileSync(file, "utf8"), tick);
rmSync(folder, { recursive: true });

const totals = frames.toSorted((a, b) => a - b);
const mean = totals.reduce((a, b) => a + b) / FRAMES;
console.log(`Seed ${seed}, sector ${sector}, tick ${tick}: ${motes} motes, ${enemies} enemies and ${parts} parts of a hulk in view.`);
table(`A frame and its tick, throttled ${THROTTLE} times`, "Measured", "Budget");
row("Mean", `${mean.toFixed(2)} ms`, `under ${MOST_MILLISECONDS} ms${mean < MOST_MILLISECONDS ? "" : " **missed**"}`);
row("19 frames in 20", `${totals[Math.floor(FRAMES * 0.95)].toFixed(2)} ms`, "");
