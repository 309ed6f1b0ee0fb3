//! OpenDocument sheets. They are read here because the library drops a cell's currency, and lays out every repeated
//! cell before any limit can be applied.

use super::{Archive, Book, ENTRIES, damaged};
use crate::import::grid::{CELLS, Cell, MoneyFormat, too_many_cells};
use crate::import::prices::{money_format, sign_beside_figures};
use crate::import::{ImportError, Remark};
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::collections::BTreeSet;
use std::io::read_to_string;

pub(super) const CONTENT: &str = "content.xml";

type Xml<'a> = Reader<&'a [u8]>;

pub(super) fn read(archive: &mut Archive<'_>, book: &mut Book) -> Result<(), ImportError> {
    let content = read_to_string(archive.by_name(CONTENT).map_err(damaged)?)
        .map_err(|_| Remark::new("import-locked-workbook"))?;
    let mut xml = Reader::from_str(&content);
    xml.config_mut().expand_empty_elements = true;
    let (mut hidden_styles, mut style) = (BTreeSet::new(), None);
    loop {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let is_hidden = || {
            attribute(&tag, "table:style-name").is_some_and(|name| hidden_styles.contains(&name))
        };
        match tag.name().as_ref() {
            "style:style" => style = attribute(&tag, "style:name"),
            "style:table-properties"
                if attribute(&tag, "table:display").as_deref() == Some("false") =>
            {
                hidden_styles.extend(style.take());
            }
            "table:table" if is_hidden() => _ = xml.read_to_end(tag.name()).map_err(damaged)?,
            "table:table" if book.grids.len() >= ENTRIES => return Err(damaged(())),
            "table:table" => {
                read_table(&mut xml, book)?;
                book.finish_sheet(attribute(&tag, "table:name").unwrap_or_default());
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    (attribute(tag, name).and_then(|count| count.parse().ok())).unwrap_or(1)
}

fn read_table(xml: &mut Xml<'_>, book: &mut Book) -> Result<(), ImportError> {
    let (mut rows, mut column) = (0..0_usize, 0_usize);
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "table:table-row" => {
                let count = repeats(&tag, "table:number-rows-repeated");
                (rows, column) = (rows.end..rows.end.saturating_add(count), 0);
            }
            Event::Start(tag) if tag.local_name().as_ref().ends_with("table-cell") => {
                let count = repeats(&tag, "table:number-columns-repeated");
                let columns = column..column.saturating_add(count);
                column = columns.end;
                let cell = cell(&tag, &shown_text(xml, &tag)?);
                // A sheet ends in a million empty rows, which are written as one.
                if cell == Cell::default() || columns.is_empty() {
                    continue;
                }
                if rows.len().saturating_mul(columns.len()) > CELLS {
                    return Err(too_many_cells());
                }
                for row in rows.clone() {
                    (columns.clone()).try_for_each(|column| book.put(row, column, cell.clone()))?;
                }
            }
            Event::End(tag) if tag.name().as_ref() == "table:table" => return Ok(()),
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
    }
}

/// What the cell shows, without its comment.
fn shown_text(xml: &mut Xml<'_>, cell: &BytesStart<'_>) -> Result<String, ImportError> {
    let mut text = String::new();
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Text(piece) => text.push_str(&piece.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                Some(letter) => text.push(letter),
                None => text.extend(resolve_xml_entity(&entity.xml10_content())),
            },
            Event::Start(tag) => match tag.name().as_ref() {
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                "text:span" | "text:a" => {}
                _ => _ = xml.read_to_end(tag.name()).map_err(damaged)?,
            },
            Event::End(tag) if tag.name() == cell.name() => return Ok(text),
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
    }
}

fn cell(tag: &BytesStart<'_>, shown: &str) -> Cell {
    let value = attribute(tag, "office:value").and_then(|value| value.parse().ok());
    let kind = attribute(tag, "office:value-type");
    let is_error = attribute(tag, "calcext:value-type").as_deref() == Some("error");
    match (value, kind.as_deref()) {
        _ if is_error => Cell::of_text(shown),
        (Some(value), _) => Cell {
            format: format(tag, value, shown.trim()),
            ..Cell::of_number(value)
        },
        // A date may be shown as "12.10", and must not pass for an amount.
        (None, Some("date")) => {
            Cell::of_text(&attribute(tag, "office:date-value").unwrap_or_default())
        }
        (None, Some("string")) => {
            let stored = attribute(tag, "office:string-value").filter(|text| !text.is_empty());
            Cell::of_text(stored.as_deref().unwrap_or(shown))
        }
        _ if shown.trim().is_empty() && attribute(tag, "table:formula").is_some() => {
            Cell::without_result()
        }
        _ => Cell::of_text(shown),
    }
}

fn format(tag: &BytesStart<'_>, value: f64, shown: &str) -> MoneyFormat {
    let stated = attribute(tag, "office:currency").and_then(|code| money_format(&code).sign);
    // "330 T€" may also be the way in which 330,000 is shown, and then the value is whole already.
    let digits = shown.replace(|letter: char| !letter.is_ascii_digit(), "");
    let is_as_shown = digits.starts_with(&value.trunc().to_string());
    MoneyFormat {
        sign: stated.or_else(|| sign_beside_figures(shown)),
        factor: (money_format(shown).factor).filter(|_| is_as_shown),
    }
}
