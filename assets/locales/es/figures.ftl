## Budget checks

check-site-cap = Límite del sitio
check-rack-power = Acometida del rack
check-rack-failover = Rack en N-1
check-rack-cap = Límite por rack
check-outlet = Toma
check-supplies = Fuentes
check-supplies-left = Fuentes en N-1
check-ups = UPS
check-total-power = Potencia total
check-rack-air = Calor del rack
check-rack-liquid = Líquido del rack
check-room-air = Calor en la sala
check-coolant-plant = CDU
check-coolant-flow = Caudal de refrigerante
check-ram = RAM para las GPU
check-channels = Canales de memoria
check-dimm-slots = Ranuras de memoria
check-lanes = Líneas PCIe
check-nic-slot = Ranura de NIC
check-switch-ports = Puertos de switch
check-links = Enlaces
check-oversubscription = Sobresuscripción
check-islands = Red sin islas
check-storage = Del disco a la GPU
check-price = Precio y presupuesto

## Counts and constants in "why this number?"

figure-group = Grupo
figure-quantity = Cantidad
figure-fitted = Unidades instaladas
figure-in-rack = Unidades en el rack
figure-nodes = Nodos
figure-gpus = GPU
figure-gpus-in-server = GPU por servidor
figure-racks = Racks
figure-unbuilt-fabric = Red que no se puede crear
figure-missing-part = Componente ausente
figure-bits-per-byte = Bits por byte
figure-seconds-per-hour = Segundos por hora
figure-seconds-per-minute = Segundos por minuto

## A server's power

figure-idle-each = Potencia unitaria en reposo
figure-typical-each = Potencia unitaria típica
figure-maximum-each = Potencia unitaria máxima
figure-vendor-maximum = Máximo del fabricante
figure-standard-build = Configuración estándar, por piezas
figure-this-build = Esta configuración, por piezas
figure-lighter-build = Fracción de la estándar
figure-part-power = Potencia nominal
figure-parts-power = Potencia
figure-gpu-power = GPU
figure-gpu-power-limit = Límite de potencia de GPU
figure-host-power = CPU, memoria, adaptadores y discos
figure-idle-share = Fracción en reposo
figure-switch-chips = Chips de switch PCIe y NVLink
figure-switch-chips-each = Chips de switch por GPU
figure-board-power = Placa y gestión
figure-fans = Margen para ventiladores
figure-supply-load = Carga de las fuentes
figure-supply-efficiency = Eficiencia de las fuentes
figure-supply-each = Una fuente
figure-supply-output = Todas las fuentes
figure-low-line-output = Salida de las fuentes a esta tensión
figure-supplies-needed = Fuentes necesarias
figure-supplies-left = Fuentes activas sin una acometida
figure-supply-wanted = Carga con su margen
figure-switch-power = Switch sin ópticas
figure-optics = Ópticas y cables activos
figure-modules = Módulos de un tipo
figure-module-power = Un módulo
figure-modules-each = Módulos por equipo

## Circuits and the UPS

figure-idle-power = Potencia en reposo
figure-typical-power = Potencia típica
figure-maximum-power = Potencia máxima
figure-facility-power = Con refrigeración y pérdidas
figure-pue = PUE
figure-site-cap = Límite de potencia del sitio
figure-volts = Tensión
figure-line-volts = Tensión entre fases
figure-root-three = √3 por ser trifásica
figure-three-phase-volts = Tensión en las tres fases
figure-breaker = Calibre del disyuntor
figure-pdu-current = Calibre de la PDU
figure-derating = Fracción de carga continua
figure-power-factor = Factor de potencia
figure-current = Corriente
figure-outlet-power = Capacidad de la toma
figure-feed-power = Capacidad por acometida
figure-feed-load = Carga por acometida activa
figure-feeds = Acometidas
figure-feeds-left = Acometidas tras perder una
figure-rack-power-limit = Potencia disponible por rack
figure-rack-maximum = Potencia máxima del rack
figure-rack-typical = Potencia típica del rack
figure-cords = Cables por PDU
figure-ups-rating = Capacidad por unidad
figure-ups-power = Capacidad del UPS
figure-ups-power-needed = Potencia de UPS necesaria
figure-ups-apparent-needed = Potencia aparente necesaria
figure-ups-battery = Batería por unidad
figure-ups-battery-needed = Batería necesaria
figure-ups-runtime = Autonomía estimada
figure-ups-runtime-wanted = Autonomía exigida

## Cooling

figure-heat = Calor
figure-air-heat = Calor al aire
figure-liquid-heat = Calor al refrigerante
figure-liquid-each = Calor al refrigerante por unidad
figure-liquid-share = Fracción al refrigerante
figure-btu-per-watt = BTU/h por vatio
figure-btu-per-ton = BTU/h por tonelada
figure-room-cooling = Refrigeración de la sala
figure-rack-air = Calor del rack al aire
figure-rack-air-limit = Refrigeración por aire del rack
figure-rack-cap = Potencia permitida por rack
figure-rack-liquid = Calor del rack al refrigerante
figure-rack-liquid-limit = Refrigeración líquida del rack
figure-airflow = Caudal de aire
figure-air-heat-capacity = Capacidad térmica del aire, J/(m³ K)
figure-air-rise = Salto térmico del aire
figure-air-density = Densidad del aire a esta altitud
figure-fan-airflow = Aire que mueve un servidor
figure-fans-airflow = Aire que mueven todos
figure-coolant-flow = Caudal de refrigerante
figure-coolant-heat-capacity = Capacidad térmica del líquido, J/(L K)
figure-coolant-rise = Salto térmico del refrigerante
figure-coolant-unit-rating = Capacidad por CDU
figure-coolant-plant = Todas las CDU

## Racks

figure-rack-units = Unidades de rack en uso
figure-depth = Equipo de mayor fondo
figure-weight-each = Peso unitario
figure-rack-weight = Peso de los equipos
figure-rack-load-limit = Carga admisible de rack y suelo
figure-empty-rack = Rack vacío
figure-loaded-rack = Rack lleno

## Memory and cores

figure-ram = RAM
figure-server-ram = RAM por servidor
figure-ram-each = Tamaño unitario
figure-ram-wanted = RAM recomendada
figure-vram = Memoria de GPU
figure-server-vram = Memoria de GPU por servidor
figure-vram-each = Según el controlador
figure-channels = Canales de memoria
figure-channels-used = Canales en uso
figure-dimms = Módulos de memoria
figure-dimm-slots = Ranuras de memoria
figure-cores-wanted = Núcleos recomendados

## Links inside a server

figure-lanes = Líneas PCIe disponibles
figure-lanes-used = Líneas PCIe en uso
figure-cpu-lanes = Líneas por CPU
figure-gpu-lanes = Líneas para GPU
figure-nic-lanes = Líneas para adaptadores
figure-drive-lanes = Líneas para discos
figure-chipset-lanes = Líneas del chipset
figure-lane-rate = Velocidad por línea
figure-slot-lanes = Líneas de la ranura
figure-slot-throughput = Caudal de la ranura
figure-nic-throughput = Caudal del adaptador
figure-nic-ports-rate = Velocidad de sus puertos
figure-gpu-pcie = Enlace PCIe de la GPU
figure-gpu-link = Enlace entre GPU
figure-gpu-pair-link = Enlace con otra GPU
figure-gpu-peers = Otras GPU
figure-per-gpu = Ancho de banda por GPU

## Networks

figure-links = Enlaces
figure-ports = Puertos
figure-ports-used = Puertos en uso
figure-islands = Partes separadas
figure-one-network = Una sola red
figure-node-injection = Lo que puede enviar un nodo
figure-injection = Lo que pueden enviar todos
figure-halves = Dos mitades
figure-cut-share = Fracción que cruza el corte mínimo
figure-left-after-failure = Parte que queda tras el fallo
figure-servers-installed = Servidores instalados
figure-servers-running = Servidores aún en marcha
check-servers-powered = Servidores con energía
check-servers-cooled = Servidores con refrigeración
figure-bisection = Ancho de banda de bisección
figure-downlinks = Enlaces de bajada de un switch
figure-uplinks = Uplinks de ese switch
figure-non-blocking = Sin bloqueo
figure-oversubscription = Sobresuscripción
figure-latency = Latencia de la ruta más larga
figure-switch-latency = Paso por un switch
figure-crossings = Switches atravesados
figure-in-switches = Tiempo en switches
figure-in-cables = Tiempo en cables
figure-path-length = Longitud de la ruta
figure-time-per-metre = Tiempo por metro
figure-route = Tendido más largo

## RoCE

figure-pfc-headroom = Reserva de PFC
figure-pfc-exact = Reserva sin redondear
figure-pfc-rounded = Redondeo a paquetes enteros
figure-pfc-in-flight = Datos que llegan tras la pausa
figure-pfc-mtu = Trama máxima
figure-pfc-cable = En el cable, ida y vuelta
figure-pfc-response = Enviado mientras el par reacciona
figure-pfc-chip = Dentro del chip del switch
figure-pfc-cell-waste = Relleno de paquetes pequeños
figure-pfc-packet = Tamaño de paquete sin pérdidas
figure-pfc-xon = Umbral de reanudación
figure-pfc-ports = Reserva de puertos iguales
figure-pfc-reserved = Búfer reservado
figure-switch-buffer = Búfer del switch

## Storage

figure-raw-storage = Capacidad bruta
figure-raw-each = Bruta por servidor
figure-usable-storage = Capacidad útil
figure-usable-each = Útil por servidor
figure-storage-need = Lo que leen las GPU
figure-server-need = Lo que lee un servidor aislado
figure-read-alone = Por GPU en un servidor aislado
figure-read-together = Por GPU en un clúster
figure-storage-read = Caudal del almacenamiento
figure-local-read = Desde los discos locales
figure-drives-read = Discos de un servidor
figure-shared-read = Desde servidores de datos
figure-served = Todos los servidores de datos
figure-served-each = Un servidor de datos
figure-storage-ports = Sus puertos de red
figure-client-ports = Puertos de los servidores GPU

## Price

figure-price = Precio
figure-price-servers = Servidores
figure-price-compute = Red de cómputo
figure-price-storage = Red de almacenamiento
figure-price-management = Red de gestión
figure-price-site = Racks, energía y refrigeración
figure-client-budget = Presupuesto

## Assumptions

figure-tight-share = «Justo» a partir de
figure-tight-share-help = Un balance pasa a ámbar por encima de esta fracción de su capacidad.
figure-cores-per-gpu = Núcleos de CPU por GPU
figure-cores-per-gpu-help = Con menos núcleos físicos, la GPU queda esperando datos.
figure-ram-per-vram = RAM respecto a memoria de GPU
figure-ram-per-vram-help = Es una regla práctica. Los sistemas recientes de NVIDIA traen menos del doble.
figure-supply-margin = Margen de las fuentes
figure-supply-margin-help = Las fuentes de un servidor deberían dar este múltiplo de su carga máxima.
figure-transient-margin = Margen con GPU de juego
figure-transient-margin-help = Las tarjetas de juego superan su potencia nominal durante milisegundos, lo que dispara una fuente ajustada.
figure-supply-efficiency-floor = Eficiencia mínima de fuentes
figure-supply-efficiency-floor-help = La clase Platinum alcanza el 91 % a plena carga.
figure-gpu-load = Carga típica de GPU
figure-gpu-load-help = La fracción de su límite de potencia que consume una GPU durante un entrenamiento.
figure-host-load = Carga típica del host
figure-host-load-help = La fracción de su potencia nominal que consumen entretanto las CPU, la memoria, los adaptadores y los discos.
figure-dense-fan-share = Ventilación con módulos GPU
figure-dense-fan-share-help = Potencia de los ventiladores a plena velocidad, como fracción de lo que refrigeran.
figure-fan-share = Ventilación en los demás
figure-fan-share-help = Potencia de los ventiladores a plena velocidad, como fracción de lo que refrigeran.
figure-switch-peak = Switch: máximo sobre típico
figure-switch-peak-help = Se usa cuando el fabricante no publica un máximo.
figure-ups-margin = Margen del UPS
figure-ups-margin-help = Un UPS debería admitir este múltiplo de la carga máxima.
figure-inverter-efficiency = Eficiencia del inversor
figure-inverter-efficiency-help = La fracción de la energía de la batería que llega a la carga.
figure-discharge-depth = Profundidad de descarga
figure-discharge-depth-help = La fracción de una batería que se puede descargar.
figure-allowed-oversubscription = Sobresuscripción admitida
figure-allowed-oversubscription-help = Una red de cómputo que la supere genera un aviso.
figure-numa-penalty = Pérdida entre zócalos
figure-numa-penalty-help = El ancho de banda que se pierde si el adaptador de una GPU está en el otro zócalo. Depende del software.
figure-stranded-share = GPU que puede aislar un fallo
figure-stranded-share-help = En producción, un switch o enlace que aísle esta fracción o más genera un aviso.
figure-embedded-manager-nodes = Límite del gestor de subred del switch
figure-embedded-manager-nodes-help = Una red InfiniBand mayor necesita el gestor en un servidor.
figure-services-from-servers = Servidores que forman clúster
figure-services-from-servers-help = A partir de este número, un diseño de producción necesita un servidor de acceso y una red de gestión.
figure-loose-cable = Cable fuera de los racks
figure-loose-cable-help = La longitud de un enlace entre equipos que no están en un rack.
check-gpu-slot = Líneas de la ranura de GPU
figure-gpu-slot-wanted = Líneas que puede usar una GPU
