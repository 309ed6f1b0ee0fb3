# The power chain and the coolant loops.

## Findings

finding-phase-overloaded = Una fase de una acometida se sobrecarga
finding-phase-overloaded-detail = Los cables no se pueden repartir por igual entre las tres fases. En el peor caso, una línea lleva { $demand } y admite { $limit }.
finding-phase-at-limit = Una fase de una acometida está en su límite
finding-phase-at-limit-detail = En el peor caso, una línea lleva { $demand } y admite { $limit }. Solo aguanta si el factor de potencia de las fuentes es cercano a 1.
finding-not-derated = Una acometida se carga a más del 80 %
finding-not-derated-detail = Una línea lleva hasta { $demand }. { $volts } es una tensión norteamericana: allí este disyuntor admite { $limit } de forma continua, salvo que esté homologado para el 100 %.
finding-high-voltage = La tensión es demasiado alta para las fuentes
finding-high-voltage-detail = En un circuito de { $volts }, cada fuente recibe { $demand }. Admiten hasta { $limit }.
finding-pdu-voltage = La PDU es para una tensión menor
finding-pdu-voltage-detail = { $part } admite { $limit } y la acometida es de { $volts }.
finding-small-plug-in-ups = Una UPS enchufable se sobrecarga
finding-small-plug-in-ups-detail = Las unidades enchufables no pueden compartir carga. Con su margen, la más cargada debe dar { $demand } y da { $limit }.
finding-no-spare-module = Esta UPS no admite un módulo de reserva
finding-no-spare-module-detail = N+1 exige unidades que compartan la salida, y { $part } es enchufable.
finding-no-spare-coolant-unit = Un circuito de refrigerante no tiene CDU de reserva
finding-no-spare-coolant-unit-detail = Si una CDU falla o está en mantenimiento, los racks de su circuito se ralentizan o se detienen.
fix-derate = Contar con el 80 % del disyuntor
check-rack-phase = Peor fase
check-input-voltage = Tensión de entrada

## Figures

figure-phases = Fases
figure-uneven-cords = Cables que no se reparten por igual
figure-busiest-phase = Carga de la fase más cargada
figure-phase-volts = Tensión entre fase y neutro
figure-supply-volts = Tensión en cada fuente
figure-highest-input = Tensión de entrada máxima
figure-sides-left = Ramas que quedan al perder una
figure-uneven-sides = Acometidas que no se reparten por igual
figure-side-load = Carga de una rama
figure-fullest-row = Fila de racks más cargada
figure-busway-load = Carga de un electroducto
figure-busway-current = Calibre necesario
figure-ups-efficiency = Rendimiento de la UPS
figure-transformer-load = Carga del transformador
figure-ups-loading = Carga máxima tras un fallo
figure-fullest-ups = Carga de la unidad más cargada
figure-ups-sharing = Unidades que comparten la carga
figure-coolant-supply = Temperatura de impulsión
figure-coolant-return = Temperatura de retorno
figure-largest-rise = Salto máximo
figure-fullest-loop = Calor del circuito más cargado
figure-working-units = Unidades sin las de reserva
figure-approach = Aproximación de la CDU
figure-facility-water = Agua del edificio, como máximo

## Parts

part-highest-input = Tensión de entrada máxima
part-parallel = Máximo de unidades en paralelo
part-usual = lo habitual

## The sheets

site-feeds-of = Acometidas: { $kind }
site-ups-arranged = Disposición
site-ups-fullest = UPS, unidad más cargada
site-ups-each-side = UPS, cada rama
facility-compute-racks = Racks de servidores
facility-support-racks = Racks de apoyo
facility-system-racks = Sistemas de rack completo
facility-plug-in = Cada una con sus equipos
facility-no-spare = N, sin reserva
facility-with-spares = { $working } + { $spares } de reserva
facility-two-sides = 2N, dos ramas
facility-spare-side = { $sides } ramas, una de reserva
facility-one-line = Diagrama unifilar
facility-utility = Suministro
facility-side = Rama { $side }
facility-each-side = Cada rama
facility-side-lost = Carga con una rama caída
facility-ups-by-site = Del cliente, no cotizada
facility-transformer = Transformador
facility-ups-outputs = Salidas de UPS separadas
facility-busways = Electroductos de la fila más cargada
facility-busway = Por rama
facility-busways-all = Electroductos en todas las filas
facility-busways-drawn = Electroductos: { $rating }
facility-tap-offs = Derivaciones en todas las filas
facility-racks-up-to = { $count } × hasta { $power }
facility-feeds = { $count } × { $amperes }, { $volts } { $phases }~
facility-one-line-note = Se dibuja un rack de cada tipo. Los racks con menos acometidas que ramas las usan por turnos. Los calibres cubren solo la carga de TI: añada la carga de baterías, las bombas y la refrigeración. Los transformadores y electroductos no están en la cotización, y un ingeniero eléctrico debe diseñar sus protecciones.
facility-water-sheet = Ficha hidráulica
facility-building-water = Agua del edificio
facility-each-loop = El circuito más cargado
facility-all-loops = Todos los circuitos
facility-loops = Circuitos
facility-to-water = Calor al agua
facility-left-to-air = Calor que queda al aire
facility-bore = Diámetro interior mínimo
facility-header = Colector
facility-divide-loop = divida el circuito
facility-class = Clase de agua ASHRAE
facility-water-note = Todos los circuitos se construyen como el más cargado. El colector mantiene el refrigerante por debajo de { $speed } m/s. La pérdida de carga y el caudal de agua del edificio dependen de las tuberías y de las fichas de las CDU, y no se calculan aquí. Las bombas deben ir en una UPS, y su potencia no está incluida en la carga.
facility-ups-mark = UPS
facility-coolant-mark = CDU

## The window

racks-one-line = Unifilar
racks-water = Agua
form-support-feeds = Racks de apoyo
form-support-note = Solo contienen switches, almacenamiento y servidores de control.
form-own-circuits = Las bandejas de potencia o los racks de apoyo tienen circuitos propios, que se ajustan más abajo.
form-support-count = Acometidas
form-support-count-help = Un rack de apoyo recibe este número de acometidas, pero nunca más que los demás. Déjelo vacío para darle las mismas.
form-same = Igual
form-own-circuit = Otro circuito
form-own-circuit-help = Da a los racks de apoyo su propio tipo de acometida, con una PDU adecuada.
form-shelves = Bandejas de potencia
form-own-shelves = Acometida propia
form-own-shelves-help = Un sistema de rack completo tiene bandejas de potencia en vez de PDU. Si se activa, cada una tiene su acometida y usan las ramas por turnos.
form-shelf-count = Bandejas por rack
form-shelf-count-help = Un NVL72 tiene ocho. Hay tantas ramas como acometidas tienen los demás racks.
form-ups-scheme = Redundancia
form-ups-scheme-help = Lo que puede fallar sin consecuencias. Una UPS por rama es 2N con dos acometidas por rack. Con más, una rama es de reserva.
form-ups-single = N: sin reserva
form-ups-spare-module = N+1: un módulo de reserva
form-ups-spare-side = Una UPS por rama
form-coolant-supply = Impulsión
form-coolant-supply-help = La temperatura del refrigerante que entra en los racks. Cuanto más caliente, más caudal. Déjelo vacío para indicar el salto.
form-spare-unit = Reserva (N+1)
form-spare-unit-help = Da a cada circuito una CDU más de las que necesita.
form-racks-per-loop = Racks por circuito
form-racks-per-loop-help = El máximo de racks que comparten un grupo de CDU.
form-all-racks = Todos
