//! Evaluation into a given buffer allocates nothing for each row.

use interval_host::{Backend, Engine, Options, Program};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local!(static ALLOCATED: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get().wrapping_add(layout.size()));
        // SAFETY: the caller's promises are the ones needed.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are the ones needed.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn allocation_does_not_grow_with_the_rows() {
    let engine =
        Engine::new(Options { backend: Backend::best_cpu(), threads: 1, device: 0 }).unwrap();
    let program = Program::<f64>::parse("x * x - x / 3").unwrap();
    let [_warming, few, many] = [10, 10, crate::sized(100_000)].map(|rows| {
        let (xs, mut results) = (crate::ordinary::<f64>(rows, 1), crate::ordinary::<f64>(rows, 2));
        let before = ALLOCATED.get();
        engine.eval_into(&program, &[(&xs).into()], &mut [(&mut results).into()]).unwrap();
        ALLOCATED.get() - before
    });
    assert_eq!(few, many);
}
