//! Who uses the GPUs when, as stacked bands from Monday to Sunday.

use super::{Week, share};
use crate::performance::work_name;
use crate::{Colour, Drawing, Rect, Stroke, Style, point, say};
use rackwright_engine::{Hours, Period};

#[derive(Debug, Clone, PartialEq)]
pub struct WeekLayout {
    pub drawing: Drawing,
    /// Where each stretch of a band is, and what to say of it on hover.
    pub parts: Vec<(Rect, String)>,
}

struct Band {
    name: String,
    colour: Colour,
    gpus: [f64; 5],
    /// Outside these, it only keeps its model loaded.
    hours: Hours,
}

const DAYS: [&str; 7] = [
    "day-monday",
    "day-tuesday",
    "day-wednesday",
    "day-thursday",
    "day-friday",
    "day-saturday",
    "day-sunday",
];

impl Week<'_> {
    /// The steadiest lies lowest, so that the rest stand on level ground.
    fn bands(self) -> Vec<Band> {
        let (words, workloads) = (self.narrator.words, &self.narrator.report.workloads);
        let spare = Band {
            name: words.get("week-spare").to_owned(),
            colour: Colour::BORDER_STRONG,
            gpus: [self.total(|pool| pool.spare) as f64; 5],
            hours: Hours::Always,
        };
        let each = workloads.iter().enumerate().map(|(index, own)| Band {
            name: work_name(words, &own.work),
            colour: Colour::series(index),
            hours: own.work.hours(),
            gpus: Period::ALL.map(|period| self.used(index, period)),
        });
        let mut bands: Vec<Band> = [spare].into_iter().chain(each).collect();
        let most = |band: &Band| band.gpus.into_iter().fold(0.0, f64::max);
        let steadiness = |band: &Band| band.gpus.into_iter().fold(f64::MAX, f64::min) / most(band);
        bands.retain(|band| most(band) > 0.0);
        bands.sort_by(|one, other| steadiness(other).total_cmp(&steadiness(one)));
        bands
    }

    /// From the origin, with its legend at the right.
    pub fn layout(self, width: f32, height: f32, text_size: f32) -> WeekLayout {
        /// With more than so many times the GPUs that are used, the line for all of them would flatten the bands.
        const FAR_ABOVE: f64 = 4.0;
        let (words, style, bands) = (self.narrator.words, Style::new(text_size), self.bands());
        let sum = |period: Period| bands.iter().map(|band| band.gpus[period as usize]).sum();
        let (peak, size) = (
            Period::ALL.map(sum).into_iter().fold(0.0, f64::max),
            self.size() as f64,
        );
        let top = if size > FAR_ABOVE * peak.max(1.0) {
            peak.ceil()
        } else {
            (peak - 1e-6).ceil().max(size)
        };
        let (line, gap) = (style.line_height(), text_size * 0.6);
        let left = style.bold().width(&words.count(top.ceil() as u64)) + gap;
        let longest = bands
            .iter()
            .map(|band| style.width(&band.name))
            .fold(0.0, f32::max);
        let legend = (longest + 3.0 * text_size).min(width * 0.3);
        let plot = Rect::new(
            left,
            line / 2.0,
            (width - left - legend).max(1.0),
            (height - 1.7 * line).max(1.0),
        );
        let x = |hour: u32| plot.x + plot.width * hour as f32 / Period::WEEK as f32;
        let tall = |gpus: f64| plot.height * (gpus / top.max(f64::MIN_POSITIVE)) as f32;
        let (mut drawing, mut parts) = (Drawing::new(), Vec::new());
        for (day, key) in (0..).zip(DAYS) {
            let column = Rect::new(x(24 * day), plot.y, plot.width / 7.0, plot.height);
            if day % 2 == 0 {
                drawing.fill(column, 0.0, Colour::INSET);
            }
            let label = Rect::new(column.x, plot.bottom() + 0.2 * line, column.width, line);
            drawing.text_in(label, words.get(key), style.muted().centred());
        }
        let hours: Vec<u32> = (0..Period::WEEK).collect();
        let stretches: Vec<&[u32]> = hours
            .chunk_by(|one, next| Period::of(*one) == Period::of(*next))
            .collect();
        let mut floors = [plot.bottom(); 5];
        for band in &bands {
            // Small work would otherwise vanish beside large.
            let heights = band.gpus.map(|gpus| {
                if gpus > 0.0 {
                    tall(gpus).max(text_size / 5.0)
                } else {
                    0.0
                }
            });
            let level = |hours: &[u32]| {
                let period = Period::of(hours[0]);
                let index = period as usize;
                (
                    floors[index],
                    heights[index],
                    band.gpus[index],
                    period.lies_in(band.hours),
                )
            };
            for run in stretches.chunk_by(|one, next| level(one) == level(next)) {
                let ((floor, height, gpus, works), start) = (level(run[0]), run[0][0]);
                let end = start + run.iter().map(|hours| hours.len() as u32).sum::<u32>();
                if height > 0.0 {
                    // A little overlap hides the seams between stretches.
                    let rect = Rect::new(
                        x(start),
                        floor - height,
                        x(end) - x(start) + text_size / 30.0,
                        height,
                    );
                    drawing.fill(
                        rect,
                        0.0,
                        if works {
                            band.colour
                        } else {
                            band.colour.tint(35)
                        },
                    );
                    let count = say!(
                        words,
                        "week-count",
                        count = gpus,
                        amount = share(words, gpus),
                        unit = self.unit()
                    );
                    let resting = (!works).then(|| words.get("week-resting"));
                    let remark = [band.name.as_str(), &count].into_iter().chain(resting);
                    parts.push((rect, remark.collect::<Vec<_>>().join(" · ")));
                }
            }
            floors
                .iter_mut()
                .zip(heights)
                .for_each(|(floor, height)| *floor -= height);
        }
        let mut rule = |gpus: f64, stroke: Stroke, style: Style| {
            let y = plot.bottom() - tall(gpus);
            drawing.line(point(plot.x, y), point(plot.right(), y), stroke);
            drawing.text(
                point(left - gap, y),
                words.count(gpus as u64),
                style.right(),
            );
        };
        let faint = Stroke::new(text_size / 12.0, Colour::BORDER_STRONG);
        if tall(size) > line {
            rule(0.0, faint, style.muted());
        }
        if size > top || tall(top - size) > line {
            rule(top, faint, style.muted());
        }
        if size <= top {
            let colour = if self.narrator.report.sharing.fits {
                Colour::TEXT
            } else {
                Colour::OVER
            };
            rule(
                size,
                Stroke::new(text_size / 8.0, colour).dashed(text_size / 3.0),
                style.bold().colour(colour),
            );
        }
        let area = Rect::new(plot.right() + text_size, 0.0, legend - text_size, height);
        self.legend(&mut drawing, &bands, area, style);
        WeekLayout { drawing, parts }
    }

    /// In the order of the bands, from the top. Those that there is no room for are counted.
    fn legend(self, drawing: &mut Drawing, bands: &[Band], area: Rect, style: Style) {
        let (line, swatch) = (style.line_height() * 1.05, style.size * 0.8);
        let rows = ((area.height / line) as usize).max(1);
        let named = if bands.len() > rows {
            rows - 1
        } else {
            bands.len()
        };
        let row = |index: usize| {
            Rect::new(
                area.x + 1.5 * swatch,
                area.y + line * index as f32,
                area.width - 1.5 * swatch,
                line,
            )
        };
        for (index, band) in bands.iter().rev().take(named).enumerate() {
            let centre = point(area.x + swatch / 2.0, row(index).centre().y);
            drawing.fill(
                Rect::centred(centre, swatch, swatch),
                swatch / 4.0,
                band.colour,
            );
            drawing.text_in(row(index), &band.name, style);
        }
        if named < bands.len() {
            let more = say!(
                self.narrator.words,
                "week-more",
                count = bands.len() - named
            );
            drawing.text_in(row(named), &more, style.muted());
        }
    }
}
