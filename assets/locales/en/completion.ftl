## Completing a design

command-complete = Complete the design
command-own-everything = The client owns all of this
fix-complete = Complete the design
missing-piece = { $piece ->
        [in-band] an in-band network
        [out-of-band] an out-of-band network
       *[storage] shared storage
    }
cli-help-complete = Add all that an order needs: storage, both management networks, control servers and licences
completion-title = What completes it
completion-note = Switch off what the client already has.
completion-scheduler = Scheduler
completion-spares = Spare cables and optics
completion-spares-help = A twentieth of each type, and at least two.
piece-storage = Shared storage
piece-home = Home directories
piece-in-band = In-band network
piece-out-of-band = Out-of-band network
piece-control = Control servers
piece-software = Software licences
piece-support = Support contracts
piece-ups = A UPS
group-tracks = This count follows the design until you type one.
fabric-redundant = Switches in pairs
fabric-redundant-help = Each server has a link to both switches of a pair, so that either can fail.
fabric-border = Border links
fabric-border-help = The links to the client’s own network.
name-in-band = In-band
name-out-of-band = Out-of-band
name-control-server = Control server
name-home-storage = Home storage
name-storage-system = Storage system
choice-array = Whole array
cell-unmanaged-ports = 0 ({ $count } devices unmanaged)
proposal-in-band = It carries logins, software and files, and leads to your own network.
proposal-out-of-band = It reaches each server’s management controller, each switch and each PDU. Work goes on if it fails.
proposal-shared-storage = Shared storage holds { $usable }, and can be written at up to { $write }.
csv-border = Client’s network
csv-pdu = PDU
csv-shelf = Power shelf or link tray
netbox-manager-ports = It stands for the fabric ports of the manager appliances.
bill-spare = { $item }, spare
extra-per-gpu = { $name }, per GPU
extra-per-gpu-server = { $name }, per GPU server
extra-per-switch = { $name }, per switch
price-metric = Counted by
metric-server = Every server
metric-gpu-server = GPU server
metric-gpu = GPU
metric-switch = Switch
brief-data = Data to store
brief-data-help = All that shared storage must hold, checkpoints and growth included.
brief-data-unknown = Not known
requirement-data = Room for the data
figure-data-size = The client’s data
figure-shared-usable = Usable shared storage
figure-storage-crossing = What the network carries between them
finding-small-storage = The data does not fit
finding-small-storage-detail = The client has { $demand } of data, and the storage that every server reaches holds { $limit }.
fix-more-storage = Raise the storage systems to { $count }
finding-no-copper = The switch has the wrong ports
finding-no-copper-detail = Management controllers and PDUs have RJ45 ports, and the { $switch } has none for them.
