// Talks to `ramjet-sim drive`, one flight to each core.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { createInterface } from "node:readline";

export const TICKS_PER_MINUTE = 3600;
const LAST_TICK = 25 * TICKS_PER_MINUTE;

export const isOver = ({ result, tick }) => result.outcome !== "unfinished" || tick >= LAST_TICK;

/**
 * Starts a run, and hands `fly` its first observation and a function that sends an order.
 * @template T
 * @param {string[]} command The program, and any options that every run has.
 * @param {string[]} options
 * @param {(seen: any, send: (order: object) => Promise<any>) => Promise<T>} fly
 */
export async function drive([program, ...common], options, fly) {
  const all = ["drive", "--ticks", `${LAST_TICK}`, ...common, ...options];
  const sim = spawn(program, all, { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(sim, "close");
  const lines = createInterface({ input: sim.stdout })[Symbol.asyncIterator]();
  const read = async () => {
    const { value = '{"error": "it stopped"}' } = await lines.next();
    const seen = JSON.parse(value);
    if (seen.error) throw new Error(`${program} ${all.join(" ")}: ${seen.error}`);
    return seen;
  };
  try {
    return await fly(await read(), (order) => {
      sim.stdin.write(`${JSON.stringify(order)}\n`);
      return read();
    });
  } finally {
    // It writes --record only now.
    sim.stdin.end();
    await closed;
  }
}

/** Like `Promise.all(items.map(work))`, but no more at once than there are cores. */
export async function onEachCore(items, work) {
  const [results, queue] = [[], items.entries()];
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  return results;
}
