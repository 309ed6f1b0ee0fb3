//! The rules of NetBox's bulk import, from its forms and models (version 4.6).

use crate::{Design, Row, designs, rows, unzipped};
use rackwright_document_tests::starter;
use rackwright_engine::Pin;
use rackwright_files::Export;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// One column, whose values must be there, differ in more than their case, and fit.
fn unique<'a>(values: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let mut seen = BTreeSet::new();
    let values = values.inspect(|value| {
        assert!((1..=64).contains(&value.chars().count()), "{value:?}");
        assert!(
            seen.insert(value.to_lowercase()) && value.trim() == *value,
            "{value:?}"
        );
    });
    values.collect()
}

fn column<'a>(rows: &'a [Row], name: &'a str) -> impl Iterator<Item = &'a str> {
    rows.iter().map(move |row| row[name].as_str())
}

/// Returns the devices.
pub fn check(design: &Design) -> Vec<Row> {
    let files = unzipped(&design.bytes(Export::Netbox));
    let [
        sites,
        makers,
        roles,
        racks,
        devices,
        interfaces,
        panels,
        feeds,
        cables,
    ] = [
        "01-sites",
        "02-manufacturers",
        "03-device-roles",
        "05-racks",
        "06-devices",
        "07-interfaces",
        "08-power-panels",
        "09-power-feeds",
        "10-cables",
    ]
    .map(|name| rows(files[&format!("{name}.csv")].as_bytes()));
    for table in [&sites, &makers, &roles, &devices] {
        let mut cells = table.iter().flat_map(Row::values);
        assert!(cells.all(|cell| !cell.starts_with(['=', '+', '-', '@']) && !cell.contains('\n')));
    }
    let yaml = &files["04-device-types.yaml"];
    assert!(yaml.starts_with("---") || devices.is_empty());
    let types: Vec<Value> = serde_saphyr::from_multiple(yaml).unwrap();
    let field = |key: &'static str| types.iter().map(move |kind| kind[key].as_str().unwrap());
    let slugs = [&sites, &makers, &roles].map(|table| unique(column(table, "slug")));
    for slug in slugs.into_iter().flatten().chain(unique(field("slug"))) {
        assert!(
            slug.chars()
                .all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'))
        );
    }
    let [
        site,
        maker_names,
        role_names,
        rack_names,
        panel_names,
        _,
        device_names,
    ] = [&sites, &makers, &roles, &racks, &panels, &feeds, &devices]
        .map(|table| unique(column(table, "name")));
    assert!(field("manufacturer").all(|maker| maker_names.contains(maker)));
    assert_eq!(unique(field("model")).len(), types.len());
    assert!(column(&roles, "color").all(|colour| colour.len() == 6));
    for table in [&racks, &devices, &panels, &feeds] {
        assert!(column(table, "site").all(|name| site.contains(name)));
    }
    assert_eq!(racks.len() as u64, design.report.racks.count());
    let fed = design.report.racks.classes.iter().map(|class| {
        class.places.len() * usize::from(design.report.power.rack.feeding(class.kind).feeds)
    });
    assert_eq!(feeds.len(), fed.sum::<usize>());
    for feed in &feeds {
        assert!(panel_names.contains(&*feed["power_panel"]) && rack_names.contains(&*feed["rack"]));
    }

    let mut taken = BTreeSet::new();
    for device in &devices {
        assert!(role_names.contains(&*device["role"]));
        let is_its = |kind: &&Value| {
            kind["model"] == device["device_type"] && kind["manufacturer"] == device["manufacturer"]
        };
        let height = types.iter().find(is_its).unwrap()["u_height"]
            .as_u64()
            .unwrap();
        let rack = racks.iter().find(|rack| rack["name"] == device["rack"]);
        assert_eq!(rack.is_none(), device["rack"].is_empty());
        assert_eq!(device["position"].is_empty(), device["face"].is_empty());
        if let Ok(lowest) = device["position"].parse::<u64>() {
            let top: u64 = rack.unwrap()["u_height"].parse().unwrap();
            assert!(
                height > 0 && lowest > 0 && lowest + height - 1 <= top,
                "{device:?}"
            );
            assert!((lowest..lowest + height).all(|unit| taken.insert((&device["rack"], unit))));
        }
    }

    let mut free = BTreeSet::new();
    for interface in &interfaces {
        assert!(
            device_names.contains(&*interface["device"]),
            "{interface:?}"
        );
        assert!(
            free.insert((&interface["device"], &interface["name"])),
            "{interface:?}"
        );
    }
    let rack_of: BTreeMap<_, _> =
        (devices.iter().map(|row| (&row["name"], &row["rack"]))).collect();
    let schedule = rows(&design.bytes(Export::CablesCsv));
    assert_eq!([cables.len(), schedule.len()], [design.links(); 2]);
    for (cable, link) in cables.iter().zip(&schedule) {
        for (side, end) in [("a", "From"), ("b", "To")] {
            let [device, name] =
                ["device", "name"].map(|key| &cable[&format!("side_{side}_{key}")]);
            assert!(free.remove(&(device, name)), "{cable:?}");
            let [listed, rack, cage, port] =
                ["device", "rack", "cage", "port"].map(|key| &link[&format!("{end} {key}")]);
            assert_eq!((device, rack_of[device]), (listed, rack));
            assert!(name.ends_with(&format!("{}/{port}", cage.replace(' ', ""))));
        }
        assert_eq!(
            [&cable["label"], &cable["length"]],
            [&link["Cable"], &link["Length (m)"]]
        );
        assert!(!cable["type"].is_empty());
    }
    devices
}

#[test]
fn every_design_keeps_to_the_rules_and_agrees_with_the_schedule() {
    for design in designs() {
        let devices = check(&design);
        let placed = devices.iter().filter(|row| !row["position"].is_empty());
        let racked = design
            .report
            .racks
            .places
            .iter()
            .flat_map(|rack| &rack.items);
        assert_eq!(
            placed.count() as u32,
            racked.map(|item| item.count).sum::<u32>()
        );
        assert_eq!(design.warnings(Export::Netbox), "");
    }
}

#[test]
fn one_scalable_unit_has_the_published_equipment() {
    let design = Design::of(starter("dgx-h100", 32));
    let devices = check(&design);
    let count = |model: &str| {
        column(&devices, "device_type")
            .filter(|own| own.contains(model))
            .count()
    };
    assert_eq!([count("DGX H100"), count("QM9700")], [32, 8 + 4]);
    let interfaces = rows(unzipped(&design.bytes(Export::Netbox))["07-interfaces.csv"].as_bytes());
    assert_eq!(interfaces.len(), 2 * (256 + 256));
    assert!(column(&interfaces, "type").all(|kind| kind == "infiniband-ndr"));
}

#[test]
fn an_overlap_opens_as_a_finding_and_exports_without_a_position() {
    let mut project = starter("dgx-h100", 3);
    let group = project.design().groups[0].id;
    let pin = |member, unit| Pin {
        group,
        member,
        rack: 0,
        unit: Some(unit),
    };
    project.options[0].pins = vec![pin(0, 1), pin(1, 4), pin(2, 200)];
    let text = rackwright_files::to_text(&project).unwrap();
    let design = Design::of(rackwright_files::from_text(&text).unwrap());
    assert!(design.report.has_errors());
    let devices = check(&design);
    assert_eq!(
        column(&devices[..3], "position").collect::<Vec<_>>(),
        ["1", "", ""]
    );
    assert!(
        design
            .warnings(Export::Netbox)
            .starts_with("2 devices, from gpu-server-002")
    );
}

#[test]
fn a_folder_holds_what_the_archive_does_and_keeps_other_files() {
    let (desk, design) = (
        tempfile::tempdir().unwrap(),
        Design::of(starter("dgx-h100", 2)),
    );
    let folder = desk.path().join("set");
    Export::Netbox.write(design.narrator(), &folder).unwrap();
    std::fs::write(folder.join("notes.txt"), "mine").unwrap();
    Export::Netbox.write(design.narrator(), &folder).unwrap();
    let mut expected = unzipped(&design.bytes(Export::Netbox));
    expected.insert("notes.txt".into(), "mine".into());
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), expected.len());
    for (name, text) in expected {
        assert_eq!(std::fs::read_to_string(folder.join(name)).unwrap(), text);
    }
}

#[test]
fn two_projects_with_prefixes_share_no_name() {
    let names = |prefix: &str| -> BTreeSet<String> {
        let project = crate::starter("dgx-h100", 8);
        let edits = vec![
            project.completing(),
            rackwright_engine::Edit::SetNamePrefix(prefix.into()),
        ];
        let design = Design::of(
            project
                .edited(&rackwright_engine::Edit::Several(edits))
                .unwrap(),
        );
        let devices = check(&design);
        (devices
            .iter()
            .flat_map(|row| [row["name"].clone(), row["rack"].clone()]))
        .filter(|name| !name.is_empty())
        .collect()
    };
    let (north, south) = (names("Nörth hall"), names("south"));
    assert!(
        north.contains("north-hall-gpu-server-001")
            && north.iter().any(|name| name.ends_with("-pdu1"))
    );
    assert!(north.is_disjoint(&south));
}
