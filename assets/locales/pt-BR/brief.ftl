## Requirements

verdict-pass = Atende
verdict-fail = Não atende
requirement-column-name = Requisito
requirement-column-source = Origem
requirement-column-asked = Exigido
requirement-column-found = Esta solução
requirement-column-verdict = Resultado
requirement-stated = Cliente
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
requirement-first-token = Primeiro token
requirement-token-speed = Velocidade por usuário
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
requirement-setting = Formato
requirement-production = Equipamento
requirement-vendor = Fabricante da GPU
requirement-technology = Rede de computação
requirement-sound = Erros de projeto
requirement-is-no-fit = não cabe
requirement-is-unneeded = não utilizada
requirement-is-towers = torres
requirement-is-racks = racks
requirement-is-server-grade = classe servidor
requirement-is-desktop-grade = classe desktop
requirement-is-infiniband = InfiniBand
requirement-is-roce = RoCE
requirement-is-ultra-ethernet = Ultra Ethernet
requirement-is-ethernet = Ethernet

## What stands in for an answer

assumed-workload = A carga de trabalho é: { $workload }.
assumed-latency = A resposta começa em até { $first } e segue a { $speed } tokens por segundo.
assumed-throughput = O serviço gera 1.000 tokens por segundo.
assumed-runs = São concluídas { $runs } execuções por dia.
assumed-deadline = Uma execução termina em até { $time }.
assumed-budget = Não há limite de orçamento.
assumed-power = O local fornece qualquer potência.
assumed-racks = Há espaço para qualquer número de racks.
assumed-room = Os circuitos e a refrigeração serão adequados aos servidores.
assumed-growth = A demanda não cresce.
assumed-criticality = Uma parada pode aguardar o reparo.
assumed-support = As peças são trocadas em até 24 horas.
assumed-preferences = Qualquer fabricante de GPU e qualquer rede servem.

## The advisor's answer


## The command


## The Brief tab

