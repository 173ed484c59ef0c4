// The queue of events that wait for the game's next frame.

/** @type {unknown[]} */
const waiting = [];

/** @param {unknown} event An `Event` of src/client/platform/events.rs, as serde spells it. */
export function post(event) {
  waiting.push(event);
}

/** @param {string} sentence */
export function notify(sentence) {
  post({ Notice: sentence });
}

export function hasEvents() {
  return waiting.length > 0;
}

export function takeEvents() {
  return waiting.splice(0);
}
