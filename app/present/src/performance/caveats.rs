//! How far a prediction can be trusted.

use super::{Performance, test_doubt, test_summary, tested_links};
use crate::say;
use rackwright_engine::predict::Caveat;

impl Performance<'_> {
    /// Whether the prediction lies inside what was calibrated.
    pub fn is_calibrated(self) -> bool {
        let model = self.report.work.model.as_ref();
        model.is_none_or(|model| !model.partly_understood)
            && self
                .running()
                .is_some_and(|prediction| prediction.estimate.caveats().is_empty())
    }

    /// What to bear in mind, a sentence each. The first says what the range means.
    pub fn caveats(self) -> Vec<String> {
        let (words, workload) = (self.words, &self.report.work);
        let Some(prediction) = self.running() else {
            return Vec::new();
        };
        let first = if self.is_calibrated() {
            "caveat-none"
        } else {
            "caveat-some"
        };
        let unknown_gpu = (self.report.platform.as_ref())
            .is_some_and(|platform| platform.cluster.gpu.is_of_unknown_architecture());
        let keys = (prediction.estimate.caveats().iter()).map(|caveat| match caveat {
            Caveat::UncalibratedWorkload if unknown_gpu => "caveat-unknown-gpu",
            _ => caveat_key(caveat),
        });
        let mut notes: Vec<String> = [first]
            .into_iter()
            .chain(keys)
            .map(|key| words.get(key).to_owned())
            .collect();
        notes.extend(workload.job.anchor().map(|anchor| {
            say!(
                words,
                "caveat-anchored",
                factor = words.times(anchor.factor())
            )
        }));
        if (workload.model.as_ref()).is_some_and(|model| model.partly_understood) {
            notes.push(words.get("caveat-model-partly-understood").to_owned());
        }
        for test in self
            .report
            .platform
            .iter()
            .flat_map(|platform| &platform.tests)
        {
            let links = tested_links(words, &self.narrator.project.parts, &test.links);
            notes.push(say!(
                words,
                "caveat-tested",
                links = links,
                result = test_summary(words, test)
            ));
            if let Some(doubt) = test_doubt(words, test) {
                // It says the same with the figures.
                notes.retain(|note| note != words.get(caveat_key(Caveat::MeasuredAboveLineRate)));
                notes.push(doubt);
            }
        }
        notes.extend(self.report.notes().iter().map(|note| words.phrase(note)));
        if prediction.capacity.is_some() {
            notes.push(words.get("caveat-capacity").to_owned());
            notes.extend(
                (!workload.has_goal()).then(|| words.get("caveat-usual-targets").to_owned()),
            );
        }
        if self.narrator.report.workloads.len() > 1 {
            notes.push(words.get("caveat-alone").to_owned());
        }
        notes
    }
}

fn caveat_key(caveat: Caveat) -> &'static str {
    match caveat {
        Caveat::UncalibratedWorkload => "caveat-workload",
        Caveat::UnmeasuredGpu => "caveat-gpu",
        Caveat::BeyondMeasuredScale => "caveat-scale",
        Caveat::PowerLimit => "caveat-power-limit",
        Caveat::UnmeasuredNetwork => "caveat-network",
        Caveat::Oversubscription => "caveat-oversubscription",
        Caveat::IndirectNicPath => "caveat-nic-path",
        Caveat::MeasuredAboveLineRate => "caveat-line-rate",
        Caveat::ExpertParallelism => "caveat-experts",
        Caveat::UnmeasuredArchitecture => "caveat-architecture",
        Caveat::UnmeasuredSoftware => "caveat-software",
        Caveat::PrecisionUnsupported => "caveat-precision",
        Caveat::BeyondModelContext => "caveat-context",
        Caveat::HostBound => "caveat-host",
        Caveat::InputPipelineUnknown => "caveat-input",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Words;

    #[test]
    fn every_caveat_has_words() {
        for caveat in Caveat::ALL {
            assert!(
                Words::default().find(caveat_key(caveat)).is_some(),
                "{caveat:?}"
            );
        }
    }
}
