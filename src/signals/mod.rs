//! Ends the program tidily when the system asks it to.

#[cfg(any(windows, test))]
mod console;
#[cfg(unix)]
mod unix;

#[cfg(windows)]
use self::console::on_signal;
#[cfg(unix)]
use self::unix::on_signal;
use crate::cancel::Cancel;

/// The exit status of a program that was interrupted, as shells have it.
pub const INTERRUPTED_STATUS: u8 = 130;

/// Returns a flag that Ctrl+C, a request to terminate or a lost terminal raises, and then calls `wake`. A second such
/// signal ends the program at once.
pub fn interruption(wake: impl Fn() + Send + Sync + 'static) -> Cancel {
    let cancel = Cancel::default();
    let flag = cancel.clone();
    on_signal(move || {
        if flag.is_raised() {
            std::process::exit(INTERRUPTED_STATUS.into());
        }
        flag.raise();
        wake();
    });
    cancel
}

#[cfg(not(any(unix, windows)))]
fn on_signal(_: impl Fn()) {}
