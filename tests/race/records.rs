//! Best times and the cup.

use ramjet::modes::race::cup::Cup;
use ramjet::modes::race::{Bot, Difficulty, Format, PLAYER, Race, Racer, Setup, tracks};
use ramjet::modes::{Rules, Skill};
use ramjet::save::Store;
use ramjet::save::race::Records;

fn finished(format: Format, skill: Skill) -> Race {
    let (mut race, mut bot) = (Race::new(&Setup::on(&tracks()[0], format), 0).unwrap(), Bot::new(skill, 0));
    while race.place().is_none() {
        race.step(bot.input(&race));
    }
    race
}

fn result(places: [u32; 6]) -> [Racer; 6] {
    let racer = Race::new(&Setup::default(), 0).unwrap().scene().racers[0];
    places.map(|place| {
        let mut racer = racer;
        racer.place = place;
        racer
    })
}

#[test]
fn a_worse_race_or_a_shorter_one_never_replaces_a_record() {
    let best = finished(Format::Race, Skill::Ace);
    let mut records = Records::default();
    for race in [&finished(Format::Race, Skill::Rookie), &best, &finished(Format::Race, Skill::Rookie)] {
        records.note(race);
    }
    records.note(&finished(Format::Sprint, Skill::Ace));
    assert_eq!(
        records.best_time("ring", Format::Race),
        best.scene().racers[PLAYER].finished.map(ramjet::math::Ticks)
    );
    assert_eq!(records.best_time("ring", Format::Trial), None);
    assert_eq!(Some(records.tracks["ring"].places["normal"]), best.place());
}

#[test]
fn the_classification_is_what_happens_if_the_race_is_flown_on() {
    let mut race = finished(Format::Race, Skill::Ace);
    let times = |racers: &[Racer]| racers.iter().map(|racer| racer.finished).collect::<Option<Vec<_>>>();
    assert_eq!(times(&race.scene().racers), None, "some rivals are still out");
    let foretold = times(&race.classification()).unwrap();
    (0..6000).for_each(|_| race.step(Default::default()));
    assert_eq!(times(&race.scene().racers), Some(foretold));
}

#[test]
fn a_cup_adds_up_points_and_a_retry_replaces_its_round() {
    let mut cup = Cup::new(Difficulty::Hard);
    cup.note(&tracks()[0], &result([6, 5, 4, 3, 2, 1]));
    cup.note(&tracks()[0], &result([1, 2, 3, 4, 5, 6]));
    cup.note(&tracks()[1], &result([2, 1, 4, 3, 6, 5]));
    assert_eq!([0, 1, 2, 5].map(|seat| cup.points(seat)), [17, 17, 8, 3]);
    assert_eq!(cup.standings(), [1, 0, 3, 2, 5, 4], "the latest race settles ties");
    assert_eq!(cup.next_round().map(|(round, track)| (round, &track.id)), Some((3, &tracks()[2].id)));
}

#[test]
fn a_cup_is_kept_until_its_last_round_earns_a_trophy() {
    let (store, mut cup) = (Store::in_memory(), Cup::new(Difficulty::Hard));
    while let Some((_, track)) = cup.next_round() {
        assert!(store.get::<Records>().trophies.is_empty());
        cup.note(track, &result([2, 1, 3, 4, 5, 6]));
        store.update(|records: &mut Records| records.note_cup(&cup));
        store.refresh();
        assert_eq!(store.get::<Records>().cup, cup.next_round().map(|_| cup.clone()));
    }
    assert_eq!(store.get::<Records>().trophies["hard"], 2);
}
