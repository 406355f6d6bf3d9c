//! A run's standard input. It is a file, as on the online judge: a program may ask for its size.

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::time::{Duration, SystemTime};

use super::os;

pub(super) struct Input {
    file: File,
    last_read: SystemTime,
}

impl Input {
    pub fn new(text: &str) -> io::Result<Input> {
        let mut file = os::scratch_file()?;
        file.write_all(text.as_bytes())?;
        file.rewind()?;
        let long_ago = SystemTime::now() - Duration::from_secs(1 << 20);
        file.set_times(FileTimes::new().set_accessed(long_ago))?;
        Ok(Input { last_read: file.metadata()?.accessed()?, file })
    }

    pub fn for_the_program(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// A program that opens `/dev/stdin` has a position of its own, so only the time shows its read.
    /// Windows has no such path, and there the time can change though the program reads nothing.
    pub fn was_read(mut self) -> io::Result<bool> {
        let was_touched = cfg!(unix) && self.file.metadata()?.accessed()? != self.last_read;
        Ok(was_touched || self.file.stream_position()? > 0)
    }
}
