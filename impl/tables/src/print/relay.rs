//! Makes the text of a large target on one core while another writes it.

use std::io::{self, Write};
use std::sync::mpsc::{channel, sync_channel};
use std::thread;

use super::out::{BLOCK, Sink};

/// Full blocks that may wait for the sink.
const WAITING: usize = 2;

/// Gives `sink` what `print` passes on. The sink stays on this thread, so it can be any writer.
pub(super) fn relay(
    sink: &mut dyn Write,
    print: impl FnOnce(Sink) -> io::Result<()> + Send,
) -> io::Result<()> {
    let ((full, arriving), (returning, written)) = (sync_channel(WAITING), channel());
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, move || {
            // This fails only once the sink has, whose error is the one to report.
            let _ = print(&mut |block| {
                full.send(std::mem::take(block)).map_err(io::Error::other)?;
                *block = written.try_recv().unwrap_or_else(|_| Vec::with_capacity(2 * BLOCK));
                Ok(())
            });
        })?;
        arriving.into_iter().try_for_each(|block: Vec<u8>| {
            sink.write_all(&block)?;
            let _ = returning.send(block);
            Ok(())
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::out::{Out, put};

    #[test]
    fn the_sink_gets_all_the_text_in_order_or_stops_it() {
        let text = String::from_iter((0..9 * BLOCK + 5).map(|at| char::from((at % 127) as u8)));
        let print = |sink: Sink| {
            let mut out = Out::new(sink);
            for piece in [&text[..100_003], &text[100_003..4 * BLOCK], &text[4 * BLOCK..]] {
                put!(out, piece);
            }
            out.finish()
        };
        let mut copy = Vec::new();
        relay(&mut copy, print).unwrap();
        assert!(copy == text.as_bytes());
        let error = relay(&mut &mut copy[..BLOCK + 1], print).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::WriteZero);
    }
}
