// The cover, the link preview and the icon: the site's own drawings, laid over a frame of the game.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { isPlayerCyan } from "../browser/driver.mjs";
import { openProfile, ROOT } from "../browser/harness.mjs";
import { goTo, snap } from "./camera.mjs";

/** The frame is much larger than a poster, which shows only the part round the ship, away from the HUD. */
const FRAME = [1500, 1000];
/** The ship is always farther than this share of the screen from its edges, and the HUD is not. */
const MARGIN = 0.18;

const drawing = (name) => readFileSync(join(ROOT, "web", name), "utf8");

async function savePage(path, size, body) {
  const profile = await openProfile(null, { size });
  const page = await profile.context.newPage();
  await page.setContent(`<style>body { margin: 0; overflow: hidden; } svg { display: block; }</style>${body}`);
  await page.screenshot({ path });
  await profile.close();
}

export const saveIcon = (path) => savePage(path, [192, 192], drawing("icon.svg"));

/** The median of the pixels that have the ship's colour, which a few sparks do not move. */
async function findShip(game) {
  const found = [];
  await game.countPixels((pixel) => isPlayerCyan(pixel) && found.push([pixel.x, pixel.y]));
  const inside = found.filter((at) => FRAME.every((side, axis) => Math.abs(at[axis] / side - 0.5) < 0.5 - MARGIN));
  if (inside.length === 0) throw new Error("The ship is not in the poster's frame.");
  return [0, 1].map((axis) => inside.map((at) => at[axis]).sort((a, b) => a - b)[inside.length >> 1]);
}

/** Returns a function that saves a poster of the moment, with the frame at `scale` and a ship that flies right at `spot`. */
export async function pose(moment) {
  const game = await goTo(moment, { size: FRAME });
  const ship = await findShip(game);
  const frame = (await snap(game)).toString("base64");
  await game.close();
  return (path, { size, scale, spot, logoWidth }) => {
    const shares = [Math.cos(moment.heading) > 0 ? spot[0] : 1 - spot[0], spot[1]];
    const [left, top] = size.map((side, axis) => side * shares[axis] - ship[axis] * scale);
    const body = `<style>
        img, div, svg { position: absolute; }
        img { left: ${left}px; top: ${top}px; width: ${FRAME[0] * scale}px; }
        div { inset: 0; background: linear-gradient(#060814 14%, #060814a0 26%, transparent 45%); }
        svg { left: ${(size[0] - logoWidth) / 2}px; top: ${-0.025 * logoWidth}px; width: ${logoWidth}px; }
        .ram { display: none; }
      </style><img src="data:image/jpeg;base64,${frame}"><div></div>${drawing("logo.svg")}`;
    return savePage(path, size, body);
  };
}
