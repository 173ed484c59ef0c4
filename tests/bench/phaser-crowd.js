// The benchmark's crowd in Phaser's Arcade physics: circles that chase and jostle, and a quarter as many shots.
// It has less to do than Ramjet's tick: no asteroids, weapons, rams, damage log or scrap.

/* global Phaser */

const TICK_MILLISECONDS = 1000 / 60;
const WARM_UP_TICKS = 60;
/** These follow the stress scene in src/modes/expedition/. Lengths are in the game's units. */
const SPACING = 48;
const ENEMY = { radius: 10, speed: 85 };
const SHOT = { radius: 3, speed: 620, lifeTicks: 60 };

class Crowd {
  constructor(scene, enemies) {
    this.world = scene.physics.world;
    this.random = new Phaser.Math.RandomDataGenerator(["1"]);
    this.reach = (Math.sqrt(enemies) * SPACING) / 2;
    this.tick = 0;
    this.enemies = this.addCircles(scene, enemies, ENEMY.radius);
    this.shots = this.addCircles(scene, enemies / 4, SHOT.radius);
    this.enemies.children.forEach((enemy) => this.scatter(enemy));
    this.shots.children.forEach((shot) => this.fire(shot, this.random.between(1, SHOT.lifeTicks)));
    scene.physics.add.collider(this.enemies, this.enemies);
    scene.physics.add.overlap(this.shots, this.enemies, (shot, enemy) => {
      this.fire(shot, SHOT.lifeTicks);
      this.scatter(enemy);
    });
  }

  /** Zones are the lightest objects that can have a body. */
  addCircles(scene, count, radius) {
    const group = scene.physics.add.group();
    for (let index = 0; index < count; index++) {
      const zone = scene.add.zone(0, 0, 2 * radius, 2 * radius);
      group.add(zone);
      zone.body.setCircle(radius);
    }
    return group;
  }

  scatter({ body }) {
    body.reset(this.random.normal() * this.reach, this.random.normal() * this.reach);
  }

  fire(shot, lifeTicks) {
    this.scatter(shot);
    shot.body.velocity.setToPolar(this.random.rotation(), SHOT.speed);
    shot.lastTick = this.tick + lifeTicks;
  }

  step() {
    this.tick++;
    for (const { body } of this.enemies.children) {
      body.velocity.copy(body.center).normalize().scale(-ENEMY.speed);
    }
    for (const shot of this.shots.children) {
      if (shot.lastTick <= this.tick) this.fire(shot, SHOT.lifeTicks);
    }
    this.world.update(this.tick * TICK_MILLISECONDS, TICK_MILLISECONDS);
    this.world.postUpdate();
  }
}

/** Mean milliseconds per tick, measured as `ramjet.bench` measures its own. */
window.benchPhaser = async (enemies, ticks) => {
  const scene = await new Promise((resolve) => {
    const physics = { default: "arcade", arcade: { fixedStep: false, customUpdate: true } };
    const create = function () {
      resolve(this);
    };
    new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, physics, scene: { create } });
  });
  const crowd = new Crowd(scene, enemies);
  for (let tick = 0; tick < WARM_UP_TICKS; tick++) crowd.step();
  const began = performance.now();
  for (let tick = 0; tick < ticks; tick++) crowd.step();
  const milliseconds = (performance.now() - began) / ticks;
  scene.game.destroy(true);
  return milliseconds;
};
