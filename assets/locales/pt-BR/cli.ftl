## Help

cli-help-about = Dimensiona servidores e clusters de GPUs sem abrir uma janela
cli-help-statuses = Código de saída: 0 ao concluir, 1 quando report encontra erros na solução, 2 para entrada inválida.
cli-help-new = Grava um projeto com a configuração padrão de um servidor, cabeado e montado em racks
cli-help-report = Mostra os balanços, as redes e os apontamentos de um projeto
cli-help-export = Grava a proposta, a lista de materiais, a lista de cabos, o diagrama ou arquivos para o NetBox ou o Slurm
cli-help-estimate = Prevê velocidade e memória para cada linha de uma tabela
cli-help-catalog = Lista as peças e os modelos incluídos, com seus ids
cli-help-json = Mostra em JSON
cli-help-server = O servidor, pelo id no catálogo
cli-help-count = Quantos servidores
cli-help-project-output = O arquivo de projeto a gravar
cli-help-switch = O switch, pelo id; por padrão, um adequado aos servidores
cli-help-oversubscription = Dos uplinks dos leaves, como 2 ou 2:1
cli-help-planes = Cópias independentes da malha
cli-help-manager-ports = Portas de leaf reservadas a um gerenciador da malha
cli-help-per-rack = Exatamente este número de servidores por rack, mesmo além dos limites
cli-help-feeds = Circuitos de alimentação de cada rack
cli-help-phases = Fases de cada circuito
cli-help-volts = Tensão de cada circuito, entre fases se for trifásico
cli-help-amps = O disjuntor de cada circuito
cli-help-derating = A fração do disjuntor que uma carga contínua pode usar, como 0.8
cli-help-rack-cooling = O calor que a sala retira do ar de um rack
cli-help-client = O nome do cliente, para a proposta
cli-help-project = O arquivo de projeto
cli-help-option = A opção, por nome ou letra; por padrão, a atual
cli-help-phase = A etapa; 0 é a primeira compra
cli-help-export-output = O arquivo a gravar: .pdf, .xlsx, .csv, .svg, .drawio, .zip ou .conf; para o NetBox, também uma pasta
cli-help-what = O que gravar; por padrão, segue a extensão, e um .xlsx ou .csv é a lista de materiais
cli-help-lang = O idioma da exportação
cli-help-date = A data da proposta; por padrão, hoje
cli-help-table = O tipo de caso
cli-help-cases = Uma tabela com cabeçalho e uma linha por caso

## Refusals

cli-error = erro: { $text }
cli-warning = aviso: { $text }
cli-number-range = esperava-se um número de { $lowest } a { $highest }
cli-no-server = O catálogo não tem o servidor “{ $id }”. Os servidores são { $known }.
cli-no-switch = O catálogo não tem o switch “{ $id }”. Os switches são { $known }.
cli-no-option = O projeto não tem a opção “{ $name }”. As opções são { $known }.
cli-no-phase = O projeto não tem a etapa { $phase }. { $last ->
        [0] Há apenas a etapa 0, a primeira compra.
       *[other] As etapas vão de 0, a primeira compra, a { $last }.
    }
cli-no-fault = Nada neste projeto se chama “{ $name }”. Podem falhar: { $known }.
cli-wrong-extension = A extensão da saída deve corresponder ao que é exportado: .pdf para a proposta, .xlsx ou .csv para as listas de materiais e de cabos, .svg ou .drawio para o diagrama, .zip ou uma pasta com --what netbox e .conf para o Slurm.
cli-no-language = Esta versão do Rackwright não escreve em “{ $tag }”. --lang aceita: { $known }.
cli-no-output = Não foi possível escrever na saída padrão: { $detail }.
cli-row-problem = linha { $row }: { $problem }
cli-rows-unanswered = { $count ->
        [1] Não há estimativa para a { $first }
       *[other] { $count } linhas ficaram sem estimativa. A primeira é a { $first }
    }

## Results

cli-written = Arquivo { $file } gravado.
cli-project-written = Arquivo { $file } gravado: { $size }.
cli-size = { $gpus } { $gpus ->
        [1] GPU
       *[other] GPUs
    } em { $servers } { $servers ->
        [1] servidor
       *[other] servidores
    }{ $racks ->
        [0] { "" }
        [1] { " " }e 1 rack
       *[other] { " " }e { $racks } racks
    }
cli-choice = Opção { $option }, etapa { $phase }
cli-heat = Calor
cli-indicative-price = Preço indicativo
cli-equipment = Equipamentos
cli-no-findings = Nenhum apontamento.
cli-finding = { $title }. { $detail }
cli-accepted = Aceito: { $reason }
cli-fix = Correção: { $fix }
cli-id = Id
cli-name = Nome
cli-kind-server = Servidores
cli-kind-gpu = GPUs
cli-kind-cpu = CPUs
cli-kind-memory = Memória
cli-kind-nic = Placas de rede
cli-kind-drive = Discos
cli-kind-switch = Switches
cli-kind-cable = Cabos e módulos
cli-kind-rack = Racks
cli-kind-pdu = PDUs
cli-kind-ups = No-breaks
cli-kind-coolant-unit = CDUs
cli-kind-model = Modelos
