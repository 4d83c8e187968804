//! Writes each row of the tables of workloads as two Rust loops, over our intervals and over inari's.
//!
//! Both get what a careful user would write: equal terms shared, constants computed once, and for
//! inari, whose `powi` calls MPFR, powers by squaring.

use std::fmt::Write;
use std::iter::Peekable;

#[derive(Clone)]
struct Term {
    code: String,
    constant: bool,
    /// The value, if it is a literal that a float holds exactly.
    exact: Option<f64>,
}

struct Translator<'a> {
    tokens: Peekable<std::vec::IntoIter<&'a str>>,
    variables: Vec<&'a str>,
    for_inari: bool,
    /// Each term's code, and whether it is constant.
    terms: Vec<(String, bool)>,
}

fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        let length =
            text.find(|c: char| !c.is_alphanumeric() && c != '.').unwrap_or(text.len()).max(1);
        let (token, rest) = text.split_at(length);
        tokens.push(token);
        text = rest.trim_start();
    }
    tokens
}

impl Translator<'_> {
    fn bind(&mut self, code: String, constant: bool) -> Term {
        let known = self.terms.iter().position(|term| term.0 == code);
        let index = known.unwrap_or_else(|| {
            self.terms.push((code, constant));
            self.terms.len() - 1
        });
        Term { code: format!("t{index}"), constant, exact: None }
    }

    fn operator(&mut self, x: &Term, symbol: &str, y: &Term) -> Term {
        let operand = |term: &Term, other: &Term| match term.exact {
            Some(value) if !self.for_inari && !other.constant => format!("{value:?}f64"),
            _ => term.code.clone(),
        };
        self.bind(format!("{} {symbol} {}", operand(x, y), operand(y, x)), x.constant && y.constant)
    }

    fn power(&mut self, x: &Term, n: u32) -> Term {
        match n {
            1 => x.clone(),
            3.. if !self.for_inari => self.bind(format!("{}.powi({n})", x.code), x.constant),
            _ if n % 2 == 1 => {
                let even = self.power(x, n - 1);
                self.operator(&even, "*", x)
            }
            _ => {
                let half = self.power(x, n / 2);
                self.bind(format!("{}.sqr()", half.code), x.constant)
            }
        }
    }

    /// Sums at level 0, and products at level 1.
    fn chain(&mut self, level: usize) -> Term {
        let operand = |this: &mut Self| if level == 0 { this.chain(1) } else { this.factor() };
        let mut left = operand(self);
        while let Some(symbol) = self.tokens.next_if(|token| ["+-", "*/"][level].contains(token)) {
            let right = operand(self);
            left = self.operator(&left, symbol, &right);
        }
        left
    }

    fn factor(&mut self) -> Term {
        let token = self.tokens.next().expect("an operand");
        let base = if token == "-" {
            let x = self.factor();
            self.bind(format!("-{}", x.code), x.constant)
        } else if token == "(" {
            (self.chain(0), self.tokens.next()).0
        } else if let Ok(value) = token.parse::<f64>() {
            let literal = self.bind(format!("\"[{token}]\".parse::<I>().unwrap()"), true);
            Term { exact: ((value * 8.0).fract() == 0.0).then_some(value), ..literal }
        } else if let Some(index) = self.variables.iter().position(|&name| name == token) {
            self.bind(format!("columns[{index}][row]"), false)
        } else if token == "pi" {
            self.bind("I::PI".into(), true)
        } else {
            let mut arguments = Vec::new();
            while self.tokens.next() != Some(")") {
                arguments.push(self.chain(0));
            }
            let others: Vec<_> =
                arguments[1..].iter().map(|argument| argument.code.as_str()).collect();
            let code = match token {
                "log" => format!("{}.ln()", arguments[0].code),
                "cbrt" if self.for_inari => format!("cube_root({})", arguments[0].code),
                _ => format!("{}.{token}({})", arguments[0].code, others.join(", ")),
            };
            self.bind(code, arguments.iter().all(|argument| argument.constant))
        };
        match self.tokens.next_if_eq(&"^").and_then(|_| self.tokens.next()) {
            Some(n) => self.power(&base, n.parse().expect("an integer exponent")),
            None => base,
        }
    }
}

fn compiled_loop(domain: &str, expression: &str, for_inari: bool) -> String {
    let variables: Vec<_> =
        domain.split(';').map(|side| side.split('=').next().expect("a name")).collect();
    let count = variables.len();
    let mut translator = Translator {
        tokens: tokens(expression).into_iter().peekable(),
        variables,
        for_inari,
        terms: Vec::new(),
    };
    let result = translator.chain(0).code;
    let mut statements = [String::new(), String::new()];
    for (index, (code, constant)) in translator.terms.iter().enumerate() {
        _ = write!(statements[usize::from(*constant)], "let t{index} = {code}; ");
    }
    let ([per_row, once], library) =
        (statements, if for_inari { "inari" } else { "interval_core" });
    format!(
        "|| {{ type I = {library}::Interval; {once} Box::new(move |columns: &[Vec<I>], results: &mut [I]| {{
            let columns: [&[I]; {count}] = std::array::from_fn(|index| &columns[index][..results.len()]);
            for (row, result) in results.iter_mut().enumerate() {{ {per_row} *result = {result}; }}
        }}) }}"
    )
}

fn main() {
    let mut code = String::from("[\n");
    for table in ["expressions.tsv", "fresh.tsv"] {
        println!("cargo::rerun-if-changed={table}");
        for line in std::fs::read_to_string(table).expect("the table").lines().skip(1) {
            let [.., domain, expression] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("too few columns")
            };
            let [ours, inari] =
                [false, true].map(|for_inari| compiled_loop(domain, expression, for_inari));
            _ = writeln!(code, "({ours}, {inari}),");
        }
    }
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets it"));
    std::fs::write(folder.join("loops.rs"), code + "]").expect("a writable folder");
}
