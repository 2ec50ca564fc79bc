//! What Linux says of a process.

use std::{fs, thread::sleep, time::Duration};

const TICKS_A_SECOND: f64 = 100.0;
/// Places in `/proc/PID/stat`.
const TICKS_IN_PROGRAM: usize = 13;
const TICKS_IN_KERNEL: usize = 14;

pub fn resident_megabytes(pid: u32) -> u64 {
    status(pid, "VmRSS:") / 1024
}

pub fn threads(pid: u32) -> u64 {
    status(pid, "Threads:")
}

fn status(pid: u32, name: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let (_, rest) = status.split_once(name).expect("the process still runs");
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

/// Watches the process for `time`.
pub fn share_of_core(pid: u32, time: Duration) -> f64 {
    let before = seconds_used(pid);
    sleep(time);
    (seconds_used(pid) - before) / time.as_secs_f64()
}

fn seconds_used(pid: u32) -> f64 {
    let statistics = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let fields: Vec<&str> = statistics.split(' ').collect();
    let in_program: f64 = fields[TICKS_IN_PROGRAM].parse().unwrap();
    let in_kernel: f64 = fields[TICKS_IN_KERNEL].parse().unwrap();
    (in_program + in_kernel) / TICKS_A_SECOND
}
