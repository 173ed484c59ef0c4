// Watches a built-in bot fly one run, and keeps what the tables need.

import { drive, isOver } from "./drive.mjs";

/** It looks this often. */
const TICKS = 45;

/** Where the ship is: with a boss, at a goal, or on its way. */
function whereabouts({ boss, places, ship, result, sector }) {
  const isHere = (place) => place.goal && !place.done && Math.hypot(place.x - ship.x, place.y - ship.y) < place.radius + 350;
  return `${result.sector} ${sector} ${boss?.id ?? places.find(isHere)?.id ?? "on the way"}`;
}

function add(totals, name, amount) {
  totals[name] = (totals[name] ?? 0) + amount;
}

/**
 * @param {string[]} command
 * @param {{bot: string, seed: number, options?: string[]}} run
 */
export function watch(command, { bot, seed, options = [] }) {
  return drive(command, ["--seed", `${seed}`, ...options], async (seen, send) => {
    const flight = { seed, cards: 0, samples: [], seconds: {}, harmAt: {}, harmBy: {} };
    while (!isOver(seen)) {
      const [before, where] = [seen, whereabouts(seen)];
      flight.cards += Number(seen.choices.some((choice) => "level" in choice));
      seen = await send({ ticks: TICKS, bot });
      const { ship, motes, enemies, places, view, result } = seen;
      // A shield that recharges within the same look hides a little of the harm.
      const harm = Math.max(0, before.ship.hp - ship.hp) + Math.max(0, before.ship.shield - ship.shield);
      add(flight.seconds, where, (seen.tick - before.tick) / 60);
      add(flight.harmAt, where, harm);
      if (harm > 0) add(flight.harmBy, ship.hurtBy, harm);
      const isInView = (place) => Math.hypot(place.x - ship.x, place.y - ship.y) < view + place.radius;
      const isEmpty = motes === 0 && enemies.length === 0 && !places.some(isInView);
      flight.samples.push({ sector: result.sector, speed: ship.speed, mach: ship.mach, motes, isEmpty, enemies: enemies.length });
      flight.last = where;
    }
    return { ...flight, result: seen.result };
  });
}
