//! Tests of the window, used as a person uses it: by the labels on its controls, and by its keys.
//!
//! Start with `user`, which has the verbs that every test is written in. `puzzle_player` adds those for
//! puzzles.

mod browsing;
mod checking;
#[cfg(target_os = "linux")]
mod failing_state;
#[cfg(target_os = "linux")]
#[path = "../faulty_disk/mod.rs"]
mod faulty_disk;
mod fitting;

mod handouts;
mod helping;
mod languages;
mod looks;
mod losing_nothing;
mod made_up;
mod monkey;
mod one_window;
mod pictures;
mod plain_rules;
mod playing;
mod presenting;
mod printed_text;
mod programs;
mod puzzle_game;
mod puzzle_player;
mod puzzles;
mod remembering;
mod restarting;
mod saving;
mod screen_reader;
mod starting;
mod strategies;
mod textbook;
mod tree;
mod typing;
mod user;
mod views;
mod watching;
mod worksheet_keys;
