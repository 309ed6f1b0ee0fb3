## Cards and wires

card-counted = { $count } × { $name }
card-each = { $amount } cada
card-ports = { $model } · { $used } de { $ports } portas
card-cpu = { $name } · { $cores } núcleos
card-nvlink = NVLink { $rate }
card-mesh = Mesh de GPUs { $rate }
card-pcie = PCIe { $rate }
card-ram = { $size } RAM
card-trays = Uma de { $count } bandejas · { $gpus } GPUs em um domínio
card-supplies = { $count ->
        [1] uma fonte
       *[other] { $needed }+{ $spare } fontes
    }
slot-gpu = GPU
slot-cpu = CPU
slot-ram = RAM
slot-nic = NIC
slot-bays = { $count } { $count ->
        [1] baia livre
       *[other] baias livres
    }
wire-broken = Ligação impossível
wire-rails = { $count } rails

## Budgets

budget-power = Energia
budget-cooling = Refrigeração
budget-memory = Memória
budget-bandwidth = Banda
budget-price = Preço
budget-of = { $demand } de { $capacity }
budget-no-limit = { $demand }, limite a definir
budget-per-gpu = { $amount } / GPU
budget-vram = { $amount } VRAM
budget-ram = { $amount } RAM
budget-nothing = Nada a verificar ainda
budget-unset = Sem orçamento
budget-price-of = De { $capacity }
budget-indicative = { $limit } · preços indicativos
budget-weakest = Gargalo: { $link }, { $rate }
tile-servers-powered = Servidores com energia: { $capacity } de { $demand }
tile-servers-cooled = Servidores refrigerados: { $capacity } de { $demand }
tile-rack-failover = { $site ->
        [assumed] Rack: { $demand } de { $capacity } (presum.)
       *[given] Rack em failover: { $demand } de { $capacity }
    }
tile-rack-air = { $site ->
        [assumed] Rack: { $demand } de { $capacity } (presum.)
       *[given] Rack: { $demand } de { $capacity } no ar
    }
tile-rack-liquid = Rack: { $demand } de { $capacity } no líquido
tile-outlet = { $site ->
        [assumed] Tomada: { $demand } de { $capacity } (presum.)
       *[given] Tomada: { $demand } de { $capacity }
    }
tile-oversubscription = Sobressubscrição { $demand }, ideal { $capacity }
tile-ram = { $capacity } de RAM, ideal { $demand }
tile-workload-vram = Exigido: { $demand } de { $capacity }
change-indicative = { $amount } (indicativo)
change-price = { $amount }
link-gpu = link da GPU
link-pcie = PCIe da GPU
link-nic = NIC
link-nic-slot = slot da NIC
link-switch-ports = portas do switch
link-uplinks = uplinks

## A part in one line

spec-ethernet = Ethernet
spec-pcie = PCIe
spec-nvlink = NVLink
spec-bridge = Ponte NVLink
spec-mesh = Mesh
spec-ecc = ECC
spec-no-ecc = Sem ECC
spec-tower = Torre
spec-whole-rack = Rack inteiro
spec-yes = Sim
spec-no = Não
spec-cores-count = { $count } núcleos
spec-gpu-count = { $count } { $count ->
        [1] GPU
       *[other] GPUs
    }{ $form ->
        [Superchip] { "" }
       *[other] { " " }{ $form }
    }
spec-bay-count = { $count } baias
spec-outlet-count = { $count } tomadas
spec-reads = lê { $rate }
spec-generation = Gen{ $generation }
spec-price-indicative = { $amount }, indicativo
spec-price-assumed = { $amount }, presumido

## The fields of a part

part-other = Outros dados
part-all = Todos os dados
part-price = Preço
part-airflow = Vazão de ar
part-apparent-power = Potência aparente
part-battery = Bateria
part-bf16 = BF16 denso
part-bmc = Gerência remota
part-board-power = Potência da placa
part-buffer-mb = Buffer
part-capacity-gib = Capacidade
part-capacity-tb = Capacidade
part-cooling = Refrigeração
part-cores = Núcleos
part-current = Corrente
part-depth = Profundidade
part-dimm-kind = Tipo de DIMM
part-dimm-slots = Slots DIMM
part-drive-bays = Baias
part-drive-forms = Formatos de disco
part-driver-mib = Memória reportada
part-ecc = ECC
part-efficiency = Eficiência da fonte
part-flow = Vazão de fluido
part-forced-air = Resfria placa passiva
part-form = Formato
part-fp4 = FP4 denso
part-fp64-matrix = FP64 matricial
part-fp64-vector = FP64
part-fp8 = FP8 denso
part-gpu-direct = GPUDirect
part-gpu-options = GPUs oferecidas
part-gpu-slot-power = Potência por slot
part-gpu-slot-width = Placa mais larga
part-gpu-slots = Slots de GPU
part-gpu-topology = Ligação das GPUs
part-heat = Calor removido
part-height = Altura
part-inlet-limit = Entrada máxima
part-lanes-alone = Lanes PCIe
part-lanes-paired = Lanes com 2 soquetes
part-latency = Latência
part-link = Link da GPU
part-link-bandwidth = Link, por sentido
part-link-domain = GPUs ligadas
part-link-pair-bandwidth = Link entre um par
part-liquid-share = Calor no líquido
part-load-limit = Carga máxima
part-lossless = Sem perdas
part-lowest-input = Tensão mínima
part-m2-slots = Slots M.2
part-maximum-power = Potência máxima
part-memory-bandwidth = Banda de memória
part-memory-channels = Canais de memória
part-memory-limit-gib = Memória máxima
part-memory-transfers = Taxa da memória
part-memory-type = Tipo de memória
part-nic-slot-lanes = Lanes por slot de NIC
part-nic-slots = Slots de NIC
part-outlets = Tomadas
part-pcie-generation = PCIe
part-peer-to-peer = PCIe ponto a ponto
part-phases = Fases
part-ports = Portas
part-power = Potência
part-protocol = Protocolo
part-protocols = Protocolos
part-rdma = RDMA
part-reach = Alcance
part-read = Leitura
part-slot-width = Largura da placa
part-socket = Soquete
part-sockets = Máx. de soquetes
part-speed = Portas
part-standard = Configuração padrão
part-supplies = Fontes
part-throughput = Placa inteira
part-ultra-ethernet = Ultra Ethernet
part-weight = Peso
part-write = Gravação
part-supplies-count = Fontes
part-supplies-output = Saída de cada
budget-per-server = { $amount } / servidor
