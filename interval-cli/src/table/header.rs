//! Finds the header, and with it the separator and the variables' columns.

use super::blocks::line_ends;
use super::rows::{Layout, Records, Source};
use crate::print::quoted;
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

/// The header is the first of this many lines that names every variable. Titles may precede it.
pub const SEARCHED_LINES: usize = 50;

/// A line's fields, taken as the names of columns.
struct Names {
    fields: Vec<String>,
    has_open_quote: bool,
    by_lower_case: HashMap<String, Vec<usize>>,
}

impl Names {
    fn new(line: &[u8], separator: u8) -> Self {
        let mut records = Records::new(line, separator);
        records.advance();
        let fields: Vec<String> =
            records.fields().map(|field| String::from_utf8_lossy(field).into()).collect();
        let mut by_lower_case = HashMap::<_, Vec<_>>::new();
        for (index, field) in fields.iter().enumerate() {
            by_lower_case.entry(field.to_lowercase()).or_default().push(index);
        }
        Self { fields, has_open_quote: records.spans_lines(), by_lower_case }
    }

    /// The columns called `name`.
    fn columns(&self, name: &str, any_case: bool) -> Vec<usize> {
        let alike = self.by_lower_case.get(&name.to_lowercase()).into_iter().flatten();
        alike.copied().filter(|&index| any_case || self.fields[index] == name).collect()
    }

    /// The columns `x`, `x_lo` and `x_hi`: in the variable's own case, or failing that in any.
    fn candidates(&self, variable: &Variable) -> [Vec<usize>; 3] {
        let name = &variable.name;
        let find = |any_case| {
            ["", "_lo", "_hi"].map(|end| self.columns(&format!("{name}{end}"), any_case))
        };
        let exact = find(false);
        if variable.has_twin || exact.iter().any(|found| !found.is_empty()) {
            exact
        } else {
            find(true)
        }
    }

    fn mentions(&self, variable: &Variable) -> bool {
        self.candidates(variable).iter().any(|found| !found.is_empty())
    }

    fn source(&self, variable: &Variable) -> Result<Source> {
        let name = &variable.name;
        match self.candidates(variable).each_ref().map(Vec::as_slice) {
            [&[index], [], []] => Ok(Source::Literal(index)),
            [[], &[lo], &[hi]] => Ok(Source::Bounds(lo, hi)),
            [[], [], []] => bail!(
                "no column `{name}`, nor `{name}_lo` and `{name}_hi`, in {}; add one, or the argument '{name}=[LO, HI]'",
                quoted(&self.fields.join(", "))
            ),
            [[], [_], []] => bail!("the column `{name}_hi` is missing"),
            [[], [], [_]] => bail!("the column `{name}_lo` is missing"),
            _ => bail!(
                "more than one column gives `{name}`: keep one `{name}`, or one `{name}_lo` and one `{name}_hi`"
            ),
        }
    }
}

/// A variable that the file must give.
pub struct Variable {
    pub name: String,
    /// Whether the expression has another that differs only in case.
    pub has_twin: bool,
}

/// The layout of the file that starts with `text`, and the offset at which its header ends.
pub fn find(text: &[u8], variables: &[Variable], decimal_comma: bool) -> Result<(Layout, usize)> {
    let mut lines = Vec::new();
    let mut start = 0;
    for (end, number) in line_ends(text).chain([text.len()]).zip(1..) {
        if !text[start..end].trim_ascii().is_empty() {
            lines.push((number, start..end));
        }
        start = end;
    }
    // Spaces come last, as the words of a title are separated by them too.
    let readings = [&b",;\t"[..], b" "].into_iter().flat_map(|separators| {
        lines
            .iter()
            .flat_map(move |line| separators.iter().map(move |&separator| (line, separator)))
    });
    let mut best: Option<(usize, _, _, _)> = None;
    for (line, separator) in readings {
        let names = Names::new(&text[line.1.clone()], separator);
        let missing = variables.iter().filter(|variable| !names.mentions(variable)).count();
        if best.as_ref().is_none_or(|&(fewest, ..)| missing < fewest) {
            best = Some((missing, line, separator, names));
        }
        if missing == 0 {
            break;
        }
    }
    let (_, (number, range), separator, names) =
        best.context("empty, where a header row is expected")?;

    ensure!(!names.has_open_quote, "line {number}: a quote is not closed on its line");
    let sources = variables.iter().map(|variable| names.source(variable));
    let sources = sources.collect::<Result<_>>().with_context(|| format!("line {number}"))?;
    let mut layout = Layout { separator, decimal_comma, names: names.fields, sources };
    layout.decimal_comma |= separator != b',' && layout.shows_decimal_commas(&text[range.end..]);
    Ok((layout, range.end))
}
