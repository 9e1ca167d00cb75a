//! A table of numbers as CSV, Markdown or LaTeX. The user's words stay text in each.

use perceptron_core::Pace;
use perceptron_lab::{Value, spreadsheet};

use crate::{
    Download,
    text::{Digits, math, plain, shortened},
};

/// Characters across a landscape page, and those that the gap between two columns takes.
const PAGE_WIDTH: usize = 135;
const COLUMN_GAP: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Csv,
    Markdown,
    Latex,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Csv, Self::Markdown, Self::Latex];

    pub fn name(self) -> &'static str {
        ["CSV", "Markdown", "LaTeX"][self as usize]
    }
}

#[derive(Clone)]
pub struct Heading {
    /// Notation. The user's words only ever follow it, so that no cell begins with them.
    symbol: Option<String>,
    words: Option<String>,
}

impl Heading {
    pub fn words(translated: String) -> Self {
        Self { symbol: None, words: Some(translated) }
    }

    pub fn symbol(symbol: String, note: Option<String>) -> Self {
        Self { symbol: Some(symbol), words: note.map(|note| format!("({})", shortened(&note, 60))) }
    }

    fn write(&self, symbol: fn(&str) -> String, words: fn(&str) -> String) -> String {
        let parts = [self.symbol.as_deref().map(symbol), self.words.as_deref().map(words)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

fn csv_heading(heading: &Heading) -> String {
    // A spreadsheet that parts cells at semicolons would start a new one there, quotes or not.
    let bare = |symbol: &str| symbol.replace(['_', '^', '[', ']'], "");
    heading.write(bare, |words| words.replace(';', "；"))
}

fn markdown_text(text: &str) -> String {
    let escape = |c: char| (c.is_ascii_punctuation() && !"(),".contains(c)).then_some('\\');
    text.chars().flat_map(|c| [escape(c), Some(c)]).flatten().collect()
}

fn latex_text(text: &str) -> String {
    let escaped = |c: char| match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        '"' => "\\texttt{\"}".into(),
        '`' => "\\textasciigrave{}".into(),
        '…' => "\\dots{}".into(),
        // Two in a row would join into a dash or a quotation mark.
        '-' | '\'' => format!("{c}{{}}"),
        c => c.into(),
    };
    text.chars().map(escaped).collect()
}

/// One of the network's symbols, such as `Δw_12^(2)`, from the way that the page typesets it.
fn latex_symbol(notation: &str) -> String {
    const COMMANDS: [(&str, &str); 9] = [
        ("<var>", ""),
        ("</var>", ""),
        ("<sub>", "_{"),
        ("</sub>", "}"),
        ("<sup>", "^{"),
        ("</sup>", "}"),
        ("net", "\\mathrm{net}"),
        ("Δ", "\\Delta "),
        ("δ", "\\delta "),
    ];
    let typeset = COMMANDS.iter().fold(math(notation).0, |text, (from, to)| text.replace(from, to));
    format!("${typeset}$")
}

/// A number as the page shows it, such as `−1.5×10⁻⁷`.
fn latex_number(shown: &str) -> String {
    let (mantissa, power) = shown.split_once("×10").unwrap_or((shown, ""));
    let lowered = |c| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().zip("0123456789-".chars()).find(|pair| pair.0 == c);
    let power: String = power.chars().filter_map(|c| Some(lowered(c)?.1)).collect();
    let mantissa = mantissa.replace('−', "-").replace('∞', "\\infty");
    match (&*mantissa, &*power) {
        ("", _) => String::new(),
        (_, "") => format!("${mantissa}$"),
        _ => format!("${mantissa}\\times10^{{{power}}}$"),
    }
}

/// What the words of a document need beyond plain LaTeX: an engine, and a package.
fn latex_script(words: &str) -> (&'static str, &'static str) {
    const XETEX: &str = "% !TEX program = xelatex\n";
    let is_chinese = |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    match words.chars().max().unwrap_or_default() {
        _ if words.contains(is_chinese) => (XETEX, "\\usepackage{ctex}\n"),
        '\u{180}'.. => (XETEX, "\\usepackage{fontspec}\n"),
        '\u{80}'.. => ("", "\\usepackage[T1]{fontenc}\n"),
        _ => ("", ""),
    }
}

pub struct Sheet {
    format: Format,
    digits: Digits,
    headings: Vec<Heading>,
    /// Each holds its cells, parted by tabs, and may end before the last column. With a string
    /// for each cell, freeing a long sheet would hold up the page.
    rows: Vec<String>,
    /// Each column's longest number, in characters.
    widths: Vec<usize>,
    pub is_rounded: bool,
}

impl Sheet {
    pub fn new(format: Format, digits: Digits, headings: Vec<Heading>) -> Self {
        let widths = vec![0; headings.len()];
        Self { format, digits, headings, rows: Vec::new(), widths, is_rounded: false }
    }

    fn cell(&mut self, value: &Value) -> String {
        if self.format != Format::Csv {
            let shown = self.digits.show(value);
            self.is_rounded |= shown.full.is_some();
            return shown.text;
        }
        // A spreadsheet would take 1/3 for a date.
        let full = value.to_string();
        if full.contains('/') { Value::Float(value.to_f64()).to_string() } else { full }
    }

    /// Gives the number of cells.
    pub fn add(&mut self, values: &mut dyn Iterator<Item = Option<Value>>) -> usize {
        let cells = values.map(|value| value.map(|value| self.cell(&value)).unwrap_or_default());
        let row: Vec<String> = cells.collect();
        for (width, cell) in self.widths.iter_mut().zip(&row) {
            *width = cell.chars().count().max(*width);
        }
        self.rows.push(row.join("\t"));
        row.len()
    }

    /// Writes these columns of every row, with the given start, separator and end.
    async fn body(&self, text: &mut String, columns: &[usize], marks: [&str; 3], pace: &Pace) {
        for row in &self.rows {
            let row: Vec<&str> = row.split('\t').collect();
            for (index, &column) in columns.iter().enumerate() {
                let cell = row.get(column).copied().unwrap_or_default();
                text.push_str(marks[index.min(1)]);
                match self.format {
                    Format::Latex => text.push_str(&latex_number(cell)),
                    _ => text.push_str(cell),
                }
            }
            text.push_str(marks[2]);
            pace.spend((400 * columns.len() + 30 * row.len()) as u64).await;
        }
    }

    /// The columns in groups that fit across a page. Each begins with the first column.
    fn blocks(&self) -> Vec<Vec<usize>> {
        let width = |column: usize| {
            let heading = self.headings[column].write(plain, str::to_owned);
            // Chinese characters are about twice as wide as digits, and take three bytes.
            self.widths[column].max((heading.chars().count() + heading.len()) / 2) + COLUMN_GAP
        };
        let (mut blocks, mut taken) = (Vec::<Vec<usize>>::new(), 0);
        for column in 1..self.headings.len() {
            taken += width(column);
            match blocks.last_mut().filter(|_| taken <= PAGE_WIDTH) {
                Some(block) => block.push(column),
                None => {
                    blocks.push(vec![0, column]);
                    taken = width(0) + width(column);
                }
            }
        }
        blocks
    }

    async fn latex(&self, caption: &str, pace: &Pace) -> String {
        let heading = |heading: &Heading| heading.write(latex_symbol, latex_text);
        let headings: Vec<String> = self.headings.iter().map(heading).collect();
        let caption = latex_text(caption);
        let (engine, package) = latex_script(&(headings.concat() + &caption));
        let mut text = format!(
            "{engine}\\documentclass{{article}}\n\\usepackage[a4paper,landscape,margin=18mm]{{geometry}}\n\
            \\usepackage{{longtable}}\n{package}\\setlength{{\\tabcolsep}}{{4pt}}\n\
            \\begin{{document}}\n\\noindent {caption}\n\n\\small\n"
        );
        for block in self.blocks() {
            let head: Vec<&str> = block.iter().map(|&column| &*headings[column]).collect();
            text += &format!(
                "\\begin{{longtable}}[l]{{{}}}\n\\hline\n\\rule{{0pt}}{{3ex}}{} \\\\[2pt]\n\\hline\n\\endhead\n",
                "r".repeat(block.len()),
                head.join(" & "),
            );
            self.body(&mut text, &block, ["", " & ", " \\\\\n"], pace).await;
            text += "\\hline\n\\end{longtable}\n";
        }
        text + "\\end{document}\n"
    }

    pub async fn file(&self, name: &str, caption: &str, pace: &Pace) -> Download {
        let all: Vec<usize> = (0..self.headings.len()).collect();
        let (text, extension, media_type) = match self.format {
            Format::Csv => {
                let head = spreadsheet::csv(&[self.headings.iter().map(csv_heading).collect()]);
                let mut text = String::from_utf8_lossy(&head).into_owned();
                self.body(&mut text, &all, ["", ",", "\n"], pace).await;
                (text, "csv", "text/csv")
            }
            Format::Markdown => {
                let head = self.headings.iter().map(|heading| heading.write(plain, markdown_text));
                let head = head.collect::<Vec<_>>().join(" | ");
                let mut text = format!("{caption}\n\n| {head} |\n|{}\n", "--:|".repeat(all.len()));
                self.body(&mut text, &all, ["| ", " | ", " |\n"], pace).await;
                (text, "md", "text/markdown")
            }
            Format::Latex => (self.latex(caption, pace).await, "tex", "application/x-tex"),
        };
        Download { name: format!("{name}.{extension}"), media_type, bytes: text.into_bytes() }
    }
}
