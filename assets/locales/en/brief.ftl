## Requirements

verdict-pass = Pass
verdict-doubtful = Pass, with a caveat
verdict-fail = Fail
requirement-column-name = Requirement
requirement-column-source = Source
requirement-column-asked = Asked
requirement-column-found = This design
requirement-column-verdict = Result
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
requirement-first-token = { $statistic ->
        [p99] First token, p99
       *[mean] First token
    }
requirement-token-speed = { $statistic ->
        [p99] Speed for each user, p99
       *[mean] Speed for each user
    }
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
requirement-setting = Kind of equipment
requirement-production = Must not stop
requirement-vendor = GPU maker
requirement-technology = Compute network
requirement-sound = Design errors
requirement-is-no-fit = does not fit
requirement-is-unneeded = none used
requirement-is-towers = towers
requirement-is-racks = racks
requirement-is-server-grade = server grade
requirement-is-desktop-grade = desktop grade
requirement-is-one-switch = stops if one switch fails
requirement-is-one-store = server grade, but one storage system
requirement-is-infiniband = InfiniBand
requirement-is-roce = RoCE
requirement-is-ultra-ethernet = Ultra Ethernet
requirement-is-ethernet = Ethernet

## What stands in for an answer

assumed-workload = The work is: { $workload }.
assumed-latency = An answer starts within { $first }, then runs at { $speed } tokens a second.
assumed-throughput = The service writes 1,000 tokens a second.
assumed-runs = { $runs } runs finish each day.
assumed-items = The work is { performance-items }.
assumed-deadline = A run finishes within { $time }.
assumed-budget = There is no budget limit.
assumed-power = The site supplies any power.
assumed-racks = There is floor for any number of racks.
assumed-room = Feeds and cooling will suit the servers.
assumed-growth = Demand does not grow.
assumed-criticality = An outage can wait for a repair.
assumed-support = Parts are replaced within 24 hours.
assumed-preferences = No GPU maker or network is preferred.

## The advisor’s answer

pick-cheapest = Lowest price
pick-recommended = Recommended
pick-room-to-grow = Room to grow
pick-most = Most that fits
pick-alternative = Alternative
pick-beyond-limit = Beyond the limit
advice-count = { $count } × { $part }
advice-equipment = { $servers } · { $racks ->
    [0] { $power }
    [one] { $racks } rack · { $power }
   *[other] { $racks } racks · { $power }
}
advice-chart = What else was considered
advice-axis-price = Price
advice-axis-speed = Times the goal
advice-budget = Budget
reason-cheapest = The lowest price that meets the goal, with { $spare } to spare.
reason-safe = The lowest price that leaves a margin: { $spare } above the goal.
reason-cheapest-and-safe = The lowest price that meets the goal, and it does so { $times } times over.
reason-thin = It meets the goal with { $spare } to spare. The limits allow no wider margin.
reason-roomy = It carries { $times } times today’s goal without another purchase.
reason-most = The fastest design within the limits.
reason-most-of-goal = The fastest design within the limits: { $times } times the goal.
reason-nearest = The nearest design within the limits. It reaches { $share } of the goal.
reason-alternative = The best choice on a different processor, at { $times } times the goal.
reason-beyond-limit = The lowest price that meets the goal, if the limit can move.
reason-buys = { $extra } more than the first buys { $gain } more performance.
reason-doubt = At the slow end of the prediction it reaches { $share } of the goal, so run a trial.
reason-grows = It grows to { $count } servers by month { $month }.
reason-one-server = One server needs no network.
reason-apart = The servers work alone, and need no fast network.
reason-network = { $technology ->
    [infiniband] InfiniBand
    [roce] RoCE
    [ultra-ethernet] Ultra Ethernet
   *[other] Ethernet
} joins the servers{ $preferred ->
    [yes] , as the client prefers.
   *[no] .
}
reason-warnings = { $count ->
    [one] One warning is left to review.
   *[other] { $count } warnings are left to review.
}
shortfall-title-budget = The budget is too small for this goal
shortfall-title-power = The power limit is too low for this goal
shortfall-title-racks = There are too few racks for this goal
shortfall-title-room = The room cannot take what this goal needs
shortfall-title-preferences = The preferences rule out what this goal needs
shortfall-title-room-and-preferences = The room and the preferences rule out what this goal needs
shortfall-title-growth = Nothing grows that far
shortfall-title-goal = Nothing in the catalog meets this goal
shortfall-budget = Meeting it takes { $demand }, and the budget is { $limit }.{ $alone ->
    [yes] { "" }
   *[no] { " " }The site’s limits would have to move too.
}
shortfall-power = The cheapest design that meets it draws { $demand }, and the limit is { $limit }.{ $alone ->
    [yes] { "" }
   *[no] { " " }It needs more racks too.
}
shortfall-racks = The cheapest design that meets it fills { $demand } racks, and the limit is { $limit }.
shortfall-room = { $count } × { $part } would meet it in a room with other feeds or cooling.
shortfall-preferences = { $count } × { $part } would meet it without the choice of place, GPU maker or network.
shortfall-room-and-preferences = { $count } × { $part } would meet it in another room, and without the choice of place, GPU maker or network.
shortfall-growth = { $count } × { $part } would meet today’s goal, but no number of them meets the growth.
shortfall-goal = No number of any server is fast enough or has the memory. Ease the goal, or take a smaller model.

## The command

cli-help-advise = Add options that meet the project’s brief, and make the recommended one current
cli-help-advise-output = The project to write
cli-advice-option = { $title }: { $processors }, { $price }
cli-advice-assumed = Assumed:
cli-advice-written = Wrote { $file }. Its current option is "{ $option }".
cli-advice-unchanged = Wrote { $file }, with no new option.

## The Brief tab

tab-brief = Brief
start-brief = Start from a brief
brief-work = Work
brief-add-work = Add other work
brief-remove-work = Remove this work
brief-limits = Limits
brief-no-limit = No limit
brief-budget = Budget
brief-budget-help = For the first purchase, with services and taxes.
brief-power = Site power
brief-power-help = The most that the equipment may draw, all together.
brief-with-cooling = Includes cooling
brief-with-cooling-help = Whether cooling and losses must come out of that power too.
brief-racks = Racks
brief-racks-help = The most racks that the room holds.
brief-per-rack = Power per rack
brief-per-rack-help = The most that one rack may draw, whether it is cooled by air or by liquid.
brief-future = Growth and risk
brief-growth = Demand grows
brief-growth-help = The demand to come, as a multiple of today’s goal. Suggestions add servers in phases to meet it.
brief-month = By month
brief-production = Must not stop
brief-production-help = An outage costs the client. The equipment must be server grade, no single switch may stop the work, and the services entered so far get a spare server.
brief-preferences = Preferences
brief-any = Any
brief-setting = Place
brief-setting-help = An office takes towers on wall outlets, and a server room takes racks.
brief-office = Office
brief-server-room = Server room
brief-vendor = GPU maker
brief-network = Network
brief-network-help = What joins servers that work on one problem.
brief-aim-goal = Meet the goal
brief-aim-most = The most that fits
brief-aim-needs-limit = Enter a budget, a power limit or a number of racks. Until then, designs are sized to the goal.
brief-suggest = Suggest designs
brief-searching = Searching the catalog
brief-cancel = Cancel
brief-follows = Suggestions follow each change to the brief.
brief-invitation = From a need to priced designs
brief-invitation-detail = Enter what the client has told you, and leave the rest. Suggest designs then searches the catalog for up to three complete options: the lowest price, the recommended one, and one with room to grow.
brief-numbered = { $number } · { $title }
brief-use = Use this design
brief-use-recommended = Start from this design
brief-use-help = Adds every suggestion as an option that you can edit, and opens this one.
brief-options = The project’s options against the brief
brief-error-of = { $option }: { $error }
brief-show-error = Show in the design
brief-assumed = Assumed, until the client says
brief-all-answered = Nothing: the client has answered every question.
brief-confirm = Confirm
brief-confirm-help = The client says so, so it is no longer an assumption.
brief-describe = Describe
brief-describe-help = Enter the feeds and cooling of the client’s room, on the Racks tab.
