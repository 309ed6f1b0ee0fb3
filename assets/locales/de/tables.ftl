## Column headings

column-item = Position
column-check = Prüfung
column-demand = Bedarf
column-capacity = Verfügbar
column-status = Status
column-quantity = Menge
column-unit-price = Einzelpreis
column-amount = Betrag
column-component = Komponente
column-part = Teil
column-tier = Klasse
column-raw = Brutto
column-usable = Nutzbar
column-read = Leserate
column-network = Netz
column-failure = Ausfall
column-stranded = Getrennte GPUs
column-bandwidth-left = Restbandbreite
column-cable = Kabel oder Modul
column-length = Länge
column-switch = Switch
column-ports = Ports
column-longest = Längstes Kabel
column-headroom = PFC-Headroom
column-ecn = ECN-Schwellen
column-marking = Markierung
column-formula = Headroom-Formel
column-reserved = Reserviert
column-buffer = Puffer
column-fit = Status
column-counter = Was zu überwachen ist
column-meaning = Was ein Anstieg bedeutet

## Row labels

row-vram = GPU-Speicher
row-ram = Arbeitsspeicher
row-channels = Belegte Speicherkanäle
row-cores = CPU-Kerne
row-gpu-link = Zwischen GPUs
row-gpu-pcie = GPU zum Host
row-lanes = Belegte PCIe-Lanes
row-idle-power = Leerlaufleistung
row-typical-power = Typische Leistung
row-maximum-power = Maximale Leistung
row-supplies = Netzteile
row-technology = Technik
row-hosts = Hosts
row-switches = Switches
row-leaves = Leaf-Switches
row-spines = Spine-Switches
row-cores-tier = Core-Switches
row-host-links = Links zu Hosts
row-leaf-links = Links Leaf–Spine
row-spine-links = Links Spine–Core
row-oversubscription = Überbuchung
row-injection = Bandbreite aller Hosts
row-bisection = Bisektionsbandbreite
row-hops = Switches im längsten Pfad
row-latency = Latenz dieses Pfads
row-spare-ports = Freie Ports
row-islands = Inseln

## Cells

cell-share = { $used } von { $all }
cell-at-most = höchstens { $amount }
cell-no-islands = keine
cell-not-given = keine Angabe
cell-off-guideline = Abweichend
cell-islands = { $count }, { $gpus } { $gpus ->
        [one] GPU
       *[other] GPUs
    } abgetrennt
cell-one-switch = Ein Switch ({ $name })
cell-one-link = Ein Link ({ $name })
cell-unmanaged = 0 ({ $count } ohne Management)

## Budgets

checks-power = Strom
checks-cooling = Kühlung
checks-memory = Speicher
checks-bandwidth = Bandbreite
checks-price = Preis
tile-gpu-slot = GPU erhält { $capacity } von { $demand } Lanes

## The bill

bill-servers = Server
bill-site = Racks, Strom und Kühlung
bill-device = { $group }: { $part }
bill-cable = { $part }, { $length }
bill-left-out = { $part }, entfällt aus der Grundausstattung
bill-base-system = { $item }, Basissystem
bill-credits = Entfallende Standardteile
bill-no-price = ohne Preis
bill-subtotal = Zwischensumme
bill-total = Gesamt
bill-note-indicative = { $mark } Richtpreis: ein früherer Listen- oder Marktpreis, kein Angebot.
bill-note-assumed = { $mark } Annahme: ein Platzhalter, der durch einen Angebotspreis zu ersetzen ist.
bill-note-unpriced = { $count ->
        [one] Eine Position hat
       *[other] { $count } Positionen haben
    } noch keinen Preis; die tatsächliche Summe ist daher höher.

## A server's parts

parts-chassis = System
parts-gpus = GPUs
parts-cpus = CPUs
parts-memory = RAM
parts-adapters = { $network ->
        [storage] Storage-Adapter
        [management] Management-Adapter
       *[compute] Compute-Adapter
    }
parts-drives = { $tier ->
        [capacity] Kapazitätslaufwerke
        [archive] Archivlaufwerke
       *[fast] Schnelle Laufwerke
    }
parts-with-note = { $part }, { $note }
parts-trays = { $count } { $count ->
        [one] Compute-Tray
       *[other] Compute-Trays
    }
parts-cores = { $count } { $count ->
        [one] Kern
       *[other] Kerne
    }
parts-power-limit = begrenzt auf { $limit }
parts-gpu-link = { $kind ->
        [nvlink] NVLink
        [bridge] NVLink-Brücke
        [mesh] Direktes Mesh
       *[pcie] PCIe
    }, { $count } GPUs mit { $rate }
parts-pcie = PCIe { $generation }.0 x{ $lanes }
parts-supplies = { $spare ->
        [0] { $count }, ohne Reserve
       *[other] { $needed }+{ $spare }
    }
storage-tier = { $tier ->
        [capacity] Kapazität: aufbereitete Daten und Checkpoints
        [archive] Archiv: Rohdaten und alte Modelle
       *[fast] Schnell: System und aktive Daten
    }

## The RoCE sheet

roce-formula-published = Für diesen Chip veröffentlicht
roce-formula-borrowed = Von anderem Chip; Richtwert
roce-pause = PFC-Pause-Frames und Pausendauer
roce-pause-meaning = ECN greift zu spät, oder ein Host liest langsam. Pausen treffen auch unbeteiligten Verkehr.
roce-ecn = ECN-Markierungen und Überlastmeldungen
roce-ecn-meaning = Warteschlangen bauen sich auf. Markierungen ohne Pausen zeigen, dass die Schwellen wirken.
roce-drops = Verluste in der verlustfreien Priorität
roce-drops-meaning = Der Headroom ist zu klein, oder Verkehr läuft in der falschen Klasse. Der Wert sollte bei null bleiben.
roce-retries = Wiederholungen und Pakete außer der Reihe
roce-retries-meaning = Pakete gehen verloren oder werden umsortiert, und die Adapter senden sie erneut.
roce-errors = Unkorrigierte FEC-Fehler und Link-Abbrüche
roce-errors-meaning = Ein Modul oder eine Faser ist verschmutzt oder defekt. Ein solcher Link bremst einen ganzen Job.
