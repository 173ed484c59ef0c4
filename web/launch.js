// What the address and the device say about how to start.

import { post } from "./events.js";
import { EncodingError, fetchShips, messageOf } from "./files.js";
import { isFramed } from "./page.js";

const query = new URLSearchParams(location.search);
export const isDebugging = query.has("debug");

/**
 * A whole number from the address. It goes to the game as digits, since a seed may not fit a double.
 * @param {string} name
 * @param {bigint} bits
 * @param {string[]} problems
 */
function wholeNumber(name, bits, problems) {
  const digits = query.get(name);
  if (!digits) return null;
  const most = (1n << bits) - 1n;
  if (/^\d{1,20}$/.test(digits) && BigInt(digits) <= most) return BigInt(digits);
  problems.push(`The address's ${name} was ignored: it must be a whole number from 0 to ${most}.`);
  return null;
}

/** Chat programs escape some characters of a link. */
function shareCode() {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment) || null;
  } catch {
    return fragment;
  }
}

function wasReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit !== undefined && visit.type !== "navigate";
}

/** The `Launch` of src/client/platform/launch.rs. */
export async function readLaunch() {
  /** @type {string[]} */
  const problems = [];
  let shipsProblem = null;
  const ships = await fetchShips().catch((error) => {
    if (error instanceof EncodingError) shipsProblem = error.message;
    else problems.push(`${messageOf(error)} Flying the built-in hulls.`);
    return null;
  });
  return {
    ...Object.fromEntries(["mode", "ship", "level", "bot"].map((name) => [name, query.get(name) || null])),
    seed: wholeNumber("seed", 64n, problems),
    stress: wholeNumber("stress", 32n, problems),
    debug: isDebugging,
    ships,
    ships_problem: shipsProblem,
    share_code: shareCode(),
    reloaded: wasReloaded(),
    reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    touch_first: matchMedia("(pointer: coarse)").matches,
    problems,
  };
}

export function watchShareCode() {
  addEventListener("hashchange", () => shareCode() && post({ ShareCode: shareCode() }));
}

export function clearShareCode() {
  history.replaceState(null, "", location.pathname + location.search);
}

/** Null in a frame, whose own address is not the one that players visit. */
export function siteAddress() {
  return isFramed ? null : location.origin + location.pathname;
}
