//! The shared controls, driven by pointer and keyboard.

use crate::chooser::{Answer, Chooser, Request};
use crate::theme;
use crate::widgets::{Button, Field};
use egui::{Key, Modifiers, Ui};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

fn harness<'a, State>(
    state: State,
    mut show: impl FnMut(&mut Ui, &mut State) + 'a,
) -> Harness<'a, State> {
    let themed = move |ui: &mut Ui, state: &mut State| {
        if theme::ready(ui.ctx()) {
            show(ui, state);
        }
    };
    let mut harness = Harness::new_ui_state(themed, state);
    harness.run_steps(4);
    harness
}

fn type_into<State>(harness: &mut Harness<State>, label: &str, text: &str) {
    harness.get_by_label(label).click();
    harness.run_steps(2);
    harness.get_by_label(label).type_text(text);
    harness.run_steps(2);
}

fn press<State>(harness: &mut Harness<State>, key: Key) {
    harness.key_press(key);
    harness.run_steps(3);
}

/// A quantity field, whose state is every value that it has had.
fn quantity<'a>() -> Harness<'a, Vec<u32>> {
    harness(vec![1], |ui, values| {
        values.extend(
            Field::new("Quantity")
                .range(1..=4096)
                .count(ui, values.last().copied().unwrap_or(0)),
        );
        Button::secondary("Elsewhere").show(ui);
    })
}

#[test]
fn a_number_commits_once_on_enter_or_on_leaving_and_never_on_escape() {
    let mut form = quantity();
    type_into(&mut form, "Quantity", "3,072");
    assert_eq!(form.state(), &[1]);
    press(&mut form, Key::Enter);
    assert_eq!(form.state(), &[1, 3072]);

    type_into(&mut form, "Quantity", "32");
    form.get_by_label("Elsewhere").click();
    form.run_steps(3);
    assert_eq!(form.state(), &[1, 3072, 32]);

    type_into(&mut form, "Quantity", "7");
    press(&mut form, Key::Escape);
    assert_eq!(form.state(), &[1, 3072, 32]);
}

#[test]
fn a_refused_number_says_why_and_can_be_typed_over() {
    let mut form = quantity();
    type_into(&mut form, "Quantity", "5000");
    press(&mut form, Key::Enter);
    form.get_by_label("The most allowed is 4,096.");
    form.get_by_label("Quantity").type_text("8");
    press(&mut form, Key::Enter);
    assert_eq!(form.state(), &[1, 8]);
    assert!(form.query_by_label_contains("allowed").is_none());
}

#[test]
fn a_drop_down_gives_the_option_that_was_clicked() {
    let mut form = harness('a', |ui, cooling| {
        *cooling = Field::new("Cooling")
            .choice(ui, cooling, [('a', "Air"), ('l', "Liquid")])
            .unwrap_or(*cooling);
    });
    for label in ["Cooling", "Liquid"] {
        form.get_by_label(label).click();
        form.run_steps(3);
    }
    assert_eq!(*form.state(), 'l');
    assert!(form.query_by_label("Air").is_none());
}

#[test]
fn a_typed_path_is_checked_gets_its_extension_and_asks_before_replacing() {
    let folder = tempfile::tempdir().unwrap();
    let existing = folder.path().join("plan.pdf");
    std::fs::write(&existing, "earlier").unwrap();
    let mut window = harness((Chooser::typed_only(), None), |ui, (chooser, answer)| {
        if Button::primary("Export").show(ui).clicked() {
            chooser.ask(
                ui.ctx(),
                (),
                Request::save("Export the proposal", "A/B")
                    .kind("PDF", &["pdf"])
                    .folder(Some(folder.path())),
            );
        }
        *answer = answer.take().or(chooser.show(ui.ctx()));
    });
    window.get_by_label("Export").click();
    window.run_steps(4);
    assert!(
        window
            .get_by_label("File path")
            .value()
            .unwrap()
            .ends_with("A-B.pdf")
    );
    window.get_by_label("File path").type_text("absent/plan");
    press(&mut window, Key::Enter);
    window.get_by_label_contains("does not exist");

    window.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.get_by_label("File path").type_text("plan");
    press(&mut window, Key::Enter);
    assert_eq!(window.state().1, None);
    window.get_by_label("Replace").click();
    window.run_steps(2);
    assert_eq!(window.state().1, Some(Answer::Chosen((), existing)));
}

#[test]
fn text_is_as_wide_on_screen_as_the_font_metrics_say() {
    let sample = "AVATAR office: 32 × Größe, $148,900.00 → 10.2 kW";
    let window = harness(0.0, |ui, width| {
        *width = theme::galley(ui, sample, theme::text::STRONG, 1e4, 1)
            .size()
            .x
    });
    assert!((window.state() - theme::text::STRONG.width(sample)).abs() < 1.0);
}
