## Starting

usage = Uso: rackwright [ARQUIVO]
start-motto = Dimensione servidores e clusters de GPUs com seu cliente e entregue a proposta.
start-empty = Em branco
start-open = Abrir projeto…
start-back = Voltar ao projeto
start-language = Idioma e unidades
start-examples = Comece por um exemplo
start-figures = { $gpus } { $gpus ->
        [1] GPU
       *[other] GPUs
    } · { $power } · { $price }, indicativo

## Menus and commands

menu-file = Arquivo
menu-edit = Editar
menu-view = Exibir
menu-help = Ajuda
command-start = Tela inicial
command-new = Novo projeto
command-open = Abrir…
command-save = Salvar
command-save-as = Salvar como…
command-export-proposal = Exportar a proposta…
command-quit = Sair
command-undo = Desfazer
command-redo = Refazer
command-cut = Recortar
command-copy = Copiar
command-paste = Colar
command-duplicate = Duplicar
command-delete = Excluir
command-select-all = Selecionar tudo
command-build-compute = Criar a malha
command-build-storage = Criar rede de armazenamento
command-build-management = Criar rede de gerência
command-tidy = Organizar cartões
command-fit = Enquadrar
command-zoom-in = Ampliar
command-zoom-out = Reduzir
command-search = Buscar peças
command-theme = Alternar entre claro e escuro
command-us-units = Pés, libras e Fahrenheit
command-larger = Interface maior
command-smaller = Interface menor
command-shortcuts = Atalhos e gestos
command-about = Sobre o Rackwright
copied-groups = { $count } { $count ->
        [1] grupo
       *[other] grupos
    } do Rackwright

## The bar

bar-untitled = Projeto sem título
bar-saved = Salvo
bar-unsaved = Não salvo
bar-new = Nunca salvo
bar-export = Gerar PDF
bar-exporting = Gerando…
bar-option = Opção { $letter }
bar-options = Opções
bar-options-help = Cada opção é uma solução completa para o mesmo local e as mesmas cargas de trabalho.
bar-option-name = Nome da opção
bar-option-copy = Duplicar opção
bar-option-remove = Remover
bar-now = Hoje
bar-year = Ano { $year }
bar-month = Mês { $month }
bar-phases = Etapas
bar-phases-help = Mostre uma etapa futura e digite quantidades maiores para planejar a expansão.
bar-phase-month = Etapa { $number } começa no mês
tab-design = Solução
tab-network = Rede
tab-racks = Racks
tab-performance = Desempenho
tab-price = Preço

## Help

help-add = Arraste uma peça da paleta para o diagrama ou para dentro de um servidor. Um clique duplo também a inclui.
help-wire = Para ligar dois cartões, arraste do + de um deles, ou de uma de suas NICs, até o outro. Soltar um cartão sobre outro também os liga.
help-select = Clique para selecionar e segure Shift para acrescentar. Arraste em uma área vazia para selecionar uma região. As setas movem a seleção, e digitar um número define a quantidade.
help-pan = A roda do mouse controla o zoom. Para deslocar a vista, arraste com o botão direito ou o do meio, ou segurando Espaço.
help-why = Clique em qualquer número azul, ou em um balanço, para ver como foi calculado.
help-version = Rackwright { $version }
help-about = Uma ferramenta de planejamento que funciona offline. Os preços incluídos são indicativos e alguns dados não foram verificados: confirme ambos com o fornecedor antes do pedido.
help-licences = Licenciado sob MIT ou Apache-2.0. A Inter está sob a SIL Open Font License, e a Phosphor, sob MIT.

## Files

file-open-title = Abrir projeto
file-save-title = Salvar o projeto
file-export-title = Exportar
file-kind-project = Projeto do Rackwright
file-kind-pdf = Documento PDF
file-kind-csv = Tabela CSV
file-kind-svg = Desenho SVG
file-name-proposal = { $project } - proposta
file-name-bill = { $project } - lista de materiais
file-name-cables = { $project } - cabos
file-name-diagram = { $project } - diagrama
file-saved = Salvo: { $name }
file-exported = Exportado: { $name }
file-exported-with-warnings = Exportado, com avisos
file-not-opened = Não foi possível abrir o projeto
file-not-saved = Não foi possível salvar o projeto
file-not-exported = Nada foi exportado
file-export-stopped = A exportação parou antes de gravar qualquer coisa.
file-unsaved-title = Salvar as alterações?
file-unsaved = “{ $name }” tem alterações que não foram salvas.
file-open-backup = Abrir a versão anterior
file-conflict-title = O arquivo mudou
file-conflict = Outra pessoa alterou “{ $name }” desde que você o abriu. Substituí-lo descarta essas alterações.
file-older-title = Salvar no formato novo?
file-older = As versões anteriores do Rackwright não abrirão “{ $name }” depois de salvo. O arquivo atual será mantido ao lado dele como “{ $copy }”.
file-older-save = Salvar e manter o antigo
recovery-title = Recuperar o trabalho não salvo?
recovery-offer = O Rackwright foi fechado com alterações que não tinham sido salvas.
recovery-open = Recuperar
recovery-later = Agora não
file-save = Salvar
file-discard = Descartar

## The palette

palette-search = Buscar peças
palette-servers = Servidores
palette-gpus = GPUs
palette-nics = NICs
palette-switches = Switches
palette-cpus = CPUs
palette-memory = RAM
palette-drives = Discos
palette-site = Local
palette-fits = Cabe no servidor selecionado
palette-unfit = Exige outro chassi
palette-others = Outras peças
palette-nothing = Nenhuma peça corresponde a “{ $query }”.
palette-hint = Arraste para o diagrama ou clique duas vezes para incluir. Clique para ver os dados.

## The canvas

canvas-name = Diagrama da solução
canvas-empty = Arraste um servidor ou uma GPU para cá
canvas-empty-advice = Uma GPU já traz um servidor adequado. Os balanços acima acompanham cada alteração.
canvas-card = Cartão: { $name }
canvas-wire = Links: { $name }
canvas-wire-hint = Arraste até um switch ou servidor para ligar.
canvas-part-hint = Clique duas vezes para ver dados e referências.
canvas-about-part = Dados e referências
canvas-hide = Ocultar esta rede: { $name }
canvas-show = Mostrar esta rede: { $name }
hint-refused = Não é possível aqui
hint-no-change = Nenhum balanço muda
hint-add = Incluir { $part }
hint-site = Usar { $part } neste local
hint-host = Incluir { $chassis } com { $count } × { $part }
hint-swap = Trocar { $old } por { $part }
hint-quantity = Enter muda para { $count } × { $name }
hint-wire = Ligar a { $name }: { $links }
hint-fit = Incluir { $count } × { $part }{ $servers ->
        [1] { "" }
       *[other] { " " }em cada um dos { $servers } servidores
    }
hint-replace = Trocar por { $count } × { $part }{ $servers ->
        [1] { "" }
       *[other] { " " }em cada um dos { $servers } servidores
    }

## The inspector

inspector-back = Voltar à seleção
inspector-none = Nenhum
inspector-of = de
inspector-no-limit = com limite desconhecido
inspector-path = Parcela de uma GPU em cada link
inspector-link = Via { $link }
inspector-weakest = Via { $link } (gargalo)
why-title = Por que { $value }?
payments-title = Pagamentos
payments-due = Vencimento
payments-order = { $share } no pedido, { $date }
payments-delivery = { $share } na entrega, { $date }
payments-handover = { $share } no aceite, { $date }
payments-cash = Desembolso por ano
payments-year = Ano
payments-offer = Esta oferta
payments-renewals = Renovações
payments-running = Operação
payments-phases = Fases seguintes
payments-assumed = Essas parcelas são presumidas até serem acordadas.
payments-running-note = A operação abrange a eletricidade e os custos que você informou, por { $years ->
        [one] um ano
       *[other] { $years } anos
    } a partir do aceite, a preços de hoje.
payments-phases-note = Não inclui a operação das fases seguintes.
offer-title = Entrega e suporte
offer-lead = O sistema fica pronto para uso em { $weeks ->
        [one] uma semana
       *[other] { $weeks } semanas
    } a partir do pedido.
offer-slowest = A maior espera é de { $weeks ->
        [one] uma semana
       *[other] { $weeks } semanas
    }, por { $part }.
offer-lead-assumed = Os prazos são presumidos até que os fornecedores os confirmem.
offer-step-delivery = Entrega
offer-step-delivery-done = Todos os equipamentos chegaram ao local.
offer-step-handover = Aceite
offer-step-handover-done = Todos os testes de aceitação passaram, e o sistema está pronto para uso.
offer-software = Software
offer-support = Suporte
offer-provided = Você fornece
offer-excluded = Não incluído
offer-energy = Energia e CO₂
software-base = O sistema é planejado para { $list }.
software-uses = A isso se somam { $list }.
software-for = { $name } { $purpose ->
        [serving] para o modelo de linguagem
        [chat] como página de chat
        [index] para buscar nos seus documentos
        [speech] para transformar fala em texto
        [training] para o treinamento
        [tuning] para o retreinamento
        [simulation] sob o seu próprio solver
        [notebooks] para os notebooks
        [sharing] para distribuir as tarefas
        [monitoring] para o monitoramento
       *[media] para os modelos de imagem e mídia
    }
software-free = Nada disso tem custo de licença, mas cada modelo de IA tem seus próprios termos.
software-free-but-run-ai = Desses, só o Run:ai tem custo de licença, e cada modelo de IA tem seus próprios termos.
software-quoted = A oferta inclui também { $list }.
offer-warranty-is = { $years ->
        [0] Os equipamentos novos têm apenas a garantia legal
        [one] A garantia dos fabricantes cobre os equipamentos novos por um ano
       *[other] A garantia dos fabricantes cobre os equipamentos novos por { $years } anos
    }
offer-support-is = { $level ->
        [office] Atendemos o suporte em horário comercial, e você opera o sistema
        [always] Atendemos o suporte a qualquer hora de qualquer dia, e você opera o sistema
        [managed] Operamos, monitoramos e atualizamos o sistema, e você não precisa de equipe de Linux
       *[warranty] Você opera o sistema e recorre ao fabricante em caso de defeito
    }
offer-replaced = Uma peça com defeito é substituída em { $hours } h
offer-contract-needed = O projeto conta com a troca de peças em { $hours } h, o que exige um contrato de suporte.
offer-support-years = A oferta inclui { $years ->
        [one] um ano
       *[other] { $years } anos
    } de suporte.
offer-provide-outlet = Um circuito por máquina ({ $circuit }) e uma sala capaz de dissipar { $power } de calor.
offer-provide-racks = O espaço para { $racks ->
        [one] um rack
       *[other] { $racks } racks
    }, com energia e refrigeração para { $power }.
offer-provide-water = Isso inclui a água de refrigeração.
offer-provide-access = Também precisamos de uma conexão à sua rede, de acesso à sala e de uma pessoa que possa aceitar o sistema.
offer-provide-own = Isto você já tem ou dispensa: { $list }.
offer-without-installation = a instalação dos equipamentos e do software
offer-without-works = obras civis, elétricas e de refrigeração
offer-without-ups = baterias contra quedas de energia (nobreak)
offer-without-data = a migração e o backup dos seus dados
offer-energy-is = Em uso por { $utilisation } do tempo, o sistema consome { $energy } por ano com a refrigeração. Isso emite { $tonnes } de CO₂ equivalente, a { $grams } g por kWh ({ $source }). A fabricação dos equipamentos não é contada.
offer-grid-country = { $country } em { $year }, segundo Ember e Our World in Data
offer-grid-world = presumido: a média mundial
offer-grid-own = seu próprio fornecimento
offer-tax-number-is = Inscrição fiscal { $number }
clauses-title = Respostas ao seu edital
clauses-text = Cláusula
clauses-answer = Nossa resposta
clauses-status = Situação
clauses-priced-apart = Os preços são apresentados à parte.
clause-complies = Atende
clause-partly = Em parte
clause-deviates = Não atende
clause-noted = Ciente
clause-open = Sem resposta
clause-figure = { $name }: { $found }.
clause-figure-asked = { $name }: { $found } (pedido: { $asked }).
clause-tally = Há { $count ->
        [one] uma cláusula
       *[other] { $count } cláusulas
    }: { $list }.
clause-counted = { $count } { $stance ->
        [complies] com atendimento
        [partly] com atendimento parcial
        [deviates] sem atendimento
        [noted] para ciência
       *[open] sem resposta
    }
evidence-gpus = GPUs
evidence-memory-per-gpu = Memória da menor GPU
evidence-memory-per-server = RAM do menor servidor de cálculo
evidence-storage = Armazenamento útil
evidence-storage-rate = Velocidade de leitura
evidence-network-per-server = Rede de computação por servidor
evidence-racks = Racks
evidence-power = Potência máxima
evidence-rack-power = Potência do rack mais cheio
evidence-rack-weight = Peso do rack mais pesado
evidence-price = Preço
evidence-delivery-weeks = Semanas até o aceite
evidence-warranty-years = Anos de garantia
evidence-replacement-hours = Horas para trocar uma peça
evidence-unmet-requirements = Requisitos não atendidos
clauses-empty = O texto não contém nenhuma cláusula.
clauses-too-many = Seriam { $count } cláusulas, e um projeto comporta no máximo { $limit }.
clauses-too-long = A cláusula { $number } tem mais de { $limit } caracteres. Verifique se as seguintes começam pelo número.
offer-tab-pages = Páginas
offer-tab = Condições
clauses-tab = Cláusulas do edital
clauses-paste = Adicionar cláusulas de um edital
clauses-paste-help = Copie as cláusulas numeradas do edital e cole-as aqui. Cada uma recebe uma resposta e, se couber, um número do projeto.
clauses-box = Texto das cláusulas
clauses-example = 4.1 Nenhum rack consumirá mais de 40 kW.
clauses-add = Adicionar estas cláusulas
clauses-accept-figures = { $count ->
        [one] Atender à que tem número conforme
       *[other] Atender às { $count } com números conformes
    }
clauses-remove-all = Remover todas
clauses-remove = Remover a cláusula { $number }
clauses-figure = Número da cláusula { $number }
clauses-limit = Limite da cláusula { $number }
clauses-remark = Resposta à cláusula { $number }
clauses-remark-hint = Sua resposta
clauses-no-figure = Sem número
clauses-at-least = No mínimo
clauses-at-most = No máximo
offer-confirm = Confirmar as condições
offer-assumed-note = Um ponto marca um valor usual, que a proposta chama de presumido.
offer-confirmed-note = A proposta apresenta estas condições como suas.
offer-rewrite-note = Para mudar o software, o que o cliente fornece ou o que fica de fora, clique no parágrafo em Páginas.
offer-ordered = Pedido até
offer-lead-time = Prazo de entrega
offer-lead-help = Do pedido à entrega. Uma peça pode ter o seu, na sua linha da aba Preço.
offer-part-lead-help = Do pedido à entrega desta peça. A mais lenta define as datas da proposta.
offer-usual = O usual
offer-weeks = semanas
offer-days = dias
offer-years = anos
offer-installation-days = Dias úteis de instalação
offer-arrives = Os equipamentos chegam
offer-on-order = No pedido
offer-on-delivery = Na entrega
offer-on-handover = No aceite
offer-services = Garantia e serviços
offer-warranty = Garantia
offer-level-name = Nível de suporte
offer-level = { $level ->
        [office] Horário comercial
        [always] Qualquer hora
        [managed] Nós operamos
       *[warranty] Só garantia
    }
offer-installation-price = Preço da instalação
offer-support-price = Preço do suporte por ano
offer-not-quoted = Não oferecido
offer-country = País
offer-world = Média mundial
offer-grams = Fornecimento do cliente
offer-grams-help = Gramas de CO₂ equivalente por kWh, conforme o contrato de energia do cliente. Substitui o número do país.
offer-tonnes = CO₂ equivalente por ano
offer-address = Endereço
offer-tax-number = Inscrição fiscal (CNPJ)
offer-contact = Telefone ou e-mail
offer-warning-open = { $count ->
        [one] Uma cláusula do edital não tem
       *[other] { $count } cláusulas do edital não têm
    } resposta.
offer-warning-deviating = A oferta não atende totalmente a { $count ->
        [one] uma cláusula
       *[other] { $count } cláusulas
    } do edital.
offer-warning-rent = Alugar estas GPUs sairia mais barato do que comprá-las. Os números estão na aba Preço, no custo de propriedade.
offer-warning-api = Uma API poderia fazer todo este trabalho por menos do que custa ter o sistema. Esteja pronto para justificar a compra.
offer-warning-support = A oferta promete suporte, mas o preço não tem linha para ele.
offer-warning-assumed = Algumas condições da oferta são apenas presumidas, e assim indicadas.
offer-warning-seller = Falta o endereço ou a inscrição fiscal da sua empresa.
why-back = Voltar ao número anterior
why-close = Fechar a explicação
why-worked-out = Calculado; clique para ver como
why-constant = Constante
why-source = Referência
project-title = Título
project-client = Cliente
project-author = Sua empresa
project-summary = Resumo para a proposta
project-more = Orçamento, dados e suporte
project-budget = Orçamento
project-data = As GPUs leem
project-data-help = O que as GPUs leem determina a velocidade exigida do armazenamento.
project-data-text = Texto
project-data-images = Imagens comprimidas
project-data-decoded = Imagens brutas
project-data-video = Vídeo
project-support = Troca de peças em
project-support-help = O prazo do contrato de suporte para trocar uma peça com defeito.
group-quantity = Quantidade
group-per-rack = Por rack
group-per-rack-help = Deixe vazio para distribuir por espaço, energia, refrigeração e peso.
group-packed = { $count } (auto)
group-gpu-limit = Limite por GPU
group-gpu-limit-help = Um limite de potência menor poupa energia e calor, ao custo de um pouco de velocidade.
group-name-and-model = Nome e modelo
group-name = Nome
group-model = Modelo
group-parts = Peças
group-figures = Dados por unidade
group-idle = Em repouso
group-typical = Potência típica
group-maximum = Potência máxima
group-supply-load = Carga nas fontes
group-supply-output = As fontes fornecem
group-ram = RAM
group-vram = Memória de GPU
group-gpu-link = Entre as GPUs
group-lanes-used = Lanes PCIe em uso
group-lanes = Lanes PCIe
group-gpu-slot = Slot de GPU
group-pcie = Gen{ $generation } x{ $lanes }, { $rate }
group-several = { $count } grupos
server-split = Separar um servidor
build-gpus = GPUs instaladas
build-cpus = CPUs instaladas
build-dimms = DIMMs instalados
build-nics = NICs instaladas
build-drives = Discos instalados
build-remove = Remover { $part }
build-bridges = Pontes NVLink
build-network = Rede
build-placement = Soquete
build-both-sockets = Ambos
build-socket = Soquete { $number }
build-raid = RAID
build-stripe = RAID 0
build-mirror = RAID 1 ou 10
build-raid5 = RAID 5
build-raid6 = RAID 6
build-tier = Camada
build-fast = Rápida
build-capacity = Capacidade
build-archive = Arquivo
build-help = Arraste peças da paleta para incluir ou trocar.
part-about = Sobre { $part }
part-price-help = Digite seu próprio preço para substituir o do catálogo neste projeto.
part-fields = { $basis }: { $fields }
part-no-source = Peça genérica, sem referência.
part-sources = { $count } { $count ->
        [1] referência
       *[other] referências
    }
part-edit = Alterar a peça genérica
fabric-switches = { $count } { $count ->
        [1] switch
       *[other] switches
    }
fabric-technology = Tecnologia
fabric-technology-help = InfiniBand, RoCE e Ultra Ethernet levam os dados direto de GPU a GPU. A Ethernet comum passa pelo sistema operacional e é muito mais lenta.
fabric-switch = Switch
fabric-spine = Switch spine
fabric-shape = Topologia
fabric-shape-help = No automático, vale a menor topologia que interliga todas as portas.
fabric-automatic = Automático
fabric-back-to-back = Ligação direta
fabric-one-switch = Um switch
fabric-pair = Par de switches
fabric-two-tiers = Duas camadas
fabric-three-tiers = Três camadas
fabric-oversubscription = Sobressubscrição
fabric-oversubscription-help = Quanto os servidores podem enviar além do que os leaves repassam. Em 1:1, não há espera.
fabric-core-oversubscription = Entre pods
fabric-core-oversubscription-help = A sobressubscrição dos uplinks dos spines, em uma malha de três camadas.
fabric-more = Rails, planos e cabos
fabric-layout = Arranjo
fabric-layout-help = Um rail interliga a mesma GPU de todos os servidores por um switch. Em top of rack, servidores vizinhos dividem um switch.
fabric-rails = Por rail
fabric-top-of-rack = Top of rack
fabric-share = Rails dividem leaf
fabric-share-help = Poupa switches enquanto há poucos servidores para encher um leaf por rail.
fabric-fill = Encher os leaves
fabric-fill-help = Cede aos servidores as portas de que os uplinks não precisam. Poupa switches, mas não deixa espaço para mais uplinks depois.
fabric-per-leaf = Servidores/leaf
fabric-planes = Planos
fabric-planes-help = Cópias independentes da malha, entre as quais cada servidor divide suas portas.
fabric-uplinks = Taxa do uplink
fabric-uplinks-help = Uplinks mais rápidos que as NICs exigem menos cabos.
fabric-pod = Servidores/pod
fabric-manager = Portas de gerência
fabric-manager-help = Portas de leaf reservadas a um gerenciador da malha. O da NVIDIA ocupa quatro.
fabric-optics = Tudo em fibra
fabric-optics-help = Caso contrário, os links curtos usam cobre, que custa e consome menos.
fabric-host-manager = Gerenciador em servidor
fabric-host-manager-help = O InfiniBand precisa de um gerenciador de sub-rede, que atribui endereços e rotas. Em malhas pequenas, um switch gerenciável o executa.
fabric-members = Servidores ligados
fabric-detach = Desvincular e editar
fabric-detach-help = A malha acompanha as quantidades destes servidores até ser desvinculada.
fabric-remove = Remover esta rede
bundle-links = { $count } { $count ->
        [1] link
       *[other] links
    }
bundle-each = Links de cada
bundle-pattern = Padrão
bundle-pattern-help = Quem se liga a quem, quando há vários switches.
bundle-rails = Um rail por switch
bundle-blocks = Vizinhos dividem um
bundle-spread = Entre todos
bundle-more = Velocidade e cabos
bundle-speed = Velocidade
bundle-longest = Maior cabo

## Findings

findings-title = Apontamentos
findings-errors = { $count } { $count ->
        [1] erro
       *[other] erros
    }
findings-warnings = { $count } { $count ->
        [1] aviso
       *[other] avisos
    }
findings-advice = { $count } { $count ->
        [1] sugestão
       *[other] sugestões
    }
findings-accepted = { $count } { $count ->
        [1] aceito
       *[other] aceitos
    }
findings-none = Sem erros nem avisos
findings-nothing-yet = O que houver de errado na solução aparece aqui, com a correção.
findings-show = Ver
findings-why = Por quê?
findings-accept = Aceitar…
findings-reopen = Reabrir
findings-reason = Aceito: { $reason }
findings-accept-title = Aceitar este apontamento
findings-accept-help = Seu motivo consta da proposta. O apontamento volta se o problema aumentar.
findings-accept-reason = Motivo
findings-accept-confirm = Aceitar

## The network and price views

net-cables = Cabos e módulos
net-storage = Armazenamento
net-none = Nada foi cabeado aqui ainda
net-none-advice = Deixe o Rackwright escolher os switches e os cabos, ou ligue os cartões à mão na aba Solução.
net-no-servers = Inclua primeiro servidores na solução.
net-makeup = Composição
net-carries = Capacidade
net-injection = Envio dos servidores
net-bisection = Bisseção
net-bisection-bound = Bisseção, no máximo
net-oversubscription = Pior sobressubscrição
net-latency = Latência em { $hops } { $hops ->
        [1] switch
       *[other] switches
    }
net-spare = Portas livres
net-manager = Gerenciador de sub-rede
net-manager-appliance = Em appliance
net-manager-host = Em servidor
net-manager-switch = Em switch gerenciável
net-failures = Se algo falhar
net-roce = Ficha de ajuste do RoCE
net-roce-note = São pontos de partida para o ajuste no local, e não resultados. Clique em uma linha para ver o cálculo do headroom.
net-buffers = O headroom cabe no buffer?
net-counters = O que monitorar
net-cables-note = Os comprimentos seguem a planta e são arredondados para medidas comerciais.
net-cables-export = Exportar todas as portas
net-tiers = Capacidade por camada
net-tiers-note = O espaço útil já desconta o RAID, mas não a parcela do sistema de arquivos.
net-throughput = Leitura pelas GPUs
price-export = Exportar para Excel
price-empty = Ainda não há o que cotar
price-empty-advice = Inclua um servidor na solução, e suas peças, cabos e racks aparecem aqui.
command-commands = Buscar um comando…
command-present = Apresentar
command-glossary = Glossário
commands-search = Digite um comando, uma aba, uma peça ou um rack
commands-none = Nada tem esse nome. Tente menos letras.
commands-fix = Correção
commands-budget = Balanço
commands-select = Selecionar
commands-add = Adicionar
commands-wire = Ligar { $from } a { $to }
presenting-stop = Encerrar a apresentação
presenting-option = Mostrar a próxima opção
presenting-phase = Mostrar a próxima fase
help-tabs = Ir para uma aba
help-steps = Trocar de aba ao apresentar
help-keyboard = Tab alcança todos os controles e cartões. “Buscar um comando” também adiciona, seleciona e liga equipamentos. As setas movem a seleção ou a vista.
menu-export = Exportar
