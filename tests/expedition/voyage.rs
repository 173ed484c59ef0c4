//! The course of a run: its first minute, its routes, its end, and being suspended and resumed.

use ramjet::input::{Choice, Input};
use ramjet::math::{Random, StateHash, Vec2, heading_of};
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::spec::{Craft, Hull, Stats};

use crate::scene::*;

fn at_route() -> Expedition {
    let progress = Progress { stage: Stage::Route, health: 0.3, ..kit(&[(named("cannon"), 1)], &[]) };
    Expedition::new(&resuming(starter(), progress), 1).unwrap()
}

fn hash(run: &Expedition) -> u64 {
    let mut hash = StateHash::default();
    run.hash_into(&mut hash);
    hash.finish()
}

/// The run as it comes back from a save.
fn reloaded(run: &Expedition) -> Expedition {
    let text = serde_json::to_string(&run.suspend()).unwrap();
    Expedition::new(&serde_json::from_str(&text).unwrap(), run.seed()).unwrap()
}

#[test]
fn a_new_players_first_ram_kills_within_15_seconds_and_a_level_comes_within_40() {
    for seed in 0..10 {
        let mut run = Expedition::new(&setup(starter()), seed).unwrap();
        fly_until(&mut run, Skill::Rookie, |run| run.log().rams > 0);
        assert!(run.seconds() < 15.0 && run.log().ram_kills > 0, "seed {seed}");
        fly_until(&mut run, Skill::Rookie, |run| run.level() > 1);
        assert!(run.seconds() < 40.0, "seed {seed}");
    }
}

#[test]
fn the_gun_leaves_the_first_kill_to_a_player_who_flies_straight_at_the_nearest_enemy() {
    let rams_in_time = |&seed: &u64| {
        let mut run = Expedition::new(&setup(starter()), seed).unwrap();
        let mut input = Input::default();
        (0..15 * 60).any(|tick| {
            if tick % 8 == 0 {
                let ways = run.enemies().iter().map(|enemy| enemy.position - run.ship().position);
                let nearest = ways.min_by(|a, b| a.length().total_cmp(&b.length()));
                input = Input::stick(heading_of(nearest.unwrap_or(Vec2::NEG_Y)), true);
            }
            run.step(Input { choice: run.offer().map(|_| Choice::Take(0)), ..input });
            run.log().ram_kills > 0
        })
    };
    // This pilot never steers round a rock, so a few seeds defeat it.
    let in_time = (0..100).filter(rams_in_time).count();
    assert!(in_time >= 95, "{in_time} of 100");
}

#[test]
fn a_new_player_who_never_lets_go_survives_the_first_half_minute_and_its_burnouts() {
    for seed in 0..10 {
        let mut scene = Scene::of(Expedition::new(&setup(starter()), seed).unwrap());
        scene.play(30 * 60, thrust());
        assert!(scene.run.log().burnouts > 0 && scene.run.progress().health > 0.5, "seed {seed}");
    }
}

#[test]
fn enemies_appear_out_of_sight_and_mostly_ahead() {
    let mut run = Expedition::new(&setup(starter()), 3).unwrap();
    let (mut spawns, mut in_front) = (0, 0);
    fly_until(&mut run, Skill::Ace, |run| {
        let ship = run.ship();
        // What a splitter lets out appears where it died.
        let is_sent = |enemy: &&Enemy| enemy.age(run.now()) == 0 && enemy.kind != named("stinger");
        for enemy in run.enemies().iter().filter(is_sent) {
            assert!(enemy.previous.distance(ship.position) >= SPAWN_DISTANCE);
            spawns += 1;
            in_front += usize::from((enemy.previous - ship.position).dot(ship.velocity) > 0.0);
        }
        run.seconds() > 170.0
    });
    assert!(spawns > 30 && in_front * 4 > spawns * 3, "{in_front} of {spawns}");
}

#[test]
fn the_last_sector_holds_several_hundred_enemies() {
    let late = Progress { sector: 2, clock: 150 * 60, ..Progress::default() };
    let mut scene = Scene::of(Expedition::new(&resuming(starter(), late), 1).unwrap());
    scene.run.world_mut().ship.invulnerable_ticks = u32::MAX;
    assert!(scene.play(900, coast()).run.enemies().len() > 300);
}

#[test]
fn going_straight_on_opens_the_next_sector_with_no_prize() {
    let mut run = at_route();
    run.step(thrust());
    assert_eq!((run.stage(), run.now()), (Stage::Route, 0));
    run.step(Input::choose(Choice::Take(2)));
    assert_eq!((run.sector(), run.stage(), run.offer(), run.arena()), (1, Stage::Cruise, None, None));
}

#[test]
fn a_race_pays_by_place_and_a_landing_repairs_and_pays_by_grade() {
    let race = |place| (Route::Race, RouteResult::Race { place });
    let landing = |grade| (Route::Landing, RouteResult::Landing { grade });
    for ((route, result), cards, health) in [
        (race(Some(1)), 3, 0.3),
        (race(Some(3)), 2, 0.3),
        (race(Some(6)), 1, 0.3),
        (race(None), 0, 0.3),
        (landing(Some(0.9)), 2, 1.0),
        (landing(Some(0.2)), 1, 1.0),
        (landing(None), 0, 0.3),
    ] {
        let mut run = at_route();
        run.step(Input::choose(Choice::Take(route as u8)));
        let mut run = reloaded(&run);
        assert_eq!(run.chosen_route(), Some(ChosenRoute { route, sector: 0 }));
        run.finish_route(result);
        assert_eq!((run.sector(), run.progress().owed), (1, vec![Reason::Prize; cards]));
        assert_near(run.progress().health, health, 1e-4);
    }
}

#[test]
fn a_death_names_its_cause_and_settles_the_score() {
    let mut run = Expedition::new(&setup(starter()), 1).unwrap();
    fly_until(&mut run, Skill::Idle, |_| false);
    assert!(run.cause_of_death().is_some_and(|cause| !cause.is_empty()));
    let settled = (run.outcome(), run.score(), run.report());
    (0..300).for_each(|_| run.step(thrust()));
    assert_eq!((Outcome::Lost, run.score(), run.report()), settled);

    let mut scene = Scene::bare().at_heat(100.0);
    scene.run.world_mut().set_health(1.0);
    assert_eq!(scene.play(1, thrust()).run.cause_of_death().unwrap(), "Burned out your own engine");
}

#[test]
fn a_run_resumes_with_the_same_progress_at_any_moment() {
    let mut run = Expedition::new(&setup(starter()), 4).unwrap();
    let mut stages = Vec::new();
    fly_until(&mut run, Skill::Ace, |run| {
        if run.now() % 600 == 0 || run.is_frozen() || stages.last() != Some(&run.stage()) {
            let (resumed, saved) = (reloaded(run), run.progress());
            let Progress { health, boss_health, .. } = resumed.progress();
            assert_near(health, saved.health, 1e-4);
            assert_near(boss_health, saved.boss_health, 1e-4);
            assert_eq!(resumed.progress(), Progress { health, boss_health, ..saved });
            assert_eq!(resumed.offer(), run.offer(), "reloading is not a free reroll");
            stages.push(run.stage());
        }
        run.sector() == 1
    });
    stages.dedup();
    assert_eq!(stages, [Stage::Cruise, Stage::Boss, Stage::Cleared, Stage::Route, Stage::Cruise]);
}

#[test]
fn a_suspended_run_opens_after_its_cards_were_retuned() {
    let run = Scene::with(&[(named("cannon"), 9)], &[(named("plating"), 999)]).run;
    assert_eq!(
        (run.build().level(named::<Weapon>("cannon")), run.build().level(named::<Upgrade>("plating"))),
        (5, 4)
    );
}

#[test]
fn a_bad_setup_is_refused_with_its_field_and_cause() {
    let plain = || setup(starter());
    let resumed = |progress| resuming(starter(), progress);
    let fresh = Progress::default;
    for (setup, words) in [
        (Setup { danger: 6, ..plain() }, "danger: 6"),
        (Setup { stress: u32::MAX, ..plain() }, "stress:"),
        (Setup { mods: vec!["wings".into()], ..plain() }, "no \"wings\" among the mods"),
        (Setup { mods: vec!["scoop".into(); 2], ..plain() }, "fitted twice"),
        (Setup { mods: vec!["scoop".into(); 5], ..plain() }, "at most 4"),
        (setup(Craft::Hull(Hull { weapon: "laser".into(), ..test_hull() })), "field \"weapon\""),
        (resumed(Progress { sector: 3, ..fresh() }), "resume.sector"),
        (resumed(Progress { sector: 2, stage: Stage::Route, ..fresh() }), "resume.stage"),
        (resumed(Progress { stage: Stage::OnRoute(Route::Straight), ..fresh() }), "resume.stage"),
        (resumed(Progress { health: f32::NAN, ..fresh() }), "resume.health"),
        (resumed(Progress { boss_health: 0.0, ..fresh() }), "resume.bossHealth"),
        (resumed(Progress { level: 0, ..fresh() }), "resume.level"),
        (resumed(Progress { scrap: f32::INFINITY, ..fresh() }), "resume.scrap"),
        (resumed(Progress { ticks: u32::MAX, ..fresh() }), "resume.ticks"),
        (resumed(Progress { weapons: vec![("laser".into(), 1)], ..fresh() }), "no weapon \"laser\""),
        (resumed(Progress { upgrades: [("wings".into(), 1)].into(), ..fresh() }), "no upgrade \"wings\""),
    ] {
        let error = Expedition::new(&setup, 1).err().unwrap_or_default();
        assert!(error.contains(words), "{error:?} does not say {words:?}");
    }
}

#[test]
fn the_same_seed_gives_the_same_run_and_another_does_not() {
    let flown = |seed| {
        let mut run = Expedition::new(&setup(starter()), seed).unwrap();
        fly_until(&mut run, Skill::Ace, |run| run.seconds() >= 30.0);
        hash(&run)
    };
    assert!(flown(1) == flown(1) && flown(1) != flown(2));
}

#[test]
fn random_builds_on_extreme_hulls_under_random_input_stay_finite() {
    let mut random = Random::new(1, "builds");
    for round in 0..24 {
        let mut pick = |values: [f32; 3]| values[random.below(3)];
        let stats = Stats {
            thrust: pick([0.0, 300.0, 50_000.0]),
            max_speed: pick([1.0, 250.0, 5000.0]),
            ship_scale: pick([0.2, 1.0, 6.0]),
            ram_threshold: pick([0.0, 150.0, 4999.0]),
            rotates: round % 2 == 0,
            ..test_hull().stats
        };
        let weapons = [0; 4].map(|_| (all().nth(random.below(all::<Weapon>().count())).unwrap(), 5));
        let upgrades: Vec<_> = all().map(|upgrade| (upgrade, random.below(3) as u32)).collect();
        let progress = Progress { sector: round % 3, clock: 175 * 60, ..kit(&weapons, &upgrades) };
        let setup = resuming(Craft::Hull(Hull { stats, ..test_hull() }), progress);
        let mut scene = Scene::of(Expedition::new(&setup, round.into()).unwrap());
        for _ in 0..40 {
            let run = &scene.play(20, Input::stick(random.range(0.0, 7.0), random.chance(0.8))).run;
            let places = run.enemies().iter().map(|enemy| enemy.position + enemy.facing);
            let places = places.chain(run.shots().iter().map(|shot| shot.position));
            let places = places.chain(run.glows().iter().map(|effect| effect.to));
            assert!(places.chain([run.ship().position]).all(Vec2::is_finite), "round {round}");
        }
    }
}

#[test]
fn each_danger_level_adds_what_it_says() {
    let at_danger = |danger| {
        let mut scene =
            Scene::staged(&Setup { danger, ..resuming(Craft::Hull(test_hull()), Progress::default()) });
        let id = scene.run.summon(named("charger"), ahead(700.0));
        let charger = *scene.play(120, coast()).enemy(id).unwrap();
        scene.until_hurt(coast());
        [charger.motion().length(), charger.hp(), scene.harm_taken()]
    };
    for (danger, factors) in
        [(1, [1.0; 3]), (2, [1.3, 1.0, 1.0]), (3, [1.3, 1.35, 1.0]), (4, [1.3, 1.35, 1.35])]
    {
        for ((figure, standard), factor) in at_danger(danger).into_iter().zip(at_danger(0)).zip(factors) {
            assert_near(figure / standard, factor, 0.01);
        }
    }
    let health_after_boss = |danger| {
        let dying = Progress {
            stage: Stage::Boss,
            boss_health: 1e-4,
            health: 0.5,
            ..kit(&[(named("dreadnought"), 1)], &[])
        };
        let mut scene =
            Scene::of(Expedition::new(&Setup { danger, ..resuming(starter(), dying) }, 1).unwrap());
        scene.until(coast(), |event| matches!(event, Event::BossDied { .. }));
        scene.run.progress().health
    };
    assert_eq!((health_after_boss(4), health_after_boss(5)), (0.75, 0.5));
}

#[test]
fn the_practice_range_has_targets_and_no_end() {
    let mut scene = Scene::of(Expedition::new(&Setup::practice(starter()), 1).unwrap());
    scene.run.world_mut().set_health(1.0);
    scene.play(3600, thrust());
    assert!(scene.run.log().burnouts > 0 && scene.count(|event| matches!(event, Event::Kill { .. })) > 0);
    assert_eq!((scene.run.outcome(), scene.run.level(), scene.harm_taken()), (Outcome::Unfinished, 1, 0.0));
}

#[test]
fn retuning_the_hull_keeps_the_upgrades_on_top() {
    let mut scene = Scene::upgraded(named("plating"));
    scene.run.retune(&Hull { stats: Stats { hp: 500.0, ..test_hull().stats }, ..test_hull() });
    assert_eq!(scene.run.ship().stats().hp, 530.0);
}
