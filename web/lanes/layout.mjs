// The lanes that the game's wasm travels in: what split.mjs, in the build, and join.mjs, in the page, must agree on.
//
// In wasm code, opcodes alternate with operands of many kinds, and hide each other's patterns. With a lane to each
// kind, the same module packs a sixth smaller. A file holds the module's length and each lane's, as 32-bit numbers,
// and then the lanes end to end.

/** @typedef {import("./cursor.mjs").Cursor} Cursor */

/** The other operands have the lanes that `laneOf` gives. */
export const Lane = {
  /** The module up to its first function's body. */
  HEAD: 0,
  /** The module after its last. */
  TAIL: 1,
  DECLARATIONS: 2,
  /** One byte for each instruction: its opcode, or a shorthand. */
  TOKENS: 3,
  LOCALS: 4,
  ALIGNMENTS: 5,
  /** Offsets into memory, as steps from the last that had the same base. The sign is the lowest bit. */
  STEPS: 6,
  /** Offsets whose base is not known. */
  OFFSETS: 7,
};

export const Op = {
  BLOCK: 0x02,
  LOOP: 0x03,
  IF: 0x04,
  END: 0x0b,
  BR: 0x0c,
  BR_IF: 0x0d,
  BR_TABLE: 0x0e,
  CALL: 0x10,
  CALL_INDIRECT: 0x11,
  LOCAL_GET: 0x20,
  LOCAL_SET: 0x21,
  LOCAL_TEE: 0x22,
  GLOBAL_GET: 0x23,
  GLOBAL_SET: 0x24,
  FIRST_LOAD: 0x28,
  FIRST_STORE: 0x36,
  LAST_STORE: 0x3e,
  MEMORY_SIZE: 0x3f,
  MEMORY_GROW: 0x40,
  I32_CONST: 0x41,
  I64_CONST: 0x42,
  F32_CONST: 0x43,
  F64_CONST: 0x44,
  PREFIX: 0xfc,
};
const MEMORY_COPY = 10;
const MEMORY_FILL = 11;

/** The commonest instructions, each an opcode and its operand. A local is given by its place in `History.recent`. */
export const SHORTHANDS = [
  ...[0, 1, 2, 3].map((place) => ({ opcode: Op.LOCAL_GET, operand: place })),
  { opcode: Op.LOCAL_SET, operand: 0 },
  { opcode: Op.LOCAL_TEE, operand: 0 },
  { opcode: Op.I32_CONST, operand: 0 },
  { opcode: Op.I32_CONST, operand: 1 },
];
/** From here on, tokens stand for the shorthands. Wasm has no such opcodes. */
export const FIRST_SHORTHAND = 0xe0;
/** The token for an `i32.const` that points into the module's data. */
export const ADDRESS = FIRST_SHORTHAND + SHORTHANDS.length;

/** What is done with one of these says much about it, so each has a row of lanes: one to each token that can follow. */
const BY_NEXT_TOKEN = [Op.I32_CONST, Op.I64_CONST, Op.F32_CONST, Op.CALL];
const ROWS = Uint8Array.from({ length: 256 }, (_, token) => BY_NEXT_TOKEN.indexOf(token) + 1);
const NAMED_LANES = Object.keys(Lane).length;
export const LANE_COUNT = NAMED_LANES + 256 * (1 + BY_NEXT_TOKEN.length);

/**
 * The lane for the operands of an instruction that touches neither a local nor memory.
 * @param {number} token
 * @param {number} next
 */
export const laneOf = (token, next) => NAMED_LANES + (ROWS[token] > 0 ? 256 * ROWS[token] + next : token);

/** @param {number} opcode */
export const usesLocal = (opcode) => opcode >= Op.LOCAL_GET && opcode <= Op.LOCAL_TEE;
/** @param {number} opcode */
export const usesMemory = (opcode) => opcode >= Op.FIRST_LOAD && opcode <= Op.LAST_STORE;
/** @param {number} opcode */
const isStore = (opcode) => opcode >= Op.FIRST_STORE && opcode <= Op.LAST_STORE;

/**
 * Copies the operands of an instruction that touches neither a local nor memory.
 * @param {number} opcode
 * @param {Cursor} from
 * @param {Cursor} to
 */
export function copyOperands(opcode, from, to) {
  switch (opcode) {
    case Op.I32_CONST:
    case Op.CALL:
    case Op.BR_IF:
    case Op.BLOCK:
    case Op.LOOP:
    case Op.IF:
    case Op.BR:
    case Op.I64_CONST:
    case Op.GLOBAL_GET:
    case Op.GLOBAL_SET:
    case Op.MEMORY_SIZE:
    case Op.MEMORY_GROW:
      return to.copyNumbers(from, 1);
    case Op.CALL_INDIRECT:
      return to.copyNumbers(from, 2);
    case Op.BR_TABLE:
      return to.copyNumbers(from, to.copyNumber(from) + 1);
    case Op.F32_CONST:
      return to.copy(from, 4);
    case Op.F64_CONST:
      return to.copy(from, 8);
    case Op.PREFIX: {
      const which = to.copyNumber(from);
      return to.copyNumbers(from, which === MEMORY_COPY ? 2 : which === MEMORY_FILL ? 1 : 0);
    }
  }
}

/** What a function's code has done so far, from which both ends predict what it does next. */
export class History {
  /** The last locals used, the latest first. */
  recent = [0, 1, 2, 3];
  /** The last offset from each base: see `baseOf`. @type {number[]} */
  offsets = [];
  /** How many blocks are open, the function's own included. */
  depth = 1;
  lastOpcode = 0;
  /** The first local that this statement used, or -1. If it ends in a store, that is most likely the address. */
  firstLocal = -1;

  /** @param {number} opcode */
  noteOpcode(opcode) {
    this.lastOpcode = opcode;
    if (opcode >= Op.BLOCK && opcode <= Op.IF) this.depth++;
    else if (opcode === Op.END) this.depth--;
    if (opcode <= Op.CALL_INDIRECT || opcode === Op.LOCAL_SET || isStore(opcode)) this.firstLocal = -1;
  }

  /** @param {number} local */
  noteLocal(local) {
    if (this.firstLocal < 0) this.firstLocal = local;
    for (let place = 0, moved = local; place < this.recent.length; place++) {
      const next = this.recent[place];
      this.recent[place] = moved;
      if (next === local) return;
      moved = next;
    }
  }

  /**
   * A number for the local that an access to memory seems to start from, one for loads and one for stores. Else -1.
   * @param {number} opcode
   */
  baseOf(opcode) {
    if (isStore(opcode)) return 2 * (this.firstLocal + 1);
    return usesLocal(this.lastOpcode) ? 2 * this.recent[0] + 1 : -1;
  }
}
