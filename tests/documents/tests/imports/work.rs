//! Tables of what a client runs.

use rackwright_engine::{Dial, Hours, Input, Priority, Project, UsageKind, Work};
use rackwright_files::{WorkList, from_text, to_text};

const CLEAN: &str = "name,kind,amount,model,hours,pages
Contracts,document-search,1200,llama-3.1-70b,always,400000
Calls,speech,30.5,,night,
Tuning,finetuning,,,,
";

fn read(text: &str) -> Result<Vec<Work>, String> {
    let list = WorkList::from_bytes(text.as_bytes(), &Project::default());
    list.map(|list| list.work)
        .map_err(|error| error.to_string())
}

#[test]
fn what_a_row_says_is_stated_and_the_rest_assumed() {
    let [search, calls, tuning] = &read(CLEAN).unwrap()[..] else {
        panic!()
    };
    let dials = search.usage.as_ref().unwrap();
    assert_eq!(
        (dials.kind, dials.amount(), dials.get(Dial::Pages)),
        (UsageKind::DocumentSearch, 1_200.0, 4e5)
    );
    assert_eq!(
        (search.hours(), search.model.as_ref().unwrap().layers),
        (Hours::Always, 80)
    );
    let stated = [
        Input::Model,
        Input::Hours,
        Input::Dial(Dial::People),
        Input::Dial(Dial::Pages),
    ];
    assert!(stated.iter().all(|input| !search.assumed.contains(input)));
    assert!(search.assumed.contains(&Input::Dial(Dial::DailyRequests)));
    assert_eq!(calls.runs_per_day, Some(30.5));
    assert!(
        calls.assumed.contains(&Input::Model)
            && tuning.assumed.contains(&Input::Dial(Dial::WeeklyTokens))
    );
}

#[test]
fn a_table_as_people_save_it_reads_like_a_clean_one() {
    let german = "\u{feff}Arbeit bei Muster GmbH\r\n\r\nName;KIND;Amount;Model;Hours;Pages\r\n\
        Contracts;Document Search;1.200;Llama 3.1 70B;Always;400.000\r\n;;;;;\r\n\
        Calls; speech ;30,5;-;NIGHT;\r\nTuning;Fine-tuning;;;;\r\n";
    let pasted = "kind\tname\tpages\tamount\thours\tmodel\n\
        document_search\tContracts\t400,000\t1,200\talways\tLLAMA-3.1-70B\n\
        speech\tCalls\t\t30.5\tnights\nfinetuning\tTuning\n";
    for text in [german, pasted] {
        assert_eq!(read(text), read(CLEAN));
    }
}

#[test]
fn a_bad_cell_is_named_with_its_place() {
    for (row, cause) in [
        (
            "A,chatbot,5,,,",
            "row 2, column kind: \"chatbot\" is none of assistant",
        ),
        ("A,,5,,,", "row 2, column kind: the kind of work is missing"),
        (
            "A,assistant,many,,,",
            "column amount: \"many\" is not a whole number",
        ),
        ("A,assistant,-3,,,", "column amount"),
        ("A,assistant,2.5,,,", "column amount"),
        ("A,speech,NaN,,,", "column amount"),
        ("A,speech,1e400,,,", "column amount"),
        ("A,assistant,5,llama-3.1-71b,,", "llama-3.1-70b"),
        ("A,speech,5,sdxl,,", "whisper-large-v3"),
        ("A,assistant,5,,evenings,", "column hours"),
        ("A,assistant,1,500,,,,7", "more cells than the header"),
        ("", "no rows"),
        (&"A,assistant,5,,,\n".repeat(17), "at most 16"),
    ] {
        let refusal = read(&format!("name,kind,amount,model,hours,pages\n{row}\n")).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_cell_that_means_nothing_for_its_kind_is_reported() {
    let text = "name,kind,amount,pages,priority\nChat,assistant,5,9000,High\n";
    let list = WorkList::from_bytes(text.as_bytes(), &Project::default()).unwrap();
    assert_eq!(
        (list.warnings.len(), list.work[0].priority),
        (1, Some(Priority::High))
    );
}

#[test]
fn work_in_the_clients_words_is_saved_whole() {
    let mut work = Vec::from_iter(UsageKind::ALL.iter().map(|kind| kind.usual()));
    work.push(rackwright_engine::TaskKind::Independent.fresh(1));
    let edits = [
        rackwright_engine::Edit::SetWork(work),
        rackwright_engine::Edit::SetNeedsCuda(Some(false)),
    ];
    let project = Project::default()
        .edited(&rackwright_engine::Edit::Several(edits.into()))
        .unwrap();
    assert_eq!(from_text(&to_text(&project).unwrap()).unwrap(), project);
}
