//! Carries out what the views and the shortcuts asked for, once the frame has been drawn.

use crate::App;
use crate::command::Command;
use crate::context::{Request, groups_in};
use crate::focus::{self, Region};
use crate::inspector::Focus;
use crate::shell::Help;
use crate::theme::Look;
use crate::views::Tab;
use crate::widgets;
use egui::{Context, Theme};
use rackwright_catalog::{Network, PartKind};
use rackwright_engine::{Edit, GroupId, Point, Project, Subject};
use rackwright_present::{Narrator, say};

impl App {
    pub(crate) fn fulfil(&mut self, context: &Context, request: Request) {
        match request {
            Request::Edit(edit) => self.edit(context, &edit),
            Request::Confide(private) => {
                if let Some(document) = &mut self.document
                    && let Err(refusal) = document.confide(*private)
                {
                    let narrator =
                        Narrator::new(context.words(), document.project(), &document.report);
                    widgets::toast_error(context, narrator.refusal(&refusal));
                }
            }
            Request::Explain(figure) => self.inspector.explain(figure),
            Request::Select(subjects) => self.select(subjects),
            Request::Reveal(subjects) => {
                self.reveal(subjects);
                Region::Inspector.comes_next(context);
            }
            Request::Run(command) => self.run(context, command),
            Request::SetSettings(new) => self.change_settings(context, |settings| *settings = *new),
        }
    }

    fn select(&mut self, subjects: Vec<Subject>) {
        self.selection = subjects;
        self.inspector.focus_on(Focus::Selection);
    }

    fn reveal(&mut self, subjects: Vec<Subject>) {
        let has = |wanted: fn(&Subject) -> bool| subjects.iter().any(wanted);
        let on_canvas = has(|subject| {
            matches!(
                subject,
                Subject::Group(_) | Subject::Bundle(_) | Subject::Fabric(_) | Subject::Network(_)
            )
        });
        let in_room = has(|subject| matches!(subject, Subject::Rack(_) | Subject::Site));
        self.tab = match self.tab {
            Tab::Design if on_canvas => Tab::Design,
            _ if in_room => Tab::Racks,
            _ if has(|subject| matches!(subject, Subject::Workload(_))) => Tab::Performance,
            _ if on_canvas => Tab::Design,
            present => present,
        };
        self.views.design.bring_into_view(&subjects);
        self.selection = subjects;
    }

    /// What an edit adds becomes the selection, and what it removes leaves it.
    pub(crate) fn edit(&mut self, context: &Context, edit: &Edit) {
        let Some(document) = &mut self.document else {
            return;
        };
        let before = std::sync::Arc::clone(document.project());
        if let Err(refusal) = document.apply(&self.library.with_copies(&before, edit)) {
            let stocked = self.library.stocked(&before);
            let narrator = Narrator::new(context.words(), &stocked, &document.report);
            return widgets::toast_error(context, narrator.refusal(&refusal));
        }
        let (old, new) = (before.design(), document.project().design());
        let groups = new
            .groups
            .iter()
            .filter(|group| old.group(group.id).is_none() && group.duty.is_none())
            .map(|group| Subject::Group(group.id));
        let fabrics = new
            .fabrics
            .iter()
            .filter(|fabric| old.fabric(fabric.id).is_none())
            .map(|fabric| Subject::Fabric(fabric.id));
        let marks = (new.stage.marks.iter()).filter(|mark| old.stage.mark(mark.id).is_none());
        let mut added: Vec<Subject> = groups
            .chain(marks.map(|mark| Subject::Group(mark.id)))
            .collect();
        if added.is_empty() {
            added.extend(fabrics);
        }
        if old.completion != new.completion && matches!(edit, Edit::Complete(_)) {
            // With nothing selected, the inspector shows what completes the design.
            self.select(Vec::new());
            self.inspector.pinned = Some(true);
        } else if before.current == document.project().current
            && !added.is_empty()
            && !matches!(edit, Edit::DetachFabric(_))
        {
            self.select(added);
        }
        self.forget_what_is_gone();
    }

    fn forget_what_is_gone(&mut self) {
        let Some(document) = &self.document else {
            return;
        };
        let (design, report) = (document.project().design(), &document.report);
        self.selection.retain(|subject| match *subject {
            Subject::Group(GroupId::UPS) => report.power.ups.is_some(),
            Subject::Group(GroupId::COOLANT_UNITS) => report.cooling.plant.is_some(),
            Subject::Group(id) => {
                report.group(id).is_some()
                    || design.group(id).is_some()
                    || design.stage.mark(id).is_some()
            }
            Subject::Bundle(id) => report.link(id).is_some(),
            Subject::Fabric(id) => design.fabric(id).is_some(),
            Subject::Rack(place) => (place as usize) < report.racks.places.len(),
            _ => true,
        });
    }

    fn selected_groups(&self) -> Vec<GroupId> {
        groups_in(&self.selection)
    }

    pub(crate) fn run(&mut self, context: &Context, command: Command) {
        if let (Some(document), Command::Export(_)) = (&mut self.document, &command) {
            document.catch_up(true);
        }
        match command {
            Command::StartScreen => {
                self.present(context, false);
                self.starting = !self.starting;
            }
            Command::New
            | Command::NewBrief
            | Command::Template(_)
            | Command::Open
            | Command::OpenPath(_)
            | Command::Quit => self.leave(context, command),
            Command::SwitchTheme => self.change_settings(context, |settings| {
                settings.dark = Some(context.theme() == Theme::Light)
            }),
            Command::SwitchUnits => {
                self.change_settings(context, |settings| settings.us_units ^= true)
            }
            Command::Speak(language) => self.change_settings(context, |settings| {
                settings.language = Some(language.tag().to_owned())
            }),
            Command::LargerText => self.larger = (self.larger + 1).min(15),
            Command::SmallerText => self.larger = (self.larger - 1).max(-2),
            Command::Shortcuts => self.help = Some(Help::Shortcuts),
            Command::Glossary => self.help = Some(Help::Glossary),
            Command::About => self.help = Some(Help::About),
            Command::Library(command) => self.run_library(context, command),
            _ if self.starting || self.document.is_none() => {}
            Command::Paste if self.tab == Tab::Brief => self.paste_work(context),
            Command::Paste if self.tab == Tab::Proposal => self.views.proposal.hear_paste(context),
            Command::ShowWeek => {
                self.views.performance.show_week();
                self.run(context, Command::Show(Tab::Performance));
            }
            Command::Save => self.save(context, None),
            Command::SaveAs => self.ask_where_to_save(context, None),
            Command::SaveForClient => self.ask_where_to_copy(context),
            Command::SwitchClientView => self.costs_visible ^= true,
            Command::Export(what) => self.review_export(context, what),
            Command::Import(what) => self.start_import(context, what),
            Command::Commands => self.commands = Some(crate::shell::CommandPalette::new(context)),
            Command::Find(place) => {
                self.present(context, false);
                self.tab = place.tab;
                if let Some(section) = place.section {
                    crate::views::racks::open_section(context, section);
                }
                focus::seek(context, context.words().get(place.label));
            }
            Command::Present => self.present(context, !self.presenting),
            Command::Step(by) if self.presenting => self.tab = self.tab.stepped(by),
            Command::Show(Tab::Proposal) => {
                // With nothing selected, the inspector asks for the title and the client that the cover needs.
                self.select(Vec::new());
                self.tab = Tab::Proposal;
            }
            Command::Show(tab) => self.tab = tab,
            Command::ShowBudget(kind) => {
                self.inspector
                    .focus_on(if self.inspector.budget() == Some(kind) {
                        Focus::Selection
                    } else {
                        Focus::Budget(kind)
                    })
            }
            Command::ShowPart(id) => self.inspector.focus_on(Focus::Part(id)),
            Command::Search => {
                self.present(context, false);
                self.tab = Tab::Design;
                self.palette.focus_search();
            }
            Command::Deselect if self.inspector.close_explanation() => {}
            Command::Deselect if self.tab == Tab::Design && self.views.design.restore() => {}
            Command::SwitchInspector => {
                self.inspector.pinned =
                    Some(!(self.inspector.was_shown && self.selection.is_empty()));
                self.select(Vec::new());
                Region::Inspector.comes_next(context);
            }
            Command::SwitchChart => self.views.switch_chart(),
            Command::Canvas(command) if self.tab == Tab::Design => self.views.design.ask(command),
            Command::Deselect if self.presenting && !self.inspector.was_asked() => {
                self.present(context, false)
            }
            Command::Deselect => {
                if self.selection.is_empty() && !self.inspector.was_asked() {
                    self.inspector.pinned = None;
                }
                self.select(Vec::new());
            }
            Command::Undo | Command::Redo | Command::ShowPhase(_) => {
                match (&mut self.document, command) {
                    (Some(document), Command::Undo) => document.undo(),
                    (Some(document), Command::Redo) => document.redo(),
                    (Some(document), Command::ShowPhase(phase)) => document.show_phase(phase),
                    _ => {}
                }
                self.forget_what_is_gone();
            }
            Command::BuildFabric(network) => self.build_fabric(context, network),
            Command::Complete => {
                if let Some(edit) = self.project().map(Project::completing) {
                    self.edit(context, &edit);
                    self.views.design.fit();
                }
            }
            Command::OwnEverything => {
                if let Some(edit) = self.report().map(|report| report.owning_everything()) {
                    self.edit(context, &edit);
                }
            }
            Command::Place(part) => self.place(context, part),
            Command::Tidy => {
                self.tab = Tab::Design;
                self.views.design.fit();
                self.edit(context, &Edit::Tidy);
            }
            _ if self.tab == Tab::Racks => self.views.racks.steer(&command),
            // The rest work on the canvas, and would act unseen from another view.
            _ if self.tab != Tab::Design => {}
            command => self.on_canvas(context, &command),
        }
    }

    fn present(&mut self, context: &Context, presenting: bool) {
        if std::mem::replace(&mut self.presenting, presenting) != presenting {
            context.send_viewport_cmd(egui::ViewportCommand::Fullscreen(presenting));
            self.costs_visible = false;
            self.select(Vec::new());
            self.views.design.fit();
        }
    }

    fn on_canvas(&mut self, context: &Context, command: &Command) {
        let (groups, canvas) = (self.selected_groups(), &mut self.views.design);
        match command {
            Command::Copy => self.copy(context),
            Command::Cut => {
                self.copy(context);
                self.on_canvas(context, &Command::Delete);
            }
            Command::Paste => self.paste(context),
            Command::Duplicate => {
                let kept = self.clipboard.take();
                self.clipboard = self.clipping();
                self.paste(context);
                self.clipboard = kept;
            }
            Command::Delete => self.edit(context, &Edit::Remove(self.selection.clone())),
            Command::SelectAll => {
                let all = canvas
                    .positions()
                    .into_iter()
                    .map(|(id, _)| Subject::Group(id))
                    .collect();
                self.select(all);
            }
            Command::Nudge(right, down) if !groups.is_empty() => {
                let edit = canvas.moved(&groups, Point(right * 8, down * 8));
                self.edit(context, &edit);
            }
            Command::Nudge(right, down) => canvas.pan(crate::camera::stride(*right, *down)),
            Command::Fit => canvas.fit(),
            Command::ZoomIn => canvas.zoom_by(1.25),
            Command::ZoomOut => canvas.zoom_by(0.8),
            _ => {}
        }
    }

    fn clipping(&self) -> Option<rackwright_engine::Clipping> {
        let (selected, mut cards) = (self.selected_groups(), self.views.design.positions());
        cards.retain(|(id, _)| selected.contains(id));
        self.project()?.copy(&cards)
    }

    fn copy(&mut self, context: &Context) {
        if let Some(clipping) = self.clipping() {
            // The system only reports the keys for pasting while its own clipboard holds text.
            context.copy_text(say!(
                context.words(),
                "copied-groups",
                count = clipping.groups()
            ));
            self.clipboard = Some(clipping);
        }
    }

    fn paste(&mut self, context: &Context) {
        let Some(clipping) = &self.clipboard else {
            return;
        };
        let offset = self.views.design.offset_to_free_place(clipping.corner());
        let edit = Edit::Several(vec![
            self.views.design.moved(&[], Point(0, 0)),
            Edit::Paste {
                clipping: Box::new(clipping.clone()),
                offset,
            },
        ]);
        self.edit(context, &edit);
    }

    /// For the selected servers, or for all if none is selected. Storage and management serve everything.
    fn build_fabric(&mut self, context: &Context, network: Network) {
        let Some(report) = self.report() else { return };
        let (selected, all): (_, Vec<GroupId>) = (
            self.selected_groups(),
            report.server_groups().map(|(group, _)| group.id).collect(),
        );
        let chosen: Vec<GroupId> = all
            .iter()
            .copied()
            .filter(|id| selected.contains(id))
            .collect();
        let members = if chosen.len() > usize::from(network != Network::Compute) {
            chosen
        } else {
            all
        };
        let edit = match self.project() {
            Some(project) if network == Network::Compute => project.fabric_with_adapters(members),
            _ => Edit::BuildFabric {
                members,
                network,
                switch: None,
            },
        };
        self.edit(context, &edit);
    }

    fn place(&mut self, context: &Context, part: rackwright_catalog::PartId) {
        let (Some(project), Some(report)) = (self.project(), self.report()) else {
            return;
        };
        let servers: Vec<GroupId> = report.server_groups().map(|(group, _)| group.id).collect();
        let selected = self
            .selected_groups()
            .into_iter()
            .find(|id| servers.contains(id));
        let known = self.library.part(project, &part);
        let component = known.is_some_and(crate::palette::is_component);
        // A GPU that the only server cannot take brings a server of its own.
        let suits = |id: &GroupId| {
            known.is_some_and(|part| {
                part.kind() != PartKind::Gpu || project.misfit(*id, part).is_none()
            })
        };
        let only = servers
            .first()
            .copied()
            .filter(|id| servers.len() == 1 && suits(id));
        let edit = match selected.or(only) {
            Some(group) if component => Edit::Fit {
                group,
                part,
                network: None,
            },
            _ => Edit::Add {
                part,
                at: Some(self.views.design.free_place()),
            },
        };
        self.edit(context, &edit);
    }
}
