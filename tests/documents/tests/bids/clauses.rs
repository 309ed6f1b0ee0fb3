use crate::*;
use proptest::prelude::*;
use rackwright_document_tests::{misplaced_text, seeded, starter, text};
use rackwright_engine::{Answer, Clause, Evidence, Preset, Stance, Verdict};
use rackwright_files::pasted_clauses;

fn read(text: &str) -> Vec<(String, String)> {
    let all = pasted_clauses(text, &[]).unwrap().into_iter();
    all.map(|clause| (clause.number, clause.text)).collect()
}

fn answers(project: &Project) -> Vec<Answer> {
    let report = project.report();
    Answer::all(
        project,
        &report,
        &rackwright_proposal::schedule(project, &report, DATE),
    )
}

#[test]
fn clauses_read_alike_however_they_were_copied() {
    let clean = read(
        "1. Storage shall hold 2.5 PB at least.\n2. GPUs shall be H100 or better.\n3. Deliver in 2027.",
    );
    assert_eq!(clean.len(), 3);
    for copied in [
        "Technical requirements\r\n\r\n1) Storage shall hold\r\n2.5 PB at least.\r\n\r\n2) GPUs shall be\r\nH100 or better.\r\n3) Deliver in\r\n2027.",
        "No.\tRequirement\n1\tStorage shall hold 2.5 PB at least.\n2\tGPUs shall be H100 or better.\n\t\n3\tDeliver in 2027.",
        "§ 1 Storage shall hold 2.5 PB at least.\n§ 2 GPUs shall be H100 or better.\n§ 3\nDeliver in 2027.",
        "(1) Storage shall  hold 2.5 PB at least.\n(2) GPUs shall be H100 or better.\n(3) Deliver in 2027.",
        "• Storage shall hold 2.5 PB at least.\n• GPUs shall be H100 or better.\n• Deliver in 2027.",
    ] {
        assert_eq!(read(copied), clean, "{copied:?}");
    }
    let numbers = |text: &str| Vec::from_iter(read(text).into_iter().map(|(number, _)| number));
    assert_eq!(
        numbers("4.2.1 The room\n(a) is dry\n4.2.2 UPS units\n5.1 A rack\nREQ-12 The end"),
        ["4.2.1", "4.2.2", "5.1", "REQ-12"]
    );
}

#[test]
fn too_much_is_refused_with_its_cause() {
    let refusal = |text: &str| pasted_clauses(text, &[]).unwrap_err().to_string();
    assert_says(&refusal(&"A clause\n".repeat(501)), &["501 clauses", "500"]);
    assert_says(
        &refusal(&format!("7. A{}", " word".repeat(900))),
        &["Clause 7"],
    );
    assert_says(&refusal(" \n"), &["no clause"]);
}

#[test]
fn a_figure_is_suggested_only_where_the_words_leave_no_doubt() {
    for (text, expected) in [
        (
            "No rack shall draw more than 40 kW.",
            Some((Evidence::RackPower, 40e3)),
        ),
        (
            "Kein Rack darf mehr als 17,5 kW aufnehmen.",
            Some((Evidence::RackPower, 17.5e3)),
        ),
        (
            "The system shall draw under 1,200 kW.",
            Some((Evidence::Power, 1.2e6)),
        ),
        ("Usable storage of 2PB.", Some((Evidence::Storage, 2e15))),
        (
            "Each GPU shall have 80 GB of memory.",
            Some((Evidence::MemoryPerGpu, 80e9)),
        ),
        ("Garantia de 5 anos.", Some((Evidence::WarrantyYears, 5.0))),
        ("Each server shall have 8 GPUs.", None),
        ("At least 64 GPUs in at most 4 racks.", None),
        ("References from the last 3 years.", None),
    ] {
        let clause = pasted_clauses(text, &[]).unwrap().remove(0);
        assert_eq!(
            (clause.evidence.zip(clause.limit), clause.stance),
            (expected, None),
            "{text}"
        );
    }
}

#[test]
fn a_claim_of_compliance_falls_with_its_figure() {
    let mut clauses = pasted_clauses("1. At least 32 GPUs.\n2. Keep it secret.", &[]).unwrap();
    (clauses[0].stance, clauses[0].remark) = (Some(Stance::Complies), "All are alike.".into());
    let project = with(&starter("dgx-h100", 4), |own| own.clauses = clauses);
    assert_says(
        &text(&pages(&project)),
        &[
            "GPUs: 32 (asked: at least 32). All are alike. Complies",
            "Not answered",
        ],
    );
    assert!(warnings(&project).contains(&Warning::OpenClauses(1)));

    let group = project.design().groups[0].id;
    let smaller = project
        .edited(&Edit::SetCount {
            group,
            phase: 0,
            count: 3,
        })
        .unwrap();
    assert_eq!(answers(&smaller)[0].stance, Some(Stance::Deviates));
    assert!(warnings(&smaller).contains(&Warning::DeviatingClauses(1)));
    assert_says(&page_one(&smaller), &["2 clauses of your tender"]);
}

#[test]
fn an_incomplete_price_complies_with_no_ceiling_and_stays_out_of_the_technical_volume() {
    let mut clause = Clause::default();
    (clause.evidence, clause.limit, clause.stance) =
        (Some(Evidence::Price), Some(987e6), Some(Stance::Complies));
    // Thirty-two servers without storage cannot be ordered, so their price is only "at least".
    let project = with(&starter("dgx-h100", 32), |own| own.clauses = vec![clause]);
    let answer = answers(&project).remove(0);
    assert_eq!(
        (answer.verdict, answer.stance),
        (Some(Verdict::NotChecked), None)
    );
    assert!(!text(&pages(&with(&project, |own| own.preset = Preset::Unpriced))).contains('$'));
}

#[test]
fn every_figure_that_the_banks_answers_claim_holds() {
    let bank = example("bank-cluster");
    let found = answers(&bank);
    assert_eq!(found.len(), 40);
    assert!(
        found
            .iter()
            .filter(|own| own.verdict == Some(Verdict::Pass))
            .count()
            >= 10
    );
    assert!(
        bank.proposal
            .clauses
            .iter()
            .zip(&found)
            .all(|(clause, own)| clause.stance == own.stance)
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_pasted_text_keeps_its_words_and_prints(lines in prop::collection::vec("[0-9]{0,2}[.)]? [A-Za-zé§ ]{1,90}[0-9.,]{0,9} ?(kW|PB|GPUs)?", 1..12)) {
        let pasted = format!("1. A\n{}", lines.join("\n"));
        let clauses = pasted_clauses(&pasted, &[]).unwrap();
        let letters = |text: &str| text.chars().filter(|own| own.is_alphanumeric()).collect::<String>();
        let kept: String = clauses.iter().map(|own| letters(&own.number) + &letters(&own.text)).collect();
        prop_assert_eq!(kept, letters(&pasted));
        let project = with(&starter("hp-z8-fury-g5", 1), |own| own.clauses = clauses);
        prop_assert_eq!(misplaced_text(&pages(&project)), [""; 0]);
    }
}
