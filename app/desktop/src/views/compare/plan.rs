//! The plan of growth: when each phase starts, how many servers it has, and what the design is sized for.

use crate::context::Context;
use crate::theme::{self, CONTROL_HEIGHT, text};
use crate::widgets::Field;
use egui::{Ui, vec2};
use rackwright_catalog::Chassis;
use rackwright_engine::{Edit, Fabric, Group, Limits};
use rackwright_present::compare::phase_name;
use rackwright_present::{Style, say};

const FIELD: f32 = 72.0;

fn cell(ui: &mut Ui, width: f32, words: &str, style: Style) {
    let rect = ui.allocate_space(vec2(width, CONTROL_HEIGHT)).1;
    theme::paint_text(ui, rect, words, style);
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context<'_>) {
    let (words, project) = (cx.words, cx.project);
    let names: Vec<String> = (0..=project.later_phases.len())
        .map(|phase| phase_name(words, project, phase))
        .collect();
    let fields = (FIELD + ui.spacing().item_spacing.x) * names.len() as f32;
    let first = (ui.available_width() - fields).max(60.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        cell(ui, first, words.get("growth-plan"), text::HEADING);
        for name in &names {
            cell(ui, FIELD, name, text::GROUP.centred());
        }
    });
    ui.horizontal(|ui| {
        cell(ui, first, words.get("growth-month"), text::LABEL);
        cell(ui, FIELD, "", text::LABEL);
        for phase in 1..names.len() {
            let label = say!(words, "bar-phase-month", number = phase + 1);
            let earliest = project.month_of(phase - 1).saturating_add(1);
            let next = project.later_phases.get(phase);
            let latest = next
                .map_or(240, |next| next.month.saturating_sub(1))
                .max(earliest);
            let field = Field::new(&label)
                .bare()
                .width(FIELD)
                .range(earliest..=latest);
            let mut phases = project.later_phases.clone();
            if let Some((month, own)) = field
                .count(ui, project.month_of(phase))
                .zip(phases.get_mut(phase - 1))
            {
                own.month = month;
                cx.edit(Edit::SetPhases(phases));
            }
        }
    });
    let groups = project.design().groups.iter();
    for group in groups.filter(|group| project.parts.typed::<Chassis>(&group.part).is_some()) {
        let own = cx.narrator.group_name(group.id);
        ui.push_id(group.id, |ui| {
            ui.horizontal(|ui| {
                cell(ui, first, &own, text::BODY);
                for (phase, name) in names.iter().enumerate() {
                    let label = say!(words, "growth-count-of", group = &own, phase = name);
                    let field = Field::new(&label)
                        .bare()
                        .width(FIELD)
                        .range(0..=Limits::DEVICES);
                    let typed = ui.push_id(phase, |ui| field.count(ui, group.count_in(phase)));
                    if let Some(count) = typed.inner {
                        cx.edit(recount(group, phase, count));
                    }
                }
            })
        });
    }
    sized_for(ui, cx, &names);
}

/// The grid shows totals, so a later phase that adds servers keeps its total where it can.
fn recount(group: &Group, phase: usize, count: u32) -> Edit {
    let set = |phase, count| Edit::SetCount {
        group: group.id,
        phase,
        count,
    };
    let adding = (1..)
        .zip(&group.added)
        .filter(|(later, added)| *later > phase && **added > 0);
    let kept = adding.map(|(later, _)| set(later, group.count_in(later).max(count)));
    Edit::Several([set(phase, count)].into_iter().chain(kept).collect())
}

fn sized_for(ui: &mut Ui, cx: &mut Context<'_>, names: &[String]) {
    let (words, fabrics) = (cx.words, &cx.project.design().fabrics);
    let Some(first) = fabrics.first().map(|fabric| fabric.sized_for) else {
        return;
    };
    let shared = fabrics
        .iter()
        .all(|fabric| fabric.sized_for == first)
        .then_some(first);
    let later =
        (names.iter().enumerate().skip(1)).map(|(phase, name)| (Some(phase), name.as_str()));
    let choices = [(Some(0), words.get("growth-sized-each"))]
        .into_iter()
        .chain(later)
        .chain(
            shared
                .is_none()
                .then(|| (None, words.get("growth-sized-mixed"))),
        );
    let field = Field::new(words.get("growth-sized-for")).help(words.get("growth-sized-for-help"));
    let width = 2.0 * FIELD + ui.spacing().item_spacing.x;
    if let Some(Some(sized_for)) = field.width(width).choice(ui, &shared, choices) {
        let sized = |fabric: &Fabric| {
            Edit::SetFabric(Fabric {
                sized_for,
                ..fabric.clone()
            })
        };
        cx.edit(Edit::Several(fabrics.iter().map(sized).collect()));
    }
}
