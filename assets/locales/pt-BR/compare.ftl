## Options

tab-compare = Comparar
compare-options = Opções
compare-growth = Expansão
compare-working = Calculando…
compare-empty = Ainda não há o que comparar
compare-empty-advice = Copie esta opção e altere a cópia, ou cote-a com outra GPU, outro servidor ou outra malha. Preço, potência e desempenho aparecem então lado a lado.
compare-no-design = Desenhe primeiro uma solução
compare-no-design-advice = As opções e a expansão partem dos servidores do diagrama.
compare-go-design = Ir à solução
compare-quote = Cotar outra
compare-quote-help = Cria uma cópia de { $name } com um item trocado. As quantidades e o cabeamento são mantidos.
compare-swap = Trocar
compare-swap-help = Troca um item em todo o conjunto de { $name }. As quantidades e o cabeamento são mantidos.
compare-swap-gpu = GPU
compare-swap-server = Servidor
compare-swap-fabric = Malha
compare-current = Atual
compare-choose = Escolher { $name }
compare-rival = Comparar { $name } com
compare-runs-nowhere = A carga de trabalho não roda em nenhuma das opções.
compare-error-count = { $count ->
        [1] 1 erro
       *[other] { $count } erros
    }
compare-nothing-drawn = Nada desenhado
compare-counted = { $count } × { $name }
compare-quoted = “{ $name }”
compare-against = { $amount } em relação a { $name }
compare-money = Valores
compare-price = Preço
compare-system = Sistema
compare-gpus = GPUs
compare-servers = Servidores principais
compare-vram = Memória de GPU
compare-fabric = Malha de computação
compare-bisection = Bisseção
compare-power = Potência máxima
compare-racks = Racks
compare-requirements = Requisitos
compare-ownership = Custo total em { $years ->
        [1] um ano
       *[other] { $years } anos
    }
compare-gpu-hour = Custo por GPU-hora
compare-requirements-met = Requisitos atendidos
compare-met = { $met } de { $count }
compare-findings = Verificações
compare-errors = Erros em aberto
compare-warnings = Avisos em aberto
compare-distinct = Apontamentos que as distinguem
compare-result = Resultado
compare-range = Faixa provável
compare-capacity = { $load ->
        [users] Máx. de usuários
       *[rate] Máx. de requisições/s
    } nas metas{ $spare ->
        [yes] , um servidor parado
       *[no] {""}
    }
compare-does-not-run = não roda
compare-curves = Escalabilidade
compare-curves-note = Os anéis marcam cada opção tal como desenhada.
compare-no-curve = Adicione uma carga de trabalho na aba Desempenho para comparar velocidade e custo por execução.
compare-differences = O que muda na lista de materiais com { $other }
compare-differences-base = em relação a { $base }
compare-same-bill = As duas listas de materiais são iguais.
compare-item = Item
compare-difference = Diferença
compare-rest = Serviços, descontos e impostos
compare-total = Diferença de preço
compare-total-priced = Diferença nas linhas que têm preço
compare-slowdown = Lentidão
compare-capacity-lost = Perda de capacidade
compare-break-even = Equilíbrio
compare-predicted = Previsão
compare-saving = { $cheaper } economiza { $saving }. A economia desaparece se essa opção for { $slowdown } mais lenta que { $dearer }.
compare-saving-detail = { $outcome ->
        [unknown] A carga de trabalho não roda nas duas, portanto não é possível comparar as velocidades.
       *[known] { $speed ->
            [alike] A previsão é de que sejam igualmente rápidas
            [faster] A previsão é de que seja { $share } mais rápida
           *[slower] A previsão é de que seja { $share } mais lenta
        }, { $outcome ->
            [close] e só um teste pode decidir entre elas.
            [erased] de modo que { $dearer } rende mais pelo valor pago.
           *[holds] de modo que { $cheaper } rende mais pelo valor pago.
        } Esta conta considera apenas preço e velocidade, sem custos de operação nem capacitação da equipe.
    }
compare-capacity-saving = { $cheaper } economiza { $saving }. A economia desaparece se essa opção tiver { $slowdown } menos capacidade que { $dearer }.
compare-capacity-none = { $name } não cumpre as metas com carga alguma{ $spare ->
        [yes] {" "}se um servidor parar
       *[no] {""}
    }, portanto não há capacidade a comparar.
compare-capacity-detail = Dentro das metas, a previsão é de { $one } { $load ->
        [users] usuários
       *[rate] requisições por segundo
    } para { $cheaper } e { $other } para { $dearer }, { $outcome ->
        [close] e só um teste pode decidir entre elas.
        [erased] de modo que { $dearer } dá mais capacidade pelo valor pago.
       *[holds] de modo que { $cheaper } dá mais capacidade pelo valor pago.
    } A capacidade além da carga pedida só compensa se a demanda crescer. Os custos de operação ficam de fora.

## Growth

growth-empty = Nenhuma expansão planejada
growth-empty-advice = Adicione uma etapa para ver o que se compra e quando, a potência e o desembolso necessários e o primeiro limite atingido.
growth-plan = Servidores instalados
growth-month = Começa no mês
growth-add-phase = Planejar outra etapa
growth-remove-phase = Excluir última etapa
growth-count-of = { $group } em { $phase }
growth-sized-for = Dimensionar redes e piso para
growth-sized-for-help = Compra agora os spines e cores dessa etapa e reserva suas posições nos racks, para que a expansão não mova nenhum cabo nem servidor.
growth-sized-mixed = Varia por rede
growth-sized-each = Etapa a etapa
growth-servers = Servidores
growth-networks = Redes
growth-site = Local
growth-switches = Switches de computação
growth-leaves = Switches leaf
growth-spines = Switches spine
growth-cores = Switches core
growth-cash = Desembolso
growth-cash-so-far = Acumulado
growth-cash-chart = Desembolso por etapa
growth-power-chart = Potência máxima por etapa
growth-installed = Já instalado
growth-added = Acréscimo
growth-site-limit = Limite do local
growth-additions = O que entra e quando
growth-no-additions = Nenhuma etapa futura acrescenta algo ainda. Digite quantidades maiores acima.
growth-retired = Sai de uso: { $category }
growth-prices-note = As etapas futuras estão a preços de hoje. Não há crédito pelas peças que saem de uso.
growth-limit = Primeiro limite, { $phase }: { $limit }
growth-no-limit = Nenhum limite é atingido nestas etapas
growth-nearest = O mais próximo na última etapa é “{ $name }”, com { $figures }.
growth-no-known-limit = Nenhum limite conhecido é atingido nestas etapas
growth-limits-unset = A potência e a refrigeração totais do local e o orçamento não foram informados e, por isso, não são verificados.
fabric-sized-for = Prevista para
fabric-sized-for-help = Compra agora os spines e cores de uma etapa futura, para que a expansão até lá não mova nenhum cabo.

## The budget strip

strip-change = Esta alteração: { $changes }

## The proposal

proposal-options = Opções
proposal-options-lead = Dimensionamos { $count } opções para o mesmo local e as mesmas cargas de trabalho. O restante desta proposta descreve “{ $name }”.
proposal-options-left-out = Outras opções, grandes demais para comparar aqui: { $count }.
proposal-options-costs = O custo de uma carga de trabalho supõe o sistema sempre ocupado. O custo por GPU-hora inclui o tempo ocioso.
proposal-growth = Expansão
proposal-growth-lead = O sistema está planejado em { $count } etapas, a última delas { $months } { $months ->
        [1] mês
       *[other] meses
    } após a primeira compra.
proposal-growth-sized = Na primeira compra, { $count ->
        [1] a { $networks } já está dimensionada
       *[other] { $networks } já estão dimensionadas
    } para a expansão, e há posições reservadas nos racks.
proposal-growth-recabling = Como explicam os apontamentos, a expansão planejada exige recabear: { $networks }.
