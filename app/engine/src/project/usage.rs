//! Work in the client's words: what kind it is, how much of it there is, and when.

use crate::project::Unit;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($(#[$own:meta])* $name:ident $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $kind { $($(#[$own])* $name),* }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its name in tables, and a word for messages to select on.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id),* }
            }
        }
    };
}

named! {
    UsageKind {
        Assistant "assistant",
        DocumentSearch "document-search",
        Coding "coding",
        Agent "agent",
        Speech "speech",
        Cameras "cameras",
        Images "images",
        Notebooks "notebooks",
        Finetuning "finetuning",
    }
}

named! {
    /// When work runs.
    Hours {
        Office "office",
        Night "night",
        Weekend "weekend",
        Always "always",
        /// Whenever there is room.
        Any "any",
    }
}

named! {
    /// Who is served first when there are too few GPUs.
    Priority {
        High "high",
        Normal "normal",
        Low "low",
    }
}

macro_rules! dials {
    ($($name:ident $label:literal $unit:ident in $range:expr;)*) => {
        /// One number in the chain from a client's words to a load.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Dial { $($name),* }

        impl Dial {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Names the message `figure-LABEL`. Where its usual value comes from is in `figure-LABEL-source`.
            pub fn label(self) -> &'static str {
                match self { $(Self::$name => $label),* }
            }

            pub fn unit(self) -> Unit {
                match self { $(Self::$name => Unit::$unit),* }
            }

            pub fn range(self) -> RangeInclusive<f64> {
                match self { $(Self::$name => $range),* }
            }
        }
    };
}

dials! {
    People "people" Count in 1.0..=1e9;
    AudioHours "audio-hours" Factor in 0.01..=1e9;
    Streams "streams" Count in 1.0..=1e7;
    Images "images" Count in 1.0..=1e10;
    Seats "seats" Count in 1.0..=1e6;
    WeeklyTokens "weekly-tokens" Tokens in 1.0..=1e14;
    Pages "pages" Count in 1.0..=1e11;
    DailyRequests "daily-requests" Factor in 0.01..=1e4;
    CallsPerRequest "calls-per-request" Factor in 1.0..=1e3;
    BusiestHour "busiest-hour" Share in 0.04..=1.0;
    Burst "burst" Factor in 1.0..=60.0;
    QuestionTokens "question-tokens" Count in 1.0..=4e6;
    AnswerTokens "answer-tokens" Count in 1.0..=4e6;
    PageTokens "page-tokens" Count in 1.0..=1e5;
    PassageTokens "passage-tokens" Count in 16.0..=8_192.0;
    Overlap "overlap" Share in 0.0..=0.9;
    Reranked "reranked" Count in 1.0..=1e3;
    Kept "kept" Count in 1.0..=1e3;
    SearchTime "search-time" Seconds in 0.05..=600.0;
    Dimensions "dimensions" Count in 16.0..=16_384.0;
    IndexCopies "index-copies" Count in 1.0..=16.0;
    ParsedPages "parsed-pages" Factor in 0.01..=1e5;
    ReadyWithin "ready-within" Seconds in 1.0..=86_400.0;
    CallLength "call-length" Seconds in 1.0..=86_400.0;
    Frames "frames" Factor in 0.01..=240.0;
    Decoded "decoded" Count in 1.0..=1e4;
    PlannedLoad "planned-load" Share in 0.1..=1.0;
    Active "active" Share in 0.01..=1.0;
    SeatMemory "seat-memory" Storage in 1e9..=1e12;
}

/// A workload's load follows from this. It stores every dial, so a later change to a usual value moves no figure.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Usage {
    pub kind: UsageKind,
    #[serde(default)]
    pub dials: BTreeMap<Dial, f64>,
}

/// Something about a workload that may be only assumed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    Model,
    /// Its targets, its deadline or its runs a day.
    Goal,
    /// Those of the job's own figures that still have their usual value.
    Figures,
    Hours,
    Dial(Dial),
}
