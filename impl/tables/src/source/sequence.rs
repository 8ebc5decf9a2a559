//! The `printf` formats with which `sequence` makes record names.

/// Text around one integer conversion, such as `R%u` or `V%02x`.
pub(super) struct NameFormat<'a> {
    before: &'a str,
    width: usize,
    conversion: char,
    after: &'a str,
}

impl<'a> NameFormat<'a> {
    pub fn parse(format: &'a str) -> Option<Self> {
        let (before, rest) = format.split_once('%')?;
        // Padding with spaces could not make a name, so any width is taken to pad with zeros.
        let (width, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.')?);
        let width =
            if width.is_empty() { 0 } else { width.trim_start_matches('.').parse::<u8>().ok()? };
        let mut rest = rest.trim_start_matches(['l', 'h']).chars();
        let conversion = rest.next().filter(|&c| "udixXoc".contains(c))?;
        Some(Self { before, width: width.into(), conversion, after: rest.as_str() })
    }

    pub fn apply(&self, number: i64) -> String {
        let Self { before, width, after, .. } = *self;
        match self.conversion {
            'x' => format!("{before}{number:0width$x}{after}"),
            'X' => format!("{before}{number:0width$X}{after}"),
            'o' => format!("{before}{number:0width$o}{after}"),
            'c' => format!("{before}{}{after}", char::from(number as u8)),
            _ => format!("{before}{number:0width$}{after}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formats_numbers_as_printf_does() {
        let name = |format, number| NameFormat::parse(format).map(|format| format.apply(number));
        assert_eq!(name("R%u", 7).unwrap(), "R7");
        assert_eq!(name("V%02d_hi", 7).unwrap(), "V07_hi");
        assert_eq!(name("X%X", 26).unwrap(), "X1A");
        assert_eq!(name("%cX", 66).unwrap(), "BX");
        assert_eq!(name("R%s", 1), None);
    }
}
