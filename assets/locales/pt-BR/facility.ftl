# The power chain and the coolant loops.

## Findings

finding-phase-overloaded = Uma fase de um circuito fica sobrecarregada
finding-phase-overloaded-detail = Os cabos não se dividem por igual entre as três fases. No pior caso, uma linha conduz { $demand } e admite { $limit }.
finding-phase-at-limit = Uma fase de um circuito está no limite
finding-phase-at-limit-detail = No pior caso, uma linha conduz { $demand } e admite { $limit }. Só basta se o fator de potência das fontes for próximo de 1.
finding-not-derated = Um circuito passa de 80% de carga
finding-not-derated-detail = Uma linha conduz até { $demand }. { $volts } é uma tensão norte-americana: lá, este disjuntor admite { $limit } em regime contínuo, a menos que seja homologado para 100%.
finding-high-voltage = A tensão é alta demais para as fontes
finding-high-voltage-detail = Em um circuito de { $volts }, cada fonte recebe { $demand }. Elas aceitam até { $limit }.
finding-pdu-voltage = A PDU é para uma tensão menor
finding-pdu-voltage-detail = { $part } aceita { $limit }, e o circuito é de { $volts }.
finding-small-plug-in-ups = Um no-break de tomada fica sobrecarregado
finding-small-plug-in-ups-detail = Unidades de tomada não dividem carga. Com a margem, a mais carregada deve fornecer { $demand } e fornece { $limit }.
finding-no-spare-module = Este no-break não admite módulo reserva
finding-no-spare-module-detail = N+1 exige unidades com saída comum, e { $part } é de tomada.
finding-no-spare-coolant-unit = Um circuito de fluido não tem CDU reserva
finding-no-spare-coolant-unit-detail = Se uma CDU falhar ou entrar em manutenção, os racks do seu circuito ficam lentos ou param.
fix-derate = Contar com 80% do disjuntor
check-rack-phase = Pior fase
check-input-voltage = Tensão de entrada

## Figures

figure-phases = Fases
figure-uneven-cords = Cabos que não se dividem por igual
figure-busiest-phase = Carga da fase mais carregada
figure-phase-volts = Tensão entre fase e neutro
figure-supply-volts = Tensão em cada fonte
figure-highest-input = Tensão máxima de entrada
figure-sides-left = Lados restantes após perder um
figure-uneven-sides = Circuitos que não se dividem por igual
figure-side-load = Carga de um lado
figure-fullest-row = Fileira de racks mais carregada
figure-busway-load = Carga de um barramento
figure-busway-current = Corrente nominal necessária
figure-ups-efficiency = Rendimento do no-break
figure-transformer-load = Carga do transformador
figure-ups-loading = Carga máxima após uma falha
figure-fullest-ups = Carga da unidade mais carregada
figure-ups-sharing = Unidades que dividem a carga
figure-coolant-supply = Temperatura de entrada
figure-coolant-return = Temperatura de retorno
figure-largest-rise = Elevação máxima
figure-fullest-loop = Calor do circuito mais carregado
figure-working-units = Unidades sem as reservas
figure-approach = Aproximação da CDU
figure-facility-water = Água do prédio, no máximo

## Parts

part-highest-input = Tensão máxima de entrada
part-parallel = Máximo de unidades em paralelo
part-usual = o usual

## The sheets

site-feeds-of = Circuitos: { $kind }
site-ups-arranged = Arranjo
site-ups-fullest = No-break, unidade mais carregada
site-ups-each-side = No-break, cada lado
facility-compute-racks = Racks de servidores
facility-support-racks = Racks de apoio
facility-system-racks = Sistemas de rack inteiro
facility-plug-in = Cada um com seus equipamentos
facility-no-spare = N, sem reserva
facility-with-spares = { $working } + { $spares } de reserva
facility-two-sides = 2N, dois lados
facility-spare-side = { $sides } lados, um de reserva
facility-one-line = Diagrama unifilar
facility-utility = Alimentação
facility-side = Lado { $side }
facility-each-side = Cada lado
facility-side-lost = Carga com um lado perdido
facility-ups-by-site = Do cliente, não cotado
facility-transformer = Transformador
facility-ups-outputs = Saídas de no-break separadas
facility-busways = Barramentos da fileira mais carregada
facility-busway = Por lado
facility-busways-all = Barramentos em todas as fileiras
facility-busways-drawn = Barramentos: { $rating }
facility-tap-offs = Derivações em todas as fileiras
facility-racks-up-to = { $count } × até { $power }
facility-feeds = { $count } × { $amperes }, { $volts } { $phases }~
facility-one-line-note = Há um rack desenhado de cada tipo. Racks com menos circuitos do que lados usam os lados em rodízio. Os valores cobrem só a carga de TI: some a recarga das baterias, as bombas e a refrigeração. Transformadores e barramentos não estão na cotação, e um engenheiro eletricista deve projetar a proteção.
facility-water-sheet = Ficha hidráulica
facility-building-water = Água do prédio
facility-each-loop = O circuito mais carregado
facility-all-loops = Todos os circuitos
facility-loops = Circuitos
facility-to-water = Calor para a água
facility-left-to-air = Calor que fica no ar
facility-bore = Diâmetro interno mínimo
facility-header = Tubo coletor
facility-divide-loop = divida o circuito
facility-class = Classe de água ASHRAE
facility-water-note = Todos os circuitos são feitos como o mais carregado. O coletor mantém o fluido abaixo de { $speed } m/s. A perda de carga e a vazão da água do prédio dependem da tubulação e das fichas das CDUs, e não são calculadas aqui. As bombas devem ficar em um no-break, e sua potência não está incluída na carga.
facility-ups-mark = UPS
facility-coolant-mark = CDU

## The window

racks-one-line = Unifilar
racks-water = Água
form-support-feeds = Racks de apoio
form-support-note = Contêm só switches, armazenamento e servidores de controle.
form-own-circuits = As bandejas de energia ou os racks de apoio têm circuitos próprios, definidos mais abaixo.
form-support-count = Circuitos
form-support-count-help = Um rack de apoio recebe este número de circuitos, mas nunca mais que os outros. Deixe vazio para usar o mesmo número.
form-same = Igual
form-own-circuit = Outro circuito
form-own-circuit-help = Dá aos racks de apoio um tipo próprio de circuito, com uma PDU adequada.
form-shelves = Bandejas de energia
form-own-shelves = Circuito próprio
form-own-shelves-help = Um sistema de rack inteiro tem bandejas de energia em vez de PDUs. Se ativado, cada uma tem seu circuito, e elas usam os lados em rodízio.
form-shelf-count = Bandejas por rack
form-shelf-count-help = Um NVL72 tem oito. Há tantos lados quantos circuitos têm os outros racks.
form-ups-scheme = Redundância
form-ups-scheme-help = O que pode falhar sem perda. Um no-break por lado é 2N com dois circuitos por rack. Com mais, um lado é de reserva.
form-ups-single = N: sem reserva
form-ups-spare-module = N+1: um módulo reserva
form-ups-spare-side = Um no-break por lado
form-coolant-supply = Entrada
form-coolant-supply-help = A temperatura do fluido que entra nos racks. Quanto mais quente, maior a vazão. Deixe vazio para informar a elevação.
form-spare-unit = Reserva (N+1)
form-spare-unit-help = Dá a cada circuito uma CDU a mais do que o necessário.
form-racks-per-loop = Racks por circuito
form-racks-per-loop-help = O máximo de racks que dividem um conjunto de CDUs.
form-all-racks = Todos
