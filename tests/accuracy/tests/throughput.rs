//! Speech, search and pictures, against published runs and worked figures.

#![allow(clippy::unwrap_used)]

use rackwright_accuracy::checks;
use rackwright_accuracy::families::Family;
use rackwright_accuracy::families::throughput::{FAMILY, SPEED};
use rackwright_accuracy::fit::Fitted;
use rackwright_accuracy::page;
use rackwright_accuracy::servers::{assert_near, cluster};
use rackwright_catalog::units::Seconds;
use rackwright_predict::table::THROUGHPUT;
use rackwright_predict::*;

fn run(
    model: SmallModel,
    gpu: &str,
    gpus: u32,
    change: impl FnOnce(&mut ThroughputJob),
) -> ThroughputEstimate {
    let mut job = ThroughputJob::default();
    (job.model, job.tuned) = (model, true);
    change(&mut job);
    estimate_throughput(&job, &cluster(gpu, gpus)).unwrap()
}

#[test]
fn the_published_errors_hold_and_meet_their_targets() {
    let fitted = checks::holds_what_is_published(&FAMILY);
    assert!(fitted.unseen(&SPEED, |_| true).mean_error() <= 0.20);
}

#[test]
fn the_page_gives_the_error_without_each_publisher_too() {
    const BY_PUBLISHER: Family = Family {
        source: |record| record.text("group").to_owned(),
        ..FAMILY
    };
    let fitted = Fitted::stored(&BY_PUBLISHER, &Constants::FITTED).unwrap();
    let error = 100.0 * fitted.unseen(&SPEED, |_| true).mean_error();
    let text = std::fs::read_to_string(page::in_repository(page::PAGE)).unwrap();
    assert!(
        text.contains(&format!("instead, the mean error is {error:.0}%")),
        "{error}"
    );
}

#[test]
fn a_gpu_is_labelled_unmeasured_exactly_when_the_tables_lack_it() {
    checks::labels_unmeasured_gpus(&FAMILY, |one| {
        let found = estimate_throughput(&ThroughputJob::default(), one).unwrap();
        found.caveats.contains(Caveat::UnmeasuredGpu)
    });
}

/// Worked from the published runs: an hour of audio takes 27 s on an L4, and reranking a query 0.8 s.
#[test]
fn items_are_what_a_client_counts() {
    let seconds = |model| Seconds::DAY.0 / run(model, "l4", 1, |_| {}).items_per_day.value;
    assert_near(seconds(SmallModel::WhisperLarge), 27.0, 0.1);
    assert_near(seconds(SmallModel::BgeReranker), 0.8, 0.15);
    assert_near(seconds(SmallModel::BgeLarge), 800.0 / 62_000.0, 0.15);
}

#[test]
fn copies_add_up_without_a_network() {
    let mut apart = cluster("l40s", 64);
    apart.network = None;
    let speed = |cluster| {
        estimate_throughput(&ThroughputJob::default(), cluster)
            .unwrap()
            .samples_per_second
            .value
    };
    assert_near(speed(&apart), 64.0 * speed(&apart.with_gpus(1)), 1e-9);
    let mut training = ThroughputJob::default();
    training.activity = Activity::Training;
    assert_eq!(
        estimate_throughput(&training, &apart),
        Err(Refusal::NoNetwork)
    );
}

#[test]
fn every_model_runs_and_trains_and_says_what_was_not_measured() {
    for model in SmallModel::ALL {
        let serving = run(model, "h100-sxm", 1, |_| {});
        let training = run(model, "h100-sxm", 1, |job| {
            (job.activity, job.tuned) = (Activity::Training, false)
        });
        assert!(serving.fits && training.fits, "{model:?}");
        assert!(serving.time.is_none() && training.time.is_some());
        assert!(
            run(model, "h100-sxm", 1, |job| job.tuned = false)
                .caveats
                .contains(Caveat::UnmeasuredSoftware)
        );
    }
    assert!(
        run(SmallModel::WhisperLarge, "l4", 1, |_| {})
            .caveats
            .is_empty()
    );
    assert!(
        run(SmallModel::BgeReranker, "l4", 1, |_| {})
            .caveats
            .contains(Caveat::UnmeasuredArchitecture)
    );
    // 16 bytes for each of 3.5 billion weights.
    assert!(
        !run(SmallModel::Sdxl, "l40s", 1, |job| job.activity =
            Activity::Training)
        .fits
    );
}

#[test]
fn training_stops_scaling_at_the_useful_batch() {
    let on = |gpus| {
        run(SmallModel::ResNet50, "h100-sxm", gpus, |job| {
            (job.activity, job.items) = (Activity::Training, 10_000_000)
        })
    };
    assert_eq!(on(32_000).gpus, on(2048).gpus);
    assert!(on(32_000).gpus <= 256 && on(32_000).time.unwrap().value > Seconds::MINUTE);
    let vision = |gpus| {
        estimate_vision(&VisionJob::default(), &cluster("h100-sxm", gpus))
            .unwrap()
            .time
            .value
    };
    assert_eq!(vision(32_000), vision(2048));
}

#[test]
fn a_bad_row_names_its_column() {
    for (bad, named) in [
        (
            "model=yolo",
            "column model holds \"yolo\"; expected one of whisper-large-v3",
        ),
        ("mode=dreaming", "column mode holds"),
        (
            "unit=tokens",
            "column unit holds \"tokens\"; expected samples",
        ),
    ] {
        let problem = checks::answer(&THROUGHPUT, &format!("gpu=l4 model=ResNet-50 {bad}"));
        assert!(problem.unwrap_err().to_string().contains(named), "{bad}");
    }
}
