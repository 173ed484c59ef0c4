//! The table and the plot in docs/contributors/race-and-landing.md.

use ramjet::math::Vec2;
use ramjet::modes::landing::{Landing, Setup, sites};
use ramjet::modes::{Rules, Skill};
use ramjet::sim::flight::lander::AIRFRAMES;

use crate::rig::flown_by;

const SEEDS: u64 = 10;

/// Mean seconds, fuel in MN·s, and score.
fn means(skill: Skill, setup: &Setup) -> [f32; 3] {
    (0..SEEDS).map(|seed| flown_by(skill, setup, seed)).fold([0.0; 3], |sums, landing| {
        assert!(landing.grade().is_some(), "{setup:?} {skill:?}");
        let figures =
            [landing.lander().seconds(), landing.lander().fuel_used() / 1e6, landing.score() as f32];
        std::array::from_fn(|index| sums[index] + figures[index] / SEEDS as f32)
    })
}

#[test]
#[ignore = "prints the table for docs/contributors/race-and-landing.md"]
fn report_ace_against_dropper() {
    println!("| Site | Ship | Time, s | Saved | Fuel, MN·s | Saved | Score |\n|---|---|---|---|---|---|---|");
    for site in sites() {
        for airframe in &AIRFRAMES {
            let [ace, dropper] =
                [Skill::Ace, Skill::Dropper].map(|skill| means(skill, &Setup::new(site, airframe)));
            let saved = |index: usize| 100.0 * (1.0 - ace[index] / dropper[index]);
            let time = format!("{:.1} / {:.1} | {:.0}%", ace[0], dropper[0], saved(0));
            let fuel = format!("{:.2} / {:.2} | {:.0}%", ace[1], dropper[1], saved(1));
            println!(
                "| {} | {} | {time} | {fuel} | {:.0} / {:.0} |",
                site.name, airframe.name, ace[2], dropper[2]
            );
        }
    }
}

/// Metres to the plot's pixels, with heights drawn at twice the scale of distances.
fn plotted(point: Vec2) -> Vec2 {
    Vec2::new(840.0 + point.x * 0.56, 300.0 + point.y * 1.12).round()
}

fn points(line: impl Iterator<Item = Vec2>) -> String {
    line.map(plotted).map(|point| format!("{},{}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}

/// The path, a dot for each second, and a caption.
fn plot_flight(landing: &Landing, name: &str, colour: &str, caption_y: u32) -> String {
    let every = |ticks| points(landing.path().iter().step_by(ticks).map(|craft| craft.position));
    let dots: String = every(60).split(' ').map(|point| format!("M{point}h0")).collect();
    let (seconds, fuel) = (landing.lander().seconds(), landing.lander().fuel_used() / 1e6);
    format!(
        "<polyline points='{}' fill='none' stroke='{colour}' stroke-width='1.5'/>\n\
         <path d='{dots}' stroke='{colour}' stroke-width='6' stroke-linecap='round'/>\n\
         <text x='56' y='{caption_y}' fill='{colour}'>{name}: {seconds:.1} s, {fuel:.2} MN·s</text>\n",
        every(15)
    )
}

#[test]
#[ignore = "rewrites docs/contributors/landing-paths.svg"]
fn report_plot_of_both_paths() {
    let [ace, dropper] = [Skill::Ace, Skill::Dropper].map(|skill| flown_by(skill, &Setup::default(), 0));
    let ground = &ace.lander().terrain().ground;
    let land = (-150..=11).map(|step| step as f32 * 10.0).map(|x| Vec2::new(x, ground.at(x).unwrap()));
    let scale: String = (0..=7)
        .map(|step| {
            format!("<text x='{}' y='328' text-anchor='middle'>{} m</text>", 840 - step * 112, step * 200)
        })
        .collect();
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 900 340' font-family='sans-serif' font-size='15'>\n\
         <rect width='900' height='340' fill='#080a18'/>\n\
         <polygon points='0,340 {} 900,340' fill='#222842'/>\n\
         <g fill='#a9b4dc'>{scale}\n<text x='880' y='32' text-anchor='end'>{}: a dot each second, heights doubled</text></g>\n{}{}</svg>\n",
        points(land),
        sites()[0].name,
        plot_flight(&dropper, "dropper", "#ffa23a", 56),
        plot_flight(&ace, "ace", "#5ef0ff", 32),
    );
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/contributors/landing-paths.svg"), svg).unwrap();
}
