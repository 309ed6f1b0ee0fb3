//! The words of product descriptions, in English, Portuguese, Spanish and German.

use crate::import::prices::spelling::Vocabulary;
use rackwright_catalog::PartKind;

/// What the trade calls each kind of part.
pub(super) static NOUNS: [(PartKind, Vocabulary); 12] = [
    (
        PartKind::Chassis,
        Vocabulary::new(
            "server servers servidor system systems sistema workstation estacao estacion appliance node superserver \
            computer computador ordenador rechner *serversystem *rackserver *gpuserver barebone chassis chasis chassi",
        ),
    ),
    (
        PartKind::Gpu,
        Vocabulary::new(
            "gpu gpus graphics grafica graficas video *grafikkarte accelerator acelerador aceleradora *beschleuniger",
        ),
    ),
    (
        PartKind::Cpu,
        Vocabulary::new("cpu cpus processor processors processador procesador *prozessor"),
    ),
    (
        PartKind::Dimm,
        Vocabulary::new(
            "memory memoria ram dimm rdimm udimm lrdimm *arbeitsspeicher *speichermodul",
        ),
    ),
    (
        PartKind::Nic,
        Vocabulary::new(
            "adapter adaptor adaptador nic hca dpu supernic *netzwerkkarte *netzwerkadapter de_rede de_red network_card",
        ),
    ),
    (
        PartKind::Drive,
        Vocabulary::new("ssd hdd drive disk disco nvme *festplatte *laufwerk"),
    ),
    (
        PartKind::Switch,
        Vocabulary::new("switch switches conmutador comutador"),
    ),
    (
        PartKind::Cable,
        Vocabulary::new(
            "cable cables cabo *kabel cord cordao latiguillo dac aoc acc transceiver transceptor optic optics fibre \
            fiber fibra *glasfaser splitter",
        ),
    ),
    (
        PartKind::Rack,
        Vocabulary::new("cabinet *schrank armario gabinete enclosure rack"),
    ),
    (
        PartKind::Pdu,
        Vocabulary::new("pdu regua regleta *steckdosenleiste power_distribution"),
    ),
    (
        PartKind::Ups,
        Vocabulary::new("ups usv sai nobreak no_break"),
    ),
    (PartKind::CoolantUnit, Vocabulary::new("cdu coolant")),
];

pub(super) fn nouns(kind: PartKind) -> &'static Vocabulary {
    static NONE: Vocabulary = Vocabulary::new("");
    let found = NOUNS.iter().find(|(own, _)| *own == kind);
    found.map_or(&NONE, |(_, nouns)| nouns)
}

/// Product lines of whole servers.
pub(super) static SERVER_LINES: Vocabulary = Vocabulary::new(
    "dgx mgx poweredge proliant thinksystem thinkstation precision primergy pc desktop tower cluster",
);
/// Several GPUs on one board.
pub(super) static BOARD: Vocabulary = Vocabulary::new("hgx baseboard ubb assembly nvl8 delta");

/// These are never the new part itself, wherever they stand.
pub(super) static NEVER_THE_PART: Vocabulary = Vocabulary::new(
    "renewal renew renovacao renovacion *verlangerung spare spares *ersatz repuesto recambio reposicao sobressalente \
    replacement fru rma upgrade rental rent lease leasing *miete aluguel locacao alquiler hourly per_hour per_month \
    monthly deposit trade_in",
);
pub(super) static USED: Vocabulary = Vocabulary::new(
    "refurbished refurb renewed remanufactured recertified pre_owned second_hand open_box *gebraucht *generaluberholt \
    b_ware usado usada seminovo recondicionado reacondicionado",
);
pub(super) static ACCESSORY: Vocabulary = Vocabulary::new(
    "rail rails railkit *schiene trilho trilhos riel rieles bracket brackets *halterung *blende suporte soporte bezel \
    psu power_supply power_supplies power_cord power_cable *netzteil fonte fuente fan fans *lufter ventilador \
    ventoinha heatsink heat_sink cooler *kuhler *kuhlkorper dissipador disipador waterblock water_block cold_plate \
    bridge puente ponte *brucke riser caddy carrier sled blank filler shroud duct baffle cover door shelf battery \
    *batterie *akku bateria accessory accessories *zubehor acessorio acessorios accesorio accesorios enablement \
    mounting kit cleaner support warranty *garantie garantia *gewahrleistung service services servico servicos \
    servicio servicios *wartung maintenance manutencao mantenimiento care_pack carepack prosupport license licence \
    licenses licences *lizenz licenca licencia subscription assinatura suscripcion software installation instalacao \
    instalacion deployment training course shipping freight frete flete *versand insurance motherboard mainboard",
);
/// An accessory's name after one of these describes the part: "tall bracket", "no heatsink".
pub(super) static QUALIFIERS: Vocabulary = Vocabulary::new(
    "no without ohne sem sin tall short profile height dual triple single blower memory speicher redundant",
);
/// What follows one of these comes with the goods.
pub(super) static WITH: Vocabulary = Vocabulary::new(
    "with w incl including includes inkl inklusive mit com con incluye inclui + plus bundled",
);
pub(super) static INCLUDED: Vocabulary =
    Vocabulary::new("included inclusive enthalten incluido incluida incluidos incluso inclusa");
pub(super) static FOR: Vocabulary = Vocabulary::new(
    "for fur fuer para compatible compativel kompatibel fits passend replaces alternative equivalent",
);
pub(super) static BARE: Vocabulary = Vocabulary::new(
    "barebone barebones bare cto to_order chassis_only without_gpu without_gpus no_gpu no_gpus ohne_gpu ohne_gpus \
    sem_gpu sem_gpus sin_gpu sin_gpus *leergehause",
);
pub(super) static PERHAPS_BARE: Vocabulary =
    Vocabulary::new("base chassis chasis chassi *gehause *basis *grundgerat *grundsystem");
pub(super) static PACK: Vocabulary =
    Vocabulary::new("pack pk bundle pacote paquete *packung pair par lot lote");

/// Words that tell one model from its sibling.
pub(super) static VARIANTS: Vocabulary = Vocabulary::new(
    "nvl ada ti super maxq d sff dx lx ocp ocp3 sodimm lrdimm mrdimm laptop mobile embedded",
);
/// Editions, which a description has to state.
pub(super) static EDITIONS: Vocabulary = Vocabulary::new("ada maxq server workstation");

/// Words that a description of the part itself may have, and that change nothing about what it is.
pub(super) static HARMLESS: Vocabulary = Vocabulary::new(
    "nvidia mellanox amd intel pny samsung micron hynix sk kingston crucial kioxia solidigm seagate toshiba wd western \
    digital dell emc hpe hp lenovo supermicro arista broadcom edgecore cisco asus gigabyte msi leadtek zotac networks \
    networking tesla quadro geforce instinct tensor core cores hopper blackwell ampere lovelace generation edition \
    card karte placa tarjeta module modulo modul unit unidade unidad de da do del e y and und a an the of to in for \
    fur para with w mit com con no ohne sem sin by up or x \
    pcie pci express gen sxm oam ecc reg registered unbuffered passive passiv passiva pasiva passivo pasivo active \
    aktiv cooling cooled air single dual double quad wide width slot slots full half height length low profile fh fl \
    hh hl lp fhfl hhhl fhhl dw sw tall short standard depth retail oem bulk tray box boxed wof new neu novo nuevo \
    data center centre datacenter enterprise professional ai ki ia hpc deep learning compute computing inference \
    gold silver platinum scalable genoa turin rome milan sapphire emerald granite rapids cache socket sockel soquete \
    threads nucleos kerne turbo ht series serie rank ranks smart mt mts s \
    ethernet infiniband ib vpi en roce gbe ndr hdr edr xdr port ports porta portas puerto puertos twin managed \
    unmanaged gerenciavel gerenciado gestionado based open crypto secure boot enabled disabled airflow ac onie \
    cumulus linux sonic spectrum quantum network rede red netzwerk layer qsfp osfp sfp dd base t \
    sata sas solid state hard internal interno interna intern read intensive mixed use tlc qlc nand hot swap plug inch \
    zoll rpm rackmount rack mount powerswitch pensando ryzen threadripper epyc xeon pro gpu",
);
/// Beginnings of words with figures in them that describe and do not name.
pub(super) const HARMLESS_STEMS: [&str; 24] = [
    "pcie", "gen", "ddr", "gddr", "hbm", "qsfp", "osfp", "sfp", "sxm", "x", "sp", "lga", "am",
    "pc", "cl", "rj", "p2c", "c2p", "ndr", "hdr", "sata", "nvme", "dwpd", "l3",
];
