//! The three ways to declare. A doc comment is the meaning that the schema and the manual show.

/// Declares a struct. A field is `name: Type = default, low..=high;`, where the default is optional and
/// only numbers have a range. `checked by` names a function that judges the fields together.
macro_rules! record {
    ($(
        $(#[doc = $doc:literal])+
        pub struct $name:ident {$(
            $(#[doc = $meaning:literal])+
            $field:ident: $type:ty $(= $default:expr)? $(, $low:literal..=$high:literal)?;
        )+} $(checked by $check:path;)?
    )+) => {$(
        $(#[doc = $doc])+
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {$(
            $(#[doc = $meaning])+
            pub $field: $type,
        )+}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $crate::pack::declare::record!(@default $($default)?),)+ }
            }
        }

        const _: () = {
            use $crate::pack::declare::{Data, Declared, Form, Member, Names, Range, Record, Within};
            use $crate::spec::json::Json;

            impl Record for $name {
                fn fields(&self) -> &'static [Declared] {
                    &[$(Declared {
                        name: stringify!($field),
                        range: $crate::pack::declare::record!(@range $($low $high)?),
                    },)+]
                }

                fn values(&self) -> Vec<&dyn Data> {
                    vec![$(&self.$field,)+]
                }

                fn values_mut(&mut self) -> Vec<&mut dyn Data> {
                    vec![$(&mut self.$field,)+]
                }
            }

            impl Data for $name {
                fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
                    <dyn Record>::read_fields(self, json, within.names)?;
                    $($check(self)?;)?
                    Ok(())
                }

                fn write(&self, names: &Names) -> Json {
                    <dyn Record>::write_fields(self, names)
                }

                fn shape(&mut self) -> $crate::pack::declare::Shape<'_> {
                    $crate::pack::declare::Shape::Record(self)
                }

                fn form(&self, _: Range) -> Form {
                    let fields = vec![$(
                        Member::bare(stringify!($field), concat!($($meaning),+))
                            .holding(&self.$field, $crate::pack::declare::record!(@range $($low $high)?)),
                    )+];
                    Form::Record { name: stringify!($name), meaning: concat!($($doc),+).trim(), fields }
                }
            }
        };
    )+};
    (@default) => { Default::default() };
    (@default $default:expr) => { $default };
    (@range) => { Range::NONE };
    (@range $low:literal $high:literal) => { Range($low as f32, $high as f32) };
}

/// Declares an enum. A word is `Name;` or `Name(Type = default, low..=high);`, and the first is the default.
/// One whose words are all bare is also `Copy`: say so with `pub enum Name: Copy`.
macro_rules! words {
    ($(
        $(#[doc = $doc:literal])+
        pub enum $name:ident $(: $copy:ident)? {$(
            $(#[doc = $meaning:literal])+
            $word:ident $(($type:ty $(= $default:expr)? $(, $low:literal..=$high:literal)?))?;
        )+}
    )+) => {$(
        $(#[doc = $doc])+
        #[derive(Clone, Debug, PartialEq $(, $copy, Eq, PartialOrd, Ord)?)]
        pub enum $name {$(
            $(#[doc = $meaning])+
            $word $(($type))?,
        )+}

        const _: () = {
            use $crate::pack::declare::{Data, Declared, Form, Member, Names, Range, Within, Words};
            use $crate::spec::json::Json;

            enum Ordinal { $($word,)+ }

            const MAKERS: &[fn() -> $name] =
                &[$(|| $name::$word $(($crate::pack::declare::record!(@default $($default)?)))?,)+];

            impl $name {
                /// What each word means. Only a program that names this carries them.
                pub const MEANINGS: &[&str] = &[$(concat!($($meaning),+),)+];
            }

            impl Default for $name {
                fn default() -> Self {
                    MAKERS[0]()
                }
            }

            impl Words for $name {
                fn words(&self) -> &'static [Declared] {
                    &[$(Declared {
                        name: stringify!($word),
                        range: $crate::pack::declare::record!(@range $($($low $high)?)?),
                    },)+]
                }

                fn chosen(&self) -> (usize, Option<&dyn Data>) {
                    match self {$(
                        Self::$word $(($crate::pack::declare::words!(@bind value $type)))? => {
                            (Ordinal::$word as usize, $crate::pack::declare::words!(@give value $($type)?))
                        }
                    )+}
                }

                fn choose(&mut self, index: usize) -> Option<&mut dyn Data> {
                    if self.chosen().0 != index {
                        *self = MAKERS[index]();
                    }
                    match self {$(
                        Self::$word $(($crate::pack::declare::words!(@bind value $type)))? => {
                            $crate::pack::declare::words!(@give value $($type)?)
                        }
                    )+}
                }
            }

            impl Data for $name {
                fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
                    <dyn Words>::read_word(self, json, within.names)
                }

                fn write(&self, names: &Names) -> Json {
                    <dyn Words>::write_word(self, names)
                }

                fn shape(&mut self) -> $crate::pack::declare::Shape<'_> {
                    $crate::pack::declare::Shape::Words(self.words())
                }

                fn form(&self, _: Range) -> Form {
                    let words = vec![$(
                        Member::bare(stringify!($word), concat!($($meaning),+))$(.holding::<$type>(
                            &$crate::pack::declare::record!(@default $($default)?),
                            $crate::pack::declare::record!(@range $($low $high)?),
                        ))?,
                    )+];
                    Form::Words { name: stringify!($name), meaning: concat!($($doc),+).trim(), words }
                }
            }
        };
    )+};
    (@bind $value:ident $type:ty) => { $value };
    (@give $value:ident) => { None };
    (@give $value:ident $type:ty) => { Some($value) };
}

/// Declares a record that has an id, a name and a text, and lives in the named sections of a pack.
macro_rules! entry {
    ($(
        $(#[doc = $doc:literal])+
        pub struct $name:ident in $first:ident $(and $second:ident)? { $($fields:tt)* } $(checked by $check:path;)?
    )+) => {$(
        $crate::pack::declare::record! {
            $(#[doc = $doc])+
            pub struct $name {
                /// What saves, replays and other entries call it: lower-case letters, digits and hyphens.
                id: String;
                /// What a player sees it called. It defaults to the id, in title case.
                name: String;
                /// What it does, in plain words.
                text: String;
                $($fields)*
            } $(checked by $check;)?
        }

        impl $crate::pack::declare::Entry for $name {
            const SECTIONS: &[&str] = &[stringify!($first) $(, stringify!($second))?];

            #[inline]
            fn lists(pack: &$crate::pack::Pack) -> [&[Self]; 2] {
                [&pack.$first, $crate::pack::declare::entry!(@second pack $($second)?)]
            }

            fn plain() -> &'static Self {
                static PLAIN: std::sync::LazyLock<$name> = std::sync::LazyLock::new($name::default);
                &PLAIN
            }

            fn id(&self) -> &str {
                &self.id
            }

            fn rename(&mut self, id: String, name: String) {
                (self.id, self.name) = (id, name);
            }
        }
    )+};
    (@second $pack:ident) => { &[] };
    (@second $pack:ident $second:ident) => { &$pack.$second };
}

pub(crate) use {entry, record, words};
