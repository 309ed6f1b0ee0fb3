## Starting

usage = Aufruf: rackwright [DATEI]
start-motto = Planen Sie GPU-Server und Cluster mit Ihrem Kunden, bis zum fertigen Angebot.
start-empty = Leeres Projekt
start-open = Projekt öffnen…
start-back = Zurück zum Projekt
start-language = Sprache und Einheiten
start-examples = Mit einem Beispiel beginnen
start-figures = { $gpus } { $gpus ->
        [one] GPU
       *[other] GPUs
    } · { $power } · { $price }, Richtpreis

## Menus and commands

menu-file = Datei
menu-edit = Bearbeiten
menu-view = Ansicht
menu-help = Hilfe
command-start = Startseite
command-new = Neues Projekt
command-open = Öffnen…
command-save = Speichern
command-save-as = Speichern unter…
command-export-proposal = Angebot exportieren…
command-quit = Beenden
command-undo = Rückgängig
command-redo = Wiederholen
command-cut = Ausschneiden
command-copy = Kopieren
command-paste = Einfügen
command-duplicate = Duplizieren
command-delete = Löschen
command-select-all = Alles auswählen
command-build-compute = Fabric aufbauen
command-build-storage = Storage-Netz aufbauen
command-build-management = Management-Netz aufbauen
command-tidy = Karten ordnen
command-fit = Alles zeigen
command-zoom-in = Vergrößern
command-zoom-out = Verkleinern
command-search = Teile suchen
command-theme = Zwischen hell und dunkel wechseln
command-us-units = Fuß, Pfund und Fahrenheit
command-larger = Größere Oberfläche
command-smaller = Kleinere Oberfläche
command-shortcuts = Tastenkürzel und Gesten
command-about = Über Rackwright
copied-groups = { $count } { $count ->
        [one] Rackwright-Gruppe
       *[other] Rackwright-Gruppen
    }

## The bar

bar-untitled = Neues Projekt
bar-saved = Gespeichert
bar-unsaved = Geändert
bar-new = Ungespeichert
bar-export = PDF-Export
bar-exporting = Export…
bar-option = Option { $letter }
bar-options = Optionen
bar-options-help = Jede Option ist ein vollständiger Entwurf für denselben Standort und dieselben Workloads.
bar-option-name = Name der Option
bar-option-copy = Option kopieren
bar-option-remove = Entfernen
bar-now = Jetzt
bar-year = Jahr { $year }
bar-month = Monat { $month }
bar-phases = Phasen
bar-phases-help = Wählen Sie eine spätere Phase und tragen Sie größere Mengen ein, um den Ausbau zu planen.
bar-phase-month = Phase { $number } ab Monat
tab-design = Entwurf
tab-network = Netz
tab-racks = Racks
tab-performance = Performance
tab-price = Preis

## Help

help-add = Ziehen Sie ein Teil aus der Palette auf die Zeichenfläche oder in einen Server. Auch ein Doppelklick fügt es hinzu.
help-wire = Um zwei Karten zu verkabeln, ziehen Sie vom + oder von einer NIC der einen zur anderen. Sie können auch eine Karte auf der anderen ablegen.
help-select = Ein Klick wählt aus, mit der Umschalttaste erweitern Sie die Auswahl. Ziehen auf freier Fläche wählt einen Bereich. Die Pfeiltasten verschieben die Auswahl, und eine getippte Zahl setzt ihre Anzahl.
help-pan = Das Mausrad zoomt. Zum Verschieben ziehen Sie mit der rechten oder mittleren Maustaste oder bei gedrückter Leertaste.
help-why = Klicken Sie auf einen blauen Wert oder ein Budget, um den Rechenweg zu sehen.
help-version = Rackwright { $version }
help-about = Eine Planungshilfe, die offline arbeitet. Die mitgelieferten Preise sind Richtpreise, und manche Werte sind unbestätigt: Lassen Sie sich beides vor der Bestellung vom Hersteller bestätigen.
help-licences = Lizenziert unter MIT oder Apache-2.0. Inter steht unter der SIL Open Font License, Phosphor unter MIT.

## Files

file-open-title = Projekt öffnen
file-save-title = Projekt speichern
file-export-title = Exportieren
file-kind-project = Rackwright-Projekt
file-kind-pdf = PDF-Dokument
file-kind-csv = CSV-Tabelle
file-kind-svg = SVG-Zeichnung
file-name-proposal = { $project } - Angebot
file-name-bill = { $project } - Stückliste
file-name-cables = { $project } - Kabelliste
file-name-diagram = { $project } - Diagramm
file-saved = { $name } gespeichert
file-exported = { $name } exportiert
file-exported-with-warnings = Mit Warnungen exportiert
file-not-opened = Das Projekt ließ sich nicht öffnen
file-not-saved = Das Projekt ließ sich nicht speichern
file-not-exported = Es wurde nichts exportiert
file-export-stopped = Der Export brach ab, bevor etwas geschrieben wurde.
file-unsaved-title = Änderungen speichern?
file-unsaved = „{ $name }“ enthält ungespeicherte Änderungen.
file-open-backup = Vorigen Stand öffnen
file-conflict-title = Die Datei wurde geändert
file-conflict = Jemand anderes hat „{ $name }“ geändert, seit Sie die Datei geöffnet haben. Beim Ersetzen gehen diese Änderungen verloren.
file-older-title = Im neuen Format speichern?
file-older = Ältere Versionen von Rackwright können „{ $name }“ nach dem Speichern nicht mehr öffnen. Die bisherige Datei bleibt daneben als „{ $copy }“ erhalten.
file-older-save = Speichern und alte Datei behalten
recovery-title = Ungespeicherte Arbeit wiederherstellen?
recovery-offer = Rackwright wurde zuletzt mit ungespeicherten Änderungen beendet.
recovery-open = Wiederherstellen
recovery-later = Nicht jetzt
file-save = Speichern
file-discard = Verwerfen

## The palette

palette-search = Teile suchen
palette-servers = Server
palette-gpus = GPUs
palette-nics = NICs
palette-switches = Switches
palette-cpus = CPUs
palette-memory = RAM
palette-drives = Disks
palette-site = Raum
palette-fits = Passt in den gewählten Server
palette-unfit = Braucht anderes Gehäuse
palette-others = Weitere Teile
palette-nothing = Kein Teil passt zu „{ $query }“.
palette-hint = Zum Hinzufügen auf die Zeichenfläche ziehen oder doppelklicken. Ein Klick zeigt die Werte.

## The canvas

canvas-name = Zeichenfläche
canvas-empty = Ziehen Sie einen Server oder eine GPU hierher
canvas-empty-advice = Eine GPU bringt einen passenden Server mit. Die Budgets oben folgen jeder Änderung.
canvas-card = Karte: { $name }
canvas-wire = Links: { $name }
canvas-wire-hint = Zum Verkabeln auf einen Switch oder Server ziehen.
canvas-part-hint = Ein Doppelklick zeigt Werte und Quellen.
canvas-about-part = Werte und Quellen
canvas-hide = Dieses Netz ausblenden: { $name }
canvas-show = Dieses Netz einblenden: { $name }
hint-refused = Hier nicht möglich
hint-no-change = Kein Budget ändert sich
hint-add = { $part } hinzufügen
hint-site = { $part } an diesem Standort verwenden
hint-host = { $chassis } mit { $count } × { $part } hinzufügen
hint-swap = { $old } durch { $part } ersetzen
hint-quantity = Die Eingabetaste setzt { $count } × { $name }
hint-wire = Mit { $name } verkabeln: { $links }
hint-fit = { $count } × { $part }{ $servers ->
        [one] {""}
       *[other] {" "}in jeden der { $servers } Server
    } einbauen
hint-replace = { $servers ->
        [one] Auf
       *[other] Jeden der { $servers } Server auf
    } { $count } × { $part } umrüsten

## The inspector

inspector-back = Zurück zur Auswahl
inspector-none = Keine
inspector-of = von
inspector-no-limit = bei unbekanntem Limit
inspector-path = Anteil einer GPU an jedem Link
inspector-link = Über { $link }
inspector-weakest = Über { $link } (Engpass)
why-title = Warum { $value }?
why-back = Zurück zum vorigen Wert
why-close = Erklärung schließen
why-worked-out = Berechnet; ein Klick zeigt den Rechenweg
why-constant = Konstante
why-source = Quelle
project-title = Titel
project-client = Kunde
project-author = Ihre Firma
project-summary = Kurztext für das Angebot
project-production = Produktivbetrieb
project-production-help = Gibt an, ob ein Ausfall oder ein verfälschter Lauf ins Gewicht fällt. Schaltet die Prüfungen auf ECC, Reservenetzteile, USV und Support ein.
project-more = Budget, Daten und Support
project-budget = Budget
project-data = GPUs lesen
project-data-help = Was die GPUs lesen, bestimmt, wie schnell das Storage sein muss.
project-data-text = Text
project-data-images = Komprimierte Bilder
project-data-decoded = Dekodierte Bilder
project-data-video = Video
project-support = Teiletausch in
project-support-help = Die Frist des Supportvertrags für den Tausch eines defekten Teils.
group-quantity = Anzahl
group-per-rack = Je Rack
group-per-rack-help = Ohne Angabe wird nach Platz, Strom, Kühlung und Gewicht verteilt.
group-packed = { $count } (auto)
group-gpu-limit = GPU-Power-Limit
group-gpu-limit-help = Ein niedrigeres Limit spart Strom und Abwärme und kostet etwas Tempo.
group-name-and-model = Name und Modell
group-name = Name
group-model = Modell
group-parts = Teile
group-figures = Werte je Gerät
group-idle = Leerlaufleistung
group-typical = Typ. Leistung
group-maximum = Max. Leistung
group-supply-load = Last der Netzteile
group-supply-output = Netzteile liefern
group-ram = RAM
group-vram = GPU-Speicher
group-gpu-link = Zwischen den GPUs
group-lanes-used = Belegte PCIe-Lanes
group-lanes = PCIe-Lanes
group-gpu-slot = GPU-Slot
group-pcie = Gen{ $generation } x{ $lanes }, { $rate }
group-several = { $count } Gruppen
server-split = Einen Server abtrennen
build-gpus = Anzahl GPUs
build-cpus = Anzahl CPUs
build-dimms = Anzahl DIMMs
build-nics = Anzahl NICs
build-drives = Anzahl Laufwerke
build-remove = { $part } entfernen
build-bridges = NVLink-Brücken
build-network = Netz
build-placement = Sockel
build-both-sockets = Beide Sockel
build-socket = Sockel { $number }
build-raid = RAID
build-stripe = RAID 0
build-mirror = RAID 1 oder 10
build-raid5 = RAID 5
build-raid6 = RAID 6
build-tier = Klasse
build-fast = Schnell
build-capacity = Kapazität
build-archive = Archiv
build-help = Ziehen Sie Teile aus der Palette, um sie einzubauen oder zu tauschen.
part-about = Über { $part }
part-price-help = Ihr eigener Preis ersetzt in diesem Projekt den mitgelieferten.
part-fields = { $basis }: { $fields }
part-no-source = Ein generisches Teil ohne Quelle.
part-sources = { $count } { $count ->
        [one] Quelle
       *[other] Quellen
    }
part-edit = Generisches Teil ändern
fabric-switches = { $count } { $count ->
        [one] Switch
       *[other] Switches
    }
fabric-technology = Technik
fabric-technology-help = InfiniBand, RoCE und Ultra Ethernet übertragen Daten direkt zwischen GPUs. Einfaches Ethernet läuft über das Betriebssystem und ist viel langsamer.
fabric-switch = Switch
fabric-spine = Spine-Switch
fabric-shape = Topologie
fabric-shape-help = „Automatisch“ wählt die kleinste Topologie, die alle Ports verbindet.
fabric-automatic = Automatisch
fabric-back-to-back = Ohne Switch
fabric-one-switch = Ein Switch
fabric-pair = Ein Switch-Paar
fabric-two-tiers = Zweistufig
fabric-three-tiers = Dreistufig
fabric-oversubscription = Überbuchung
fabric-oversubscription-help = Wie viel mehr die Server senden können, als die Leafs weiterleiten. Bei 1:1 wartet nichts.
fabric-core-oversubscription = Zwischen Pods
fabric-core-oversubscription-help = Die Überbuchung der Spine-Uplinks in einer dreistufigen Fabric.
fabric-more = Rails, Ebenen und Kabel
fabric-layout = Aufbau
fabric-layout-help = Eine Rail verbindet die gleiche GPU jedes Servers über einen Switch. Bei Top-of-Rack teilen sich benachbarte Server einen Switch.
fabric-rails = Rail-optimiert
fabric-top-of-rack = Top-of-Rack
fabric-share = Rails teilen ein Leaf
fabric-share-help = Spart Switches, solange die Server nicht für jede Rail ein Leaf füllen.
fabric-fill = Leafs voll belegen
fabric-fill-help = Gibt den Servern die Ports, die nicht für Uplinks gebraucht werden. Das spart Switches, lässt aber keinen Platz für spätere Uplinks.
fabric-per-leaf = Server je Leaf
fabric-planes = Ebenen
fabric-planes-help = Getrennte Kopien der Fabric (Planes), auf die jeder Server seine Ports verteilt.
fabric-uplinks = Uplink-Rate
fabric-uplinks-help = Uplinks, die schneller sind als die NICs, brauchen weniger Kabel.
fabric-pod = Server je Pod
fabric-manager = Manager-Ports
fabric-manager-help = Leaf-Ports, die für einen Fabric-Manager frei bleiben. Der von NVIDIA belegt vier.
fabric-optics = Überall Glasfaser
fabric-optics-help = Sonst erhalten kurze Links Kupfer, das günstiger ist und weniger Strom braucht.
fabric-host-manager = Subnet-Manager auf Server
fabric-host-manager-help = InfiniBand braucht ein Programm, das Adressen und Routen vergibt. In kleinen Fabrics läuft es auf einem Managed Switch.
fabric-members = Server im Netz
fabric-detach = Lösen und selbst ändern
fabric-detach-help = Die Fabric folgt der Anzahl dieser Server, bis sie gelöst wird.
fabric-remove = Dieses Netz entfernen
bundle-links = { $count } { $count ->
        [one] Link
       *[other] Links
    }
bundle-each = Links je Gerät
bundle-pattern = Muster
bundle-pattern-help = Wer mit wem verbunden wird, wenn es mehrere Switches gibt.
bundle-rails = Eine Rail je Switch
bundle-blocks = Nachbarn gemeinsam
bundle-spread = Auf alle verteilt
bundle-more = Rate und Kabel
bundle-speed = Rate
bundle-longest = Längstes Kabel

## Findings

findings-title = Befunde
findings-errors = { $count } Fehler
findings-warnings = { $count } { $count ->
        [one] Warnung
       *[other] Warnungen
    }
findings-advice = { $count } { $count ->
        [one] Hinweis
       *[other] Hinweise
    }
findings-accepted = { $count } akzeptiert
findings-none = Keine Fehler oder Warnungen
findings-nothing-yet = Was am Entwurf nicht stimmt, erscheint hier mit einer Abhilfe.
findings-show = Zeigen
findings-why = Warum?
findings-accept = Akzeptieren…
findings-reopen = Wieder öffnen
findings-reason = Akzeptiert: { $reason }
findings-accept-title = Diesen Befund akzeptieren
findings-accept-help = Ihre Begründung steht im Angebot. Der Befund kehrt zurück, wenn das Problem wächst.
findings-accept-reason = Begründung
findings-accept-confirm = Akzeptieren

## The network and price views

net-cables = Kabel und Optiken
net-storage = Storage
net-none = Hier ist noch nichts verkabelt
net-none-advice = Lassen Sie Rackwright Switches und Kabel wählen, oder verkabeln Sie die Karten im Entwurf selbst.
net-no-servers = Fügen Sie dem Entwurf zuerst Server hinzu.
net-makeup = Woraus es besteht
net-carries = Was es überträgt
net-injection = Senderate aller Server
net-bisection = Bisektion
net-bisection-bound = Bisektion, höchstens
net-oversubscription = Höchste Überbuchung
net-latency = Latenz über { $hops } { $hops ->
        [one] Switch
       *[other] Switches
    }
net-spare = Freie Ports
net-manager = Subnet-Manager
net-manager-appliance = Auf Fabric-Manager
net-manager-host = Auf einem Server
net-manager-switch = Auf Managed Switch
net-failures = Wenn etwas ausfällt
net-roce = RoCE-Parameter
net-roce-note = Startwerte für die Abstimmung vor Ort, keine Ergebnisse. Ein Klick auf eine Zeile zeigt, wie ihr Headroom berechnet wurde.
net-buffers = Passt der Headroom in den Puffer?
net-counters = Was zu überwachen ist
net-cables-note = Die Längen folgen dem Raumplan und sind auf lieferbare Längen aufgerundet.
net-cables-export = Alle Ports exportieren
net-tiers = Kapazität je Klasse
net-tiers-note = Die nutzbare Kapazität gilt nach RAID und vor dem Abzug für das Dateisystem.
net-throughput = Daten für die GPUs
price-export = Excel-Export
price-empty = Noch nichts zu kalkulieren
price-empty-advice = Fügen Sie dem Entwurf einen Server hinzu, dann stehen hier seine Teile, Kabel und Racks.
command-commands = Befehl suchen…
command-present = Präsentieren
command-glossary = Glossar
commands-search = Befehl, Ansicht, Teil oder Rack eingeben
commands-none = Nichts heißt so. Versuchen Sie weniger Buchstaben.
commands-fix = Abhilfe
commands-budget = Bilanz
commands-select = Auswählen
commands-add = Hinzufügen
commands-wire = { $from } mit { $to } verbinden
presenting-stop = Präsentation beenden
presenting-option = Nächste Option zeigen
presenting-phase = Nächste Phase zeigen
help-tabs = Zu einer Ansicht wechseln
help-steps = Ansicht beim Präsentieren wechseln
help-keyboard = Tab erreicht jedes Element und jede Karte. „Befehl suchen“ kann auch Geräte hinzufügen, auswählen und verbinden. Die Pfeiltasten bewegen die Auswahl oder die Ansicht.
menu-export = Export
