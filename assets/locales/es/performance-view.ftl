### The Performance view and its forms.

workloads-heading = Cargas
workloads-add = Añadir
workloads-next = Siguiente carga
workloads-duplicate = Duplicar
workloads-remove = Quitar
workloads-none = ¿Qué va a ejecutar?
workloads-invitation = Añada una carga de trabajo para ver su velocidad y cómo cambia con más GPU.
workloads-empty = Aún no hay ninguna. Cada una que añada se estima sobre el diseño actual.
workloads-waiting = sin servidores
workloads-failing = no funciona
workloads-no-servers-title = Aún no hay servidores
workloads-no-servers = Arrastre un servidor al diseño y aquí aparecerá la curva.
workloads-no-curve = No funciona en ninguno de los tamaños probados.
workloads-calibrated = Calibrado
workloads-uncalibrated = Sin calibrar
workloads-overlay-note = Ethernet da un puerto a cada servidor. RoCE e InfiniBand dan uno a cada GPU, tan rápido como permita su enlace PCIe.
workloads-overlay-cpu-note = Cada una de las otras redes da un puerto por servidor.
workloads-figures = Cifras
workloads-figures-hint = Haga clic para ver el cálculo
workloads-interconnects = Los mismos servidores con otra red
workloads-caveats = ¿Es fiable?

workload-kind-training = Entrenamiento
workload-kind-training-summary = Un modelo de lenguaje desde cero, denso o con expertos.
workload-kind-finetuning = Ajuste fino
workload-kind-finetuning-summary = Completo, LoRA o QLoRA. ¿Cabe? ¿Cuánto tarda?
workload-kind-serving = Inferencia
workload-kind-serving-summary = Latencia según la carga y GPU según los usuarios.
workload-kind-simulation = Simulación
workload-kind-simulation-summary = Flujos, moléculas y meteorología, en CPU o GPU.
workload-kind-vision = Visión
workload-kind-vision-summary = Entrenar con imágenes, al ritmo de discos y núcleos.
workload-kind-independent = Por lotes
workload-kind-independent-summary = Tareas independientes, cada una en una GPU.
workload-kind-throughput = Medios y búsqueda
workload-kind-throughput-summary = Voz a texto, embeddings, detección y generación de imágenes.

## Units in which values are typed

typed-millions = M
typed-billions = mil M
typed-bytes = bytes
typed-kilobytes = kB
typed-gigabytes = GB
typed-byte-rate = GB/s
typed-milliseconds = ms
typed-seconds = s
typed-minutes = min
typed-hours = h
typed-days = días

## Every kind

job-automatic = Auto
job-none = No
job-deadline = Plazo
job-measured = Medición del cliente
job-measured-note = Una velocidad medida en servidores como los del diseño corrige esta previsión y las de diseños posteriores.
job-measured-training = Tokens/s, todas las GPU
job-measured-finetuning = Tokens/s, todas las GPU
job-measured-serving = Tokens de salida por segundo
job-measured-simulation = Ejecuciones al día
job-measured-vision = Imágenes/s, todas las GPU
job-measured-independent = Tareas medidas al día
job-bandwidth = Caudal de bus entre servidores
job-bandwidth-help = De nccl-tests con mensajes grandes. Sustituye a la eficiencia supuesta de la red diseñada.
job-more = Nombre, servidores y costo
job-name = Nombre
job-runs-on = Usa
job-strongest = Los servidores más potentes
job-group = { $count } × { $name }
job-hourly-gpu = Costo por hora GPU
job-hourly-gpu-help = Todo incluido. Si queda vacío, es el precio del diseño repartido en cuatro años, más la electricidad.
job-hourly-server = Costo/hora de servidor
job-hourly-server-help = { job-hourly-gpu-help }

## The model

job-model = Modelo
job-shape = Arquitectura
job-parameters = Parámetros: { $all }
job-active-parameters = Parámetros: { $all }; activos: { $active }
job-own-model = Modelo propio de { $size }
job-layers = Capas
job-hidden = Ancho oculto
job-ffn = Ancho interno
job-heads = Cabezas
job-kv-heads = Cabezas KV
job-head-width = Ancho de cabeza
job-vocabulary = Vocabulario
job-experts = Expertos
job-active-experts = Expertos activos
job-expert-width = Ancho de experto

## Training and fine-tuning

job-sequence = Secuencia
job-sequence-help = Tokens de una secuencia de entrenamiento.
job-precision = Precisión
job-software = Software
job-software-help = Afinado: Megatron-Core, NeMo, MaxText. De serie: PyTorch FSDP. Antiguo: Megatron y DeepSpeed hasta 2023.
job-layout = Paralelismo
job-layout-note = Para lo que quede en Auto se elige lo más rápido que quepa.
job-tensor = Tensor
job-tensor-help = GPU que comparten cada capa.
job-pipeline = Pipeline
job-pipeline-help = Etapas en que se dividen las capas.
job-context = Contexto
job-context-help = GPU que comparten cada secuencia.
job-expert = Expertos
job-expert-help = GPU entre las que se reparten los expertos.
job-interleaving = Intercalado
job-interleaving-help = Etapas virtuales de pipeline en cada GPU.
job-micro-batch = Microlote
job-micro-batch-help = Secuencias por pasada.
job-global-batch = Lote global
job-global-batch-help = Secuencias por paso del optimizador. En Auto crece con el clúster.
job-sharding = Partición
job-recompute = Recálculo
job-recompute-help = Recalcula las activaciones en vez de guardarlas: ahorra memoria a costa de tiempo.
job-flash = Flash attention
job-savings = Ahorrar memoria si hace falta
job-savings-help = Una tarea que no cabe puede guardar el estado del optimizador en 16 bits y, después, mover activaciones a la RAM del servidor.
job-balanced = Expertos con igual carga
job-balanced-help = Las pruebas de rendimiento lo fuerzan. Si no, se supone que la GPU más cargada recibe un cuarto más que la media.
job-failures = Fallos y checkpoints
job-between-failures = MTBF por GPU
job-between-failures-help = El tiempo medio entre fallos que detienen el trabajo, para una GPU y su parte del clúster.
job-restart = Reinicio
job-stall = Pausa al guardar
job-stall-help = Cuánto detiene un checkpoint el entrenamiento. En Auto se deduce del almacenamiento diseñado.
job-method = Método
job-batching = Lotes y memoria
job-rank = Rango LoRA
job-accumulation = Pasadas por paso

## Serving

job-weights = Pesos
job-input = Tokens entrada
job-output = Tokens salida
job-load = Carga
job-users = Usuarios a la vez
job-rate = Peticiones/s
job-first-token = Primer token en
job-first-token-help = El objetivo de tiempo hasta el primer token.
job-per-token = Cada token en
job-per-token-help = El objetivo de tiempo entre tokens. 40 ms son 25 tokens por segundo.
job-first-token-counted = Primer token como
job-first-token-counted-help = Si el objetivo de arriba vale para la media o para 99 de cada 100 peticiones.
job-per-token-counted = Cada token como
job-per-token-counted-help = { job-first-token-counted-help }
job-spare = Tolerar un servidor caído
job-engine = Motor
job-cache = Caché KV
job-arrival = Llegadas
job-arrival-help = Constante: cada usuario envía una petición en cuanto acaba la anterior. Al azar: las peticiones llegan de forma independiente, como siempre con una tasa de peticiones.
job-serving-software = { job-software }
job-serving-software-help = De serie: el motor tal como se instala. Afinado: también puede repartir expertos, separar grupos y anticipar tokens. Auto elige software afinado para una mezcla de expertos de 200 mil millones de parámetros o más.
job-cache-and-arrivals = Caché y llegadas
job-prefix = Prompt en caché
job-prefix-help = La parte de un prompt que aporta la caché de prefijos. Las trazas publicadas permiten cerca de un tercio en chat y búsqueda de documentos, y más de la mitad con agentes.
job-memory-share = Cuota de memoria
job-memory-share-help = La parte de la memoria de cada GPU que puede ocupar el motor. Auto es el 90 %, o el 97 % con llama.cpp y Ollama.
job-deployment = Despliegue
job-deployment-note = Lo que queda en Auto se elige para atender mejor esta carga.
job-groups = Réplicas
job-groups-help = Grupos de GPU que escriben respuestas, cada uno con su copia del modelo.
job-group-width = GPU por etapa
job-group-width-help = Las GPU de una réplica que comparten cada capa. Sin atención paralela por datos, es el reparto tensorial.
job-data-attention = Atención DP
job-data-attention-help = Atención paralela por datos: cada GPU calcula la atención de sus propias peticiones, así que la caché no se copia. Requiere una mezcla de expertos.
job-speculative = Anticipar tokens
job-speculative-help = Decodificación especulativa: una cabeza pequeña (MTP o EAGLE) propone tokens, y el modelo los comprueba en un paso. Debe existir una para el modelo.
job-pools = Prefill aparte
job-pools-help = Unos grupos aparte leen los prompts y entregan cada caché a un grupo que escribe la respuesta.
job-prefill-groups = Grupos de prefill
job-prefill-gpus = GPU por grupo

## Simulation

job-processor = El solver usa
job-scaling = Escalado
job-scaling-help = Fuerte: la misma malla en más servidores. Débil: la malla crece con los servidores.
job-cells = Celdas
job-atoms = Átomos
job-atoms-help = Una proteína en agua tiene de 0,02 a 3 M de átomos. Un nanosegundo requiere unos 500.000 pasos.
job-columns = Columnas
job-columns-help = Estados Unidos a 2,5 km tiene 1,8 M de columnas. Un día de previsión requiere allí unos 5800 pasos.
job-case = Problema
job-case-help = Los cuatro primeros están medidos: OpenFOAM con un coche detallado y con la moto de su tutorial, GROMACS y WRF. Con cifras propias, usted describe el solver.
job-case-vehicle-flow = CFD detallado
job-case-simple-flow = CFD sencillo
job-case-molecular-dynamics = Moléculas
job-case-weather = Meteorología
job-case-own = Cifras propias
job-cells-each = Celdas/servidor
job-steps = Pasos
job-runs = Ejecuciones/día
job-solver = El solver
job-cell-operations = FLOP por celda y paso
job-cell-traffic = Tráfico de memoria/celda y paso
job-cell-memory = Memoria por celda
job-cell-halo = Halo por celda
job-exchanges = Intercambios/paso
job-reductions = Reducciones/paso

## Vision and independent jobs

job-images = Imágenes
job-epochs = Épocas
job-image-size = Tamaño
job-model-and-loader = Modelo y cargador
job-image-operations = GFLOP por imagen
job-image-operations-help = De una pasada hacia delante. ResNet-50 requiere 8,2.
job-vision-parameters = Parámetros
job-batch-per-gpu = Lote por GPU
job-images-per-core = Imág./s por núcleo
job-duration = Una tarea dura
job-each-memory = Memoria GPU
job-each-cores = Núcleos/tarea
job-each-read = Lectura/tarea
job-jobs = Meta, tareas/día
job-purpose = Tarea
job-activity = Uso
job-daily-goal = { $what }, objetivo
job-small-software = { job-software }
job-small-software-help = De serie: PyTorch tal como se instala. Afinado: un motor compilado con lotes grandes, como en MLPerf.
job-purpose-speech = Voz a texto
job-purpose-embedding = Embeddings
job-purpose-reranking = Reordenación
job-purpose-encoder = Análisis de textos
job-purpose-detection = Detección
job-purpose-classification = Clasificación
job-purpose-image-generation = Generar imágenes
job-items-speech = Horas de audio
job-items-embedding = Páginas
job-items-reranking = Consultas
job-items-encoder = Textos
job-items-detection = Fotogramas
job-items-classification = Imágenes
job-items-image-generation = Imágenes

## Choices

job-option-tuned = Afinado
job-option-stock = De serie
job-option-legacy = Antiguo
job-option-selective = Selectivo
job-option-full = Total
job-option-lora = LoRA
job-option-qlora = QLoRA
job-option-fsdp = FSDP
job-option-users = Usuarios
job-option-rate = Peticiones
job-option-saturated = Plena
job-option-other = Otro
job-option-steady = Continuas
job-option-batch = A la vez
job-option-random = Al azar
job-option-plain = De serie
job-option-mean = Media
job-option-p99 = p99
job-option-yes = Sí
job-option-no = No
job-option-inference = Inferencia
job-option-training = Entrenamiento
job-option-sixteen-bits = 16 bits
job-option-eight-bits = 8 bits
job-option-cpus = CPU
job-option-gpus = GPU
job-option-strong = Fuerte
job-option-weak = Débil
