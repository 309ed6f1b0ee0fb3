//! One server: the worked numbers of Adentro's guide to sizing an ML server, and mistakes from public threads.

use rackwright_catalog::units::{Bytes, Watts};
use rackwright_catalog::{
    Catalog, Chassis, Cpu, Drives, Gpu, Network, PcieLink, Raid, Spec, StorageTier,
};
use rackwright_engine::{DataKind, Edit, Rule, ServerReport, Severity, Status};
use rackwright_sizing_tests::random::AWKWARD;
use rackwright_sizing_tests::{Sketch, assert_near, fitted};

fn server(sketch: &Sketch) -> ServerReport {
    sketch.report().groups[0].server().unwrap().clone()
}

fn drives(sketch: Sketch, part: &str, count: u16, raid: Raid) -> Sketch {
    sketch.build(|build| {
        build.drives = vec![Drives {
            part: part.into(),
            count,
            raid,
            tier: StorageTier::Fast,
        }]
    })
}

#[test]
fn no_standard_build_has_an_error_at_any_size() {
    for chassis in Catalog::bundled().all::<Chassis>() {
        for count in AWKWARD {
            let sketch = Sketch::new(chassis.part.id.as_str(), count);
            assert_eq!(sketch.errors(), [""; 0], "{count} of {}", chassis.part.id);
            assert_eq!(sketch.report().servers, u64::from(count));
        }
    }
}

#[test]
fn every_gpu_brings_a_server_that_takes_and_cools_it() {
    for gpu in Catalog::bundled().all::<Gpu>() {
        // These two are sold only as whole systems of one GPU.
        let sketch = Sketch::default().drop_on_canvas(match gpu.part.id.as_str() {
            "gb10" => "dgx-spark",
            "gh200-96" => "supermicro-ars-111gl-nhr",
            id => id,
        });
        assert_eq!(server(&sketch).build.gpus.unwrap().part, gpu.part.id);
        assert_eq!(sketch.errors(), [""; 0], "{}", gpu.part.id);
    }
}

#[test]
fn every_cpu_has_a_host() {
    for cpu in Catalog::bundled().all::<Cpu>() {
        let hosted = Catalog::bundled().all::<Chassis>().any(|chassis| {
            let empty = Sketch::bare(chassis.part.id.as_str(), 1);
            let edit = Edit::Fit {
                group: empty.last(),
                part: cpu.part.id.clone(),
                network: None,
            };
            let sketch = empty.0.edited(&edit).map_or(empty, Sketch);
            (server(&sketch).build.cpus).is_some_and(|cpus| cpus.part == cpu.part.id)
                && sketch.errors().is_empty()
        });
        assert!(hosted, "{}", cpu.part.id);
    }
}

/// The guide's 48 and 160 GB. For eight H100s it prints 1 TB, but its own rule gives 1,280 GB.
#[test]
fn ram_should_be_twice_the_gpu_memory() {
    let builds = [
        (Sketch::bare("generic-tower", 1).gpus("rtx-4090", 1), 48.0),
        (Sketch::bare("generic-2u", 1).gpus("a100-pcie-40", 2), 160.0),
        (Sketch::bare("dgx-h100", 1), 1_280.0),
    ];
    for (sketch, gib) in builds {
        assert_near(server(&sketch).ram_wanted.value() / Bytes::GIB.0, gib, 0.01);
        assert!(!sketch.has(Rule::RamTwiceVram));
    }
    let one_terabyte = Sketch::bare("dgx-h100", 1).dimms("ddr5-rdimm-4800-64", 16);
    assert_eq!(
        one_terabyte.finding(Rule::RamTwiceVram).severity,
        Severity::Warning
    );
}

#[test]
fn the_guides_mid_market_memory_suits_four_l40s_but_not_four_a100s_and_idles_a_third_of_the_channels()
 {
    let with = |gpu| {
        Sketch::bare("generic-2u", 1)
            .gpus(gpu, 4)
            .dimms("ddr5-rdimm-4800-64", 8)
    };
    assert!(with("a100-pcie-80").has(Rule::RamTwiceVram));
    assert!(!with("l40s").has(Rule::RamTwiceVram));
    assert_eq!(server(&with("l40s")).channels, Some((8, 12)));
    let filled = with("l40s").fix(Rule::MemoryChannels, "fit-memory");
    assert_near(
        server(&with("l40s")).memory_bandwidth / server(&filled).memory_bandwidth,
        2.0 / 3.0,
        1e-6,
    );
}

#[test]
fn four_cores_for_each_gpu_are_the_least() {
    let with = |gpus| {
        Sketch::bare("generic-4u", 1)
            .build(|build| build.cpus = fitted("epyc-9124", 1))
            .gpus("l4", gpus)
    };
    assert!(!with(4).has(Rule::CoresPerGpu));
    assert_eq!(
        with(8).finding(Rule::CoresPerGpu).figure.unwrap().value(),
        32.0
    );
}

/// The guide calls 32 GB/s bidirectional. It is the rate each way.
#[test]
fn sixteen_lanes_carry_16_32_and_64_gigabytes_each_way() {
    for (generation, rate) in [(3, 16.0), (4, 32.0), (5, 64.0)] {
        assert_near(
            PcieLink {
                generation,
                lanes: 16,
            }
            .bandwidth()
            .0,
            rate,
            0.02,
        );
    }
}

#[test]
fn two_gpus_on_a_desktop_cpu_get_eight_lanes_each() {
    let sketch = Sketch::bare("generic-tower", 1).gpus("rtx-4090", 2);
    assert_near(
        server(&sketch).pcie.gpu_link.unwrap().bandwidth().0,
        15.75,
        0.001,
    );
    assert!(sketch.has(Rule::PcieSharing));
}

#[test]
fn four_400_watt_gpus_load_the_supplies_with_2200_to_2500_watts_and_two_of_1600_leave_no_spare() {
    let with_supplies = |each| {
        let sketch = Sketch::bare("generic-2u", 1)
            .gpus("a100-pcie-80", 4)
            .production();
        let sketch = sketch.part("a100-pcie-80", |part| {
            if let Spec::Gpu(gpu) = &mut part.spec {
                gpu.power = Watts(400.0)
            }
        });
        sketch.chassis("generic-2u", |chassis| {
            chassis.supplies.output = Watts(each)
        })
    };
    let supply = server(&with_supplies(3_000.0)).supply;
    assert!(
        (2_200.0..=2_500.0).contains(&supply.load.value()),
        "{supply:?}"
    );
    assert_near(supply.wanted.value(), supply.load.value() * 1.2, 1e-9);
    assert!(
        !with_supplies(3_000.0).has(Rule::PsuRedundancy)
            && !with_supplies(3_000.0).has(Rule::PsuMargin)
    );
    assert!(with_supplies(1_600.0).has(Rule::PsuRedundancy));
}

#[test]
fn one_gen4_drive_feeds_two_vision_gpus_and_four_need_a_stripe() {
    let with = |gpus, count| {
        let sketch = Sketch::bare("generic-2u", 1)
            .gpus("l40s", gpus)
            .needs(|needs| needs.data = DataKind::DecodedImages);
        drives(sketch, "nvme-gen4-u2-3840", count, Raid::Stripe).has(Rule::StorageThroughput)
    };
    assert_eq!([with(2, 1), with(4, 1), with(4, 2)], [false, true, false]);
}

/// NVIDIA RA-11333-001, tables 5 and 6.
#[test]
fn storage_needs_follow_the_superpod_tables() {
    for (data, published) in [
        (DataKind::Text, [4.0, 15.0, 60.0]),
        (DataKind::CompressedImages, [8.0, 40.0, 160.0]),
        (DataKind::Video, [40.0, 125.0, 500.0]),
    ] {
        let need = |servers| {
            Sketch::bare("dgx-h100", servers)
                .needs(|needs| needs.data = data)
                .report()
                .storage
                .need
                .value()
        };
        assert_eq!([1, 32, 128].map(need), published);
    }
}

#[test]
fn raid_takes_its_share_of_the_raw_capacity() {
    for (raid, usable) in [
        (Raid::Stripe, 8.0),
        (Raid::Mirror, 4.0),
        (Raid::SingleParity, 7.0),
        (Raid::DoubleParity, 6.0),
    ] {
        let tiers = drives(Sketch::bare("generic-2u", 3), "nvme-gen4-u2-3840", 8, raid)
            .report()
            .storage
            .tiers;
        assert_near(tiers[0].raw.value(), 3.0 * 8.0 * 3.84e12, 1e-9);
        assert_near(tiers[0].usable.value(), 3.0 * usable * 3.84e12, 1e-9);
    }
}

#[test]
fn the_w9_has_one_socket_and_desktop_cpus_take_unbuffered_ecc() {
    let two = Sketch::bare("generic-4u", 1).build(|build| build.cpus = fitted("xeon-w9-3595x", 2));
    assert!(two.has(Rule::PhysicalFit));
    let desktop = Sketch::bare("generic-tower", 1).production();
    assert!(desktop.has(Rule::DesktopInProduction));
    assert_eq!(
        desktop.clone().fix(Rule::RamEcc, "fit-memory").errors(),
        [""; 0]
    );
    assert!(
        desktop
            .dimms("ddr5-rdimm-4800-32", 2)
            .has(Rule::PhysicalFit)
    );
}

/// https://github.com/openucx/ucx/issues/11121
#[test]
fn an_adapter_on_the_other_socket_warns_and_one_for_each_socket_mends_it() {
    let sketch = Sketch::new("dell-r760xa", 2);
    assert_eq!(
        sketch.finding(Rule::NumaAffinity).severity,
        Severity::Warning
    );
    let mended = sketch.fix(Rule::NumaAffinity, "nic-per-socket");
    assert_eq!(
        server(&mended)
            .build
            .nics_on(Network::Compute)
            .unwrap()
            .count,
        2
    );
    assert!(
        mended
            .build(|build| build.nics[0].socket = Some(0))
            .has(Rule::NumaAffinity)
    );
}

/// https://forums.developer.nvidia.com/t/pcie-3-0-x16-card-in-x16-physical-x8-electrical-slot/205975
#[test]
fn a_slot_caps_its_adapter() {
    for (nic, generation, lanes, gigabits) in [
        ("intel-e810-2x100g", 3, 8, 63.0),
        ("connectx-7-400g", 4, 16, 252.0),
    ] {
        let sketch = Sketch::bare("generic-2u", 1).nics(nic, 1);
        assert!(!sketch.has(Rule::NicSlot));
        let sketch = sketch.chassis("generic-2u", |chassis| {
            (chassis.pcie_generation, chassis.nic_slot_lanes) = (generation, lanes)
        });
        assert_near(server(&sketch).pcie.nics[0].throughput().0, gigabits, 0.001);
        assert_eq!(sketch.finding(Rule::NicSlot).severity, Severity::Warning);
        assert_eq!(sketch.report().budgets.bandwidth.status(), Status::Tight);
    }
}

/// https://github.com/openucx/ucx/issues/8851
#[test]
fn a_second_port_shares_the_slot_and_a_second_card_does_not() {
    let with = |nic, cards| {
        Sketch::bare("supermicro-as-2124gq-nart", 2)
            .nics(nic, cards)
            .network(Network::Compute, None)
    };
    let injection = |sketch: Sketch| sketch.compute().node_injection[0].1.in_bytes().0;
    assert!(with("connectx-7-2x200g", 1).has(Rule::NicSlot));
    assert_near(injection(with("connectx-7-2x200g", 1)), 31.5, 0.001);
    assert_near(injection(with("connectx-6-hdr", 2)), 50.0, 0.001);
}

/// https://rvso.com/pt/archives/1552475
#[test]
fn a_card_without_a_fan_overheats_in_a_desktop() {
    let sketch = Sketch::bare("generic-tower", 1).fit("l40s");
    assert_eq!(
        sketch.finding(Rule::PassiveAirflow).severity,
        Severity::Error
    );
    for fix in ["use-part", "other-chassis"] {
        assert_eq!(
            sketch.clone().fix(Rule::PassiveAirflow, fix).errors(),
            [""; 0]
        );
    }
}

/// The University of Münster's 2025 tender: every channel filled once, and at least 768 GB.
#[test]
fn two_twelve_channel_sockets_take_24_modules() {
    let with = |count| Sketch::bare("generic-4u", 1).dimms("ddr5-rdimm-4800-32", count);
    assert_eq!(server(&with(24)).ram.value(), (Bytes::GIB * 768.0).0);
    assert!(!with(24).has(Rule::MemoryChannels) && with(16).has(Rule::MemoryChannels));
}

#[test]
fn a_second_gpu_in_a_small_office_asks_for_more_memory_and_a_larger_circuit() {
    let one = Sketch::default()
        .drop_on_canvas("rtx-4090")
        .outlet(127.0, 10.0, 1.0);
    assert_eq!(
        (one.errors().len(), one.report().budgets.memory.status()),
        (0, Status::Within)
    );
    let two = one.fit("rtx-4090");
    assert_eq!(two.report().budgets.memory.status(), Status::Tight);
    let two = two.fix(Rule::RamTwiceVram, "fit-memory");
    assert_eq!(server(&two).ram.value(), (Bytes::GIB * 128.0).0);
    // By hand: 900 + 230 + 100 W, through a supply that is 92% efficient.
    let report = two.report();
    assert_near(server(&two).supply.wanted.value(), 1_476.0, 0.02);
    assert_near(report.power.total.maximum.value(), 1_337.0, 0.02);
    assert_near(report.cooling.btu_per_hour.value(), 4_560.0, 0.02);
    assert_near(
        two.finding(Rule::CircuitLoad).figure.unwrap().value(),
        10.5,
        0.02,
    );
    let rewired = two
        .fix(Rule::CircuitLoad, "other-circuit")
        .drop_on_canvas("ups-2kva");
    assert_eq!(rewired.0.site.outlet.volts.0, 220.0);
    let report = rewired.report();
    assert_near(
        report
            .budgets
            .power
            .checks
            .iter()
            .find(|check| check.label == "outlet")
            .unwrap()
            .demand
            .value(),
        6.1,
        0.02,
    );
    assert_eq!(
        (report.power.ups.unwrap().units, rewired.errors().len()),
        (1, 0)
    );
}
