//! The reference's pages of settings, craft and commands.

use std::process::Command;

use ramjet::pack::Pack;
use ramjet::pack::declare::{Data, Form, Member, Range};
use ramjet::sim::built::Figures;
use ramjet::sim::flight::lander::AIRFRAMES;
use ramjet::spec::STOCK;
use serde_json::{Value, json};

use super::{assert_current, cell, table};

/// The fields of a record, or of the records in a list. Any other value has none.
fn fields_of(form: &Form) -> &[Member] {
    match form {
        Form::Optional(inner) | Form::List { item: inner, .. } => fields_of(inner),
        Form::Record { .. } => form.members(),
        _ => &[],
    }
}

/// A row for each plain value under `member`. A list of records gives each of their fields as one list.
fn setting_rows(path: &str, member: &Member, value: &Value) -> Vec<Vec<String>> {
    let fields = member.value.as_ref().map_or(&[][..], |(form, _)| fields_of(form));
    if fields.is_empty() || value.is_null() {
        return vec![vec![format!("`{path}`"), value.to_string().replace(',', ", "), member.meaning.into()]];
    }
    let rows = |field: &Member| {
        let inner = match value {
            Value::Array(records) => records.iter().map(|record| record[&field.name].clone()).collect(),
            record => record[&field.name].clone(),
        };
        setting_rows(format!("{path}.{}", field.name).trim_start_matches('.'), field, &inner)
    };
    fields.iter().flat_map(rows).collect()
}

#[test]
fn the_settings_page_is_current() {
    let (core, form) = (Pack::core(), Pack::core().form(Range::NONE));
    let pack = json!(core.to_json());
    let mut page = format!(
        "The settings of the pack `{}`. [The vocabulary](vocabulary/run.md) has their ranges and defaults.\n\
         A field of a list, such as `stages.boost`, shows a value for each item.\n\n",
        core.id
    );
    for group in form.members().iter().filter(|group| pack[&group.name].is_object()) {
        let rows = setting_rows("", group, &pack[&group.name]).into_iter();
        page += &format!(
            "## {}\n\n{}\n\n{}",
            group.name,
            group.meaning,
            table(&["Field", "Value", "Meaning"], rows)
        );
    }
    assert_current("settings.md", "Settings", &page);
}

#[test]
fn the_craft_page_is_current() {
    let designs = STOCK.iter().map(|stock| {
        let blueprint = stock.blueprint();
        let Figures { seconds_to_ram, seconds_to_turn, seconds_to_burnout, .. } =
            Figures::of(&blueprint, true);
        let [ram, turn, burnout] = [seconds_to_ram.unwrap(), seconds_to_turn, seconds_to_burnout.unwrap()]
            .map(|time| format!("{time:.1}"));
        vec![stock.name.into(), blueprint.cost().to_string(), ram, turn, burnout, stock.lesson.into()]
    });
    let landers = AIRFRAMES.iter().map(|ship| {
        let thousands =
            [ship.mass, ship.main_thrust, ship.lift_thrust, ship.strafe_thrust].map(|it| it / 1000.0);
        let numbers = thousands.into_iter().chain([ship.wing_area, ship.pitch_rate, ship.skid_limit]);
        [ship.id, ship.name].map(String::from).into_iter().chain(numbers.map(|it| cell(&it.into()))).collect()
    });
    let heads = "id|name|Mass, t|Main, kN|Lift, kN|Strafe, kN|Wing, m²|Pitch, rad/s|Hardest touchdown, m/s";
    let page = format!(
        "[Content](content.md#hulls) has the hulls.\n\n## Stock designs\n\n\
         Times are in seconds, as the Shipyard shows them: from cold and at rest, with trim assist on.\n\n{}## Landers\n\n{}",
        table(&["Design", "Cost", "Ram speed", "Half turn", "Burnout", "What it shows"], designs),
        table(&Vec::from_iter(heads.split('|')), landers)
    );
    assert_current("craft.md", "Craft", &page);
}

#[test]
fn the_command_line_page_is_current() {
    let help = |command: &[&str]| {
        let ran = Command::new(env!("CARGO_BIN_EXE_ramjet-sim")).args(command).arg("--help").output();
        String::from_utf8(ran.unwrap().stdout).unwrap()
    };
    let (front, play) = (help(&[]), help(&["play"]));
    let is_in =
        |help: &str, line: &str| help.lines().any(|it| it.split_whitespace().eq(line.split_whitespace()));
    let mut page =
        format!("[Scripting](../makers/scripting.md) describes what these print.\n\n```text\n{front}```\n\n");
    let commands = front.lines().skip_while(|line| *line != "Commands:").skip(1);
    for command in commands.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help") {
        let own = help(&[command]);
        let (shared, note) = if command == "drive" {
            (&play, "It also takes the options of `play`, but for `--figures`.\n\n")
        } else {
            (&front, "")
        };
        let is_new = |line: &&str| line.starts_with("Usage") || line.starts_with(' ') && !is_in(shared, line);
        page += &format!(
            "## {command}\n\n{note}```text\n{}\n```\n\n",
            Vec::from_iter(own.lines().filter(is_new)).join("\n")
        );
    }
    assert_current("command-line.md", "The command line", &page);
}
