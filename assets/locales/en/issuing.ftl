## The cover of an issued proposal, and the unpriced volume

issuing-technical-volume = Technical volume, without prices
issuing-reference = { $number } · Revision { $revision }
issuing-reference-recalculated = { $number } · Revision { $revision }, recalculated
issuing-reference-draft = { $number } · Draft of revision { $revision }
issuing-supply = Scope of supply
issuing-supply-lead = This is the equipment that we would supply. Prices are given separately.
issuing-supply-owned = The client’s own, which we would not supply

## Requirements

issuing-requirements = Requirements
issuing-requirements-lead = The design was sized for what follows. Whatever you have not told us is marked as assumed.
issuing-work = The work
issuing-work-lead = The estimates and the acceptance tests hold for the work as it is described here.
job-tokens = Tokens to train on
issuing-assumed = What we have assumed
issuing-assumed-lead = We have no answer on these points yet. Please correct any that are wrong, because the design may change with them.

## Delivery and acceptance

issuing-delivery-lead = The system is handed over once it has passed the tests below. Their limits follow from this design.
issuing-step = Step
issuing-step-done = Complete when
issuing-step-who = Responsible
issuing-client = Client
issuing-supplier = Supplier
issuing-both = Both
issuing-step-order = Order
issuing-step-order-done = The offer is signed, and delivery times are confirmed.
issuing-step-site = Site ready
issuing-step-site-done = Space, circuits and cooling are in place for { $power }.
issuing-step-installation = Installation
issuing-step-installation-done = The equipment is connected and switched on, and its software is set up.
issuing-tests = Acceptance tests
issuing-test = Test
issuing-test-method = Method
issuing-test-limit = Passes at
issuing-test-gpus = Inventory
issuing-test-gpus-method = Count the GPUs that the driver reports, all with the same firmware for each model.
issuing-test-gpus-limit = { $count ->
        [one] one GPU
       *[other] { $count } GPUs
    }
issuing-test-links = Links: { $network }
issuing-test-links-method = Count the host links that are up at their full speed.
issuing-test-links-limit = { $count ->
        [one] one link
       *[other] { $count } links
    }
issuing-test-bus = Bus bandwidth, { $gpus } GPUs
issuing-test-bus-method = Run an all-reduce of { $size } with nccl-tests or its equivalent.
issuing-test-workload = Throughput
issuing-test-workload-method = Run the workload as specified: { $name }.
issuing-test-tokens = { $amount } tokens/s
issuing-test-images = { $amount } images/s
issuing-test-runs = { $amount } runs a day
issuing-test-storage = Storage
issuing-test-storage-method = Read large files on all GPU servers at once.
issuing-test-power = Power
issuing-test-power-method = Measure the draw of all equipment during the burn-in.
issuing-test-burn-in = Burn-in
issuing-test-burn-in-method = Run at full load with no uncorrected memory error, lost link or thermal throttling.
issuing-test-hours = { $hours } hours
issuing-tests-note = Bandwidth and throughput limits are the low end of each estimate’s 80% range. About one sound system in ten may fall below such a limit, so a miss calls for tuning and a second run.

## Terms and signatures

issuing-terms = Terms and signatures
issuing-terms-scope = This offer covers only the items that it lists. Performance figures are estimates, not guarantees. Whatever it calls assumed is agreed with the order.
issuing-terms-valid = The offer holds until { $date }.
issuing-terms-budgetary = Its prices are for budgeting, and must be confirmed before an order is placed.
issuing-terms-risks = By signing, the client accepts these risks: { $risks }.
issuing-sign-for = For { $name }
issuing-sign-client = For the client
issuing-sign-supplier = For the supplier
issuing-sign-line = Name, date and signature

## Annexes

issuing-compliance = Compliance matrix
issuing-compliance-lead = The design meets { $met } of { $count ->
        [one] one requirement
       *[other] { $count } requirements
    }. A requirement that could not be checked does not count as met.
issuing-clause = No.
issuing-sources = Formulas and sources
issuing-sources-lead = Each main figure is worked out below, to be read from left to right like a calculator’s tape.
issuing-figure = Figure
issuing-working = Working
issuing-result = Result
issuing-term = { $label } ({ $value })
issuing-part-sources = Where the parts’ figures come from
issuing-no-source = We have no maker’s document to cite for these.
issuing-engine = Calculated with Rackwright { $version }.

## The Proposal view

tab-proposal = Proposal
issuing-laying-out = Laying out the pages…
issuing-page = Page { $page } of { $pages }
issuing-pages = { $count ->
        [one] one page
       *[other] { $count } pages
    }
issuing-hint = Click a paragraph to rewrite it.
issuing-before = Before it goes out
issuing-nothing-open = No errors are open, and every price is quoted.
issuing-no-errors = No errors are open.
issuing-document = Document
issuing-preset = Length
issuing-preset-automatic = Automatic
issuing-preset-short = Short
issuing-preset-full = Full
issuing-preset-unpriced = Leave out prices
issuing-unpriced-help = A tender’s technical volume, at full length: a scope of supply replaces the price.
issuing-paper = Paper
issuing-paper-a4 = A4
issuing-paper-letter = Letter
issuing-language = Language
issuing-units = Units
issuing-as-window = As the window
issuing-metric = Metric
issuing-us = US
issuing-sections = Sections
issuing-locked-errors = Open errors are always printed.
issuing-locked-prices = The unpriced volume leaves out every section with prices.
issuing-firm = Your firm
issuing-firm-note = New projects start with these details. Each project keeps its own copy.
issuing-firm-name = Firm’s name
issuing-firm-colour = Colour
issuing-firm-terms = Standard terms
issuing-firm-use = Use my saved details
issuing-colour-refused = “{ $typed }” is not a colour. Type six hexadecimal digits, such as #1F4FC4.
issuing-logo-choose = Choose a logo
issuing-logo-remove = Remove logo
issuing-logo-kind = PNG or JPEG image
issuing-logo-unread = { $name } could not be read: { $cause }
issuing-logo-heavy = The logo is larger than { $limit }. Save a smaller copy.
issuing-logo-large = The logo is more than { $limit } pixels wide or high. Save a smaller copy.
issuing-logo-damaged = The logo is not a readable PNG or JPEG image.
issuing-rewrite = Rewrite paragraph
issuing-rewrite-named = Rewrite: { $text }
issuing-your-text = Your text
issuing-generated = From the design as it is now
issuing-keep = Keep my text
issuing-restore = Restore
issuing-rewritten = Rewritten
issuing-stale = Figures changed
issuing-stale-detail = The design has changed since you wrote this. Check your text against the figures below.
issuing-warning-stale = { $count ->
        [one] The figures under one rewritten paragraph have changed.
       *[other] The figures under { $count } rewritten paragraphs have changed.
    }
issuing-warning-money = Text that you typed names a currency, although this volume should hold no prices.
issuing-revisions = Revisions
issuing-number = Number
issuing-issue = Issue revision { $revision }
issuing-issued = Revision { $revision } · { $date }
issuing-not-issued = Issuing records the date and the figures, so that later changes show.
issuing-unchanged = Nothing has changed since revision { $revision }.
issuing-changed = Changed since revision { $revision }
issuing-change = { $name }: { $before } → { $after }
issuing-change-gpus = GPUs
issuing-change-servers = Servers
issuing-change-racks = Racks
issuing-change-errors = Open errors
issuing-change-engine = Version of Rackwright
issuing-change-other = The design or the wording was edited, but the main figures are the same.
issuing-change-slight = The figures differ only in digits that are not printed.
issuing-recalculated = Nobody has edited revision { $revision }, but this version of Rackwright calculates other figures for it than those that were issued.
issuing-export-anyway = Export anyway
issuing-review = Open the proposal
issuing-check-page = Check page { $page }
issuing-empty = Nothing to propose yet
issuing-empty-advice = Have designs suggested from the brief, or drag a server into the design. The pages appear here.
