card-ups = SAI
card-coolant-unit = Unidad de refrigerante
wire-every-device = { $links } · cada equipo
opened-rail = Rail { $number }
opened-drawn = Se dibuja una vez: { $parts }
opened-planes = { $count } planos
opened-pods = { $count } pods
opened-rail-groups = { $count } juegos de rails
traffic-storage = almacenamiento
traffic-idle = Sin uso
traffic-tightest = El enlace más justo es «{ $link }», ocupado al { $share }.
traffic-none = Cada GPU trabaja sola, así que este trabajo casi no envía nada.
traffic-processors = El tráfico solo se muestra para el trabajo en GPU.
traffic-not-running = Este trabajo no se ejecuta en el diseño, así que no tiene tráfico.
outage-title = Fallo: { $name }
outage-member = { $count ->
        [1] { $name }
       *[other] { $name }, 1 de { $count }
    }
outage-feed = { $count ->
        [1] La acometida
       *[other] Una acometida
    }
outage-ups = { $count ->
        [1] El SAI
       *[other] Un lado o una unidad del SAI
    }
outage-gpus = { $count ->
        [0] No se pierde ninguna GPU
       *[other] GPU perdidas: { $count } de { $all }
    }
outage-coolant-unit = Una unidad de refrigerante
outage-bandwidth = La red de cómputo conserva el { $share } de su ancho de banda.
outage-storage = El almacenamiento conserva el { $share } de su velocidad.
outage-cause-server = Lo que se ejecutaba en él se reinicia en lo que queda.
outage-cause-redundant = Otros toman el relevo.
outage-cause-cut-off = Hay servidores que se quedan sin ruta en esta red.
outage-cause-isolated = Estos servidores pierden la red de cómputo y solo pueden trabajar por separado.
outage-cause-management = Algunos equipos no se pueden administrar a distancia.
outage-cause-storage = Se supone que los demás sistemas de almacenamiento protegen los datos.
outage-cause-no-data = Es el único almacenamiento compartido, así que los datos quedan inaccesibles.
outage-cause-home = Los archivos propios de los usuarios quedan inaccesibles.
outage-cause-control = No tiene reserva, así que el trabajo nuevo puede no arrancar hasta que vuelva.
outage-cause-no-power = Hay servidores sin energía suficiente para ir a plena velocidad, y cuentan como parados.
outage-cause-no-cooling = Las unidades restantes no pueden enfriar todos los racks.
outage-never-ran = { $name }: no se ejecuta ni sin fallo
outage-stops = { $name }: se detiene
outage-missed-anyway = { $name }: objetivo incumplido, igual que antes
outage-misses = { $name }: objetivo incumplido
outage-unnoticed = { $name }: los usuarios no notan nada
outage-slows = { $name }: un { $share } más lento
outage-unaffected = { $name }: igual de rápido
outage-instead = { $now } en lugar de { $old }
outage-all-well = Todo el trabajo mantiene su velocidad o sus objetivos.
outage-models-loaded = Los modelos ya cargados siguen respondiendo, sin sus archivos.
outage-all-stops = Todo el trabajo se detiene.
outage-only-server = Ningún otro equipo puede sustituirlo.
outage-on-battery = El SAI cubre un corte breve, y después los servidores se quedan sin energía.
outage-dark = Los servidores no tienen energía suficiente para trabajar.
outage-many-harmed = { $count } de { $all } cargas de trabajo van más lentas, se detienen o no alcanzan su objetivo.
outage-column-gpus = GPU perdidas
outage-column-effect = Qué ocurre
command-inspector = Proyecto y hallazgos
command-chart = Gráfico
palette-fold = Plegar la paleta
palette-unfold = Piezas: { $shelf }
net-picture = Niveles: { $name }
canvas-open = Abrir la malla
canvas-traffic = Tráfico
canvas-failure = Simular un fallo
canvas-draw = Dibujar
canvas-arrange = Organizar
canvas-add-note = Añadir una nota
canvas-add-zone = Rodear las tarjetas con una zona
canvas-add-device = Añadir un equipo externo
canvas-add-network = Añadir una red externa
canvas-tie = Unir a la forma o zona, o separar de ella
canvas-rename = Renombrar aquí
canvas-new-name = Nombre nuevo
canvas-no-name = Esta tarjeta lleva el nombre de lo que es y no se puede renombrar.
canvas-copy-picture = Copiar la imagen
canvas-picture-copied = La imagen está en el portapapeles.
canvas-zone = Zona: { $name }
canvas-move-part = Mover un { $part } de { $from } a { $to }
canvas-move-hint = Suéltelo en otro servidor para moverlo allí.
hint-left-behind = { $swap }. Quedan fuera: { $parts }
arrange-left = Alinear a la izquierda
arrange-centre = Alinear los centros
arrange-right = Alinear a la derecha
arrange-top = Alinear arriba
arrange-middle = Alinear al medio
arrange-bottom = Alinear abajo
arrange-across = Distribuir en horizontal
arrange-down = Distribuir en vertical
mark-note = Nota
mark-zone = Zona
mark-device = Cortafuegos
mark-network = Red de la oficina
mark-shape = Fuera de la oferta
mark-text = Texto
mark-note-help = El cliente la ve en el lienzo y en la propuesta.
mark-zone-help = Sigue a sus tarjetas. Para añadir o quitar una, seleccione ambas y únalas en el menú Dibujar.
mark-shape-help = No figura en ninguna lista ni cambia ninguna cifra. Arrastre su tirador a una tarjeta para trazar una línea, y otra vez para quitarla.
mark-plant-change = Cambiar en Racks
mark-ups-copes = Soporta esta carga.
mark-ups-short = No soporta esta carga.
mark-ups-outgrown = Lo que tiene el cliente no basta, así que la oferta incluye { $count } más.
story-close = Cerrar este panel
story-workload = Tráfico de
story-traffic-method = Son estimaciones para una GPU en un sentido, promediadas en toda la ejecución. Las ráfagas ocupan más.
story-fault = Qué falla
story-nothing = Nada
story-choose = Haga clic en un servidor, un switch, un enlace o un SAI, o elija en la lista. El proyecto no cambia.
story-site-ups = No se cotiza ningún SAI, así que los del centro están detrás de las acometidas. Para perder uno, elija una acometida.
story-restore = Restaurar
