## The Racks tab

racks-elevations = Elevations
racks-floor = Floor plan
racks-figures = Power and cooling
racks-elevations-picture = Rack elevations
racks-floor-picture = Racks from above
racks-empty = No racks yet
racks-empty-advice = Add a server in the Design tab, and its racks, circuits and cooling appear here. You can already describe the client’s room on the left.
racks-none-needed = This design needs no rack
racks-none-needed-advice = A tower stands on the floor or on a desk. It needs a wall outlet of its own, and a room that can lose its heat.
racks-merge = Group identical racks
racks-merge-help = Shows one rack for all those that hold the same equipment.
racks-fit = Show all racks
racks-zoom-in = Zoom in
racks-zoom-out = Zoom out
racks-classes = Racks by contents
racks-classes-advice = Figures are for one rack. Click a row for more.

## Pinning

racks-position = { $height ->
        [1] { $name } in { $rack }, U{ $low }
       *[other] { $name } in { $rack }, U{ $low } to U{ $high }
    }
racks-hint-rack = { $power } · { $air } of heat to air · { $weight }
racks-hint-device = { $typical } typical · { $maximum } at most
racks-hint-collision = Its equipment does not fit in its units.
racks-hint-too-deep = Some of its equipment is deeper than the rack.
racks-hint-no-floor-load = Enter the floor load under "Racks and floor" to check its weight.
racks-hint-drag = Drag it to pin it somewhere else.
racks-hint-pinned = Pinned. Right-click to unpin it.
racks-hint-open = Double-click to see its elevation.
racks-pin-to = Pin in { $rack } at U{ $unit }
racks-would-be = { $label } { $amount } of { $limit }
racks-refused = It cannot go here
racks-refused-system = A rack-scale system has its rack to itself.
racks-refused-pinned = { $name } is pinned to these units.
racks-refused-full = { $rack } has too few free units.
racks-refused-gaps = The rack’s other equipment would not fit around it. Try higher or lower.
racks-pin-here = Pin here
racks-to-new-rack = Move to a new rack
racks-unpin = Unpin
racks-unpin-all = Unpin all
racks-show-in-design = Show in the design

## The site form. KEY-help explains KEY on hover.

form-site = The client’s site
form-assumed = This room is assumed
form-assumed-advice = It was chosen to suit the servers. Enter what the client has.
form-confirm = The room is like this
form-automatic = Automatic
form-none = None
form-unknown = Unknown
form-custom = Custom circuit
form-brazil = Brazil
form-europe = Europe
form-north-america = N. America
form-preset-name = { $phases ->
        [1] { $region }, { $volts }, { $amperes }
       *[other] { $region }, 3~ { $volts }, { $amperes }
    }

form-feeds = Rack feeds
form-outlet = Wall outlet
form-feed-preset = Kind of feed
form-feed-preset-help = Common circuits for a rack. "3~" means three phases, with the voltage between two lines.
form-outlet-preset = Kind of outlet
form-outlet-preset-help = The wall circuit that each tower has to itself.
form-phases = Phases
form-phases-help = Offices have one phase. Data centres bring three to each rack, which carry more power.
form-one-phase = One
form-three-phases = Three
form-volts = Voltage
form-volts-help = The voltage at the socket.
form-line-volts = Line-to-line voltage
form-line-volts-help = Between two lines: 400 V where a socket gives 230 V, or 208 V where it gives 120 V.
form-breaker = Breaker
form-breaker-help = The current printed on the circuit’s breaker.
form-derating = Continuous load
form-derating-help = The share of the breaker’s rating that may be drawn for hours on end, also called derating. North America allows 80%.
form-power-factor = Power factor
form-power-factor-help = The share of the current that does useful work. Server supplies reach 0.95 or better.
form-circuit-gives = One circuit gives { $power }.
form-feed-count = Feeds per rack
form-feed-count-help = Separate circuits into each rack. With two or more, a rack must keep running when one fails.
form-pdu = PDU
form-pdu-help = The power strip on each feed. Automatic takes the smallest that carries the whole feed.

form-ups = UPS
form-ups-model = Model
form-ups-model-help = Batteries that carry the equipment through a power cut.
form-ups-units = Units
form-ups-units-help = Leave it empty to buy as many as the load and the runtime need.
form-runtime = Runtime
form-runtime-help = How long the batteries must last: 5 to 15 minutes to shut down, 10 to 30 to wait for a generator.

form-building = Building supply
form-cap = Site cap
form-cap-help = The most power that the building or the contract allows in all.
form-cap-includes = Cap includes cooling
form-cap-includes-help = Turn it on if the cap must also cover cooling and losses, and not only the equipment.
form-pue = PUE
form-pue-help = Power usage effectiveness: the building’s power divided by the equipment’s. At 1.4, cooling and losses add 40%.

form-cooling = Room cooling
form-method = Method
form-method-help = How heat leaves a rack. Containment keeps hot and cold air apart, a rear door cools the exhaust with water, and direct liquid cools the chips themselves.
form-air-per-rack = Air limit per rack
form-air-per-rack-help = The heat that the room takes from one rack’s air. Leave it empty for the method’s usual limit.
form-whole-rack = Power per rack
form-whole-rack-help = The most that one rack may draw, whether it is cooled by air or by liquid. The Brief shows the same figure.
form-room = Room capacity
form-room-help = The heat that the whole room’s air conditioning removes. 12,000 BTU/h is 3.5 kW.
form-air-rise = Air warms by
form-air-rise-help = How much warmer the air leaves the servers than it enters. A smaller rise needs more airflow.
form-inlet = Inlet air
form-inlet-help = The temperature of the air at the front of the servers.
form-altitude = Altitude
form-altitude-help = Thin air carries less heat, so a high site needs more of it.

form-coolant = Liquid cooling
form-no-loop = The room has a coolant loop only when its cooling method is direct liquid.
form-liquid-per-rack = Limit per rack
form-liquid-per-rack-help = The heat that the coolant loop takes from one rack.
form-coolant-rise = Coolant warms by
form-coolant-rise-help = How much warmer the coolant returns than it is supplied. A smaller rise needs more flow.
form-glycol = Glycol
form-glycol-help = The share of propylene glycol in the coolant. It protects the loop, but carries less heat than water.
form-coolant-unit = Coolant unit
form-coolant-unit-help = The pumps and heat exchanger between the racks and the building’s water. Automatic takes the cheapest set that carries the load.
form-coolant-units = Number of units
form-coolant-units-help = Leave it empty to buy as many as the heat and the flow need.
form-liquid-share = Required share
form-liquid-share-help = The share of all heat that the client requires to leave through coolant.

form-floor = Racks and floor
form-rack = Rack
form-rack-help = The cabinet. Its height is in rack units (U) of 44.45 mm.
form-racks-per-row = Racks per row
form-racks-per-row-help = How many racks stand side by side before the next row begins.
form-rack-limit = Most racks
form-rack-limit-help = How many racks the room holds.
form-row-pitch = Row to row
form-row-pitch-help = A rack’s depth and one aisle.
form-tray-rise = Rise to the tray
form-tray-rise-help = The cable from a device up to the tray above the racks, counted at each end.
form-slack = Cable slack
form-slack-help = The spare length in each cable between racks.
form-floor-load = Floor load per rack
form-floor-load-help = The weight that the floor carries under one rack, with the rack itself.
form-lift = Lift capacity
form-lift-help = The weight that the goods lift carries on the way to the room.

## Assumptions. Each is named by figure-LABEL.

form-assumptions = Assumptions
form-back-to-usual = Back to the usual { $value }
form-tight-share-help = A budget turns amber above this share of its limit.
form-cores-per-gpu-help = The CPU cores that each GPU needs to be kept supplied with data.
form-ram-per-vram-help = System memory as a multiple of all the GPU memory in a server.
form-supply-margin-help = How much larger than the load a server’s power supplies should be.
form-transient-margin-help = The margin for the brief spikes in a GPU’s draw.
form-supply-efficiency-floor-help = A power supply that is less efficient than this is pointed out.
form-gpu-load-help = The share of its rated power that a GPU draws in typical work.
form-host-load-help = The share of their rated power that the rest of a server’s parts draw in typical work.
form-dense-fan-share-help = What the fans add to the draw of a dense GPU server.
form-fan-share-help = What the fans add to the draw of any other server.
form-switch-peak-help = A switch’s maximum draw as a multiple of its typical draw, where the vendor gives no maximum.
form-ups-margin-help = How much larger than the load a UPS should be.
form-inverter-efficiency-help = The share of the batteries’ energy that reaches the equipment.
form-discharge-depth-help = The share of the batteries’ charge that may be used.
form-allowed-oversubscription-help = How many times more the servers may be able to send than the uplinks carry. At 1:1 nothing is shared.
form-numa-penalty-help = The speed that is lost when a GPU and its network card belong to different CPUs.
form-stranded-share-help = The share of the GPUs that one failed switch may cut off before it is pointed out.
form-embedded-manager-nodes-help = The most nodes that the subnet manager inside an InfiniBand switch can serve.
form-services-from-servers-help = From this many servers, a design is expected to have its own management and storage.
form-loose-cable-help = The length of a cable between devices that stand outside any rack.
racks-move = Move equipment
racks-move-device = Device
racks-move-rack = To rack number
racks-move-unit = To unit
pod-name = Pod { $number }
pod-figures = { $gpus } GPUs · { $racks } racks
pod-hint = Click to see its racks.
form-buildings = Buildings
form-buildings-help = The racks are shared evenly between them, and cables that cross get longer.
form-apart = Between them
form-apart-help = The length of the cable route from one building to the next.
