//! What a signal, or one of Windows' status codes, says of how a program died.

use super::run::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Crash {
    BadAddress,
    StackOverflow,
    Arithmetic,
    Trap,
    Abort,
    CorruptHeap,
    UncaughtException,
    OutOfMemory,
    Killed,
    /// The system could not load it, so none of its code ran.
    MissingLibrary,
}

/// The only one of these signals whose number differs between Linux and macOS.
const SIGBUS: i32 = if cfg!(target_vendor = "apple") { 10 } else { 7 };

const SIGNALS: &[(i32, &str, Crash)] = &[
    (4, "SIGILL", Crash::Trap),
    (5, "SIGTRAP", Crash::Trap),
    (6, "SIGABRT", Crash::Abort),
    (SIGBUS, "SIGBUS", Crash::BadAddress),
    (8, "SIGFPE", Crash::Arithmetic),
    (9, "SIGKILL", Crash::Killed),
    (11, "SIGSEGV", Crash::BadAddress),
];

/// No Unix exit code is this large.
const STATUSES: &[(u32, &str, Crash)] = &[
    (0x2047_4343, "GCC C++ exception", Crash::UncaughtException),
    (0x4000_0015, "FATAL_APP_EXIT", Crash::Abort),
    (0x8000_0003, "BREAKPOINT", Crash::Trap),
    (0xC000_0005, "ACCESS_VIOLATION", Crash::BadAddress),
    (0xC000_0017, "NO_MEMORY", Crash::OutOfMemory),
    (0xC000_001D, "ILLEGAL_INSTRUCTION", Crash::Trap),
    (0xC000_007B, "INVALID_IMAGE_FORMAT", Crash::MissingLibrary),
    (0xC000_0094, "INTEGER_DIVIDE_BY_ZERO", Crash::Arithmetic),
    (0xC000_0095, "INTEGER_OVERFLOW", Crash::Arithmetic),
    (0xC000_0096, "PRIVILEGED_INSTRUCTION", Crash::Trap),
    (0xC000_00FD, "STACK_OVERFLOW", Crash::StackOverflow),
    (0xC000_0135, "DLL_NOT_FOUND", Crash::MissingLibrary),
    (0xC000_0139, "ENTRYPOINT_NOT_FOUND", Crash::MissingLibrary),
    (0xC000_0142, "DLL_INIT_FAILED", Crash::MissingLibrary),
    (0xC000_0374, "HEAP_CORRUPTION", Crash::CorruptHeap),
    // Despite its name, this is how Windows' C library ends any `abort`.
    (0xC000_0409, "STACK_BUFFER_OVERRUN", Crash::Abort),
    (0xE06D_7363, "Visual C++ exception", Crash::UncaughtException),
];

impl Ending {
    pub fn crash(self) -> Option<Crash> {
        match self {
            Self::Trap(crash) => Some(crash),
            _ => self.lookup().map(|(_, crash)| crash),
        }
    }

    /// Its number and name as one would search for them, such as `11, SIGSEGV`.
    pub fn code(self) -> Option<String> {
        let number = match self {
            Self::Signal(number) | Self::ExitCode(number @ -1..=0xFFFF) => number.to_string(),
            Self::ExitCode(status) => format!("{status:#X}"),
            _ => return None,
        };
        Some(self.lookup().into_iter().fold(number, |number, (name, _)| number + ", " + name))
    }

    fn lookup(self) -> Option<(&'static str, Crash)> {
        fn find<N: PartialEq>(
            table: &[(N, &'static str, Crash)],
            number: N,
        ) -> Option<(&'static str, Crash)> {
            table.iter().find(|row| row.0 == number).map(|row| (row.1, row.2))
        }
        match self {
            Self::Signal(signal) => find(SIGNALS, signal),
            Self::ExitCode(code) => find(STATUSES, code.cast_unsigned()),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_spelled_as_they_are_documented() {
        let endings = [Ending::Signal(11), Ending::ExitCode(-1_073_741_571), Ending::ExitCode(3)];
        assert_eq!(
            endings.map(|ending| ending.code().unwrap()),
            ["11, SIGSEGV", "0xC00000FD, STACK_OVERFLOW", "3"]
        );
        assert_eq!(
            endings.map(Ending::crash),
            [Some(Crash::BadAddress), Some(Crash::StackOverflow), None]
        );
    }
}
