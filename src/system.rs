//! The operating system, as a value. Code that differs by system takes it as an argument, so that any one system can
//! test every branch.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// This stands for all systems whose desktop is X11 or Wayland.
    Linux,
    MacOs,
    Windows,
}

impl System {
    /// The system that the program was built for.
    pub const HERE: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };
}
