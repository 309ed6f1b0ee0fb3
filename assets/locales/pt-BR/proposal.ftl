## The cover

proposal-kind = Proposta
proposal-budgetary = Proposta orçamentária
proposal-title = { $gpus ->
        [0] Sistema de computação
       *[other] { $servers ->
            [1] { $racks ->
                [0] Workstation com GPU
               *[other] Sistema de { $gpus } { $gpus ->
                    [1] GPU
                   *[other] GPUs
                }
            }
           *[other] Cluster de { $gpus } GPUs
        }
    }
proposal-squares = { $each ->
        [one] Cada quadrado é uma GPU.
       *[other] Cada quadrado representa { $each } GPUs.
    }
proposal-for = Preparada para
proposal-by = Preparada por
proposal-option = Opção
proposal-phase-month = (após a expansão do mês { $month })
proposal-date = Data
proposal-contents = Sumário
proposal-annexes = Anexos
proposal-equipment = Os equipamentos em detalhe
proposal-cover = Capa
proposal-page = { $date } · Página { $page } de { $pages }

## Summary

proposal-summary = Resumo
proposal-empty = A solução ainda não tem equipamentos.
proposal-hosts = { $form ->
        [tower] { $count ->
            [1] uma workstation
           *[other] { $count } workstations
        }
        [system] { $count ->
            [1] um sistema de rack inteiro
           *[other] { $count } sistemas de rack inteiro
        }
       *[server] { $count ->
            [1] um servidor
           *[other] { $count } servidores
        }
    }
proposal-size = O projeto tem { $hosts } com { $models }.
proposal-size-no-gpus = O projeto tem { $models }, sem GPUs.
proposal-besides = Há também { $list }.
proposal-size-no-servers = A solução tem switches, mas ainda não tem servidores.
proposal-cpu-servers = { $count ->
        [one] Mais um servidor executa o trabalho em CPU.
       *[other] Outros { $count } servidores executam o trabalho em CPU.
    }
proposal-other-servers = { $count ->
        [one] um servidor de apoio
       *[other] { $count } servidores de apoio
    }
proposal-switches = { $count ->
        [one] um switch
       *[other] { $count } switches
    }
proposal-network-failures = Quando um switch ou um enlace falha
proposal-advice-in-short = Nossas verificações também aconselham: { $list }.
proposal-power = Os equipamentos consomem { $typical } em carga típica e, no máximo, { $maximum }.
proposal-power-partly = A potência máxima dos equipamentos é de pelo menos { $maximum }; o consumo de algumas peças é desconhecido.
proposal-price-indicative = A preços indicativos, a oferta totaliza { $total }.
proposal-price-quoted = A oferta totaliza { $total }.
proposal-price-unknown = O hardware ainda não foi cotado.
proposal-key-gpus = { $count ->
        [1] GPU
       *[other] GPUs
    }
proposal-key-servers = { $count ->
        [1] Servidor
       *[other] Servidores
    }
proposal-outcome = O que o sistema entrega
proposal-budgets = Demanda e capacidade

## The system

proposal-system = O sistema
proposal-memory = Ao todo, são { $vram } de memória de GPU e { $ram } de memória do sistema.
proposal-unified-memory = { proposal-memory } Quando uma GPU divide a memória com o processador, os dois números a incluem.
proposal-diagram-note = Cada cartão representa um grupo de equipamentos iguais, e cada linha, todos os links entre dois grupos.
proposal-pods = Pods
proposal-pods-lead = A rede de computação tem { $count } pods, cada um com seus leaves e spines. Um pod reúne até { $servers } servidores em { $racks ->
        [one] um rack
       *[other] { $racks } racks
    }.
proposal-role = Função
proposal-model = Modelo
proposal-maximum-each = Potência máx. unitária
proposal-each-server = { $count ->
        [1] { $name }
       *[other] { $name }: { $count } com esta configuração
    }
proposal-supporting = Servidores de apoio
proposal-build = Configuração
proposal-at-a-glance = Visão geral

## Performance

proposal-performance = Desempenho
proposal-performance-lead = Estes números são estimativas para o hardware e os links projetados, e não garantias. A faixa provável de cada um aparece entre parênteses e sombreada na curva.
proposal-estimates = Trata-se de estimativas, e não de garantias. A faixa provável aparece entre parênteses.
proposal-runs-on = O trabalho é executado em { $hardware }{ $count ->
        [0] { "" }
       *[other] , com interligação por { $links }
    }.
proposal-oversubscribed = { $name } (oversubscription de { $ratio })
proposal-replicas = O modelo é servido por { $replicas }.
proposal-goal-targets = Isso { $verdict ->
        [met] cumpre
       *[missed] não cumpre
    } as metas.
proposal-goal-spare = Isso não cumpre as metas com um servidor parado, embora as cumpra com todos em operação.
proposal-test-load = Carga
proposal-test-load-method = Executar { $name }, com { $input } tokens de entrada e { $output } de saída{ $spare ->
        [yes] , e um servidor desligado
       *[no] {""}
    }.
proposal-test-users = { $count ->
        [1] um usuário atendido
       *[other] { $count } usuários atendidos
    }
proposal-test-requests = { $count ->
        [1] 1 requisição/s sustentada
       *[other] { $count } requisições/s sustentadas
    }
proposal-test-latency-method = { $statistic ->
        [p99] Tomar o percentil 99 da mesma execução.
       *[mean] Tomar a média da mesma execução.
    }
proposal-test-service-note = Os limites de carga e de latência são as metas do próprio cliente. De cada latência registram-se a média e os percentis 50, 95 e 99.
proposal-goal-rate = Isso { $verdict ->
        [met] atinge a
       *[missed] fica abaixo da
    } meta de { $goal } { per-day }.
proposal-goal-deadline = Isso { $verdict ->
        [met] cumpre
       *[missed] não cumpre
    } o prazo de { $goal }.
proposal-goal-doubt = No extremo lento da faixa, a meta não seria cumprida.

## Networks and storage. $network is compute, storage, management, in-band or out-of-band.

proposal-networks = Redes
proposal-networks-storage = Redes e armazenamento
proposal-network-shape = A rede de { $network ->
        [storage] armazenamento
        [management] gerência
        [in-band] gerência in-band
        [out-of-band] gerência out-of-band
       *[compute] computação
    } interliga { $hosts ->
        [1] um host
       *[other] { $hosts } hosts
    } por { $technology }, { $tiers ->
        [0] em ligação direta, sem switch
        [1] com { $switches ->
            [1] um switch
           *[other] { $switches } switches
        }
        [2] com { $switches } switches em duas camadas
        [3] com { $switches } switches em três camadas
       *[other] com { $switches } switches em { $tiers } camadas
    }.
proposal-network-open = Ela é não bloqueante: os links entre seus switches transportam tudo o que os hosts conseguem enviar.
proposal-network-uneven = Nenhum switch tem sobressubscrição, mas o cabeamento é desigual, e alguns caminhos podem ser mais estreitos que outros.
proposal-network-blocking = Sua camada mais estreita tem sobressubscrição de { $ratio }, e o tráfego que a atravessa pode ter de esperar.
proposal-network-islands = Ela se divide em { $count } ilhas que não se comunicam.
proposal-subnet-manager = Um servidor executa o gerenciador de sub-rede.
proposal-failures = Quando algo falha
proposal-failures-lead = Cada linha supõe uma única falha. Uma GPU isolada fica sem caminho naquela rede, e a banda indicada é a que resta entre as demais.
proposal-failures-unmanaged = Uma GPU sem gerência continua calculando, mas seu servidor não pode ser administrado remotamente.
proposal-worst-failures-lead = Estas falhas de um equipamento ou de uma alimentação são as mais custosas. O trabalho é previsto de novo com o que resta, até o reparo.
proposal-cables = Cabos e módulos ópticos
proposal-cables-lead = Os comprimentos seguem a planta, com acréscimo para eletrocalhas e folga.
proposal-cables-loose = Os comprimentos são presumidos, pois os equipamentos ficam fora de racks.
proposal-roce = Ficha de ajuste do RoCE, rede de { $network ->
        [storage] armazenamento
        [management] gerência
       *[compute] computação
    }
proposal-roce-lead = Estes valores são pontos de partida, a ajustar no local. O headroom refere-se a uma porta e a uma prioridade sem perdas. A marcação ECN começa no limiar inferior da fila e atinge a probabilidade indicada no superior.
proposal-storage = Armazenamento
proposal-storage-rate = As GPUs precisam ler { $need }, e o armazenamento pode entregar { $read }.
proposal-storage-none = As GPUs precisam ler { $need }, e o projeto não tem armazenamento compartilhado que entregue isso.
proposal-storage-usable = O espaço útil já desconta o RAID, mas não a parcela do sistema de arquivos.
proposal-storage-tiers = A tabela soma os discos de todos os servidores, com ou sem GPUs.

## The site

proposal-site = Ficha do local
proposal-heat = Toda essa potência se converte em calor, até { $heat }.
proposal-heat-all = Toda essa potência se converte em calor, que a refrigeração precisa retirar.
proposal-site-assumed = Não recebemos a descrição da sala, portanto os circuitos e a refrigeração abaixo são presumidos e precisam ser confirmados.
proposal-electrician = Para o eletricista
proposal-electrician-outlet = Cada máquina fora de rack precisa de um circuito exclusivo e aterrado: { $circuit }. A maior carga é de { $current }, por horas seguidas. Confirme o disjuntor, a fiação e a tomada antes da entrega.
proposal-electrician-ups = Ao recarregar, o no-break consome mais do que a carga; dimensione seu circuito pelos dados do fabricante.
proposal-electrician-pdu = As PDUs suportam { $pdu }, mas o limite é o do circuito de { $feed }; peça-as com o plugue correspondente.
proposal-balance = { $phases ->
        [three] As correntes são as da linha mais carregada, com os cabos distribuídos da melhor forma entre as três fases e entre os bancos de cada PDU.
       *[one] As correntes pressupõem carga equilibrada entre os bancos de cada PDU.
    } Um eletricista deve confirmar os circuitos antes da instalação.
proposal-rack = O rack
proposal-rack-holds = Tudo cabe em um rack, que contém { $contents }.
proposal-racks = Racks
proposal-racks-lead = { $kinds ->
        [1] Os { $racks } racks são iguais.
       *[other] Os { $racks } racks são de { $kinds } tipos, e os iguais aparecem uma só vez.
    } Os números referem-se a um rack em carga máxima.
proposal-racks-left-out = Os demais tipos de rack constam da tabela, mas não foram desenhados.
proposal-elevations = { $count ->
        [1] Plano de face do rack
       *[other] Planos de face dos racks
    }
proposal-floor = Planta
proposal-buildings = Os racks ficam em { $count } prédios, separados por { $apart } de percurso de cabos.

## Findings

proposal-findings = Apontamentos e verificações
proposal-errors = { $count ->
        [0] A solução não tem erros em aberto.
        [1] A solução tem um erro em aberto, que deve ser resolvido antes do pedido.
       *[other] A solução tem { $count } erros em aberto, que devem ser resolvidos antes do pedido.
    }
proposal-other-findings = Nossas verificações registraram ainda { $list }.
proposal-warnings = { $count ->
        [1] um aviso
       *[other] { $count } avisos
    }
proposal-advice = { $count ->
        [1] uma sugestão
       *[other] { $count } sugestões
    }
proposal-accepted-count = { $count ->
        [1] um risco aceito
       *[other] { $count } riscos aceitos
    }
proposal-concerns = Refere-se a: { $subject }.
proposal-remedy = Correção: { $fix }.
proposal-accepted-badge = Aceito
proposal-accepted = Aceito: { $reason }
proposal-accepted-bare = Aceito, sem motivo informado.
proposal-checks = O que foi verificado
proposal-checklist = Antes de fazer o pedido

## Price and assumptions

proposal-price = Preço
proposal-assumptions = Premissas
proposal-assumptions-lead = O dimensionamento se baseia nas margens e regras práticas abaixo.
proposal-to-confirm = Alguns dados destas peças não foram verificados ou são presumidos, e devem ser confirmados com o fornecedor: { $list }.
proposal-assumption = Premissa
proposal-value = Valor
proposal-changed = { $value } (o usual é { $usual })
proposal-doubts = Dados a confirmar com o fornecedor
proposal-doubts-lead = Um dado não verificado não foi conferido em nenhuma referência. Um dado presumido é uma estimativa que substitui a do fabricante.
proposal-all-figures = todos os dados
proposal-doubt = A confirmar
proposal-unverified = Não verificado: { $fields }.
proposal-assumed = Presumido: { $fields }.
proposal-field-architecture = Arquitetura
proposal-field-asic = Chip do switch
proposal-field-endurance = Durabilidade
proposal-field-gpu-forms = Formatos de GPU
proposal-field-idle-power = Potência em repouso
proposal-field-in-network-reduction = Redução na rede
proposal-field-kind = Tipo
proposal-field-lanes = Lanes
proposal-field-own-ports = Portas integradas
proposal-field-part-number = Código da peça
proposal-field-subnet-manager = Gerenciador de sub-rede
proposal-field-threads = Threads

## Before it goes out

proposal-warning-errors = { $count ->
        [1] A solução tem um erro em aberto, que consta da proposta.
       *[other] A solução tem { $count } erros em aberto, que constam da proposta.
    }
proposal-warning-requirements = A solução não atende a { $count ->
        [1] um requisito
       *[other] { $count } requisitos
    } do cliente.
proposal-warning-indicative = Alguns preços são indicativos ou presumidos e estão assinalados como tais.
proposal-warning-unverified = { $count ->
        [1] Uma peça tem
       *[other] { $count } peças têm
    } dados não verificados, que a proposta relaciona.
proposal-warning-characters = A fonte tipográfica não tem { $count ->
        [1] um caractere, impresso como um quadrado
       *[other] { $count } caracteres, impressos como quadrados
    }: { $characters }
