//! The library and `queens-cli`, against published values and a plain search.

mod checking;
mod checking_command;
mod checking_diagnosis;
mod checking_tasks;
mod checkpoints;
mod cli;
mod comparing;
mod ending;
mod formats;
mod hints;
mod plain_rules;
mod playing;
mod puzzle_progress;
mod reading;
mod reading_back;
mod reading_grids;
mod reference;
mod sampling;
mod solving;
mod structure;
mod tracing;
mod tracing_arcs;
mod tracing_claims;
mod tracing_local;
mod whole_tree;
mod your_turn;
