## Cards and wires

card-counted = { $count } × { $name }
card-each = je { $amount }
card-ports = { $model } · { $used } von { $ports } Ports
card-cpu = { $name } · { $cores } Kerne
card-nvlink = NVLink { $rate }
card-mesh = GPU-Mesh { $rate }
card-pcie = PCIe { $rate }
card-ram = { $size } RAM
card-trays = 1 von { $count } Trays · { $gpus } GPUs in einer Domäne
card-supplies = { $count ->
        [one] ein Netzteil
       *[other] { $needed }+{ $spare } Netzteile
    }
slot-gpu = GPU
slot-cpu = CPU
slot-ram = RAM
slot-nic = NIC
slot-bays = { $count } { $count ->
        [one] Schacht
       *[other] Schächte
    } frei
wire-broken = Nicht verbindbar
wire-rails = { $count } Rails

## Budgets

budget-power = Strom
budget-cooling = Kühlung
budget-memory = Speicher
budget-bandwidth = Bandbreite
budget-price = Preis
budget-of = { $demand } von { $capacity }
budget-no-limit = { $demand }, Limit unbekannt
budget-per-gpu = { $amount } / GPU
budget-vram = { $amount } VRAM
budget-ram = { $amount } RAM
budget-nothing = Noch nichts zu prüfen
budget-unset = Kein Budget
budget-price-of = Von { $capacity }
budget-indicative = { $limit } · Richtpreise
budget-weakest = Engpass: { $link }, { $rate }
tile-servers-powered = Server mit Strom: { $capacity } von { $demand }
tile-servers-cooled = Server mit Kühlung: { $capacity } von { $demand }
tile-rack-failover = { $site ->
        [assumed] Rack: { $demand } von { $capacity } (Annahme)
       *[given] Rack bei Ausfall: { $demand } von { $capacity }
    }
tile-rack-air = { $site ->
        [assumed] Rack: { $demand } von { $capacity } (Annahme)
       *[given] Rack: { $demand } von { $capacity } an Luft
    }
tile-rack-liquid = Rack: { $demand } von { $capacity } flüssig
tile-outlet = { $site ->
        [assumed] Dose: { $demand } von { $capacity } (Annahme)
       *[given] Steckdose: { $demand } von { $capacity }
    }
tile-oversubscription = { $demand } überbucht, { $capacity } empfohlen
tile-ram = { $capacity } RAM, { $demand } empfohlen
tile-workload-vram = Workload: { $demand } von { $capacity }
change-indicative = { $amount } (Richtpreis)
change-price = { $amount }
link-gpu = GPU-Link
link-pcie = PCIe der GPU
link-nic = NIC
link-nic-slot = NIC-Slot
link-switch-ports = Switch-Ports
link-uplinks = Uplinks

## A part in one line

spec-ethernet = Ethernet
spec-pcie = PCIe
spec-nvlink = NVLink
spec-bridge = NVLink-Brücke
spec-mesh = Mesh
spec-ecc = ECC
spec-no-ecc = Kein ECC
spec-tower = Tower
spec-whole-rack = Ganzes Rack
spec-yes = Ja
spec-no = Nein
spec-cores-count = { $count } Kerne
spec-gpu-count = { $count } { $form ->
        [Superchip] {""}
       *[other] { $form }-
    }{ $count ->
        [one] GPU
       *[other] GPUs
    }
spec-bay-count = { $count } Schächte
spec-outlet-count = { $count } Abgänge
spec-reads = liest { $rate }
spec-generation = Gen{ $generation }
spec-price-indicative = { $amount }, Richtpreis
spec-price-assumed = { $amount }, Annahme

## The fields of a part

part-other = Weitere Werte
part-all = Alle Werte
part-price = Preis
part-airflow = Luftstrom
part-apparent-power = Scheinleistung
part-battery = Batterie
part-bf16 = BF16, dicht
part-bmc = Fernwartung
part-board-power = Board-Leistung
part-buffer-mb = Puffer
part-capacity-gib = Kapazität
part-capacity-tb = Kapazität
part-cooling = Kühlung
part-cores = Kerne
part-current = Strom
part-depth = Tiefe
part-dimm-kind = DIMM-Art
part-dimm-slots = DIMM-Slots
part-drive-bays = Schächte
part-drive-forms = Schachtgrößen
part-driver-mib = Speicher laut Treiber
part-ecc = ECC
part-efficiency = Wirkungsgrad
part-flow = Durchfluss
part-forced-air = Kühlt passive Karten
part-form = Bauform
part-fp4 = FP4, dicht
part-fp64-matrix = FP64-Matrix
part-fp64-vector = FP64
part-fp8 = FP8, dicht
part-gpu-direct = GPUDirect
part-gpu-options = Wählbare GPUs
part-gpu-slot-power = Leistung je GPU-Slot
part-gpu-slot-width = Breiteste Karte
part-gpu-slots = GPU-Slots
part-gpu-topology = GPU-Topologie
part-heat = Kühlleistung
part-height = Höhe
part-inlet-limit = Zuluft maximal
part-lanes-alone = PCIe-Lanes
part-lanes-paired = Lanes bei zwei Sockeln
part-latency = Latenz
part-link = GPU-Link
part-link-bandwidth = Link je Richtung
part-link-domain = GPUs im Verbund
part-link-pair-bandwidth = Link je Paar
part-liquid-share = An Kühlmittel
part-load-limit = Traglast
part-lossless = Verlustfrei
part-lowest-input = Mindestspannung
part-m2-slots = M.2-Slots
part-maximum-power = Max. Leistung
part-memory-bandwidth = Speicherbandbreite
part-memory-channels = Speicherkanäle
part-memory-limit-gib = RAM maximal
part-memory-transfers = Speichertakt
part-memory-type = Speichertyp
part-nic-slot-lanes = Lanes je NIC-Slot
part-nic-slots = NIC-Slots
part-outlets = Abgänge
part-pcie-generation = PCIe
part-peer-to-peer = PCIe Peer-to-Peer
part-phases = Phasen
part-ports = Ports
part-power = Leistung
part-protocol = Protokoll
part-protocols = Protokolle
part-rdma = RDMA
part-reach = Reichweite
part-read = Lesen
part-slot-width = Kartenbreite
part-socket = Sockel
part-sockets = Sockel maximal
part-speed = Ports
part-standard = Grundausstattung
part-supplies = Netzteile
part-throughput = Ganze Karte
part-ultra-ethernet = Ultra Ethernet
part-weight = Gewicht
part-write = Schreiben
part-supplies-count = Netzteile
part-supplies-output = Leistung je Netzteil
budget-per-server = { $amount } / Server
