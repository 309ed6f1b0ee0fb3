//! The printed table. Its columns have changed over the years, so they are taken from its header.

use super::{Row, Run};
use crate::import::Remark;

/// The header's names after "type".
type Columns<'a> = Vec<&'a str>;

pub(super) fn read(text: &str) -> Result<Vec<Run>, Remark> {
    let (mut runs, mut run) = (Vec::new(), Run::default());
    let mut columns: Option<Columns<'_>> = None;
    for (number, line) in (1_usize..).zip(text.lines()) {
        let mut words: Vec<&str> = line.split_whitespace().take(64).collect();
        // The library's own messages land in the middle of rows, after a "host:pid:thread [device]".
        if let Some(at) = words.iter().position(|word| *word == "NCCL") {
            words.truncate(at.saturating_sub(2));
        }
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
            run.add_rank(
                group,
                rank,
                host,
                line.rsplit_once(']').map_or("", |(_, name)| name.trim()),
            );
        } else if let Some((row, wrong)) =
            columns.as_deref().and_then(|columns| row(&words, columns))
        {
            if wrong {
                return Err(failed());
            }
            run.rows.push(row);
        } else if let Some(name) = name.filter(|_| !is_closing) {
            name.clone_into(&mut run.name);
        }
    }
    runs.extend((columns.is_some() || !run.ranks.is_empty()).then_some(run));
    Ok(runs)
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
    // Launchers put their own words before a line, so it starts at the size, count and type.
    let is_whole = |word: &str| word.parse::<u64>().is_ok();
    let is_word = |word: &str| word.starts_with(char::is_alphabetic);
    let start = words
        .windows(3)
        .position(|three| is_whole(three[0]) && is_whole(three[1]) && is_word(three[2]))?;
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
