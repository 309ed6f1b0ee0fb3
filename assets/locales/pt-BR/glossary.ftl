## Each term has a name, the spellings that reveal it (one ending in * also begins longer words), and a meaning.

term-rail = Rail
spellings-rail = rail, rails, trilho*
meaning-rail = Uma faixa da rede que liga a mesma GPU de cada servidor: todas as primeiras GPUs dividem switches, todas as segundas, e assim por diante. Quase todo o tráfego de treino cruza então um só switch.

term-bisection = Bisseção
spellings-bisection = bisse*, bisec*
meaning-bisection = Quantos dados metade dos servidores consegue enviar à outra metade ao mesmo tempo. É a capacidade da rede no pior caso.

term-oversubscription = Sobressubscrição
spellings-oversubscription = sobressubscri*
meaning-oversubscription = Quanto os servidores podem enviar a mais do que os switches acima conseguem levar. Em 1:1 ninguém espera; em 2:1 a rede custa menos e cai à metade quando todos enviam.

term-fabric = Fabric
spellings-fabric = fabric, fabrics, malha
meaning-fabric = Os switches e cabos que ligam os servidores, planejados como um todo.

term-leaf = Leaf
spellings-leaf = leaf, leafs, leaves
meaning-leaf = Um switch em que os servidores se conectam.

term-spine = Spine
spellings-spine = spine, spines
meaning-spine = Um switch que liga os leafs entre si. Nenhum servidor se conecta a ele.

term-pod = Pod
spellings-pod = pod, pods
meaning-pod = Um bloco de servidores com seus próprios leafs e spines. Clusters grandes o repetem e ligam os pods por switches core.

term-plane = Planos de rede
spellings-plane = planos
meaning-plane = Cópias completas e separadas da rede. Com duas, cada servidor segue à metade da velocidade se uma falhar.

term-infiniband = InfiniBand
spellings-infiniband = infiniband
meaning-infiniband = Uma rede feita para supercomputadores, que não perde dados e exige pouco ajuste. É separada da Ethernet da empresa.

term-roce = RoCE
spellings-roce = roce
meaning-roce = O modo do InfiniBand de mover dados direto entre as memórias dos servidores, em switches Ethernet. Exige ajuste para que nada seja descartado.

term-rdma = RDMA
spellings-rdma = rdma, gpudirect
meaning-rdma = Mover dados da memória de um servidor para a de outro sem ocupar os processadores.

term-pfc = PFC
spellings-pfc = pfc
meaning-pfc = Controle de fluxo por prioridade: um switch que está enchendo pede pausa a quem envia, em vez de descartar dados. Ele reserva uma folga para os dados já a caminho.

term-ecn = ECN
spellings-ecn = ecn
meaning-ecn = Um aviso antecipado de congestionamento: o switch marca o tráfego, e quem envia desacelera antes de precisar pausar.

term-nvlink = NVLink
spellings-nvlink = nvlink
meaning-nvlink = A ligação direta da NVIDIA entre as GPUs de um servidor ou rack, muitas vezes mais rápida que a rede.

term-pcie = PCIe
spellings-pcie = pcie, lanes
meaning-pcie = A conexão entre o processador do servidor e suas placas. É contada em lanes, e uma GPU rende mais com dezesseis.

term-nic = NIC
spellings-nic = nic, nics
meaning-nic = A placa de rede de um servidor.

term-pue = PUE
spellings-pue = pue
meaning-pue = A energia total do prédio dividida pela dos computadores. Em 1,25, refrigeração e perdas somam um quarto à conta.

term-pdu = PDU
spellings-pdu = pdu, pdus
meaning-pdu = A régua de energia de um rack. Cada circuito do prédio tem uma.

term-ups = No-break
spellings-ups = no-break*, nobreak*, ups
meaning-ups = Uma bateria que mantém os servidores numa queda de energia, até o gerador partir ou eles desligarem.

term-cdu = CDU
spellings-cdu = cdu, cdus
meaning-cdu = A bomba e o trocador de calor entre os servidores refrigerados a líquido e a água do prédio.

term-token = Token
spellings-token = token, tokens
meaning-token = A unidade em que modelos de linguagem leem e escrevem: um pedaço de palavra.

term-cache = Cache KV
spellings-cache = kv
meaning-cache = A memória que o modelo guarda de cada conversa em curso. Cresce com os usuários e o tamanho dos textos, e ocupa memória da GPU.

term-replica = Réplica
spellings-replica = réplica*
meaning-replica = Uma cópia do modelo em execução. Mais cópias atendem mais usuários.

term-precision = FP8, BF16, 4 bits
spellings-precision = fp8, bf16, fp4, int4, quantiza*
meaning-precision = Quantos bits guardam cada número do modelo. Menos bits usam menos memória e rodam mais rápido, com algum risco à qualidade.

term-lora = LoRA
spellings-lora = lora, qlora
meaning-lora = Adaptar um modelo treinando só um pequeno acréscimo, com muito menos memória que treiná-lo todo. O QLoRA também comprime o modelo.

term-tensor = Divisão de tensor
spellings-tensor = tensor*
meaning-tensor = Várias GPUs dividem o trabalho de cada camada do modelo. Elas conversam o tempo todo, o que exige as ligações mais rápidas.

term-pipeline = Pipeline
spellings-pipeline = pipeline*
meaning-pipeline = As GPUs ficam com camadas diferentes do modelo, como postos de uma linha de montagem. Algumas esperam enquanto a linha enche.

term-zero = ZeRO, FSDP
spellings-zero = fsdp, zero-*
meaning-zero = Repartir o estado do treino entre todas as GPUs em vez de copiá-lo em cada uma. Poupa memória e aumenta o tráfego.

term-reduce = All-reduce
spellings-reduce = all-reduce, allreduce
meaning-reduce = A etapa em que todas as GPUs combinam seus resultados. O treino espera por ela, e por isso a rede importa.

term-checkpoint = Checkpoint
spellings-checkpoint = checkpoint*
meaning-checkpoint = Um estado salvo do treino. Após uma falha, só se perde o trabalho desde o último.

term-fp64 = FP64
spellings-fp64 = fp64
meaning-fp64 = A aritmética de alta precisão que simulações de engenharia exigem. Muitas GPUs de IA são bem lentas nela.

term-halo = Halo
spellings-halo = halo*
meaning-halo = As células de borda que cada parte da simulação troca com as vizinhas a cada passo.

term-raid = RAID
spellings-raid = raid
meaning-raid = Guardar os dados em vários discos com redundância, para que a falha de um não perca nada. Custa parte da capacidade.

term-cable = DAC, AOC
spellings-cable = dac, aoc
meaning-cable = Cabos com conectores fixos. O DAC é de cobre, barato e de poucos metros; o AOC é óptico e vai mais longe.
term-manager = Gerenciador de sub-rede
spellings-manager = gerenciador de sub-rede
meaning-manager = O programa que descobre cada porta de uma rede InfiniBand e define as rotas. Roda em um switch ou em um servidor.

term-island = Ilhas
spellings-island = ilha, ilhas
meaning-island = Grupos de servidores que a rede não liga entre si. Uma tarefa não pode abranger dois.

term-peak = MFU
spellings-peak = mfu
meaning-peak = A fração da velocidade nominal das GPUs gasta nas contas do próprio modelo. Em treino, de 35 a 55% é bom.
