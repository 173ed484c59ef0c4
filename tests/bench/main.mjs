// `./build.sh bench`: measures the built site and prints each figure beside its budget, as a Markdown table.

import { cpus } from "node:os";

import { DIST } from "../browser/harness.mjs";
import { measureSitting } from "./memory.mjs";
import { gzippedSizes, MOST_GZIPPED_BYTES } from "./size.mjs";
import { measureFrames, measureScenes, measureStart, measureTicks, measureWorstTick } from "./speed.mjs";

/** How many times as fast as Phaser's a tick must be, by the number of enemies. */
const LEADS = { 2000: 25, 5000: 35 };

const ms = (value) => `${value.toPrecision(3)} ms`;
const times = (value) => `${value.toFixed(1)}×`;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const grouped = (value) => value.toLocaleString("en");

function row(figure, measured, budget = "", isMet = true) {
  console.log(`| ${figure} | ${measured} | ${budget}${isMet ? "" : " **missed**"} |`);
}

const { medians, phaserVersion, chromiumVersion } = await measureTicks([1000, 2000, 5000, 10_000], Object.keys(LEADS).map(Number));
console.log(`Chromium ${chromiumVersion}, Phaser ${phaserVersion}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| Figure | Measured | Budget |\n|---|---|---|");
for (const [enemies, { ramjet, phaser }] of Object.entries(medians)) {
  const figure = `Tick, ${grouped(Number(enemies))} enemies`;
  const lead = phaser / ramjet;
  if (!(enemies in LEADS)) row(figure, ms(ramjet));
  else row(figure, `${ms(ramjet)}; Phaser ${ms(phaser)}, ${times(lead)} as long`, `at least ${LEADS[enemies]}×`, lead >= LEADS[enemies]);
}
const growth = medians[10_000].ramjet / medians[1000].ramjet;
row("Ten times the enemies", `${times(growth)} the time`, "at most 12×", growth <= 12);
const [alone, swarmed] = await measureScenes([2000, 0], [2000, 20_000]);
row("What 20,000 motes add to a tick", ms(swarmed - alone), `at most ${ms(alone)}, as 2,000 enemies`, swarmed <= alone * 2);
const [few, many] = await measureScenes([0, 5000], [0, 50_000]);
row("Ten times the motes", `${ms(few)} for 5,000, and ${times(many / few)} that for 50,000`, "at most 12×", many <= few * 12);

const inTicks = (milliseconds) => milliseconds / medians[5000].ramjet;
const withTicks = (milliseconds) => `${ms(milliseconds)}, or ${inTicks(milliseconds).toFixed(1)} ticks`;
const frame = await measureFrames(5000);
row("Draw calls, 5,000 enemies", frame.drawCalls, "at most 30", frame.drawCalls <= 30);
const effects = `effects at ${Math.round(frame.quality * 100)}%`;
row(`Building that frame, ${effects}`, withTicks(frame.milliseconds), "at most 4 ticks", inTicks(frame.milliseconds) <= 4);
const run = await measureWorstTick(1);
row(`Median tick of a run of ${grouped(run.ticks)}`, ms(run.median));
row(`Worst tick of that run (${grouped(run.at)})`, withTicks(run.worst), "at most 10 ticks", inTicks(run.worst) <= 10);

const sizes = gzippedSizes(DIST);
const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
const wasm = sizes.find(({ name }) => name.endsWith(".wasm")).bytes;
const download = `${grouped(total)} bytes, ${grouped(wasm)} of them wasm`;
row("All of dist/, gzipped", download, `at most ${grouped(MOST_GZIPPED_BYTES)}`, total <= MOST_GZIPPED_BYTES);
const start = await measureStart();
row("Request to Play enabled", `${Math.round(start)} ms`, "at most 1 s", start <= 1000);
const { settled, played, restarted } = await measureSitting(null);
const memory = [settled, played, restarted].map(({ total: bytes }) => megabytes(bytes)).join(", ");
row("Memory after 15 minutes, 30 minutes, then 50 restarts", memory, "flat, under 128 MB", restarted.total < 128e6);
