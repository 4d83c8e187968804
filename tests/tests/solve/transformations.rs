//! Derivatives and contraction.

use crate::planted::{formula, point, value_at};
use crate::{exact, holds};
use interval_core::testing::config;
use interval_host::{Decoration, Engine, Input, Interval, Op, Program};
use proptest::prelude::*;

fn parse(text: &str) -> Program {
    Program::parse_with_inputs(text, &["x", "y"]).unwrap()
}

fn eval(program: &Program, inputs: &[Interval]) -> Vec<Interval> {
    let inputs: Vec<Input> = inputs.iter().map(|&x| x.into()).collect();
    Engine::auto().eval(program, &inputs).unwrap().concat()
}

fn spanned(p: [f64; 2], q: [f64; 2]) -> [Interval; 2] {
    [0, 1].map(|i| Interval::point(p[i]).hull(Interval::point(q[i])))
}

/// Two points, often close together or on one line.
fn pair() -> impl Strategy<Value = ([f64; 2], [f64; 2])> {
    let scale = prop::sample::select(vec![0.0, 1.0 / 1024.0, 1.0 / 16.0, 1.0]);
    (point(), point(), [scale.clone(), scale])
        .prop_map(|(p, step, scale)| (p, [0, 1].map(|i| p[i] + step[i] * scale[i])))
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn gradients_hold_every_secant(formula in formula(), (p, q) in pair()) {
        let (program, sides) = (parse(&formula), spanned(p, q));
        let whole = Engine::auto().eval_decorated(&program, &sides.map(Input::from)).unwrap()[0][0];
        if whole.decoration() >= Decoration::Dac {
            let [p, q] = [p, q].map(|point| point.map(Interval::point));
            let slopes = eval(&program.jacobian().unwrap(), &sides);
            let change = eval(&program, &q)[0] - eval(&program, &p)[0];
            let predicted = slopes[0] * (q[0] - p[0]) + slopes[1] * (q[1] - p[1]);
            prop_assert!(!change.disjoint(predicted), "{change} is outside {predicted}");
        }
    }

    #[test]
    fn contraction_keeps_solutions(formulas in [formula(), formula()], (p, q) in pair()) {
        if let [Some(a), Some(b)] = formulas.each_ref().map(|formula| value_at(formula, p)) {
            let [x, y] = spanned(p, q);
            let sides = eval(&parse(&formulas.join(";")).contractor().unwrap(), &[x, y, a, b]);
            prop_assert!(holds(&sides, &p) && sides[0].subset(x) && sides[1].subset(y), "{sides:?}");
        }
    }
}

#[test]
fn contraction_inverts_each_function() {
    let flat = [Op::Sign, Op::Floor, Op::Ceil, Op::Trunc, Op::Round, Op::RoundTiesEven, Op::Atan2];
    for op in Op::ALL.iter().filter(|op| op.name().is_some() && !flat.contains(op)) {
        let other = if *op == Op::Max { "0.25" } else { "3" };
        let operands = [if *op == Op::Acosh { "x + 1" } else { "x" }, other, other];
        let operands = &operands[..op.arity() + usize::from(op.takes_integer())];
        let text = format!("{}({})", op.name().unwrap(), operands.join(", "));
        let target = value_at(&text, [0.375, 0.0]).unwrap();
        let sides = eval(
            &parse(&text).contractor().unwrap(),
            &[exact("[0.125, 0.5]"), Interval::ZERO, target],
        );
        assert!(sides[0].contains(0.375) && sides[0].width() < 1e-12, "{text}: {sides:?}");
    }
}

#[test]
fn contraction_empties_every_side_at_once() {
    let (unit, zero) = (exact("[0, 1]"), Interval::ZERO);
    for text in ["x; 1", "x; y - 2", "sqrt(-1 - y); x"] {
        let sides = eval(&parse(text).contractor().unwrap(), &[unit, unit, zero, zero]);
        assert_eq!(sides, [Interval::EMPTY; 2], "{text}");
    }
}

#[test]
fn a_jacobian_has_a_row_for_each_output() {
    let jacobian = parse("x*y; 3; min(x, 2) + abs(y - 5)").jacobian().unwrap();
    let expected = ["5", "2", "0", "0", "[0, 1]", "[-1, 1]"].map(exact);
    assert_eq!(eval(&jacobian, &["2", "5"].map(exact)), expected);
}
