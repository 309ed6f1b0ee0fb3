## Racks

rack-name = R{ $number }
rack-names-more = { $names } e mais { $count }
rack-class = { $names }, { $count } racks
rack-count = { $count } { $count ->
        [1] rack
       *[other] racks
    }
rack-counted = { $count } × { $name }
rack-member = { $name } { $number }
rack-row = Fila { $row }
rack-caption = Fila { $row } · { $units }
rack-empty-place = Solte um equipamento aqui para abrir um rack
rack-racks = Racks
rack-contents = Conteúdo
rack-units = Espaço
rack-power = Potência
rack-current = Corrente
rack-air = Calor no ar
rack-liquid = Calor no líquido
rack-airflow = Vazão de ar
rack-coolant-flow = Vazão de fluido
rack-weight = Peso
rack-depth = Profundidade
rack-status = Status

## Legends

rack-gpu-servers = Servidores GPU
rack-storage-servers = Servidores de storage
rack-cpu-servers = Servidores CPU
rack-compute-switches = Switches de computação
rack-storage-switches = Switches de armazenamento
rack-management-switches = Switches de gerência
rack-pinned = Fixado
rack-kept-free = Reservado
rack-cold-aisle = Corredor frio
rack-hot-aisle = Corredor quente
rack-over-limit = Acima do limite

## Power. $feeds is the number of feeds to each rack.

site-of = { $amount } de { $limit }
site-no-limit = { $amount }, limite a definir
site-load = Carga elétrica
site-idle = Em repouso
site-typical = Típica
site-maximum = Máxima
site-facility = Com refrigeração e perdas, PUE { $pue }
site-against-cap = Uso do limite do local
site-circuit-one-phase = { $volts }, monofásico, { $amperes }
site-circuit-three-phases = { $volts } entre fases, trifásico, { $amperes }
site-rack-feeds = Circuitos dos racks
site-each-feed = Cada circuito
site-feeds = Circuitos
site-feed-count = { $each } por rack, { $all } no total
site-continuous = Capacidade contínua
site-fullest-rack = { $feeds ->
        [0] Pior rack, sem um lado
        [1] Rack mais carregado
       *[other] Pior rack, sem um circuito
    }
site-rack-maximum = { $feeds ->
        [0] Sem um lado
        [1] Máxima
       *[other] Sem um circuito
    }
site-line-current = { $feeds ->
        [0] Corrente, sem um lado
        [1] Corrente de linha
       *[other] Corrente, sem um circuito
    }
site-pdus = PDUs
site-outlet = Tomada
site-outlet-each = Circuito de cada máquina
site-outlet-current = Corrente máxima
site-ups = No-break
site-ups-units = Unidades
site-ups-power-needed = Potência ativa exigida
site-ups-power = Potência ativa instalada
site-ups-apparent-needed = Potência aparente exigida
site-ups-apparent = Potência aparente instalada
site-ups-load = Carga com margem
site-ups-battery = Bateria exigida
site-ups-runtime = Autonomia estimada

## Cooling

site-heat = Carga térmica
site-heat-maximum = Em carga máxima
site-heat-btu = Em BTU por hora
site-heat-tons = Em toneladas de refrigeração
site-to-air = No ar, { $share }
site-to-liquid = No líquido, { $share }
site-air = Ar
site-method = Método
site-room-air = Ar da sala
site-containment = Confinamento
site-passive-rear-door = Porta traseira passiva
site-active-rear-door = Porta traseira ativa
site-direct-liquid = Líquido direto
site-hottest-rack = Rack mais quente
site-room-heat = Para a sala
site-airflow = Vazão com elevação de { $rise }
site-airflow-cfm = Em pés cúbicos por minuto
site-inlet = Ar de entrada
site-altitude = Altitude
site-coolant = Fluido
site-coolant-flow = Vazão com elevação de { $rise }
site-glycol = Glicol
site-coolant-units = CDUs
site-plant-heat = Calor nas CDUs
site-plant-flow = Vazão nas CDUs
site-assumed-empty = Ela é provisória e acompanhará os servidores que você adicionar. Informe o que o cliente tem.
