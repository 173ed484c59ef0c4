//! The store, with sound, damaged, full and shared storage.

use ramjet::save::daily::Streak;
use ramjet::save::replays::Ghosts;
use ramjet::save::{Storage, Store, Stored};
use ramjet::spec::json::parse_number;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::storage::Browser;

const KEY: &str = "ramjet.logbook";

/// A section with a past: version 1 was a bare number, and version 2 called it `wins`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Logbook {
    victories: u32,
    #[serde(default)]
    hours: f32,
}

impl Stored for Logbook {
    const KEY: &'static str = "logbook";
    const VERSION: u32 = 3;

    fn migrate(from: u32, data: Value) -> Result<Value, String> {
        match from {
            1 => Ok(json!({"wins": data})),
            2 => Ok(json!({"victories": data["wins"]})),
            _ => Err("no such version".into()),
        }
    }

    fn check(&self) -> Result<(), String> {
        if self.hours < 0.0 { Err("hours: negative".into()) } else { Ok(()) }
    }
}

fn win(store: &Store) {
    store.update(|logbook: &mut Logbook| logbook.victories += 1);
}

fn victories(store: &Store) -> u32 {
    store.get::<Logbook>().victories
}

fn notices(store: &Store) -> Vec<String> {
    std::iter::from_fn(|| store.take_notice()).collect()
}

fn add_ghost(store: &Store, course: &str, code: &str) {
    store.update(|ghosts: &mut Ghosts| ghosts.best.insert(course.into(), code.into()));
}

#[test]
fn progress_is_there_on_the_next_visit() {
    let browser = Browser::default();
    win(&browser.open_tab());
    let next_visit = browser.open_tab();
    assert_eq!(victories(&next_visit), 1);
    assert_eq!(browser.keys().unwrap(), [KEY]);
    assert!(notices(&next_visit).is_empty());
}

#[test]
fn reading_every_frame_touches_storage_once() {
    let browser = Browser::default();
    let store = browser.open_tab();
    (0..100).for_each(|_| assert_eq!(victories(&store), 0));
    assert_eq!(browser.reads.get(), 1);
}

#[test]
fn two_tabs_add_to_each_others_progress() {
    let browser = Browser::default();
    let (first, second) = (browser.open_tab(), browser.open_tab());
    assert_eq!((victories(&first), victories(&second)), (0, 0));
    [&first, &second, &first].into_iter().for_each(win);
    second.refresh();
    assert_eq!((victories(&first), victories(&second)), (3, 3));
}

#[test]
fn an_old_save_is_migrated_step_by_step() {
    for old in [r#"{"version":1,"data":7}"#, r#"{"version":2,"data":{"wins":7}}"#] {
        assert_eq!(victories(&Browser::holding(KEY, old).open_tab()), 7);
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_play_goes_on() {
    let out_of_range = r#"{"version":3,"data":{"victories":1,"hours":-1}}"#;
    let oversized = format!(r#"{{"version":3,"data":{{"victories":1}}}}{}"#, " ".repeat(1 << 20));
    for junk in
        ["", "{", "[1]", "null", r#"{"version":0,"data":1}"#, r#"{"version":3}"#, out_of_range, &oversized]
    {
        let browser = Browser::holding(KEY, junk);
        win(&browser.open_tab());
        assert!(browser.holds_text(junk), "{junk:.60} was lost");
        assert_eq!(victories(&browser.open_tab()), 1);
    }
    let store = Browser::holding(KEY, "junk").open_tab();
    (0..3).for_each(|_| win(&store));
    assert!(matches!(&notices(&store)[..], [notice] if notice.contains("set aside")));
}

#[test]
fn a_damaged_save_stays_put_when_there_is_no_room_to_move_it() {
    let junk = "a damaged save, longer than a fresh one would be, so a write in its place would fit";
    let browser = Browser::holding(KEY, junk);
    browser.fill_up(0);
    let store = browser.open_tab();
    win(&store);
    assert_eq!(victories(&store), 1);
    assert_eq!(browser.read(KEY).unwrap().unwrap(), junk);
}

#[test]
fn a_newer_save_is_left_for_the_newer_game() {
    let newer = r#"{"version":4,"data":{"trophies":9}}"#;
    let browser = Browser::holding(KEY, newer);
    let store = browser.open_tab();
    win(&store);
    assert_eq!(browser.read(KEY).unwrap().unwrap(), newer);
    assert_eq!(victories(&browser.open_tab()), 1);
    assert!(matches!(&notices(&store)[..], [notice] if notice.contains("newer")));
}

#[test]
fn a_save_that_cannot_be_read_is_not_written_over() {
    let browser = Browser::holding(KEY, r#"{"version":1,"data":7}"#);
    browser.reads_throw.set(true);
    let store = browser.open_tab();
    win(&store);
    win(&store);
    assert_eq!((victories(&store), notices(&store).len()), (2, 1));
    browser.reads_throw.set(false);
    assert_eq!(victories(&browser.open_tab()), 7);
}

#[test]
fn full_storage_keeps_progress_in_memory_until_there_is_room() {
    let browser = Browser::holding("another.game", "its own save");
    browser.fill_up(0);
    let store = browser.open_tab();
    win(&store);
    assert_eq!(victories(&store), 1);
    assert!(matches!(&notices(&store)[..], [notice] if notice.contains("full")));
    browser.quota.set(None);
    win(&store);
    assert_eq!(victories(&browser.open_tab()), 2);
    assert!(browser.holds_text("its own save"));
}

#[test]
fn the_oldest_replay_gives_way_to_progress() {
    let browser = Browser::default();
    let store = browser.open_tab();
    [9, 10].into_iter().for_each(|id| store.keep_replay(id, "x".repeat(500)));
    browser.fill_up(0);
    win(&store);
    assert_eq!(victories(&browser.open_tab()), 1);
    assert_eq!([9, 10].map(|id| store.replay(id).is_some()), [false, true]);
}

#[test]
fn a_value_that_would_not_read_back_is_not_saved() {
    let store = Store::in_memory();
    win(&store);
    store.update(|logbook: &mut Logbook| logbook.hours = f32::NAN);
    assert_eq!(*store.get::<Logbook>(), Logbook { victories: 1, hours: 0.0 });
}

#[test]
fn an_export_carries_the_save_to_another_device() {
    let old_device = Store::in_memory();
    add_ghost(&old_device, "race/a", "mine");
    let browser = Browser::default();
    let new_device = browser.open_tab();
    add_ghost(&new_device, "race/b", "replaced");
    let replaced = new_device.export();
    new_device.import(&old_device.export()).unwrap();
    assert_eq!(new_device.get::<Ghosts>(), old_device.get::<Ghosts>());
    assert!(browser.holds_text(&replaced), "the replaced save is kept");
}

#[test]
fn an_import_works_without_storage_too() {
    let source = Store::in_memory();
    add_ghost(&source, "race/a", "mine");
    let browser = Browser::default();
    browser.reads_throw.set(true);
    let store = browser.open_tab();
    store.import(&source.export()).unwrap();
    assert_eq!(store.get::<Ghosts>(), source.get::<Ghosts>());
}

#[test]
fn a_refused_import_changes_nothing() {
    let browser = Browser::default();
    let store = browser.open_tab();
    add_ghost(&store, "race/a", &"g".repeat(100));
    let before = browser.everything();
    let export = |daily: Value| {
        let ghosts = json!({"version": 1, "data": {"best": {"race/b": "x"}}});
        json!({"format": "ramjet-save", "version": 1, "sections": {"ghosts": ghosts, "daily": daily}})
            .to_string()
    };
    let sound = export(
        json!({"version": 1, "data": {"length": 4, "best": crate::flights::record("race", 1).summary}}),
    );
    browser.fill_up(0);
    let cases = [
        (export(json!({"version": 1, "data": {"length": "four"}})), "\"daily\" is damaged"),
        (export(json!({"version": 99, "data": {}})), "newer version"),
        (export(json!({"version": 1, "data": {"lenght": 4}})), r#""lenght"; did you mean "length"?"#),
        (export(json!({"version": 1, "dta": {}})), r#""dta"; did you mean "data"?"#),
        (sound.replace("daily", "dayly"), r#""dayly"; did you mean "daily"?"#),
        (
            crate::fixtures::fixture("save-v1.json").replace("\"danger\":0,\"locked", "\"dangr\":3,\"locked"),
            r#"run: setup: unknown field "dangr""#,
        ),
        (sound[..sound.len() - 5].into(), "not a whole Ramjet save"),
        (r#"{"version": 1, "ships": []}"#.into(), "not a Ramjet save"),
        (" ".repeat(2 << 20), "at most 1 MiB"),
        (sound, "could not be stored"),
    ];
    for (text, cause) in cases {
        let refusal = store.import(&text).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(browser.everything(), before);
        assert_eq!(*store.get::<Streak>(), Streak::default());
    }
}

#[test]
fn a_misspelt_field_in_storage_is_named_once_and_costs_nothing_else() {
    let text = r#"{"version":1,"data":{"length":4,"longst":9}}"#;
    let browser = Browser::holding("ramjet.daily", text);
    let store = browser.open_tab();
    assert_eq!(store.update(|streak: &mut Streak| streak.length(0)), 4);
    assert!(
        matches!(&notices(&store)[..], [notice] if notice.contains(r#""longst"; did you mean "longest"?"#))
    );
    assert!(browser.holds_text(text));
}

#[test]
fn a_number_that_the_game_wrote_into_a_text_comes_back_bit_for_bit() {
    let edges = [0.0, -0.0, 1.0, 16_777_216.0, f32::MIN_POSITIVE, f32::MAX, f32::from_bits(1)];
    let spread = (0..=u32::MAX).step_by(100_003).map(f32::from_bits).filter(|number| number.is_finite());
    for number in edges.into_iter().chain(spread) {
        assert_eq!(parse_number(&number.to_string()).map(f32::to_bits), Some(number.to_bits()), "{number}");
    }
}
