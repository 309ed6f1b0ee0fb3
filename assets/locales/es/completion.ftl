## Completing a design

command-complete = Completar el diseño
command-own-everything = Todo esto ya es del cliente
fix-complete = Completar el diseño
missing-piece = { $piece ->
        [in-band] una red en banda
        [out-of-band] una red fuera de banda
       *[storage] almacenamiento compartido
    }
cli-help-complete = Añade todo lo que necesita un pedido: almacenamiento, las dos redes de gestión, servidores de control y licencias
completion-title = Qué lo completa
completion-note = Desactive lo que el cliente ya tiene.
completion-scheduler = Planificador
completion-spares = Cables y ópticas de repuesto
completion-spares-help = Una vigésima parte de cada tipo, y al menos dos.
piece-storage = Almacenamiento compartido
piece-home = Directorios personales
piece-in-band = Red en banda
piece-out-of-band = Red fuera de banda
piece-control = Servidores de control
piece-software = Licencias de software
piece-support = Contratos de soporte
piece-ups = Un SAI
group-tracks = Esta cantidad sigue al diseño hasta que escriba una.
fabric-redundant = Switches por pares
fabric-redundant-help = Cada servidor se conecta a los dos switches de un par, de modo que cualquiera puede fallar.
fabric-border = Enlaces de borde
fabric-border-help = Los enlaces a la red del cliente.
name-in-band = En banda
name-out-of-band = Fuera de banda
name-control-server = Servidor de control
name-home-storage = Almacén personal
name-storage-system = Sistema de almacenamiento
choice-array = Cabina completa
cell-unmanaged-ports = 0 ({ $count } equipos sin gestión)
proposal-in-band = Transporta sesiones, software y archivos, y conduce a su propia red.
proposal-out-of-band = Llega al controlador de gestión de cada servidor, a cada switch y a cada PDU. Si falla, el trabajo continúa.
proposal-shared-storage = El almacenamiento compartido admite { $usable }, y se escribe en él a un máximo de { $write }.
csv-border = Red del cliente
csv-pdu = PDU
csv-shelf = Bandeja de alimentación o de enlace
netbox-manager-ports = Representa los puertos de fabric de los equipos gestores.
bill-spare = { $item }, de repuesto
extra-per-gpu = { $name }, por GPU
extra-per-gpu-server = { $name }, por servidor con GPU
extra-per-switch = { $name }, por switch
price-metric = Se cuenta por
metric-server = Cada servidor
metric-gpu-server = Servidor con GPU
metric-gpu = GPU
metric-switch = Switch
brief-data = Datos que guardar
brief-data-help = Todo lo que debe contener el almacenamiento compartido, con puntos de control y crecimiento.
brief-data-unknown = No se sabe
requirement-data = Espacio para los datos
figure-data-size = Datos del cliente
figure-shared-usable = Almacenamiento compartido útil
figure-storage-crossing = Lo que la red transporta entre ellos
finding-small-storage = Los datos no caben
finding-small-storage-detail = El cliente tiene { $demand } de datos, y el almacenamiento al que llegan todos los servidores contiene { $limit }.
fix-more-storage = Subir los sistemas de almacenamiento a { $count }
finding-no-copper = El switch no tiene los puertos adecuados
finding-no-copper-detail = Los controladores de gestión y las PDU tienen puertos RJ45, y el { $switch } no tiene ninguno para ellos.
