## Help

cli-help-about = GPU-Server und Cluster ohne Fenster auslegen
cli-help-statuses = Exit-Status: 0 bei Erfolg, 1 wenn report Fehler im Entwurf findet, 2 bei ungültiger Eingabe.
cli-help-new = Ein Projekt mit Servern in Grundausstattung schreiben, verkabelt und in Racks
cli-help-report = Budgets, Netze und Befunde eines Projekts ausgeben
cli-help-export = Angebot, Stückliste, Kabelliste, Diagramm oder Dateien für NetBox oder Slurm schreiben
cli-help-estimate = Tempo und Speicherbedarf für jede Zeile einer Tabelle vorhersagen
cli-help-catalog = Die mitgelieferten Teile und Modelle mit ihren IDs auflisten
cli-help-json = JSON ausgeben
cli-help-server = Der Server, mit seiner ID im Katalog
cli-help-count = Anzahl der Server
cli-help-project-output = Die zu schreibende Projektdatei
cli-help-switch = Der Switch, mit seiner ID; ohne Angabe einer, der zu den Servern passt
cli-help-oversubscription = Überbuchung der Leaf-Uplinks, etwa 2 oder 2:1
cli-help-planes = Getrennte Kopien der Fabric
cli-help-manager-ports = Leaf-Ports, die für einen Fabric-Manager frei bleiben
cli-help-per-rack = Genau so viele Server je Rack, auch über dessen Limits hinaus
cli-help-feeds = Einspeisungen je Rack
cli-help-phases = Phasen je Einspeisung
cli-help-volts = Spannung je Einspeisung, bei drei Phasen zwischen den Außenleitern
cli-help-amps = Absicherung je Einspeisung
cli-help-derating = Der Anteil der Absicherung, den eine Dauerlast nutzen darf, etwa 0.8
cli-help-rack-cooling = Die Abwärme, die der Raum aus der Luft eines Racks abführt
cli-help-client = Der Name des Kunden für das Angebot
cli-help-project = Die Projektdatei
cli-help-option = Die Option, mit Name oder Buchstabe; ohne Angabe die aktuelle
cli-help-phase = Die Phase; 0 ist die Erstbeschaffung
cli-help-export-output = Die zu schreibende Datei: .pdf, .xlsx, .csv, .svg, .drawio, .zip oder .conf; für NetBox auch ein Ordner
cli-help-what = Was geschrieben wird; ohne Angabe entscheidet die Endung, und .xlsx oder .csv ist die Stückliste
cli-help-lang = Die Sprache des Exports
cli-help-date = Das Datum des Angebots; ohne Angabe heute
cli-help-table = Die Art der Fälle
cli-help-cases = Eine Tabelle mit Kopfzeile und einer Zeile je Fall

## Refusals

cli-error = Fehler: { $text }
cli-warning = Warnung: { $text }
cli-number-range = erwartet wird eine Zahl von { $lowest } bis { $highest }
cli-no-server = Der Katalog enthält keinen Server „{ $id }“. Seine Server sind { $known }.
cli-no-switch = Der Katalog enthält keinen Switch „{ $id }“. Seine Switches sind { $known }.
cli-no-option = Das Projekt hat keine Option „{ $name }“. Seine Optionen sind { $known }.
cli-no-phase = Das Projekt hat keine Phase { $phase }. { $last ->
        [0] Es hat nur Phase 0, die Erstbeschaffung.
       *[other] Seine Phasen reichen von 0, der Erstbeschaffung, bis { $last }.
    }
cli-no-fault = Nichts in diesem Entwurf heißt „{ $name }“. Ausfallen können: { $known }.
cli-wrong-extension = Die Dateiendung muss zum Export passen: .pdf für das Angebot, .xlsx oder .csv für Stück- oder Kabelliste, .svg oder .drawio für das Diagramm, .zip oder ein Ordner mit --what netbox und .conf für Slurm.
cli-no-language = Diese Version von Rackwright kann nicht in „{ $tag }“ schreiben. --lang erlaubt: { $known }.
cli-no-output = In die Standardausgabe kann nicht geschrieben werden: { $detail }.
cli-row-problem = Zeile { $row }: { $problem }
cli-rows-unanswered = { $count ->
        [one] Es gibt keine Schätzung für { $first }
       *[other] Für { $count } Zeilen gibt es keine Schätzung. Die erste ist { $first }
    }

## Results

cli-written = { $file } geschrieben.
cli-project-written = { $file } geschrieben: { $size }.
cli-size = { $gpus } { $gpus ->
        [one] GPU
       *[other] GPUs
    } in { $servers } { $servers ->
        [one] Server
       *[other] Servern
    }{ $racks ->
        [0] { "" }
        [one] { " " }und 1 Rack
       *[other] { " " }und { $racks } Racks
    }
cli-choice = Option { $option }, Phase { $phase }
cli-heat = Abwärme
cli-indicative-price = Richtpreis
cli-equipment = Geräte
cli-no-findings = Keine Befunde.
cli-finding = { $title }. { $detail }
cli-accepted = Akzeptiert: { $reason }
cli-fix = Abhilfe: { $fix }
cli-id = ID
cli-name = Name
cli-kind-server = Server
cli-kind-gpu = GPUs
cli-kind-cpu = CPUs
cli-kind-memory = RAM
cli-kind-nic = Netzadapter
cli-kind-drive = Laufwerke
cli-kind-switch = Switches
cli-kind-cable = Kabel und Module
cli-kind-rack = Racks
cli-kind-pdu = PDUs
cli-kind-ups = USVs
cli-kind-coolant-unit = CDUs
cli-kind-model = Modelle
