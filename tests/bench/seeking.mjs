// How long a seek takes in the viewer, once a long run has been played through, and the memory that makes it so.
//
//   node tests/bench/seeking.mjs target/release/ramjet-sim [REPLAY...]

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { openGame } from "../browser/harness.mjs";
import { scoutReplay } from "./viewer.mjs";

const FIFTEEN_MINUTES = 54_000;
const SEEDS = [1, 2, 3, 4, 5, 6];
const SEEKS = 60;
const MOST_MILLISECONDS = 300;
const MOST_BYTES = 128e6;

const [sim, ...given] = process.argv.slice(2);

/** The longest of a few runs by the bot, cut at fifteen minutes. */
function longRun(pack) {
  const folder = mkdtempSync(join(tmpdir(), "ramjet-"));
  const endless = pack === "core" ? ["--overburn"] : [];
  let longest = { ticks: 0, text: "" };
  for (const seed of SEEDS) {
    if (longest.ticks >= FIFTEEN_MINUTES) break;
    const file = join(folder, "run.replay");
    const options = ["--pack", pack, "--seed", `${seed}`, "--ticks", `${FIFTEEN_MINUTES}`, "--record", file, ...endless];
    const { ticks } = JSON.parse(execFileSync(sim, ["play", ...options], { encoding: "utf8" }));
    if (ticks > longest.ticks) longest = { ticks, text: readFileSync(file, "utf8") };
  }
  rmSync(folder, { recursive: true });
  return longest.text;
}

/** In the page: the time from the mouse's release to the first frame that shows the moment, with a display's waits. */
async function timeSeek() {
  do await window.probe.frames(1);
  while (ramjet.state().seeking);
  return performance.now() - window.liftedAt;
}

async function measure(text) {
  const game = await openGame(null, { query: "mode=shipyard" });
  const memory = () => game.page.evaluate(() => window.probe.memory.buffer.byteLength);
  const { length, bar } = await scoutReplay(game, text);
  await game.page.evaluate(() => addEventListener("pointerup", () => (window.liftedAt = performance.now()), true));
  const times = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    // Steps of the golden ratio go both ways, and spread evenly.
    await game.mouseMove(bar.x + bar.w * ((seek * 0.618034) % 1), bar.y + bar.h / 2);
    await game.mouseDown();
    await game.frames(2);
    await game.mouseUp();
    times.push(await game.page.evaluate(timeSeek));
  }
  const bytes = await memory();
  await game.close();
  return { length, bytes, times: times.sort((a, b) => a - b) };
}

const runs = given.length > 0 ? given.map((file) => [file, readFileSync(file, "utf8")]) : ["rules-1", "core"].map((pack) => [pack, longRun(pack)]);
console.log("| Seeking | Ticks | Median | Worst | Memory | Budget |\n|---|---|---|---|---|---|");
for (const [name, text] of runs) {
  const { length, bytes, times } = await measure(text);
  const [median, worst] = [times[SEEKS / 2], times[SEEKS - 1]].map(Math.round);
  const missed = worst > MOST_MILLISECONDS || bytes > MOST_BYTES ? " **missed**" : "";
  console.log(`| ${name} | ${length} | ${median} ms | ${worst} ms | ${(bytes / 1e6).toFixed(1)} MB | 300 ms, 128 MB${missed} |`);
}
