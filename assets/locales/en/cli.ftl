## Help

cli-help-about = Size GPU servers and clusters without a window
cli-help-statuses = Exit status: 0 when done, 1 when report finds errors in the design, 2 for bad input.
cli-help-new = Write a project of a server's standard build, wired and racked
cli-help-report = Print a project's budgets, networks and findings
cli-help-export = Write the proposal, the bill of materials, the cable schedule, the diagram, or files for NetBox or Slurm
cli-help-estimate = Predict speed and memory for each row of a table
cli-help-catalog = List the bundled parts and models with their ids
cli-help-json = Print JSON
cli-help-server = The server, by its id in the catalog
cli-help-count = How many servers
cli-help-project-output = The project file to write
cli-help-switch = The switch, by its id; by default one that suits the servers
cli-help-oversubscription = Of the leaves' uplinks, such as 2 or 2:1
cli-help-planes = Separate copies of the fabric
cli-help-manager-ports = Leaf ports to keep for a fabric manager
cli-help-per-rack = Exactly this many servers in a rack, even beyond its limits
cli-help-feeds = Power feeds to each rack
cli-help-phases = Phases of each feed
cli-help-volts = Volts of each feed, line to line on three phases
cli-help-amps = The breaker of each feed
cli-help-derating = The share of the breaker that a continuous load may use, such as 0.8
cli-help-rack-cooling = The heat that the room takes from one rack's air
cli-help-client = The client's name, for the proposal
cli-help-project = The project file
cli-help-option = The option, by name or letter; by default the current one
cli-help-phase = The phase; 0 is the first purchase
cli-help-export-output = The file to write: .pdf, .xlsx, .csv, .svg, .drawio, .zip or .conf; for NetBox, also a folder
cli-help-what = What to write; by default it follows the extension, and a .xlsx or .csv is the bill
cli-help-lang = The language of the export
cli-help-date = The date on the proposal; by default today
cli-help-table = The kind of case
cli-help-cases = A table with a header, and a row for each case

## Refusals

cli-error = error: { $text }
cli-warning = warning: { $text }
cli-number-range = expected a number from { $lowest } to { $highest }
cli-no-server = The catalog has no server “{ $id }”. Its servers are { $known }.
cli-no-switch = The catalog has no switch “{ $id }”. Its switches are { $known }.
cli-no-option = The project has no option “{ $name }”. Its options are { $known }.
cli-no-phase = The project has no phase { $phase }. { $last ->
        [0] It has only phase 0, the first purchase.
       *[other] Its phases run from 0, the first purchase, to { $last }.
    }
cli-no-fault = Nothing in this design is called “{ $name }”. These can fail: { $known }.
cli-wrong-extension = The output's extension must suit what is exported: .pdf for the proposal, .xlsx or .csv for the bill or the cables, .svg or .drawio for the diagram, .zip or a folder with --what netbox, and .conf for Slurm.
cli-no-language = This version of Rackwright cannot write in “{ $tag }”. --lang takes: { $known }.
cli-no-output = Cannot write to standard output: { $detail }.
cli-row-problem = row { $row }: { $problem }
cli-rows-unanswered = { $count ->
        [one] There is no estimate for { $first }
       *[other] { $count } rows have no estimate. The first is { $first }
    }

## Results

cli-written = Wrote { $file }.
cli-project-written = Wrote { $file }: { $size }.
cli-size = { $gpus } { $gpus ->
        [one] GPU
       *[other] GPUs
    } in { $servers } { $servers ->
        [one] server
       *[other] servers
    }{ $racks ->
        [0] { "" }
        [one] { " " }and 1 rack
       *[other] { " " }and { $racks } racks
    }
cli-choice = Option { $option }, phase { $phase }
cli-heat = Heat
cli-indicative-price = Indicative price
cli-equipment = Equipment
cli-no-findings = No findings.
cli-finding = { $title }. { $detail }
cli-accepted = Accepted: { $reason }
cli-fix = Fix: { $fix }
cli-id = Id
cli-name = Name
cli-kind-server = Servers
cli-kind-gpu = GPUs
cli-kind-cpu = CPUs
cli-kind-memory = Memory
cli-kind-nic = Network adapters
cli-kind-drive = Drives
cli-kind-switch = Switches
cli-kind-cable = Cables and modules
cli-kind-rack = Racks
cli-kind-pdu = PDUs
cli-kind-ups = UPSs
cli-kind-coolant-unit = Coolant units
cli-kind-model = Models
