// Scripts that fly by the clock alone. They look at an observation only to see whether a card is on offer.

import { drive, isOver } from "./drive.mjs";

/** An order is held this long. */
const TICKS = 12;

/** Each gives the heading, in degrees, at a second. */
const circle = (period) => (second) => (360 * second) / period;
const zigzag = (course, swing, leg) => (second) => course + (Math.floor(second / leg) % 2 ? swing : -swing);
const eight = (period) => (second) => circle(period)(Math.abs((second % (2 * period)) - period));
const spiral = (period) => (second) => 360 * Math.sqrt(1 + (second % period) * 1.5);

export const CIRCLES = Object.fromEntries([3, 6, 10, -14, 20, 45].map((period) => [`circle of ${period} s`, circle(period)]));
export const SHAPES = {
  ...CIRCLES,
  "line up the river": () => 0,
  "line aside": () => 110,
  "there and back": zigzag(90, 90, 30),
  "tight zigzag": zigzag(0, 40, 1),
  "wide zigzag": zigzag(0, 75, 6),
  "spiral": spiral(120),
  "small eight": eight(6),
  "large eight": eight(25),
  "square": (second) => 90 * Math.floor(second / 12),
};

/** Seconds of thrust, seconds without, and what is pressed then. A release in the redline is a slam. */
export const RHYTHMS = {
  "4 on, 0.6 off": [4, 0.6, {}],
  "7 on, slam": [7, 0.2, { cut: true }],
  "9.6 on, slam": [9.6, 0.2, { cut: true }],
  "3 on, eased": [3, 0.4, { ease: true }],
  "always on": [1, 0, {}],
};

const tagged = (tag) => (choices) => Math.max(0, choices.findIndex((choice) => choice.tags.includes(tag)));
export const POLICIES = {
  weapons: tagged("weapon"),
  defence: tagged("defence"),
  ram: tagged("ram"),
  "in turn": (choices, tick) => tick % choices.length,
};

/** The `index`th of `shapes` times every rhythm, with the card policies in turn. */
export function script(shapes, index) {
  const nth = (table, place) => Object.entries(table)[place % Object.keys(table).length];
  const count = Object.keys(shapes).length;
  const [[name, heading], [, rhythm]] = [nth(shapes, index), nth(RHYTHMS, index + Math.floor(index / count))];
  return { name, heading, rhythm, pick: nth(POLICIES, index)[1] };
}

/** Follows a script until the run is over or `isDone`, and returns the last observation. */
async function follow({ heading, rhythm: [on, off, release], pick }, seen, send, isDone = () => false) {
  for (let step = 0; !isOver(seen) && !isDone(seen); step++) {
    while (seen.choices.length > 0 && !isOver(seen)) {
      const isRoute = seen.choices[0].tags.includes("route");
      seen = await send({ pick: isRoute ? seen.choices.findIndex(({ id }) => id === "straight") : pick(seen.choices, seen.tick) });
    }
    const second = (step * TICKS) / 60;
    const thrust = (second + 0.01) % (on + off) < on;
    seen = await send({ ticks: TICKS, heading: ((heading(second) % 360) + 360) % 360, thrust, ...(thrust ? {} : release) });
  }
  return seen;
}

/** A whole run. */
export function flyBlind(command, flown, seed) {
  return drive(command, ["--seed", `${seed}`], async (seen, send) => (await follow(flown, seen, send)).result);
}

/** `ace` flies a run, and at the door of each boss's arena every script has a turn with its ship. */
export function fightBlind(command, scripts, seed) {
  return drive(command, ["--seed", `${seed}`], async (seen, send) => {
    const [fights, met] = [[], new Set()];
    while (!isOver(seen)) {
      if (seen.boss && !met.has(seen.result.sector)) {
        const door = seen;
        met.add(door.result.sector);
        for (const flown of scripts) {
          const end = await follow(flown, seen, send, ({ result }) => result.bosses > door.result.bosses);
          fights.push({ boss: door.boss.id, name: flown.name, health: end.boss?.health ?? 0 });
          seen = await send({ rewind: door.tick });
        }
      }
      seen = await send({ ticks: seen.boss ? 120 : 60, bot: "ace" });
    }
    return fights;
  });
}
