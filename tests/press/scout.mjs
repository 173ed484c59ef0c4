// Finds the best moments of `ace`'s runs by what is on screen, so that no picture depends on a seed or a tick.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Between them they pass through every sector more than once. */
const SEEDS = [1, 2, 3, 4, 5, 6];
const LOOK_EVERY = 10;
/** Cards and goals are followed by slow motion and banners, and a part that is caught by a caption. */
const CALM_TICKS = 200;

/** @typedef {{seed: number, tick: number, sector: string, calm: number, heading: number} & Record<string, any>} Moment */

/** From 0 to 1, with a half at `usual`. */
const plenty = (count, usual) => count / (count + usual);

/** What a picture of one of `drive`'s observations would show. */
function sum({ ship, view, enemies, vessels, shots, boss, motes, loose, storm, places }) {
  // The camera looks ahead, and the HUD takes the edges.
  const lead = (0.2 * view) / Math.max(ship.speed, 1);
  const [x, y] = [ship.x + ship.vx * lead, ship.y + ship.vy * lead];
  const isFramed = (thing) => Math.abs(thing.x - x) < 0.95 * view && Math.abs(thing.y - y) < 0.45 * view;
  const isInTheWay = (thing) => Math.hypot(thing.x - x, thing.y - y) < 0.3 * view;
  return {
    heading: Math.atan2(ship.vy, ship.vx),
    // A ship that is sliding sideways looks lost in a still picture.
    aim: Math.cos((ship.heading * Math.PI) / 180 - Math.atan2(ship.vx, -ship.vy)),
    isInAPlace: places.some((place) => Math.hypot(place.x - x, place.y - y) < place.radius + view),
    speed: ship.speed,
    parts: ship.parts,
    isSlamming: ship.slam === "dashing",
    isInTrouble: ship.stalled || ship.hp < 0.5 * ship.mostHp || Boolean(storm),
    motes,
    enemies: enemies.filter(isFramed).length,
    inTheWay: enemies.filter(isInTheWay).length,
    shots: shots.filter(isFramed).length,
    loose: loose.filter(isFramed).length,
    plates: Math.max(0, ...vessels.map((vessel) => vessel.parts.filter(isFramed).length)),
    hasBoss: Boolean(boss) && isFramed(boss) && !isInTheWay(boss),
  };
}

/** @returns {Promise<Moment[]>} */
async function fly(sim, seed) {
  const drive = spawn(sim, ["drive", "--mode", "expedition", "--seed", `${seed}`], { stdio: ["pipe", "pipe", "inherit"] });
  const moments = [];
  let [stirred, caught, before] = [0, 0, {}];
  for await (const line of createInterface({ input: drive.stdout })) {
    const seen = JSON.parse(line);
    if (seen.result.outcome !== "unfinished") break;
    const { tick, sector, choices, result } = seen;
    if (choices.length > 0 || result.goals !== before.goals) stirred = tick;
    if (result.partsCaught !== before.partsCaught) caught = tick;
    before = result;
    moments.push({ seed, tick, sector, calm: tick - stirred, hasCaption: tick - caught < CALM_TICKS, ...sum(seen) });
    drive.stdin.write(`{"ticks": ${LOOK_EVERY}, "bot": "ace"}\n`);
  }
  drive.stdin.end();
  return moments;
}

/** What makes any moment worth a picture. Flying across a wide screen shows more than flying up it. */
const spectacle = (it) =>
  plenty(it.speed, 700) ** 2 * (0.15 + plenty(it.motes, 2000)) * (0.3 + plenty(it.enemies, 15)) *
  (0.4 + plenty(it.parts, 8)) * (2 + Math.abs(Math.cos(it.heading))) * (it.isInTrouble ? 0.05 : 1);

/** How well a moment shows each subject. The rarest come first, and so choose their sectors first. */
const SUBJECTS = {
  hulk: (it) => plenty(it.plates, 100) ** 3,
  boss: (it) => it.hasBoss * (0.2 + plenty(it.shots, 12)),
  slam: (it) => it.isSlamming * plenty(it.inTheWay, 5),
  salvage: (it) => it.parts ** 2 * (1 + Math.min(it.loose, 2)) * plenty(it.motes, 2000) * !it.isSlamming,
  swarm: (it) => plenty(it.motes, 6000) ** 3 / (4 + it.inTheWay + it.plates),
};

/** A grown ship slams across the picture into a crowd, away from the signs of any place. */
const suitsCover = (it) =>
  it.isSlamming * it.parts * plenty(it.enemies, 30) * Math.cos(it.heading) ** 4 * (it.isInAPlace ? 0.2 : 1);

function best(moments, worth) {
  const found = moments.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  if (!(worth(found) > 0)) throw new Error(`No moment of ${SEEDS.length} runs suits ${worth}`);
  return found;
}

/** The start of the liveliest unbroken stretch that ends flying as it began, so that it loops. */
function bestStretch(run, ticks) {
  const looks = ticks / LOOK_EVERY;
  return run.slice(0, -looks).map((first, at) => {
    const stretch = run.slice(at, at + looks + 1);
    const last = stretch[looks];
    const action = stretch.reduce((total, it) => total + Math.sqrt(spectacle(it) * (1 + plenty(it.inTheWay, 2))), 0);
    const slamsHome = stretch.some((it) => it.isSlamming && it.inTheWay > 0);
    const isUnbroken = first.calm >= CALM_TICKS && last.calm > first.calm + ticks - LOOK_EVERY;
    return { ...first, worth: isUnbroken * slamsHome * action * (6 + Math.cos(last.heading - first.heading)) };
  });
}

/** A moment for each screenshot, each in another sector, one for the cover, and the start of a clip of `clipTicks`. */
export async function scout(sim, clipTicks) {
  const runs = await Promise.all(SEEDS.map((seed) => fly(sim, seed)));
  const moments = runs.flat().filter((it) => it.calm >= CALM_TICKS && !it.hasCaption && it.aim > 0.8);
  const screenshots = {};
  for (const [subject, shows] of Object.entries(SUBJECTS)) {
    const taken = Object.values(screenshots).map((it) => it.sector);
    screenshots[subject] = best(moments, (it) => spectacle(it) * shows(it) * (taken.includes(it.sector) ? 0.001 : 1));
  }
  const cover = best(moments, (it) => spectacle(it) * suitsCover(it));
  const clip = best(runs.flatMap((run) => bestStretch(run, clipTicks)), (it) => it.worth);
  return { screenshots, cover, clip };
}
