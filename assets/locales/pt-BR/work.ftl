## Kinds of work in the client’s words

kinds-everyday = Nas palavras do cliente
kinds-technical = Em termos técnicos
kinds-more = Outro trabalho…
usage-assistant = Assistente
usage-document-search = Busca em documentos
usage-coding = Assistente de código
usage-agent = Agentes
usage-speech = Transcrição
usage-cameras = Câmeras
usage-images = Geração de imagens
usage-notebooks = Notebooks
usage-finetuning = Retreino semanal
workload-kind-notebooks = { usage-notebooks }
usage-assistant-summary = A equipe conversa com um modelo de linguagem.
usage-document-search-summary = A equipe consulta os documentos da empresa.
usage-coding-summary = Sugestões enquanto se programa.
usage-agent-summary = Um modelo resolve tarefas com ferramentas.
usage-speech-summary = Ligações e reuniões viram texto.
usage-cameras-summary = Detecção de objetos em vídeo ao vivo.
usage-images-summary = Imagens a partir de uma descrição.
usage-notebooks-summary = Cada analista usa parte de uma GPU.
usage-finetuning-summary = Um modelo aprende com o texto de cada semana.
usage-people = { $count ->
        [one] { $count } pessoa
       *[other] { $count } pessoas
    }
usage-title = { $kind ->
        [assistant] Assistente para { usage-people }
        [document-search] Busca em documentos para { usage-people }
        [coding] Assistente de código para { usage-people }
        [agent] Agentes para { usage-people }
        [speech] Transcrição de { $count } h por dia
        [cameras] Câmeras ({ $count })
        [images] Imagens ({ $short } por dia)
        [notebooks] Notebooks para { usage-people }
       *[finetuning] Retreino semanal
    }
usage-carried = comporta { $amount } { $kind ->
        [speech] horas de áudio por dia
        [cameras] câmeras
        [images] imagens por dia
        [notebooks] assentos
        [finetuning] tokens por semana
       *[other] pessoas
    }
usage-sentence = { $name }: { $headline } ({ $range })
goal-usage = { $verdict ->
        [met] Dá conta
       *[missed] Não dá conta
    }
proposal-goal-usage = Isso { $verdict ->
        [met] basta
       *[missed] não basta
    } para o que foi pedido.

## The form

typed-percent = %
job-hours = Quando
job-hours-help = O horário comercial é das 8 às 18, de segunda a sexta, e a noite, das 20 às 6. Fora do seu horário, um serviço mantém uma cópia do modelo carregada. O trabalho a qualquer hora roda quando há espaço.
hours-name = { $hours ->
        [office] Horário comercial
        [night] À noite
        [weekend] Fim de semana
        [always] O tempo todo
       *[any] A qualquer hora
    }
job-priority = Prioridade
job-priority-help = Quem é atendido primeiro quando faltam GPUs. Com a mesma prioridade, os serviços vêm antes do trabalho que pode esperar.
priority-high = Alta
priority-normal = Normal
priority-low = Baixa
job-chain = Como isso vira carga
job-speed-and-software = Velocidade e software
job-reference = Medido em
job-reference-help = A GPU em que uma tarefa leva esse tempo. Em outra, o tempo acompanha o cálculo e a largura de banda da memória.
job-any-gpu = Qualquer GPU

## Dials, each with the source of its usual value

figure-people = Pessoas
figure-audio-hours = Horas de áudio por dia
figure-streams = Câmeras
figure-images = Imagens por dia
figure-seats = Assentos
figure-weekly-tokens = Texto novo por semana
figure-weekly-tokens-source = Em tokens. 100 milhões são cerca de 125.000 páginas.
figure-pages = Páginas
figure-daily-requests = Pedidos por pessoa e dia
figure-daily-requests-source = Um usuário semanal do ChatGPT envia 3,7 mensagens por dia, segundo a imprensa sobre o estudo da OpenAI de 2025. Os valores de código e agentes são estimativa nossa.
figure-calls-per-request = Chamadas ao modelo por pedido
figure-calls-per-request-source = Agentes de código fazem cerca de 9 chamadas por pedido humano (github.com/uw-syfi/TraceLab).
figure-busiest-hour = Parcela da hora de pico
figure-busiest-hour-source = Em uma universidade, a hora de pico leva de 8 a 9% do dia (github.com/flashserve/RAGPulse). O dia de escritório é mais curto, por isso adotamos 20%.
figure-burst = Minuto de pico sobre a média
figure-burst-source = Dentro de uma hora, o minuto de pico do Azure é 1,5 vez a média em chat e 4,2 vezes em código (github.com/Azure/AzurePublicDataset).
figure-question-tokens = Tokens por pergunta
figure-question-tokens-source = Com a conversa anterior. Médias dos registros do Azure de 2023 para chat e código (github.com/Azure/AzurePublicDataset) e de um registro de chamadas de função para agentes (github.com/kvcache-ai/Mooncake).
figure-answer-tokens = Tokens por resposta
figure-answer-tokens-source = Médias dos mesmos registros da pergunta e, para a busca, de github.com/flashserve/RAGPulse. Um modelo de raciocínio escreve cerca de 1.500.
figure-page-tokens = Tokens por página
figure-page-tokens-source = Regra prática, não verificada, para uma página cheia de texto.
figure-passage-tokens = Tokens por trecho
figure-passage-tokens-source = O projeto da NVIDIA corta trechos de 512 tokens com 150 de sobreposição, reordena 100 e mantém 10 (github.com/NVIDIA-AI-Blueprints/rag).
figure-overlap = Sobreposição de trechos
figure-overlap-source = { figure-passage-tokens-source }
figure-reranked = Trechos reordenados
figure-reranked-source = { figure-passage-tokens-source }
figure-kept = Trechos no prompt
figure-kept-source = { figure-passage-tokens-source }
figure-search-time = Tempo de busca
figure-search-time-source = Estimativa nossa. Transcorre antes de o modelo começar a responder.
figure-dimensions = Números por vetor
figure-dimensions-source = Os do modelo de embeddings BGE large.
figure-index-copies = Cópias do índice
figure-parsed-pages = Páginas lidas por segundo em uma H100
figure-parsed-pages-source = Projeção dos autores para ler PDFs com o Marker (github.com/datalab-to/marker).
figure-ready-within = Pronto em
figure-ready-within-source = Estimativa nossa. Transcrições com prazo menor que um dia são feitas conforme as ligações chegam.
figure-call-length = Duração de uma ligação
figure-call-length-source = Estimativa nossa.
figure-frames = Quadros analisados por segundo
figure-frames-source = { figure-call-length-source }
figure-decoded = Fluxos que uma GPU decodifica
figure-decoded-source = Um decodificador aceita 25 fluxos H.264 de 2 megapixels (docs.incoresoft.com). Supomos três; algumas GPUs têm só um.
figure-planned-load = Carga prevista no pico
figure-planned-load-source = Estimativa nossa: as filas crescem rápido acima de 70%.
figure-active = Tempo ativo de um assento
figure-active-source = Em uma empresa, as GPUs de notebooks ficaram ociosas cerca de 81% do tempo (arxiv.org/abs/2503.20591, não verificado). Notebooks ociosos devem liberar a memória.
figure-seat-memory = Memória de GPU por assento
figure-seat-memory-source = Estimativa nossa: a menor partição MIG de uma H100.

## From those to a load

figure-daily-calls = Chamadas ao modelo por dia
figure-peak-rate = Pedidos por segundo no pico
figure-frames-to-watch = Quadros a analisar por dia
figure-days-in-use = Dias de uso por semana
figure-one-week = Uma semana
figure-mean-load = Carga média sobre o pico
figure-collection-tokens = Texto da coleção
figure-whole-passage = Um trecho inteiro
figure-fresh-tokens = Tokens novos por trecho
figure-passages = Trechos
figure-timed-tokens = Tokens por amostra
figure-number-size = Tamanho de um número
figure-graph-links = 16 ligações a outros vetores
figure-index-overhead = Acréscimo do índice
figure-index-overhead-source = Fórmula do OpenSearch para um índice HNSW (github.com/opensearch-project/documentation-website).
figure-vector-size = Um vetor no índice
figure-token-size = Texto de um token
figure-passage-size = Texto de um trecho
figure-stored-passage = Um trecho em disco
figure-index-ram = RAM para o índice
figure-index-disk = Disco para o índice
figure-reranking-time = Reordenar um trecho
figure-embedding-time = Embedding de um trecho
figure-finding-time = Tempo de GPU por busca
figure-parsing-time = Ler todas as páginas em uma GPU
figure-embedding-all = Embedding de todos os trechos em uma GPU
figure-first-indexing = Primeira indexação
figure-reference-rate = A GPU de referência
figure-own-rate = Esta GPU
figure-arithmetic-ratio = Razão de cálculo
figure-bandwidth-ratio = Razão de largura de banda da memória
figure-equal-weights = Peso de cada uma
figure-slow-down = Tempo em relação à GPU de referência
figure-job-time-here = Uma tarefa nesta GPU
figure-notebook-places = Notebooks ativos ao mesmo tempo
figure-seats-per-place = Assentos para cada um, em 98% do tempo
figure-seats-served = Assentos atendidos
figure-times-over = Vezes que a sua parte comporta isso
figure-carried = Comporta
figure-time-share = Sua parcela do tempo
figure-paid-share = Sua parcela de cada uma
figure-without-pause = Sem pausa
figure-hours-wait = Espera pelo seu horário
figure-queue-wait = Espera na fila
figure-mean-wait = Espera média
figure-gpus-needed = GPUs para todo o trabalho
figure-servers-needed = Servidores para todo o trabalho

## The week

week-name = A semana
week-title = A semana: { $need }
week-unit = { $unit ->
        [servers] { $count ->
        [one] servidor
       *[other] servidores
    }
       *[gpus] { $count ->
        [one] GPU
       *[other] GPUs
    }
    }
week-count = { $amount } { week-unit }
week-needs = Usa { $needed } de { $count } { week-unit }
week-short = Precisa de { $needed }; há { $count } { week-unit }
week-unreachable = Uma meta supera estes servidores
week-below-assumed = Mais lento que a meta presumida
week-no-work = Nenhum trabalho informado
week-goals = { $met } de { $count } { $count ->
        [one] meta
       *[other] metas
    }
week-column-needs = Precisa de
week-column-goal = Meta
week-met = Atingida
week-missed = Não atingida
week-wait-grows = só aumenta
week-wait-none = menos de 1 s
week-after-hours = Fora do expediente
week-spare = Reserva para falha
week-resting = só mantém o modelo carregado
week-more = e mais { $count }
week-show = Mostrar a semana
week-show-curves = Curvas
week-method = O gráfico mostra o que cada trabalho exige para apenas atingir a meta. Um serviço retém sua parcela de pico durante o seu horário e, fora dele, mantém o modelo carregado (em tom claro). O restante do trabalho se reveza no que sobra. Cada previsão conta ainda uma parcela das GPUs livres.
week-pale = Uma faixa clara é um modelo que segue carregado fora do seu horário.
week-priority = { $hours }, { $priority ->
        [high] antes dos demais trabalhos
       *[low] depois dos demais trabalhos
    }
proposal-week-fits = Todo o trabalho foi alocado em conjunto no sistema, hora a hora, e atinge todas as metas.
proposal-week-short = Todo o trabalho foi alocado em conjunto no sistema, hora a hora. O sistema não atinge todas as metas ao mesmo tempo.
day-monday = Seg
day-tuesday = Ter
day-wednesday = Qua
day-thursday = Qui
day-friday = Sex
day-saturday = Sáb
day-sunday = Dom
performance-needs = Sua meta precisa de { week-count }.
setting-mig = { $gpu } ({ $count ->
        [one] uma partição MIG
       *[other] { $count } partições MIG, cada uma
    } com { $memory } e { $compute } dos núcleos)
setting-slice = { $gpu } ({ $count ->
        [one] uma parcela
       *[other] { $count } parcelas, cada uma
    } com { $memory } e { $compute } do tempo)
setting-part-time = { $share } do tempo
unpredicted-no-room = o restante do trabalho não deixa GPUs suficientes para começar
unpredicted-no-data = seus dados estão inacessíveis
unpredicted-pending = seu lugar está sendo calculado

## Findings

finding-cluster-shared = O trabalho não cabe todo junto
finding-cluster-shared-detail = Em conjunto ele precisa de { $demand } { $unit ->
        [servers] servidores
       *[gpus] GPUs
    }, e estes servidores oferecem { $limit }. { $count ->
        [one] Uma carga que passaria sozinha não atinge a meta.
       *[other] { $count } cargas que passariam sozinhas não atingem a meta.
    }
fix-work-at-night = Passar para a noite o trabalho que pode esperar
fix-work-when-free = Rodar o trabalho que pode esperar quando houver espaço
fix-serve-by-day = Atender no horário comercial e passar o resto para a noite
fix-smaller-model = Usar { $model } em vez de { $present }
finding-request-too-slow = { workload-subject } demora demais em cada pedido
finding-request-too-slow-detail = Por mais GPUs destas que haja, um pedido não termina no tempo permitido. Permita mais tempo ou use uma GPU mais rápida.
finding-index-ram = O índice de busca não cabe na RAM
finding-index-ram-detail = Ele ocupa { $demand }. Um buscador dá ao índice metade da RAM dos servidores, ou seja, { $limit }.
fix-index-ram = Instalar RAM suficiente para o índice
finding-index-disk = O índice de busca não cabe nos discos
finding-index-disk-detail = Com o texto dos documentos ele ocupa { $demand }, e os discos comportam { $limit }.

## The brief

requirement-together = Todo o trabalho
requirement-is-together = roda em conjunto
requirement-is-not-together = não
requirement-gpus = precisa de { $count } { $count ->
        [one] GPU
       *[other] GPUs
    }
requirement-is-no-room = sem espaço
requirement-cuda = Software de GPU
requirement-is-cuda = CUDA
requirement-is-no-cuda = sem CUDA
assumed-cuda = O software do cliente precisa de CUDA e, portanto, de GPUs da NVIDIA.
assumed-input = { $name }: { $value }
assumed-of = { $workload } – { $inputs }.
brief-cuda = Precisa de CUDA
brief-cuda-help = TensorRT-LLM, NIM, DeepStream e código CUDA próprio só rodam em GPUs da NVIDIA. PyTorch, vLLM e llama.cpp rodam também nas da AMD.
brief-assumed-mark = Um ponto marca um valor presumido.
brief-assumed-count = { $workload } ({ $count })
brief-confirm-all = Confirmar todos
brief-confirm-all-help = { brief-confirm-help }
brief-paste-table = Colar tabela
brief-import-table = Importar…
brief-table-help = Uma tabela com as colunas name, kind e amount e, se quiser, model, hours, pages e priority.
brief-drivers = O que determina este preço
brief-drivers-working = Testando outras respostas ao que foi presumido…
brief-drivers-none = Nenhuma das outras respostas testadas o altera.
brief-take-answer = Adotar
driver-answer = { $other } em vez de { $assumed }
driver-sentence = { $question }: { $answer } leva a { $price } ({ $change }).
reason-unmet = Não atende: { $name }. Pedido: { $asked }; esta solução: { $found }.{ $count ->
        [0] { "" }
       *[other] { " " }Outros requisitos não atendidos: { $count }.
    }
reason-as-it-is = Os servidores do cliente bastam como estão.
reason-owned-share = Como estão, atingem { $share } da meta.
reason-upgraded = Atualiza os servidores do cliente. { reason-owned-share }
reason-extended = Mantém os servidores do cliente e acrescenta outros. { reason-owned-share }
reason-instead-of-owned = Dispensa os servidores do cliente. { reason-owned-share }
reason-mixed = O trabalho é dividido entre dois tipos de servidor.
reason-margin = Fica { $spare } acima da meta.
reason-measured = Fica { $spare } acima da meta, em uma GPU na qual este trabalho foi medido.
reason-single = Uma só máquina faz tudo, { $spare } acima da meta, sem nada para interligar ou dividir.
reason-unmeasured = Não temos medições deste trabalho na { $part }.
reason-unmeasured-only = { reason-unmeasured } Nenhuma GPU medida atende ao pedido, por isso faça um teste.
reason-unmeasured-cheaper = { reason-unmeasured } É recomendada pelo preço: com a { $other }, que foi medida, uma solução custa { $price }.
reason-unmeasured-dearer = { reason-unmeasured } É recomendada pelos motivos acima, embora uma solução com a { $other }, que foi medida, custe só { $price }.

## Tables of work

import-work = Importar uma tabela de trabalho…
import-work-title = Tabela de trabalho
import-pasted = Da área de transferência
import-work-accept = Adicionar este trabalho
import-work-done = { $count ->
        [one] Uma carga de trabalho adicionada.
       *[other] { $count } cargas de trabalho adicionadas.
    }
work-column-amount = Quanto
work-empty = a tabela não tem linhas abaixo do cabeçalho
work-too-many = seriam { $count } cargas de trabalho, e um projeto comporta no máximo { $limit }
work-place = linha { $row }, coluna { $column }
work-no-kind = { work-place }: falta o tipo de trabalho
work-unknown-word = { work-place }: "{ $cell }" não é nenhum de { $known }
work-unknown-model = { work-place }: nenhum modelo se chama "{ $cell }"; os nomes mais próximos são { $known }
work-number = { work-place }: "{ $cell }" não é um { $whole ->
        [yes] número inteiro
       *[no] número
    } de { $lowest } a { $highest }
work-ambiguous = { work-place }: "{ $cell }" pode ser { $one } ou { $other }
work-repeated = { work-place }: duas colunas têm este cabeçalho e não coincidem
work-overlong = a linha { $row } tem mais células que o cabeçalho, e elas podem ter se deslocado
work-unused = Na { work-place }, "{ $cell }" não significa nada para este tipo de trabalho e foi ignorado.
cli-help-work = Iniciar um projeto a partir de uma tabela do trabalho do cliente, ou adicionar esse trabalho a um projeto
cli-help-work-list = { brief-table-help }
cli-help-work-into = O projeto que recebe o trabalho. Com -o ele não muda e o resultado é gravado lá
cli-help-drivers = Listar também as premissas que mais alteram o preço
cli-work-written = { $file } gravado, com { $count ->
        [one] uma carga de trabalho
       *[other] { $count } cargas de trabalho
    }.
