## The Racks tab

racks-elevations = Plano de face
racks-floor = Planta
racks-figures = Energia e calor
racks-elevations-picture = Planos de face dos racks
racks-floor-picture = Racks vistos de cima
racks-empty = Ainda não há racks
racks-empty-advice = Inclua um servidor na aba Solução, e seus racks, circuitos e refrigeração aparecem aqui. Você já pode descrever a sala do cliente, à esquerda.
racks-none-needed = Esta solução dispensa rack
racks-none-needed-advice = Uma torre fica no chão ou na mesa. Ela exige tomada exclusiva e uma sala que dissipe seu calor.
racks-merge = Agrupar iguais
racks-merge-help = Mostra um só rack para todos os que têm os mesmos equipamentos.
racks-fit = Ver todos os racks
racks-zoom-in = Ampliar
racks-zoom-out = Reduzir
racks-classes = Racks por conteúdo
racks-classes-advice = Valores por rack. Clique em uma linha para ver mais.

## Pinning

racks-position = { $height ->
        [1] { $name } no { $rack }, U{ $low }
       *[other] { $name } no { $rack }, U{ $low } a U{ $high }
    }
racks-hint-rack = { $power } · { $air } de calor no ar · { $weight }
racks-hint-device = Típico: { $typical } · máximo: { $maximum }
racks-hint-collision = Os equipamentos não cabem nas unidades do rack.
racks-hint-too-deep = Há equipamentos mais profundos que o rack.
racks-hint-no-floor-load = Informe a carga do piso em “Racks e piso” para verificar o peso.
racks-hint-drag = Arraste para fixar em outro lugar.
racks-hint-pinned = Fixado. Clique com o botão direito para soltar.
racks-hint-open = Clique duas vezes para ver o plano de face.
racks-pin-to = Fixar no { $rack }, em U{ $unit }
racks-would-be = { $label } { $amount } de { $limit }
racks-refused = Não pode ficar aqui
racks-refused-system = Um sistema de rack inteiro não divide seu rack.
racks-refused-pinned = Estas unidades estão reservadas para { $name }.
racks-refused-full = O { $rack } não tem unidades livres suficientes.
racks-refused-gaps = Os outros equipamentos do rack não caberiam ao redor. Tente mais acima ou mais abaixo.
racks-pin-here = Fixar aqui
racks-to-new-rack = Mover para novo rack
racks-unpin = Soltar
racks-unpin-all = Soltar todos
racks-show-in-design = Mostrar na solução

## The site form. KEY-help explains KEY on hover.

form-site = Local do cliente
form-assumed = Esta sala é presumida
form-assumed-advice = Ela foi escolhida conforme os servidores. Informe o que o cliente tem.
form-confirm = A sala é assim
form-automatic = Automático
form-none = Nenhum
form-unknown = A definir
form-custom = Outro circuito
form-brazil = Brasil
form-europe = Europa
form-north-america = Am. do Norte
form-preset-name = { $phases ->
        [1] { $region }, { $volts }, { $amperes }
       *[other] { $region }, 3~ { $volts }, { $amperes }
    }

form-feeds = Circuitos dos racks
form-outlet = Tomada
form-feed-preset = Tipo de circuito
form-feed-preset-help = Circuitos comuns para um rack. “3~” significa trifásico, com a tensão medida entre fases.
form-outlet-preset = Tipo de tomada
form-outlet-preset-help = O circuito exclusivo de cada torre.
form-phases = Fases
form-phases-help = Escritórios têm uma fase. Data centers levam três a cada rack, o que fornece mais potência.
form-one-phase = Uma
form-three-phases = Três
form-volts = Tensão
form-volts-help = A tensão na tomada.
form-line-volts = Tensão entre fases
form-line-volts-help = Entre duas fases: 380 V onde a tomada dá 220 V, ou 220 V onde ela dá 127 V.
form-breaker = Disjuntor
form-breaker-help = A corrente impressa no disjuntor do circuito.
form-derating = Carga contínua
form-derating-help = A fração da corrente nominal do disjuntor que pode ser usada por horas seguidas, também chamada de derating. A América do Norte admite 80%.
form-power-factor = Fator de potência
form-power-factor-help = A fração da corrente que realiza trabalho útil. Fontes de servidor atingem 0,95 ou mais.
form-circuit-gives = Um circuito fornece { $power }.
form-feed-count = Circuitos por rack
form-feed-count-help = Circuitos independentes em cada rack. Com dois ou mais, o rack deve continuar operando quando um falha.
form-pdu = PDU
form-pdu-help = A régua de tomadas de cada circuito. No automático, vale a menor que suporta o circuito inteiro.

form-ups = No-break
form-ups-model = Modelo
form-ups-model-help = Baterias que sustentam os equipamentos durante uma queda de energia.
form-ups-units = Unidades
form-ups-units-help = Deixe vazio para comprar quantas a carga e a autonomia exigirem.
form-runtime = Autonomia
form-runtime-help = Quanto as baterias devem durar: de 5 a 15 minutos para desligar, de 10 a 30 para esperar um gerador.

form-building = Energia do prédio
form-cap = Limite do local
form-cap-help = A potência total máxima que o prédio ou o contrato admite.
form-cap-includes = Inclui refrigeração
form-cap-includes-help = Ative se o limite também tiver de cobrir refrigeração e perdas, e não só os equipamentos.
form-pue = PUE
form-pue-help = Eficiência no uso da energia: a potência do prédio dividida pela dos equipamentos. Com 1,4, refrigeração e perdas somam 40%.

form-cooling = Refrigeração da sala
form-method = Método
form-method-help = Como o calor sai do rack. O confinamento separa o ar quente do frio, a porta traseira resfria a exaustão com água e o líquido direto resfria os próprios chips.
form-air-per-rack = Limite a ar por rack
form-air-per-rack-help = O calor que a sala retira do ar de um rack. Deixe vazio para usar o limite usual do método.
form-whole-rack = Potência por rack
form-whole-rack-help = O máximo que um rack pode consumir, seja refrigerado a ar ou a líquido. É o mesmo valor da aba Escopo.
form-room = Limite da sala
form-room-help = O calor que o ar-condicionado da sala inteira retira. 12.000 BTU/h equivalem a 3,5 kW.
form-air-rise = O ar aquece
form-air-rise-help = Quanto o ar sai dos servidores mais quente do que entra. Uma elevação menor exige mais vazão.
form-inlet = Ar de entrada
form-inlet-help = A temperatura do ar na frente dos servidores.
form-altitude = Altitude
form-altitude-help = O ar rarefeito leva menos calor, por isso um local alto exige mais vazão.

form-coolant = Refrigeração líquida
form-no-loop = A sala só tem circuito hidráulico quando o método de refrigeração é líquido direto.
form-liquid-per-rack = Limite por rack
form-liquid-per-rack-help = O calor que o circuito hidráulico retira de um rack.
form-coolant-rise = O fluido aquece
form-coolant-rise-help = Quanto o fluido volta mais quente do que chega. Uma elevação menor exige mais vazão.
form-glycol = Glicol
form-glycol-help = A fração de propilenoglicol no fluido. Ele protege o circuito, mas leva menos calor que a água.
form-coolant-unit = CDU
form-coolant-unit-help = As bombas e o trocador de calor entre os racks e a água do prédio. No automático, vale o conjunto mais barato que suporta a carga.
form-coolant-units = Número de CDUs
form-coolant-units-help = Deixe vazio para comprar quantas o calor e a vazão exigirem.
form-liquid-share = Fração exigida
form-liquid-share-help = A fração de todo o calor que o cliente exige que saia pelo fluido.

form-floor = Racks e piso
form-rack = Rack
form-rack-help = O gabinete. Sua altura é dada em unidades de rack (U) de 44,45 mm.
form-racks-per-row = Racks por fila
form-racks-per-row-help = Quantos racks ficam lado a lado antes de começar a fila seguinte.
form-rack-limit = Máx. de racks
form-rack-limit-help = Quantos racks a sala comporta.
form-row-pitch = Entre filas
form-row-pitch-help = A profundidade de um rack mais um corredor.
form-tray-rise = Subida à calha
form-tray-rise-help = O cabo de um equipamento até a eletrocalha acima dos racks, contado em cada ponta.
form-slack = Folga do cabo
form-slack-help = A sobra de cada cabo entre racks.
form-floor-load = Carga do piso/rack
form-floor-load-help = O peso que o piso suporta sob um rack, incluindo o próprio rack.
form-lift = Elevador
form-lift-help = O peso que o elevador de carga suporta no caminho até a sala.

## Assumptions. Each is named by figure-LABEL.

form-assumptions = Premissas
form-back-to-usual = Voltar ao usual, { $value }
form-tight-share-help = Um balanço fica amarelo acima desta fração de seu limite.
form-cores-per-gpu-help = Os núcleos de CPU de que cada GPU precisa para se manter abastecida de dados.
form-ram-per-vram-help = A memória do sistema como múltiplo de toda a memória de GPU de um servidor.
form-supply-margin-help = Quanto as fontes de um servidor devem ser maiores que a carga.
form-transient-margin-help = A margem para os picos breves de consumo de uma GPU.
form-supply-efficiency-floor-help = Uma fonte menos eficiente que isso gera um apontamento.
form-gpu-load-help = A fração da potência nominal que uma GPU consome em trabalho típico.
form-host-load-help = A fração da potência nominal que as demais peças do servidor consomem em trabalho típico.
form-dense-fan-share-help = O que as ventoinhas acrescentam ao consumo de um servidor GPU de alta densidade.
form-fan-share-help = O que as ventoinhas acrescentam ao consumo de qualquer outro servidor.
form-switch-peak-help = O consumo máximo de um switch como múltiplo do típico, quando o fabricante não informa o máximo.
form-ups-margin-help = Quanto o no-break deve ser maior que a carga.
form-inverter-efficiency-help = A fração da energia das baterias que chega aos equipamentos.
form-discharge-depth-help = A fração da carga das baterias que pode ser usada.
form-allowed-oversubscription-help = Quantas vezes os servidores podem enviar mais do que os uplinks transportam. Em 1:1, nada é compartilhado.
form-numa-penalty-help = A velocidade perdida quando uma GPU e sua placa de rede pertencem a CPUs diferentes.
form-stranded-share-help = A fração das GPUs que a falha de um switch pode isolar sem gerar um apontamento.
form-embedded-manager-nodes-help = O máximo de nós que o gerenciador de sub-rede embutido em um switch InfiniBand atende.
form-services-from-servers-help = A partir deste número de servidores, espera-se que a solução tenha gerência e armazenamento próprios.
form-loose-cable-help = O comprimento de um cabo entre equipamentos que ficam fora de racks.
racks-move = Mover equipamento
racks-move-device = Equipamento
racks-move-rack = Para o rack nº
racks-move-unit = Para a unidade
pod-name = Pod { $number }
pod-figures = { $gpus } GPUs · { $racks } racks
pod-hint = Clique para ver os racks.
form-buildings = Prédios
form-buildings-help = Os racks são divididos igualmente entre eles, e os cabos que cruzam ficam mais longos.
form-apart = Entre eles
form-apart-help = O comprimento do trajeto dos cabos de um prédio ao seguinte.
