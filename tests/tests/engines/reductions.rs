//! Fused reductions against the same reductions on scalars.

use crate::{awkward, ordinary, sized, span};
use interval_core::{Float, Interval};
use interval_host::{Engine, Grid, Program};

const LENGTHS: [usize; 8] = [0, 1, 33, 255, 1024, 1025, 70_001, 1_100_003];

/// The documented order: tiles of 1024 rows, each in 32 lanes that are then folded by halves.
fn ordered_sum<T: Float>(rows: &[Interval<T>]) -> Interval<T> {
    let tile_sum = |tile: &[Interval<T>]| {
        let mut lanes = [Interval::ZERO; 32];
        tile.iter().enumerate().for_each(|(row, &x)| lanes[row % 32] += x);
        for half in [16, 8, 4, 2, 1] {
            (0..half).for_each(|lane| lanes[lane] += lanes[lane + half]);
        }
        lanes[0]
    };
    if rows.len() <= 1024 {
        tile_sum(rows)
    } else {
        ordered_sum(&rows.chunks(1024).map(tile_sum).collect::<Vec<_>>())
    }
}

fn sums_follow_one_order<T: Float>(engine: &Engine) {
    let program = Program::<T>::parse("x * y; x; 2").unwrap();
    for rows in LENGTHS.map(sized) {
        let (xs, ys) = (ordinary::<T>(rows, 1), ordinary::<T>(rows, 2));
        let products: Vec<_> = xs.iter().zip(&ys).map(|(&x, &y)| x * y).collect();
        let expected =
            [ordered_sum(&products), ordered_sum(&xs), span(2.0 * rows as f64, 2.0 * rows as f64)];
        assert_eq!(engine.sum(&program, &[(&xs).into(), (&ys).into()]).unwrap(), expected);
        assert_eq!(
            engine.dot::<T>(&engine.upload(&xs).unwrap(), &engine.upload(&ys).unwrap()).unwrap(),
            expected[0]
        );
    }
}

fn hulls_skip_empty_rows<T: Float>(engine: &Engine) {
    let program = Program::<T>::parse("sqrt(x) + 1").unwrap();
    for xs in
        LENGTHS.map(|rows| ordinary::<T>(sized(rows), 3)).into_iter().chain([awkward(sized(999))])
    {
        let expected = xs.iter().map(|x| x.sqrt() + T::one()).fold(Interval::EMPTY, Interval::hull);
        assert_eq!(engine.hull(&program, &[(&xs).into()]).unwrap(), [expected]);
    }
}

fn finds_rows_in_order<T: Float>(engine: &Engine) {
    let (program, wanted) = (Program::<T>::parse("sqrt(x); x - 0.5").unwrap(), span(0.25, 1.0));
    for rows in LENGTHS.map(sized) {
        let xs = ordinary::<T>(rows, 4);
        let meets = |x: Interval<T>| !x.disjoint(wanted);
        let expected: Vec<u64> = (0..)
            .zip(&xs)
            .filter(|&(_, &x)| meets(x.sqrt()) && meets(x - T::nearest(0.5)))
            .map(|(row, _)| row)
            .collect();
        assert_eq!(engine.find(&program, &[(&xs).into()], wanted).unwrap(), expected);

        let room = expected.len() / 2;
        let (mut buffer, mut on_host) = (engine.buffer::<u64>(room + 1).unwrap(), vec![0; room]);
        assert_eq!(
            engine.find_into(&program, &[(&xs).into()], wanted, buffer.slice_mut(..room)),
            Ok(expected.len())
        );
        assert_eq!(buffer.to_vec().unwrap(), [&expected[..room], &[0]].concat());
        assert_eq!(
            engine.find_into(
                &program,
                &[(&engine.upload(&xs).unwrap()).into()],
                wanted,
                &mut on_host
            ),
            Ok(expected.len())
        );
        assert_eq!(on_host, expected[..room]);
    }
}

fn a_grid_encloses_an_integral<T: Float>(engine: &Engine) {
    let cells = sized(4096).next_power_of_two();
    let grid = Grid::new(&[(span::<T>(0.0, 1.0), cells as u32)]).unwrap();
    let integral = engine.sum(&Program::parse("3 * x^2").unwrap(), &grid.inputs()).unwrap()[0]
        .cast::<f64>()
        / cells as f64;
    assert!(integral.contains(1.0) && integral.width() < 3.1 / cells as f64, "{integral}");
}

interval_tests::on_every_backend!(
    sums_follow_one_order,
    hulls_skip_empty_rows,
    finds_rows_in_order,
    a_grid_encloses_an_integral
);
