//! The whole program, from outside. Memory and CPU figures come from Linux's `/proc`.
//! `cargo bench --bench whole -- NAME` runs just `launch`, `moves` or `rooms`.

mod launch;
mod server;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::time::Duration;

fn main() {
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let benchmarks: [(&str, fn()); 3] =
        [("launch", launch::run), ("moves", server::moves), ("rooms", server::rooms)];
    for (_, run) in
        benchmarks.iter().filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name))
    {
        run();
    }
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}

/// The most memory that a process has held, in megabytes.
fn peak_memory(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    support::line(&status, "VmHWM:").trim().trim_end_matches(" kB").parse::<f64>().unwrap() / 1024.0
}
