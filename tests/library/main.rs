//! Tests of the library and `queens-cli`, against published values and plain searches.
//!
//! `reference`, `plain_rules` and `plain_searches` hold no tests: they are the simple programs that ours are
//! compared with. `cli` has the functions that run `queens-cli`, and `words` those that put messages into English.

mod checking;
mod checking_command;
mod checking_diagnosis;
mod checking_doubt;
mod checking_students;
mod checking_tasks;
mod checkpoints;
mod cli;
mod comparing;
mod conventions;
mod ending;
mod experiments;
#[cfg(target_os = "linux")]
#[path = "../faulty_disk/mod.rs"]
mod faulty_disk;
mod formats;
mod hints;
mod messages;
mod plain_rules;
mod plain_searches;
mod playing;
mod printers;
mod puzzle_progress;
mod reading;
mod reference;
mod sampling;
#[cfg(target_os = "linux")]
mod shares;
mod solving;
mod structure;
mod tracing;
mod tracing_arcs;
mod tracing_claims;
mod tracing_local;
mod translated_claims;
mod whole_tree;
mod words;
mod your_turn;
