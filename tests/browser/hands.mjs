// A player with exactly one device, who can fly and press buttons.

import assert from "node:assert/strict";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** The point `distance` CSS px from `[x, y]` along a heading in degrees. */
export function along([x, y], heading, distance) {
  const radians = (heading * Math.PI) / 180;
  return [x + Math.sin(radians) * distance, y - Math.cos(radians) * distance];
}

/** The heading from a ship to a point, in degrees. */
export function towards(ship, [x, y]) {
  return ((Math.atan2(x - ship.x, ship.y - y) * 180) / Math.PI + 360) % 360;
}

export function degreesApart(a, b) {
  return Math.abs(((a - b + 540) % 360) - 180);
}

class Hand {
  constructor(game) {
    this.game = game;
    const { width, height } = game.page.viewportSize();
    this.middle = [width / 2, height / 2];
    this.down = false;
  }

  press(id) {
    return this.game.press(id);
  }

  pause() {
    return this.press("pause");
  }

  /** Thrusts along `steer(state)` until `done(state)`, taking the first card of each level-up on the way. */
  async flyUntil(done, steer, ticksPerLook = 8) {
    for (let looks = 0; looks < 2000; looks++) {
      const state = await this.game.state();
      if (done(state)) return state;
      assert.equal(state.outcome, "unfinished", `the run ended before ${done}`);
      const heading = steer(state);
      if (state.expedition?.question || heading === null) await this.letGo();
      else await this.fly(heading);
      await this.game.frames(1);
      if (state.expedition?.question) await this.game.waitOutGuard().then(() => this.press("card-0"));
      await this.game.advance(ticksPerLook);
    }
    assert.fail(`never saw ${done}`);
  }
}

class Mouse extends Hand {
  async fly(heading) {
    // The camera leads the ship, so only a far pointer gives about this heading.
    await this.game.mouseMove(...along(this.middle, heading, Math.min(...this.middle) - 8));
    if (!this.down) await this.game.mouseDown();
    this.down = true;
  }

  async letGo() {
    if (this.down) await this.game.mouseUp();
    this.down = false;
  }
}

class Thumb extends Hand {
  async fly(heading) {
    if (!this.down) await this.game.touchDown("thumb", ...this.middle);
    this.down = true;
    await this.game.touchMove("thumb", ...along(this.middle, heading, 50));
  }

  async letGo() {
    if (this.down) await this.game.touchUp("thumb");
    this.down = false;
  }
}

class Keys extends Hand {
  held = [];

  async fly(heading) {
    await this.hold(ARROWS.filter((_, quarter) => degreesApart(heading, quarter * 90) < 67.5));
  }

  letGo() {
    return this.hold([]);
  }

  async hold(keys) {
    for (const key of this.held.filter((old) => !keys.includes(old))) await this.game.keyboard.up(key);
    for (const key of keys.filter((next) => !this.held.includes(next))) await this.game.keyboard.down(key);
    this.held = keys;
  }

  pause() {
    return this.game.key("Escape");
  }

  /** Walks the focus to a button with the arrow keys, and presses Enter. */
  async press(id) {
    for (let steps = 0; steps < 30; steps++) {
      const [x, y] = await this.game.findButton(id);
      const { focus, buttons } = await this.game.state();
      if (focus === id) return this.game.key("Enter");
      const at = buttons.find((button) => button.id === focus);
      const sideways = x < at.x ? "ArrowLeft" : "ArrowRight";
      await this.game.key(y < at.y ? "ArrowUp" : y > at.y + at.h ? "ArrowDown" : sideways);
    }
    assert.fail(`the arrow keys never reached "${id}"`);
  }
}

export function handOf(game) {
  return new { mouse: Mouse, touch: Thumb, keyboard: Keys }[game.profile.device](game);
}

/** Steers at the nearest enemy. */
export function hunt({ ship, expedition }) {
  return towards(ship, expedition.nearestEnemy ?? [ship.x, ship.y - 1]);
}

/** Steers at the nearest scrap, or else hunts, and cools off before the redline. */
export function forage(state) {
  const { nearestPickup, nearestEnemy } = state.expedition;
  if (state.ship.heat > 90) return null;
  return hunt({ ...state, expedition: { nearestEnemy: nearestPickup ?? nearestEnemy } });
}
