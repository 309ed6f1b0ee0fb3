//! The Performance tab, its forms, and the strip under the design.
#![allow(clippy::unwrap_used)]

use egui::Key;
use rackwright_engine::predict::TrainingJob;
use rackwright_engine::{Job, Starter};
use rackwright_present::Words;
use rackwright_window_tests::Window;

fn servers(count: u32) -> Window {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("servers.ron");
    let project = Starter::new("dgx-h100".into(), count).build().unwrap();
    rackwright_files::save(&path, &project).unwrap();
    Window::open(path)
}

fn on_tab(count: u32, kind: &str) -> Window {
    let mut window = servers(count);
    window.click("Performance");
    window.click(kind);
    window
}

fn headline(window: &Window) -> f64 {
    window.report().workloads[0]
        .headline()
        .unwrap()
        .figure
        .value()
}

#[test]
fn one_click_under_the_design_gives_a_live_curve() {
    let mut window = servers(32);
    window.click("Training");
    window.assert_shows("Llama 3.1 70B on 1 T tokens: ");
    window.wait_until(|window| window.shows("Speed-up against GPUs"));
    window.click("Time");
    window.assert_shows("Time against GPUs");
    window.shortcut(Key::Z);
    assert!(window.project().workloads.is_empty());
    window.assert_shows("What will it run?");
}

#[test]
fn the_form_changes_the_prediction_in_one_undo_step() {
    let mut window = on_tab(32, "Training");
    let before = headline(&window);
    window.fill("Tokens to train on", "2000");
    window.assert_shows("on 2 T tokens");
    // The job starts only once.
    let start_up = TrainingJob::default().restart.0;
    assert!(((headline(&window) - start_up) / (before - start_up) - 2.0).abs() < 1e-9);
    window.shortcut(Key::Z);
    assert_eq!(headline(&window), before);
}

#[test]
fn a_figure_explains_itself() {
    let mut window = on_tab(32, "Training");
    assert!(!window.shows("Starting the job"));
    window.click(&format!(
        "Time to train {}",
        Words::default().duration(rackwright_catalog::units::Seconds(headline(&window)))
    ));
    window.assert_shows("Starting the job");
}

#[test]
fn a_pinned_layout_that_cannot_run_is_explained_and_fixed() {
    let mut window = on_tab(32, "Training");
    window.click("Parallel layout");
    window.fill("Tensor", "3");
    window.assert_shows("64 attention heads cannot be split over 3 GPUs");
    window.click("Choose the split automatically");
    window.assert_shows("limited by compute");
}

#[test]
fn a_measurement_recalibrates() {
    let mut window = on_tab(32, "Training");
    window.click("Client’s measurement");
    window.fill("Tokens per second, all GPUs", "250000");
    window.assert_shows("250 k tokens/s");
    window.assert_shows("The client’s measurement corrects the speed");
}

#[test]
fn serving_shows_latency_against_load_and_the_gpus_that_it_needs() {
    let mut window = on_tab(1, "Serving");
    window.wait_until(|window| window.shows("Per token against load"));
    window.fill("Users at once", "2000");
    window.fill("Each token in", "15");
    window.assert_shows("Misses its targets");
    window.assert_shows("This load needs");
    let Job::Serving(job) = &window.project().workloads[0].job else {
        panic!("not serving")
    };
    assert_eq!(job.per_token_target.map(|time| time.0), Some(0.015));
}

#[test]
fn a_deployment_is_searched_then_pinned_and_judged_on_its_p99() {
    let mut window = on_tab(8, "Serving");
    window.pick("Weights", "FP8");
    window.pick("Software", "Tuned");
    window.assert_shows("on tuned software");
    window.pick("Load", "Requests");
    window.fill("First token in", "0.1");
    window.assert_shows("of capacity to spare");
    window.pick("First token as", "p99");
    window.assert_shows("(p99; ");
    window.click("Deployment");
    window.fill("Replicas", "1");
    window.fill("GPUs per stage", "2");
    window.fill("Prefill groups", "3");
    window.fill("GPUs in each", "2");
    window.assert_shows("3 prefill and 1 decode group of 2 GPUs");
}

#[test]
fn a_desk_side_engine_brings_its_own_formats() {
    let mut window = on_tab(1, "Serving");
    window.pick("Weights", "INT4");
    window.pick("Engine", "llama.cpp");
    window.assert_shows("Q4_K_M");
    let before = headline(&window);
    window.pick("Weights", "Q8_0");
    assert!(headline(&window) < before);
}

#[test]
fn small_models_are_counted_in_the_clients_terms() {
    let mut window = on_tab(1, "Media and search");
    window.assert_shows("Speech to text with Whisper large-v3: ");
    window.fill("Hours of audio a day, goal", "40");
    window.assert_shows("Reaches 40 hours of audio a day");
    window.pick("Task", "Image generation");
    window.assert_shows(" images a day (");
    window.pick("Use", "Training");
    window.assert_shows("Training SDXL on 10 k images");
}

#[test]
fn a_simulation_is_a_measured_problem_unless_it_has_figures_of_its_own() {
    let mut window = on_tab(8, "Simulation");
    window.pick("Problem", "Weather");
    window.fill("Columns", "1.8");
    window.assert_shows("Weather forecast on 1.8 M columns");
    window.assert_shows("Calibrated");
    window.pick("Problem", "Own figures");
    window.click("The solver");
    window.assert_shows("Outside calibration");
}

#[test]
fn every_kind_has_a_form_and_every_chart() {
    let scaling = ["Throughput", "Efficiency", "Cost"];
    for (kind, folds) in [
        (
            "Training",
            &["Model shape", "Failures and checkpoints", "Parallel layout"][..],
        ),
        ("Fine-tuning", &["Batching and memory"]),
        ("Serving", &["Cache and arrivals", "Deployment"]),
        ("Simulation", &[]),
        ("Vision", &["Model and loader"]),
        ("Batch jobs", &[]),
        ("Media and search", &[]),
    ] {
        let mut window = on_tab(8, kind);
        for measure in scaling {
            window.click(measure);
            window.wait_until(|window| window.shows(&format!("{measure} against")));
        }
        let drawn = window.project().clone();
        for fold in ["Name, servers and cost", "Client’s measurement"]
            .iter()
            .chain(folds)
        {
            window.click(fold);
        }
        assert_eq!(*window.project(), drawn, "looking at {kind} changed it");
        window.click("Remove");
        assert!(window.project().workloads.is_empty(), "{kind}");
    }
    assert_eq!(Vec::from_iter(Words::unknown_keys()), Vec::<&str>::new());
}
