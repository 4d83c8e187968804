//! Splits the text of an expression into tokens.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// A number or an interval in brackets, not yet checked.
    Literal(&'a str),
    Name(&'a str),
    Symbol(char),
    End,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    offset: usize,
}

fn in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Takes in trailing letters too, so that `2x` is reported as one malformed number.
fn number_length(text: &str) -> usize {
    let exponent = if text.starts_with("0x") || text.starts_with("0X") { 'p' } else { 'e' };
    let mut previous = ' ';
    let ends = |c: char| {
        let signs_exponent = matches!(c, '+' | '-') && previous.to_ascii_lowercase() == exponent;
        previous = c;
        !(in_name(c) || c == '.' || signs_exponent)
    };
    text.find(ends).unwrap_or(text.len())
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// The next token, and the offset at which it starts.
    pub fn next(&mut self) -> (Token<'a>, usize) {
        let blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        let mut rest = self.text[self.offset..].trim_start_matches(blank);
        while rest.starts_with('#') {
            rest = rest.trim_start_matches(|c| c != '\n' && c != '\r').trim_start_matches(blank);
        }
        let (token, length) = match rest.chars().next() {
            None => return (Token::End, self.offset),
            Some('0'..='9' | '.') => {
                let length = number_length(rest);
                (Token::Literal(&rest[..length]), length)
            }
            Some('[') => {
                let length = rest.find(']').map_or(rest.len(), |end| end + 1);
                (Token::Literal(&rest[..length]), length)
            }
            Some(c) if c.is_alphabetic() || c == '_' => {
                let length = rest.find(|c| !in_name(c)).unwrap_or(rest.len());
                (Token::Name(&rest[..length]), length)
            }
            Some(c) => (Token::Symbol(c), c.len_utf8()),
        };
        let start = self.text.len() - rest.len();
        self.offset = start + length;
        (token, start)
    }

    pub fn peek(&self) -> Token<'a> {
        self.clone().next().0
    }

    /// Takes the next token if it is `token`.
    pub fn take(&mut self, token: Token<'_>) -> bool {
        let found = self.peek() == token;
        if found {
            self.next();
        }
        found
    }
}
