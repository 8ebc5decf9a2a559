//! The `printf` formats with which `sequence` makes record names.

/// Text around at most one integer conversion, such as `R%u` or `V%02x`.
pub(super) struct NameFormat<'a> {
    before: &'a str,
    conversion: Option<Conversion<'a>>,
    after: &'a str,
}

struct Conversion<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    letter: char,
}

/// Takes the characters that `belong` off the front of `text`.
fn take<'a>(text: &mut &'a str, belong: &str) -> &'a str {
    let (taken, rest) = text.split_at(text.find(|c| !belong.contains(c)).unwrap_or(text.len()));
    *text = rest;
    taken
}

fn take_count(text: &mut &str) -> Option<usize> {
    match take(text, "0123456789") {
        "" => Some(0),
        digits => digits.parse::<u8>().ok().map(usize::from),
    }
}

impl<'a> NameFormat<'a> {
    pub fn parse(format: &'a str) -> Option<Self> {
        let Some((before, mut rest)) = format.split_once('%') else {
            return Some(Self { before: format, conversion: None, after: "" });
        };
        let (flags, width) = (take(&mut rest, "0#-"), take_count(&mut rest)?);
        let precision =
            if take(&mut rest, ".") == "." { Some(take_count(&mut rest)?) } else { None };
        take(&mut rest, "lhzjt");
        let mut rest = rest.chars();
        let letter = rest.next().filter(|&c| "udixXoc".contains(c))?;
        let (conversion, after) = (Conversion { flags, width, precision, letter }, rest.as_str());
        (!after.contains('%')).then_some(Self { before, conversion: Some(conversion), after })
    }

    /// Whether every number gives the same name.
    pub fn is_constant(&self) -> bool {
        self.conversion.is_none()
    }

    pub fn apply(&self, number: i64) -> String {
        let converted = self.conversion.as_ref().map(|conversion| conversion.apply(number));
        [self.before, converted.as_deref().unwrap_or_default(), self.after].concat()
    }
}

impl Conversion<'_> {
    fn apply(&self, number: i64) -> String {
        let (prefix, digits) = match self.letter {
            'c' => ("", char::from(number as u8).to_string()),
            _ if number == 0 && self.precision == Some(0) => ("", String::new()),
            'x' => ("0x", format!("{number:x}")),
            'X' => ("0X", format!("{number:X}")),
            'o' => ("0", format!("{number:o}")),
            _ => ("", number.to_string()),
        };
        let prefix = if number != 0 && self.flags.contains('#') { prefix } else { "" };
        let (width, is_left) = (self.width, self.flags.contains('-'));
        let zeros = if self.flags.contains('0') && !is_left { width } else { 0 };
        let least = self.precision.unwrap_or(zeros.saturating_sub(prefix.len()));
        let text = format!("{prefix}{digits:0>least$}");
        if is_left { format!("{text:width$}") } else { format!("{text:>width$}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formats_numbers_as_printf_does() {
        let name = |format, number| NameFormat::parse(format).map(|format| format.apply(number));
        for (format, number, expected) in [
            ("R%u", 7, "R7"),
            ("R1", 0, "R1"),
            ("V%02d_hi", 7, "V07_hi"),
            ("V%.3lu", 7, "V007"),
            ("V%2u", 7, "V 7"),
            ("V%-u", 7, "V7"),
            ("AX%.0u", 0, "AX"),
            ("X%X", 26, "X1A"),
            ("X%#06x", 26, "X0x001a"),
            ("%cX", 66, "BX"),
        ] {
            assert_eq!(name(format, number).unwrap(), expected, "{format}");
        }
        assert_eq!(name("R%s", 1), None);
        assert_eq!(name("R%u_%u", 1), None);
    }
}
