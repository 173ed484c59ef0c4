// The page around the game: the title, its progress bar and the message when something goes wrong.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const playButton = /** @type {HTMLButtonElement} */ (element("play"));
export const isFramed = window.self !== window.top;

/** @param {number} fraction */
export function showProgress(fraction) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = fraction;
}

export function offerPlay() {
  document.body.className = "ready";
  playButton.disabled = false;
  // A frame that takes the focus takes it from the page around it.
  if (!isFramed || document.hasFocus()) playButton.focus({ preventScroll: true });
}

export function leaveTitle() {
  document.body.className = "playing";
  playButton.blur();
}

/**
 * @param {string} message In plain words.
 * @param {string} detail For a bug report.
 */
export function showError(message, detail = "") {
  element("error-message").textContent = message;
  element("error-detail").textContent = detail;
  element("error").hidden = false;
}

export function hideError() {
  element("error").hidden = true;
}
