## Budget checks

check-site-cap = Site power limit
check-rack-power = Rack feed
check-rack-failover = Rack with one feed lost
check-rack-cap = Limit per rack
check-outlet = Outlet
check-supplies = Power supplies
check-supplies-left = Supplies with one feed lost
check-ups = UPS
check-total-power = Total power
check-rack-air = Rack cooling
check-rack-liquid = Rack coolant loop
check-room-air = Room cooling
check-coolant-plant = Coolant units
check-coolant-flow = Coolant flow
check-ram = RAM for the GPUs
check-channels = Memory channels
check-dimm-slots = Memory slots
check-lanes = PCIe lanes
check-nic-slot = Adapter’s slot
check-switch-ports = Switch ports
check-links = Links
check-oversubscription = Oversubscription
check-islands = Network in one piece
check-storage = Storage to GPU
check-price = Price against budget

## Counts and constants in "why this number?"

figure-group = Group
figure-quantity = Quantity
figure-fitted = Number fitted
figure-in-rack = Number in the rack
figure-nodes = Nodes
figure-gpus = GPUs
figure-gpus-in-server = GPUs in a server
figure-racks = Racks
figure-unbuilt-fabric = Fabric that cannot be built
figure-missing-part = Missing part
figure-bits-per-byte = Bits in a byte
figure-seconds-per-hour = Seconds in an hour
figure-seconds-per-minute = Seconds in a minute

## A server’s power

figure-idle-each = Idle power of one
figure-typical-each = Typical power of one
figure-maximum-each = Maximum power of one
figure-vendor-maximum = Vendor’s maximum
figure-standard-build = Standard build, from its parts
figure-this-build = This build, from its parts
figure-lighter-build = Share of the standard build
figure-part-power = Rated power
figure-parts-power = Power
figure-gpu-power = GPUs
figure-gpu-power-limit = GPU power limit
figure-host-power = CPUs, memory, adapters and drives
figure-idle-share = Share drawn when idle
figure-switch-chips = PCIe and NVLink switch chips
figure-switch-chips-each = Switch chips for each GPU
figure-board-power = Board and management
figure-fans = Allowance for fans
figure-supply-load = Load on the supplies
figure-supply-efficiency = Supply efficiency
figure-supply-each = One supply
figure-supply-output = All supplies together
figure-low-line-output = What the supplies give at this voltage
figure-supplies-needed = Supplies needed
figure-supplies-left = Supplies left after losing a feed
figure-supply-wanted = Load with its margin
figure-switch-power = Switch without optics
figure-optics = Optics and active cables
figure-modules = Modules of one kind
figure-module-power = One module
figure-modules-each = Modules in each device

## Circuits and the UPS

figure-idle-power = Idle power
figure-typical-power = Typical power
figure-maximum-power = Maximum power
figure-facility-power = Power with cooling and losses
figure-pue = PUE
figure-site-cap = Site power limit
figure-volts = Voltage
figure-line-volts = Voltage, line to line
figure-root-three = √3 for three phases
figure-three-phase-volts = Voltage over three phases
figure-breaker = Breaker rating
figure-pdu-current = PDU rating
figure-derating = Share for continuous load
figure-power-factor = Power factor
figure-current = Current
figure-outlet-power = Outlet capacity
figure-feed-power = Capacity of one feed
figure-feed-load = Load on each live feed
figure-feeds = Feeds
figure-feeds-left = Feeds left after losing one
figure-rack-power-limit = Power available to a rack
figure-rack-maximum = Maximum power of the rack
figure-rack-typical = Typical power of the rack
figure-cords = Cords on one PDU
figure-ups-rating = Rating of one unit
figure-ups-power = UPS capacity
figure-ups-power-needed = UPS power needed
figure-ups-apparent-needed = UPS apparent power needed
figure-ups-battery = Battery of one unit
figure-ups-battery-needed = Battery needed
figure-ups-runtime = Estimated runtime
figure-ups-runtime-wanted = Runtime required

## Cooling

figure-heat = Heat
figure-air-heat = Heat into the air
figure-liquid-heat = Heat into the coolant
figure-liquid-each = Heat into the coolant from one
figure-liquid-share = Share to the coolant
figure-btu-per-watt = BTU/h in a watt
figure-btu-per-ton = BTU/h in a ton
figure-room-cooling = Room cooling
figure-rack-air = Rack’s heat into the air
figure-rack-air-limit = Air cooling for a rack
figure-rack-cap = Power allowed for a rack
figure-rack-liquid = Rack’s heat into the coolant
figure-rack-liquid-limit = Liquid cooling for a rack
figure-airflow = Airflow
figure-air-heat-capacity = Heat capacity of air, J/(m³ K)
figure-air-rise = Temperature rise of the air
figure-air-density = Air density at this altitude
figure-fan-airflow = Air that one server’s fans pull
figure-fans-airflow = Air that all fans pull
figure-coolant-flow = Coolant flow
figure-coolant-heat-capacity = Heat capacity of coolant, J/(L K)
figure-coolant-rise = Temperature rise of the coolant
figure-coolant-unit-rating = Rating of one unit
figure-coolant-plant = All coolant units

## Racks

figure-rack-units = Rack units in use
figure-depth = Deepest device
figure-weight-each = Weight of one
figure-rack-weight = Weight of the equipment
figure-rack-load-limit = What the rack and the floor carry
figure-empty-rack = Empty rack
figure-loaded-rack = Full rack

## Memory and cores

figure-ram = RAM
figure-server-ram = RAM in a server
figure-ram-each = Size of one
figure-ram-wanted = RAM by the rule of thumb
figure-vram = GPU memory
figure-server-vram = GPU memory in a server
figure-vram-each = As the driver reports it
figure-channels = Memory channels
figure-channels-used = Channels in use
figure-dimms = Memory modules
figure-dimm-slots = Memory slots
figure-cores-wanted = Cores by the rule of thumb

## Links inside a server

figure-lanes = PCIe lanes available
figure-lanes-used = PCIe lanes in use
figure-cpu-lanes = Lanes of one CPU
figure-gpu-lanes = Lanes for GPUs
figure-nic-lanes = Lanes for adapters
figure-drive-lanes = Lanes for drives
figure-chipset-lanes = Lanes from the chipset
figure-lane-rate = Rate of one lane
figure-slot-lanes = Lanes in the slot
figure-slot-throughput = What the slot passes
figure-nic-throughput = What the adapter moves
figure-nic-ports-rate = Rate of the adapter’s ports
figure-gpu-pcie = GPU’s PCIe link
figure-gpu-link = Link between GPUs
figure-gpu-pair-link = Link to one other GPU
figure-gpu-peers = Other GPUs
figure-per-gpu = Bandwidth for each GPU

## Networks

figure-links = Links
figure-ports = Ports
figure-ports-used = Ports in use
figure-islands = Separate parts
figure-one-network = One whole network
figure-node-injection = What one node can send
figure-injection = What all nodes can send
figure-halves = Two halves
figure-cut-share = Share that crosses the thinnest cut
figure-left-after-failure = Share left after the failure
figure-servers-installed = Servers installed
figure-servers-running = Servers still running
check-servers-powered = Servers with power
check-servers-cooled = Servers with cooling
figure-bisection = Bisection bandwidth
figure-downlinks = Links down from a switch
figure-uplinks = Links up from that switch
figure-non-blocking = Non-blocking
figure-oversubscription = Oversubscription
figure-latency = Latency of the longest path
figure-switch-latency = Through one switch
figure-crossings = Switches crossed
figure-in-switches = Time in switches
figure-in-cables = Time in cables
figure-path-length = Length of the path
figure-time-per-metre = Time for each metre
figure-route = Longest cable route

## RoCE

figure-pfc-headroom = PFC headroom
figure-pfc-exact = Headroom before rounding
figure-pfc-rounded = Rounded up to whole packets
figure-pfc-in-flight = Data that arrives after a pause
figure-pfc-mtu = Largest frame
figure-pfc-cable = In the cable, there and back
figure-pfc-response = Sent while the peer reacts
figure-pfc-chip = Inside the switch chip
figure-pfc-cell-waste = Swelling of small packets
figure-pfc-packet = Lossless packet size
figure-pfc-xon = Threshold to resume
figure-pfc-ports = Reserve for like ports
figure-pfc-reserved = Buffer reserved
figure-switch-buffer = Switch buffer

## Storage

figure-raw-storage = Raw capacity
figure-raw-each = Raw in one server
figure-usable-storage = Usable capacity
figure-usable-each = Usable in one server
figure-storage-need = What the GPUs read
figure-server-need = What a lone server reads
figure-read-alone = For each GPU in a lone server
figure-read-together = For each GPU in a cluster
figure-storage-read = What storage delivers
figure-local-read = From the servers’ own drives
figure-drives-read = Drives of one server
figure-shared-read = From storage servers
figure-served = All storage servers
figure-served-each = One storage server
figure-storage-ports = Its network ports
figure-client-ports = Ports of the GPU servers

## Price

figure-price = Price
figure-price-servers = Servers
figure-price-compute = Compute network
figure-price-storage = Storage network
figure-price-management = Management network
figure-price-site = Racks, power and cooling
figure-client-budget = Budget

## Assumptions

figure-tight-share = Tight from
figure-tight-share-help = A budget turns amber above this share of its capacity.
figure-cores-per-gpu = CPU cores for each GPU
figure-cores-per-gpu-help = Fewer physical cores leave a GPU waiting for data.
figure-ram-per-vram = RAM as a multiple of GPU memory
figure-ram-per-vram-help = A rule of thumb. NVIDIA’s own recent systems ship with less than twice.
figure-supply-margin = Power supply margin
figure-supply-margin-help = A server’s supplies should give this many times its maximum load.
figure-transient-margin = Supply margin for gaming GPUs
figure-transient-margin-help = Gaming cards spike above their rating for milliseconds, which trips a tight supply.
figure-supply-efficiency-floor = Lowest good supply efficiency
figure-supply-efficiency-floor-help = The Platinum class reaches 91% at full load.
figure-gpu-load = Typical GPU load
figure-gpu-load-help = The share of its power limit that a GPU draws through a training run.
figure-host-load = Typical host load
figure-host-load-help = The share of their rating that CPUs, memory, adapters and drives draw meanwhile.
figure-dense-fan-share = Fans in servers with GPU modules
figure-dense-fan-share-help = Fan power at full speed, as a share of what the fans cool.
figure-fan-share = Fans in other servers
figure-fan-share-help = Fan power at full speed, as a share of what the fans cool.
figure-switch-peak = Switch maximum over typical
figure-switch-peak-help = Used where the vendor publishes no maximum.
figure-ups-margin = UPS margin
figure-ups-margin-help = A UPS should be rated for this many times the maximum load.
figure-inverter-efficiency = UPS inverter efficiency
figure-inverter-efficiency-help = The share of the battery’s energy that reaches the load.
figure-discharge-depth = Battery depth of discharge
figure-discharge-depth-help = The share of a battery that may be drained.
figure-allowed-oversubscription = Allowed oversubscription
figure-allowed-oversubscription-help = A compute fabric that is thinner than this gets a warning.
figure-numa-penalty = Loss across CPU sockets
figure-numa-penalty-help = The bandwidth lost when a GPU’s adapter is on the other socket. It depends on the software.
figure-stranded-share = GPUs that one failure may cut off
figure-stranded-share-help = In production, a switch or link that cuts off this share or more gets a warning.
figure-embedded-manager-nodes = Limit of a switch’s subnet manager
figure-embedded-manager-nodes-help = A larger InfiniBand fabric needs its manager on a server.
figure-services-from-servers = Servers that make a cluster
figure-services-from-servers-help = From this many, a production design needs a login server and a management network.
figure-loose-cable = Cable length outside racks
figure-loose-cable-help = The length of a link between devices that stand in no rack.
check-gpu-slot = Lanes of a GPU’s slot
figure-gpu-slot-wanted = Lanes that a GPU can use
