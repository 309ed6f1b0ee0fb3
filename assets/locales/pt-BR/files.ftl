## What went wrong with a file. $cause is one of the clauses below.

file-unread = Não foi possível ler { $file }: { $cause }.
file-unwritten = Não foi possível gravar { $file }: { $cause }.
file-text-unread = Não foi possível ler o texto: { $cause }.
file-at = na linha { $line }, coluna { $column }, { $cause }
file-not-found = o arquivo não existe
file-no-folder = a pasta não existe
file-no-permission = a permissão foi negada
file-read-only = o arquivo é somente leitura
file-is-folder = trata-se de uma pasta
file-disk-full = o disco está cheio
file-system-error = o sistema informa “{ $detail }”
file-too-large = o tamanho passa do limite de { $limit } MiB
file-empty = não há conteúdo
file-changed-meanwhile = outro programa o alterou enquanto este comando era executado; execute-o de novo
file-busy = outro comando ainda o está alterando; tente de novo quando ele terminar
file-not-text = não é um arquivo de texto, ou está danificado
file-not-utf8 = o texto não é UTF-8 válido; salve-o de novo nessa codificação
file-not-a-project = não é um projeto do Rackwright
file-newer-format = o formato é o { $found }, de um Rackwright mais recente, e esta versão lê até o formato { $known }
file-out-of-range = { $place } vale { $found }, mas deve estar entre { $lowest } e { $highest }
file-repeated = { $place } contém { $what } duas vezes
file-unknown-field = o campo “{ $found }” não existe; os campos aqui são { $known }
file-unknown-choice = a opção “{ $found }” não existe; as opções aqui são { $known }
file-missing-field = falta o campo “{ $field }”
file-repeated-field = o campo “{ $field }” aparece duas vezes
file-expected-price = espera-se um valor como "1234.50"
file-not-a-date = espera-se uma data como 2026-12-25, e “{ $found }” não é uma
file-not-base64 = espera-se um logotipo em Base64
file-ends-early = o texto termina antes do esperado; o arquivo provavelmente foi truncado
file-expected-comma = falta uma vírgula ou o fechamento de um parêntese ou colchete
file-expected-count = espera-se um número inteiro dentro da faixa do campo
file-expected-number = espera-se um número
file-expected-flag = espera-se true ou false
file-expected-text = espera-se um texto entre aspas duplas
file-expected-name = espera-se um nome
file-expected-colon = falta um sinal de dois-pontos
file-expected-bracket = espera-se a abertura de um parêntese ou colchete
file-unclosed-quote = há aspas que não foram fechadas
file-trailing-text = há texto após o fim do projeto
file-text-unwritten = Não foi possível gravar a exportação: { $cause }.
file-not-a-folder = já existe um arquivo com esse nome
file-too-deep = há mais de { $limit } níveis de parênteses aninhados
file-too-many-links = a solução tem { $found } links, e uma exportação lista no máximo { $limit }
file-too-many-rows = seriam { $found } linhas, e uma planilha comporta { $limit }; exporte em CSV
file-syntax = o texto não é RON válido ({ $detail })
file-missing-columns = o cabeçalho não tem { $count ->
        [1] a coluna
       *[other] as colunas
    } { $names }

## Cells of a table that cannot be read

sheet-ambiguous = a coluna { $column } contém "{ $cell }", que pode ser { $one } ou { $other }; escreva sem separador de milhar ou com uma quarta casa decimal
sheet-repeated-column = duas colunas se chamam { $column } e divergem entre si
sheet-overlong-row = a linha tem mais células que o cabeçalho; ponha entre aspas as células que contêm o separador

## Exported tables

csv-section = Seção
csv-group = Grupo
csv-part = Peça
csv-part-number = Código da peça
csv-description = Descrição
csv-length = Comprimento (m)
csv-quantity = Quantidade
csv-unit-price = Preço unitário ({ $currency })
csv-total = Total ({ $currency })
csv-price-basis = Base do preço
csv-indicative = indicativo
csv-assumed = presumido
csv-quoted = cotado
csv-unpriced = sem preço
csv-cable = Cabo
csv-network = Rede
csv-from-device = Equipamento de origem
csv-from-rack = Rack de origem
csv-from-cage = Conector de origem
csv-from-port = Porta de origem
csv-to-device = Equipamento de destino
csv-to-rack = Rack de destino
csv-to-cage = Conector de destino
csv-to-port = Porta de destino
csv-speed = Velocidade (Gb/s)
csv-pieces = Peças
csv-from-module = Módulo de origem
csv-to-module = Módulo de destino
csv-uplink = uplink
csv-fabric-manager = Gerenciador da malha
csv-from-group = Grupo de origem
csv-to-group = Grupo de destino

## A measure of a field that is beyond its limits

place-count = o número de { $path }
place-devices = o número de equipamentos em { $path }
place-bytes = o tamanho de { $path } em bytes
place-capitals = o número de maiúsculas em { $path }
place-embedded = a soma de { $path } embutida em um preço
place-alike = o número de peças iguais em { $path }
