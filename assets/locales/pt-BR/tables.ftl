## Column headings

column-item = Item
column-check = Verificação
column-demand = Exigido
column-capacity = Disponível
column-status = Status
column-quantity = Qtd.
column-unit-price = Preço unit.
column-amount = Valor
column-component = Componente
column-part = Peça
column-tier = Camada
column-raw = Bruto
column-usable = Útil
column-read = Leitura
column-network = Rede
column-failure = Falha
column-stranded = GPUs isoladas
column-bandwidth-left = Banda restante
column-cable = Cabo ou módulo
column-length = Compr.
column-switch = Switch
column-ports = Portas
column-longest = Maior cabo
column-headroom = Headroom PFC
column-ecn = Limiares ECN
column-marking = Marcação
column-formula = Fórmula
column-reserved = Reservado
column-buffer = Buffer
column-fit = Situação
column-counter = O que monitorar
column-meaning = O que um aumento indica

## Row labels

row-vram = Memória de GPU
row-ram = Memória do sistema
row-channels = Canais de memória em uso
row-cores = Núcleos de CPU
row-gpu-link = Entre GPUs
row-gpu-pcie = Da GPU ao host
row-lanes = Lanes PCIe em uso
row-idle-power = Potência em repouso
row-typical-power = Potência típica
row-maximum-power = Potência máxima
row-supplies = Fontes
row-technology = Tecnologia
row-hosts = Hosts
row-switches = Switches
row-leaves = Switches leaf
row-spines = Switches spine
row-cores-tier = Switches core
row-host-links = Links com os hosts
row-leaf-links = Links leaf–spine
row-spine-links = Links spine–core
row-oversubscription = Sobressubscrição
row-injection = Banda de todos os hosts
row-bisection = Banda de bisseção
row-hops = Switches no maior caminho
row-latency = Latência nesse caminho
row-spare-ports = Portas livres
row-islands = Ilhas

## Cells

cell-share = { $used } de { $all }
cell-at-most = no máximo { $amount }
cell-no-islands = nenhuma
cell-not-given = não informado
cell-off-guideline = Fora do ideal
cell-islands = { $count }, com { $gpus } { $gpus ->
        [1] GPU isolada
       *[other] GPUs isoladas
    }
cell-one-switch = Um switch ({ $name })
cell-one-link = Um link ({ $name })
cell-unmanaged = 0 ({ $count } sem gerência)

## Budgets

checks-power = Energia
checks-cooling = Refrigeração
checks-memory = Memória
checks-bandwidth = Banda
checks-price = Preço
tile-gpu-slot = A GPU usa { $capacity } de { $demand } lanes

## The bill

bill-servers = Servidores
bill-site = Racks, energia e refrigeração
bill-device = { $group }: { $part }
bill-cable = { $part }, { $length }
bill-left-out = { $part }, item retirado da configuração padrão
bill-base-system = { $item }, sistema base
bill-credits = Itens padrão não instalados
bill-no-price = sem preço
bill-subtotal = Subtotal
bill-total = Total
bill-note-indicative = { $mark } Indicativo: preço de lista ou de mercado já praticado, que não constitui oferta.
bill-note-assumed = { $mark } Presumido: preço provisório, a ser substituído por uma cotação.
bill-note-unpriced = { $count ->
        [1] Uma linha ainda está
       *[other] { $count } linhas ainda estão
    } sem preço, portanto o total real é maior.

## A server's parts

parts-chassis = Sistema
parts-gpus = GPUs
parts-cpus = CPUs
parts-memory = Memória
parts-adapters = NICs de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    }
parts-drives = { $tier ->
        [capacity] Discos de capacidade
        [archive] Discos de arquivo
       *[fast] Discos rápidos
    }
parts-with-note = { $part }, { $note }
parts-trays = { $count } { $count ->
        [1] bandeja
       *[other] bandejas
    } de computação
parts-cores = { $count } { $count ->
        [1] núcleo
       *[other] núcleos
    }
parts-power-limit = com limite de { $limit }
parts-gpu-link = { $kind ->
        [nvlink] NVLink
        [bridge] Ponte NVLink
        [mesh] Mesh direto
       *[pcie] PCIe
    }, { $count } GPUs a { $rate }
parts-pcie = PCIe { $generation }.0 x{ $lanes }
parts-supplies = { $spare ->
        [0] { $count }, sem redundância
       *[other] { $needed }+{ $spare }
    }
storage-tier = { $tier ->
        [capacity] Capacidade: dados processados e checkpoints
        [archive] Arquivo: dados brutos e modelos antigos
       *[fast] Rápida: o sistema e os dados em uso
    }

## The RoCE sheet

roce-formula-published = Publicada para este chip
roce-formula-borrowed = De outro chip; orientativa
roce-pause = Quadros de pausa PFC e tempo em pausa
roce-pause-meaning = O ECN age tarde demais, ou um host lê devagar. As pausas se propagam para tráfego alheio ao problema.
roce-ecn = Marcações ECN e notificações de congestionamento
roce-ecn-meaning = As filas estão crescendo. Marcações sem pausas mostram que os limiares funcionam.
roce-drops = Descartes na prioridade sem perdas
roce-drops-meaning = O headroom é insuficiente, ou o tráfego está na classe errada. O contador deve ficar em zero.
roce-retries = Retransmissões e pacotes fora de sequência
roce-retries-meaning = Há pacotes perdidos ou reordenados, e as placas de rede os estão reenviando.
roce-errors = Erros de FEC não corrigidos e quedas de link
roce-errors-meaning = Há sujeira ou defeito em um módulo ou em uma fibra. Um único link assim atrasa uma tarefa inteira.
