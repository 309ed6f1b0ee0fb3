## Statuses and severities

status-within = Within
status-tight = Tight
status-over = Over
status-not-checked = Not checked
severity-error = Error
severity-warning = Warning
severity-advice = Advice

## Numbers. $count selects the plural and $amount is the number as printed.

format-days = { $amount } { $count ->
        [one] day
       *[other] days
    }
format-years = { $amount } { $count ->
        [one] year
       *[other] years
    }
format-tons = { $amount } { $count ->
        [one] ton
       *[other] tons
    }
format-range = { $low } to { $high }
format-list = { $others } and { $last }
format-list-before-i = { $others } and { $last }

## Charts

chart-ideal = Ideal
