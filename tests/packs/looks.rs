//! Art, sounds and unlock goals, as a pack gives them.

use ramjet::pack::{EnemyKind, Pack, Rgb, Sound, Tally, Weapon};

use crate::reading::extending;

fn weapon<'a>(pack: &'a Pack, id: &str) -> &'a Weapon {
    &pack[pack.find::<Weapon>(id).unwrap()]
}

#[test]
fn like_passes_on_art_and_sound_but_not_a_goal() {
    let pack = extending(
        r#""weapons": [{"id": "flail", "damage": 1}, {"id": "mace", "like": "flail"},
            {"id": "club", "like": "flail", "unlock": {"record": "kills", "needs": 40}}]"#,
    )
    .unwrap();
    let [flail, mace, club] = ["flail", "mace", "club"].map(|id| weapon(&pack, id));
    assert_eq!((&mace.art, mace.sound, &mace.unlock.0), (&flail.art, flail.sound, &None));
    assert_eq!(flail.unlock.0.as_ref().unwrap().record, Tally::Runs);
    assert_eq!(club.unlock.0.as_ref().unwrap().wording(), "Enemies destroyed: reach 40");
}

#[test]
fn a_weapon_with_no_sound_sounds_like_the_stock_ones_of_its_pattern() {
    let pack = Pack::core();
    for stock in pack.all::<Weapon>().map(|id| &pack[id]) {
        assert_eq!(Some(Weapon { sound: None, ..stock.clone() }.report()), stock.sound, "{}", stock.id);
    }
}

#[test]
fn the_manuals_moth_takes_a_colour_art_and_one_sound_and_keeps_the_rest() {
    let pack = crate::manual::example_packs().find(|pack| pack.id == "moths").unwrap();
    let moth = &pack[pack.find::<EnemyKind>("moth").unwrap()];
    assert_eq!((moth.color, moth.art.layers().len()), (Some(Rgb(0xf04fd0)), 2));
    assert_eq!((moth.sounds.shot, moth.sounds.wind_up), (Sound::Zap, Sound::WindUp));
}

#[test]
fn art_that_would_be_slow_to_bake_and_misspelt_looks_are_refused_by_name() {
    let many = |item: &str, count| format!("[{}]", vec![item; count].join(","));
    for (field, value, cause) in [
        ("art", many(r#"{"hull": "circle"}"#, 13), "13 layers; the most is 12"),
        ("art", format!(r#"{{"line": {{"path": {}}}}}"#, many("[0, 1]", 25)), "25 points; the most is 24"),
        ("art", r#"{"hull": {"star": {"points": 900}}}"#.into(), "3 to 16"),
        ("art", r#"{"hull": {"twins": [[0, 50]]}}"#.into(), "-2 to 2"),
        ("art", r#"{"motif": "flam"}"#.into(), "did you mean \"flame\""),
        ("color", r#""pink""#.into(), "a colour such as"),
        ("sounds", r#"{"death": "blest"}"#.into(), "did you mean \"blast\""),
    ] {
        let error = extending(&format!(r#""enemies": [{{"id": "moth", "{field}": {value}}}]"#)).unwrap_err();
        assert!(["moth", field, cause].iter().all(|part| error.contains(part)), "{error}");
    }
}
