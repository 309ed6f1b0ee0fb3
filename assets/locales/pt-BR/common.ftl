## Statuses and severities

status-within = Dentro
status-tight = No limite
status-over = Acima
status-not-checked = Não avaliado
severity-error = Erro
severity-warning = Aviso
severity-advice = Sugestão

## Numbers. $count selects the plural and $amount is the number as printed.

format-days = { $amount } { $count ->
        [0] dias
        [one] dia
       *[other] dias
    }
format-years = { $amount } { $count ->
        [0] anos
        [one] ano
       *[other] anos
    }
format-tons = { $amount } { $count ->
       *[other] TR
    }
format-range = { $low } a { $high }
format-list = { $others } e { $last }
format-list-before-i = { $others } e { $last }

## Charts

chart-ideal = Ideal
