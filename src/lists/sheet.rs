//! One sheet, read: its words and hints, each with the part that it is in.

use std::collections::{HashMap, HashSet};

use super::columns::{Content, is_sentence, share};
use super::grid::{Grid, Row, Source};
use super::layout::Block;
use super::names::{self, Role};
use super::plan::Plan;
use super::top::{self, Verdict};
use super::{Choices, Error, Header, Pair, Picture, Remarks};
use crate::text::excerpt;

#[derive(Default)]
pub struct Sheet {
    /// Each with the number of its part.
    pub pairs: Vec<(Pair, Option<usize>)>,
    pub parts: Vec<String>,
    pub remarks: Remarks,
    pub picture: Picture,
    numbers: HashMap<String, usize>,
}

impl Sheet {
    pub fn read(grid: &Grid, choices: &Choices) -> Result<Self, Error> {
        let rows = grid.rows();
        let (titles, verdict) = match choices.header {
            Header::Found => top::find(grid, &rows),
            Header::None => (0, Verdict::Entry),
            Header::First => (top::find(grid, &rows).0, Verdict::Header),
            Header::Line(line) => (rows.partition_point(|row| row.line < line), Verdict::Header),
        };
        let header = rows.get(titles).copied().filter(|_| verdict != Verdict::Entry);
        let plan = Plan::new(
            grid.source,
            header,
            &rows[titles + usize::from(header.is_some())..],
            choices,
        )?;

        let mut sheet =
            Self { remarks: grid.remarks.clone(), picture: plan.picture(&rows), ..Self::default() };
        if grid.hidden_rows > rows.len() {
            let cause = t!("doubt-hidden");
            sheet.remarks.doubt(cause, "");
        }
        let mut headings = grid.headings.clone();
        headings.extend(rows[..titles].iter().map(|row| (row.line, excerpt(&row.text()))));
        if let Some(header) = header {
            sheet.remarks.note(header.line, &t!("remark-header"), &header.text());
        }
        if let (Some(header), Verdict::LikelyHeader) = (header, verdict) {
            let cause = t!("doubt-header", text = excerpt(&header.text()));
            sheet.remarks.doubt(cause, "--header, --no-header");
        }
        if plan.layout.is_doubtful {
            sheet.remarks.doubt(plan.describe(), "--word, --hint");
        }
        for &block in &plan.layout.blocks {
            sheet.read_block(&plan, block, &mut headings);
        }
        if plan.layout.is_all && header.is_none() {
            sheet.pairs.sort_by_key(|(pair, _)| pair.line);
        }
        if !choices.has_layout() {
            sheet.join_stacked(&mut headings);
            if grid.source == Source::Typing {
                sheet.leave_out_labels();
            }
        }
        sheet.sort_into_parts(&plan, headings);
        Ok(sheet)
    }

    fn read_block(&mut self, plan: &Plan, block: Block, headings: &mut Vec<(usize, String)>) {
        let is_first = plan.layout.blocks[0] == block;
        let group = plan.columns.iter().find(|column| column.role == Some(Role::Group));
        let group = group.or_else(|| {
            plan.columns
                .iter()
                .find(|column| column.content == Content::Group && column.role.is_none())
        });
        let group = group.filter(|group| {
            group.index != block.word && Some(group.index) != block.hint && !plan.layout.is_all
        });
        let title = plan
            .header
            .map(|header| header.cell(block.word))
            .filter(|name| plan.layout.is_all && !name.is_empty());
        let mut part = title.map(|title| self.part(title));

        for (at, &row) in plan.body.iter().enumerate() {
            let text = row.first();
            let is_lone = row.width() == 1
                && !row.is_marked
                && plan.body.len() > 1
                && plan.source != Source::Pairs;
            let leads_list = plan
                .body
                .get(at + 1)
                .is_some_and(|next| next.is_marked && next.line > row.line + 1);
            let is_long =
                is_lone && (plan.are_hinted || plan.are_marked) && text.split(' ').count() > 3;
            let is_aside =
                row.width() == 1 && plan.are_hinted && !plan.are_marked && is_sentence(text);
            let is_prose = is_long
                || is_aside
                || (plan.are_marked && !row.is_marked && leads_list && plan.body.len() > 10);
            let repeats_header = plan.repeats_header(row);
            if is_lone && (names::is_title(text) || plan.has_heading_at(at)) {
                headings.extend(is_first.then(|| (row.line, excerpt(text))));
            } else if is_lone
                && plan.source == Source::Tabs
                && plan.header.is_none()
                && self.continues_hint(row)
            {
                continue;
            } else if repeats_header || (is_prose && plan.source == Source::Typing) {
                let reason =
                    if repeats_header { t!("remark-header-again") } else { t!("remark-prose") };
                self.remarks.skip(row.line, &reason, &row.text());
                if (is_long || is_aside) && !plan.are_marked && !self.pairs.is_empty() {
                    self.remarks.doubt(t!("doubt-unhinted"), "");
                } else if repeats_header && !plan.has_same_word_column(row, block) {
                    self.remarks.doubt(plan.describe(), "--word, --hint");
                }
            } else {
                // A group's name is often written only on its first row.
                if let Some((group, value)) = group
                    .map(|group| (group, row.cell(group.index)))
                    .filter(|(_, value)| !value.is_empty())
                {
                    part = Some(if names::has_letters(value) {
                        self.part(value)
                    } else {
                        self.part(&format!("{} {value}", group.name))
                    });
                }
                let pair = plan.pair(row, block);
                if !pair.word.is_empty() || !pair.hint.is_empty() {
                    self.pairs.push((pair, part));
                } else if plan.layout.blocks.len() == 1 {
                    self.remarks.skip(row.line, &t!("remark-no-word"), &row.text());
                }
            }
        }
    }

    /// Takes a line without a tab as more of the hint above, unless it looks like a word.
    fn continues_hint(&mut self, row: Row) -> bool {
        let Some((above, _)) = self.pairs.last_mut().filter(|(above, _)| !above.hint.is_empty())
        else {
            return false;
        };
        let text = row.first();
        let is_cut_short = above.hint.ends_with([',', ';', ':']);
        let continues = is_cut_short
            || text.split(' ').filter(|word| !names::is_article(word) && *word != "to").count() > 1;
        if continues {
            above.hint.extend([" ", text]);
            self.remarks.note(row.line, &t!("remark-continues"), text);
        }
        if !is_cut_short {
            let cause = t!("doubt-no-tab");
            self.remarks.doubt(cause, "");
        }
        continues
    }

    fn part(&mut self, name: &str) -> usize {
        let name = excerpt(name.trim().trim_end_matches(':'));
        *self.numbers.entry(name).or_insert_with_key(|name| {
            self.parts.push(name.clone());
            self.parts.len() - 1
        })
    }

    /// Puts each pair that is in no group under the last heading above it.
    fn sort_into_parts(&mut self, plan: &Plan, mut headings: Vec<(usize, String)>) {
        headings.sort();
        for (line, heading) in &headings {
            self.remarks.skip(*line, &t!("remark-title"), heading);
        }
        for at in 0..self.pairs.len() {
            let above =
                headings.partition_point(|(line, _)| *line <= self.pairs[at].0.line).checked_sub(1);
            if let (None, Some(above)) = (self.pairs[at].1, above) {
                self.pairs[at].1 = Some(self.part(&headings[above].1));
            }
        }
        let is_used = |index| {
            plan.layout.blocks.iter().any(|block| block.word == index || block.hint == Some(index))
        };
        let unused = plan
            .columns
            .iter()
            .find(|column| column.content != Content::Numbers && !is_used(column.index));
        if let Some((column, row)) = unused.zip(plan.body.first()) {
            self.remarks.note(row.line, &t!("remark-other-columns"), column.sample[0]);
        }
    }

    /// The parts that are advice or the like, when others are words.
    pub fn prose_parts(&self) -> HashSet<usize> {
        let mut parts = HashMap::<_, Vec<&Pair>>::new();
        for (pair, part) in &self.pairs {
            parts.entry(*part).or_default().push(pair);
        }
        let is_prose = |pairs: &[&Pair]| {
            share(pairs, |pair| pair.hint.is_empty() && pair.word.split(' ').count() > 3) > 0.7
        };
        let prose: HashSet<_> = parts
            .iter()
            .filter(|(_, pairs)| is_prose(pairs))
            .filter_map(|(part, _)| *part)
            .collect();
        if prose.len() < parts.len() { prose } else { HashSet::new() }
    }

    /// Whether it is only a few lines of several words, such as who made the workbook.
    pub fn may_be_cover(&self) -> bool {
        let is_remark = |(pair, _): &(Pair, _)| pair.hint.is_empty() && pair.word.contains(' ');
        self.pairs.len() <= 3 && self.pairs.iter().all(is_remark)
    }

    /// A cover sheet is only a few sentences.
    pub fn is_list(&self) -> bool {
        let is_word = |(pair, _): &(Pair, _)| {
            names::has_letters(&pair.word)
                && !is_sentence(&pair.word)
                && !names::is_title(&pair.word)
        };
        share(&self.pairs, is_word) > 0.5
    }
}
