// Flies the bots and the blind scripts, and prints the tables of docs/contributors/balance.md.
//
//   node tests/bench/balance/main.mjs --sim PATH [--pack FILE] [--seeds N] [--detail] [TABLE...]

import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";

import { CIRCLES, fightBlind, flyBlind, RHYTHMS, script, SHAPES } from "./blind.mjs";
import { watch } from "./bots.mjs";
import { onEachCore, TICKS_PER_MINUTE } from "./drive.mjs";
import { chosen, median, outOf, percent, row, share, sum, table, upTo, within } from "./tables.mjs";

const DESIGNS = ["wasp", "outrigger", "hammerhead", "crab", "firework", "fiddler"];

const text = { type: "string" };
const { values, positionals } = parseArgs({
  options: { sim: text, pack: text, seeds: text, ships: text, detail: { type: "boolean" } },
  allowPositionals: true,
});
const command = [values.sim ?? "ramjet-sim", ...(values.pack ? ["--pack", values.pack] : [])];
const seeds = (usual) => upTo(Number(values.seeds ?? usual));

const most = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);
const minutes = (result) => result.ticks / TICKS_PER_MINUTE;
const span = (numbers, digits) => (numbers.length ? [Math.min(...numbers), most(numbers)].map((end) => end.toFixed(digits)).join(" to ") : "none");
const hasWon = ({ result }) => result.outcome === "won";
const hasBeatenABoss = ({ result }) => result.bosses > 0;

const TARGETS = ["Figure", "Measured", "Target"];
const target = (figure, measured, wanted = "", isMet = true) => row(figure, measured, `${wanted}${isMet ? "" : " **missed**"}`);

const sweep = (bot, flown, options) => onEachCore(flown, (seed) => watch(command, { bot, seed, options }));

/** Where the time went and the harm came from: what a designer reads before changing a number. */
function explain(flights) {
  if (!values.detail) return;
  const namesOf = (field) => [...new Set(flights.flatMap((flight) => Object.keys(flight[field])))].sort();
  table("Sector and place", "Runs", "Median seconds", "Most", "Mean harm", "Ended there");
  for (const name of namesOf("seconds")) {
    const there = flights.filter((flight) => name in flight.seconds);
    const [seconds, harm] = [there.map((flight) => flight.seconds[name]), sum(there.map((flight) => flight.harmAt[name]))];
    const ended = there.filter((flight) => !hasWon(flight) && flight.last === name).length;
    row(name, there.length, ...[median(seconds), most(seconds), harm / there.length].map(Math.round), ended);
  }
  table("Harm", "Mean in a run", "Deaths");
  for (const name of namesOf("harmBy")) {
    const mean = sum(flights.map((flight) => flight.harmBy[name] ?? 0)) / flights.length;
    row(name, Math.round(mean), flights.filter(({ result }) => result.cause === name).length);
  }
  table("Sector", "Median speed", "Mean Mach", "Mean enemies in view");
  for (const [sector, samples] of groups(flights.flatMap((flight) => flight.samples), ({ sector }) => sector)) {
    const mean = (field) => (sum(samples.map((sample) => sample[field])) / samples.length).toFixed(1);
    row(sector, Math.round(median(samples.map(({ speed }) => speed))), mean("mach"), mean("enemies"));
  }
}

function groups(items, nameOf) {
  return [...new Set(items.map(nameOf))].map((name) => [name, items.filter((item) => nameOf(item) === name)]);
}

async function ace() {
  const flights = await sweep("ace", seeds(30));
  const [wins, samples] = [flights.filter(hasWon), flights.flatMap((flight) => flight.samples)];
  const dealt = (of) => sum(flights.map(({ result }) => sum(of(result.damage))));
  const rammed = dealt(({ ram = 0, slam = 0 }) => [ram, slam]) / dealt(Object.values);
  const speed = median(samples.filter(({ sector }) => sector === 3).map((sample) => sample.speed));
  const isFast = (flight) => flight.samples.some((sample) => sample.speed > 900);
  const [lengths, cards] = [wins.map(({ result }) => minutes(result)), wins.map((flight) => flight.cards)];
  const [motes, empty] = [samples.map((sample) => sample.motes), share(samples, ({ isEmpty }) => isEmpty)];
  const peak = median(flights.map((flight) => most(flight.samples.map((sample) => sample.motes))));
  table(...TARGETS);
  target("`ace` wins", outOf(flights, hasWon), "50 to 85%", within(share(flights, hasWon), 0.5, 0.85));
  target("Minutes to win", `${median(lengths).toFixed(1)} (${span(lengths, 1)})`, "9 to 16", within(median(lengths), 9, 16));
  target("Cards in a win", `${median(cards)} (${span(cards, 0)})`, "20 to 30", within(median(cards), 20, 30));
  target("Damage by `ram` and `slam`", percent(rammed), "55% or more", rammed >= 0.55);
  target("Median speed in sector 3", Math.round(speed), "550 or more", speed >= 550);
  target("Wins that pass 900", outOf(wins, isFast), "most", share(wins, isFast) > 0.5);
  target("Motes in view, median", median(motes), "300 or more", median(motes) >= 300);
  target("Motes in view, a run's most", peak, "2,000 or more", peak >= 2000);
  target("Time with an empty view", `${(100 * empty).toFixed(1)}%`, "under 5%", empty < 0.05);
  salvage(flights);
  explain(flights);
}

function salvage(flights) {
  const wins = flights.filter(hasWon).map(({ result }) => result);
  const first = median(flights.map(({ result }) => result.firstPart ?? Infinity));
  const [parts, widths] = [wins.map((result) => result.parts), wins.map((result) => result.width)];
  const hasLostAPart = ({ result }) => result.partsLost > 0;
  const layoutOf = ({ assembly }) => assembly.map((piece) => piece.split(" ", 3).join()).sort().join();
  const layouts = new Set(wins.map(layoutOf)).size;
  target("Seconds to the first part, median", first, "90 or less", first <= 90);
  target("Parts on a winner", `${median(parts)} (${span(parts, 0)})`, "12 or more", median(parts) >= 12);
  target("Its width, × the first", `${median(widths).toFixed(1)} (${span(widths, 1)})`, "2 to 3", within(median(widths), 2, 3));
  target("Runs that lose a part", outOf(flights, hasLostAPart), "most", share(flights, hasLostAPart) > 0.5);
  target("Different ships among the winners", `${layouts} of ${wins.length}`, "all", layouts === wins.length);
}

async function rookie() {
  const flights = await sweep("rookie", seeds(30));
  table(...TARGETS);
  target("`rookie` beats the first boss", outOf(flights, hasBeatenABoss), "25 to 70%", within(share(flights, hasBeatenABoss), 0.25, 0.7));
  target("`rookie` wins", outOf(flights, hasWon), "under 20%", share(flights, hasWon) < 0.2);
  target("Its median minutes", median(flights.map(({ result }) => minutes(result))).toFixed(1));
  explain(flights);
}

async function blind() {
  const runs = await onEachCore(seeds(Object.keys(SHAPES).length * Object.keys(RHYTHMS).length), async (seed) => {
    const flown = script(SHAPES, seed);
    return { name: flown.name, result: await flyBlind(command, flown, seed) };
  });
  const lengths = runs.map(({ result }) => minutes(result));
  table(...TARGETS);
  target("Blind scripts that win", outOf(runs, hasWon), "none", !runs.some(hasWon));
  target("That beat the first boss", outOf(runs, hasBeatenABoss), "under 10%", share(runs, hasBeatenABoss) < 0.1);
  target("Minutes that they last", `${median(lengths).toFixed(1)} (${span(lengths, 1)})`, "at most 7", most(lengths) <= 7);
  if (!values.detail) return;
  table("Script", "Minutes", "Most goals");
  for (const [name, own] of groups(runs, (run) => run.name)) {
    row(name, span(own.map(({ result }) => minutes(result)), 1), most(own.map(({ result }) => result.goals)));
  }
}

async function circling() {
  const count = Object.keys(CIRCLES).length;
  const turns = (seed) => upTo(count).map((index) => script(CIRCLES, seed * count + index));
  const fights = (await onEachCore(seeds(6), (seed) => fightBlind(command, turns(seed), seed))).flat();
  table("Boss", "Beaten by circling", "Health left, median", "Least");
  for (const [boss, own] of groups(fights, (fight) => fight.boss)) {
    const left = own.map(({ health }) => health);
    row(boss, outOf(left, (health) => health === 0), percent(median(left)), percent(Math.min(...left)));
  }
}

async function craft() {
  const ask = (question) => JSON.parse(execFileSync(command[0], [question, ...command.slice(1)], { encoding: "utf8" }));
  const ids = values.ships?.split(",") ?? [...ask("check").ships.slice(1).map(({ id }) => id), ...DESIGNS];
  table("Craft", "Wins", "Bosses beaten in each run", "Minutes to win");
  const all = [];
  for (const id of ids) {
    const flights = await sweep("ace", seeds(4), ["--ship", id]);
    const lengths = flights.filter(hasWon).map(({ result }) => minutes(result));
    row(id, outOf(flights, hasWon), flights.map(({ result }) => result.bosses).join(", "), span(lengths, 1));
    all.push(...flights);
  }
  explain(all);
}

const TABLES = { ace, rookie, blind, circling, craft };
for (const name of chosen("table", positionals, Object.keys(TABLES))) await TABLES[name]();
