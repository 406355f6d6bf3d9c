//! A process tree on Linux and macOS: a process group, and on Linux whatever leaves it too.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, killpg};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use yut_diagnosis::{End, Limits, MB, Usage};

/// The unit of `ru_maxrss`.
const RSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
/// Online judges allow far more stack than a shell's 8 MB.
const MOST_STACK: u64 = 128 * MB;

/// Takes a child out of the terminal's process group, which is where Ctrl-C goes.
pub fn shield_from_ctrl_c(command: &mut Command) {
    command.process_group(0);
}

pub fn was_interrupted(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(libc::SIGINT | libc::SIGTERM | libc::SIGHUP))
}

/// How much stack a program gets. macOS allows just under 64 MB.
pub fn stack_bytes(megabytes: u64) -> u64 {
    let (usual, most) = getrlimit(Resource::RLIMIT_STACK).unwrap_or((8 * MB, 8 * MB));
    (megabytes * MB / 4).max(usual).min(MOST_STACK).min(most)
}

/// A program and its descendants. It is meant for a process that has no other child.
pub struct ProcessTree {
    root: libc::pid_t,
    /// Once the root has been waited for, its number may be another process's.
    is_running: bool,
    system: System,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<ProcessTree> {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        // Both limits are comforts: where they cannot be set, the run goes ahead.
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
        if let Ok((usual, most)) = getrlimit(Resource::RLIMIT_STACK) {
            // A user's own limit may be above `MOST_STACK`, and is not lowered.
            let _ =
                setrlimit(Resource::RLIMIT_STACK, stack_bytes(limits.megabytes).max(usual), most);
        }
        let system = System::new().map_err(io::Error::other)?;
        let root = command.process_group(0).spawn()?.id() as libc::pid_t;
        Ok(ProcessTree { root, is_running: true, system })
    }

    /// How the program ended, and what it and the children that it waited for used.
    pub fn try_wait(&mut self) -> io::Result<Option<(End, Usage)>> {
        let ended = reap(self.root)?;
        self.is_running = ended.is_none();
        Ok(ended.map(|(status, usage)| {
            let end = match status.signal() {
                None => End::Exited(status.code().unwrap_or(-1)),
                Some(n) => {
                    End::Signalled(Signal::try_from(n).map_or(n.to_string(), |s| s.to_string()))
                }
            };
            (end, usage)
        }))
    }

    /// What the living processes use now.
    pub fn usage(&mut self) -> Usage {
        self.descendants().iter().fold(Usage::default(), |sum, process| Usage {
            cpu: sum.cpu + Duration::from_millis(process.accumulated_cpu_time()),
            memory: sum.memory + process.memory(),
        })
    }

    /// Ends every process, and returns the most that any of them had used.
    pub fn kill(&mut self) -> Usage {
        let mut usage = Usage::default();
        self.is_running = false;
        let _ = killpg(nix::unistd::Pid::from_raw(self.root), Signal::SIGKILL);
        // On Linux orphans become our children, so none is left once there is no child to wait
        // for. The bound is for a process that we may not kill.
        for _ in 0..2000 {
            match reap(-1) {
                Ok(Some((_, last))) => usage = usage.max(last),
                Ok(None) => {
                    self.descendants().iter().for_each(|process| _ = process.kill());
                    std::thread::sleep(Duration::from_millis(1));
                }
                Err(_) => break,
            }
        }
        usage
    }

    fn descendants(&mut self) -> Vec<&Process> {
        let mut ours = members(self.root);
        // A kernel may be built without the lists of children.
        if self.is_running && !ours.contains(&self.root) {
            ours.push(self.root);
        }
        let ours = Vec::from_iter(ours.into_iter().map(|pid| Pid::from_u32(pid as u32)));
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&ours), true, wanted);
        ours.iter().filter_map(|&pid| self.system.process(pid)).collect()
    }
}

/// All that descend from this process. Each thread has a list of its own children.
#[cfg(target_os = "linux")]
fn members(_: libc::pid_t) -> Vec<libc::pid_t> {
    let (mut found, mut waiting) = (Vec::new(), vec![std::process::id() as libc::pid_t]);
    while let Some(parent) = waiting.pop() {
        for thread in
            std::fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten()
        {
            let children = std::fs::read_to_string(thread.path().join("children"));
            for child in children.unwrap_or_default().split_whitespace().flat_map(str::parse) {
                found.push(child);
                waiting.push(child);
            }
        }
    }
    found
}

/// The processes of a group.
#[cfg(target_vendor = "apple")]
fn members(group: libc::pid_t) -> Vec<libc::pid_t> {
    let mut found: Vec<libc::pid_t> = vec![0; 1024];
    // SAFETY: the buffer is live, and has the size in bytes that is given.
    unsafe {
        libc::proc_listpgrppids(group, found.as_mut_ptr().cast(), size_of_val(&found[..]) as i32)
    };
    found.retain(|&pid| pid > 0);
    found
}

#[cfg(not(any(target_os = "linux", target_vendor = "apple")))]
fn members(_: libc::pid_t) -> Vec<libc::pid_t> {
    Vec::new()
}

/// No early return may leave the program running.
impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Collects a child that has ended, without waiting. A `pid` of -1 is any child.
fn reap(pid: libc::pid_t) -> io::Result<Option<(ExitStatus, Usage)>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid, and both pointers are to live
    // locals. No safe wrapper returns the usage of one child.
    let (reaped, used) = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        (libc::wait4(pid, &mut status, libc::WNOHANG, &mut used), used)
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let cpu = time(used.ru_utime) + time(used.ru_stime);
    match reaped {
        ..0 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => Ok(Some((
            ExitStatus::from_raw(status),
            Usage { cpu, memory: used.ru_maxrss as u64 * RSS_UNIT },
        ))),
    }
}
