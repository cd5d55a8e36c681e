//! A walk over well-formed XML. Nothing is fetched, and no custom entity is expanded.

use quick_xml::events::{BytesStart, Event};

use super::Error;
use crate::text::excerpt;

const MAX_DEPTH: usize = 100;

pub enum Step<'a> {
    Open(&'a BytesStart<'a>),
    Text(&'a str),
    Close,
}

/// Calls `visit` with the line, the names of the open elements (without prefixes) and each step.
pub fn walk(
    xml: &str,
    mut visit: impl FnMut(usize, &[String], Step) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut path, mut line, mut counted) = (Vec::new(), 1, 0);
    loop {
        let position = xml.len().min(reader.buffer_position() as usize);
        line += xml.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let broken = |why: &str| Error::BrokenXml(line, excerpt(why));
        match reader.read_event().map_err(|error| broken(&error.to_string()))? {
            Event::Start(_) if path.len() == MAX_DEPTH => return Err(broken("nested too deeply")),
            Event::Start(tag) => {
                path.push(tag.local_name().as_ref().to_owned());
                visit(line, &path, Step::Open(&tag))?;
            }
            Event::End(_) => {
                visit(line, &path, Step::Close)?;
                path.pop();
            }
            Event::Text(text) => visit(line, &path, Step::Text(&text))?,
            Event::CData(text) => visit(line, &path, Step::Text(&text))?,
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                let text = quick_xml::escape::unescape(&entity);
                let text = text.map_err(|_| broken(&format!("unknown entity {entity}")))?;
                visit(line, &path, Step::Text(&text))?;
            }
            Event::Eof => match path.last() {
                Some(name) => return Err(broken(&format!("<{name}> is never closed"))),
                None => return Ok(()),
            },
            _ => {}
        }
    }
}

/// The value of a numeric attribute.
pub fn number(tag: &BytesStart, name: &str) -> Option<usize> {
    tag.try_get_attribute(name).ok()??.value.trim().parse().ok()
}
