//! Colours by role, and what each role looks like on a light screen, a dark screen and paper.

/// A colour named for its purpose. A [`Palette`] says what it looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Colour {
    light: u32,
    dark: u32,
    print: u32,
    /// What pale tints on white are mixed from. A colour dark enough to read turns muddy when thinned.
    bright: u32,
    /// Percent of the colour, the rest being the surface. Mixed, not transparent, so that paper agrees.
    strength: u8,
}

const fn role(light: u32, dark: u32, print: u32) -> Colour {
    Colour {
        light,
        dark,
        print,
        bright: light,
        strength: 100,
    }
}

impl Colour {
    /// Behind a diagram.
    pub const CANVAS: Self = role(0xf5f6f8, 0x0f131a, 0xffffff);
    /// Panels, cards and the page.
    pub const SURFACE: Self = role(0xffffff, 0x191f29, 0xffffff);
    /// An area set into a surface.
    pub const INSET: Self = role(0xf5f6f8, 0x141922, 0xf5f6f8);
    /// Chips, tracks and empty slots.
    pub const FILL: Self = role(0xeceff3, 0x28303d, 0xeceff3);
    pub const BORDER: Self = role(0xe0e4ea, 0x2d3644, 0xd8dde4);
    pub const BORDER_STRONG: Self = role(0xc0c8d2, 0x485466, 0xa9b2bf);
    pub const TEXT: Self = role(0x17202e, 0xe9edf3, 0x111824);
    /// Labels and captions.
    pub const MUTED: Self = role(0x586477, 0xa0acbd, 0x4d586a);
    /// Placeholders, and what is switched off.
    pub const FAINT: Self = role(0x8590a0, 0x748196, 0x737e8f);
    /// Text on the accent or on any other full colour.
    pub const ON_COLOUR: Self = role(0xffffff, 0x0c1220, 0xffffff);
    /// Behind hints and toasts.
    pub const INVERSE: Self = role(0x17202e, 0x364153, 0x17202e);
    pub const ON_INVERSE: Self = role(0xffffff, 0xffffff, 0xffffff);
    /// On paper, a firm's own colour replaces it.
    pub const ACCENT: Self = role(0x2458d8, 0x6f9dff, 0x1f4fc4).thinned_from(0x2468ff);
    pub const WITHIN: Self = role(0x147d4d, 0x45c98a, 0x147d4d).thinned_from(0x10b060);
    pub const TIGHT: Self = role(0xa56400, 0xf0b040, 0xa56400).thinned_from(0xffa000);
    pub const OVER: Self = role(0xc62f28, 0xff7d73, 0xb82720).thinned_from(0xff3b30);
    pub const NOT_CHECKED: Self = role(0x667285, 0x94a0b2, 0x667285);
    pub const ERROR: Self = Self::OVER;
    pub const WARNING: Self = Self::TIGHT;
    pub const NOTE: Self = role(0x2a6cb0, 0x72b4f2, 0x2a6cb0);
    pub const COMPUTE: Self = role(0x7444cc, 0xb08cff, 0x6636bd);
    pub const STORAGE: Self = role(0x0b7f8f, 0x3cc4d4, 0x0b7f8f);
    pub const MANAGEMENT: Self = role(0x877250, 0xc2ab82, 0x877250);
    pub const GPU: Self = role(0x16824f, 0x4ccb8c, 0x16824f).thinned_from(0x10a858);

    /// The colour of a chart's series. Eight differ, and then they repeat.
    pub fn series(index: usize) -> Self {
        const SERIES: [Colour; 8] = [
            Colour::COMPUTE,
            Colour::STORAGE,
            role(0xb56a00, 0xf2a93c, 0xb56a00),
            role(0x2a66d9, 0x74a3ff, 0x2a66d9),
            role(0xc23a7c, 0xf583b8, 0xc23a7c),
            role(0x4f8218, 0x9acd5a, 0x4f8218),
            role(0x5a677b, 0xa5b1c2, 0x5a677b),
            role(0x96502e, 0xdb9873, 0x96502e),
        ];
        SERIES[index % SERIES.len()]
    }

    const fn thinned_from(self, bright: u32) -> Self {
        Self { bright, ..self }
    }

    /// A background for text of this colour.
    #[must_use]
    pub const fn soft(self) -> Self {
        self.tint(13)
    }

    /// A background for a whole card.
    #[must_use]
    pub const fn wash(self) -> Self {
        self.tint(8)
    }

    /// This much of the colour, in percent, mixed into the surface.
    #[must_use]
    pub const fn tint(self, percent: u8) -> Self {
        Self {
            strength: if percent > 100 { 100 } else { percent },
            ..self
        }
    }
}

/// Where colours are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Palette {
    Light,
    Dark,
    Print,
    /// Print, with a firm's colour as the accent.
    Branded([u8; 3]),
}

impl Palette {
    /// Red, green and blue in sRGB.
    pub fn rgb(self, colour: Colour) -> [u8; 3] {
        let full = |colour: Colour| {
            let [_, channels @ ..] = match self {
                Self::Dark => colour.dark,
                Self::Branded(accent) if colour.tint(100) == Colour::ACCENT => return accent,
                _ if colour.strength <= 30 => colour.bright,
                Self::Light => colour.light,
                Self::Print | Self::Branded(_) => colour.print,
            }
            .to_be_bytes();
            channels
        };
        let (ink, ground) = (full(colour), full(Colour::SURFACE));
        let share = u16::from(colour.strength);
        [0, 1, 2].map(|channel| {
            ((u16::from(ink[channel]) * share + u16::from(ground[channel]) * (100 - share) + 50)
                / 100) as u8
        })
    }
}

/// How a budget stands, as shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Status {
    Within,
    Tight,
    Over,
    NotChecked,
}

impl Status {
    pub fn colour(self) -> Colour {
        match self {
            Self::Within => Colour::WITHIN,
            Self::Tight => Colour::TIGHT,
            Self::Over => Colour::OVER,
            Self::NotChecked => Colour::NOT_CHECKED,
        }
    }

    /// The key of its name.
    pub fn key(self) -> &'static str {
        match self {
            Self::Within => "status-within",
            Self::Tight => "status-tight",
            Self::Over => "status-over",
            Self::NotChecked => "status-not-checked",
        }
    }
}

/// How serious a finding is, as shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Severity {
    Error,
    Warning,
    Advice,
}

impl Severity {
    pub fn colour(self) -> Colour {
        match self {
            Self::Error => Colour::ERROR,
            Self::Warning => Colour::WARNING,
            Self::Advice => Colour::NOTE,
        }
    }

    /// The key of its name.
    pub fn key(self) -> &'static str {
        match self {
            Self::Error => "severity-error",
            Self::Warning => "severity-warning",
            Self::Advice => "severity-advice",
        }
    }
}
