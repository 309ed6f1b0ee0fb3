## Page one

plain-goals = What you asked for
plain-offer = We propose { $hosts } with { $gpus ->
        [one] one GPU, the processor that does
       *[other] { $gpus } GPUs, the processors that do
    } the heavy computing.
plain-offer-no-gpus = We propose { $hosts }.
plain-other-servers = { $count ->
        [one] One more server does
       *[other] Another { $count } servers do
    } the work that needs no GPU.
plain-builds-on-owned = This builds on the equipment that you own, and you pay only for what is added.
plain-besides = You also get { $list }.
plain-with-storage = storage for your data
plain-with-network = the network that joins it all
plain-with-control = the servers that manage it
plain-with-ups = batteries against power cuts
plain-footprint = The system { $racks ->
        [0] needs no equipment rack
        [one] fits in one equipment rack
       *[other] fills { $racks } equipment racks
    }, and its highest power draw is { $power }.
plain-key-price = Price, { $taxes ->
        [with] with taxes
       *[without] before taxes
    }
plain-key-indicative = Indicative price, { $taxes ->
        [with] with taxes
       *[without] before taxes
    }
plain-key-ready = Delivered and ready for use{ $assumed ->
        [yes] { "" } (estimated)
       *[no] { "" }
    }, if ordered by { $order }
plain-key-electricity = Electricity each year (estimated)
plain-column-goal = Goal
plain-column-asked = Asked
plain-column-found = We expect
plain-column-met = Met?
plain-met = Yes
plain-doubtful = With a caveat
plain-missed = No
plain-more-goals = { $count ->
        [one] One more goal is
       *[other] Another { $count } goals are
    } not shown here{ $unmet ->
        [0] , and met
       *[other] , and { $unmet } of them not met
    }.
plain-estimates = What we expect is an estimate, not a guarantee.
plain-decision = Your decision
plain-decide-errors = Please do not order yet. We will first correct the design with you, and send a new proposal.
plain-decide-unmet = Please tell us by { $date } whether you can accept what is not met, or whether we should change the design.
plain-decide-budget = Please approve this design and its budget. We will then confirm prices and delivery times, so that you can order by { $date }.
plain-decide-order = To order, please sign and return this proposal by { $date }.
plain-first-payment = A first payment of { $amount } is due with the order.
plain-work = { $kind ->
        [serving] AI assistant
        [training] Training an AI model
        [finetuning] Adapting an AI model
        [simulation] Simulations
        [vision] Training on images
        [throughput] Processing with AI
        [notebooks] Analysts’ workplaces
       *[independent] Computing jobs
    }
plain-counted = { $amount } { $what ->
        [user] person at once
        [users] people at once
        [requests] questions a second
        [words] words a second
        [pages] pages of new text a week
        [speech] hours of audio a day
        [cameras] cameras
        [images] images a day
       *[other] people
    }
plain-deadline = done in { $time }
plain-with-spare = { $asked }, even with a server down
plain-ready-within = { $asked }, each recording ready within { $time }
plain-times-today = { $times } today’s work
plain-is-racks = servers in racks
plain-at-usual-pace = { $asked }, at an assumed pace
plain-first-token = Wait for an answer to start{ $statistic ->
        [p99] , 99 times in 100
       *[mean] { "" }
    }
plain-token-speed = Pace of each answer{ $statistic ->
        [p99] , 99 times in 100
       *[mean] { "" }
    }
plain-is-no-fit = it is too large to run
plain-is-towers = desk-side computers
plain-is-server-grade = equipment built for it
plain-is-desktop-grade = desktop equipment, not built for it
plain-is-one-switch = one network fault stops the work
plain-is-one-store = built for it, but with one storage system

## What leads page one

caution-title = Before you decide
caution-title-failed = This design does not meet every requirement
caution-unmet = Not met: { $name }. Asked: { $asked }. We expect: { $found }.
caution-more-unmet = { $count ->
        [one] One more requirement is
       *[other] Another { $count } requirements are
    } not met.
caution-errors = { $count ->
        [one] One error
       *[other] { $count } errors
    } in the design must be resolved before ordering: { $list }.
caution-unchecked = We could not check this, so it does not count as met: { $list }.
caution-clauses = { $count ->
        [one] One clause of your tender is
       *[other] { $count } clauses of your tender are
    } not fully met, or not yet answered.
caution-stoppage = The work must not stop, but one failure can stop some of it until the repair: { $list }.
caution-slow-end = The goal is met at the middle of our estimate, but not at its slow end: { $list }.
caution-uncalibrated = Some estimates lie outside what was calibrated against real measurements, so confirm them with a trial: { $list }.
caution-incomplete = The price is not complete, and will rise: some of what is needed has no price yet.
caution-expired = This offer has expired.
caution-rent = At the rate that you named, renting the same computing power would cost less than buying it.
caution-accepted = { $count ->
        [one] One known risk was
       *[other] { $count } known risks were
    } accepted in planning. See “Findings and checks”.
caution-warnings = Our checks raise { $count ->
        [one] one technical warning
       *[other] { $count } technical warnings
    }. See “Findings and checks”.

## Why this design

why-design = Why this design
why-no-work = No work has been described to us, so this is the equipment as it was chosen, and we predict no speed for it.
why-size = Hour by hour, all the work together needs { $needed } of the { $gpus } GPUs.
why-short = All the work together needs { $needed } GPUs, and the design has only { $gpus }.
why-spare = That includes { $count } kept spare for a failure.
why-margin = { $count ->
        [one] The work
       *[other] Even the work with the least room
    } reaches { $times } its goal.
why-memory = A model must fit in the GPUs’ memory. The largest here, { $model }, fits on the { $gpu }.
why-memory-shared = A model must fit in the GPUs’ memory. The largest here, { $model }, fits on this design’s { $gpu }, split over several where one is too small.
why-network = Some jobs run across several servers, which must keep in step, so a fast network ({ $technology }) joins them.
why-network-ahead = A fast network ({ $technology }) joins the servers, so that one job can use several of them.
why-apart = The servers work independently, so you pay for no fast network between them.
why-one-machine = One machine does all the work, which keeps it simple to run.
why-storage = Shared storage of { $usable } keeps your data apart from the machines that work on it.
why-storage-asked = You have { $data } of data, and shared storage holds { $usable }.
why-racks = The equipment is spread over { $racks } racks, so that none exceeds the limit of { $limit }.
why-cheapest = Of the options that meet every requirement, this one has the lowest price.
why-dearer = “{ $name }” also meets every requirement, for { $extra } less.
why-gain = The higher price of this design buys { $gain } more capacity.
why-options = What else we considered
why-column-equipment = Equipment
why-column-times = Times the goal
why-before-and-after = Before and after
why-before = Today
why-after = With this offer
why-bought = The parts to buy are { $list }.
