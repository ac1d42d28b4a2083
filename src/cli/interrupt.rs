//! Ctrl-C leaves no hidden, half-written file behind.

use crate::disk::abandon_writing;

/// Removes unfinished files on an interrupt. If no handler can be set, the program still ends.
#[cfg(unix)]
pub fn tidy_up_on_interrupt() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            // Dying of the signal itself is what stops a shell's loop.
            abandon_writing(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
        }
    });
}

#[cfg(windows)]
pub fn tidy_up_on_interrupt() {
    const INTERRUPTED: i32 = 130;
    let _ = ctrlc::set_handler(|| abandon_writing(|| std::process::exit(INTERRUPTED)));
}
