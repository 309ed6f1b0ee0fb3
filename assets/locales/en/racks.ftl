## Racks

rack-name = R{ $number }
rack-names-more = { $names } and { $count } more
rack-class = { $names }, { $count } racks
rack-count = { $count } { $count ->
        [one] rack
       *[other] racks
    }
rack-counted = { $count } × { $name }
rack-member = { $name } { $number }
rack-row = Row { $row }
rack-caption = Row { $row } · { $units }
rack-empty-place = Drop equipment here to open a rack
rack-racks = Racks
rack-contents = Each holds
rack-units = Space
rack-power = Power
rack-current = Current
rack-air = Heat to air
rack-liquid = Heat to liquid
rack-airflow = Airflow
rack-coolant-flow = Coolant flow
rack-weight = Weight
rack-depth = Depth
rack-status = Status

## Legends

rack-gpu-servers = GPU servers
rack-storage-servers = Storage servers
rack-cpu-servers = CPU servers
rack-compute-switches = Compute switches
rack-storage-switches = Storage switches
rack-management-switches = Management switches
rack-pinned = Pinned
rack-kept-free = Kept free
rack-cold-aisle = Cold aisle
rack-hot-aisle = Hot aisle
rack-over-limit = Over a limit

## Power. $feeds is the number of feeds to each rack.

site-of = { $amount } of { $limit }
site-no-limit = { $amount }, limit unknown
site-load = Electrical load
site-idle = Idle
site-typical = Typical
site-maximum = Maximum
site-facility = With cooling and losses, PUE { $pue }
site-against-cap = Against the site cap
site-circuit-one-phase = { $volts }, one phase, { $amperes }
site-circuit-three-phases = { $volts } line to line, three phases, { $amperes }
site-rack-feeds = Rack feeds
site-each-feed = Each feed
site-feeds = Feeds
site-feed-count = { $each } per rack, { $all } in all
site-continuous = Continuous rating
site-fullest-rack = { $feeds ->
        [0] Fullest rack, one side lost
        [1] Fullest rack
       *[other] Fullest rack, one feed lost
    }
site-rack-maximum = { $feeds ->
        [0] With one side lost
        [1] Maximum
       *[other] With one feed lost
    }
site-line-current = { $feeds ->
        [0] Line current, one side lost
        [1] Line current
       *[other] Line current, one feed lost
    }
site-pdus = PDUs
site-outlet = Wall outlet
site-outlet-each = Circuit for each machine
site-outlet-current = Current at maximum
site-ups = UPS
site-ups-units = Units
site-ups-power-needed = Real power needed
site-ups-power = Real power installed
site-ups-apparent-needed = Apparent power needed
site-ups-apparent = Apparent power installed
site-ups-load = Load with margin
site-ups-battery = Battery needed
site-ups-runtime = Estimated runtime

## Cooling

site-heat = Heat
site-heat-maximum = At maximum load
site-heat-btu = In BTU per hour
site-heat-tons = In tons of refrigeration
site-to-air = To air, { $share }
site-to-liquid = To liquid, { $share }
site-air = Air
site-method = Method
site-room-air = Room air
site-containment = Contained aisles
site-passive-rear-door = Passive rear door
site-active-rear-door = Active rear door
site-direct-liquid = Direct liquid
site-hottest-rack = Hottest rack
site-room-heat = Into the room
site-airflow = Airflow at a rise of { $rise }
site-airflow-cfm = In cubic feet per minute
site-inlet = Inlet air
site-altitude = Altitude
site-coolant = Coolant
site-coolant-flow = Flow at a rise of { $rise }
site-glycol = Glycol
site-coolant-units = Coolant units
site-plant-heat = Heat through the units
site-plant-flow = Flow through the units
site-assumed-empty = It is a placeholder, and will follow the servers that you add. Enter what the client has.
