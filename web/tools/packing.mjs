// Packs the game for the wire. Most static hosts offer gzip at best, and xz over ../lanes/ is over a third smaller.
//
// Some hosts serve only the kinds of file that they know. So the result is still a wasm module,
// whose one custom section, "xz", holds the game. ../download.js unpacks it.

import { execFileSync } from "node:child_process";

import { joinLanes } from "../lanes/join.mjs";
import { inOneLane, splitLanes } from "../lanes/split.mjs";

const MAGIC = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const CUSTOM_SECTION = 0;
const NAME = "xz";
/** Wasm has no alignment, hence pb=0. The dictionary is what a browser must set aside to unpack. */
const TIGHTLY = "--lzma2=preset=9e,dict=4MiB,lc=2,pb=0";
const QUICKLY = "-0";

/**
 * @param {Uint8Array} input
 * @param {string[]} args
 */
const xz = (input, ...args) => execFileSync("xz", ["--threads=1", ...args], { input, maxBuffer: 1 << 28 });

/**
 * Always five bytes of LEB128, so that the header's length is fixed.
 * @param {number} size
 */
const padded = (size) => [0, 1, 2, 3, 4].map((index) => ((size >>> (7 * index)) & 0x7f) | (index < 4 ? 0x80 : 0));

/** @param {Uint8Array} lanes */
const join = (lanes) => Buffer.from(joinLanes(new Uint8Array(lanes).buffer));

/**
 * Lanes that join into exactly this module. Code that the splitter cannot read makes the site larger, and as correct.
 * @param {Buffer} wasm
 */
function checkedLanes(wasm) {
  try {
    const lanes = splitLanes(wasm);
    if (!join(lanes).equals(wasm)) throw new Error("its lanes join into other bytes");
    return lanes;
  } catch (error) {
    console.warn(`packing.mjs: the wasm is left in one lane: ${error}`);
    return inOneLane(wasm);
  }
}

/**
 * @param {Buffer} wasm
 * @param {boolean} isQuick
 */
export function pack(wasm, isQuick) {
  const stream = xz(isQuick ? inOneLane(wasm) : checkedLanes(wasm), "--check=crc32", isQuick ? QUICKLY : TIGHTLY);
  const section = Buffer.concat([Buffer.from([NAME.length]), Buffer.from(NAME), stream]);
  return Buffer.concat([Buffer.from([...MAGIC, CUSTOM_SECTION, ...padded(section.length)]), section]);
}

/** @param {Buffer} file */
export function unpack(file) {
  const [stream] = WebAssembly.Module.customSections(new WebAssembly.Module(new Uint8Array(file)), NAME);
  return join(xz(Buffer.from(stream), "--decompress"));
}
