//! Roots on which solvers are known to stumble, and families.

use crate::{holds, problem};
use interval_solve::Status::{Unique, Unknown};
use interval_solve::{Engine, Float, Interval, Program, Solver, Status};
use interval_tests::on_every_backend;
use std::f64::consts::{FRAC_PI_2, PI};

on_every_backend!(poles_and_gaps, edges, multiple_roots, a_family, a_hard_family);

/// The answer must be one narrow box for each of `expected`, in order.
#[track_caller]
fn check<T: Float>(engine: &Engine, equations: &str, domain: &str, expected: &[(Status, &[f64])]) {
    let (program, domain) = problem::<T>(equations, domain);
    let answer = Solver::new(engine).roots(&program, &domain).unwrap();
    let agree = answer.roots.iter().zip(expected).all(|(root, &(status, point))| {
        let narrow = root.sides.iter().all(|side| side.width().widen() < 0.05);
        root.status == status && holds(&root.sides, point) && narrow
    });
    let complete = answer.outcome.is_complete();
    assert!(complete && agree && answer.roots.len() == expected.len(), "{equations}: {answer:?}");
    assert!(answer.examined < 20_000, "{equations}: {answer:?}");
}

fn poles_and_gaps<T: Float>(engine: &Engine) {
    check::<T>(engine, "tan(x)", "x=[2,8]", &[(Unique, &[PI]), (Unique, &[2.0 * PI])]);
    check::<T>(engine, "sqrt(x) - 1", "x=[-10,2]", &[(Unique, &[1.0])]);
    check::<T>(engine, "(x-1)^-40 - 1", "x=[-1,3]", &[(Unique, &[0.0]), (Unique, &[2.0])]);
    check::<T>(engine, "1/x", "x=[-1,1]", &[]);
    // The sign changes, but across a jump or a gap.
    check::<T>(engine, "x + 0*sqrt(x^2 - 1)", "x=[-2,2]", &[]);
    check::<T>(engine, "x + sign(x - 1) - 1.5", "x=[0,3]", &[(Unknown, &[1.0])]);
    check::<T>(engine, "x + 0*log(abs(x))", "x=[-1,2]", &[]);
}

fn edges<T: Float>(engine: &Engine) {
    let three: [(_, &[_]); 3] = [(Unique, &[-1.0]), (Unique, &[0.0]), (Unique, &[1.0])];
    check::<T>(engine, "x^3 - x", "x=[-2,2]", &three);
    check::<T>(engine, "x^3 - x", "x=[-1,1]", &three);
    check::<T>(engine, "x - 1", "x=[1,1]", &[(Unique, &[1.0])]);
    check::<T>(engine, "x*y - 2; y - x - 1", "x=[1,5];y=[0,2]", &[(Unique, &[1.0, 2.0])]);
    // Floats cannot tell on which side of the boundary these lie.
    check::<T>(engine, "x - 0.1", "x=[0.1,1]", &[(Unknown, &[0.1])]);
    check::<T>(engine, "x - 1", "x=[1.00000000000000000001,2]", &[(Unknown, &[1.0])]);
    check::<T>(engine, "cos(x)", "x=[-1e-30,3]", &[(Unique, &[FRAC_PI_2])]);
    check::<T>(engine, "x - 3", "x=[-3e38,3e38]", &[(Unique, &[3.0])]);
}

fn multiple_roots<T: Float>(engine: &Engine) {
    check::<T>(engine, "x^2 - 2*x + 1", "x=[-3,4]", &[(Unknown, &[1.0])]);
    check::<T>(engine, "abs(x)", "x=[-3,4]", &[(Unknown, &[0.0])]);
    check::<T>(engine, "x^2 + y^2 - 1; y - 1", "x=[-2,2];y=[-2,2]", &[(Unknown, &[0.0, 1.0])]);
    check::<T>(engine, "max(x, 3*x) - y; x + y", "x=[-2,3];y=[-2,3]", &[(Unique, &[0.0, 0.0])]);

    let (flat, domain) = problem::<T>("max(abs(x) - 1, 0)", "x=[-3,4]");
    let answer = Solver::new(engine).roots(&flat, &domain).unwrap();
    let [root] = &answer.roots[..] else { panic!("{answer:?}") };
    assert!(root.status == Unknown && holds(&root.sides, &[-1.0]) && holds(&root.sides, &[1.0]));
}

#[test]
fn a_coarse_tolerance_still_parts_close_roots() {
    let (program, domain) = problem::<f64>("x^2 - 2.001*x + 1.001", "x=[-3,4]");
    let answer = Solver::new(&Engine::auto()).tolerance(0.1).roots(&program, &domain).unwrap();
    assert_eq!(Vec::from_iter(answer.roots.iter().map(|root| root.status)), [Unique; 2]);
}

/// `x^2 = p` on `[-2, 30]`, which takes in no root, a double one, two, one on the boundary, and one.
fn a_family<T: Float>(engine: &Engine) {
    let mut family = Solver::new(engine).family(&Program::<T>::parse("x^2 - p").unwrap()).unwrap();
    let domain = Interval::new(-2.0, 30.0).unwrap().cast::<T>();
    for rows in [5000, 0, 7] {
        let values: Vec<_> = (0..rows).map(|row| f64::from(row - 2) / 4.0).collect();
        let column: Vec<_> = values.iter().map(|&p| Interval::enclosing(p)).collect();
        let answer = family.roots(domain, &[&column]).unwrap();
        assert!(answer.outcome.is_complete() && answer.iter().len() == values.len());
        for (roots, p) in answer.iter().zip(values) {
            let mut expected = vec![-p.sqrt(), p.sqrt()];
            expected.dedup();
            expected.retain(|x| (-2.0..=30.0).contains(x));
            let status = if p == 0.0 { Unknown } else { Unique };
            let agree = (roots.iter().zip(&expected))
                .all(|(root, &x)| root.status == status && holds(&[root.interval], &[x]));
            assert!(agree && roots.len() == expected.len(), "{p}: {roots:?}");
        }
    }
}

/// With poles and two parameters, a family agrees with its equations solved one by one.
fn a_hard_family<T: Float>(engine: &Engine) {
    let equation = Program::<T>::parse("tan(x) - a*x - b").unwrap();
    let domain = Interval::new(-5.0, 9.0).unwrap().cast::<T>();
    let [a, b] = [3.0, 7.0].map(|step| {
        Vec::from_iter(
            (0..40).map(|row| Interval::enclosing((f64::from(row) * step % 11.0 - 5.5) / 4.0)),
        )
    });
    let answer = Solver::new(engine).family(&equation).unwrap().roots(domain, &[&a, &b]).unwrap();
    for (row, roots) in answer.iter().enumerate() {
        let single =
            Program::trace(["x"], |[x]| equation.call(&[x, a[row].into(), b[row].into()]).unwrap());
        let alone = Solver::new(&engine.on_cpu()).roots(&single.unwrap(), &[domain]).unwrap().roots;
        let agree = (roots.iter().zip(&alone))
            .all(|(x, y)| x.status == y.status && !x.interval.disjoint(y.sides[0]));
        assert!(agree && roots.len() == alone.len() && roots.len() >= 4, "{roots:?} {alone:?}");
    }
}
