//! Times each job beside the textbook recursion. `cargo bench -- count list` runs only those groups.
//!
//! `GROUPS` lists the jobs, and `meter` times and prints them.

mod checking;
mod engine;
mod interaction;
mod meter;
#[cfg(feature = "gui")]
mod pictures;
#[cfg(feature = "gui")]
mod window;

use self::meter::Meter;

type Group = (&'static str, fn(&Meter));

const GROUPS: &[Group] = &[
    ("count", engine::count),
    ("list", engine::list),
    ("finish", engine::finish),
    ("large", engine::large),
    ("cancel", engine::cancel),
    ("play", interaction::play),
    ("watch", interaction::watch),
    ("compare", interaction::compare),
    ("browse", interaction::browse),
    ("check", checking::lists),
    ("refuse", checking::hostile_texts),
    ("grids", checking::packed_grids),
    ("class", checking::class),
    #[cfg(feature = "gui")]
    ("frame", window::frames),
    #[cfg(feature = "gui")]
    ("history", window::history),
    #[cfg(feature = "gui")]
    ("picture", pictures::pictures),
    #[cfg(feature = "gui")]
    ("handout", pictures::handouts),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let meter = Meter::calibrate();
    for (name, run) in GROUPS {
        if !wanted.is_empty() && !wanted.iter().any(|wanted| wanted == name) {
            continue;
        }
        println!("\n{name}");
        meter::forget_peak_memory();
        run(&meter);
        if let Some(peak) = meter::peak_megabytes() {
            println!("  peak memory {peak} MB");
        }
    }
}
