//! The manual's tables say what the game's tables say.

use std::time::Instant;

use ramjet::pack::Pack;
use ramjet::sim::built::Figures;
use ramjet::sim::{RockShape, ShapeId};
use ramjet::spec::{FIELDS, FieldKind, STOCK, Stats};

#[track_caller]
fn assert_has_rows(page: &str, rows: impl Iterator<Item = String>) {
    let table = rows.collect::<Vec<_>>().join("\n");
    assert!(page.contains(&table), "the table should read:\n{table}");
}

#[test]
fn the_table_of_hull_fields_is_current() {
    let rows = FIELDS.iter().map(|field| {
        let allowed = match field.kind {
            FieldKind::Number { range, .. } => range.to_string(),
            FieldKind::Choice(names) => names.join(", "),
            FieldKind::Flag => "true, false".into(),
        };
        format!("| `{}` | {} | {allowed} | {} |", field.name, field.to_json(&Stats::default()), field.meaning)
    });
    assert_has_rows(include_str!("../../docs/hulls.md"), rows);
}

#[test]
fn the_table_of_parts_is_current() {
    let rows = Pack::core().parts.iter().map(|part| {
        let numbers = [part.mass, part.hp, part.force, part.heat, part.heat_limit, part.shed, part.capacity];
        let numbers = numbers.map(|number| number.to_string()).join(" | ");
        format!(
            "| `{}` | `{}` | {} | {numbers} | {} |",
            part.symbol.0.unwrap_or(' '),
            part.id,
            part.cost,
            part.text
        )
    });
    assert_has_rows(include_str!("../../docs/built-ships.md"), rows);
}

#[test]
fn the_table_of_stock_designs_is_current() {
    let rows = STOCK.iter().map(|stock| {
        let blueprint = stock.blueprint();
        let Figures { seconds_to_ram, seconds_to_turn, seconds_to_burnout, .. } =
            Figures::of(&blueprint, true);
        let figures = [seconds_to_ram.unwrap(), seconds_to_turn, seconds_to_burnout.unwrap()]
            .map(|seconds| format!("{seconds:.1}"))
            .join(" | ");
        format!("| {} | {} | {figures} | {} |", stock.name, blueprint.cost(), stock.lesson)
    });
    assert_has_rows(include_str!("../../docs/shipyard.md"), rows);
}

#[test]
#[ignore = "a benchmark"]
fn report_baking_time() {
    let milliseconds = |seed: u64, id: u16| {
        let began = Instant::now();
        std::hint::black_box(RockShape::bake(seed, ShapeId(id)));
        began.elapsed().as_secs_f64() * 1000.0
    };
    // The quickest of several tries leaves out time lost to other programs.
    let best = |seed, id| (0..7).map(|_| milliseconds(seed, id)).fold(f64::MAX, f64::min);
    let times: Vec<_> =
        (0..10).flat_map(|seed| (0..ShapeId::COUNT as u16).map(move |id| best(seed, id))).collect();
    let (mean, slowest) =
        (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("{} shapes: mean {mean:.2} ms, slowest {slowest:.2} ms", times.len());
}
