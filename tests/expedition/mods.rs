//! Each mod does what its card says.

use ramjet::input::{Choice, Input};
use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::spec::{Craft, Stats};

use crate::scene::*;

fn fitting(mods: &[Id<Mod>]) -> Setup {
    Setup {
        mods: mods.iter().map(|&fitted| rules()[fitted].id.clone()).collect(),
        ..setup(Craft::Hull(test_hull()))
    }
}

/// A staged scene without the hull's own weapon.
fn unarmed(mods: &[Id<Mod>]) -> Scene {
    Scene::staged(&Setup { resume: Some(Progress::default()), ..fitting(mods) })
}

/// Checks that a mod leaves the flying ship with these numbers, and every other as it was.
#[track_caller]
fn assert_hull(fitted: Id<Mod>, change: impl Fn(&mut Stats)) {
    let mut expected = test_hull().stats;
    change(&mut expected);
    assert_eq!(*unarmed(&[fitted]).run.ship().stats(), expected);
}

fn score_for_a_ram(mods: &[Id<Mod>]) -> f32 {
    let mut scene = unarmed(mods).at_speed(CRUISE);
    scene.run.summon(named("stinger"), ahead(100.0));
    scene.ram();
    scene.run.score() as f32
}

#[test]
fn ballast_trades_thrust_for_ram_damage() {
    assert_hull(named("ballast"), |hull| (hull.melee_mult, hull.thrust) = (1.25, 225.0));
}

#[test]
fn a_glass_prow_trades_hull_for_ram_damage() {
    assert_hull(named("glass-prow"), |hull| (hull.melee_mult, hull.hp) = (1.6, hull.hp * 0.6));
}

#[test]
fn low_gear_trades_top_speed_for_an_easier_ram() {
    assert_hull(named("low-gear"), |hull| {
        (hull.ram_threshold, hull.max_speed) = (120.0, hull.max_speed * 0.92)
    });
}

#[test]
fn hot_cams_trade_heat_for_speed() {
    assert_hull(named("hot-cams"), |hull| {
        (hull.max_speed, hull.thrust) = (hull.max_speed * 1.12, hull.thrust * 1.12);
        hull.heat_buildup *= 1.4;
    });
}

#[test]
fn a_cold_plate_sheds_heat_faster() {
    assert_hull(named("cold-plate"), |hull| hull.heat_cooldown = 60.0);
}

#[test]
fn bulkheads_trade_top_speed_for_hull() {
    assert_hull(named("bulkheads"), |hull| (hull.hp, hull.max_speed) = (140.0, hull.max_speed * 0.95));
}

#[test]
fn an_overshield_trades_hull_for_shield() {
    assert_hull(named("overshield"), |hull| (hull.shield, hull.hp) = (85.0, 80.0));
}

#[test]
fn a_star_chart_brings_stars_sooner() {
    let first_star = |mods: &[Id<Mod>]| {
        let mut run = Expedition::new(&fitting(mods), 1).unwrap();
        fly_until(&mut run, Skill::Ace, |run| run.star().is_some());
        run.seconds()
    };
    assert_near(first_star(&[named("star-chart")]) / first_star(&[]), 0.7, 0.01);
}

#[test]
fn a_lifeboat_survives_a_death_for_less_score() {
    let mut scene = unarmed(&[named("lifeboat")]);
    scene.run.world_mut().hurt(1000.0, Vec2::ZERO);
    assert_eq!(scene.play(1, coast()).run.outcome(), Outcome::Unfinished);
    assert_near(score_for_a_ram(&[named("lifeboat")]) / score_for_a_ram(&[]), 0.75, 0.02);
}

#[test]
fn a_gunsmith_starts_the_first_weapon_at_level_three() {
    assert_eq!(Scene::staged(&fitting(&[named("gunsmith")])).run.build().level(named::<Weapon>("cannon")), 3);
}

#[test]
fn a_scoop_fetches_scrap_from_farther_away() {
    let left = |mods: &[Id<Mod>]| {
        let mut scene = unarmed(mods);
        scene.run.drop_pickup(PickupKind::Scrap, vec2(137.0, 0.0), 1.0, false);
        scene.play(120, coast()).run.pickups().len()
    };
    assert_eq!((left(&[]), left(&[named("scoop")])), (1, 0));
}

#[test]
fn loaded_dice_add_rerolls_and_banishes() {
    let run = Expedition::new(&fitting(&[named("loaded-dice"), named("head-start")]), 1).unwrap();
    assert_eq!(run.offer().map(|offer| (offer.rerolls, offer.banishes)), Some((5, 5)));
}

#[test]
fn a_head_start_gives_two_cards_before_the_first_tick() {
    let mut run = Expedition::new(&fitting(&[named("head-start")]), 1).unwrap();
    for _ in 0..2 {
        assert!(run.offer().is_some());
        run.step(Input::choose(Choice::Take(1)));
    }
    assert!(run.offer().is_none() && run.now() == 0);
    assert_eq!(run.build().upgrades().map(|(_, level)| level).sum::<u8>(), 2);
}

#[test]
fn a_bounty_brings_more_enemies_and_more_score() {
    let crowd = |mods: &[Id<Mod>]| {
        let late = Progress { sector: 2, ..Progress::default() };
        let mut scene =
            Scene::of(Expedition::new(&Setup { resume: Some(late), ..fitting(mods) }, 1).unwrap());
        scene.run.world_mut().ship.invulnerable_ticks = u32::MAX;
        scene.play(1200, coast()).run.enemies().len() as f32
    };
    assert_near(crowd(&[named("bounty")]) / crowd(&[]), 1.3, 0.1);
    assert_near(score_for_a_ram(&[named("bounty")]) / score_for_a_ram(&[]), 1.3, 0.02);
}
