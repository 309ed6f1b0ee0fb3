//! Writing drawings as the pages of a PDF. The same document always gives the same bytes.
//!
//! printpdf prepares the fonts and the images. The pages are put together with lopdf, on which printpdf builds, because
//! printpdf's own last step links a colour profile that may not be passed on, and holds every page in memory twice.

mod archive;
mod fonts;
mod pen;

use lopdf::{Bookmark, Dictionary, Object, ObjectId, Stream, dictionary};
use pen::{Pen, Supplies};
use rackwright_present::{Drawing, Language, Palette, Rect, font};
use rayon::prelude::*;
use std::sync::Arc;

pub use rackwright_engine::Paper;

/// The whole page, upright, in points.
pub(crate) fn sheet(paper: Paper) -> Rect {
    match paper {
        Paper::A4 => Rect::new(0.0, 0.0, 595.28, 841.89),
        Paper::Letter => Rect::new(0.0, 0.0, 612.0, 792.0),
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Page {
    /// In points from the page's top left corner.
    pub drawing: Drawing,
    /// The titles of the sections that start on this page.
    pub bookmarks: Vec<String>,
    /// Areas that lead to another page, by its index.
    pub links: Vec<(Rect, usize)>,
    /// The paragraphs that can be rewritten. One that runs over a break is on both pages.
    pub passages: Vec<(Rect, Arc<crate::Passage>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Document {
    pub title: String,
    pub author: String,
    /// The document's date, in seconds since 1970. It is given, so that the clock cannot change the bytes.
    pub timestamp: i64,
    pub paper: Paper,
    pub palette: Palette,
    pub pages: Vec<Page>,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PdfError {
    #[error("{}", .0.describe(rackwright_present::Words::default()))]
    Image(crate::LogoError),
    #[error("the bundled font could not be read")]
    Font,
    #[error("the PDF could not be assembled: {0}")]
    Write(String),
}

impl Document {
    /// The whole of a page, in points.
    pub fn sheet(&self) -> Rect {
        sheet(self.paper)
    }

    /// The characters that the font lacks. Each is printed as [`font::REPLACEMENT`].
    pub fn missing_characters(&self) -> Vec<char> {
        font::missing_characters(
            &self
                .pages
                .iter()
                .flat_map(|page| page.drawing.texts())
                .collect::<String>(),
        )
    }

    /// PDF/A-2b that names no language.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PdfError> {
        self.write(None)
    }

    pub(crate) fn write(&self, language: Option<Language>) -> Result<Vec<u8>, PdfError> {
        let mut supplies = Supplies::of(self)?;
        let (mut file, images) = supplies.start_file();
        let (tree, resources) = (file.new_object_id(), file.new_object_id());
        let ids: Vec<ObjectId> = self.pages.iter().map(|_| file.new_object_id()).collect();
        let size = self.sheet();
        let mut contents = Vec::new();
        for page in &self.pages {
            let mut pen = Pen::new(self.palette, size.height, &mut supplies);
            page.drawing.shapes.iter().for_each(|shape| pen.draw(shape));
            contents.push(Stream::new(
                Dictionary::new(),
                pen.finish().map_err(failed)?,
            ));
        }
        (contents.par_iter_mut().try_for_each(Stream::compress)).map_err(failed)?;
        for ((page, &id), content) in self.pages.iter().zip(&ids).zip(contents) {
            let links = (page.links.iter())
                .filter_map(|&(area, target)| Some(link(area, *ids.get(target)?, size.height)));
            let entries = dictionary! {
                "Type" => "Page",
                "Parent" => tree,
                "MediaBox" => [0.0, 0.0, size.width, size.height].map(Object::from).to_vec(),
                "Resources" => resources,
                "Contents" => file.add_object(content),
                "Annots" => Vec::from_iter(links),
            };
            file.set_object(id, entries);
            for title in &page.bookmarks {
                let title = font::composed(title).into_owned();
                file.add_bookmark(Bookmark::new(title, [0.0; 3], 0, id), None);
            }
        }
        let fonts = supplies.embed_fonts(&mut file);
        file.set_object(
            resources,
            dictionary! { "Font" => fonts, "XObject" => images },
        );
        let kids = Vec::from_iter(ids.iter().copied().map(Object::from));
        file.set_object(
            tree,
            dictionary! { "Type" => "Pages", "Count" => ids.len() as i64, "Kids" => kids },
        );
        let mut catalog =
            dictionary! { "Type" => "Catalog", "PageLayout" => "OneColumn", "Pages" => tree };
        if let Some(outline) = file.build_outline() {
            catalog.set("Outlines", outline);
        }
        archive::finish(&mut file, catalog, self, language);
        file.compress();
        let mut bytes = Vec::new();
        file.save_to(&mut bytes).map_err(failed)?;
        Ok(bytes)
    }
}

fn failed(error: impl std::error::Error) -> PdfError {
    PdfError::Write(error.to_string())
}

fn link(area: Rect, page: ObjectId, height: f32) -> Object {
    /// PDF/A wants every annotation marked as printable.
    const PRINTED: i64 = 4;
    let corners = [
        area.x,
        height - area.bottom(),
        area.right(),
        height - area.y,
    ];
    Object::from(dictionary! {
        "Type" => "Annot",
        "Subtype" => "Link",
        "F" => PRINTED,
        "Rect" => corners.map(Object::from).to_vec(),
        "Border" => vec![Object::from(0); 3],
        "Dest" => vec![page.into(), "XYZ".into(), 0.into(), height.into(), Object::Null],
    })
}
