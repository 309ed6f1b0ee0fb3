//! Writing drawings as the pages of a PDF. The same document always gives the same bytes.

use printpdf::{
    Actions, BorderArray, Color, DateTime, Destination, FontId, ImageCompression,
    ImageOptimizationOptions, Line, LineCapStyle, LineDashPattern, LineJoinStyle, LinePoint,
    LinkAnnotation, Op, PaintMode, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage,
    PdfSaveOptions, Polygon, PolygonRing, Pt, RawImage, Rgb, TextItem, WindingOrder, XObject,
    XObjectId, XObjectTransform,
};
use rackwright_present::{
    Colour, Drawing, Palette, Path, Point, Rect, Segment, Shape, Stroke, Style, Weight, font,
};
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

    pub fn to_pdf(&self) -> Result<Vec<u8>, PdfError> {
        let mut pdf = PdfDocument::new(&self.title);
        let information = &mut pdf.metadata.info;
        information.author.clone_from(&self.author);
        information.creator = "Rackwright".into();
        information.producer = "Rackwright".into();
        if let Ok(date) = DateTime::from_unix_timestamp(self.timestamp) {
            (
                information.creation_date,
                information.modification_date,
                information.metadata_date,
            ) = (date, date, date);
        }
        // Resources go in under fixed names, because printpdf's own come from a counter of the process.
        for weight in [Weight::Regular, Weight::SemiBold] {
            let parsed =
                ParsedFont::from_bytes(weight.file(), 0, &mut Vec::new()).ok_or(PdfError::Font)?;
            pdf.resources
                .fonts
                .map
                .insert(font_id(weight), PdfFont::new(parsed));
        }
        let mut images = Vec::new();
        let size = self.sheet();
        for (index, page) in self.pages.iter().enumerate() {
            let mut pen = Pen {
                palette: self.palette,
                height: size.height,
                operations: vec![
                    Op::SetLineJoinStyle {
                        join: LineJoinStyle::Round,
                    },
                    Op::SetLineCapStyle {
                        cap: LineCapStyle::Butt,
                    },
                ],
            };
            for shape in &page.drawing.shapes {
                pen.draw(shape, &mut images)?;
            }
            for &(area, target) in page
                .links
                .iter()
                .filter(|(_, target)| *target < self.pages.len())
            {
                pen.link(area, target);
            }
            pdf.pages.push(PdfPage::new(
                Pt(size.width).into(),
                Pt(size.height).into(),
                pen.operations,
            ));
            for title in &page.bookmarks {
                pdf.add_bookmark(title, index + 1);
            }
        }
        for (index, (_, image)) in images.into_iter().enumerate() {
            pdf.resources
                .xobjects
                .map
                .insert(image_id(index), XObject::Image(image));
        }
        // Left alone, printpdf would turn a logo into a JPEG.
        let lossless = ImageOptimizationOptions {
            format: Some(ImageCompression::Flate),
            max_image_size: None,
            ..Default::default()
        };
        let options = PdfSaveOptions {
            subset_fonts: false,
            image_optimization: Some(lossless),
            ..Default::default()
        };
        let mut file = pdf.to_lopdf_document(&options, &mut Vec::new());
        file.trailer.remove(b"ID");
        // OpenType fonts and transparent logos are newer than the version that printpdf declares.
        file.version = "1.7".into();
        // Nor is this the prepress PDF/X that printpdf would call it.
        let information = file
            .trailer
            .get(b"Info")
            .and_then(|entry| entry.as_reference());
        if let Ok(information) = information.and_then(|id| file.get_dictionary_mut(id)) {
            information.remove(b"GTS_PDFXVersion");
        }
        file.compress();
        let mut bytes = Vec::new();
        file.save_to(&mut bytes)
            .map_err(|error| PdfError::Write(error.to_string()))?;
        Ok(bytes)
    }
}

fn font_id(weight: Weight) -> FontId {
    FontId(format!("Inter-{weight:?}"))
}

fn image_id(index: usize) -> XObjectId {
    XObjectId(format!("Image{index}"))
}

/// Each image file with its pixels, so that a logo on every page is stored once.
type Images = Vec<(Arc<[u8]>, RawImage)>;

/// Turns the shapes of one page into operations. A PDF's y axis points up.
struct Pen {
    palette: Palette,
    height: f32,
    operations: Vec<Op>,
}

impl Pen {
    fn draw(&mut self, shape: &Shape, images: &mut Images) -> Result<(), PdfError> {
        let bounds = shape.bounds();
        // A coordinate that is not a number would make the whole page unreadable.
        if !(bounds.right() + bounds.bottom()).is_finite() {
            return Ok(());
        }
        match shape {
            Shape::Rect {
                rect,
                radius,
                fill,
                stroke,
            } => self.closed(self.points(&Path::rounded(*rect, *radius)), *fill, *stroke),
            Shape::Path { path, stroke } => {
                self.set_stroke(*stroke);
                self.operations.push(Op::DrawLine {
                    line: Line {
                        points: self.points(path),
                        is_closed: false,
                    },
                });
            }
            Shape::Polygon { points, fill } => self.closed(
                points
                    .iter()
                    .map(|at| self.line_point(*at, false))
                    .collect(),
                Some(*fill),
                None,
            ),
            Shape::Text { at, text, style } => self.text(
                Point {
                    x: bounds.x,
                    y: at.y + style.baseline_drop(),
                },
                text,
                *style,
            ),
            Shape::Image { rect, file } => self.image(*rect, file, images)?,
        }
        Ok(())
    }

    fn point(&self, at: Point) -> printpdf::Point {
        let hundredths = |value: f32| Pt((value * 100.0).round() / 100.0);
        printpdf::Point {
            x: hundredths(at.x),
            y: hundredths(self.height - at.y),
        }
    }

    fn line_point(&self, at: Point, is_control: bool) -> LinePoint {
        LinePoint {
            p: self.point(at),
            bezier: is_control,
        }
    }

    fn points(&self, path: &Path) -> Vec<LinePoint> {
        let mut points = vec![self.line_point(path.start, false)];
        for segment in &path.segments {
            match *segment {
                Segment::Line(end) => points.push(self.line_point(end, false)),
                Segment::Curve(first, second, end) => points.extend([
                    self.line_point(first, true),
                    self.line_point(second, true),
                    self.line_point(end, false),
                ]),
            }
        }
        points
    }

    fn colour(&self, colour: Colour) -> Color {
        let [r, g, b] = self
            .palette
            .rgb(colour)
            .map(|channel| f32::from(channel) / 255.0);
        Color::Rgb(Rgb {
            r,
            g,
            b,
            icc_profile: None,
        })
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        let dash = stroke
            .dash
            .filter(|length| *length > 0.0)
            .map_or_else(LineDashPattern::solid, |length| {
                LineDashPattern::new(0.0, &[length, length])
            });
        self.operations.extend([
            Op::SetOutlineColor {
                col: self.colour(stroke.colour),
            },
            Op::SetOutlineThickness {
                pt: Pt(stroke.width),
            },
            Op::SetLineDashPattern { dash },
        ]);
    }

    fn closed(&mut self, points: Vec<LinePoint>, fill: Option<Colour>, stroke: Option<Stroke>) {
        let mode = match (fill, stroke) {
            (Some(_), Some(_)) => PaintMode::FillStroke,
            (Some(_), None) => PaintMode::Fill,
            (None, Some(_)) => PaintMode::Stroke,
            (None, None) => return,
        };
        if let Some(fill) = fill {
            self.operations.push(Op::SetFillColor {
                col: self.colour(fill),
            });
        }
        if let Some(stroke) = stroke {
            self.set_stroke(stroke);
        }
        self.operations.push(Op::DrawPolygon {
            polygon: Polygon {
                rings: vec![PolygonRing { points }],
                mode,
                winding_order: WindingOrder::NonZero,
            },
        });
    }

    fn text(&mut self, baseline: Point, text: &str, style: Style) {
        self.operations.extend([
            Op::SetFillColor {
                col: self.colour(style.colour),
            },
            Op::StartTextSection,
            Op::SetFont {
                font: PdfFontHandle::External(font_id(style.weight)),
                size: Pt(style.size),
            },
            Op::SetTextCursor {
                pos: self.point(baseline),
            },
            Op::ShowText {
                items: vec![TextItem::Text(text.chars().map(font::printable).collect())],
            },
            Op::EndTextSection,
        ]);
    }

    fn image(
        &mut self,
        frame: Rect,
        file: &Arc<[u8]>,
        images: &mut Images,
    ) -> Result<(), PdfError> {
        let index = match images.iter().position(|(known, _)| known == file) {
            Some(index) => index,
            None => {
                images.push((
                    file.clone(),
                    crate::letterhead::decode(file).map_err(PdfError::Image)?,
                ));
                images.len() - 1
            }
        };
        let (width, height) = (
            images[index].1.width.max(1) as f32,
            images[index].1.height.max(1) as f32,
        );
        let scale = (frame.width / width).min(frame.height / height);
        let corner = self.point(frame.at(0.0, 0.5).offset(0.0, height * scale / 2.0));
        // At 72 dots to the inch, a pixel is a point.
        let transform = XObjectTransform {
            translate_x: Some(corner.x),
            translate_y: Some(corner.y),
            scale_x: Some(scale),
            scale_y: Some(scale),
            dpi: Some(72.0),
            ..Default::default()
        };
        self.operations.push(Op::UseXobject {
            id: image_id(index),
            transform,
        });
        Ok(())
    }

    fn link(&mut self, area: Rect, page: usize) {
        let corner = self.point(area.at(0.0, 1.0));
        let rect = printpdf::Rect::from_xywh(corner.x, corner.y, Pt(area.width), Pt(area.height));
        let top = Destination::Xyz {
            page: page + 1,
            left: Some(0.0),
            top: Some(self.height),
            zoom: None,
        };
        self.operations.push(Op::LinkAnnotation {
            link: LinkAnnotation::new(
                rect,
                Actions::go_to(top),
                Some(BorderArray::Solid([0.0; 3])),
                None,
                None,
            ),
        });
    }
}
