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
why-back = Volver a la cifra anterior
why-close = Cerrar la explicación
why-worked-out = Calculado; haga clic para ver cómo
why-constant = Constante
why-source = Referencia
project-title = Título
project-client = Cliente
project-author = Su empresa
project-summary = Resumen para la propuesta
project-production = En producción
project-production-help = Indica si importan una caída o una ejecución corrupta. Activa las comprobaciones de ECC, fuentes de reserva, UPS y soporte.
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
