//! Standard output and standard error, which may be closed or full.

use gravefire_formats::text::printable;
use std::fmt::Display;
use std::io::{self, ErrorKind, StdoutLock, Write};

/// Standard output, which discards what is written once its reader has gone, as with `| head`. The command then runs
/// on to its true exit status. Any other failure, such as a full disk, is an error.
pub struct Stdout {
    lock: StdoutLock<'static>,
    is_closed: bool,
}

pub fn stdout() -> Stdout {
    Stdout { lock: io::stdout().lock(), is_closed: false }
}

impl Stdout {
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn attempt<T>(&mut self, if_closed: T, action: impl FnOnce(&mut StdoutLock) -> io::Result<T>) -> io::Result<T> {
        if !self.is_closed {
            match action(&mut self.lock) {
                Ok(done) => return Ok(done),
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
                Err(error) => {
                    return Err(io::Error::new(error.kind(), format!("cannot write to standard output: {error}")));
                }
            }
        }
        Ok(if_closed)
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(bytes.len(), |out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt((), |out| out.flush())
    }
}

/// Writes to standard error. Messages quote files, so control characters are spelled out.
pub fn report(label: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    // There is nowhere left to report that this failed, and it must not change the exit status.
    _ = writeln!(io::stderr(), "{label}: {}", lines.join("\n"));
}

pub fn warn(message: impl Display) {
    report("warning", &message.to_string());
}
