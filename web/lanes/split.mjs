// Sorts a wasm module into lanes. Only the build runs this.

import { Cursor } from "./cursor.mjs";
import { ADDRESS, FIRST_SHORTHAND, History, LANE_COUNT, Lane, Op, SHORTHANDS } from "./layout.mjs";
import { copyOperands, laneOf, usesLocal, usesMemory } from "./layout.mjs";

const FIRST_SECTION_AT = 8;
const CODE_SECTION = 10;
/** Rust gives the stack the first MiB of memory, and the data lies in the second. A wrong guess only packs worse. */
const DATA_MIB = 1;

/** A lane that grows as it is written, a byte at a time. */
class GrowingLane extends Cursor {
  constructor() {
    super(new Uint8Array(64));
  }

  /** @param {number} byte */
  write(byte) {
    if (this.at === this.bytes.length) {
      const full = this.take();
      this.bytes = new Uint8Array(2 * full.length);
      this.writeBytes(full);
    }
    super.write(byte);
  }
}

/**
 * @param {number} opcode
 * @param {Cursor} code At the instruction's operands, and left there.
 * @param {History} history
 */
function tokenOf(opcode, { bytes, at }, history) {
  if (!usesLocal(opcode) && opcode !== Op.I32_CONST) return opcode;
  const number = new Cursor(bytes, at).readNumber();
  if (opcode === Op.I32_CONST && number >> 20 === DATA_MIB) return ADDRESS;
  const operand = usesLocal(opcode) ? history.recent.indexOf(number) : number;
  const index = SHORTHANDS.findIndex((known) => known.opcode === opcode && known.operand === operand);
  return index < 0 ? opcode : FIRST_SHORTHAND + index;
}

/**
 * @param {number} opcode
 * @param {number} offset
 * @param {Cursor[]} lanes
 * @param {History} history
 */
function writeOffset(opcode, offset, lanes, history) {
  const base = history.baseOf(opcode);
  if (base < 0) return lanes[Lane.OFFSETS].writeNumber(offset);
  const step = offset - (history.offsets[base] ?? 0);
  lanes[Lane.STEPS].writeNumber((step << 1) ^ (step >> 31));
  history.offsets[base] = offset;
}

/**
 * @param {Cursor} code One function's body. Its length is not kept, since its last `end` says the same.
 * @param {Cursor[]} lanes
 */
function splitBody(code, lanes) {
  lanes[Lane.DECLARATIONS].copyNumbers(code, 2 * lanes[Lane.DECLARATIONS].copyNumber(code));
  const history = new History();
  // Operands wait here for the next token, which may choose their lane.
  const waiting = new GrowingLane();
  for (let lastToken = 0; history.depth > 0 && code.at < code.bytes.length; ) {
    const opcode = code.read();
    const token = tokenOf(opcode, code, history);
    const isShorthand = token !== opcode && token !== ADDRESS;
    lanes[Lane.TOKENS].write(token);
    for (const byte of waiting.take()) lanes[laneOf(lastToken, token)].write(byte);
    if (usesLocal(opcode)) {
      history.noteLocal(isShorthand ? code.readNumber() : lanes[Lane.LOCALS].copyNumber(code));
    } else if (usesMemory(opcode)) {
      lanes[Lane.ALIGNMENTS].write(code.read());
      writeOffset(opcode, code.readNumber(), lanes, history);
    } else if (isShorthand) {
      code.readNumber();
    } else {
      copyOperands(opcode, code, waiting);
    }
    history.noteOpcode(opcode);
    lastToken = token;
  }
  if (history.depth > 0 || code.at !== code.bytes.length) {
    throw new Error("it has an instruction that web/lanes/layout.mjs does not know");
  }
}

/**
 * @param {Uint8Array} wasm
 * @param {Uint8Array[]} lanes Those that are left out are empty.
 */
function endToEnd(wasm, lanes) {
  const lengths = new Uint32Array(1 + LANE_COUNT);
  lengths.set([wasm, ...lanes].map(({ length }) => length));
  const file = new Cursor(new Uint8Array(lanes.reduce((sum, { length }) => sum + length, lengths.byteLength)));
  for (const part of [new Uint8Array(lengths.buffer), ...lanes]) file.writeBytes(part);
  return file.bytes;
}

/**
 * Any module, unsorted: all of it is the head.
 * @param {Uint8Array} wasm
 */
export const inOneLane = (wasm) => endToEnd(wasm, [wasm]);

/** @param {Uint8Array} wasm With every number in its shortest spelling, as binaryen writes them. */
export function splitLanes(wasm) {
  const module = new Cursor(wasm, FIRST_SECTION_AT);
  while (module.read() !== CODE_SECTION) {
    module.readBytes(module.readNumber());
    if (module.at >= wasm.length) throw new Error("it has no code");
  }
  // The section's length stays in the head, and so does its count of functions.
  module.readNumber();
  const functions = module.readNumber();
  const lanes = Array.from({ length: LANE_COUNT }, () => new GrowingLane());
  lanes[Lane.HEAD].copy(new Cursor(wasm), module.at);
  for (let index = 0; index < functions; index++) splitBody(new Cursor(module.readBytes(module.readNumber())), lanes);
  lanes[Lane.TAIL].copy(module, wasm.length - module.at);
  return endToEnd(wasm, lanes.map((lane) => lane.take()));
}
