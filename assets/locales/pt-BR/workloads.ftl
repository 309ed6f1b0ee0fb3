### Findings, fixes and figures of workloads.

## How a finding names its workload, at the start of a sentence

workload-subject = { $kind ->
        [simulation] A simulação
        [vision] O treinamento de visão
        [independent] O lote de tarefas
        [assistant] O assistente
        [document-search] A busca em documentos
        [coding] O assistente de código
        [agent] O trabalho dos agentes
        [speech] A transcrição
        [cameras] A análise das câmeras
        [images] A geração de imagens
        [notebooks] O serviço de notebooks
        [finetuning] O retreino
        [named] { $workload }
       *[other] A carga de trabalho
    }

## Why there is no prediction

unpredicted-no-gpus = inclua um servidor com GPUs para ver a velocidade
unpredicted-no-processors = inclua um servidor com processadores e memória para ver a velocidade
unpredicted-no-network = abrange servidores que nenhuma rede interliga
unpredicted-no-model = escolha um modelo
unpredicted-unreachable = nenhuma quantidade destas GPUs cumpre as metas de latência
unpredicted-split-heads = suas { $heads } cabeças de atenção não se dividem entre { $ways } GPUs
unpredicted-split-experts = seus { $experts } especialistas não se dividem entre { $ways } GPUs
unpredicted-split-layers = suas { $layers } camadas não preenchem { $ways } estágios de pipeline
unpredicted-split-gpus = a divisão escolhida exige { $needed } GPUs e dispõe de { $available }
unpredicted-split-width = sua largura feed-forward de { $width } não se divide entre { $ways } GPUs
unpredicted-split-groups = uma divisão entre { $ways } GPUs corta seus grupos de quantização de { $block }
unpredicted-split-no-experts = não há especialistas para distribuir
unpredicted-split-stage = especialistas em { $ways } GPUs exigem um estágio com esse número de GPUs, ou um múltiplo
unpredicted-foreign-engine = o TensorRT-LLM só roda em GPUs da NVIDIA

## Goals

finding-no-goal = { workload-subject } não tem meta
finding-no-goal-detail = Sem um prazo, uma taxa ou uma latência a cumprir, não há como saber se a solução é pequena ou grande demais.
fix-set-deadline = Definir meta de { $goal }
fix-set-runs = Definir meta de { $goal } { per-day }
fix-set-targets = Meta: 1 s, depois 25 tokens/s
finding-deadline-missed = { workload-subject } não cumpre o prazo
finding-deadline-missed-detail = A execução leva cerca de { $demand }, e a meta é de { $limit }.
finding-runs-missed = { workload-subject } fica abaixo da meta
finding-runs-missed-detail = A solução conclui cerca de { $demand } { per-day }, e a meta é de { $limit }.
fix-workload-cards = Usar { $count } × { $part } por servidor
fix-workload-servers = Incluir { $count } { $count ->
        [1] servidor
       *[other] servidores
    }
finding-overloaded = { workload-subject } não acompanha a demanda
finding-overloaded-detail = Chegam { $demand } requisições por segundo, e estas GPUs atendem { $limit }.
latency-demand = { $statistic ->
        [p99] { $demand } (p99)
       *[mean] { $demand }
    }
finding-tokens-slow = { workload-subject } responde devagar demais
finding-tokens-slow-detail = Com esta carga, cada token leva { latency-demand }, e a meta é de { $limit }.
finding-first-token-slow = { workload-subject } demora a iniciar as respostas
finding-first-token-slow-detail = Com esta carga, o primeiro token leva { latency-demand }, e a meta é de { $limit }.
finding-no-spare = { workload-subject } não tem servidor de reserva
finding-no-spare-detail = Com um servidor parado, os demais não sustentam a carga dentro das metas.
finding-replica-spans = Uma réplica abrange vários servidores
finding-replica-spans-detail = { workload-subject } usa { $gpus } GPUs por réplica, e apenas { $island } se comunicam sem passar pela rede. Todo token a atravessa, e a falha de qualquer um desses servidores para a réplica.

## Fit

finding-split-heads = { workload-subject } não se divide em { $ways } partes
finding-split-heads-detail = O paralelismo de tensor distribui por igual entre as GPUs { $heads } cabeças de atenção, { $cached } delas para chaves e valores. Isso não é possível com { $ways }.
finding-split-experts = Os especialistas não se dividem em { $ways } partes
finding-split-experts-detail = { workload-subject } tem { $experts } especialistas roteados, e todas as GPUs devem receber o mesmo número.
finding-split-layers = O pipeline tem mais estágios que camadas
finding-split-layers-detail = { workload-subject } tem { $layers } camadas para { $ways } estágios.
finding-split-gpus = A divisão escolhida exige mais GPUs
finding-split-gpus-detail = { workload-subject } prevê o uso de { $needed } GPUs ao mesmo tempo, e só é possível reunir { $available }.
finding-split-width = { finding-split-heads }
finding-split-width-detail = Cada GPU precisa receber a mesma parte da largura feed-forward de { $width }, e { $ways } não a divide.
finding-split-groups = { finding-split-heads }
finding-split-groups-detail = Seus pesos são quantizados em grupos de { $block }. Uma largura de { $width } entre { $ways } GPUs dá partes de { $piece }, que cortam esses grupos, e o modelo não carrega.
finding-split-blocks = { workload-subject } pode não carregar se dividido em { $ways } partes
finding-split-blocks-detail = Seus pesos FP8 usuais vêm em blocos de { $block }. Uma largura de { $width } entre { $ways } GPUs dá partes de { $piece }, que cortam esses blocos. Uma divisão mais estreita ou o paralelismo de especialistas evita isso.
finding-beyond-context = As requisições excedem o contexto do modelo
finding-beyond-context-detail = { workload-subject } aceita { $limit } tokens, e uma requisição com sua resposta tem { $demand }. Os motores a recusam até que o contexto seja ampliado, o que pode custar qualidade.
fix-shorter-prompts = Encurtar os prompts para { $tokens } tokens
fix-tuned-software = Usar software otimizado
finding-split-no-experts = Não há especialistas para distribuir
finding-split-no-experts-detail = { workload-subject } está configurado com paralelismo de especialistas, e o modelo é denso.
finding-split-stage = As GPUs dos especialistas não dividem um estágio
finding-split-stage-detail = { workload-subject } distribui seus especialistas em { $ways } GPUs, então um estágio precisa desse número, ou de um múltiplo.
finding-foreign-engine = O motor não roda em: { $part }
finding-foreign-engine-detail = { workload-subject } está configurado com o TensorRT-LLM, que precisa de GPUs da NVIDIA.
fix-use-vllm = Usar o vLLM
fix-free-layout = Usar divisão automática
finding-vram-not-pooled = A memória das GPUs não se soma sozinha
finding-vram-not-pooled-detail = { workload-subject } exige { $demand } em cada GPU na configuração atual, e uma GPU oferece { $limit }. Com outra divisão, cabe. O NVLink acelera a divisão, mas não transforma duas GPUs em uma.
finding-job-fit = Uma tarefa não cabe em uma GPU
finding-job-fit-detail = Cada tarefa exige { $demand }, e uma GPU tem { $limit }. Ela não aproveita a memória das outras GPUs.
finding-training-fit = { workload-subject } não cabe na memória de GPU
finding-training-fit-detail = Pesos, gradientes, otimizador e ativações exigem no mínimo { $demand } em cada GPU, e uma GPU tem { $limit }.
finding-serving-fit = { workload-subject } não cabe na memória de GPU
finding-serving-fit-detail = Pesos e cache exigem { $demand } em cada GPU, e o motor de inferência pode usar { $limit }.
finding-cache-fit = O cache não comporta todos os usuários
finding-cache-fit-detail = { workload-subject } exige { $demand } em cada GPU com todas as conversas no comprimento máximo, e o motor de inferência pode usar { $limit }. Alguns usuários teriam de esperar.
finding-grid-fit = A grade não cabe na memória
finding-grid-fit-detail = A parcela de células de cada servidor exige { $demand }, e ele tem { $limit }.
fix-tune-method = Usar { $method ->
        [qlora] QLoRA
       *[lora] LoRA
    }
fix-tune-instead = Usar ajuste fino com { $method ->
        [qlora] QLoRA
       *[lora] LoRA
    }
fix-tune-length = Usar sequências de { $tokens } tokens
fix-tune-recompute = Recalcular ativações
fix-tune-batch = Usar microlotes de { $count }
fix-quantise = { $step ->
        [cache] Manter o cache em FP8
        [fp8] Usar pesos e cache em FP8
        [q8] Usar pesos Q8_0 e cache de 8 bits
        [q4] Usar pesos Q4_K_M e cache de 8 bits
       *[int4] Usar pesos de 4 bits e cache FP8
    }
finding-narrow-numbers = A { $part } não tem a precisão escolhida
finding-narrow-numbers-detail = { workload-subject } pede uma aritmética que esta GPU não tem. A previsão usa a precisão imediatamente superior.
fix-use-bf16 = Treinar em BF16
fix-use-fp8 = Treinar em FP8
fix-use-int4 = Usar 4 bits (AWQ, GPTQ)
finding-weak-fp64 = A { $part } é lenta em precisão dupla
finding-weak-fp64-detail = Ela atinge { $rate } em FP64. GPUs feitas para simulação entregam dez vezes isso ou mais.
fix-use-cpus = Rodar nos processadores

## Links

finding-servers-apart = { workload-subject } usa { $working } de { $all } servidores
finding-servers-apart-detail = Os servidores só dividem uma tarefa se uma rede os interligar. Os demais ficam ociosos.
fix-join-servers = Criar uma rede para eles
fix-faster-network = Recabear com { $count } × { $part }
finding-rdma-missing = Os servidores trocam dados por TCP
finding-rdma-missing-detail = { workload-subject } rodaria ao menos { $gain } mais rápido na melhor rede RDMA que estes servidores aceitam.
fix-run-as-roce = Operar a rede com RoCE
finding-fabric-speed = Uma rede mais rápida compensaria
finding-fabric-speed-detail = { workload-subject } rodaria ao menos { $gain } mais rápido com as melhores placas de rede que estes servidores aceitam, em uma rede não bloqueante.
finding-gradients-dominate = As GPUs esperam pelos gradientes
finding-gradients-dominate-detail = { workload-subject } passa { $share } de cada passo trocando gradientes e pesos.
finding-split-crosses-network = O modelo dividido atravessa a rede
finding-split-crosses-network-detail = { workload-subject } gasta { $share } de cada passo transferindo ativações entre GPUs. Esse tráfego deveria ficar dentro de um servidor.
finding-halo-dominates = O solver espera pelos vizinhos
finding-halo-dominates-detail = { workload-subject } gasta { $share } de cada passo em trocas de fronteira e reduções. Cada servidor adicional renderá menos.
finding-nvlink-needed = O PCIe limita as GPUs
finding-nvlink-needed-detail = { workload-subject } rodaria cerca de { $gain } mais rápido se as GPUs de cada servidor tivessem NVLink comutado.
fix-fit-bridges = Usar pontes NVLink (+{ $gain })
finding-nvlink-unneeded = Links diretos entre GPUs rendem pouco aqui
finding-nvlink-unneeded-detail = Só com PCIe, o trabalho nestes servidores manteria { $kept } da velocidade. Se não houver outras cargas no futuro, placas PCIe bastam.
fix-drop-bridges = Dispensar as pontes
finding-ethernet-enough = 100 GbE bastaria
finding-ethernet-enough-detail = Com uma porta comum de 100 GbE por servidor, o trabalho nestes servidores manteria { $kept } da velocidade. A rede RDMA só compensa se houver outras cargas no futuro.
fix-rewire-ethernet = Recabear com 100 GbE

## Feeding the GPUs

finding-storage-starves = O armazenamento deixa as GPUs sem dados
finding-storage-starves-detail = { workload-subject } leria { $demand }, e o armazenamento entrega { $limit }. As GPUs trabalham { $busy } do tempo.
finding-loaders-starve = Faltam núcleos para ler os dados
finding-loaders-starve-detail = { workload-subject } exige { $demand } núcleos de leitura por GPU e dispõe de { $limit }. As GPUs trabalham { $busy } do tempo.
fix-loader-cpu = Trocar por { $part }
finding-slow-checkpoints = Os checkpoints custam { $lost } do tempo
finding-slow-checkpoints-detail = Cada um interrompe o treinamento por { $stall }, e espera-se uma falha a cada { $failures }. Um armazenamento mais rápido também ajudaria.
fix-background-checkpoints = Gravar em segundo plano
finding-long-run-ecc = Execução longa sem memória ECC
finding-long-run-ecc-detail = { workload-subject } roda por { $time }. Um único bit invertido na memória do sistema pode comprometer o resultado sem que ninguém perceba.
fix-long-run-ecc = Usar memória ECC

## Checks and figures

check-workload-vram = Carga de trabalho
check-workload-server = Simulação, por servidor
figure-time-to-train = Tempo de treinamento
figure-tokens-to-train = Tokens de treinamento
figure-token-speed = Vazão
figure-tokens-per-step = Tokens por passo
figure-sequences-per-step = Sequências por passo
figure-sequence-length = Tamanho da sequência
figure-sequences-per-pass = Sequências por GPU e passagem
figure-passes-per-step = Passagens por passo
figure-gpus-at-work = GPUs em uso
figure-operations-per-token = Operações por token
figure-peak-operations = Pico denso de 16 bits por segundo
figure-utilisation = Fração do pico (MFU)
figure-step-time = Tempo por passo
figure-step-compute = Cálculo matricial
figure-step-recompute = Recálculo
figure-step-streaming = Acesso à memória
figure-step-tensor = Tráfego de tensor
figure-step-context = Tráfego de contexto
figure-step-expert = Tráfego de especialistas
figure-step-pipeline = Tráfego do pipeline
figure-step-bubble = Bolha do pipeline
figure-step-data = Tráfego de gradientes
figure-step-stragglers = Retardatários
figure-step-work = Processamento
figure-step-solver = Resolução
figure-step-halo = Troca de halo
figure-step-reductions = Reduções
figure-all-the-time = Todo o tempo
figure-lost-to-checkpoints = Checkpoints e retrabalho
figure-lost-to-restarts = Reinícios
figure-useful-share = Fração útil do tempo
figure-gpu-time-between-failures = Tempo entre falhas de uma GPU
figure-time-between-failures = Tempo entre falhas
figure-young-interval = Intervalo de Young, √(2 × pausa × tempo entre falhas)
figure-daly-correction = Correção de Daly
figure-checkpoint-interval = Intervalo ideal de checkpoint
figure-checkpoint-stall = Pausa por checkpoint
figure-memory-per-gpu = Memória por GPU
figure-held-weights = Pesos
figure-held-gradients = Gradientes
figure-held-optimizer = Otimizador
figure-held-activations = Ativações
figure-held-reserve = Driver e folga
figure-held-cache = Cache KV
figure-held-workspace = Temporários
figure-cache-per-user = Cache máximo por usuário
figure-users-per-replica = Usuários por réplica
figure-engine-share = Fração usada pelo motor de inferência
figure-engine-memory = Memória do motor de inferência
figure-first-token = Tempo até o 1º token
figure-per-token = Tempo por token
figure-first-token-p99 = Tempo até o 1º token, p99
figure-per-token-p99 = Tempo por token, p99
figure-tail-factor = A mais lenta em cem, sobre a média
figure-first-reading = Leitura do prompt
figure-first-reception = Recepção e encaminhamento
figure-first-waiting = Espera por outras requisições
figure-token-device = Pesos e cache
figure-token-gaps = Lançamento e amostragem
figure-token-traffic = Tráfego entre GPUs
figure-token-prompts = Prompts de outros
figure-tokens-per-prompt = Tokens por prompt
figure-prompt-speed = Taxa de leitura de um prompt
figure-cache-tokens = Tokens no cache de uma réplica
figure-request-capacity = Requisições/s na meta
figure-whole-capacity = Toda a capacidade
figure-capacity-used = Capacidade em uso
figure-spare-capacity = Capacidade livre
figure-one-token = Um token
figure-speed-per-user = Velocidade por usuário
figure-requests-in-progress = Requisições em curso
figure-time-per-request = Tempo por requisição
figure-requests-per-second = Requisições por segundo
figure-tokens-per-answer = Tokens por resposta
figure-output-speed = Saída
figure-cache-slots = Requisições que cabem no cache
figure-steps-per-run = Passos por execução
figure-run-time = Tempo por execução
figure-one-day = Um dia
figure-one-hour = Uma hora
figure-runs-per-day = Execuções por dia
figure-computing-share = Fração do tempo em cálculo
figure-cells-per-rank = Células por processo
figure-cells-per-server = Células por servidor
figure-halo-share = Fração de células na fronteira
figure-memory-per-cell = Memória por célula
figure-memory-per-server = Memória por servidor
figure-solver-memory = Memória para o solver
figure-gpus-per-server = GPUs por servidor
figure-storage-supply = Leitura disponível sobre a exigida
figure-core-supply = Núcleos sobre os exigidos
figure-gpu-busy = Ocupação das GPUs
figure-loader-cores = Núcleos de leitura por GPU
figure-loader-read = Taxa de leitura exigida
figure-images-per-fed-gpu = Imagens por segundo em uma GPU ocupada
figure-image-speed = Imagens por segundo
figure-images-in-set = Imagens
figure-epochs = Épocas
figure-job-duration = Tempo por tarefa
figure-jobs-per-day = Tarefas por dia
figure-start-up = Início da tarefa
figure-sample-time = Tempo por amostra em uma GPU
figure-samples-per-second = Amostras por segundo
figure-samples-per-item = Amostras por unidade
figure-samples-per-gpu = Amostras simultâneas em uma GPU
figure-operations-per-sample = Operações por amostra
figure-items-to-train = Quantidade para treinar
figure-daily-audio = Horas de áudio por dia
figure-daily-pages = Páginas por dia
figure-daily-queries = Consultas por dia
figure-daily-texts = Textos por dia
figure-daily-frames = Quadros por dia
figure-daily-images = Imagens por dia
figure-measured-correction = Medido sobre previsto
figure-time-per-result = Tempo necessário
figure-paying-gpus = GPUs
figure-paying-servers = Servidores
figure-cost-of-run = Custo de uma execução
figure-cost-of-audio = Por 1.000 horas de áudio
figure-cost-of-pages = Por milhão de páginas
figure-cost-of-queries = Por 1.000 consultas
figure-cost-of-texts = Por milhão de textos
figure-cost-of-frames = Por milhão de quadros
figure-cost-of-images = Por milhão de imagens
figure-cost-of-generated-images = Por 1.000 imagens
figure-cost-of-tokens = Por M de tokens, nesta carga
figure-gpu-hour = Custo da GPU-hora
figure-server-hour = Custo do servidor-hora
figure-hours-in-year = Horas por ano
figure-facility-overhead = Acréscimo da instalação (PUE)
figure-watts-in-kilowatt = Watts por quilowatt
figure-kilowatt-hour-price = Preço do kWh
figure-workload-share = Parcela destes servidores, por preço
finding-out-of-reach = { workload-subject } exige GPUs mais rápidas
finding-out-of-reach-detail = Estas atendem { $limit } das { $demand } requisições por segundo, e nenhuma quantidade delas cumpre as metas. Relaxe as metas ou cote outra GPU em Comparar.
