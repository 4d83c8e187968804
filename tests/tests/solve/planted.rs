//! Random problems around roots and minima that are known in advance.

use crate::{holds, problem};
use interval_core::testing::config;
use interval_host::Op;
use interval_solve::{Engine, Float, Interval, Program, Solver, Status};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

const PLANE: &str = "x=[-4,4];y=[-4,4]";

/// A formula in `x` and `y`, of any functions.
pub fn formula() -> impl Strategy<Value = String> {
    let functions: Vec<_> = Op::ALL.iter().filter(|op| op.name().is_some()).copied().collect();
    let functions = prop_oneof![select(functions), select(vec![Op::Add, Op::Sub, Op::Mul])];
    let leaf = select(vec!["x", "y", "x", "y", "0.5", "2", "-3"]).prop_map(String::from);
    leaf.prop_recursive(4, 12, 2, move |operand| {
        let operands = [operand.clone(), operand.clone(), operand];
        (functions.clone(), operands, select(vec![-3, -2, 1, 2, 3, 4, 5])).prop_map(
            |(op, operands, n)| {
                let integer = if op.takes_integer() { format!(", {n}") } else { String::new() };
                format!("{}({}{integer})", op.name().unwrap(), operands[..op.arity()].join(", "))
            },
        )
    })
}

/// A point of the plane, often where functions have kinks or jumps.
pub fn point() -> impl Strategy<Value = [f64; 2]> {
    let coordinate = prop_oneof![(-8..=8).prop_map(|k| k * 512), -4096..=4096];
    [coordinate.clone(), coordinate].prop_map(|point| point.map(|k| f64::from(k) / 1024.0))
}

/// The value of `formula` at `point`, if it is surely defined and bounded there.
pub fn value_at<T: Float>(formula: &str, point: [f64; 2]) -> Option<Interval<T>> {
    let inputs = point.map(|x| Interval::<T>::enclosing(x).into());
    let value = Engine::auto().eval_decorated(&problem(formula, PLANE).0, &inputs).unwrap()[0][0];
    let defined = value.decoration() >= interval_host::Decoration::Def;
    Some(value.interval()).filter(|value| defined && value.is_common())
}

/// Little memory and few boxes keep a degenerate problem short; its answer must still be valid.
fn quick(engine: &Engine) -> Solver<'_> {
    Solver::new(engine)
        .memory_limit(1 << 18)
        .box_limit(200)
        .time_limit(std::time::Duration::from_millis(30))
}

fn keeps_a_root<T: Float>(formulas: &[String; 2], point: [f64; 2]) -> Result<(), TestCaseError> {
    let [Some(a), Some(b)] = formulas.each_ref().map(|f| value_at::<T>(f, point)) else {
        return Ok(());
    };
    let (program, domain) = problem::<T>(&formulas.join(";"), PLANE);
    let shifted = Program::trace(["x", "y"], |inputs| {
        let values = program.call(&inputs).unwrap();
        vec![values[0] - interval_host::Expr::from(a), values[1] - interval_host::Expr::from(b)]
    });
    let answer = quick(&Engine::auto()).roots(&shifted.unwrap(), &domain).unwrap();
    prop_assert!(answer.roots.iter().any(|root| holds(&root.sides, &point)), "{answer:?}");
    Ok(())
}

fn bounds_samples<T: Float>(formula: &str, points: &[[f64; 2]]) -> Result<(), TestCaseError> {
    let (engine, (program, domain)) = (Engine::auto(), problem::<T>(formula, PLANE));
    let range = quick(&engine).range(&program, &domain).unwrap().ranges[0];
    let lowest = quick(&engine).minimize(&program, &domain).unwrap();
    for &point in points {
        let Some(value) = value_at::<T>(formula, point) else { continue };
        prop_assert!(!value.disjoint(range), "{value} at {point:?} is outside {range}");
        prop_assert!(lowest.minimum.inf() <= value.sup(), "{value} at {point:?}: {lowest:?}");
    }
    prop_assert!(range.inf() <= lowest.minimum.sup() || lowest.minimum.is_empty());
    Ok(())
}

/// `(t - r₁)(t - r₂)…` for roots in quarters, multiplied out.
fn polynomial(t: &str, quarters: &[i32]) -> String {
    let mut coefficients = vec![1.0];
    for &root in quarters {
        let lower = [&[0.0], &coefficients[..]].concat();
        coefficients.push(0.0);
        coefficients
            .iter_mut()
            .zip(lower)
            .for_each(|(c, lower)| *c -= lower * f64::from(root) / 4.0);
    }
    let terms =
        coefficients.iter().rev().enumerate().map(|(power, c)| format!("({c})*({t})^{power}"));
    format!("({})", Vec::from_iter(terms).join(" + "))
}

fn quarters() -> impl Strategy<Value = Vec<i32>> {
    subsequence(Vec::from_iter(-8..=8), 1..=3)
}

/// The points of the plane at which `x + shear*y` is in `us` and `y` is in `ys`.
fn lattice(us: &[i32], ys: &[i32], shear: i32) -> Vec<[f64; 2]> {
    let points = us.iter().flat_map(|u| ys.iter().map(move |&y| [u - shear * y, y]));
    points.map(|point| point.map(|x| f64::from(x) / 4.0)).collect()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_functions_keep_a_planted_root(formulas in [formula(), formula()], point in point()) {
        keeps_a_root::<f64>(&formulas, point)?;
        keeps_a_root::<f32>(&formulas, point)?;
    }

    #[test]
    fn ranges_and_minima_bound_samples(formula in formula(), points in prop::collection::vec(point(), 24)) {
        bounds_samples::<f64>(&formula, &points)?;
        bounds_samples::<f32>(&formula, &points)?;
    }

    #[test]
    fn any_function_keeps_a_planted_minimiser(formula in formula(), [x, y] in point()) {
        prop_assume!(value_at::<f64>(&formula, [x, y]).is_some());
        let text = format!("(abs(x - {x}) + (y - {y})^2) * (2 + sin({formula})) - 3");
        let (program, domain) = problem::<f64>(&text, PLANE);
        let answer = quick(&Engine::auto()).minimize(&program, &domain).unwrap();
        prop_assert!(answer.minimum.contains(-3.0), "{answer:?}");
        prop_assert!(answer.minimizers.iter().any(|sides| holds(sides, &[x, y])), "{answer:?}");
    }

    #[test]
    fn simple_roots_are_each_proved_once(us in quarters(), ys in quarters(), shear in -1..=1, mix in -3..=3) {
        let (p, q) = (polynomial(&format!("x + {shear}*y"), &us), polynomial("y", &ys));
        let (program, domain) = problem::<f64>(&format!("{p} + {mix}*{q}; {q}*exp(x) - 0.01*{mix}*{p}"), PLANE);
        let answer = Solver::new(&Engine::auto()).roots(&program, &domain).unwrap();
        let planted = lattice(&us, &ys, shear);
        prop_assert!(answer.outcome.is_complete() && answer.roots.len() == planted.len(), "{answer:?}");
        for point in planted {
            let found = |root: &interval_solve::Root| root.status == Status::Unique && holds(&root.sides, &point);
            prop_assert!(answer.roots.iter().any(found), "{point:?} in {answer:?}");
        }
    }

    #[test]
    fn equal_minima_are_all_found(us in quarters(), ys in quarters(), shear in -1..=1) {
        let (p, q) = (polynomial(&format!("x + {shear}*y"), &us), polynomial("y", &ys));
        let (program, domain) = problem::<f64>(&format!("{p}^2 + {q}^2 + 0.1"), PLANE);
        let answer = Solver::new(&Engine::auto()).minimize(&program, &domain).unwrap();
        let planted = lattice(&us, &ys, shear);
        prop_assert!(answer.outcome.is_complete() && answer.minimum.contains(0.1), "{answer:?}");
        prop_assert_eq!(answer.minimizers.len(), planted.len(), "{:?}", answer);
        for point in planted {
            prop_assert!(answer.minimizers.iter().any(|sides| holds(sides, &point)), "{point:?}");
        }
    }
}
