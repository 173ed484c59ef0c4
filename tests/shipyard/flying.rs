//! How built ships move.

use std::f32::consts::{PI, TAU};

use ramjet::input::{Buttons, Input};
use ramjet::math::{Random, Vec2, shortest_turn, vec2};
use ramjet::sim::built::Figures;
use ramjet::sim::{Field, Mount, Order, World};
use ramjet::spec::{Blueprint, Craft, Move, Stats, stock_designs};

use crate::{assert_near, design, launch, random_design, rig};

/// Holds one move, and returns the world and the whole angle turned.
fn hold(blueprint: &Blueprint, trim: bool, wanted: Move, ticks: u32) -> (World, f32) {
    let mut world = launch(blueprint, trim);
    let turned = (0..ticks).map(|_| {
        world.obey(Order::Move(wanted));
        shortest_turn(world.ship.previous_heading, world.ship.heading)
    });
    let turned = turned.sum();
    (world, turned)
}

#[test]
fn a_symmetric_ship_flies_straight() {
    let (world, turned) = hold(&design(".G. >C< ^S^"), false, Move::Forward, 300);
    assert_near(turned, 0.0, 1e-3);
    assert_near(world.ship.position.x, 0.0, 0.5);
    assert!(world.ship.position.y < -900.0);
}

#[test]
fn each_thruster_pushes_where_it_sits() {
    // A thruster of 220 and two jets of 16, on a core of 0.6 with 0.12 beside it.
    let (world, turned) = hold(&design("C^"), false, Move::Forward, 1);
    assert_near(world.ship.velocity.y, -252.0 / 0.72 / 60.0 * (1.0 - 0.16 * 0.095), 0.001);
    let inertia = 0.6 * 1.5 * 1.5 + 0.12 * 7.5 * 7.5 + 0.72 * 81.0 / 6.0;
    assert_near(turned, (32.0 * 1.5 - 220.0 * 7.5) / inertia / 3600.0, 1e-5);
}

#[test]
fn every_move_goes_its_own_way() {
    let blueprint = design("v.v >#< #C# >#< ^.^");
    for wanted in Move::ALL {
        let (world, turned) = hold(&blueprint, false, wanted, 20);
        match wanted.direction() {
            Some(way) => assert!(world.ship.velocity.normalize().dot(way) > 0.999, "{wanted:?}"),
            None => assert!(turned * if wanted == Move::Clockwise { 1.0 } else { -1.0 } > 0.5, "{wanted:?}"),
        }
    }
    for (button, way) in
        [(Buttons::REVERSE, Vec2::Y), (Buttons::STRAFE_LEFT, -Vec2::X), (Buttons::STRAFE_RIGHT, Vec2::X)]
    {
        let mut world = launch(&blueprint, false);
        world.fly(Input { buttons: button, ..Input::default() });
        assert!(world.ship.velocity.normalize().dot(way) > 0.999);
    }
}

#[test]
fn a_lopsided_ship_veers_and_trim_assist_cuts_the_veer_where_the_layout_allows() {
    let mut allowed = 0;
    for seed in 0..150 {
        let blueprint = random_design(seed);
        let (_, center) = blueprint.mass_and_center();
        let has_engine =
            |side: f32| blueprint.fires(Move::Forward).any(|cell| (cell.at().x - center.x) * side > 0.01);
        let [loose, trimmed] = [false, true].map(|trim| hold(&blueprint, trim, Move::Forward, 45));
        if has_engine(1.0) && has_engine(-1.0) && loose.1.abs() > 0.02 {
            assert!(trimmed.1.abs() <= loose.1.abs() * 0.2, "seed {seed}: {} against {}", trimmed.1, loose.1);
            assert!(trimmed.0.ship.speed() > 5.0, "seed {seed}");
            allowed += 1;
        }
    }
    assert!(allowed > 60, "{allowed}");
    let one_sided = [false, true].map(|trim| hold(&design("CA^"), trim, Move::Forward, 30).1);
    assert!(one_sided[0] < -1.0 && one_sided[0] == one_sided[1]);
}

#[test]
fn trim_assist_keeps_a_turn_from_drifting() {
    let blueprint = design("^.. ^Cv");
    let [loose, trimmed] =
        [false, true].map(|trim| hold(&blueprint, trim, Move::Clockwise, 5).0.ship.speed());
    assert!(trimmed < loose * 0.2, "{trimmed} against {loose}");
}

#[test]
fn every_stock_design_settles_on_a_new_heading_within_two_seconds() {
    let cases = [(false, false), (true, false), (true, true), (false, true)];
    for (blueprint, (trim, thrust)) in
        stock_designs().iter().flat_map(|design| cases.map(|case| (design, case)))
    {
        for turn in [0.3, PI / 2.0, PI, -PI / 2.0, -3.1] {
            let mut world = launch(blueprint, trim);
            let errors: Vec<_> = (0..180)
                .map(|_| {
                    world.fly(Input::stick(turn, thrust));
                    shortest_turn(world.ship.heading, turn).to_degrees() * turn.signum()
                })
                .collect();
            let case = format!("{}, trim {trim}, thrust {thrust}, turn {turn}", blueprint.name());
            assert!(errors[119..].iter().all(|error| error.abs() < 2.0), "{case}: {:?}", &errors[119..]);
            assert!(errors.iter().all(|error| *error > -3.0), "{case} overshoots: {errors:?}");
        }
    }
}

#[test]
fn a_bare_core_still_limps() {
    let mut world = launch(&design("C"), false);
    (0..180).for_each(|_| world.fly(Input::stick(PI / 2.0, true)));
    assert!((30.0..80.0).contains(&world.ship.velocity.x), "{}", world.ship.velocity);
}

#[test]
fn upgrades_scale_what_the_parts_do() {
    let stock = Craft::built_stats();
    let after = |stats: Stats, input: Input| {
        let mut world = launch(&design(".G. >C< ^S^"), true);
        world.retune(stats);
        (0..5).for_each(|_| world.fly(input));
        world
    };
    let (thrust, turn) = (Input::stick(0.0, true), Input::stick(3.0, false));
    let plain = after(stock, thrust);
    assert_near(
        after(Stats { thrust: stock.thrust * 1.5, ..stock }, thrust).ship.speed() / plain.ship.speed(),
        1.5,
        0.01,
    );
    assert!(
        after(Stats { heat_buildup: stock.heat_buildup * 0.5, ..stock }, thrust).ship.heat()
            < plain.ship.heat() * 0.5
    );
    let nimble = after(Stats { turn_rate: stock.turn_rate * 1.3, ..stock }, turn);
    assert_near(nimble.ship.heading / after(stock, turn).ship.heading, 1.3, 0.01);
    let large = after(Stats { ship_scale: 2.0, ..stock }, thrust);
    assert_eq!(
        (large.ship.mass(), large.ship.radius()),
        (plain.ship.mass() * 2.0, plain.ship.radius() * 2.0)
    );
}

#[test]
fn guns_and_racks_fire_from_where_they_sit() {
    let mut world = launch(&design("G.G MCM G.G"), false);
    world.place(vec2(100.0, 0.0), PI / 2.0);
    let guns: Vec<_> = world.ship.muzzles(Mount::Gun).map(|muzzle| muzzle.at).collect();
    let expected = [vec2(113.5, -9.0), vec2(113.5, 9.0), vec2(95.5, -9.0), vec2(95.5, 9.0)];
    assert!(
        guns.len() == 4 && guns.iter().zip(expected).all(|(gun, at)| gun.abs_diff_eq(at, 0.01)),
        "{guns:?}"
    );
    assert_eq!(world.ship.muzzles(Mount::Missile).count(), 2);
}

#[test]
fn the_shipyards_figures_are_what_flight_gives() {
    for blueprint in stock_designs() {
        let (figures, mut world) = (Figures::of(&blueprint, true), launch(&blueprint, true));
        let (mut ticks, mut ticks_to_ram) = (0, None);
        while !world.ship.is_stalled() && ticks < 3600 {
            world.fly(Input::stick(0.0, true));
            ticks += 1;
            ticks_to_ram = ticks_to_ram.or(world.ship.can_ram().then_some(ticks));
        }
        assert_near(figures.seconds_to_burnout.unwrap(), ticks as f32 / 60.0, 0.1);
        assert_near(figures.seconds_to_ram.unwrap(), ticks_to_ram.unwrap() as f32 / 60.0, 0.02);
    }
    assert_eq!(Figures::of(&design("SCS .^."), true).seconds_to_burnout, None);
}

#[test]
fn no_design_ever_leaves_an_arena_or_has_a_state_that_is_not_a_number() {
    for seed in 0..60 {
        let (mut world, mut random) =
            (launch(&random_design(seed), seed % 2 == 0), Random::new(seed, "pilot"));
        world.set_field(Field { density: 0.8, radius: (20.0, 150.0), floaters: 1.0 });
        world.seal(&[vec2(-500.0, -500.0), vec2(500.0, -500.0), vec2(500.0, 500.0), vec2(-500.0, 500.0)]);
        let mut input = Input::default();
        for _ in 0..400 {
            if random.chance(0.05) {
                input = Input {
                    buttons: Buttons(random.below(16) as u16),
                    ..Input::stick(random.range(0.0, TAU), true)
                };
                world.ship.velocity = random.direction() * random.range(0.0, 5000.0);
                world.hurt(random.range(0.0, 90.0), world.ship.position + random.direction() * 40.0);
                world.heal(random.range(0.0, 10.0));
                world.add_heat(random.range(-10.0, 25.0));
            }
            world.fly(input);
            let ship = &world.ship;
            let parts = rig(&world).parts().flat_map(|part| [part.heat, part.health]);
            assert!(
                parts.chain([ship.heading, ship.speed(), ship.heat(), ship.hp()]).all(f32::is_finite),
                "seed {seed}"
            );
            assert!(ship.position.abs().max_element() < 500.0, "seed {seed} escaped to {}", ship.position);
        }
    }
}
