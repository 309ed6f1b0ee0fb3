## Each term has a name, the spellings that reveal it (one ending in * also begins longer words), and a meaning.

term-rail = Raíl
spellings-rail = raíl*, rail, rails, riel*
meaning-rail = Un carril de la red que une la misma GPU de cada servidor: todas las primeras GPU comparten switches, todas las segundas, etc. Así casi todo el tráfico de entrenamiento cruza un solo switch.

term-bisection = Bisección
spellings-bisection = bisecci*
meaning-bisection = Cuántos datos puede enviar a la vez una mitad de los servidores a la otra. Es la capacidad de la red en el peor caso.

term-oversubscription = Sobresuscripción
spellings-oversubscription = sobresuscri*
meaning-oversubscription = Cuánto más pueden enviar los servidores de lo que transportan los switches superiores. Con 1:1 nadie espera; con 2:1 la red es más barata y va a la mitad cuando todos envían.

term-fabric = Fabric
spellings-fabric = fabric, fabrics
meaning-fabric = Los switches y cables que unen los servidores, planificados como un todo.

term-leaf = Leaf
spellings-leaf = leaf, leafs, leaves
meaning-leaf = Un switch al que se conectan los servidores.

term-spine = Spine
spellings-spine = spine, spines
meaning-spine = Un switch que une los leaf entre sí. Ningún servidor se conecta a él.

term-pod = Pod
spellings-pod = pod, pods
meaning-pod = Un bloque de servidores con sus propios leaf y spine. Los clústeres grandes lo repiten y unen los pods con switches core.

term-plane = Planos de red
spellings-plane = planos
meaning-plane = Copias completas e independientes de la red. Con dos, cada servidor sigue a media velocidad si una falla.

term-infiniband = InfiniBand
spellings-infiniband = infiniband
meaning-infiniband = Una red hecha para supercomputadoras, que no pierde datos y exige pocos ajustes. Es independiente de la Ethernet de la empresa.

term-roce = RoCE
spellings-roce = roce
meaning-roce = La forma en que InfiniBand mueve datos directamente entre las memorias de los servidores, sobre switches Ethernet. Hay que ajustarlo para que no descarten nada.

term-rdma = RDMA
spellings-rdma = rdma, gpudirect
meaning-rdma = Mover datos de la memoria de un servidor a la de otro sin ocupar sus procesadores.

term-pfc = PFC
spellings-pfc = pfc
meaning-pfc = Control de flujo por prioridad: un switch que se llena pide una pausa al emisor en vez de descartar datos. Reserva un margen para los datos que ya van en camino.

term-ecn = ECN
spellings-ecn = ecn
meaning-ecn = Un aviso temprano de congestión: el switch marca el tráfico y los emisores frenan antes de tener que pausarse.

term-nvlink = NVLink
spellings-nvlink = nvlink
meaning-nvlink = El enlace directo de NVIDIA entre las GPU de un servidor o rack, muchas veces más rápido que la red.

term-pcie = PCIe
spellings-pcie = pcie
meaning-pcie = La conexión entre el procesador del servidor y sus tarjetas. Se cuenta en líneas, y una GPU rinde más con dieciséis.

term-nic = NIC
spellings-nic = nic, nics
meaning-nic = La tarjeta de red de un servidor.

term-pue = PUE
spellings-pue = pue
meaning-pue = La energía total del edificio dividida por la de los equipos. Con 1,25, la refrigeración y las pérdidas suman un cuarto a la factura.

term-pdu = PDU
spellings-pdu = pdu, pdus
meaning-pdu = La regleta de un rack. Cada línea del edificio tiene una.

term-ups = SAI
spellings-ups = sai, ups
meaning-ups = Una batería que mantiene los servidores durante un corte, hasta que arranca un generador o se apagan.

term-cdu = CDU
spellings-cdu = cdu, cdus
meaning-cdu = La bomba y el intercambiador entre los servidores con refrigeración líquida y el agua del edificio.

term-token = Token
spellings-token = token, tokens
meaning-token = La unidad en que leen y escriben los modelos de lenguaje: un trozo de palabra.

term-cache = Caché KV
spellings-cache = kv
meaning-cache = La memoria que el modelo guarda de cada conversación en curso. Crece con los usuarios y la longitud de sus textos, y ocupa memoria de GPU.

term-replica = Réplica
spellings-replica = réplica*
meaning-replica = Una copia del modelo en ejecución. Más copias atienden a más usuarios.

term-precision = FP8, BF16, 4 bits
spellings-precision = fp8, bf16, fp4, int4, cuantiza*
meaning-precision = Cuántos bits guardan cada número del modelo. Menos bits usan menos memoria y van más rápido, con algún riesgo para la calidad.

term-lora = LoRA
spellings-lora = lora, qlora
meaning-lora = Adaptar un modelo entrenando solo un pequeño añadido, con mucha menos memoria que entrenarlo entero. QLoRA además lo comprime.

term-tensor = División de tensor
spellings-tensor = tensor*
meaning-tensor = Varias GPU se reparten cada capa del modelo. Se comunican sin parar, así que requiere los enlaces más rápidos.

term-pipeline = Pipeline
spellings-pipeline = pipeline*
meaning-pipeline = Las GPU se encargan de capas distintas del modelo, como puestos de una cadena de montaje. Algunas esperan mientras se llena.

term-zero = ZeRO, FSDP
spellings-zero = fsdp, zero
meaning-zero = Repartir el estado del entrenamiento entre todas las GPU en vez de copiarlo en cada una. Ahorra memoria y añade tráfico.

term-reduce = All-reduce
spellings-reduce = all-reduce, allreduce
meaning-reduce = El paso en que todas las GPU combinan sus resultados. El entrenamiento lo espera, y por eso importa la red.

term-checkpoint = Checkpoint
spellings-checkpoint = checkpoint*, punto de control, puntos de control
meaning-checkpoint = Un estado guardado del entrenamiento. Tras un fallo solo se pierde el trabajo desde el último.

term-fp64 = FP64
spellings-fp64 = fp64
meaning-fp64 = La aritmética de alta precisión que exigen las simulaciones de ingeniería. Muchas GPU de IA son muy lentas en ella.

term-halo = Halo
spellings-halo = halo*
meaning-halo = Las celdas de borde que cada parte de la simulación intercambia con sus vecinas en cada paso.

term-raid = RAID
spellings-raid = raid
meaning-raid = Guardar los datos en varios discos con redundancia, para que el fallo de uno no pierda nada. Cuesta parte de la capacidad.

term-cable = DAC, AOC
spellings-cable = dac, aoc
meaning-cable = Cables con los conectores fijos. El DAC es de cobre, barato y de pocos metros; el AOC es óptico y llega más lejos.
term-manager = Gestor de subred
spellings-manager = gestor de subred
meaning-manager = El programa que descubre cada puerto de una red InfiniBand y fija sus rutas. Se ejecuta en un switch o en un servidor.

term-island = Islas
spellings-island = isla, islas
meaning-island = Grupos de servidores que la red no une entre sí. Un trabajo no puede abarcar dos.

term-peak = MFU
spellings-peak = mfu
meaning-peak = La fracción de la velocidad nominal de las GPU que se dedica a los cálculos del modelo. En entrenamiento, del 35 al 55 % es bueno.
