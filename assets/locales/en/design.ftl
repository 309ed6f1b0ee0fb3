## Cards and wires

card-counted = { $count } × { $name }
card-each = { $amount } each
card-ports = { $model } · { $used } of { $ports } ports
card-cpu = { $name } · { $cores } cores
card-nvlink = NVLink { $rate }
card-mesh = GPU mesh { $rate }
card-pcie = PCIe { $rate }
card-ram = { $size } RAM
card-trays = One of { $count } trays · { $gpus } GPUs in one domain
card-supplies = { $count ->
        [one] one supply
       *[other] { $needed }+{ $spare } supplies
    }
slot-gpu = GPU
slot-cpu = CPU
slot-ram = RAM
slot-nic = NIC
slot-bays = { $count } free { $count ->
        [one] bay
       *[other] bays
    }
wire-broken = Cannot be joined
wire-rails = { $count } rails

## Budgets

budget-power = Power
budget-cooling = Cooling
budget-memory = Memory
budget-bandwidth = Bandwidth
budget-price = Price
budget-of = { $demand } of { $capacity }
budget-no-limit = { $demand }, limit unknown
budget-per-gpu = { $amount } / GPU
budget-vram = { $amount } VRAM
budget-ram = { $amount } RAM
budget-nothing = Nothing to check yet
budget-unset = No budget set
budget-price-of = Of { $capacity }
budget-indicative = { $limit } · indicative prices
budget-weakest = Weakest link: { $link }, { $rate }
tile-servers-powered = Servers with power: { $capacity } of { $demand }
tile-servers-cooled = Servers with cooling: { $capacity } of { $demand }
tile-rack-failover = { $site ->
        [assumed] Rack: { $demand } of { $capacity } (assumed)
       *[given] Rack on failover: { $demand } of { $capacity }
    }
tile-rack-air = { $site ->
        [assumed] Rack: { $demand } of { $capacity } (assumed)
       *[given] Rack: { $demand } of { $capacity } to air
    }
tile-rack-liquid = Rack: { $demand } of { $capacity } to liquid
tile-outlet = { $site ->
        [assumed] Outlet: { $demand } of { $capacity } (assumed)
       *[given] Outlet: { $demand } of { $capacity }
    }
tile-oversubscription = Oversubscribed { $demand }, { $capacity } advised
tile-ram = { $capacity } RAM, { $demand } advised
tile-workload-vram = Workload: { $demand } of { $capacity }
change-indicative = { $amount } (indicative)
change-price = { $amount }
link-gpu = GPU link
link-pcie = GPU’s PCIe
link-nic = NIC
link-nic-slot = NIC’s slot
link-switch-ports = switch ports
link-uplinks = uplinks

## A part in one line

spec-ethernet = Ethernet
spec-pcie = PCIe
spec-nvlink = NVLink
spec-bridge = NVLink bridge
spec-mesh = Mesh
spec-ecc = ECC
spec-no-ecc = No ECC
spec-tower = Tower
spec-whole-rack = Whole rack
spec-yes = Yes
spec-no = No
spec-cores-count = { $count } cores
spec-gpu-count = { $count } { $form ->
        [Superchip] {""}
       *[other] { $form }{" "}
    }{ $count ->
        [one] GPU
       *[other] GPUs
    }
spec-bay-count = { $count } drive bays
spec-outlet-count = { $count } outlets
spec-reads = reads { $rate }
spec-generation = Gen{ $generation }
spec-price-indicative = { $amount }, indicative
spec-price-assumed = { $amount }, assumed

## The fields of a part

part-other = Other figures
part-all = All figures
part-price = Price
part-airflow = Airflow
part-apparent-power = Apparent power
part-battery = Battery
part-bf16 = BF16, dense
part-bmc = Remote management
part-board-power = Board power
part-buffer-mb = Buffer
part-capacity-gib = Capacity
part-capacity-tb = Capacity
part-cooling = Cooling
part-cores = Cores
part-current = Current
part-depth = Depth
part-dimm-kind = Kind of DIMM
part-dimm-slots = DIMM slots
part-drive-bays = Drive bays
part-drive-forms = Drive sizes
part-driver-mib = Memory, as reported
part-ecc = ECC
part-efficiency = Supply efficiency
part-flow = Coolant flow
part-forced-air = Cools passive cards
part-form = Form
part-fp4 = FP4, dense
part-fp64-matrix = FP64 matrix
part-fp64-vector = FP64
part-fp8 = FP8, dense
part-gpu-direct = GPUDirect
part-gpu-options = GPUs offered
part-gpu-slot-power = Power per GPU slot
part-gpu-slot-width = Widest card
part-gpu-slots = GPU slots
part-gpu-topology = GPU wiring
part-heat = Heat removed
part-height = Height
part-inlet-limit = Warmest inlet
part-lanes-alone = PCIe lanes
part-lanes-paired = Lanes with two sockets
part-latency = Latency
part-link = GPU link
part-link-bandwidth = Link, one way
part-link-domain = GPUs linked
part-link-pair-bandwidth = Link between a pair
part-liquid-share = Heat to liquid
part-load-limit = Load limit
part-lossless = Lossless
part-lowest-input = Lowest input voltage
part-m2-slots = M.2 slots
part-maximum-power = Maximum power
part-memory-bandwidth = Memory bandwidth
part-memory-channels = Memory channels
part-memory-limit-gib = Most memory
part-memory-transfers = Memory speed
part-memory-type = Memory type
part-nic-slot-lanes = Lanes per NIC slot
part-nic-slots = NIC slots
part-outlets = Outlets
part-pcie-generation = PCIe
part-peer-to-peer = PCIe peer to peer
part-phases = Phases
part-ports = Ports
part-power = Power
part-protocol = Protocol
part-protocols = Protocols
part-rdma = RDMA
part-reach = Reach
part-read = Read
part-slot-width = Card width
part-socket = Socket
part-sockets = Most sockets
part-speed = Ports
part-standard = Standard build
part-supplies = Power supplies
part-throughput = Whole card
part-ultra-ethernet = Ultra Ethernet
part-weight = Weight
part-write = Write
part-supplies-count = Power supplies
part-supplies-output = Output of each
budget-per-server = { $amount } / server
