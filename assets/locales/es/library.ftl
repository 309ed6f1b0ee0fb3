file-not-a-library = no es una biblioteca de componentes de Rackwright

## The library

library-command = Mis componentes…
library-title = Mis componentes
library-mine = Mi biblioteca
library-catalog = Catálogo
library-own = Propio
library-search = Buscar por nombre, fabricante o tipo
library-new = Nuevo componente
library-done = Listo
library-empty = Aún no tiene componentes propios
library-empty-advice = Describa un componente nuevo, o copie el más parecido del catálogo y cambie lo que difiera. Sus componentes aparecen en la paleta de todos los proyectos.
library-copy-from-catalog = Copiar del catálogo
library-edit-one = Editar { $part }
library-copy-one = Copiar y editar { $part }
library-export-one = Exportar { $part }
library-delete-one = Eliminar { $part }
library-delete-title = ¿Eliminar este componente?
library-delete-question = «{ $part }» se eliminará de su biblioteca para siempre. Los proyectos que lo usan conservan su copia.
library-in-use = Este componente se usa en { $servers }. Quítelo de ahí primero.
library-saved = { $part } está en su biblioteca.
library-unread = Su biblioteca no se abre, así que no se escribe nada en ella
library-read-again = Volver a leerla
library-set-aside = Apartarla y empezar otra
library-moved = El archivo anterior es ahora { $file }.

## Sharing

library-file-kind = Biblioteca de componentes
library-export-all = Exportar todo…
library-export-title = Exportar componentes
library-exported = { $count } { $count ->
        [one] componente exportado
       *[other] componentes exportados
    } a { $file }.
library-own-file = Ese archivo es su propia biblioteca. Elija otro nombre.
library-import = Importar…
library-import-title = Importar componentes
library-import-now = Importar
library-imported = { $count ->
        [0] El archivo no trae nada nuevo.
        [one] Un componente importado.
       *[other] { $count } componentes importados.
    }
library-clashes = Su biblioteca tiene otra versión de { $count ->
        [one] un componente
       *[other] { $count } componentes
    } de este archivo. Elija qué conservar.
library-my-version = La mía
library-their-version = En el archivo
library-keep-mine = Conservar la mía
library-take-theirs = Usar la del archivo
library-keep-both = Conservar ambas
library-for-all = Para todos:

## In the inspector and on the canvas

library-edit = Editar en mi biblioteca
library-keep = Guardar en mi biblioteca
library-copy = Copiar como componente propio
library-compare = La copia del proyecto difiere: comparar
library-offer-cable = Permitir su uso en este proyecto
library-drop = Quitar de este proyecto
library-hint-cable = Permitir { $part } en el cableado
library-no-source = No se indicó ninguna referencia.

## Updating a project's copies

library-update-command = Actualizar componentes del catálogo…
library-update-title = Actualizar componentes del catálogo
library-update-lead = En este proyecto, { $count ->
        [one] la copia de un componente difiere
       *[other] las copias de { $count } componentes difieren
    } del catálogo o de su biblioteca. Solo cambia lo que usted acepte.
library-update-one = Aceptar la nueva versión de { $part }
library-update-take = { $count ->
        [0] Actualizar
        [one] Actualizar un componente
       *[other] Actualizar { $count } componentes
    }
library-updated = { $count ->
        [one] Un componente actualizado
       *[other] { $count } componentes actualizados
    }.
library-up-to-date = Los componentes de este proyecto coinciden con el catálogo y su biblioteca.
library-tick-all = Marcar todos
library-tick-none = Desmarcar todos
library-in-project = En este proyecto
library-newer = Pasaría a
library-changed-here = Usted cambió este componente en este proyecto. Al actualizarlo se pierden sus datos.
library-sources = Referencias
library-notes-on-trust = Notas sobre los datos
library-revised = Revisadas
library-effect = Qué cambia en esta opción
library-now = Ahora
library-after = Después
library-effect-note = Todas las opciones comparten estos componentes. Los precios escritos en este proyecto se mantienen. Deshacer revierte toda la actualización.

## The form

library-new-title = Nuevo componente: { $kind }
library-edit-title = Editar componente: { $kind }
library-copy-name = { $name } (copia)
library-vendor = Fabricante
library-generic = genérico
library-name = Nombre
library-short-name = Nombre corto
library-short-name-hint = Para espacios reducidos, como una ranura del lienzo.
library-same-name = igual que el nombre
library-price = Precio de lista
library-price-hint = Por unidad, en dólares estadounidenses. El cliente lo ve, así que no escriba su coste. El precio en la moneda de un proyecto se escribe en ese proyecto.
library-source = Referencia de sus datos
library-source-help = Acompaña al componente, y el cliente puede verla.
library-source-example = Dirección o título de una ficha técnica, o una medición
library-needed = falta
library-missing = Rellene este campo.
library-choose-one = Elija al menos uno.
library-faults = { $count ->
        [one] Un campo requiere
       *[other] { $count } campos requieren
    } su atención.
library-suggestions = Valores conocidos: { $field }
library-add-one = Añadir…
library-yours = Dato suyo
library-doubtful = Supuesto o sin verificar
library-tip-yours = Dato suyo. Haga clic para marcarlo como supuesto.
library-tip-assumed = Supuesto, y las propuestas lo indican. Cámbielo o haga clic para confirmarlo como suyo.
library-tip-doubtful = Sin cotejar con los documentos del fabricante. Cámbielo o haga clic para confirmarlo como suyo.
library-tip-published = De las referencias del componente del catálogo. Haga clic para confirmarlo como suyo.
library-save = Guardar en mi biblioteca
library-discard-title = ¿Descartar los cambios?
library-discard-question = Lo que ha escrito para este componente no se ha guardado.
library-discard = Descartar
library-keep-editing = Seguir editando

## Kinds of part

kind-server = Servidor
kind-gpu = GPU
kind-cpu = CPU
kind-dimm = DIMM
kind-nic = NIC
kind-drive = Disco
kind-switch = Switch
kind-cable = Cable o transceptor
kind-rack = Rack
kind-pdu = PDU
kind-ups = UPS
kind-coolant-unit = CDU

## Headings of the form

heading-board = Placa base
heading-card = Tarjeta
heading-chassis = Chasis
heading-ends = Extremos
heading-links = Enlaces
heading-load = Peso y carga
heading-memory = Memoria
heading-memory-and-compute = Memoria y cálculo
heading-module = Módulo
heading-nics-and-drives = NIC y discos
heading-power = Alimentación
heading-processor = Procesador
heading-rating = Valores nominales
heading-size = Dimensiones
heading-slots = Ranuras
heading-speed-and-power = Velocidad y potencia
heading-switching = Conmutación

## Fields. A message that ends in -hint explains the one without it.

part-advertised-gb = Memoria nominal
part-architecture = Arquitectura
part-architecture-hint = Las predicciones están calibradas para Ampere, Ada, Hopper, Blackwell y CDNA. Las demás se marcan como no calibradas, con un intervalo amplio.
part-asic = Chip del switch
part-bf16-hint = Sin dispersión. Las fichas técnicas suelen indicar el doble.
part-board-power-hint = La placa base y su gestión, sin CPU, memoria, tarjetas ni ventiladores.
part-breakout-ports = Puertos al dividir
part-breakout-speed = Se divide a
part-breakout-speed-hint = Una velocidad menor a la que las jaulas dan más puertos.
part-cage = Jaula
part-cages = Jaulas
part-cages-hint = Los huecos del panel. Una jaula doble aloja dos puertos.
part-chipset-lanes = Líneas del chipset
part-chipset-lanes-hint = Líneas para NIC y discos que no vienen de la CPU.
part-consumer = Tarjeta de consumo
part-consumer-hint = Se vende con una licencia de controlador que excluye los centros de datos.
part-driver-mib-hint = Lo que indica el controlador. Mientras se desconozca, se estima a partir de la memoria nominal.
part-endurance = Resistencia
part-endurance-hint = Escrituras completas del disco al día.
part-ethernet-speed = Velocidad en Ethernet
part-ethernet-speed-hint = Igual que la del puerto, salvo que cada puerto se divida en Ethernet.
part-factory-built = Se vende como sistema cerrado
part-factory-built-hint = Un sistema cerrado solo admite las GPU que se ofrecen para él.
part-fp4-hint = Sin dispersión. Escriba 0 si la GPU no lo tiene.
part-fp8-hint = Sin dispersión. Escriba 0 si la GPU no lo tiene.
part-fp64-matrix-hint = Escriba 0 si la GPU no lo tiene.
part-gpu-forms = Formatos de GPU
part-gpu-power-limit = Límite por GPU
part-gpu-slot-width-hint = En ranuras.
part-has-uplinks = Puertos de subida aparte
part-head = Conector principal
part-head-power = Potencia del principal
part-height-hint = En unidades de rack, redondeadas hacia arriba. Una torre puede tener 0.
part-idle-power = Potencia en reposo
part-in-network-reduction = Reducción en la red
part-interface = Interfaz
part-kind = Tipo
part-lanes = Líneas PCIe
part-lanes-paired-hint = Por cada uno de los dos zócalos, descontadas las líneas que los unen.
part-leg = Conector de cada ramal
part-leg-power = Potencia por ramal
part-legs = Ramales
part-legs-hint = Uno, salvo que el cable se divida.
part-link-bandwidth-hint = De una GPU a todas las demás. Las fichas técnicas suelen sumar ambos sentidos.
part-link-speed = Velocidad por enlace
part-links = Enlaces que lleva
part-medium = Medio
part-memory-bandwidth-hint = De una GPU, un zócalo de CPU o un canal de memoria.
part-needed = Fuentes necesarias
part-needed-hint = La N de la redundancia N+M.
part-nodes = Nodos en el chasis
part-nodes-hint = Las bandejas de un sistema de rack entero; en los demás, uno.
part-own-ports = Puertos de red propios
part-part-number = Referencia
part-pcie-generation-hint = La generación, por ejemplo 5.
part-port-speed = Velocidad por puerto
part-priced-with-parts = El precio incluye estos componentes
part-quantity = Cantidad
part-role = Función
part-slot-width-hint = En ranuras.
part-socket-hint = Una CPU cabe en el servidor cuyo zócalo se llama igual.
part-spinning = Disco mecánico
part-subnet-manager = Ejecuta el gestor de subred
part-threads = Hilos
part-throttles = Se ralentiza sin fuentes
part-throttles-hint = Si el servidor se ralentiza, en vez de pararse, con fuentes insuficientes.
part-throughput-hint = Lo que mueve la tarjeta entre todos sus puertos.
part-twin-port-cages = Jaulas dobles
part-twin-port-cages-hint = Si las NIC de cómputo comparten jaula de dos en dos.
part-uplinks = Enlaces de subida
part-usable-depth = Fondo útil
part-usual-power = Típica, sin ópticas
part-weighed-with-parts = El peso incluye componentes
part-width = Ancho

## Choices

choice-none = ninguno
choice-any = cualquiera
choice-as-cpu = según la CPU
choice-spread = repartidas
choice-assembly = Cable con conectores
choice-transceiver = Transceptor
choice-fibre = Fibra
choice-osfp-flat = OSFP plano
choice-osfp-finned = OSFP con aletas
choice-racked = En rack
choice-soldered = Soldada
choice-small = 2,5″
choice-large = 3,5″
choice-optional = Opcional
choice-host = Por el servidor
choice-passive = Pasiva
choice-active = Ventilador propio
choice-liquid = Líquida
choice-xgmi = Malla xGMI
choice-roce = Malla RoCE
choice-direct = PCIe directo
choice-pcie-switch = Switches PCIe
choice-link-switch = Switches de enlace
choice-copper = Cobre
choice-multimode = Multimodo
choice-single-mode = Monomodo paralelo
choice-duplex = Monomodo dúplex
