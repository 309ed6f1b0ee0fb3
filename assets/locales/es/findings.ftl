### Findings, their fixes and the checklist. $network is compute, storage or management.

## What goes into a server

finding-misfit = { $part } no es compatible
finding-misfit-detail = { $why }
finding-no-slots = Faltan ranuras para { $part }
finding-no-slots-detail = { $why }
finding-no-cpu = Un servidor no tiene CPU
finding-no-cpu-detail = Sin ella no puede arrancar.
finding-no-memory = Un servidor no tiene memoria
finding-no-memory-detail = No puede arrancar sin al menos un módulo.
finding-passive-airflow = La { $part } se sobrecalentaría
finding-passive-airflow-detail = Esta tarjeta no tiene ventilador y depende del aire canalizado de un servidor, que el { $chassis } no proporciona.
finding-few-cores = Faltan núcleos de CPU para las GPU
finding-few-cores-detail = Alimentar { $gpus ->
        [one] una GPU
       *[other] { $gpus } GPU
    } requiere unos { $demand } núcleos, y el servidor tiene { $limit }. Las GPU quedarían esperando datos.
finding-small-platform = La plataforma de CPU es pequeña para { $gpus } GPU
finding-small-platform-detail = En esta configuración, el { $part } tiene pocos canales de memoria y líneas PCIe para tantas GPU. Una plataforma mayor las aprovecha mejor.
finding-few-lanes = Faltan líneas PCIe
finding-few-lanes-detail = Las tarjetas y los discos necesitan { $demand } líneas, y las CPU tienen { $limit }.
finding-narrow-gpus = Las GPU usan { $width } de 16 líneas PCIe
finding-narrow-gpus-detail = Las { $lanes } líneas de este servidor se reparten, así que cada GPU recibe { $rate } por sentido. La carga de datos y los intercambios entre GPU tardan más.
finding-old-pcie = Las GPU funcionan con PCIe { $generation }
finding-old-pcie-detail = Cada GPU recibe { $rate } por sentido. Basta para la inferencia, pero frena el entrenamiento.
finding-slow-slot = La ranura frena el adaptador { $part }
finding-slow-slot-detail = Sus puertos transportan { $demand }, pero una ranura PCIe { $generation } de { $width } líneas admite como máximo { $limit }.
finding-remote-nic = { $count ->
        [one] Una GPU está lejos del adaptador de red
       *[other] { $count } GPU están lejos del adaptador de red
    }
finding-remote-nic-detail = El tráfico debe cruzar al otro zócalo de CPU, lo que puede costar cerca del { $penalty } del ancho de banda.
finding-geforce = La { $part } no tiene licencia para centros de datos
finding-geforce-detail = La licencia del controlador GeForce de NVIDIA excluye el uso en centros de datos. Las tarjetas profesionales no tienen esa cláusula.
finding-desktop = Se prevé un equipo de escritorio para producción
finding-desktop-detail = El { $chassis } no tiene fuente de reserva ni gestión remota. Es adecuado para prototipos.
finding-no-bmc = No hay gestión remota
finding-no-bmc-detail = El { $chassis } no tiene controlador de gestión, así que alguien debe acudir para diagnosticarlo o reiniciarlo.

## Memory

finding-little-ram = Hay poca RAM para las GPU
finding-little-ram-detail = El servidor tiene { $limit } de RAM para { $vram } de memoria de GPU. La regla práctica pide { $demand }, para que la carga de datos no recurra al disco.
finding-no-ecc = Los errores de memoria no se corregirían
finding-no-ecc-detail = Con memoria { $part }, este servidor no tiene ECC. Un solo bit alterado puede arruinar una ejecución de varios días sin que se note.
finding-ddr4 = El { $chassis } usa memoria DDR4
finding-ddr4-detail = La DDR5 mueve al menos un 50 % más, lo que ayuda a las CPU a mantener ocupadas las GPU.
finding-idle-channels = Hay canales de memoria sin usar
finding-idle-channels-detail = Solo { $count } de los { $channels } canales { $count ->
        [one] tiene
       *[other] tienen
    } módulo, así que las CPU disponen del { $share } de su ancho de banda de memoria.
finding-uneven-channels = La memoria está mal repartida
finding-uneven-channels-detail = { $count } módulos no se reparten por igual entre { $channels } canales, así que parte de la memoria es más lenta.
finding-no-free-dimm-slot = No quedan ranuras para más memoria
finding-no-free-dimm-slot-detail = Las { $slots } ranuras están ocupadas. Con menos módulos de mayor tamaño se logra la misma capacidad y queda espacio para crecer.

## Power supplies

finding-supplies-overloaded = Las fuentes están sobrecargadas
finding-supplies-overloaded-detail = El servidor necesita hasta { $demand }, y sus fuentes dan { $limit }.
finding-supplies-thin = Las fuentes tienen poco margen
finding-supplies-thin-detail = Una carga de { $load } requiere { $demand } en fuentes. El servidor tiene { $limit }.
finding-supply-spikes = Los picos pueden disparar la fuente
finding-supply-spikes-detail = Las GPU de juego superan con creces su potencia nominal durante instantes. Una carga de { $demand } es segura con { $wanted } en fuentes, y el servidor tiene { $limit }.
finding-no-spare-supply = No hay fuente de reserva
finding-no-spare-supply-detail = { $count ->
        [one] El servidor tiene una sola fuente. Si falla, el servidor se detiene.
       *[other] Con { $load }, el servidor necesita sus { $count } fuentes, así que no puede perder ninguna a plena carga.
    }
finding-wasteful-supplies = Las fuentes desperdician energía
finding-wasteful-supplies-detail = Su eficiencia a plena carga es del { $efficiency }, frente al { $floor } de la clase Platinum. La diferencia se paga en electricidad y de nuevo en refrigeración.
finding-low-voltage = Las fuentes necesitan { $needed }
finding-low-voltage-detail = Con { $volts } solo dan { $limit }, y el servidor necesita hasta { $demand }.
finding-feed-loss-slows = Perder una acometida frena el { $chassis }
finding-feed-loss-slows-detail = Si falla una de las { $feeds } acometidas, { $left ->
        [one] sigue activa
       *[other] siguen activas
    } { $left } de sus { $count } fuentes. Para rendir al máximo necesita { $needed }.
finding-feed-loss-stops = Perder una acometida detiene el { $chassis }
finding-feed-loss-stops-detail = Si falla una de las { $feeds } acometidas, { $left ->
        [one] sigue activa
       *[other] siguen activas
    } { $left } de sus { $count } fuentes. Necesita { $needed }.

## Circuits and the UPS

finding-outlet-overloaded = La toma está sobrecargada
finding-outlet-overloaded-detail = Con { $load }, el equipo consume { $demand } a { $volts }. El circuito admite { $limit } de forma continua.
finding-rack-overloaded = { $racks ->
        [one] Un rack sobrecarga su circuito
       *[other] { $racks } racks sobrecargan sus circuitos
    }
finding-rack-overloaded-detail = Un rack consume hasta { $demand }, y { $feeds ->
        [one] su acometida da
       *[other] sus { $feeds } acometidas suman
    } { $limit }.
finding-feed-overloaded = { $racks ->
        [one] Un rack se sobrecarga
       *[other] { $racks } racks se sobrecargan
    } si falla una acometida
finding-feed-overloaded-detail = Un rack consume hasta { $demand }. Tiene { $feeds } acometidas de { $feed }, así que al perder una quedan { $limit }.
finding-one-feed = Los racks dependen de una sola acometida
finding-one-feed-detail = El disparo de un disyuntor, o su mantenimiento, detendría un rack entero.
finding-no-pdu = Ninguna PDU sirve para la acometida
finding-no-pdu-detail = Ninguna PDU del catálogo admite { $amperes }, así que la distribución eléctrica no se evalúa ni se cotiza.
finding-pdu-phases = La PDU no corresponde a la acometida
finding-pdu-phases-detail = Una es monofásica y la otra trifásica, así que la { $part } no se puede conectar.
finding-few-outlets = Faltan tomas en { $racks ->
        [one] un rack
       *[other] { $racks } racks
    }
finding-few-outlets-detail = A una PDU llegan hasta { $demand } cables, y tiene { $limit } tomas.
finding-no-ups = No hay UPS
finding-no-ups-detail = Un corte de luz detendría de golpe { $load } de equipos, y se perdería el trabajo en curso.
finding-small-ups = El UPS es insuficiente
finding-small-ups-detail = Con su margen, la carga requiere { $demand }. El UPS da { $limit }.
finding-short-runtime = El UPS se agota demasiado pronto
finding-short-runtime-detail = Sus baterías duran cerca de { $runtime } a plena carga, y el requisito es de { $wanted }.
finding-over-site-cap = Se supera el límite de potencia del sitio
finding-over-site-cap-detail = { $facility ->
        [yes] Con refrigeración y pérdidas, el diseño necesita { $demand }. El sitio admite { $limit }.
       *[no] Los equipos consumen hasta { $demand }. El sitio admite { $limit }.
    }

## Cooling

finding-hot-racks = { $racks ->
        [one] Un rack se calienta demasiado
       *[other] { $racks } racks se calientan demasiado
    }
finding-hot-racks-detail = Un rack disipa hasta { $demand } al aire, y la refrigeración extrae { $limit } de cada uno.
finding-rack-over-cap = { $racks ->
        [one] Un rack consume más de lo permitido
       *[other] { $racks } racks consumen más de lo permitido
    }
finding-rack-over-cap-detail = Un rack consume hasta { $demand }. El sitio permite { $limit } por rack, sea cual sea su refrigeración.
finding-hot-room = La refrigeración de la sala es insuficiente
finding-hot-room-detail = Los equipos disipan { $demand } ({ $btu }) al aire. La sala extrae { $limit }.
finding-no-liquid-loop = { $racks ->
        [one] Un rack necesita
       *[other] { $racks } racks necesitan
    } refrigeración líquida
finding-no-liquid-loop-detail = Hasta { $demand } del calor de un rack deben salir por el refrigerante, y el sitio no tiene circuito.
finding-small-liquid-loop = { $racks ->
        [one] Un rack sobrecarga su circuito líquido
       *[other] { $racks } racks sobrecargan sus circuitos líquidos
    }
finding-small-liquid-loop-detail = Un rack cede hasta { $demand } al refrigerante, y el circuito extrae { $limit } de cada uno.
finding-small-coolant-plant = Faltan unidades de refrigerante (CDU)
finding-small-coolant-plant-detail = El diseño necesita { $demand }, y las CDU admiten { $limit }.
finding-little-to-liquid = El líquido extrae poco calor
finding-little-to-liquid-detail = El refrigerante extrae el { $share } del calor, y se exige el { $required }. El resto, { $air }, va a la sala.
finding-high-site = El sitio está a gran altitud
finding-high-site-detail = A { $altitude } el aire es poco denso y refrigera mal, y los equipos suelen estar especificados hasta { $limit }. Confírmelo con los fabricantes.
finding-warm-inlet = El aire está demasiado caliente para el { $chassis }
finding-warm-inlet-detail = Se impulsa a { $inlet }. A esta altitud, el servidor admite { $limit }.

## Racks

finding-rack-too-full = Falta espacio en { $racks ->
        [one] un rack
       *[other] { $racks } racks
    }
finding-rack-too-full-detail = Los equipos ocupan hasta { $demand }, y un rack tiene { $limit }.
finding-rack-collision = Hay equipos solapados en { $racks ->
        [one] un rack
       *[other] { $racks } racks
    }
finding-rack-collision-detail = Los equipos fijados se solapan, sobresalen del rack o no dejan un hueco suficiente para los demás.
finding-too-deep = { $racks ->
        [one] Un rack tiene
       *[other] { $racks } racks tienen
    } poco fondo
finding-too-deep-detail = Los equipos miden hasta { $demand } de fondo, y el rack admite { $limit }.
finding-too-heavy = { $racks ->
        [one] Un rack pesa
       *[other] { $racks } racks pesan
    } demasiado
finding-too-heavy-detail = Un rack aloja hasta { $demand } de equipos, y el rack o el suelo soporta { $limit }.
finding-too-heavy-for-lift = { $racks ->
        [one] Un rack pesa
       *[other] { $racks } racks pesan
    } demasiado para el montacargas
finding-too-heavy-for-lift-detail = Un sistema de rack completo llega montado y pesa { $demand }. El montacargas admite { $limit }.
finding-fill-on-site = { $racks ->
        [one] Un rack debe
       *[other] { $racks } racks deben
    } equiparse en el sitio
finding-fill-on-site-detail = Un rack lleno pesa hasta { $demand }, y el montacargas admite { $limit }.
finding-too-many-racks = La sala es demasiado pequeña
finding-too-many-racks-detail = El diseño ocupa { $demand } racks, y la sala admite { $limit }.

## Links that cannot be made

finding-no-adapter = El { $chassis } no tiene adaptador { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    }
finding-no-adapter-detail = El { $chassis } necesita un adaptador para unirse a la red { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    }.
finding-protocol-mismatch = InfiniBand no se comunica con Ethernet
finding-protocol-mismatch-detail = { $near } y { $far } no tienen ningún protocolo en común.
finding-no-cable = Ningún cable une estos puertos
finding-no-cable-detail = { $near } ({ $near-speed }) y { $far } ({ $far-speed }) difieren en conector o señalización, y nada en el catálogo los adapta.
finding-dangling-link = Un enlace no lleva a ninguna parte
finding-dangling-link-detail = Uno de sus extremos falta en el diseño o no se puede conectar de este modo.
finding-too-few-server-ports = Al { $chassis } le faltan puertos
finding-too-few-server-ports-detail = Sus enlaces ocupan { $demand } puertos en cada servidor, que tiene { $limit }.
finding-mesh-too-large = Son demasiados para conectarlos directamente
finding-mesh-too-large-detail = Sin switch, cada equipo necesita un puerto para cada uno de los demás. Estos no tienen suficientes.
finding-few-ports = Al { $part } le faltan puertos
finding-few-ports-detail = El switch más cargado necesita { $demand } puertos en { $cages } jaulas. Tiene { $limit } en { $room }.
finding-beyond-reach = Ningún cable alcanza
finding-beyond-reach-detail = El tendido más largo mide { $demand }. A { $speed }, los cables aptos para estos puertos llegan a { $limit }.
finding-far-infiniband = El enlace InfiniBand es demasiado largo
finding-far-infiniband-detail = A lo largo de { $route }, los puertos InfiniBand comunes no pueden saturar el enlace. Use extensores o Ethernet.

## Fabrics that cannot be built

finding-planes-uneven = Los puertos no se reparten en { $planes } planos
finding-planes-uneven-detail = Cada plano necesita el mismo número de puertos de un servidor, y este tiene { $ports }.
finding-too-many-kinds = Hay demasiados tipos de servidor en una red
finding-too-many-kinds-detail = Una red une como máximo { $limit } conjuntos distintos de adaptadores.
finding-too-few-switches = { $switches ->
        [one] Un switch no basta
       *[other] { $switches } switches no bastan
    }
finding-too-few-switches-detail = La red necesita { $demand } puertos. Esta topología da { $limit } con el { $switch }.
finding-leaf-too-small = A los leaves les faltan puertos
finding-leaf-too-small-detail = Cada leaf necesita { $demand } puertos para servidores, y al { $switch } le quedan { $limit } aparte de sus uplinks.
finding-pod-too-large = Los pods son demasiado grandes
finding-pod-too-large-detail = Con el { $switch }, los spines de un pod atienden como máximo a { $limit } servidores.
finding-too-large = No bastan { $tiers } niveles de este switch
finding-too-large-detail = La red debe unir { $demand } puertos, y { $tiers } niveles del { $switch } llegan a { $limit }. Hace falta un switch con más puertos, más planos o sobresuscripción entre pods.

## How well a network works

finding-islands = La red { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    } está dividida en { $count } partes
finding-islands-detail = Los servidores de partes distintas no se comunican entre sí{ $gpus ->
        [0] .
        [one] , lo que aísla una GPU del resto.
       *[other] , lo que aísla { $gpus } GPU del resto.
    }
finding-oversubscribed = La red tiene una sobresuscripción de { $demand }
finding-oversubscribed-detail = Sus dos mitades intercambian { $bisection }, el { $share } de lo que pueden enviar los servidores. Los trabajos que abarquen varios switches pueden tener que esperar a la red.
finding-slow-ports = Los puertos del switch frenan los adaptadores
finding-slow-ports-detail = Con este cableado cada GPU recibe { $rate }, y sus adaptadores podrían darle { $possible }.
finding-single-point = { $what ->
        [link] Un solo enlace
       *[switch] Un solo switch
    } puede aislar { $gpus ->
        [one] una GPU
       *[other] { $gpus } GPU
    }
finding-single-point-detail = Si falla, la red { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    } no tiene otra ruta.
finding-single-point-servers = { $what ->
        [link] Un enlace
       *[switch] Un switch
    } puede aislar { $servers ->
        [one] un servidor
       *[other] { $servers } servidores
    }
finding-single-point-servers-detail = { finding-single-point-detail }
finding-switchless = Hay { $count } servidores conectados sin switch
finding-switchless-detail = Cada par recibe solo una parte de los puertos de un servidor, y añadir otro obliga a recablearlos todos.
finding-direct-subnets = Los enlaces InfiniBand directos necesitan gestor de subred
finding-direct-subnets-detail = Sin switch, cada enlace es una subred propia, así que uno de sus servidores debe ejecutar OpenSM.
finding-no-subnet-manager = InfiniBand no tiene gestor de subred
finding-no-subnet-manager-detail = Ningún switch de la red { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    } lo ejecuta, y sin él no se activa ningún enlace.
finding-small-subnet-manager = El gestor de subred del switch es insuficiente
finding-small-subnet-manager-detail = La red { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    } tiene { $demand } puertos de adaptador, y un gestor integrado en un switch admite { $limit }.
finding-not-lossless = El { $part } no admite RoCE
finding-not-lossless-detail = RDMA sobre Ethernet necesita control de flujo (PFC) y marcado de congestión (ECN) en todos los switches y adaptadores.
finding-not-ultra-ethernet = El { $part } no admite Ultra Ethernet
finding-not-ultra-ethernet-detail = Su tráfico circularía como RoCE convencional.
finding-small-buffer = El búfer del switch puede ser insuficiente
finding-small-buffer-detail = En el peor caso, operar sin pérdidas reserva { $demand } para estos puertos y longitudes de cable. El switch tiene { $limit }.
finding-uneven-rails = Las GPU comparten los adaptadores de forma desigual
finding-uneven-rails-detail = { $gpus } GPU no se reparten por igual entre { $cards } adaptadores, así que el más cargado marca el ritmo.
finding-shared-network = El almacenamiento o la gestión usan la red de cómputo
finding-shared-network-detail = Sus ráfagas retrasan los intercambios entre GPU, y todas esperan a la más lenta.
finding-straggler = Los servidores más lentos marcan el ritmo
finding-straggler-detail = { $group } tiene el { $pace } de la mejor velocidad de GPU o de red de este clúster. Un trabajo que abarque todos los servidores deberá esperar a ese grupo.
finding-extreme-scale = A esta escala, considere Ultra Ethernet
finding-extreme-scale-detail = Con { $gpus } GPU, repartir cada flujo entre muchas rutas evita los puntos de congestión que sufre RoCE. El estándar aún es reciente.
finding-no-gpu-direct = { $part } no admite GPUDirect RDMA
finding-no-gpu-direct-detail = Los datos entre servidores pasan por la memoria del sistema, lo que añade retardo y carga las CPU.
finding-no-management-network = No hay red de gestión
finding-no-management-network-detail = Un clúster necesita una red aparte para instalar, vigilar y reiniciar sus servidores.
finding-no-login-server = No hay servidor de acceso
finding-no-login-server-detail = Los usuarios y el planificador de trabajos necesitan un servidor propio, para no restar recursos a un servidor GPU.

## Storage

finding-slow-storage = El almacenamiento es lento para las GPU
finding-slow-storage-detail = Las GPU leen cerca de { $demand } de este tipo de datos, y el almacenamiento entrega { $limit }.
finding-missing-tier = No hay almacenamiento { $tier ->
        [fast] rápido
        [capacity] de capacidad
       *[archive] de archivo
    }
finding-missing-tier-detail = { $tier ->
        [fast] El sistema y los datos en uso deben estar en discos NVMe de cada servidor.
        [capacity] Los datos preparados y los checkpoints necesitan espacio aparte de los discos rápidos, aquí o en un almacenamiento ya existente.
       *[archive] Los datos en bruto y los modelos antiguos cuestan menos en discos duros, aquí o en un almacenamiento ya existente.
    }
finding-short-array = Faltan discos para el nivel de RAID
finding-short-array-detail = Requiere { $needed } discos, y el servidor tiene { $count } × { $part }.
finding-unprotected-data = Si falla un disco, se pierden datos
finding-unprotected-data-detail = Ningún disco guarda una segunda copia. Use RAID o prevea una copia de seguridad.

## The project

finding-no-support = No hay plazo para sustituir piezas
finding-no-support-detail = No consta en qué plazo se sustituye una pieza averiada.
finding-over-budget = Se supera el presupuesto
finding-over-budget-detail = El diseño cuesta { $demand }, y el presupuesto es de { $limit }.
finding-unpriced = { $count ->
        [one] { $part } no tiene precio
       *[other] { $count } conceptos no tienen precio
    }
finding-unpriced-detail = El total no incluye { $count ->
        [one] este concepto
       *[other] { $part } ni los demás conceptos sin precio
    }, así que el precio real es mayor.
finding-unknown-figure = Se desconoce { $what ->
        [size] el tamaño
       *[power] la potencia
    } de { $part }
finding-unknown-figure-detail = { $what ->
        [size] Falta su fondo o su peso, así que su rack no se evalúa por completo.
       *[power] Falta un dato del componente o de sus cables, así que la potencia y la refrigeración son solo valores mínimos.
    }
finding-missing-part = Falta un componente
finding-missing-part-detail = El diseño usa «{ $part }», que no está en el proyecto. Los totales no lo incluyen.
finding-beyond-limits = El proyecto no se puede dimensionar
finding-beyond-limits-detail = { $why }

## Fixes, which are labels on buttons

fix-use-part = Usar { $part }
fix-other-chassis = Pasar al { $chassis }
fix-remove-part = Quitar { $part }
fix-keep-parts = Dejar { $count } × { $part }
fix-remove-group = Quitar este equipo
fix-fit-cpus = Instalar { $count } × { $part }
fix-fit-memory = Instalar { $size } ({ $count } × { $each })
fix-add-bmc = Añadir gestión remota
fix-nic-per-socket = Poner una NIC por zócalo
fix-spread-nics = Repartir las NIC entre zócalos
fix-use-adapters = { $count ->
        [one] Usar un adaptador
       *[other] Usar { $count } adaptadores
    }
fix-add-drives = Añadir { $count } × { $part }
fix-add-storage-server = Añadir servidor de datos
fix-no-raid = Usar los discos sin RAID
fix-protect-drives = Proteger los discos con RAID
fix-limit-gpus = Limitar cada GPU a { $limit }
fix-larger-supplies = { $count ->
        [one] Instalar una fuente de { $size }
       *[other] Instalar { $count } fuentes de { $size }
    }
fix-double-supplies = { $count ->
        [one] Añadir fuente de reserva
       *[other] Añadir { $count } fuentes de reserva
    }
fix-better-supplies = Usar fuentes Platinum
fix-other-circuit = { $phases ->
        [three] Usar { $volts }, { $amperes }, trifásica
       *[one] Usar circuito de { $volts }, { $amperes }
    }
fix-more-feeds = Usar { $feeds } acometidas por rack
fix-automatic-pdu = Elegir PDU automáticamente
fix-use-units = Usar { $count } × { $part }
fix-fewer-servers = Reducir a { $count } × { $group }
fix-fit-budget = Reducir «{ $group }» al máximo que cabe en el presupuesto
misfit-beyond-budget = Incluso con el mínimo de estos servidores, el precio supera el presupuesto.
fix-other-cooling = { $method ->
        [passive] Usar puertas traseras pasivas
        [active] Usar puertas traseras activas
       *[containment] Confinar los pasillos
    }
fix-more-rack-cooling = Extraer { $heat } por rack
fix-more-room-cooling = Instalar { $heat } de refrigeración
fix-add-liquid-loop = Añadir refrigeración líquida
fix-cooler-inlet = Impulsar aire a { $inlet }
fix-repack = { $count ->
        [one] Poner un servidor por rack
       *[other] Poner hasta { $count } servidores por rack
    }
fix-unpin = Repartir automáticamente
fix-build-fabric = Crear una red con { $part }
fix-automatic-shape = Usar topología automática
fix-use-planes = { $count ->
        [one] Usar un plano
       *[other] Usar { $count } planos
    }
fix-thinner-core = Sobresuscribir { $ratio } entre pods
fix-switch-to-ethernet = Usar Ethernet: { $part }
fix-switch-to-infiniband = Usar InfiniBand: { $part }
fix-use-rails = Cablear por rails
fix-use-switches = Usar switches
fix-use-pair = Usar un par de switches
fix-second-path = { $shape ->
        [pair] Usar un par de switches
       *[planes] Usar dos planos
    }{ $ports ->
        [second] , con un segundo adaptador en cada servidor
        [dual] , con adaptadores de dos puertos
       *[fitted] {""}
    }
fix-raise-rack-cap = Permitir { $power } por rack
fix-non-blocking = Eliminar el bloqueo
fix-remove-links = Quitar estos enlaces
fix-host-subnet-manager = Usar OpenSM en un servidor
fix-manager-ports = Añadir puertos de gestor de red
fix-settle-for-tcp = Usar Ethernet común
fix-settle-for-roce = Usar RoCE
fix-add-login-server = Añadir servidor de acceso
fix-add-support = Añadir repuestos en { $hours } h

## What to settle before ordering

checklist-proof-of-concept = Ejecute su propio código y sus datos en un hardware comparable antes de hacer el pedido. Las pruebas genéricas solo se aproximan a su carga de trabajo.
checklist-acceptance-tests = Acuerde las pruebas de aceptación: controladores y firmware homogéneos, todos los enlaces a plena velocidad y un rodaje de dos a tres días con carga.
checklist-roce-tuning = Reserve tiempo para ajustar RoCE. Los búferes, los umbrales de ECN y el PFC deben coincidir en todos los switches y adaptadores.
checklist-roce-telemetry = Vigile desde el primer día las tramas de pausa, las marcas ECN, las colas y los descartes de cada prioridad.
checklist-roce-skills = Haga corresponsables de RoCE a los equipos de sistemas y de redes, y permítales ensayar con carga antes de pasar a producción.
checklist-gpudirect-ready = Compruebe en la instalación que GPUDirect RDMA funciona. El control de acceso PCIe (ACS) y los ajustes de IOMMU pueden desactivarlo sin aviso.
checklist-spares = Mantenga entre el 5 y el 10 % de los servidores como reserva, para que un fallo no retrase un trabajo.
checklist-circuit-load = Cada equipo fuera de un rack se evalúa como si tuviera un circuito propio. Pida a un electricista que revise los que compartan circuito.
checklist-licences = No se incluyen licencias de software. Revise las del sistema operativo, el planificador, la gestión de la red y el software de GPU.
checklist-export-lifecycle = Confirme con el proveedor las normas de exportación, los plazos de entrega y las fechas de fin de venta.
checklist-operating-cost = Presupueste la operación del sistema, además de su compra: energía, refrigeración, soporte y personal.

## Growth

finding-recabling = Crecer obliga a recablear la red { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    } en el { $period ->
        [year] año
       *[month] mes
    } { $number }
finding-recabling-detail = { $change ->
        [switch] Los servidores conectados entre sí deben pasar a un switch.
        [tier] La red crece a { $tiers } niveles, así que los enlaces instalados deben pasar a otros switches.
        [spines] Pasa de { $before } a { $after } spines, así que hay que redistribuir los uplinks de cada leaf.
        [cores] Pasa de { $before } a { $after } cores, así que hay que redistribuir los uplinks de cada spine.
       *[leaves] Hay que redistribuir los enlaces instalados entre más switches.
    } Eso interrumpe el servicio. Prever ya el crecimiento cuesta más al principio, pero evita mover nada después.
finding-outgrown = La red { $network ->
        [storage] de almacenamiento
        [management] de gestión
       *[compute] de cómputo
    } no puede crecer según lo previsto en el { $period ->
        [year] año
       *[month] mes
    } { $number }
finding-outgrown-detail = Con su topología y sus switches actuales no puede unir tantos servidores, y habría que sustituirla.
fix-size-ahead = Prever el { $period ->
        [year] año
       *[month] mes
    } { $number }{ $count ->
        [0] {""}
        [one] {" "}(+1 { $kind ->
            [spines] spine
           *[switches] switch
        })
       *[other] {" "}(+{ $count } { $kind ->
            [spines] spines
           *[switches] switches
        })
    }
