//! What a workbook says of its cells beside their values: comments, merges and missing results.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::BufReader;

use calamine::Dimensions;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::limits::{Archive, damaged};
use crate::ReadError;

/// Row and column, from 0.
pub(super) type Position = (u32, u32);

/// Those of one sheet.
#[derive(Default)]
pub(super) struct Extras {
    pub(super) comments: BTreeMap<Position, String>,
    pub(super) merges: Vec<Dimensions>,
    pub(super) uncomputed: BTreeSet<Position>,
}

/// By the names of their sheets.
#[derive(Default)]
pub(super) struct AllExtras {
    pub(super) sheets: HashMap<String, Extras>,
    /// Whether the program that wrote it computes no formulas, and stores 0 for each.
    pub(super) has_no_results: bool,
    sheet: String,
    /// The cell whose comment is being read, and whether this is its text.
    commented: Option<(Position, bool)>,
}

impl AllExtras {
    pub(super) fn of_xlsx(archive: &mut Archive) -> Result<Self, ReadError> {
        let (mut all, mut sheets) = (Self::default(), Vec::new());
        read_xml(archive, "xl/workbook.xml", |event| {
            let Some(tag) = opening(event) else { return };
            sheets.extend(attribute(tag, "name").zip(attribute(tag, "id")));
            all.has_no_results |= attribute(tag, "fullCalcOnLoad").is_some_and(|it| it != "0");
        })?;
        let parts: HashMap<_, _> =
            links(archive, "xl/workbook.xml", "worksheet")?.into_iter().collect();
        for (name, id) in sheets {
            let Some(part) = parts.get(&id) else { continue };
            all.sheet = name;
            if let Some((_, comments)) = links(archive, part, "comments")?.first() {
                read_xml(archive, comments, |event| all.meet_xlsx(event))?;
            }
        }
        Ok(all)
    }

    fn meet_xlsx(&mut self, event: &Event) {
        match opening(event).filter(|tag| tag.local_name().as_ref() == "comment") {
            Some(tag) => {
                self.commented = attribute(tag, "ref").and_then(position).map(|at| (at, false))
            }
            None => self.meet_comment(event, "t", "comment", ""),
        }
    }

    /// `at` is the latest cell.
    pub(super) fn meet_ods(&mut self, event: &Event, at: Position) {
        let tag = opening(event);
        match tag.map(|tag| (tag, tag.local_name().into_inner())) {
            Some((tag, "table")) => self.sheet = attribute(tag, "name").unwrap_or_default(),
            Some((_, "annotation")) => self.commented = Some((at, false)),
            Some((tag, "table-cell")) => {
                let rows =
                    attribute(tag, "number-rows-spanned").and_then(|it| it.parse::<u32>().ok());
                if let Some(rows @ 2..) = rows {
                    let end = (at.0.saturating_add(rows - 1), at.1);
                    self.own().merges.push(Dimensions { start: at, end });
                }
                if attribute(tag, "formula").is_some() && attribute(tag, "value-type").is_none() {
                    self.own().uncomputed.insert(at);
                }
            }
            _ => self.meet_comment(event, "p", "annotation", "\n"),
        }
    }

    /// A comment's text is in the elements named `inner`, with a `gap` after each.
    fn meet_comment(&mut self, event: &Event, inner: &str, outer: &str, gap: &str) {
        let Some((at, is_text)) = self.commented else { return };
        let text = match event {
            Event::Start(tag) if tag.local_name().as_ref() == inner => {
                return self.commented = Some((at, true));
            }
            Event::End(tag) if tag.local_name().as_ref() == outer => return self.commented = None,
            Event::End(tag) if tag.local_name().as_ref() == inner => {
                self.commented = Some((at, false));
                gap.into()
            }
            Event::Text(text) if is_text => text.xml10_content().into_owned(),
            Event::GeneralRef(name) if is_text => {
                quick_xml::escape::unescape(&format!("&{};", name.xml10_content()))
                    .unwrap_or_default()
                    .into()
            }
            _ => return,
        };
        self.own().comments.entry(at).or_default().push_str(&text);
    }

    fn own(&mut self) -> &mut Extras {
        self.sheets.entry(self.sheet.clone()).or_default()
    }
}

/// The ids and names of the parts of this `kind` that a part refers to.
fn links(
    archive: &mut Archive,
    part: &str,
    kind: &str,
) -> Result<Vec<(String, String)>, ReadError> {
    let (folder, file) = part.rsplit_once('/').unwrap_or_default();
    let resolved = |target: String| match (target.strip_prefix('/'), target.strip_prefix("../")) {
        (Some(whole), _) => whole.to_owned(),
        (_, Some(beside)) => format!("{}/{beside}", folder.rsplit_once('/').unwrap_or_default().0),
        _ => format!("{folder}/{target}"),
    };
    let mut links = Vec::new();
    read_xml(archive, &format!("{folder}/_rels/{file}.rels"), |event| {
        let is_of_kind = |tag: &&_| attribute(tag, "Type").is_some_and(|it| it.ends_with(kind));
        if let Some(tag) = opening(event).filter(is_of_kind) {
            links.extend(attribute(tag, "Id").zip(attribute(tag, "Target").map(resolved)));
        }
    })?;
    Ok(links)
}

/// A part that is not there is empty.
fn read_xml(
    archive: &mut Archive,
    part: &str,
    mut each: impl FnMut(&Event),
) -> Result<(), ReadError> {
    let Ok(bytes) = archive.by_name(part) else { return Ok(()) };
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(bytes)), Vec::new());
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            event => each(&event),
        }
        buffer.clear();
    }
}

fn opening<'a>(event: &'a Event) -> Option<&'a BytesStart<'a>> {
    if let Event::Start(tag) | Event::Empty(tag) = event { Some(tag) } else { None }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .with_checks(false)
        .map_while(Result::ok)
        .find(|it| it.key.local_name().as_ref() == name);
    Some(found?.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// Of a cell such as `AB12`.
fn position(name: String) -> Option<Position> {
    let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let column = letters
        .chars()
        .take(3)
        .try_fold(0, |sum, c| Some(26 * sum + c.to_digit(36)?.checked_sub(9)?))?;
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
