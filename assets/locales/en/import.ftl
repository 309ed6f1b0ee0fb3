## Why a file cannot be imported. Each is a clause for file-unread.

import-too-many-cells = it has more than the limit of { $limit } cells
import-too-many-entries = the workbook has more than the limit of { $limit } parts
import-unpacks-large = it unpacks to more than the limit of { $limit } MiB
import-not-xlsx = it is not a workbook, or it is damaged; save it again as XLSX or CSV
import-column-cost-currency = Currency of costs
import-reading = Reading the file…
import-remembered = Your answers to the last list of this layout were used.
import-forget = Start afresh
import-which-column = Which column is the { $role ->
        [cost] cost
        [currency] price’s currency
       *[price] client’s price
    }?
import-only-costs = None: these are my costs
import-which-amounts = What are these amounts for?
import-amounts-each = One piece
import-amounts-total = The row’s whole quantity
import-which-configuration = Is this quote the price of one system?
import-configuration-sum = Add its rows up
import-configuration-skip = Leave it out
import-change = Change
import-total-change = The total goes from { $old } to { $new } ({ $change }).
import-doubted = Prices far from the present ones: { $count }. Each keeps a private warning until you confirm it in the Price view.
import-is-part = It is { $part }
import-no-table = it holds no rows with both a part and a price column
import-json-syntax = at line { $line }, column { $column }, the text is not valid JSON
import-json-short = the JSON ends too early, at line { $line }, column { $column }, so the file was probably cut short
import-json-deep = at line { $line }, column { $column }, brackets are nested deeper than the limit of 128

## Importing in the window

import-prices = Import a price list…
import-model = Import a model’s config.json…
import-bandwidth = Import nccl-tests output…
import-prices-title = Import a price list
import-model-title = Import a model
import-bandwidth-title = Import a measured bandwidth
import-files = Supported files
import-failed = Nothing was imported
import-unknown-file = { $name } is none of the files that Rackwright reads: a project, a parts library, a price list (CSV, XLSX, XLS or ODS), a model’s config.json or the output of nccl-tests.

## Price lists

import-prices-short = Import prices…
import-sheet = Sheet
import-column-part = Part
import-column-price = List price
import-column-cost = Cost
import-column-currency = Currency
import-no-column = No column
import-currency-stated = As written, or { $code }
import-costs-hidden = Costs are imported too. Client view hides them.
import-choose-part = Choose the column that names the parts.
import-choose-price = Choose the column of prices.
import-which-mark = How does this list write its numbers?
import-mark-point = 1,234.56 (decimal point)
import-mark-comma = 1.234,56 (decimal comma)
import-which-currency = Which currency is meant?
import-some-unstated = Some amounts name a currency, and others do not. Choose the currency of the others.
import-which-rate = The list has amounts in { $code }, and the project is in { $own }.
import-rate = Convert 1 { $code } to
import-matched = Matched ({ $count })
import-left-out = Left out ({ $count })
import-row = Row
import-in-list = In the list
import-price-now = Price now
import-price-new = New price
import-not-billed = Not in this design, but kept for when they are
import-row-text = Row { $row }: { $part }
import-no-match = Choose a part of the design
import-own-part = Add as my own part…
private-unconfirmed = The imported price of the { $part } is far from the one before.
private-confirm = The price is right
proposal-warning-unconfirmed = Imported prices that are far from the earlier ones, and not yet confirmed: { $count }.
cli-row-left-out = { $cause }, so it was left out
cli-settle-column = { $cause }; choose one with --{ $role }-column, or give it none
cli-settle-totals = { $cause }; say which with --amounts each or --amounts total
cli-settle-configuration = { $cause }; add them up with --configuration sum, or leave them out with --configuration skip
cli-help-currency-column = The column of currencies, by its heading or letter, or none
cli-help-amounts = Whether amounts are for one piece or for a row’s whole quantity, where the list leaves it open
cli-help-configuration = Whether the rows of a configured server add up to its price, or are left out
cli-help-remember = Keep these answers for later lists of the same layout
cli-help-confirm = Accept the count, although some keys were not understood
cli-help-run = Which of the log’s runs to take, from 1
cli-unconfirmed-count = { $warnings } So the count may be wrong. Give the published one with --parameters, or accept it as it is with --confirm.
import-unassign = Undo my choices of part
import-unpriced = No price
import-more-rows = Rows not listed here: { $count }
import-prices-accept = Import { $count } { $count ->
        [one] row
       *[other] rows
    }
import-prices-done = Imported prices for { $count } { $count ->
        [one] part
       *[other] parts
    }

## Clauses about one row of a price list

import-row-clash = row { $row } lists “{ $part }” with another amount than row { $other }
import-row-overlong = row { $row } runs on beyond column { $column }; put quotes around any cell that holds the separator
import-row-split = row { $row }, column { $column } seems to hold an amount that its comma has split in two; put it in quotes, or write it with its decimals and no thousands separator
import-row-not-amount = row { $row }, column { $column } holds “{ $cell }”, which is not an amount
import-row-range = row { $row }, column { $column } holds “{ $cell }”, which is negative or too large for a price
import-row-ambiguous = row { $row }, column { $column } holds the ambiguous “{ $cell }”, which could be { $whole } or have three decimals
import-row-ambiguous-cost = row { $row }, column { $column } holds an ambiguous amount, whose last three digits could be decimals
import-row-shared-sign = row { $row }, column { $column } is in { $sign }, a sign that several currencies share
import-row-currency = row { $row }, column { $column } holds no currency code
prices-row-formula = row { $row }, column { $column } holds a formula with no stored value; open the workbook in a spreadsheet, and save it again
prices-row-no-quantity = row { $row }, column { $column } holds a total, and the row has no quantity to divide it by
prices-row-unit = row { $row }, column { $column } prices by “{ $cell }”, which is no number of pieces
prices-row-zero = row { $row } lists “{ $text }” at zero, which is no price
prices-row-accessory = row { $row } (“{ $text }”) seems to be an accessory, a spare or a service for the { $part }
prices-row-holder = row { $row } (“{ $text }”) seems to be a server or a board that holds the { $part }
prices-row-bare = row { $row } (“{ $text }”) seems to be a bare chassis, and the { $part } is priced as a whole system
prices-row-configured = row { $row } (“{ $text }”) seems to be a whole system, and the { $part } is priced without its parts
prices-row-several = row { $row } (“{ $text }”) seems to price several of the { $part } together
prices-row-used = row { $row } (“{ $text }”) offers a used { $part }
prices-row-unclear = row { $row } (“{ $text }”) may be the { $part }, but its words leave that open
prices-row-base = row { $row } is only the base of the { $part }, whose configuration runs to row { $last }
prices-row-summed = rows { $row } to { $last } were added up to the price of one { $part }
prices-row-option = row { $row } (“{ $text }”) belongs to the configuration of the { $part }
prices-far-below = row { $row } prices “{ $part }” at under a third of its present price
prices-far-above = row { $row } prices “{ $part }” at over three times its present price
prices-ask-rivals = the columns { $columns } are ambiguous, since each could be the one to take
prices-ask-unknown = the columns { $columns } hold money, and not every one says what it is
prices-ask-net = column { $columns } is a price after a discount, and may be what you pay and not what the client does
prices-ask-title = the list calls itself one of buying prices, so column { $columns } may be your cost
prices-ask-swapped = of the columns { $columns }, the cost is above the price, so their headings may be swapped
prices-ask-currency-column = the columns { $columns } hold currencies, and it is not clear which is the price’s
prices-ask-totals = column { $columns } could be the price of one piece, or of each row’s whole quantity
prices-ask-configuration = rows { $row } to { $last } configure a { $part }, and the first alone is not its price
prices-lower-is-cost = Column { $column } is the lower price, so it was taken as your cost, which the client never sees.
prices-net-as-price = Column { $column } was taken as the client’s price before tax. Check that it is not what you pay.
prices-taxed-as-price = Column { $column } includes tax, and the project adds its own taxes to it.
prices-column-unread = Column { $column } holds money too, and was not read.
import-locked-workbook = it has a password or is damaged; save it without a password, or as CSV

## Models

import-model-none = it is not a model’s config.json, since it has neither hidden_size nor num_hidden_layers
import-model-two-stacks = it describes an encoder with a decoder, and only decoder-only models can be sized
import-model-missing = the key { $key } is missing or zero
import-model-invalid = the key { $key } holds { $found }, which is not a possible count
import-model-unknown-type = The model type “{ $name }” is unknown. It was counted as a usual transformer from the keys that are familiar, so check the parameter count.
import-model-unknown-layers = These kinds of layer are unknown, and were counted as full attention: { $kinds }.
import-model-short-list = The file describes { $listed } of its { $layers } layers. The others are assumed to follow the pattern.
import-model-unread = These keys were not understood, and may change the figures: { $keys }.
import-model-sparse = Sparse attention is not modelled, so long contexts may need less time than predicted.
import-log-cut = The log lists { $listed } ranks, but its two bandwidths show that { $gpus } GPUs ran.
import-log-same-name = Servers in the log share a name. Its device numbers repeat, so they were counted as { $servers }.
import-log-other-gpu = The test ran on the { $found }, and this design has the { $gpu }.
import-log-other-share = The test used { $found } of each server’s GPUs, and this design’s servers have { $gpus }, so it crossed another share of the adapters. Run it on all the GPUs.
import-log-one-domain = The test’s GPUs fit in one NVLink domain of { $gpus }, so it need not have crossed the network. Run it on more than one domain.
import-log-too-fast = The result is over twice what a server’s ports carry in this design, so the test crossed other links, such as NVLink.
import-model-vision = The image encoder is not counted.
import-model-vision-sized = The image encoder, of roughly { $billions } billion parameters, is not counted.
import-model-audio = The audio encoder is not counted.
import-model-draft = The optional layers for multi-token prediction are not counted.
import-model-quantised = The published weights are quantised ({ $method }). Each workload chooses its own precision.
import-model-name = Name
import-model-count = Correct the count
import-model-count-help = The file states no count, so it was computed. If you know better, the width of the feed-forward blocks or experts is fitted to yours.
import-count-impossible = A model of this shape cannot have that many parameters: its attention and embeddings alone hold more.
import-use = Use it for
import-use-instead = Instead of { $model } ({ $kind })
import-use-serving = A new serving workload
import-use-finetuning = A new fine-tuning workload
import-use-training = A new training workload
import-use-later = Nothing yet
import-model-replaces = It replaces the project’s model of this name.
import-model-accept = Add the model
import-model-done = { $name } is now among the project’s models
import-model-forget = Remove from the list
caveat-model-partly-understood = Part of this model’s configuration was not understood, so its size and its cache are unverified.
model-parameters = Parameters
model-active = Active for each token
model-experts = { $active } of { $all } for each token
model-sliding = { $count } with a window of { $window }
model-uncached = { $count } without a cache
model-attention = Attention heads
model-grouped = { $heads } · { $cached } for keys and values
model-latent = { $heads } · latent cache
model-cache = 16-bit cache for { $context } tokens
model-state = Fixed state of a sequence

## Measured bandwidth

import-log-none = it is not the output of nccl-tests, since no table has the columns algbw and busbw
import-log-no-rows = the test has no row with a usable bus bandwidth
import-log-failed = line { $line } reports wrong values, so the test failed and its speed means nothing
import-log-wrong = it reports wrong values, so the test failed and its speed means nothing
import-log-other-test = { $name } does not show the bandwidth of a server’s links; run all_reduce_perf or all_gather_perf
import-log-split = the ranks were split into groups; run the test again with all of them in one
import-log-one-gpu = the test ran on one GPU, and so crossed no link
import-log-tiny = its largest message has { $bytes } bytes, which measures latency; run the test again with -e 1G or more
import-log-small = The largest message has only { $mebibytes } MiB, so the links may be faster than this. A test with -e 1G or more would tell.
import-log-unfinished = The log ends before the test’s final check, so it may have been cut short.
import-run = Run
import-bus-bandwidth = Bus bandwidth with messages of { $size }
import-test = Test
import-test-gpus = GPUs in the test
import-test-servers = Servers in the test
import-to-be-said = Not in the log
import-measured-on = Measured on
import-measured-on-note = The measurement replaces the assumed bandwidth in every option that has these links.
import-network = Network
import-port-rate = All ports of one server
import-gpu = GPU
import-gpu-links = Links between the GPUs
import-direct-links = Direct, such as NVLink
import-other-links = This design has other links ({ $links }), so its predictions will not change.
import-bandwidth-accept = Use the measurement
import-bandwidth-done = The measurement now stands for { $links }
import-bandwidth-short = Import a log…
tested-heading = Measured bandwidth
tested-direct = direct links of the { $gpu }
tested-pcie = PCIe with the { $gpu }
tested-summary = { $rate } in { $test } of { $size }, on { $gpus } GPUs in { $servers } { $servers ->
        [one] server
       *[other] servers
    }
tested-in-use = It replaces the assumed bandwidth.
tested-unused = Not in use: no workload of this option crosses these links.
tested-remove = Remove the test
tested-pair = An all-reduce between two servers can run faster than one among more, so larger clusters may fall short of it.
tested-pair-capped = Between two servers, an all-reduce can exceed the rate of the ports. That does not hold for more, so predictions use { $ceiling }.
tested-capped = The result is more than a ring can move through these ports, so predictions use { $ceiling }.
caveat-tested = The client’s measurement replaces the assumed bandwidth of { $links }: { $result }.
figure-tested-network = Measured bandwidth between servers
figure-tested-server = Measured bandwidth inside a server
figure-tested-bus = Bus bandwidth in nccl-tests
figure-tested-senders = GPUs’ worth of traffic that leaves a server
figure-tested-ceiling = Ceiling of a ring, at 96% of the ports’ rate

## The command line

cli-help-model = Show what is understood from a Hugging Face config.json, or add the model to a project
cli-help-prices = Show what is understood from a price list, or apply it to a project
cli-help-bandwidth = Show the result of nccl-tests, or give it to a project’s predictions
cli-help-into = The project to change
cli-help-config = The model’s configuration
cli-help-context = Tokens in the cached sequence; by default the model’s longest
cli-help-parameters = The true parameter count, where the computed one is wrong
cli-help-model-name = What to call the model
cli-help-workload = The workload that takes the model, from 1
cli-help-list = The price list, as CSV or XLSX
cli-help-list-costs = Also show the costs, which the client must not see
cli-help-sheet = The sheet of a workbook
cli-help-part-column = The column of parts, by heading or letter
cli-help-price-column = The column of list prices, or none
cli-help-cost-column = The column of costs, or none
cli-help-decimal = The decimal mark of ambiguous amounts, such as 1.234
cli-help-currency = The currency of amounts that name none; by default the project’s
cli-help-rate = What one unit of another currency is worth in the project’s
cli-help-log = The output of nccl-tests, as text or JSON
cli-help-test = The test, where the log names none or several
cli-help-test-gpus = The GPUs in the test, where the log does not list them
cli-help-test-servers = The servers in the test, where the log does not list them
cli-help-remove-tests = Remove the project’s measured bandwidths
cli-no-such-workload = The project has no workload { $number } that runs a model.
cli-not-a-currency = a code of three letters, such as EUR, is expected
cli-not-a-rate = a code and a rate, such as EUR=1.08, are expected
cli-no-such-sheet = no sheet called “{ $name }” holds a table
cli-no-such-column = it has no column “{ $name }”; its columns are { $columns }
cli-column-needed = no { $role } column was found among { $columns }; name one with --{ $role }-column
cli-settle-number = { $cause }; say which with --decimal point or --decimal comma
cli-settle-currency = { $cause }; say which with --currency
cli-row-unpriced = row { $row }: “{ $part }” has no price, and was left out
cli-row-unmatched = row { $row }: “{ $part }” is unmatched, since no part has that id or name
cli-row-unsure = row { $row }: “{ $part }” is unmatched; write the id of the part that is meant ({ $parts })
cli-one-sheet = Of the sheets { $sheets }, only { $sheet } was read. Choose another with --sheet.
cli-no-prices = No row gives a known part a price, so the project is unchanged. { $first }
cli-currency-needed = Some amounts name a currency, and others do not. Give that of the others with --currency ({ $codes }).
cli-rate-needed = The list has amounts in { $code }, and the project’s currency is { $own }. Give the rate with --rate { $code }=RATE.
cli-bandwidth = Test: { $test }; GPUs: { $gpus }; servers: { $servers }; bus bandwidth at { $size }: { $rate }
cli-no-such-test = The log holds no such run.
import-model-confirm = The count matches the model’s card
import-model-defaults = it leaves the sizes of its { $name } language model to a library’s defaults; import that model’s own config.json
import-model-encoder = It is an encoder. It keeps no cache, and writes no text.
cli-several-runs = The log holds { $count } runs, and run { $number } was read. Choose another with --run or --test.
cli-ranks-unknown = The log does not list all its ranks. Give their number with --gpus and --servers.
cli-test-unknown = The log does not name its test. Name it with --test.
cli-nothing-tested = The project’s current option has no GPU servers whose links the test could stand for.
