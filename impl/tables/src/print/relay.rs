//! Makes the text of a large target on one core while another writes it.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread;

/// Linux takes whole, aligned blocks of this size into its cache a third faster than ragged ones.
const BLOCK: usize = 256 << 10;

/// Full blocks that may wait for the sink.
const WAITING: usize = 2;

struct Blocks {
    block: Vec<u8>,
    full: SyncSender<Vec<u8>>,
    written: Receiver<Vec<u8>>,
}

impl Write for Blocks {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if self.block.len() == BLOCK {
            self.flush()?;
        }
        let length = text.len().min(BLOCK - self.block.len());
        self.block.extend_from_slice(&text[..length]);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.full.send(std::mem::take(&mut self.block)).map_err(io::Error::other)?;
        self.block = self.written.try_recv().unwrap_or_else(|_| Vec::with_capacity(BLOCK));
        self.block.clear();
        Ok(())
    }
}

/// Gives `sink` what `print` writes. The sink stays on this thread, so it can be any writer.
pub(super) fn relay(
    sink: &mut dyn Write,
    print: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send,
) -> io::Result<()> {
    let ((full, arriving), (returning, written)) = (sync_channel(WAITING), channel());
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, move || {
            let mut blocks = Blocks { block: Vec::with_capacity(BLOCK), full, written };
            // This fails only once the sink has, whose error is the one to report.
            let _ = print(&mut blocks).and_then(|()| blocks.flush());
        })?;
        arriving.into_iter().try_for_each(|block| {
            sink.write_all(&block)?;
            let _ = returning.send(block);
            Ok(())
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sink_gets_all_the_text_in_order_or_stops_it() {
        let text = Vec::from_iter((0..9 * BLOCK + 5).map(|at| (at % 251) as u8));
        let print = |out: &mut dyn Write| text.chunks(100_003).try_for_each(|it| out.write_all(it));
        let mut copy = Vec::new();
        relay(&mut copy, print).unwrap();
        assert!(copy == text);
        let error = relay(&mut &mut copy[..BLOCK + 1], print).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::WriteZero);
    }
}
