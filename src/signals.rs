//! Ends the program tidily when the system asks it to.

use crate::cancel::Cancel;

/// The exit status of a program that was interrupted, as shells have it.
pub const INTERRUPTED_STATUS: u8 = 130;

/// Returns a flag that Ctrl+C, a request to terminate or a lost terminal raises, and then calls `wake`. A second such
/// signal ends the program at once.
pub fn interruption(wake: impl Fn() + Send + 'static) -> Cancel {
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

#[cfg(not(unix))]
fn on_signal(act: impl Fn() + Send + 'static) {
    ctrlc::try_set_handler(act).ok();
}

#[cfg(unix)]
fn on_signal(act: impl Fn() + Send + 'static) {
    use libc::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    // Under `nohup` a hangup stays ignored. With SIGXFSZ caught, a write past the size limit is a plain error.
    let wanted = [SIGINT, SIGTERM, SIGHUP, SIGXFSZ].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    let listen = move || {
        for signal in signals.forever() {
            if signal != SIGXFSZ {
                act();
            }
        }
    };
    std::thread::Builder::new().name("queens-signals".into()).spawn(listen).ok();
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and without a new action the call only fills in the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
