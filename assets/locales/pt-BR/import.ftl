## Why a file cannot be imported. Each is a clause for file-unread.

import-too-many-cells = ele passa do limite de { $limit } células
import-too-many-entries = a pasta de trabalho passa do limite de { $limit } partes
import-unpacks-large = descompactado, ele passa do limite de { $limit } MiB
import-not-xlsx = não é uma planilha, ou está danificado; salve-o de novo como XLSX ou CSV
import-column-cost-currency = Moeda do custo
import-reading = Lendo o arquivo…
import-remembered = Foram usadas as suas respostas à última lista com este formato.
import-forget = Começar de novo
import-which-column = Qual coluna é { $role ->
        [cost] o custo
        [currency] a moeda do preço
       *[price] o preço do cliente
    }?
import-only-costs = Nenhuma: são os meus custos
import-which-amounts = A que se referem estes valores?
import-amounts-each = Uma peça
import-amounts-total = Toda a quantidade da linha
import-which-configuration = Esta cotação é o preço de um sistema?
import-configuration-sum = Somar as linhas
import-configuration-skip = Deixar de fora
import-change = Variação
import-total-change = O total passa de { $old } para { $new } ({ $change }).
import-doubted = Preços muito diferentes dos atuais: { $count }. Cada um mantém um aviso privado até você confirmá-lo na vista Preço.
import-is-part = É { $part }
import-no-table = não há linhas com uma coluna de peça e outra de preço
import-json-syntax = na linha { $line }, coluna { $column }, o texto não é JSON válido
import-json-short = o JSON termina antes da hora, na linha { $line }, coluna { $column }; o arquivo deve estar truncado
import-json-deep = na linha { $line }, coluna { $column }, o aninhamento passa do limite de 128 níveis

## Importing in the window

import-prices = Importar lista de preços…
import-model = Importar config.json de modelo…
import-bandwidth = Importar saída do nccl-tests…
import-prices-title = Importar lista de preços
import-model-title = Importar modelo
import-bandwidth-title = Importar banda medida
import-files = Arquivos compatíveis
import-failed = Nada foi importado
import-unknown-file = { $name } não é um dos arquivos que o Rackwright lê: projeto, biblioteca de peças, lista de preços (CSV, XLSX, XLS ou ODS), config.json de modelo ou saída do nccl-tests.

## Price lists

import-prices-short = Importar preços…
import-sheet = Planilha
import-column-part = Peça
import-column-price = Preço de lista
import-column-cost = Custo
import-column-currency = Moeda
import-no-column = Nenhuma coluna
import-currency-stated = A indicada, ou { $code }
import-costs-hidden = Os custos também são importados. O modo cliente os oculta.
import-choose-part = Escolha a coluna que identifica as peças.
import-choose-price = Escolha a coluna de preços.
import-which-mark = Como esta lista escreve os números?
import-mark-point = 1,234.56 (ponto decimal)
import-mark-comma = 1.234,56 (vírgula decimal)
import-which-currency = De que moeda se trata?
import-some-unstated = Alguns valores indicam a moeda e outros não. Escolha a moeda dos demais.
import-which-rate = A lista tem valores em { $code }, e o projeto está em { $own }.
import-rate = Converter 1 { $code } em
import-matched = Reconhecidas ({ $count })
import-left-out = Ignoradas ({ $count })
import-row = Linha
import-in-list = Na lista
import-price-now = Preço atual
import-price-new = Novo preço
import-not-billed = Fora desta solução, mas guardadas para quando entrarem
import-row-text = Linha { $row }: { $part }
import-no-match = Escolher uma peça do projeto
import-own-part = Adicionar como peça própria…
private-unconfirmed = O preço importado de { $part } é muito diferente do anterior.
private-confirm = O preço está certo
proposal-warning-unconfirmed = Preços importados muito diferentes dos anteriores e ainda não confirmados: { $count }.
cli-row-left-out = { $cause }, por isso ficou de fora
cli-settle-column = { $cause }; escolha uma com --{ $role }-column, ou indique none
cli-settle-totals = { $cause }; indique qual com --amounts each ou --amounts total
cli-settle-configuration = { $cause }; some-as com --configuration sum ou deixe-as de fora com --configuration skip
cli-help-currency-column = A coluna de moedas, pelo cabeçalho ou letra, ou none
cli-help-amounts = Se os valores são por peça ou por toda a quantidade da linha, quando a lista não esclarece
cli-help-configuration = Se as linhas de um servidor configurado são somadas como o seu preço ou ficam de fora
cli-help-remember = Guardar estas respostas para outras listas com o mesmo formato
cli-help-confirm = Aceitar a contagem, embora algumas chaves não tenham sido entendidas
cli-help-run = Qual execução do log usar, a partir de 1
cli-unconfirmed-count = { $warnings } Por isso a contagem pode estar errada. Informe a publicada com --parameters, ou aceite-a com --confirm.
import-unassign = Desfazer minhas escolhas de peça
import-unpriced = Sem preço
import-more-rows = Linhas não listadas aqui: { $count }
import-prices-accept = Importar { $count } { $count ->
        [one] linha
       *[other] linhas
    }
import-prices-done = Preços importados para { $count } { $count ->
        [one] peça
       *[other] peças
    }

## Clauses about one row of a price list

import-row-clash = a linha { $row } traz “{ $part }” com valor diferente do da linha { $other }
import-row-overlong = a linha { $row } vai além da coluna { $column }; ponha entre aspas as células que contêm o separador
import-row-split = a linha { $row }, coluna { $column }, parece conter um valor partido em dois pela vírgula; ponha-o entre aspas ou escreva-o com os centavos e sem separador de milhar
import-row-not-amount = a linha { $row }, coluna { $column }, contém “{ $cell }”, que não é um valor
import-row-range = a linha { $row }, coluna { $column }, contém “{ $cell }”, que é negativo ou alto demais para um preço
import-row-ambiguous = a linha { $row }, coluna { $column }, contém o valor ambíguo “{ $cell }”, que pode ser { $whole } ou ter três casas decimais
import-row-ambiguous-cost = a linha { $row }, coluna { $column }, contém um valor ambíguo, cujos três últimos dígitos podem ser decimais
import-row-shared-sign = a linha { $row }, coluna { $column }, está em { $sign }, símbolo comum a várias moedas
import-row-currency = a linha { $row }, coluna { $column }, não contém um código de moeda
prices-row-formula = a linha { $row }, coluna { $column } tem uma fórmula sem valor gravado; abra o arquivo em um editor de planilhas e salve-o de novo
prices-row-no-quantity = a linha { $row }, coluna { $column } tem um total, e a linha não tem quantidade pela qual dividi-lo
prices-row-unit = a linha { $row }, coluna { $column } dá o preço por “{ $cell }”, que não é um número de peças
prices-row-zero = a linha { $row } indica zero para “{ $text }”, e isso não é um preço
prices-row-accessory = a linha { $row } (“{ $text }”) parece ser um acessório, uma peça de reposição ou um serviço para { $part }
prices-row-holder = a linha { $row } (“{ $text }”) parece ser um servidor ou uma placa que contém { $part }
prices-row-bare = a linha { $row } (“{ $text }”) parece ser um chassi vazio, e { $part } é cotado como sistema completo
prices-row-configured = a linha { $row } (“{ $text }”) parece ser um sistema completo, e { $part } é cotado sem as suas peças
prices-row-several = a linha { $row } (“{ $text }”) parece dar o preço de várias unidades de { $part }
prices-row-used = a linha { $row } (“{ $text }”) oferece { $part } de segunda mão
prices-row-unclear = a linha { $row } (“{ $text }”) pode ser { $part }, mas o texto não deixa isso claro
prices-row-base = a linha { $row } é só a base de { $part }, cuja configuração vai até a linha { $last }
prices-row-summed = as linhas { $row } a { $last } foram somadas para dar o preço de um { $part }
prices-row-option = a linha { $row } (“{ $text }”) faz parte da configuração de { $part }
prices-far-below = a linha { $row } põe “{ $part }” a menos de um terço do preço atual
prices-far-above = a linha { $row } põe “{ $part }” a mais do triplo do preço atual
prices-ask-rivals = as colunas { $columns } são ambíguas, pois qualquer uma pode ser a certa
prices-ask-unknown = as colunas { $columns } contêm valores, e nem todas dizem o que são
prices-ask-net = a coluna { $columns } é um preço com desconto, e pode ser o que você paga, e não o cliente
prices-ask-title = a lista diz ser de preços de compra, então a coluna { $columns } pode ser o seu custo
prices-ask-swapped = nas colunas { $columns }, o custo supera o preço, então os cabeçalhos podem estar trocados
prices-ask-currency-column = as colunas { $columns } contêm moedas, e não está claro qual é a do preço
prices-ask-totals = a coluna { $columns } pode ser o preço de uma peça ou de toda a quantidade da linha
prices-ask-configuration = as linhas { $row } a { $last } configuram um { $part }, e a primeira sozinha não é o seu preço
prices-lower-is-cost = A coluna { $column } é o preço mais baixo, então foi tomada como o seu custo, que o cliente nunca vê.
prices-net-as-price = A coluna { $column } foi tomada como o preço do cliente sem impostos. Confira se não é o que você paga.
prices-taxed-as-price = A coluna { $column } inclui impostos, e o projeto soma a ela os seus.
prices-column-unread = A coluna { $column } também contém valores, e não foi lida.
import-locked-workbook = tem senha ou está danificado; salve-o sem senha ou como CSV

## Models

import-model-none = não é o config.json de um modelo, pois não tem hidden_size nem num_hidden_layers
import-model-two-stacks = ele descreve um codificador com decodificador, e só modelos apenas com decodificador podem ser dimensionados
import-model-missing = a chave { $key } está ausente ou é zero
import-model-invalid = a chave { $key } contém { $found }, que não é uma quantidade possível
import-model-unknown-type = O tipo de modelo “{ $name }” é desconhecido. Ele foi contado como um transformer comum, pelas chaves conhecidas; confira o número de parâmetros.
import-model-unknown-layers = Estes tipos de camada são desconhecidos e foram contados como atenção completa: { $kinds }.
import-model-short-list = O arquivo descreve { $listed } das { $layers } camadas. Presume-se que as demais sigam o padrão.
import-model-unread = Estas chaves não foram compreendidas e podem alterar os números: { $keys }.
import-model-sparse = A atenção esparsa não é modelada, então contextos longos podem levar menos tempo que o previsto.
import-log-cut = O log lista { $listed } ranks, mas as suas duas larguras de banda mostram que { $gpus } GPUs rodaram.
import-log-same-name = Servidores do log têm o mesmo nome. Os números de dispositivo se repetem, então foram contados { $servers }.
import-log-other-gpu = O teste rodou em { $found }, e este projeto tem { $gpu }.
import-log-other-share = O teste usou { $found } GPUs de cada servidor, e os deste projeto têm { $gpus }, então passou por outra parcela dos adaptadores. Rode-o em todas as GPUs.
import-log-one-domain = As GPUs do teste cabem em um domínio NVLink de { $gpus }, então ele pode não ter passado pela rede. Rode-o em mais de um domínio.
import-log-too-fast = O resultado passa do dobro do que as portas de um servidor levam neste projeto, então o teste passou por outros links, como NVLink.
import-model-vision = O codificador de imagens não entra na conta.
import-model-vision-sized = O codificador de imagens, com cerca de { $billions } bi de parâmetros, não entra na conta.
import-model-audio = O codificador de áudio não entra na conta.
import-model-draft = As camadas opcionais de previsão de vários tokens não entram na conta.
import-model-quantised = Os pesos publicados são quantizados ({ $method }). Cada carga escolhe a própria precisão.
import-model-name = Nome
import-model-count = Corrigir a contagem
import-model-count-help = O arquivo não informa o total, que foi calculado. Se você souber o número certo, a largura dos blocos feed-forward ou dos especialistas é ajustada a ele.
import-count-impossible = Um modelo com esta arquitetura não pode ter esse número de parâmetros: só a atenção e os embeddings já têm mais.
import-use = Usar em
import-use-instead = No lugar de { $model } ({ $kind })
import-use-serving = Nova carga de inferência
import-use-finetuning = Nova carga de ajuste fino
import-use-training = Nova carga de treinamento
import-use-later = Nada por enquanto
import-model-replaces = Ele substitui o modelo de mesmo nome no projeto.
import-model-accept = Adicionar o modelo
import-model-done = { $name } agora está entre os modelos do projeto
import-model-forget = Remover da lista
caveat-model-partly-understood = Parte da configuração deste modelo não foi compreendida; seu tamanho e seu cache não estão verificados.
model-parameters = Parâmetros
model-active = Ativos por token
model-experts = { $active } de { $all } por token
model-sliding = { $count } com janela de { $window }
model-uncached = { $count } sem cache
model-attention = Cabeças de atenção
model-grouped = { $heads } · { $cached } para chaves e valores
model-latent = { $heads } · cache latente
model-cache = Cache de 16 bits para { $context } tokens
model-state = Estado fixo por sequência

## Measured bandwidth

import-log-none = não é uma saída do nccl-tests, pois nenhuma tabela tem as colunas algbw e busbw
import-log-no-rows = o teste não tem nenhuma linha com busbw utilizável
import-log-failed = a linha { $line } acusa valores errados; o teste falhou e sua velocidade não tem valor
import-log-wrong = ele acusa valores errados; o teste falhou e sua velocidade não tem valor
import-log-other-test = { $name } não mostra a banda dos enlaces de um servidor; execute all_reduce_perf ou all_gather_perf
import-log-split = os ranks foram divididos em grupos; repita o teste com todos em um só
import-log-one-gpu = o teste rodou em uma só GPU e não passou por nenhum enlace
import-log-tiny = a maior mensagem tem { $bytes } bytes, o que mede latência; repita o teste com -e 1G ou mais
import-log-small = A maior mensagem tem só { $mebibytes } MiB; os enlaces podem ser mais rápidos que isso. Um teste com -e 1G ou mais tiraria a dúvida.
import-log-unfinished = O log termina antes da verificação final do teste e pode estar truncado.
import-run = Execução
import-bus-bandwidth = Banda (busbw) com mensagens de { $size }
import-test = Teste
import-test-gpus = GPUs no teste
import-test-servers = Servidores no teste
import-to-be-said = Não consta no log
import-measured-on = Medido em
import-measured-on-note = A medição substitui a banda presumida em todas as opções que têm estes enlaces.
import-network = Rede
import-port-rate = Todas as portas de um servidor
import-gpu = GPU
import-gpu-links = Enlaces entre as GPUs
import-direct-links = Diretos, como NVLink
import-other-links = Esta solução tem outros enlaces ({ $links }); suas previsões não vão mudar.
import-bandwidth-accept = Usar a medição
import-bandwidth-done = A medição agora vale para { $links }
import-bandwidth-short = Importar log…
tested-heading = Banda medida
tested-direct = enlaces diretos da { $gpu }
tested-pcie = PCIe com a { $gpu }
tested-summary = { $rate } em { $test } de { $size }, com { $gpus } GPUs em { $servers } { $servers ->
        [one] servidor
       *[other] servidores
    }
tested-in-use = Substitui a banda presumida.
tested-unused = Sem uso: nenhuma carga desta opção passa por estes enlaces.
tested-remove = Remover o teste
tested-pair = Um all-reduce entre dois servidores pode ser mais rápido que entre vários; clusters maiores podem ficar abaixo dele.
tested-pair-capped = Entre dois servidores, um all-reduce pode superar a taxa das portas. Isso não vale para mais servidores; as previsões usam { $ceiling }.
tested-capped = O resultado supera o que um anel transporta por estas portas; as previsões usam { $ceiling }.
caveat-tested = A medição do cliente substitui a banda presumida de { $links }: { $result }.
figure-tested-network = Banda medida entre servidores
figure-tested-server = Banda medida dentro do servidor
figure-tested-bus = Banda (busbw) no nccl-tests
figure-tested-senders = Tráfego que sai do servidor, em GPUs
figure-tested-ceiling = Teto de um anel, a 96% da taxa das portas

## The command line

cli-help-model = Mostra o que se entende de um config.json do Hugging Face ou adiciona o modelo a um projeto
cli-help-prices = Mostra o que se entende de uma lista de preços ou a aplica a um projeto
cli-help-bandwidth = Mostra o resultado do nccl-tests ou o aplica às previsões de um projeto
cli-help-into = O projeto a alterar
cli-help-config = A configuração do modelo
cli-help-context = Tokens da sequência em cache; por padrão, a mais longa do modelo
cli-help-parameters = O número real de parâmetros, se o calculado estiver errado
cli-help-model-name = O nome do modelo
cli-help-workload = A carga que recebe o modelo, a partir de 1
cli-help-list = A lista de preços, em CSV ou XLSX
cli-help-list-costs = Mostra também os custos, que o cliente não deve ver
cli-help-sheet = A planilha da pasta de trabalho
cli-help-part-column = A coluna de peças, por título ou letra
cli-help-price-column = A coluna de preços de lista, ou none
cli-help-cost-column = A coluna de custos, ou none
cli-help-decimal = O separador decimal de valores ambíguos, como 1.234
cli-help-currency = A moeda dos valores que não indicam nenhuma; por padrão, a do projeto
cli-help-rate = Quanto vale uma unidade de outra moeda na do projeto
cli-help-log = A saída do nccl-tests, em texto ou JSON
cli-help-test = O teste, se o log não indica nenhum ou indica vários
cli-help-test-gpus = As GPUs do teste, se o log não as lista
cli-help-test-servers = Os servidores do teste, se o log não os lista
cli-help-remove-tests = Remove as bandas medidas do projeto
cli-no-such-workload = O projeto não tem uma carga { $number } que use um modelo.
cli-not-a-currency = espera-se um código de três letras, como EUR
cli-not-a-rate = esperam-se um código e uma taxa, como EUR=1.08
cli-no-such-sheet = nenhuma planilha chamada “{ $name }” contém uma tabela
cli-no-such-column = não há coluna “{ $name }”; as colunas são { $columns }
cli-column-needed = falta uma coluna entre { $columns }; indique-a com --{ $role }-column
cli-settle-number = { $cause }; decida com --decimal point ou --decimal comma
cli-settle-currency = { $cause }; indique qual com --currency
cli-row-unpriced = linha { $row }: “{ $part }” não tem preço e foi ignorada
cli-row-unmatched = linha { $row }: “{ $part }” não foi reconhecida, pois nenhuma peça tem esse id ou nome
cli-row-unsure = linha { $row }: “{ $part }” não foi reconhecida; escreva o id da peça desejada ({ $parts })
cli-one-sheet = Das planilhas { $sheets }, só { $sheet } foi lida. Escolha outra com --sheet.
cli-no-prices = Nenhuma linha dá preço a uma peça conhecida; o projeto não foi alterado. { $first }
cli-currency-needed = Alguns valores indicam a moeda e outros não. Informe a dos demais com --currency ({ $codes }).
cli-rate-needed = A lista tem valores em { $code }, e a moeda do projeto é { $own }. Informe a taxa com --rate { $code }=TAXA.
cli-bandwidth = Teste: { $test }; GPUs: { $gpus }; servidores: { $servers }; busbw com { $size }: { $rate }
cli-no-such-test = O log não tem essa execução.
import-model-confirm = A contagem confere com a ficha do modelo
import-model-defaults = deixa os tamanhos do seu modelo de linguagem { $name } aos padrões de uma biblioteca; importe o config.json desse modelo
import-model-encoder = É um codificador. Não mantém cache nem escreve texto.
cli-several-runs = O log tem { $count } execuções, e foi lida a { $number }. Escolha outra com --run ou --test.
cli-ranks-unknown = O log não lista todos os ranks. Informe as quantidades com --gpus e --servers.
cli-test-unknown = O log não indica o teste. Informe-o com --test.
cli-nothing-tested = A opção atual do projeto não tem servidores com GPU a cujos enlaces o teste se aplique.
