## Each term has a name, the spellings that reveal it (one ending in * also begins longer words), and a meaning.

term-rail = Rail
spellings-rail = rail, rails
meaning-rail = A lane of the network that joins the same GPU of every server: all the first GPUs share switches, all the second ones, and so on. Most training traffic then crosses a single switch.

term-bisection = Bisection
spellings-bisection = bisection
meaning-bisection = How much data one half of the servers can send to the other half at once. It is the network’s worst-case capacity.

term-oversubscription = Oversubscription
spellings-oversubscription = oversubscri*
meaning-oversubscription = How much more the servers can send than the switches above them can carry. At 1:1 nobody waits; at 2:1 the network is cheaper, and runs at half speed when everybody sends.

term-fabric = Fabric
spellings-fabric = fabric, fabrics
meaning-fabric = The switches and cables that join the servers, planned as one whole.

term-leaf = Leaf
spellings-leaf = leaf, leaves
meaning-leaf = A switch that servers plug into.

term-spine = Spine
spellings-spine = spine, spines
meaning-spine = A switch that joins the leaves to each other. No server plugs into it.

term-pod = Pod
spellings-pod = pod, pods
meaning-pod = A block of servers with its own leaves and spines. Large clusters repeat it, and join the pods through core switches.

term-plane = Plane
spellings-plane = plane, planes
meaning-plane = A complete, separate copy of the network. With two, each server keeps working at half speed if one fails.

term-infiniband = InfiniBand
spellings-infiniband = infiniband
meaning-infiniband = A network made for supercomputers, which loses no data and needs little tuning. It is separate from the office’s Ethernet.

term-roce = RoCE
spellings-roce = roce
meaning-roce = InfiniBand’s way of moving data straight between servers’ memories, on Ethernet switches. It must be tuned so that they drop nothing.

term-rdma = RDMA
spellings-rdma = rdma, gpudirect
meaning-rdma = Moving data from one server’s memory into another’s without troubling their processors.

term-pfc = PFC
spellings-pfc = pfc
meaning-pfc = Priority flow control: a switch that is filling up tells the sender to pause instead of dropping data. Headroom is the space it keeps for data already on its way.

term-ecn = ECN
spellings-ecn = ecn
meaning-ecn = An early warning of congestion: the switch marks traffic, and senders slow down before they must be paused.

term-nvlink = NVLink
spellings-nvlink = nvlink
meaning-nvlink = NVIDIA’s direct link between the GPUs of one server or rack, many times faster than the network.

term-pcie = PCIe
spellings-pcie = pcie, lanes
meaning-pcie = The connection between a server’s processor and its cards. It is counted in lanes, and a GPU works best with sixteen.

term-nic = NIC
spellings-nic = nic, nics
meaning-nic = A server’s network card.

term-pue = PUE
spellings-pue = pue
meaning-pue = The building’s whole power over that of the computers. At 1.25, cooling and losses add a quarter to the bill.

term-pdu = PDU
spellings-pdu = pdu, pdus
meaning-pdu = The power strip in a rack. Each feed from the building has one.

term-ups = UPS
spellings-ups = ups
meaning-ups = A battery that carries the servers through a power cut until a generator starts or they shut down.

term-cdu = CDU
spellings-cdu = cdu, cdus, coolant unit*
meaning-cdu = The pump and heat exchanger between liquid-cooled servers and the building’s water.

term-token = Token
spellings-token = token, tokens
meaning-token = The unit in which language models read and write: about three quarters of an English word.

term-cache = KV cache
spellings-cache = kv
meaning-cache = A model’s memory of each conversation in progress. It grows with the users and the length of their texts, and takes GPU memory.

term-replica = Replica
spellings-replica = replica, replicas
meaning-replica = One running copy of the model. More copies serve more users.

term-precision = FP8, BF16, 4-bit
spellings-precision = fp8, bf16, fp4, int4, quantis*
meaning-precision = How many bits store each of a model’s numbers. Fewer bits need less memory and run faster, at some risk to quality.

term-lora = LoRA
spellings-lora = lora, qlora
meaning-lora = Adapting a model by training a small addition to it, which needs far less memory than training it all. QLoRA also compresses the model.

term-tensor = Tensor split
spellings-tensor = tensor*
meaning-tensor = Several GPUs share the work of each layer of a model. They talk constantly, so it needs the fastest links.

term-pipeline = Pipeline
spellings-pipeline = pipeline*
meaning-pipeline = GPUs take different layers of a model, like stations on an assembly line. Some wait while the line fills.

term-zero = ZeRO, FSDP
spellings-zero = fsdp, zero-*
meaning-zero = Spreading the training state over all GPUs instead of copying it to each. It saves memory and adds traffic.

term-reduce = All-reduce
spellings-reduce = all-reduce, allreduce
meaning-reduce = The step in which all GPUs combine their results. Training waits for it, which is why the network matters.

term-checkpoint = Checkpoint
spellings-checkpoint = checkpoint*
meaning-checkpoint = A saved state of a training run. After a failure, only the work since the last one is lost.

term-fp64 = FP64
spellings-fp64 = fp64
meaning-fp64 = The high-precision arithmetic that engineering simulations need. Many AI GPUs are very slow at it.

term-halo = Halo
spellings-halo = halo*
meaning-halo = The border cells that each part of a simulation must exchange with its neighbours at every step.

term-raid = RAID
spellings-raid = raid
meaning-raid = Storing data across drives with spare information, so that a failed drive loses nothing. It costs some capacity.

term-cable = DAC, AOC
spellings-cable = dac, aoc
meaning-cable = Cables with their plugs attached. DAC is copper, cheap and a few metres long; AOC is optical and reaches further.
term-manager = Subnet manager
spellings-manager = subnet manager*
meaning-manager = The program that finds every port of an InfiniBand network and sets its routes. It runs on a switch or a server.

term-island = Islands
spellings-island = island*
meaning-island = Groups of servers that the network does not join to each other. A job cannot span two.

term-peak = MFU
spellings-peak = mfu
meaning-peak = The share of the GPUs’ rated speed that goes into the model’s own arithmetic. For training, 35 to 55% is good.
