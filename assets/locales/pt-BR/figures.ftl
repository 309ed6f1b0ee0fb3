## Budget checks

check-site-cap = Limite de potência do local
check-rack-power = Circuito do rack
check-rack-failover = Rack sem um circuito
check-rack-cap = Limite por rack
check-outlet = Tomada
check-supplies = Fontes
check-supplies-left = Fontes sem um circuito
check-ups = No-break
check-total-power = Potência total
check-rack-air = Refrigeração do rack
check-rack-liquid = Circuito hidráulico do rack
check-room-air = Refrigeração da sala
check-coolant-plant = CDUs
check-coolant-flow = Vazão de fluido
check-ram = RAM para as GPUs
check-channels = Canais de memória
check-dimm-slots = Slots de memória
check-lanes = Lanes PCIe
check-nic-slot = Slot da NIC
check-switch-ports = Portas do switch
check-links = Links
check-oversubscription = Sobressubscrição
check-islands = Rede sem ilhas
check-storage = Leitura pelas GPUs
check-price = Uso do orçamento

## Counts and constants in "why this number?"

figure-group = Grupo
figure-quantity = Quantidade
figure-fitted = Quantidade instalada
figure-in-rack = Quantidade no rack
figure-nodes = Nós
figure-gpus = GPUs
figure-gpus-in-server = GPUs por servidor
figure-racks = Racks
figure-unbuilt-fabric = Malha inviável
figure-missing-part = Peça ausente
figure-bits-per-byte = Bits por byte
figure-seconds-per-hour = Segundos por hora
figure-seconds-per-minute = Segundos por minuto

## A server's power

figure-idle-each = Potência unitária em repouso
figure-typical-each = Potência unitária típica
figure-maximum-each = Potência unitária máxima
figure-vendor-maximum = Máximo do fabricante
figure-standard-build = Configuração padrão, pelas peças
figure-this-build = Esta configuração, pelas peças
figure-lighter-build = Fração da configuração padrão
figure-part-power = Potência nominal
figure-parts-power = Potência
figure-gpu-power = GPUs
figure-gpu-power-limit = Limite de potência da GPU
figure-host-power = CPUs, memória, NICs e discos
figure-idle-share = Fração consumida em repouso
figure-switch-chips = Chips de switch PCIe e NVLink
figure-switch-chips-each = Chips de switch por GPU
figure-board-power = Placa-mãe e gerência
figure-fans = Acréscimo das ventoinhas
figure-supply-load = Carga nas fontes
figure-supply-efficiency = Eficiência das fontes
figure-supply-each = Uma fonte
figure-supply-output = Todas as fontes juntas
figure-low-line-output = Saída das fontes nesta tensão
figure-supplies-needed = Fontes necessárias
figure-supplies-left = Fontes restantes sem um circuito
figure-supply-wanted = Carga com margem
figure-switch-power = Switch sem módulos ópticos
figure-optics = Módulos ópticos e cabos ativos
figure-modules = Módulos de um tipo
figure-module-power = Um módulo
figure-modules-each = Módulos por equipamento

## Circuits and the UPS

figure-idle-power = Potência em repouso
figure-typical-power = Potência típica
figure-maximum-power = Potência máxima
figure-facility-power = Potência com refrigeração e perdas
figure-pue = PUE
figure-site-cap = Limite de potência do local
figure-volts = Tensão
figure-line-volts = Tensão entre fases
figure-root-three = √3 para três fases
figure-three-phase-volts = Tensão nas três fases
figure-breaker = Corrente do disjuntor
figure-pdu-current = Corrente da PDU
figure-derating = Fração para carga contínua
figure-power-factor = Fator de potência
figure-current = Corrente
figure-outlet-power = Capacidade da tomada
figure-feed-power = Capacidade de um circuito
figure-feed-load = Carga por circuito ativo
figure-feeds = Circuitos
figure-feeds-left = Circuitos restantes após uma falha
figure-rack-power-limit = Potência disponível por rack
figure-rack-maximum = Potência máxima do rack
figure-rack-typical = Potência típica do rack
figure-cords = Cabos de força por PDU
figure-ups-rating = Capacidade de uma unidade
figure-ups-power = Capacidade do no-break
figure-ups-power-needed = Potência exigida do no-break
figure-ups-apparent-needed = Potência aparente exigida
figure-ups-battery = Bateria de uma unidade
figure-ups-battery-needed = Bateria exigida
figure-ups-runtime = Autonomia estimada
figure-ups-runtime-wanted = Autonomia exigida

## Cooling

figure-heat = Calor
figure-air-heat = Calor no ar
figure-liquid-heat = Calor no fluido
figure-liquid-each = Calor no fluido, por unidade
figure-liquid-share = Fração para o fluido
figure-btu-per-watt = BTU/h por watt
figure-btu-per-ton = BTU/h por TR
figure-room-cooling = Refrigeração da sala
figure-rack-air = Calor do rack no ar
figure-rack-air-limit = Refrigeração a ar por rack
figure-rack-cap = Potência permitida por rack
figure-rack-liquid = Calor do rack no fluido
figure-rack-liquid-limit = Refrigeração líquida por rack
figure-airflow = Vazão de ar
figure-air-heat-capacity = Capacidade térmica do ar, J/(m³ K)
figure-air-rise = Elevação de temperatura do ar
figure-air-density = Densidade do ar nesta altitude
figure-fan-airflow = Ar aspirado por um servidor
figure-fans-airflow = Ar aspirado por todos
figure-coolant-flow = Vazão de fluido
figure-coolant-heat-capacity = Capacidade térmica do fluido, J/(L K)
figure-coolant-rise = Elevação de temperatura do fluido
figure-coolant-unit-rating = Capacidade de uma CDU
figure-coolant-plant = Todas as CDUs

## Racks

figure-rack-units = Unidades de rack em uso
figure-depth = Maior profundidade
figure-weight-each = Peso unitário
figure-rack-weight = Peso dos equipamentos
figure-rack-load-limit = O que o rack e o piso suportam
figure-empty-rack = Rack vazio
figure-loaded-rack = Rack completo

## Memory and cores

figure-ram = RAM
figure-server-ram = RAM por servidor
figure-ram-each = Tamanho unitário
figure-ram-wanted = RAM pela regra prática
figure-vram = Memória de GPU
figure-server-vram = Memória de GPU por servidor
figure-vram-each = Conforme o driver informa
figure-channels = Canais de memória
figure-channels-used = Canais em uso
figure-dimms = Módulos de memória
figure-dimm-slots = Slots de memória
figure-cores-wanted = Núcleos pela regra prática

## Links inside a server

figure-lanes = Lanes PCIe disponíveis
figure-lanes-used = Lanes PCIe em uso
figure-cpu-lanes = Lanes de uma CPU
figure-gpu-lanes = Lanes para GPUs
figure-nic-lanes = Lanes para NICs
figure-drive-lanes = Lanes para discos
figure-chipset-lanes = Lanes do chipset
figure-lane-rate = Taxa de uma lane
figure-slot-lanes = Lanes do slot
figure-slot-throughput = Vazão do slot
figure-nic-throughput = Vazão da NIC
figure-nic-ports-rate = Taxa das portas da NIC
figure-gpu-pcie = Link PCIe da GPU
figure-gpu-link = Link entre GPUs
figure-gpu-pair-link = Link com outra GPU
figure-gpu-peers = Outras GPUs
figure-per-gpu = Banda por GPU

## Networks

figure-links = Links
figure-ports = Portas
figure-ports-used = Portas em uso
figure-islands = Partes isoladas
figure-one-network = Uma rede única
figure-node-injection = O que um nó pode enviar
figure-injection = O que todos os nós podem enviar
figure-halves = Duas metades
figure-cut-share = Fração que cruza o corte mais estreito
figure-left-after-failure = Parcela que resta após a falha
figure-servers-installed = Servidores instalados
figure-servers-running = Servidores ainda ativos
check-servers-powered = Servidores com energia
check-servers-cooled = Servidores com refrigeração
figure-bisection = Banda de bisseção
figure-downlinks = Downlinks de um switch
figure-uplinks = Uplinks desse switch
figure-non-blocking = Não bloqueante
figure-oversubscription = Sobressubscrição
figure-latency = Latência do caminho mais longo
figure-switch-latency = Em um switch
figure-crossings = Switches atravessados
figure-in-switches = Tempo nos switches
figure-in-cables = Tempo nos cabos
figure-path-length = Comprimento do caminho
figure-time-per-metre = Tempo por metro
figure-route = Maior trajeto de cabo

## RoCE

figure-pfc-headroom = Headroom de PFC
figure-pfc-exact = Headroom sem arredondar
figure-pfc-rounded = Arredondado para pacotes inteiros
figure-pfc-in-flight = Dados que chegam após a pausa
figure-pfc-mtu = Maior quadro
figure-pfc-cable = No cabo, ida e volta
figure-pfc-response = Enviado enquanto o par reage
figure-pfc-chip = Dentro do chip do switch
figure-pfc-cell-waste = Acréscimo dos pacotes pequenos
figure-pfc-packet = Tamanho do pacote sem perdas
figure-pfc-xon = Limiar de retomada
figure-pfc-ports = Reserva para portas iguais
figure-pfc-reserved = Buffer reservado
figure-switch-buffer = Buffer do switch

## Storage

figure-raw-storage = Capacidade bruta
figure-raw-each = Bruta por servidor
figure-usable-storage = Capacidade útil
figure-usable-each = Útil por servidor
figure-storage-need = O que as GPUs leem
figure-server-need = O que um servidor isolado lê
figure-read-alone = Por GPU em servidor isolado
figure-read-together = Por GPU em cluster
figure-storage-read = O que o armazenamento entrega
figure-local-read = Dos discos locais
figure-drives-read = Discos de um servidor
figure-shared-read = Dos servidores de storage
figure-served = Todos os servidores de storage
figure-served-each = Um servidor de storage
figure-storage-ports = Suas portas de rede
figure-client-ports = Portas dos servidores GPU

## Price

figure-price = Preço
figure-price-servers = Servidores
figure-price-compute = Rede de computação
figure-price-storage = Rede de armazenamento
figure-price-management = Rede de gerência
figure-price-site = Racks, energia e refrigeração
figure-client-budget = Orçamento

## Assumptions

figure-tight-share = No limite a partir de
figure-tight-share-help = Um balanço fica amarelo acima desta fração de sua capacidade.
figure-cores-per-gpu = Núcleos de CPU por GPU
figure-cores-per-gpu-help = Com menos núcleos físicos, a GPU fica à espera de dados.
figure-ram-per-vram = RAM em múltiplos da memória de GPU
figure-ram-per-vram-help = É uma regra prática. Os sistemas recentes da própria NVIDIA vêm com menos que o dobro.
figure-supply-margin = Margem das fontes
figure-supply-margin-help = As fontes de um servidor devem fornecer este múltiplo de sua carga máxima.
figure-transient-margin = Margem da fonte, GPUs para jogos
figure-transient-margin-help = Placas para jogos superam a potência nominal por milissegundos, o que desarma uma fonte sem folga.
figure-supply-efficiency-floor = Eficiência mínima das fontes
figure-supply-efficiency-floor-help = A classe Platinum atinge 91% a plena carga.
figure-gpu-load = Carga típica da GPU
figure-gpu-load-help = A fração do limite de potência que uma GPU consome durante um treinamento.
figure-host-load = Carga típica do host
figure-host-load-help = A fração da potência nominal que CPUs, memória, placas de rede e discos consomem nesse período.
figure-dense-fan-share = Ventoinhas, com módulos de GPU
figure-dense-fan-share-help = A potência das ventoinhas em rotação máxima, como fração do que elas resfriam.
figure-fan-share = Ventoinhas, demais servidores
figure-fan-share-help = A potência das ventoinhas em rotação máxima, como fração do que elas resfriam.
figure-switch-peak = Switch: máximo sobre típico
figure-switch-peak-help = Vale quando o fabricante não publica o consumo máximo.
figure-ups-margin = Margem do no-break
figure-ups-margin-help = O no-break deve ser dimensionado para este múltiplo da carga máxima.
figure-inverter-efficiency = Eficiência do inversor
figure-inverter-efficiency-help = A fração da energia da bateria que chega à carga.
figure-discharge-depth = Profundidade de descarga
figure-discharge-depth-help = A fração da bateria que pode ser descarregada.
figure-allowed-oversubscription = Sobressubscrição admitida
figure-allowed-oversubscription-help = Uma malha de computação mais estreita que isso gera um aviso.
figure-numa-penalty = Perda entre soquetes
figure-numa-penalty-help = A banda perdida quando a placa de rede de uma GPU está no outro soquete. Depende do software.
figure-stranded-share = GPUs que uma falha pode isolar
figure-stranded-share-help = Em produção, um switch ou link que isole esta fração ou mais gera um aviso.
figure-embedded-manager-nodes = Limite do gerenciador no switch
figure-embedded-manager-nodes-help = Uma malha InfiniBand maior precisa do gerenciador de sub-rede em um servidor.
figure-services-from-servers = Servidores que formam um cluster
figure-services-from-servers-help = A partir deste número, uma solução de produção precisa de servidor de login e de rede de gerência.
figure-loose-cable = Cabo fora dos racks
figure-loose-cable-help = O comprimento de um link entre equipamentos que não ficam em rack.
check-gpu-slot = Lanes do slot da GPU
figure-gpu-slot-wanted = Lanes que uma GPU pode usar
