//! Everything that is stored or shared, the routes, and `ramjet-sim`.

mod attempts;
mod careers;
mod clones;
mod codes;
mod command_line;
mod continuing;
mod daily;
mod driving;
mod fixtures;
mod flights;
mod frame_rates;
mod frozen;
mod fuzz;
mod golden;
mod library;
mod lives;
mod messages;
mod overburn;
mod pack_commands;
mod replays;
mod routes;
mod saves;
mod sim;
mod storage;
mod sweeping;
mod time_machine;
