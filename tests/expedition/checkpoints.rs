//! What outlasts a goal, although the world is rebuilt there.

use ramjet::math::{Vec2, ticks};
use ramjet::modes::expedition::*;

use crate::scene::*;
use crate::tour::*;

/// An unarmed run in which every ship has this rule, a moment short of the cache of a reef.
fn near_a_goal(rule: &str, progress: Progress) -> Tour {
    let text = format!(
        r#"{{"format": "ramjet-pack", "id": "test", "extends": "core",
    "mods": [{{"id": "trial", "rules": [{rule}]}}]}}"#
    );
    let (pack, resume) = (SharedPack::parse(&text).unwrap(), Some(Progress { level: 900, ..progress }));
    let setup = Setup { pack, resume, mods: vec!["trial".into()], ..Setup::new(starter()) };
    let has_a_reef = |tour: &Tour| tour.map().places().iter().any(|it| tour.run.pack()[it.kind].id == "reef");
    let mut tour = (1..20).map(|seed| Tour::of(&setup, seed)).find(has_a_reef).unwrap();
    let reef = tour.place("reef");
    tour.put(reef.centre + Vec2::Y * 200.0, Vec2::ZERO);
    tour
}

/// Reaches the goal within a second, and then waits until so many ticks of the run have passed.
fn pass_it(tour: &mut Tour, until: u32) {
    let cache = tour.place("reef").centre;
    assert!(tour.glide(280.0, 59, |_| cache, is_goal));
    let left = until - tour.run.now();
    tour.put(cache, Vec2::ZERO).play(left, coast());
}

fn times_worked(tour: &Tour) -> usize {
    tour.count(|event| matches!(event, Event::Worked { holder: Source::Mod(_), .. }))
}

#[test]
fn a_card_that_counts_does_not_start_again_at_a_goal() {
    let mut tour = near_a_goal(r#"{"on": "tick", "every": 70, "do": {"mend": {}}}"#, Progress::default());
    pass_it(&mut tour, 69);
    assert_eq!(times_worked(&tour), 0);
    assert_eq!(times_worked(tour.play(1, coast())), 1);
}

#[test]
fn a_buff_and_a_cooldown_last_their_stated_time_through_a_goal() {
    let rule =
        r#"{"on": "tick", "cooldown": 9, "do": {"buff": {"scale": {"ramDamage": 2}, "seconds": 1.5}}}"#;
    let (mut tour, usual) = (near_a_goal(rule, Progress::default()), starter().stats().melee_mult);
    pass_it(&mut tour, ticks(1.5));
    assert_eq!(tour.run.ship().stats().melee_mult, 2.0 * usual);
    assert_eq!(tour.play(1, coast()).run.ship().stats().melee_mult, usual);
    assert_eq!(times_worked(&tour), 1);
}

#[test]
fn star_power_and_the_wait_for_the_next_star_go_on_through_a_goal() {
    let checkpoint = Checkpoint {
        star_wait: ticks(48.5),
        has_had_star: true,
        star_power: ticks(6.0),
        ..Checkpoint::default()
    };
    let mut tour = near_a_goal("", Progress { checkpoint: Some(checkpoint), ..Progress::default() });
    pass_it(&mut tour, ticks(1.5) - 1);
    assert!(tour.run.star().is_none());
    assert!(tour.play(1, coast()).run.star().is_some());
    assert_near(tour.run.star_power(), 0.75, 0.01);
}

#[test]
fn a_goal_gives_no_surge_to_a_ship_that_its_cards_have_made_fast() {
    let rule = r#"{"on": "tick", "do": {"buff": {"scale": {"topSpeed": 3, "thrust": 3}}}}"#;
    let mut tour = near_a_goal(rule, Progress::default());
    let cache = tour.place("reef").centre;
    assert!(tour.glide(600.0, 59, |_| cache, is_goal));
    let boost = tour.play(1, coast()).run.ramjet().unwrap().mach.boost();
    assert_eq!(tour.run.ship().overdrive, boost);
}

#[test]
fn a_memory_that_no_rule_could_have_is_left_out() {
    let rules =
        ["trial 0 4294967295 255 0 0", "trial 0", "trial 9 1 1 1 1", "nothing"].map(String::from).into();
    let checkpoint = Some(Checkpoint { rules, ..Checkpoint::default() });
    let rule = r#"{"on": "tick", "every": 9, "do": {"buff": {}}}"#;
    let mut tour = near_a_goal(rule, Progress { checkpoint, ..Progress::default() });
    assert_eq!(times_worked(tour.play(8, coast())), 0);
    assert_eq!(times_worked(tour.play(1, coast())), 1);
}

#[test]
fn the_damage_of_a_card_and_a_mod_with_one_id_is_all_kept() {
    let blast = r#"[{"id": "twin", "rules": [{"on": "tick", "cooldown": 9, "do": {"blast": {"radius": 300, "damage": 20}}}]}]"#;
    let text = format!(
        r#"{{"format": "ramjet-pack", "id": "test", "extends": "core", "mods": {blast}, "upgrades": {blast}}}"#
    );
    let (pack, mods, give) =
        (SharedPack::parse(&text).unwrap(), vec!["twin".into()], vec![("twin".into(), 1)]);
    let mut scene = Scene::staged(&Setup { pack, mods, give, ..Setup::new(starter()) });
    scene.sturdy(ahead(-200.0));
    let resumed = Scene::staged(&scene.play(2, coast()).run.suspend()).run;
    let is_twin = |(source, _): &(Source, f32)| source.id(resumed.pack()) == "twin";
    assert_eq!(resumed.damage_by_source().into_iter().find(is_twin).unwrap().1, 40.0);
}
