// 95% confidence intervals. Each is `{value, low, high}`.

import { mean, sum } from "./tables.mjs";

const Z = 1.96;
/** Student's t for 1 to 10 degrees of freedom. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];

/**
 * The share of `flags` that are true, by Wilson's method, which holds for few runs and for none or all.
 * @param {boolean[]} flags
 */
export function rate(flags) {
  const [count, value] = [flags.length, mean(flags.map(Number))];
  if (count === 0) return { value, low: 0, high: 1 };
  const middle = value + Z ** 2 / (2 * count);
  const reach = Z * Math.sqrt((value * (1 - value)) / count + (Z / (2 * count)) ** 2);
  const scale = 1 + Z ** 2 / count;
  return { value, low: (middle - reach) / scale, high: (middle + reach) / scale };
}

/** @param {number[]} numbers */
export function average(numbers) {
  const [value, freedom] = [mean(numbers), numbers.length - 1];
  if (freedom < 1) return { value, low: -Infinity, high: Infinity };
  const variance = sum(numbers.map((number) => (number - value) ** 2)) / freedom;
  const reach = (T[freedom - 1] ?? Z + 2.7 / freedom) * Math.sqrt(variance / numbers.length);
  return { value, low: value - reach, high: value + reach };
}

/** One estimate less another that is independent of it, by Newcombe's method. */
export function difference(first, second) {
  const value = first.value - second.value;
  return {
    value,
    low: value - Math.hypot(first.value - first.low, second.high - second.value),
    high: value + Math.hypot(first.high - first.value, second.value - second.low),
  };
}

/** A change that happens in only a share of all runs, as a change to them all. */
export function diluted(change, part) {
  const ends = [change.low, change.high].flatMap((end) => [end * part.low, end * part.high]);
  return { value: change.value * part.value, low: Math.min(...ends), high: Math.max(...ends) };
}

/** What can be said of an estimate that should lie between two bounds. */
export function verdict({ value, low, high }, least, most) {
  if (low >= least && high <= most) return "met";
  if (high < least || low > most) return "**missed**";
  return value >= least && value <= most ? "likely met" : "**likely missed**";
}
