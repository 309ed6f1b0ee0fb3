### The Performance view and its forms.

workloads-heading = Cargas
workloads-add = Incluir
workloads-next = Próxima carga
workloads-duplicate = Duplicar
workloads-remove = Remover
workloads-none = O que o sistema vai rodar?
workloads-invitation = Inclua uma carga de trabalho para ver a velocidade desta solução e como ela muda com mais GPUs.
workloads-empty = Nenhuma ainda. Cada carga incluída é prevista sobre a solução tal como desenhada.
workloads-waiting = sem servidores
workloads-failing = não roda
workloads-no-servers-title = Ainda não há servidores para ela
workloads-no-servers = Arraste um servidor para a solução, e a curva aparece aqui.
workloads-no-curve = Ela não roda em nenhum dos tamanhos testados.
workloads-calibrated = Calibrado
workloads-uncalibrated = Fora da calibração
workloads-overlay-note = A Ethernet dá uma porta a cada servidor. RoCE e InfiniBand dão uma a cada GPU, tão rápida quanto seu link PCIe permite.
workloads-overlay-cpu-note = Cada uma das outras redes dá uma porta a cada servidor.
workloads-figures = Números
workloads-figures-hint = Clique para ver o cálculo
workloads-interconnects = Os mesmos servidores com outros links
workloads-caveats = Qual é a confiança?

workload-kind-training = Treinamento
workload-kind-training-summary = Um modelo de linguagem do zero, denso ou com especialistas.
workload-kind-finetuning = Ajuste fino
workload-kind-finetuning-summary = Completo, LoRA ou QLoRA. Cabe? Quanto tempo leva?
workload-kind-serving = Inferência
workload-kind-serving-summary = Latência sob carga e GPUs para um número de usuários.
workload-kind-simulation = Simulação
workload-kind-simulation-summary = Escoamento, moléculas e clima, em processadores ou GPUs.
workload-kind-vision = Visão
workload-kind-vision-summary = Treino com imagens, ao ritmo dos discos e dos núcleos.
workload-kind-independent = Tarefas em lote
workload-kind-independent-summary = Tarefas independentes, cada uma em uma só GPU.
workload-kind-throughput = Mídia e busca
workload-kind-throughput-summary = Fala em texto, embeddings, detecção e geração de imagens.

## Units in which values are typed

typed-millions = mi
typed-billions = bi
typed-bytes = bytes
typed-kilobytes = kB
typed-gigabytes = GB
typed-byte-rate = GB/s
typed-milliseconds = ms
typed-seconds = s
typed-minutes = min
typed-hours = h
typed-days = dias

## Every kind

job-automatic = Auto
job-none = Nenhum
job-deadline = Concluir em até
job-measured = Medição do cliente
job-measured-note = Uma velocidade medida em servidores como os desenhados corrige esta previsão e as das soluções seguintes.
job-measured-training = Tokens/s, todas as GPUs
job-measured-finetuning = Tokens/s, todas as GPUs
job-measured-serving = Tokens gerados por segundo
job-measured-simulation = Execuções/dia medidas
job-measured-vision = Imagens/s, todas as GPUs
job-measured-independent = Tarefas/dia medidas
job-bandwidth = Banda (busbw) entre servidores
job-bandwidth-help = Obtida no nccl-tests com mensagens grandes. Substitui a eficiência presumida da rede desenhada.
job-more = Nome, servidores e custo
job-name = Nome da carga
job-runs-on = Roda em
job-strongest = Os servidores mais potentes
job-group = { $count } × { $name }
job-hourly-gpu = Custo da GPU-hora
job-hourly-gpu-help = Com tudo incluído. Se ficar vazio, é o preço da solução diluído em quatro anos, mais a energia.
job-hourly-server = Custo do servidor-hora
job-hourly-server-help = { job-hourly-gpu-help }

## The model

job-model = Modelo
job-shape = Arquitetura
job-parameters = Parâmetros: { $all }
job-active-parameters = Parâmetros: { $all }; ativos: { $active }
job-own-model = Modelo próprio de { $size }
job-layers = Camadas
job-hidden = Dim. oculta
job-ffn = Dim. interna
job-heads = Cabeças
job-kv-heads = Cabeças KV
job-head-width = Dim. da cabeça
job-vocabulary = Vocabulário
job-experts = Especialistas
job-active-experts = Espec. ativos
job-expert-width = Dim. do espec.

## Training and fine-tuning

job-sequence = Sequência
job-sequence-help = Tokens em uma sequência de treinamento.
job-precision = Precisão
job-software = Software
job-software-help = Otimizado: Megatron-Core, NeMo, MaxText. Padrão: PyTorch FSDP. Antigo: Megatron e DeepSpeed até 2023.
job-layout = Paralelismo
job-layout-note = O que ficar em Auto recebe o valor mais rápido que couber.
job-tensor = Tensor
job-tensor-help = GPUs que dividem cada camada.
job-pipeline = Pipeline
job-pipeline-help = Estágios em que as camadas são divididas.
job-context = Contexto
job-context-help = GPUs que dividem cada sequência.
job-expert = Especialistas
job-expert-help = GPUs entre as quais os especialistas são distribuídos.
job-interleaving = Intercalação
job-interleaving-help = Estágios virtuais de pipeline em cada GPU.
job-micro-batch = Microlote
job-micro-batch-help = Sequências em uma passagem.
job-global-batch = Lote global
job-global-batch-help = Sequências em um passo do otimizador. Em Auto, cresce com o cluster.
job-sharding = Sharding
job-recompute = Recálculo
job-recompute-help = Recalcula as ativações em vez de guardá-las, trocando tempo por memória.
job-flash = Flash attention
job-savings = Poupar memória se preciso
job-savings-help = Uma tarefa que não cabe pode manter o estado do otimizador em 16 bits e, depois, mover ativações para a RAM do servidor.
job-balanced = Especialistas com carga igual
job-balanced-help = Os benchmarks forçam isso. Caso contrário, supõe-se que a GPU mais carregada recebe um quarto a mais que a média.
job-failures = Falhas e checkpoints
job-between-failures = Uma GPU falha a cada
job-between-failures-help = O tempo médio entre falhas que interrompem a tarefa, para uma GPU com sua parcela do cluster.
job-restart = Reinício leva
job-stall = Pausa do checkpoint
job-stall-help = Por quanto tempo um checkpoint interrompe o treinamento. Em Auto, decorre do armazenamento desenhado.
job-method = Método
job-batching = Lotes e memória
job-rank = Rank do LoRA
job-accumulation = Passagens/passo

## Serving

job-weights = Pesos
job-input = Entrada, tokens
job-output = Saída, tokens
job-load = Demanda
job-users = Simultâneos
job-rate = Requisições/s
job-first-token = 1º token em
job-first-token-help = A meta para o tempo até o primeiro token.
job-per-token = Cada token em
job-per-token-help = A meta para o tempo entre tokens. 40 ms equivalem a 25 tokens por segundo.
job-first-token-counted = 1º token como
job-first-token-counted-help = Se a meta acima vale para a média ou para 99 de cada 100 requisições.
job-per-token-counted = Cada token como
job-per-token-counted-help = { job-first-token-counted-help }
job-spare = Tolerar falha de servidor
job-engine = Motor
job-cache = Cache KV
job-arrival = Chegadas
job-arrival-help = Constante: cada usuário envia uma requisição assim que a anterior termina. Ao acaso: as requisições chegam de forma independente, como sempre ocorre com uma taxa de requisições.
job-serving-software = { job-software }
job-serving-software-help = Padrão: o motor tal como é instalado. Otimizado: também pode distribuir especialistas, separar grupos e antecipar tokens. Auto escolhe software otimizado para uma mistura de especialistas com 200 bilhões de parâmetros ou mais.
job-cache-and-arrivals = Cache e chegadas
job-prefix = Prompt em cache
job-prefix-help = A parte de um prompt que o cache de prefixos fornece. Os registros publicados permitem cerca de um terço em chat e busca de documentos, e mais da metade com agentes.
job-memory-share = Cota de memória
job-memory-share-help = A parte da memória de cada GPU que o motor pode ocupar. Auto é 90%, ou 97% com llama.cpp e Ollama.
job-deployment = Implantação
job-deployment-note = O que fica em Auto é escolhido para atender melhor a esta carga.
job-groups = Réplicas
job-groups-help = Grupos de GPUs que escrevem respostas, cada um com sua cópia do modelo.
job-group-width = GPUs por estágio
job-group-width-help = As GPUs de uma réplica que dividem cada camada. Sem atenção paralela por dados, é a divisão tensorial.
job-data-attention = Atenção DP
job-data-attention-help = Atenção paralela por dados: cada GPU calcula a atenção das suas próprias requisições, e o cache não é copiado. Exige uma mistura de especialistas.
job-speculative = Antecipar tokens
job-speculative-help = Decodificação especulativa: uma cabeça pequena (MTP ou EAGLE) propõe tokens, e o modelo os confere em um passo. É preciso que exista uma para o modelo.
job-pools = Prefill à parte
job-pools-help = Grupos à parte leem os prompts e entregam cada cache a um grupo que escreve a resposta.
job-prefill-groups = Grupos de prefill
job-prefill-gpus = GPUs por grupo

## Simulation

job-processor = Solver roda em
job-scaling = Escala
job-scaling-help = Forte: a mesma grade em mais servidores. Fraca: a grade cresce com os servidores.
job-cells = Células
job-atoms = Átomos
job-atoms-help = Uma proteína em água tem de 0,02 a 3 M de átomos. Um nanossegundo leva cerca de 500.000 passos.
job-columns = Colunas
job-columns-help = Os Estados Unidos a 2,5 km têm 1,8 M de colunas. Um dia de previsão leva ali cerca de 5.800 passos.
job-case = Problema
job-case-help = Os quatro primeiros são medidos: OpenFOAM com um carro detalhado e com a moto do tutorial, GROMACS e WRF. Com valores próprios, você descreve o solver.
job-case-vehicle-flow = CFD detalhado
job-case-simple-flow = CFD simples
job-case-molecular-dynamics = Moléculas
job-case-weather = Clima
job-case-own = Valores próprios
job-cells-each = Células/servidor
job-steps = Passos/execução
job-runs = Meta, execuções/dia
job-solver = O solver
job-cell-operations = FLOP por célula e passo
job-cell-traffic = Tráfego por célula e passo
job-cell-memory = Memória/célula
job-cell-halo = Halo por célula
job-exchanges = Trocas por passo
job-reductions = Reduções por passo

## Vision and independent jobs

job-images = Imagens
job-epochs = Épocas
job-image-size = Tam. da imagem
job-model-and-loader = Modelo e leitura
job-image-operations = GFLOP/imagem
job-image-operations-help = De uma passagem direta. A ResNet-50 exige 8,2.
job-vision-parameters = Parâmetros
job-batch-per-gpu = Lote por GPU
job-images-per-core = Imagens/s por núcleo
job-duration = Uma tarefa leva
job-each-memory = Memória de GPU
job-each-cores = Núcleos/tarefa
job-each-read = Leitura/tarefa
job-jobs = Meta, tarefas/dia
job-purpose = Tarefa
job-activity = Uso
job-daily-goal = { $what }, meta
job-small-software = { job-software }
job-small-software-help = Padrão: PyTorch tal como é instalado. Otimizado: um motor compilado com lotes grandes, como no MLPerf.
job-purpose-speech = Fala em texto
job-purpose-embedding = Embeddings
job-purpose-reranking = Reordenação
job-purpose-encoder = Análise de textos
job-purpose-detection = Detecção
job-purpose-classification = Classificação
job-purpose-image-generation = Gerar imagens
job-items-speech = Horas de áudio
job-items-embedding = Páginas
job-items-reranking = Consultas
job-items-encoder = Textos
job-items-detection = Quadros
job-items-classification = Imagens
job-items-image-generation = Imagens

## Choices

job-option-tuned = Otimizado
job-option-stock = Padrão
job-option-legacy = Antigo
job-option-selective = Seletivo
job-option-full = Total
job-option-lora = LoRA
job-option-qlora = QLoRA
job-option-fsdp = FSDP
job-option-users = Usuários
job-option-rate = Requisições
job-option-saturated = Máxima
job-option-other = Outro
job-option-steady = Contínuas
job-option-batch = De uma vez
job-option-random = Ao acaso
job-option-plain = Padrão
job-option-mean = Média
job-option-p99 = p99
job-option-yes = Sim
job-option-no = Não
job-option-inference = Inferência
job-option-training = Treinamento
job-option-sixteen-bits = 16 bits
job-option-eight-bits = 8 bits
job-option-cpus = CPUs
job-option-gpus = GPUs
job-option-strong = Forte
job-option-weak = Fraca
