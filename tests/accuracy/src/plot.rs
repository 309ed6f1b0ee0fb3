//! Predicted against measured, as SVG.

/// One square plot with logarithmic axes.
pub struct Panel {
    pub title: String,
    /// Measured, then predicted.
    pub points: Vec<(f64, f64)>,
    /// The factor either side of the diagonal to shade.
    pub range: f64,
}

const SIDE: f64 = 320.0;
const CELL: f64 = 420.0;

pub fn svg(panels: &[Panel]) -> String {
    let (width, height) = (2.0 * CELL, panels.len().div_ceil(2) as f64 * CELL);
    let mut text = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' \
         font-family='sans-serif' font-size='12' fill='#344054' text-anchor='middle'>\n\
         <rect width='{width}' height='{height}' fill='white'/>\n"
    );
    for (index, panel) in panels.iter().enumerate() {
        let (left, top) = (
            (index % 2) as f64 * CELL + 72.0,
            (index / 2) as f64 * CELL + 44.0,
        );
        text += &format!(
            "<g transform='translate({left} {top})'>\n{}</g>\n",
            panel.draw()
        );
    }
    text + "</svg>\n"
}

impl Panel {
    fn draw(&self) -> String {
        let decades = || {
            self.points
                .iter()
                .flat_map(|point| [point.0.log10(), point.1.log10()])
        };
        let low = decades().fold(f64::MAX, f64::min).floor();
        let high = decades().fold(f64::MIN, f64::max).ceil();
        let place = |decade: f64| (decade - low) / (high - low) * SIDE;
        let (band, middle) = (place(low + self.range.log10()), SIDE / 2.0);
        let inner = SIDE - band;
        let mut text = format!(
            "<text x='{middle}' y='-14' font-size='14' font-weight='bold'>{}</text>\n\
             <text x='{middle}' y='{}'>Measured</text>\n\
             <text transform='translate(-54 {middle}) rotate(-90)'>Predicted</text>\n\
             <path d='M0 {SIDE}V{inner:.1}L{inner:.1} 0H{SIDE}V{band:.1}L{band:.1} {SIDE}z' fill='#dbe7fb'/>\n",
            self.title,
            SIDE + 38.0,
        );
        for decade in low as i32..=high as i32 {
            let across = place(decade.into());
            let up = SIDE - across;
            let label = match decade {
                6.. => format!("{}M", 10_f64.powi(decade - 6)),
                3.. => format!("{}k", 10_f64.powi(decade - 3)),
                _ => format!("{}", 10_f64.powi(decade)),
            };
            text += &format!(
                "<path d='M{across:.1} 0V{SIDE}M0 {up:.1}H{SIDE}' stroke='#e4e7ec'/>\
                 <text x='{across:.1}' y='{}'>{label}</text>\
                 <text x='-8' y='{:.1}' text-anchor='end'>{label}</text>\n",
                SIDE + 18.0,
                up + 4.0,
            );
        }
        text += &format!(
            "<path d='M0 {SIDE}L{SIDE} 0' stroke='#98a2b3'/>\n<g fill='#1d5fd1' fill-opacity='0.6'>\n"
        );
        for (measured, predicted) in &self.points {
            let (across, up) = (place(measured.log10()), SIDE - place(predicted.log10()));
            text += &format!("<circle cx='{across:.1}' cy='{up:.1}' r='2.4'/>\n");
        }
        text + "</g>\n"
    }
}
