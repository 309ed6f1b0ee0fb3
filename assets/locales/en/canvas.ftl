card-ups = UPS
card-coolant-unit = Coolant unit
wire-every-device = { $links } · every device
opened-rail = Rail { $number }
opened-drawn = Drawn once: { $parts }
opened-planes = { $count } planes
opened-pods = { $count } pods
opened-rail-groups = { $count } sets of rails
traffic-storage = storage
traffic-idle = Idle
traffic-tightest = The tightest link is “{ $link }”, which is { $share } full.
traffic-none = Each GPU works alone, so this work sends next to nothing.
traffic-processors = Traffic is shown only for work on GPUs.
traffic-not-running = This work does not run on the design, so it has no traffic.
outage-title = Failed: { $name }
outage-member = { $count ->
        [1] { $name }
       *[other] { $name }, one of { $count }
    }
outage-feed = { $count ->
        [1] The power feed
       *[other] One power feed
    }
outage-ups = { $count ->
        [1] The UPS
       *[other] One side or unit of the UPS
    }
outage-gpus = { $count ->
        [0] No GPU is lost
       *[other] GPUs lost: { $count } of { $all }
    }
outage-coolant-unit = One coolant unit
outage-bandwidth = The compute network keeps { $share } of its bandwidth.
outage-storage = Storage keeps { $share } of its speed.
outage-cause-server = Work that ran on it starts again on what remains.
outage-cause-redundant = Others take over.
outage-cause-cut-off = Servers are left without a path on this network.
outage-cause-isolated = These servers lose the compute network, and can only work alone.
outage-cause-management = Some devices cannot be administered remotely.
outage-cause-storage = The data is assumed to be protected across the other storage systems.
outage-cause-no-data = It is the only shared storage, so the data is out of reach.
outage-cause-home = The users’ own files are out of reach.
outage-cause-control = It has no second, so new work may not start until it is back.
outage-cause-no-power = Servers are left without enough power for full speed, and count as stopped.
outage-cause-no-cooling = The units that remain cannot cool every rack.
outage-never-ran = { $name }: does not run even without a failure
outage-stops = { $name }: stopped
outage-missed-anyway = { $name }: goal missed, as before
outage-misses = { $name }: goal missed
outage-unnoticed = { $name }: users notice nothing
outage-slows = { $name }: { $share } slower
outage-unaffected = { $name }: no slower
outage-instead = { $now } instead of { $old }
outage-all-well = All work keeps its speed or its targets.
outage-models-loaded = Models that are loaded go on answering, without your files.
outage-all-stops = All work stops.
outage-only-server = No other machine can take over.
outage-on-battery = The UPS bridges a short cut, and after that the servers have no power.
outage-dark = The servers have too little power to work.
outage-many-harmed = { $count } of { $all } workloads slow down, stop or miss their goals.
outage-column-gpus = GPUs lost
outage-column-effect = What happens
command-inspector = Project and findings
command-chart = Chart
palette-fold = Fold the palette
palette-unfold = Parts: { $shelf }
net-picture = Tiers: { $name }
canvas-open = Open the fabric
canvas-traffic = Traffic
canvas-failure = Fail something
canvas-draw = Draw
canvas-arrange = Arrange
canvas-add-note = Add a note
canvas-add-zone = Add a zone around the cards
canvas-add-device = Add an outside device
canvas-add-network = Add an outside network
canvas-tie = Join to the shape or zone, or part from it
canvas-rename = Rename in place
canvas-new-name = New name
canvas-no-name = This card is named after what it is, and cannot be renamed.
canvas-copy-picture = Copy the picture
canvas-picture-copied = The picture is on the clipboard.
canvas-zone = Zone: { $name }
canvas-move-part = Move one { $part } from { $from } to { $to }
canvas-move-hint = Drop it on another server to move it there.
hint-left-behind = { $swap }. Left behind: { $parts }
arrange-left = Align left edges
arrange-centre = Align centres
arrange-right = Align right edges
arrange-top = Align top edges
arrange-middle = Align middles
arrange-bottom = Align bottom edges
arrange-across = Distribute across
arrange-down = Distribute down
mark-note = Note
mark-zone = Zone
mark-device = Firewall
mark-network = Office network
mark-shape = Not in the offer
mark-text = Text
mark-note-help = The client sees it, on the canvas and in the proposal.
mark-zone-help = It follows its cards. To add or remove one, select both and choose to join them in the Draw menu.
mark-shape-help = It is on no bill and changes no figure. Drag its handle to a card to draw a line, and again to remove it.
mark-plant-change = Change it under Racks
mark-ups-copes = It copes with this load.
mark-ups-short = It does not cope with this load.
mark-ups-outgrown = What the client has is too little, so the quote has { $count } more.
story-close = Close this panel
story-workload = Whose traffic
story-traffic-method = These are estimates for one GPU in one direction, averaged over the run. Bursts are fuller.
story-fault = What fails
story-nothing = Nothing
story-choose = Click a server, a switch, a link or a UPS on the canvas, or choose from the list. The project does not change.
story-site-ups = No UPS is quoted, so the site’s own stand behind the feeds. To lose one of them, choose “One power feed”.
story-restore = Restore
