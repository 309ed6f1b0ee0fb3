## The quote

bill-services = Serviços
bill-recurring = Suporte e assinaturas
bill-other = Outros itens
bill-owned = do cliente
bill-partly-owned = { $item } (mais { $count } do próprio cliente)
bill-free = sem custo
bill-summary = Resumo
bill-all-items = Todos os itens
bill-category-discount = { $round ->
        [yes] Desconto, { $rate }
       *[no] Desconto
    }
bill-deal-discount = { $round ->
        [yes] Desconto sobre todo o pedido, { $rate }
       *[no] Desconto sobre todo o pedido
    }
bill-includes = Inclui { $tax }
bill-note-untaxed = Os preços não incluem impostos.
bill-note-rate = Os preços em dólar foram convertidos a { $rate } { $code } por dólar americano.
bill-note-dated-rate = Os preços em dólar foram convertidos a { $rate } { $code } por dólar americano, pelo câmbio de { $date }.
bill-note-valid = Estes preços são válidos até { $date }.
column-discount = Desconto
money-percent = { $number }%
money-tax = Imposto
money-tax-rate = { $name }, { $rate }
money-tax-on = { $tax } (sobre: { $categories })
money-tax-except = { $tax } (exceto: { $categories })

extra-survey = Vistoria do local
extra-installation = Instalação
extra-cabling = Cabeamento e identificação
extra-tuning = Ajuste da malha
extra-burn-in = Burn-in e testes de aceitação
extra-training = Capacitação da equipe
extra-management = Gestão do projeto
extra-software = Assinatura de software
extra-support = Contrato de suporte
extra-spares = Peças de reposição
extra-other = Outro item
extra-per-day = { $name }, por dia
extra-per-node = { $name }, por servidor
extra-share = { $name }, { $share } do hardware
extra-yearly = { $item }, anual, por { $years ->
        [1] um ano
       *[other] { $years } anos
    }

## Figures and findings

figure-price-services = Serviços
figure-price-recurring = Suporte e assinaturas
figure-price-other = Outros itens
figure-price-discount = Desconto sobre todo o pedido
figure-price-taxes = Impostos por fora
figure-ownership = Custo de propriedade
figure-ownership-years = Anos de uso
figure-ownership-purchase = Compra
figure-ownership-one-off = Compra, sem as linhas anuais
figure-ownership-works = Obras no local
figure-ownership-energy = Energia, com refrigeração
figure-ownership-space = Espaço em rack
figure-ownership-recurring = Suporte e assinaturas cotados
figure-ownership-support = Suporte adicional
figure-ownership-licences = Licenças
figure-ownership-staff = Equipe
figure-ownership-residual = Valor residual
figure-prepaid = Suporte e assinaturas, contados à parte
figure-each-year = Por ano
figure-rack-month = Um rack por mês
figure-racks-rented = Racks
figure-months-in-year = Meses por ano
figure-residual-share = Fração restante ao final
figure-hours-in-use = Fração das horas em uso
figure-average-draw = Consumo médio
figure-yearly-energy = Energia por ano, com refrigeração
figure-evidence = Este projeto
figure-gpus-owned = GPUs
figure-used-gpu-hour = Custo por GPU-hora usada
figure-busy-hour = Uma hora do sistema inteiro, sem ociosidade
figure-idle-saving = Fração restante desse custo, pois o repouso consome menos
figure-owned-tokens = Custo por milhão de tokens gerados, com ociosidade
figure-owned-month = Um mês de propriedade
figure-one-month = Um mês
figure-monthly-requests = Requisições por mês
figure-monthly-input = Tokens de entrada por mês
figure-monthly-output = Tokens de saída por mês
figure-api-month = Um mês em uma API
figure-api-service = Um mês deste serviço em uma API
figure-api-input = Cobrança pela entrada
figure-api-cached = Cobrança pela entrada em cache
figure-api-output = Cobrança pela saída
figure-api-price = Preço de um milhão de tokens
figure-api-million = Um milhão de tokens
figure-api-input-share = Parcela da entrada
figure-api-fresh-tokens = Tokens de entrada novos
figure-api-cached-tokens = Tokens de entrada em cache

finding-renting-wins = A compra não se paga: alugue
finding-renting-wins-detail = Com uso em { $utilisation } do tempo por { $years ->
        [1] um ano
       *[other] { $years } anos
    }, uma GPU própria custa { $owned } por hora, mais do que a tarifa da nuvem.
finding-unpriced-service = { $count ->
        [1] Um serviço está sem preço
       *[other] { $count } serviços estão sem preço
    }
finding-unpriced-service-detail = O total é um valor mínimo até que todas as linhas da cotação tenham preço.
finding-unquoted-fitting = A instalação das peças novas não está no preço
finding-unquoted-fitting-detail = { $count ->
        [one] Um servidor existente recebe peças novas
       *[other] { $count } servidores existentes recebem peças novas
    }, e a cotação não tem uma linha de instalação.
fix-quote-fitting = Adicionar uma linha de instalação
checklist-buy-or-rent = Compare com o aluguel: obtenha o preço das mesmas GPUs na nuvem e defina quantas horas elas vão trabalhar.

## Ownership

ownership-total = Total em { $years ->
        [1] um ano
       *[other] { $years } anos
    }
ownership-per-hour = Por GPU-hora usada
ownership-per-tokens = Por M de tokens, esta carga { $utilisation } do tempo
ownership-per-expected-tokens = Por M de tokens, com o uso previsto
ownership-share = Fração
ownership-over-years = { $years ->
        [1] Um ano
       *[other] { $years } anos
    }
ownership-assumed = { $amount } (presumido)
ownership-basis = O sistema trabalha { $utilisation } do tempo e fica em repouso no restante. A energia custa { $tariff } por kWh, e um fator de { $pue } (o PUE) cobre a refrigeração.
ownership-indicative = A compra está a preços indicativos.
ownership-excludes = Não estão incluídos: { $list }.
exclusion-works = obras no local
exclusion-space = espaço em rack
exclusion-support = suporte
exclusion-licences = licenças
exclusion-staff = equipe
exclusion-taxes = impostos
exclusion-financing = financiamento
exclusion-inflation = reajustes de preço
exclusion-delay = a espera pela entrega e pela integração
verdict-buy = A compra se paga em { $months ->
        [1] um mês
       *[other] { $months } meses
    }
verdict-buy-detail = Em relação ao aluguel a { $rate } por GPU-hora durante { $utilisation } do tempo, a compra economiza { $difference } na vida útil de { $years ->
        [1] um ano
       *[other] { $years } anos
    }.
verdict-rent = A compra não se paga: alugue
verdict-late-detail = A { $rate } por GPU-hora durante { $utilisation } do tempo, o retorno levaria { $months } meses, mais que a vida útil do hardware, de { $years ->
        [1] um ano
       *[other] { $years } anos
    }. O aluguel economiza { $difference }.
verdict-never-detail = A { $rate } por GPU-hora durante { $utilisation } do tempo, o aluguel custa menos que a própria operação do sistema. O aluguel economiza { $difference }.
verdict-open = Comprar ou alugar: é cedo para dizer
verdict-open-detail = Em relação ao aluguel a { $rate } por GPU-hora, a compra custa mais do que o gráfico mostra, porque faltam equipamentos, um preço ou um dado de potência.
ownership-chart = Comprar ou alugar
ownership-months = Meses
ownership-spent = Gasto acumulado
ownership-buy = Compra
ownership-buy-at-least = Compra, no mínimo
ownership-rent = Aluguel a { $rate }
ownership-month = Mês { $month }
ownership-rate = { $rate } por hora
ownership-in-use = Tempo em uso
ownership-pays-in = { $months ->
        [1] 1 mês
       *[other] { $months } meses
    }
ownership-rent-instead = Alugar
ownership-sensitivity = Prazo de retorno com outras tarifas e níveis de uso
market-cloud-title = Para comparação: alugar as GPUs
market-cloud-month = A preços de mercado, alugar as mesmas GPUs por { $utilisation } do tempo custaria { $rent } por mês. O sistema próprio custa { $own } por mês.
market-api = { $name }: { $price } por mês, sem impostos ({ $provider }, preço de mercado de { $date }). { $offers ->
        [one] É a única oferta conhecida.
        [2] É a mais barata de duas ofertas; a outra é de { $high }.
       *[other] É a intermediária de { $offers } ofertas, de { $low } a { $high }.
    }
market-cloud = { $name }: { $price } por hora sob demanda, sem impostos ({ $provider }, preço de mercado de { $date }). { $offers ->
        [one] É a única oferta conhecida.
        [2] É a mais barata de duas ofertas; a outra é de { $high }.
       *[other] É a intermediária de { $offers } ofertas, de { $low } a { $high }.
    }
market-no-cloud = Não há preço de mercado conhecido para alugar a { $name }.
market-api-title = Para comparação: o mesmo tráfego em uma API
market-api-month = { $basis ->
        [expected] Com o uso previsto
       *[share] Com esta carga em { $utilisation } do tempo
    }, uma API cobraria { $api } por mês pela entrada e pela saída. { $other_work ->
        [yes] O sistema próprio custa { $own } por mês, o que inclui os demais trabalhos.
       *[no] O sistema próprio custa { $own } por mês.
    }
market-api-outcome = { $outcome ->
        [less] Isso é { $share } a menos que a API.
        [more] Isso é { $share } a mais que a API.
        [alike] É quase o mesmo.
       *[open] A comparação fica em aberto.
    }
market-api-named = A API cobra { $price } por milhão de tokens gerados.
market-api-date = Parte da cobrança da API se baseia em preços de mercado de { $date }.
market-service = Serviço
market-input = Tokens de entrada
market-output = Tokens de saída
market-a-month = Por mês
market-tokens-at = { $tokens } a { $price }
market-per-million = Cada preço é por um milhão de tokens.
market-typed = { $typed ->
        [input] O preço da entrada foi informado para este projeto.
        [output] O preço da saída foi informado para este projeto.
       *[both] Os dois preços foram informados para este projeto.
    }
market-cached = A entrada em cache desse serviço é cobrada a { $price }.
market-no-api = { $name }: não há preço de mercado conhecido para este modelo e este tamanho de prompt.
market-no-traffic = { $name }: o tráfego é desconhecido, porque o serviço não roda neste sistema.

## The proposal and the spreadsheet

proposal-ownership = Custo de propriedade
proposal-ownership-total = Comprar o sistema e operá-lo por { $years ->
        [1] um ano
       *[other] { $years } anos
    } custa { $amount }.
proposal-ownership-hour = Isso equivale a { $amount } por hora de trabalho de uma GPU.
proposal-ownership-tokens = Na carga indicada, e contando as horas ociosas, um milhão de tokens gerados custa { $amount }.
proposal-warning-expired = A validade da oferta já terminou.
csv-owned = Do cliente
csv-discount = Desconto (%)

## The Price view

price-quote = Cotação
price-ownership = Custo total
price-terms = Condições
price-currency = Moeda
price-rate = 1 dólar vale
price-rate-help = O catálogo está em dólares americanos. O câmbio e sua data constam da cotação.
price-rate-wanted = Digite o câmbio para mudar para { $code }. Os valores já digitados também são convertidos.
price-rate-date = Data do câmbio
price-valid-until = Válida até
price-date-form = DD/MM/AAAA
price-not-a-date = “{ $typed }” não é uma data. Escreva dia, mês e ano, como em 31/01/2027.
price-days = { $days } dias
price-discounts = Descontos
price-deal = Todo o pedido
price-target = Total-alvo
price-target-help = Ajusta o desconto sobre todo o pedido para que o total, com impostos, chegue a este valor.
price-target-above = O total já está abaixo disso, sem nenhum desconto no pedido.
price-target-unpriced = Dê preço a todas as linhas antes de fixar um total.
price-by-category = Por categoria
price-taxes = Impostos
price-add-tax = Novo imposto
price-remove-tax = Remover imposto
price-tax-name = Nome do imposto
price-tax-rate = Alíquota
price-tax-added = Por fora
price-tax-embedded = Por dentro
price-tax-embedded-help = Os preços sobem para que { $rate } de cada um corresponda a este imposto.
price-tax-on = Incide sobre
price-add-line = Novo serviço ou item
price-total-taxed = Total com impostos
price-total-untaxed = Total sem impostos
price-click-a-line = Clique em uma linha para mudar o preço ou o desconto.
price-indicative = Indicativo
price-missing = { $count ->
        [1] Falta 1 preço
       *[other] Faltam { $count } preços
    }
price-list = Preço de lista
price-list-help = Unitário, antes de descontos e impostos. Com o campo vazio, vale o preço do catálogo.
price-credit-help = Um preço negativo é um crédito, por exemplo por um equipamento usado. É tributado como qualquer outra linha.
price-follows-dollar = São { $amount } dólares americanos, e o valor acompanha o câmbio.
price-line-discount = Desconto nesta linha
price-owned = O cliente já tem
price-owned-help = Os equipamentos do cliente ocupam portas, espaço e energia, e não custam nada. As peças instaladas neles depois são cobradas.
price-owned-part-help = Quantas destas peças, nos servidores do cliente, já são dele. As demais são cobradas.
price-of-all = de { $count }
price-everywhere = O preço e o desconto valem onde quer que este projeto use a peça.
price-show-part = Ver a especificação
price-description = Descrição
price-charge = Cobrança
price-charge-fixed = Preço fixo
price-charge-day = Por dia
price-charge-node = Por unidade
price-charge-share = Percentual
price-day-count = Dias
price-share = Percentual do hardware
price-yearly = Repete todo ano
price-years-quoted = Anos nesta cotação
price-every-option = Em todas as opções
price-remove-line = Remover linha
ownership-breakdown = Para onde vai o dinheiro
verdict-none = Comprar ou alugar?
verdict-none-detail = Digite quanto a nuvem cobra por hora de uma GPU como esta, e o gráfico mostra quando a compra se paga.
running-title = Custos de operação
running-in-use-help = A fração de todas as horas, incluindo noites e fins de semana, em que as GPUs trabalham.
running-cloud = GPU-h, nuvem
running-cloud-help = O que o cliente pagaria para alugar uma GPU como esta por uma hora, com os mesmos impostos.
running-market = De mercado
running-api-input = API, M de entrada
running-api-input-help = O que o cliente paga a um provedor de API por um milhão de tokens de entrada, em cache ou não, com os mesmos impostos. Vale para todos os modelos servidos.
running-api = API, M de saída
running-api-help = O que o cliente paga a um provedor de API por um milhão de tokens gerados, com os mesmos impostos.
running-tariff = Preço do kWh
running-tariff-help = A refrigeração é contada por meio do PUE.
running-works = Obras no local
running-works-help = Circuitos, tubulações e obras civis que se pagam uma só vez e não constam da cotação.
running-space = Rack, por mês
running-space-help = O aluguel sem energia e refrigeração, que já estão contadas.
running-support = Suporte, anual
running-support-help = Além do suporte da cotação, que é contado em todos os anos.
running-licences = Licenças, anual
running-licences-help = Além das assinaturas da cotação, que são contadas em todos os anos.
running-staff = Equipe, anual
running-staff-help = As pessoas que mantêm o sistema em operação.
running-residual = Valor residual
running-left-out = Não incluído
running-pue = O PUE do local é { $pue }. Ele é definido na aba Racks.

## What the client must not see

bar-client-view = Modo cliente
bar-client-view-help = Custos, margens e notas estão ocultos. Clique para editá-los na aba Preço.
bar-private-view = Custos visíveis
bar-private-view-help = Clique antes que o cliente veja a tela.
command-save-for-client = Salvar cópia para o cliente…
file-client-title = Salvar cópia para o cliente
file-name-client = { $project } (cópia do cliente)
file-client-saved = { $name } salvo sem custos, margens nem notas
file-client-same = Esse é o arquivo do próprio projeto, e seus custos e notas seriam perdidos. Escolha outro nome.
private-title = Custos e notas
private-badge = Oculto no modo cliente
private-summary = { $uncosted ->
        [0] Margem { $margin }
       *[other] Margem parcial { $margin }
    }
private-cost = Custo
private-unit-cost = Custo unitário
private-in-dollars = Este custo está em dólares
private-revenue = Receita líquida
private-landed = Custo internado
private-profit = Lucro
private-margin = Margem
private-markup = Markup
private-set-margin = Preço com margem de
private-set-markup = Preço com markup de
private-reprice = Nas linhas com custo, aplicar
private-uplift = Margem ou markup
private-apply = Definir preços
private-landing = Frete e aduana
private-landing-help = Soma-se ao custo de todos os equipamentos.
private-floor = Margem mínima
private-supplier = Preços do fornecedor até
private-notes = Notas internas
private-no-costs = Clique em uma linha da cotação para digitar seu custo. Nenhuma exportação contém custos ou notas.
private-uncosted = { $count ->
        [1] Uma linha está sem custo ou sem preço e fica fora destes números.
       *[other] { $count } linhas estão sem custo ou sem preço e ficam fora destes números.
    }
private-below-floor = A margem está abaixo do seu mínimo de { $floor }
private-loss = { $count ->
        [1] Uma linha dá prejuízo
       *[other] { $count } linhas dão prejuízo
    }
private-outlives = A oferta dura mais que os preços do fornecedor, que vencem em { $date }
private-earned = Receita líquida de { $revenue } sobre um custo internado de { $cost }: lucro de { $profit }, margem de { $margin }.
cli-help-costs = Mostra também custo e margem, que o cliente não deve ver
cli-help-fail = Mostrar o projeto após a falha de um equipamento deste grupo, ou de `feed`, `ups` ou `coolant-unit`
