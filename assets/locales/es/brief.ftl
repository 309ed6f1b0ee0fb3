## Requirements

verdict-pass = Cumple
verdict-fail = No cumple
requirement-column-name = Requisito
requirement-column-source = Origen
requirement-column-asked = Pedido
requirement-column-found = Este diseño
requirement-column-verdict = Resultado
requirement-stated = Cliente
requirement-assumed = Supuesto
requirement-asked-assumed = { $asked } (supuesto)
requirement-cell = { $found } · { $verdict }
requirement-at-most = hasta { $amount }
requirement-of = { $workload }: { $name }
requirement-errors = { $count ->
        [0] ninguno
        [one] { $count } error
       *[other] { $count } errores
    }
requirement-deadline = Plazo
requirement-runs = Ejecuciones al día
requirement-users = { $spare ->
        [yes] Usuarios a la vez, con un servidor caído
       *[no] Usuarios a la vez
    }
requirement-requests = { $spare ->
        [yes] Peticiones/s, con un servidor caído
       *[no] Peticiones/s
    }
requirement-throughput = Caudal
requirement-first-token = Primer token
requirement-token-speed = Velocidad por usuario
requirement-growth = { $months ->
        [0] Capacidad para crecer
       *[other] Capacidad en el mes { $months }
    }
requirement-budget = Precio
requirement-power = { $facility ->
        [yes] Potencia con refrigeración
       *[no] Potencia
    }
requirement-racks = Racks
requirement-rack-heat = Calor por rack
requirement-setting = Formato
requirement-production = Equipos
requirement-vendor = Marca de GPU
requirement-technology = Red de cómputo
requirement-sound = Errores de diseño
requirement-is-no-fit = no cabe
requirement-is-unneeded = no se usa
requirement-is-towers = torres
requirement-is-racks = racks
requirement-is-server-grade = de servidor
requirement-is-desktop-grade = de escritorio
requirement-is-infiniband = InfiniBand
requirement-is-roce = RoCE
requirement-is-ultra-ethernet = Ultra Ethernet
requirement-is-ethernet = Ethernet

## What stands in for an answer

assumed-workload = El trabajo es: { $workload }.
assumed-latency = Cada respuesta empieza en { $first } como máximo y sigue a { $speed } tokens por segundo.
assumed-throughput = El servicio genera 1.000 tokens por segundo.
assumed-runs = Se completan { $runs } ejecuciones al día.
assumed-deadline = Una ejecución termina en { $time } como máximo.
assumed-budget = No hay límite de presupuesto.
assumed-power = El sitio suministra la potencia que haga falta.
assumed-racks = Hay espacio para todos los racks.
assumed-room = Las acometidas y la refrigeración se adaptarán a los servidores.
assumed-growth = La demanda no crece.
assumed-criticality = Una avería puede esperar a su reparación.
assumed-support = Las piezas se sustituyen en 24 horas.
assumed-preferences = Sirve cualquier marca de GPU y cualquier red.
