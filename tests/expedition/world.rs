//! The choice of sector, each sector's law, and what the enemies on the way ask for.

use ramjet::input::{Choice, Input};
use ramjet::math::{Vec2, ticks, vec2};
use ramjet::modes::expedition::*;
use ramjet::modes::{Rules, Skill};
use ramjet::pack::{Law, Sector, SharedPack};
use ramjet::save::expedition::Career;

use crate::fights::fight;
use crate::scene::*;
use crate::tour::*;

/// Far from every place and river of a map.
const WILDS: Vec2 = vec2(60_000.0, 0.0);

/// Progress that is at the start of a sector.
pub fn entering(sector: &Sector) -> Progress {
    let pack = Pack::core();
    let fork_at = |depth| Some((depth, pack.sectors_at(depth).position(|id| pack[id].id == sector.id)?));
    let (depth, fork) = (0..pack.depths()).find_map(fork_at).unwrap();
    Progress {
        sector: depth as u32,
        forks: [vec![0; depth], vec![fork as u32]].concat(),
        ..Progress::default()
    }
}

fn tour_of(id: &str) -> Tour {
    let pack = Pack::core();
    let mut tour = Tour::unarmed(entering(&pack[pack.find::<Sector>(id).unwrap()]), 1);
    tour.run.world_mut().reset_field(ramjet::sim::terrain::Field::EMPTY);
    tour
}

fn at_the_stop() -> Expedition {
    Tour::unarmed(Progress { stage: Stage::Route, ..Progress::default() }, 1).run
}

/// Empty space, and an unarmed ship that is flying up it.
fn flying() -> Tour {
    let progress =
        Progress { mach: Some(SavedMach { stage: 2, pressure: 0.9, ceiling: 2 }), ..Progress::default() };
    let setup = Setup { resume: Some(progress), ..Setup::new(starter()) };
    let mut tour = Tour { run: Expedition::staged(&setup, 1).unwrap(), events: Vec::new() };
    tour.put(Vec2::ZERO, ahead(400.0));
    tour
}

fn summon(tour: &mut Tour, id: &str, at: Vec2) -> u32 {
    tour.run.summon(Pack::core().find(id).unwrap(), at)
}

/// Thrusts straight up, and returns how often the ship was hurt.
fn fly_on(tour: &mut Tour, seconds: f32) -> usize {
    for _ in 0..ticks(seconds) {
        tour.run.world_mut().set_heat(50.0);
        tour.step(thrust());
    }
    tour.count(|event| matches!(event, Event::Hurt { .. }))
}

#[test]
fn each_depth_offers_two_sectors_and_no_two_share_a_law_or_a_boss() {
    let pack = Pack::core();
    assert_eq!((0..pack.depths()).map(|depth| pack.sectors_at(depth).count()).collect::<Vec<_>>(), [2, 2, 2]);
    for (place, sector) in pack.sectors.iter().enumerate() {
        assert!(sector.laws.0.len() == 1 && sector.prize.is_some(), "{}", sector.id);
        for other in &pack.sectors[..place] {
            assert!(
                sector.laws != other.laws && sector.bosses.iter().all(|boss| !other.bosses.contains(boss))
            );
        }
    }
}

#[test]
fn the_sector_that_is_chosen_is_entered_by_any_route_and_kept_by_a_suspended_run() {
    for route in Route::ALL {
        let mut run = at_the_stop();
        run.step(Input::choose(route.to(1)));
        let mut run = Expedition::new(&run.suspend(), 1).unwrap();
        run.finish_route(RouteResult::Race { place: None });
        assert_eq!((run.sector(), run.current_sector().id.as_str()), (1, "jetstream"));
    }
}

#[test]
fn a_sector_that_is_not_on_offer_is_ignored_or_refused() {
    let mut run = at_the_stop();
    run.step(Input::choose(Route::Straight.to(2)));
    assert_eq!(run.stage(), Stage::Route);
    let refusal = |setup: Setup| Expedition::new(&setup, 1).err().unwrap();
    assert!(
        refusal(Setup { sector: "maw".into(), ..Setup::new(starter()) }).contains("cinder-belt or geode")
    );
    let resume = Some(Progress { forks: vec![2], ..Progress::default() });
    assert!(refusal(Setup { resume, ..Setup::new(starter()) }).contains("forks"));
}

#[test]
fn a_newcomer_flies_at_once_and_chooses_where_to_start_after_beating_a_boss() {
    let mut career = Career::default();
    let first = Expedition::new(&career.setup(starter()), 2).unwrap();
    assert_eq!((first.is_frozen(), first.current_sector().id.as_str()), (false, "cinder-belt"));
    let mut log = Log::default();
    log.bosses = 1;
    career.bank(&Tour::unarmed(Progress { log, ..Progress::default() }, 1).run);
    let mut next = Expedition::new(&career.setup(starter()), 1).unwrap();
    assert_eq!(next.sector_ahead(), Some(0));
    next.step(Input::choose(Choice::Take(1)));
    assert_eq!((next.is_frozen(), next.current_sector().id.as_str()), (false, "geode"));
}

#[test]
fn either_first_sector_opens_with_mach_2_and_a_card_within_twelve_seconds() {
    for sector in ["cinder-belt", "geode"] {
        let mut run = Expedition::new(&Setup { sector: sector.into(), ..Setup::new(starter()) }, 3).unwrap();
        fly_until(&mut run, Skill::Ace, |run| run.offer().is_some());
        assert!(run.seconds() < 12.0 && run.mach() >= 2, "{sector}");
    }
}

#[test]
fn eight_seeds_take_all_eight_ways() {
    let way = |seed| (0..3).fold(0, |way, depth| way * 2 + seeded_fork(seed, depth, Pack::core()));
    assert_eq!((5..13).fold(0, |ways, seed| ways | 1 << way(seed)), 0xff);
}

#[test]
fn the_same_rock_bursts_in_the_cinder_belt_springs_in_the_geode_and_stops_the_ship_elsewhere() {
    let [burst, sprung, stopped] = ["cinder-belt", "geode", "ghost-fleet"].map(|id| {
        let mut tour = tour_of(id);
        tour.put(WILDS, ahead(280.0)).run.world_mut().add_asteroid(WILDS + ahead(130.0), 70.0);
        tour.play(30, coast()).run.ship().velocity
    });
    assert!(burst.y < -150.0 && sprung.y > 100.0, "{burst} {sprung}");
    assert!(sprung.length() > burst.length() && sprung.length() > stopped.length(), "{stopped}");
}

#[test]
fn in_the_dark_a_hot_ship_sees_farther() {
    let mut tour = tour_of("ghost-fleet");
    assert_near(tour.run.lit_radius(), tour.run.view_radius() * 0.55, 1.0);
    tour.run.world_mut().set_heat(95.0);
    assert_near(tour.run.lit_radius(), tour.run.view_radius(), 1.0);
}

#[test]
fn a_ship_flies_faster_downwind_than_upwind() {
    let [down, up] = [1.0, -1.0].map(|sign| {
        let mut tour = tour_of("jetstream");
        let Law::Wind(wind) = tour.run.nature().laws[0].clone() else { panic!() };
        let along = |step: u8| WILDS + Nature::WAY.perp() * f32::from(step) * 50.0;
        let at = along(
            (0..99).find(|&step| (0..12).all(|on| Nature::wind(&wind, along(step + on)) > 0.99)).unwrap() + 6,
        );
        let way = Nature::WAY * sign;
        tour.put(at, way * 200.0)
            .play(60, Input::stick(ramjet::math::heading_of(way), true))
            .run
            .ship()
            .speed()
    });
    assert!(down > up * 1.3, "{down} {up}");
}

#[test]
fn a_flare_heats_even_a_coasting_ship_and_never_burns_it_out() {
    let mut tour = tour_of("corona");
    tour.put(WILDS, Vec2::ZERO);
    let hottest = (0..ticks(9.0)).map(|_| tour.play(1, coast()).run.ship().heat()).fold(0.0, f32::max);
    assert!(hottest > 50.0 && tour.run.log().burnouts == 0, "{hottest}");
}

#[test]
fn a_well_bends_a_passing_ship_toward_it_and_leaves_a_still_one_alone() {
    let [passing, still] = [400.0, 0.0].map(|speed| {
        let mut tour = tour_of("maw");
        let Law::Wells(wells) = tour.run.nature().laws[0].clone() else { panic!() };
        let (centre, _) = tour.run.nature().well(&wells, WILDS).unwrap();
        tour.put(centre + vec2(300.0, 100.0), ahead(speed)).play(30, coast()).run.ship().velocity
    });
    assert!(passing.x < -50.0 && still == Vec2::ZERO, "{passing} {still}");
}

#[test]
fn a_tripwire_cuts_a_ship_that_passes_beside_it_and_spares_one_that_rams_it() {
    let cuts = [0.0, 200.0, 500.0].map(|aside| {
        let mut tour = flying();
        summon(&mut tour, "tripwire", ahead(800.0) + Vec2::X * aside);
        fly_on(&mut tour, 3.0)
    });
    assert_eq!(cuts, [0, 1, 0]);
}

#[test]
fn a_rammed_keg_takes_its_neighbours_and_spares_the_ship() {
    let mut tour = flying();
    summon(&mut tour, "keg", ahead(300.0));
    summon(&mut tour, "drone", ahead(300.0) + Vec2::X * 280.0);
    assert_eq!((fly_on(&mut tour, 1.0), tour.run.enemies().len()), (0, 0));
}

#[test]
fn a_courier_runs_ahead_of_the_ship() {
    let mut tour = flying();
    summon(&mut tour, "courier", ahead(400.0));
    fly_on(&mut tour, 1.5);
    assert!(tour.run.enemies()[0].position.y < tour.run.ship().position.y.min(-500.0));
}

#[test]
fn a_volatile_elite_hurts_the_ship_that_rams_it_and_a_plain_one_does_not() {
    let hurts = ["volatile", "plated"].map(|quirk| {
        let (mut tour, pack) = (flying(), Pack::core());
        tour.run.summon_elite_with(pack.find("minnow").unwrap(), pack.find(quirk).unwrap(), ahead(90.0));
        fly_on(&mut tour, 0.5)
    });
    assert_eq!(hurts, [1, 0]);
}

#[test]
fn an_enemys_hurt_rule_sees_that_it_is_an_elite() {
    let text = r#"{"format": "ramjet-pack", "id": "p", "extends": "rules-1", "enemies": [
        {"id": "gunner", "rules": [{"on": "hurt", "if": "elite", "do": {"heat": 50}}]}]}"#;
    let heats = [false, true].map(|is_elite| {
        let mut scene = Scene::staged(&Setup {
            pack: SharedPack::parse(text).unwrap(),
            ..resuming(starter(), kit(&[], &[]))
        });
        let summon = if is_elite { Expedition::summon_elite } else { Expedition::summon };
        summon(&mut scene.run, named("gunner"), ahead(200.0));
        scene.until_hurt(coast());
        scene.run.ship().heat() > 40.0
    });
    assert_eq!(heats, [false, true]);
}

#[test]
fn the_prism_stays_shut_until_its_last_ward_is_rammed() {
    let mut tour = fight("prism", Progress::default());
    for standing in [2, 1] {
        assert_eq!((tour.run.wards().count(), tour.run.boss().unwrap().is_open()), (standing, false));
        let ward = tour.run.nearest_ward().unwrap().position;
        tour.at_mach(3).put(ward - ahead(100.0), ahead(600.0)).play(20, thrust());
    }
    assert!(tour.run.boss().unwrap().is_open());
}
