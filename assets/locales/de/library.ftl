file-not-a-library = Es ist keine Rackwright-Teilebibliothek

## The library

library-command = Meine Teile…
library-title = Meine Teile
library-mine = Meine Bibliothek
library-catalog = Katalog
library-own = Eigenes
library-search = Nach Name, Hersteller oder Art suchen
library-new = Neues Teil
library-done = Fertig
library-empty = Noch keine eigenen Teile
library-empty-advice = Beschreiben Sie ein neues Teil, oder kopieren Sie das ähnlichste aus dem Katalog und ändern Sie, was abweicht. Ihre Teile erscheinen in der Palette jedes Projekts.
library-copy-from-catalog = Aus dem Katalog kopieren
library-edit-one = { $part } bearbeiten
library-copy-one = { $part } kopieren und bearbeiten
library-export-one = { $part } exportieren
library-delete-one = { $part } löschen
library-delete-title = Dieses Teil löschen?
library-delete-question = „{ $part }“ wird endgültig aus Ihrer Bibliothek entfernt. Projekte, die es verwenden, behalten ihre Kopie.
library-in-use = Dieses Teil wird in { $servers } verwendet. Entfernen Sie es zuerst dort.
library-saved = { $part } ist in Ihrer Bibliothek.
library-unread = Ihre Bibliothek lässt sich nicht öffnen und wird daher nicht verändert
library-read-again = Erneut lesen
library-set-aside = Beiseitelegen und neu beginnen
library-moved = Die alte Datei heißt jetzt { $file }.

## Sharing

library-file-kind = Teilebibliothek
library-export-all = Alle exportieren…
library-export-title = Teile exportieren
library-exported = { $count } { $count ->
        [one] Teil
       *[other] Teile
    } nach { $file } exportiert.
library-own-file = Diese Datei ist Ihre Bibliothek selbst. Wählen Sie einen anderen Namen.
library-import = Importieren…
library-import-title = Teile importieren
library-import-now = Importieren
library-imported = { $count ->
        [0] Die Datei enthält nichts Neues.
        [one] Ein Teil importiert.
       *[other] { $count } Teile importiert.
    }
library-clashes = Ihre Bibliothek enthält { $count ->
        [one] ein Teil
       *[other] { $count } Teile
    } aus dieser Datei in anderer Fassung. Wählen Sie, was bleibt.
library-my-version = Meine Fassung
library-their-version = In der Datei
library-keep-mine = Meine behalten
library-take-theirs = Ersetzen
library-keep-both = Beide behalten
library-for-all = Für alle:

## In the inspector and on the canvas

library-edit = In meiner Bibliothek bearbeiten
library-keep = In meine Bibliothek übernehmen
library-copy = Als eigenes Teil kopieren
library-compare = Projektkopie weicht ab: vergleichen
library-offer-cable = In diesem Projekt zulassen
library-drop = Aus diesem Projekt entfernen
library-hint-cable = { $part } für die Verkabelung zulassen
library-no-source = Es wurde keine Quelle angegeben.

## Updating a project's copies

library-update-command = Teile aus dem Katalog aktualisieren…
library-update-title = Teile aus dem Katalog aktualisieren
library-update-lead = In diesem Projekt { $count ->
        [one] weicht die Kopie eines Teils
       *[other] weichen die Kopien von { $count } Teilen
    } vom Katalog oder von Ihrer Bibliothek ab. Es ändert sich nur, was Sie übernehmen.
library-update-one = Neue Fassung von { $part } übernehmen
library-update-take = { $count ->
        [0] Aktualisieren
        [one] Ein Teil aktualisieren
       *[other] { $count } Teile aktualisieren
    }
library-updated = { $count ->
        [one] Ein Teil
       *[other] { $count } Teile
    } aktualisiert.
library-up-to-date = Die Teile dieses Projekts stimmen mit dem Katalog und Ihrer Bibliothek überein.
library-tick-all = Alle wählen
library-tick-none = Keines wählen
library-in-project = In diesem Projekt
library-newer = Neu
library-changed-here = Sie haben dieses Teil in diesem Projekt geändert. Die Aktualisierung verwirft Ihre Werte.
library-sources = Quellen
library-notes-on-trust = Angaben zu den Werten
library-revised = Überarbeitet
library-effect = Wirkung auf diese Option
library-now = Jetzt
library-after = Danach
library-effect-note = Alle Optionen nutzen diese Teile. In diesem Projekt eingegebene Preise bleiben. „Rückgängig“ nimmt die ganze Aktualisierung zurück.

## The form

library-new-title = Neues Teil: { $kind }
library-edit-title = Teil bearbeiten: { $kind }
library-copy-name = { $name } (Kopie)
library-vendor = Hersteller
library-generic = generisch
library-name = Name
library-short-name = Kurzname
library-short-name-hint = Für enge Stellen, etwa einen Slot auf der Zeichenfläche.
library-same-name = wie der Name
library-price = Listenpreis
library-price-hint = Je Stück, in US-Dollar. Kunden sehen ihn, tragen Sie also nicht Ihren Einkaufspreis ein. Preise in der Projektwährung geben Sie im Projekt ein.
library-source = Quelle Ihrer Werte
library-source-help = Sie bleibt beim Teil, und Kunden können sie sehen.
library-source-example = Adresse oder Titel eines Datenblatts, oder eine Messung
library-needed = nötig
library-missing = Bitte ausfüllen.
library-choose-one = Wählen Sie mindestens eines.
library-faults = { $count ->
        [one] Ein Feld ist
       *[other] { $count } Felder sind
    } noch zu prüfen.
library-suggestions = Bekannte Werte: { $field }
library-add-one = Hinzufügen…
library-yours = Ihr Wert
library-doubtful = Annahme oder unbestätigt
library-tip-yours = Ihr Wert. Ein Klick kennzeichnet ihn als Annahme.
library-tip-assumed = Eine Annahme, die im Angebot so ausgewiesen wird. Ändern Sie den Wert oder bestätigen Sie ihn per Klick.
library-tip-doubtful = Nicht anhand der Herstellerunterlagen geprüft. Ändern Sie den Wert oder bestätigen Sie ihn per Klick.
library-tip-published = Aus den Quellen des Katalogteils. Ein Klick bestätigt ihn als Ihren Wert.
library-save = In Bibliothek speichern
library-discard-title = Änderungen verwerfen?
library-discard-question = Ihre Eingaben zu diesem Teil sind nicht gespeichert.
library-discard = Verwerfen
library-keep-editing = Weiter bearbeiten

## Kinds of part

kind-server = Server
kind-gpu = GPU
kind-cpu = CPU
kind-dimm = DIMM
kind-nic = NIC
kind-drive = Laufwerk
kind-switch = Switch
kind-cable = Kabel oder Optik
kind-rack = Rack
kind-pdu = PDU
kind-ups = USV
kind-coolant-unit = CDU

## Headings of the form

heading-board = Mainboard
heading-card = Karte
heading-chassis = Gehäuse
heading-ends = Enden
heading-links = Links
heading-load = Gewicht und Last
heading-memory = Speicher
heading-memory-and-compute = Speicher und Rechenleistung
heading-module = Modul
heading-nics-and-drives = NICs und Laufwerke
heading-power = Stromversorgung
heading-processor = Prozessor
heading-rating = Nennwerte
heading-size = Maße
heading-slots = Slots
heading-speed-and-power = Tempo und Leistung
heading-switching = Switching

## Fields. A message that ends in -hint explains the one without it.

part-advertised-gb = Speicher laut Hersteller
part-architecture = Architektur
part-architecture-hint = Die Prognosen sind für Ampere, Ada, Hopper, Blackwell und CDNA kalibriert. Andere gelten als unkalibriert und erhalten eine weite Spanne.
part-asic = Switch-Chip
part-bf16-hint = Ohne Sparsity. Datenblätter nennen oft das Doppelte.
part-board-power-hint = Mainboard und Management, ohne CPUs, Speicher, Karten und Lüfter.
part-breakout-ports = Ports nach Aufteilung
part-breakout-speed = Aufteilbar auf
part-breakout-speed-hint = Eine niedrigere Rate, bei der die Buchsen mehr Ports ergeben.
part-cage = Buchse
part-cages = Buchsen
part-cages-hint = Die Steckplätze an der Front. Eine Twin-Port-Buchse hat zwei Ports.
part-chipset-lanes = Chipsatz-Lanes
part-chipset-lanes-hint = Lanes für NICs und Laufwerke, die nicht von der CPU kommen.
part-consumer = Desktop-Karte
part-consumer-hint = Ihre Treiberlizenz schließt Rechenzentren aus.
part-driver-mib-hint = Was der Treiber meldet. Solange der Wert unbekannt ist, wird er aus der Herstellerangabe geschätzt.
part-endurance = Haltbarkeit
part-endurance-hint = Vollständige Schreibvorgänge pro Tag.
part-ethernet-speed = Rate bei Ethernet
part-ethernet-speed-hint = Wie die Portrate, außer wenn sich jeder Port bei Ethernet teilt.
part-factory-built = Fest konfiguriertes System
part-factory-built-hint = Ein fest konfiguriertes System nimmt nur die dafür wählbaren GPUs auf.
part-fp4-hint = Ohne Sparsity. 0, wenn die GPU es nicht kann.
part-fp8-hint = Ohne Sparsity. 0, wenn die GPU es nicht kann.
part-fp64-matrix-hint = 0, wenn die GPU es nicht kann.
part-gpu-forms = GPU-Bauformen
part-gpu-power-limit = Leistungsgrenze je GPU
part-gpu-slot-width-hint = In Slots.
part-has-uplinks = Eigene Uplink-Ports
part-head = Stecker am Kopf
part-head-power = Leistung am Kopf
part-height-hint = In Höheneinheiten, aufgerundet. Ein Tower darf 0 haben.
part-idle-power = Leistung im Leerlauf
part-in-network-reduction = Reduktion im Netz
part-interface = Schnittstelle
part-kind = Art
part-lanes = PCIe-Lanes
part-lanes-paired-hint = Je Sockel, nach Abzug der Lanes zwischen beiden.
part-leg = Stecker je Abzweig
part-leg-power = Leistung je Abzweig
part-legs = Abzweige
part-legs-hint = Einer, sofern sich das Kabel nicht teilt.
part-link-bandwidth-hint = Von einer GPU zu allen anderen. Datenblätter addieren oft beide Richtungen.
part-link-speed = Rate je Link
part-links = Anzahl Links
part-medium = Medium
part-memory-bandwidth-hint = Einer GPU, eines CPU-Sockels oder eines Speicherkanals.
part-needed = Nötige Netzteile
part-needed-hint = Das N der Redundanz N+M.
part-nodes = Hosts im Gehäuse
part-nodes-hint = Die Einschübe eines Rack-Systems, sonst einer.
part-own-ports = Eigene Netzports
part-part-number = Artikelnummer
part-pcie-generation-hint = Die Generation, etwa 5.
part-port-speed = Portrate
part-priced-with-parts = Preis enthält diese Teile
part-quantity = Anzahl
part-role = Rolle
part-slot-width-hint = In Slots.
part-socket-hint = Eine CPU passt in einen Server, dessen Sockel genauso heißt.
part-spinning = Festplatte
part-subnet-manager = Mit Subnet Manager
part-threads = Threads
part-throttles = Drosselt bei Netzteilausfall
part-throttles-hint = Ob der Server mit zu wenigen Netzteilen langsamer wird, statt auszufallen.
part-throughput-hint = Was die Karte über alle Ports zusammen überträgt.
part-twin-port-cages = Twin-Port-Buchsen
part-twin-port-cages-hint = Ob sich je zwei Compute-NICs eine Buchse teilen.
part-uplinks = Uplinks
part-usable-depth = Nutztiefe
part-usual-power = Typisch, ohne Optiken
part-weighed-with-parts = Gewicht mit Bestückung
part-width = Breite

## Choices

choice-none = keine
choice-any = beliebig
choice-as-cpu = wie die CPU
choice-spread = verteilt
choice-assembly = Kabel mit Steckern
choice-transceiver = Transceiver
choice-fibre = Glasfaser
choice-osfp-flat = OSFP, flach
choice-osfp-finned = OSFP, gerippt
choice-racked = Rackeinbau
choice-soldered = Verlötet
choice-small = 2,5″
choice-large = 3,5″
choice-optional = Optional
choice-host = Durch den Server
choice-passive = Passiv
choice-active = Eigener Lüfter
choice-liquid = Flüssigkeit
choice-xgmi = xGMI-Mesh
choice-roce = RoCE-Mesh
choice-direct = PCIe, direkt
choice-pcie-switch = PCIe-Switches
choice-link-switch = Link-Switches
choice-copper = Kupfer
choice-multimode = Multimode
choice-single-mode = Singlemode, parallel
choice-duplex = Singlemode, Duplex
