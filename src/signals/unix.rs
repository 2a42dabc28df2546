//! The signals of Linux and macOS.

use libc::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

pub(super) fn on_signal(act: impl Fn() + Send + 'static) {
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

#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and without a new action the call only fills in the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
