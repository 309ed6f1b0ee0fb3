## Page one

plain-goals = O que foi pedido
plain-offer = Propomos { $hosts } com { $gpus ->
        [one] uma GPU, o processador que faz
       *[other] { $gpus } GPUs, os processadores que fazem
    } a computação pesada.
plain-offer-no-gpus = Propomos { $hosts }.
plain-other-servers = { $count ->
        [one] Mais um servidor faz
       *[other] Outros { $count } servidores fazem
    } o trabalho que não precisa de GPU.
plain-builds-on-owned = Os equipamentos que você já tem são aproveitados, e você paga só pelo que é acrescentado.
plain-besides = Você também recebe { $list }.
plain-with-storage = armazenamento para os seus dados
plain-with-network = a rede que liga tudo
plain-with-control = os servidores que o administram
plain-with-ups = baterias contra quedas de energia
plain-footprint = O sistema { $racks ->
        [0] não precisa de rack
        [one] cabe em um rack
       *[other] ocupa { $racks } racks
    }, e seu consumo máximo é de { $power }.
plain-key-price = Preço, { $taxes ->
        [with] com impostos
       *[without] sem impostos
    }
plain-key-indicative = Preço indicativo, { $taxes ->
        [with] com impostos
       *[without] sem impostos
    }
plain-key-ready = Entregue e pronto para uso{ $assumed ->
        [yes] { "" } (estimativa)
       *[no] { "" }
    }, com pedido até { $order }
plain-key-electricity = Eletricidade por ano (estimativa)
plain-column-goal = Meta
plain-column-asked = Pedido
plain-column-found = Esperamos
plain-column-met = Atendida?
plain-met = Sim
plain-doubtful = Com ressalva
plain-missed = Não
plain-more-goals = { $count ->
        [one] Mais uma meta não aparece
       *[other] Outras { $count } metas não aparecem
    } aqui{ $unmet ->
        [0] , sem nenhuma falha
       *[other] ; não atendidas: { $unmet }
    }.
plain-estimates = O que esperamos é uma estimativa, e não uma garantia.
plain-decision = Sua decisão
plain-decide-errors = Por favor, não faça o pedido ainda. Antes corrigiremos o projeto com você e enviaremos uma nova proposta.
plain-decide-unmet = Diga-nos até { $date } se pode aceitar o que não é atendido ou se devemos mudar o projeto.
plain-decide-budget = Pedimos que aprove este projeto e seu orçamento. Em seguida confirmaremos preços e prazos, para que o pedido possa ser feito até { $date }.
plain-decide-order = Para fazer o pedido, devolva esta proposta assinada até { $date }.
plain-first-payment = Um primeiro pagamento de { $amount } vence com o pedido.
plain-work = { $kind ->
        [serving] Assistente de IA
        [training] Treinar um modelo de IA
        [finetuning] Adaptar um modelo de IA
        [simulation] Simulações
        [vision] Treinar com imagens
        [throughput] Processamento com IA
        [notebooks] Postos de análise
       *[independent] Tarefas de computação
    }
plain-counted = { $amount } { $what ->
        [user] pessoa ao mesmo tempo
        [users] pessoas ao mesmo tempo
        [requests] perguntas por segundo
        [words] palavras por segundo
        [pages] páginas novas por semana
        [speech] horas de áudio por dia
        [cameras] câmeras
        [images] imagens por dia
       *[other] pessoas
    }
plain-deadline = pronto em { $time }
plain-with-spare = { $asked }, mesmo com um servidor parado
plain-ready-within = { $asked }, cada gravação pronta em { $time }
plain-times-today = { $times } o trabalho de hoje
plain-is-racks = servidores em racks
plain-at-usual-pace = { $asked }, a um ritmo presumido
plain-first-token = Espera até a resposta{ $statistic ->
        [p99] , em 99 de 100 vezes
       *[mean] { "" }
    }
plain-token-speed = Ritmo de cada resposta{ $statistic ->
        [p99] , em 99 de 100 vezes
       *[mean] { "" }
    }
plain-is-no-fit = é grande demais
plain-is-towers = computadores de escritório
plain-is-server-grade = equipamentos feitos para isso
plain-is-desktop-grade = equipamentos de mesa, não feitos para isso
plain-is-one-switch = uma só falha de rede interrompe o trabalho
plain-is-one-store = feito para isso, mas com um só armazenamento

## What leads page one

caution-title = Antes de decidir
caution-title-failed = Este projeto não atende a todos os requisitos
caution-unmet = Não atendido: { $name }. Pedido: { $asked }. Esperamos: { $found }.
caution-more-unmet = { $count ->
        [one] Mais um requisito não é atendido
       *[other] Outros { $count } requisitos não são atendidos
    }.
caution-errors = Antes do pedido é preciso resolver { $count ->
        [one] um erro
       *[other] { $count } erros
    } do projeto: { $list }.
caution-unchecked = Não pudemos verificar isto, por isso não conta como atendido: { $list }.
caution-clauses = { $count ->
        [one] Uma cláusula do seu edital não é totalmente atendida ou está
       *[other] { $count } cláusulas do seu edital não são totalmente atendidas ou estão
    } sem resposta.
caution-stoppage = O trabalho não pode parar, mas uma só falha pode parar parte dele até o reparo: { $list }.
caution-slow-end = A meta é atingida no centro da nossa estimativa, mas não no extremo lento: { $list }.
caution-uncalibrated = Algumas estimativas ficam fora do que foi calibrado com medições reais; confirme-as com um teste: { $list }.
caution-incomplete = O preço não está completo e vai subir: parte do necessário ainda não tem preço.
caution-expired = Esta oferta expirou.
caution-rent = Pela tarifa que você informou, alugar a mesma capacidade custaria menos do que comprá-la.
caution-accepted = No planejamento { $count ->
        [one] foi aceito um risco conhecido
       *[other] foram aceitos { $count } riscos conhecidos
    }. Veja “{ proposal-findings }”.
caution-warnings = Nossas verificações apontam { $count ->
        [one] um alerta técnico
       *[other] { $count } alertas técnicos
    }. Veja “{ proposal-findings }”.

## Why this design

why-design = Por que este projeto
why-no-work = Nenhum trabalho nos foi descrito, por isso estes são os equipamentos escolhidos, sem previsão de velocidade.
why-size = Hora a hora, todo o trabalho junto precisa de { $needed } das { $gpus } GPUs.
why-short = Todo o trabalho junto precisa de { $needed } GPUs, e o projeto tem só { $gpus }.
why-spare = Isso inclui { $count } de reserva para uma falha.
why-margin = { $count ->
        [one] O trabalho
       *[other] Mesmo o trabalho com menos folga
    } alcança { $times } a sua meta.
why-memory = Um modelo precisa caber na memória das GPUs. O maior aqui, { $model }, cabe na { $gpu }.
why-memory-shared = Um modelo precisa caber na memória das GPUs. O maior aqui, { $model }, cabe nas { $gpu } deste projeto, dividido entre várias se uma não bastar.
why-network = Algumas tarefas se dividem entre vários servidores, que precisam andar juntos; por isso uma rede rápida ({ $technology }) os liga.
why-network-ahead = Uma rede rápida ({ $technology }) liga os servidores, para que uma tarefa possa usar vários.
why-apart = Os servidores trabalham separadamente, por isso você não paga por uma rede rápida entre eles.
why-one-machine = Uma só máquina faz todo o trabalho, o que simplifica a operação.
why-storage = Um armazenamento compartilhado de { $usable } guarda os dados à parte das máquinas que os processam.
why-storage-asked = Você tem { $data } de dados, e o armazenamento compartilhado comporta { $usable }.
why-racks = Os equipamentos se distribuem em { $racks } racks, para que nenhum passe do limite de { $limit }.
why-cheapest = Das opções que atendem a todos os requisitos, esta tem o menor preço.
why-dearer = “{ $name }” também atende a todos os requisitos, por { $extra } a menos.
why-gain = O preço mais alto deste projeto compra { $gain } a mais de capacidade.
why-options = O que mais consideramos
why-column-equipment = Equipamentos
why-column-times = Vezes a meta
why-before-and-after = Antes e depois
why-before = Hoje
why-after = Com esta oferta
why-bought = As peças a comprar são { $list }.
