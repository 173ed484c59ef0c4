//! Each weapon and fusion does what its card says.

use std::f32::consts::PI;

use ramjet::input::Input;
use ramjet::math::{Vec2, direction, vec2};
use ramjet::modes::expedition::*;
use ramjet::spec::{Craft, stock_designs};

use crate::scene::*;

/// The harm done in some ticks to sturdy targets at these places.
fn harm<const N: usize>(mut scene: Scene, places: [Vec2; N], ticks: u32, input: Input) -> [f32; N] {
    let targets = places.map(|at| scene.sturdy(at));
    scene.play_held(ticks, input);
    targets.map(|id| scene.harm_to(id))
}

/// The number that a new weapon's card shows under a label.
fn on_card(weapon: Id<Weapon>, label: &str) -> f32 {
    let card = Scene::bare().run.card(Pick::Weapon(weapon));
    card.changes.iter().find(|change| change.label == label).unwrap().after.parse().unwrap()
}

fn damage(weapon: Id<Weapon>) -> f32 {
    on_card(weapon, "Damage")
}

#[test]
fn the_cannon_hits_the_first_thing_ahead_and_nothing_else() {
    let harm = harm(Scene::armed(named("cannon")), [ahead(150.0), ahead(250.0), ahead(-150.0)], 25, coast());
    assert_eq!(harm, [damage(named("cannon")), 0.0, 0.0]);
}

#[test]
fn the_scattergun_is_wide_and_short_and_throws_enemies_back() {
    let places = [vec2(-34.0, -140.0), vec2(34.0, -140.0), ahead(330.0)];
    let [left, right, far] = harm(Scene::armed(named("scatter")), places, 50, coast());
    assert!(left > 0.0 && right > 0.0 && far == 0.0);

    let mut scene = Scene::armed(named("scatter"));
    let near = scene.sturdy(ahead(70.0));
    assert!(scene.play(50, coast()).enemy(near).unwrap().position.y < -90.0);
}

#[test]
fn the_railgun_pierces_a_line_and_hits_harder_at_speed() {
    let line = [ahead(150.0), ahead(300.0), ahead(450.0)];
    assert_eq!(harm(Scene::armed(named("rail")), line, 1, coast()), [damage(named("rail")); 3]);
    assert!(
        harm(Scene::armed(named("rail")).at_speed(CRUISE), line, 1, coast())[2] > 1.5 * damage(named("rail"))
    );
}

#[test]
fn seekers_turn_to_find_a_target_and_burst_on_its_neighbour_too() {
    let harm = harm(
        Scene::with(&[(named("missiles"), 1)], &[]),
        [vec2(190.0, -18.0), vec2(190.0, 18.0)],
        90,
        coast(),
    );
    assert_eq!(harm, [damage(named("missiles")); 2]);
}

#[test]
fn lightning_makes_its_listed_jumps_and_ignores_armour() {
    let row = [1.0, 2.0, 3.0, 4.0].map(|place| vec2(100.0 * place, 0.0));
    let zap = damage(named("arc"));
    assert_eq!(on_card(named("arc"), "Jumps"), 3.0);
    assert_eq!(harm(Scene::armed(named("arc")), row, 1, coast()), [zap, zap, zap, 0.0]);

    let mut scene = Scene::armed(named("arc"));
    let aegis = scene.run.summon(named("aegis"), ahead(140.0));
    assert!(scene.play(1, coast()).enemy(aegis).unwrap().health() < 1.0);
}

#[test]
fn a_mine_waits_behind_the_ship_for_a_pursuer() {
    let mut scene = Scene::armed(named("mines")).at_speed(CRUISE);
    let pursuer = scene.run.summon(named("stinger"), ahead(-130.0));
    assert_eq!(scene.play(30, coast()).shots(named("mine")), 1);
    assert!(scene.run.shots()[0].position.y > 0.0);
    assert!(scene.play(90, coast()).enemy(pursuer).is_none());
}

#[test]
fn blades_cut_what_is_on_their_circle_and_spin_faster_at_speed() {
    let [on_circle, outside] =
        harm(Scene::armed(named("blades")), [vec2(62.0, 0.0), vec2(-140.0, 0.0)], 120, coast());
    assert!(on_circle >= damage(named("blades")) && outside == 0.0);

    let sweep = |speed| {
        let blade = Scene::armed(named("blades")).at_speed(speed).play(2, coast()).run.glows()[0];
        (blade.to - blade.from).distance(blade.previous_to - blade.previous_from)
    };
    assert!(sweep(CRUISE) > 2.0 * sweep(0.0));
}

#[test]
fn the_afterburner_burns_behind_the_ship_only_under_thrust() {
    let places = [ahead(-80.0), ahead(80.0), vec2(80.0, 30.0)];
    let [behind, in_front, beside] = harm(Scene::armed(named("torch")), places, 60, thrust());
    assert_near(behind, on_card(named("torch"), "Damage a second"), 5.0);
    assert_eq!([in_front, beside], [0.0; 2]);
    assert_eq!(harm(Scene::armed(named("torch")), places, 60, coast()), [0.0; 3]);
}

#[test]
fn the_lance_is_fiercer_when_hot() {
    let at_heat = |heat| harm(Scene::armed(named("lance")).at_heat(heat), [ahead(120.0)], 60, coast())[0];
    let listed = on_card(named("lance"), "Damage a second");
    assert!(at_heat(0.0) > 0.0 && at_heat(0.0) < listed && at_heat(90.0) > 1.5 * listed);
}

#[test]
fn the_vent_blasts_on_letting_go_in_proportion_to_heat() {
    let vented = |heat| {
        let mut scene = Scene::armed(named("vent")).at_heat(heat);
        let target = scene.sturdy(vec2(80.0, 0.0));
        assert_eq!(scene.play_held(10, thrust()).harm_to(target), 0.0);
        scene.play(1, coast()).harm_to(target)
    };
    assert_near(vented(90.0), 0.9 * damage(named("vent")), 0.01);
    assert_near(vented(45.0), 0.45 * damage(named("vent")), 0.01);
}

#[test]
fn the_wrecking_ball_trails_behind_and_whips_on_past_a_turn() {
    let mut scene = Scene::armed(named("flail")).at_speed(CRUISE);
    let ball = scene.play(40, coast()).run.glows()[0];
    assert!(ball.to.y > ball.from.y + 50.0);

    let target = scene.sturdy(ball.from + ahead(70.0));
    scene.run.world_mut().ship.velocity = Vec2::ZERO;
    assert!(scene.play(60, coast()).harm_to(target) > 0.5 * damage(named("flail")));
}

#[test]
fn a_broadside_pierces_to_both_sides_and_not_ahead() {
    let places = [vec2(-100.0, 0.0), vec2(100.0, 0.0), vec2(200.0, 0.0), ahead(100.0)];
    let shell = damage(named("broadside"));
    assert_eq!(harm(Scene::armed(named("broadside")), places, 50, coast()), [shell, shell, shell, 0.0]);
}

#[test]
fn a_glaive_cuts_through_on_the_way_out_and_again_on_the_way_back() {
    let mut scene = Scene::armed(named("glaive"));
    let targets = [vec2(80.0, 0.0), vec2(150.0, 0.0)].map(|at| scene.sturdy(at));
    scene.play(100, coast());
    assert_eq!(targets.map(|id| scene.harm_to(id)), [2.0 * damage(named("glaive")); 2]);
    assert_eq!(scene.shots(named("glaive")), 0, "the ship has caught it");
}

#[test]
fn a_gravity_well_heaps_enemies_in_the_ships_path() {
    let mut scene = Scene::armed(named("well"));
    let targets = [vec2(-85.0, -150.0), vec2(85.0, -150.0)].map(|at| scene.sturdy(at));
    scene.play(120, coast());
    for id in targets {
        assert!(scene.enemy(id).unwrap().position.distance(ahead(150.0)) < 30.0);
    }
}

#[test]
fn the_phoenix_burns_all_around_and_boosts_by_a_fifth() {
    let places = [ahead(80.0), ahead(-80.0), vec2(200.0, 0.0)];
    let [in_front, behind, far] = harm(Scene::armed(named("phoenix")), places, 60, coast());
    assert_near(in_front, on_card(named("phoenix"), "Damage a second"), 14.0);
    assert_eq!([behind, far], [in_front, 0.0]);
    assert_near(Scene::armed(named("phoenix")).play(1, coast()).run.ship().boost(), 1.2, 1e-6);
}

#[test]
fn the_tempest_has_six_blades_whose_lightning_reaches_past_them() {
    assert_eq!(Scene::armed(named("tempest")).play(1, coast()).glows(GlowKind::Blade), 6);
    assert!(
        harm(Scene::armed(named("tempest")), [vec2(170.0, 0.0)], 60, coast())[0] >= damage(named("tempest"))
    );
}

#[test]
fn the_sunspear_reaches_far_and_grows_with_heat_and_speed() {
    let pulse = |heat, speed| {
        harm(Scene::armed(named("sunspear")).at_heat(heat).at_speed(speed), [vec2(28.0, -420.0)], 1, coast())
            [0]
    };
    assert!(
        pulse(0.0, 0.0) > 0.0 && pulse(90.0, 0.0) > pulse(0.0, 0.0) && pulse(90.0, CRUISE) > pulse(90.0, 0.0)
    );
}

#[test]
fn hydra_missiles_leave_mines_where_they_burst() {
    let mut scene = Scene::armed(named("hydra"));
    scene.frail(ahead(200.0));
    scene.until(coast(), |event| matches!(event, Event::Kill { .. }));
    let mine = *scene.play(30, coast()).run.shots().iter().find(|shot| shot.kind == named("mine")).unwrap();
    assert!(mine.position.distance(ahead(200.0)) < 40.0);

    let next = scene.sturdy(mine.position);
    assert!(scene.play(1, coast()).harm_to(next) >= damage(named("hydra")));
}

#[test]
fn the_dreadnought_fires_in_every_direction() {
    let ring = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|step| direction(step * PI / 3.0) * 160.0);
    assert_eq!(
        harm(Scene::armed(named("dreadnought")), ring, 30, coast()),
        [damage(named("dreadnought")); 6]
    );
}

#[test]
fn the_dark_star_drags_enemies_in_and_crushes_them() {
    let [near, far] =
        harm(Scene::armed(named("dark-star")), [vec2(135.0, 0.0), vec2(-260.0, 0.0)], 90, coast());
    assert!(near > 60.0 && far == 0.0);
}

#[test]
fn the_thresher_sweeps_a_fan_ahead() {
    let places = [direction(-0.75) * 200.0, direction(0.75) * 200.0, ahead(-200.0)];
    let blade = damage(named("thresher"));
    assert_eq!(harm(Scene::armed(named("thresher")), places, 70, coast()), [2.0 * blade, 2.0 * blade, 0.0]);
}

#[test]
fn every_level_of_every_weapon_shows_a_change_on_its_card() {
    for weapon in all::<Weapon>().filter(|&weapon| !rules()[weapon].is_fusion()) {
        assert_eq!(rules()[weapon].levels, 5);
        for level in 1..5 {
            let card = Scene::with(&[(weapon, level)], &[]).run.card(Pick::Weapon(weapon));
            assert_eq!(card.level, level + 1);
            assert!(!card.changes.is_empty() && card.changes.iter().all(|change| change.before.is_some()));
        }
    }
}

#[test]
fn a_fixed_hull_fires_at_the_nearest_enemy() {
    let mut hull = test_hull();
    hull.stats.rotates = false;
    let scene = Scene::staged(&resuming(Craft::Hull(hull), kit(&[(named("cannon"), 1)], &[])));
    assert_eq!(harm(scene, [vec2(120.0, 60.0), ahead(200.0)], 25, coast()), [damage(named("cannon")), 0.0]);
}

#[test]
fn weapons_are_silent_in_a_stall() {
    let mut scene = Scene::armed(named("cannon")).at_heat(100.0);
    scene.sturdy(ahead(200.0));
    assert!(scene.play(100, thrust()).run.ship().is_stalled());
    assert_eq!(scene.volleys(), 0);
}

#[test]
fn a_built_ship_fires_from_each_of_its_guns() {
    let blueprint = stock_designs().into_iter().find(|design| design.name() == "Outrigger").unwrap();
    let mut scene = Scene::staged(&setup(Craft::Built { blueprint, trim: true }));
    scene.sturdy(ahead(300.0));
    let across: Vec<f32> = scene.play(1, coast()).run.shots().iter().map(|shot| shot.position.x).collect();
    assert!(matches!(across[..], [left, right] if left < -5.0 && right > 5.0), "{across:?}");
}
