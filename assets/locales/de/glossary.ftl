## Each term has a name, the spellings that reveal it (one ending in * also begins longer words), and a meaning.

term-rail = Rail
spellings-rail = rail, rails
meaning-rail = Eine Spur des Netzes, die dieselbe GPU jedes Servers verbindet: Alle ersten GPUs teilen sich Switches, alle zweiten ebenso. Der meiste Trainingsverkehr quert so nur einen Switch.

term-bisection = Bisektion
spellings-bisection = bisektion*
meaning-bisection = Wie viele Daten eine Hälfte der Server gleichzeitig an die andere senden kann. Das ist die Kapazität des Netzes im ungünstigsten Fall.

term-oversubscription = Überbuchung
spellings-oversubscription = überbuch*
meaning-oversubscription = Wie viel mehr die Server senden können, als die Switches darüber tragen. Bei 1:1 wartet niemand; bei 2:1 ist das Netz billiger und halb so schnell, wenn alle senden.

term-fabric = Fabric
spellings-fabric = fabric, fabrics
meaning-fabric = Die Switches und Kabel, die die Server verbinden, als Ganzes geplant.

term-leaf = Leaf
spellings-leaf = leaf, leafs, leaves
meaning-leaf = Ein Switch, an den Server angeschlossen werden.

term-spine = Spine
spellings-spine = spine, spines
meaning-spine = Ein Switch, der die Leafs miteinander verbindet. An ihm hängt kein Server.

term-pod = Pod
spellings-pod = pod, pods
meaning-pod = Ein Block von Servern mit eigenen Leafs und Spines. Große Cluster wiederholen ihn und verbinden die Pods über Core-Switches.

term-plane = Ebene
spellings-plane = ebene, ebenen
meaning-plane = Eine vollständige, getrennte Kopie des Netzes. Mit zweien arbeitet jeder Server halb so schnell weiter, wenn eine ausfällt.

term-infiniband = InfiniBand
spellings-infiniband = infiniband
meaning-infiniband = Ein Netz für Supercomputer, das keine Daten verliert und wenig Abstimmung braucht. Es ist vom Ethernet des Hauses getrennt.

term-roce = RoCE
spellings-roce = roce
meaning-roce = Überträgt Daten wie InfiniBand direkt zwischen den Speichern der Server, aber über Ethernet-Switches. Es muss so abgestimmt werden, dass sie nichts verwerfen.

term-rdma = RDMA
spellings-rdma = rdma, gpudirect
meaning-rdma = Daten aus dem Speicher eines Servers in den eines anderen übertragen, ohne deren Prozessoren zu belasten.

term-pfc = PFC
spellings-pfc = pfc
meaning-pfc = Priority Flow Control: Ein Switch, der vollläuft, lässt den Sender pausieren, statt Daten zu verwerfen. Für Daten, die schon unterwegs sind, hält er eine Reserve frei.

term-ecn = ECN
spellings-ecn = ecn
meaning-ecn = Eine frühe Stauwarnung: Der Switch markiert den Verkehr, und die Sender bremsen, bevor sie pausieren müssen.

term-nvlink = NVLink
spellings-nvlink = nvlink
meaning-nvlink = NVIDIAs Direktverbindung zwischen den GPUs eines Servers oder Racks, vielfach schneller als das Netz.

term-pcie = PCIe
spellings-pcie = pcie, lanes
meaning-pcie = Die Verbindung zwischen dem Prozessor eines Servers und seinen Karten. Sie wird in Lanes gezählt; eine GPU arbeitet mit sechzehn am besten.

term-nic = NIC
spellings-nic = nic, nics
meaning-nic = Die Netzwerkkarte eines Servers.

term-pue = PUE
spellings-pue = pue
meaning-pue = Die gesamte Leistung des Gebäudes geteilt durch die der Rechner. Bei 1,25 erhöhen Kühlung und Verluste die Rechnung um ein Viertel.

term-pdu = PDU
spellings-pdu = pdu, pdus
meaning-pdu = Die Steckdosenleiste im Rack. Jede Einspeisung hat eine.

term-ups = USV
spellings-ups = usv
meaning-ups = Eine Batterie, die die Server bei Stromausfall versorgt, bis ein Generator anläuft oder sie herunterfahren.

term-cdu = CDU
spellings-cdu = cdu, cdus
meaning-cdu = Pumpe und Wärmetauscher zwischen flüssig gekühlten Servern und dem Wasser des Gebäudes.

term-token = Token
spellings-token = token, tokens
meaning-token = Die Einheit, in der Sprachmodelle lesen und schreiben: ein Stück eines Wortes.

term-cache = KV-Cache
spellings-cache = kv
meaning-cache = Das Gedächtnis eines Modells für jedes laufende Gespräch. Es wächst mit den Nutzern und der Länge ihrer Texte und belegt GPU-Speicher.

term-replica = Replikat
spellings-replica = replik*
meaning-replica = Eine laufende Kopie des Modells. Mehr Kopien bedienen mehr Nutzer.

term-precision = FP8, BF16, 4 Bit
spellings-precision = fp8, bf16, fp4, int4, quantisier*
meaning-precision = Mit wie vielen Bits jede Zahl des Modells gespeichert wird. Weniger Bits sparen Speicher und Zeit, mit einem gewissen Risiko für die Qualität.

term-lora = LoRA
spellings-lora = lora, qlora
meaning-lora = Ein Modell anpassen, indem nur ein kleiner Zusatz trainiert wird; das braucht weit weniger Speicher. QLoRA komprimiert zudem das Modell.

term-tensor = Tensor-Aufteilung
spellings-tensor = tensor*
meaning-tensor = Mehrere GPUs teilen sich jede Schicht des Modells. Sie tauschen ständig Daten aus und brauchen die schnellsten Verbindungen.

term-pipeline = Pipeline
spellings-pipeline = pipeline*
meaning-pipeline = GPUs übernehmen verschiedene Schichten des Modells, wie Stationen am Fließband. Einige warten, bis es gefüllt ist.

term-zero = ZeRO, FSDP
spellings-zero = fsdp, zero
meaning-zero = Der Trainingszustand wird auf alle GPUs verteilt, statt auf jede kopiert. Das spart Speicher und erzeugt mehr Verkehr.

term-reduce = All-Reduce
spellings-reduce = all-reduce, allreduce
meaning-reduce = Der Schritt, in dem alle GPUs ihre Ergebnisse zusammenführen. Das Training wartet darauf; deshalb zählt das Netz.

term-checkpoint = Checkpoint
spellings-checkpoint = checkpoint*
meaning-checkpoint = Ein gespeicherter Stand des Trainings. Nach einem Ausfall geht nur die Arbeit seit dem letzten verloren.

term-fp64 = FP64
spellings-fp64 = fp64
meaning-fp64 = Die hochgenaue Arithmetik, die technische Simulationen brauchen. Viele KI-GPUs sind darin sehr langsam.

term-halo = Halo
spellings-halo = halo*
meaning-halo = Die Randzellen, die jeder Teil einer Simulation in jedem Schritt mit seinen Nachbarn austauscht.

term-raid = RAID
spellings-raid = raid
meaning-raid = Daten werden mit Redundanz auf mehrere Laufwerke verteilt, sodass ein Ausfall nichts verliert. Das kostet etwas Kapazität.

term-cable = DAC, AOC
spellings-cable = dac, aoc
meaning-cable = Kabel mit festen Steckern. DAC ist aus Kupfer, billig und wenige Meter lang; AOC ist optisch und reicht weiter.
term-manager = Subnet-Manager
spellings-manager = subnet-manager*
meaning-manager = Das Programm, das jeden Port eines InfiniBand-Netzes findet und die Wege festlegt. Es läuft auf einem Switch oder Server.

term-island = Inseln
spellings-island = insel*
meaning-island = Gruppen von Servern, die das Netz nicht miteinander verbindet. Ein Job kann nicht über zwei davon laufen.

term-peak = MFU
spellings-peak = mfu
meaning-peak = Der Anteil der Nennleistung der GPUs, der in die eigentliche Modellrechnung fließt. Beim Training sind 35 bis 55 % gut.
