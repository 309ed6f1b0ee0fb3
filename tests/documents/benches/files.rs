//! Opening and saving the campus, each of which is to take at most 20 ms, and files of growing size.
#![allow(clippy::unwrap_used, reason = "benchmark code")]

use divan::Bencher;
use rackwright_engine::{Private, Project};
use rackwright_files::{
    Export, from_text, keep_backup, open_with_private, save_with_private, to_text,
};
use rackwright_present::{Narrator, Words};

const CAMPUS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../projects/24576-gpu-roce-campus.ron"
);

fn main() {
    divan::main();
}

#[divan::bench]
fn open_campus() -> (Project, Private) {
    open_with_private(CAMPUS).unwrap()
}

/// As the window saves: with the backup, and each file flushed to the disk.
#[divan::bench]
fn save_campus(bencher: Bencher<'_, '_>) {
    let ((project, private), folder) = (open_campus(), tempfile::tempdir().unwrap());
    let path = folder.path().join("campus.ron");
    bencher.bench(|| {
        keep_backup(&path).unwrap();
        save_with_private(&path, &project, &private).unwrap();
    });
}

#[divan::bench(args = Export::ALL, sample_count = 3, sample_size = 1)]
fn export_campus(bencher: Bencher<'_, '_>, export: &Export) {
    let project = open_campus().0;
    let report = project.report();
    bencher.bench(|| export.render(Narrator::new(Words::default(), &project, &report)));
}

/// The time should grow as the groups do. The last is at the limits of groups, in about 14 MiB.
#[divan::bench(args = [125, 500, 2_000], sample_count = 3, sample_size = 1)]
fn write_and_read_groups(bencher: Bencher<'_, '_>, groups: u32) {
    let mut project = rackwright_document_tests::starter("dgx-h100", 1);
    let mut design = project.design().clone();
    design.groups = vec![design.groups[0].clone(); groups as usize];
    (1..)
        .zip(&mut design.groups)
        .for_each(|(id, group)| group.id.0 = id);
    project.options = vec![design; 8];
    bencher.bench(|| from_text(&to_text(&project).unwrap()).unwrap());
}
