### Findings, their fixes and the checklist. $network is compute, storage or management.

## What goes into a server

finding-misfit = The { $part } does not fit
finding-misfit-detail = { $why }
finding-no-slots = Too few slots for the { $part }
finding-no-slots-detail = { $why }
finding-no-cpu = A server has no CPU
finding-no-cpu-detail = It cannot start without one.
finding-no-memory = A server has no memory
finding-no-memory-detail = It cannot start without at least one module.
finding-passive-airflow = The { $part } would overheat
finding-passive-airflow-detail = This card has no fan and relies on a server’s ducted air, which the { $chassis } does not provide.
finding-few-cores = Too few CPU cores for the GPUs
finding-few-cores-detail = Feeding { $gpus ->
        [one] one GPU
       *[other] { $gpus } GPUs
    } takes about { $demand } cores, and the server has { $limit }. The GPUs would wait for data.
finding-small-platform = The CPU platform is small for { $gpus } GPUs
finding-small-platform-detail = As fitted, the { $part } has few memory channels and PCIe lanes for so many GPUs. A larger platform keeps them busier.
finding-few-lanes = Too few PCIe lanes
finding-few-lanes-detail = The cards and drives need { $demand } lanes, and the CPUs have { $limit }.
finding-narrow-gpus = GPUs run on { $width } of 16 PCIe lanes
finding-narrow-gpus-detail = The { $lanes } lanes of this server are shared out, so each GPU gets { $rate } each way. Loading data and exchanges between GPUs take longer.
finding-old-pcie = GPUs run on PCIe { $generation }
finding-old-pcie-detail = Each GPU gets { $rate } each way. That is enough to serve a model, but slows training.
finding-slow-slot = The slot holds back the { $part }
finding-slow-slot-detail = Its ports carry { $demand }, but a PCIe { $generation } slot with { $width } lanes passes at most { $limit }.
finding-remote-nic = { $count ->
        [one] A GPU is far from the network adapter
       *[other] { $count } GPUs are far from the network adapter
    }
finding-remote-nic-detail = Traffic has to cross to the other CPU socket, which can cost about { $penalty } of the bandwidth.
finding-geforce = The { $part } is not licensed for data centres
finding-geforce-detail = NVIDIA’s GeForce driver licence excludes use in a data centre. Professional cards have no such term.
finding-desktop = A desktop is planned for production
finding-desktop-detail = The { $chassis } has no spare power supply and no remote management. It suits prototyping.
finding-no-bmc = No remote management
finding-no-bmc-detail = The { $chassis } has no management controller, so somebody must be on site to diagnose or restart it.

## Memory

finding-little-ram = Little RAM for the GPUs
finding-little-ram-detail = The server has { $limit } of RAM for { $vram } of GPU memory. The rule of thumb asks for { $demand }, so that data loading does not swap.
finding-no-ecc = Memory errors would go uncorrected
finding-no-ecc-detail = With { $part } memory this server has no ECC. One flipped bit can spoil a run of several days unnoticed.
finding-ddr4 = The { $chassis } uses DDR4 memory
finding-ddr4-detail = DDR5 moves at least half as much again, which helps the CPUs to keep the GPUs fed.
finding-idle-channels = Memory channels stand idle
finding-idle-channels-detail = Only { $count } of { $channels } channels { $count ->
        [one] has
       *[other] have
    } a module, so the CPUs get { $share } of their memory bandwidth.
finding-uneven-channels = Memory is spread unevenly
finding-uneven-channels-detail = { $count } modules do not divide evenly over { $channels } channels, so part of the memory is slower.
finding-no-free-dimm-slot = No slot is free for more memory
finding-no-free-dimm-slot-detail = All { $slots } slots are filled. Fewer, larger modules give as much and leave room to grow.

## Power supplies

finding-supplies-overloaded = The power supplies are overloaded
finding-supplies-overloaded-detail = The server needs up to { $demand }, and its supplies give { $limit }.
finding-supplies-thin = The power supplies have little margin
finding-supplies-thin-detail = A load of { $load } calls for { $demand } of supplies. The server has { $limit }.
finding-supply-spikes = Power spikes may trip the supply
finding-supply-spikes-detail = Gaming GPUs briefly draw far above their rating. A load of { $demand } is safe with { $wanted } of supplies, and the server has { $limit }.
finding-no-spare-supply = No spare power supply
finding-no-spare-supply-detail = { $count ->
        [one] The server has a single supply. If it fails, the server stops.
       *[other] At { $load } the server needs all { $count } of its supplies, so it cannot lose one at full load.
    }
finding-wasteful-supplies = The power supplies waste energy
finding-wasteful-supplies-detail = They are { $efficiency } efficient at full load, against { $floor } for the Platinum class. The difference is paid for as power and again as cooling.
finding-low-voltage = The supplies need { $needed }
finding-low-voltage-detail = On { $volts } they give only { $limit }, and the server needs up to { $demand }.
finding-feed-loss-slows = Losing a feed slows the { $chassis }
finding-feed-loss-slows-detail = With one of { $feeds } feeds lost, { $left } of its { $count } supplies { $left ->
        [one] stays
       *[other] stay
    } live. Full speed takes { $needed }.
finding-feed-loss-stops = Losing a feed stops the { $chassis }
finding-feed-loss-stops-detail = With one of { $feeds } feeds lost, { $left } of its { $count } supplies { $left ->
        [one] stays
       *[other] stay
    } live. It needs { $needed }.

## Circuits and the UPS

finding-outlet-overloaded = The outlet is overloaded
finding-outlet-overloaded-detail = At { $load } this draws { $demand } on { $volts }. The circuit allows { $limit } continuously.
finding-rack-overloaded = { $racks ->
        [one] A rack overloads its circuit
       *[other] { $racks } racks overload their circuits
    }
finding-rack-overloaded-detail = A rack draws up to { $demand }, and { $feeds ->
        [one] its feed gives
       *[other] its { $feeds } feeds together give
    } { $limit }.
finding-feed-overloaded = { $racks ->
        [one] A rack overloads if a feed fails
       *[other] { $racks } racks overload if a feed fails
    }
finding-feed-overloaded-detail = A rack draws up to { $demand }. It has { $feeds } feeds of { $feed } each, so losing one leaves { $limit }.
finding-one-feed = Racks depend on one feed
finding-one-feed-detail = One tripped breaker, or work on it, would stop a whole rack.
finding-no-pdu = No PDU suits the feed
finding-no-pdu-detail = No PDU in the catalog carries { $amperes }, so power distribution is neither checked nor priced.
finding-pdu-phases = The PDU does not match the feed
finding-pdu-phases-detail = One is single-phase and the other three-phase, so the { $part } cannot be connected.
finding-few-outlets = { $racks ->
        [one] A rack has too few outlets
       *[other] { $racks } racks have too few outlets
    }
finding-few-outlets-detail = Up to { $demand } cords go to one PDU, which has { $limit } outlets.
finding-no-ups = No UPS
finding-no-ups-detail = A power cut would stop { $load } of equipment at once, losing the work in progress.
finding-small-ups = The UPS is too small
finding-small-ups-detail = With its margin the load calls for { $demand }. The UPS gives { $limit }.
finding-short-runtime = The UPS runs out too soon
finding-short-runtime-detail = Its batteries last about { $runtime } at full load, and { $wanted } is required.
finding-over-site-cap = The site’s power limit is exceeded
finding-over-site-cap-detail = { $facility ->
        [yes] With cooling and losses, the design needs { $demand }. The site allows { $limit }.
       *[no] The equipment draws up to { $demand }. The site allows { $limit }.
    }

## Cooling

finding-hot-racks = { $racks ->
        [one] A rack runs too hot
       *[other] { $racks } racks run too hot
    }
finding-hot-racks-detail = A rack gives off up to { $demand } into the air, and the cooling removes { $limit } from each.
finding-rack-over-cap = { $racks ->
        [one] A rack draws more than is allowed
       *[other] { $racks } racks draw more than is allowed
    }
finding-rack-over-cap-detail = A rack draws up to { $demand }. The site allows { $limit } for each, however it is cooled.
finding-hot-room = The room’s cooling is too small
finding-hot-room-detail = The equipment gives off { $demand } ({ $btu }) into the air. The room removes { $limit }.
finding-no-liquid-loop = { $racks ->
        [one] A rack needs liquid cooling
       *[other] { $racks } racks need liquid cooling
    }
finding-no-liquid-loop-detail = Up to { $demand } of a rack’s heat must leave through coolant, and the site has no loop.
finding-small-liquid-loop = { $racks ->
        [one] A rack overloads its coolant loop
       *[other] { $racks } racks overload their coolant loops
    }
finding-small-liquid-loop-detail = A rack puts up to { $demand } into the coolant, and the loop takes { $limit } from each.
finding-small-coolant-plant = Too few coolant units
finding-small-coolant-plant-detail = The design needs { $demand }, and the units handle { $limit }.
finding-little-to-liquid = Too little heat goes to liquid
finding-little-to-liquid-detail = Coolant takes { $share } of the heat, and { $required } is required. The other { $air } goes into the room.
finding-high-site = The site is very high
finding-high-site-detail = At { $altitude } thin air cools poorly, and equipment is usually rated to { $limit }. Confirm with the vendors.
finding-warm-inlet = The air is too warm for the { $chassis }
finding-warm-inlet-detail = It is supplied at { $inlet }. At this altitude the server allows { $limit }.

## Racks

finding-rack-too-full = { $racks ->
        [one] A rack is overfilled
       *[other] { $racks } racks are overfilled
    }
finding-rack-too-full-detail = The equipment takes up to { $demand }, and a rack has { $limit }.
finding-rack-collision = { $racks ->
        [one] Equipment collides in a rack
       *[other] Equipment collides in { $racks } racks
    }
finding-rack-collision-detail = Pinned devices overlap, reach above the top of the rack, or leave no gap large enough for the others.
finding-too-deep = { $racks ->
        [one] A rack is too shallow
       *[other] { $racks } racks are too shallow
    }
finding-too-deep-detail = The equipment is up to { $demand } deep, and the rack takes { $limit }.
finding-too-heavy = { $racks ->
        [one] A rack is too heavy
       *[other] { $racks } racks are too heavy
    }
finding-too-heavy-detail = A rack holds up to { $demand } of equipment, and it or the floor carries { $limit }.
finding-too-heavy-for-lift = { $racks ->
        [one] A rack is too heavy for the lift
       *[other] { $racks } racks are too heavy for the lift
    }
finding-too-heavy-for-lift-detail = A rack-scale system arrives whole and weighs { $demand }. The lift carries { $limit }.
finding-fill-on-site = { $racks ->
        [one] A rack must be filled on site
       *[other] { $racks } racks must be filled on site
    }
finding-fill-on-site-detail = A full rack weighs up to { $demand }, and the lift carries { $limit }.
finding-too-many-racks = The room is too small
finding-too-many-racks-detail = The design takes { $demand } racks, and the room holds { $limit }.

## Links that cannot be made

finding-no-adapter = The { $chassis } has no { $network } adapter
finding-no-adapter-detail = The { $chassis } needs a network adapter before it can join the { $network } network.
finding-protocol-mismatch = InfiniBand cannot talk to Ethernet
finding-protocol-mismatch-detail = The { $near } and the { $far } have no protocol in common.
finding-no-cable = No cable joins these ports
finding-no-cable-detail = The { $near } ({ $near-speed }) and the { $far } ({ $far-speed }) differ in socket or signalling, and nothing in the catalog bridges them.
finding-dangling-link = A link leads nowhere
finding-dangling-link-detail = One of its ends is missing from the design, or cannot be joined in this way.
finding-too-few-server-ports = The { $chassis } has too few ports
finding-too-few-server-ports-detail = Its links take { $demand } ports on each server, which has { $limit }.
finding-mesh-too-large = Too many to wire back to back
finding-mesh-too-large-detail = Without a switch, each device needs a port for every other. These have too few.
finding-few-ports = The { $part } has too few ports
finding-few-ports-detail = The fullest switch needs { $demand } ports in { $cages } sockets. It has { $limit } in { $room }.
finding-beyond-reach = No cable reaches
finding-beyond-reach-detail = The longest route is { $demand }. At { $speed }, the cables that fit these ports reach { $limit }.
finding-far-infiniband = InfiniBand runs too far
finding-far-infiniband-detail = Over { $route }, ordinary InfiniBand ports cannot keep a link full. Use extenders or Ethernet.

## Fabrics that cannot be built

finding-planes-uneven = The ports do not divide into { $planes } planes
finding-planes-uneven-detail = Every plane needs equally many of a server’s ports, and it has { $ports }.
finding-too-many-kinds = Too many kinds of server in one fabric
finding-too-many-kinds-detail = A fabric joins at most { $limit } different sets of adapters.
finding-too-few-switches = { $switches ->
        [one] One switch is not enough
       *[other] { $switches } switches are not enough
    }
finding-too-few-switches-detail = The fabric needs { $demand } ports. This shape gives { $limit } with the { $switch }.
finding-leaf-too-small = The leaves have too few ports
finding-leaf-too-small-detail = Each leaf needs { $demand } ports for servers, and the { $switch } leaves { $limit } beside its uplinks.
finding-pod-too-large = The pods are too large
finding-pod-too-large-detail = With the { $switch }, the spines of one pod serve at most { $limit } servers.
finding-too-large = Too large for { $tiers } tiers of this switch
finding-too-large-detail = The fabric must join { $demand } ports, and { $tiers } tiers of the { $switch } stop at { $limit }. It takes a switch with more ports, more planes, or oversubscription between pods.

## How well a network works

finding-islands = The { $network } network is in { $count } parts
finding-islands-detail = { $gpus ->
        [0] Servers in different parts cannot reach each other.
        [one] Servers in different parts cannot reach each other, which cuts one GPU off from the rest.
       *[other] Servers in different parts cannot reach each other, which cuts { $gpus } GPUs off from the rest.
    }
finding-oversubscribed = The fabric is oversubscribed { $demand }
finding-oversubscribed-detail = Its two halves exchange { $bisection }, which is { $share } of what the servers can send. Jobs that span switches may wait on the network.
finding-slow-ports = The switch ports hold back the adapters
finding-slow-ports-detail = Each GPU gets { $rate } as wired, and its adapters could give it { $possible }.
finding-single-point = { $what ->
        [link] One link
       *[switch] One switch
    } can cut off { $gpus ->
        [one] a GPU
       *[other] { $gpus } GPUs
    }
finding-single-point-detail = The { $network } network has no other path to them if it fails.
finding-single-point-servers = { $what ->
        [link] One link
       *[switch] One switch
    } can cut off { $servers ->
        [one] a server
       *[other] { $servers } servers
    }
finding-single-point-servers-detail = { finding-single-point-detail }
finding-switchless = { $count } servers are wired without a switch
finding-switchless-detail = Each pair gets only part of a server’s ports, and adding a server means recabling all of them.
finding-direct-subnets = Direct InfiniBand links need a subnet manager
finding-direct-subnets-detail = Without a switch each link is a subnet of its own, so one of its servers must run OpenSM for it.
finding-no-subnet-manager = InfiniBand has no subnet manager
finding-no-subnet-manager-detail = No switch on the { $network } network runs one, and no link comes up without it.
finding-small-subnet-manager = The switch’s subnet manager is too small
finding-small-subnet-manager-detail = The { $network } network has { $demand } adapter ports, and a manager inside a switch handles { $limit }.
finding-not-lossless = The { $part } cannot carry RoCE
finding-not-lossless-detail = RDMA over Ethernet needs flow control (PFC) and congestion marking (ECN) on every switch and adapter.
finding-not-ultra-ethernet = The { $part } lacks Ultra Ethernet
finding-not-ultra-ethernet-detail = Its traffic would run as ordinary RoCE.
finding-small-buffer = The switch’s buffer may be too small
finding-small-buffer-detail = In the worst case, lossless operation reserves { $demand } for these ports and cable lengths. The switch has { $limit }.
finding-uneven-rails = GPUs share the adapters unevenly
finding-uneven-rails-detail = { $gpus } GPUs do not divide evenly over { $cards } adapters, so the busiest adapter sets the pace.
finding-shared-network = Storage or management shares the compute network
finding-shared-network-detail = Their bursts delay the exchanges between GPUs, and every GPU waits for the slowest.
finding-straggler = The slowest servers set the pace
finding-straggler-detail = { $group } has { $pace } of the best GPU or network speed in this cluster. A job that spans all servers waits for it.
finding-extreme-scale = Consider Ultra Ethernet at this size
finding-extreme-scale-detail = At { $gpus } GPUs, spreading each flow over many paths avoids the hot spots that RoCE suffers. The standard is still young.
finding-no-gpu-direct = The { $part } lacks GPUDirect RDMA
finding-no-gpu-direct-detail = Data between servers takes a detour through system memory, which adds delay and loads the CPUs.
finding-no-management-network = No management network
finding-no-management-network-detail = A cluster needs a separate network to install, watch and restart its servers.
finding-no-login-server = No login server
finding-no-login-server-detail = Users and the job scheduler need a server of their own, so that they do not take a GPU server’s.

## Storage

finding-slow-storage = Storage is too slow for the GPUs
finding-slow-storage-detail = The GPUs read about { $demand } of this kind of data, and storage delivers { $limit }.
finding-missing-tier = { $tier ->
        [fast] No fast storage
        [capacity] No capacity storage
       *[archive] No archive storage
    }
finding-missing-tier-detail = { $tier ->
        [fast] The system and the data in use belong on NVMe drives in each server.
        [capacity] Prepared data and checkpoints need room beyond the fast drives, here or on storage that already exists.
       *[archive] Raw data and old models are cheapest on hard disks, here or on storage that already exists.
    }
finding-short-array = Too few drives for the RAID level
finding-short-array-detail = It needs { $needed } drives, and the server has { $count } × { $part }.
finding-unprotected-data = One drive failure loses data
finding-unprotected-data-detail = No drive holds a second copy. Use RAID, or plan a backup.

## The project

finding-no-support = No time is set for replacing parts
finding-no-support-detail = Nothing says how soon a failed part is replaced.
finding-over-budget = Over budget
finding-over-budget-detail = The design costs { $demand }, and the budget is { $limit }.
finding-unpriced = { $count ->
        [one] The { $part } has no price
       *[other] { $count } items have no price
    }
finding-unpriced-detail = The total leaves out { $count ->
        [one] this item
       *[other] the { $part } and the other unpriced items
    }, so the real price is higher.
finding-unknown-figure = { $what ->
        [size] The size of the { $part } is unknown
       *[power] The power of the { $part } is unknown
    }
finding-unknown-figure-detail = { $what ->
        [size] Its depth or weight is missing, so its rack is not fully checked.
       *[power] A figure for it or its cables is missing, so power and cooling are only lower bounds.
    }
finding-missing-part = A part is missing
finding-missing-part-detail = The design uses “{ $part }”, which the project does not hold. Totals leave it out.
finding-beyond-limits = The project cannot be sized
finding-beyond-limits-detail = { $why }

## Fixes, which are labels on buttons

fix-use-part = Use the { $part }
fix-other-chassis = Move to the { $chassis }
fix-remove-part = Remove the { $part }
fix-keep-parts = Keep { $count } × { $part }
fix-remove-group = Remove this equipment
fix-fit-cpus = Fit { $count } × { $part }
fix-fit-memory = Fit { $size } ({ $count } × { $each })
fix-add-bmc = Add remote management
fix-nic-per-socket = Give each socket an adapter
fix-spread-nics = Spread adapters over the sockets
fix-use-adapters = { $count ->
        [one] Use one adapter
       *[other] Use { $count } adapters
    }
fix-add-drives = Add { $count } × { $part }
fix-add-storage-server = Add a storage server
fix-no-raid = Use the drives without RAID
fix-protect-drives = Protect the drives with RAID
fix-limit-gpus = Limit each GPU to { $limit }
fix-larger-supplies = { $count ->
        [one] Fit a { $size } supply
       *[other] Fit { $count } supplies of { $size }
    }
fix-double-supplies = { $count ->
        [one] Add a spare supply
       *[other] Add { $count } spare supplies
    }
fix-better-supplies = Fit Platinum supplies
fix-other-circuit = { $phases ->
        [three] Use { $volts }, { $amperes }, three-phase
       *[one] Use a { $volts }, { $amperes } circuit
    }
fix-more-feeds = Give each rack { $feeds } feeds
fix-automatic-pdu = Choose the PDU automatically
fix-use-units = Use { $count } × { $part }
fix-fewer-servers = Reduce to { $count } × { $group }
fix-fit-budget = Reduce “{ $group }” to the most that fit the budget
misfit-beyond-budget = Even the fewest of these servers leave the price above the budget.
fix-other-cooling = { $method ->
        [passive] Fit passive rear doors
        [active] Fit active rear doors
       *[containment] Contain the aisles
    }
fix-more-rack-cooling = Cool { $heat } per rack
fix-more-room-cooling = Install { $heat } of cooling
fix-add-liquid-loop = Add direct liquid cooling
fix-cooler-inlet = Supply air at { $inlet }
fix-repack = { $count ->
        [one] Put one server in each rack
       *[other] Put up to { $count } servers in a rack
    }
fix-unpin = Pack the racks automatically
fix-build-fabric = Build a fabric of { $part }
fix-automatic-shape = Choose the shape automatically
fix-use-planes = { $count ->
        [one] Use one plane
       *[other] Use { $count } planes
    }
fix-thinner-core = Oversubscribe between pods { $ratio }
fix-switch-to-ethernet = Use Ethernet: { $part }
fix-switch-to-infiniband = Use InfiniBand: { $part }
fix-use-rails = Wire by rail
fix-use-switches = Use switches
fix-use-pair = Use a pair of switches
fix-second-path = { $shape ->
        [pair] Use a pair of switches
       *[planes] Use two planes
    }{ $ports ->
        [second] , and a second adapter in each server
        [dual] , and two-port adapters
       *[fitted] {""}
    }
fix-raise-rack-cap = Allow { $power } for a rack
fix-non-blocking = Make it non-blocking
fix-remove-links = Remove these links
fix-host-subnet-manager = Run OpenSM on a server
fix-manager-ports = Add ports for a fabric manager
fix-settle-for-tcp = Run plain Ethernet
fix-settle-for-roce = Run RoCE
fix-add-login-server = Add a login server
fix-add-support = Add { $hours }-hour part replacement

## What to settle before ordering

checklist-proof-of-concept = Run your own code and data on comparable hardware before ordering. General benchmarks only approximate your workload.
checklist-acceptance-tests = Agree on acceptance tests: matching drivers and firmware, every link at full speed, and a burn-in of two to three days under load.
checklist-roce-tuning = Plan time to tune RoCE. Buffers, ECN thresholds and PFC must match on every switch and adapter.
checklist-roce-telemetry = Monitor pause frames, ECN marks, queue depths and drops for each priority from the first day.
checklist-roce-skills = Make the systems and network teams jointly responsible for RoCE, and let them rehearse under load before production.
checklist-gpudirect-ready = Check at installation that GPUDirect RDMA works. PCIe access control (ACS) and IOMMU settings can disable it without warning.
checklist-spares = Keep 5 to 10% of the servers as spares, so that a failure does not hold up a job.
checklist-circuit-load = Each device outside a rack is checked as if it had a circuit to itself. Have an electrician confirm any that share one.
checklist-licences = Software licences are not included. Check those for the operating system, the scheduler, fabric management and GPU software.
checklist-export-lifecycle = Confirm export rules, delivery times and end-of-sale dates with the supplier.
checklist-operating-cost = Budget for running the system as well as buying it: energy, cooling, support and staff.

## Growth

finding-recabling = Growth recables the { $network } network in { $period ->
        [year] year
       *[month] month
    } { $number }
finding-recabling-detail = { $change ->
        [switch] Servers that are wired to each other must move to a switch.
        [tier] The network grows to { $tiers } tiers, so installed links must move to other switches.
        [spines] It goes from { $before } to { $after } spines, so every leaf’s uplinks must be spread anew.
        [cores] It goes from { $before } to { $after } cores, so every spine’s uplinks must be spread anew.
       *[leaves] Installed links must be dealt out anew over more switches.
    } That interrupts service. Sizing for growth now costs more at first, and moves nothing later.
finding-outgrown = The { $network } network cannot grow as planned in { $period ->
        [year] year
       *[month] month
    } { $number }
finding-outgrown-detail = With its present shape and switches it cannot join that many servers, and would have to be replaced.
fix-size-ahead = Size for { $period ->
        [year] year
       *[month] month
    } { $number }{ $count ->
        [0] {""}
        [one] {" "}(+1 { $kind ->
            [spines] spine
           *[switches] switch
        })
       *[other] {" "}(+{ $count } { $kind ->
            [spines] spines
           *[switches] switches
        })
    }
