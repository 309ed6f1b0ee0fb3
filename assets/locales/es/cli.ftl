## Help

cli-help-about = Dimensiona servidores y clústeres de GPU sin abrir una ventana
cli-help-statuses = Código de salida: 0 si termina bien, 1 si report halla errores en el diseño y 2 si la entrada no es válida.
cli-help-new = Crea un proyecto con la configuración estándar de un servidor, cableado y en racks
cli-help-report = Muestra los balances, las redes y los hallazgos de un proyecto
cli-help-export = Genera la propuesta, la lista de materiales, la lista de cables, el diagrama o archivos para NetBox o Slurm
cli-help-estimate = Estima la velocidad y la memoria de cada fila de una tabla
cli-help-catalog = Enumera los componentes y modelos incluidos, con sus identificadores
cli-help-json = Muestra JSON
cli-help-server = El servidor, por su identificador en el catálogo
cli-help-count = Número de servidores
cli-help-project-output = El archivo de proyecto que se creará
cli-help-switch = El switch, por su identificador; por defecto, uno adecuado a los servidores
cli-help-oversubscription = De los uplinks de los leaves, por ejemplo 2 o 2:1
cli-help-planes = Copias independientes de la red
cli-help-manager-ports = Puertos de leaf reservados para un gestor de red
cli-help-per-rack = Número exacto de servidores por rack, aunque supere sus límites
cli-help-feeds = Acometidas de cada rack
cli-help-phases = Fases de cada acometida
cli-help-volts = Voltios de cada acometida, entre fases si es trifásica
cli-help-amps = El disyuntor de cada acometida
cli-help-derating = La fracción del disyuntor que admite una carga continua, por ejemplo 0.8
cli-help-rack-cooling = El calor que la sala extrae del aire de un rack
cli-help-client = El nombre del cliente, para la propuesta
cli-help-project = El archivo de proyecto
cli-help-option = La opción, por nombre o letra; por defecto, la actual
cli-help-phase = La fase; 0 es la primera compra
cli-help-export-output = El archivo que se creará: .pdf, .xlsx, .csv, .svg, .drawio, .zip o .conf; para NetBox, también una carpeta
cli-help-what = Qué generar; por defecto depende de la extensión, y un .xlsx o .csv es la lista de materiales
cli-help-lang = El idioma de la exportación
cli-help-date = La fecha de la propuesta; por defecto, hoy
cli-help-table = El tipo de caso
cli-help-cases = Una tabla con encabezado y una fila por caso

## Refusals

cli-error = error: { $text }
cli-warning = aviso: { $text }
cli-number-range = se esperaba un número entre { $lowest } y { $highest }
cli-no-server = El catálogo no tiene el servidor «{ $id }». Sus servidores son { $known }.
cli-no-switch = El catálogo no tiene el switch «{ $id }». Sus switches son { $known }.
cli-no-option = El proyecto no tiene la opción «{ $name }». Sus opciones son { $known }.
cli-no-phase = El proyecto no tiene la fase { $phase }. { $last ->
        [0] Solo tiene la fase 0, la primera compra.
       *[other] Sus fases van de la 0, la primera compra, a la { $last }.
    }
cli-no-fault = Nada en este diseño se llama «{ $name }». Pueden fallar: { $known }.
cli-wrong-extension = La extensión debe corresponder a lo que se exporta: .pdf para la propuesta, .xlsx o .csv para los materiales o los cables, .svg o .drawio para el diagrama, .zip o una carpeta con --what netbox, y .conf para Slurm.
cli-no-language = Esta versión de Rackwright no escribe en «{ $tag }». --lang admite: { $known }.
cli-no-output = No se puede escribir en la salida estándar: { $detail }.
cli-row-problem = fila { $row }: { $problem }
cli-rows-unanswered = { $count ->
        [one] No hay estimación para la { $first }
       *[other] Hay { $count } filas sin estimación. La primera es la { $first }
    }

## Results

cli-written = Se creó { $file }.
cli-project-written = Se creó { $file }: { $size }.
cli-size = { $gpus } GPU en { $servers } { $servers ->
        [one] servidor
       *[other] servidores
    }{ $racks ->
        [0] {""}
        [one] {" "}y 1 rack
       *[other] {" "}y { $racks } racks
    }
cli-choice = Opción { $option }, fase { $phase }
cli-heat = Calor
cli-indicative-price = Precio orientativo
cli-equipment = Equipos
cli-no-findings = Sin hallazgos.
cli-finding = { $title }. { $detail }
cli-accepted = Aceptado: { $reason }
cli-fix = Solución: { $fix }
cli-id = Id
cli-name = Nombre
cli-kind-server = Servidores
cli-kind-gpu = GPU
cli-kind-cpu = CPU
cli-kind-memory = Memoria
cli-kind-nic = Adaptadores de red
cli-kind-drive = Discos
cli-kind-switch = Switches
cli-kind-cable = Cables y módulos
cli-kind-rack = Racks
cli-kind-pdu = PDU
cli-kind-ups = UPS
cli-kind-coolant-unit = CDU
cli-kind-model = Modelos
