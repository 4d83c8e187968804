//! The ways in which rows reach a program and leave it.

use crate::{awkward, ordinary, sized, span};
use half::{bf16, f16};
use interval_core::{Compact, Float, Interval, Op};
use interval_host::{Backend, Engine, Grid, Input, Options, OutputElement, Program};

fn product<T: Float>(xs: &[Interval<T>], ys: &[Interval<T>]) -> Vec<Interval<T>> {
    xs.iter().zip(ys).map(|(&x, &y)| x * y).collect()
}

fn buffers_and_slices_mix<T: Float>(engine: &Engine) {
    // The largest is streamed in several chunks.
    for rows in [0, 1, 31, 257, 1025, 700_001].map(sized) {
        let (xs, ys) = (ordinary::<T>(rows, 1), ordinary::<T>(rows, 2));
        let (x_buffer, y_buffer) = (engine.upload(&xs).unwrap(), engine.upload(&ys).unwrap());
        let (expected, mut on_host) = (product(&xs, &ys), vec![Interval::<T>::EMPTY; rows]);
        engine.apply::<T>(Op::Mul, 0, &[(&x_buffer).into(), (&ys).into()], &mut on_host).unwrap();
        assert_eq!(on_host, expected);
        let mut padded = engine.buffer::<Interval<T>>(rows + 2).unwrap();
        engine
            .apply::<T>(
                Op::Mul,
                0,
                &[(&x_buffer).into(), (&y_buffer).into()],
                padded.slice_mut(1..=rows),
            )
            .unwrap();
        assert_eq!(
            padded.to_vec().unwrap(),
            [&[Interval::ZERO], &expected[..], &[Interval::ZERO]].concat()
        );
    }
}

fn updates_in_place<T: Float>(engine: &Engine) {
    let (xs, ys) = (ordinary::<T>(sized(300_001), 1), ordinary::<T>(sized(300_001), 2));
    let (mut first, mut second) = (xs.clone(), engine.upload(&ys).unwrap());
    let program = Program::<T>::parse_with_inputs("x * y; x", &["x", "y"]).unwrap();
    let inputs = [Input::from_output(0), Input::from_output(1)];
    engine.eval_into(&program, &inputs, &mut [(&mut first).into(), (&mut second).into()]).unwrap();
    assert_eq!((first, second.to_vec().unwrap()), (product(&xs, &ys), xs));
}

fn gathers<T: Float>(engine: &Engine) {
    let rows = awkward::<T>(sized(500));
    let indices: Vec<u64> =
        (0..sized(300_003) as u64).map(|i| i * 37 % 510).chain([u64::MAX]).collect();
    let expected: Vec<_> =
        indices.iter().map(|&i| rows.get(i as usize).map_or(Interval::EMPTY, |&x| -x)).collect();
    let (rows, index_buffer) = (engine.upload(&rows).unwrap(), engine.upload(&indices).unwrap());
    for input in [Input::<T>::gather(&rows, &indices), Input::gather(&rows, &index_buffer)] {
        assert_eq!(engine.eval(&Program::parse("-x").unwrap(), &[input]).unwrap()[0], expected);
    }
}

fn grids_cover_their_box<T: Float>(engine: &Engine) {
    let tiny = Interval::new(T::ZERO, T::ZERO.next_up().next_up()).unwrap();
    let sides = [span(-1.0, 0.7), Interval::new(-T::MAX, T::MAX).unwrap(), tiny, span(3.0, 3.0)];
    let program = Program::<T>::parse("x; y").unwrap();
    for (whole, counts) in sides
        .into_iter()
        .flat_map(|whole| [(1, 1), (7, 3), (2, 301), (3, 50_001)].map(|counts| (whole, counts)))
    {
        let (outer, inner) = (counts.0, sized(counts.1));
        let grid = Grid::new(&[(span(0.0, 21.0), outer), (whole, inner as u32)]).unwrap();
        let outputs = engine.eval(&program, &grid.inputs()).unwrap();
        assert_eq!(outputs[0].len(), grid.rows());
        for (row, &first) in outputs[0].iter().enumerate() {
            assert_eq!(grid.cell(row).unwrap(), [first, outputs[1][row]]);
            let (slab, step) = ((row / inner) as f64, 21.0 / f64::from(outer));
            assert_eq!(first, span(slab * step, (slab + 1.0) * step));
        }
        let cells = &outputs[1][..inner];
        assert_eq!((cells[0].inf(), cells[inner - 1].sup()), (whole.inf(), whole.sup()));
        assert!(
            cells
                .windows(2)
                .all(|pair| pair[0].sup() == pair[1].inf() && pair[0].inf() <= pair[0].sup())
        );
    }
}

/// Checks storage against a search of all 16-bit values.
fn compact<H: Copy + Default>(engine: &Engine, value_of: fn(u16) -> f32)
where
    Compact<H>: OutputElement<f32> + From<Interval<f32>> + Into<Interval<f32>>,
{
    let encodings = (0..=u16::MAX).step_by(if cfg!(miri) { 0x1f80 } else { 1 });
    let mut values: Vec<f32> = encodings.map(value_of).filter(|value| !value.is_nan()).collect();
    values.sort_by(f32::total_cmp);
    let mut rows: Vec<_> = values
        .iter()
        .flat_map(|&value| [value.next_down(), value, value.next_up()].map(Interval::point))
        .collect();
    rows.extend(awkward::<f32>(sized(5001)));

    let (copy, mut stored) =
        (Program::<f32>::parse("x").unwrap(), vec![Compact::<H>::default(); rows.len()]);
    engine.eval_into(&copy, &[(&rows).into()], &mut [(&mut stored).into()]).unwrap();
    let loaded = engine.eval(&copy, &[(&stored).into()]).unwrap().remove(0);
    for ((x, stored), loaded) in rows.into_iter().zip(stored).zip(loaded) {
        assert_eq!([stored.into(), Compact::<H>::from(x).into()], [loaded; 2]);
        if x.is_empty() || cfg!(miri) {
            assert!(x.subset(loaded) && loaded.is_empty() == x.is_empty());
        } else {
            let below = values[values.partition_point(|&value| value <= x.inf()) - 1];
            assert_eq!(
                Interval::new(below, values[values.partition_point(|&value| value < x.sup())]),
                Ok(loaded),
                "{x:?}"
            );
        }
    }
}

/// The formats are particular to each type.
fn other_formats<T: Float>(engine: &Engine) {
    let narrow = awkward::<f32>(sized(1001));
    let points: Vec<f32> = narrow.iter().map(|x| x.sup()).chain([f32::NAN]).collect();
    if T::BITS == 32 {
        compact::<f16>(engine, |bits| f16::from_bits(bits).to_f32_const());
        compact::<bf16>(engine, |bits| bf16::from_bits(bits).to_f32_const());
        let outputs =
            engine.eval(&Program::<f32>::parse("x / 3").unwrap(), &[(&points).into()]).unwrap();
        assert_eq!(
            outputs[0],
            points.iter().map(|&x| Interval::point(x) / 3.0).collect::<Vec<_>>()
        );
        return;
    }
    let program = Program::<f64>::parse("x * y / z").unwrap();
    let (wide, mut results) =
        (points.iter().map(|&x| f64::from(x) * 0.7).collect::<Vec<_>>(), narrow.clone());
    let inputs = [(&narrow).into(), (&points[1..]).into(), (&wide[..narrow.len()]).into()];
    engine.eval_into(&program, &inputs, &mut [(&mut results).into()]).unwrap();
    for (row, result) in results.into_iter().enumerate() {
        assert_eq!(
            result,
            (narrow[row].cast::<f64>() * f64::from(points[row + 1]) / wide[row]).cast()
        );
    }
}

interval_tests::on_every_backend!(
    buffers_and_slices_mix,
    updates_in_place,
    gathers,
    grids_cover_their_box,
    other_formats
);

#[test]
fn thread_counts_agree() {
    let (xs, program) =
        (ordinary::<f64>(sized(400_009), 1), Program::<f64>::parse("x * x / 7").unwrap());
    let [one, three] = [1, 3].map(|threads| {
        let engine =
            Engine::new(Options { backend: Backend::best_cpu(), threads, device: 0 }).unwrap();
        (
            engine.eval(&program, &[(&xs).into()]).unwrap(),
            engine.sum(&program, &[(&xs).into()]).unwrap(),
        )
    });
    assert_eq!(one, three);
}
