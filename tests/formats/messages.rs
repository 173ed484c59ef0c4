//! Files as people send them: fenced, quoted, wrapped, greeted and signed.

use ramjet::replay::Replay;
use ramjet::replay::share::{Shared, read_design};
use ramjet::save::{MemoryStorage, Store, read_file};
use ramjet::spec::json::Json;
use ramjet::spec::message::holds_json;
use ramjet::spec::{Blueprint, Draft, Fleet, stock_designs};

const SAVE: &str = include_str!("../fixtures/save-v1.json");
const REPLAY: &str = include_str!("../fixtures/replay-v1.replay");
const SHIPS: &str = include_str!("../../ships.json");

fn quoted(text: &str, marks: &str) -> String {
    text.lines().map(|line| format!("{marks}{line}").trim_end().to_owned() + "\n").collect()
}

/// Breaks lines at a column, wherever that falls.
fn cut(text: &str, width: usize) -> String {
    let pieces = |line: &str| {
        let letters: Vec<char> = line.chars().collect();
        letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n")
    };
    text.lines().map(|line| pieces(line) + "\n").collect()
}

/// Breaks lines between words, and ends each broken one with `tail`.
fn wrapped(text: &str, width: usize, tail: &str) -> String {
    let mut sent = String::new();
    for line in text.lines() {
        let mut used = 0;
        for (index, word) in line.split(' ').enumerate() {
            let breaks = index > 0 && used + 1 + word.len() > width;
            sent += &if breaks { format!("{tail}\n") } else { " ".repeat(index.min(1)) };
            used = word.len() + if breaks { 0 } else { used + index.min(1) };
            sent += word;
        }
        sent.push('\n');
    }
    sent
}

fn messages(file: &str) -> Vec<String> {
    let file = file.trim_end();
    let letter = format!(
        "Hi Sam,\n\nTry this {{if you dare}}, it's \"good\":\n\n{file}\n\nBest,\nMatt\n-- \nName: Matt"
    );
    let mut sent = vec![
        format!("```\n{file}\n```"),
        format!("look\n```json\n{file}\n```\nSam"),
        format!("```{file}```"),
        format!("Here it is: {file}\nCheers, Greg"),
        format!("Hello\n{file}\n\nSam\n\nSent from my phone"),
        quoted(file, "> "),
        quoted(file, ">> "),
        format!("Thanks!\n\nOn Monday, \"Matt\" <m@example.org> wrote:\n{}\nSam", quoted(&letter, "> > ")),
        quoted(&format!("```text\n{file}\n```"), "> "),
        letter.replace('\n', "\r\n"),
    ];
    for width in [64, 72, 76, 78] {
        let between_words = wrapped(&letter, width, "");
        sent.extend([quoted(&between_words, "> "), between_words, wrapped(&letter, width, " ")]);
        sent.push(wrapped(&quoted(&letter, "> "), width, ""));
    }
    sent
}

fn cut_messages(file: &str) -> impl Iterator<Item = String> {
    (60..80).flat_map(|width| {
        let sent = format!("Hi,\n\n{}\nSam", cut(file, width));
        [quoted(&sent, "> "), sent, cut(&quoted(file, "> "), width)]
    })
}

#[test]
fn a_save_reads_the_same_in_any_message() {
    let imported = |text: &str| {
        let store = Store::new(Box::new(MemoryStorage::default()));
        store.import(text).map(|()| store.export())
    };
    let clean = imported(SAVE).unwrap();
    for message in messages(SAVE).into_iter().chain(cut_messages(SAVE)) {
        assert!(Store::is_export(&message) && holds_json(&message), "{message}");
        assert_eq!(imported(&message).as_ref(), Ok(&clean), "{message}");
    }
}

#[test]
fn a_replay_reads_the_same_in_any_message() {
    let clean = Replay::from_text(REPLAY).unwrap().to_text();
    for message in messages(REPLAY).into_iter().chain(cut_messages(REPLAY)) {
        assert!(!Store::is_export(&message));
        assert_eq!(Replay::from_text(&message).map(|read| read.to_text()).as_ref(), Ok(&clean), "{message}");
    }
}

#[test]
fn typed_json_keeps_its_comments_apart_and_its_sentences_whole_in_any_message() {
    let remark =
        "// A remark that runs on for so long, that any mail program would break it in 2 or even three lines";
    let typed = SHIPS.replacen("\"ships\"", &format!("{remark}\n  \"ships\""), 1);
    let clean = Json::parse(SHIPS).unwrap();
    for message in messages(&typed).into_iter().chain(cut_messages(SHIPS)) {
        assert_eq!(Json::parse(&message).as_ref(), Ok(&clean), "{message}");
    }
}

#[test]
fn no_piece_of_a_file_is_dropped_as_a_greeting_or_a_signature() {
    for text in [
        r#"{"ships": [{"id": "a"}]}, {"id": "b"}]}"#,
        r#"{"ships": [{"id": "a"}]}}"#,
        r#"{"ships": [{"id": "a"}]} {"ships": [{"id": "b"}]}"#,
        r#""version": 1, "all": {"ships": [{"id": "a"}]}"#,
    ] {
        assert!(Fleet::parse(text).unwrap_err().contains("not valid JSON"), "{text}");
    }
    for (text, place) in
        [("Hi\n\n.X.\n#C#", "line 3, column 2"), ("#C#\n.xx\nSam", "line 2"), ("C\nOops\n^", "line 2")]
    {
        let refusal = Blueprint::parse(text).unwrap_err();
        assert!(refusal.contains(place) && refusal.contains("unknown character"), "{refusal}");
    }
}

#[test]
fn a_mistake_in_a_message_is_reported_on_its_own_line() {
    let refusal = |text: &str| Json::parse(text).unwrap_err();
    assert!(refusal("Hi\n\n> {\"a\": \"one\n> two\",\n> \"b\": 1 2}\nSam").contains("line 5"));
    assert!(refusal("{\"a\": \"open,\n\"b\": 1}").contains("while parsing a string"));
    assert!(refusal("{\"drag\": NaN}").contains("\"NaN\" is not a number"));
    assert!(refusal(&cut(&SAVE[..900], 72)).contains("EOF"));
}

#[test]
fn a_blueprint_reads_the_same_in_any_message() {
    let awkward = ["name: Crab {v2}\n>C<\n>#<", "name: Mast\nG\nC\n^", ">C\n>#", ".g.\n>c<\n^s^", ".G.\n>C<"];
    let stock = stock_designs().iter().map(Blueprint::to_text).collect::<Vec<_>>();
    for text in stock.iter().map(String::as_str).chain(awkward) {
        let clean = Blueprint::parse(text).unwrap();
        // Only a name's line can be told from a greeting on the same line.
        for message in messages(text).iter().filter(|sent| text.contains(':') || !sent.starts_with("Here")) {
            assert!(!holds_json(message), "{message}");
            assert_eq!(Blueprint::parse(message).as_ref(), Ok(&clean), "{message}");
        }
        for message in messages(&Shared::Blueprint(clean.clone()).link("https://example.org/")) {
            assert_eq!(read_design(&message), Ok(Draft::of(&clean)), "{message}");
        }
    }
}

#[test]
fn a_design_with_a_loose_part_comes_back_as_a_draft() {
    let draft = Draft::parse("name: Apart\n.G.\n...\n>C<\n...\nAAA").unwrap().centered();
    assert_eq!(draft.loose().len(), 4);
    for message in messages(&draft.export()) {
        assert_eq!(read_design(&message).as_ref(), Ok(&draft), "{message}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_reported_as_cut() {
    let link = Shared::Blueprint(stock_designs().remove(0)).link("https://example.org/");
    for end in "https://e".len()..link.len() {
        assert!(read_design(&link[..end]).unwrap_err().contains("cut short"), "{}", &link[..end]);
    }
    assert!(read_design("C?").unwrap_err().contains("unknown character"));
}

#[test]
fn utf_16_with_its_mark_reads_like_utf_8() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("utf-16.json");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        std::fs::write(&path, "\u{feff}Café 船\r\n".encode_utf16().flat_map(order).collect::<Vec<_>>())
            .unwrap();
        assert_eq!(read_file(&path, 100).as_deref(), Ok("Café 船\r\n"));
    }
}
