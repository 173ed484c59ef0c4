//! What tuning keeps from one run to the next.

use std::cell::RefCell;
use std::rc::Rc;

use ramjet::spec::{Fleet, Hull};

/// The hulls of ships.json, which a native game reads again whenever the file is saved.
pub type SharedFleet = Rc<RefCell<Fleet>>;

#[derive(Default)]
pub struct Tuner {
    pub open: bool,
    /// Kept apart from the fleet, so that a run which flies one of these always knows that it was tuned.
    tuned: Vec<Hull>,
}

impl Tuner {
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
        let (mut tuner, mut fleet) = (Tuner::default(), Fleet::built_in());
        let flying = [0, 1].map(|index| fleet.hulls()[index].clone());
        let with_thrust = |index: usize, thrust| {
            let mut hull = flying[index].clone();
            hull.stats.thrust = thrust;
            hull
        };
        tuner.keep(with_thrust(0, 1.0));
        tuner.keep(with_thrust(1, 2.0));
        let mut saved = fleet.clone();
        saved.replace(with_thrust(0, 3.0));

        assert_eq!(tuner.reload(&mut fleet, saved.clone()), format!("Reloaded {}.", flying[0].name));
        assert_eq!(fleet, saved);
        assert_eq!(flying.each_ref().map(|hull| tuner.other_than(hull).unwrap().stats.thrust), [3.0, 2.0]);
        assert_eq!(tuner.other_than(&with_thrust(0, 3.0)), None);
    }
}
