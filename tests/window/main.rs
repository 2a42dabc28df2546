//! The window, used as a person uses it: by the labels on its controls, and by its keys.

mod browsing;
mod checking;
mod fitting;
mod helping;
mod looks;
mod losing_nothing;
mod monkey;
mod pictures;
mod playing;
mod presenting;
mod puzzle_game;
mod puzzles;
mod remembering;
mod saving;
mod strategies;
mod textbook;
mod tree;
mod user;
mod views;
mod watching;
