//! The values that records are made of: numbers, text, and lists of things.

use super::{Data, Form, Names, Range, Shape, Within, Words};
use crate::spec::json::{self, Json};

/// No list in an entry is longer, and no text has more letters.
const LONGEST_LIST: usize = 256;
const LONGEST_TEXT: usize = 400;

impl Data for bool {
    fn read(&mut self, json: &Json, _: Within) -> Result<(), String> {
        json.flag().map(|flag| *self = flag)
    }

    fn write(&self, _: &Names) -> Json {
        Json::Flag(*self)
    }

    fn form(&self, _: Range) -> Form {
        Form::Flag
    }

    fn shape(&mut self) -> Shape<'_> {
        Shape::Flag
    }
}

impl Data for f32 {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        within.range.admit(json).map(|number| *self = number)
    }

    fn write(&self, _: &Names) -> Json {
        Json::Number(json::number(*self).as_f64().unwrap_or_default())
    }

    fn form(&self, range: Range) -> Form {
        Form::Number { range, whole: false }
    }

    fn shape(&mut self) -> Shape<'_> {
        Shape::Number { whole: false }
    }
}

impl Data for u32 {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        let number = within.range.admit(json)?;
        if number.fract() != 0.0 {
            return Err(json.mismatch("a whole number"));
        }
        *self = number as u32;
        Ok(())
    }

    fn write(&self, _: &Names) -> Json {
        Json::Number((*self).into())
    }

    fn form(&self, range: Range) -> Form {
        Form::Number { range, whole: true }
    }

    fn shape(&mut self) -> Shape<'_> {
        Shape::Number { whole: true }
    }
}

impl Data for String {
    fn read(&mut self, json: &Json, _: Within) -> Result<(), String> {
        let text = json.text()?;
        if text.chars().count() > LONGEST_TEXT {
            return Err(format!("the text is longer than the limit of {LONGEST_TEXT} letters"));
        }
        text.clone_into(self);
        Ok(())
    }

    fn write(&self, _: &Names) -> Json {
        Json::Text(self.clone())
    }

    fn form(&self, _: Range) -> Form {
        Form::Text
    }
}

impl<T: Data + Default> Data for Option<T> {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        if *json == Json::Null {
            *self = None;
            return Ok(());
        }
        self.get_or_insert_default().read(json, within)
    }

    fn write(&self, names: &Names) -> Json {
        self.as_ref().map_or(Json::Null, |value| value.write(names))
    }

    fn form(&self, range: Range) -> Form {
        Form::Optional(Box::new(T::default().form(range)))
    }
}

fn short_list(json: &Json) -> Result<&[Json], String> {
    let items = json.list()?;
    if items.len() > LONGEST_LIST {
        return Err(format!("the list is longer than the limit of {LONGEST_LIST}"));
    }
    Ok(items)
}

fn read_item(item: &mut dyn Data, place: usize, json: &Json, within: Within) -> Result<(), String> {
    item.read(json, within).map_err(|cause| format!("item {}: {cause}", place + 1))
}

/// A list is replaced whole.
impl<T: Data + Default> Data for Vec<T> {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        self.clear();
        for (place, json) in short_list(json)?.iter().enumerate() {
            self.push(T::default());
            read_item(&mut self[place], place, json, within)?;
        }
        Ok(())
    }

    fn write(&self, names: &Names) -> Json {
        Json::List(self.iter().map(|item| item.write(names)).collect())
    }

    fn form(&self, range: Range) -> Form {
        Form::List { item: Box::new(T::default().form(range)), length: None }
    }
}

impl<T: Data, const N: usize> Data for [T; N] {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        let items = json.list().ok().filter(|items| items.len() == N);
        let items = items.ok_or_else(|| json.mismatch(&format!("a list of exactly {N}")))?;
        (0..N).try_for_each(|place| read_item(&mut self[place], place, &items[place], within))
    }

    fn write(&self, names: &Names) -> Json {
        Json::List(self.iter().map(|item| item.write(names)).collect())
    }

    fn form(&self, range: Range) -> Form {
        Form::List { item: Box::new(self[0].form(range)), length: Some(N) }
    }
}

/// A number, or one for each level. Levels past the end of the list keep its last.
#[derive(Clone, Debug, PartialEq)]
pub struct Amount(Vec<f32>);

impl Amount {
    pub fn of(number: f32) -> Self {
        Self(vec![number])
    }

    /// Levels count from 1.
    #[inline]
    pub fn at(&self, level: u8) -> f32 {
        self.0[usize::from(level).clamp(1, self.0.len()) - 1]
    }

    /// Whether it changes with the level.
    pub fn grows(&self) -> bool {
        self.0.len() > 1
    }
}

impl Default for Amount {
    fn default() -> Self {
        Self::of(0.0)
    }
}

impl Data for Amount {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        match json {
            Json::Number(_) => within.range.admit(json).map(|number| *self = Self::of(number)),
            Json::List(items) if !items.is_empty() => self.0.read(json, within),
            _ => Err(json.mismatch("a number, or a list with one number for each level")),
        }
    }

    fn write(&self, names: &Names) -> Json {
        if self.grows() { self.0.write(names) } else { self.0[0].write(names) }
    }

    fn form(&self, range: Range) -> Form {
        Form::Amount(range)
    }

    fn shape(&mut self) -> Shape<'_> {
        Shape::Amount
    }
}

/// Any number of words, in order: `"a"`, `["a", {"b": 1}]` or `{"a": true, "b": 1}`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Each<T>(pub Vec<T>);

impl<T: Data + Default> Data for Each<T> {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        let alone = |entry: &(String, Json)| Json::Object(vec![entry.clone()]);
        let words = match json {
            Json::List(_) => return self.0.read(json, within),
            Json::Object(entries) => entries.iter().map(alone).collect(),
            word => vec![word.clone()],
        };
        self.0.clear();
        for json in short_list(&Json::List(words))? {
            let mut word = T::default();
            word.read(json, within)?;
            self.0.push(word);
        }
        Ok(())
    }

    fn write(&self, names: &Names) -> Json {
        self.0.write(names)
    }

    fn form(&self, range: Range) -> Form {
        Form::Each(Box::new(T::default().form(range)))
    }
}

/// An amount for each of some bare words. It is replaced whole.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table<K>(pub Vec<(K, Amount)>);

impl<K: Data + Words + Default + PartialEq + 'static> Data for Table<K> {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        self.0.clear();
        for (word, value) in json.entries()? {
            let (mut key, mut amount) = (K::default(), Amount::default());
            key.read(&Json::Text(word.clone()), within)?;
            let result = if self.0.iter().any(|(known, _)| *known == key) {
                Err("duplicate: it is given twice".into())
            } else {
                amount.read(value, within)
            };
            result.map_err(|cause| format!("\"{}\": {cause}", <dyn Words>::spelling(&key)))?;
            self.0.push((key, amount));
        }
        Ok(())
    }

    fn write(&self, names: &Names) -> Json {
        let rows = self.0.iter().map(|(key, amount)| (<dyn Words>::spelling(key), amount.write(names)));
        Json::Object(rows.collect())
    }

    fn form(&self, range: Range) -> Form {
        Form::Table { key: Box::new(K::default().form(range)), value: Box::new(Form::Amount(range)) }
    }

    fn shape(&mut self) -> Shape<'_> {
        Shape::Table(K::default().words())
    }
}
