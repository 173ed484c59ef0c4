//! A copy of a run plays on bit for bit, wherever it is taken.

use ramjet::input::Input;
use ramjet::math::{StateHash, Vec2, vec2};
use ramjet::modes::expedition::{self, Route};
use ramjet::modes::{Skill, landing};
use ramjet::pack::SharedPack;
use ramjet::run::{Pilot, Run, Setup, Stage, Summary};
use ramjet::sim::{ShipEvent, World};
use ramjet::spec::{Blueprint, Craft, Fleet};

use crate::flights::setup;
use crate::routes::at_the_fork;

fn crafts() -> [Craft; 2] {
    let wasp = Blueprint::parse(".G.\n>C<\n^S^").unwrap();
    [Craft::Hull(Fleet::built_in().starter().clone()), Craft::Built { blueprint: wasp, trim: true }]
}

/// Flies a run beside a copy of a copy of a copy, made anew at every tick that `is_moment`.
/// Returns how many were made.
fn assert_copies_agree(setup: Setup, mut pilot: Pilot, ticks: u32, is_moment: impl Fn(&Run) -> bool) -> u32 {
    let mut run = Run::new(setup, 5).unwrap();
    let (mut copy, mut copies) = (run.clone(), 0);
    for _ in 0..ticks {
        let input = pilot.input(&run);
        run.step(input);
        copy.step(input);
        assert_eq!(copy.hash(), run.hash(), "tick {}", run.tick());
        if is_moment(&run) {
            (copy, copies) = (copy.clone(), copies + 1);
        }
    }
    assert_eq!(Summary::of(&copy), Summary::of(&run));
    copies
}

fn ace() -> Pilot {
    Pilot::new(Skill::Ace, 5)
}

#[test]
fn a_world_copied_while_it_grinds_along_rock_flies_the_same() {
    let hash = |world: &World| {
        let mut hash = StateHash::default();
        world.hash_into(&mut hash);
        hash.finish()
    };
    for craft in crafts() {
        let mut world = World::new(&craft, 1);
        world.seal(&[vec2(-150.0, -120.0), vec2(160.0, -90.0), vec2(130.0, 140.0), vec2(-120.0, 110.0)]);
        world.add_asteroid(Vec2::NEG_Y * 110.0, 60.0);
        let (mut copy, mut bounces, mut touching) = (world.clone(), 0, 0);
        for tick in 0..900 {
            let input = Input::stick((tick / 150) as f32 * 2.0, tick % 150 < 120);
            world.fly(input);
            copy.fly(input);
            assert_eq!(hash(&copy), hash(&world), "tick {tick}");
            bounces +=
                world.events().iter().filter(|event| matches!(event, ShipEvent::Bounce { .. })).count();
            touching += u32::from(world.physics().contact_pairs().any(|pair| pair.has_any_active_contact()));
            copy = copy.clone();
        }
        assert!(bounces > 0 && touching > 30, "{bounces} bounces, {touching} ticks in contact");
    }
}

#[test]
fn an_expedition_copied_in_a_crowd_plays_out_the_same() {
    for craft in crafts() {
        let crowd = expedition::Setup::stress(craft.clone(), 150).into();
        assert_copies_agree(crowd, ace(), 300, |_| true);
        assert_copies_agree(expedition::Setup::new(craft).into(), ace(), 2400, |run| {
            run.tick().is_multiple_of(7)
        });
    }
}

#[test]
fn a_race_copied_at_any_tick_plays_out_the_same() {
    assert_copies_agree(setup("race"), ace(), 900, |_| true);
}

#[test]
fn a_lander_copied_on_its_skids_settles_the_same() {
    let is_down =
        |run: &Run| matches!(run.stage(), Stage::Landing(on) if on.lander().craft().slide.is_some());
    for site in ["flats", "carrier"] {
        let setup = landing::Setup {
            short: true,
            ..landing::Setup::named(&SharedPack::core(), None, Some(site)).unwrap()
        };
        assert!(assert_copies_agree(Setup::Landing(setup), ace(), 1500, is_down) > 30, "{site}");
    }
}

#[test]
fn a_run_copied_on_a_route_comes_back_to_the_same_expedition() {
    let pilot = ace().taking([Route::Landing; 2]);
    let is_moment = |run: &Run| run.is_on_route() && run.tick().is_multiple_of(50);
    let copies = assert_copies_agree(at_the_fork(0), pilot, 2000, is_moment);
    assert!((1..40).contains(&copies), "the route should begin and end: {copies}");
}

#[test]
fn flying_a_copy_leaves_the_original_alone() {
    let fly = |run: &mut Run, heading: f32| (0..200).for_each(|_| run.step(Input::stick(heading, true)));
    let start = || Run::new(expedition::Setup::stress(crafts()[0].clone(), 150).into(), 2).unwrap();
    let (mut copied, mut alone) = (start(), start());
    for leg in 0..3 {
        fly(&mut copied.clone(), 3.0);
        fly(&mut copied, leg as f32);
        fly(&mut alone, leg as f32);
    }
    assert_eq!(copied.hash(), alone.hash());
}
