## The cover of an issued proposal, and the unpriced volume

issuing-technical-volume = Proposta técnica, sem preços
issuing-reference = { $number } · Revisão { $revision }
issuing-reference-recalculated = { $number } · Revisão { $revision }, recalculada
issuing-reference-draft = { $number } · Minuta da revisão { $revision }
issuing-supply = Escopo de fornecimento
issuing-supply-lead = Estes são os equipamentos que forneceríamos. Os preços são apresentados à parte.
issuing-supply-owned = Do próprio cliente, fora do nosso fornecimento

## Requirements

issuing-requirements = Requisitos
issuing-requirements-lead = O projeto foi dimensionado para o que segue. O que não nos foi informado consta como presumido.
issuing-work = O trabalho
issuing-work-lead = As estimativas e os testes de aceitação valem para o trabalho tal como descrito aqui.
job-tokens = Tokens de treinamento
issuing-assumed = O que presumimos
issuing-assumed-lead = Ainda não temos resposta sobre estes pontos. Pedimos que corrijam o que estiver errado, pois a solução pode mudar em função deles.

## Delivery and acceptance

issuing-delivery-lead = O sistema é entregue depois de passar nos testes abaixo, cujos limites decorrem deste projeto.
issuing-step = Marco
issuing-step-done = Critério de conclusão
issuing-step-who = Responsável
issuing-client = Cliente
issuing-supplier = Fornecedor
issuing-both = Ambos
issuing-step-order = Pedido
issuing-step-order-done = A oferta está assinada, e os prazos de entrega estão confirmados.
issuing-step-site = Local pronto
issuing-step-site-done = Espaço, circuitos e refrigeração estão prontos para { $power }.
issuing-step-installation = Instalação
issuing-step-installation-done = Os equipamentos estão conectados e ligados, e o software está configurado.
issuing-tests = Testes de aceitação
issuing-test = Teste
issuing-test-method = Método
issuing-test-limit = Critério
issuing-test-gpus = Inventário
issuing-test-gpus-method = Contar as GPUs que o driver reconhece, com o mesmo firmware em cada modelo.
issuing-test-gpus-limit = { $count ->
        [1] uma GPU
       *[other] { $count } GPUs
    }
issuing-test-links = Links: { $network }
issuing-test-links-method = Contar os links de host ativos em velocidade plena.
issuing-test-links-limit = { $count ->
        [1] um link
       *[other] { $count } links
    }
issuing-test-bus = Banda (busbw), { $gpus } GPUs
issuing-test-bus-method = Executar um all-reduce de { $size } com o nccl-tests ou equivalente.
issuing-test-workload = Vazão
issuing-test-workload-method = Executar a carga de trabalho conforme especificada: { $name }.
issuing-test-tokens = { $amount } tokens/s
issuing-test-images = { $amount } imagens/s
issuing-test-runs = { $amount } execuções por dia
issuing-test-storage = Armazenamento
issuing-test-storage-method = Ler arquivos grandes em todos os servidores GPU ao mesmo tempo.
issuing-test-power = Potência
issuing-test-power-method = Medir o consumo de todos os equipamentos durante o burn-in.
issuing-test-burn-in = Burn-in
issuing-test-burn-in-method = Operar a plena carga sem erro de memória não corrigido, queda de link nem redução de desempenho por temperatura.
issuing-test-hours = { $hours } horas
issuing-tests-note = Os limites de banda e de vazão são o extremo inferior da faixa de 80% de cada estimativa. Cerca de um em cada dez sistemas sem defeito pode ficar abaixo de um limite assim; nesse caso, fazem-se ajustes e repete-se o teste.

## Terms and signatures

issuing-terms = Condições e assinaturas
issuing-terms-scope = Esta oferta abrange apenas os itens nela relacionados. Os números de desempenho são estimativas, e não garantias. O que consta como presumido é acordado no pedido.
issuing-terms-valid = A oferta é válida até { $date }.
issuing-terms-budgetary = Os preços servem para fins de orçamento e devem ser confirmados antes do pedido.
issuing-terms-risks = Ao assinar, o cliente aceita estes riscos: { $risks }.
issuing-sign-for = Por { $name }
issuing-sign-client = Pelo cliente
issuing-sign-supplier = Pelo fornecedor
issuing-sign-line = Nome, data e assinatura

## Annexes

issuing-compliance = Matriz de conformidade
issuing-compliance-lead = A solução atende a { $met } de { $count ->
        [1] 1 requisito
       *[other] { $count } requisitos
    }. Um requisito que não pôde ser verificado não conta como atendido.
issuing-clause = Nº
issuing-sources = Fórmulas e referências
issuing-sources-lead = O cálculo de cada número principal aparece abaixo e se lê da esquerda para a direita, como em uma fita de calculadora.
issuing-figure = Grandeza
issuing-working = Cálculo
issuing-result = Resultado
issuing-term = { $label } ({ $value })
issuing-part-sources = Origem dos dados das peças
issuing-no-source = Para estas peças não temos um documento do fabricante para citar.
issuing-engine = Calculado com o Rackwright { $version }.

## The Proposal view

tab-proposal = Proposta
issuing-laying-out = Diagramando as páginas…
issuing-page = Página { $page } de { $pages }
issuing-pages = { $count ->
        [1] uma página
       *[other] { $count } páginas
    }
issuing-hint = Clique em um parágrafo para editá-lo.
issuing-before = Antes de enviar
issuing-nothing-open = Não há erros em aberto, e todos os preços foram cotados.
issuing-no-errors = Não há erros em aberto.
issuing-document = Documento
issuing-preset = Versão
issuing-preset-automatic = Automática
issuing-preset-short = Curta
issuing-preset-full = Completa
issuing-preset-unpriced = Omitir preços
issuing-unpriced-help = A proposta técnica de uma licitação, completa: o escopo de fornecimento substitui o preço.
issuing-paper = Papel
issuing-paper-a4 = A4
issuing-paper-letter = Carta
issuing-language = Idioma
issuing-units = Unidades
issuing-as-window = Como na janela
issuing-metric = Métricas
issuing-us = EUA
issuing-sections = Seções
issuing-locked-errors = Os erros em aberto são sempre impressos.
issuing-locked-prices = A proposta técnica omite todas as seções com preços.
issuing-firm = Sua empresa
issuing-firm-note = Os novos projetos começam com estes dados. Cada projeto guarda sua própria cópia.
issuing-firm-name = Nome
issuing-firm-colour = Cor
issuing-firm-terms = Condições padrão
issuing-firm-use = Usar meus dados
issuing-colour-refused = “{ $typed }” não é uma cor. Digite seis dígitos hexadecimais, como #1F4FC4.
issuing-logo-choose = Escolher logo
issuing-logo-remove = Remover logo
issuing-logo-kind = Imagem PNG ou JPEG
issuing-logo-unread = Não foi possível ler { $name }: { $cause }
issuing-logo-heavy = O logo tem mais de { $limit }. Salve uma cópia menor.
issuing-logo-large = O logo tem mais de { $limit } pixels de largura ou altura. Salve uma cópia menor.
issuing-logo-damaged = O logo não é uma imagem PNG ou JPEG legível.
issuing-rewrite = Reescrever parágrafo
issuing-rewrite-named = Reescrever: { $text }
issuing-your-text = Seu texto
issuing-generated = Conforme a solução atual
issuing-keep = Manter o meu
issuing-restore = Restaurar
issuing-rewritten = Reescrito
issuing-stale = Números mudaram
issuing-stale-detail = A solução mudou desde que você escreveu isto. Confira seu texto com os números abaixo.
issuing-warning-stale = { $count ->
        [1] Os números por trás de um parágrafo reescrito mudaram.
       *[other] Os números por trás de { $count } parágrafos reescritos mudaram.
    }
issuing-warning-money = Um texto que você digitou cita uma moeda, embora este volume não deva conter preços.
issuing-revisions = Revisões
issuing-number = Número
issuing-issue = Emitir revisão { $revision }
issuing-issued = Revisão { $revision } · { $date }
issuing-not-issued = A emissão registra a data e os números, para evidenciar alterações posteriores.
issuing-unchanged = Nada mudou desde a revisão { $revision }.
issuing-changed = Alterado desde a revisão { $revision }
issuing-change = { $name }: { $before } → { $after }
issuing-change-gpus = GPUs
issuing-change-servers = Servidores
issuing-change-racks = Racks
issuing-change-errors = Erros em aberto
issuing-change-engine = Versão do Rackwright
issuing-change-other = A solução ou o texto mudou, mas os números principais são os mesmos.
issuing-change-slight = Os números só diferem em dígitos que não são impressos.
issuing-recalculated = Ninguém editou a revisão { $revision }, mas esta versão do Rackwright calcula para ela números diferentes dos emitidos.
issuing-export-anyway = Exportar assim
issuing-review = Abrir a proposta
issuing-check-page = Ver página { $page }
issuing-empty = Ainda não há o que propor
issuing-empty-advice = Peça sugestões a partir do escopo ou arraste um servidor para a solução. As páginas aparecem aqui.
