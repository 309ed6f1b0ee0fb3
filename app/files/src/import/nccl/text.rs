//! The printed table. Its columns have changed over the years, so they are taken from its header.

use super::{Row, Run};
use crate::import::Remark;

/// The header's names after "type".
type Columns<'a> = Vec<&'a str>;

pub(super) fn read(text: &str) -> Result<Vec<Run>, Remark> {
    let (mut runs, mut run) = (Vec::new(), Run::default());
    let mut columns: Option<Columns<'_>> = None;
    // The words of the last row so far, and whether they have given its figures.
    let (mut open, mut is_taken): (Vec<&str>, bool) = (Vec::new(), false);
    for (number, line) in (1_usize..).zip(text.lines()) {
        let words = own_words(line, &run);
        let failed = || Remark::new("import-log-failed").quoting("line", number);
        let name = words.iter().find_map(|word| test_name(word));
        let is_header = words.contains(&"algbw") && words.contains(&"busbw");
        let rank = rank(&words);
        let is_closing = line.contains("concluded");
        let opens = is_header
            || rank.is_some()
            || line.contains("nThread")
            || (name.is_some() && !is_closing);
        if opens && !run.rows.is_empty() {
            runs.push(std::mem::take(&mut run));
            columns = None;
        }
        if is_header {
            columns = Some(
                words
                    .iter()
                    .copied()
                    .skip_while(|word| *word != "type")
                    .skip(1)
                    .collect(),
            );
        } else if line.contains("Out of bounds values") {
            if line.contains("FAILED") {
                return Err(failed());
            }
            run.is_finished = true;
        } else if let Some((group, rank, host)) = rank {
            let name = line.rsplit_once(']').map_or("", |(_, name)| name.trim());
            run.add_rank((group, rank), host, &device(line), name);
        } else if let Some(columns) = columns
            .as_deref()
            .filter(|_| start_of_row(&words).is_some() || continues(&open, &words))
        {
            if start_of_row(&words).is_some() {
                (open, is_taken) = (Vec::new(), false);
            }
            open.extend(words.iter().skip_while(|word| word.ends_with(':')));
            match row(&open, columns) {
                Some((_, true)) => return Err(failed()),
                Some((row, _)) if !std::mem::replace(&mut is_taken, true) => run.rows.push(row),
                _ => {}
            }
        } else if let Some(name) = name.filter(|_| !is_closing) {
            name.clone_into(&mut run.name);
        }
    }
    runs.extend((columns.is_some() || !run.ranks.is_empty()).then_some(run));
    Ok(runs)
}

/// Without the library's own messages, which land in the middle of rows after a "host:pid:thread [device]", and
/// without a launcher's "[0]".
fn own_words<'a>(line: &'a str, run: &Run) -> Vec<&'a str> {
    let mut words: Vec<&str> = line.split_whitespace().take(64).collect();
    if let Some(at) = words.iter().position(|word| *word == "NCCL") {
        // A figure may be glued to the host's name.
        let glued = (at.checked_sub(2)).and_then(|at| {
            let before = words[at].split(':').next()?;
            run.hosts
                .keys()
                .take(64)
                .find_map(|host| before.strip_suffix(host.as_str()))
        });
        words.truncate(at.saturating_sub(2));
        words.extend(glued);
    }
    let untagged = words.into_iter().map(|word| {
        let tag = word
            .strip_suffix(']')
            .and_then(|rest| rest.rsplit_once('['));
        tag.filter(|(_, rank)| rank.parse::<u32>().is_ok())
            .map_or(word, |(figure, _)| figure)
    });
    untagged.filter(|word| !word.is_empty()).collect()
}

/// Whether a line holds only the further figures of a row that a message has cut in two.
fn continues(open: &[&str], words: &[&str]) -> bool {
    let mut figures = words
        .iter()
        .skip_while(|word| word.ends_with(':'))
        .peekable();
    (1..64).contains(&open.len())
        && figures.peek().is_some()
        && figures.all(|word| *word == "N/A" || word.parse::<f64>().is_ok())
}

/// Its number and its bus address, as in "device  3 [0000:1b:00]".
fn device(line: &str) -> String {
    let rest = line.split_once("device").map_or("", |(_, rest)| rest);
    let own = rest.split_inclusive(']').next().unwrap_or_default();
    String::from_iter(own.split_whitespace().take(2))
}

/// Launchers put their own words before a line, so a row starts at the size, count and type.
fn start_of_row(words: &[&str]) -> Option<usize> {
    let is_whole = |word: &str| word.parse::<u64>().is_ok();
    let is_type = |word: &str| word != "N/A" && word.starts_with(char::is_alphabetic);
    (words.windows(3))
        .position(|three| is_whole(three[0]) && is_whole(three[1]) && is_type(three[2]))
}

/// The program, as the log or an echoed command line names it.
fn test_name(word: &str) -> Option<&str> {
    let name = word.rsplit('/').next()?;
    let is_test = ["_perf", "_perf_mpi", "_test"]
        .iter()
        .any(|end| name.ends_with(end));
    (is_test && super::operation(name) != Ok(None)).then_some(name)
}

/// From "Rank 3 Group 0 Pid 17 on node1 device 3", or the oldest logs' "Rank 3 uses device 3" and "Device 3 -> 3".
fn rank<'a>(words: &[&'a str]) -> Option<(u32, u32, &'a str)> {
    let after = |name: &str| {
        words
            .iter()
            .skip_while(|word| **word != name)
            .nth(1)
            .copied()
    };
    let rank = match after("Rank") {
        Some(rank) if words.contains(&"device") => rank,
        _ => after("Device").filter(|_| words.contains(&"->"))?,
    };
    let group = after("Group").and_then(|group| group.parse().ok());
    Some((
        group.unwrap_or(0),
        rank.parse().ok()?,
        after("on").unwrap_or_default(),
    ))
}

/// The first group of figures, and whether any group counts wrong values.
fn row(words: &[&str], columns: &[&str]) -> Option<(Row, bool)> {
    let is_word = |word: &str| word.starts_with(char::is_alphabetic);
    let start = start_of_row(words)?;
    let values = words.get(start + 3..)?;
    // Some versions head a column for the operator and leave it blank.
    let has_operator = values.first().is_some_and(|word| is_word(word));
    let names = columns
        .iter()
        .filter(|name| has_operator || !matches!(**name, "redop" | "op"));
    let cells: Vec<(&str, &str)> = names.copied().zip(values.iter().copied()).collect();
    let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
    let at = cells.iter().position(|(name, _)| *name == "busbw")?;
    // Without the cell after it, the figure may have been cut short.
    cells
        .get(at + 1)
        .map(drop)
        .or((columns.last() == Some(&"busbw")).then_some(()))?;
    let algorithm = cells.iter().find(|(name, _)| *name == "algbw")?.1;
    let row = Row {
        size: number(words[start])?,
        algorithm: number(algorithm)?,
        bus: number(cells[at].1)?,
    };
    let is_wrong = |(name, value): &(&str, &str)| {
        *name == "#wrong" && number(value).is_some_and(|count| count > 0.0)
    };
    Some((row, cells.iter().any(is_wrong)))
}
