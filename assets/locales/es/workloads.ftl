### Findings, fixes and figures of workloads.

## How a finding names its workload, at the start of a sentence

workload-subject = { $kind ->
        [simulation] La simulación
        [vision] El entrenamiento de visión
        [independent] El lote de tareas
        [assistant] El asistente
        [document-search] La búsqueda documental
        [coding] El asistente de código
        [agent] El trabajo de los agentes
        [speech] La transcripción
        [cameras] El análisis de las cámaras
        [images] La generación de imágenes
        [notebooks] El servicio de notebooks
        [finetuning] El reentrenamiento
        [named] { $workload }
       *[other] La carga de trabajo
    }

## Why there is no prediction

unpredicted-no-gpus = añada un servidor con GPU para ver su velocidad
unpredicted-no-processors = añada un servidor con procesadores y memoria para ver su velocidad
unpredicted-no-network = abarca servidores que ninguna red une
unpredicted-no-model = elija un modelo
unpredicted-unreachable = ningún número de estas GPU cumple los objetivos de latencia
unpredicted-split-heads = sus { $heads } cabezas de atención no se pueden repartir entre { $ways } GPU
unpredicted-split-experts = sus { $experts } expertos no se pueden repartir entre { $ways } GPU
unpredicted-split-layers = sus { $layers } capas no llenan { $ways } etapas de pipeline
unpredicted-split-gpus = el reparto elegido necesita { $needed } GPU y dispone de { $available }
unpredicted-split-width = su anchura feed-forward de { $width } no se puede repartir entre { $ways } GPU
unpredicted-split-groups = un reparto entre { $ways } GPU corta sus grupos de cuantización de { $block }
unpredicted-split-no-experts = no tiene expertos que repartir
unpredicted-split-stage = repartir los expertos entre { $ways } GPU exige una etapa con ese número de GPU, o un múltiplo
unpredicted-foreign-engine = TensorRT-LLM solo funciona en GPU de NVIDIA

## Goals

finding-no-goal = { workload-subject } no tiene objetivo
finding-no-goal-detail = Sin un plazo, un ritmo o una latencia que cumplir, no se puede saber si el diseño se queda corto o sobra.
fix-set-deadline = Fijar el objetivo en { $goal }
fix-set-runs = Fijar el objetivo en { $goal } { per-day }
fix-set-targets = Fijar 1 s y luego 25 tokens/s
finding-deadline-missed = { workload-subject } no cumple su plazo
finding-deadline-missed-detail = Tarda cerca de { $demand }, y el objetivo es de { $limit }.
finding-runs-missed = { workload-subject } no alcanza su objetivo
finding-runs-missed-detail = El diseño completa cerca de { $demand } { per-day }, y el objetivo es de { $limit }.
fix-workload-cards = Instalar { $count } × { $part } por servidor
fix-workload-servers = Añadir { $count } { $count ->
        [one] servidor
       *[other] servidores
    }
finding-overloaded = { workload-subject } no da abasto
finding-overloaded-detail = Llegan { $demand } peticiones por segundo, y estas GPU atienden { $limit }.
latency-demand = { $statistic ->
        [p99] { $demand } (p99)
       *[mean] { $demand }
    }
finding-tokens-slow = { workload-subject } responde demasiado despacio
finding-tokens-slow-detail = Con esta carga cada token tarda { latency-demand }, y el objetivo es de { $limit }.
finding-first-token-slow = { workload-subject } tarda en empezar a responder
finding-first-token-slow-detail = Con esta carga el primer token tarda { latency-demand }, y el objetivo es de { $limit }.
finding-no-spare = { workload-subject } no tiene servidor de reserva
finding-no-spare-detail = Con un servidor caído, los demás no soportan la carga dentro de los objetivos.
finding-replica-spans = Una réplica abarca varios servidores
finding-replica-spans-detail = { workload-subject } ocupa { $gpus } GPU por réplica, y solo { $island } se comunican sin pasar por la red. Cada token la atraviesa, y el fallo de cualquiera de esos servidores detiene la réplica.

## Fit

finding-split-heads = { workload-subject } no se puede dividir en { $ways } partes
finding-split-heads-detail = El paralelismo tensorial reparte por igual entre las GPU { $heads } cabezas de atención, { $cached } de ellas de claves y valores. Con { $ways } no es posible.
finding-split-experts = Los expertos no se pueden dividir en { $ways } partes
finding-split-experts-detail = { workload-subject } tiene { $experts } expertos enrutados, y cada GPU debe recibir el mismo número.
finding-split-layers = El pipeline tiene más etapas que capas
finding-split-layers-detail = { workload-subject } tiene { $layers } capas para { $ways } etapas.
finding-split-gpus = El reparto elegido necesita más GPU
finding-split-gpus-detail = { workload-subject } debe usar { $needed } GPU a la vez, y pueden trabajar juntas { $available }.
finding-split-width = { finding-split-heads }
finding-split-width-detail = Cada GPU debe recibir la misma parte de la anchura feed-forward de { $width }, y { $ways } no la divide.
finding-split-groups = { finding-split-heads }
finding-split-groups-detail = Sus pesos están cuantizados en grupos de { $block }. Una anchura de { $width } entre { $ways } GPU da trozos de { $piece }, que cortan esos grupos, así que no carga.
finding-split-blocks = { workload-subject } puede no cargar si se divide en { $ways } partes
finding-split-blocks-detail = Sus pesos FP8 habituales vienen en bloques de { $block }. Una anchura de { $width } entre { $ways } GPU da trozos de { $piece }, que cortan esos bloques. Un reparto más estrecho o el paralelismo de expertos lo evitan.
finding-beyond-context = Las peticiones superan el contexto del modelo
finding-beyond-context-detail = { workload-subject } admite { $limit } tokens, y una petición con su respuesta tiene { $demand }. Los motores la rechazan hasta que se amplía el contexto, lo que puede restar calidad.
fix-shorter-prompts = Acortar los prompts a { $tokens } tokens
fix-tuned-software = Usar software afinado
finding-split-no-experts = No hay expertos que repartir
finding-split-no-experts-detail = { workload-subject } está configurado con paralelismo de expertos, y el modelo es denso.
finding-split-stage = Las GPU de los expertos no dividen una etapa
finding-split-stage-detail = { workload-subject } reparte sus expertos entre { $ways } GPU, así que una etapa necesita ese número, o un múltiplo.
finding-foreign-engine = El motor no funciona en: { $part }
finding-foreign-engine-detail = { workload-subject } está configurado con TensorRT-LLM, que necesita GPU de NVIDIA.
fix-use-vllm = Usar vLLM
fix-free-layout = Usar reparto automático
finding-vram-not-pooled = La memoria de las GPU no se suma por sí sola
finding-vram-not-pooled-detail = { workload-subject } necesita { $demand } en cada GPU con esta configuración, y una GPU ofrece { $limit }. Con otro reparto sí cabe. NVLink acelera el reparto, pero no convierte dos GPU en una.
finding-job-fit = Una tarea no cabe en una GPU
finding-job-fit-detail = Cada tarea necesita { $demand }, y una GPU tiene { $limit }. La memoria de las demás GPU no le sirve.
finding-training-fit = { workload-subject } no cabe en la memoria de GPU
finding-training-fit-detail = Los pesos, los gradientes, el optimizador y las activaciones necesitan al menos { $demand } en cada GPU, y una GPU tiene { $limit }.
finding-serving-fit = { workload-subject } no cabe en la memoria de GPU
finding-serving-fit-detail = Los pesos y la caché necesitan { $demand } en cada GPU, y el motor de inferencia puede usar { $limit }.
finding-cache-fit = La caché no alcanza para todos los usuarios
finding-cache-fit-detail = { workload-subject } necesita { $demand } en cada GPU con todas las conversaciones en su longitud máxima, y el motor de inferencia puede usar { $limit }. Algunos usuarios tendrían que esperar.
finding-grid-fit = La malla no cabe en memoria
finding-grid-fit-detail = Las celdas de cada servidor necesitan { $demand }, y este tiene { $limit }.
fix-tune-method = Usar { $method ->
        [qlora] QLoRA
       *[lora] LoRA
    }
fix-tune-instead = Cambiar a ajuste con { $method ->
        [qlora] QLoRA
       *[lora] LoRA
    }
fix-tune-length = Acortar secuencias a { $tokens } tokens
fix-tune-recompute = Recalcular activaciones
fix-tune-batch = Usar microlotes de { $count }
fix-quantise = { $step ->
        [cache] Guardar la caché en FP8
        [fp8] Usar pesos y caché FP8
        [q8] Usar pesos Q8_0 y caché de 8 bits
        [q4] Usar pesos Q4_K_M y caché de 8 bits
       *[int4] Usar pesos de 4 bits y caché FP8
    }
finding-narrow-numbers = La { $part } no admite la precisión elegida
finding-narrow-numbers-detail = { workload-subject } pide una aritmética que esta GPU no tiene. La previsión usa la precisión inmediatamente superior.
fix-use-bf16 = Entrenar en BF16
fix-use-fp8 = Entrenar en FP8
fix-use-int4 = Usar pesos de 4 bits (AWQ, GPTQ)
finding-weak-fp64 = La { $part } es lenta en doble precisión
finding-weak-fp64-detail = Alcanza { $rate } en FP64. Las GPU pensadas para simulación dan diez veces eso o más.
fix-use-cpus = Ejecutar en las CPU

## Links

finding-servers-apart = { workload-subject } usa { $working } de { $all } servidores
finding-servers-apart-detail = Los servidores solo pueden compartir un trabajo si los une una red. Los demás quedan inactivos.
fix-join-servers = Unirlos con una red
fix-faster-network = Recablear con { $count } × { $part }
finding-rdma-missing = Los servidores intercambian datos por TCP
finding-rdma-missing-detail = { workload-subject } iría al menos un { $gain } más rápido con la mejor red RDMA que admiten estos servidores.
fix-run-as-roce = Usar RoCE en la red
finding-fabric-speed = Compensaría una red más rápida
finding-fabric-speed-detail = { workload-subject } iría al menos un { $gain } más rápido con los mejores adaptadores que admiten estos servidores, en una red sin bloqueo.
finding-gradients-dominate = Las GPU esperan los gradientes
finding-gradients-dominate-detail = { workload-subject } dedica el { $share } de cada paso a intercambiar gradientes y pesos.
finding-split-crosses-network = El modelo repartido atraviesa la red
finding-split-crosses-network-detail = { workload-subject } dedica el { $share } de cada paso a transferir activaciones entre GPU. Ese tráfico debería quedar dentro de un servidor.
finding-halo-dominates = El solver espera a sus vecinos
finding-halo-dominates-detail = { workload-subject } dedica el { $share } de cada paso al intercambio de fronteras y a las reducciones. Cada servidor adicional aportará menos.
finding-nvlink-needed = PCIe frena las GPU
finding-nvlink-needed-detail = { workload-subject } iría cerca de un { $gain } más rápido si las GPU de cada servidor tuvieran NVLink conmutado.
fix-fit-bridges = Usar puentes NVLink (+{ $gain })
finding-nvlink-unneeded = Los enlaces directos entre GPU aportan poco aquí
finding-nvlink-unneeded-detail = Solo con PCIe, el trabajo de estos servidores conservaría el { $kept } de su velocidad. Si no se prevén otros trabajos, bastarían tarjetas PCIe.
fix-drop-bridges = Quitar los puentes
finding-ethernet-enough = Bastaría con 100 GbE
finding-ethernet-enough-detail = Con un puerto convencional de 100 GbE por servidor, el trabajo de estos servidores conservaría el { $kept } de su velocidad. La red RDMA solo compensa si se prevén otros trabajos.
fix-rewire-ethernet = Recablear con 100 GbE

## Feeding the GPUs

finding-storage-starves = El almacenamiento deja sin datos a las GPU
finding-storage-starves-detail = { workload-subject } leería { $demand }, y el almacenamiento entrega { $limit }. Las GPU trabajan el { $busy } del tiempo.
finding-loaders-starve = Faltan núcleos para cargar los datos
finding-loaders-starve-detail = { workload-subject } necesita { $demand } núcleos de carga por GPU, y tiene { $limit }. Las GPU trabajan el { $busy } del tiempo.
fix-loader-cpu = Cambiar a { $part }
finding-slow-checkpoints = Los checkpoints consumen el { $lost } del tiempo
finding-slow-checkpoints-detail = Cada uno detiene el entrenamiento durante { $stall }, y se espera un fallo cada { $failures }. También ayudaría un almacenamiento más rápido.
fix-background-checkpoints = Escribirlos en segundo plano
finding-long-run-ecc = Una ejecución larga sin memoria ECC
finding-long-run-ecc-detail = { workload-subject } dura { $time }. Un solo bit alterado en la memoria del sistema puede arruinar el resultado sin que se note.
fix-long-run-ecc = Usar memoria ECC

## Checks and figures

check-workload-vram = Carga de trabajo
check-workload-server = Simulación, por servidor
figure-time-to-train = Tiempo de entrenamiento
figure-tokens-to-train = Tokens de entrenamiento
figure-token-speed = Caudal
figure-tokens-per-step = Tokens por paso
figure-sequences-per-step = Secuencias por paso
figure-sequence-length = Longitud de secuencia
figure-sequences-per-pass = Secuencias por GPU y pasada
figure-passes-per-step = Pasadas por paso
figure-gpus-at-work = GPU en uso
figure-operations-per-token = Operaciones por token
figure-peak-operations = Pico denso de 16 bits por segundo
figure-utilisation = Fracción del pico (MFU)
figure-step-time = Tiempo por paso
figure-step-compute = Cálculo matricial
figure-step-recompute = Recálculo
figure-step-streaming = Acceso a memoria
figure-step-tensor = Tráfico tensorial
figure-step-context = Tráfico de contexto
figure-step-expert = Tráfico de expertos
figure-step-pipeline = Tráfico de pipeline
figure-step-bubble = Burbuja de pipeline
figure-step-data = Tráfico de gradientes
figure-step-stragglers = Rezagados
figure-step-work = Cálculo
figure-step-solver = Resolución
figure-step-halo = Intercambio de halo
figure-step-reductions = Reducciones
figure-all-the-time = Todo el tiempo
figure-lost-to-checkpoints = Checkpoints y trabajo repetido
figure-lost-to-restarts = Reinicios
figure-useful-share = Fracción de tiempo útil
figure-gpu-time-between-failures = Tiempo entre fallos de una GPU
figure-time-between-failures = Tiempo entre fallos
figure-young-interval = Intervalo de Young, √(2 × pausa × tiempo entre fallos)
figure-daly-correction = Corrección de Daly
figure-checkpoint-interval = Intervalo óptimo de checkpoint
figure-checkpoint-stall = Pausa por checkpoint
figure-memory-per-gpu = Memoria por GPU
figure-held-weights = Pesos
figure-held-gradients = Gradientes
figure-held-optimizer = Optimizador
figure-held-activations = Activaciones
figure-held-reserve = Controlador y margen
figure-held-cache = Caché KV
figure-held-workspace = Área de trabajo
figure-cache-per-user = Caché máxima por usuario
figure-users-per-replica = Usuarios por réplica
figure-engine-share = Fracción que toma el motor
figure-engine-memory = Memoria del motor de inferencia
figure-first-token = Tiempo al primer token
figure-per-token = Tiempo por token
figure-first-token-p99 = Tiempo al primer token, p99
figure-per-token-p99 = Tiempo por token, p99
figure-tail-factor = La más lenta de cien, sobre la media
figure-first-reading = Lectura del prompt
figure-first-reception = Recepción y encaminamiento
figure-first-waiting = Espera a otras peticiones
figure-token-device = Pesos y caché
figure-token-gaps = Lanzamiento y muestreo
figure-token-traffic = Tráfico entre GPU
figure-token-prompts = Prompts de otros
figure-tokens-per-prompt = Tokens por prompt
figure-prompt-speed = Velocidad de lectura de un prompt
figure-cache-tokens = Tokens en la caché de una réplica
figure-request-capacity = Peticiones/s en objetivo
figure-whole-capacity = Toda la capacidad
figure-capacity-used = Capacidad en uso
figure-spare-capacity = Capacidad libre
figure-one-token = Un token
figure-speed-per-user = Velocidad por usuario
figure-requests-in-progress = Peticiones en curso
figure-time-per-request = Tiempo por petición
figure-requests-per-second = Peticiones por segundo
figure-tokens-per-answer = Tokens por respuesta
figure-output-speed = Salida
figure-cache-slots = Peticiones que caben en caché
figure-steps-per-run = Pasos por ejecución
figure-run-time = Tiempo por ejecución
figure-one-day = Un día
figure-one-hour = Una hora
figure-runs-per-day = Ejecuciones al día
figure-computing-share = Fracción de tiempo en cálculo
figure-cells-per-rank = Celdas por proceso
figure-cells-per-server = Celdas por servidor
figure-halo-share = Fracción de celdas de frontera
figure-memory-per-cell = Memoria por celda
figure-memory-per-server = Memoria por servidor
figure-solver-memory = Memoria del solver
figure-gpus-per-server = GPU por servidor
figure-storage-supply = Lectura disponible sobre necesaria
figure-core-supply = Núcleos sobre los necesarios
figure-gpu-busy = Ocupación de las GPU
figure-loader-cores = Núcleos de carga por GPU
figure-loader-read = Lectura necesaria
figure-images-per-fed-gpu = Imágenes/s de una GPU ocupada
figure-image-speed = Imágenes por segundo
figure-images-in-set = Imágenes
figure-epochs = Épocas
figure-job-duration = Tiempo por tarea
figure-jobs-per-day = Tareas al día
figure-start-up = Arranque de la tarea
figure-sample-time = Tiempo por muestra en una GPU
figure-samples-per-second = Muestras por segundo
figure-samples-per-item = Muestras por unidad
figure-samples-per-gpu = Muestras a la vez en una GPU
figure-operations-per-sample = Operaciones por muestra
figure-items-to-train = Cantidad con que entrenar
figure-daily-audio = Horas de audio al día
figure-daily-pages = Páginas al día
figure-daily-queries = Consultas al día
figure-daily-texts = Textos al día
figure-daily-frames = Fotogramas al día
figure-daily-images = Imágenes al día
figure-measured-correction = Medido sobre previsto
figure-time-per-result = Tiempo necesario
figure-paying-gpus = GPU
figure-paying-servers = Servidores
figure-cost-of-run = Costo por ejecución
figure-cost-of-audio = Por 1000 horas de audio
figure-cost-of-pages = Por millón de páginas
figure-cost-of-queries = Por 1000 consultas
figure-cost-of-texts = Por millón de textos
figure-cost-of-frames = Por millón de fotogramas
figure-cost-of-images = Por millón de imágenes
figure-cost-of-generated-images = Por 1000 imágenes
figure-cost-of-tokens = Por M de tokens, esta carga
figure-gpu-hour = Costo por hora de GPU
figure-server-hour = Costo por hora de servidor
figure-hours-in-year = Horas por año
figure-facility-overhead = Sobrecarga del sitio (PUE)
figure-watts-in-kilowatt = Vatios por kilovatio
figure-kilowatt-hour-price = Precio del kWh
figure-workload-share = Parte de estos servidores, por precio
finding-out-of-reach = { workload-subject } necesita GPU más rápidas
finding-out-of-reach-detail = Estas atienden { $limit } de las { $demand } solicitudes por segundo, y ninguna cantidad de ellas cumple los objetivos. Relaje los objetivos o cotice otra GPU en Comparar.
