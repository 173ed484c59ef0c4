// The store page's words. Every count comes from the pack, so they stay true as it grows.

/** @param {Record<string, any>} pack what `ramjet-sim pack core` prints */
export function pageText(pack) {
  const count = (section) => pack[section].length;
  const keystones = pack.upgrades.filter(({ tags }) => tags.includes(pack.cards.keystoneTag)).length;
  const curses = pack.twists.filter(({ curse }) => curse).length;
  return `# Ramjet

Short description: Your engine is your weapon, and it is about to melt.
Genre: Action
Tags: roguelite, arcade, space, fast-paced, physics, top-down, high-score, level-editor, moddable, singleplayer

---

**Your engine is your weapon, and it is about to melt.**

Thrust makes heat. Heat makes speed. Speed makes the ram. Hold on too long, and you spin out in the middle of the swarm.

- **Scoop.** The swarm flows in rivers of thousands. It is fuel while you are fast, and it eats you when you linger.
- **Climb.** What you swallow and ram lifts you toward Mach ${pack.mach.stages.length}, where rock shatters and armour gives way.
- **Slam.** Let go just short of burnout, and all that heat becomes one piercing dash.
- **Wear what you wreck.** Ram a ship and its parts fly loose. Steer near one and it bolts on, with no menu.

Raid vaults, run down convoys and take capital ships apart, then find the boss before the storm closes in.
Beat three bosses to win, or keep your ship and go round again, with a new curse for every sector.

## In the hold

- ${count("hulls")} hulls, or a ship of your own design, and ${count("parts")} parts
- ${count("weapons")} weapons, ${count("fusions")} fusions and ${count("upgrades")} upgrades, with ${keystones} keystones that change how you fly
- ${count("sectors")} sectors, each with its own physics, ${count("enemies")} enemies and ${count("bosses")} bosses
- ${count("dangers")} danger levels, ${curses} curses and a daily run
- Full-contact saucer races on ${count("tracks")} tracks, and VTOL landings at ${count("sites")} sites
- Replays that you can rewind and take over, and challenges and ghosts to share as codes
- A workshop for your own tracks, landing sites and cards

## Controls

| With | Thrust | Slam |
|---|---|---|
| One thumb | drag anywhere | lift it |
| Mouse | point, and hold the button | let go |
| Keyboard | hold the arrow keys | let go |

A gamepad works too. It plays in your browser, on a phone or a desktop, with no account. Leave a run whenever you like:
it will be waiting where you left it.
`;
}
