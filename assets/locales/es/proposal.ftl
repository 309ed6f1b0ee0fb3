## The cover

proposal-kind = Propuesta
proposal-budgetary = Propuesta orientativa
proposal-title = { $gpus ->
        [0] Sistema de cómputo
       *[other] { $servers ->
            [one] { $racks ->
                [0] Estación de trabajo GPU
               *[other] Sistema de { $gpus } GPU
            }
           *[other] Clúster de { $gpus } GPU
        }
    }
proposal-squares = { $each ->
        [one] Cada cuadrado es una GPU.
       *[other] Cada cuadrado representa { $each } GPU.
    }
proposal-for = Preparada para
proposal-by = Preparada por
proposal-option = Opción
proposal-phase-month = (con la ampliación del mes { $month })
proposal-date = Fecha
proposal-contents = Índice
proposal-annexes = Anexos
proposal-equipment = Los equipos en detalle
proposal-cover = Portada
proposal-page = { $date } · Página { $page } de { $pages }

## Summary

proposal-summary = Resumen
proposal-empty = El diseño aún no tiene equipos.
proposal-hosts = { $form ->
        [tower] { $count ->
            [one] una estación de trabajo
           *[other] { $count } estaciones de trabajo
        }
        [system] { $count ->
            [one] un sistema de rack completo
           *[other] { $count } sistemas de rack completo
        }
       *[server] { $count ->
            [one] un servidor
           *[other] { $count } servidores
        }
    }
proposal-size = El diseño tiene { $hosts } con { $models }.
proposal-size-no-gpus = El diseño tiene { $models }, sin GPU.
proposal-besides = Incluye además { $list }.
proposal-size-no-servers = El diseño tiene switches, pero aún no tiene servidores.
proposal-cpu-servers = { $count ->
        [one] Un servidor más ejecuta el trabajo en CPU.
       *[other] Otros { $count } servidores ejecutan el trabajo en CPU.
    }
proposal-other-servers = { $count ->
        [one] un servidor auxiliar
       *[other] { $count } servidores auxiliares
    }
proposal-switches = { $count ->
        [one] un switch
       *[other] { $count } switches
    }
proposal-network-failures = Cuando falla un switch o un enlace
proposal-advice-in-short = Nuestras comprobaciones aconsejan además: { $list }.
proposal-power = Los equipos consumen { $typical } con una carga típica y { $maximum } como máximo.
proposal-power-partly = La potencia máxima de los equipos es de al menos { $maximum }; se desconoce el consumo de algunos componentes.
proposal-price-indicative = A precios orientativos, la oferta asciende a { $total }.
proposal-price-quoted = La oferta asciende a { $total }.
proposal-price-unknown = El hardware aún no se ha cotizado.
proposal-key-gpus = { $count ->
        [one] GPU
       *[other] GPU
    }
proposal-key-servers = { $count ->
        [one] Servidor
       *[other] Servidores
    }
proposal-outcome = Qué rendimiento dará
proposal-budgets = Estado de los balances

## The system

proposal-system = El sistema
proposal-memory = En total hay { $vram } de memoria de GPU y { $ram } de memoria del sistema.
proposal-unified-memory = { proposal-memory } Si una GPU comparte su memoria con el procesador, ambas cifras la incluyen.
proposal-diagram-note = Cada tarjeta representa un grupo de equipos iguales, y cada línea, todos los enlaces entre dos grupos.
proposal-pods = Pods
proposal-pods-lead = La red de cómputo tiene { $count } pods, cada uno con sus leaves y spines. Un pod reúne hasta { $servers } servidores en { $racks ->
        [one] un rack
       *[other] { $racks } racks
    }.
proposal-role = Función
proposal-model = Modelo
proposal-maximum-each = Potencia máx. unitaria
proposal-each-server = { $count ->
        [one] { $name }
       *[other] { $name }: { $count } con esta configuración
    }
proposal-supporting = Servidores auxiliares
proposal-build = Configuración
proposal-at-a-glance = De un vistazo

## Performance

proposal-performance = Rendimiento
proposal-performance-lead = Estas cifras son estimaciones para el hardware y los enlaces diseñados, no garantías. El rango probable de cada una figura entre paréntesis y aparece sombreado en su curva.
proposal-estimates = Son estimaciones, no garantías. El rango probable figura entre paréntesis.
proposal-runs-on = El trabajo se ejecuta con { $hardware }{ $count ->
        [0] {""}
       *[other] {" "}(interconexión: { $links })
    }.
proposal-oversubscribed = { $name } (sobresuscripción de { $ratio })
proposal-replicas = El modelo se sirve con { $replicas }.
proposal-goal-targets = Con ello { $verdict ->
        [met] se cumplen
       *[missed] no se cumplen
    } los objetivos.
proposal-goal-spare = Con un servidor caído no se cumplen los objetivos, aunque sí con todos en marcha.
proposal-test-load = Carga
proposal-test-load-method = Ejecutar { $name }, con { $input } tokens de entrada y { $output } de salida{ $spare ->
        [yes] , y un servidor apagado
       *[no] {""}
    }.
proposal-test-users = { $count ->
        [one] un usuario atendido
       *[other] { $count } usuarios atendidos
    }
proposal-test-requests = { $count ->
        [one] 1 petición/s sostenida
       *[other] { $count } peticiones/s sostenidas
    }
proposal-test-latency-method = { $statistic ->
        [p99] Tomar el percentil 99 de la misma ejecución.
       *[mean] Tomar la media de la misma ejecución.
    }
proposal-test-service-note = Los límites de carga y de latencia son los objetivos del propio cliente. De cada latencia se registran la media y los percentiles 50, 95 y 99.
proposal-goal-rate = Con ello { $verdict ->
        [met] se alcanza
       *[missed] no se alcanza
    } el objetivo de { $goal } { per-day }.
proposal-goal-deadline = Con ello { $verdict ->
        [met] se cumple
       *[missed] no se cumple
    } el plazo de { $goal }.
proposal-goal-doubt = En el extremo lento del rango no se cumpliría.

## Networks and storage. $network is compute, storage, management, in-band or out-of-band.

proposal-networks = Redes
proposal-networks-storage = Redes y almacenamiento
proposal-network-shape = La red { $network ->
        [storage] de almacenamiento
        [management] de gestión
        [in-band] en banda
        [out-of-band] fuera de banda
       *[compute] de cómputo
    } conecta { $hosts ->
        [one] un host
       *[other] { $hosts } hosts
    } por { $technology }, { $tiers ->
        [0] de forma directa y sin switch
        [1] mediante { $switches ->
            [one] un switch
           *[other] { $switches } switches
        }
        [2] mediante { $switches } switches en dos niveles
        [3] mediante { $switches } switches en tres niveles
       *[other] mediante { $switches } switches en { $tiers } niveles
    }.
proposal-network-open = Es una red sin bloqueo: los enlaces entre sus switches transportan todo lo que pueden enviar los hosts.
proposal-network-uneven = Ningún switch está sobresuscrito, pero el cableado es desigual, así que algunas rutas pueden tener menos capacidad que otras.
proposal-network-blocking = Su nivel más estrecho tiene una sobresuscripción de { $ratio }, así que el tráfico que lo cruce puede tener que esperar.
proposal-network-islands = Se divide en { $count } islas que no se comunican entre sí.
proposal-subnet-manager = Su gestor de subred se ejecuta en un servidor.
proposal-failures = Cuando algo falla
proposal-failures-lead = Cada fila supone un solo fallo. Una GPU aislada se queda sin ruta en esa red, y el caudal es el ancho de banda que queda entre las demás.
proposal-failures-unmanaged = Una GPU sin gestión sigue calculando, pero su servidor no puede administrarse a distancia.
proposal-worst-failures-lead = Estos fallos de un equipo o de una acometida son los más costosos. El trabajo se vuelve a predecir sobre lo que queda, hasta la reparación.
proposal-cables = Cables y ópticas
proposal-cables-lead = Las longitudes siguen el plano de planta, con un margen para bandejas y holgura.
proposal-cables-loose = Las longitudes son supuestas, porque los equipos no están en un rack.
proposal-roce = Hoja de ajuste de RoCE, red { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    }
proposal-roce-lead = Estos valores son un punto de partida y deben ajustarse en el sitio. La reserva (headroom) corresponde a un puerto y una prioridad sin pérdidas. El marcado ECN empieza en el umbral inferior de la cola y alcanza la probabilidad indicada en el superior.
proposal-storage = Almacenamiento
proposal-storage-rate = Las GPU necesitan leer { $need }, y el almacenamiento puede darles { $read }.
proposal-storage-none = Las GPU necesitan leer { $need }, y el diseño no tiene almacenamiento compartido que lo entregue.
proposal-storage-usable = El espacio útil descuenta el RAID, pero no el sistema de archivos.
proposal-storage-tiers = La tabla suma los discos de todos los servidores, con o sin GPU.

## The site

proposal-site = Ficha del sitio
proposal-heat = Toda esa potencia se convierte en calor, hasta { $heat }.
proposal-heat-all = Toda esa potencia se convierte en calor, que la refrigeración debe extraer.
proposal-site-assumed = No disponemos de una descripción de la sala, así que los circuitos y la refrigeración que siguen son supuestos y deben confirmarse.
proposal-electrician = Para el electricista
proposal-electrician-outlet = Cada equipo fuera de rack necesita un circuito propio con toma de tierra: { $circuit }. La carga mayor es de { $current }, durante horas seguidas. Confirme el interruptor, el cableado y la toma antes de la entrega.
proposal-electrician-ups = Al recargarse, la UPS consume más que su carga; dimensione su circuito con los datos del fabricante.
proposal-electrician-pdu = Las PDU admiten { $pdu }, pero el límite lo fija la acometida de { $feed }; pídalas con la clavija correspondiente.
proposal-balance = { $phases ->
        [three] Las corrientes son las de la línea más cargada, con los cables repartidos lo mejor posible entre las tres fases y entre los bancos de cada PDU.
       *[one] Las corrientes suponen una carga equilibrada entre los bancos de cada PDU.
    } Un electricista debe confirmar los circuitos antes de la instalación.
proposal-rack = El rack
proposal-rack-holds = Todo cabe en un rack, que aloja { $contents }.
proposal-racks = Racks
proposal-racks-lead = { $kinds ->
        [one] Los { $racks } racks son iguales.
       *[other] Los { $racks } racks son de { $kinds } tipos, y cada tipo se muestra una sola vez.
    } Las cifras corresponden a un rack a carga máxima.
proposal-racks-left-out = Los demás tipos de rack figuran en la tabla, pero no se dibujan.
proposal-elevations = { $count ->
        [one] Alzado del rack
       *[other] Alzados de los racks
    }
proposal-floor = Plano de planta
proposal-buildings = Los racks están en { $count } edificios, separados por { $apart } de recorrido de cable.

## Findings

proposal-findings = Hallazgos y comprobaciones
proposal-errors = { $count ->
        [0] El diseño no tiene errores abiertos.
        [one] El diseño tiene un error abierto, que debe resolverse antes del pedido.
       *[other] El diseño tiene { $count } errores abiertos, que deben resolverse antes del pedido.
    }
proposal-other-findings = Nuestras comprobaciones recogen además { $list }.
proposal-warnings = { $count ->
        [one] un aviso
       *[other] { $count } avisos
    }
proposal-advice = { $count ->
        [one] un consejo
       *[other] { $count } consejos
    }
proposal-accepted-count = { $count ->
        [one] un riesgo aceptado
       *[other] { $count } riesgos aceptados
    }
proposal-concerns = Afecta a: { $subject }.
proposal-remedy = Solución: { $fix }.
proposal-accepted-badge = Aceptado
proposal-accepted = Aceptado: { $reason }
proposal-accepted-bare = Aceptado, sin motivo indicado.
proposal-checks = Qué se ha comprobado
proposal-checklist = Antes de hacer el pedido

## Price and assumptions

proposal-price = Precio
proposal-assumptions = Supuestos
proposal-assumptions-lead = El dimensionamiento se basa en los siguientes márgenes y reglas prácticas.
proposal-to-confirm = Algunos datos de estos componentes están sin verificar o son supuestos, y conviene confirmarlos con el proveedor: { $list }.
proposal-assumption = Supuesto
proposal-value = Valor
proposal-changed = { $value } (habitual: { $usual })
proposal-doubts = Datos por confirmar con el proveedor
proposal-doubts-lead = Un dato sin verificar no se ha contrastado con ninguna referencia. Un dato supuesto es una estimación que sustituye al del fabricante.
proposal-all-figures = todos los datos
proposal-doubt = Por confirmar
proposal-unverified = Sin verificar: { $fields }.
proposal-assumed = Supuesto: { $fields }.
proposal-field-architecture = Arquitectura
proposal-field-asic = Chip del switch
proposal-field-endurance = Durabilidad
proposal-field-gpu-forms = Formatos de GPU
proposal-field-idle-power = Potencia en reposo
proposal-field-in-network-reduction = Reducción en la red
proposal-field-kind = Tipo
proposal-field-lanes = Líneas
proposal-field-own-ports = Puertos integrados
proposal-field-part-number = Referencia
proposal-field-subnet-manager = Gestor de subred
proposal-field-threads = Hilos

## Before it goes out

proposal-warning-errors = { $count ->
        [one] El diseño tiene un error abierto, que aparece en la propuesta.
       *[other] El diseño tiene { $count } errores abiertos, que aparecen en la propuesta.
    }
proposal-warning-requirements = El diseño incumple { $count ->
        [one] un requisito
       *[other] { $count } requisitos
    } del cliente.
proposal-warning-indicative = Algunos precios son orientativos o supuestos, y así se indica.
proposal-warning-unverified = { $count ->
        [one] Un componente tiene
       *[other] { $count } componentes tienen
    } datos sin verificar, que la propuesta enumera.
proposal-warning-characters = A la tipografía { $count ->
        [one] le falta un carácter, que se imprime como un recuadro
       *[other] le faltan { $count } caracteres, que se imprimen como recuadros
    }: { $characters }
