//! Reading blueprints, and the figures that follow from one.

use ramjet::input::Input;
use ramjet::math::Vec2;
use ramjet::pack::{Pack, SharedPack};
use ramjet::spec::{Blueprint, Move, stock_designs};
use serde_json::{Value, json};

use crate::{design, launch, random_design};

fn pair(value: &Value) -> [f64; 2] {
    [0, 1].map(|axis| value[axis].as_f64().unwrap())
}

#[test]
fn a_small_ship_fires_the_thrusters_that_the_rule_picks() {
    let figures = design(".G. >C< ^S^").to_json(Pack::core());
    // The centre of mass is a little below the side thrusters, so they help to turn.
    let fires = json!({
        "forward": [[0, 2], [2, 2]], "back": [], "left": [[2, 1]], "right": [[0, 1]],
        "cw": [[0, 1], [0, 2]], "ccw": [[2, 1], [2, 2]],
    });
    assert_eq!(figures["fires"], fires);
    assert_eq!(figures["parts"][0], json!({ "at": [1, 0], "kind": "gun", "mass": 0.18 }));
}

#[test]
fn a_thruster_in_line_with_the_centre_of_mass_or_on_it_turns_nothing() {
    let blueprint = design("^ C ^");
    assert_eq!(blueprint.fires(Move::Clockwise).chain(blueprint.fires(Move::Anticlockwise)).count(), 0);
    assert!(!Move::Clockwise.fires(Vec2::X, Vec2::ZERO));
}

#[test]
fn the_centre_of_mass_is_the_weighted_mean_and_rapier_agrees() {
    for seed in 0..300 {
        let blueprint = random_design(seed);
        let figures = blueprint.to_json(Pack::core());
        let (mut mass, mut moment) = (0.0, [0.0; 2]);
        for part in figures["parts"].as_array().unwrap() {
            let (weight, at) = (part["mass"].as_f64().unwrap(), pair(&part["at"]));
            mass += weight;
            moment = [0, 1].map(|axis| moment[axis] + at[axis] * weight);
        }
        let center = pair(&figures["center"]);
        assert!((0..2).all(|axis| (center[axis] - moment[axis] / mass).abs() < 1e-4), "seed {seed}");
        assert!((figures["mass"].as_f64().unwrap() - mass).abs() < 1e-4, "seed {seed}");

        let mut world = launch(&blueprint, false);
        world.fly(Input::default());
        let physics = world.physics();
        let (_, body) = physics.bodies.iter().next().unwrap();
        let first_part = physics.colliders[body.colliders()[0]].translation();
        let in_cells = (body.center_of_mass() - first_part) / 9.0 + blueprint.cells()[0].at();
        assert!(in_cells.abs_diff_eq(center.map(|along| along as f32).into(), 1e-3), "seed {seed}");
        assert!((f64::from(body.mass()) - mass).abs() < 1e-3, "seed {seed}");
        assert_eq!((physics.bodies.len(), body.colliders().len()), (1, blueprint.cells().len()));
    }
}

#[test]
fn thruster_choice_follows_the_rule_for_any_layout() {
    for seed in 0..300 {
        let blueprint = random_design(seed);
        let figures = blueprint.to_json(Pack::core());
        let center = pair(&figures["center"]);
        let mut expected = json!({ "forward": [], "back": [], "left": [], "right": [], "cw": [], "ccw": [] });
        for cell in blueprint.cells() {
            let (name, [px, py]) = match cell.part.symbol() {
                '^' | 'B' => ("forward", [0.0, -1.0]),
                'v' => ("back", [0.0, 1.0]),
                '<' => ("left", [-1.0, 0.0]),
                '>' => ("right", [1.0, 0.0]),
                _ => continue,
            };
            let [rx, ry] = [f64::from(cell.column) - center[0], f64::from(cell.row) - center[1]];
            let cross = (rx * py - ry * px) / libm::hypot(rx, ry);
            for (name, fires) in [(name, true), ("cw", cross > 0.1), ("ccw", cross < -0.1)] {
                expected[name].as_array_mut().unwrap().extend(fires.then(|| json!([cell.column, cell.row])));
            }
        }
        assert_eq!(figures["fires"], expected, "seed {seed}");
    }
}

#[test]
fn a_faulty_blueprint_is_refused_with_line_column_and_cause() {
    let tall = format!("C\n{}", "#\n".repeat(15));
    let faults = [
        ("", "line 1, column 1: there is no core"),
        ("name: Husk\n\n##\n^^", "line 3, column 1: there is no core"),
        ("name: Twins\nC#\n.C", "line 3, column 2: this is a second core"),
        ("C.\n.G", "line 2, column 2: this gun is loose"),
        ("C\n\n^", "line 3, column 1: this thruster is loose"),
        ("\n\n.C\n.^é", "line 4, column 3: unknown character 'é'"),
        ("\tC", "line 1, column 1: unknown character '\\t'"),
        ("C###############", "line 1, column 16: the grid is too large"),
        (&tall, "line 16, column 1: the grid is too large"),
        (&"C".repeat(2 << 20), "1 MiB"),
    ];
    for (text, message) in faults {
        let refusal = Blueprint::parse(text).unwrap_err();
        assert!(refusal.contains(message), "{refusal:?} lacks {message:?}");
    }
}

#[test]
fn a_blueprint_reads_the_same_however_it_was_typed() {
    let clean = Blueprint::parse("name: Wasp\n.G.\n>Cv\n^S^\n").unwrap();
    let typed =
        ["\u{feff}\r\nName:  Wasp \r\n\r\n g  \r\n>cV\r\n^s^\t\r\n\r\n", "NAME:Wasp\r\u{a0}G\r>Cv\r^S^"];
    for text in typed {
        assert_eq!(Blueprint::parse(text).as_ref(), Ok(&clean));
    }
    assert_eq!(Blueprint::parse(&clean.to_text()), Ok(clean));
    assert_eq!(
        Blueprint::parse(&format!("C{}\n{}", "#".repeat(14), "#\n".repeat(14))).unwrap().cells().len(),
        29
    );
}

#[test]
fn the_stock_designs_fit_the_budget_and_use_every_first_part() {
    let first = SharedPack::default();
    let designs = stock_designs();
    assert!(designs.len() >= 5 && first.parts.len() >= 10);
    designs.iter().for_each(|design| design.check_budget().unwrap());
    for spec in first.parts.iter() {
        assert!(designs.iter().any(|design| design.count(spec.kind) > 0), "{}", spec.id);
    }
    assert!(design("MMMMMCMMMMMM").check_budget().unwrap_err().contains("66"));
}
