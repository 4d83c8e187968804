//! Writes what the Rust library returns for every operation, for the bindings' tests to match.
//!
//! A case is an expression that is valid in Python and, with `iv.` as `iv::`, in C++. The folder
//! gets a file of little-endian values for each variable and for each case's results (four floats
//! to a row), and `cases.json`, which lists the cases.

use anyhow::Result;
use clap::Parser;
use interval_core::engine::bounds;
use interval_core::{Float, Interval, Op, testing};
use proptest::prelude::{Strategy, any, prop_oneof};
use proptest::{sample::select, strategy::ValueTree, test_runner::TestRunner};
use serde_json::{Value, json};
use std::{fs, path::PathBuf};

const ROWS: usize = 8192;

#[derive(Parser)]
struct Arguments {
    #[arg(default_value = "target/cases")]
    folder: PathBuf,
}

/// The variables of the expressions.
#[derive(Clone, Copy, Debug)]
struct Row<T> {
    x: Interval<T>,
    y: Interval<T>,
    z: Interval<T>,
    s: f32,
    d: f64,
    n: i32,
    k: i64,
    u: u64,
}

fn number<T: Float>() -> impl Strategy<Value = T> + Clone {
    let special = select(vec![T::INFINITY, T::NEG_INFINITY, T::NAN]);
    prop_oneof![30 => testing::float(), 1 => special]
}

fn rows<T: Float>() -> impl Strategy<Value = Row<T>> {
    let intervals = (testing::interval(), testing::interval(), testing::interval());
    let n = prop_oneof![8 => -18..=18, 1 => -400..400, 1 => any::<i32>()];
    let k = (any::<i64>(), 0..64).prop_map(|(k, shift)| k >> shift);
    let u = (any::<u64>(), 0..64).prop_map(|(u, shift)| u >> shift);
    (intervals, number(), number(), n, k, u).prop_map(|((x, y, z), s, d, n, k, u)| Row {
        x,
        y,
        z,
        s,
        d,
        n,
        k,
        u,
    })
}

/// A result, as the floats that the tests write for it. `Marker` keeps `bool` apart from `T`.
trait Outcome<T, Marker = ()> {
    const KIND: &str;
    fn floats(self) -> [T; 4];
}

impl<T: Float> Outcome<T> for Interval<T> {
    const KIND: &str = "interval";
    fn floats(self) -> [T; 4] {
        [self, Self::ZERO].floats()
    }
}

impl<T: Float> Outcome<T> for [Interval<T>; 2] {
    const KIND: &str = "pair";
    fn floats(self) -> [T; 4] {
        let [(a, b), (c, d)] = self.map(bounds);
        [a, b, c, d]
    }
}

impl<T: Float> Outcome<T> for T {
    const KIND: &str = "number";
    fn floats(self) -> [T; 4] {
        [self, T::ZERO, T::ZERO, T::ZERO]
    }
}

impl<T: Float> Outcome<T, bool> for bool {
    const KIND: &str = "number";
    fn floats(self) -> [T; 4] {
        T::nearest(u8::from(self).into()).floats()
    }
}

struct Suite<T> {
    folder: PathBuf,
    rows: Vec<Row<T>>,
    cases: Vec<Value>,
}

impl<T: Float> Suite<T> {
    /// Writes `size` bytes of each word that `words` gives for a row.
    fn write<const N: usize>(
        &self,
        name: &str,
        size: u32,
        words: &dyn Fn(Row<T>) -> [u64; N],
    ) -> Result<()> {
        let words = self.rows.iter().copied().flat_map(words);
        let bytes = words.flat_map(|word| word.to_le_bytes().into_iter().take(size as usize));
        Ok(fs::write(self.folder.join(format!("f{}_{name}", T::BITS)), Vec::from_iter(bytes))?)
    }

    fn add<O: Outcome<T, M>, M>(
        &mut self,
        expression: &str,
        expected: &dyn Fn(Row<T>) -> O,
    ) -> Result<()> {
        let name = format!("case{}", self.cases.len());
        self.write(&name, T::BITS / 8, &|row| expected(row).floats().map(T::encoding))?;
        self.cases.push(
            json!({"name": name, "bits": T::BITS, "kind": O::KIND, "expression": expression}),
        );
        Ok(())
    }

    fn write_variables(&self) -> Result<()> {
        let encode = |x| <[T; 2]>::from(bounds(x)).map(T::encoding);
        self.write("x", T::BITS / 8, &|row| encode(row.x))?;
        self.write("y", T::BITS / 8, &|row| encode(row.y))?;
        self.write("z", T::BITS / 8, &|row| encode(row.z))?;
        self.write("s", 4, &|row| [row.s.encoding()])?;
        self.write("d", 8, &|row| [row.d.encoding()])?;
        self.write("n", 4, &|row| [row.n as u64])?;
        self.write("k", 8, &|row| [row.k as u64])?;
        self.write("u", 8, &|row| [row.u])
    }

    fn add_functions(&mut self) -> Result<()> {
        for &op in Op::ALL.iter().filter(|op| op.is_public()) {
            let mut names = ["x", "y", "z"][..op.arity()].to_vec();
            names.extend(op.takes_integer().then_some("n"));
            let call = format!("iv.{}({})", op.name().unwrap_or(op.method()), names.join(", "));
            self.add(&call, &|Row { x, y, z, n, .. }| {
                op.apply::<T, Interval<T>>(&[x, y, z][..op.arity()], n).expect("it is public")
            })?;
        }
        macro_rules! add_public {
            (public {$(
                $(#[$doc:meta])* $name:ident($($x:ident: $type:ty),*) -> $output:ty = $body:expr;
            )*} steps $steps:tt) => {$(
                let call = format!("iv.{}({})", stringify!($name), [$(stringify!($x)),*].join(", "));
                self.add::<$output, _>(&call, &|Row { $($x,)* .. }| $body)?;
            )*};
        }
        interval_kernels::binding_table!(add_public);
        Ok(())
    }

    /// Numbers of each type as operands. The bindings have steps of their own for these, and the
    /// expected results use none of them.
    fn add_numbers(&mut self) -> Result<()> {
        type Operand<T> = fn(Row<T>) -> Interval<T>;
        let numbers: [(_, Operand<T>); 7] = [
            ("s", |row| Interval::enclosing(row.s.into())),
            ("d", |row| Interval::enclosing(row.d)),
            ("n", |row| row.n.into()),
            ("k", |row| row.k.into()),
            ("u", |row| row.u.into()),
            ("-3", |_| (-3).into()),
            ("0.1", |_| Interval::enclosing(0.1)),
        ];
        for (name, number) in numbers {
            self.add(&format!("I({name})"), &number)?;
            self.add(&format!("{name} * x"), &|row| number(row) * row.x)?;
            self.add(&format!("x / {name}"), &|row| row.x / number(row))?;
        }
        let d = numbers[1].1;
        self.add("(d + x) * (y - d) / (d - z)", &|r| (d(r) + r.x) * (r.y - d(r)) / (d(r) - r.z))?;
        self.add("d / -x * d + +y + d", &|r| d(r) / -r.x * d(r) + r.y + d(r))?;
        self.add("iv.fma(d, x, 2)", &|row| d(row).mul_add(row.x, 2.into()))?;
        self.add("iv.contains(x, d)", &|row| row.x.cast::<f64>().contains(row.d))?;
        self.add("iv.pow(x, 3)", &|row| row.x.powi(3))?;
        self.add("iv.pow(x, 2.5)", &|row| row.x.pow(Interval::enclosing(2.5)))?;
        self.add("x == y", &|row| row.x == row.y)?;
        self.add("x != iv.abs(x)", &|row| row.x != row.x.abs())
    }

    fn add_conversions(&mut self) -> Result<()> {
        let between = |lo, hi| Interval::new(lo, hi).unwrap_or(Interval::EMPTY).cast::<T>();
        self.add("I(s, d)", &|row| between(row.s.into(), row.d))?;
        self.add("I(-1.5, d)", &|row| between(-1.5, row.d))?;
        self.add("I(x.lo, y.hi)", &|r| between(bounds(r.x).0.widen(), bounds(r.y).1.widen()))?;
        let wide = |n: i128| Interval::<f64>::from(n);
        self.add("I(k, u)", &|row| between(wide(row.k.into()).inf(), wide(row.u.into()).sup()))?;
        self.add("I(I32(x))", &|row| row.x.cast::<f32>().cast::<T>())?;
        self.add("I(I32(x) / I64(y))", &|row| {
            (row.x.cast::<f32>().cast::<f64>() / row.y.cast::<f64>()).cast::<T>()
        })?;
        self.add("x * PI", &|row| row.x * Interval::PI)?;
        self.add("iv.hull(x, EMPTY)", &|row| row.x)?;
        self.add("iv.intersection(x, ENTIRE)", &|row| row.x)
    }
}

fn suite<T: Float>(folder: PathBuf) -> Result<Vec<Value>> {
    let (strategy, mut runner) = (rows::<T>(), TestRunner::new(testing::config(1)));
    let draw = |_| strategy.new_tree(&mut runner).expect("nothing is filtered").current();
    let mut suite = Suite { folder, rows: (0..ROWS).map(draw).collect(), cases: Vec::new() };
    suite.write_variables()?;
    suite.add_functions()?;
    suite.add_numbers()?;
    suite.add_conversions()?;
    Ok(suite.cases)
}

fn main() -> Result<()> {
    let Arguments { folder } = Arguments::parse();
    fs::create_dir_all(&folder)?;
    let cases = [suite::<f32>(folder.clone())?, suite::<f64>(folder.clone())?].concat();
    Ok(fs::write(folder.join("cases.json"), Value::from(cases).to_string())?)
}
