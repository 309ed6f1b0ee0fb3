## Completing a design

command-complete = Entwurf vervollständigen
command-own-everything = Das alles gehört schon dem Kunden
fix-complete = Entwurf vervollständigen
missing-piece = { $piece ->
        [in-band] In-Band-Netz
        [out-of-band] Out-of-Band-Netz
       *[storage] gemeinsamer Speicher
    }
cli-help-complete = Ergänzt alles, was eine Bestellung braucht: Speicher, beide Management-Netze, Steuerserver und Lizenzen
completion-title = Was ihn vervollständigt
completion-note = Schalten Sie aus, was der Kunde schon hat.
completion-scheduler = Scheduler
completion-spares = Ersatzkabel und -optiken
completion-spares-help = Ein Zwanzigstel jedes Typs, mindestens aber zwei.
piece-storage = Gemeinsamer Speicher
piece-home = Home-Verzeichnisse
piece-in-band = In-Band-Netz
piece-out-of-band = Out-of-Band-Netz
piece-control = Steuerserver
piece-software = Softwarelizenzen
piece-support = Supportverträge
piece-ups = Eine USV
group-tracks = Diese Anzahl folgt dem Entwurf, bis Sie eine eingeben.
fabric-redundant = Switches paarweise
fabric-redundant-help = Jeder Server hängt an beiden Switches eines Paars, sodass einer ausfallen darf.
fabric-border = Übergabe-Links
fabric-border-help = Die Links zum Netz des Kunden.
name-in-band = In-Band
name-out-of-band = Out-of-Band
name-control-server = Steuerserver
name-home-storage = Home-Speicher
name-storage-system = Speichersystem
choice-array = Ganzes Array
cell-unmanaged-ports = 0 ({ $count } Geräte ohne Verwaltung)
proposal-in-band = Es trägt Anmeldungen, Software und Dateien und führt zu Ihrem eigenen Netz.
proposal-out-of-band = Es erreicht den Management-Controller jedes Servers, jeden Switch und jede PDU. Fällt es aus, läuft die Arbeit weiter.
proposal-shared-storage = Der gemeinsame Speicher fasst { $usable } und lässt sich mit bis zu { $write } beschreiben.
csv-border = Netz des Kunden
csv-pdu = PDU
csv-shelf = Netzteil- oder Link-Einschub
netbox-manager-ports = Es steht für die Fabric-Ports der Manager-Appliances.
bill-spare = { $item }, Ersatz
extra-per-gpu = { $name }, je GPU
extra-per-gpu-server = { $name }, je GPU-Server
extra-per-switch = { $name }, je Switch
price-metric = Gezählt nach
metric-server = Jedem Server
metric-gpu-server = GPU-Server
metric-gpu = GPU
metric-switch = Switch
brief-data = Zu speichernde Daten
brief-data-help = Alles, was der gemeinsame Speicher fassen muss, samt Checkpoints und Wachstum.
brief-data-unknown = Unbekannt
requirement-data = Platz für die Daten
figure-data-size = Daten des Kunden
figure-shared-usable = Nutzbarer gemeinsamer Speicher
figure-storage-crossing = Was das Netz zwischen ihnen trägt
finding-small-storage = Die Daten passen nicht
finding-small-storage-detail = Der Kunde hat { $demand } Daten, und der Speicher, den jeder Server erreicht, fasst { $limit }.
fix-more-storage = Speichersysteme auf { $count } erhöhen
finding-no-copper = Der Switch hat die falschen Ports
finding-no-copper-detail = Management-Controller und PDUs haben RJ45-Ports, und der { $switch } hat keine für sie.
