### Predictions in words and charts. $kind is training, finetuning, serving, simulation, vision or independent.

## Names

workload-no-model = Un modelo
workload-training = { $model } con { $tokens } tokens
workload-finetuning = { $model }, { $method ->
        [lora] LoRA
        [qlora] QLoRA
       *[full] ajuste completo
    } con { $tokens } tokens
workload-serving-users = { $model } para { $count } { $count ->
        [one] usuario
       *[other] usuarios
    }
workload-serving-rate = { $model } a { $count } { $count ->
        [one] petición
       *[other] peticiones
    } por segundo
workload-serving-saturated = { $model } a plena carga
workload-simulation = { $case ->
        [molecular-dynamics] Dinámica molecular de { $cells } átomos
        [weather] Previsión del tiempo con { $cells } columnas
        [own] Simulación de { $cells } celdas
       *[other] Simulación de flujo de { $cells } celdas
    }
workload-vision = Entrenamiento de visión con { $images } imágenes
workload-independent = Tareas independientes de { $time }
workload-throughput = { $items ->
        [speech] { job-purpose-speech }
        [embedding] { job-purpose-embedding }
        [reranking] { job-purpose-reranking }
        [encoder] { job-purpose-encoder }
        [detection] { job-purpose-detection }
        [classification] { job-purpose-classification }
       *[image-generation] { job-purpose-image-generation }
    } con { $model }
workload-throughput-training = Entrenamiento de { $model } con { $count } { counted-items }

## The verdict

performance-sentence = { $name }: { $headline } ({ $range }); límite: { $limit }
performance-misfit = { $name } no cabe: necesita { $demand } por { $kind ->
        [simulation] servidor
       *[other] GPU
    } y dispone de { $limit }
performance-none = { $name }: { $reason }
performance-runs = { $amount } ejecuciones al día
performance-jobs = { $amount } tareas al día
counted-items = { $items ->
        [speech] horas de audio
        [embedding] páginas
        [reranking] consultas
        [encoder] textos
        [detection] fotogramas
       *[other] imágenes
    }
per-day = { $items ->
        [seats] puestos
        [runs] al día
       *[other] { counted-items } al día
    }
performance-items = { $amount } { per-day }
performance-rate = { $name }: primer token en { $first }, cada uno de los siguientes en { $each }, { $outlook }
performance-latency = { $time } ({ $statistic ->
        [p99] p99; { $range }
       *[mean] { $range }
    })
performance-spare = con { $share } de capacidad libre
performance-no-spare = sin capacidad libre; límite: { $limit }
performance-no-failure = pero fuera de los objetivos si cae un servidor
performance-not-fluent = más lento que los objetivos habituales
performance-rate-headline = { $each } por token, { $spare } libre
performance-rate-most = solo { $amount } peticiones por segundo
performance-tail = p99 { $time }
performance-short = { $name }: { $headline }
performance-assumed = Con más de un servidor, la curva supone { $network }.
performance-sizing = Esta carga necesita { $gpus } GPU en { $servers } { $servers ->
        [one] servidor
       *[other] servidores
    }{ $spare ->
        [0] {""}
       *[other] , con { $spare } de reserva
    }.
limit-compute = el cómputo
limit-memory-bandwidth = el caudal de memoria
limit-memory-capacity = el tamaño de la memoria
limit-host = las CPU del host
limit-tensor = el tráfico tensorial
limit-context = el tráfico de contexto
limit-expert = el tráfico entre expertos
limit-pipeline = el tráfico entre etapas del pipeline
limit-bubble = las etapas inactivas del pipeline
limit-data = el tráfico de gradientes
limit-prefill = la lectura de los prompts
limit-halo = el intercambio de halo
limit-reductions = las reducciones globales
limit-storage = el almacenamiento
limit-loaders = los núcleos de carga
goal-targets = { $verdict ->
        [met] Cumple objetivos
       *[missed] Incumple objetivos
    }
goal-spare = Incumple objetivos con un servidor caído
goal-runs = { $verdict ->
        [met] Alcanza { $goal } { per-day }
       *[missed] No llega a { $goal } { per-day }
    }
goal-deadline = { $verdict ->
        [met] Dentro de { $goal }
       *[missed] Excede { $goal }
    }
change-sooner = { $time } antes
change-later = { $time } después
change-faster = { $share } más de caudal
change-slower = { $share } menos de caudal
change-now-runs = la carga ya funciona
change-no-longer-runs = la carga deja de funcionar

## The hardware and the split

setting-gpus = { $gpus } × { $gpu } en { $servers } { $servers ->
        [one] servidor
       *[other] servidores
    }
setting-gpus-trays = { $gpus } × { $gpu } en { $servers } { $servers ->
        [one] bandeja
       *[other] bandejas
    }
setting-cpus = { $servers } { $servers ->
        [one] servidor
       *[other] servidores
    } de { $cores } núcleos
setting-pcie = PCIe
setting-nvlink = NVLink
setting-mesh = enlaces directos entre GPU
setting-bridges = puentes NVLink
setting-borrowed = sin red de cómputo propia
setting-tcp = Ethernet (TCP)
setting-network = { $technology } a { $rate } por servidor
split-layout = Reparto: { $parts }
split-tensor = tensor { $ways }
split-context = contexto { $ways }
split-pipeline = pipeline { $ways }
split-data = datos { $ways }
split-expert = expertos entre { $ways }
split-selective = recálculo selectivo
split-recompute = recálculo total
split-micro-batch = microlote { $count }
split-sharded = Los pesos se reparten entre las GPU (FSDP)
split-copies = Cada GPU aloja el modelo entero
split-replicas = { $groups } { $groups ->
        [one] réplica
       *[other] réplicas
    } de { $gpus ->
        [one] una GPU
       *[other] { $gpus } GPU
    }
split-like-pools = { $readers } { $readers ->
        [one] grupo
       *[other] grupos
    } de prefill y { $groups } de decodificación, de { $gpus ->
        [one] una GPU
       *[other] { $gpus } GPU
    } cada uno
split-pools = { $readers } { $readers ->
        [one] grupo
       *[other] grupos
    } de prefill de { $each ->
        [one] una GPU
       *[other] { $each } GPU
    } y { $groups } de decodificación de { $gpus ->
        [one] una GPU
       *[other] { $gpus } GPU
    }
split-served = { $groups }, con { $software ->
        [tuned] software afinado
       *[plain] software de serie
    } ({ $engine })
split-detailed = { $groups } ({ $parts })
split-other-engine = un motor sin especificar
split-partly-idle = { $split }, pero la tarea solo puede usar { $useful } de las { $all } GPU
split-data-attention = atención paralela por datos
split-speculative = decodificación especulativa
split-lean = estado del optimizador en 16 bits
split-offload = activaciones descargadas a la RAM
sharding-optimizer = ZeRO-1
sharding-gradients = ZeRO-2
sharding-weights = ZeRO-3 (FSDP)

## Caveats

caveat-none = Este caso está dentro de lo calibrado. Cerca del 80 % de las ejecuciones medidas caen dentro del rango.
caveat-some = Este caso está fuera de lo calibrado, así que tome el rango como orientación y confírmelo con una prueba.
caveat-workload = El modelo no se apoya en mediciones de este tipo de trabajo. Bastaría una ejecución medida para ajustarlo.
caveat-unknown-gpu = La arquitectura de esta GPU no está calibrada, así que su velocidad se supone a partir de su ficha técnica. Bastaría una ejecución medida para ajustarla.
caveat-gpu = Ninguna calibración de este tipo de trabajo usó esta GPU.
caveat-scale = Usa más GPU a la vez que cualquier ejecución de calibración.
caveat-power-limit = El efecto del límite de potencia de las GPU es una estimación.
caveat-network = Ninguna calibración de este tipo de trabajo usó una red así.
caveat-oversubscription = El efecto de la sobresuscripción es una estimación.
caveat-nic-path = El tráfico da un rodeo por el host, entre zócalos o sin GPUDirect. Su efecto es una estimación.
caveat-line-rate = El ancho de banda medido supera lo que admiten estos puertos, por lo que se ha limitado.
caveat-experts = En las mediciones todos los expertos recibían la misma carga. El reparto real es desigual, y su coste es un supuesto.
caveat-architecture = Ninguna calibración usó un modelo con esta arquitectura.
caveat-software = Ninguna calibración usó este software.
caveat-precision = La GPU no admite la precisión elegida, así que se usa una mayor.
caveat-context = Las secuencias superan el contexto declarado del modelo.
caveat-host = Los pasos son tan cortos que decide la velocidad del host.
caveat-input = Se desconocen el almacenamiento o los procesadores, por lo que no se evaluaron como límites.
caveat-anchored = La medición del cliente corrige la velocidad en { $factor }.
measured-at-users = Se toma como medido con { $count ->
        [one] un usuario
       *[other] { $count } usuarios a la vez
    }, en todas las GPU del diseño.
measured-at-full-load = Se toma como medido a plena carga, en todas las GPU del diseño.
measured-correction = Medición de { $measured } frente a una previsión de { $predicted }: las velocidades se corrigen en { $factor }.
caveat-idle-gpus = El reparto más rápido deja { $count } GPU sin usar.
caveat-useful-batch = Más GPU solo harían el lote mayor de lo útil. GPU sin usar: { $count }.
caveat-lean = Solo cabe con los gradientes y el estado del optimizador en 16 bits, algo que el software de entrenamiento debe admitir.
caveat-offload = Solo cabe con el estado del optimizador en 16 bits y con activaciones en la RAM del servidor. El software de entrenamiento debe admitir ambas cosas.
caveat-plain-software = Se supone software de serie: el motor tal como se instala.
caveat-tuned-software = Se supone software afinado: un motor actual, que un especialista ajusta a este modelo y esta carga.
caveat-p99 = Un p99 es el tiempo que no superan 99 de cada 100 peticiones. Es menos seguro que una media; confírmelo con una prueba de carga.
caveat-capacity = La capacidad es la del despliegue que conviene a la carga más alta, que puede diferir del actual.
caveat-usual-targets = No hay objetivos, así que la capacidad vale para un primer token en 1 s y después 25 tokens por segundo.
caveat-sample = { $items ->
        [speech] Una muestra es un fragmento con 24 s de voz.
        [embedding] Una muestra es un pasaje de 512 tokens, y una página tiene 800.
        [reranking] Una muestra es un pasaje de 512 tokens, y una consulta reordena 100.
        [encoder] Una muestra es un texto de unos 170 tokens.
        [detection] Una muestra es un fotograma, del tamaño que admite el modelo.
        [classification] Una muestra es una imagen de 224 por 224 píxeles.
       *[image-generation] Una muestra es una imagen de 1024 por 1024 píxeles, generada en 20 pasos.
    }
caveat-never-waiting = Se supone que las GPU trabajan todo el día en lotes grandes y que nunca esperan al almacenamiento ni a la decodificación.
caveat-alone = Se predice sobre su propia parte del sistema, sin que otro trabajo en la red lo frene.

## Charts. $sizes is gpus, servers or load.

measure-speed-up = Aceleración
measure-throughput = Caudal
measure-efficiency = Eficiencia
measure-time = Tiempo
measure-cost = Costo
measure-per-token = Por token
measure-first-token = Primer token
measure-speed-up-axis = Aceleración frente a { $sizes ->
        [servers] un servidor
       *[gpus] una GPU
    }
measure-throughput-axis = { $kind ->
        [serving] Tokens por segundo a plena carga
        [simulation] Celdas calculadas por segundo
        [vision] Imágenes por segundo
        [independent] Tareas al día
       *[other] Tokens por segundo
    }
measure-efficiency-axis = Eficiencia de escalado
measure-time-axis = { $kind ->
        [simulation] Tiempo por ejecución
       *[other] Tiempo de entrenamiento
    }
measure-cost-axis = { $kind ->
        [serving] Costo por millón de tokens a plena carga
        [independent] Costo por tarea
       *[other] Costo por ejecución
    }
chart-sizes = { $sizes ->
        [servers] Servidores
       *[gpus] GPU
    }
chart-against = { $measure } según { $sizes ->
        [servers] los servidores
        [load] la carga
       *[gpus] las GPU
    }
chart-load = Usuarios a la vez
chart-goal = Objetivo: { $goal }
chart-target = Objetivo: { $goal }
chart-this-design = Este diseño
chart-this-load = Esta carga
interconnect-heading = Interconexión
interconnect-speed = Velocidad
interconnect-as-drawn = Diseño actual
interconnect-ethernet-25 = 25 GbE
interconnect-ethernet-100 = 100 GbE
interconnect-roce-400 = RoCE 400G
interconnect-infiniband-200 = InfiniBand 200G
interconnect-infiniband-400 = InfiniBand 400G
interconnect-infiniband-800 = InfiniBand 800G
interconnect-pcie = Solo PCIe
interconnect-nvlink = Con NVLink
bars-step = Desglose de un paso
bars-token = En qué se va el tiempo de un token
bars-sample = En qué se va el tiempo de una muestra
bars-memory = Memoria de una GPU
bars-server-memory = Memoria de un servidor
bars-usable = { $amount } útiles
