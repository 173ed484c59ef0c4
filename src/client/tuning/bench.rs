//! What tuning keeps from one run to the next.

use ramjet::spec::{Fleet, Hull};

#[derive(Default)]
pub struct Bench {
    pub open: bool,
    /// Kept apart from the fleet, so that a run which flies one of these always knows that it was tuned.
    tuned: Vec<Hull>,
}

impl Bench {
    pub(super) fn keep(&mut self, hull: Hull) {
        self.tuned.retain(|other| other.id != hull.id);
        self.tuned.push(hull);
    }

    /// The tuned version of a hull, if there is one and it differs.
    pub(super) fn other_than(&self, hull: &Hull) -> Option<&Hull> {
        self.tuned.iter().find(|tuned| tuned.id == hull.id && *tuned != hull)
    }

    /// Takes up a ships file that has just been saved, and returns a notice. Each hull that changed in it
    /// overrides its sliders.
    pub fn reload(&mut self, fleet: &mut Fleet, saved: Fleet) -> String {
        let old = std::mem::replace(fleet, saved);
        let changed: Vec<&Hull> = fleet.hulls().iter().filter(|hull| !old.hulls().contains(hull)).collect();
        changed.iter().for_each(|&hull| self.keep(hull.clone()));
        match changed[..] {
            [hull] => format!("Reloaded {}.", hull.name),
            _ => format!("Reloaded the ships file: {} hulls changed.", changed.len()),
        }
    }

    /// The whole fleet as it is tuned now, as a ships.json.
    pub(super) fn export(&self, fleet: &Fleet) -> String {
        let mut fleet = fleet.clone();
        self.tuned.iter().for_each(|hull| fleet.replace(hull.clone()));
        fleet.to_text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_file_retunes_the_hulls_that_it_changed_and_leaves_the_others_as_tuned() {
        let (mut bench, mut fleet) = (Bench::default(), Fleet::built_in());
        let flying = [0, 1].map(|index| fleet.hulls()[index].clone());
        let with_thrust = |index: usize, thrust| {
            let mut hull = flying[index].clone();
            hull.stats.thrust = thrust;
            hull
        };
        bench.keep(with_thrust(0, 1.0));
        bench.keep(with_thrust(1, 2.0));
        let mut saved = fleet.clone();
        saved.replace(with_thrust(0, 3.0));

        assert_eq!(bench.reload(&mut fleet, saved.clone()), format!("Reloaded {}.", flying[0].name));
        assert_eq!(fleet, saved);
        assert_eq!(flying.each_ref().map(|hull| bench.other_than(hull).unwrap().stats.thrust), [3.0, 2.0]);
        assert_eq!(bench.other_than(&with_thrust(0, 3.0)), None);
    }
}
