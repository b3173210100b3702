//! Reading a pipe in a way that can be called off, or given a time limit.
//!
//! When one thread meets a bad row, another may already be waiting for more input, and the run
//! must not wait with it. So the real reads happen on a thread of their own that nobody joins.

use std::io::{self, BufRead, Cursor, ErrorKind, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

use crate::cancel::Cancel;

/// What a pipe holds on Linux.
const BLOCK_LEN: usize = 1 << 16;
const BLOCKS_AHEAD: usize = 8;

/// An empty block is the end.
type Block = io::Result<Vec<u8>>;

pub struct Relay {
    blocks: Receiver<Block>,
    current: Cursor<Vec<u8>>,
    ended: Cancel,
}

/// Ends a [`Relay`]'s input early.
pub type Interrupt = Box<dyn Fn() + Send + Sync>;

impl Relay {
    pub fn start(mut reader: impl Read + Send + 'static) -> io::Result<(Self, Interrupt)> {
        let (sender, blocks) = sync_channel(BLOCKS_AHEAD);
        let (current, ended) = (Cursor::default(), Cancel::new());
        let (waker, end) = (sender.clone(), ended.clone());
        let interrupt = move || {
            end.request();
            // If the queue is full, nobody is waiting on it.
            let _ = waker.try_send(Ok(Vec::new()));
        };
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; BLOCK_LEN];
            loop {
                let block = match reader.read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    result => result.map(|len| buffer[..len].to_vec()),
                };
                let is_last = !block.as_ref().is_ok_and(|block| !block.is_empty());
                if sender.send(block).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok((
            Self {
                blocks,
                current,
                ended,
            },
            Box::new(interrupt),
        ))
    }

    /// Whether a read would no longer wait, after waiting for up to this long.
    pub fn is_ready_within(&mut self, patience: Duration) -> io::Result<bool> {
        if self.current.fill_buf()?.is_empty() && !self.ended.is_requested() {
            self.current = Cursor::new(match self.blocks.recv_timeout(patience) {
                Err(RecvTimeoutError::Timeout) => return Ok(false),
                block => block.unwrap_or(Ok(Vec::new()))?,
            });
            if self.current.get_ref().is_empty() {
                self.ended.request();
            }
        }
        Ok(true)
    }
}

impl Read for Relay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.is_ready_within(Duration::MAX)?;
        self.current.read(buffer)
    }
}
