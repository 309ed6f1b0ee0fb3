//! Everything that a menu, a button or a shortcut can ask for.

pub(crate) use crate::export::Export;
use crate::importing::Import;
use crate::library::LibraryCommand;
use crate::theme::icon::{self, Icon};
use crate::views::Tab;
use crate::views::design::CanvasCommand;
use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};
use rackwright_catalog::{Network, PartId};
use rackwright_present::budgets::BudgetKind;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Command {
    StartScreen,
    New,
    /// A new project, opened on its brief.
    NewBrief,
    /// Starts from an example, by its place in the list.
    Template(usize),
    Open,
    OpenPath(std::path::PathBuf),
    Save,
    SaveAs,
    SaveForClient,
    SwitchClientView,
    Export(Export),
    Import(Import),
    Library(LibraryCommand),
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Deselect,
    /// Moves the selected cards by steps of the grid, or the view if none is selected.
    Nudge(i32, i32),
    BuildFabric(Network),
    Complete,
    /// Marks all that is drawn as what the client already has.
    OwnEverything,
    Canvas(CanvasCommand),
    /// Shows the project's details and findings while nothing is selected, or hides them.
    SwitchInspector,
    SwitchChart,
    Tidy,
    Fit,
    ZoomIn,
    ZoomOut,
    Search,
    SwitchTheme,
    SwitchUnits,
    Speak(rackwright_present::Language),
    LargerText,
    SmallerText,
    Commands,
    /// Starts presenting, or stops.
    Present,
    Shortcuts,
    Glossary,
    About,
    Show(Tab),
    /// Goes on to the next tab, or back, as a presenter's remote does.
    Step(isize),
    /// Goes to a field of a form.
    Find(FieldPlace),
    ShowPhase(usize),
    ShowBudget(BudgetKind),
    ShowWeek,
    ShowPart(PartId),
    /// Puts a part where a drop most likely would: in the selected server, or on the canvas.
    Place(PartId),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct FieldPlace {
    pub tab: Tab,
    /// The message key of the part of the site form that holds it.
    pub section: Option<&'static str>,
    /// Its own message key.
    pub label: &'static str,
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shifted(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// A command's first entry is the one that menus show. Those with Shift come before their plain twins,
/// which would match them too.
pub(crate) static SHORTCUTS: &[(KeyboardShortcut, Command)] = &[
    (command(Key::N), Command::New),
    (command(Key::O), Command::Open),
    (shifted(Key::S), Command::SaveAs),
    (command(Key::S), Command::Save),
    (command(Key::E), Command::Export(Export::Proposal)),
    (command(Key::Q), Command::Quit),
    (shifted(Key::Z), Command::Redo),
    (command(Key::Y), Command::Redo),
    (command(Key::Z), Command::Undo),
    (command(Key::X), Command::Cut),
    (command(Key::C), Command::Copy),
    (command(Key::V), Command::Paste),
    (command(Key::D), Command::Duplicate),
    (plain(Key::Delete), Command::Delete),
    (plain(Key::Backspace), Command::Delete),
    (command(Key::A), Command::SelectAll),
    (plain(Key::Escape), Command::Deselect),
    (command(Key::B), Command::BuildFabric(Network::Compute)),
    (command(Key::Num0), Command::Fit),
    (command(Key::Plus), Command::ZoomIn),
    (command(Key::Equals), Command::ZoomIn),
    (command(Key::Minus), Command::ZoomOut),
    (command(Key::F), Command::Search),
    (command(Key::T), Command::Tidy),
    (command(Key::K), Command::Commands),
    (plain(Key::F2), Command::Canvas(CanvasCommand::Rename)),
    (plain(Key::F6), Command::Canvas(CanvasCommand::Open)),
    (plain(Key::F7), Command::Canvas(CanvasCommand::Traffic)),
    (plain(Key::F8), Command::Canvas(CanvasCommand::Failure)),
    (command(Key::I), Command::SwitchInspector),
    (command(Key::J), Command::SwitchChart),
    (plain(Key::F5), Command::Present),
    (plain(Key::F1), Command::Shortcuts),
    (plain(Key::PageDown), Command::Step(1)),
    (plain(Key::PageUp), Command::Step(-1)),
    (command(Key::Num1), Command::Show(Tab::Brief)),
    (command(Key::Num2), Command::Show(Tab::Design)),
    (command(Key::Num3), Command::Show(Tab::Network)),
    (command(Key::Num4), Command::Show(Tab::Racks)),
    (command(Key::Num5), Command::Show(Tab::Performance)),
    (command(Key::Num6), Command::Show(Tab::Compare)),
    (command(Key::Num7), Command::Show(Tab::Price)),
    (command(Key::Num8), Command::Show(Tab::Proposal)),
    (plain(Key::ArrowLeft), Command::Nudge(-1, 0)),
    (plain(Key::ArrowRight), Command::Nudge(1, 0)),
    (plain(Key::ArrowUp), Command::Nudge(0, -1)),
    (plain(Key::ArrowDown), Command::Nudge(0, 1)),
];

impl Command {
    /// Its message key and its icon, for those that menus list.
    pub fn look(&self) -> Option<(&'static str, Icon)> {
        Some(match self {
            Self::StartScreen => ("command-start", icon::HOME),
            Self::New => ("command-new", icon::NEW),
            Self::Open => ("command-open", icon::OPEN),
            Self::Save => ("command-save", icon::SAVE),
            Self::SaveAs => ("command-save-as", ""),
            Self::SaveForClient => ("command-save-for-client", icon::USERS),
            Self::Export(what) => what.look(),
            Self::Import(what) => what.look(),
            Self::Library(what) => what.look()?,
            Self::Quit => ("command-quit", ""),
            Self::Undo => ("command-undo", icon::UNDO),
            Self::Redo => ("command-redo", icon::REDO),
            Self::Cut => ("command-cut", icon::CUT),
            Self::Copy => ("command-copy", icon::COPY),
            Self::Paste => ("command-paste", icon::PASTE),
            Self::Duplicate => ("command-duplicate", icon::DUPLICATE),
            Self::Delete => ("command-delete", icon::DELETE),
            Self::SelectAll => ("command-select-all", ""),
            Self::BuildFabric(Network::Compute) => ("command-build-compute", icon::FABRIC),
            Self::BuildFabric(Network::Storage) => ("command-build-storage", icon::STORAGE),
            Self::BuildFabric(Network::Management) => ("command-build-management", icon::SETTINGS),
            Self::Complete => ("command-complete", icon::CHECKLIST),
            Self::OwnEverything => ("command-own-everything", icon::CHECK),
            Self::Canvas(command) => command.look(),
            Self::SwitchInspector => ("command-inspector", icon::SIDEBAR),
            Self::SwitchChart => ("command-chart", icon::CHART),
            Self::Tidy => ("command-tidy", icon::TIDY),
            Self::Fit => ("command-fit", icon::FIT),
            Self::ZoomIn => ("command-zoom-in", icon::ZOOM_IN),
            Self::ZoomOut => ("command-zoom-out", icon::ZOOM_OUT),
            Self::Search => ("command-search", icon::SEARCH),
            Self::SwitchTheme => ("command-theme", icon::DARK),
            Self::LargerText => ("command-larger", icon::ADD),
            Self::SmallerText => ("command-smaller", icon::REMOVE),
            Self::Shortcuts => ("command-shortcuts", icon::KEYBOARD),
            Self::Commands => ("command-commands", icon::COMMAND),
            Self::Present => ("command-present", icon::PRESENT),
            Self::Glossary => ("command-glossary", icon::HELP),
            Self::About => ("command-about", icon::NOTE),
            _ => return None,
        })
    }

    pub fn shortcut(&self, context: &Context) -> String {
        let own = SHORTCUTS.iter().find(|(_, command)| command == self);
        own.map(|(shortcut, _)| context.format_shortcut(shortcut))
            .unwrap_or_default()
            .replace("Plus", "+")
            .replace("Minus", "−")
    }

    /// Whether its keys mean something else in a text field.
    fn yields_to_typing(&self) -> bool {
        !matches!(
            self,
            Self::New
                | Self::Open
                | Self::Save
                | Self::SaveAs
                | Self::Export(_)
                | Self::Quit
                | Self::Search
                | Self::Commands
                | Self::Present
                | Self::Shortcuts
                | Self::Show(_)
        )
    }

    /// Takes this frame's shortcuts out of the input.
    pub fn pressed(context: &Context) -> Vec<Self> {
        let (typing, focused) = (
            context.text_edit_focused(),
            context.memory(|memory| memory.focused().is_some()),
        );
        let usable = |command: &Self| match command {
            // The arrows move the focus from one control to the next.
            Self::Nudge(..) => !focused,
            _ => !(typing && command.yields_to_typing()),
        };
        context.input_mut(|input| {
            // The system turns the clipboard's keys into events of their own.
            let clipboard = input.events.iter().filter_map(|event| match event {
                Event::Cut => Some(Self::Cut),
                Event::Copy => Some(Self::Copy),
                Event::Paste(_) => Some(Self::Paste),
                _ => None,
            });
            let mut pressed: Vec<Self> = clipboard.filter(usable).collect();
            for (shortcut, command) in SHORTCUTS {
                if usable(command) && input.consume_shortcut(shortcut) && !pressed.contains(command)
                {
                    pressed.push(command.clone());
                }
            }
            pressed
        })
    }
}
