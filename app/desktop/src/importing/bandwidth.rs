//! A benchmark's result, and the links that it was measured on.

use super::{Accepted, Step, body, buttons, warn};
use crate::theme::{Look, text};
use crate::views::Tab;
use crate::widgets::{self, Field};
use egui::Ui;
use rackwright_catalog::units::Gbps;
use rackwright_catalog::{Catalog, Gpu, PartId};
use rackwright_engine::predict::{Collective, Transport};
use rackwright_engine::{BandwidthTest, Edit, Limits, Project, TestedLinks};
use rackwright_files::{BandwidthRun, Remark};
use rackwright_present::performance::{test_doubt, tested_links, transport_name};
use rackwright_present::{Severity, Words, parts, say};

pub(super) struct BandwidthDialog {
    runs: Vec<BandwidthRun>,
    chosen: usize,
    /// The chosen run, with the user's answers.
    run: Option<BandwidthRun>,
    project: Box<Project>,
    parts: Catalog,
    /// What the design has, for a test of this size.
    drawn: Option<TestedLinks>,
    /// Why the run cannot stand for those.
    difference: Option<Remark>,
    transport: Transport,
    rate: Option<Gbps>,
    gpu: Option<PartId>,
    direct: bool,
}

fn field(words: Words, key: &str) -> Field<'static> {
    Field::new(words.get(key))
        .width(280.0)
        .placeholder(words.get("import-to-be-said"))
}

impl BandwidthDialog {
    pub fn new(runs: Vec<BandwidthRun>, project: &Project, parts: Catalog) -> Self {
        let mut dialog = Self {
            run: runs.first().cloned(),
            runs,
            chosen: 0,
            project: Box::new(project.clone()),
            parts,
            drawn: None,
            difference: None,
            transport: Transport::InfiniBand,
            rate: None,
            gpu: None,
            direct: true,
        };
        dialog.follow_design();
        dialog
    }

    fn size(&self) -> Option<(u32, u32)> {
        self.run.as_ref().and_then(|run| run.gpus.zip(run.servers))
    }

    fn follow_design(&mut self) {
        self.drawn = (self.size())
            .and_then(|(gpus, servers)| TestedLinks::as_drawn(&self.project, gpus, servers));
        self.difference = (self.run.as_ref()).and_then(|run| run.difference(&self.project));
        match self.drawn.clone() {
            Some(TestedLinks::Network {
                transport,
                bandwidth,
            }) => (self.transport, self.rate) = (transport, Some(bandwidth)),
            Some(TestedLinks::Server { gpu, direct }) => {
                (self.gpu, self.direct) = (Some(gpu), direct)
            }
            None => {}
        }
    }

    fn test(&self) -> Option<BandwidthTest> {
        let links = match self.size().filter(|(gpus, servers)| servers <= gpus)? {
            (_, 1) => TestedLinks::Server {
                gpu: self.gpu.clone()?,
                direct: self.direct,
            },
            _ => TestedLinks::Network {
                transport: self.transport,
                bandwidth: self.rate?,
            },
        };
        self.run.as_ref()?.on(links)
    }

    /// A run may be kept for other links than the design's, but must not pass for these.
    fn objection(&self, test: &BandwidthTest) -> Option<&Remark> {
        let is_drawn = self
            .drawn
            .as_ref()
            .is_some_and(|drawn| drawn.is_like(&test.links));
        self.difference.as_ref().filter(|_| is_drawn)
    }

    pub fn show(&mut self, ui: &mut Ui) -> Step {
        let words = ui.words();
        body(ui, |ui| {
            let before = (self.size(), self.chosen);
            self.result(ui, words);
            if before != (self.size(), self.chosen) {
                self.follow_design();
            }
            if let Some((_, servers)) = self.size() {
                widgets::divider(ui);
                self.links(ui, words, servers);
            }
            let remarks = self.run.iter().flat_map(|run| &run.warnings);
            remarks.for_each(|remark| warn(ui, &remark.describe(words)));
            if let Some(test) = self.test() {
                match self.objection(&test) {
                    Some(objection) => drop(widgets::notice(
                        ui,
                        Severity::Error,
                        &objection.describe(words),
                        |_| {},
                    )),
                    None => drop(test_doubt(words, &test).inspect(|doubt| warn(ui, doubt))),
                }
                if let Some(drawn) = self
                    .drawn
                    .as_ref()
                    .filter(|drawn| !drawn.is_like(&test.links))
                {
                    warn(
                        ui,
                        &say!(
                            words,
                            "import-other-links",
                            links = tested_links(words, &self.parts, drawn)
                        ),
                    );
                }
            }
        });
        let test = self.test().filter(|test| self.objection(test).is_none());
        buttons(
            ui,
            words.get("import-bandwidth-accept"),
            test.is_some(),
            || {
                let test = test?;
                Some(Accepted {
                    message: say!(
                        words,
                        "import-bandwidth-done",
                        links = tested_links(words, &self.parts, &test.links)
                    ),
                    edit: Edit::AddBandwidthTest(test),
                    private: None,
                    tab: Tab::Performance,
                    workload: None,
                })
            },
        )
    }

    fn result(&mut self, ui: &mut Ui, words: Words) {
        if self.runs.len() > 1 {
            let name = |run: &BandwidthRun| {
                let test = run.operation.map_or("?", Collective::name);
                format!(
                    "{} · {test} · {} · {}",
                    run.number,
                    words.memory(run.size),
                    words.byte_rate(run.bus_bandwidth)
                )
            };
            let options = self.runs.iter().map(name).enumerate();
            if let Some(chosen) = field(words, "import-run").choice(ui, &self.chosen, options) {
                (self.chosen, self.run) = (chosen, self.runs.get(chosen).cloned());
            }
        }
        let Some(run) = &mut self.run else { return };
        widgets::label(ui, words.byte_rate(run.bus_bandwidth), text::FIGURE);
        let result = say!(words, "import-bus-bandwidth", size = words.memory(run.size));
        let about = [result.as_str(), &run.gpu_name]
            .into_iter()
            .filter(|part| !part.is_empty());
        widgets::label(ui, Vec::from_iter(about).join(" · "), text::LABEL);
        ui.add_space(4.0);
        let tests = BandwidthRun::OPERATIONS.map(|test| (Some(test), test.name()));
        run.operation = field(words, "import-test")
            .choice(ui, &run.operation, tests)
            .unwrap_or(run.operation);
        let gpus = field(words, "import-test-gpus").range(2..=10_000_000);
        run.gpus = gpus.optional_count(ui, run.gpus).unwrap_or(run.gpus);
        let servers = field(words, "import-test-servers")
            .range(1..=run.gpus.unwrap_or(u32::MAX).min(Limits::DEVICES));
        run.servers = servers
            .optional_count(ui, run.servers)
            .unwrap_or(run.servers);
    }

    fn links(&mut self, ui: &mut Ui, words: Words, servers: u32) {
        widgets::heading(ui, words.get("import-measured-on"), "");
        if servers > 1 {
            let transports = [
                Transport::InfiniBand,
                Transport::Roce,
                Transport::UltraEthernet,
                Transport::Tcp,
            ];
            let options = transports.map(|transport| (transport, transport_name(words, transport)));
            self.transport = field(words, "import-network")
                .choice(ui, &self.transport, options)
                .unwrap_or(self.transport);
            let rate = field(words, "import-port-rate")
                .unit("Gb/s")
                .range(1.0..=1e6);
            self.rate = (rate.optional_number(ui, self.rate.map(|rate| rate.0)))
                .map_or(self.rate, |rate| rate.map(Gbps));
        } else {
            let gpus = self
                .parts
                .all::<Gpu>()
                .map(|gpu| (Some(gpu.part.id.clone()), parts::name(words, gpu.part)));
            self.gpu = field(words, "import-gpu")
                .choice(ui, &self.gpu, gpus)
                .unwrap_or(self.gpu.take());
            let links = [
                (true, words.get("import-direct-links")),
                (false, words.get("setting-pcie")),
            ];
            self.direct = field(words, "import-gpu-links")
                .choice(ui, &self.direct, links)
                .unwrap_or(self.direct);
        }
        widgets::label(ui, words.get("import-measured-on-note"), text::CAPTION);
    }
}
