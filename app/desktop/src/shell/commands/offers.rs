//! What the command palette can do with the project as it stands.

use crate::command::{Command, FieldPlace};
use crate::context::{Context, Request, groups_in};
use crate::shell::{BarState, bar, menus};
use crate::theme::icon::{self, Icon};
use crate::views::Tab;
use crate::views::design::{CanvasCommand, move_name};
use rackwright_catalog::{Part, PartKind};
use rackwright_engine::{Edit, Subject};
use rackwright_present::budgets::BudgetKind;
use rackwright_present::{parts, racks, say};

pub(super) struct Offer {
    pub label: String,
    pub icon: Icon,
    /// Its shortcut, or what kind of thing it is.
    pub remark: String,
    /// The label and the remark, a line each, as they are matched.
    pub searched: String,
    pub request: Request,
}

fn offer(label: impl Into<String>, icon: Icon, remark: &str, request: Request) -> Offer {
    let label: String = label.into();
    let searched =
        crate::widgets::searchable(&format!("{}\n{remark}", label.trim_end_matches('…')));
    Offer {
        label,
        icon,
        remark: remark.to_owned(),
        searched,
        request,
    }
}

/// Views come first, so that Enter alone changes nothing.
pub(super) fn all(context: &egui::Context, cx: &Context<'_>, state: &BarState<'_>) -> Vec<Offer> {
    let mut offers = Vec::new();
    offers.extend(Tab::ALL.map(|tab| {
        let command = Command::Show(tab);
        offer(
            cx.words.get(tab.key()),
            icon::NEXT,
            &command.shortcut(context),
            Request::Run(command),
        )
    }));
    offers.extend(fixes(cx));
    offers.extend(commands(context, cx, state));
    offers.extend(
        canvas(context, cx)
            .into_iter()
            .filter(|_| state.tab == Tab::Design),
    );
    offers.extend(settings(cx));
    offers.extend(fields(cx));
    offers.extend(equipment(cx));
    offers.extend(parts(cx));
    offers
}

fn fixes(cx: &Context<'_>) -> Vec<Offer> {
    let open = cx
        .report
        .findings
        .iter()
        .filter(|finding| finding.accepted.is_none());
    let remark = cx.words.get("commands-fix");
    open.flat_map(|finding| &finding.fixes)
        .map(|fix| {
            offer(
                cx.narrator.fix_label(fix),
                icon::FIX,
                remark,
                Request::Edit(fix.edit.clone()),
            )
        })
        .collect()
}

fn commands(context: &egui::Context, cx: &Context<'_>, state: &BarState<'_>) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (menu, sections) in menus::all(cx, state) {
        for (command, enabled) in sections.into_iter().flatten() {
            let Some((key, icon)) = command
                .look()
                .filter(|_| enabled && command != Command::Commands)
            else {
                continue;
            };
            let (shortcut, menu) = (command.shortcut(context), cx.words.get(menu));
            let remark = if shortcut.is_empty() {
                menu.to_owned()
            } else {
                format!("{menu} · {shortcut}")
            };
            offers.push(offer(
                cx.words.get(key),
                icon,
                &remark,
                Request::Run(command),
            ));
        }
    }
    offers
}

/// The canvas's own commands, and each move of a part out of the selected server.
fn canvas(context: &egui::Context, cx: &Context<'_>) -> Vec<Offer> {
    let commands = CanvasCommand::all()
        .filter(|own| own.can_run(cx))
        .map(|own| {
            let ((key, icon), command) = (own.look(), Command::Canvas(own));
            offer(
                cx.words.get(key),
                icon,
                &command.shortcut(context),
                Request::Run(command),
            )
        });
    let mut offers: Vec<Offer> = commands.collect();
    if let [from] = groups_in(cx.selection)[..]
        && let Some(group) = cx.project.design().group(from)
    {
        for (part, _) in
            (group.build.parts()).filter(|(part, _)| cx.project.can_take_out(from, part))
        {
            let network =
                (group.build.nics.iter().find(|set| set.part == *part)).map(|set| set.network);
            let others = cx
                .report
                .server_groups()
                .map(|(other, _)| other.id)
                .filter(|to| *to != from);
            offers.extend(others.map(|to| {
                let edit = Edit::MovePart {
                    from,
                    to,
                    part: part.clone(),
                    network,
                };
                offer(
                    move_name(cx, part, [from, to]),
                    icon::SWAP,
                    "",
                    Request::Edit(edit),
                )
            }));
        }
    }
    offers
}

/// Options, phases, budgets and languages.
fn settings(cx: &Context<'_>) -> Vec<Offer> {
    let words = cx.words;
    let (options, phases) = (words.get("bar-options"), words.get("bar-phases"));
    let mut offers = vec![offer(
        words.get("bar-option-copy"),
        icon::DUPLICATE,
        options,
        Request::Edit(Edit::DuplicateOption),
    )];
    offers.extend((0..cx.project.options.len()).map(|index| {
        offer(
            bar::option_name(cx, index),
            icon::LAYERS,
            options,
            Request::Edit(Edit::SelectOption(index)),
        )
    }));
    offers.extend(
        bar::phase_names(cx)
            .into_iter()
            .enumerate()
            .map(|(index, name)| {
                offer(
                    name,
                    icon::CALENDAR,
                    phases,
                    Request::Run(Command::ShowPhase(index)),
                )
            }),
    );
    offers.extend(BudgetKind::ALL.map(|kind| {
        offer(
            words.get(kind.key()),
            icon::SPEED,
            words.get("commands-budget"),
            Request::Run(Command::ShowBudget(kind)),
        )
    }));
    offers.extend(menus::languages(words).map(|(name, _, command)| {
        offer(
            name,
            icon::LANGUAGE,
            words.get("start-language"),
            Request::Run(command),
        )
    }));
    offers
}

/// The fields that a client's answers go into, which lie deep in their forms.
fn fields(cx: &Context<'_>) -> Vec<Offer> {
    const FORMS: [(Tab, Option<&str>, &[&str]); 9] = [
        (
            Tab::Brief,
            None,
            &["brief-budget", "brief-power", "brief-production"],
        ),
        (
            Tab::Price,
            None,
            &[
                "price-currency",
                "price-rate",
                "price-valid-until",
                "price-deal",
                "price-target",
            ],
        ),
        (Tab::Racks, Some("form-outlet"), &["form-outlet-preset"]),
        (
            Tab::Racks,
            Some("form-feeds"),
            &["form-feed-preset", "form-feed-count"],
        ),
        (
            Tab::Racks,
            Some("form-cooling"),
            &[
                "form-method",
                "form-air-per-rack",
                "form-whole-rack",
                "form-room",
                "form-altitude",
            ],
        ),
        (
            Tab::Racks,
            Some("form-ups"),
            &["form-ups-model", "form-runtime"],
        ),
        (Tab::Racks, Some("form-building"), &["form-cap", "form-pue"]),
        (Tab::Racks, Some("form-coolant"), &["form-liquid-per-rack"]),
        (
            Tab::Racks,
            Some("form-floor"),
            &["form-rack-limit", "form-buildings", "form-floor-load"],
        ),
    ];
    let places = FORMS.into_iter().flat_map(|(tab, section, labels)| {
        labels.iter().map(move |label| FieldPlace {
            tab,
            section,
            label,
        })
    });
    let find = |place: FieldPlace| {
        let remark = cx.words.get(place.section.unwrap_or(place.tab.key()));
        offer(
            cx.words.get(place.label),
            icon::EDIT,
            remark,
            Request::Run(Command::Find(place)),
        )
    };
    places.map(find).collect()
}

/// Selecting and wiring without a pointer.
fn equipment(cx: &Context<'_>) -> Vec<Offer> {
    let (words, narrator, select) = (cx.words, cx.narrator, cx.words.get("commands-select"));
    let reveal = |name, icon, subject| offer(name, icon, select, Request::Reveal(vec![subject]));
    let mut offers = Vec::new();
    for group in &cx.report.groups {
        let name = narrator.group_name(group.id);
        if let [from] = groups_in(cx.selection)[..]
            && group.fabric.is_none()
            && (from != group.id || group.count > 1)
        {
            let label = say!(
                words,
                "commands-wire",
                from = narrator.group_name(from),
                to = &name
            );
            offers.push(offer(
                label,
                icon::CABLE,
                "",
                Request::Edit(Edit::Wire { from, to: group.id }),
            ));
        }
        let icon = group.server().map_or(icon::SWITCH, |_| icon::SERVER);
        offers.push(reveal(name, icon, Subject::Group(group.id)));
    }
    let links = cx
        .report
        .links
        .iter()
        .map(|link| Subject::Bundle(link.bundle.id));
    offers.extend(links.map(|link| reveal(narrator.subject_name(link), icon::CABLE, link)));
    let places = (0..)
        .zip(&cx.report.racks.places)
        .filter(|(_, rack)| rack.class.is_some());
    offers.extend(
        places
            .map(|(place, _)| reveal(racks::name(words, place), icon::RACK, Subject::Rack(place))),
    );
    offers
}

fn parts(cx: &Context<'_>) -> Vec<Offer> {
    let (known, remark) = (
        cx.library.available(cx.project),
        cx.words.get("commands-add"),
    );
    let placeable = known.iter().filter(|part| part.kind() != PartKind::Cable);
    let place = |part: &Part| Request::Run(Command::Place(part.id.clone()));
    placeable
        .map(|part| {
            offer(
                format!("{} {}", part.vendor, parts::name(cx.words, part)).trim(),
                icon::ADD,
                remark,
                place(part),
            )
        })
        .collect()
}
