## Requirements

verdict-pass = Pass
verdict-fail = Fail
requirement-column-name = Requirement
requirement-column-source = Source
requirement-column-asked = Asked
requirement-column-found = This design
requirement-column-verdict = Result
requirement-stated = Client
requirement-assumed = Assumed
requirement-asked-assumed = { $asked } (assumed)
requirement-cell = { $found } · { $verdict }
requirement-at-most = at most { $amount }
requirement-of = { $workload }: { $name }
requirement-errors = { $count ->
    [0] none
    [one] { $count } error
   *[other] { $count } errors
}
requirement-deadline = Time to finish
requirement-runs = Runs a day
requirement-users = { $spare ->
    [yes] Users at once, a server down
   *[no] Users at once
}
requirement-requests = { $spare ->
    [yes] Requests a second, a server down
   *[no] Requests a second
}
requirement-throughput = Throughput
requirement-first-token = First token
requirement-token-speed = Speed for each user
requirement-growth = { $months ->
    [0] Capacity for growth
   *[other] Capacity by month { $months }
}
requirement-budget = Price
requirement-power = { $facility ->
    [yes] Power with cooling
   *[no] Power
}
requirement-racks = Racks
requirement-rack-heat = Heat from one rack
requirement-setting = Form
requirement-production = Equipment
requirement-vendor = GPU maker
requirement-technology = Compute network
requirement-sound = Design errors
requirement-is-no-fit = does not fit
requirement-is-unneeded = none used
requirement-is-towers = towers
requirement-is-racks = racks
requirement-is-server-grade = server grade
requirement-is-desktop-grade = desktop grade
requirement-is-infiniband = InfiniBand
requirement-is-roce = RoCE
requirement-is-ultra-ethernet = Ultra Ethernet
requirement-is-ethernet = Ethernet

## What stands in for an answer

assumed-workload = The work is: { $workload }.
assumed-latency = An answer starts within { $first }, then runs at { $speed } tokens a second.
assumed-throughput = The service writes 1,000 tokens a second.
assumed-runs = { $runs } runs finish each day.
assumed-deadline = A run finishes within { $time }.
assumed-budget = There is no budget limit.
assumed-power = The site supplies any power.
assumed-racks = There is floor for any number of racks.
assumed-room = Feeds and cooling will suit the servers.
assumed-growth = Demand does not grow.
assumed-criticality = An outage can wait for a repair.
assumed-support = Parts are replaced within 24 hours.
assumed-preferences = Any GPU maker and network will do.
