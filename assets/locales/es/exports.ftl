## The menu, and the question for a file

export-bill-xlsx = Lista de materiales para Excel…
export-bill-csv = Lista de materiales en CSV…
export-cables-xlsx = Lista de cables para Excel…
export-cables-csv = Lista de cables en CSV…
export-diagram-svg = Diagrama en SVG…
export-diagram-drawio = Diagrama para draw.io…
export-netbox = Archivos para NetBox…
export-slurm = Topología para Slurm…
file-kind-xlsx = Libro de Excel
file-kind-drawio = Diagrama de draw.io
file-kind-zip = Archivo ZIP
file-kind-conf = Configuración de Slurm
file-name-netbox = { $project } - NetBox

## Inside the files. The name of a sheet has at most 31 characters.

export-sheet-bill = Lista de materiales
export-sheet-cables = Lista de cables
export-page-design = Diseño
export-page-racks = Racks

## NetBox

netbox-guide =
    Importe estos archivos en NetBox en el orden de sus números, cada uno en la página
    de importación de su tipo de objeto. Omita los archivos sin filas y quite las filas
    de los sitios, fabricantes, roles y tipos de dispositivo que ya tenga.
    Las interfaces localizan su dispositivo solo por el nombre, así que ningún otro sitio puede
    tener dispositivos con los mismos nombres. Solo figuran los puertos cableados, como jaula/enlace:
    cotéjelos con la rotulación del fabricante antes de imprimir las etiquetas.
netbox-assumed = Los racks y las líneas de alimentación son supuestos. Confírmelos en el sitio.
netbox-manager = Tiene puertos reservados, pero no figura en la lista de materiales.
netbox-unplaced = { $count ->
        [one] { $first } se solapa con otro equipo o no cabe en su rack, así que queda sin posición.
       *[other] { $count } equipos, a partir de { $first }, se solapan con otros o no caben en sus racks, así que quedan sin posición.
    }

## Slurm

slurm-heading = Generado por Rackwright. En slurm.conf, dé estos nombres a los nodos y defina:
slurm-rails =
    Los switches que atienden a los mismos nodos o leaves cuentan como uno, con el nombre del primero.
    Slurm ignora este archivo si existe topology.yaml.
slurm-blocks = Para planificar por switch, use TopologyPlugin=topology/tree
    y estas líneas en lugar de las anteriores.
project-prefix = Prefijo de los nombres
project-prefix-help = Encabeza el nombre de cada equipo en las exportaciones, para que dos proyectos compartan un NetBox.
cli-help-prefix = Cómo empiezan los nombres de los equipos, en lugar del prefijo del proyecto
figure-price-drawn = Lo que está dibujado
figure-price-not-drawn = Almacenamiento y redes que faltan
bill-note-missing = El precio no incluye { $pieces }, que un clúster necesita.
finding-incomplete = El clúster aún no se puede pedir
finding-incomplete-detail = No todos los servidores tienen { missing-piece }, así que el precio es solo un mínimo.
slurm-no-nodes = El diseño no tiene servidores que ejecuten trabajos, así que la topología está vacía.
slurm-islands = La red de cómputo deja los servidores en { $count } conjuntos separados, y Slurm no ejecutará un trabajo en más de uno.

## About

notices-title = Licencias de terceros

## Autosave

recovery-failed = El guardado automático falló y se reintentará tras cada cambio. { $cause }
