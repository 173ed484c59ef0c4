//! What one line of standard input asks for.

use ramjet::input::{Aim, Axis, Buttons, Choice, Edit, Input};
use ramjet::spec::json::{self, Json};
use ramjet::spec::{GRID_SIZE, file_text};

pub enum Order {
    Hold { ticks: u32, input: Input },
    Bot { ticks: u32, name: String },
    Answer(Choice),
    Rewind(u32),
}

/// The fields that are a whole order, then `ticks` and `bot`, then the controls.
const FIELDS: [&str; 24] = [
    "pick",
    "banish",
    "reroll",
    "rewind",
    "move",
    "turn",
    "drop",
    "undo",
    "ticks",
    "bot",
    "heading",
    "thrust",
    "ease",
    "cut",
    "reverse",
    "strafe",
    "battery",
    "field",
    "initiative",
    "hover",
    "throttle",
    "pitch",
    "yaw",
    "turnAbout",
];

impl Order {
    pub fn read(line: &str) -> Result<Self, String> {
        let line = file_text(line)?;
        if line.trim().is_empty() {
            return Err("the line is empty".into());
        }
        let line = Json::parse(line)?;
        let (mut alone, mut ticks, mut bot, mut input) = (None, None, None, Input::default());
        let edit = |edit| Some(Self::Answer(Choice::Refit(edit)));
        line.read_fields(&FIELDS, &mut |index, value| {
            match FIELDS[index] {
                "pick" => alone = Some(Self::Answer(Choice::Take(whole(value, u8::MAX.into())? as u8))),
                "banish" => alone = Some(Self::Answer(Choice::Banish(whole(value, u8::MAX.into())? as u8))),
                "reroll" if value.flag()? => alone = Some(Self::Answer(Choice::Reroll)),
                "undo" if value.flag()? => alone = edit(Edit::Undo),
                "turn" => alone = edit(Edit::Turn(cell(value)?)),
                "drop" => alone = edit(Edit::Drop(cell(value)?)),
                "move" => match value.list()? {
                    [from, to] => alone = edit(Edit::Move(cell(from)?, cell(to)?)),
                    _ => return Err(value.mismatch("two cells, such as [[7, 6], [8, 6]]")),
                },
                "reroll" | "undo" => return Err(value.mismatch("true")),
                "rewind" => alone = Some(Self::Rewind(whole(value, u32::MAX)?)),
                "ticks" => ticks = Some(whole(value, u32::MAX)?),
                "bot" => bot = Some(value.text()?.to_owned()),
                control => set_control(&mut input, control, value)?,
            }
            Ok(())
        })?;
        match (alone, ticks, bot, line.entries()?.len()) {
            (Some(order), _, _, 1) => Ok(order),
            (Some(_), ..) => {
                Err("pick, banish, reroll and rewind each take a line of their own, as does each edit".into())
            }
            (None, None, ..) => Err("field \"ticks\" is missing: a line needs ticks, pick or rewind".into()),
            (None, Some(ticks), Some(name), 2) => Ok(Self::Bot { ticks, name }),
            (None, _, Some(_), _) => Err("a bot works the controls itself: give only ticks and bot".into()),
            _ if input.throttle.0 < 0 && !input.buttons.holds(Buttons::HOVER) => {
                Err("field \"throttle\": it goes below 0 only with \"hover\": true".into())
            }
            (None, Some(ticks), None, _) => Ok(Self::Hold { ticks, input }),
        }
    }
}

fn set_control(input: &mut Input, control: &str, value: &Json) -> Result<(), String> {
    let held = |button| Ok::<_, String>(Buttons::NONE.with(button, value.flag()?));
    let either = |below, above| match value.number()? {
        -1.0 => Ok(below),
        0.0 => Ok(Buttons::NONE),
        1.0 => Ok(above),
        _ => Err(value.mismatch("-1, 0 or 1")),
    };
    let mut pressed = Buttons::NONE;
    match control {
        // Many languages write "nothing" this way.
        "heading" | "field" if *value == Json::Null => {}
        "heading" => input.aim = Some(Aim::from_heading(json::heading(value)?)),
        "throttle" => input.throttle = lever(value)?,
        "pitch" => input.pitch = lever(value)?,
        "yaw" => input.yaw = lever(value)?,
        "thrust" => pressed = held(Buttons::THRUST)?,
        "ease" => pressed = held(Buttons::EASE)?,
        "cut" => pressed = held(Buttons::CUT)?,
        "reverse" => pressed = held(Buttons::REVERSE)?,
        "battery" => pressed = held(Buttons::BATTERY)?,
        "hover" => pressed = held(Buttons::HOVER)?,
        "turnAbout" => pressed = held(Buttons::TURN_ABOUT)?,
        "strafe" => pressed = either(Buttons::STRAFE_LEFT, Buttons::STRAFE_RIGHT)?,
        "initiative" => pressed = either(Buttons::INITIATIVE_DOWN, Buttons::INITIATIVE_UP)?,
        _ => pressed = [Buttons::SPRING, Buttons::ANCHOR][value.choice(&["spring", "anchor"])?],
    }
    input.buttons = input.buttons.with(pressed, true);
    Ok(())
}

fn cell(value: &Json) -> Result<[u8; 2], String> {
    let along = |value| whole(value, GRID_SIZE as u32 - 1).map(|along| along as u8);
    match value.list()? {
        [column, row] => Ok([along(column)?, along(row)?]),
        _ => Err(value.mismatch("a column and a row, such as [7, 6]")),
    }
}

fn lever(value: &Json) -> Result<Axis, String> {
    let number = value.number()?;
    if number.abs() <= 1.0 { Ok(Axis::new(number as f32)) } else { Err(value.mismatch("-1 to 1")) }
}

fn whole(value: &Json, most: u32) -> Result<u32, String> {
    json::whole(value, most.into()).map(|number| number as u32)
}
