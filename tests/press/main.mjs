// `./build.sh press`: pictures of the real game for its itch.io page, and the site's own two bitmaps.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { DESKTOP, openGame, PHONE, ROOT } from "../browser/harness.mjs";

const FOLDER = join(ROOT, "target/press");
const COVER = [630, 500];
const LINK_PREVIEW = [600, 315];
const ICON = [192, 192];
/** Long enough for the trail, the sparks and the camera to settle after a skip. */
const LIVE_TICKS = 120;

/** A bot flies each scene, and the picture is taken at `tick`. */
const SWARM = { query: "mode=expedition&seed=1&bot=ace", tick: 9000 };
const SCREENSHOTS = {
  expedition: SWARM,
  "expedition-late": { query: "mode=expedition&seed=1&bot=ace", tick: 22_000 },
  race: { query: "mode=race&seed=1&bot=ace", tick: 480 },
  landing: { query: "mode=landing&seed=1&bot=ace", tick: 900 },
  shipyard: { query: "mode=shipyard" },
  phone: { ...SWARM, size: PHONE, pixelRatio: 2, device: "touch" },
};

/** Opens a scene and holds it on one painted frame. */
async function stage({ tick, ...options }) {
  const game = await openGame(null, { size: DESKTOP, ...options });
  if (tick) await game.advance(tick - LIVE_TICKS - (await game.state()).tick);
  await game.page.evaluate(async (last) => {
    for (let frame = 0; last ? ramjet.state().tick < last - 1 : frame < 60; frame++) await window.probe.frames(1);
    window.probe.paint = true;
    await window.probe.frames(1);
  }, tick);
  return game;
}

/** Crops the scene to its middle, away from the HUD, and lays the title's logo over it. */
async function saveWithLogo(path, [width, height], options) {
  const game = await stage({ ...SWARM, size: [1100, 760] });
  const clip = { x: (1100 - width) / 2, y: 380 - height * 0.6, width, height };
  await game.page.addStyleTag({
    content: `.playing #title { display: block; inset: ${clip.y}px ${clip.x}px auto; padding: 0 0 ${height * 0.1}px; }
      #title::before { opacity: 1; background: linear-gradient(#060814f0 45%, transparent); }
      #title > :not(h1), h1 .ram { display: none; }
      h1 { width: ${Math.min(width, height * 1.5)}px; margin: auto; }`,
  });
  await game.page.screenshot({ path, clip, ...options });
  await game.close();
}

async function saveIcon(path) {
  const game = await openGame(null, { size: ICON, play: false });
  const page = await game.profile.context.newPage();
  await page.setContent(`<style>* { margin: 0; } svg { display: block; }</style>${readFileSync(join(ROOT, "web/icon.svg"))}`);
  await page.screenshot({ path });
  await game.close();
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, scene] of Object.entries(SCREENSHOTS)) {
  const game = await stage(scene);
  await game.page.screenshot({ path: join(FOLDER, `${name}.png`) });
  await game.close();
}
await saveWithLogo(join(FOLDER, "cover.png"), COVER);
await saveWithLogo(join(FOLDER, "preview.jpg"), LINK_PREVIEW, { quality: 62 });
await saveIcon(join(FOLDER, "icon.png"));
console.log("Wrote target/press/. To use its preview.jpg and icon.png on the site, copy them to web/.");
