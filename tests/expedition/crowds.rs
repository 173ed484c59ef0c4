//! Large crowds: the grid under them, the benchmark scene, and a tick that allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, RefCell};

use ramjet::input::Input;
use ramjet::math::{Random, Vec2, vec2, whole_part, whole_part_up_to};
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::replay::weight_of;
use ramjet::run::{Pilot, Run};
use ramjet::sim::grid::{Grid, Probe};

use crate::scene::*;

thread_local! {
    /// The callers of each allocation that was seen.
    static ALLOCATIONS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static IS_WATCHING: Cell<bool> = const { Cell::new(false) };
    static BYTES: Cell<usize> = const { Cell::new(0) };
}

/// The physics engine is not our code, and the first sight of a rock's shape is not a steady tick.
const EXEMPT: [&str; 3] = ["rapier2d::", "parry2d::", "Terrain::bake_nearest"];

/// Notes the allocations that a watched thread makes.
struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get().wrapping_add(layout.size()));
        // The backtrace allocates too, so the watch is off while it is taken.
        if IS_WATCHING.replace(false) {
            let callers = std::backtrace::Backtrace::force_capture().to_string();
            if !EXEMPT.iter().any(|exempt| callers.contains(exempt)) {
                let ours: Vec<&str> =
                    callers.lines().filter(|line| line.contains("ramjet::")).take(2).collect();
                ALLOCATIONS.with_borrow_mut(|seen| seen.push(ours.concat()));
            }
            IS_WATCHING.set(true);
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> Vec<String> {
    IS_WATCHING.set(true);
    work();
    IS_WATCHING.set(false);
    ALLOCATIONS.take()
}

fn stress(enemies: u32, ticks: u32) -> Expedition {
    let mut run = Expedition::new(&Setup { stress: enemies, ..setup(starter()) }, 1).unwrap();
    (0..ticks).for_each(|_| run.step(Input::default()));
    run
}

#[test]
fn the_grid_finds_exactly_the_circles_that_touch() {
    let mut random = Random::new(1, "grid");
    let mut grid = Grid::default();
    for spread in [0.0, 30.0, 500.0, 20_000.0] {
        let mut circle = || (vec2(random.spread(spread), random.spread(spread)), random.range(1.0, 60.0));
        let circles: Vec<(Vec2, f32)> = (0..300).map(|_| circle()).collect();
        grid.rebuild(circles.iter().copied());
        for (center, radius) in (0..100).map(|_| circle()).chain(circles[..50].iter().copied()) {
            let mut found = Vec::new();
            grid.each_touching(center, radius, |circle| found.push(circle.index as usize));
            found.sort_unstable();
            let touches = |&index: &usize| circles[index].0.distance(center) < circles[index].1 + radius;
            assert_eq!(found, (0..circles.len()).filter(touches).collect::<Vec<_>>());
        }
    }
}

#[test]
fn jostling_parts_any_two_circles_and_moves_the_smaller_more() {
    let mut random = Random::new(1, "pairs");
    let mut grid = Grid::default();
    for round in 0..500 {
        let (small, large) = (random.range(5.0, 10.0), random.range(11.0, 45.0));
        let first = vec2(random.range(100.0, 200.0), random.range(100.0, 200.0));
        let second = first
            + random.direction() * (small + large) * if round == 0 { 0.0 } else { random.range(0.1, 0.95) };
        // The third circle fixes the grid's corner, so that the pair falls anywhere among the cells.
        grid.rebuild([(first, small), (second, large), (Vec2::ZERO, 1.0)].into_iter());
        grid.jostle();
        let place = |index| grid.centers().nth(index).unwrap();
        assert!(place(0).distance(place(1)) > first.distance(second));
        assert!(place(0).distance(first) > place(1).distance(second));
    }
}

#[test]
fn the_benchmark_scene_keeps_its_counts_and_its_crowd_chases_and_jostles() {
    let spread = |run: &Expedition| run.enemies().iter().map(|enemy| enemy.position.length()).sum::<f32>();
    let (start, run) = (stress(2000, 1), stress(2000, 600));
    let half_side =
        start.enemies().iter().map(|enemy| enemy.position.abs().max_element()).fold(0.0, f32::max);
    assert_near(half_side * 2.0, 48.0 * 2000_f32.sqrt(), 100.0);
    assert!(run.enemies().len() >= 1960 && run.shots().len() >= 400, "less only this tick's kills and hits");
    assert!(spread(&run) < 0.8 * spread(&start) && run.log().kills > 100);
    assert!(run.world().terrain().rocks_near(Vec2::ZERO, half_side).count() > 5);
    assert_eq!((run.outcome(), run.offer()), (Outcome::Unfinished, None));

    let is_buried =
        |a: &&Enemy| run.enemies().iter().any(|b| a.id != b.id && a.position.distance(b.position) < 10.0);
    assert!(run.enemies().iter().filter(is_buried).count() < 100);
}

#[test]
fn a_steady_tick_allocates_nothing() {
    assert_eq!(allocations_in(|| drop(std::hint::black_box(vec![1]))).len(), 1, "the counter counts");
    let mut benchmark = Expedition::new(&Setup::stress(starter(), 2000), 1).unwrap();
    (0..300).for_each(|_| benchmark.step(Input::default()));
    assert_eq!(allocations_in(|| (0..120).for_each(|_| benchmark.step(Input::default()))), [""; 0]);

    let mut swarming = Expedition::new(&Setup::practice(starter()), 1).unwrap();
    let mut lap =
        |ticks| (0..ticks).for_each(|_| swarming.step(Input::stick(swarming.seconds() * 0.2, true)));
    lap(200);
    assert_eq!(allocations_in(|| lap(120)), [""; 0]);
    assert!(swarming.ramjet().unwrap().mach.pressure() > 0.2 && swarming.swarm().count() > 1000);

    let weapons =
        [named("hydra"), named("tempest"), named("sunspear"), named("thresher")].map(|weapon| (weapon, 1));
    let upgrades: Vec<_> = all().map(|upgrade| (upgrade, 1)).collect();
    let late = Progress { sector: 2, clock: 100 * 60, level: 900, ..kit(&weapons, &upgrades) };
    let mut run = Expedition::new(&resuming(starter(), late), 1).unwrap();
    let mut circle =
        |ticks| (0..ticks).for_each(|tick| run.step(Input::stick(tick as f32 * 0.05, tick % 120 < 100)));
    circle(600);
    assert_eq!(allocations_in(|| circle(240)), [""; 0]);
    assert!(run.log().kills > 50 && run.now() == 840);
}

#[test]
fn the_quick_whole_part_is_the_plain_one() {
    let mut random = Random::new(1, "whole part");
    let edges = (-3..300).flat_map(|whole| [0.0, 0.5].map(|part| whole as f32 + part));
    let edges = edges.flat_map(|edge| [edge.next_down(), edge, edge.next_up()]);
    for value in edges.chain((0..1000).map(|_| random.spread(4e6))).chain([f32::MIN, f32::NEG_INFINITY]) {
        assert_eq!(whole_part(value), value as u32, "{value}");
        assert_eq!(whole_part_up_to(value.abs(), 253), (value.abs() as u16).min(253), "{value}");
    }
    assert!([5e6, 1e20, f32::INFINITY].into_iter().all(|value| whole_part(value) >= (1 << 22) - 1));
}

#[test]
fn a_still_of_a_replay_weighs_about_what_the_time_machine_reckons() {
    let (mut run, mut pilot) =
        (Run::new(Setup::new(starter()).into(), 1).unwrap(), Pilot::new(Skill::Ace, 1));
    (0..1500).for_each(|_| run.step(pilot.input(&run)));
    BYTES.set(0);
    let still = Box::new(run.clone());
    let (taken, reckoned) = (BYTES.get(), weight_of(&still));
    assert!((reckoned / 3..reckoned * 3 / 2).contains(&taken), "{taken} bytes were reckoned as {reckoned}");
}

#[test]
fn a_sifted_probe_finds_just_what_a_search_does() {
    let (mut random, mut grid) = (Random::new(1, "sift"), Grid::default());
    let (mut clear, mut single) = (0, 0);
    for spread in [0.0, 60.0, 400.0, 9000.0].repeat(20) {
        let mut circle = |most| (vec2(random.spread(spread), random.spread(spread)), random.range(1.0, most));
        grid.rebuild((0..700).map(|_| circle(10.0)));
        grid.jostle();
        let searches: Vec<_> = (0..500).map(|_| circle(12.0)).collect();
        let mut probes: Vec<_> = searches.iter().map(|&(at, radius)| Probe::new(at, radius + 0.5)).collect();
        grid.sift(&mut probes);
        for (probe, (center, radius)) in probes.iter().zip(searches) {
            let (mut searched, mut sifted) = (Vec::new(), Vec::new());
            grid.each_touching(center, radius, |circle| searched.push(circle.index));
            grid.each_within(probe, (center, radius), |_| true, |circle| sifted.push(circle.index));
            assert_eq!(sifted, searched, "{center}");
            clear += u32::from(probe.is_clear());
            single += u32::from(sifted.len() == 1);
        }
    }
    assert!(clear > 5000 && single > 1000, "{clear} clear, {single} with one");
}
