//! How the system treats what is typed at the terminal.

pub use system::Mode;

/// For a terminal without the line editor, such as one whose output is redirected.
pub fn set_echo(on: bool) {
    if let Some(mode) = Mode::current() {
        mode.with_echo(on).apply();
    }
}

#[cfg(unix)]
mod system {
    use std::io::stdin;

    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    pub struct Mode(Termios);

    impl Mode {
        pub fn current() -> Option<Self> {
            tcgetattr(stdin()).ok().map(Self)
        }

        pub fn with_echo(mut self, on: bool) -> Self {
            self.0.local_modes.set(LocalModes::ECHO, on);
            self
        }

        pub fn apply(&self) {
            let _ = tcsetattr(stdin(), OptionalActions::Now, &self.0);
        }
    }
}

#[cfg(windows)]
mod system {
    use std::{io::stdin, os::windows::io::AsRawHandle};

    use windows_sys::Win32::System::Console::{ENABLE_ECHO_INPUT, GetConsoleMode, SetConsoleMode};

    pub struct Mode(u32);

    impl Mode {
        pub fn current() -> Option<Self> {
            let mut mode = 0;
            // SAFETY: it only writes `mode`, and fails on a handle that is no console.
            (unsafe { GetConsoleMode(stdin().as_raw_handle(), &mut mode) } != 0)
                .then_some(Self(mode))
        }

        pub fn with_echo(self, on: bool) -> Self {
            Self(if on { self.0 | ENABLE_ECHO_INPUT } else { self.0 & !ENABLE_ECHO_INPUT })
        }

        pub fn apply(&self) {
            // SAFETY: it touches no memory of ours, and fails on a handle that is no console.
            unsafe { SetConsoleMode(stdin().as_raw_handle(), self.0) };
        }
    }
}
