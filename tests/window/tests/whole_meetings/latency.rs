//! A 70B model at four requests a second, with the first token in a second and then 25 a second.

use crate::{errors, printed, take_home, what_if};
use rackwright_engine::Rule;
use rackwright_window_tests::Window;

/// The number that follows some words on screen.
fn number_after(window: &Window, words: &str) -> f64 {
    let texts = window.texts();
    let rest = texts
        .iter()
        .find_map(|text| text.split_once(words))
        .unwrap()
        .1;
    rest.split(' ')
        .next()
        .unwrap()
        .replace(',', "")
        .parse()
        .unwrap()
}

#[test]
fn inference_with_a_latency_target() {
    let window = &mut Window::start();
    window.click("Start from a brief");
    window.click("Serving");
    window.pick("Model", "Llama 3.1 70B");
    window.pick("Weights", "FP8");
    window.fill("Tokens in", "5000");
    window.fill("Tokens out", "500");
    window.pick("Load", "Requests");
    window.fill("Requests/s", "4");
    window.fill("First token in", "1");
    window.fill("Each token in", "40");
    window.pick("GPU maker", "NVIDIA");
    window.click("Suggest designs");
    window.wait_for("Start from this design");
    window.click("Start from this design");
    // One Blackwell server is cheaper than two on Hopper, but the published runs are on Hopper.
    window.click("Compare");
    window.click(window.words().get("compare-swap"));
    window.click("H200 SXM 141 GB");
    window.click("Design");
    crate::select(window, "GPU server");
    window.enter("2");
    window.click("Performance");
    window.wait_for("Per token against load");
    window.assert_shows("Output: 2,000 tokens/s");
    window.assert_shows("of capacity to spare");
    window.assert_shows("Meets its targets");
    let needed = |window: &Window| number_after(window, "This load needs ");
    // Published runs need eight H100s on a tuned engine. This one is the stock engine.
    let usual = needed(window);
    assert!((8.0..=16.0).contains(&usual), "{usual}");

    what_if(window, |window| {
        window.click("Survive a server failure");
        assert_eq!(needed(window), usual + 8.0);
        window.assert_shows("has no spare server");
        window.assert_shows("Misses its targets with a server down");
        let text = printed(window);
        assert!(text.contains("That misses the targets with a server down"));
        assert!(!text.contains("That meets the targets"));
        window.click("Export PDF");
        window.assert_shows("The design fails one requirement that the client stated.");
        window.click("Cancel");
    });
    what_if(window, |window| {
        window.fill("Each token in", "25");
        assert!(needed(window) > usual);
    });
    let slots = |window: &Window| number_after(window, "Requests that the cache holds: ");
    let short = slots(window);
    what_if(window, |window| {
        window.fill("Tokens in", "32000");
        // 32,500 tokens take 5.9 times the room of 5,500.
        assert!((5.5..6.5).contains(&(short / slots(window))));
        assert_eq!(errors(window), [Rule::LatencyTarget]);
        window.assert_shows("no number of them meets the targets");
    });
    window.assert_shows("confirm it with a load test.");
    window.click("Client’s measurement");
    let speed = |window: &Window| number_after(window, "Time per token: ");
    let predicted = speed(window);
    what_if(window, |window| {
        window.fill("Output tokens per second", "1500");
        assert!(speed(window) > predicted);
        window.assert_shows("Taken as measured at full load");
        window.assert_shows("Measured 1,500 against");
    });

    window.click("Price");
    window.click("Ownership");
    window.fill("Time in use", "30");
    window.fill("Cloud GPU-hour", "2.5");
    window.assert_shows("Buying does not pay back: rent");
    window.assert_shows("Per M tokens, this load 30% of the time");
    window.fill("API, M input tokens", "0.2");
    window.fill("API, M output tokens", "0.9");
    // 4 a second for 30% of 730 hours are 3.1536 million requests, of 5,000 tokens in and 500 out.
    window.assert_shows("an API would charge $4,573 a month");
    let text = printed(window);
    for part in [
        "4 requests/s sustained",
        "at most 40 ms",
        "99th percentiles of each latency are to be recorded",
        "an API would charge $4,573 a month",
    ] {
        assert!(text.contains(part), "{part}");
    }
    assert!(take_home(window) > 4);
}
