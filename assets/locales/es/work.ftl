## Kinds of work in the client’s words

kinds-everyday = En palabras del cliente
kinds-technical = En términos técnicos
kinds-more = Otro trabajo…
usage-assistant = Asistente
usage-document-search = Búsqueda documental
usage-coding = Asistente de código
usage-agent = Agentes
usage-speech = Transcripción
usage-cameras = Cámaras
usage-images = Generación de imágenes
usage-notebooks = Notebooks
usage-finetuning = Reentrenamiento semanal
workload-kind-notebooks = { usage-notebooks }
usage-assistant-summary = El personal conversa con un modelo de lenguaje.
usage-document-search-summary = El personal consulta los documentos de la empresa.
usage-coding-summary = Sugerencias mientras se programa.
usage-agent-summary = Un modelo resuelve tareas con herramientas.
usage-speech-summary = Llamadas y reuniones pasan a texto.
usage-cameras-summary = Detección de objetos en vídeo en directo.
usage-images-summary = Imágenes a partir de una descripción.
usage-notebooks-summary = Cada analista usa parte de una GPU.
usage-finetuning-summary = Un modelo aprende del texto de cada semana.
usage-people = { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
usage-title = { $kind ->
        [assistant] Asistente para { usage-people }
        [document-search] Búsqueda documental para { usage-people }
        [coding] Asistente de código para { usage-people }
        [agent] Agentes para { usage-people }
        [speech] Transcripción de { $count } h al día
        [cameras] Cámaras ({ $count })
        [images] Imágenes ({ $short } al día)
        [notebooks] Notebooks para { usage-people }
       *[finetuning] Reentrenamiento semanal
    }
usage-carried = da para { $amount } { $kind ->
        [speech] horas de audio al día
        [cameras] cámaras
        [images] imágenes al día
        [notebooks] puestos
        [finetuning] tokens por semana
       *[other] personas
    }
usage-sentence = { $name }: { $headline } ({ $range })
goal-usage = { $verdict ->
        [met] Da abasto
       *[missed] No da abasto
    }
proposal-goal-usage = Eso { $verdict ->
        [met] basta
       *[missed] no basta
    } para lo que se pide.

## The form

typed-percent = %
job-hours = Cuándo
job-hours-help = El horario de oficina es de 8 a 18, de lunes a viernes, y la noche, de 20 a 6. Fuera de su horario, un servicio mantiene cargada una copia de su modelo. El trabajo a cualquier hora se ejecuta cuando hay sitio.
hours-name = { $hours ->
        [office] Horario de oficina
        [night] De noche
        [weekend] Fin de semana
        [always] Siempre
       *[any] A cualquier hora
    }
job-priority = Prioridad
job-priority-help = A quién se atiende primero si faltan GPU. A igual prioridad, los servicios van antes que el trabajo que puede esperar.
priority-high = Alta
priority-normal = Normal
priority-low = Baja
job-chain = Cómo se vuelve carga
job-speed-and-software = Velocidad y software
job-reference = Medido en
job-reference-help = La GPU en la que una tarea tarda eso. En otra, el tiempo sigue a su cálculo y a su ancho de banda de memoria.
job-any-gpu = Cualquier GPU

## Dials, each with the source of its usual value

figure-people = Personas
figure-audio-hours = Horas de audio al día
figure-streams = Cámaras
figure-images = Imágenes al día
figure-seats = Puestos
figure-weekly-tokens = Texto nuevo por semana
figure-weekly-tokens-source = En tokens. 100 millones son unas 125.000 páginas.
figure-pages = Páginas
figure-daily-requests = Peticiones por persona y día
figure-daily-requests-source = Un usuario semanal de ChatGPT envía 3,7 mensajes al día, según la prensa sobre el estudio de OpenAI de 2025. Las cifras de código y agentes son criterio nuestro.
figure-calls-per-request = Llamadas al modelo por petición
figure-calls-per-request-source = Los agentes de código hacen unas 9 llamadas por petición humana (github.com/uw-syfi/TraceLab).
figure-busiest-hour = Parte de la hora punta
figure-busiest-hour-source = En una universidad, la hora punta lleva del 8 al 9 % del día (github.com/flashserve/RAGPulse). El día de oficina es más corto, así que tomamos el 20 %.
figure-burst = Minuto punta sobre la media
figure-burst-source = Dentro de una hora, el minuto punta de Azure es 1,5 veces la media en chat y 4,2 veces en código (github.com/Azure/AzurePublicDataset).
figure-question-tokens = Tokens por pregunta
figure-question-tokens-source = Con la conversación previa. Medias de las trazas de Azure de 2023 para chat y código (github.com/Azure/AzurePublicDataset) y de una traza de llamadas a funciones para agentes (github.com/kvcache-ai/Mooncake).
figure-answer-tokens = Tokens por respuesta
figure-answer-tokens-source = Medias de las mismas trazas que la pregunta y, para la búsqueda, de github.com/flashserve/RAGPulse. Un modelo de razonamiento escribe unos 1.500.
figure-page-tokens = Tokens por página
figure-page-tokens-source = Regla práctica, sin verificar, para una página llena de texto.
figure-passage-tokens = Tokens por pasaje
figure-passage-tokens-source = El diseño de NVIDIA corta pasajes de 512 tokens que se solapan en 150, reordena 100 y conserva 10 (github.com/NVIDIA-AI-Blueprints/rag).
figure-overlap = Solape de pasajes
figure-overlap-source = { figure-passage-tokens-source }
figure-reranked = Pasajes reordenados
figure-reranked-source = { figure-passage-tokens-source }
figure-kept = Pasajes en el prompt
figure-kept-source = { figure-passage-tokens-source }
figure-search-time = Tiempo de búsqueda
figure-search-time-source = Criterio nuestro. Transcurre antes de que el modelo empiece a responder.
figure-dimensions = Números por vector
figure-dimensions-source = Los del modelo de embeddings BGE large.
figure-index-copies = Copias del índice
figure-parsed-pages = Páginas leídas por segundo en una H100
figure-parsed-pages-source = Proyección de sus autores para leer PDF con Marker (github.com/datalab-to/marker).
figure-ready-within = Listo en
figure-ready-within-source = Criterio nuestro. Las transcripciones que deben estar en menos de un día se hacen según llegan las llamadas.
figure-call-length = Duración de una llamada
figure-call-length-source = Criterio nuestro.
figure-frames = Fotogramas analizados por segundo
figure-frames-source = { figure-call-length-source }
figure-decoded = Flujos que decodifica una GPU
figure-decoded-source = Un decodificador admite 25 flujos H.264 de 2 megapíxeles (docs.incoresoft.com). Suponemos tres; algunas GPU solo tienen uno.
figure-planned-load = Carga prevista en la punta
figure-planned-load-source = Criterio nuestro: las colas crecen deprisa por encima del 70 %.
figure-active = Tiempo activo de un puesto
figure-active-source = En una empresa, las GPU de notebooks estuvieron ociosas cerca del 81 % del tiempo (arxiv.org/abs/2503.20591, sin verificar). Los notebooks ociosos deben liberar su memoria.
figure-seat-memory = Memoria de GPU por puesto
figure-seat-memory-source = Criterio nuestro: la menor partición MIG de una H100.

## From those to a load

figure-daily-calls = Llamadas al modelo al día
figure-peak-rate = Peticiones por segundo en la punta
figure-frames-to-watch = Fotogramas por analizar al día
figure-days-in-use = Días de uso por semana
figure-one-week = Una semana
figure-mean-load = Carga media sobre la punta
figure-collection-tokens = Texto de la colección
figure-whole-passage = Un pasaje entero
figure-fresh-tokens = Tokens nuevos por pasaje
figure-passages = Pasajes
figure-timed-tokens = Tokens por muestra
figure-number-size = Tamaño de un número
figure-graph-links = 16 enlaces a otros vectores
figure-index-overhead = Sobrecarga del índice
figure-index-overhead-source = Fórmula de OpenSearch para un índice HNSW (github.com/opensearch-project/documentation-website).
figure-vector-size = Un vector en el índice
figure-token-size = Texto de un token
figure-passage-size = Texto de un pasaje
figure-stored-passage = Un pasaje en disco
figure-index-ram = RAM para el índice
figure-index-disk = Disco para el índice
figure-reranking-time = Reordenar un pasaje
figure-embedding-time = Embedding de un pasaje
figure-finding-time = Tiempo de GPU por búsqueda
figure-parsing-time = Leer todas las páginas en una GPU
figure-embedding-all = Embedding de todos los pasajes en una GPU
figure-first-indexing = Primera indexación
figure-reference-rate = La GPU de referencia
figure-own-rate = Esta GPU
figure-arithmetic-ratio = Relación de cálculo
figure-bandwidth-ratio = Relación de ancho de banda de memoria
figure-equal-weights = Peso de cada una
figure-slow-down = Tiempo respecto a la GPU de referencia
figure-job-time-here = Una tarea en esta GPU
figure-notebook-places = Notebooks activos a la vez
figure-seats-per-place = Puestos por cada uno, el 98 % del tiempo
figure-seats-served = Puestos atendidos
figure-times-over = Veces que su parte lo soporta
figure-carried = Da para
figure-time-share = Su parte del tiempo
figure-paid-share = Su parte de cada una
figure-without-pause = Sin pausa
figure-hours-wait = Espera hasta su horario
figure-queue-wait = Espera en la cola
figure-mean-wait = Espera media
figure-gpus-needed = GPU para todo el trabajo
figure-servers-needed = Servidores para todo el trabajo

## The week

week-name = La semana
week-title = La semana: { $need }
week-unit = { $unit ->
        [servers] { $count ->
        [one] servidor
       *[other] servidores
    }
       *[gpus] GPU
    }
week-count = { $amount } { week-unit }
week-needs = Usa { $needed } de { $count } { week-unit }
week-short = Hacen falta { $needed }; hay { $count } { week-unit }
week-unreachable = Un objetivo supera a estos servidores
week-below-assumed = Más lento que el objetivo supuesto
week-no-work = Sin trabajo indicado
week-goals = { $met } de { $count } { $count ->
        [one] meta
       *[other] metas
    }
week-column-needs = Necesita
week-column-goal = Objetivo
week-met = Cumplido
week-missed = Incumplido
week-wait-grows = no deja de crecer
week-wait-none = menos de 1 s
week-after-hours = Fuera de oficina
week-spare = Reserva ante fallos
week-resting = solo mantiene cargado su modelo
week-more = y { $count } más
week-show = Mostrar la semana
week-show-curves = Curvas
week-method = El gráfico muestra lo que cada trabajo necesita para cumplir justo su objetivo. Un servicio retiene su parte de punta durante su horario y, fuera de él, mantiene cargado su modelo (en tono claro). El resto del trabajo se turna en lo que queda. Cada predicción cuenta además una parte de las GPU libres.
week-pale = Una banda clara es un modelo que sigue cargado fuera de su horario.
week-priority = { $hours }, { $priority ->
        [high] antes que otros trabajos
       *[low] después de otros trabajos
    }
proposal-week-fits = Todo el trabajo se situó a la vez en el sistema, hora por hora, y cumple todos sus objetivos.
proposal-week-short = Todo el trabajo se situó a la vez en el sistema, hora por hora. El sistema no cumple todos los objetivos a la vez.
day-monday = Lun
day-tuesday = Mar
day-wednesday = Mié
day-thursday = Jue
day-friday = Vie
day-saturday = Sáb
day-sunday = Dom
performance-needs = Su objetivo necesita { week-count }.
setting-mig = { $gpu } ({ $count ->
        [one] una partición MIG
       *[other] { $count } particiones MIG, cada una
    } con { $memory } y el { $compute } de sus núcleos)
setting-slice = { $gpu } ({ $count ->
        [one] una parte
       *[other] { $count } partes, cada una
    } con { $memory } y el { $compute } de su tiempo)
setting-part-time = el { $share } del tiempo
unpredicted-no-room = el resto del trabajo no le deja GPU suficientes para arrancar
unpredicted-no-data = sus datos no están accesibles
unpredicted-pending = se está calculando su lugar

## Findings

finding-cluster-shared = El trabajo no cabe todo a la vez
finding-cluster-shared-detail = En conjunto necesita { $demand } { $unit ->
        [servers] servidores
       *[gpus] GPU
    }, y estos servidores ofrecen { $limit }. { $count ->
        [one] Una carga que cumpliría sola no alcanza su objetivo.
       *[other] { $count } cargas que cumplirían solas no alcanzan su objetivo.
    }
fix-work-at-night = Pasar a la noche el trabajo que puede esperar
fix-work-when-free = Ejecutar el trabajo que puede esperar cuando haya sitio
fix-serve-by-day = Servir en horario de oficina y pasar el resto a la noche
fix-smaller-model = Usar { $model } en lugar de { $present }
finding-request-too-slow = { workload-subject } tarda demasiado en cada petición
finding-request-too-slow-detail = Por muchas de estas GPU que haya, una petición no termina en el tiempo admitido. Admita más tiempo o use una GPU más rápida.
finding-index-ram = El índice de búsqueda no cabe en la RAM
finding-index-ram-detail = Ocupa { $demand }. Un buscador da al índice la mitad de la RAM de los servidores, que son { $limit }.
fix-index-ram = Instalar RAM suficiente para el índice
finding-index-disk = El índice de búsqueda no cabe en los discos
finding-index-disk-detail = Con el texto de los documentos ocupa { $demand }, y en los discos caben { $limit }.

## The brief

requirement-together = Todo el trabajo
requirement-is-together = funciona a la vez
requirement-is-not-together = no
requirement-gpus = necesita { $count } GPU
requirement-is-no-room = sin sitio
requirement-cuda = Software de GPU
requirement-is-cuda = CUDA
requirement-is-no-cuda = sin CUDA
assumed-cuda = El software del cliente necesita CUDA y, por tanto, GPU de NVIDIA.
assumed-input = { $name }: { $value }
assumed-of = { $workload } – { $inputs }.
brief-cuda = Necesita CUDA
brief-cuda-help = TensorRT-LLM, NIM, DeepStream y el código CUDA propio solo funcionan en GPU de NVIDIA. PyTorch, vLLM y llama.cpp funcionan también en las de AMD.
brief-assumed-mark = Un punto marca un valor supuesto.
brief-assumed-count = { $workload } ({ $count })
brief-confirm-all = Confirmar todos
brief-confirm-all-help = { brief-confirm-help }
brief-paste-table = Pegar tabla
brief-import-table = Importar…
brief-table-help = Una tabla con las columnas name, kind y amount y, si se quiere, model, hours, pages y priority.
brief-drivers = Qué determina este precio
brief-drivers-working = Probando otras respuestas a lo supuesto…
brief-drivers-none = Ninguna de las otras respuestas probadas lo cambia.
brief-take-answer = Adoptar
driver-answer = { $other } en lugar de { $assumed }
driver-sentence = { $question }: { $answer } lo deja en { $price } ({ $change }).
reason-unmet = No cumple: { $name }. Se pide: { $asked }; este diseño: { $found }.{ $count ->
        [0] { "" }
       *[other] { " " }Otros requisitos sin cumplir: { $count }.
    }
reason-as-it-is = Los servidores del cliente bastan tal como están.
reason-owned-share = Tal como están, alcanzan el { $share } del objetivo.
reason-upgraded = Amplía los servidores del cliente. { reason-owned-share }
reason-extended = Conserva los servidores del cliente y añade otros. { reason-owned-share }
reason-instead-of-owned = Prescinde de los servidores del cliente. { reason-owned-share }
reason-mixed = El trabajo se reparte entre dos tipos de servidor.
reason-margin = Supera el objetivo en un { $spare }.
reason-measured = Supera el objetivo en un { $spare }, con una GPU en la que se ha medido este trabajo.
reason-single = Una sola máquina lo hace todo, un { $spare } sobre el objetivo, sin nada que unir ni repartir.
reason-unmeasured = No tenemos mediciones de este trabajo en la { $part }.
reason-unmeasured-only = { reason-unmeasured } Ninguna GPU medida cumple lo pedido, así que haga una prueba.
reason-unmeasured-cheaper = { reason-unmeasured } Se recomienda por su precio: con la { $other }, que sí está medida, un diseño cuesta { $price }.
reason-unmeasured-dearer = { reason-unmeasured } Se recomienda por los motivos anteriores, aunque un diseño con la { $other }, que sí está medida, cuesta solo { $price }.

## Tables of work

import-work = Importar una tabla de trabajo…
import-work-title = Tabla de trabajo
import-pasted = Del portapapeles
import-work-accept = Añadir este trabajo
import-work-done = { $count ->
        [one] Se añadió una carga de trabajo.
       *[other] Se añadieron { $count } cargas de trabajo.
    }
work-column-amount = Cuánto
work-empty = la tabla no tiene filas bajo el encabezado
work-too-many = serían { $count } cargas de trabajo, y un proyecto admite como máximo { $limit }
work-place = fila { $row }, columna { $column }
work-no-kind = { work-place }: falta el tipo de trabajo
work-unknown-word = { work-place }: "{ $cell }" no es ninguno de { $known }
work-unknown-model = { work-place }: ningún modelo se llama "{ $cell }"; los nombres más parecidos son { $known }
work-number = { work-place }: "{ $cell }" no es un { $whole ->
        [yes] número entero
       *[no] número
    } entre { $lowest } y { $highest }
work-ambiguous = { work-place }: "{ $cell }" puede ser { $one } o { $other }
work-repeated = { work-place }: dos columnas llevan este encabezado y no coinciden
work-overlong = la fila { $row } tiene más celdas que el encabezado, así que pueden haberse desplazado
work-unused = En la { work-place }, "{ $cell }" no significa nada para este tipo de trabajo y se omitió.
cli-help-work = Iniciar un proyecto desde una tabla del trabajo del cliente, o añadir ese trabajo a un proyecto
cli-help-work-list = { brief-table-help }
cli-help-work-into = El proyecto que recibe el trabajo. Con -o queda igual y el resultado se escribe allí
cli-help-drivers = Listar también los supuestos que más cambian el precio
cli-work-written = Se escribió { $file }, con { $count ->
        [one] una carga de trabajo
       *[other] { $count } cargas de trabajo
    }.
