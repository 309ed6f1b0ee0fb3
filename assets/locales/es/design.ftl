## Cards and wires

card-counted = { $count } × { $name }
card-each = { $amount } c/u
card-ports = { $model } · { $used } de { $ports } puertos
card-cpu = { $name } · { $cores } núcleos
card-nvlink = NVLink { $rate }
card-mesh = Malla { $rate }
card-pcie = PCIe { $rate }
card-ram = { $size } RAM
card-trays = 1 de { $count } bandejas · { $gpus } GPU en un dominio
card-supplies = { $count ->
        [one] una fuente
       *[other] { $needed }+{ $spare } fuentes
    }
slot-gpu = GPU
slot-cpu = CPU
slot-ram = RAM
slot-nic = NIC
slot-bays = { $count } { $count ->
        [one] bahía libre
       *[other] bahías libres
    }
wire-broken = Sin conexión posible
wire-rails = { $count } rails

## Budgets

budget-power = Potencia
budget-cooling = Refrigeración
budget-memory = Memoria
budget-bandwidth = Ancho de banda
budget-price = Precio
budget-of = { $demand } de { $capacity }
budget-no-limit = { $demand }, sin dato de límite
budget-per-gpu = { $amount } / GPU
budget-vram = { $amount } VRAM
budget-ram = { $amount } RAM
budget-nothing = Nada que evaluar aún
budget-unset = Sin presupuesto
budget-price-of = De { $capacity }
budget-indicative = { $limit } · orientativo
budget-weakest = Limita: { $link }, { $rate }
tile-servers-powered = Servidores con energía: { $capacity } de { $demand }
tile-servers-cooled = Servidores refrigerados: { $capacity } de { $demand }
tile-rack-failover = { $site ->
        [assumed] Rack: { $demand } de { $capacity } (supuesto)
       *[given] Rack en N-1: { $demand } de { $capacity }
    }
tile-rack-air = { $site ->
        [assumed] Rack: { $demand } de { $capacity } (supuesto)
       *[given] Rack: { $demand } de { $capacity } al aire
    }
tile-rack-liquid = Rack: { $demand } de { $capacity } al líquido
tile-outlet = { $site ->
        [assumed] Toma: { $demand } de { $capacity } (supuesto)
       *[given] Toma: { $demand } de { $capacity }
    }
tile-oversubscription = Sobresuscrita { $demand }; máx. { $capacity }
tile-ram = { $capacity } RAM; se aconseja { $demand }
tile-workload-vram = Carga: { $demand } de { $capacity }
change-indicative = { $amount } (orientativo)
change-price = { $amount }
link-gpu = enlace de GPU
link-pcie = PCIe de GPU
link-nic = NIC
link-nic-slot = ranura de NIC
link-switch-ports = puertos de switch
link-uplinks = uplinks

## A part in one line

spec-ethernet = Ethernet
spec-pcie = PCIe
spec-nvlink = NVLink
spec-bridge = Puente NVLink
spec-mesh = Malla
spec-ecc = ECC
spec-no-ecc = Sin ECC
spec-tower = Torre
spec-whole-rack = Rack entero
spec-yes = Sí
spec-no = No
spec-cores-count = { $count } núcleos
spec-gpu-count = { $count } GPU{ $form ->
        [Superchip] {""}
       *[other] {" "}{ $form }
    }
spec-bay-count = { $count } bahías
spec-outlet-count = { $count } tomas
spec-reads = lee { $rate }
spec-generation = Gen{ $generation }
spec-price-indicative = { $amount }, orientativo
spec-price-assumed = { $amount }, supuesto

## The fields of a part

part-other = Otros datos
part-all = Todos los datos
part-price = Precio
part-airflow = Caudal de aire
part-apparent-power = Potencia aparente
part-battery = Batería
part-bf16 = BF16 denso
part-bmc = Gestión remota
part-board-power = Potencia de placa
part-buffer-mb = Búfer
part-capacity-gib = Capacidad
part-capacity-tb = Capacidad
part-cooling = Refrigeración
part-cores = Núcleos
part-current = Corriente
part-depth = Fondo
part-dimm-kind = Tipo de DIMM
part-dimm-slots = Ranuras DIMM
part-drive-bays = Bahías
part-drive-forms = Formatos de disco
part-driver-mib = Memoria visible
part-ecc = ECC
part-efficiency = Eficiencia de fuentes
part-flow = Caudal de líquido
part-forced-air = Ventila GPU pasivas
part-form = Formato
part-fp4 = FP4 denso
part-fp64-matrix = FP64 matricial
part-fp64-vector = FP64
part-fp8 = FP8 denso
part-gpu-direct = GPUDirect
part-gpu-options = GPU ofrecidas
part-gpu-slot-power = Potencia por ranura
part-gpu-slot-width = Ancho máximo
part-gpu-slots = Ranuras de GPU
part-gpu-topology = Topología de GPU
part-heat = Calor extraído
part-height = Altura
part-inlet-limit = Aire de entrada máx.
part-lanes-alone = Líneas PCIe
part-lanes-paired = Líneas con dos zócalos
part-latency = Latencia
part-link = Enlace de GPU
part-link-bandwidth = Enlace, un sentido
part-link-domain = GPU enlazadas
part-link-pair-bandwidth = Enlace entre dos GPU
part-liquid-share = Calor al líquido
part-load-limit = Carga máxima
part-lossless = Sin pérdidas
part-lowest-input = Tensión mínima
part-m2-slots = Ranuras M.2
part-maximum-power = Potencia máxima
part-memory-bandwidth = Caudal de memoria
part-memory-channels = Canales de memoria
part-memory-limit-gib = Memoria máxima
part-memory-transfers = Velocidad de memoria
part-memory-type = Tipo de memoria
part-nic-slot-lanes = Líneas por NIC
part-nic-slots = Ranuras de NIC
part-outlets = Tomas
part-pcie-generation = PCIe
part-peer-to-peer = PCIe entre pares
part-phases = Fases
part-ports = Puertos
part-power = Potencia
part-protocol = Protocolo
part-protocols = Protocolos
part-rdma = RDMA
part-reach = Alcance
part-read = Lectura
part-slot-width = Ancho
part-socket = Zócalo
part-sockets = Máx. de zócalos
part-speed = Puertos
part-standard = Config. estándar
part-supplies = Fuentes
part-throughput = Total de tarjeta
part-ultra-ethernet = Ultra Ethernet
part-weight = Peso
part-write = Escritura
part-supplies-count = Fuentes
part-supplies-output = Salida por fuente
budget-per-server = { $amount } / servidor
