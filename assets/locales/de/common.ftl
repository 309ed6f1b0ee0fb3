## Statuses and severities

status-within = Passt
status-tight = Knapp
status-over = Zu hoch
status-not-checked = Ungeprüft
severity-error = Fehler
severity-warning = Warnung
severity-advice = Hinweis

## Numbers. $count selects the plural and $amount is the number as printed.

format-days = { $amount } { $count ->
        [one] Tag
       *[other] Tage
    }
format-years = { $amount } { $count ->
        [one] Jahr
       *[other] Jahre
    }
format-tons = { $amount } { $count ->
        [one] Kältetonne
       *[other] Kältetonnen
    }
format-range = { $low } bis { $high }
format-list = { $others } und { $last }
format-list-before-i = { $others } und { $last }

## Charts

chart-ideal = Ideal
