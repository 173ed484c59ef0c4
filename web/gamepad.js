// Gamepads and vibration. Some embeds forbid both, so neither may throw.

const TRIGGERS = [6, 7];
const STANDARD_BUTTONS = 16;

/** The pad that was used last. */
function activePad() {
  try {
    const pads = [...navigator.getGamepads()].filter((pad) => pad?.connected && pad.axes.length >= 2);
    const rank = (/** @type {Gamepad | null} */ pad) => Number(pad?.mapping === "standard");
    return pads.sort((a, b) => rank(b) - rank(a) || Number(b?.timestamp) - Number(a?.timestamp))[0];
  } catch {
    return null;
  }
}

/** A `Gamepad` of src/client/platform/events.rs, or null without one. */
export function readGamepad() {
  const pad = activePad();
  if (!pad) return null;
  const axis = (/** @type {number} */ index) => pad.axes[index] || 0;
  return {
    left: [axis(0), axis(1)],
    right: [axis(2), axis(3)],
    triggers: TRIGGERS.map((index) => pad.buttons[index]?.value || 0),
    held: pad.buttons
      .slice(0, STANDARD_BUTTONS)
      .reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0),
  };
}

/**
 * @param {number} duration In milliseconds.
 * @param {number} strength From 0 to 1.
 */
export function vibrate(duration, strength) {
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  const motor = activePad()?.vibrationActuator;
  if (motor) motor.playEffect("dual-rumble", effect).catch(() => {});
  // Without a tap first, the browser refuses and logs an error.
  else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration);
}
