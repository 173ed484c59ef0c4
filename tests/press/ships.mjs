// Writes docs/ships.jpg: the simulation flies `ace` until it has twelve wins, and the game draws their final ships.
//
//   node tests/press/ships.mjs [RAMJET-SIM]
//
// It needs dist/ and ramjet-sim to have been built. `./build.sh press` builds both and runs it.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

import { openGame, ROOT } from "../browser/harness.mjs";

const SHIPS = 12;
const MOST_SEEDS = 60;
const SIZE = [880, 630];
const sim = process.argv[2] ?? join(ROOT, "target/debug/ramjet-sim");

const ships = [];
for (let seed = 1; ships.length < SHIPS; seed++) {
  if (seed > MOST_SEEDS) throw new Error(`ace won only ${ships.length} of ${MOST_SEEDS} runs.`);
  const { stdout } = await promisify(execFile)(sim, ["play", "--mode", "expedition", "--seed", `${seed}`]);
  const { outcome, assembly, parts, width } = JSON.parse(stdout);
  if (outcome === "won") ships.push({ assembly, caption: `Seed ${seed}: ${parts} parts, ×${width.toFixed(1)} wide` });
}

const game = await openGame(null, { size: SIZE, query: "mode=shipyard" });
await game.hook("gallery", ships);
await game.frames(30);
await game.screenshot(join(ROOT, "docs/ships.jpg"), { quality: 72 });
await game.close();
console.log("Wrote docs/ships.jpg.");
