//! Reading a pipe in a way that can be called off.
//!
//! When one thread meets a bad row, another may already be waiting for more input, and the run
//! must not wait with it. So the real reads happen on a thread of their own that nobody joins.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

/// What a pipe holds on Linux.
const BLOCK_LEN: usize = 1 << 16;
const BLOCKS_AHEAD: usize = 8;

/// An empty block is the end.
type Block = io::Result<Vec<u8>>;

pub(super) struct Relay {
    blocks: Receiver<Block>,
    current: Cursor<Vec<u8>>,
    ended: Arc<AtomicBool>,
}

/// Ends a [`Relay`]'s input early.
#[derive(Clone)]
pub(in crate::cli) struct Interrupter {
    blocks: SyncSender<Block>,
    ended: Arc<AtomicBool>,
}

impl Relay {
    pub(super) fn start(mut reader: impl Read + Send + 'static) -> io::Result<(Self, Interrupter)> {
        let (sender, blocks) = sync_channel(BLOCKS_AHEAD);
        let ended = Arc::new(AtomicBool::new(false));
        let interrupter = Interrupter {
            blocks: sender.clone(),
            ended: Arc::clone(&ended),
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
        let current = Cursor::default();
        Ok((
            Self {
                blocks,
                current,
                ended,
            },
            interrupter,
        ))
    }
}

impl Read for Relay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let len = self.current.read(buffer)?;
            if len > 0 || buffer.is_empty() || self.ended.load(Ordering::SeqCst) {
                return Ok(len);
            }
            let block = self.blocks.recv().unwrap_or_else(|_| Ok(Vec::new()))?;
            self.ended.fetch_or(block.is_empty(), Ordering::SeqCst);
            self.current = Cursor::new(block);
        }
    }
}

impl Interrupter {
    pub(in crate::cli) fn interrupt(&self) {
        self.ended.store(true, Ordering::SeqCst);
        // If the queue is full, nobody is waiting on it.
        let _ = self.blocks.try_send(Ok(Vec::new()));
    }
}
