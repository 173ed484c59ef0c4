// Readies the replay viewer for a measurement.

/** Opens a replay, paused, and waits until it has been played through. Returns its length and the timeline's box. */
export async function scoutReplay(game, text) {
  await game.drop(text);
  await game.press("pause");
  for (let state; (state = await game.state()).scouted < state.length; ) await game.frames(100);
  const { buttons, length } = await game.state();
  return { length, bar: buttons.find(({ id }) => id === "seek") };
}
