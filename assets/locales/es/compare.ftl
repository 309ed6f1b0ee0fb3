## Options

tab-compare = Comparar
compare-options = Opciones
compare-growth = Crecimiento
compare-working = Calculando…
compare-empty = Aún no hay nada que comparar
compare-empty-advice = Copie esta opción y modifique la copia, o cotícela con otra GPU, otro servidor u otra red. Verá el precio, la potencia y el rendimiento lado a lado.
compare-no-design = Dibuje primero un diseño
compare-no-design-advice = Las opciones y el crecimiento parten de los servidores del lienzo.
compare-go-design = Ir al diseño
compare-quote = Cotizar otra
compare-quote-help = Añade una copia de { $name } con un solo cambio. Se mantienen las cantidades y el cableado.
compare-swap = Cambiar
compare-swap-help = Cambia un elemento en todo el diseño de { $name }. Se mantienen las cantidades y el cableado.
compare-swap-gpu = GPU
compare-swap-server = Servidor
compare-swap-fabric = Red
compare-current = Actual
compare-choose = Elegir { $name }
compare-rival = Comparar { $name } con
compare-runs-nowhere = La carga de trabajo no funciona en ninguna opción.
compare-error-count = { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
compare-nothing-drawn = Sin equipos
compare-counted = { $count } × { $name }
compare-quoted = «{ $name }»
compare-against = { $amount } frente a { $name }
compare-money = Costos
compare-price = Precio
compare-system = Sistema
compare-gpus = GPU
compare-servers = Servidores principales
compare-vram = Memoria de GPU
compare-fabric = Red de cómputo
compare-bisection = Bisección
compare-power = Potencia máxima
compare-racks = Racks
compare-requirements = Requisitos
compare-ownership = Costo total a { $years ->
        [one] un año
       *[other] { $years } años
    }
compare-gpu-hour = Costo por hora de GPU
compare-requirements-met = Requisitos cumplidos
compare-met = { $met } de { $count }
compare-findings = Comprobaciones
compare-errors = Errores abiertos
compare-warnings = Avisos abiertos
compare-distinct = Hallazgos que las distinguen
compare-result = Resultado
compare-range = Rango probable
compare-capacity = { $load ->
        [users] Máx. de usuarios
       *[rate] Máx. de peticiones/s
    } en objetivos{ $spare ->
        [yes] , un servidor caído
       *[no] {""}
    }
compare-does-not-run = no funciona
compare-curves = Escalado
compare-curves-note = Los círculos marcan cada opción tal como está diseñada.
compare-no-curve = Añada una carga de trabajo en Rendimiento para comparar la velocidad y el costo por ejecución.
compare-differences = Qué cambia { $other } en los materiales
compare-differences-base = frente a { $base }
compare-same-bill = Las dos listas de materiales son iguales.
compare-item = Concepto
compare-difference = Diferencia
compare-rest = Servicios, descuentos e impuestos
compare-total = Diferencia de precio
compare-total-priced = Diferencia en las líneas con precio
compare-slowdown = Ralentización
compare-capacity-lost = Pérdida de capacidad
compare-break-even = Equilibrio
compare-predicted = Previsión
compare-saving = { $cheaper } ahorra { $saving }, siempre que su lentitud frente a { $dearer } no llegue al { $slowdown }.
compare-saving-detail = { $outcome ->
        [unknown] La carga de trabajo no funciona en ambas opciones, por lo que no se puede comparar su velocidad.
       *[known] { $speed ->
            [alike] Se prevé que ambas opciones sean igual de rápidas
            [faster] Se prevé que esa opción sea un { $share } más rápida
           *[slower] Se prevé que esa opción sea un { $share } más lenta
        }, { $outcome ->
            [close] un resultado demasiado ajustado para decidir sin una prueba.
            [erased] así que { $dearer } rinde más por el mismo dinero.
           *[holds] así que { $cheaper } rinde más por el mismo dinero.
        } Solo se comparan el precio y la velocidad, sin contar los costos de operación ni la experiencia del personal.
    }
compare-capacity-saving = { $cheaper } ahorra { $saving }. El ahorro desaparece si tiene un { $slowdown } menos de capacidad que { $dearer }.
compare-capacity-none = { $name } no cumple los objetivos con ninguna carga{ $spare ->
        [yes] {" "}si cae un servidor
       *[no] {""}
    }, así que no hay capacidad que comparar.
compare-capacity-detail = Dentro de los objetivos, se prevén { $one } { $load ->
        [users] usuarios
       *[rate] peticiones por segundo
    } con { $cheaper } y { $other } con { $dearer }, { $outcome ->
        [close] un resultado demasiado ajustado para decidir sin una prueba.
        [erased] así que { $dearer } da más capacidad por el mismo dinero.
       *[holds] así que { $cheaper } da más capacidad por el mismo dinero.
    } La capacidad que supera la carga pedida solo compensa si crece la demanda. No se cuentan los costos de operación.

## Growth

growth-empty = No hay crecimiento previsto
growth-empty-advice = Añada una fase para ver qué se compra y cuándo, cuánta potencia e inversión requiere y qué límite alcanza primero.
growth-plan = Servidores instalados
growth-month = Mes de inicio
growth-add-phase = Añadir otra fase
growth-remove-phase = Quitar la última fase
growth-count-of = { $group } en { $phase }
growth-sized-for = Prever redes y sala para
growth-sized-for-help = Compra ya los spines y cores de esa fase y reserva su espacio en los racks, para crecer sin mover cables ni servidores.
growth-sized-mixed = Según la red
growth-sized-each = Cada fase
growth-servers = Servidores
growth-networks = Redes
growth-site = Sitio
growth-switches = Switches de cómputo
growth-leaves = Leaves (cómputo)
growth-spines = Spines (cómputo)
growth-cores = Cores (cómputo)
growth-cash = Inversión
growth-cash-so-far = Acumulado
growth-cash-chart = Inversión por fase
growth-power-chart = Potencia máxima por fase
growth-installed = Ya instalado
growth-added = Añadido
growth-site-limit = Límite del sitio
growth-additions = Qué se añade y cuándo
growth-no-additions = Ninguna fase posterior añade nada aún. Escriba arriba cantidades mayores.
growth-retired = Queda sin uso: { $category }
growth-prices-note = Las fases posteriores se valoran a precios de hoy. No se descuentan los componentes que quedan sin uso.
growth-limit = Primer límite, { $phase }: { $limit }
growth-no-limit = En estas fases no se alcanza ningún límite
growth-nearest = El más cercano en la última fase es «{ $name }», con { $figures }.
growth-no-known-limit = En estas fases no se alcanza ningún límite conocido
growth-limits-unset = No se han indicado la potencia y la refrigeración totales del sitio ni el presupuesto, por lo que no se evalúan.
fabric-sized-for = Prevista para
fabric-sized-for-help = Compra ya los spines y cores de una fase posterior, para crecer hasta entonces sin mover cables.

## The budget strip

strip-change = Este cambio: { $changes }

## The proposal

proposal-options = Opciones
proposal-options-lead = Hemos dimensionado { $count } opciones para el mismo sitio y las mismas cargas de trabajo. El resto de esta propuesta describe «{ $name }».
proposal-options-left-out = Otras opciones, demasiado grandes para compararlas aquí: { $count }.
proposal-options-costs = El costo de una carga de trabajo supone el sistema siempre ocupado. El costo por hora de GPU incluye el tiempo inactivo.
proposal-growth = Crecimiento
proposal-growth-lead = El sistema se planifica en { $count } fases, la última de ellas { $months } meses después de la primera compra.
proposal-growth-sized = La primera compra reserva espacio en los racks y deja { $count ->
        [one] dimensionada para crecer esta red
       *[other] dimensionadas para crecer estas redes
    }: { $networks }.
proposal-growth-recabling = Como se explica en los hallazgos, el crecimiento previsto obliga a recablear: { $networks }.
