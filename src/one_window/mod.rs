//! One window owns the stored state. A later start hands its files to that window, and ends.
//!
//! The owner holds a lock in the state's folder, which the system lets go of after a crash. Beside the lock it writes
//! the address of its `channel`. A later start sends a [`Launch`] there, and waits until the window has taken it.

mod channel;

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use interprocess::local_socket::traits::Listener as _;
use interprocess::local_socket::{Listener, Stream};
use serde::{Deserialize, Serialize};

use self::channel::Address;

const LOCK: &str = "window.lock";
const ADDRESS: &str = "window.address";
const RETRY_DELAY: Duration = Duration::from_millis(50);
/// The owner answers with this once it has taken a launch.
const TAKEN: &[u8; 1] = b"\n";

/// What a start of the program asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Launch {
    pub size: Option<usize>,
    /// The tag that `--language` gave.
    pub language: Option<String>,
    /// These are absolute paths, since the owner may be in another folder. A path need not be Unicode.
    pub files: Vec<std::ffi::OsString>,
}

pub enum Role {
    Owner(Owner),
    /// The owner has taken the launch, so this program has nothing left to do.
    HandedOver,
    /// There is an owner, but it does not answer.
    Second,
}

/// The right to the stored state, until this is dropped or the program ends.
pub struct Owner {
    listener: Option<Listener>,
    launches: Option<Receiver<(Launch, Stream)>>,
    _address: Option<Address>,
    _lock: Option<File>,
}

/// Becomes the owner of the state in this folder, or hands the launch to the owner. One that is still opening its
/// window, or closing it, is waited for.
pub fn claim(folder: &Path, launch: &Launch, patience: Duration) -> Role {
    let deadline = Instant::now() + patience;
    loop {
        let failure = match lock(folder) {
            Ok(lock) => return Role::Owner(Owner::new(folder, Some(lock))),
            Err(failure) => failure,
        };
        match hand_over(folder, launch, deadline) {
            Ok(()) => return Role::HandedOver,
            Err(_) if Instant::now() >= deadline => return Role::Second,
            // Some network drives have no locks. There, whoever finds nobody listening is the owner.
            Err(_) if matches!(failure, TryLockError::Error(_)) => {
                return Role::Owner(Owner::new(folder, None));
            }
            Err(_) => thread::sleep(RETRY_DELAY),
        }
    }
}

fn lock(folder: &Path) -> Result<File, TryLockError> {
    fs::create_dir_all(folder).map_err(TryLockError::Error)?;
    let file = File::options().read(true).append(true).create(true).open(folder.join(LOCK));
    let file = file.map_err(TryLockError::Error)?;
    file.try_lock()?;
    Ok(file)
}

/// The exchange has a thread of its own, since Windows has no time limit for a pipe.
fn hand_over(folder: &Path, launch: &Launch, deadline: Instant) -> io::Result<()> {
    let address = PathBuf::from(fs::read_to_string(folder.join(ADDRESS))?);
    let line = serde_json::to_string(launch)? + "\n";
    let (sender, outcome) = mpsc::channel();
    let exchange = move || {
        let mut stream = channel::connect(&address)?;
        stream.write_all(line.as_bytes())?;
        stream.read_exact(&mut [0; TAKEN.len()])
    };
    thread::Builder::new().spawn(move || sender.send(exchange()))?;
    outcome.recv_timeout(deadline.saturating_duration_since(Instant::now())).map_err(io::Error::other)?
}

impl Owner {
    /// An owner that cannot listen still owns the state. Later starts then open a window that keeps nothing.
    fn new(folder: &Path, lock: Option<File>) -> Self {
        let (listener, address) = channel::listen().ok().unzip();
        if let Some(address) = &address {
            fs::write(folder.join(ADDRESS), address.path().as_os_str().as_encoded_bytes()).ok();
        }
        Self { listener, launches: None, _address: address, _lock: lock }
    }

    /// Begins to receive the launches of later starts, and calls `wake` for each.
    pub fn listen(&mut self, wake: impl Fn() + Send + 'static) {
        let Some(listener) = self.listener.take() else { return };
        let (sender, launches) = mpsc::channel();
        self.launches = Some(launches);
        let receive = move || {
            while let Ok(stream) = listener.accept() {
                if let Ok(launch) = read_launch(&stream) {
                    sender.send((launch, stream)).ok();
                    wake();
                }
            }
        };
        thread::Builder::new().name("queens-launches".into()).spawn(receive).ok();
    }

    /// Takes the launches that have come, and lets their programs end. Those that are not taken before the owner is
    /// dropped go on to open a window of their own.
    pub fn take_launches(&self) -> Vec<Launch> {
        let mut taken = Vec::new();
        for (launch, mut stream) in self.launches.iter().flat_map(Receiver::try_iter) {
            if stream.write_all(TAKEN).is_ok() {
                taken.push(launch);
            }
        }
        taken
    }
}

fn read_launch(stream: &Stream) -> io::Result<Launch> {
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}
