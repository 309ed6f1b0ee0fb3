## Budget checks

check-site-cap = Anschlussleistung
check-rack-power = Rack-Einspeisung
check-rack-failover = Rack bei Speiseausfall
check-rack-cap = Grenze je Rack
check-outlet = Steckdose
check-supplies = Netzteile
check-supplies-left = Netzteile bei Speiseausfall
check-ups = USV
check-total-power = Gesamtleistung
check-rack-air = Rack-Kühlung
check-rack-liquid = Rack-Kühlkreis
check-room-air = Raumkühlung
check-coolant-plant = CDUs
check-coolant-flow = Durchfluss
check-ram = RAM für die GPUs
check-channels = Speicherkanäle
check-dimm-slots = Speicherslots
check-lanes = PCIe-Lanes
check-nic-slot = Adapter-Slot
check-switch-ports = Switch-Ports
check-links = Links
check-oversubscription = Überbuchung
check-islands = Netz zusammenhängend
check-storage = Storage zur GPU
check-price = Preis und Budget

## Counts and constants in "why this number?"

figure-group = Gruppe
figure-quantity = Anzahl
figure-fitted = Eingebaute Anzahl
figure-in-rack = Anzahl im Rack
figure-nodes = Knoten
figure-gpus = GPUs
figure-gpus-in-server = GPUs je Server
figure-racks = Racks
figure-unbuilt-fabric = Nicht realisierbare Fabric
figure-missing-part = Fehlendes Teil
figure-bits-per-byte = Bit je Byte
figure-seconds-per-hour = Sekunden je Stunde
figure-seconds-per-minute = Sekunden je Minute

## A server's power

figure-idle-each = Leerlaufleistung je Gerät
figure-typical-each = Typische Leistung je Gerät
figure-maximum-each = Maximale Leistung je Gerät
figure-vendor-maximum = Maximum laut Hersteller
figure-standard-build = Grundausstattung, aus den Teilen
figure-this-build = Diese Ausstattung, aus den Teilen
figure-lighter-build = Anteil an der Grundausstattung
figure-part-power = Nennleistung
figure-parts-power = Leistung
figure-gpu-power = GPUs
figure-gpu-power-limit = GPU-Power-Limit
figure-host-power = CPUs, RAM, Adapter und Laufwerke
figure-idle-share = Anteil im Leerlauf
figure-switch-chips = PCIe- und NVLink-Switch-Chips
figure-switch-chips-each = Switch-Chips je GPU
figure-board-power = Board und Management
figure-fans = Zuschlag für Lüfter
figure-supply-load = Last der Netzteile
figure-supply-efficiency = Wirkungsgrad der Netzteile
figure-supply-each = Ein Netzteil
figure-supply-output = Alle Netzteile zusammen
figure-low-line-output = Netzteilleistung bei dieser Spannung
figure-supplies-needed = Benötigte Netzteile
figure-supplies-left = Netzteile nach Ausfall einer Einspeisung
figure-supply-wanted = Last mit Reserve
figure-switch-power = Switch ohne Optiken
figure-optics = Optiken und aktive Kabel
figure-modules = Module eines Typs
figure-module-power = Ein Modul
figure-modules-each = Module je Gerät

## Circuits and the UPS

figure-idle-power = Leerlaufleistung
figure-typical-power = Typische Leistung
figure-maximum-power = Maximale Leistung
figure-facility-power = Leistung mit Kühlung und Verlusten
figure-pue = PUE
figure-site-cap = Anschlussleistung
figure-volts = Spannung
figure-line-volts = Außenleiterspannung
figure-root-three = √3 für drei Phasen
figure-three-phase-volts = Spannung über drei Phasen
figure-breaker = Absicherung
figure-pdu-current = Nennstrom der PDU
figure-derating = Anteil für Dauerlast
figure-power-factor = Leistungsfaktor
figure-current = Stromstärke
figure-outlet-power = Belastbarkeit der Steckdose
figure-feed-power = Leistung einer Einspeisung
figure-feed-load = Last je aktiver Einspeisung
figure-feeds = Einspeisungen
figure-feeds-left = Einspeisungen nach einem Ausfall
figure-rack-power-limit = Verfügbare Leistung je Rack
figure-rack-maximum = Maximale Leistung des Racks
figure-rack-typical = Typische Leistung des Racks
figure-cords = Netzkabel an einer PDU
figure-ups-rating = Nennleistung je Gerät
figure-ups-power = USV-Leistung
figure-ups-power-needed = Nötige USV-Wirkleistung
figure-ups-apparent-needed = Nötige USV-Scheinleistung
figure-ups-battery = Batterie je Gerät
figure-ups-battery-needed = Nötige Batterie
figure-ups-runtime = Geschätzte Überbrückung
figure-ups-runtime-wanted = Geforderte Überbrückung

## Cooling

figure-heat = Abwärme
figure-air-heat = Abwärme an die Luft
figure-liquid-heat = Abwärme an das Kühlmittel
figure-liquid-each = Abwärme an das Kühlmittel je Gerät
figure-liquid-share = Anteil des Kühlmittels
figure-btu-per-watt = BTU/h je Watt
figure-btu-per-ton = BTU/h je Kältetonne
figure-room-cooling = Raumkühlung
figure-rack-air = Rack-Abwärme an die Luft
figure-rack-air-limit = Luftkühlung je Rack
figure-rack-cap = Zulässige Leistung je Rack
figure-rack-liquid = Rack-Abwärme an das Kühlmittel
figure-rack-liquid-limit = Flüssigkühlung je Rack
figure-airflow = Luftstrom
figure-air-heat-capacity = Wärmekapazität der Luft, J/(m³ K)
figure-air-rise = Erwärmung der Luft
figure-air-density = Luftdichte in dieser Höhe
figure-fan-airflow = Luftstrom der Lüfter eines Servers
figure-fans-airflow = Luftstrom aller Lüfter
figure-coolant-flow = Durchfluss
figure-coolant-heat-capacity = Wärmekapazität des Kühlmittels, J/(L K)
figure-coolant-rise = Erwärmung des Kühlmittels
figure-coolant-unit-rating = Nennleistung je Gerät
figure-coolant-plant = Alle CDUs

## Racks

figure-rack-units = Belegte Höheneinheiten
figure-depth = Tiefstes Gerät
figure-weight-each = Gewicht je Gerät
figure-rack-weight = Gewicht der Geräte
figure-rack-load-limit = Traglast von Rack und Boden
figure-empty-rack = Leeres Rack
figure-loaded-rack = Bestücktes Rack

## Memory and cores

figure-ram = RAM
figure-server-ram = RAM je Server
figure-ram-each = Größe je Modul
figure-ram-wanted = RAM nach Faustregel
figure-vram = GPU-Speicher
figure-server-vram = GPU-Speicher je Server
figure-vram-each = Laut Treiber
figure-channels = Speicherkanäle
figure-channels-used = Belegte Kanäle
figure-dimms = Speichermodule
figure-dimm-slots = Speicherslots
figure-cores-wanted = Kerne nach Faustregel

## Links inside a server

figure-lanes = Verfügbare PCIe-Lanes
figure-lanes-used = Belegte PCIe-Lanes
figure-cpu-lanes = Lanes einer CPU
figure-gpu-lanes = Lanes für GPUs
figure-nic-lanes = Lanes für Adapter
figure-drive-lanes = Lanes für Laufwerke
figure-chipset-lanes = Lanes des Chipsatzes
figure-lane-rate = Rate einer Lane
figure-slot-lanes = Lanes im Slot
figure-slot-throughput = Durchsatz des Slots
figure-nic-throughput = Durchsatz des Adapters
figure-nic-ports-rate = Rate der Adapter-Ports
figure-gpu-pcie = PCIe-Link der GPU
figure-gpu-link = Link zwischen GPUs
figure-gpu-pair-link = Link zu einer anderen GPU
figure-gpu-peers = Andere GPUs
figure-per-gpu = Bandbreite je GPU

## Networks

figure-links = Links
figure-ports = Ports
figure-ports-used = Belegte Ports
figure-islands = Getrennte Teile
figure-one-network = Ein zusammenhängendes Netz
figure-node-injection = Senderate eines Knotens
figure-injection = Senderate aller Knoten
figure-halves = Zwei Hälften
figure-cut-share = Anteil über den engsten Schnitt
figure-left-after-failure = Anteil, der nach dem Ausfall bleibt
figure-servers-installed = Installierte Server
figure-servers-running = Noch laufende Server
check-servers-powered = Server mit Strom
check-servers-cooled = Server mit Kühlung
figure-bisection = Bisektionsbandbreite
figure-downlinks = Downlinks eines Switches
figure-uplinks = Uplinks dieses Switches
figure-non-blocking = Blockierungsfrei
figure-oversubscription = Überbuchung
figure-latency = Latenz des längsten Pfads
figure-switch-latency = Durch einen Switch
figure-crossings = Durchlaufene Switches
figure-in-switches = Zeit in Switches
figure-in-cables = Zeit in Kabeln
figure-path-length = Länge des Pfads
figure-time-per-metre = Laufzeit je Meter
figure-route = Längster Kabelweg

## RoCE

figure-pfc-headroom = PFC-Headroom
figure-pfc-exact = Headroom vor Rundung
figure-pfc-rounded = Auf ganze Pakete aufgerundet
figure-pfc-in-flight = Daten, die nach einer Pause eintreffen
figure-pfc-mtu = Größter Frame
figure-pfc-cable = Im Kabel, hin und zurück
figure-pfc-response = Gesendet, bis die Gegenstelle reagiert
figure-pfc-chip = Im Switch-Chip
figure-pfc-cell-waste = Mehrbedarf kleiner Pakete
figure-pfc-packet = Verlustfreie Paketgröße
figure-pfc-xon = Schwelle zum Fortsetzen
figure-pfc-ports = Reserve für gleiche Ports
figure-pfc-reserved = Reservierter Puffer
figure-switch-buffer = Switch-Puffer

## Storage

figure-raw-storage = Bruttokapazität
figure-raw-each = Brutto je Server
figure-usable-storage = Nutzbare Kapazität
figure-usable-each = Nutzbar je Server
figure-storage-need = Lesebedarf der GPUs
figure-server-need = Lesebedarf eines Einzelservers
figure-read-alone = Je GPU im Einzelserver
figure-read-together = Je GPU im Cluster
figure-storage-read = Leserate des Storage
figure-local-read = Von lokalen Laufwerken
figure-drives-read = Laufwerke eines Servers
figure-shared-read = Von Storage-Servern
figure-served = Alle Storage-Server
figure-served-each = Ein Storage-Server
figure-storage-ports = Seine Netzports
figure-client-ports = Ports der GPU-Server

## Price

figure-price = Preis
figure-price-servers = Server
figure-price-compute = Compute-Netz
figure-price-storage = Storage-Netz
figure-price-management = Management-Netz
figure-price-site = Racks, Strom und Kühlung
figure-client-budget = Budget

## Assumptions

figure-tight-share = Knapp ab
figure-tight-share-help = Oberhalb dieses Anteils seiner Kapazität wird ein Budget gelb.
figure-cores-per-gpu = CPU-Kerne je GPU
figure-cores-per-gpu-help = Mit weniger physischen Kernen wartet eine GPU auf Daten.
figure-ram-per-vram = RAM im Verhältnis zum GPU-Speicher
figure-ram-per-vram-help = Eine Faustregel. Die neueren Systeme von NVIDIA haben weniger als das Doppelte.
figure-supply-margin = Netzteilreserve
figure-supply-margin-help = Die Netzteile eines Servers sollen dieses Vielfache seiner Höchstlast liefern.
figure-transient-margin = Netzteilreserve für Gaming-GPUs
figure-transient-margin-help = Gaming-Karten überschreiten ihre Nennleistung für Millisekunden, was ein knappes Netzteil abschaltet.
figure-supply-efficiency-floor = Mindestwirkungsgrad der Netzteile
figure-supply-efficiency-floor-help = Die Klasse Platinum erreicht bei Volllast 91 %.
figure-gpu-load = Typische GPU-Last
figure-gpu-load-help = Der Anteil ihres Power-Limits, den eine GPU während eines Trainings aufnimmt.
figure-host-load = Typische Host-Last
figure-host-load-help = Der Anteil ihrer Nennleistung, den CPUs, RAM, Adapter und Laufwerke dabei aufnehmen.
figure-dense-fan-share = Lüfter in Servern mit GPU-Modulen
figure-dense-fan-share-help = Die Lüfterleistung bei voller Drehzahl als Anteil der gekühlten Leistung.
figure-fan-share = Lüfter in anderen Servern
figure-fan-share-help = Die Lüfterleistung bei voller Drehzahl als Anteil der gekühlten Leistung.
figure-switch-peak = Switch: maximal zu typisch
figure-switch-peak-help = Gilt, wo der Hersteller kein Maximum nennt.
figure-ups-margin = USV-Reserve
figure-ups-margin-help = Eine USV soll für dieses Vielfache der Höchstlast ausgelegt sein.
figure-inverter-efficiency = Wirkungsgrad der USV
figure-inverter-efficiency-help = Der Anteil der Batterieenergie, der die Last erreicht.
figure-discharge-depth = Entladetiefe der Batterie
figure-discharge-depth-help = Der Anteil einer Batterie, der entladen werden darf.
figure-allowed-oversubscription = Zulässige Überbuchung
figure-allowed-oversubscription-help = Eine stärker überbuchte Compute-Fabric löst eine Warnung aus.
figure-numa-penalty = Verlust zwischen CPU-Sockeln
figure-numa-penalty-help = Die Bandbreite, die verloren geht, wenn der Adapter einer GPU am anderen Sockel hängt. Sie hängt von der Software ab.
figure-stranded-share = GPUs, die ein Ausfall abtrennen darf
figure-stranded-share-help = Im Produktivbetrieb löst ein Switch oder Link, der mindestens diesen Anteil abtrennt, eine Warnung aus.
figure-embedded-manager-nodes = Limit des Subnet-Managers im Switch
figure-embedded-manager-nodes-help = Eine größere InfiniBand-Fabric braucht ihren Manager auf einem Server.
figure-services-from-servers = Server, die einen Cluster bilden
figure-services-from-servers-help = Ab dieser Anzahl braucht ein Produktivsystem einen Login-Server und ein Management-Netz.
figure-loose-cable = Kabellänge außerhalb von Racks
figure-loose-cable-help = Die Länge eines Links zwischen Geräten, die in keinem Rack stehen.
check-gpu-slot = Lanes im GPU-Slot
figure-gpu-slot-wanted = Lanes, die eine GPU nutzen kann
