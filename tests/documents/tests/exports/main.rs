//! Every export, read back with a parser that did not write it and held to its format's rules.
#![allow(clippy::unwrap_used, clippy::panic, reason = "test code")]

mod diagrams;
mod netbox;
mod slurm;
mod tables;

use rackwright_document_tests::{named, starter};
use rackwright_engine::{Project, Report, Starter};
use rackwright_files::{Export, examples};
use rackwright_present::{Language, Narrator, Words};
use rackwright_sizing_tests::random;
use std::collections::BTreeMap;
use std::path::Path;

const AWKWARD_NAMES: [&str; 10] = [
    "=SUM(A1)",
    "<b>&",
    "+1+1",
    "-2+3",
    "@cmd",
    " =1,\"x\"\n#y",
    "a: [b] # 'c'\u{1}\u{ffff}",
    "no",
    "机架",
    "São João, Müller, Peña, Łódź, and then a name that goes on well past any limit of sixty-four",
];

type Row = BTreeMap<String, String>;

/// The reader refuses a row that is shorter or longer than the header.
fn rows(file: &[u8]) -> Vec<Row> {
    let mut reader = csv::Reader::from_reader(file);
    reader.deserialize().map(Result::unwrap).collect()
}

struct Design {
    project: Project,
    report: Report,
}

impl Design {
    fn of(project: Project) -> Self {
        let report = project.report();
        Self { project, report }
    }

    /// Every group, and every part and its maker, has this name.
    fn named(name: &str) -> Self {
        let text = rackwright_files::to_text(&named(starter("dgx-h100", 2), name)).unwrap();
        let text = ["\"NVIDIA\"", "\"DGX H100\"", "\"Quantum-2 QM9700\""]
            .iter()
            .fold(text, |text, old| text.replace(old, &format!("{name:?}")));
        Self::of(rackwright_files::from_text(&text).unwrap())
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(Words::default(), &self.project, &self.report)
    }

    fn bytes(&self, export: Export) -> Vec<u8> {
        export.render(self.narrator()).unwrap().bytes
    }

    fn text(&self, export: Export) -> String {
        String::from_utf8(self.bytes(export)).unwrap()
    }

    fn warnings(&self, export: Export) -> String {
        export.render(self.narrator()).unwrap().warnings.concat()
    }

    fn links(&self) -> usize {
        self.report.links.iter().map(|link| link.links).sum::<u64>() as usize
    }
}

/// The examples short of the campus, an empty project, one with a fabric manager, and awkward names.
fn designs() -> impl Iterator<Item = Design> {
    let mut managed = Starter::new("dgx-h100".into(), 31);
    managed.manager_ports = Some(4);
    (examples().iter().map(|example| example.project.clone()))
        .chain([Project::default(), managed.build().unwrap()])
        .map(Design::of)
        .filter(|design| design.report.gpus < 10_000)
        .chain(AWKWARD_NAMES.map(Design::named))
}

#[test]
fn random_designs_keep_to_every_formats_rules() {
    random::check(60, random::histories(12), |history| {
        let design = Design::of(random::design(&history));
        diagrams::check(&design);
        if design.links() < 3_000 {
            netbox::check(&design);
            slurm::check(&design);
        }
    });
}

#[test]
fn every_export_repeats_exactly_in_every_language() {
    let design = Design::of(starter("dgx-h100", 2));
    let all = |language| {
        let narrator = Narrator::new(Words::new(language), &design.project, &design.report);
        let exports = Export::ALL.iter();
        (exports.map(|export| export.render(narrator).unwrap())).collect::<Vec<_>>()
    };
    let first = Language::ALL.map(all);
    // The clock of a ZIP file ticks every two seconds.
    std::thread::sleep(std::time::Duration::from_millis(2_100));
    assert!(first == Language::ALL.map(all));
}

#[test]
fn a_path_and_a_content_choose_the_export() {
    for (path, content, export) in [
        ("a.XLSX", None, Some(Export::BillXlsx)),
        ("a.csv", Some("cables"), Some(Export::CablesCsv)),
        ("a.drawio", None, Some(Export::DiagramDrawio)),
        ("a.zip", None, Some(Export::Netbox)),
        ("set.v2", Some("netbox"), Some(Export::Netbox)),
        ("topology.conf", None, Some(Export::Slurm)),
        ("a.ron", Some("slurm"), None),
        ("a.svg", Some("bom"), None),
        ("a", None, None),
    ] {
        assert_eq!(Export::for_path(Path::new(path), content), export, "{path}");
    }
}

/// The text of each file in an archive, by its name.
fn unzipped(archive: &[u8]) -> BTreeMap<String, String> {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(archive)).unwrap();
    let names: Vec<String> = archive
        .file_names()
        .map(|name| name.unwrap().to_string())
        .collect();
    let read = |name: String| {
        let text = std::io::read_to_string(archive.by_name(&name).unwrap());
        (name, text.unwrap())
    };
    names.into_iter().map(read).collect()
}
