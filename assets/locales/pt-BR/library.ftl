file-not-a-library = não é uma biblioteca de peças do Rackwright

## The library

library-command = Minhas peças…
library-title = Minhas peças
library-mine = Minha biblioteca
library-catalog = Catálogo
library-own = Própria
library-search = Buscar por nome, fabricante ou tipo
library-new = Nova peça
library-done = Concluir
library-empty = Ainda não há peças suas
library-empty-advice = Descreva uma peça nova ou copie a mais parecida do catálogo e altere o que muda. Suas peças aparecem na paleta de todos os projetos.
library-copy-from-catalog = Copiar do catálogo
library-edit-one = Editar { $part }
library-copy-one = Copiar e editar { $part }
library-export-one = Exportar { $part }
library-delete-one = Excluir { $part }
library-delete-title = Excluir esta peça?
library-delete-question = “{ $part }” sairá da sua biblioteca em definitivo. Os projetos que a usam mantêm a própria cópia.
library-in-use = Esta peça é usada em { $servers }. Retire-a de lá primeiro.
library-saved = { $part } está na sua biblioteca.
library-unread = Sua biblioteca não abre, por isso nada é gravado nela
library-read-again = Ler de novo
library-set-aside = Guardá-la à parte e começar outra
library-moved = O arquivo antigo agora é { $file }.

## Sharing

library-file-kind = Biblioteca de peças
library-export-all = Exportar tudo…
library-export-title = Exportar peças
library-exported = { $count } { $count ->
        [one] peça exportada
       *[other] peças exportadas
    } para { $file }.
library-own-file = Esse arquivo é a sua própria biblioteca. Escolha outro nome.
library-import = Importar…
library-import-title = Importar peças
library-import-now = Importar
library-imported = { $count ->
        [0] O arquivo não traz nada de novo.
        [one] Uma peça importada.
       *[other] { $count } peças importadas.
    }
library-clashes = Sua biblioteca tem outra versão de { $count ->
        [one] uma peça
       *[other] { $count } peças
    } deste arquivo. Escolha o que manter.
library-my-version = Minha
library-their-version = No arquivo
library-keep-mine = Manter a minha
library-take-theirs = Usar a do arquivo
library-keep-both = Manter ambas
library-for-all = Para todas:

## In the inspector and on the canvas

library-edit = Editar na minha biblioteca
library-keep = Guardar na minha biblioteca
library-copy = Copiar como peça própria
library-compare = A cópia do projeto difere: comparar
library-offer-cable = Permitir o uso neste projeto
library-drop = Retirar deste projeto
library-hint-cable = Permitir { $part } no cabeamento
library-no-source = Nenhuma referência foi informada.

## Updating a project's copies

library-update-command = Atualizar peças pelo catálogo…
library-update-title = Atualizar peças pelo catálogo
library-update-lead = Neste projeto, { $count ->
        [one] a cópia de uma peça difere
       *[other] as cópias de { $count } peças diferem
    } do catálogo ou da sua biblioteca. Só muda o que você aceitar.
library-update-one = Aceitar a nova versão de { $part }
library-update-take = { $count ->
        [0] Atualizar
        [one] Atualizar uma peça
       *[other] Atualizar { $count } peças
    }
library-updated = { $count ->
        [one] Uma peça atualizada
       *[other] { $count } peças atualizadas
    }.
library-up-to-date = As peças deste projeto coincidem com o catálogo e a sua biblioteca.
library-tick-all = Marcar todas
library-tick-none = Desmarcar todas
library-in-project = Neste projeto
library-newer = Passaria a
library-changed-here = Você alterou esta peça neste projeto. Atualizá-la descarta os seus dados.
library-sources = Referências
library-notes-on-trust = Notas sobre os dados
library-revised = Revisadas
library-effect = O que muda nesta opção
library-now = Agora
library-after = Depois
library-effect-note = Todas as opções usam estas peças. Os preços digitados neste projeto são mantidos. Desfazer reverte toda a atualização.

## The form

library-new-title = Nova peça: { $kind }
library-edit-title = Editar peça: { $kind }
library-copy-name = { $name } (cópia)
library-vendor = Fabricante
library-generic = genérica
library-name = Nome
library-short-name = Nome curto
library-short-name-hint = Para espaços pequenos, como um slot no diagrama.
library-same-name = igual ao nome
library-price = Preço de tabela
library-price-hint = Unitário, em dólares americanos. O cliente o vê, então não digite o seu custo. O preço na moeda de um projeto é digitado nesse projeto.
library-source = Referência dos seus dados
library-source-help = Acompanha a peça, e o cliente pode vê-la.
library-source-example = Endereço ou título de uma ficha técnica, ou uma medição
library-needed = informe
library-missing = Preencha este campo.
library-choose-one = Escolha ao menos um.
library-faults = { $count ->
        [one] Um campo precisa
       *[other] { $count } campos precisam
    } de atenção.
library-suggestions = Valores conhecidos: { $field }
library-add-one = Incluir…
library-yours = Dado seu
library-doubtful = Presumido ou não verificado
library-tip-yours = Dado seu. Clique para marcá-lo como presumido.
library-tip-assumed = Presumido, e as propostas dizem isso. Altere-o ou clique para confirmá-lo como seu.
library-tip-doubtful = Não conferido nos documentos do fabricante. Altere-o ou clique para confirmá-lo como seu.
library-tip-published = Das referências da peça do catálogo. Clique para confirmá-lo como seu.
library-save = Salvar na biblioteca
library-discard-title = Descartar as alterações?
library-discard-question = O que você digitou para esta peça não foi salvo.
library-discard = Descartar
library-keep-editing = Continuar editando

## Kinds of part

kind-server = Servidor
kind-gpu = GPU
kind-cpu = CPU
kind-dimm = DIMM
kind-nic = NIC
kind-drive = Disco
kind-switch = Switch
kind-cable = Cabo ou transceptor
kind-rack = Rack
kind-pdu = PDU
kind-ups = No-break
kind-coolant-unit = CDU

## Headings of the form

heading-board = Placa-mãe
heading-card = Placa
heading-chassis = Chassi
heading-ends = Pontas
heading-links = Links
heading-load = Peso e carga
heading-memory = Memória
heading-memory-and-compute = Memória e cálculo
heading-module = Módulo
heading-nics-and-drives = NICs e discos
heading-power = Energia
heading-processor = Processador
heading-rating = Valores nominais
heading-size = Dimensões
heading-slots = Slots
heading-speed-and-power = Velocidade e potência
heading-switching = Comutação

## Fields. A message that ends in -hint explains the one without it.

part-advertised-gb = Memória nominal
part-architecture = Arquitetura
part-architecture-hint = As previsões são calibradas para Ampere, Ada, Hopper, Blackwell e CDNA. As demais são marcadas como não calibradas, com uma faixa ampla.
part-asic = Chip do switch
part-bf16-hint = Sem esparsidade. As fichas técnicas costumam trazer o dobro.
part-board-power-hint = A placa-mãe e sua gerência, sem CPUs, memória, placas e ventoinhas.
part-breakout-ports = Portas no breakout
part-breakout-speed = Breakout para
part-breakout-speed-hint = Uma velocidade menor em que os conectores dão mais portas.
part-cage = Conector
part-cages = Conectores
part-cages-hint = Os encaixes do painel. Um conector duplo tem duas portas.
part-chipset-lanes = Lanes do chipset
part-chipset-lanes-hint = Lanes para NICs e discos que não vêm da CPU.
part-consumer = Placa de desktop
part-consumer-hint = Vendida com licença de driver que exclui data centers.
part-driver-mib-hint = O que o driver informa. Enquanto for desconhecida, é estimada pela memória nominal.
part-endurance = Durabilidade
part-endurance-hint = Gravações do disco inteiro por dia.
part-ethernet-speed = Taxa em Ethernet
part-ethernet-speed-hint = Igual à taxa da porta, a menos que cada porta se divida em Ethernet.
part-factory-built = Vendido como sistema fechado
part-factory-built-hint = Um sistema fechado só aceita as GPUs oferecidas para ele.
part-fp4-hint = Sem esparsidade. Digite 0 se a GPU não tiver.
part-fp8-hint = Sem esparsidade. Digite 0 se a GPU não tiver.
part-fp64-matrix-hint = Digite 0 se a GPU não tiver.
part-gpu-forms = Formatos de GPU
part-gpu-power-limit = Limite por GPU
part-gpu-slot-width-hint = Em slots.
part-has-uplinks = Portas de uplink próprias
part-head = Plugue principal
part-head-power = Potência do plugue principal
part-height-hint = Em unidades de rack, arredondadas para cima. Uma torre pode ter 0.
part-idle-power = Potência ociosa
part-in-network-reduction = Redução na rede
part-interface = Interface
part-kind = Tipo
part-lanes = Lanes PCIe
part-lanes-paired-hint = Para cada um de dois soquetes, descontadas as lanes que os unem.
part-leg = Plugue de cada perna
part-leg-power = Potência por perna
part-legs = Pernas
part-legs-hint = Uma, a menos que o cabo se divida.
part-link-bandwidth-hint = De uma GPU para todas as outras. As fichas técnicas costumam somar os dois sentidos.
part-link-speed = Taxa de cada link
part-links = Links transportados
part-medium = Meio
part-memory-bandwidth-hint = De uma GPU, um soquete de CPU ou um canal de memória.
part-needed = Fontes necessárias
part-needed-hint = O N da redundância N+M.
part-nodes = Hosts no chassi
part-nodes-hint = As bandejas de um sistema de rack inteiro; nos demais, um.
part-own-ports = Portas de rede próprias
part-part-number = Código da peça
part-pcie-generation-hint = A geração, como 5.
part-port-speed = Taxa da porta
part-priced-with-parts = O preço inclui estas peças
part-quantity = Quantidade
part-role = Função
part-slot-width-hint = Em slots.
part-socket-hint = A CPU cabe no servidor cujo soquete tem o mesmo nome.
part-spinning = Disco rígido
part-subnet-manager = Roda o gerenciador de sub-rede
part-threads = Threads
part-throttles = Reduz o ritmo sem fontes
part-throttles-hint = Se o servidor fica mais lento, em vez de parar, com fontes insuficientes.
part-throughput-hint = O que a placa transfere somando todas as portas.
part-twin-port-cages = Conectores duplos
part-twin-port-cages-hint = Se as NICs de computação dividem um conector, duas a duas.
part-uplinks = Uplinks
part-usable-depth = Profundidade útil
part-usual-power = Típica, sem ópticas
part-weighed-with-parts = O peso inclui as peças
part-width = Largura

## Choices

choice-none = nenhum
choice-any = qualquer
choice-as-cpu = conforme a CPU
choice-spread = distribuídas
choice-assembly = Cabo com plugues
choice-transceiver = Transceptor
choice-fibre = Fibra
choice-osfp-flat = OSFP plano
choice-osfp-finned = OSFP aletado
choice-racked = Em rack
choice-soldered = Soldada
choice-small = 2,5″
choice-large = 3,5″
choice-optional = Opcional
choice-host = Pelo servidor
choice-passive = Passiva
choice-active = Ventoinha própria
choice-liquid = Líquida
choice-xgmi = Mesh xGMI
choice-roce = Mesh RoCE
choice-direct = PCIe direto
choice-pcie-switch = Switches PCIe
choice-link-switch = Switches de link
choice-copper = Cobre
choice-multimode = Multimodo
choice-single-mode = Monomodo paralelo
choice-duplex = Monomodo duplex
