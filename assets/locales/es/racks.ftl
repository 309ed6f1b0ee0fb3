## Racks

rack-name = R{ $number }
rack-names-more = { $names } y { $count } más
rack-class = { $names }, { $count } racks
rack-count = { $count } { $count ->
        [one] rack
       *[other] racks
    }
rack-counted = { $count } × { $name }
rack-member = { $name } { $number }
rack-row = Fila { $row }
rack-caption = Fila { $row } · { $units }
rack-empty-place = Suelte aquí un equipo para abrir un rack
rack-racks = Racks
rack-contents = Contenido
rack-units = Espacio
rack-power = Potencia
rack-current = Corriente
rack-air = Calor al aire
rack-liquid = Calor al líquido
rack-airflow = Aire
rack-coolant-flow = Refrigerante
rack-weight = Peso
rack-depth = Fondo
rack-status = Estado

## Legends

rack-gpu-servers = Servidores GPU
rack-storage-servers = Servidores de datos
rack-cpu-servers = Servidores CPU
rack-compute-switches = Switches de cómputo
rack-storage-switches = Switches de datos
rack-management-switches = Switches de gestión
rack-pinned = Fijado
rack-kept-free = Reservado
rack-cold-aisle = Pasillo frío
rack-hot-aisle = Pasillo caliente
rack-over-limit = Excede un límite

## Power. $feeds is the number of feeds to each rack.

site-of = { $amount } de { $limit }
site-no-limit = { $amount }, sin dato de límite
site-load = Carga eléctrica
site-idle = En reposo
site-typical = Típica
site-maximum = Máxima
site-facility = Con refrigeración y pérdidas, PUE { $pue }
site-against-cap = Frente al límite del sitio
site-circuit-one-phase = { $volts }, monofásica, { $amperes }
site-circuit-three-phases = { $volts } entre fases, trifásica, { $amperes }
site-rack-feeds = Acometidas de rack
site-each-feed = Cada una
site-feeds = Acometidas
site-feed-count = { $each } por rack, { $all } en total
site-continuous = Capacidad continua
site-fullest-rack = { $feeds ->
        [0] Peor rack, sin una rama
        [1] Rack más cargado
       *[other] Peor rack, en N-1
    }
site-rack-maximum = { $feeds ->
        [0] Sin una rama
        [1] Máximo
       *[other] Sin una acometida
    }
site-line-current = { $feeds ->
        [0] Corriente, sin una rama
        [1] Corriente de línea
       *[other] Corriente, sin una acometida
    }
site-pdus = PDU
site-outlet = Toma de pared
site-outlet-each = Circuito por equipo
site-outlet-current = Corriente máxima
site-ups = UPS
site-ups-units = Unidades
site-ups-power-needed = Potencia activa necesaria
site-ups-power = Potencia activa instalada
site-ups-apparent-needed = Potencia aparente necesaria
site-ups-apparent = Potencia aparente instalada
site-ups-load = Carga con margen
site-ups-battery = Batería necesaria
site-ups-runtime = Autonomía estimada

## Cooling

site-heat = Calor
site-heat-maximum = A carga máxima
site-heat-btu = En BTU por hora
site-heat-tons = En toneladas de refrigeración
site-to-air = Al aire, { $share }
site-to-liquid = Al líquido, { $share }
site-air = Aire
site-method = Método
site-room-air = Aire de sala
site-containment = Pasillo confinado
site-passive-rear-door = Puerta pasiva
site-active-rear-door = Puerta activa
site-direct-liquid = Líquido directo
site-hottest-rack = Rack más caliente
site-room-heat = A la sala
site-airflow = Caudal con salto de { $rise }
site-airflow-cfm = En pies cúbicos por minuto
site-inlet = Aire de entrada
site-altitude = Altitud
site-coolant = Refrigerante
site-coolant-flow = Caudal con salto de { $rise }
site-glycol = Glicol
site-coolant-units = CDU
site-plant-heat = Calor por las CDU
site-plant-flow = Caudal por las CDU
site-assumed-empty = Es provisional y se ajustará a los servidores que añada. Indique lo que tiene el cliente.
