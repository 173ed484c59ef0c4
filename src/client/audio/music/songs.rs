//! The arrangement of each song: who plays what, and at which danger they join.

use super::score::Role::{Chords, Drum, Figure, Swell, Tune};
use super::score::{DORIAN, LYDIAN, MINOR, MIXOLYDIAN, PHRYGIAN, Part, Pattern, Song};
use super::tunes;
use crate::client::audio::library::Instrument::{
    Bass, Bell, Cymbal, Growl, Hat, Kick, Lead, OpenHat, Pad, Pluck, Reed, Riser, Snare, Tom,
};

/// The dangers at which layers join.
const STIRRING: f32 = 0.2;
const FIGHTING: f32 = 0.45;
const DESPERATE: f32 = 0.7;
const FLAT_OUT: f32 = 0.95;
/// A danger for each Mach stage, such that each brings in one more layer.
pub const STAGE_DANGERS: [f32; 5] = [0.1, 0.38, 0.63, 0.88, 1.0];

const BREAK: &[u8; 4] = b"..x.";
const NOT_BREAK: &[u8; 4] = b"xx.x";
const CHORUSES: &[u8; 4] = b".x.x";

const REST: &[u8; 16] = b"................";
const FOUR_ON_THE_FLOOR: Pattern = &[b"X...X...X...X..."];
const BACKBEAT: &[u8; 16] = b"....X.......X...";
const BACKBEAT_WITH_FILL: Pattern = &[BACKBEAT, BACKBEAT, BACKBEAT, b"....X.......X.ox"];

const HELD_CHORDS: Part = Chords.on(Pad, &[b"X---------------"]);
const HELD_ROOT: Part = Figure.on(Growl, &[b"1---------------"]);
const OFFBEAT_HATS: Part = Drum.on(OpenHat, &[b"..X...X...X...X."]);
/// The last layer: bells that race over the top of everything.
const DESCANT: Part = Figure.on(Bell, &[b"a.ce.ca.e.ca.ce."]).gain(0.4).from(FLAT_OUT);
/// These three mark where one section turns into the next.
const CRASH: Part = Drum.on(Cymbal, &[b"X...............", REST, REST, REST, REST, REST, REST, REST]);
const RISE: Part = Swell.on(Riser, &[REST, REST, REST, REST, REST, REST, REST, b"X---------------"]);
const TOM_FILL: Part = Figure.on(Tom, &[REST, REST, REST, REST, REST, REST, REST, b"........a-a5-53-"]);

pub const MENU: Song = Song {
    beats_per_minute: 96.0,
    key: -2,
    scale: MINOR,
    chords: b"1637164567136755",
    parts: &[
        HELD_CHORDS,
        HELD_ROOT.gain(0.8),
        Figure.on(Pluck, &[b"1.5.a.5.c.5.a.5."]).gain(0.7),
        Tune.on(Bell, tunes::MENU).from(STIRRING).during(NOT_BREAK),
        Drum.on(Kick, &[b"X......x..X....."]).gain(0.8).from(FIGHTING),
        Drum.on(Snare, &[b"....x.......x..."]).gain(0.7).from(FIGHTING).during(CHORUSES),
        Drum.on(Hat, &[b"o.x.o.x.o.x.o.xo"]).from(FIGHTING),
        Tune.on(Reed, tunes::MENU).gain(0.6).from(FIGHTING).during(BREAK),
        RISE.gain(0.6).from(FIGHTING),
        CRASH.gain(0.6).from(DESPERATE),
    ],
};

/// Bright and driving.
pub const SECTOR_1: Song = Song {
    beats_per_minute: 124.0,
    key: -5,
    scale: MINOR,
    chords: b"1637163746174677",
    parts: &[
        HELD_CHORDS,
        Figure.on(Bass, &[b"1-1-1-1-1-1-1-a-"]).under(DESPERATE),
        Figure.on(Bass, &[b"1-a11-a11-a11-a5"]).from(DESPERATE),
        Drum.on(Hat, &[b"o.X.o.X.o.X.o.X."]).under(FIGHTING),
        Drum.on(Hat, &[b"xoXoxoXoxoXoxoXx"]).from(FIGHTING),
        Tune.on(Bell, tunes::SECTOR_1).under(FIGHTING).during(NOT_BREAK),
        Drum.on(Kick, FOUR_ON_THE_FLOOR).from(STIRRING),
        Drum.on(Snare, BACKBEAT_WITH_FILL).from(STIRRING).during(NOT_BREAK),
        Figure.on(Pluck, &[b"15a15a1515c15a5a"]).during(BREAK),
        Tune.on(Lead, tunes::SECTOR_1).from(FIGHTING).during(NOT_BREAK),
        Figure.on(Pluck, &[b"15a15a1515c15a5a"]).gain(0.8).from(DESPERATE).during(NOT_BREAK),
        OFFBEAT_HATS.from(DESPERATE),
        CRASH.from(FIGHTING),
        RISE.from(STIRRING),
        TOM_FILL.from(DESPERATE),
        DESCANT,
    ],
};

/// A prowling, syncopated groove.
pub const SECTOR_2: Song = Song {
    beats_per_minute: 112.0,
    key: -7,
    scale: DORIAN,
    chords: b"1144113477443355",
    parts: &[
        HELD_CHORDS,
        Figure.on(Bass, &[b"1-.1..a-.1.5.7a-", b"1-.1..a-.1.1.53-"]).gain(1.1),
        Drum.on(Hat, &[b"X.xoX.xoX.xoX.xx"]),
        Tune.on(Bell, tunes::SECTOR_2).under(FIGHTING).during(NOT_BREAK),
        Drum.on(Kick, &[b"X..x..X...X.....", b"X..x..X...X..x.."]).from(STIRRING),
        Drum.on(Snare, &[b"....X..o.o..X...", b"....X..o....X.oo"]).from(STIRRING).during(NOT_BREAK),
        Figure.on(Bell, &[b"a..5..c...a..e..", b"c..a..5...7.a..."]).gain(0.7).during(BREAK),
        Tune.on(Reed, tunes::SECTOR_2).from(FIGHTING).during(NOT_BREAK),
        Chords.on(Pluck, &[b"..X..x....X..x.o"]).gain(0.7).from(FIGHTING),
        Figure.on(Pluck, &[b"ac5ae5ac5ae5ceac"]).gain(0.7).from(DESPERATE),
        Drum.on(OpenHat, &[b"......X.......X."]).from(DESPERATE),
        CRASH.from(FIGHTING),
        RISE.from(STIRRING),
        TOM_FILL.from(DESPERATE),
        DESCANT,
    ],
};

/// A gallop to the end.
pub const SECTOR_3: Song = Song {
    beats_per_minute: 140.0,
    key: -3,
    scale: MINOR,
    chords: b"1167114567516711",
    parts: &[
        HELD_CHORDS,
        Figure.on(Bass, &[b"1-111-111-111-a1"]),
        Drum.on(Hat, &[b"X.xxX.xxX.xxX.xx"]),
        Tune.on(Bell, tunes::SECTOR_3).under(FIGHTING).during(NOT_BREAK),
        Drum.on(Kick, FOUR_ON_THE_FLOOR).from(STIRRING).during(NOT_BREAK),
        Drum.on(Snare, BACKBEAT_WITH_FILL).from(STIRRING).during(NOT_BREAK),
        Drum.on(Tom, &[b"X..x..X.X..x.xX."]).during(BREAK),
        Figure.on(Pluck, &[b"a531a531c531a535"]).during(BREAK),
        Tune.on(Lead, tunes::SECTOR_3).from(FIGHTING).during(NOT_BREAK),
        Figure.on(Pluck, &[b"a531a531c531a535"]).gain(0.8).from(DESPERATE).during(NOT_BREAK),
        HELD_ROOT.gain(0.6).from(DESPERATE),
        OFFBEAT_HATS.from(DESPERATE),
        CRASH.from(FIGHTING),
        RISE.from(STIRRING),
        TOM_FILL.from(FIGHTING),
        DESCANT,
    ],
};

/// Bells in threes over a beat in fours, lifted by the sharpened fourth.
pub const CRYSTAL: Song = Song {
    beats_per_minute: 118.0,
    key: -4,
    scale: LYDIAN,
    chords: b"1212652262316251",
    parts: &[
        HELD_CHORDS,
        Figure.on(Bass, &[b"1-.1-.1-5-.5-.a-"]),
        Drum.on(Hat, &[b"X.oX.oX.X.oX.oXo"]),
        Tune.on(Bell, tunes::CRYSTAL).during(NOT_BREAK),
        Figure.on(Bell, &[b"a.c.e.c.a.5.a.c."]).gain(0.7).during(BREAK),
        Drum.on(Kick, FOUR_ON_THE_FLOOR).from(STIRRING),
        Drum.on(Snare, BACKBEAT_WITH_FILL).from(STIRRING).during(NOT_BREAK),
        Figure.on(Pluck, &[b"15a15a1535c35c5a"]).gain(0.8).from(FIGHTING),
        Tune.on(Reed, tunes::CRYSTAL).gain(0.7).from(DESPERATE).during(NOT_BREAK),
        OFFBEAT_HATS.from(DESPERATE),
        CRASH.from(FIGHTING),
        RISE.from(STIRRING),
        DESCANT,
    ],
};

/// Long notes that ride a running beat.
pub const GALE: Song = Song {
    beats_per_minute: 156.0,
    key: -7,
    scale: MIXOLYDIAN,
    chords: b"1741174547164711",
    parts: &[
        HELD_CHORDS,
        Figure.on(Bass, &[b"1-1-a-1-1-a-5-a-"]),
        Drum.on(Hat, &[b"XoxoX.xoXoxoX.xo"]),
        Tune.on(Reed, tunes::GALE).under(FIGHTING).during(NOT_BREAK),
        Drum.on(Kick, &[b"X.....X...X.....", b"X.....X.x.X....."]).from(STIRRING),
        Drum.on(Snare, BACKBEAT_WITH_FILL).from(STIRRING).during(NOT_BREAK),
        Tune.on(Bell, tunes::GALE).during(BREAK),
        Tune.on(Lead, tunes::GALE).from(FIGHTING).during(NOT_BREAK),
        Figure.on(Pluck, &[b"135aceca53135ac5"]).gain(0.8).from(DESPERATE),
        OFFBEAT_HATS.from(DESPERATE),
        CRASH.from(FIGHTING),
        RISE.from(STIRRING),
        TOM_FILL.from(DESPERATE),
        DESCANT,
    ],
};

/// Half time, on chords that only ever step down.
pub const ABYSS: Song = Song {
    beats_per_minute: 132.0,
    key: -8,
    scale: PHRYGIAN,
    chords: b"1761176743214321",
    parts: &[
        HELD_CHORDS,
        HELD_ROOT.gain(0.7),
        Drum.on(Hat, &[b"X.o.x.o.X.o.x.oo"]),
        Tune.on(Bell, tunes::ABYSS).under(FIGHTING).during(NOT_BREAK),
        Drum.on(Kick, &[b"X..x..x.......x."]).from(STIRRING),
        Drum.on(Snare, &[b"........X......."]).from(STIRRING),
        Drum.on(Tom, &[b"....x.x.....x.xx"]).during(BREAK),
        Tune.on(Lead, tunes::ABYSS).from(FIGHTING).during(NOT_BREAK),
        Figure.on(Bass, &[b"1.11.11.1.11.a1a"]).gain(0.8).from(FIGHTING),
        Figure.on(Pluck, &[b"eca5ca53a531a531"]).gain(0.8).from(DESPERATE),
        CRASH.from(FIGHTING),
        RISE.from(STIRRING),
        TOM_FILL.from(FIGHTING),
        DESCANT,
    ],
};

/// The flattened second leans on the root throughout. The drums never wait for danger.
pub const BOSS: Song = Song {
    beats_per_minute: 152.0,
    key: -6,
    scale: PHRYGIAN,
    chords: b"1121112744226722",
    parts: &[
        HELD_CHORDS.gain(0.9),
        Figure.on(Bass, &[b"11.11.a.11.11a1a"]),
        Drum.on(Kick, &[b"X..xX...X..xX.x."]),
        Drum.on(Snare, BACKBEAT_WITH_FILL).during(NOT_BREAK),
        Drum.on(Tom, &[b"X.xx..X.x.X.xxX."]).during(BREAK),
        Figure.on(Growl, &[b"1-----1-----1---"]).gain(0.7).from(STIRRING),
        Drum.on(Hat, &[b"XoxoXoxoXoxoXoxo"]).from(STIRRING),
        Tune.on(Reed, tunes::BOSS).under(FIGHTING).during(NOT_BREAK),
        Tune.on(Lead, tunes::BOSS).from(FIGHTING).during(NOT_BREAK),
        Tune.on(Bell, tunes::BOSS).during(BREAK),
        Figure.on(Pluck, &[b"a5a3a5c5a5a3e5c5"]).gain(0.8).from(DESPERATE),
        OFFBEAT_HATS.from(DESPERATE),
        CRASH,
        RISE,
        TOM_FILL.from(FIGHTING),
        DESCANT,
    ],
};

/// A breakbeat in the relative major.
pub const RACE: Song = Song {
    beats_per_minute: 170.0,
    key: -4,
    scale: MINOR,
    chords: b"6731673367514567",
    parts: &[
        HELD_CHORDS,
        Drum.on(Hat, &[b"X.x.X.x.X.x.X.xo"]),
        HELD_ROOT.under(STIRRING),
        Figure.on(Bass, &[b"1--1--a-1-1--5a-"]).from(STIRRING),
        Drum.on(Kick, &[b"X.........X.....", b"X.x.......X....."]).from(STIRRING),
        Drum.on(Snare, &[b"....X..o.o..X...", b"....X..o....X..o"]).from(STIRRING),
        Tune.on(Reed, tunes::RACE).from(FIGHTING).under(DESPERATE).during(NOT_BREAK),
        Figure.on(Pluck, &[b"1.5.a.5.c.a.5.a."]).during(BREAK),
        Chords.on(Pluck, &[b"X..x..X...x..x.."]).gain(0.6).from(FIGHTING),
        Tune.on(Lead, tunes::RACE).from(DESPERATE),
        HELD_ROOT.gain(0.6).from(DESPERATE),
        OFFBEAT_HATS.from(DESPERATE),
        CRASH.from(FIGHTING),
        RISE.from(STIRRING),
        TOM_FILL.from(DESPERATE),
    ],
};

/// Wide and slow, leaving room for the jets.
pub const LANDING: Song = Song {
    beats_per_minute: 84.0,
    key: -1,
    scale: MINOR,
    chords: b"3716376641734167",
    parts: &[
        HELD_CHORDS.gain(1.1),
        HELD_ROOT.gain(0.7),
        Tune.on(Bell, tunes::LANDING).gain(0.9).during(NOT_BREAK),
        Figure.on(Bell, &[b"1..5..a...5.3..."]).gain(0.6).during(BREAK),
        Figure.on(Pluck, &[b"1.5.a.5.3.5.a.5."]).gain(0.6).from(STIRRING).under(DESPERATE),
        Drum.on(Kick, &[b"X..o....X..o...."]).gain(0.8).from(FIGHTING),
        Drum.on(Hat, &[b"..x...x...x...xo"]).from(FIGHTING),
        Figure.on(Pluck, &[b"15a515a535a5c5a5"]).gain(0.7).from(DESPERATE),
        Drum.on(Tom, &[b"......o.....x.o."]).from(DESPERATE),
        RISE.gain(0.6).from(FIGHTING),
    ],
};
