### Findings, their fixes and the checklist. $network is compute, storage or management.

## What goes into a server

finding-misfit = { $part } não é compatível
finding-misfit-detail = { $why }
finding-no-slots = Faltam slots para { $part }
finding-no-slots-detail = { $why }
finding-no-cpu = Um servidor está sem CPU
finding-no-cpu-detail = Ele não liga sem uma CPU.
finding-no-memory = Um servidor está sem memória
finding-no-memory-detail = Ele não liga sem ao menos um módulo.
finding-passive-airflow = A { $part } superaqueceria
finding-passive-airflow-detail = Esta placa não tem ventoinha e depende do ar canalizado de um servidor, que o { $chassis } não oferece.
finding-few-cores = Poucos núcleos de CPU para as GPUs
finding-few-cores-detail = Alimentar { $gpus ->
        [1] uma GPU
       *[other] { $gpus } GPUs
    } exige cerca de { $demand } núcleos, e o servidor tem { $limit }. As GPUs ficariam à espera de dados.
finding-small-platform = A plataforma de CPU é pequena para { $gpus } GPUs
finding-small-platform-detail = Nesta configuração, o { $part } tem poucos canais de memória e poucas lanes PCIe para tantas GPUs. Uma plataforma maior as mantém mais ocupadas.
finding-few-lanes = Faltam lanes PCIe
finding-few-lanes-detail = As placas e os discos exigem { $demand } lanes, e as CPUs têm { $limit }.
finding-narrow-gpus = As GPUs usam { $width } de 16 lanes PCIe
finding-narrow-gpus-detail = As { $lanes } lanes deste servidor são repartidas, e cada GPU fica com { $rate } por sentido. A leitura de dados e as trocas entre GPUs demoram mais.
finding-old-pcie = As GPUs operam em PCIe { $generation }
finding-old-pcie-detail = Cada GPU fica com { $rate } por sentido. Isso basta para inferência, mas torna o treinamento mais lento.
finding-slow-slot = O slot limita a placa { $part }
finding-slow-slot-detail = As portas dela transportam { $demand }, mas um slot PCIe { $generation } com { $width } lanes passa no máximo { $limit }.
finding-remote-nic = { $count ->
        [1] Uma GPU está longe da placa de rede
       *[other] { $count } GPUs estão longe da placa de rede
    }
finding-remote-nic-detail = O tráfego precisa passar para o outro soquete de CPU, o que pode custar cerca de { $penalty } da banda.
finding-geforce = A { $part } não é licenciada para data centers
finding-geforce-detail = A licença do driver GeForce da NVIDIA exclui o uso em data centers. As placas profissionais não têm essa cláusula.
finding-desktop = Há um desktop previsto para produção
finding-desktop-detail = O { $chassis } não tem fonte redundante nem gerência remota. Ele é adequado para prototipagem.
finding-no-bmc = Sem gerência remota
finding-no-bmc-detail = O { $chassis } não tem controladora de gerência, portanto alguém precisa estar no local para diagnosticá-lo ou reiniciá-lo.

## Memory

finding-little-ram = Pouca RAM para as GPUs
finding-little-ram-detail = O servidor tem { $limit } de RAM para { $vram } de memória de GPU. A regra prática pede { $demand }, para que a leitura de dados não recorra a swap.
finding-no-ecc = Erros de memória ficariam sem correção
finding-no-ecc-detail = Com a memória { $part }, este servidor não tem ECC. Um único bit invertido pode comprometer uma execução de vários dias sem que ninguém perceba.
finding-ddr4 = O { $chassis } usa memória DDR4
finding-ddr4-detail = A DDR5 transfere ao menos 50% a mais, o que ajuda as CPUs a manter as GPUs abastecidas.
finding-idle-channels = Há canais de memória ociosos
finding-idle-channels-detail = Apenas { $count } de { $channels } canais { $count ->
        [1] tem
       *[other] têm
    } módulo, de modo que as CPUs contam com { $share } de sua banda de memória.
finding-uneven-channels = A memória está mal distribuída
finding-uneven-channels-detail = { $count } módulos não se dividem por igual entre { $channels } canais, e parte da memória fica mais lenta.
finding-no-free-dimm-slot = Não há slot livre para mais memória
finding-no-free-dimm-slot-detail = Todos os { $slots } slots estão ocupados. Módulos maiores e em menor número dão a mesma capacidade e deixam espaço para crescer.

## Power supplies

finding-supplies-overloaded = As fontes estão sobrecarregadas
finding-supplies-overloaded-detail = O servidor exige até { $demand }, e suas fontes fornecem { $limit }.
finding-supplies-thin = As fontes têm pouca margem
finding-supplies-thin-detail = Uma carga de { $load } pede { $demand } em fontes. O servidor tem { $limit }.
finding-supply-spikes = Picos de consumo podem desarmar a fonte
finding-supply-spikes-detail = GPUs para jogos têm picos breves muito acima da potência nominal. Uma carga de { $demand } é segura com { $wanted } em fontes, e o servidor tem { $limit }.
finding-no-spare-supply = Sem fonte redundante
finding-no-spare-supply-detail = { $count ->
        [1] O servidor tem uma única fonte. Se ela falhar, o servidor para.
       *[other] Com { $load }, o servidor precisa de suas { $count } fontes e não pode perder nenhuma a plena carga.
    }
finding-wasteful-supplies = As fontes desperdiçam energia
finding-wasteful-supplies-detail = A eficiência delas a plena carga é de { $efficiency }, contra { $floor } da classe Platinum. A diferença é paga em energia e, de novo, em refrigeração.
finding-low-voltage = As fontes exigem { $needed }
finding-low-voltage-detail = Em { $volts }, elas fornecem apenas { $limit }, e o servidor exige até { $demand }.
finding-feed-loss-slows = Perder um circuito deixa o { $chassis } mais lento
finding-feed-loss-slows-detail = Com a perda de um dos { $feeds } circuitos, { $left } de suas { $count } fontes { $left ->
        [1] continua energizada
       *[other] continuam energizadas
    }. A velocidade plena exige { $needed }.
finding-feed-loss-stops = Perder um circuito desliga o { $chassis }
finding-feed-loss-stops-detail = Com a perda de um dos { $feeds } circuitos, { $left } de suas { $count } fontes { $left ->
        [1] continua energizada
       *[other] continuam energizadas
    }. Ele precisa de { $needed }.

## Circuits and the UPS

finding-outlet-overloaded = A tomada está sobrecarregada
finding-outlet-overloaded-detail = Com { $load }, a corrente é de { $demand } em { $volts }. O circuito admite { $limit } em regime contínuo.
finding-rack-overloaded = { $racks ->
        [1] Um rack sobrecarrega seu circuito
       *[other] { $racks } racks sobrecarregam seus circuitos
    }
finding-rack-overloaded-detail = Um rack consome até { $demand }, e { $feeds ->
        [1] seu circuito fornece
       *[other] seus { $feeds } circuitos fornecem, juntos,
    } { $limit }.
finding-feed-overloaded = { $racks ->
        [1] Um rack fica em sobrecarga se um circuito falhar
       *[other] { $racks } racks ficam em sobrecarga se um circuito falhar
    }
finding-feed-overloaded-detail = Um rack consome até { $demand }. Ele tem { $feeds } circuitos de { $feed } cada, e a perda de um deixa { $limit }.
finding-one-feed = Os racks dependem de um único circuito
finding-one-feed-detail = Um disjuntor desarmado, ou em manutenção, pararia um rack inteiro.
finding-no-pdu = Nenhuma PDU atende ao circuito
finding-no-pdu-detail = Nenhuma PDU do catálogo suporta { $amperes }, por isso a distribuição de energia não foi verificada nem cotada.
finding-pdu-phases = A PDU não corresponde ao circuito
finding-pdu-phases-detail = Um lado é monofásico e o outro é trifásico, portanto não é possível ligar a { $part }.
finding-few-outlets = { $racks ->
        [1] Faltam tomadas em um rack
       *[other] Faltam tomadas em { $racks } racks
    }
finding-few-outlets-detail = Até { $demand } cabos de força chegam a uma PDU, que tem { $limit } tomadas.
finding-no-ups = Sem no-break
finding-no-ups-detail = Uma queda de energia desligaria de uma vez { $load } em equipamentos, com perda do trabalho em andamento.
finding-small-ups = O no-break é insuficiente
finding-small-ups-detail = Com a margem, a carga pede { $demand }. O no-break fornece { $limit }.
finding-short-runtime = A autonomia do no-break é curta
finding-short-runtime-detail = As baterias duram cerca de { $runtime } a plena carga, e a exigência é de { $wanted }.
finding-over-site-cap = O limite de potência do local foi excedido
finding-over-site-cap-detail = { $facility ->
        [yes] Com refrigeração e perdas, a solução exige { $demand }. O local admite { $limit }.
       *[no] Os equipamentos consomem até { $demand }. O local admite { $limit }.
    }

## Cooling

finding-hot-racks = { $racks ->
        [1] Um rack esquenta demais
       *[other] { $racks } racks esquentam demais
    }
finding-hot-racks-detail = Um rack dissipa até { $demand } no ar, e a refrigeração retira { $limit } de cada um.
finding-rack-over-cap = { $racks ->
        [one] Um rack consome mais do que o permitido
       *[other] { $racks } racks consomem mais do que o permitido
    }
finding-rack-over-cap-detail = Um rack consome até { $demand }. O local permite { $limit } por rack, qualquer que seja a refrigeração.
finding-hot-room = A refrigeração da sala é insuficiente
finding-hot-room-detail = Os equipamentos dissipam { $demand } ({ $btu }) no ar. A sala retira { $limit }.
finding-no-liquid-loop = { $racks ->
        [1] Um rack exige refrigeração líquida
       *[other] { $racks } racks exigem refrigeração líquida
    }
finding-no-liquid-loop-detail = Até { $demand } do calor de um rack precisam sair pelo fluido, e o local não tem circuito hidráulico.
finding-small-liquid-loop = { $racks ->
        [1] Um rack sobrecarrega seu circuito hidráulico
       *[other] { $racks } racks sobrecarregam seus circuitos hidráulicos
    }
finding-small-liquid-loop-detail = Um rack transfere até { $demand } ao fluido, e o circuito hidráulico retira { $limit } de cada um.
finding-small-coolant-plant = Faltam unidades de distribuição de fluido (CDUs)
finding-small-coolant-plant-detail = A solução exige { $demand }, e as CDUs suportam { $limit }.
finding-little-to-liquid = Pouco calor vai para o líquido
finding-little-to-liquid-detail = O fluido retira { $share } do calor, e a exigência é de { $required }. O restante, { $air }, vai para a sala.
finding-high-site = O local fica em grande altitude
finding-high-site-detail = A { $altitude }, o ar rarefeito resfria mal, e os equipamentos costumam ser especificados para até { $limit }. Confirme com os fabricantes.
finding-warm-inlet = O ar está quente demais para o { $chassis }
finding-warm-inlet-detail = Ele é insuflado a { $inlet }. Nesta altitude, o servidor admite { $limit }.

## Racks

finding-rack-too-full = { $racks ->
        [1] Falta espaço em um rack
       *[other] Falta espaço em { $racks } racks
    }
finding-rack-too-full-detail = Os equipamentos ocupam até { $demand }, e um rack tem { $limit }.
finding-rack-collision = { $racks ->
        [1] Há equipamentos sobrepostos em um rack
       *[other] Há equipamentos sobrepostos em { $racks } racks
    }
finding-rack-collision-detail = Os equipamentos fixados se sobrepõem, ultrapassam o topo do rack ou não deixam vão suficiente para os demais.
finding-too-deep = { $racks ->
        [1] Falta profundidade em um rack
       *[other] Falta profundidade em { $racks } racks
    }
finding-too-deep-detail = Os equipamentos têm até { $demand } de profundidade, e o rack comporta { $limit }.
finding-too-heavy = { $racks ->
        [1] Um rack está pesado demais
       *[other] { $racks } racks estão pesados demais
    }
finding-too-heavy-detail = Um rack contém até { $demand } em equipamentos, e ele ou o piso suporta { $limit }.
finding-too-heavy-for-lift = { $racks ->
        [1] Um rack é pesado demais para o elevador
       *[other] { $racks } racks são pesados demais para o elevador
    }
finding-too-heavy-for-lift-detail = Um sistema de rack inteiro chega montado e pesa { $demand }. O elevador suporta { $limit }.
finding-fill-on-site = { $racks ->
        [1] Um rack precisa ser montado no local
       *[other] { $racks } racks precisam ser montados no local
    }
finding-fill-on-site-detail = Um rack completo pesa até { $demand }, e o elevador suporta { $limit }.
finding-too-many-racks = A sala é pequena demais
finding-too-many-racks-detail = A solução ocupa { $demand } racks, e a sala comporta { $limit }.

## Links that cannot be made

finding-no-adapter = O { $chassis } não tem placa para a rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    }
finding-no-adapter-detail = O { $chassis } precisa de uma placa de rede para entrar na rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    }.
finding-protocol-mismatch = InfiniBand não se comunica com Ethernet
finding-protocol-mismatch-detail = { $near } e { $far } não têm nenhum protocolo em comum.
finding-no-cable = Nenhum cabo liga estas portas
finding-no-cable-detail = { $near } ({ $near-speed }) e { $far } ({ $far-speed }) diferem no conector ou na sinalização, e nada no catálogo faz a conversão.
finding-dangling-link = Um link não leva a lugar nenhum
finding-dangling-link-detail = Uma de suas pontas não está na solução ou não pode ser ligada dessa forma.
finding-too-few-server-ports = Faltam portas no { $chassis }
finding-too-few-server-ports-detail = Os links ocupam { $demand } portas em cada servidor, que tem { $limit }.
finding-mesh-too-large = Equipamentos demais para ligação direta
finding-mesh-too-large-detail = Sem switch, cada equipamento precisa de uma porta para cada um dos outros. Estes não têm portas suficientes.
finding-few-ports = Faltam portas no { $part }
finding-few-ports-detail = O switch mais ocupado precisa de { $demand } portas em { $cages } conectores. Ele tem { $limit } em { $room }.
finding-beyond-reach = Nenhum cabo alcança a distância
finding-beyond-reach-detail = O trajeto mais longo tem { $demand }. A { $speed }, os cabos compatíveis com estas portas alcançam { $limit }.
finding-far-infiniband = Distância excessiva para InfiniBand
finding-far-infiniband-detail = Em { $route }, portas InfiniBand comuns não conseguem manter o link cheio. Use extensores ou Ethernet.

## Fabrics that cannot be built

finding-planes-uneven = As portas não se dividem em { $planes } planos
finding-planes-uneven-detail = Cada plano precisa do mesmo número de portas de um servidor, e ele tem { $ports }.
finding-too-many-kinds = Tipos de servidor demais em uma malha
finding-too-many-kinds-detail = Uma malha interliga no máximo { $limit } conjuntos diferentes de placas de rede.
finding-too-few-switches = { $switches ->
        [1] Um switch não basta
       *[other] { $switches } switches não bastam
    }
finding-too-few-switches-detail = A malha precisa de { $demand } portas. Esta topologia oferece { $limit } com o { $switch }.
finding-leaf-too-small = Faltam portas nos leaves
finding-leaf-too-small-detail = Cada leaf precisa de { $demand } portas para servidores, e o { $switch } deixa { $limit } além dos uplinks.
finding-pod-too-large = Os pods são grandes demais
finding-pod-too-large-detail = Com o { $switch }, os spines de um pod atendem no máximo { $limit } servidores.
finding-too-large = Grande demais para { $tiers } camadas deste switch
finding-too-large-detail = A malha precisa interligar { $demand } portas, e { $tiers } camadas do { $switch } chegam a { $limit }. É preciso um switch com mais portas, mais planos ou sobressubscrição entre os pods.

## How well a network works

finding-islands = A rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    } está dividida em { $count } partes
finding-islands-detail = Servidores de partes diferentes não se comunicam{ $gpus ->
        [0] .
        [1] , o que isola uma GPU das demais.
       *[other] , o que isola { $gpus } GPUs das demais.
    }
finding-oversubscribed = A malha tem sobressubscrição de { $demand }
finding-oversubscribed-detail = Suas duas metades trocam { $bisection }, ou { $share } do que os servidores conseguem enviar. Tarefas que abrangem vários switches podem ficar à espera da rede.
finding-slow-ports = As portas do switch limitam as placas de rede
finding-slow-ports-detail = Com este cabeamento, cada GPU fica com { $rate }, e suas placas de rede poderiam oferecer { $possible }.
finding-single-point = { $what ->
        [link] Um único link
       *[switch] Um único switch
    } pode isolar { $gpus ->
        [1] uma GPU
       *[other] { $gpus } GPUs
    }
finding-single-point-detail = Se ele falhar, a rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    } não tem caminho alternativo.
finding-single-point-servers = { $what ->
        [link] Um link
       *[switch] Um switch
    } pode isolar { $servers ->
        [one] um servidor
       *[other] { $servers } servidores
    }
finding-single-point-servers-detail = { finding-single-point-detail }
finding-switchless = { $count } servidores estão ligados sem switch
finding-switchless-detail = Cada par fica com apenas parte das portas de um servidor, e acrescentar um servidor exige recabear todos.
finding-direct-subnets = Links InfiniBand diretos exigem um gerenciador de sub-rede
finding-direct-subnets-detail = Sem switch, cada link é uma sub-rede própria, e um de seus servidores precisa executar o OpenSM para ela.
finding-no-subnet-manager = A rede InfiniBand não tem gerenciador de sub-rede
finding-no-subnet-manager-detail = Nenhum switch da rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    } executa um, e sem ele nenhum link é ativado.
finding-small-subnet-manager = O gerenciador de sub-rede do switch é insuficiente
finding-small-subnet-manager-detail = A rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    } tem { $demand } portas de placas de rede, e um gerenciador embutido no switch suporta { $limit }.
finding-not-lossless = { $part } não suporta RoCE
finding-not-lossless-detail = RDMA sobre Ethernet exige controle de fluxo (PFC) e marcação de congestionamento (ECN) em todos os switches e placas de rede.
finding-not-ultra-ethernet = { $part } não tem Ultra Ethernet
finding-not-ultra-ethernet-detail = Seu tráfego seguiria como RoCE comum.
finding-small-buffer = O buffer do switch pode ser insuficiente
finding-small-buffer-detail = No pior caso, a operação sem perdas reserva { $demand } para estas portas e estes comprimentos de cabo. O switch tem { $limit }.
finding-uneven-rails = As GPUs dividem as placas de rede de forma desigual
finding-uneven-rails-detail = { $gpus } GPUs não se dividem por igual entre { $cards } placas de rede, e a mais ocupada dita o ritmo.
finding-shared-network = Armazenamento ou gerência compartilha a rede de computação
finding-shared-network-detail = Suas rajadas atrasam as trocas entre GPUs, e todas as GPUs esperam pela mais lenta.
finding-straggler = Os servidores mais lentos ditam o ritmo
finding-straggler-detail = O grupo { $group } tem { $pace } da melhor velocidade de GPU ou de rede deste cluster. Uma tarefa que abrange todos os servidores espera por ele.
finding-extreme-scale = Considere Ultra Ethernet neste porte
finding-extreme-scale-detail = Com { $gpus } GPUs, distribuir cada fluxo por vários caminhos evita os pontos de congestionamento do RoCE. O padrão ainda é recente.
finding-no-gpu-direct = A { $part } não tem GPUDirect RDMA
finding-no-gpu-direct-detail = Os dados entre servidores fazem um desvio pela memória do sistema, o que aumenta a latência e ocupa as CPUs.
finding-no-management-network = Sem rede de gerência
finding-no-management-network-detail = Um cluster precisa de uma rede separada para instalar, monitorar e reiniciar seus servidores.
finding-no-login-server = Sem servidor de login
finding-no-login-server-detail = Os usuários e o escalonador de tarefas precisam de um servidor próprio, para não ocupar um servidor GPU.

## Storage

finding-slow-storage = O armazenamento é lento demais para as GPUs
finding-slow-storage-detail = As GPUs leem cerca de { $demand } desse tipo de dado, e o armazenamento entrega { $limit }.
finding-missing-tier = { $tier ->
        [fast] Sem armazenamento rápido
        [capacity] Sem armazenamento de capacidade
       *[archive] Sem camada de arquivamento
    }
finding-missing-tier-detail = { $tier ->
        [fast] O sistema e os dados em uso devem ficar em discos NVMe, em cada servidor.
        [capacity] Dados preparados e checkpoints precisam de espaço além dos discos rápidos, aqui ou em um armazenamento já existente.
       *[archive] Dados brutos e modelos antigos custam menos em discos rígidos, aqui ou em um armazenamento já existente.
    }
finding-short-array = Faltam discos para o nível de RAID
finding-short-array-detail = São necessários { $needed } discos, e o servidor tem { $count } × { $part }.
finding-unprotected-data = A falha de um disco causa perda de dados
finding-unprotected-data-detail = Nenhum disco guarda uma segunda cópia. Use RAID ou planeje um backup.

## The project

finding-no-support = Sem prazo para a troca de peças
finding-no-support-detail = Nada define o prazo de troca de uma peça com defeito.
finding-over-budget = Acima do orçamento
finding-over-budget-detail = A solução custa { $demand }, e o orçamento é de { $limit }.
finding-unpriced = { $count ->
        [1] { $part } está sem preço
       *[other] { $count } itens estão sem preço
    }
finding-unpriced-detail = O total não inclui { $count ->
        [1] este item
       *[other] { $part } nem os outros itens sem preço
    }, portanto o preço real é maior.
finding-unknown-figure = { $what ->
        [size] As dimensões de { $part } são desconhecidas
       *[power] A potência de { $part } é desconhecida
    }
finding-unknown-figure-detail = { $what ->
        [size] Falta a profundidade ou o peso, por isso o rack não foi verificado por completo.
       *[power] Falta um dado do item ou de seus cabos, por isso a potência e a refrigeração são apenas valores mínimos.
    }
finding-missing-part = Falta uma peça
finding-missing-part-detail = A solução usa “{ $part }”, que não consta do projeto. Os totais não incluem essa peça.
finding-beyond-limits = Não é possível dimensionar o projeto
finding-beyond-limits-detail = { $why }

## Fixes, which are labels on buttons

fix-use-part = Usar { $part }
fix-other-chassis = Mudar para { $chassis }
fix-remove-part = Remover { $part }
fix-keep-parts = Manter { $count } × { $part }
fix-remove-group = Remover o equipamento
fix-fit-cpus = Instalar { $count } × { $part }
fix-fit-memory = Instalar { $size } ({ $count } × { $each })
fix-add-bmc = Incluir gerência remota
fix-nic-per-socket = Usar uma NIC por soquete
fix-spread-nics = Repartir as NICs por soquete
fix-use-adapters = { $count ->
        [1] Usar uma NIC
       *[other] Usar { $count } NICs
    }
fix-add-drives = Incluir { $count } × { $part }
fix-add-storage-server = Incluir servidor de storage
fix-no-raid = Usar os discos sem RAID
fix-protect-drives = Proteger os discos com RAID
fix-limit-gpus = Limitar cada GPU a { $limit }
fix-larger-supplies = { $count ->
        [1] Usar uma fonte de { $size }
       *[other] Usar { $count } fontes de { $size }
    }
fix-double-supplies = { $count ->
        [1] Incluir fonte redundante
       *[other] Incluir { $count } fontes redundantes
    }
fix-better-supplies = Usar fontes Platinum
fix-other-circuit = { $phases ->
        [three] Usar { $volts }, { $amperes }, trifásico
       *[one] Usar circuito de { $volts }, { $amperes }
    }
fix-more-feeds = Usar { $feeds } circuitos por rack
fix-automatic-pdu = Usar PDU automática
fix-use-units = Usar { $count } × { $part }
fix-fewer-servers = Reduzir a { $count } × { $group }
fix-fit-budget = Reduzir “{ $group }” ao máximo que cabe no orçamento
misfit-beyond-budget = Mesmo com o mínimo destes servidores, o preço fica acima do orçamento.
fix-other-cooling = { $method ->
        [passive] Usar portas traseiras passivas
        [active] Usar portas traseiras ativas
       *[containment] Confinar os corredores
    }
fix-more-rack-cooling = Refrigerar { $heat } por rack
fix-more-room-cooling = Instalar { $heat } de refrigeração
fix-add-liquid-loop = Usar refrigeração líquida
fix-cooler-inlet = Insuflar ar a { $inlet }
fix-repack = { $count ->
        [1] Pôr um servidor por rack
       *[other] Pôr até { $count } servidores/rack
    }
fix-unpin = Montar racks automaticamente
fix-build-fabric = Criar malha com { $part }
fix-automatic-shape = Usar topologia automática
fix-use-planes = { $count ->
        [1] Usar um plano
       *[other] Usar { $count } planos
    }
fix-thinner-core = Usar { $ratio } entre os pods
fix-switch-to-ethernet = Usar Ethernet: { $part }
fix-switch-to-infiniband = Usar InfiniBand: { $part }
fix-use-rails = Cabear por rail
fix-use-switches = Usar switches
fix-use-pair = Usar um par de switches
fix-second-path = { $shape ->
        [pair] Usar um par de switches
       *[planes] Usar dois planos
    }{ $ports ->
        [second] , com um segundo adaptador em cada servidor
        [dual] , com adaptadores de duas portas
       *[fitted] {""}
    }
fix-raise-rack-cap = Permitir { $power } por rack
fix-non-blocking = Tornar não bloqueante
fix-remove-links = Remover estes links
fix-host-subnet-manager = Rodar o OpenSM em servidor
fix-manager-ports = Reservar portas ao gerenciador
fix-settle-for-tcp = Usar Ethernet comum
fix-settle-for-roce = Usar RoCE
fix-add-login-server = Incluir servidor de login
fix-add-support = Incluir troca de peças em { $hours } h

## What to settle before ordering

checklist-proof-of-concept = Execute seu próprio código, com seus dados, em hardware comparável antes de fazer o pedido. Benchmarks genéricos apenas se aproximam da sua carga de trabalho.
checklist-acceptance-tests = Combine os testes de aceitação: drivers e firmware compatíveis, todos os links em velocidade plena e um burn-in de dois a três dias sob carga.
checklist-roce-tuning = Reserve tempo para ajustar o RoCE. Buffers, limiares de ECN e PFC devem coincidir em todos os switches e placas de rede.
checklist-roce-telemetry = Monitore, desde o primeiro dia, quadros de pausa, marcações ECN, profundidade das filas e descartes de cada prioridade.
checklist-roce-skills = Atribua a responsabilidade pelo RoCE às equipes de sistemas e de redes em conjunto, e deixe-as ensaiar sob carga antes da entrada em produção.
checklist-gpudirect-ready = Verifique na instalação se o GPUDirect RDMA funciona. O controle de acesso do PCIe (ACS) e as configurações de IOMMU podem desativá-lo sem aviso.
checklist-spares = Mantenha de 5% a 10% dos servidores como reserva, para que uma falha não atrase uma tarefa.
checklist-circuit-load = Cada equipamento fora de rack é verificado como se tivesse um circuito exclusivo. Peça a um eletricista que confirme os circuitos compartilhados.
checklist-licences = As licenças de software não estão incluídas. Verifique as do sistema operacional, do escalonador, da gerência da malha e do software das GPUs.
checklist-export-lifecycle = Confirme com o fornecedor as regras de exportação, os prazos de entrega e as datas de fim de venda.
checklist-operating-cost = Preveja no orçamento a operação do sistema, além da compra: energia, refrigeração, suporte e equipe.

## Growth

finding-recabling = A expansão exige recabear a rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    } no { $period ->
        [year] ano
       *[month] mês
    } { $number }
finding-recabling-detail = { $change ->
        [switch] Servidores ligados entre si terão de passar para um switch.
        [tier] A rede passa a ter { $tiers } camadas, e os links instalados terão de mudar de switch.
        [spines] Ela passa de { $before } para { $after } spines, e os uplinks de cada leaf terão de ser redistribuídos.
        [cores] Ela passa de { $before } para { $after } cores, e os uplinks de cada spine terão de ser redistribuídos.
       *[leaves] Os links instalados terão de ser redistribuídos por mais switches.
    } Isso interrompe o serviço. Dimensionar já para a expansão custa mais no início e evita remanejamentos depois.
finding-outgrown = A rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    } não comporta a expansão planejada para o { $period ->
        [year] ano
       *[month] mês
    } { $number }
finding-outgrown-detail = Com a topologia e os switches atuais, ela não interliga tantos servidores e teria de ser substituída.
fix-size-ahead = Prever até o { $period ->
        [year] ano
       *[month] mês
    } { $number }{ $count ->
        [0] { "" }
        [1] { " " }(+1 { $kind ->
            [spines] spine
           *[switches] switch
        })
       *[other] { " " }(+{ $count } { $kind ->
            [spines] spines
           *[switches] switches
        })
    }
