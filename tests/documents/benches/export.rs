//! The time from the campus's project to its PDF.

use rackwright_document_tests::DATE;
use rackwright_present::Words;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 5, sample_size = 1)]
fn campus(bencher: divan::Bencher<'_, '_>) {
    let all = rackwright_files::examples().iter();
    if let Some(campus) = all.max_by_key(|example| example.project.report().gpus) {
        let project = &campus.project;
        bencher.bench(|| {
            rackwright_proposal::proposal(project, &project.report(), Words::default(), DATE)
        });
    }
}
