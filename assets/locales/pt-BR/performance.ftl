### Predictions in words and charts. $kind is training, finetuning, serving, simulation, vision or independent.

## Names

workload-no-model = Um modelo
workload-training = { $model } com { $tokens } tokens
workload-finetuning = { $model }, { $method ->
        [lora] LoRA
        [qlora] QLoRA
       *[full] ajuste completo
    } com { $tokens } tokens
workload-serving-users = { $model } para { $count } { $count ->
        [1] usuário
       *[other] usuários
    }
workload-serving-rate = { $model } a { $count } { $count ->
        [one] requisição
       *[other] requisições
    } por segundo
workload-serving-saturated = { $model } a plena carga
workload-simulation = { $case ->
        [molecular-dynamics] Dinâmica molecular com { $cells } átomos
        [weather] Previsão do tempo com { $cells } colunas
        [own] Simulação com { $cells } células
       *[other] Simulação de escoamento com { $cells } células
    }
workload-vision = Treinamento de visão com { $images } imagens
workload-independent = Tarefas independentes de { $time }
workload-throughput = { $items ->
        [speech] { job-purpose-speech }
        [embedding] { job-purpose-embedding }
        [reranking] { job-purpose-reranking }
        [encoder] { job-purpose-encoder }
        [detection] { job-purpose-detection }
        [classification] { job-purpose-classification }
       *[image-generation] { job-purpose-image-generation }
    } com { $model }
workload-throughput-training = Treinamento de { $model } com { $count } { counted-items }

## The verdict

performance-sentence = { $name }: { $headline } ({ $range }), com gargalo { $limit }
performance-misfit = { $name } não cabe: exige { $demand } por { $kind ->
        [simulation] servidor
       *[other] GPU
    } e dispõe de { $limit }
performance-none = { $name }: { $reason }
performance-runs = { $amount } execuções por dia
performance-jobs = { $amount } tarefas por dia
counted-items = { $items ->
        [speech] horas de áudio
        [embedding] páginas
        [reranking] consultas
        [encoder] textos
        [detection] quadros
       *[other] imagens
    }
per-day = { $items ->
        [seats] assentos
        [runs] por dia
       *[other] { counted-items } por dia
    }
performance-items = { $amount } { per-day }
performance-rate = { $name }: primeiro token em { $first }, cada um dos seguintes em { $each }, { $outlook }
performance-latency = { $time } ({ $statistic ->
        [p99] p99; { $range }
       *[mean] { $range }
    })
performance-spare = com { $share } de capacidade livre
performance-no-spare = sem capacidade livre, com gargalo { $limit }
performance-no-failure = mas fora das metas se um servidor cair
performance-not-fluent = mais lento que as metas usuais
performance-rate-headline = { $each } por token, { $spare } livre
performance-rate-most = só { $amount } requisições por segundo
performance-tail = p99 { $time }
performance-short = { $name }: { $headline }
performance-assumed = Acima de um servidor, a curva pressupõe { $network }.
performance-sizing = Esta carga exige { $gpus } { $gpus ->
        [1] GPU
       *[other] GPUs
    } em { $servers } { $servers ->
        [1] servidor
       *[other] servidores
    }{ $spare ->
        [0] { "" }
       *[other] , com { $spare } de reserva
    }.
limit-compute = no processamento
limit-memory-bandwidth = na banda de memória
limit-memory-capacity = no tamanho da memória
limit-host = nos processadores do host
limit-tensor = no tráfego do paralelismo de tensor
limit-context = no tráfego do paralelismo de contexto
limit-expert = no tráfego entre especialistas
limit-pipeline = no tráfego entre estágios do pipeline
limit-bubble = nos estágios ociosos do pipeline
limit-data = no tráfego de gradientes
limit-prefill = na leitura dos prompts
limit-halo = na troca de halo
limit-reductions = nas reduções globais
limit-storage = no armazenamento
limit-loaders = nos núcleos de leitura
goal-targets = { $verdict ->
        [met] Cumpre as metas
       *[missed] Não cumpre as metas
    }
goal-spare = Não cumpre as metas com um servidor parado
goal-runs = { $verdict ->
        [met] Atinge { $goal } { per-day }
       *[missed] Abaixo de { $goal } { per-day }
    }
goal-deadline = { $verdict ->
        [met] Cumpre o prazo de { $goal }
       *[missed] Excede o prazo de { $goal }
    }
change-sooner = { $time } a menos
change-later = { $time } a mais
change-faster = { $share } a mais de vazão
change-slower = { $share } a menos de vazão
change-now-runs = a carga passa a rodar
change-no-longer-runs = a carga deixa de rodar

## The hardware and the split

setting-gpus = { $gpus } × { $gpu } em { $servers } { $servers ->
        [1] servidor
       *[other] servidores
    }
setting-gpus-trays = { $gpus } × { $gpu } em { $servers } { $servers ->
        [1] bandeja
       *[other] bandejas
    }
setting-cpus = { $servers } { $servers ->
        [1] servidor
       *[other] servidores
    } de { $cores } núcleos
setting-pcie = PCIe
setting-nvlink = NVLink
setting-mesh = links diretos entre GPUs
setting-bridges = pontes NVLink
setting-borrowed = rede não dedicada à computação
setting-tcp = Ethernet (TCP)
setting-network = { $technology } a { $rate } por servidor
split-layout = Paralelismo: { $parts }
split-tensor = tensor { $ways }
split-context = contexto { $ways }
split-pipeline = pipeline { $ways }
split-data = dados { $ways }
split-expert = especialistas em { $ways }
split-selective = recálculo seletivo
split-recompute = recálculo total
split-micro-batch = microlote { $count }
split-sharded = Os pesos são repartidos entre as GPUs (FSDP)
split-copies = Cada GPU contém o modelo inteiro
split-replicas = { $groups } { $groups ->
        [1] réplica
       *[other] réplicas
    } de { $gpus ->
        [1] uma GPU
       *[other] { $gpus } GPUs
    }
split-like-pools = { $readers } { $readers ->
        [1] grupo
       *[other] grupos
    } de prefill e { $groups } de decodificação, de { $gpus ->
        [1] uma GPU
       *[other] { $gpus } GPUs
    } cada
split-pools = { $readers } { $readers ->
        [1] grupo
       *[other] grupos
    } de prefill de { $each ->
        [1] uma GPU
       *[other] { $each } GPUs
    } e { $groups } de decodificação de { $gpus ->
        [1] uma GPU
       *[other] { $gpus } GPUs
    }
split-served = { $groups }, com { $software ->
        [tuned] software otimizado
       *[plain] software padrão
    } ({ $engine })
split-detailed = { $groups } ({ $parts })
split-other-engine = um motor não especificado
split-partly-idle = { $split }, mas a tarefa só consegue usar { $useful } das { $all } GPUs
split-data-attention = atenção paralela por dados
split-speculative = decodificação especulativa
split-lean = estado do otimizador em 16 bits
split-offload = ativações descarregadas na RAM
sharding-optimizer = ZeRO-1
sharding-gradients = ZeRO-2
sharding-weights = ZeRO-3 (FSDP)

## Caveats

caveat-none = Este caso está dentro do que foi calibrado. Cerca de 80% das execuções medidas ficam dentro da faixa.
caveat-some = Este caso está fora do que foi calibrado; tome a faixa como orientação e confirme-a com um teste.
caveat-workload = O modelo não se apoia em medições desse tipo de trabalho. Uma execução medida serviria para ancorá-lo.
caveat-unknown-gpu = A arquitetura desta GPU não foi calibrada, por isso sua velocidade é presumida a partir da ficha técnica. Uma execução medida serviria para ancorá-la.
caveat-gpu = Nenhuma execução de calibração desse tipo de trabalho usou esta GPU.
caveat-scale = O caso usa mais GPUs simultâneas do que qualquer execução de calibração.
caveat-power-limit = O efeito do limite de potência das GPUs é estimado.
caveat-network = Nenhuma execução de calibração desse tipo de trabalho passou por uma rede como esta.
caveat-oversubscription = O efeito da sobressubscrição é estimado.
caveat-nic-path = O tráfego faz um desvio pelo host, entre soquetes ou sem GPUDirect. O custo disso é estimado.
caveat-line-rate = A banda medida supera o que estas portas transportam e, por isso, foi limitada.
caveat-experts = Nas medições, todos os especialistas recebiam a mesma carga. O roteamento real é desigual, e seu custo é uma suposição.
caveat-architecture = Nenhuma execução de calibração usou um modelo com esta arquitetura.
caveat-software = Nenhuma execução de calibração usou este software.
caveat-precision = A GPU não tem a precisão escolhida, por isso se usa uma de mais bits.
caveat-context = As sequências são mais longas que o contexto declarado do modelo.
caveat-host = Os passos são tão curtos que a velocidade do host é decisiva.
caveat-input = O armazenamento ou os processadores são desconhecidos e não foram verificados como gargalos.
caveat-anchored = A medição do cliente corrige a velocidade em { $factor }.
measured-at-users = Considera-se medido com { $count ->
        [1] um usuário
       *[other] { $count } usuários simultâneos
    }, em todas as GPUs desenhadas.
measured-at-full-load = Considera-se medido a plena carga, em todas as GPUs desenhadas.
measured-correction = Medição de { $measured } contra previsão de { $predicted }: as velocidades são corrigidas em { $factor }.
caveat-idle-gpus = A divisão mais rápida deixa { $count } { $count ->
        [1] GPU ociosa
       *[other] GPUs ociosas
    }.
caveat-useful-batch = Mais GPUs só tornariam o lote maior do que é útil. GPUs ociosas: { $count }.
caveat-lean = Só cabe com os gradientes e o estado do otimizador em 16 bits, o que o software de treinamento precisa suportar.
caveat-offload = Só cabe com o estado do otimizador em 16 bits e com ativações na RAM do servidor. O software de treinamento precisa suportar as duas coisas.
caveat-plain-software = Supõe-se software padrão: o motor tal como é instalado.
caveat-tuned-software = Supõe-se software otimizado: um motor atual, que um especialista ajusta a este modelo e a esta carga.
caveat-p99 = Um p99 é o tempo que 99 de cada 100 requisições não ultrapassam. É menos certo que uma média; confirme-o com um teste de carga.
caveat-capacity = A capacidade é a da implantação que convém à carga mais alta, que pode diferir da atual.
caveat-usual-targets = Não há metas, então a capacidade vale para um primeiro token em 1 s e depois 25 tokens por segundo.
caveat-sample = { $items ->
        [speech] Uma amostra é um trecho com 24 s de fala.
        [embedding] Uma amostra é um trecho de 512 tokens, e uma página tem 800.
        [reranking] Uma amostra é um trecho de 512 tokens, e uma consulta reordena 100 deles.
        [encoder] Uma amostra é um texto de cerca de 170 tokens.
        [detection] Uma amostra é um quadro, no tamanho que o modelo aceita.
        [classification] Uma amostra é uma imagem de 224 por 224 pixels.
       *[image-generation] Uma amostra é uma imagem de 1.024 por 1.024 pixels, gerada em 20 passos.
    }
caveat-never-waiting = Supõe-se que as GPUs trabalham o dia todo em lotes grandes e nunca esperam pelo armazenamento nem pela decodificação.
caveat-alone = A previsão vale para a sua própria parte do sistema, sem lentidão causada por outro trabalho na rede.

## Charts. $sizes is gpus, servers or load.

measure-speed-up = Ganho
measure-throughput = Vazão
measure-efficiency = Eficiência
measure-time = Tempo
measure-cost = Custo
measure-per-token = Por token
measure-first-token = 1º token
measure-speed-up-axis = Ganho sobre { $sizes ->
        [servers] um servidor
       *[gpus] uma GPU
    }
measure-throughput-axis = { $kind ->
        [serving] Tokens por segundo a plena carga
        [simulation] Células atualizadas por segundo
        [vision] Imagens por segundo
        [independent] Tarefas por dia
       *[other] Tokens por segundo
    }
measure-efficiency-axis = Eficiência de escala
measure-time-axis = { $kind ->
        [simulation] Tempo por execução
       *[other] Tempo de treinamento
    }
measure-cost-axis = { $kind ->
        [serving] Custo por milhão de tokens a plena carga
        [independent] Custo de uma tarefa
       *[other] Custo de uma execução
    }
chart-sizes = { $sizes ->
        [servers] Servidores
       *[gpus] GPUs
    }
chart-against = { $measure }, em função { $sizes ->
        [servers] do número de servidores
        [load] da demanda
       *[gpus] do número de GPUs
    }
chart-load = Usuários simultâneos
chart-goal = Meta: { $goal }
chart-target = Meta: { $goal }
chart-this-design = Esta solução
chart-this-load = Esta carga
interconnect-heading = Interconexão
interconnect-speed = Velocidade
interconnect-as-drawn = Atual
interconnect-ethernet-25 = 25 GbE
interconnect-ethernet-100 = 100 GbE
interconnect-roce-400 = RoCE 400G
interconnect-infiniband-200 = InfiniBand 200G
interconnect-infiniband-400 = InfiniBand 400G
interconnect-infiniband-800 = InfiniBand 800G
interconnect-pcie = Só PCIe
interconnect-nvlink = Se tivesse NVLink
bars-step = Divisão do tempo de um passo
bars-token = Para onde vai o tempo de um token
bars-sample = Para onde vai o tempo de uma amostra
bars-memory = Memória de uma GPU
bars-server-memory = Memória de um servidor
bars-usable = { $amount } úteis
