## Starting

usage = Uso: rackwright [ARCHIVO]
start-motto = Dimensione servidores y clústeres de GPU con su cliente y entréguele una propuesta.
start-empty = Lienzo vacío
start-open = Abrir proyecto…
start-back = Volver al proyecto
start-language = Idioma y unidades
start-examples = Empiece con un ejemplo
start-figures = { $gpus } GPU · { $power } · { $price }, orientativo

## Menus and commands

menu-file = Archivo
menu-edit = Editar
menu-view = Ver
menu-help = Ayuda
command-start = Pantalla de inicio
command-new = Nuevo proyecto
command-open = Abrir…
command-save = Guardar
command-save-as = Guardar como…
command-export-proposal = Exportar la propuesta…
command-quit = Salir
command-undo = Deshacer
command-redo = Rehacer
command-cut = Cortar
command-copy = Copiar
command-paste = Pegar
command-duplicate = Duplicar
command-delete = Eliminar
command-select-all = Seleccionar todo
command-build-compute = Crear red de cómputo
command-build-storage = Crear red de almacenamiento
command-build-management = Crear red de gestión
command-tidy = Ordenar tarjetas
command-fit = Ver todo
command-zoom-in = Acercar
command-zoom-out = Alejar
command-search = Buscar componentes
command-theme = Alternar tema claro y oscuro
command-us-units = Pies, libras y Fahrenheit
command-larger = Ampliar interfaz
command-smaller = Reducir interfaz
command-shortcuts = Atajos y gestos
command-about = Acerca de Rackwright
copied-groups = { $count } { $count ->
        [one] grupo
       *[other] grupos
    } de Rackwright

## The bar

bar-untitled = Proyecto sin título
bar-saved = Guardado
bar-unsaved = Con cambios
bar-new = Sin guardar
bar-export = Crear PDF
bar-exporting = Creando…
bar-option = Opción { $letter }
bar-options = Opciones
bar-options-help = Cada opción es un diseño completo para el mismo sitio y las mismas cargas de trabajo.
bar-option-name = Nombre
bar-option-copy = Duplicar opción
bar-option-remove = Quitar
bar-now = Hoy
bar-year = Año { $year }
bar-month = Mes { $month }
bar-phases = Fases
bar-phases-help = Muestre una fase posterior y escriba cantidades mayores para planificar el crecimiento.
bar-phase-month = Fase { $number }: mes de inicio
tab-design = Diseño
tab-network = Red
tab-racks = Racks
tab-performance = Rendimiento
tab-price = Precio

## Help

help-add = Arrastre un componente de la paleta al lienzo o a un servidor. También se añade con doble clic.
help-wire = Para conectar dos tarjetas, arrastre desde el + de una, o desde una de sus NIC, hasta la otra. También se conectan al soltar una sobre otra.
help-select = Haga clic para seleccionar y mantenga Mayús para añadir. Arrastre sobre el lienzo vacío para seleccionar un área. Las flechas mueven la selección, y al escribir un número se fija su cantidad.
help-pan = La rueda acerca y aleja. Para desplazarse, arrastre con el botón derecho o central, o con Espacio pulsado.
help-why = Haga clic en una cifra azul o en un balance para ver cómo se calculó.
help-version = Rackwright { $version }
help-about = Una ayuda de planificación que funciona sin conexión. Los precios incluidos son orientativos y algunas cifras no están verificadas: confírmelos con el proveedor antes de hacer el pedido.
help-licences = Licencia MIT o Apache-2.0. Inter usa la SIL Open Font License, y Phosphor, la MIT.

## Files

file-open-title = Abrir un proyecto
file-save-title = Guardar el proyecto
file-export-title = Exportar
file-kind-project = Proyecto de Rackwright
file-kind-pdf = Documento PDF
file-kind-csv = Tabla CSV
file-kind-svg = Dibujo SVG
file-name-proposal = { $project } - propuesta
file-name-bill = { $project } - lista de materiales
file-name-cables = { $project } - cables
file-name-diagram = { $project } - diagrama
file-saved = Se guardó { $name }
file-exported = Se exportó { $name }
file-exported-with-warnings = Exportado, con avisos
file-not-opened = No se pudo abrir el proyecto
file-not-saved = No se pudo guardar el proyecto
file-not-exported = No se exportó nada
file-export-stopped = La exportación se detuvo antes de escribir nada.
file-unsaved-title = ¿Desea guardar los cambios?
file-unsaved = «{ $name }» tiene cambios sin guardar.
file-open-backup = Abrir la versión anterior
file-conflict-title = El archivo ha cambiado
file-conflict = Otra persona ha modificado «{ $name }» desde que usted lo abrió. Si lo reemplaza, se perderán esos cambios.
file-older-title = ¿Guardar en el formato nuevo?
file-older = Las versiones anteriores de Rackwright no podrán abrir «{ $name }» una vez guardado. El archivo actual se conservará a su lado como «{ $copy }».
file-older-save = Guardar y conservar el anterior
recovery-title = ¿Desea recuperar el trabajo?
recovery-offer = La última vez, Rackwright se cerró con cambios sin guardar.
recovery-open = Recuperar
recovery-later = Ahora no
file-save = Guardar
file-discard = Descartar

## The palette

palette-search = Buscar
palette-servers = Servidores
palette-gpus = GPU
palette-nics = NIC
palette-switches = Switches
palette-cpus = CPU
palette-memory = RAM
palette-drives = Discos
palette-site = Sitio
palette-fits = Caben en este servidor
palette-unfit = Requieren otro chasis
palette-others = Otros
palette-nothing = Nada coincide con «{ $query }».
palette-hint = Arrastre al lienzo o haga doble clic para añadir. Haga clic para ver sus datos.

## The canvas

canvas-name = Lienzo de diseño
canvas-empty = Arrastre aquí un servidor o una GPU
canvas-empty-advice = Cada GPU trae consigo un servidor adecuado. Los balances de arriba reflejan cada cambio.
canvas-card = Tarjeta: { $name }
canvas-wire = Enlaces: { $name }
canvas-wire-hint = Arrastre hasta un switch o un servidor para conectar.
canvas-part-hint = Haga doble clic para ver sus datos y referencias.
canvas-about-part = Datos y referencias
canvas-hide = Ocultar esta red: { $name }
canvas-show = Mostrar esta red: { $name }
hint-refused = Aquí no es posible
hint-no-change = Ningún balance cambia
hint-add = Añadir { $part }
hint-site = Usar { $part } en este sitio
hint-host = Añadir { $chassis } con { $count } × { $part }
hint-swap = Cambiar { $old } por { $part }
hint-quantity = Pulse Intro para tener { $count } × { $name }
hint-wire = Conectar a { $name }: { $links }
hint-fit = Añadir { $count } × { $part }{ $servers ->
        [one] {""}
       *[other] {" "}a cada uno de los { $servers } servidores
    }
hint-replace = Cambiar a { $count } × { $part }{ $servers ->
        [one] {""}
       *[other] {" "}en cada uno de los { $servers } servidores
    }

## The inspector

inspector-back = Volver a la selección
inspector-none = Ninguno
inspector-of = de
inspector-no-limit = con límite desconocido
inspector-path = Parte de cada enlace por GPU
inspector-link = Por { $link }
inspector-weakest = Por { $link } (limita)
why-title = ¿Por qué { $value }?
payments-title = Pagos
payments-due = Vencimiento
payments-order = { $share } con el pedido, { $date }
payments-delivery = { $share } a la entrega, { $date }
payments-handover = { $share } a la aceptación, { $date }
payments-cash = Desembolsos por año
payments-year = Año
payments-offer = Esta oferta
payments-renewals = Renovaciones
payments-running = Operación
payments-phases = Fases posteriores
payments-assumed = Estos porcentajes son supuestos hasta que se acuerden.
payments-running-note = La operación abarca la electricidad y los costes que nos indicó, durante { $years ->
        [one] un año
       *[other] { $years } años
    } desde la aceptación, a precios de hoy.
payments-phases-note = No incluye la operación de las fases posteriores.
offer-title = Entrega y soporte
offer-lead = El sistema está listo para usar en { $weeks ->
        [one] una semana
       *[other] { $weeks } semanas
    } desde el pedido.
offer-slowest = La espera más larga es de { $weeks ->
        [one] una semana
       *[other] { $weeks } semanas
    }, por { $part }.
offer-lead-assumed = Los plazos son supuestos hasta que los proveedores los confirmen.
offer-step-delivery = Entrega
offer-step-delivery-done = Todos los equipos han llegado a sus instalaciones.
offer-step-handover = Aceptación
offer-step-handover-done = Se han superado todas las pruebas y el sistema está listo para usar.
offer-software = Software
offer-support = Soporte
offer-provided = Usted aporta
offer-excluded = No se incluye
offer-energy = Energía y CO₂
software-base = El sistema está previsto para { $list }.
software-uses = A ello se suman { $list }.
software-for = { $name } { $purpose ->
        [serving] para el modelo de lenguaje
        [chat] como página de chat
        [index] para buscar en sus documentos
        [speech] para pasar la voz a texto
        [training] para el entrenamiento
        [tuning] para el reentrenamiento
        [simulation] bajo su propio solver
        [notebooks] para los notebooks
        [sharing] para repartir las tareas
        [monitoring] para la supervisión
       *[media] para los modelos de imagen y medios
    }
software-free = Nada de ello tiene coste de licencia, pero cada modelo de IA tiene sus propias condiciones.
software-free-but-run-ai = De ellos solo Run:ai tiene coste de licencia, y cada modelo de IA tiene sus propias condiciones.
software-quoted = La oferta incluye además { $list }.
offer-warranty-is = { $years ->
        [0] Los equipos nuevos solo tienen la garantía legal
        [one] La garantía de los fabricantes cubre los equipos nuevos durante un año
       *[other] La garantía de los fabricantes cubre los equipos nuevos durante { $years } años
    }
offer-support-is = { $level ->
        [office] Atendemos el soporte en horario de oficina, y usted opera el sistema
        [always] Atendemos el soporte a cualquier hora de cualquier día, y usted opera el sistema
        [managed] Operamos, vigilamos y actualizamos el sistema, así que no necesita personal de Linux
       *[warranty] Usted opera el sistema y acude al fabricante en caso de avería
    }
offer-replaced = Una pieza averiada se sustituye en { $hours } h
offer-contract-needed = El diseño cuenta con que las piezas se sustituyan en { $hours } h, lo que exige un contrato de soporte.
offer-support-years = La oferta incluye { $years ->
        [one] un año
       *[other] { $years } años
    } de soporte.
offer-provide-outlet = Un circuito por equipo ({ $circuit }) y una sala que pueda evacuar { $power } de calor.
offer-provide-racks = El espacio para { $racks ->
        [one] un rack
       *[other] { $racks } racks
    }, con energía y refrigeración para { $power }.
offer-provide-water = Eso incluye el agua de refrigeración.
offer-provide-access = También necesitamos una conexión a su red, acceso a la sala y una persona que pueda aceptar el sistema.
offer-provide-own = Esto ya lo tiene o prescinde de ello: { $list }.
offer-without-installation = la instalación de los equipos y de su software
offer-without-works = obras, electricidad y refrigeración
offer-without-ups = baterías contra los cortes de luz (SAI)
offer-without-data = la migración y la copia de sus datos
offer-energy-is = Con un uso del { $utilisation } del tiempo, el sistema consume { $energy } al año con su refrigeración. Eso emite { $tonnes } de CO₂ equivalente, a { $grams } g por kWh ({ $source }). No se cuenta la fabricación de los equipos.
offer-grid-country = { $country } en { $year }, según Ember y Our World in Data
offer-grid-world = supuesto: la media mundial
offer-grid-own = su propio suministro
offer-tax-number-is = Identificación fiscal { $number }
clauses-title = Respuestas a su pliego
clauses-text = Cláusula
clauses-answer = Nuestra respuesta
clauses-status = Estado
clauses-priced-apart = Los precios se dan por separado.
clause-complies = Cumple
clause-partly = En parte
clause-deviates = No cumple
clause-noted = Se toma nota
clause-open = Sin respuesta
clause-figure = { $name }: { $found }.
clause-figure-asked = { $name }: { $found } (pedido: { $asked }).
clause-tally = Hay { $count ->
        [one] una cláusula
       *[other] { $count } cláusulas
    }: { $list }.
clause-counted = { $count } { $stance ->
        [complies] con cumplimiento
        [partly] con cumplimiento parcial
        [deviates] sin cumplimiento
        [noted] a título informativo
       *[open] sin respuesta
    }
evidence-gpus = GPU
evidence-memory-per-gpu = Memoria de la GPU menor
evidence-memory-per-server = RAM del menor servidor de cálculo
evidence-storage = Almacenamiento útil
evidence-storage-rate = Velocidad de lectura
evidence-network-per-server = Red de cómputo por servidor
evidence-racks = Racks
evidence-power = Potencia máxima
evidence-rack-power = Potencia del rack más lleno
evidence-rack-weight = Peso del rack más pesado
evidence-price = Precio
evidence-delivery-weeks = Semanas hasta la aceptación
evidence-warranty-years = Años de garantía
evidence-replacement-hours = Horas para sustituir una pieza
evidence-unmet-requirements = Requisitos sin cumplir
clauses-empty = El texto no contiene ninguna cláusula.
clauses-too-many = Serían { $count } cláusulas, y un proyecto admite como máximo { $limit }.
clauses-too-long = La cláusula { $number } supera los { $limit } caracteres. Compruebe que las siguientes empiezan por su número.
offer-tab-pages = Páginas
offer-tab = Condiciones
clauses-tab = Cláusulas del pliego
clauses-paste = Añadir cláusulas de un pliego
clauses-paste-help = Copie las cláusulas numeradas del pliego y péguelas aquí. Cada una recibe una respuesta y, si procede, una cifra del diseño.
clauses-box = Texto de las cláusulas
clauses-example = 4.1 Ningún rack consumirá más de 40 kW.
clauses-add = Añadir estas cláusulas
clauses-accept-figures = { $count ->
        [one] Cumplir la que respalda su cifra
       *[other] Cumplir las { $count } que respaldan sus cifras
    }
clauses-remove-all = Quitar todas
clauses-remove = Quitar la cláusula { $number }
clauses-figure = Cifra de la cláusula { $number }
clauses-limit = Límite de la cláusula { $number }
clauses-remark = Respuesta a la cláusula { $number }
clauses-remark-hint = Su respuesta
clauses-no-figure = Sin cifra
clauses-at-least = Al menos
clauses-at-most = Como máximo
offer-confirm = Confirmar las condiciones
offer-assumed-note = Un punto marca un valor habitual, que la propuesta llama supuesto.
offer-confirmed-note = La propuesta presenta estas condiciones como suyas.
offer-rewrite-note = Para cambiar el software, lo que aporta el cliente o lo excluido, haga clic en ese párrafo en Páginas.
offer-ordered = Pedido hasta
offer-lead-time = Plazo de entrega
offer-lead-help = Del pedido a la entrega. Una pieza puede tener el suyo, en su línea de la pestaña Precio.
offer-part-lead-help = Del pedido a la entrega de esta pieza. La más lenta fija las fechas de la propuesta.
offer-usual = El habitual
offer-weeks = semanas
offer-days = días
offer-years = años
offer-installation-days = Días hábiles de instalación
offer-arrives = Llegan los equipos
offer-on-order = Con el pedido
offer-on-delivery = A la entrega
offer-on-handover = A la aceptación
offer-services = Garantía y servicios
offer-warranty = Garantía
offer-level-name = Nivel de soporte
offer-level = { $level ->
        [office] Horario de oficina
        [always] A toda hora
        [managed] Lo operamos
       *[warranty] Solo garantía
    }
offer-installation-price = Precio de la instalación
offer-support-price = Precio del soporte al año
offer-not-quoted = No se ofrece
offer-country = País
offer-world = Media mundial
offer-grams = Suministro del cliente
offer-grams-help = Gramos de CO₂ equivalente por kWh, según el contrato eléctrico del cliente. Sustituye la cifra del país.
offer-tonnes = CO₂ equivalente al año
offer-address = Dirección
offer-tax-number = Identificación fiscal
offer-contact = Teléfono o correo
offer-warning-open = { $count ->
        [one] Una cláusula del pliego no tiene
       *[other] { $count } cláusulas del pliego no tienen
    } respuesta.
offer-warning-deviating = La oferta no cumple del todo { $count ->
        [one] una cláusula
       *[other] { $count } cláusulas
    } del pliego.
offer-warning-rent = Alquilar estas GPU saldría más barato que comprarlas. Las cifras están en la pestaña Precio, en el coste de propiedad.
offer-warning-api = Una API podría hacer todo este trabajo por menos de lo que cuesta tenerlo. Prepárese para justificar la compra.
offer-warning-support = La oferta promete soporte, pero el precio no tiene línea para él.
offer-warning-assumed = Algunas condiciones de la oferta son solo supuestas, y así se indica.
offer-warning-seller = Falta la dirección o la identificación fiscal de su empresa.
why-back = Volver a la cifra anterior
why-close = Cerrar la explicación
why-worked-out = Calculado; haga clic para ver cómo
why-constant = Constante
why-source = Referencia
project-title = Título
project-client = Cliente
project-author = Su empresa
project-summary = Resumen para la propuesta
project-more = Presupuesto, datos y soporte
project-budget = Presupuesto
project-data = Las GPU leen
project-data-help = Lo que leen las GPU determina la velocidad que necesita el almacenamiento.
project-data-text = Texto
project-data-images = Imagen comprimida
project-data-decoded = Imagen decodificada
project-data-video = Video
project-support = Repuestos en
project-support-help = El plazo del contrato de soporte para sustituir una pieza averiada.
group-quantity = Cantidad
group-per-rack = Por rack
group-per-rack-help = Déjelo vacío para repartir según espacio, potencia, refrigeración y peso.
group-packed = { $count } (auto)
group-gpu-limit = Límite por GPU
group-gpu-limit-help = Un límite de potencia menor ahorra energía y calor, a costa de algo de velocidad.
group-name-and-model = Nombre y modelo
group-name = Nombre
group-model = Modelo
group-parts = Componentes
group-figures = Cifras por unidad
group-idle = En reposo
group-typical = Potencia típica
group-maximum = Potencia máxima
group-supply-load = Carga de las fuentes
group-supply-output = Las fuentes dan
group-ram = RAM
group-vram = Memoria de GPU
group-gpu-link = Entre sus GPU
group-lanes-used = Líneas PCIe en uso
group-lanes = Líneas PCIe
group-gpu-slot = Ranura GPU
group-pcie = Gen{ $generation } x{ $lanes }, { $rate }
group-several = { $count } grupos
server-split = Separar un servidor
build-gpus = GPU instaladas
build-cpus = CPU instaladas
build-dimms = DIMM instalados
build-nics = NIC instaladas
build-drives = Discos instalados
build-remove = Quitar { $part }
build-bridges = Puentes NVLink
build-network = Red
build-placement = Zócalo
build-both-sockets = Ambos zócalos
build-socket = Zócalo { $number }
build-raid = RAID
build-stripe = RAID 0
build-mirror = RAID 1 o 10
build-raid5 = RAID 5
build-raid6 = RAID 6
build-tier = Nivel
build-fast = Rápido
build-capacity = Capacidad
build-archive = Archivo
build-help = Arrastre componentes de la paleta para añadirlos o sustituirlos.
part-about = Acerca de { $part }
part-price-help = Escriba su propio precio para sustituir al del catálogo en este proyecto.
part-fields = { $basis }: { $fields }
part-no-source = Componente genérico, sin referencias.
part-sources = { $count } { $count ->
        [one] referencia
       *[other] referencias
    }
part-edit = Editar componente genérico
fabric-switches = { $count } { $count ->
        [one] switch
       *[other] switches
    }
fabric-technology = Tecnología
fabric-technology-help = InfiniBand, RoCE y Ultra Ethernet mueven los datos directamente entre las GPU. La Ethernet convencional pasa por el sistema operativo y es mucho más lenta.
fabric-switch = Switch
fabric-spine = Switch spine
fabric-shape = Topología
fabric-shape-help = En automático se elige la topología más pequeña que une todos los puertos.
fabric-automatic = Automática
fabric-back-to-back = Directa
fabric-one-switch = Un switch
fabric-pair = Par de switches
fabric-two-tiers = Dos niveles
fabric-three-tiers = Tres niveles
fabric-oversubscription = Sobresuscripción
fabric-oversubscription-help = Cuánto más pueden enviar los servidores de lo que reenvían los leaves. Con 1:1 nada espera.
fabric-core-oversubscription = Entre pods
fabric-core-oversubscription-help = La sobresuscripción de los uplinks de los spines, en una red de tres niveles.
fabric-more = Rails, planos y cables
fabric-layout = Esquema
fabric-layout-help = Un rail une la misma GPU de cada servidor mediante un switch. Con top of rack, los servidores vecinos comparten switch.
fabric-rails = Por rails
fabric-top-of-rack = Top of rack
fabric-share = Leaf compartido
fabric-share-help = Varios rails comparten un leaf. Ahorra switches mientras no haya servidores para llenar un leaf por rail.
fabric-fill = Llenar los leaves
fabric-fill-help = Da a los servidores los puertos que no usan los uplinks. Ahorra switches, pero impide añadir uplinks más adelante.
fabric-per-leaf = Servidores/leaf
fabric-planes = Planos
fabric-planes-help = Copias independientes de la red, entre las que cada servidor reparte sus puertos.
fabric-uplinks = Uplinks a
fabric-uplinks-help = Con uplinks más rápidos que las NIC hacen falta menos cables.
fabric-pod = Servidores/pod
fabric-manager = Puertos de gestor
fabric-manager-help = Puertos de leaf reservados para un gestor de red. El de NVIDIA ocupa cuatro.
fabric-optics = Solo óptica
fabric-optics-help = Si no, los enlaces cortos usan cobre, que cuesta y consume menos.
fabric-host-manager = Gestor de subred en host
fabric-host-manager-help = InfiniBand necesita un programa que asigne direcciones y rutas. En redes pequeñas lo ejecuta un switch gestionado.
fabric-members = Servidores
fabric-detach = Desvincular y editar
fabric-detach-help = La red sigue las cantidades de estos servidores hasta que se desvincula.
fabric-remove = Quitar esta red
bundle-links = { $count } { $count ->
        [one] enlace
       *[other] enlaces
    }
bundle-each = Enlaces/equipo
bundle-pattern = Patrón
bundle-pattern-help = Qué se conecta con qué cuando hay varios switches.
bundle-rails = Un rail por switch
bundle-blocks = Vecinos juntos
bundle-spread = Entre todos
bundle-more = Velocidad y cables
bundle-speed = Velocidad
bundle-longest = Cable más largo

## Findings

findings-title = Hallazgos
findings-errors = { $count } { $count ->
        [one] error
       *[other] errores
    }
findings-warnings = { $count } { $count ->
        [one] aviso
       *[other] avisos
    }
findings-advice = { $count } { $count ->
        [one] consejo
       *[other] consejos
    }
findings-accepted = { $count } { $count ->
        [one] aceptado
       *[other] aceptados
    }
findings-none = Sin errores ni avisos
findings-nothing-yet = Aquí aparecerá cualquier problema del diseño, con su solución.
findings-show = Ver
findings-why = ¿Por qué?
findings-accept = Aceptar…
findings-reopen = Reabrir
findings-reason = Aceptado: { $reason }
findings-accept-title = Aceptar este hallazgo
findings-accept-help = Su motivo aparecerá en la propuesta. El hallazgo se reabre si el problema crece.
findings-accept-reason = Motivo
findings-accept-confirm = Aceptar

## The network and price views

net-cables = Cables y ópticas
net-storage = Almacenamiento
net-none = Aún no hay nada conectado
net-none-advice = Deje que Rackwright elija los switches y los cables, o conecte las tarjetas a mano en el diseño.
net-no-servers = Añada primero servidores al diseño.
net-makeup = Composición
net-carries = Capacidad
net-injection = Envío total posible
net-bisection = Bisección
net-bisection-bound = Bisección máxima
net-oversubscription = Peor sobresuscripción
net-latency = Latencia con { $hops } { $hops ->
        [one] switch
       *[other] switches
    }
net-spare = Puertos libres
net-manager = Gestor de subred
net-manager-appliance = En un gestor de red
net-manager-host = En un servidor
net-manager-switch = En un switch
net-failures = Si falla un elemento
net-roce = Hoja de ajuste de RoCE
net-roce-note = Son valores de partida para ajustar en el sitio, no resultados. Haga clic en una fila para ver cómo se calculó su reserva.
net-buffers = ¿Cabe la reserva en el búfer?
net-counters = Qué vigilar
net-cables-note = Las longitudes siguen el plano de planta y se redondean a medidas comerciales.
net-cables-export = Exportar todos los puertos
net-tiers = Capacidad por nivel
net-tiers-note = La capacidad útil descuenta el RAID, pero no el sistema de archivos.
net-throughput = Datos para las GPU
price-export = Exportar a Excel
price-empty = Aún no hay nada que cotizar
price-empty-advice = Añada un servidor al diseño y aquí aparecerán sus componentes, cables y racks.
command-commands = Buscar un comando…
command-present = Presentar
command-glossary = Glosario
commands-search = Escriba un comando, una vista, una pieza o un rack
commands-none = Nada se llama así. Pruebe con menos letras.
commands-fix = Corrección
commands-budget = Balance
commands-select = Seleccionar
commands-add = Añadir
commands-wire = Conectar { $from } a { $to }
presenting-stop = Terminar la presentación
presenting-option = Mostrar la opción siguiente
presenting-phase = Mostrar la fase siguiente
help-tabs = Ir a una vista
help-steps = Cambiar de vista al presentar
help-keyboard = Tab llega a todos los controles y tarjetas. «Buscar un comando» también añade, selecciona y conecta equipos. Las flechas mueven la selección o la vista.
menu-export = Exportar
