## Options

tab-compare = Compare
compare-options = Options
compare-growth = Growth
compare-working = Working it out…
compare-empty = Nothing to compare yet
compare-empty-advice = Copy this option and change the copy, or quote it with another GPU, server or fabric. Price, power and performance then stand side by side.
compare-no-design = Draw a design first
compare-no-design-advice = Options and growth start from the servers on the canvas.
compare-go-design = Go to the design
compare-quote = Quote another
compare-quote-help = Adds a copy of { $name } with one thing changed. Counts and wiring stay.
compare-swap = Swap
compare-swap-help = Changes one thing throughout { $name }. Counts and wiring stay.
compare-swap-gpu = GPU
compare-swap-server = Server
compare-swap-fabric = Fabric
compare-current = Current
compare-choose = Choose { $name }
compare-rival = Set { $name } against
compare-runs-nowhere = The workload runs on none of the options.
compare-error-count = { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
compare-nothing-drawn = Nothing drawn
compare-counted = { $count } × { $name }
compare-quoted = “{ $name }”
compare-against = { $amount } against { $name }
compare-money = Money
compare-price = Price
compare-system = System
compare-gpus = GPUs
compare-servers = Main servers
compare-vram = GPU memory
compare-fabric = Compute fabric
compare-bisection = Bisection
compare-power = Maximum power
compare-racks = Racks
compare-requirements = Requirements
compare-ownership = Cost of owning for { $years ->
        [one] one year
       *[other] { $years } years
    }
compare-gpu-hour = Cost per GPU-hour
compare-requirements-met = Requirements met
compare-met = { $met } of { $count }
compare-findings = Checks
compare-errors = Open errors
compare-warnings = Open warnings
compare-distinct = Findings that set them apart
compare-result = Result
compare-range = Likely range
compare-capacity = { $load ->
        [users] Most users
       *[rate] Most requests/s
    } within targets{ $spare ->
        [yes] , a server down
       *[no] {""}
    }
compare-does-not-run = does not run
compare-curves = Scaling
compare-curves-note = Rings mark each option as drawn.
compare-no-curve = Add a workload in the Performance view to compare speed and cost per run.
compare-differences = What { $other } changes in the bill
compare-differences-base = against { $base }
compare-same-bill = The two bills are the same.
compare-item = Item
compare-difference = Difference
compare-rest = Services, discounts and taxes
compare-total = Difference in price
compare-total-priced = Difference in the lines that have a price
compare-slowdown = Slowdown
compare-capacity-lost = Capacity lost
compare-break-even = Break-even
compare-predicted = Predicted
compare-saving = { $cheaper } saves { $saving }. Running { $slowdown } slower than { $dearer } would erase that.
compare-saving-detail = { $outcome ->
        [unknown] The workload does not run on both, so their speeds cannot be compared.
       *[known] { $speed ->
            [alike] They are predicted to be equally fast
            [faster] It is predicted to be { $share } faster
           *[slower] It is predicted to be { $share } slower
        }, { $outcome ->
            [close] which is too close to call without a trial.
            [erased] so { $dearer } does more work for the money.
           *[holds] so { $cheaper } does more work for the money.
        } This weighs price against speed only, and leaves out running costs and skills.
    }
compare-capacity-saving = { $cheaper } saves { $saving }. Having { $slowdown } less capacity than { $dearer } would erase that.
compare-capacity-none = { $name } does not meet the targets at any load{ $spare ->
        [yes] {" "}with a server down
       *[no] {""}
    }, so there is no capacity to compare.
compare-capacity-detail = Within the targets, { $cheaper } is predicted to carry { $one } { $load ->
        [users] users
       *[rate] requests a second
    } and { $dearer } { $other }, { $outcome ->
        [close] which is too close to call without a trial.
        [erased] so { $dearer } gives more capacity for the money.
       *[holds] so { $cheaper } gives more capacity for the money.
    } Capacity beyond the load asked for pays only if demand grows. Running costs are left out.

## Growth

growth-empty = No growth is planned
growth-empty-advice = Add a phase to see what is bought when, the power and cash that it needs, and the first limit that it meets.
growth-plan = Servers installed
growth-month = Starts in month
growth-add-phase = Plan another phase
growth-remove-phase = Drop the last phase
growth-count-of = { $group } in { $phase }
growth-sized-for = Size networks and floor for
growth-sized-for-help = Buys that phase’s spines and cores now and keeps its rack places free, so that growing moves no cable and no server.
growth-sized-mixed = Varies by network
growth-sized-each = Each phase alone
growth-servers = Servers
growth-networks = Networks
growth-site = Site
growth-switches = Compute switches
growth-leaves = Compute leaves
growth-spines = Compute spines
growth-cores = Compute cores
growth-cash = Cash in this phase
growth-cash-so-far = Cash so far
growth-cash-chart = Cash by phase
growth-power-chart = Maximum power by phase
growth-installed = Installed earlier
growth-added = Added
growth-site-limit = Site limit
growth-additions = What is added when
growth-no-additions = No later phase adds anything yet. Type larger quantities above.
growth-retired = No longer used: { $category }
growth-prices-note = Later phases are at today’s prices. Nothing is credited for parts that go out of use.
growth-limit = First limit, { $phase }: { $limit }
growth-no-limit = No limit is reached in these phases
growth-nearest = The nearest in the last phase is “{ $name }”, at { $figures }.
growth-no-known-limit = No known limit is reached in these phases
growth-limits-unset = The site’s total power and cooling and the budget have not been given, so they are not checked.
fabric-sized-for = Sized for
fabric-sized-for-help = Buys a later phase’s spines and cores now, so that growing until then moves no cable.

## The budget strip

strip-change = This change: { $changes }

## The proposal

proposal-options = Options
proposal-options-lead = We sized { $count } options for the same site and workloads. The rest of this proposal describes “{ $name }”.
proposal-options-left-out = Further options, too large to compare here: { $count }.
proposal-options-costs = A workload’s cost is that of a system kept busy. The cost per GPU-hour also bears the idle time.
proposal-growth = Growth
proposal-growth-lead = The system is planned in { $count } phases, the last of them { $months } months after the first purchase.
proposal-growth-sized = The { $networks } of the first purchase { $count ->
        [one] is
       *[other] are
    } sized for growth, and rack places are kept free for it.
proposal-growth-recabling = Growing as planned means recabling the { $networks }, as the findings explain.
