//! What only a GPU engine has: streams, foreign memory, and resources to leak.

use crate::{ordinary, span};
use interval_core::{Compact, Interval, Op};
use interval_host::cust::context::Context;
use interval_host::cust::memory::{DeviceBuffer, mem_get_info};
use interval_host::cust::stream::{Stream, StreamFlags};
use interval_host::cust::{self, device::Device};
use interval_host::{Backend, Engine, Error, Grid, Input, Options, Program};

fn gpu() -> Engine {
    Engine::new(Backend::Cuda).unwrap()
}

fn primary_context() -> Context {
    cust::init(cust::CudaFlags::empty()).unwrap();
    Context::new(Device::get_device(0).unwrap()).unwrap()
}

fn squares(xs: &[Interval]) -> Vec<Interval> {
    xs.iter().map(|x| x.sqr()).collect()
}

#[test]
#[ignore = "needs a GPU"]
fn evaluates_on_memory_and_streams_that_others_own() {
    let (_context, xs) = (primary_context(), ordinary::<f64>(100_001, 1));
    let new_stream = || Stream::new(StreamFlags::DEFAULT, None).unwrap();
    let mut rows = DeviceBuffer::from_slice(&xs).unwrap();
    let engine = Engine::on_stream(Options::default(), new_stream()).unwrap();
    engine
        .apply::<f64>(Op::Sqr, 0, &[Input::from_output(0)], engine.view_mut(&mut rows).unwrap())
        .unwrap();
    assert_eq!(engine.view(&rows).unwrap().to_vec().unwrap(), squares(&xs));

    let (stream, address) = (new_stream(), rows.as_device_ptr().as_raw());
    // SAFETY: the stream and the rows outlive the engine, and nothing else uses them meanwhile.
    unsafe {
        let engine = Engine::on_raw_stream(Options::default(), stream.as_inner().cast()).unwrap();
        let view = engine.view_raw_mut::<Interval>(address, xs.len()).unwrap();
        engine.apply::<f64>(Op::Sqr, 0, &[Input::from_output(0)], view).unwrap();
        stream.synchronize().unwrap();
        assert!(matches!(
            engine.view_raw::<Interval>(address + 8, 1),
            Err(Error::InvalidArgument(_))
        ));
        assert_eq!(
            engine.view_raw::<Interval>(xs.as_ptr() as u64, 1).unwrap_err(),
            Error::ForeignBuffer
        );
    }
    assert_eq!(rows.as_host_vec().unwrap(), squares(&squares(&xs)));
}

#[test]
#[ignore = "needs a GPU"]
fn memory_of_another_context_or_backend_is_refused() {
    let (engine, xs) = (gpu(), ordinary::<f64>(10, 1));
    let (buffer, cpu) = (engine.upload(&xs).unwrap(), Engine::new(Backend::Portable).unwrap());
    assert_eq!(cpu.dot::<f64>(&buffer, &buffer), Err(Error::ForeignBuffer));

    let mut other = std::ptr::null_mut();
    // SAFETY: this makes a second context current, and destroys it once its objects are gone.
    unsafe {
        assert_eq!(cust::sys::cuCtxCreate_v2(&mut other, 0, 0), cust::sys::CUresult::CUDA_SUCCESS);
        assert_eq!(
            engine.view(&DeviceBuffer::from_slice(&xs).unwrap()).unwrap_err(),
            Error::ForeignBuffer
        );
        let stream = Stream::new(StreamFlags::DEFAULT, None).unwrap();
        assert!(matches!(
            Engine::on_stream(Options::default(), stream),
            Err(Error::InvalidArgument(_))
        ));
        assert_eq!(engine.dot::<f64>(&buffer, &buffer), cpu.dot::<f64>(&xs, &xs));
        cust::sys::cuCtxDestroy_v2(other);
    }
}

#[test]
#[ignore = "needs a GPU"]
fn engines_and_buffers_are_shared_and_dropped_in_any_order() {
    let (first, second, program) = (gpu(), gpu(), Program::<f64>::parse("x^2").unwrap());
    let work = |seed| {
        let xs = ordinary::<f64>(500_000, seed);
        let mut buffer = first.upload(&first.eval(&program, &[(&xs).into()]).unwrap()[0]).unwrap();
        for engine in [&first, &second, &first] {
            engine
                .eval_into(&program, &[Input::from_output(0)], &mut [(&mut buffer).into()])
                .unwrap();
        }
        (xs, buffer)
    };
    let results = std::thread::scope(|scope| {
        [1, 2, 3, 4, 5, 6]
            .map(|seed| scope.spawn(move || work(seed)))
            .map(|thread| thread.join().unwrap())
    });
    drop((first, second, program));
    for (xs, buffer) in results {
        assert_eq!(buffer.to_vec().unwrap(), squares(&squares(&squares(&squares(&xs)))));
    }
}

#[test]
#[ignore = "needs a GPU"]
fn auto_agrees_wherever_it_runs() {
    let (engine, xs, program) = (
        Engine::auto(),
        ordinary::<f64>(1 << 20, 1),
        Program::<f64>::parse("sin(x) * exp(x)").unwrap(),
    );
    let expected = Engine::new(Backend::best_cpu()).unwrap().sum(&program, &[(&xs).into()]);
    assert_eq!(engine.backend(), Backend::Cuda);
    assert_eq!(engine.sum(&program, &[(&engine.upload(&xs).unwrap()).into()]), expected);
    assert!((0..50).all(|_| engine.sum(&program, &[(&xs).into()]) == expected));
}

/// These measure or fill the whole device, so they need `--test-threads 1`.
mod alone {
    use super::*;

    #[test]
    #[ignore = "needs a GPU with 24 GB to itself"]
    fn more_than_four_billion_rows() {
        const SIDE: u32 = (1 << 16) + 1;
        let (engine, side) = (gpu(), (span::<f32>(0.0, SIDE.into()), SIDE));
        let grid = Grid::new(&[side, side]).unwrap();
        let mut rows = engine.buffer::<Compact<half::bf16>>(grid.rows()).unwrap();
        let program = Program::<f32>::parse("x + y - 131074").unwrap();
        engine.eval_into(&program, &grid.inputs(), &mut [(&mut rows).into()]).unwrap();
        let copy = Program::<f32>::parse("x").unwrap();
        assert_eq!(
            engine.find(&copy, &[(&rows).into()], Interval::ZERO).unwrap(),
            [grid.rows() as u64 - 1]
        );
        assert_eq!(engine.hull(&copy, &[(&rows).into()]).unwrap(), [span(-132_096.0, 0.0)]);
    }

    #[test]
    #[ignore = "needs a GPU to itself"]
    fn running_out_of_memory_is_recoverable() {
        let (engine, mut held) = (gpu(), Vec::new());
        let error = loop {
            match engine.buffer::<u64>(1 << 29) {
                Ok(buffer) => held.push(buffer),
                Err(error) => break error,
            }
        };
        assert_eq!(error, Error::OutOfMemory { memory: "device", bytes: 1 << 32 });
        held.pop();
        let x = engine.upload(&[span::<f64>(1.0, 2.0)]).unwrap();
        assert_eq!(engine.dot::<f64>(&x, &x), Ok(span(1.0, 4.0)));
    }

    #[test]
    #[ignore = "needs a GPU to itself"]
    fn ten_thousand_cycles_leak_nothing() {
        let (_context, xs, kept) =
            (primary_context(), ordinary::<f64>(1000, 1), Program::<f64>::parse("x^2").unwrap());
        let cycle = |round: usize| {
            let (engine, fresh) = (gpu(), round.is_multiple_of(100));
            let program = if fresh { Program::parse("x^2").unwrap() } else { kept.clone() };
            let mut buffer = engine.upload(&xs).unwrap();
            let input = if fresh { (&xs).into() } else { Input::from_output(0) };
            engine.eval_into(&program, &[input], &mut [(&mut buffer).into()]).unwrap();
        };
        let resident_pages = || {
            std::fs::read_to_string("/proc/self/statm")
                .unwrap()
                .split(' ')
                .nth(1)
                .unwrap()
                .parse::<usize>()
                .unwrap()
        };
        (0..300).for_each(cycle);
        let (free, pages) = (mem_get_info().unwrap().0, resident_pages());
        (0..10_000).for_each(cycle);
        assert!(mem_get_info().unwrap().0 >= free);
        assert!(resident_pages() < pages + 256, "{} pages grew to {}", pages, resident_pages());
    }
}
