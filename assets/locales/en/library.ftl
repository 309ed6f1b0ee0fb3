file-not-a-library = it is not a library of Rackwright parts

## The library

library-command = My parts…
library-title = My parts
library-mine = My library
library-catalog = Catalog
library-own = Own
library-search = Search by name, vendor or kind
library-new = New part
library-done = Done
library-empty = No parts of your own yet
library-empty-advice = Describe a new part, or copy the nearest one from the catalog and change what differs. Your parts appear in the palette of every project.
library-copy-from-catalog = Copy from the catalog
library-edit-one = Edit { $part }
library-copy-one = Copy and edit { $part }
library-export-one = Export { $part }
library-delete-one = Delete { $part }
library-delete-title = Delete this part?
library-delete-question = “{ $part }” will leave your library for good. Projects that use it keep their own copy.
library-in-use = This part is used by { $servers }. Take it out there first.
library-saved = { $part } is in your library.
library-unread = Your library does not open, so nothing is written to it
library-read-again = Read it again
library-set-aside = Set it aside and start a new one
library-moved = The old file is now { $file }.

## Sharing

library-file-kind = Library of parts
library-export-all = Export all…
library-export-title = Export parts
library-exported = Exported { $count } { $count ->
        [one] part
       *[other] parts
    } to { $file }.
library-own-file = That file is your library itself. Choose another name.
library-import = Import…
library-import-title = Import parts
library-import-now = Import
library-imported = { $count ->
        [0] The file has nothing new.
        [one] Imported one part.
       *[other] Imported { $count } parts.
    }
library-clashes = Your library has another version of { $count ->
        [one] one part
       *[other] { $count } parts
    } in this file. Choose what to keep.
library-my-version = Mine
library-their-version = In the file
library-keep-mine = Keep mine
library-take-theirs = Take the file’s
library-keep-both = Keep both
library-for-all = For all:

## In the inspector and on the canvas

library-edit = Edit in my library
library-keep = Keep in my library
library-copy = Copy as a part of my own
library-compare = This project’s copy differs: compare
library-offer-cable = Let this project use it
library-drop = Take out of this project
library-hint-cable = Let the wiring use { $part }
library-no-source = No source was given.

## Updating a project’s copies

library-update-command = Update parts from the catalog…
library-update-title = Update parts from the catalog
library-update-lead = This project’s { $count ->
        [one] copy of one part differs
       *[other] copies of { $count } parts differ
    } from the catalog or your library. Nothing changes unless you take it.
library-update-one = Take the newer { $part }
library-update-take = { $count ->
        [0] Update
        [one] Update one part
       *[other] Update { $count } parts
    }
library-updated = Updated { $count ->
        [one] one part
       *[other] { $count } parts
    }.
library-up-to-date = This project’s parts match the catalog and your library.
library-tick-all = Take all
library-tick-none = Take none
library-in-project = In this project
library-newer = Would become
library-changed-here = You changed this part in this project. Updating it drops your figures.
library-sources = Sources
library-notes-on-trust = Notes on its figures
library-revised = Revised
library-effect = What it does to this option
library-now = Now
library-after = Afterwards
library-effect-note = All options share these parts. Prices typed in this project stay. One undo takes the whole update back.

## The form

library-new-title = New part: { $kind }
library-edit-title = Edit part: { $kind }
library-copy-name = { $name } (copy)
library-vendor = Vendor
library-generic = generic
library-name = Name
library-short-name = Short name
library-short-name-hint = For tight places, such as a slot on the canvas.
library-same-name = same as the name
library-price = List price
library-price-hint = For one, in US dollars. Clients see it, so do not type your cost. A price in a project’s own currency is typed in that project.
library-source = Source of your figures
library-source-help = It stays with the part, and clients may see it.
library-source-example = A data sheet’s address or title, or a measurement
library-needed = needed
library-missing = Fill this in.
library-choose-one = Choose at least one.
library-faults = { $count ->
        [one] One field needs
       *[other] { $count } fields need
    } your attention.
library-suggestions = Known values: { $field }
library-add-one = Add…
library-yours = Your figure
library-doubtful = Assumed or unverified
library-tip-yours = Your figure. Click to mark it as an assumption.
library-tip-assumed = Assumed, and proposals say so. Change it, or click to confirm it as yours.
library-tip-doubtful = Not checked against the vendor’s own documents. Change it, or click to confirm it as yours.
library-tip-published = From the sources of the catalog’s part. Click to confirm it as yours.
library-save = Save to my library
library-discard-title = Discard your changes?
library-discard-question = What you typed for this part has not been saved.
library-discard = Discard
library-keep-editing = Keep editing

## Kinds of part

kind-server = Server
kind-gpu = GPU
kind-cpu = CPU
kind-dimm = DIMM
kind-nic = NIC
kind-drive = Drive
kind-switch = Switch
kind-cable = Cable or optic
kind-rack = Rack
kind-pdu = PDU
kind-ups = UPS
kind-coolant-unit = Coolant unit

## Headings of the form

heading-board = Board
heading-card = Card
heading-chassis = Chassis
heading-ends = Ends
heading-links = Links
heading-load = Weight and load
heading-memory = Memory
heading-memory-and-compute = Memory and compute
heading-module = Module
heading-nics-and-drives = NICs and drives
heading-power = Power
heading-processor = Processor
heading-rating = Rating
heading-size = Size
heading-slots = Slots
heading-speed-and-power = Speed and power
heading-switching = Switching

## Fields. A message that ends in -hint explains the one without it.

part-advertised-gb = Memory, as sold
part-architecture = Architecture
part-architecture-hint = Predictions are calibrated for Ampere, Ada, Hopper, Blackwell and CDNA. Any other is marked as uncalibrated, with a wide range.
part-asic = Switch chip
part-bf16-hint = Without sparsity. Data sheets often print twice this figure.
part-board-power-hint = The board and its management, without CPUs, memory, cards and fans.
part-breakout-ports = Ports when split
part-breakout-speed = Splits down to
part-breakout-speed-hint = A lower speed at which the cages give more ports.
part-cage = Cage
part-cages = Cages
part-cages-hint = The sockets on the panel. A twin-port cage holds two ports.
part-chipset-lanes = Chipset lanes
part-chipset-lanes-hint = Lanes for NICs and drives that do not come from the CPU.
part-consumer = Desktop card
part-consumer-hint = Sold under a driver licence that excludes data centres.
part-driver-mib-hint = What the driver reports. While it is unknown, it is estimated from the memory as sold.
part-endurance = Endurance
part-endurance-hint = Writes of the whole drive per day.
part-ethernet-speed = Speed on Ethernet
part-ethernet-speed-hint = The port speed again, unless each port splits on Ethernet.
part-factory-built = Sold as a fixed system
part-factory-built-hint = A fixed system takes only the GPUs that are offered for it.
part-fp4-hint = Without sparsity. Type 0 if the GPU lacks it.
part-fp8-hint = Without sparsity. Type 0 if the GPU lacks it.
part-fp64-matrix-hint = Type 0 if the GPU lacks it.
part-gpu-forms = GPU forms
part-gpu-power-limit = GPU power limit
part-gpu-slot-width-hint = In slots.
part-has-uplinks = Separate uplink ports
part-head = Plug at the head
part-head-power = Power of the head
part-height-hint = In rack units, rounded up. A tower may have 0.
part-idle-power = Idle power
part-in-network-reduction = In-network reduction
part-interface = Interface
part-kind = Kind
part-lanes = PCIe lanes
part-lanes-paired-hint = For each of two sockets, after the lanes that join them.
part-leg = Plug on each leg
part-leg-power = Power of each leg
part-legs = Legs
part-legs-hint = One, unless the cable splits.
part-link-bandwidth-hint = From one GPU to all its peers. Data sheets often add up both directions.
part-link-speed = Speed of each link
part-links = Links carried
part-medium = Medium
part-memory-bandwidth-hint = Of one GPU, one CPU socket or one memory channel.
part-needed = Supplies needed
part-needed-hint = The N of N+M redundancy.
part-nodes = Hosts inside
part-nodes-hint = The trays of a rack-scale system, otherwise one.
part-own-ports = Own network ports
part-part-number = Part number
part-pcie-generation-hint = The generation, such as 5.
part-port-speed = Port speed
part-priced-with-parts = Price includes these parts
part-quantity = Quantity
part-role = Role
part-slot-width-hint = In slots.
part-socket-hint = A CPU fits a server whose socket has the same name.
part-spinning = Spinning disk
part-subnet-manager = Runs a subnet manager
part-threads = Threads
part-throttles = Throttles if supplies fail
part-throttles-hint = Whether the server slows down, instead of stopping, with too few supplies.
part-throughput-hint = What the card moves over all its ports together.
part-twin-port-cages = Twin-port cages
part-twin-port-cages-hint = Whether pairs of compute NICs share a cage.
part-uplinks = Uplinks
part-usable-depth = Usable depth
part-usual-power = Typical, without optics
part-weighed-with-parts = Weight includes parts
part-width = Width

## Choices

choice-none = none
choice-any = any
choice-as-cpu = as the CPU has
choice-spread = spread out
choice-assembly = Cable with plugs
choice-transceiver = Transceiver
choice-fibre = Fibre
choice-osfp-flat = OSFP, flat top
choice-osfp-finned = OSFP, finned
choice-racked = In a rack
choice-soldered = Soldered
choice-small = 2.5″
choice-large = 3.5″
choice-optional = Optional
choice-host = By its server
choice-passive = Passive
choice-active = Own fan
choice-liquid = Liquid
choice-xgmi = xGMI mesh
choice-roce = RoCE mesh
choice-direct = PCIe, direct
choice-pcie-switch = PCIe switches
choice-link-switch = Link switches
choice-copper = Copper
choice-multimode = Multimode
choice-single-mode = Single-mode, parallel
choice-duplex = Single-mode, duplex
