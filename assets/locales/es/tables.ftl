## Column headings

column-item = Concepto
column-check = Comprobación
column-demand = Necesario
column-capacity = Disponible
column-status = Estado
column-quantity = Cantidad
column-unit-price = Precio unit.
column-amount = Importe
column-component = Componente
column-part = Modelo
column-tier = Nivel
column-raw = Bruto
column-usable = Útil
column-read = Lectura
column-network = Red
column-failure = Fallo
column-stranded = GPU aisladas
column-bandwidth-left = Caudal restante
column-cable = Cable o módulo
column-length = Longitud
column-switch = Switch
column-ports = Puertos
column-longest = Cable máximo
column-headroom = Reserva PFC
column-ecn = Umbrales ECN
column-marking = Marcado
column-formula = Fórmula
column-reserved = Reservado
column-buffer = Búfer
column-fit = Estado
column-counter = Qué vigilar
column-meaning = Qué indica si sube

## Row labels

row-vram = Memoria de GPU
row-ram = Memoria del sistema
row-channels = Canales de memoria en uso
row-cores = Núcleos de CPU
row-gpu-link = Entre GPU
row-gpu-pcie = De GPU a host
row-lanes = Líneas PCIe en uso
row-idle-power = Potencia en reposo
row-typical-power = Potencia típica
row-maximum-power = Potencia máxima
row-supplies = Fuentes
row-technology = Tecnología
row-hosts = Hosts
row-switches = Switches
row-leaves = Switches leaf
row-spines = Switches spine
row-cores-tier = Switches core
row-host-links = Enlaces a hosts
row-leaf-links = Enlaces leaf a spine
row-spine-links = Enlaces spine a core
row-oversubscription = Sobresuscripción
row-injection = Ancho de banda de los hosts
row-bisection = Ancho de banda de bisección
row-hops = Switches en la ruta más larga
row-latency = Latencia en esa ruta
row-spare-ports = Puertos libres
row-islands = Islas

## Cells

cell-share = { $used } de { $all }
cell-at-most = hasta { $amount }
cell-no-islands = ninguna
cell-not-given = sin indicar
cell-off-guideline = Fuera de pauta
cell-islands = { $count }, con { $gpus } { $gpus ->
        [one] GPU aislada
       *[other] GPU aisladas
    }
cell-one-switch = Un switch ({ $name })
cell-one-link = Un enlace ({ $name })
cell-unmanaged = 0 ({ $count } sin gestión)

## Budgets

checks-power = Potencia
checks-cooling = Refrigeración
checks-memory = Memoria
checks-bandwidth = Ancho de banda
checks-price = Precio
tile-gpu-slot = La GPU usa { $capacity } de { $demand } líneas

## The bill

bill-servers = Servidores
bill-site = Racks, energía y refrigeración
bill-device = { $group }: { $part }
bill-cable = { $part }, { $length }
bill-left-out = { $part }, excluido de la configuración estándar
bill-base-system = { $item }, sistema base
bill-credits = Piezas estándar no instaladas
bill-no-price = sin precio
bill-subtotal = Subtotal
bill-total = Total
bill-note-indicative = { $mark } Orientativo: precio anterior de lista o de mercado; no es una oferta.
bill-note-assumed = { $mark } Supuesto: precio provisional, que debe sustituirse por una cotización.
bill-note-unpriced = { $count ->
        [one] Una línea aún no tiene
       *[other] { $count } líneas aún no tienen
    } precio, por lo que el total real es mayor.

## A server's parts

parts-chassis = Sistema
parts-gpus = GPU
parts-cpus = CPU
parts-memory = Memoria
parts-adapters = NIC { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    }
parts-drives = { $tier ->
        [capacity] Discos de capacidad
        [archive] Discos de archivo
       *[fast] Discos rápidos
    }
parts-with-note = { $part }, { $note }
parts-trays = { $count } { $count ->
        [one] bandeja
       *[other] bandejas
    } de cómputo
parts-cores = { $count } { $count ->
        [one] núcleo
       *[other] núcleos
    }
parts-power-limit = con límite de { $limit }
parts-gpu-link = { $kind ->
        [nvlink] NVLink
        [bridge] Puente NVLink
        [mesh] Malla directa
       *[pcie] PCIe
    }, { $count } GPU a { $rate }
parts-pcie = PCIe { $generation }.0 x{ $lanes }
parts-supplies = { $spare ->
        [0] { $count }, sin reserva
       *[other] { $needed }+{ $spare }
    }
storage-tier = { $tier ->
        [capacity] Capacidad: datos procesados y checkpoints
        [archive] Archivo: datos en bruto y modelos antiguos
       *[fast] Rápido: el sistema y los datos en uso
    }

## The RoCE sheet

roce-formula-published = Publicada para este chip
roce-formula-borrowed = De otro chip; orientativa
roce-pause = Tramas de pausa PFC y tiempo en pausa
roce-pause-meaning = ECN actúa tarde o un host lee despacio. Las pausas se propagan al resto del tráfico.
roce-ecn = Marcas ECN y avisos de congestión
roce-ecn-meaning = Se están formando colas. Si hay marcas sin pausas, los umbrales funcionan.
roce-drops = Descartes en la prioridad sin pérdidas
roce-drops-meaning = La reserva es escasa o el tráfico va en la clase equivocada. Debe mantenerse en cero.
roce-retries = Retransmisiones y paquetes fuera de orden
roce-retries-meaning = Se pierden o se desordenan paquetes, y los adaptadores los reenvían.
roce-errors = Errores FEC no corregidos y caídas de enlace
roce-errors-meaning = Hay un módulo o una fibra con suciedad o avería. Un solo enlace así frena todo un trabajo.
