//! Rivals play by the player's rules, each in its own way.

use ramjet::modes::race::tracks;
use ramjet::modes::race::{Bot, Character, Difficulty, Event, Format, RIVALS, Race, SEATS, Setup};
use ramjet::modes::{Rules, Skill};
use ramjet::sim::flight::saucer::{self, Field, Purchase, SPEED_PER_ENERGY};

/// Calls `watch` with the saucers before each tick and the race after it, for 40 s on every track.
fn watch_hard_races(seeds: u64, mut watch: impl FnMut(&[saucer::Saucer], &Race)) {
    for (track, seed) in tracks().iter().flat_map(|track| (0..seeds).map(move |seed| (track, seed))) {
        let setup = Setup { difficulty: Difficulty::Hard, ..Setup::on(track, Format::Race) };
        let (mut race, mut bot) = (Race::new(&setup, seed).unwrap(), Bot::new(Skill::Ace, seed));
        while race.clock() < 2400 {
            let before = race.scene().rink.saucers.clone();
            race.step(bot.input(&race));
            watch(&before, &race);
        }
    }
}

#[test]
fn a_rival_gains_no_speed_that_it_has_not_paid_for() {
    assert!(RIVALS.iter().all(|rival| rival.refit.check().is_ok()));
    let mut checked = 0;
    watch_hard_races(1, |before, race| {
        let rink = &race.scene().rink;
        for (before, after) in before.iter().zip(&rink.saucers).filter(|_| rink.events().is_empty()) {
            let paid = before.power.energy + before.power.battery - after.power.energy - after.power.battery;
            let gained = before.velocity.distance(after.velocity);
            assert!((gained - paid * SPEED_PER_ENERGY).abs() < 0.01, "{gained} units/s for {paid} energy");
            checked += 1;
        }
    });
    assert!(checked > 50_000, "only {checked} ticks were free of contacts");
}

#[test]
fn each_character_races_in_its_own_way() {
    let [mut strikes, mut springs, mut anchors, mut walls, mut slips] = [[0; SEATS]; 5];
    watch_hard_races(3, |_, race| {
        for event in race.events() {
            match *event {
                Event::Saucer(saucer::Event::Strike { striker, .. }) => strikes[striker] += 1,
                Event::Saucer(saucer::Event::Slip { saucer, .. }) => slips[saucer] += 1,
                Event::Saucer(saucer::Event::Wall { saucer, field, .. }) => {
                    walls[saucer] += 1;
                    springs[saucer] += i32::from(field == Some(Field::Spring));
                }
                Event::Saucer(saucer::Event::Bought { saucer, purchase: Purchase::Field(Field::Anchor) }) => {
                    anchors[saucer] += 1;
                }
                _ => {}
            }
        }
    });
    let leader = |counts: [i32; SEATS], sign: i32| {
        RIVALS.iter().zip(&counts[1..]).max_by_key(|(_, count)| **count * sign).unwrap().0.character
    };
    assert_eq!(leader(strikes, 1), Character::Rammer, "{strikes:?}");
    assert_eq!(leader(springs, 1), Character::Bouncer, "{springs:?}");
    assert_eq!(leader(anchors, 1), Character::Anchor, "{anchors:?}");
    assert_eq!(leader(slips, 1), Character::Clean, "{slips:?}");
    assert_eq!(leader(walls, -1), Character::Clean, "{walls:?}");
}
