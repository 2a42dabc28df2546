//! A handout that is ready to be drawn, page by page, and its file.

use std::io::{BufWriter, Write};

use super::choices::Form;
use super::steps::Steps;
use crate::cancel::Cancel;
use crate::jobs::export::ExportError;
use crate::language::Language;
use crate::message::{Message, message};
use crate::scene::{Animation, Document, Picture};

pub enum Handout {
    Steps(Steps),
    /// The pages of all the variants, and then those of their keys.
    Worksheet {
        pages: Vec<Picture>,
        key_pages: usize,
    },
}

impl Handout {
    pub fn page_count(&self) -> usize {
        match self {
            Self::Steps(steps) => steps.page_count(),
            Self::Worksheet { pages, .. } => pages.len(),
        }
    }

    /// Says what the file will hold.
    pub(crate) fn summary(&self) -> Message {
        match self {
            Self::Steps(steps) => steps.summary(),
            Self::Worksheet { pages, key_pages } => {
                message!("worksheet-summary", pages = pages.len() - key_pages, key_pages = *key_pages)
            }
        }
    }

    /// Draws the pages one at a time, from the one with this index.
    pub(super) fn pages<'a>(
        &'a self,
        first: usize,
        language: &'a Language,
    ) -> Box<dyn Iterator<Item = Picture> + 'a> {
        match self {
            Self::Steps(steps) => steps.pages(first, language),
            Self::Worksheet { pages, .. } => Box::new(pages.iter().skip(first).cloned()),
        }
    }

    /// `report_progress` is told the fraction done.
    pub(in crate::app) fn write(
        &self,
        out: &mut dyn Write,
        language: &Language,
        cancel: &Cancel,
        report_progress: &mut dyn FnMut(f64),
    ) -> Result<(), ExportError> {
        let Some(first) = self.pages(0, language).next() else { return Ok(()) };
        let pages = self.pages(0, language).enumerate();
        let mut go_on_to = |index: usize| {
            report_progress(index as f64 / self.page_count() as f64);
            cancel.check()
        };
        if let Self::Steps(steps) = self
            && steps.choices.form == Form::Animation
        {
            let mut animation = Animation::new(BufWriter::new(out), &first)?;
            for (index, frame) in pages {
                go_on_to(index)?;
                animation.add(&frame, steps.time_on_show(index))?;
            }
            animation.finish()?.flush()?;
        } else {
            let mut document = Document::default();
            for (index, page) in pages {
                go_on_to(index)?;
                document.add(&page)?;
            }
            out.write_all(&document.finish(&first.title)?)?;
        }
        Ok(())
    }
}
