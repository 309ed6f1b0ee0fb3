//! The fields of what goes inside a server.

use super::{Walk, field, network};
use crate::parts::scale::Scale;
use rackwright_catalog::units::{GigabytesPerSecond, Watts};
use rackwright_catalog::{Cpu, Dimm, Drive, Gpu, GpuForm, GpuLink};

#[rustfmt::skip]
pub(super) fn gpu(walk: &mut Walk<'_, '_>, gpu: &mut Gpu, lowest_limit: &mut Option<Watts>) {
    let (form, link) = (gpu.form, gpu.link);
    walk.section("heading-card");
    walk.add(field("architecture").code(), &mut gpu.architecture);
    walk.add(field("form").main(), &mut gpu.form);
    if gpu.form == GpuForm::Pcie {
        walk.add(field("slot_width").essential(), &mut gpu.slot_width);
    } else if form == GpuForm::Pcie {
        gpu.slot_width = 0;
    }
    walk.add(field("cooling").essential(), &mut gpu.cooling);
    walk.add(field("power").unit("W").main(), &mut gpu.power);
    walk.add(field("lowest_power_limit").unit("W"), lowest_limit);
    walk.add(field("pcie_generation").sheet(), &mut gpu.pcie_generation);
    walk.add(field("consumer"), &mut gpu.consumer);

    walk.section("heading-memory-and-compute");
    walk.add(field("advertised_gb").unit("GB").main(), &mut gpu.advertised_gb);
    walk.add(field("driver_mib").scale(Scale::Mebibytes).sheet(), &mut gpu.driver_mib);
    walk.add(field("memory_type").sheet(), &mut gpu.memory_type);
    walk.add(field("memory_bandwidth").unit("GB/s").main(), &mut gpu.memory_bandwidth);
    walk.add(field("ecc"), &mut gpu.ecc);
    walk.add(field("bf16").unit("TFLOPS").main(), &mut gpu.bf16);
    walk.add(field("fp8").unit("TFLOPS").main(), &mut gpu.fp8);
    walk.add(field("fp4").unit("TFLOPS").main(), &mut gpu.fp4);
    walk.add(field("fp64_vector").unit("TFLOPS").main(), &mut gpu.fp64_vector);
    walk.add(field("fp64_matrix").unit("TFLOPS").essential(), &mut gpu.fp64_matrix);

    walk.section("heading-links");
    walk.add(field("link").main(), &mut gpu.link);
    if gpu.link != GpuLink::None {
        walk.add(field("link_bandwidth").unit("GB/s").main(), &mut gpu.link_bandwidth);
        walk.add(field("link_pair_bandwidth").unit("GB/s").essential(), &mut gpu.link_pair_bandwidth);
        walk.add(field("link_domain").essential(), &mut gpu.link_domain);
    } else if link != GpuLink::None {
        gpu.link_bandwidth = GigabytesPerSecond::ZERO;
        gpu.link_pair_bandwidth = GigabytesPerSecond::ZERO;
        gpu.link_domain = 1;
    }
    walk.add(field("peer_to_peer").sheet(), &mut gpu.peer_to_peer);
    network::optional_bank(walk, field("own_ports"), &mut gpu.own_ports);
}

#[rustfmt::skip]
pub(super) fn cpu(walk: &mut Walk<'_, '_>, cpu: &mut Cpu) {
    walk.section("heading-processor");
    walk.add(field("socket").code().main(), &mut cpu.socket);
    walk.add(field("sockets").main(), &mut cpu.sockets);
    walk.add(field("cores").main(), &mut cpu.cores);
    walk.add(field("threads").essential(), &mut cpu.threads);
    walk.add(field("power").unit("W").main(), &mut cpu.power);
    walk.add(field("maximum_power").unit("W").sheet(), &mut cpu.maximum_power);

    walk.section("heading-memory");
    walk.add(field("memory_type").main(), &mut cpu.memory_type);
    walk.add(field("dimm_kind").essential(), &mut cpu.dimm_kind);
    walk.add(field("memory_channels").sheet(), &mut cpu.memory_channels);
    walk.add(field("memory_transfers").unit("MT/s"), &mut cpu.memory_transfers);
    walk.add(field("memory_bandwidth").unit("GB/s").main(), &mut cpu.memory_bandwidth);
    walk.add(field("memory_limit_gib").unit("GiB").sheet(), &mut cpu.memory_limit_gib);
    walk.add(field("ecc"), &mut cpu.ecc);

    walk.section("heading-links");
    walk.add(field("pcie_generation").sheet(), &mut cpu.pcie_generation);
    walk.add(field("lanes_alone").main(), &mut cpu.lanes_alone);
    walk.add(field("lanes_paired"), &mut cpu.lanes_paired);
}

#[rustfmt::skip]
pub(super) fn dimm(walk: &mut Walk<'_, '_>, dimm: &mut Dimm) {
    walk.section("heading-module");
    walk.add(field("capacity_gib").unit("GiB").main(), &mut dimm.capacity_gib);
    walk.add(field("memory_type").main(), &mut dimm.memory_type);
    walk.add(field("dimm_kind").essential(), &mut dimm.dimm_kind);
    walk.add(field("ecc").sheet(), &mut dimm.ecc);

    walk.section("heading-speed-and-power");
    walk.add(field("memory_transfers").unit("MT/s").essential(), &mut dimm.memory_transfers);
    walk.add(field("memory_bandwidth").unit("GB/s").main(), &mut dimm.memory_bandwidth);
    walk.add(field("power").unit("W").sheet(), &mut dimm.power);
}

#[rustfmt::skip]
pub(super) fn drive(walk: &mut Walk<'_, '_>, drive: &mut Drive) {
    walk.section("kind-drive");
    walk.add(field("capacity_tb").unit("TB").main(), &mut drive.capacity_tb);
    walk.add(field("interface").main(), &mut drive.interface);
    walk.add(field("form").main(), &mut drive.form);
    walk.add(field("spinning").essential(), &mut drive.spinning);
    walk.add(field("endurance").unit("DWPD"), &mut drive.endurance);

    walk.section("heading-speed-and-power");
    walk.add(field("read").unit("GB/s").main(), &mut drive.read);
    walk.add(field("write").unit("GB/s").main(), &mut drive.write);
    walk.add(field("power").unit("W").sheet(), &mut drive.power);
    walk.add(field("idle_power").unit("W"), &mut drive.idle_power);
}
