//! Rows of results, as a table for the terminal and as CSV for a spreadsheet.

use csv::{Terminator, WriterBuilder};

use crate::project::is_control;

#[derive(Clone)]
pub enum SheetValue {
    Text(String),
    Number(i128),
}

impl From<&str> for SheetValue {
    fn from(text: &str) -> Self {
        // What a pupil wrote must not break a row, or drive the terminal.
        Self::Text(text.chars().map(|it| if is_control(it) { ' ' } else { it }).collect())
    }
}

impl From<usize> for SheetValue {
    fn from(number: usize) -> Self {
        Self::Number(number as i128)
    }
}

pub struct Sheet {
    rows: Vec<Vec<SheetValue>>,
}

impl Sheet {
    pub fn new<'a>(headings: impl IntoIterator<Item = &'a str>) -> Self {
        Self { rows: vec![headings.into_iter().map(SheetValue::from).collect()] }
    }

    pub fn add(&mut self, row: impl IntoIterator<Item = SheetValue>) {
        self.rows.push(row.into_iter().collect());
    }

    pub fn to_table(&self) -> String {
        let width = |value: &SheetValue| match value {
            SheetValue::Text(text) => text.chars().count(),
            SheetValue::Number(number) => number.to_string().len(),
        };
        let widest = |column: usize| self.rows.iter().map(|row| width(&row[column])).max();
        let widths: Vec<usize> = (0..self.rows[0].len()).filter_map(widest).collect();
        let line = |row: &Vec<SheetValue>| {
            let padded = row.iter().zip(&widths).map(|(value, &width)| match value {
                SheetValue::Text(text) => format!("{text:<width$}  "),
                SheetValue::Number(number) => format!("{number:>width$}  "),
            });
            padded.collect::<String>().trim_end().to_owned() + "\n"
        };
        self.rows.iter().map(line).collect()
    }

    /// With the byte-order mark by which Excel knows UTF-8.
    pub fn to_csv(&self) -> csv::Result<Vec<u8>> {
        let mut csv =
            WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
        for row in &self.rows {
            csv.write_record(row.iter().map(|value| match value {
                SheetValue::Text(text) => kept_as_text(text),
                SheetValue::Number(number) => number.to_string(),
            }))?;
        }
        Ok(csv.into_inner().map_err(|error| error.into_error())?)
    }
}

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number or a date.
fn kept_as_text(text: &str) -> String {
    let is_formula = |part: &str| {
        part.trim_start_matches(|it: char| it.is_whitespace() || it == '"')
            .starts_with(['=', '+', '-', '@'])
    };
    let is_number = !text.is_empty()
        && text.chars().all(|it| "0123456789eE.,:/-% ".contains(it))
        && text.contains(|it: char| it.is_ascii_digit())
        || ["true", "false"].contains(&&*text.to_lowercase());
    // Where a semicolon is the usual separator, each one begins a cell.
    let guard =
        |part: &str| if is_number || is_formula(part) { format!("'{part}") } else { part.into() };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_numbers_and_dates_stay_text() {
        for text in
            ["=1+1", "+1", "-x", "@SUM(A1)", " =1", "007", "1e5", "3/4", "2027-01-01", "TRUE"]
        {
            assert_eq!(kept_as_text(text), format!("'{text}"));
        }
        assert_eq!(kept_as_text("a;=1;b"), "a;'=1;b");
        for text in ["Zoë", "007.lua", "e", "a = b", ""] {
            assert_eq!(kept_as_text(text), text);
        }
    }
}
