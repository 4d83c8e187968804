//! Streams a CSV file through a program, in constant memory.
//!
//! A row is one line. So the file can be cut between any two lines for threads to share, and a
//! stray quote cannot swallow the rows after it.

mod blocks;
mod header;
mod job;
mod rows;

use crate::print;
use anyhow::{Context, Result};
use blocks::Blocks;
use interval_host::Float;
pub use job::Job;
use rows::Layout;
use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

/// The input that a thread takes at a time, for one output. With its rows and their text it stays
/// in the second-level cache.
const BLOCK_BYTES: usize = 128 << 10;

struct Queue {
    blocks: Blocks,
    /// Signals that the last block handed out has been printed. It hangs up if that never happens.
    printed: Receiver<()>,
}

/// Prints a header and a row of results for each row of `source`, up to the first bad one.
pub fn stream<T: Float>(
    job: Job<T>,
    source: Box<dyn Read + Send>,
    decimal_comma: bool,
    threads: usize,
) -> Result<()> {
    let mut blocks = Blocks::new(source, BLOCK_BYTES.div_ceil(job.program.output_count()));
    let (layout, header_end) =
        header::find(blocks.peek(header::SEARCHED_LINES)?, &job.variables(), decimal_comma)?;
    blocks.skip(header_end);
    print::text(&job.header())?;

    let (start, printed) = mpsc::channel();
    start.send(())?;
    let shared = Arc::new((job, layout, Mutex::new(Queue { blocks, printed })));
    // The threads are not joined, as after an error one may be waiting for input that never comes.
    let (finished, results) = mpsc::channel();
    for _ in 0..threads {
        let (shared, finished) = (shared.clone(), finished.clone());
        thread::Builder::new()
            .spawn(move || finished.send(work(&shared.0, &shared.1, &shared.2)))?;
    }
    drop(finished);
    (0..threads).try_for_each(|_| results.recv().context("a thread has crashed")?)
}

/// Takes blocks until the input ends or any thread fails, and prints each in its turn.
fn work<T: Float>(job: &Job<T>, layout: &Layout, queue: &Mutex<Queue>) -> Result<()> {
    let (mut block, mut text) = (Vec::new(), String::new());
    let mut columns = vec![Vec::new(); layout.sources.len()];
    let mut results = job.result_columns();
    loop {
        let (done, printed) = mpsc::channel();
        let (first_line, turn) = {
            let mut queue = queue.lock().ok().context("a thread has crashed")?;
            (queue.blocks.next(&mut block), std::mem::replace(&mut queue.printed, printed))
        };
        let (rows, outcome) = match first_line {
            Ok(first_line) => layout.read(&block, first_line, &mut columns),
            Err(error) => (0, Err(error)),
        };
        job.evaluate(&columns, rows, &mut results)?;
        job.format(&results, rows, &mut text)?;
        if turn.recv().is_err() {
            return Ok(());
        }
        print::text(&text)?;
        if outcome.is_err() || block.is_empty() {
            return outcome;
        }
        // Nobody listens if the next block's thread has failed, which that thread reports.
        let _ = done.send(());
    }
}
