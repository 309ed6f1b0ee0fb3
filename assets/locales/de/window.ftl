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
payments-title = Zahlungen
payments-due = Fällig
payments-order = { $share } mit der Bestellung, { $date }
payments-delivery = { $share } bei Lieferung, { $date }
payments-handover = { $share } bei Übergabe, { $date }
payments-cash = Ausgaben nach Jahren
payments-year = Jahr
payments-offer = Angebot
payments-renewals = Verlängerungen
payments-running = Betrieb
payments-phases = Spätere Phasen
payments-assumed = Diese Anteile sind angenommen, bis sie vereinbart werden.
payments-running-note = Der Betrieb umfasst Strom und die von Ihnen genannten Kosten, für { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    } ab Übergabe, zu heutigen Preisen.
payments-phases-note = Der Betrieb späterer Phasen ist nicht enthalten.
offer-title = Lieferung und Support
offer-lead = Das System ist { $weeks ->
        [one] binnen einer Woche
       *[other] binnen { $weeks } Wochen
    } nach der Bestellung betriebsbereit.
offer-slowest = Am längsten dauert mit { $weeks ->
        [one] einer Woche
       *[other] { $weeks } Wochen
    } die Lieferung von { $part }.
offer-lead-assumed = Die Lieferzeiten sind angenommen, bis die Lieferanten sie bestätigen.
offer-step-delivery = Lieferung
offer-step-delivery-done = Alle Geräte sind bei Ihnen eingetroffen.
offer-step-handover = Übergabe
offer-step-handover-done = Jeder Abnahmetest ist bestanden, und das System ist betriebsbereit.
offer-software = Software
offer-support = Support
offer-provided = Sie stellen
offer-excluded = Nicht enthalten
offer-energy = Energie und CO₂
software-base = Das System ist für { $list } geplant.
software-uses = Dazu kommen { $list }.
software-for = { $name } { $purpose ->
        [serving] für das Sprachmodell
        [chat] als Chat-Seite
        [index] zur Suche in Ihren Dokumenten
        [speech] zur Spracherkennung
        [training] für das Training
        [tuning] für das Nachtraining
        [simulation] unter Ihrem eigenen Löser
        [notebooks] für Notebooks
        [sharing] zur Verteilung der Aufträge
        [monitoring] zur Überwachung
       *[media] für Bild- und Medienmodelle
    }
software-free = Dafür fallen keine Lizenzgebühren an, doch jedes KI-Modell hat eigene Bedingungen.
software-free-but-run-ai = Davon kostet nur Run:ai Lizenzgebühren, und jedes KI-Modell hat eigene Bedingungen.
software-quoted = Das Angebot enthält außerdem { $list }.
offer-warranty-is = { $years ->
        [0] Für neue Geräte gilt nur die gesetzliche Gewährleistung
        [one] Die Herstellergarantie deckt neue Geräte ein Jahr lang
       *[other] Die Herstellergarantie deckt neue Geräte { $years } Jahre lang
    }
offer-support-is = { $level ->
        [office] Wir leisten Support zu Bürozeiten, und Sie betreiben das System
        [always] Wir leisten Support rund um die Uhr, und Sie betreiben das System
        [managed] Wir betreiben, überwachen und aktualisieren das System, sodass Sie kein Linux-Personal brauchen
       *[warranty] Sie betreiben das System selbst und wenden sich bei Defekten an den Hersteller
    }
offer-replaced = Ein defektes Teil wird binnen { $hours } h ersetzt
offer-contract-needed = Der Entwurf setzt voraus, dass Teile binnen { $hours } h ersetzt werden, was einen Supportvertrag erfordert.
offer-support-years = Das Angebot enthält { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    } Support.
offer-provide-outlet = Für jeden Rechner einen Stromkreis ({ $circuit }) und einen Raum, der { $power } Wärme abführen kann.
offer-provide-racks = Die Fläche für { $racks ->
        [one] ein Rack
       *[other] { $racks } Racks
    }, mit Strom und Kühlung für { $power }.
offer-provide-water = Dazu gehört Kühlwasser.
offer-provide-access = Außerdem brauchen wir einen Anschluss an Ihr Netz, Zugang zum Raum und eine Person, die das System abnehmen kann.
offer-provide-own = Dies haben Sie bereits oder verzichten darauf: { $list }.
offer-without-installation = die Installation der Geräte und ihrer Software
offer-without-works = Bau-, Elektro- und Kältearbeiten
offer-without-ups = Batterien gegen Stromausfälle (USV)
offer-without-data = Umzug und Sicherung Ihrer Daten
offer-energy-is = Bei { $utilisation } Auslastung braucht das System mit Kühlung { $energy } im Jahr. Das verursacht { $tonnes } CO₂-Äquivalent, bei { $grams } g je kWh ({ $source }). Die Herstellung der Geräte ist nicht mitgezählt.
offer-grid-country = { $country } { $year }, nach Ember und Our World in Data
offer-grid-world = angenommen: der Weltdurchschnitt
offer-grid-own = Ihr eigener Bezug
offer-tax-number-is = Steuernummer { $number }
clauses-title = Antworten auf Ihre Ausschreibung
clauses-text = Klausel
clauses-answer = Unsere Antwort
clauses-status = Status
clauses-priced-apart = Die Preise stehen in einem eigenen Teil.
clause-complies = Erfüllt
clause-partly = Teilweise
clause-deviates = Nicht erfüllt
clause-noted = Zur Kenntnis
clause-open = Unbeantwortet
clause-figure = { $name }: { $found }.
clause-figure-asked = { $name }: { $found } (verlangt: { $asked }).
clause-tally = Es gibt { $count ->
        [one] eine Klausel
       *[other] { $count } Klauseln
    }: { $list }.
clause-counted = { $count } { $stance ->
        [complies] erfüllt
        [partly] teilweise erfüllt
        [deviates] nicht erfüllt
        [noted] zur Kenntnis genommen
       *[open] unbeantwortet
    }
evidence-gpus = GPUs
evidence-memory-per-gpu = Speicher der kleinsten GPU
evidence-memory-per-server = RAM des kleinsten Rechenservers
evidence-storage = Nutzbarer Speicher
evidence-storage-rate = Leserate des Speichers
evidence-network-per-server = Rechennetz je Server
evidence-racks = Racks
evidence-power = Maximale Leistung
evidence-rack-power = Leistung des vollsten Racks
evidence-rack-weight = Gewicht des schwersten Racks
evidence-price = Preis
evidence-delivery-weeks = Wochen bis zur Übergabe
evidence-warranty-years = Jahre Garantie
evidence-replacement-hours = Stunden bis zum Teiletausch
evidence-unmet-requirements = Unerfüllte Anforderungen
clauses-empty = Der Text enthält keine Klausel.
clauses-too-many = Das ergäbe { $count } Klauseln, und ein Projekt fasst höchstens { $limit }.
clauses-too-long = Klausel { $number } ist länger als { $limit } Zeichen. Prüfen Sie, ob die folgenden Klauseln mit ihrer Nummer beginnen.
offer-tab-pages = Seiten
offer-tab = Konditionen
clauses-tab = Ausschreibung
clauses-paste = Klauseln einer Ausschreibung hinzufügen
clauses-paste-help = Kopieren Sie die nummerierten Klauseln aus der Ausschreibung hierher. Jede erhält dann eine Antwort und, wo es passt, eine Zahl des Entwurfs.
clauses-box = Text der Klauseln
clauses-example = 4.1 Kein Rack darf mehr als 40 kW aufnehmen.
clauses-add = Diese Klauseln hinzufügen
clauses-accept-figures = { $count ->
        [one] Die eine mit passender Zahl erfüllen
       *[other] Die { $count } mit passenden Zahlen erfüllen
    }
clauses-remove-all = Alle entfernen
clauses-remove = Klausel { $number } entfernen
clauses-figure = Zahl zu Klausel { $number }
clauses-limit = Grenze der Klausel { $number }
clauses-remark = Antwort auf Klausel { $number }
clauses-remark-hint = Ihre Antwort
clauses-no-figure = Keine Zahl
clauses-at-least = Mindestens
clauses-at-most = Höchstens
offer-confirm = Konditionen bestätigen
offer-assumed-note = Ein Punkt markiert einen üblichen Wert, den das Angebot als angenommen ausweist.
offer-confirmed-note = Das Angebot nennt diese Konditionen als Ihre.
offer-rewrite-note = Um Software, Beistellungen oder Ausschlüsse zu ändern, klicken Sie unter Seiten auf den Absatz.
offer-ordered = Bestellung bis
offer-lead-time = Lieferzeit
offer-lead-help = Von der Bestellung bis zur Lieferung. Ein Teil kann in seiner Zeile unter Preis eine eigene haben.
offer-part-lead-help = Von der Bestellung bis zur Lieferung dieses Teils. Das langsamste Teil bestimmt die Termine.
offer-usual = Wie üblich
offer-weeks = Wochen
offer-days = Tage
offer-years = Jahre
offer-installation-days = Arbeitstage für den Aufbau
offer-arrives = Geräte treffen ein
offer-on-order = Mit der Bestellung
offer-on-delivery = Bei Lieferung
offer-on-handover = Bei Übergabe
offer-services = Garantie und Leistungen
offer-warranty = Garantie
offer-level-name = Supportstufe
offer-level = { $level ->
        [office] Bürozeiten
        [always] Rund um die Uhr
        [managed] Wir betreiben es
       *[warranty] Nur Garantie
    }
offer-installation-price = Preis der Installation
offer-support-price = Preis des Supports pro Jahr
offer-not-quoted = Nicht angeboten
offer-country = Land
offer-world = Weltdurchschnitt
offer-grams = Eigener Strombezug
offer-grams-help = Gramm CO₂-Äquivalent je kWh laut Stromvertrag des Kunden. Der Wert ersetzt den des Landes.
offer-tonnes = CO₂-Äquivalent pro Jahr
offer-address = Anschrift
offer-tax-number = Steuernummer
offer-contact = Telefon oder E-Mail
offer-warning-open = { $count ->
        [one] Eine Klausel der Ausschreibung hat
       *[other] { $count } Klauseln der Ausschreibung haben
    } keine Antwort.
offer-warning-deviating = Das Angebot erfüllt { $count ->
        [one] eine Klausel
       *[other] { $count } Klauseln
    } der Ausschreibung nicht ganz.
offer-warning-rent = Diese GPUs zu mieten wäre günstiger als sie zu kaufen. Die Zahlen stehen unter Preis, bei den Gesamtkosten.
offer-warning-api = Eine API könnte diese Arbeit für weniger erledigen, als der Besitz kostet. Seien Sie bereit, den Kauf zu begründen.
offer-warning-support = Das Angebot verspricht Support, doch der Preis hat keine Position dafür.
offer-warning-assumed = Einige Konditionen sind nur angenommen und so gekennzeichnet.
offer-warning-seller = Die Anschrift oder Steuernummer Ihrer Firma fehlt.
why-back = Zurück zum vorigen Wert
why-close = Erklärung schließen
why-worked-out = Berechnet; ein Klick zeigt den Rechenweg
why-constant = Konstante
why-source = Quelle
project-title = Titel
project-client = Kunde
project-author = Ihre Firma
project-summary = Kurztext für das Angebot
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
