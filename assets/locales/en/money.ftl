## The quote

bill-services = Services
bill-recurring = Support and subscriptions
bill-other = Other items
bill-owned = client’s own
bill-partly-owned = { $item } (plus { $count } of the client’s own)
bill-free = no charge
bill-summary = Summary
bill-all-items = All items
bill-category-discount = { $round ->
    [yes] Discount, { $rate }
   *[no] Discount
}
bill-deal-discount = { $round ->
    [yes] Discount on the whole order, { $rate }
   *[no] Discount on the whole order
}
bill-includes = Includes { $tax }
bill-note-untaxed = Prices exclude taxes.
bill-note-rate = Dollar prices are converted at { $rate } { $code } to the US dollar.
bill-note-dated-rate = Dollar prices are converted at { $rate } { $code } to the US dollar, the rate of { $date }.
bill-note-valid = These prices hold until { $date }.
column-discount = Discount
money-percent = { $number }%
money-tax = Tax
money-tax-rate = { $name }, { $rate }
money-tax-on = { $tax } (on: { $categories })
money-tax-except = { $tax } (not on: { $categories })

extra-survey = Site survey
extra-installation = Installation
extra-cabling = Cabling and labelling
extra-tuning = Fabric tuning
extra-burn-in = Burn-in and acceptance tests
extra-training = Staff training
extra-management = Project management
extra-software = Software subscription
extra-support = Support contract
extra-spares = Spare parts
extra-other = Other item
extra-per-day = { $name }, per day
extra-per-node = { $name }, per server
extra-share = { $name }, { $share } of hardware
extra-yearly = { $item }, yearly for { $years ->
    [one] one year
   *[other] { $years } years
}

## Figures and findings

figure-price-services = Services
figure-price-recurring = Support and subscriptions
figure-price-other = Other items
figure-price-discount = Discount on the whole order
figure-price-taxes = Added taxes
figure-ownership = Cost of ownership
figure-ownership-years = Years owned
figure-ownership-purchase = Purchase
figure-ownership-one-off = Purchase, without its yearly lines
figure-ownership-works = Site works
figure-ownership-energy = Energy, with cooling
figure-ownership-space = Rack space
figure-ownership-recurring = Quoted support and subscriptions
figure-ownership-support = Other support
figure-ownership-licences = Licences
figure-ownership-staff = Staff
figure-ownership-residual = Residual value
figure-prepaid = Support and subscriptions, counted apart
figure-each-year = Each year
figure-rack-month = One rack for a month
figure-racks-rented = Racks
figure-months-in-year = Months in a year
figure-residual-share = Share left at the end
figure-hours-in-use = Share of hours in use
figure-average-draw = Average draw
figure-yearly-energy = Energy a year, with cooling
figure-evidence = This design
figure-gpus-owned = GPUs
figure-used-gpu-hour = Cost per used GPU-hour
figure-busy-hour = An hour of the whole system, never idle
figure-idle-saving = Share of that cost left, as idle hours draw less
figure-owned-tokens = Cost per million output tokens, with idle hours
figure-owned-month = A month of ownership
figure-one-month = One month
figure-monthly-requests = Requests a month
figure-monthly-input = Input tokens a month
figure-monthly-output = Output tokens a month
figure-api-month = A month at an API
figure-api-service = A month of this service at an API
figure-api-input = Charge for input
figure-api-cached = Charge for cached input
figure-api-output = Charge for output
figure-api-price = Price of a million tokens
figure-api-million = A million tokens
figure-api-input-share = Share of the input
figure-api-fresh-tokens = New input tokens
figure-api-cached-tokens = Cached input tokens

finding-renting-wins = Buying does not pay back: rent
finding-renting-wins-detail = In use { $utilisation } of the time for { $years ->
    [one] one year
   *[other] { $years } years
}, an owned GPU costs { $owned } an hour, which is more than the cloud rate.
finding-unpriced-service = { $count ->
    [one] A service has no price
   *[other] { $count } services have no price
}
finding-unpriced-service-detail = The total is a lower bound until every line of the quote has a price.
finding-unquoted-fitting = Fitting the new parts is not in the price
finding-unquoted-fitting-detail = { $count ->
        [one] One existing server gets new parts
       *[other] { $count } existing servers get new parts
    }, and the quote has no line for installation.
fix-quote-fitting = Add an installation line
checklist-buy-or-rent = Compare with renting: get a cloud price for the same GPUs, and agree how many hours they will work.

## Ownership

ownership-total = Total over { $years ->
    [one] one year
   *[other] { $years } years
}
ownership-per-hour = Per used GPU-hour
ownership-per-tokens = Per M tokens, this load { $utilisation } of the time
ownership-per-expected-tokens = Per M tokens, at the expected use
ownership-share = Share
ownership-over-years = { $years ->
    [one] One year
   *[other] { $years } years
}
ownership-assumed = { $amount } (assumed)
ownership-basis = The system works { $utilisation } of the time and idles for the rest. Electricity costs { $tariff } a kWh, and a factor of { $pue } (the PUE) covers cooling.
ownership-indicative = The purchase is at indicative prices.
ownership-excludes = Not included: { $list }.
exclusion-works = site works
exclusion-space = rack space
exclusion-support = support
exclusion-licences = licences
exclusion-staff = staff
exclusion-taxes = taxes
exclusion-financing = financing
exclusion-inflation = price changes
exclusion-delay = the wait for delivery and integration
verdict-buy = Buying pays back in { $months ->
    [one] one month
   *[other] { $months } months
}
verdict-buy-detail = Against renting at { $rate } a GPU-hour for { $utilisation } of the time, owning saves { $difference } over its { $years }-year life.
verdict-rent = Buying does not pay back: rent
verdict-late-detail = At { $rate } a GPU-hour for { $utilisation } of the time, it would take { $months } months, which is beyond the hardware’s { $years }-year life. Renting saves { $difference }.
verdict-never-detail = At { $rate } a GPU-hour for { $utilisation } of the time, the rent is less than the running costs alone. Renting saves { $difference }.
verdict-open = Buy or rent: too early to say
verdict-open-detail = Against renting at { $rate } a GPU-hour, owning costs more than the chart shows, because some equipment, a price or a power figure is missing.
ownership-chart = Buy or rent
ownership-months = Months
ownership-spent = Spent so far
ownership-buy = Buy
ownership-buy-at-least = Buy, at least
ownership-rent = Rent at { $rate }
ownership-month = Month { $month }
ownership-rate = { $rate } an hour
ownership-in-use = Time in use
ownership-pays-in = { $months ->
    [one] 1 month
   *[other] { $months } months
}
ownership-rent-instead = Rent
ownership-sensitivity = Time to pay back, at other cloud rates and use
market-cloud-title = For comparison: renting the GPUs
market-cloud-month = At market prices, renting the same GPUs for { $utilisation } of the time would cost { $rent } a month. Owning the system costs { $own } a month.
market-api = { $name }: { $price } a month, before taxes ({ $provider }, market price of { $date }). { $offers ->
        [one] It is the only offer known.
        [2] It is the cheaper of two offers; the other is { $high }.
       *[other] It is the middle of { $offers } offers, from { $low } to { $high }.
    }
market-cloud = { $name }: { $price } an hour on demand, before taxes ({ $provider }, market price of { $date }). { $offers ->
        [one] It is the only offer known.
        [2] It is the cheaper of two offers; the other is { $high }.
       *[other] It is the middle of { $offers } offers, from { $low } to { $high }.
    }
market-no-cloud = No market price is known for renting the { $name }.
market-api-title = For comparison: the same traffic at an API
market-api-month = { $basis ->
        [expected] At the expected use
       *[share] With this load { $utilisation } of the time
    }, an API would charge { $api } a month for input and output. { $other_work ->
        [yes] Owning the system costs { $own } a month, which also pays for its other work.
       *[no] Owning the system costs { $own } a month.
    }
market-api-outcome = { $outcome ->
        [less] That is { $share } less than the API.
        [more] That is { $share } more than the API.
        [alike] That is about the same.
       *[open] That leaves the comparison open.
    }
market-api-named = The API charges { $price } for a million output tokens.
market-api-date = Part of the API’s charge rests on market prices of { $date }.
market-service = Service
market-input = Input tokens
market-output = Output tokens
market-a-month = A month
market-tokens-at = { $tokens } at { $price }
market-per-million = Each price is for a million tokens.
market-typed = { $typed ->
        [input] The price of input was entered for this project.
        [output] The price of output was entered for this project.
       *[both] Both prices were entered for this project.
    }
market-cached = Its input from the cache is charged at { $price }.
market-no-api = { $name }: no market price is known for this model and prompt length.
market-no-traffic = { $name }: its traffic is unknown, because it does not run on this system.

## The proposal and the spreadsheet

proposal-ownership = Cost of ownership
proposal-ownership-total = Buying the system and running it for { $years ->
    [one] one year
   *[other] { $years } years
} costs { $amount }.
proposal-ownership-hour = That is { $amount } for each hour in which a GPU works.
proposal-ownership-tokens = At the stated load, and with idle hours paid for, a million output tokens cost { $amount }.
proposal-warning-expired = The offer’s last day has already passed.
csv-owned = Client-owned
csv-discount = Discount (%)

## The Price view

price-quote = Quote
price-ownership = Ownership
price-terms = Terms
price-currency = Currency
price-rate = 1 US dollar buys
price-rate-help = The catalog is in US dollars. The rate and its date are printed on the quote.
price-rate-wanted = Type the rate to switch to { $code }. Amounts that you have typed are converted too.
price-rate-date = Date of the rate
price-valid-until = Valid until
price-date-form = YYYY-MM-DD
price-not-a-date = “{ $typed }” is not a date. Write the year, month and day, as in 2027-01-31.
price-days = { $days } days
price-discounts = Discounts
price-deal = Whole order
price-target = Target total
price-target-help = Sets the discount on the whole order so that the total, with taxes, comes to this.
price-target-above = The total is below that already, without any discount on the order.
price-target-unpriced = Give every line a price before you aim at a total.
price-by-category = By category
price-taxes = Taxes
price-add-tax = Add a tax
price-remove-tax = Remove this tax
price-tax-name = Name of the tax
price-tax-rate = Tax rate
price-tax-added = Added
price-tax-embedded = Embedded
price-tax-embedded-help = Prices rise so that { $rate } of each is this tax.
price-tax-on = Applies to
price-add-line = Add a service or item
price-total-taxed = Total with taxes
price-total-untaxed = Total before taxes
price-click-a-line = Click a line to change its price or its discount.
price-indicative = Indicative
price-missing = { $count ->
    [one] 1 price missing
   *[other] { $count } prices missing
}
price-list = List price
price-list-help = Of one, before discounts and taxes. An empty box takes the catalog’s price.
price-credit-help = A price below zero is a credit, such as a trade-in. It is taxed like any other line.
price-follows-dollar = It is { $amount } US dollars, and follows the rate.
price-line-discount = Discount on this line
price-owned = The client already has
price-owned-help = Their own equipment takes ports, room and power, and costs nothing. Parts that you fit into it afterwards are priced.
price-owned-part-help = How many of these in the client’s own servers are theirs already. The rest are priced.
price-of-all = of { $count }
price-everywhere = The price and the discount hold wherever this project uses the part.
price-show-part = Show its specification
price-description = Description
price-charge = Charged
price-charge-fixed = At a fixed price
price-charge-day = Per day
price-charge-node = For each
price-charge-share = As a share
price-day-count = Days
price-share = Share of the hardware’s price
price-yearly = Recurs every year
price-years-quoted = Years in this quote
price-every-option = In every option
price-remove-line = Remove this line
ownership-breakdown = Where the money goes
verdict-none = Buy or rent?
verdict-none-detail = Type what a cloud charges for an hour of such a GPU, and the chart shows when buying pays back.
running-title = Running costs
running-in-use-help = The share of all hours, nights and weekends included, in which the GPUs work.
running-cloud = Cloud GPU-hour
running-cloud-help = What the client would pay to rent one such GPU for an hour, with the same taxes.
running-market = Market price
running-api-input = API, M input tokens
running-api-input-help = What the client pays an API provider for a million input tokens, cached or not, with the same taxes. It holds for every served model.
running-api = API, M output tokens
running-api-help = What the client pays an API provider for a million output tokens, with the same taxes.
running-tariff = Price of a kWh
running-tariff-help = Cooling is counted through the PUE.
running-works = Site works
running-works-help = Circuits, pipes and building work that are paid once, and are not in the quote.
running-space = Rack, monthly
running-space-help = The rent without electricity and cooling, which are counted already.
running-support = Support, yearly
running-support-help = Besides the support in the quote, which is counted for every year.
running-licences = Licences, yearly
running-licences-help = Besides the subscriptions in the quote, which are counted for every year.
running-staff = Staff, yearly
running-staff-help = The people who keep the system running.
running-residual = Residual value
running-left-out = Left out
running-pue = The site’s PUE is { $pue }. It is set in the Racks tab.

## What the client must not see

bar-client-view = Client view
bar-client-view-help = Costs, margins and notes are hidden. Click to work on them in the Price tab.
bar-private-view = Costs visible
bar-private-view-help = Click before the client sees the screen.
command-save-for-client = Save a copy for the client…
file-client-title = Save a copy for the client
file-name-client = { $project } (client copy)
file-client-saved = Saved { $name } without costs, margins or notes
file-client-same = That is the project’s own file, and its costs and notes would be lost. Choose another name.
private-title = Costs and notes
private-badge = Hidden in client view
private-summary = { $uncosted ->
    [0] Margin { $margin }
   *[other] Margin { $margin } so far
}
private-cost = Cost
private-unit-cost = Cost of one
private-in-dollars = This cost is in US dollars
private-revenue = Earned, net of tax
private-landed = Landed cost
private-profit = Profit
private-margin = Margin
private-markup = Markup
private-set-margin = Price at a margin of
private-set-markup = Price at a markup of
private-reprice = Price every line that has a cost at
private-uplift = Margin or markup
private-apply = Set list prices
private-landing = Freight and duty
private-landing-help = Added to the cost of all equipment.
private-floor = Lowest margin
private-supplier = Supplier’s prices hold until
private-notes = Internal notes
private-no-costs = Click a line of the quote to type its cost. No export ever holds a cost or a note.
private-uncosted = { $count ->
    [one] One line has no cost or no price, and is left out of these figures.
   *[other] { $count } lines have no cost or no price, and are left out of these figures.
}
private-below-floor = The margin is below your floor of { $floor }
private-loss = { $count ->
    [one] One line sells at a loss
   *[other] { $count } lines sell at a loss
}
private-outlives = The offer outlives the supplier’s prices, which end on { $date }
private-earned = Earned { $revenue } net of tax on a landed cost of { $cost }: profit { $profit }, margin { $margin }.
cli-help-costs = Also show cost and margin, which the client must not see
cli-help-fail = Show the design after one member of this group has failed, or after `feed`, `ups` or `coolant-unit` has
