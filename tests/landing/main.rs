//! Landing: the flight model, the sites, grading, records and the bots.

mod beginner;
mod bots;
mod grading;
mod hover;
mod manual;
mod report;
mod rig;
mod sites;
mod skids;
mod turning;
mod vacuum;
