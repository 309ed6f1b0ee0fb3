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
figure-gpus-owned = GPUs
figure-used-gpu-hour = Cost per used GPU-hour
figure-busy-hour = An hour of the whole system, never idle
figure-idle-saving = Share of that cost left, as idle hours draw less
figure-owned-tokens = Cost per million output tokens, with idle hours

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
checklist-buy-or-rent = Compare with renting: get a cloud price for the same GPUs, and agree how many hours they will work.

## Ownership

ownership-total = Total over { $years ->
    [one] one year
   *[other] { $years } years
}
ownership-per-hour = Per used GPU-hour
ownership-per-tokens = Per million output tokens
ownership-share = Share
ownership-over-years = { $years ->
    [one] One year
   *[other] { $years } years
}
ownership-assumed = { $amount } (assumed)
ownership-basis = The system works { $utilisation } of the time and idles for the rest. Electricity costs { $tariff } a kWh, and a PUE of { $pue } covers cooling.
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
verdict-open = Too early to say
verdict-open-detail = A price or a power figure is missing, so owning costs more than the chart shows.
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

## The proposal and the spreadsheet

exclusion-installation = installation
exclusion-software = software
proposal-ownership = Cost of ownership
proposal-ownership-total = Buying the system and running it for { $years ->
    [one] one year
   *[other] { $years } years
} costs { $amount }.
proposal-ownership-hour = That is { $amount } for each hour in which a GPU works.
proposal-ownership-tokens = A million output tokens cost { $amount }.
proposal-warning-expired = The offer’s last day has already passed.
csv-owned = Client-owned
csv-discount = Discount (%)
