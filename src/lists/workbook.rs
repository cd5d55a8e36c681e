//! Workbooks. Both kinds are read a cell at a time: one far-off or repeated cell can make a tiny
//! file describe a grid of gigabytes.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::Error;
use super::rows::Rows;
use super::xml::{self, Step};
use crate::text::{MB, excerpt};

/// The most that a workbook may unpack to.
const MAX_UNPACKED: usize = 128 * MB;

pub fn read(bytes: &[u8]) -> Result<Rows, Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The sizes that an archive declares can be false, so it is measured by unpacking.
    let mut room = MAX_UNPACKED as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        let too_much = || Error::TooMuch(format!("{} MB when unpacked", MAX_UNPACKED / MB));
        room = room.checked_sub(size).ok_or_else(too_much)?;
    }
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return xlsx(bytes);
    }
    let other = || Error::OtherFormat("a document or archive, but not a workbook");
    let content = archive.by_name("content.xml").map_err(|_| other())?;
    let content = io::read_to_string(content).map_err(damaged)?;
    if !content.contains("<office:spreadsheet") {
        return Err(other());
    }
    ods(&content).map_err(|e| if matches!(e, Error::BrokenXml(..)) { damaged(e) } else { e })
}

fn damaged(error: impl ToString) -> Error {
    Error::Damaged(excerpt(&error.to_string()))
}

fn note_unread(rows: &mut Rows, sheet: &str) {
    rows.remarks.note(1, "only the first sheet with words is read, so not this one", sheet);
}

fn xlsx(bytes: &[u8]) -> Result<Rows, Error> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut rows = Rows::default();
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    for sheet in sheets.iter().take(100) {
        let unread = !rows.rows.is_empty();
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = match Data::from(cell.get_value().clone()) {
                Data::Empty | Data::Error(_) => continue,
                Data::DateTime(date) => match date.to_ymd_hms_milli() {
                    (.., hour, minute, _, _) if date.as_f64() < 1.0 => {
                        format!("{hour}:{minute:02}")
                    }
                    (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
                },
                value => value.to_string(),
            };
            if unread {
                note_unread(&mut rows, &sheet.name);
                break;
            }
            rows.put(row as usize + 1, column as usize, &text)?;
        }
    }
    Ok(rows)
}

fn ods(content: &str) -> Result<Rows, Error> {
    let mut rows = Rows::default();
    let (mut line, mut column, mut down, mut across) = (1_usize, 0_usize, 1, 1);
    let (mut cells, mut text) = (Vec::new(), String::new());
    // The name of the present sheet, if an earlier one had the words.
    let mut unread = None;
    let mut noted = false;
    xml::walk(content, |_, path, step| {
        let in_cell =
            || path.iter().any(|name| name == "p") && !path.iter().any(|name| name == "annotation");
        match (path.last().map_or("", String::as_str), step) {
            ("table", Step::Open(tag)) => {
                let name = tag.try_get_attribute("table:name").ok().flatten();
                let name = name.map(|name| name.value.into_owned()).unwrap_or_default();
                (line, noted, unread) = (1, false, Some(name).filter(|_| !rows.rows.is_empty()));
            }
            (_, Step::Text(_)) if unread.is_some() && in_cell() && !noted => {
                note_unread(&mut rows, unread.as_deref().unwrap_or_default());
                noted = true;
            }
            _ if unread.is_some() => {}
            ("table-row", Step::Open(tag)) => {
                (column, down) = (0, xml::number(tag, "table:number-rows-repeated").unwrap_or(1));
            }
            ("table-cell" | "covered-table-cell", Step::Open(tag)) => {
                across = xml::number(tag, "table:number-columns-repeated").unwrap_or(1);
            }
            ("table-cell" | "covered-table-cell", Step::Close) => {
                let columns = column..column.saturating_add(across);
                column = columns.end;
                if !text.trim().is_empty() {
                    cells.push((columns, text.trim().to_owned()));
                }
                text.clear();
            }
            ("table-row", Step::Close) => {
                let lines = line..line.saturating_add(down);
                line = lines.end;
                cells.retain(|(columns, _)| !columns.is_empty());
                for line in lines.take_while(|_| !cells.is_empty()) {
                    for (columns, text) in &cells {
                        columns.clone().try_for_each(|column| rows.put(line, column, text))?;
                    }
                }
                cells.clear();
            }
            ("p" | "s" | "tab" | "line-break", Step::Open(_)) => text.push(' '),
            (_, Step::Text(piece)) if in_cell() => text += piece,
            _ => {}
        }
        Ok(())
    })?;
    Ok(rows)
}
