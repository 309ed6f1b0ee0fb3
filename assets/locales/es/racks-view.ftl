## The Racks tab

racks-elevations = Alzados
racks-floor = Planta
racks-figures = Energía y calor
racks-elevations-picture = Alzados de los racks
racks-floor-picture = Racks en planta
racks-empty = Aún no hay racks
racks-empty-advice = Añada un servidor en la pestaña Diseño y aquí aparecerán sus racks, circuitos y refrigeración. Ya puede describir la sala del cliente a la izquierda.
racks-none-needed = Este diseño no necesita rack
racks-none-needed-advice = Una torre va en el suelo o sobre una mesa. Necesita una toma de pared propia y una sala capaz de evacuar su calor.
racks-merge = Agrupar iguales
racks-merge-help = Muestra un solo rack por todos los que alojan los mismos equipos.
racks-fit = Ver todos
racks-zoom-in = Acercar
racks-zoom-out = Alejar
racks-classes = Racks por contenido
racks-classes-advice = Cifras por rack. Haga clic en una fila para ver más.

## Pinning

racks-position = { $height ->
        [1] { $name } en { $rack }, U{ $low }
       *[other] { $name } en { $rack }, U{ $low } a U{ $high }
    }
racks-hint-rack = { $power } · { $air } de calor al aire · { $weight }
racks-hint-device = { $typical } típico · { $maximum } máximo
racks-hint-collision = Sus equipos no caben en sus unidades.
racks-hint-too-deep = Algunos equipos tienen más fondo que el rack.
racks-hint-no-floor-load = Indique la carga del suelo en «Racks y sala» para evaluar su peso.
racks-hint-drag = Arrástrelo para fijarlo en otro lugar.
racks-hint-pinned = Fijado. Haga clic derecho para liberarlo.
racks-hint-open = Haga doble clic para ver su alzado.
racks-pin-to = Fijar en { $rack }, U{ $unit }
racks-would-be = { $label } { $amount } de { $limit }
racks-refused = No puede ir aquí
racks-refused-system = Un sistema de rack completo no comparte su rack.
racks-refused-pinned = { $name } ocupa estas unidades de forma fija.
racks-refused-full = { $rack } no tiene suficientes unidades libres.
racks-refused-gaps = Los demás equipos del rack no cabrían a su alrededor. Pruebe más arriba o más abajo.
racks-pin-here = Fijar aquí
racks-to-new-rack = Mover a un rack nuevo
racks-unpin = Liberar
racks-unpin-all = Liberar todo
racks-show-in-design = Ver en el diseño

## The site form. KEY-help explains KEY on hover.

form-site = Sitio del cliente
form-assumed = Esta sala es supuesta
form-assumed-advice = Se eligió a la medida de los servidores. Indique lo que tiene el cliente.
form-confirm = La sala es así
form-automatic = Automático
form-none = Ninguno
form-unknown = Sin dato
form-custom = Otro circuito
form-brazil = Brasil
form-europe = Europa
form-north-america = N. América
form-preset-name = { $phases ->
        [1] { $region }, { $volts }, { $amperes }
       *[other] { $region }, 3~ { $volts }, { $amperes }
    }

form-feeds = Acometidas
form-outlet = Toma de pared
form-feed-preset = Tipo
form-feed-preset-help = Circuitos habituales para un rack. «3~» significa trifásico, con la tensión entre fases.
form-outlet-preset = Tipo de toma
form-outlet-preset-help = El circuito de pared exclusivo de cada torre.
form-phases = Fases
form-phases-help = Las oficinas tienen una fase. Los centros de datos llevan tres a cada rack, que dan más potencia.
form-one-phase = Una
form-three-phases = Tres
form-volts = Tensión
form-volts-help = La tensión en la toma.
form-line-volts = Tensión entre fases
form-line-volts-help = Entre dos fases: 400 V donde una toma da 230 V, o 208 V donde da 120 V.
form-breaker = Disyuntor
form-breaker-help = La corriente indicada en el disyuntor del circuito.
form-derating = Carga continua
form-derating-help = La fracción del calibre del disyuntor que se puede usar durante horas. En Norteamérica se admite el 80 %.
form-power-factor = Factor de potencia
form-power-factor-help = La fracción de la corriente que hace trabajo útil. Las fuentes de servidor alcanzan 0,95 o más.
form-circuit-gives = Un circuito da { $power }.
form-feed-count = Número por rack
form-feed-count-help = Circuitos independientes de cada rack. Con dos o más, el rack debe seguir funcionando si falla uno.
form-pdu = PDU
form-pdu-help = La regleta de cada acometida. En automático se elige la menor que admita toda la acometida.

form-ups = UPS
form-ups-model = Modelo
form-ups-model-help = Baterías que mantienen los equipos durante un corte de luz (SAI).
form-ups-units = Unidades
form-ups-units-help = Déjelo vacío para comprar las que requieran la carga y la autonomía.
form-runtime = Autonomía
form-runtime-help = Cuánto deben durar las baterías: de 5 a 15 minutos para apagar, de 10 a 30 para esperar a un generador.

form-building = Suministro
form-cap = Límite del sitio
form-cap-help = La potencia total máxima que permite el edificio o el contrato.
form-cap-includes = Incluye refrigeración
form-cap-includes-help = Actívelo si el límite debe cubrir también la refrigeración y las pérdidas, además de los equipos.
form-pue = PUE
form-pue-help = Eficacia del uso de la energía: la potencia del edificio dividida entre la de los equipos. Con 1,4, la refrigeración y las pérdidas añaden un 40 %.

form-cooling = Refrigeración
form-method = Método
form-method-help = Cómo sale el calor de un rack. El confinamiento separa el aire frío del caliente, una puerta trasera enfría con agua el aire de salida, y el líquido directo enfría los propios chips.
form-air-per-rack = Límite por rack
form-air-per-rack-help = El calor que la sala extrae del aire de un rack. Déjelo vacío para usar el límite habitual del método.
form-whole-rack = Potencia por rack
form-whole-rack-help = Lo máximo que puede consumir un rack, se refrigere por aire o por líquido. Es la misma cifra que en los requisitos.
form-room = Total de la sala
form-room-help = El calor que extrae la climatización de toda la sala. 12.000 BTU/h son 3,5 kW.
form-air-rise = Salto térmico
form-air-rise-help = Cuánto se calienta el aire al pasar por los servidores. Un salto menor requiere más caudal.
form-inlet = Aire de entrada
form-inlet-help = La temperatura del aire en el frontal de los servidores.
form-altitude = Altitud
form-altitude-help = El aire poco denso transporta menos calor, así que a gran altitud hace falta más.

form-coolant = Circuito líquido
form-no-loop = La sala solo tiene circuito de refrigerante si su método es el líquido directo.
form-liquid-per-rack = Límite por rack
form-liquid-per-rack-help = El calor que el circuito de refrigerante extrae de un rack.
form-coolant-rise = Salto térmico
form-coolant-rise-help = Cuánto se calienta el refrigerante entre la impulsión y el retorno. Un salto menor requiere más caudal.
form-glycol = Glicol
form-glycol-help = La proporción de propilenglicol del refrigerante. Protege el circuito, pero transporta menos calor que el agua.
form-coolant-unit = CDU
form-coolant-unit-help = Las bombas y el intercambiador entre los racks y el agua del edificio. En automático se elige el conjunto más barato que admita la carga.
form-coolant-units = Unidades
form-coolant-units-help = Déjelo vacío para comprar las que requieran el calor y el caudal.
form-liquid-share = Parte exigida
form-liquid-share-help = La fracción de todo el calor que el cliente exige evacuar por el refrigerante.

form-floor = Racks y sala
form-rack = Rack
form-rack-help = El armario. Su altura se mide en unidades de rack (U) de 44,45 mm.
form-racks-per-row = Racks por fila
form-racks-per-row-help = Cuántos racks van uno junto a otro antes de empezar otra fila.
form-rack-limit = Máx. de racks
form-rack-limit-help = Cuántos racks caben en la sala.
form-row-pitch = Entre filas
form-row-pitch-help = El fondo de un rack más un pasillo.
form-tray-rise = Subida a bandeja
form-tray-rise-help = El cable desde un equipo hasta la bandeja sobre los racks, contado en cada extremo.
form-slack = Holgura
form-slack-help = La longitud sobrante de cada cable entre racks.
form-floor-load = Carga del suelo
form-floor-load-help = El peso que soporta el suelo bajo un rack, incluido el propio rack.
form-lift = Montacargas
form-lift-help = El peso que admite el montacargas de camino a la sala.

## Assumptions. Each is named by figure-LABEL.

form-assumptions = Supuestos
form-back-to-usual = Volver al valor habitual, { $value }
form-tight-share-help = Un balance pasa a ámbar por encima de esta fracción de su límite.
form-cores-per-gpu-help = Los núcleos de CPU que necesita cada GPU para no quedarse sin datos.
form-ram-per-vram-help = La memoria del sistema como múltiplo de toda la memoria de GPU de un servidor.
form-supply-margin-help = Cuánto deberían superar a la carga las fuentes de un servidor.
form-transient-margin-help = El margen para los picos breves de consumo de una GPU.
form-supply-efficiency-floor-help = Se señalan las fuentes con una eficiencia inferior a esta.
form-gpu-load-help = La fracción de su potencia nominal que consume una GPU en un trabajo típico.
form-host-load-help = La fracción de su potencia nominal que consume el resto del servidor en un trabajo típico.
form-dense-fan-share-help = Lo que añaden los ventiladores al consumo de un servidor GPU denso.
form-fan-share-help = Lo que añaden los ventiladores al consumo de cualquier otro servidor.
form-switch-peak-help = El consumo máximo de un switch como múltiplo del típico, si el fabricante no da un máximo.
form-ups-margin-help = Cuánto debería superar un UPS a la carga.
form-inverter-efficiency-help = La fracción de la energía de las baterías que llega a los equipos.
form-discharge-depth-help = La fracción de la carga de las baterías que se puede usar.
form-allowed-oversubscription-help = Cuántas veces puede superar el envío de los servidores a la capacidad de los uplinks. Con 1:1 no se comparte nada.
form-numa-penalty-help = La velocidad que se pierde si una GPU y su tarjeta de red pertenecen a CPU distintas.
form-stranded-share-help = La fracción de las GPU que puede aislar el fallo de un switch sin que se señale.
form-embedded-manager-nodes-help = El máximo de nodos que atiende el gestor de subred integrado en un switch InfiniBand.
form-services-from-servers-help = A partir de este número de servidores, se espera que el diseño tenga gestión y almacenamiento propios.
form-loose-cable-help = La longitud de un cable entre equipos que no están en un rack.
racks-move = Mover equipos
racks-move-device = Equipo
racks-move-rack = Al rack n.º
racks-move-unit = A la unidad
pod-name = Pod { $number }
pod-figures = { $gpus } GPU · { $racks } racks
pod-hint = Haga clic para ver sus racks.
form-buildings = Edificios
form-buildings-help = Los racks se reparten por igual entre ellos, y los cables que cruzan se alargan.
form-apart = Entre ellos
form-apart-help = La longitud del recorrido de los cables de un edificio al siguiente.
