//! Puts off the program's end while others that it started are running.
//!
//! Those are in groups of their own, so they hear no signal of ours, and would outlive us.

use std::{
    io,
    sync::{
        Arc, LazyLock, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

/// A shell reports a program that a signal has ended by this plus the signal's number.
const SIGNALLED: i32 = 128;

#[derive(Default)]
struct Signals {
    /// While it is set, a signal has its usual effect.
    is_idle: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    caught: Arc<AtomicUsize>,
    shields: Mutex<usize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals::default();
    signals.is_idle.store(true, SeqCst);
    #[cfg(not(target_family = "wasm"))]
    {
        use signal_hook::{consts, flag};

        #[cfg(unix)]
        let ending = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
        #[cfg(not(unix))]
        let ending = [consts::SIGINT, consts::SIGTERM];
        for signal in ending {
            // These fail only for a signal that cannot be caught.
            let _ = flag::register_conditional_default(signal, signals.is_idle.clone());
            let _ = flag::register_usize(signal, signals.caught.clone(), signal as usize);
        }
    }
    signals
});

/// While one is held, a signal is only noted. The program ends when the last is dropped.
pub struct Shield;

impl Shield {
    pub fn raise() -> io::Result<Self> {
        let mut shields = SIGNALS
            .shields
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if SIGNALS.caught.load(SeqCst) != 0 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        *shields += 1;
        SIGNALS.is_idle.store(false, SeqCst);
        Ok(Self)
    }

    #[expect(clippy::unused_self, reason = "only its holder has a reason to ask")]
    pub fn is_struck(&self) -> bool {
        SIGNALS.caught.load(SeqCst) != 0
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        let mut shields = SIGNALS
            .shields
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        *shields -= 1;
        if *shields > 0 {
            return;
        }
        SIGNALS.is_idle.store(true, SeqCst);
        if let Ok(signal @ 1..) = i32::try_from(SIGNALS.caught.load(SeqCst)) {
            std::process::exit(SIGNALLED + signal);
        }
    }
}
