//! Reading boards from other people's texts.
//!
//! Most tests are tables of texts and the boards that they must give. `support` explains how those are
//! written.

mod grids;
mod labels;
mod lists;
mod long_texts;
mod mistakes;
mod options;
mod pairs;
mod round_trip;
mod support;
mod twins;
