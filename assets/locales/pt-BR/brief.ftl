## Requirements

verdict-pass = Atende
verdict-doubtful = Atende, com ressalva
verdict-fail = Não atende
requirement-column-name = Requisito
requirement-column-source = Origem
requirement-column-asked = Exigido
requirement-column-found = Esta solução
requirement-column-verdict = Resultado
requirement-assumed = Presumido
requirement-asked-assumed = { $asked } (presumido)
requirement-cell = { $found } · { $verdict }
requirement-at-most = no máximo { $amount }
requirement-of = { $workload }: { $name }
requirement-errors = { $count ->
        [0] nenhum
        [1] { $count } erro
       *[other] { $count } erros
    }
requirement-deadline = Prazo de conclusão
requirement-runs = Execuções por dia
requirement-users = { $spare ->
        [yes] Usuários simultâneos, com um servidor parado
       *[no] Usuários simultâneos
    }
requirement-requests = { $spare ->
        [yes] Requisições por segundo, com um servidor parado
       *[no] Requisições por segundo
    }
requirement-throughput = Vazão
requirement-first-token = { $statistic ->
        [p99] Primeiro token, p99
       *[mean] Primeiro token
    }
requirement-token-speed = { $statistic ->
        [p99] Taxa por usuário, p99
       *[mean] Taxa por usuário
    }
requirement-growth = { $months ->
        [0] Capacidade para crescer
       *[other] Capacidade até o mês { $months }
    }
requirement-budget = Preço
requirement-power = { $facility ->
        [yes] Potência com refrigeração
       *[no] Potência
    }
requirement-racks = Racks
requirement-rack-heat = Calor de um rack
requirement-setting = Tipo de equipamento
requirement-production = Não pode parar
requirement-vendor = Fabricante da GPU
requirement-technology = Rede de computação
requirement-sound = Erros de projeto
requirement-is-no-fit = não cabe
requirement-is-unneeded = não utilizada
requirement-is-towers = torres
requirement-is-racks = racks
requirement-is-server-grade = classe servidor
requirement-is-desktop-grade = classe desktop
requirement-is-one-switch = para se um switch falhar
requirement-is-one-store = de classe servidor, mas um só armazenamento
requirement-is-infiniband = InfiniBand
requirement-is-roce = RoCE
requirement-is-ultra-ethernet = Ultra Ethernet
requirement-is-ethernet = Ethernet

## What stands in for an answer

assumed-workload = A carga de trabalho é: { $workload }.
assumed-latency = A resposta começa em até { $first } e segue a { $speed } tokens por segundo.
assumed-throughput = O serviço gera 1.000 tokens por segundo.
assumed-runs = São concluídas { $runs } execuções por dia.
assumed-items = O trabalho é de { performance-items }.
assumed-deadline = Uma execução termina em até { $time }.
assumed-budget = Não há limite de orçamento.
assumed-power = O local fornece qualquer potência.
assumed-racks = Há espaço para qualquer número de racks.
assumed-room = Os circuitos e a refrigeração serão adequados aos servidores.
assumed-growth = A demanda não cresce.
assumed-criticality = Uma parada pode aguardar o reparo.
assumed-support = As peças são trocadas em até 24 horas.
assumed-preferences = Não há preferência por marca de GPU nem por rede.

## The advisor's answer

pick-cheapest = Menor preço
pick-recommended = Recomendada
pick-room-to-grow = Com folga
pick-most = O máximo viável
pick-alternative = Alternativa
pick-beyond-limit = Além do limite
advice-count = { $count } × { $part }
advice-equipment = { $servers } · { $racks ->
        [0] { $power }
        [1] { $racks } rack · { $power }
       *[other] { $racks } racks · { $power }
    }
advice-chart = O que mais foi considerado
advice-axis-price = Preço
advice-axis-speed = Múltiplo da meta
advice-budget = Orçamento
reason-cheapest = O menor preço que cumpre a meta, com { $spare } de folga.
reason-safe = O menor preço que deixa margem: { $spare } acima da meta.
reason-cheapest-and-safe = O menor preço que cumpre a meta, e ainda entrega { $times } vezes o exigido.
reason-thin = Cumpre a meta com { $spare } de folga. Os limites não permitem margem maior.
reason-roomy = Sustenta { $times } vezes a meta atual sem nova compra.
reason-most = A solução mais rápida dentro dos limites.
reason-most-of-goal = A solução mais rápida dentro dos limites: { $times } vezes a meta.
reason-nearest = A solução mais próxima dentro dos limites. Ela atinge { $share } da meta.
reason-alternative = A melhor escolha com outro processador, com { $times } vezes a meta.
reason-beyond-limit = O menor preço que cumpre a meta, se o limite puder mudar.
reason-buys = Por { $extra } a mais que a primeira, entrega { $gain } a mais de desempenho.
reason-doubt = No extremo lento da previsão, atinge { $share } da meta; convém fazer um teste.
reason-grows = Cresce para { $count } servidores até o mês { $month }.
reason-one-server = Um único servidor dispensa rede.
reason-apart = Os servidores trabalham sozinhos e dispensam rede rápida.
reason-network = Os servidores são interligados por { $technology ->
        [infiniband] InfiniBand
        [roce] RoCE
        [ultra-ethernet] Ultra Ethernet
       *[other] Ethernet
    }{ $preferred ->
        [yes] , como o cliente prefere.
       *[no] .
    }
reason-warnings = { $count ->
        [1] Resta um aviso a examinar.
       *[other] Restam { $count } avisos a examinar.
    }
shortfall-title-budget = O orçamento é insuficiente para esta meta
shortfall-title-power = O limite de potência é baixo para esta meta
shortfall-title-racks = Faltam racks para esta meta
shortfall-title-room = A sala não comporta o que esta meta exige
shortfall-title-preferences = As preferências excluem o que esta meta exige
shortfall-title-room-and-preferences = A sala e as preferências excluem o que esta meta exige
shortfall-title-growth = Nenhuma solução cresce tanto
shortfall-title-goal = Nada no catálogo cumpre esta meta
shortfall-budget = Cumpri-la custa { $demand }, e o orçamento é de { $limit }.{ $alone ->
        [yes] { "" }
       *[no] { " " }Os limites do local também teriam de mudar.
    }
shortfall-power = A solução mais barata que a cumpre consome { $demand }, e o limite é de { $limit }.{ $alone ->
        [yes] { "" }
       *[no] { " " }Ela também exige mais racks.
    }
shortfall-racks = A solução mais barata que a cumpre ocupa { $demand } racks, e o limite é de { $limit }.
shortfall-room = Com { $count } × { $part }, a meta seria cumprida em uma sala com outros circuitos ou outra refrigeração.
shortfall-preferences = Com { $count } × { $part }, a meta seria cumprida sem a restrição de ambiente, fabricante de GPU ou rede.
shortfall-room-and-preferences = Com { $count } × { $part }, a meta seria cumprida em outra sala e sem a restrição de ambiente, fabricante de GPU ou rede.
shortfall-growth = Com { $count } × { $part }, a meta atual seria cumprida, mas nenhuma quantidade atende ao crescimento.
shortfall-goal = Nenhum servidor, em nenhuma quantidade, tem velocidade ou memória suficiente. Reduza a meta ou escolha um modelo menor.

## The command

cli-help-advise = Acrescenta opções que atendem aos requisitos do projeto e torna atual a recomendada
cli-help-advise-output = O projeto a gravar
cli-advice-option = { $title }: { $processors }, { $price }
cli-advice-assumed = Presumido:
cli-advice-written = Arquivo { $file } gravado. A opção atual é “{ $option }”.
cli-advice-unchanged = Arquivo { $file } gravado, sem nova opção.

## The Brief tab

tab-brief = Escopo
start-brief = Partir do escopo
brief-work = Trabalho
brief-add-work = Incluir outra carga
brief-remove-work = Remover esta carga
brief-limits = Limites
brief-no-limit = Sem limite
brief-budget = Orçamento
brief-budget-help = Para a primeira compra, com serviços e impostos.
brief-power = Potência
brief-power-help = O máximo que os equipamentos podem consumir, todos juntos.
brief-with-cooling = Inclui refrigeração
brief-with-cooling-help = Indica se a refrigeração e as perdas também saem dessa potência.
brief-racks = Racks
brief-racks-help = O máximo de racks que a sala comporta.
brief-per-rack = Potência por rack
brief-per-rack-help = O máximo que um rack pode consumir, seja refrigerado a ar ou a líquido.
brief-future = Expansão e risco
brief-growth = Crescimento
brief-growth-help = A demanda futura, como múltiplo da meta atual. As sugestões acrescentam servidores por etapas para atendê-la.
brief-month = Até o mês
brief-production = Não pode parar
brief-production-help = Uma parada custa caro ao cliente. O equipamento deve ser de classe servidor, nenhum switch sozinho pode parar o trabalho, e os serviços já informados ganham um servidor reserva.
brief-preferences = Preferências
brief-any = Qualquer
brief-setting = Ambiente
brief-setting-help = Um escritório recebe torres ligadas a tomadas, e um CPD recebe racks.
brief-office = Escritório
brief-server-room = CPD
brief-vendor = Marca da GPU
brief-network = Rede
brief-network-help = O que interliga os servidores que trabalham no mesmo problema.
brief-aim-goal = Cumprir a meta
brief-aim-most = O máximo viável
brief-aim-needs-limit = Informe um orçamento, um limite de potência ou um número de racks. Até lá, as soluções são dimensionadas pela meta.
brief-suggest = Sugerir soluções
brief-searching = Buscando no catálogo
brief-cancel = Cancelar
brief-follows = As sugestões acompanham o escopo.
brief-invitation = Da necessidade a soluções com preço
brief-invitation-detail = Informe o que o cliente disse e deixe o resto em branco. “Sugerir soluções” busca então no catálogo até três opções completas: a de menor preço, a recomendada e uma com folga para crescer.
brief-numbered = { $number } · { $title }
brief-use = Usar esta solução
brief-use-recommended = Partir desta solução
brief-use-help = Inclui cada sugestão como uma opção editável e abre esta.
brief-options = As opções do projeto diante do escopo
brief-error-of = { $option }: { $error }
brief-show-error = Mostrar no projeto
brief-assumed = Presumido, até o cliente informar
brief-all-answered = Nada: o cliente respondeu a todas as perguntas.
brief-confirm = Confirmar
brief-confirm-help = O cliente confirmou, e isso deixa de ser uma premissa.
brief-describe = Descrever
brief-describe-help = Informe os circuitos e a refrigeração da sala do cliente, na aba Racks.
