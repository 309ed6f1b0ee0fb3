## Column headings

column-item = Item
column-check = Check
column-demand = Needed
column-capacity = Available
column-status = Status
column-quantity = Quantity
column-unit-price = Unit price
column-amount = Amount
column-component = Component
column-part = Part
column-tier = Tier
column-raw = Raw
column-usable = Usable
column-read = Read rate
column-network = Network
column-failure = Failure
column-stranded = GPUs stranded
column-bandwidth-left = Bandwidth left
column-cable = Cable or module
column-length = Length
column-switch = Switch
column-ports = Ports
column-longest = Longest cable
column-headroom = PFC headroom
column-ecn = ECN thresholds
column-marking = Marking
column-formula = Headroom formula
column-reserved = Reserved
column-buffer = Buffer
column-fit = Fit
column-counter = What to monitor
column-meaning = What a rise means

## Row labels

row-vram = GPU memory
row-ram = System memory
row-channels = Memory channels in use
row-cores = CPU cores
row-gpu-link = Between GPUs
row-gpu-pcie = GPU to host
row-lanes = PCIe lanes in use
row-idle-power = Idle power
row-typical-power = Typical power
row-maximum-power = Maximum power
row-supplies = Power supplies
row-technology = Technology
row-hosts = Hosts
row-switches = Switches
row-leaves = Leaf switches
row-spines = Spine switches
row-cores-tier = Core switches
row-host-links = Links to hosts
row-leaf-links = Leaf to spine links
row-spine-links = Spine to core links
row-oversubscription = Oversubscription
row-injection = Bandwidth of all hosts
row-bisection = Bisection bandwidth
row-hops = Switches on the longest path
row-latency = Latency on that path
row-spare-ports = Spare ports
row-islands = Islands

## Cells

cell-share = { $used } of { $all }
cell-at-most = at most { $amount }
cell-no-islands = none
cell-not-given = not given
cell-off-guideline = Off guideline
cell-islands = { $count }, with { $gpus } { $gpus ->
        [one] GPU
       *[other] GPUs
    } cut off
cell-one-switch = One switch ({ $name })
cell-one-link = One link ({ $name })
cell-unmanaged = 0 ({ $count } unmanaged)

## Budgets

checks-power = Power
checks-cooling = Cooling
checks-memory = Memory
checks-bandwidth = Bandwidth
checks-price = Price
tile-gpu-slot = A GPU gets { $capacity } of its { $demand } lanes

## The bill

bill-servers = Servers
bill-site = Racks, power and cooling
bill-device = { $group }: { $part }
bill-cable = { $part }, { $length }
bill-left-out = { $part }, left out of the standard build
bill-base-system = { $item }, base system
bill-credits = Standard parts not fitted
bill-no-price = no price
bill-subtotal = Subtotal
bill-total = Total
bill-note-indicative = { $mark } Indicative: a past list or street price, not an offer.
bill-note-assumed = { $mark } Assumed: a placeholder price, to be replaced by a quotation.
bill-note-unpriced = { $count ->
        [one] One line has
       *[other] { $count } lines have
    } no price yet, so the true total is higher.

## A server’s parts

parts-chassis = System
parts-gpus = GPUs
parts-cpus = CPUs
parts-memory = Memory
parts-adapters = { $network ->
        [storage] Storage adapters
        [management] Management adapters
       *[compute] Compute adapters
    }
parts-drives = { $tier ->
        [capacity] Capacity drives
        [archive] Archive drives
       *[fast] Fast drives
    }
parts-with-note = { $part }, { $note }
parts-trays = { $count } compute { $count ->
        [one] tray
       *[other] trays
    }
parts-cores = { $count } { $count ->
        [one] core
       *[other] cores
    }
parts-power-limit = limited to { $limit }
parts-gpu-link = { $kind ->
        [nvlink] NVLink
        [bridge] NVLink bridge
        [mesh] Direct mesh
       *[pcie] PCIe
    }, { $count } GPUs at { $rate }
parts-pcie = PCIe { $generation }.0 x{ $lanes }
parts-supplies = { $spare ->
        [0] { $count }, none spare
       *[other] { $needed }+{ $spare }
    }
storage-tier = { $tier ->
        [capacity] Capacity: processed data and checkpoints
        [archive] Archive: raw data and old models
       *[fast] Fast: the system and the data in use
    }

## The RoCE sheet

roce-formula-published = Published for this chip
roce-formula-borrowed = From another chip; a guide
roce-pause = PFC pause frames and time paused
roce-pause-meaning = ECN acts too late, or one host reads slowly. Pauses spread to innocent traffic.
roce-ecn = ECN marks and congestion notifications
roce-ecn-meaning = Queues are building. Marks without pauses show that the thresholds work.
roce-drops = Drops on the lossless priority
roce-drops-meaning = The headroom is too small, or traffic is in the wrong class. It should stay at zero.
roce-retries = Retransmissions and packets out of sequence
roce-retries-meaning = Packets are being lost or reordered, and the adapters are sending them again.
roce-errors = Uncorrected FEC errors and link flaps
roce-errors-meaning = A module or a fibre is dirty or failing. One such link slows a whole job.
