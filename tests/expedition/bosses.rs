//! Each boss can be beaten, in a sealed arena, mostly by ramming its weak spot.

use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::spec::{Craft, stock_designs};

use crate::scene::*;

/// A boss fight, with about the build that a run has by then.
fn fight(
    kind: Id<BossKind>,
    craft: Craft,
    seeds: impl Iterator<Item = u64>,
) -> impl Iterator<Item = Expedition> {
    let sector = rules().sectors.iter().position(|sector| sector.bosses.contains(&kind)).unwrap() as u32;
    let weapons = [named("cannon"), named("arc"), named("blades")].map(|weapon| (weapon, 2 + sector as u8));
    let upgrades =
        [named("ram-plate"), named("overdrive"), named("white-hot"), named("bullseye"), named("plating")];
    let build = kit(&weapons, &upgrades.map(|upgrade| (upgrade, 1 + sector)));
    let setup = resuming(craft, Progress { sector, stage: Stage::Boss, level: 15 + 10 * sector, ..build });
    seeds
        .map(move |seed| Expedition::new(&setup, seed).unwrap())
        .filter(move |run| run.boss().unwrap().kind == kind)
}

/// Flies a fight to its end, and returns what happened in it.
fn play(run: &mut Expedition) -> Vec<Event> {
    let mut events = Vec::new();
    fly_until(run, Skill::Ace, |run| {
        events.extend(run.events());
        let arena = run.arena().unwrap();
        assert!(run.ship().position.distance(arena.center) < arena.radius * 1.04, "the ship left the arena");
        run.boss().is_none()
    });
    events
}

fn assert_beaten_by_ramming(kind: Id<BossKind>) {
    let won = fight(kind, starter(), 0..8).find_map(|mut run| {
        let events = play(&mut run);
        run.boss().is_none().then_some((run, events))
    });
    let (run, events) = won.expect("the ace never beat it");
    let phases: Vec<&Event> = events.iter().filter(|event| matches!(event, Event::BossPhase(_))).collect();
    assert_eq!(phases, [&Event::BossPhase(1), &Event::BossPhase(2)]);
    assert!(events.iter().filter(|event| matches!(event, Event::Ram { weak_spot: true, .. })).count() >= 3);
    assert_eq!(run.damage_by_source()[0].0, Source::Ram);
    assert_eq!(run.outcome() == Outcome::Won, kind == named("furnace"));
}

#[test]
fn the_ironclad_can_be_beaten() {
    assert_beaten_by_ramming(named("ironclad"));
}

#[test]
fn the_wyrm_can_be_beaten() {
    assert_beaten_by_ramming(named("wyrm"));
}

#[test]
fn the_warden_can_be_beaten() {
    assert_beaten_by_ramming(named("warden"));
}

#[test]
fn the_furnace_can_be_beaten_and_ends_the_run() {
    assert_beaten_by_ramming(named("furnace"));
}

#[test]
fn the_ironclad_stuns_itself_on_the_wall_with_its_weak_spot_facing_in() {
    let mut scene = Scene::of(fight(named("ironclad"), starter(), 0..1).next().unwrap());
    scene.run.world_mut().ship.invulnerable_ticks = u32::MAX;
    scene.play(200, coast()).until(coast(), |event| matches!(event, Event::BossStunned { .. }));
    let (boss, center) = (scene.run.boss().unwrap(), scene.run.arena().unwrap().center);
    assert!(boss.is_stunned() && boss.weak_spot().unwrap().distance(center) < boss.position.distance(center));
}

#[test]
fn everything_that_appears_in_an_arena_is_marked_first() {
    let mut run = fight(named("ironclad"), starter(), 0..1).next().unwrap();
    let (mut marks, mut spawns) = (Vec::new(), 0);
    fly_until(&mut run, Skill::Ace, |run| {
        let is_new = |enemy: &&Enemy| enemy.age(run.now()) == 0 && enemy.kind != named("weak-spot");
        for enemy in run.enemies().iter().filter(is_new).filter(|_| !run.is_frozen()) {
            assert!(
                marks.iter().any(|mark: &Telegraph| mark.shape.gap_to(enemy.previous) < 0.0),
                "{enemy:?}"
            );
            spawns += 1;
        }
        marks.extend(
            run.telegraphs()
                .iter()
                .filter(|mark| matches!(mark.shape, Shape::Spawn { .. }) && mark.progress < 0.1),
        );
        run.seconds() > 20.0
    });
    assert!(spawns > 10);
}

#[test]
fn the_ace_beats_the_first_boss_with_every_stock_design() {
    for blueprint in stock_designs() {
        let name = blueprint.name().to_owned();
        let setup = setup(Craft::Built { blueprint, trim: true });
        let is_beaten = |seed| {
            let mut run = Expedition::new(&setup, seed).unwrap();
            fly_until(&mut run, Skill::Ace, |run| run.log().bosses == 1);
            run.log().bosses == 1
        };
        assert!((0..8).any(is_beaten), "{name}");
    }
}
