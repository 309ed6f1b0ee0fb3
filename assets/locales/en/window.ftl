## Starting

usage = Usage: rackwright [FILE]
start-motto = Size GPU servers and clusters with your client, and leave them a proposal.
start-empty = Empty canvas
start-open = Open a project…
start-back = Back to the project
start-language = Language and units
start-examples = Start from an example
start-figures = { $gpus } { $gpus ->
        [one] GPU
       *[other] GPUs
    } · { $power } · { $price }, indicative

## Menus and commands

menu-file = File
menu-edit = Edit
menu-view = View
menu-help = Help
command-start = Start screen
command-new = New project
command-open = Open…
command-save = Save
command-save-as = Save as…
command-export-proposal = Export the proposal…
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-cut = Cut
command-copy = Copy
command-paste = Paste
command-duplicate = Duplicate
command-delete = Delete
command-select-all = Select all
command-build-compute = Build the fabric
command-build-storage = Build the storage network
command-build-management = Build the management network
command-tidy = Tidy the cards
command-fit = Fit the design
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-search = Search parts
command-theme = Switch between light and dark
command-us-units = Feet, pounds and Fahrenheit
command-larger = Larger interface
command-smaller = Smaller interface
command-shortcuts = Shortcuts and gestures
command-about = About Rackwright
copied-groups = { $count } Rackwright { $count ->
        [one] group
       *[other] groups
    }

## The bar

bar-untitled = Untitled project
bar-saved = Saved
bar-unsaved = Unsaved changes
bar-new = Not saved yet
bar-export = Export PDF
bar-exporting = Exporting…
bar-option = Option { $letter }
bar-options = Options
bar-options-help = Each option is a complete design for the same site and workloads.
bar-option-name = Option name
bar-option-copy = Duplicate option
bar-option-remove = Remove
bar-now = Now
bar-year = Year { $year }
bar-month = Month { $month }
bar-phases = Phases
bar-phases-help = Show a later phase and type larger quantities to plan for growth.
bar-phase-month = Phase { $number } starts in month
tab-design = Design
tab-network = Network
tab-racks = Racks
tab-performance = Performance
tab-price = Price

## Help

help-add = Drag a part from the palette to the canvas or into a server. A double click adds it too.
help-wire = To wire two cards, drag from the + on one, or from one of its NICs, to the other. Dropping one card on another wires them too.
help-select = Click to select, and hold Shift to add. Drag on empty canvas to select a box. The arrow keys move the selection, and typing a number sets its quantity.
help-pan = The wheel zooms. Drag with the right or middle button, or with Space held, to pan.
help-why = Click any blue figure, or a budget, to see how it was worked out.
help-version = Rackwright { $version }
help-about = A planning aid that works offline. Bundled prices are indicative and some figures are unverified: confirm both with the vendor before ordering.
help-licences = Licensed under MIT or Apache-2.0. Inter is under the SIL Open Font License, and Phosphor under MIT.

## Files

file-open-title = Open a project
file-save-title = Save the project
file-export-title = Export
file-kind-project = Rackwright project
file-kind-pdf = PDF document
file-kind-csv = CSV table
file-kind-svg = SVG drawing
file-name-proposal = { $project } - proposal
file-name-bill = { $project } - bill of materials
file-name-cables = { $project } - cables
file-name-diagram = { $project } - diagram
file-saved = Saved { $name }
file-exported = Exported { $name }
file-exported-with-warnings = Exported, with warnings
file-not-opened = The project could not be opened
file-not-saved = The project could not be saved
file-not-exported = Nothing was exported
file-export-stopped = The export stopped before it had written anything.
file-unsaved-title = Save your changes?
file-unsaved = “{ $name }” has changes that have not been saved.
file-open-backup = Open the previous save
file-conflict-title = The file has changed
file-conflict = Somebody else has changed “{ $name }” since you opened it. Replacing it loses their changes.
file-older-title = Save in the new format?
file-older = Older versions of Rackwright will not open “{ $name }” once it is saved. The file as it is now will be kept beside it as “{ $copy }”.
file-older-save = Save and keep the old file
recovery-title = Recover unsaved work?
recovery-offer = Rackwright last closed with changes that had not been saved.
recovery-open = Recover
recovery-later = Not now
file-save = Save
file-discard = Discard changes

## The palette

palette-search = Search parts
palette-servers = Servers
palette-gpus = GPUs
palette-nics = NICs
palette-switches = Switches
palette-cpus = CPUs
palette-memory = RAM
palette-drives = Drives
palette-site = Site
palette-fits = Fits the selected server
palette-unfit = Needs another chassis
palette-others = Other parts
palette-nothing = No part matches “{ $query }”.
palette-hint = Drag it to the canvas, or double-click to add it. Click for its figures.

## The canvas

canvas-name = Design canvas
canvas-empty = Drag a server or a GPU here
canvas-empty-advice = A GPU brings a suitable server with it. The budgets above follow every change.
canvas-card = Card: { $name }
canvas-wire = Links: { $name }
canvas-wire-hint = Drag to a switch or a server to wire it.
canvas-part-hint = Double-click for its figures and sources.
canvas-about-part = Figures and sources
canvas-hide = Hide this network: { $name }
canvas-show = Show this network: { $name }
hint-refused = Not possible here
hint-no-change = No budget changes
hint-add = Add { $part }
hint-site = Use { $part } on this site
hint-host = Add { $chassis } with { $count } × { $part }
hint-swap = Change { $old } to { $part }
hint-quantity = Enter makes it { $count } × { $name }
hint-wire = Wire to { $name }: { $links }
hint-fit = Add { $count } × { $part }{ $servers ->
        [one] {""}
       *[other] {" "}to each of { $servers } servers
    }
hint-replace = Swap in { $count } × { $part }{ $servers ->
        [one] {""}
       *[other] {" "}in each of { $servers } servers
    }

## The inspector

inspector-back = Back to the selection
inspector-none = None
inspector-of = of
inspector-no-limit = against an unknown limit
inspector-path = One GPU’s share of each link
inspector-link = Through the { $link }
inspector-weakest = Through the { $link } (weakest)
why-title = Why { $value }?
payments-title = Payments
payments-due = Due
payments-order = { $share } with the order, { $date }
payments-delivery = { $share } on delivery, { $date }
payments-handover = { $share } at the handover, { $date }
payments-cash = Cash by year
payments-year = Year
payments-offer = This offer
payments-renewals = Renewals
payments-running = Running
payments-phases = Later phases
payments-assumed = These shares are assumed until they are agreed.
payments-running-note = Running costs are electricity and any others that you named, for { $years ->
        [one] one year
       *[other] { $years } years
    } from the handover, at today’s prices.
payments-phases-note = They leave out the running of later phases.
offer-title = Delivery and support
offer-lead = The system is ready for use { $weeks ->
        [one] within a week of
       *[other] within { $weeks } weeks of
    } the order.
offer-slowest = The longest wait is { $weeks ->
        [one] one week
       *[other] { $weeks } weeks
    }, for the { $part }.
offer-lead-assumed = Lead times are assumed until the suppliers confirm them.
offer-step-delivery = Delivery
offer-step-delivery-done = All the equipment has arrived at your site.
offer-step-handover = Handover
offer-step-handover-done = Every acceptance test has passed, and the system is ready for use.
offer-software = Software
offer-support = Support
offer-provided = You provide
offer-excluded = Not included
offer-energy = Energy and CO₂
software-base = The system is planned for { $list }.
software-uses = On top come { $list }.
software-for = { $name } { $purpose ->
        [serving] to run the language model
        [chat] as the chat page
        [index] to search your documents
        [speech] to turn speech into text
        [training] for training
        [tuning] for retraining
        [simulation] under your own solver
        [notebooks] for notebooks
        [sharing] to share the servers between jobs
        [monitoring] for monitoring
       *[media] for the image and media models
    }
software-free = None of these has a licence fee, but each AI model has its own terms.
software-free-but-run-ai = Of these only Run:ai has a licence fee, and each AI model has its own terms.
software-quoted = The offer also includes { $list }.
offer-warranty-is = { $years ->
        [0] The new equipment has only the warranty that the law requires
        [one] The makers’ warranty covers new equipment for one year
       *[other] The makers’ warranty covers new equipment for { $years } years
    }
offer-support-is = { $level ->
        [office] We answer support calls in office hours, and you run the system
        [always] We answer support calls at any hour of any day, and you run the system
        [managed] We run, watch and update the system, so you need no Linux staff
       *[warranty] You run the system yourselves, and take any fault to its maker
    }
offer-replaced = A failed part is replaced within { $hours } h
offer-contract-needed = The design counts on parts being replaced within { $hours } h, which takes a support contract.
offer-support-years = The offer includes { $years ->
        [one] one year
       *[other] { $years } years
    } of support.
offer-provide-outlet = A circuit for each machine ({ $circuit }), and a room that can shed { $power } of heat.
offer-provide-racks = The floor for { $racks ->
        [one] one rack
       *[other] { $racks } racks
    }, with power and cooling for { $power }.
offer-provide-water = That includes cooling water.
offer-provide-access = We also need a connection to your network, access to the room, and one contact who can accept the system.
offer-provide-own = You have these already, or do without them: { $list }.
offer-without-installation = installing the equipment and its software
offer-without-works = building, electrical and cooling work
offer-without-ups = batteries against power cuts (a UPS)
offer-without-data = moving and backing up your data
offer-energy-is = In use for { $utilisation } of the time, the system takes { $energy } a year with its cooling. That emits { $tonnes } of CO₂ equivalent, at { $grams } g for each kWh ({ $source }). Making the equipment is not counted.
offer-grid-country = { $country } in { $year }, from Ember and Our World in Data
offer-grid-world = assumed: the world’s average
offer-grid-own = your own supply
offer-tax-number-is = Tax number { $number }
clauses-title = Answers to your tender
clauses-text = Clause
clauses-answer = Our answer
clauses-status = Status
clauses-priced-apart = Prices are given separately.
clause-complies = Complies
clause-partly = Partly
clause-deviates = Does not comply
clause-noted = Noted
clause-open = Not answered
clause-figure = { $name }: { $found }.
clause-figure-asked = { $name }: { $found } (asked: { $asked }).
clause-tally = { $count ->
        [one] There is one clause
       *[other] There are { $count } clauses
    }: { $list }.
clause-counted = { $count } { $stance ->
        [complies] met
        [partly] partly met
        [deviates] not met
        [noted] noted
       *[open] not answered
    }
evidence-gpus = GPUs
evidence-memory-per-gpu = Memory of the smallest GPU
evidence-memory-per-server = RAM of the smallest compute server
evidence-storage = Usable storage
evidence-storage-rate = Storage read rate
evidence-network-per-server = Compute network per server
evidence-racks = Racks
evidence-power = Maximum power
evidence-rack-power = Power of the fullest rack
evidence-rack-weight = Weight of the heaviest rack
evidence-price = Price
evidence-delivery-weeks = Weeks to the handover
evidence-warranty-years = Years of warranty
evidence-replacement-hours = Hours to replace a part
evidence-unmet-requirements = Requirements not met
clauses-empty = The text holds no clause.
clauses-too-many = That would make { $count } clauses, and a project holds at most { $limit }.
clauses-too-long = Clause { $number } is longer than { $limit } characters. Check that the clauses after it begin with their numbers.
offer-tab-pages = Pages
offer-tab = Terms of the offer
clauses-tab = Tender clauses
clauses-paste = Add a tender’s clauses
clauses-paste-help = Copy the numbered clauses from the tender, and paste them here. Each then gets an answer, and a figure of the design if one applies.
clauses-box = Text of the clauses
clauses-example = 4.1 No rack shall draw more than 40 kW.
clauses-add = Add these clauses
clauses-accept-figures = { $count ->
        [one] Comply with the one whose figure holds
       *[other] Comply with the { $count } whose figures hold
    }
clauses-remove-all = Remove all
clauses-remove = Remove clause { $number }
clauses-figure = Figure for clause { $number }
clauses-limit = Limit of clause { $number }
clauses-remark = Answer to clause { $number }
clauses-remark-hint = Your answer
clauses-no-figure = No figure
clauses-at-least = At least
clauses-at-most = At most
offer-confirm = Confirm these terms
offer-assumed-note = A dot marks a usual value, which the proposal calls assumed.
offer-confirmed-note = The proposal states these terms as yours.
offer-rewrite-note = To change the software, what the client provides or what is left out, click that paragraph under Pages.
offer-ordered = Order by
offer-lead-time = Lead time
offer-lead-help = From the order to the delivery. A part can have its own, on its line of the Price tab.
offer-part-lead-help = From the order to this part’s delivery. The slowest part sets the proposal’s dates.
offer-usual = As usual
offer-weeks = weeks
offer-days = days
offer-years = years
offer-installation-days = Working days to install
offer-arrives = Equipment arrives
offer-on-order = With the order
offer-on-delivery = On delivery
offer-on-handover = At the handover
offer-services = Warranty and services
offer-warranty = Warranty
offer-level-name = Support level
offer-level = { $level ->
        [office] Office hours
        [always] Any hour
        [managed] We run it
       *[warranty] Warranty only
    }
offer-installation-price = Price of installation
offer-support-price = Price of support, a year
offer-not-quoted = Not offered
offer-country = Country
offer-world = World average
offer-grams = The client’s own supply
offer-grams-help = Grams of CO₂ equivalent for each kWh, from the client’s electricity contract. It replaces the country’s figure.
offer-tonnes = CO₂ equivalent a year
offer-address = Address
offer-tax-number = Tax number
offer-contact = Telephone or email
offer-warning-open = { $count ->
        [one] One clause of the tender has
       *[other] { $count } clauses of the tender have
    } no answer.
offer-warning-deviating = The offer does not fully comply with { $count ->
        [one] one clause
       *[other] { $count } clauses
    } of the tender.
offer-warning-rent = Renting these GPUs would be cheaper than buying them. The Price tab has the figures, under Cost of ownership.
offer-warning-api = An API could do all of this work for less than owning costs. Be ready to say why the client should own it.
offer-warning-support = The offer promises support, but the price has no line for it.
offer-warning-assumed = Some terms of the offer are only assumed, and are marked as such.
offer-warning-seller = Your firm’s address or tax number is missing.
why-back = Back to the last figure
why-close = Close the explanation
why-worked-out = Worked out; click to see how
why-constant = Constant
why-source = Source
project-title = Title
project-client = Client
project-author = Your firm
project-summary = Summary for the proposal
project-more = Budget, data and support
project-budget = Budget
project-data = GPUs read
project-data-help = What the GPUs read decides how fast storage must be.
project-data-text = Text
project-data-images = Compressed images
project-data-decoded = Decoded images
project-data-video = Video
project-support = Parts replaced in
project-support-help = The support contract’s time to replace a failed part.
group-quantity = Quantity
group-per-rack = Per rack
group-per-rack-help = Leave it empty to pack by space, power, cooling and weight.
group-packed = { $count } (automatic)
group-gpu-limit = GPU power limit
group-gpu-limit-help = A lower limit saves power and heat, and costs some speed.
group-name-and-model = Name and model
group-name = Name
group-model = Model
group-parts = Parts
group-figures = Figures for one
group-idle = Idle power
group-typical = Typical power
group-maximum = Maximum power
group-supply-load = Load on its supplies
group-supply-output = Its supplies give
group-ram = RAM
group-vram = GPU memory
group-gpu-link = Between its GPUs
group-lanes-used = PCIe lanes used
group-lanes = PCIe lanes
group-gpu-slot = GPU slot
group-pcie = Gen{ $generation } x{ $lanes }, { $rate }
group-several = { $count } groups
server-split = Split one server off
build-gpus = GPUs fitted
build-cpus = CPUs fitted
build-dimms = DIMMs fitted
build-nics = NICs fitted
build-drives = Drives fitted
build-remove = Remove { $part }
build-bridges = NVLink bridges
build-network = Network
build-placement = Socket
build-both-sockets = Both sockets
build-socket = Socket { $number }
build-raid = RAID
build-stripe = RAID 0
build-mirror = RAID 1 or 10
build-raid5 = RAID 5
build-raid6 = RAID 6
build-tier = Tier
build-fast = Fast tier
build-capacity = Capacity tier
build-archive = Archive tier
build-help = Drag parts from the palette to add or replace them.
part-about = About { $part }
part-price-help = Type your own price to replace the bundled one in this project.
part-fields = { $basis }: { $fields }
part-no-source = A generic part, with no source.
part-sources = { $count } { $count ->
        [one] source
       *[other] sources
    }
part-edit = Change this generic part
fabric-switches = { $count } { $count ->
        [one] switch
       *[other] switches
    }
fabric-technology = Technology
fabric-technology-help = InfiniBand, RoCE and Ultra Ethernet move data straight between GPUs. Plain Ethernet goes through the operating system, and is much slower.
fabric-switch = Switch
fabric-spine = Spine switch
fabric-shape = Shape
fabric-shape-help = Automatic takes the smallest shape that joins every port.
fabric-automatic = Automatic
fabric-back-to-back = Back to back
fabric-one-switch = One switch
fabric-pair = A pair of switches
fabric-two-tiers = Two tiers
fabric-three-tiers = Three tiers
fabric-oversubscription = Oversubscription
fabric-oversubscription-help = How much more the servers can send than the leaves pass on. At 1:1 nothing waits.
fabric-core-oversubscription = Between pods
fabric-core-oversubscription-help = The oversubscription of the spines’ uplinks, in a fabric of three tiers.
fabric-more = Rails, planes and cables
fabric-layout = Layout
fabric-layout-help = A rail joins the same GPU of every server through one switch. Top of rack gives neighbouring servers one switch.
fabric-rails = Rail-optimised
fabric-top-of-rack = Top of rack
fabric-share = Rails share a leaf
fabric-share-help = Saves switches while there are too few servers to fill a leaf for each rail.
fabric-fill = Fill the leaves
fabric-fill-help = Gives servers the ports that the uplinks do not need. It saves switches, and leaves no room to add uplinks later.
fabric-per-leaf = Servers per leaf
fabric-planes = Planes
fabric-planes-help = Separate copies of the fabric, between which each server divides its ports.
fabric-uplinks = Uplink speed
fabric-uplinks-help = Uplinks faster than the NICs need fewer cables.
fabric-pod = Servers per pod
fabric-manager = Manager ports
fabric-manager-help = Leaf ports kept for a fabric manager. NVIDIA’s takes four.
fabric-optics = Optics throughout
fabric-optics-help = Otherwise short links get copper, which is cheaper and draws less.
fabric-host-manager = Subnet manager on a server
fabric-host-manager-help = InfiniBand needs one program that assigns addresses and routes. A managed switch runs it for small fabrics.
fabric-members = Servers on it
fabric-detach = Detach to edit by hand
fabric-detach-help = The fabric follows these servers’ quantities until it is detached.
fabric-remove = Remove this network
bundle-links = { $count } { $count ->
        [one] link
       *[other] links
    }
bundle-each = Links from each
bundle-pattern = Pattern
bundle-pattern-help = Who connects to whom, where there are several switches.
bundle-rails = A rail to each switch
bundle-blocks = Neighbours share one
bundle-spread = Spread over all
bundle-more = Speed and cables
bundle-speed = Speed
bundle-longest = Longest cable

## Findings

findings-title = Findings
findings-errors = { $count } { $count ->
        [one] error
       *[other] errors
    }
findings-warnings = { $count } { $count ->
        [one] warning
       *[other] warnings
    }
findings-advice = { $count } { $count ->
        [one] piece
       *[other] pieces
    } of advice
findings-accepted = { $count } accepted
findings-none = No errors or warnings
findings-nothing-yet = Whatever is wrong with the design will appear here, with a fix.
findings-show = Show
findings-why = Why?
findings-accept = Accept…
findings-reopen = Reopen
findings-reason = Accepted: { $reason }
findings-accept-title = Accept this finding
findings-accept-help = The proposal prints your reason. The finding comes back if the problem grows.
findings-accept-reason = Reason
findings-accept-confirm = Accept

## The network and price views

net-cables = Cables and optics
net-storage = Storage
net-none = Nothing is wired here yet
net-none-advice = Let Rackwright choose the switches and cables, or wire cards by hand in the design.
net-no-servers = Add servers to the design first.
net-makeup = What it is made of
net-carries = What it carries
net-injection = All servers can send
net-bisection = Bisection
net-bisection-bound = Bisection, at most
net-oversubscription = Worst oversubscription
net-latency = Latency over { $hops } { $hops ->
        [one] switch
       *[other] switches
    }
net-spare = Spare ports
net-manager = Subnet manager
net-manager-appliance = On a fabric manager
net-manager-host = On a server
net-manager-switch = On a managed switch
net-failures = If one thing fails
net-roce = RoCE tuning sheet
net-roce-note = Starting points to tune on site, not results. Click a row to see how its headroom was worked out.
net-buffers = Does the headroom fit the buffer?
net-counters = What to monitor
net-cables-note = Lengths follow the floor plan, and are rounded up to stock.
net-cables-export = Export every port
net-tiers = Capacity by tier
net-tiers-note = Usable is after RAID, and before a file system takes its share.
net-throughput = Feeding the GPUs
price-export = Export for Excel
price-empty = Nothing to price yet
price-empty-advice = Add a server to the design, and its parts, cables and racks are listed here.
command-commands = Find a command…
command-present = Present
command-glossary = Glossary
commands-search = Type a command, a view, a part or a rack
commands-none = Nothing has that name. Try fewer letters.
commands-fix = Fix
commands-budget = Budget
commands-select = Select
commands-add = Add
commands-wire = Wire { $from } to { $to }
presenting-stop = Stop presenting
presenting-option = Show the next option
presenting-phase = Show the next phase
help-tabs = Go to a view
help-steps = Change view while presenting
help-keyboard = Tab reaches every control and card. “Find a command” also adds, selects and wires equipment. The arrows move the selection, or the view.
menu-export = Export
