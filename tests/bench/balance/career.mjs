// Lets bots fly a newcomer's first thirty runs, and prints what each one unlocks.
//
//   node tests/bench/balance/career.mjs --sim PATH [--careers N]

import { execFile } from "node:child_process";
import { parseArgs, promisify } from "node:util";

import { onEachCore, TICKS_PER_MINUTE } from "./drive.mjs";
import { outOf, row, share, sum, table, upTo } from "./tables.mjs";

const RUNS = 30;
/** A player who is learning: `ace` flies none of the first five runs, then one in three, and at last one in two. */
const botFor = (run) => (run > 5 && run % (run > 15 ? 2 : 3) === 0 ? "ace" : "rookie");

const { values } = parseArgs({ options: { sim: { type: "string", default: "ramjet-sim" }, careers: { type: "string", default: "2" } } });
const careers = await onEachCore(upTo(Number(values.careers)), async (career) => {
  const { stdout } = await promisify(execFile)(values.sim, ["career", "--seed", `${career * 100}`, upTo(RUNS).map(botFor).join()]);
  return stdout.trim().split("\n").map((line) => JSON.parse(line));
});
const hasEarned = ({ unlocked }) => unlocked.length > 0;

table("Run", "Bot", "Outcome", "Cards in its deck", "Unlocks");
careers[0]?.forEach((run, index) => row(index + 1, run.bot, run.outcome, run.deck, run.unlocked.join(", ")));
table("Career", "Runs that unlock something", "Most at once", "Deck, first to last", "Goals left", "Hours", "Target");
careers.forEach((runs, index) => {
  const [most, last] = [Math.max(...runs.map(({ unlocked }) => unlocked.length)), runs.at(-1)];
  const hours = sum(runs.map(({ ticks }) => ticks)) / TICKS_PER_MINUTE / 60;
  const target = `most runs${share(runs, hasEarned) > 0.5 ? "" : " **missed**"}`;
  row(index + 1, outOf(runs, hasEarned), most, `${runs[0].deck} to ${last.deck}`, last.goalsLeft, hours.toFixed(1), target);
});
