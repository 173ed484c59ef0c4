// Puts a wasm module back together from its lanes.

import { Cursor } from "./cursor.mjs";
import { ADDRESS, FIRST_SHORTHAND, History, LANE_COUNT, Lane, Op, SHORTHANDS } from "./layout.mjs";
import { copyOperands, laneOf, usesLocal, usesMemory } from "./layout.mjs";

/**
 * @param {number} opcode
 * @param {Cursor[]} lanes
 * @param {History} history
 */
function readOffset(opcode, lanes, history) {
  const base = history.baseOf(opcode);
  if (base < 0) return lanes[Lane.OFFSETS].readNumber();
  const step = lanes[Lane.STEPS].readNumber();
  return (history.offsets[base] = (history.offsets[base] ?? 0) + ((step >>> 1) ^ -(step & 1)));
}

/**
 * @param {Cursor[]} lanes
 * @param {Cursor} code
 */
function joinBody(lanes, code) {
  code.copyNumbers(lanes[Lane.DECLARATIONS], 2 * code.copyNumber(lanes[Lane.DECLARATIONS]));
  const tokens = lanes[Lane.TOKENS];
  const history = new History();
  while (history.depth > 0) {
    const token = tokens.read();
    const shorthand = token >= FIRST_SHORTHAND && token < ADDRESS ? SHORTHANDS[token - FIRST_SHORTHAND] : null;
    const opcode = shorthand ? shorthand.opcode : token === ADDRESS ? Op.I32_CONST : token;
    code.write(opcode);
    if (usesLocal(opcode)) {
      const local = shorthand ? history.recent[shorthand.operand] : lanes[Lane.LOCALS].readNumber();
      code.writeNumber(local);
      history.noteLocal(local);
    } else if (usesMemory(opcode)) {
      code.write(lanes[Lane.ALIGNMENTS].read());
      code.writeNumber(readOffset(opcode, lanes, history));
    } else if (shorthand) {
      code.write(shorthand.operand);
    } else {
      copyOperands(opcode, lanes[laneOf(token, tokens.bytes[tokens.at])], code);
    }
    history.noteOpcode(opcode);
  }
}

/** @param {ArrayBuffer} file */
export function joinLanes(file) {
  const [size, ...lengths] = new Uint32Array(file, 0, 1 + LANE_COUNT);
  const rest = new Cursor(new Uint8Array(file), 4 * (1 + LANE_COUNT));
  const lanes = lengths.map((length) => new Cursor(rest.readBytes(length)));
  if (rest.at !== file.byteLength) throw new Error("the game's file is not whole");
  const module = new Uint8Array(size);
  const wasm = new Cursor(module);
  // A body follows its length, which is known only at its end.
  const body = new Cursor(new Uint8Array(size));
  wasm.writeBytes(lanes[Lane.HEAD].bytes);
  while (lanes[Lane.TOKENS].at < lengths[Lane.TOKENS]) {
    joinBody(lanes, body);
    wasm.writeNumber(body.at);
    wasm.writeBytes(body.take());
  }
  wasm.writeBytes(lanes[Lane.TAIL].bytes);
  return module;
}
