//! Every rule fires, and every fix that it offers clears it.

use crate::messages::{Messages, sizing_rules};
use rackwright_catalog::units::{Bytes, Metres, Ratio, Watts};
use rackwright_catalog::{Network, Phases};
use rackwright_engine::{
    DataKind, Edit, FabricLayout, FabricShape, Finding, GroupId, NetworkSettings, Pin, Project,
    SiteLimits, Subject, Technology,
};
use rackwright_sizing_tests::random::{check, design, histories};
use rackwright_sizing_tests::{Sketch, fitted};
use std::cell::RefCell;
use std::collections::BTreeSet;

fn running(sketch: Sketch, technology: Technology) -> Sketch {
    sketch.edit(Edit::SetNetwork(
        Network::Compute,
        NetworkSettings {
            technology,
            optics_only: false,
            host_subnet_manager: false,
        },
    ))
}

fn by_hand(sketch: Sketch, change: impl FnOnce(&mut Project)) -> Sketch {
    let mut project = sketch.0;
    change(&mut project);
    Sketch(project)
}

/// Faults that random edits seldom or never reach.
fn broken_designs() -> Vec<Sketch> {
    let tower = || Sketch::bare("generic-tower", 1);
    let on = |server, count, switch: &str| {
        Sketch::started(server, count, |flags| flags.switch = Some(switch.into()))
    };
    let kinds = (1..=21).fold(
        Sketch::default().chassis("generic-2u", |chassis| chassis.nic_slots = 32),
        |sketch, cards| sketch.add("generic-2u", 1).nics("connectx-6-hdr", cards),
    );
    let complete = Sketch::started("dgx-h100", 8, |flags| flags.complete = true);
    // After the GPU servers and the control servers.
    let stores = complete.id(2);
    let mut archive = rackwright_engine::UsageKind::DocumentSearch.usual();
    archive.state(rackwright_engine::Dial::Pages, 3e8);
    vec![
        (Sketch::new("supermicro-as-4125gs-tnrt", 4).build(|build| build.drives.clear()))
            .edit(Edit::SetWork(vec![archive])),
        Sketch::new("dgx-h100", 8).edit(Edit::SetDataSize(Some(Bytes(1e15)))),
        complete
            .edit(Edit::SetDataSize(Some(Bytes(5e15))))
            .edit(Edit::SetCount {
                group: stores,
                phase: 0,
                count: 1,
            }),
        Sketch::bare("generic-2u", 1).dimms("ddr5-rdimm-4800-32", 13),
        tower().gpus("rtx-4090", 4).outlet(120.0, 15.0, 0.8),
        tower()
            .gpus("rtx-5090", 2)
            .outlet(100.0, 15.0, 1.0)
            .production(),
        tower().gpus("rtx-4090", 2),
        (tower().gpus("rtx-5090", 1)).build(|build| build.gpu_power_limit = Some(Watts(300.0))),
        (tower().gpus("arc-pro-b60", 1)).build(|build| build.gpu_power_limit = Some(Watts(90.0))),
        tower().gpus("l40s", 5),
        tower()
            .gpus("l4", 4)
            .fit("connectx-7-400g")
            .build(|build| build.drives[0].count = 3),
        tower().chassis("generic-tower", |chassis| {
            chassis.supplies.efficiency = Ratio(0.85)
        }),
        tower().fit("threadripper-pro-7975wx").production(),
        tower().gpus("rtx-4090", 1).dimms("ddr5-udimm-5600-32", 4),
        tower()
            .gpus("rtx-4090", 1)
            .needs(|needs| needs.data = DataKind::Video)
            .build(|build| build.drives.clear()),
        Sketch::bare("generic-2u", 1)
            .gpus("l40s", 2)
            .chassis("generic-2u", |chassis| chassis.pcie_generation = 3),
        Sketch::bare("generic-4u", 1)
            .gpus("rtx-4090", 2)
            .chassis("generic-4u", |chassis| chassis.gpu_slot_width = 3),
        Sketch::bare("generic-4u", 1)
            .gpus("l4", 8)
            .build(|build| build.cpus = fitted("epyc-9124", 1)),
        Sketch::bare("generic-4u", 3)
            .gpus("l4", 4)
            .nics("intel-e810-2x100g", 3)
            .network(Network::Compute, None),
        Sketch::bare("dgx-h100", 1)
            .feeds(2, Phases::Three, 415.0, 60.0)
            .chassis("dgx-h100", |chassis| chassis.supplies.throttles = false),
        Sketch::bare("dgx-h100", 1).feeds(2, Phases::One, 120.0, 200.0),
        Sketch::bare("dgx-h100", 4)
            .drop_on_canvas("pdu-3ph-16a")
            .per_rack(2),
        Sketch::bare("dell-xe9680", 1).drop_on_canvas("rack-24u"),
        Sketch::bare("supermicro-as-1115cs-tnr", 40)
            .per_rack(40)
            .feeds(2, Phases::One, 230.0, 32.0),
        Sketch::bare("dgx-h100", 2).edit(Edit::Pin(Pin {
            group: GroupId(1),
            member: 0,
            rack: 0,
            unit: Some(40),
        })),
        Sketch::bare("gb200-nvl72", 2).site(|site| {
            (site.cooling.coolant_unit, site.cooling.coolant_units) =
                (Some("cdu-100kw".into()), Some(1))
        }),
        Sketch::bare("gb200-nvl72", 1).site(|site| {
            (site.cooling.liquid_per_rack, site.floor.lift_limit) = (
                Watts(80e3),
                Some(rackwright_catalog::units::Kilograms(630.0)),
            )
        }),
        Sketch::new("dgx-h100", 32).growing_to(&[128]),
        (Sketch::new("dgx-h100", 4).fabric(|fabric| fabric.shape = FabricShape::OneSwitch))
            .growing_to(&[32]),
        Sketch::bare("dgx-h100", 2).wire(0, 0),
        (Sketch::bare("dgx-h100", 2).wire(0, 0)).build(|build| build.nics.clear()),
        Sketch::bare("gb200-nvl72", 1).edit(Edit::SetSiteLimits(SiteLimits {
            per_rack: Some(Watts(40e3)),
            ..Project::default().site.limits()
        })),
        Sketch::bare("dgx-h100", 12).wire(0, 0),
        Sketch::bare("dgx-h100", 4).add("qm9790", 1).wire(0, 1),
        (Sketch::bare("dgx-h100", 4).add("qm9700", 1).wire(0, 1))
            .bundle(|bundle| bundle.links = Some(9)),
        Sketch::new("dgx-h100", 12).fabric(|fabric| fabric.shape = FabricShape::BackToBack),
        Sketch::bare("dgx-h100", 512).network(Network::Compute, Some("qm9700")),
        Sketch::new("dgx-h100", 3)
            .add("dgx-a100", 1)
            .network(Network::Compute, Some("qm9700")),
        Sketch::new("dgx-h100", 3)
            .add("supermicro-as-2115hs-tnr", 1)
            .build(|build| build.nics[0].network = Network::Compute)
            .network(Network::Compute, None),
        Sketch::new("dgx-h100", 33).site(|site| site.floor.slack = Metres(1_000.0)),
        Sketch::new("dgx-h100", 33).fabric(|fabric| {
            (fabric.layout, fabric.servers_per_leaf) = (FabricLayout::TopOfRack, Some(5))
        }),
        Sketch::new("dgx-h100", 2_048).fabric(|fabric| {
            (fabric.shape, fabric.servers_per_pod) = (FabricShape::ThreeTiers, Some(2_048))
        }),
        on("dgx-h100", 8_193, "qm9700"),
        on("dgx-h100", 4_160, "sn5600"),
        on("dgx-h100", 3, "sn2201")
            .radix("sn5600", 2)
            .radix("sn5610", 2)
            .radix("arista-7060x6-64pe", 2)
            .radix("edgecore-ais800-128o", 2)
            .radix("sn4700", 2)
            .radix("sn5400", 2)
            .radix("dell-z9864f-on", 2)
            .radix("dell-z9664f-on", 2)
            .radix("dell-z9432f-on", 2)
            .radix("juniper-qfx5240-64od", 2)
            .radix("cisco-n9364e-sg2", 2)
            .radix("arista-7280dr3-24", 2),
        on("dgx-h100", 64, "sn5600").switch("sn5600", |switch| switch.buffer_mb = Some(8)),
        on("dgx-h100", 4, "sn5600").switch("sn5600", |switch| switch.lossless = false),
        on("dgx-a100", 3, "dell-s5232f-on"),
        running(
            on("dgx-h100", 4, "arista-7060x6-64pe"),
            Technology::UltraEthernet,
        ),
        kinds.network(Network::Compute, Some("qm8700")),
        by_hand(tower(), |project| project.site.feeds = 0),
        by_hand(tower(), |project| {
            project.options[0].groups[0].part = "lost".into()
        }),
        by_hand(Sketch::new("dgx-h100", 3), |project| {
            project.options[0].fabrics[0].members.push(GroupId(9_999))
        }),
        Sketch::new("dgx-h100", 3).part("dgx-h100", |part| part.price = None),
    ]
}

/// Whether a finding is the same complaint. One that names another part or tier is a different one.
fn is_same(one: &Finding, other: &Finding) -> bool {
    use rackwright_engine::Fact::{Choice, Network, Part, Text};
    let named = |finding: &Finding| {
        Vec::from_iter(
            finding
                .message
                .facts
                .iter()
                .filter(|(name, fact)| {
                    matches!(fact, Choice(_) | Network(_) | Text(_))
                        || (*name == "part" && matches!(fact, Part(_)))
                })
                .cloned(),
        )
    };
    // A fabric's finding also points at its servers, which another fabric may share.
    let own = |subject: &&Subject| {
        std::mem::discriminant(*subject) == std::mem::discriminant(&one.subject())
    };
    one.message.key == other.message.key
        && named(one) == named(other)
        && one
            .subjects
            .iter()
            .filter(own)
            .any(|subject| other.subjects.contains(subject))
}

#[test]
fn every_rule_fires_and_every_fix_clears_its_finding() {
    let messages = Messages::load();
    let (seen, rules, failures) = (
        RefCell::new(BTreeSet::new()),
        RefCell::new(BTreeSet::new()),
        RefCell::new(std::collections::BTreeMap::new()),
    );
    let try_fixes = |project: &Project| {
        let report = project.report();
        messages.assert_covers(&report);
        rules.borrow_mut().extend(report.checklist.iter().copied());
        for finding in &report.findings {
            rules.borrow_mut().insert(finding.rule);
            seen.borrow_mut()
                .insert(format!("finding-{}", finding.message.key));
            for fix in &finding.fixes {
                seen.borrow_mut().insert(format!("fix-{}", fix.message.key));
                let left = match project.edited(&fix.edit) {
                    Ok(fixed) => fixed
                        .report()
                        .findings
                        .into_iter()
                        .find(|other| is_same(finding, other))
                        .map(|other| other.message),
                    Err(refusal) => Some(refusal),
                };
                if let Some(left) = left {
                    let example = format!(
                        "{:?}\n  {:?}\n  left {left:?}\n  {}",
                        finding.message,
                        fix.message,
                        ron::to_string(project.design()).unwrap()
                    );
                    let mut failures = failures.borrow_mut();
                    let shortest: &mut String = failures
                        .entry((finding.message.key, fix.message.key))
                        .or_insert(example.clone());
                    if example.len() < shortest.len() {
                        *shortest = example;
                    }
                }
            }
        }
    };
    broken_designs()
        .iter()
        .for_each(|sketch| try_fixes(&sketch.0));
    check(500, histories(14), |history| try_fixes(&design(&history)));
    let failures = Vec::from_iter(failures.take().into_values());
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    let silent = sizing_rules().filter(|rule| !rules.borrow().contains(rule));
    assert_eq!(Vec::from_iter(silent), []);
    let written = messages.own.iter().filter(|key| {
        key.starts_with("fix-") || key.starts_with("finding-") && !key.ends_with("-detail")
    });
    assert_eq!(
        Vec::from_iter(written.filter(|key| !seen.borrow().contains(*key))),
        [""; 0]
    );
}
