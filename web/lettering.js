// Measures and draws the text that the game's own typeface lacks, in the system's fonts.

/** @type {CanvasRenderingContext2D | undefined} */
let pen;

/**
 * @param {number} size In pixels.
 * @param {[number, number]} [room] The width and height to clear for drawing.
 */
function penFor(size, room) {
  pen ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  if (room) [pen.canvas.width, pen.canvas.height] = room;
  pen.font = `${size}px system-ui, sans-serif`;
  return pen;
}

/**
 * @param {string} text
 * @param {number} size
 */
export function measureLettering(text, size) {
  return penFor(size).measureText(text).width;
}

/**
 * One byte of ink to a pixel, in base64. The text starts on its baseline at `[x, y]`, and ends as far from the right.
 * @param {string} text
 * @param {number} size
 * @param {[number, number]} room
 * @param {[number, number]} start
 */
export function drawLettering(text, size, room, [x, y]) {
  const pen = penFor(size, room);
  pen.fillStyle = "#fff";
  pen.fillText(text, x, y, room[0] - 2 * x);
  const { data } = pen.getImageData(0, 0, ...room);
  let ink = "";
  // Going by brightness keeps the eyes of an emoji, which brings its own colours.
  for (let at = 0; at < data.length; at += 4) {
    ink += String.fromCharCode((Math.max(data[at], data[at + 1], data[at + 2]) * data[at + 3]) / 255);
  }
  return btoa(ink);
}
