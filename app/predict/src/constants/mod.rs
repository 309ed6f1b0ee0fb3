//! Every constant of the performance models, in a file for each family of prediction.

/// Declares a family's `Values`, and the lists through which a refit reaches them.
macro_rules! family_constants {
    (
        $family:ident;
        ranges { $($(#[$range_doc:meta])* $range:ident: $factor:literal;)* }
        fitted {$(
            $(#[$doc:meta])*
            $name:ident: $value:literal, prior $prior:literal spread $spread:literal
                $(most $most:literal)?;
        )*}
    ) => {
        /// A range is the factor either side of a prediction that holds 80% of the errors
        /// made on sources left out of the fit.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub(crate) struct Values {
            $($(#[$range_doc])* pub(crate) $range: f64,)*
            $($(#[$doc])* pub(crate) $name: f64,)*
        }

        pub(super) const FITTED: Values = Values { $($range: $factor,)* $($name: $value,)* };

        pub(crate) const ADJUSTABLE: super::Adjustable = super::Adjustable {
            ranges: &[$((stringify!($range), |constants| &mut constants.$family.$range),)*],
            fitted: &[$(super::Constant {
                name: stringify!($name),
                prior: $prior,
                spread: $spread,
                most: f64::MAX $(.min($most))?,
                field: |constants| &mut constants.$family.$name,
            },)*],
        };
    };
}

pub(crate) mod assumed;
pub(crate) mod collective;
pub(crate) mod desk;
pub(crate) mod finetuning;
pub(crate) mod measured;
pub(crate) mod serving;
pub(crate) mod simulation;
pub(crate) mod throughput;
pub(crate) mod training;

/// The fitted constants, and the widths of the ranges.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Constants {
    pub(crate) simulation: simulation::Values,
    pub(crate) collective: collective::Values,
    pub(crate) training: training::Values,
    pub(crate) finetuning: finetuning::Values,
    pub(crate) serving: serving::Values,
    pub(crate) desk: desk::Values,
    pub(crate) throughput: throughput::Values,
}

impl Constants {
    /// The values that every prediction uses.
    pub const FITTED: Self = Self {
        simulation: simulation::FITTED,
        collective: collective::FITTED,
        training: training::FITTED,
        finetuning: finetuning::FITTED,
        serving: serving::FITTED,
        desk: desk::FITTED,
        throughput: throughput::FITTED,
    };
}

/// The hardware on which a family's runs were measured. It only labels and widens a prediction.
pub(crate) struct Coverage {
    pub(crate) gpus: &'static [&'static str],
    pub(crate) most_gpus: u32,
    pub(crate) crosses_servers: bool,
}

type Field = fn(&mut Constants) -> &mut f64;

/// What a refit of one family may change.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Adjustable {
    pub ranges: &'static [(&'static str, Field)],
    pub fitted: &'static [Constant],
}

/// One fitted constant.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Constant {
    pub name: &'static str,
    /// The value expected before fitting.
    pub prior: f64,
    /// One standard deviation of the logarithm around the prior.
    pub spread: f64,
    /// A physical ceiling.
    pub most: f64,
    pub field: Field,
}
