//! What the reader makes of a pack, and what it says of a bad one.

use ramjet::pack::declare::{Data, Form, Range};
use ramjet::pack::{EnemyKind, Pack, SharedPack, Upgrade};

pub const FIREWORKS: &str = r#"{"format": "ramjet-pack", "version": 1, "id": "fireworks", "name": "Fireworks", "extends": "core",
 "upgrades": [
  {"id": "fuse", "name": "Fuse", "text": "While you run hot, what you kill explodes.", "levels": 3, "tags": ["blast"],
   "rules": [{"on": "kill", "if": {"heatAbove": 50}, "cooldown": 0.1, "do": {"blast": {"radius": 80, "damage": [20, 40, 60]}}}]}],
 "enemies": [
  {"id": "stinger", "hp": 10},
  {"id": "wasp", "name": "Wasp", "like": "stinger", "hp": 200, "radius": 30}]}"#;

/// A pack that extends the newest rules with these fields.
pub fn extending(fields: &str) -> Result<SharedPack, String> {
    SharedPack::parse(&format!(r#"{{"format": "ramjet-pack", "id": "test", "extends": "core", {fields}}}"#))
}

#[test]
fn an_entry_changes_only_what_it_gives_and_like_starts_from_another() {
    let (pack, core) = (SharedPack::parse(FIREWORKS).unwrap(), SharedPack::core());
    let enemy = |pack: &Pack, id| pack[pack.find::<EnemyKind>(id).unwrap()].clone();
    assert_eq!(enemy(&pack, "stinger"), EnemyKind { hp: 10.0, ..enemy(&core, "stinger") });
    let wasp = enemy(&pack, "wasp");
    assert_eq!((wasp.name.as_str(), wasp.hp, wasp.radius), ("Wasp", 200.0, 30.0));
    assert_eq!(wasp.attack, enemy(&core, "stinger").attack);
    let fuse = &pack[pack.find::<Upgrade>("fuse").unwrap()];
    let (_, _, damage) = fuse.rules[0].figure().unwrap();
    assert_eq!([1, 2, 3, 4].map(|level| damage.at(level)), [20.0, 40.0, 60.0, 60.0]);
}

#[test]
fn a_printed_pack_reads_back_as_the_same_pack() {
    let nothing = SharedPack::parse(r#"{"format": "ramjet-pack", "id": "void", "bosses": [{"id": "x"}]}"#);
    for pack in [SharedPack::built_in("rules-1"), SharedPack::parse(FIREWORKS), nothing].map(Result::unwrap) {
        let again = SharedPack::parse(&serde_json::to_string(&pack.to_json()).unwrap()).unwrap();
        assert!(*again == *pack, "{pack:?} changed");
    }
}

#[test]
fn a_stored_pack_keeps_the_core_that_it_was_read_against() {
    assert_eq!(serde_json::to_value(SharedPack::core()).unwrap(), "rules-2");
    let mut stored = serde_json::to_value(SharedPack::parse(FIREWORKS).unwrap()).unwrap();
    assert_eq!(stored, serde_json::json!({"core": "rules-2", "text": FIREWORKS}));
    stored["core"] = "rules-1".into();
    let older: SharedPack = serde_json::from_value(stored).unwrap();
    assert_eq!(older.sectors, SharedPack::built_in("rules-1").unwrap().sectors);
}

#[test]
fn a_fault_names_the_entry_and_the_field_and_suggests_the_nearest_word() {
    let rule = |rule: &str| format!(r#""upgrades": [{{"id": "fuse", "rules": [{rule}]}}]"#);
    for (fields, words) in [
        (r#""enemies": [{"id": "wasp", "raduis": 3}]"#.into(), &["wasp", "raduis", "\"radius\""][..]),
        (r#""enemies": [{"id": "wasp", "hp": -1}]"#.into(), &["wasp", "hp", "-1 is out of range"]),
        (r#""enemies": [{"id": "wasp", "like": "stingr"}]"#.into(), &["wasp", "like", "\"stinger\""]),
        (r#""enemies": [{"id": "wasp"}, {"id": "Wasp"}]"#.into(), &["wasp", "twice"]),
        (r#""enemies": [{"hp": 3}]"#.into(), &["entry 1", "id"]),
        (r#""enemies": [{"id": "mine"}]"#.into(), &["mine", "props"]),
        (r#""sectors": [{"id": "corona", "elites": ["hyve"]}]"#.into(), &["corona", "elites", "\"hive\""]),
        (r#""enemys": []"#.into(), &["enemys", "\"enemies\""]),
        (r#""extend": "core""#.into(), &["\"extends\""]),
        (r#""enemies": [{"id": "wasp", "lik": "stinger"}]"#.into(), &["wasp", "\"like\""]),
        (r#""hulls": [{"id": "brick", "ruls": []}]"#.into(), &["brick", "\"rules\""]),
        (r#""warp": 9, "version": 2"#.into(), &["version", "newer"]),
        (rule(r#"{"on": "kil"}"#), &["fuse", "on", "\"kill\""]),
        (rule(r#"{"if": {"heatAbov": 3}}"#), &["fuse", "\"heatAbove\""]),
        (rule(r#"{"do": {"blast": {"damage": []}}}"#), &["fuse", "blast", "damage", "each level"]),
        (rule(r#"{"on": "kill", "do": "amplify"}"#), &["fuse", "amplify", "ramming"]),
    ] {
        let message = extending(&fields).unwrap_err();
        assert!(words.iter().all(|word| message.contains(word)), "{fields} gave: {message}");
    }
}

#[test]
fn a_small_pack_cannot_fill_memory_with_copies() {
    let rules = serde_json::json!(vec![serde_json::json!({"do": vec!["blast"; 256]}); 64]);
    let copies: String = (1..200).map(|copy| format!(r#", {{"id": "u{copy}", "like": "u0"}}"#)).collect();
    for section in ["upgrades", "hulls"] {
        let message =
            extending(&format!(r#""{section}": [{{"id": "u0", "rules": {rules}}}{copies}]"#)).unwrap_err();
        assert!(message.contains("\"like\": a pack may copy at most"), "{message}");
    }
}

#[test]
fn every_number_in_the_vocabulary_has_a_range() {
    fn check(form: &Form, path: &str) {
        match form {
            Form::Number { range, .. } | Form::Amount(range) => assert!(range.0 < range.1, "{path}"),
            Form::Optional(inner) | Form::Each(inner) | Form::Section(inner) => check(inner, path),
            Form::List { item: inner, .. } | Form::Table { value: inner, .. } => check(inner, path),
            Form::Record { fields: members, .. } | Form::Words { words: members, .. } => {
                for member in members {
                    member.value.iter().for_each(|(form, _)| check(form, &format!("{path}.{}", member.name)));
                }
            }
            _ => {}
        }
    }
    check(&Pack::default().form(Range::NONE), "pack");
}

#[test]
fn a_tag_is_the_same_however_a_card_or_a_pile_spells_it() {
    let pack = extending(
        r#""upgrades": [{"id": "fuse", "tags": ["Heat.", " BIG"]}],
    "cards": {"keystoneTag": "Big", "piles": [{"with": ["HEAT"]}, {"without": ["Heat "]}, {}]}"#,
    )
    .unwrap();
    assert_eq!(pack[pack.find::<Upgrade>("fuse").unwrap()].tags, ["heat", "big"]);
    assert_eq!([&pack.cards.piles[0].with, &pack.cards.piles[1].without], [&["heat"]; 2]);
    assert_eq!(pack.cards.keystone_tag.as_deref(), Some("big"));
}
