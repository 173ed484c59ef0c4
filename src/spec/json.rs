//! JSON as people type it: comments, trailing commas and any spelling of a name.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::math::{Vec2, vec2};

/// A JSON value that, unlike `serde_json`'s, keeps repeated keys so that they can be refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Reads a file, or the object in a message.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = super::message::json_text(text);
        if text.trim().is_empty() {
            return Err("the file is empty".into());
        }
        serde_json::from_str(&text).map_err(|error| match word_at(&text, &error) {
            Some(word) => format!(
                "not valid JSON: {error}: {} is not a number, true, false or text in quotes",
                quoted(word)
            ),
            None => format!("not valid JSON: {error}"),
        })
    }

    /// The message for a value of the wrong type.
    pub fn mismatch(&self, expected: &str) -> String {
        let found = match self {
            Self::Null => "null".into(),
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => format!("the number {number}"),
            Self::Text(text) => format!("the text {}", quoted(text)),
            Self::List(_) => "a list".into(),
            Self::Object(_) => "an object".into(),
        };
        format!("expected {expected}, found {found}")
    }

    pub fn number(&self) -> Result<f64, String> {
        if let Self::Number(number) = self { Ok(*number) } else { Err(self.mismatch("a number")) }
    }

    pub fn flag(&self) -> Result<bool, String> {
        if let Self::Flag(flag) = self { Ok(*flag) } else { Err(self.mismatch("true or false")) }
    }

    /// The index in `names` of the one that this text spells.
    pub fn choice(&self, names: &[&str]) -> Result<usize, String> {
        let index = self.text().ok().and_then(|name| position_of(name, names));
        index.ok_or_else(|| self.mismatch(&format!("one of {}", names.join(", "))))
    }

    pub fn text(&self) -> Result<&str, String> {
        if let Self::Text(text) = self { Ok(text) } else { Err(self.mismatch("text in quotes")) }
    }

    pub fn list(&self) -> Result<&[Json], String> {
        if let Self::List(items) = self { Ok(items) } else { Err(self.mismatch("a list in [ ]")) }
    }

    pub fn entries(&self) -> Result<&[(String, Json)], String> {
        if let Self::Object(entries) = self { Ok(entries) } else { Err(self.mismatch("an object in { }")) }
    }

    pub fn color(&self) -> Result<[u8; 3], String> {
        let digits = self.text().unwrap_or_default().trim().trim_start_matches('#');
        let valid = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let packed = u32::from_str_radix(digits, 16).ok().filter(|_| valid);
        let [_, color @ ..] =
            packed.ok_or_else(|| self.mismatch("a colour such as \"#5ceeff\""))?.to_be_bytes();
        Ok(color)
    }

    pub fn point(&self) -> Result<Vec2, String> {
        match self.list() {
            Ok([Self::Number(x), Self::Number(y)]) => Ok(vec2(*x as f32, *y as f32)),
            _ => Err(self.mismatch("a point such as [0, -16]")),
        }
    }

    /// Calls `read` with each entry and the index of its key in `names`. Unknown and repeated keys are
    /// refused, and every error names its field.
    pub fn read_fields(
        &self,
        names: &[&str],
        read: &mut dyn FnMut(usize, &Json) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut seen = vec![false; names.len()];
        for (key, value) in self.entries()? {
            let index = position_of(key, names).ok_or_else(|| {
                format!("unknown field {}; did you mean \"{}\"?", quoted(key), nearest(key, names))
            })?;
            let repeated = std::mem::replace(&mut seen[index], true);
            let result =
                if repeated { Err("duplicate: it is given twice".into()) } else { read(index, value) };
            result.map_err(|cause| format!("field \"{}\": {cause}", names[index]))?;
        }
        Ok(())
    }

    /// As [`Self::read_fields`], but the fields among `later` are not read yet: they come back as an object.
    pub fn take_fields(
        &self,
        names: &[&str],
        later: &[String],
        read: &mut dyn FnMut(usize, &Json) -> Result<(), String>,
    ) -> Result<Self, String> {
        let all: Vec<_> = names.iter().copied().chain(later.iter().map(String::as_str)).collect();
        let mut rest = Vec::new();
        self.read_fields(&all, &mut |index, value| {
            if index < names.len() {
                return read(index, value);
            }
            rest.push((all[index].into(), value.clone()));
            Ok(())
        })?;
        Ok(Self::Object(rest))
    }

    /// How many values it holds, itself included.
    pub fn size(&self) -> usize {
        let fields = self.entries().unwrap_or_default().iter().map(|(_, value)| value);
        1 + fields.chain(self.list().unwrap_or_default()).map(Self::size).sum::<usize>()
    }

    /// The value of an object's field, however its name is spelt.
    pub fn field(&self, name: &str) -> Option<&Json> {
        let entry = self.entries().ok()?.iter().find(|(key, _)| position_of(key, &[name]).is_some());
        entry.map(|(_, value)| value)
    }
}

/// Degrees, as radians.
pub fn heading(json: &Json) -> Result<f32, String> {
    Ok(json.number()?.rem_euclid(360.0).to_radians() as f32)
}

pub fn whole(json: &Json, most: u64) -> Result<u64, String> {
    let number = json.number()?;
    let fits = number.fract() == 0.0 && (0.0..=most as f64).contains(&number);
    if fits { Ok(number as u64) } else { Err(json.mismatch(&format!("a whole number from 0 to {most}"))) }
}

/// The bare word, such as NaN, that stands where a value should.
fn word_at<'a>(text: &'a str, error: &serde_json::Error) -> Option<&'a str> {
    let rest = text.lines().nth(error.line().checked_sub(1)?)?.get(error.column().checked_sub(1)?..)?;
    let word = rest.split(|letter: char| !letter.is_alphanumeric()).next()?;
    (!word.is_empty() && error.to_string().starts_with("expected value")).then_some(word)
}

/// Which of `names` is meant, whatever the letter case and word separators.
pub fn position_of(name: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|known| folding(known).eq(folding(name)))
}

/// The one of `names` that `name` most resembles.
pub fn nearest<'a>(name: &str, names: &[&'a str]) -> &'a str {
    let name = folded(name);
    let likeness = |known: &str| strsim::sorensen_dice(&name, known) + strsim::jaro_winkler(&name, known);
    let scored = names.iter().map(|known| (likeness(&folded(known)), *known));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or("", |(_, known)| known)
}

fn folded(name: &str) -> String {
    folding(name).collect()
}

fn folding(name: &str) -> impl Iterator<Item = char> {
    // No known name is this long, and comparing a megabyte of letters would be slow.
    const LONGEST: usize = 64;
    let letters = name.chars().filter(|letter| !matches!(letter, '_' | '-' | ' '));
    letters.take(LONGEST).map(|letter| letter.to_ascii_lowercase())
}

/// Someone's text, quoted and cut to a length that suits a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(48).collect();
    Value::from(if shown.len() < text.len() { shown + "..." } else { shown }).to_string()
}

/// A number with its shortest spelling: 0.26 and 130, not 0.25999999046325684 and 130.0.
pub fn number(value: f32) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e9 {
        return Value::from(value as i64);
    }
    serde_json::from_str::<f64>(&value.to_string()).map_or(Value::Null, Value::from)
}

/// A number as JSON spells it, to the nearest `f32`. `str::parse` would add over 10 KB of tables to the download.
pub fn parse_number(text: &str) -> Option<f32> {
    serde_json::from_str(text).ok()
}

/// An object of these entries. `collect` would add a sort to the download for each kind of iterator.
pub fn object<K: Into<String>, V: Into<Value>>(entries: impl IntoIterator<Item = (K, V)>) -> Value {
    let mut object = Map::new();
    object.extend(entries.into_iter().map(|(key, value)| (key.into(), value.into())));
    Value::Object(object)
}

pub fn point(point: Vec2) -> Value {
    Value::Array(vec![number(point.x), number(point.y)])
}

/// The text with comments and trailing commas blanked out, so that lines and columns stay where they were.
pub fn strict(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut open_comma = None;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, first));
        rest = after;
        if first.is_whitespace() || (first == '/' && token.len() > 1) {
            clean.extend(token.chars().map(|letter| if letter == '\n' { letter } else { ' ' }));
            continue;
        }
        if let (Some(at), '}' | ']') = (open_comma, first) {
            clean.replace_range(at..=at, " ");
        }
        open_comma = (first == ',').then_some(clean.len());
        clean.push_str(token);
    }
    clean
}

/// The length in bytes of the string, comment or single character that `text` starts with.
pub(super) fn token_length(text: &str, first: char) -> usize {
    if text.starts_with("//") {
        return text.find(['\n', '\r']).unwrap_or(text.len());
    }
    if let Some(comment) = text.strip_prefix("/*") {
        return comment.find("*/").map_or(text.len(), |end| end + 4);
    }
    if first != '"' {
        return first.len_utf8();
    }
    let mut escaped = false;
    let closes = |byte: u8| {
        let closing = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closing
    };
    text.bytes().skip(1).position(closes).map_or(text.len(), |end| end + 2)
}

/// An object's entries keep their order, and a whole number has no point.
impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                serializer.serialize_i64(*number as i64)
            }
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Json::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = source.next_entry()? {
            entries.push(entry);
        }
        Ok(Json::Object(entries))
    }
}
