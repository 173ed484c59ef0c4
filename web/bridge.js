// The wasm imports behind src/client/platform/web.rs: JSON requests in, `Result`s out.

import { messageOf } from "./files.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** Marks a string as a number's digits. No text can start with it, since lone surrogates are replaced. */
const DIGITS = "\ud800";
const LONE_SURROGATE = /\p{Surrogate}/gu;

/**
 * JSON as serde reads it: whole numbers of 64 bits, null for nothing, and only valid Unicode.
 * @param {unknown} value
 */
function toJson(value) {
  const json = JSON.stringify(value, (_key, item) => {
    if (typeof item === "bigint") return DIGITS + item;
    return typeof item === "string" ? item.replace(LONE_SURROGATE, "\ufffd") : (item ?? null);
  });
  return json.replace(/"\\ud800(\d+)"/g, "$1");
}

/**
 * @param {() => WebAssembly.Memory} memory
 * @param {Record<string, (...args: any[]) => unknown>} services
 */
export function bridgeImports(memory, services) {
  const bytes = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(memory().buffer, at >>> 0, length);
  let reply = new Uint8Array();

  /** An exception must not unwind through the game, which could not go on after it. */
  const answer = (/** @type {[string, ...unknown[]]} */ [name, ...args]) => {
    try {
      return { Ok: /** @type {Function} */ (services[name])(...args) };
    } catch (error) {
      return { Err: messageOf(error) };
    }
  };

  return {
    host_call(/** @type {number} */ at, /** @type {number} */ length) {
      reply = encoder.encode(toJson(answer(JSON.parse(decoder.decode(bytes(at, length))))));
      return reply.length;
    },
    host_reply(/** @type {number} */ at) {
      bytes(at, reply.length).set(reply);
    },
    host_random(/** @type {number} */ at, /** @type {number} */ length) {
      try {
        return Boolean(crypto.getRandomValues(bytes(at, length)));
      } catch {
        return false;
      }
    },
    host_milliseconds: () => performance.now(),
  };
}
