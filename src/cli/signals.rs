//! Ending at Ctrl-C, or at a request to terminate, without leaving a partial file.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::Duration;
use std::{fs, process, thread};

use signal_hook::{consts, flag, low_level};

use crate::store::partial;

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM];

/// The signal that has come, or 0. Setting this is all that a handler may safely do.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Lets signals end the first process of a container, which gets only those that it handles.
pub fn watch_if_first_process() {
    if is_first_process() {
        watch();
    }
}

/// From now on, a signal removes the partial files before it ends the process.
pub fn watch() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        partial::start_listing();
        // A thread of its own, since the others may be waiting for input.
        let watcher = thread::Builder::new().spawn(|| {
            loop {
                thread::sleep(Duration::from_millis(20));
                obey();
            }
        });
        // Without a watcher or a handler, the next run in the folder does the removing.
        if watcher.is_ok() {
            for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
                let _ = flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize);
            }
        }
    });
}

/// If a signal has come, dies of it, so that a shell running a script stops too.
pub fn obey() {
    let signal = RECEIVED.load(Ordering::SeqCst) as c_int;
    if signal != 0 {
        partial::remove_all_and_end(|| {
            // The first process cannot die of its own signal, and the emulation would then abort.
            if !is_first_process() {
                let _ = low_level::emulate_default_handler(signal);
            }
            process::exit(128 + signal)
        });
    }
}

fn is_first_process() -> bool {
    process::id() == 1
}

/// Whether the process was told to outlive `signal`, as by `nohup`.
fn is_ignored(signal: c_int) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        // Only Linux tells without unsafe code. Elsewhere, leave alone the one that `nohup` sets.
        None => !matches!(signal, consts::SIGINT | consts::SIGTERM),
    }
}
