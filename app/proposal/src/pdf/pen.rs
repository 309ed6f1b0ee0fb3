//! Turns the shapes of one page into its content. A PDF's y axis points up.

use super::fonts::Face;
use super::{Document, PdfError};
use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Object};
use printpdf::{
    ImageCompression, ImageOptimizationOptions, PdfDocument, PdfSaveOptions, XObject, XObjectId,
};
use rackwright_present::{
    Colour, Palette, Path, Point, Rect, Segment, Shape, Stroke, Style, Weight,
};
use std::sync::Arc;

/// The fonts and images that all pages share.
pub(super) struct Supplies {
    /// In the order of [`Weight`].
    faces: [Face; 2],
    /// Each file once, with its width and height in pixels.
    pictures: Vec<(Arc<[u8]>, [f32; 2])>,
    pixels: PdfDocument,
}

/// printpdf's own names come from a counter of the process, and so would differ between exports.
fn image_name(index: usize) -> String {
    format!("Image{index}")
}

impl Supplies {
    pub fn of(document: &Document) -> Result<Self, PdfError> {
        let mut supplies = Self {
            faces: [Face::of(Weight::Regular)?, Face::of(Weight::SemiBold)?],
            pictures: Vec::new(),
            pixels: PdfDocument::new(""),
        };
        for shape in document.pages.iter().flat_map(|page| &page.drawing.shapes) {
            if let Shape::Image { file, .. } = shape
                && supplies.picture(file).is_none()
            {
                let image = crate::letterhead::decode(file).map_err(PdfError::Image)?;
                let (name, size) = (
                    image_name(supplies.pictures.len()),
                    [image.width, image.height],
                );
                (supplies.pictures).push((file.clone(), size.map(|side| side.max(1) as f32)));
                (supplies.pixels.resources.xobjects.map)
                    .insert(XObjectId(name), XObject::Image(image));
            }
        }
        Ok(supplies)
    }

    fn picture(&self, file: &Arc<[u8]>) -> Option<(String, [f32; 2])> {
        let mut all = self.pictures.iter().enumerate();
        let (index, (_, size)) = all.find(|(_, (known, _))| known == file)?;
        Some((image_name(index), *size))
    }

    /// A file that holds the images, and their names.
    pub fn start_file(&self) -> (lopdf::Document, Dictionary) {
        // Left alone, printpdf would turn a logo into a JPEG.
        let lossless = ImageOptimizationOptions {
            format: Some(ImageCompression::Flate),
            max_image_size: None,
            ..Default::default()
        };
        let options = PdfSaveOptions {
            image_optimization: Some(lossless),
            ..Default::default()
        };
        printpdf::init_doc_and_resources(&self.pixels, &options)
    }

    pub fn embed_fonts(&self, file: &mut lopdf::Document) -> Dictionary {
        let each = self.faces.iter().map(|face| {
            let font = face.embed(file);
            (face.name(), Object::from(file.add_object(font)))
        });
        each.collect()
    }
}

pub(super) struct Pen<'a> {
    palette: Palette,
    height: f32,
    supplies: &'a mut Supplies,
    operations: Vec<Operation>,
}

impl<'a> Pen<'a> {
    pub fn new(palette: Palette, height: f32, supplies: &'a mut Supplies) -> Self {
        let round_joins = Operation::new("j", vec![1.into()]);
        Self {
            palette,
            height,
            supplies,
            operations: vec![round_joins],
        }
    }

    pub fn finish(self) -> lopdf::Result<Vec<u8>> {
        let operations = self.operations;
        Content { operations }.encode()
    }

    pub fn draw(&mut self, shape: &Shape) {
        let bounds = shape.bounds();
        // A coordinate that is not a number would make the whole page unreadable.
        if !(bounds.right() + bounds.bottom()).is_finite() {
            return;
        }
        match shape {
            Shape::Rect {
                rect,
                radius,
                fill,
                stroke,
            } => {
                let paint = match (fill, stroke) {
                    (Some(_), Some(_)) => "b",
                    (Some(_), None) => "f",
                    (None, Some(_)) => "s",
                    (None, None) => return,
                };
                fill.iter().for_each(|fill| self.ink("rg", *fill));
                stroke.iter().for_each(|stroke| self.set_stroke(*stroke));
                self.trace(&Path::rounded(*rect, *radius), paint);
            }
            Shape::Path { path, stroke } => {
                self.set_stroke(*stroke);
                self.trace(path, "S");
            }
            Shape::Polygon { points, fill } => {
                let Some((start, rest)) = points.split_first() else {
                    return;
                };
                self.ink("rg", *fill);
                self.at("m", &[*start]);
                rest.iter().for_each(|corner| self.at("l", &[*corner]));
                self.operate("f", []);
            }
            Shape::Text { at, text, style } => {
                let baseline = Point {
                    x: bounds.x,
                    y: at.y + style.baseline_drop(),
                };
                self.text(baseline, text, *style);
            }
            Shape::Image { rect, file } => self.image(*rect, file),
        }
    }

    fn operate(&mut self, operator: &str, operands: impl IntoIterator<Item = Object>) {
        (self.operations).push(Operation::new(operator, operands.into_iter().collect()));
    }

    fn numbers(&mut self, operator: &str, numbers: impl IntoIterator<Item = f32>) {
        let short = |value: f32| Object::from((value * 1_000.0).round() / 1_000.0);
        self.operate(operator, numbers.into_iter().map(short));
    }

    fn at(&mut self, operator: &str, points: &[Point]) {
        let height = self.height;
        let coordinates = points.iter().flat_map(|at| [at.x, height - at.y]);
        self.numbers(
            operator,
            coordinates.map(|value| (value * 100.0).round() / 100.0),
        );
    }

    fn trace(&mut self, path: &Path, paint: &str) {
        self.at("m", &[path.start]);
        for segment in &path.segments {
            match *segment {
                Segment::Line(end) => self.at("l", &[end]),
                Segment::Curve(first, second, end) => self.at("c", &[first, second, end]),
            }
        }
        self.operate(paint, []);
    }

    fn ink(&mut self, operator: &str, colour: Colour) {
        let channels = self.palette.rgb(colour);
        self.numbers(operator, channels.map(|channel| f32::from(channel) / 255.0));
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        let dash = stroke.dash.filter(|length| *length > 0.0);
        self.ink("RG", stroke.colour);
        self.numbers("w", [stroke.width]);
        self.operate(
            "d",
            [Vec::from_iter(dash.map(Object::from)).into(), 0.into()],
        );
    }

    fn text(&mut self, baseline: Point, text: &str, style: Style) {
        let face = &mut self.supplies.faces[style.weight as usize];
        let (name, glyphs) = (face.name(), face.set(text));
        self.ink("rg", style.colour);
        self.operate("BT", []);
        self.operate("Tf", [name.into(), style.size.into()]);
        self.at("Td", &[baseline]);
        self.operate("Tj", [glyphs]);
        self.operate("ET", []);
    }

    /// As large as fits, against the frame's left edge.
    fn image(&mut self, frame: Rect, file: &Arc<[u8]>) {
        let Some((name, [width, height])) = self.supplies.picture(file) else {
            return;
        };
        let scale = (frame.width / width).min(frame.height / height);
        let bottom = self.height - frame.centre().y - height * scale / 2.0;
        self.operate("q", []);
        self.numbers(
            "cm",
            [width * scale, 0.0, 0.0, height * scale, frame.x, bottom],
        );
        self.operate("Do", [name.into()]);
        self.operate("Q", []);
    }
}
