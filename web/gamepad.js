// Gamepads and vibration. Some embeds forbid both, so neither may throw.
//
// Pedals, throttles and mode switches rest at the end of their travel, so a control counts only once it moves.

const TRIGGERS = [6, 7];
const STANDARD_BUTTONS = 16;
const AXES = 4;
/** A smaller change in an axis is noise. */
const LEAST_MOVE = 0.2;
/** An axis that stays at its centre for this many readings rests there, wherever it was first seen. */
const SETTLED_READINGS = 30;

/** What is known of one device from its earlier readings. */
class Watch {
  /** @param {Gamepad} pad */
  constructor(pad) {
    // A browser hides a gamepad until it is used, so the first reading of a standard one may hold a press.
    const isInUse = pad.mapping === "standard" && heldButtons(pad) !== 0;
    this.isStandard = pad.mapping === "standard";
    this.rest = axesOf(pad).map((value) => (isInUse || Math.abs(value) < LEAST_MOVE ? 0 : value));
    this.centred = this.rest.map(() => 0);
    this.stuck = isInUse ? 0 : heldButtons(pad);
    this.noted = [...this.rest];
    this.held = 0;
  }

  /**
   * The device without its resting controls, and whether the player has just moved it.
   * @param {Gamepad} pad
   */
  read(pad) {
    let hasMoved = false;
    const axes = axesOf(pad).map((value, axis) => {
      if (Math.abs(value - this.noted[axis]) >= LEAST_MOVE) [this.noted[axis], hasMoved] = [value, true];
      this.centred[axis] = Math.abs(value) < LEAST_MOVE ? this.centred[axis] + 1 : 0;
      if (this.centred[axis] >= (this.isStandard ? 1 : SETTLED_READINGS)) this.rest[axis] = 0;
      return this.rest[axis] !== 0 && Math.abs(value - this.rest[axis]) < LEAST_MOVE ? 0 : value;
    });
    this.stuck &= heldButtons(pad);
    const held = heldButtons(pad) & ~this.stuck;
    hasMoved ||= (held & ~this.held) !== 0;
    this.held = held;
    const triggers = TRIGGERS.map((index) => (this.stuck >> index) & 1 ? 0 : pad.buttons[index]?.value || 0);
    return { hasMoved, reading: { left: axes.slice(0, 2), right: axes.slice(2), triggers, held } };
  }
}

/** @type {Map<string, Watch>} */
let watches = new Map();
/** The device that moved last. */
let activeName = "";

const nameOf = (/** @type {Gamepad} */ pad) => `${pad.index} ${pad.id}`;
const axesOf = (/** @type {Gamepad} */ pad) => Array.from({ length: AXES }, (_, axis) => pad.axes[axis] || 0);

/** @param {Gamepad} pad */
function heldButtons(pad) {
  return pad.buttons.slice(0, STANDARD_BUTTONS).reduce((bits, { pressed }, index) => bits | (Number(pressed) << index), 0);
}

function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected && pad.axes.length >= 2 ? [pad] : []));
  } catch {
    return [];
  }
}

/** A `Gamepad` of src/client/platform/events.rs, or null until one moves and when that one is gone. */
export function readGamepad() {
  const pads = connectedPads();
  watches = new Map(pads.map((pad) => [nameOf(pad), watches.get(nameOf(pad)) ?? new Watch(pad)]));
  const readings = new Map(pads.map((pad) => [nameOf(pad), watches.get(nameOf(pad))?.read(pad)]));
  activeName = [...readings].find(([, result]) => result?.hasMoved)?.[0] ?? (readings.has(activeName) ? activeName : "");
  return readings.get(activeName)?.reading ?? null;
}

/** @param {{left: number[], right: number[]}} reading */
export function isTilted({ left, right }) {
  return Math.hypot(...left, ...right) >= LEAST_MOVE;
}

/**
 * @param {number} duration In milliseconds.
 * @param {number} strength From 0 to 1.
 */
export function vibrate(duration, strength) {
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  const motor = connectedPads().find((pad) => nameOf(pad) === activeName)?.vibrationActuator;
  if (motor) motor.playEffect("dual-rumble", effect).catch(() => {});
  // Without a tap first, the browser refuses and logs an error.
  else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration);
}
