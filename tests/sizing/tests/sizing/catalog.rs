//! The bundled parts: their codes and prices, and limits of real cards and switches that a data sheet leaves out.

use rackwright_catalog::units::{Metres, Watts};
use rackwright_catalog::{Catalog, Chassis, Network, Part, PartKind, PriceDate};
use rackwright_engine::{Date, LinkKind, Rule, Severity};
use rackwright_present::{Narrator, Table, Words, tables};
use rackwright_sizing_tests::Sketch;

fn part(id: &str) -> &'static Part {
    Catalog::bundled().get(&id.into()).unwrap()
}

fn printed(sketch: &Sketch, table: impl FnOnce(Narrator<'_>) -> Table) -> String {
    let report = sketch.report();
    let rows = table(Narrator::new(Words::default(), &sketch.0, &report)).rows;
    Vec::from_iter(rows.into_iter().map(|row| row.cells.join("|"))).join("\n")
}

fn on(server: &str, count: u32, switch: &str) -> Sketch {
    Sketch::started(server, count, |flags| flags.switch = Some(switch.into()))
}

#[test]
fn a_cable_is_never_ordered_by_the_code_of_another_length() {
    let fibre = |metres| part("fibre-mpo-mm").order_code(Some(Metres(metres)));
    assert_eq!(fibre(10.0), Some("MFP7E10-N010"));
    assert_eq!(fibre(2.0), Some("MFP7E10"));
    assert_eq!(part("l4").order_code(None), Some("900-2G193-0000-000"));
    assert_eq!(part("generic-2u").order_code(None), None);
    let bill = printed(&on("dgx-h100", 4, "qm9700"), tables::bill);
    assert!(bill.contains("QM9700 · 920-9B210-00FN-0M0"), "{bill}");
}

#[test]
fn no_two_parts_share_an_order_code() {
    let codes = Catalog::bundled()
        .iter()
        .flat_map(|part| &part.provenance.order_codes);
    let mut seen = std::collections::BTreeSet::new();
    codes.for_each(|code| assert!(seen.insert(code.code()), "{code:?}"));
}

#[test]
fn every_price_of_computing_equipment_has_a_date_that_has_passed() {
    let priced = Catalog::bundled().of_kinds(|kind| kind < PartKind::Rack);
    for part in priced.filter(|part| part.price.is_some()) {
        let date = part.provenance.priced;
        assert!(
            date.is_some_and(|date| date <= PriceDate::CATALOG),
            "{}",
            part.id
        );
    }
}

#[test]
fn an_old_or_undated_price_is_marked_and_ages_with_the_quote() {
    let id = "supermicro-sys-821ge-tnhr";
    let is_marked = |sketch: &Sketch| printed(sketch, tables::bill).contains("$323,685**");
    let mut sketch = Sketch::bare(id, 1);
    assert!(!is_marked(&sketch));
    assert!(is_marked(
        &sketch
            .clone()
            .part(id, |part| part.provenance.priced = None)
    ));
    sketch.0.pricing.valid_until = Date::new(2027, 10, 31);
    assert!(!is_marked(&sketch));
    sketch.0.pricing.valid_until = Date::new(2027, 11, 1);
    assert!(is_marked(&sketch));
}

#[test]
fn a_system_costs_more_than_its_gpus() {
    for chassis in Catalog::bundled().all::<Chassis>() {
        let sketch = Sketch::bare(chassis.part.id.as_str(), 1).build(|build| build.gpus = None);
        let findings = sketch.report().findings;
        let overcredited = findings.iter().any(|it| it.message.key == "overcredited");
        assert!(!overcredited, "{}", chassis.part.id);
    }
}

#[test]
fn credits_beyond_a_system_s_price_are_flagged_and_have_no_negative_quantity() {
    let stripped = Sketch::bare("dell-xe9680", 1).build(|build| *build = Default::default());
    let findings = stripped.report().findings;
    assert!(findings.iter().any(|it| it.message.key == "overcredited"));
    let bill = printed(&stripped, tables::bill);
    assert!(
        bill.contains("standard build|32|−$2,064*|−$66,048"),
        "{bill}"
    );
}

fn limited(gpu: &str, watts: f64) -> Sketch {
    let tower = Sketch::bare("generic-tower", 1).gpus(gpu, 2);
    tower.build(|build| build.gpu_power_limit = Some(Watts(watts)))
}

#[test]
fn a_limit_that_the_driver_refuses_is_flagged_and_saves_nothing_more() {
    let draw = |sketch: Sketch| sketch.report().groups[0].draw.maximum.value();
    assert!(!limited("rtx-5090", 400.0).has(Rule::GpuPowerLimit));
    assert_eq!(
        draw(limited("rtx-5090", 336.0)),
        draw(limited("rtx-5090", 400.0))
    );
    let stored = limited("rtx-5090", 399.0)
        .part("rtx-5090", |part| part.provenance.lowest_power_limit = None);
    assert_eq!(
        stored.finding(Rule::GpuPowerLimit).severity,
        Severity::Error
    );
    let unknown = limited("radeon-ai-pro-r9700", 150.0);
    assert_eq!(
        unknown.finding(Rule::GpuPowerLimit).severity,
        Severity::Warning
    );
}

#[test]
fn no_fix_offers_a_limit_that_the_driver_refuses() {
    for count in 2..=4 {
        let tower = Sketch::bare("generic-tower", 1).gpus("rtx-5090", count);
        let tower = tower.outlet(120.0, 15.0, 0.8);
        let fixes = tower.report().findings.into_iter().flat_map(|it| it.fixes);
        for fix in fixes {
            assert!(!tower.clone().edit(fix.edit).has(Rule::GpuPowerLimit));
        }
    }
}

#[test]
fn thick_cards_run_out_of_board() {
    let crowded = |gpu, count| {
        Sketch::bare("generic-tower", 1)
            .gpus(gpu, count)
            .has(Rule::SlotSpacing)
    };
    assert!(crowded("rtx-4090", 4) && crowded("rtx-5090", 3));
    assert!(!crowded("rtx-4090", 2) && !crowded("rtx-6000-ada", 4));
    assert!(!Sketch::bare("hp-z8-fury-g5", 1).has(Rule::SlotSpacing));
}

#[test]
fn a_switch_with_124_ports_has_31_cages_of_four() {
    assert_eq!(
        on("dell-t550", 12, "dell-s5232f-on")
            .report()
            .bill
            .lines
            .iter()
            .filter(|line| line.part.as_str().ends_with("4x25g"))
            .map(|line| line.quantity)
            .sum::<i64>(),
        6
    );
    let wired = |servers| {
        (Sketch::bare("dell-t550", 1)
            .add("dell-s5232f-on", 1)
            .wire(0, 1))
        .edit(rackwright_engine::Edit::SetCount {
            group: rackwright_engine::GroupId(1),
            phase: 0,
            count: servers,
        })
        .has(Rule::PortCount)
    };
    assert!(!wired(62) && wired(63));
}

#[test]
fn a_latency_without_its_switches_is_unknown() {
    let latency = |switch| {
        let sketch = on("dgx-h100", 4, switch);
        let table = printed(&sketch, |narrator| {
            tables::network(narrator, &sketch.compute())
        });
        let label = Words::default().get("row-latency");
        table
            .lines()
            .find_map(|line| line.strip_prefix(label))
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        latency("sn5600"),
        format!("|{}", Words::default().get("amount-unknown"))
    );
    assert!(latency("qm9700").ends_with('s'));
}

#[test]
fn supplies_read_as_their_maker_states_them() {
    for (id, stated) in [
        ("dgx-h100", "4+2"),
        ("supermicro-as-8125gs-tnmr2", "4+2"),
        ("dell-xe9780-b200", "6+6"),
        ("dell-xe7745", "4+4"),
    ] {
        let sketch = Sketch::bare(id, 1);
        let table = printed(&sketch, |narrator| {
            tables::server_figures(narrator, sketch.last())
        });
        assert!(table.ends_with(stated), "{table}");
    }
}

#[test]
fn a_superchip_s_link_to_its_processor_is_not_pcie() {
    for id in ["dgx-spark", "supermicro-ars-111gl-nhr", "gb200-nvl72"] {
        let sketch = Sketch::new(id, 2);
        let path = sketch.report().budgets.path;
        assert!(
            path.iter().all(|link| link.kind != LinkKind::GpuPcie),
            "{id}"
        );
        let table = printed(&sketch, |narrator| {
            tables::server_figures(narrator, sketch.id(0))
        });
        assert!(table.contains("GPU to host|NVLink-C2C"), "{table}");
    }
}

#[test]
fn towers_are_wired_to_an_office_switch_and_racks_are_not() {
    let office = (Sketch::bare("lenovo-thinkstation-p8", 3).nics("intel-x710-t2l", 1))
        .network(Network::Compute, None);
    assert_eq!(
        (office.billed("netgear-xs508m"), office.billed("cat6a-10g")),
        (1, 6)
    );
    let racks = Sketch::bare("dgx-h100", 4).network(Network::Management, None);
    assert_eq!(racks.billed("sn2201"), 1);
}
