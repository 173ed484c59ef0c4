// Runs `ramjet-sim play --figures`, one run to each core, and never the same run twice.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

/** A file's name that changes with the program and with the pack, so that no stale run is used. */
function ledgerIn(folder, program, pack) {
  mkdirSync(folder, { recursive: true });
  const print = createHash("sha256").update(readFileSync(program)).update(JSON.stringify(pack));
  return join(folder, `${print.digest("hex").slice(0, 16)}.jsonl`);
}

/** The whole lines of a ledger. One that was cut short by an interruption is flown again. */
function entriesOf(ledger) {
  if (!ledger || !existsSync(ledger)) return [];
  const lines = readFileSync(ledger, "utf8").split("\n");
  return lines.filter((line) => line.endsWith("}]")).map((line) => JSON.parse(line));
}

/**
 * @param {string[]} command The program, and any options that every run has.
 * @param {string} [folder] Where results are kept from one sweep to the next.
 */
export async function openFlights([program, ...common], folder) {
  const ask = async (...words) => JSON.parse((await run(program, [...words, ...common], { maxBuffer: 1 << 26 })).stdout);
  const pack = await ask("pack");
  const ledger = folder && ledgerIn(folder, program, pack);
  const known = new Map(entriesOf(ledger));
  const lanes = Array.from({ length: availableParallelism() }, (_, lane) => lane);
  const [waiting, tally] = [[], { flown: 0 }];

  async function play(words) {
    const lane = lanes.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
    try {
      const result = await ask("play", "--figures", ...words);
      if (ledger) appendFileSync(ledger, `\n${JSON.stringify([words.join(" "), result])}`);
      tally.flown++;
      return result;
    } finally {
      if (waiting.length) waiting.shift()(lane);
      else lanes.push(lane);
    }
  }

  /**
   * `play`'s line for each seed.
   * @param {number[]} seeds
   * @param {string[]} options
   */
  const fly = (seeds, options = []) =>
    Promise.all(
      seeds.map((seed) => {
        const words = ["--seed", `${seed}`, ...options];
        if (!known.has(words.join(" "))) known.set(words.join(" "), play(words));
        return known.get(words.join(" "));
      }),
    );
  return { pack, ask, fly, tally };
}
