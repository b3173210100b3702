//! A folder to run the command in, with a table folder of its own.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tilebase");

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn prepare(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("TILEBASE_DIR", self.path("tables"));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// The command with `args`, which are separated by spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.prepare(PROGRAM);
        command.args(args.split_whitespace());
        command
    }

    /// Starts the command, and kills it after a minute, so that a test fails where it would hang.
    pub fn spawn(&self, args: &str) -> Running {
        let mut child = self.command(args).spawn().unwrap();
        let (stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (alive, dropped) = mpsc::channel();
        let deadline = Instant::now() + Duration::from_secs(60);
        let status = std::thread::spawn(move || {
            while child.try_wait().unwrap().is_none() {
                let is_wanted = dropped.recv_timeout(Duration::from_millis(2))
                    == Err(RecvTimeoutError::Timeout);
                if !is_wanted || Instant::now() > deadline {
                    child.kill().unwrap();
                }
            }
            child.wait().unwrap().code()
        });
        Running {
            stdin,
            stdout,
            stderr: stderr.unwrap(),
            status: Some(status),
            alive: Some(alive),
        }
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Finished {
        finish(self.command(args), input.as_ref())
    }

    /// Runs a script in which `tilebase` is the command.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Finished {
        let folder = std::path::Path::new(PROGRAM).parent().unwrap();
        let mut command = self.prepare("bash");
        command.env(
            "PATH",
            format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()),
        );
        command.args(["-c", script]);
        finish(command, b"")
    }
}

/// A command whose pipes the test holds. It is killed when this is dropped.
pub struct Running {
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    stderr: ChildStderr,
    status: Option<JoinHandle<Option<i32>>>,
    alive: Option<mpsc::Sender<()>>,
}

impl Running {
    /// The status, or `None` if it had to be killed, and standard error.
    pub fn wait(mut self) -> (Option<i32>, String) {
        let mut message = String::new();
        self.stderr.read_to_string(&mut message).unwrap();
        (self.status.take().unwrap().join().unwrap(), message)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.alive = None;
        self.status.take().map(JoinHandle::join);
    }
}

pub fn finish(mut command: Command, input: &[u8]) -> Finished {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Finished {
        status: output.status.code().unwrap(),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Finished {
    Sandbox::new().run(args, input)
}

impl Finished {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    /// The output of a run that must have failed with this in its message.
    #[track_caller]
    pub fn fails_with(self, message: &str) -> String {
        assert!(
            self.status == 2 && self.err.contains(message),
            "no {message:?} in {self:?}"
        );
        self.out
    }
}
