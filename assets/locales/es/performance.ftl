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
workload-simulation = Simulación de { $cells } celdas
workload-vision = Entrenamiento de visión con { $images } imágenes
workload-independent = Tareas independientes de { $time }

## The verdict

performance-sentence = { $name }: { $headline } ({ $range }); límite: { $limit }
performance-misfit = { $name } no cabe: necesita { $demand } por { $kind ->
        [simulation] servidor
       *[other] GPU
    } y dispone de { $limit }
performance-none = { $name }: { $reason }
performance-runs = { $amount } ejecuciones al día
performance-jobs = { $amount } tareas al día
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
        [met] Alcanza { $goal } al día
       *[missed] No llega a { $goal } al día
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
split-replicas = { $replicas } { $replicas ->
        [one] réplica
       *[other] réplicas
    } de { $gpus ->
        [one] una GPU
       *[other] { $gpus } GPU (tensor { $tensor } × pipeline { $pipeline })
    }
sharding-optimizer = ZeRO-1
sharding-gradients = ZeRO-2
sharding-weights = ZeRO-3 (FSDP)

## Caveats

caveat-none = Este caso está dentro de lo calibrado. Cerca del 80 % de las ejecuciones medidas caen dentro del rango.
caveat-some = Este caso está fuera de lo calibrado, así que tome el rango como orientación y confírmelo con una prueba.
caveat-workload = El modelo no se apoya en mediciones de este tipo de trabajo. Basta una ejecución medida para ajustarlo.
caveat-unknown-gpu = La arquitectura de esta GPU no está calibrada, así que su velocidad se supone a partir de su ficha técnica. Basta una ejecución medida para ajustarla.
caveat-gpu = Ninguna calibración de este tipo de trabajo usó esta GPU.
caveat-scale = Usa más GPU a la vez que cualquier ejecución de calibración.
caveat-power-limit = El efecto del límite de potencia de las GPU es una estimación.
caveat-network = Ninguna calibración de este tipo de trabajo usó una red así.
caveat-oversubscription = El efecto de la sobresuscripción es una estimación.
caveat-nic-path = El tráfico da un rodeo por el host, entre zócalos o sin GPUDirect. Su efecto es una estimación.
caveat-line-rate = El ancho de banda medido supera lo que admiten estos puertos, por lo que se ha limitado.
caveat-experts = El paralelismo de expertos está modelado, pero no se ha ajustado con mediciones.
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
caveat-mean-latency = Las latencias son medias. Un percentil requiere una prueba de carga.
caveat-alone = Cada carga de trabajo se estima con sus servidores en exclusiva.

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
bars-memory = Memoria de una GPU
bars-server-memory = Memoria de un servidor
bars-usable = { $amount } útiles
