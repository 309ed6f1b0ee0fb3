# The power chain and the coolant loops.

## Findings

finding-phase-overloaded = A phase of a feed is overloaded
finding-phase-overloaded-detail = The power cords cannot be divided evenly among three phases. At worst one line carries { $demand }, and it may carry { $limit }.
finding-phase-at-limit = A phase of a feed is at its limit
finding-phase-at-limit-detail = At worst one line carries { $demand }, and it may carry { $limit }. It holds only if the supplies’ power factor is close to 1.
finding-not-derated = A feed is loaded beyond 80%
finding-not-derated-detail = A line carries up to { $demand }. { $volts } is a North American voltage, where this breaker may carry { $limit } continuously unless it is rated for 100%.
finding-high-voltage = The voltage is too high for the supplies
finding-high-voltage-detail = On a circuit of { $volts } each supply sees { $demand }. They take up to { $limit }.
finding-pdu-voltage = The PDU is made for a lower voltage
finding-pdu-voltage-detail = The { $part } takes { $limit }, and the feed has { $volts }.
finding-small-plug-in-ups = A plug-in UPS is overloaded
finding-small-plug-in-ups-detail = Plug-in units cannot share a load. With its margin the fullest must give { $demand }, and it gives { $limit }.
finding-no-spare-module = This UPS cannot have a spare module
finding-no-spare-module-detail = N+1 needs units that share an output, and the { $part } is a plug-in unit.
finding-no-spare-coolant-unit = A coolant loop has no spare unit
finding-no-spare-coolant-unit-detail = If one coolant unit fails or is serviced, the racks on its loop slow down or stop.
fix-derate = Count on 80% of the breaker
check-rack-phase = Busiest phase
check-input-voltage = Input voltage

## Figures

figure-phases = Phases
figure-uneven-cords = Cords that do not divide evenly
figure-busiest-phase = Load on the busiest phase
figure-phase-volts = Voltage from line to neutral
figure-supply-volts = Voltage at each supply
figure-highest-input = Highest input voltage
figure-sides-left = Sides left after losing one
figure-uneven-sides = Feeds that do not divide evenly
figure-side-load = Load on one side
figure-fullest-row = Fullest row of racks
figure-busway-load = Load on one busway
figure-busway-current = Rating needed
figure-ups-efficiency = Efficiency of the UPS
figure-transformer-load = Transformer load
figure-ups-loading = Most load after a failure
figure-fullest-ups = Load on the fullest unit
figure-ups-sharing = Units that share the load
figure-coolant-supply = Supply temperature
figure-coolant-return = Return temperature
figure-largest-rise = Largest rise
figure-fullest-loop = Heat of the fullest loop
figure-working-units = Units without the spares
figure-approach = Approach of the coolant unit
figure-facility-water = Warmest building water

## Parts

part-highest-input = Highest input voltage
part-parallel = Most units in parallel
part-usual = as usual

## The sheets

site-feeds-of = Feeds: { $kind }
site-ups-arranged = Arrangement
site-ups-fullest = UPS, fullest unit
site-ups-each-side = UPS, each side
facility-compute-racks = Server racks
facility-support-racks = Support racks
facility-system-racks = Rack-scale systems
facility-plug-in = Each with its own devices
facility-no-spare = N, no spare
facility-with-spares = { $working } + { $spares } spare
facility-two-sides = 2N, two sides
facility-spare-side = { $sides } sides, one spare
facility-one-line = One-line power diagram
facility-utility = Supply
facility-side = Side { $side }
facility-each-side = Each side
facility-side-lost = Load, one side lost
facility-ups-by-site = The site’s own, not quoted
facility-transformer = Transformer
facility-ups-outputs = Separate UPS outputs
facility-busways = Busways of the fullest row
facility-busway = For each side
facility-busways-all = Busways in all rows
facility-busways-drawn = Busways: { $rating }
facility-tap-offs = Tap-offs in all rows
facility-racks-up-to = { $count } × up to { $power }
facility-feeds = { $count } × { $amperes }, { $volts } { $phases }~
facility-one-line-note = One rack is drawn for each kind. Racks with fewer feeds than there are sides take the sides in turn. The ratings cover the IT load only: add battery charging, pumps and cooling. Transformers and busways are not in the quote, and an electrical engineer must design their protection.
facility-water-sheet = Water sheet
facility-building-water = Building water
facility-each-loop = The fullest loop
facility-all-loops = All loops
facility-loops = Loops
facility-to-water = Heat to water
facility-left-to-air = Heat left to air
facility-bore = Least bore
facility-header = Header pipe
facility-divide-loop = divide the loop
facility-class = ASHRAE water class
facility-water-note = Every loop is built like the fullest. The header keeps the coolant below { $speed } m/s. The pressure drop and the flow of building water depend on the pipework and on the units’ data sheets, and are not worked out here. Pumps belong on a UPS, and their power is not in the load.
facility-ups-mark = UPS
facility-coolant-mark = CDU

## The window

racks-one-line = One-line
racks-water = Water
form-support-feeds = Support racks
form-support-note = These hold only switches, storage and control servers.
form-own-circuits = Power shelves or support racks have circuits of their own, which are set below.
form-support-count = Most feeds
form-support-count-help = A support rack gets this many feeds, but never more than the other racks. Leave it empty to give it as many as they have.
form-same = Same
form-own-circuit = Another circuit
form-own-circuit-help = Gives support racks their own kind of feed, with a PDU to suit.
form-shelves = Power shelves
form-own-shelves = A feed for each
form-own-shelves-help = A rack-scale system has power shelves instead of PDUs. With this on, each shelf has its own feed, and they take the sides in turn.
form-shelf-count = Shelves per rack
form-shelf-count-help = An NVL72 has eight. There are as many sides as other racks have feeds.
form-ups-scheme = Redundancy
form-ups-scheme-help = What may fail without a loss. A UPS on each side is 2N with two feeds per rack. With more feeds, one side is spare.
form-ups-single = N: no spare
form-ups-spare-module = N+1: a spare module
form-ups-spare-side = A UPS on each side
form-coolant-supply = Supplied at
form-coolant-supply-help = The temperature of the coolant that enters the racks. Warmer coolant needs more flow. Leave it empty to enter the rise yourself.
form-spare-unit = Spare unit (N+1)
form-spare-unit-help = Gives each loop one coolant unit more than it needs.
form-racks-per-loop = Racks per loop
form-racks-per-loop-help = The most racks that share one set of coolant units.
form-all-racks = All
