// Flies `ace` with each tag, keystone, hull, danger level and card, and prints how that changes its wins and its flying.
//
//   node tests/bench/balance/builds.mjs --sim PATH [--pack FILE] [--keep FOLDER] [--only ID,…]
//     [--usual N] [--seeds N] [--first N] [--most N] [TABLE...]

import { parseArgs } from "node:util";

import { openFlights } from "./flights.mjs";
import { average, difference, diluted, rate, verdict } from "./intervals.mjs";
import { chosen, outOf, percent, row, sum, table, upTo } from "./tables.mjs";

const KEYSTONE = "keystone";
/** No card may move the win rate by more than this. */
const MOST_MOVED = 0.3;
/** A card that seems to move it by this much is flown on twice the seeds. */
const FAR_OFF = 0.2;
/** A tag flies differently if a figure is off by this many times its interval, which among so many figures is seldom chance. */
const CLEARLY = 1.5;

const text = { type: "string" };
const { values, positionals } = parseArgs({
  options: { sim: text, pack: text, keep: text, only: text, usual: text, seeds: text, first: text, most: text },
  allowPositionals: true,
});
const [usualSeeds, rowSeeds, firstSeeds, mostSeeds] = Object.entries({ usual: 64, seeds: 16, first: 4, most: 32 }).map(([name, usual]) => {
  const count = Number(values[name] ?? usual);
  if (!Number.isInteger(count) || count < 1) throw new Error(`--${name} takes a whole number of seeds, from 1.`);
  return count;
});
if (!values.sim) throw new Error("--sim takes the path of ramjet-sim.");

const { pack, ask, fly, tally } = await openFlights([values.sim, ...(values.pack ? ["--pack", values.pack] : [])], values.keep);
const ids = (entries) => entries.map(({ id }) => id);
const cardIds = ids([...pack.weapons, ...pack.upgrades]);
const tagIds = [...new Set([...pack.weapons, ...pack.upgrades].flatMap((card) => card.tags))].filter((tag) => tag !== KEYSTONE);
const hullIds = ids((await ask("check")).ships).slice(1);
const only = chosen("tag, hull or card", values.only?.split(",") ?? [], [...tagIds, ...hullIds, ...cardIds]);
const wanted = (names) => names.filter((name) => only.includes(name));

const hasWon = (result) => result.outcome === "won";
const wins = (results) => rate(results.map(hasWon));
const signed = (part) => `${Math.round(100 * part) > 0 ? "+" : ""}${Math.round(100 * part)}`;
const shownRate = ({ value, low, high }) => `${percent(value)} (${Math.round(100 * low)} to ${Math.round(100 * high)})`;
const shownChange = ({ value, low, high }) => `${signed(value)} (${signed(low)} to ${signed(high)})`;

const gunIds = ids([...pack.weapons, ...pack.fusions]);
const shareOf = (sources) => ({ damage }) => sum(sources.map((id) => damage[id] ?? 0)) / Math.max(1, sum(Object.values(damage)));
const tenths = (value) => value.toFixed(1);

/** Ways of flying: how to read each from `play`'s line, and how to show it. */
const MANNERS = {
  "Speed": { of: ({ figures }) => figures.speed, show: Math.round },
  "Ram share": { of: shareOf(["ram", "slam"]), show: percent },
  "In the redline": { of: ({ figures }) => figures.redline, show: percent },
  "Slams a minute": { of: ({ slams = 0, time }) => (60 * slams) / Math.max(1, time), show: tenths },
  "Rams a minute": { of: ({ figures, time }) => (60 * figures.rams) / Math.max(1, time), show: Math.round },
  "Gun share": { of: shareOf(gunIds), show: percent },
  "Harm a minute": { of: ({ figures, time }) => (60 * figures.harm) / Math.max(1, time), show: Math.round },
  "Parts held": { of: ({ figures }) => figures.parts, show: tenths },
};

const usualRuns = () => fly(upTo(usualSeeds));

/** A cell for each manner, in bold where it differs from the usual runs' by more than chance. */
function manners(results, usual) {
  return Object.values(MANNERS).map(({ of, show }) => {
    const own = average(results.map(of));
    const { low, high } = difference(own, average(usual.map(of)));
    const cell = `${show(own.value)} ± ${results.length > 1 ? show(own.high - own.value) : "?"}`;
    return low > 0 || high < 0 ? `**${cell}**` : cell;
  });
}

/** The names of the manners that clearly differ from the usual runs'. */
function distinctions(results, usual) {
  return Object.keys(MANNERS).filter((name) => {
    const { value, high } = difference(...[results, usual].map((runs) => average(runs.map(MANNERS[name].of))));
    return Math.abs(value) > CLEARLY * (high - value);
  });
}

/**
 * A row for each name, under one for the usual runs.
 * @param {string} title
 * @param {string[]} names
 * @param {string} option The option of `play` that takes a name.
 * @param {(name: string, results: object[], usual: object[]) => string} judge
 */
async function compare(title, names, option, judge) {
  if (names.length === 0) return;
  const [usual, flights] = [await usualRuns(), names.map((name) => fly(upTo(rowSeeds), [option, name]))];
  table(title, "Runs", "Wins", ...Object.keys(MANNERS), "Target");
  row("as usual", usual.length, shownRate(wins(usual)), ...manners(usual, usual), "");
  for (const [index, name] of names.entries()) {
    const results = await flights[index];
    row(name, results.length, shownRate(wins(results)), ...manners(results, usual), judge(name, results, usual));
  }
}

const judgeChange = (change) => verdict(change, -MOST_MOVED, MOST_MOVED);

function tags() {
  return compare("Held to the tag", wanted(tagIds), "--favour", (_, results, usual) => {
    const differences = distinctions(results, usual).join(", ").toLowerCase() || "**nothing**";
    return `30 to 90%: ${verdict(wins(results), 0.3, 0.9)}. Differs in: ${differences}`;
  });
}

function keystones() {
  const names = wanted(ids(pack.upgrades.filter((card) => card.tags.includes(KEYSTONE))));
  return compare("Given the keystone", names, "--give", (_, own, usual) => `within 30 points: ${judgeChange(difference(wins(own), wins(usual)))}`);
}

function hulls() {
  const least = (id) => (id === "baseline" ? 0.1 : 0.3);
  return compare("Hull", wanted(hullIds), "--ship", (id, own) => `${percent(least(id))} or more: ${verdict(wins(own), least(id), Infinity)}`);
}

async function dangers() {
  const levels = await Promise.all(pack.dangers.map((_, level) => (level ? fly(upTo(rowSeeds), ["--danger", `${level}`]) : usualRuns())));
  const beaten = levels.map((results) => average(results.map(({ bosses }) => bosses)));
  table("Danger", "Runs", "Wins", "Bosses beaten", "No more than at the level before");
  levels.forEach((results, level) => {
    const { value, high } = beaten[level];
    const target = level ? verdict(difference(beaten[level], beaten[level - 1]), -Infinity, 0) : "";
    row(`${level} ${pack.dangers[level].id}`, results.length, shownRate(wins(results)), `${tenths(value)} ± ${tenths(high - value)}`, target);
  });
}

async function fusions() {
  const won = (await usualRuns()).filter(hasWon);
  const holds = (id) => (result) => id in result.figures.build;
  const holdsNone = (result) => !pack.fusions.some(({ id }) => holds(id)(result));
  table("Fusion", "Wins that end with it", "Share", "A third at most");
  for (const { id } of pack.fusions) {
    const part = rate(won.map(holds(id)));
    row(id, outOf(won, holds(id)), shownRate(part), verdict(part, -Infinity, 1 / 3));
  }
  row("none", outOf(won, holdsNone), shownRate(rate(won.map(holdsNone))), "");
}

/**
 * Flies a few of `seeds`, and twice as many for as long as the card seems far off and might be past the limit.
 * @param {number[]} seeds
 * @param {string[]} options
 * @param {(own: object) => {value: number, low: number, high: number}} changeOf
 */
async function narrow(seeds, options, changeOf) {
  const most = Math.min(mostSeeds, seeds.length);
  // Where the usual rate is over 70%, no run of wins can show a rise of 30 points.
  const [floor, ceiling] = [0, 1].map((value) => changeOf({ value, low: value, high: value }).value);
  for (let count = Math.min(firstSeeds, most); ; count = Math.min(2 * count, most)) {
    const change = changeOf(wins(await fly(seeds.slice(0, count), options)));
    const isFarOff = (change.value <= -FAR_OFF && floor < -MOST_MOVED) || (change.value >= FAR_OFF && ceiling > MOST_MOVED);
    if (count === most || !isFarOff || !judgeChange(change).includes("likely")) return { ...change, runs: count };
  }
}

/** A ban changes nothing in a run that never dealt the card, so only the seeds that did are flown again. */
function ban(id, usual) {
  const wasDealt = usual.map(({ figures }) => figures.dealt.includes(id));
  const seeds = upTo(usual.length).filter((seed) => wasDealt[seed - 1]);
  const [before, part] = [wins(seeds.map((seed) => usual[seed - 1])), rate(wasDealt)];
  return narrow(seeds, ["--ban", id], (own) => diluted(difference(own, before), part));
}

async function cards() {
  const names = wanted(cardIds);
  if (names.length === 0) return;
  const usual = await usualRuns();
  const give = (id) => narrow(upTo(mostSeeds), ["--give", id], (own) => difference(own, wins(usual)));
  const trials = names.map((id) => Promise.all([give(id), ban(id, usual)]));
  table("Card", "Dealt in", "Taken in", "Given: points", "Runs", "Within 30", "Banned: points", "Runs", "Within 30");
  for (const [index, id] of names.entries()) {
    const cells = (await trials[index]).flatMap((change) => [shownChange(change), change.runs, judgeChange(change)]);
    row(id, outOf(usual, ({ figures }) => figures.dealt.includes(id)), outOf(usual, ({ figures }) => id in figures.build), ...cells);
  }
}

const TABLES = { tags, keystones, hulls, dangers, fusions, cards };
for (const name of chosen("table", positionals, Object.keys(TABLES))) await TABLES[name]();
console.log(`\nRanges are 95% confidence intervals, and a figure in bold differs from the usual one. ${tally.flown} runs were flown.`);
