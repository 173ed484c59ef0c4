// What the site weighs on the wire.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

export const MOST_GZIPPED_BYTES = 1.25 * (1 << 20);

/** Every file under `folder`, at gzip's default level, which is what hosts use. */
export function gzippedSizes(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => ({ name, bytes: gzipSync(readFileSync(join(folder, name))).length }));
}
