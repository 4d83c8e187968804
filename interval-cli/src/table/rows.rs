//! Reads the rows of a block into columns of intervals.

use super::blocks::line_ends;
use crate::print::quoted;
use anyhow::{Result, anyhow, ensure};
use csv::{ByteRecord, Reader, ReaderBuilder};
use interval_host::{Float, Interval};

/// The rows of some text, one at a time.
pub struct Records<'a> {
    reader: Reader<&'a [u8]>,
    record: ByteRecord,
    spare: ByteRecord,
    separator: u8,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a [u8], separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text);
        Self { reader, record: ByteRecord::new(), spare: ByteRecord::new(), separator }
    }

    /// Moves to the next row, if there is one.
    pub fn advance(&mut self) -> bool {
        let found =
            self.reader.read_byte_record(&mut self.record).expect("any bytes in memory are rows");
        if self.separator == b' ' {
            // Columns are aligned with runs of spaces.
            self.spare.clear();
            self.spare.extend(self.record.iter().filter(|field| !field.is_empty()));
            std::mem::swap(&mut self.record, &mut self.spare);
        }
        found
    }

    /// Whether a quote has run past the end of its line.
    pub fn spans_lines(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.record.as_slice()).is_some()
    }

    pub fn fields(&self) -> impl Iterator<Item = &[u8]> {
        self.record.iter().map(<[u8]>::trim_ascii)
    }
}

/// Where a variable is in each row.
#[derive(Clone, Copy)]
pub enum Source {
    /// One number or interval literal.
    Literal(usize),
    Bounds(usize, usize),
}

impl Source {
    fn columns(self) -> Vec<usize> {
        match self {
            Self::Literal(index) => vec![index],
            Self::Bounds(lo, hi) => vec![lo, hi],
        }
    }
}

/// How the rows of a file are read.
pub struct Layout {
    pub separator: u8,
    pub decimal_comma: bool,
    /// The header's fields.
    pub names: Vec<String>,
    pub sources: Vec<Source>,
}

/// Whether `field` is a number with `mark` in a place where it cannot separate thousands.
fn has_decimal_mark(field: &str, mark: char) -> bool {
    field.trim().trim_start_matches(['-', '+']).split_once(mark).is_some_and(|(whole, fraction)| {
        let groups_thousands = fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0');
        !groups_thousands && format!("{whole}.{fraction}").parse::<f64>().is_ok()
    })
}

impl Layout {
    /// Whether the rows in `text` leave no doubt that the decimal mark is a comma.
    pub fn shows_decimal_commas(&self, text: &[u8]) -> bool {
        let used: Vec<_> = self.sources.iter().flat_map(|source| source.columns()).collect();
        let mut records = Records::new(text, self.separator);
        while records.advance() {
            let mut fields = used.iter().filter_map(|&index| records.record.get(index));
            if fields.any(|field| has_decimal_mark(&String::from_utf8_lossy(field), ',')) {
                return true;
            }
        }
        false
    }

    /// Replaces `columns` by the rows of `block` before its first bad one. Returns how many those
    /// are, and what is wrong with that one.
    pub fn read<T: Float>(
        &self,
        block: &[u8],
        first_line: usize,
        columns: &mut [Vec<Interval<T>>],
    ) -> (usize, Result<()>) {
        columns.iter_mut().for_each(Vec::clear);
        let has_quotes = memchr::memchr(b'"', block).is_some();
        let (mut records, mut rows) = (Records::new(block, self.separator), 0);
        let mut scratch = Default::default();
        loop {
            let start = records.reader.position().byte() as usize;
            if !records.advance() {
                return (rows, Ok(()));
            }
            let record = &records.record;
            // In a table of one column, `""` is how a missing value is told from a blank line.
            let end = records.reader.position().byte() as usize;
            let is_missing = || self.names.len() == 1 && block[start..end].contains(&b'"');
            let outcome = if has_quotes && records.spans_lines() {
                Err(anyhow!("a quote is not closed on its line"))
            } else if record.as_slice().trim_ascii().is_empty() && !is_missing() {
                continue;
            } else {
                self.read_row(record, columns, &mut scratch)
            };
            if let Err(error) = outcome {
                let breaks =
                    block[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
                let line = first_line + line_ends(&block[..start + breaks]).count();
                columns.iter_mut().for_each(|column| column.truncate(rows));
                return (rows, Err(error.context(format!("line {line}"))));
            }
            rows += 1;
        }
    }

    #[inline]
    fn read_row<T: Float>(
        &self,
        record: &ByteRecord,
        columns: &mut [Vec<Interval<T>>],
        scratch: &mut [String; 2],
    ) -> Result<()> {
        // A value in a last column that has no name may be half of a number, like one too many.
        let (expected, found) = (self.names.len(), record.len());
        ensure!(found == expected, "{found} fields, but the header has {expected}");
        ensure!(
            !self.names[expected - 1].is_empty() || record[expected - 1].trim_ascii().is_empty(),
            "a value in the last column, which has no name"
        );
        // The fields lie end to end, so they are checked as UTF-8 all at once.
        let text = str::from_utf8(record.as_slice()).ok();
        let field = |index| match text {
            Some(text) => text.get(record.range(index)?),
            None => str::from_utf8(&record[index]).ok(),
        };
        let [first, second] = scratch;
        for (&source, column) in self.sources.iter().zip(columns) {
            let value = match source {
                Source::Literal(index) => self.with_point(field(index), first).parse(),
                Source::Bounds(lo, hi) => Interval::parse_bounds(
                    self.with_point(field(lo), first),
                    self.with_point(field(hi), second),
                ),
            };
            column.push(value.map_err(|cause| self.explain(record, source, cause))?);
        }
        Ok(())
    }

    /// The field with a decimal point. Where commas are decimal marks, a point may separate
    /// thousands, so the two trade places and the parser refuses what was a point.
    #[inline]
    fn with_point<'a>(&self, field: Option<&'a str>, scratch: &'a mut String) -> &'a str {
        let field = field.unwrap_or_default();
        if !self.decimal_comma
            || field.trim_ascii_start().starts_with('[')
            || has_decimal_mark(field, '.')
        {
            return field;
        }
        scratch.clear();
        scratch.extend(field.chars().map(|c| match c {
            ',' => '.',
            '.' => ',',
            _ => c,
        }));
        scratch
    }

    #[cold]
    fn explain(
        &self,
        record: &ByteRecord,
        source: Source,
        cause: interval_core::ParseError,
    ) -> anyhow::Error {
        let fields: Vec<_> = source
            .columns()
            .into_iter()
            .map(|index| (&self.names[index], String::from_utf8_lossy(&record[index])))
            .collect();
        let shown: Vec<_> =
            fields.iter().map(|(name, text)| format!("{name} is {}", quoted(text))).collect();
        let has = |mark| fields.iter().any(|(_, text)| text.contains(mark) && !text.contains('['));
        let advice = match self.decimal_comma {
            true if has('.') => "; this file's decimal mark is the comma, so remove the points",
            false if has(',') => "; remove commas between thousands, or pass --decimal-comma",
            _ => "",
        };
        anyhow!("{}: {cause}{advice}", shown.join(" and "))
    }
}
