## Statuses and severities

status-within = Cumple
status-tight = Justo
status-over = Excede
status-not-checked = Sin evaluar
severity-error = Error
severity-warning = Aviso
severity-advice = Consejo

## Numbers. $count selects the plural and $amount is the number as printed.

format-days = { $amount } { $count ->
        [one] día
       *[other] días
    }
format-years = { $amount } { $count ->
        [one] año
       *[other] años
    }
format-tons = { $amount } { $count ->
        [one] TR
       *[other] TR
    }
format-range = { $low } a { $high }
format-list = { $others } y { $last }
format-list-before-i = { $others } e { $last }

## Charts

chart-ideal = Ideal
