// Keeps a part of the game's frame as a picture.

import { showMedia } from "./dialog.js";
import { notify } from "./events.js";
import { saveFile } from "./files.js";
import { canvas } from "./screen.js";

/**
 * @param {string} name
 * @param {number[]} area Its left, top, width and height, as shares of the screen's.
 */
export function savePicture(name, area) {
  // The game asks in mid-frame. This runs once it has drawn the rest, and before the browser clears the picture.
  queueMicrotask(() => {
    const [left, top, width, height] = area.map((share, index) => Math.round(share * (index % 2 ? canvas.height : canvas.width)));
    const picture = Object.assign(document.createElement("canvas"), { width, height });
    picture.getContext("2d")?.drawImage(canvas, -left, -top);
    picture.toBlob((blob) => {
      if (!blob) return notify("This browser cannot make a picture.");
      saveFile(name, blob);
      showMedia("Picture saved", name, new File([blob], name, { type: blob.type }));
    });
  });
}
