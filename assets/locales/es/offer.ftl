## Page one

plain-goals = Lo que ha pedido
plain-offer = Proponemos { $hosts } con { $gpus ->
        [one] una GPU, el procesador que hace
       *[other] { $gpus } GPU, los procesadores que hacen
    } el cálculo pesado.
plain-offer-no-gpus = Proponemos { $hosts }.
plain-other-servers = { $count ->
        [one] Otro servidor hace
       *[other] Otros { $count } servidores hacen
    } el trabajo que no necesita GPU.
plain-builds-on-owned = Se aprovechan los equipos que ya tiene, y solo paga lo que se añade.
plain-besides = También recibe { $list }.
plain-with-storage = almacenamiento para sus datos
plain-with-network = la red que lo une todo
plain-with-control = los servidores que lo administran
plain-with-ups = baterías contra los cortes de luz
plain-footprint = El sistema { $racks ->
        [0] no necesita ningún armario
        [one] cabe en un armario (rack)
       *[other] ocupa { $racks } armarios (racks)
    }, y su consumo máximo es de { $power }.
plain-key-price = Precio, { $taxes ->
        [with] con impuestos
       *[without] sin impuestos
    }
plain-key-indicative = Precio orientativo, { $taxes ->
        [with] con impuestos
       *[without] sin impuestos
    }
plain-key-ready = Entregado y listo para usar{ $assumed ->
        [yes] { "" } (estimado)
       *[no] { "" }
    }, si se pide hasta el { $order }
plain-key-electricity = Electricidad al año (estimada)
plain-column-goal = Objetivo
plain-column-asked = Pedido
plain-column-found = Esperamos
plain-column-met = ¿Se cumple?
plain-met = Sí
plain-doubtful = Con reservas
plain-missed = No
plain-more-goals = { $count ->
        [one] Otro objetivo no figura
       *[other] Otros { $count } objetivos no figuran
    } aquí{ $unmet ->
        [0] , sin ningún incumplimiento
       *[other] ; sin cumplir: { $unmet }
    }.
plain-estimates = Lo que esperamos es una estimación, no una garantía.
plain-decision = Su decisión
plain-decide-errors = Le rogamos que no haga aún el pedido. Antes corregiremos el diseño con usted y le enviaremos una nueva propuesta.
plain-decide-unmet = Díganos hasta el { $date } si puede aceptar lo que no se cumple o si debemos cambiar el diseño.
plain-decide-budget = Le pedimos que apruebe este diseño y su presupuesto. Entonces confirmaremos precios y plazos, para que pueda hacer el pedido hasta el { $date }.
plain-decide-order = Para hacer el pedido, devuelva firmada esta propuesta hasta el { $date }.
plain-first-payment = Con el pedido vence un primer pago de { $amount }.
plain-work = { $kind ->
        [serving] Asistente de IA
        [training] Entrenar un modelo de IA
        [finetuning] Adaptar un modelo de IA
        [simulation] Simulaciones
        [vision] Entrenar con imágenes
        [throughput] Procesamiento con IA
        [notebooks] Puestos de análisis
       *[independent] Tareas de cálculo
    }
plain-counted = { $amount } { $what ->
        [user] persona a la vez
        [users] personas a la vez
        [requests] preguntas por segundo
        [words] palabras por segundo
        [pages] páginas nuevas por semana
        [speech] horas de audio al día
        [cameras] cámaras
        [images] imágenes al día
       *[other] personas
    }
plain-deadline = listo en { $time }
plain-with-spare = { $asked }, aun con un servidor caído
plain-ready-within = { $asked }, cada grabación lista en { $time }
plain-times-today = { $times } el trabajo de hoy
plain-is-racks = servidores en racks
plain-at-usual-pace = { $asked }, a un ritmo supuesto
plain-first-token = Espera hasta la respuesta{ $statistic ->
        [p99] , 99 de cada 100 veces
       *[mean] { "" }
    }
plain-token-speed = Ritmo de cada respuesta{ $statistic ->
        [p99] , 99 de cada 100 veces
       *[mean] { "" }
    }
plain-is-no-fit = es demasiado grande
plain-is-towers = equipos de oficina
plain-is-server-grade = equipos hechos para ello
plain-is-desktop-grade = equipos de escritorio, no hechos para ello
plain-is-one-switch = un solo fallo de red detiene el trabajo
plain-is-one-store = hecho para ello, pero con un solo almacenamiento

## What leads page one

caution-title = Antes de decidir
caution-title-failed = Este diseño no cumple todos los requisitos
caution-unmet = No se cumple: { $name }. Pedido: { $asked }. Esperamos: { $found }.
caution-more-unmet = { $count ->
        [one] Otro requisito no se cumple
       *[other] Otros { $count } requisitos no se cumplen
    }.
caution-errors = Antes del pedido hay que resolver { $count ->
        [one] un error
       *[other] { $count } errores
    } del diseño: { $list }.
caution-unchecked = No hemos podido comprobar esto, así que no cuenta como cumplido: { $list }.
caution-clauses = { $count ->
        [one] Una cláusula de su pliego no se cumple del todo o sigue
       *[other] { $count } cláusulas de su pliego no se cumplen del todo o siguen
    } sin respuesta.
caution-stoppage = El trabajo no debe parar, pero un solo fallo puede detener una parte hasta la reparación: { $list }.
caution-slow-end = El objetivo se cumple en el centro de nuestra estimación, pero no en su extremo lento: { $list }.
caution-uncalibrated = Algunas estimaciones quedan fuera de lo calibrado con mediciones reales; confírmelas con una prueba: { $list }.
caution-incomplete = El precio no está completo y subirá: parte de lo necesario aún no tiene precio.
caution-expired = Esta oferta ha caducado.
caution-rent = A la tarifa que nos indicó, alquilar la misma capacidad costaría menos que comprarla.
caution-accepted = En la planificación { $count ->
        [one] se aceptó un riesgo conocido
       *[other] se aceptaron { $count } riesgos conocidos
    }. Véase «{ proposal-findings }».
caution-warnings = Nuestras comprobaciones dan { $count ->
        [one] una advertencia técnica
       *[other] { $count } advertencias técnicas
    }. Véase «{ proposal-findings }».

## Why this design

why-design = Por qué este diseño
why-no-work = No se nos ha descrito ningún trabajo, así que estos son los equipos elegidos, sin previsión de velocidad.
why-size = Hora a hora, todo el trabajo junto necesita { $needed } de las { $gpus } GPU.
why-short = Todo el trabajo junto necesita { $needed } GPU, y el diseño solo tiene { $gpus }.
why-spare = Eso incluye { $count } de reserva para un fallo.
why-margin = { $count ->
        [one] El trabajo
       *[other] Incluso el trabajo con menos margen
    } alcanza { $times } su objetivo.
why-memory = Un modelo debe caber en la memoria de las GPU. El mayor aquí, { $model }, cabe en la { $gpu }.
why-memory-shared = Un modelo debe caber en la memoria de las GPU. El mayor aquí, { $model }, cabe en las { $gpu } de este diseño, repartido entre varias si una no basta.
why-network = Algunas tareas se reparten entre varios servidores, que deben ir al mismo paso; por eso los une una red rápida ({ $technology }).
why-network-ahead = Una red rápida ({ $technology }) une los servidores, para que una tarea pueda usar varios.
why-apart = Los servidores trabajan por separado, así que no paga una red rápida entre ellos.
why-one-machine = Un solo equipo hace todo el trabajo, lo que simplifica su operación.
why-storage = Un almacenamiento compartido de { $usable } guarda sus datos aparte de los equipos que los procesan.
why-storage-asked = Tiene { $data } de datos, y el almacenamiento compartido admite { $usable }.
why-racks = Los equipos se reparten en { $racks } racks, para que ninguno supere el límite de { $limit }.
why-cheapest = De las opciones que cumplen todos los requisitos, esta tiene el precio más bajo.
why-dearer = «{ $name }» también cumple todos los requisitos, por { $extra } menos.
why-gain = El mayor precio de este diseño compra un { $gain } más de capacidad.
why-options = Qué más hemos considerado
why-column-equipment = Equipos
why-column-times = Veces el objetivo
why-before-and-after = Antes y después
why-before = Hoy
why-after = Con esta oferta
why-bought = Las piezas que hay que comprar son { $list }.
