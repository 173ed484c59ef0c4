// Memory stays flat over a long sitting. A wasm memory never shrinks, so its size is its peak.

import assert from "node:assert/strict";
import { test } from "node:test";

import { measureSitting } from "../bench/memory.mjs";

const MOST_BYTES = 128e6;
/** Room for a later run that is busier than any before it. */
const MOST_GROWTH = 1.15;

test("memory is flat, and under 128 MB, over 30 minutes of play and 50 restarts", async (t) => {
  const { settled, played, restarted } = await measureSitting(t);
  t.diagnostic(JSON.stringify({ settled, played, restarted }));
  assert.ok(restarted.total < MOST_BYTES);
  assert.ok(restarted.total <= settled.total * MOST_GROWTH);
  assert.equal(restarted.wasm, played.wasm, "restarting leaks");
  assert.equal(restarted.gpuObjects, played.gpuObjects, "restarting leaks textures or buffers");
});
