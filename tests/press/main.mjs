// `./build.sh press`: all that a store page needs, from the real game, and the pictures of the README and the site.
//
//   node tests/press/main.mjs RAMJET-SIM
//
// It needs ffmpeg, and dist/ and ramjet-sim built from the same sources.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../browser/harness.mjs";
import { goTo, snap } from "./camera.mjs";
import { CLIP_TICKS, film, saveGif, saveJpeg, saveWebp } from "./film.mjs";
import { pose, saveIcon } from "./poster.mjs";
import { scout } from "./scout.mjs";
import { pageText } from "./text.mjs";

const SCREEN = { size: [1280, 720], pixelRatio: 1.5 };
const COVER = { size: [630, 500], scale: 0.7, spot: [0.38, 0.6], logoWidth: 620 };
const LINK_PREVIEW = { size: [600, 315], scale: 0.6, spot: [0.36, 0.6], logoWidth: 400 };
/** The preview is part of the site, whose size is limited. */
const MOST_PREVIEW_BYTES = 16_000;
const MOST_README_BYTES = 1.95e6;
/** itch.io takes no larger picture. */
const MOST_GIF_BYTES = 3e6;

const sim = process.argv[2];
const inPress = (name) => join(ROOT, "target/press", name);

rmSync(inPress(""), { recursive: true, force: true });
mkdirSync(inPress(""), { recursive: true });
writeFileSync(inPress("page.md"), pageText(JSON.parse(execFileSync(sim, ["pack", "core"], { encoding: "utf8", maxBuffer: 2 ** 24 }))));

const { screenshots, cover, clip } = await scout(sim, CLIP_TICKS);
for (const [subject, moment] of Object.entries(screenshots)) {
  const game = await goTo(moment, SCREEN);
  writeFileSync(inPress(`screenshot-${subject}.jpg`), await snap(game));
  await game.close();
  console.log(`${subject}: seed ${moment.seed}, tick ${moment.tick}, in ${moment.sector}`);
}

const savePoster = await pose(cover);
await savePoster(inPress("cover.png"), COVER);
await savePoster(inPress("banner.png"), LINK_PREVIEW);
saveJpeg(inPress("banner.png"), join(ROOT, "web/preview.jpg"), MOST_PREVIEW_BYTES);
await saveIcon(inPress("icon.png"));

await film(clip, inPress("clip.mp4"));
saveGif(inPress("clip.mp4"), inPress("clip.gif"), MOST_GIF_BYTES);
saveWebp(inPress("clip.mp4"), join(ROOT, "docs/flight.webp"), MOST_README_BYTES);
console.log("Wrote target/press/, docs/flight.webp and web/preview.jpg. Build the site again to ship the preview.");
