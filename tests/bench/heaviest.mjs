// What a frame costs a slow processor at the heaviest moment of a late run, with a full build, a hulk and the swarm.
//
//   node tests/bench/heaviest.mjs target/release/ramjet-sim

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { openGame, PHONE } from "../browser/harness.mjs";
import { drive, isOver, onEachCore } from "./balance/drive.mjs";
import { mean, median, row, table, upTo } from "./balance/tables.mjs";
import { isolate } from "./speed.mjs";
import { scoutReplay } from "./viewer.mjs";

const SEEDS = 6;
const FIRST_OVERBURN_SECTOR = 4;
/** An enemy or a vessel's part weighs about as much as this many motes. */
const BODY = 10;
/** No vessel but a hulk is this large. */
const HULK_RADIUS = 600;
/** Late in a run the sounds are baked and the browser has optimised the drawing, so a minute is played first. */
const WARM_FRAMES = 3600;
const FRAMES = 180;
const ROUNDS = 7;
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

/** Plays from `lead` ticks before a moment, and returns the milliseconds of each frame round it. A viewer's `buildMs` includes its tick. */
async function timeFrames(game, { length, bar }, tick, lead) {
  await game.pressAt(bar.x + (bar.w * (tick - lead)) / length, bar.y + bar.h / 2);
  await game.waitFor((state) => !state.seeking && state.tick < tick - FRAMES);
  while ((await game.state()).tick < tick - FRAMES / 2) await game.frames(20);
  await game.devTools("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  const frames = await game.page.evaluate(async (count) => {
    const samples = [];
    while (samples.length < count) {
      await window.probe.frames(1);
      samples.push(ramjet.state().buildMs);
    }
    return samples;
  }, FRAMES);
  await game.devTools("Emulation.setCPUThrottlingRate", { rate: 1 });
  const reached = (await game.state()).tick;
  if (Math.abs(reached - tick) > FRAMES) throw new Error(`The frames ended at tick ${reached}, and not round ${tick}.`);
  return frames.sort((a, b) => a - b);
}

async function timeRounds(text, tick) {
  const game = await openGame(null, { query: "mode=shipyard", size: PHONE, alter: isolate });
  const timeline = await scoutReplay(game, text);
  await game.press("pause");
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await timeFrames(game, timeline, tick, rounds.length === 0 ? WARM_FRAMES : 3 * FRAMES));
  await game.close();
  return rounds;
}

const folder = mkdtempSync(join(tmpdir(), "ramjet-"));
const runs = await onEachCore(upTo(SEEDS), (seed) => fly(process.argv[2], folder, seed));
const { seed, sector, tick, motes, enemies, parts, file } = runs.reduce((a, b) => (b.rank > a.rank ? b : a));
const rounds = await timeRounds(readFileSync(file, "utf8"), tick);
rmSync(folder, { recursive: true });

const means = rounds.map(mean);
const [usual, slow] = [median(means), median(rounds.map((frames) => frames[Math.floor(FRAMES * 0.95)]))];
console.log(`Seed ${seed}, sector ${sector}, tick ${tick}: ${motes} motes, ${enemies} enemies and ${parts} parts of a hulk in view.`);
table(`A frame and its tick, throttled ${THROTTLE} times`, "Measured", "Budget");
row("Mean", `${usual.toFixed(2)} ms`, `under ${MOST_MILLISECONDS} ms${usual < MOST_MILLISECONDS ? "" : " **missed**"}`);
row("19 frames in 20", `${slow.toFixed(2)} ms`, "");
row("The mean of each round", means.map((value) => value.toFixed(1)).join(", "), "");
