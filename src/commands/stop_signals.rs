//! The signals on which a server saves and exits.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::register;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A flag that any of them sets.
pub fn stop_flag() -> std::io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGTERM, SIGINT] {
        register(signal, stop.clone())?;
    }
    #[cfg(unix)]
    register(signal_hook::consts::SIGHUP, if outlives_its_terminal() { Arc::default() } else { stop.clone() })?;
    Ok(stop)
}

/// Whether it was started with SIGHUP ignored, as by `nohup`. Only Linux tells safe code that. Elsewhere it goes by
/// the log, which `nohup` always takes away from the terminal.
#[cfg(unix)]
fn outlives_its_terminal() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let bit = 1 << (signal_hook::consts::SIGHUP - 1);
    ignored.map_or_else(|| !std::io::stdout().is_terminal(), |signals| signals & bit != 0)
}
