//! Corsairs, haulers and hulks behave as what is left of them.

use ramjet::input::{Choice, Input};
use ramjet::math::{Vec2, direction, heading_of, vec2};
use ramjet::modes::expedition::*;
use ramjet::modes::{Rules, Skill};
use ramjet::pack::{PartKind, VesselKind};

use crate::scene::*;
use crate::tour::*;

/// A ship whose wings are five cells of 40 units from its keel, and whose tail hangs on one frame.
const PROBE: &str = r######"{"format": "ramjet-pack", "id": "probe", "extends": "rules-2",
 "vessels": [{"id": "probe", "cell": 40, "pace": 0, "blast": 0, "plan":
  [".....G", ".....#", ".....#", "#####C", "^....#", ".....#", ".....#", ".....#", "....?#", "....##"]}],
 "enemies": [{"id": "corsair", "vessels": ["probe"], "speed": 60, "range": 3000}]}"######;

/// The probe, flying down the screen at an unarmed ship from far off.
fn probe() -> Tour {
    let setup = Setup { pack: SharedPack::parse(PROBE).unwrap(), ..resuming(starter(), Progress::default()) };
    let mut tour = Tour { run: Expedition::staged(&setup, 1).unwrap(), events: Vec::new() };
    tour.run.summon(tour.run.pack().find("corsair").unwrap(), ahead(1500.0));
    tour.at_mach(3).play(1, coast());
    tour
}

fn first(tour: &Tour) -> &Vessel {
    tour.run.vessels().next().unwrap()
}

/// Puts the ship on a cell of the first vessel at ramming speed for a tick, and then parks it out of the way.
fn ram_cell(tour: &mut Tour, column: f32, row: f32) {
    let vessel = first(tour);
    let (at, aside) = (vessel.place_of(vessel.index_at(vec2(column, row)).unwrap()), vessel.nose.perp());
    tour.put(at - aside * 10.0, aside * 600.0).play(1, coast()).put(at + aside * 900.0, Vec2::ZERO);
    tour.play(2, coast());
}

fn is_torn(event: &Event) -> bool {
    matches!(event, Event::Vessel(VesselEvent::Torn { .. }))
}

#[test]
fn a_corsair_that_loses_an_engine_veers_toward_the_dead_side() {
    let turn_after = |column: Option<f32>| {
        let mut tour = probe();
        column.inspect(|&column| ram_cell(&mut tour, column, 4.0));
        let nose = first(&tour).nose;
        nose.angle_to(first(tour.play(45, coast())).nose)
    };
    assert!(turn_after(None).abs() < 0.3);
    assert!(turn_after(Some(0.0)) < -0.8 && turn_after(Some(10.0)) > 0.8);
}

#[test]
fn a_corsair_that_loses_its_gun_falls_silent() {
    let attacks = |tour: &mut Tour| {
        tour.events.clear();
        tour.play(400, coast())
            .count(|event| matches!(event, Event::WindUp { .. } | Event::EnemyFired { .. }))
    };
    let mut tour = probe();
    assert!(attacks(&mut tour) >= 3);
    ram_cell(&mut tour, 5.0, 0.0);
    assert_eq!((attacks(&mut tour), tour.run.enemies().len()), (0, 1));
}

#[test]
fn a_cut_spine_leaves_two_halves_and_the_dead_one_can_still_be_rammed_for_its_cargo() {
    let mut tour = probe();
    ram_cell(&mut tour, 5.0, 6.0);
    let adrift: Vec<bool> = tour.play(120, coast()).run.vessels().map(|vessel| vessel.is_adrift).collect();
    assert_eq!(adrift, [false, true]);

    let tail = tour.run.vessels().nth(1).unwrap().position;
    tour.events.clear();
    tour.put(tail, Vec2::X * 600.0).play(3, coast());
    assert_eq!(tour.count(|event| matches!(event, Event::Vessel(VesselEvent::Torn { whole: true, .. }))), 2);
}

#[test]
fn a_wounded_part_changes_the_hash() {
    let hash = |is_wounded: bool| {
        let mut tour = Tour::with_place("hulk");
        let mut setup = tour.run.suspend();
        let checkpoint = setup.resume.as_mut().unwrap().checkpoint.as_mut().unwrap();
        checkpoint.hulks = vec![if is_wounded { "998" } else { "" }.into()];
        tour.run = Expedition::new(&setup, tour.run.seed()).unwrap();
        let mut hash = ramjet::math::StateHash::default();
        tour.run.hash_into(&mut hash);
        hash.finish()
    };
    assert_ne!(hash(false), hash(true));
}

/// Each design of hulk, lying nose up at the origin, and an unarmed ship.
fn hulks() -> impl Iterator<Item = Tour> {
    let designs = Pack::core().all::<VesselKind>().filter(|&kind| Pack::core()[kind].core.named().is_some());
    assert!(designs.clone().count() >= 3);
    designs.map(|kind| {
        let setup = Setup { pack: SharedPack::core(), ..resuming(starter(), Progress::default()) };
        let mut run = Expedition::staged(&setup, 1).unwrap();
        run.moor(kind, Vec2::ZERO, 0.0);
        Tour { run, events: Vec::new() }
    })
}

#[test]
fn a_hulk_turns_a_ship_away_at_mach_3_and_is_gone_through_from_side_to_side_at_mach_5() {
    for mut tour in hulks() {
        let row = first(&tour).place_of(first(&tour).columns * 39).y;
        let mut cross = |stage, speed: f32| {
            tour.events.clear();
            tour.at_mach(stage).put(vec2(-1100.0, row), Vec2::X * speed);
            for _ in 0..130 {
                tour.run.world_mut().set_heat(90.0);
                tour.play(1, ramjet::input::Input::stick(std::f32::consts::FRAC_PI_2, true));
                if tour.count(|event| matches!(event, Event::Blocked { .. })) > 0 {
                    break;
                }
            }
            (tour.run.ship().position.x, tour.run.ship().velocity.x, tour.count(is_torn))
        };
        let (x, speed, _) = cross(3, 600.0);
        assert!(x < 0.0 && speed < 300.0, "{x} {speed}");
        let (x, speed, torn) = cross(5, 1000.0);
        assert!(x > 900.0 && speed > 950.0 && torn > 20, "{x} {speed} {torn}");
    }
}

#[test]
fn every_core_has_a_lane_that_a_ship_at_mach_2_can_ram_it_by() {
    for mut tour in hulks() {
        while let Some(core) = first(&tour).open {
            let (at, (way, length)) = (first(&tour).place_of(core), first(&tour).lanes(core).next().unwrap());
            let is_lost = |event: &Event| matches!(event, Event::Vessel(VesselEvent::CoreLost { at: lost, .. }) if *lost == at);
            tour.at_mach(2).put(at + way * (length + 100.0), -way * 430.0);
            assert!(tour.glide(430.0, 600, |_| at, is_lost));
        }
        assert_eq!(first(tour.play(120, coast())).living().count(), 0, "the last core takes all of it");
    }
}

#[test]
fn a_core_that_is_shut_comes_to_no_harm() {
    let mut tour = hulks().next().unwrap();
    let shut = first(&tour).cores().nth(1).unwrap();
    let at = first(&tour).place_of(shut);
    for (stage, speed) in [(3, 600.0), (5, 1000.0)] {
        tour.at_mach(stage).put(at - Vec2::X * 200.0, Vec2::X * speed).play(30, coast());
        assert_eq!((first(&tour).cells[shut].health, tour.run.ship().position.x > at.x), (1.0, stage == 5));
    }
}

#[test]
fn a_hulk_keeps_its_wounds_through_a_checkpoint_and_its_dead_turrets_stay_silent() {
    let mut tour = Tour::with_place("hulk");
    let centre = tour.place("hulk").centre;
    let whole = tour.put(centre + Vec2::X * 2300.0, Vec2::ZERO).play(2, coast()).run.enemies().len();
    let core = tour.place("hulk").target;
    tour.at_mach(3).put(core, Vec2::X * 600.0).play(1, coast()).put(centre + Vec2::X * 2300.0, Vec2::ZERO);
    assert_eq!(tour.play(40, coast()).place("hulk").gates_passed, 1);

    let parts =
        |tour: &Tour| first(tour).living().map(|(index, cell)| (index, cell.part)).collect::<Vec<_>>();
    let mut resumed = Tour::of(&tour.run.suspend(), tour.run.seed());
    assert_eq!(parts(&resumed), parts(&tour));
    let crew = |tour: &Tour| tour.run.enemies().iter().filter(|enemy| enemy.berth.is_some()).count();
    resumed.play(1, coast());
    assert!(crew(&resumed) == crew(&tour) && crew(&tour) < whole);
    assert_eq!(resumed.play(2, coast()).place("hulk").gates_passed, 1);
}

#[test]
fn guns_only_crack_a_core() {
    let mut tour = Tour::unarmed(kit(&[(named("arc"), 5)], &[]), Tour::with_place("hulk").run.seed());
    let centre = tour.place("hulk").centre;
    let core = tour.put(centre, Vec2::ZERO).play(2, coast()).place("hulk").target;
    for _ in 0..900 {
        tour.put(core + Vec2::X * 170.0, Vec2::ZERO).play(1, coast());
    }
    assert!(tour.run.enemies().iter().any(|enemy| enemy.position == core && enemy.cracked));
    assert_eq!(first(&tour).cores().count(), first(&tour).most_cores());
}

/// Whether a plain pilot, who cannot be hurt, wrecks a seed's hulk within a minute.
/// It flies where `steer` says, allows for its drift, and backs off for a second when it is too slow to ram.
fn wrecks_the_hulk(seed: u64, steer: impl Fn(&Expedition, usize) -> Vec2) -> bool {
    let mut tour = Tour::new(seed);
    let hulk = tour.place("hulk");
    let index = tour.map().places().iter().position(|place| place.kind == hulk.kind).unwrap();
    tour.at_mach(3).put(hulk.centre + direction(seed as f32) * 2400.0, Vec2::ZERO);
    let (run, mut slow_for) = (&mut tour.run, 0);
    while run.map().unwrap().places()[index].progress < 1.0 && run.seconds() < 60.0 {
        run.world_mut().ship.invulnerable_ticks = 2;
        let ship = run.ship();
        slow_for = if ship.can_ram() && slow_for < 90 { 0 } else { (slow_for + 1) % 150 };
        let way = steer(run, index).normalize_or_zero() * if slow_for < 90 { 1.0 } else { -1.0 };
        let stick = Input::stick(heading_of(way * ship.cap() * 1.5 - ship.velocity), ship.heat() < 85.0);
        run.step(if run.offer().is_some() { Input::choose(Choice::Take(0)) } else { stick });
    }
    run.seconds() < 60.0
}

#[test]
fn following_its_sign_wrecks_a_hulk_where_steering_at_its_cores_does_not() {
    let straight =
        |run: &Expedition, index: usize| run.map().unwrap().places()[index].target - run.ship().position;
    for seed in 1..=3 {
        assert!(
            wrecks_the_hulk(seed, |run, index| run.detour_to(index).unwrap_or(straight(run, index))),
            "seed {seed}"
        );
        assert!(!wrecks_the_hulk(seed, straight), "seed {seed}");
    }
}

#[test]
fn ace_takes_each_hulk_apart() {
    for seed in 1..=3 {
        let mut tour = Tour::new(seed);
        let hulk = tour.place("hulk");
        tour.at_mach(3).put(hulk.centre + Vec2::Y * 2400.0, Vec2::NEG_Y * 500.0);
        // A checkpoint marks the nearest goals afresh.
        let mut run = Expedition::new(&tour.run.suspend(), seed).unwrap();
        fly_until(&mut run, Skill::Ace, |run| run.log().goals > 0 || run.seconds() > 70.0);
        tour.run = run;
        assert!(tour.place("hulk").is_done, "seed {seed}");
    }
}

#[test]
fn a_corsair_is_met_and_torn_within_the_first_minute() {
    for seed in 1..=3 {
        let mut run = Expedition::new(&Setup::new(starter()), seed).unwrap();
        let is_whole = |event: &Event| matches!(event, Event::Vessel(VesselEvent::Torn { whole: true, .. }));
        fly_until(&mut run, Skill::Ace, |run| run.events().iter().any(is_whole) || run.seconds() > 60.0);
        assert!(run.seconds() <= 60.0, "seed {seed}");
    }
}

#[test]
fn every_sector_has_a_hulk_and_every_design_is_in_one_piece() {
    let pack = Pack::core();
    for sector in pack.sectors.iter() {
        assert!(sector.map.as_ref().unwrap().places.contains(&pack.find("hulk").unwrap()), "{}", sector.id);
    }
    for kind in pack.all::<VesselKind>() {
        let mut run = Expedition::staged(&Setup::new(starter()), 1).unwrap();
        run.moor(kind, ahead(5000.0), 0.0);
        let vessel = run.vessels().next().unwrap();
        let mut joined: Vec<usize> = vessel.cores().take(1).collect();
        let mut visited = 0;
        while let Some(&index) = joined.get(visited) {
            visited += 1;
            for next in SIDES.into_iter().filter_map(|side| vessel.index_at(vessel.spot(index) + side)) {
                if vessel.cells[next].is_alive() && !joined.contains(&next) {
                    joined.push(next);
                }
            }
        }
        assert_eq!(joined.len(), vessel.living().count(), "{}", pack[kind].id);
        assert!(vessel.living().any(|(_, cell)| matches!(cell.kind, PartKind::Thruster | PartKind::Booster)));
    }
}

#[test]
fn a_faulty_plan_is_refused_in_plain_words() {
    for (plan, words) in [(r#"["AC", "A"]"#, "row 2"), (r#"["AA"]"#, "no core"), (r#"["~C"]"#, "character ~")]
    {
        let pack = format!(
            r#"{{"format": "ramjet-pack", "id": "x", "extends": "core", "vessels": [{{"id": "raft", "plan": {plan}}}]}}"#
        );
        let cause = SharedPack::parse(&pack).unwrap_err();
        assert!(cause.contains("raft") && cause.contains("plan") && cause.contains(words), "{cause}");
    }
}
