## Requirements

verdict-pass = Cumple
verdict-doubtful = Cumple, con reservas
verdict-fail = No cumple
requirement-column-name = Requisito
requirement-column-source = Origen
requirement-column-asked = Pedido
requirement-column-found = Este diseño
requirement-column-verdict = Resultado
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
requirement-first-token = { $statistic ->
        [p99] Primer token, p99
       *[mean] Primer token
    }
requirement-token-speed = { $statistic ->
        [p99] Velocidad por usuario, p99
       *[mean] Velocidad por usuario
    }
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
requirement-setting = Tipo de equipo
requirement-production = No debe parar
requirement-vendor = Marca de GPU
requirement-technology = Red de cómputo
requirement-sound = Errores de diseño
requirement-is-no-fit = no cabe
requirement-is-unneeded = no se usa
requirement-is-towers = torres
requirement-is-racks = racks
requirement-is-server-grade = de servidor
requirement-is-desktop-grade = de escritorio
requirement-is-one-switch = se detiene si falla un switch
requirement-is-one-store = de clase servidor, pero un solo almacenamiento
requirement-is-infiniband = InfiniBand
requirement-is-roce = RoCE
requirement-is-ultra-ethernet = Ultra Ethernet
requirement-is-ethernet = Ethernet

## What stands in for an answer

assumed-workload = El trabajo es: { $workload }.
assumed-latency = Cada respuesta empieza en { $first } como máximo y sigue a { $speed } tokens por segundo.
assumed-throughput = El servicio genera 1.000 tokens por segundo.
assumed-runs = Se completan { $runs } ejecuciones al día.
assumed-items = El trabajo es de { performance-items }.
assumed-deadline = Una ejecución termina en { $time } como máximo.
assumed-budget = No hay límite de presupuesto.
assumed-power = El sitio suministra la potencia que haga falta.
assumed-racks = Hay espacio para todos los racks.
assumed-room = Las acometidas y la refrigeración se adaptarán a los servidores.
assumed-growth = La demanda no crece.
assumed-criticality = Una avería puede esperar a su reparación.
assumed-support = Las piezas se sustituyen en 24 horas.
assumed-preferences = No se prefiere ningún fabricante de GPU ni ninguna red.

## The advisor's answer

pick-cheapest = Menor precio
pick-recommended = Recomendada
pick-room-to-grow = Para crecer
pick-most = Lo máximo
pick-alternative = Alternativa
pick-beyond-limit = Fuera del límite
advice-count = { $count } × { $part }
advice-equipment = { $servers } · { $racks ->
        [0] { $power }
        [one] { $racks } rack · { $power }
       *[other] { $racks } racks · { $power }
    }
advice-chart = Otras opciones evaluadas
advice-axis-price = Precio
advice-axis-speed = Veces el objetivo
advice-budget = Presupuesto
reason-cheapest = El menor precio que cumple el objetivo, con un margen del { $spare }.
reason-safe = El menor precio que deja margen: un { $spare } sobre el objetivo.
reason-cheapest-and-safe = El menor precio que cumple el objetivo, y además lo multiplica por { $times }.
reason-thin = Cumple el objetivo con un margen del { $spare }. Los límites no permiten un margen mayor.
reason-roomy = Soporta { $times } veces el objetivo actual sin otra compra.
reason-most = El diseño más rápido dentro de los límites.
reason-most-of-goal = El diseño más rápido dentro de los límites: { $times } veces el objetivo.
reason-nearest = El diseño más cercano dentro de los límites. Alcanza el { $share } del objetivo.
reason-alternative = La mejor opción con otra GPU o CPU: { $times } veces el objetivo.
reason-beyond-limit = El menor precio que cumple el objetivo, si se puede ampliar el límite.
reason-buys = Por { $extra } más que la primera opción, rinde un { $gain } más.
reason-doubt = En el extremo lento de la previsión alcanza el { $share } del objetivo, así que conviene hacer una prueba.
reason-grows = Crece hasta { $count } servidores en el mes { $month }.
reason-one-server = Un solo servidor no necesita red.
reason-apart = Los servidores trabajan por separado y no necesitan una red rápida.
reason-network = Los servidores se unen por { $technology ->
        [infiniband] InfiniBand
        [roce] RoCE
        [ultra-ethernet] Ultra Ethernet
       *[other] Ethernet
    }{ $preferred ->
        [yes] , como prefiere el cliente.
       *[no] .
    }
reason-warnings = { $count ->
        [one] Queda un aviso por revisar.
       *[other] Quedan { $count } avisos por revisar.
    }
shortfall-title-budget = El presupuesto no alcanza para este objetivo
shortfall-title-power = La potencia no alcanza para este objetivo
shortfall-title-racks = Faltan racks para este objetivo
shortfall-title-room = La sala no admite lo que exige este objetivo
shortfall-title-preferences = Las preferencias descartan lo que exige este objetivo
shortfall-title-room-and-preferences = La sala y las preferencias descartan lo que exige este objetivo
shortfall-title-growth = Ningún diseño crece tanto
shortfall-title-goal = Nada en el catálogo cumple este objetivo
shortfall-budget = Cumplirlo cuesta { $demand }, y el presupuesto es de { $limit }.{ $alone ->
        [yes] {""}
       *[no] {" "}También habría que ampliar los límites del sitio.
    }
shortfall-power = El diseño más barato que lo cumple consume { $demand }, y el límite es de { $limit }.{ $alone ->
        [yes] {""}
       *[no] {" "}También necesita más racks.
    }
shortfall-racks = El diseño más barato que lo cumple ocupa { $demand } racks, y el límite es de { $limit }.
shortfall-room = Se cumpliría con { $count } × { $part } en una sala con otras acometidas u otra refrigeración.
shortfall-preferences = Se cumpliría con { $count } × { $part } sin las preferencias de lugar, marca de GPU o red.
shortfall-room-and-preferences = Se cumpliría con { $count } × { $part } en otra sala y sin las preferencias de lugar, marca de GPU o red.
shortfall-growth = El objetivo actual se cumpliría con { $count } × { $part }, pero ninguna cantidad cubre el crecimiento.
shortfall-goal = Ningún servidor, en ninguna cantidad, tiene la velocidad o la memoria necesarias. Rebaje el objetivo o elija un modelo menor.

## The command

cli-help-advise = Añade opciones que cumplen los requisitos del proyecto y activa la recomendada
cli-help-advise-output = El proyecto que se creará
cli-advice-option = { $title }: { $processors }, { $price }
cli-advice-assumed = Supuestos:
cli-advice-written = Se creó { $file }. Su opción actual es «{ $option }».
cli-advice-unchanged = Se creó { $file }, sin opciones nuevas.

## The Brief tab

tab-brief = Requisitos
start-brief = Partir de requisitos
brief-work = Trabajo
brief-add-work = Añadir trabajo
brief-remove-work = Quitar este trabajo
brief-limits = Límites
brief-no-limit = Sin límite
brief-budget = Presupuesto
brief-budget-help = Para la primera compra, con servicios e impuestos.
brief-power = Potencia
brief-power-help = Lo máximo que pueden consumir todos los equipos juntos.
brief-with-cooling = Con refrigeración
brief-with-cooling-help = Indica si esa potencia debe cubrir también la refrigeración y las pérdidas.
brief-racks = Racks
brief-racks-help = El máximo de racks que caben en la sala.
brief-per-rack = Potencia por rack
brief-per-rack-help = Lo máximo que puede consumir un rack, se refrigere por aire o por líquido.
brief-future = Crecimiento y riesgo
brief-growth = Crecimiento
brief-growth-help = La demanda futura, como múltiplo del objetivo actual. Las sugerencias añaden servidores por fases para cubrirla.
brief-month = En el mes
brief-production = No puede parar
brief-production-help = Una interrupción le cuesta al cliente. El equipo debe ser de clase servidor, ningún switch por sí solo puede detener el trabajo, y los servicios ya indicados reciben un servidor de reserva.
brief-preferences = Preferencias
brief-any = Cualquiera
brief-setting = Lugar
brief-setting-help = Una oficina admite torres en tomas de pared, y una sala técnica, racks.
brief-office = Oficina
brief-server-room = Sala técnica
brief-vendor = Marca GPU
brief-network = Red
brief-network-help = Lo que une a los servidores que trabajan en un mismo problema.
brief-aim-goal = Cumplir objetivo
brief-aim-most = Lo máximo
brief-aim-needs-limit = Indique un presupuesto, un límite de potencia o un número de racks. Hasta entonces, los diseños se ajustan al objetivo.
brief-suggest = Sugerir diseños
brief-searching = Buscando en el catálogo
brief-cancel = Cancelar
brief-follows = Las sugerencias reflejan cada cambio en los requisitos.
brief-invitation = De la necesidad a diseños con precio
brief-invitation-detail = Indique lo que le haya dicho el cliente y deje el resto. «Sugerir diseños» busca en el catálogo hasta tres opciones completas: la de menor precio, la recomendada y una con margen para crecer.
brief-numbered = { $number } · { $title }
brief-use = Usar este diseño
brief-use-recommended = Partir de este diseño
brief-use-help = Añade cada sugerencia como una opción editable y abre esta.
brief-options = Las opciones del proyecto frente a los requisitos
brief-error-of = { $option }: { $error }
brief-show-error = Mostrar en el diseño
brief-assumed = Supuestos por confirmar
brief-all-answered = Ninguno: el cliente ha respondido a todo.
brief-confirm = Confirmar
brief-confirm-help = El cliente lo afirma, así que deja de ser un supuesto.
brief-describe = Describir
brief-describe-help = Indique las acometidas y la refrigeración de la sala del cliente en la pestaña Racks.
