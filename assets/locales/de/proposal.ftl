## The cover

proposal-kind = Angebot
proposal-budgetary = Richtpreisangebot
proposal-title = { $gpus ->
        [0] Rechnersystem
       *[other] { $servers ->
            [one] { $racks ->
                [0] GPU-Workstation
               *[other] { $gpus }-GPU-System
            }
           *[other] Cluster mit { $gpus } GPUs
        }
    }
proposal-squares = { $each ->
        [one] Jedes Quadrat ist eine GPU.
       *[other] Jedes Quadrat steht für { $each } GPUs.
    }
proposal-for = Erstellt für
proposal-by = Erstellt von
proposal-option = Option
proposal-phase-month = (nach dem Ausbau in Monat { $month })
proposal-date = Datum
proposal-contents = Inhalt
proposal-annexes = Anhänge
proposal-equipment = Die Geräte im Einzelnen
proposal-cover = Deckblatt
proposal-page = { $date } · Seite { $page } von { $pages }

## Summary

proposal-summary = Zusammenfassung
proposal-empty = Der Entwurf enthält noch keine Geräte.
proposal-hosts = { $form ->
        [tower] { $count ->
            [one] eine Workstation
           *[other] { $count } Workstations
        }
        [system] { $count ->
            [one] ein Rack-Scale-System
           *[other] { $count } Rack-Scale-Systeme
        }
       *[server] { $count ->
            [one] einen Server
           *[other] { $count } Server
        }
    }
proposal-size = Der Entwurf umfasst { $hosts } mit { $models }.
proposal-size-no-gpus = Der Entwurf umfasst { $models }, ohne GPUs.
proposal-besides = Er umfasst auch { $list }.
proposal-size-no-servers = Der Entwurf enthält Switches, aber noch keine Server.
proposal-cpu-servers = { $count ->
        [one] Ein weiterer Server übernimmt die CPU-Aufgaben.
       *[other] Weitere { $count } Server übernehmen die CPU-Aufgaben.
    }
proposal-other-servers = { $count ->
        [one] einen Infrastrukturserver
       *[other] { $count } Infrastrukturserver
    }
proposal-switches = { $count ->
        [one] einen Switch
       *[other] { $count } Switches
    }
proposal-network-failures = Wenn ein Switch oder eine Verbindung ausfällt
proposal-advice-in-short = Unsere Prüfungen geben außerdem diese Hinweise: { $list }.
proposal-power = Die Geräte nehmen bei typischer Last { $typical } auf, höchstens { $maximum }.
proposal-power-partly = Die maximale Leistungsaufnahme beträgt mindestens { $maximum }; für einige Teile ist sie unbekannt.
proposal-price-indicative = Zu Richtpreisen beläuft sich das Angebot auf { $total }.
proposal-price-quoted = Das Angebot beläuft sich auf { $total }.
proposal-price-unknown = Für die Hardware liegen noch keine Preise vor.
proposal-key-gpus = { $count ->
        [one] GPU
       *[other] GPUs
    }
proposal-key-servers = { $count ->
       *[other] Server
    }
proposal-outcome = Was das System leistet
proposal-budgets = Bedarf und Kapazität

## The system

proposal-system = Das System
proposal-memory = Insgesamt stehen { $vram } GPU-Speicher und { $ram } Arbeitsspeicher zur Verfügung.
proposal-unified-memory = { proposal-memory } Wo sich GPU und Prozessor den Speicher teilen, ist er in beiden Zahlen enthalten.
proposal-diagram-note = Jede Karte steht für eine Gruppe gleicher Geräte, jede Linie für alle Links zwischen zwei Gruppen.
proposal-pods = Pods
proposal-pods-lead = Das Compute-Netz hat { $count } Pods mit jeweils eigenen Leafs und Spines. Ein Pod umfasst bis zu { $servers } Server in { $racks ->
        [one] einem Rack
       *[other] { $racks } Racks
    }.
proposal-role = Rolle
proposal-model = Modell
proposal-maximum-each = Max. Leistung je Gerät
proposal-each-server = { $count ->
        [one] { $name }
       *[other] { $name }: { $count } baugleiche Geräte
    }
proposal-supporting = Infrastrukturserver
proposal-build = Ausstattung
proposal-at-a-glance = Auf einen Blick

## Performance

proposal-performance = Rechenleistung
proposal-performance-lead = Diese Werte sind Schätzungen für die geplante Hardware und Vernetzung, keine Zusicherungen. Die wahrscheinliche Spanne steht jeweils in Klammern und ist an der Kurve schattiert.
proposal-estimates = Dies sind Schätzungen, keine Zusicherungen. Die wahrscheinliche Spanne steht in Klammern.
proposal-runs-on = Der Workload nutzt { $hardware }{ $count ->
        [0] { "" }
       *[other] , verbunden über { $links }
    }.
proposal-oversubscribed = { $name } ({ $ratio } überbucht)
proposal-replicas = Für die Inferenz nutzt das Modell { $replicas }.
proposal-goal-targets = Die Zielwerte werden damit { $verdict ->
        [met] erreicht
       *[missed] verfehlt
    }.
proposal-goal-spare = Bei einem Serverausfall werden die Zielwerte verfehlt, mit allen Servern dagegen erreicht.
proposal-test-load = Last
proposal-test-load-method = { $name } mit { $input } Eingabe- und { $output } Ausgabe-Token ausführen{ $spare ->
        [yes] , bei einem abgeschalteten Server
       *[no] {""}
    }.
proposal-test-users = { $count ->
        [one] ein Nutzer
       *[other] { $count } Nutzer
    } bedient
proposal-test-requests = { $count ->
        [one] 1 Anfrage/s
       *[other] { $count } Anfragen/s
    } dauerhaft
proposal-test-latency-method = { $statistic ->
        [p99] Das 99. Perzentil desselben Laufs bilden.
       *[mean] Den Mittelwert desselben Laufs bilden.
    }
proposal-test-service-note = Die Grenzwerte für Last und Latenz sind die Zielwerte des Kunden. Für jede Latenz werden der Mittelwert und das 50., 95. und 99. Perzentil protokolliert.
proposal-goal-rate = Das Ziel von { $goal } { per-day } wird damit { $verdict ->
        [met] erreicht
       *[missed] verfehlt
    }.
proposal-goal-deadline = Die Zielvorgabe ({ $goal }) wird damit { $verdict ->
        [met] eingehalten
       *[missed] verfehlt
    }.
proposal-goal-doubt = Am langsamen Ende der Spanne wäre das nicht der Fall.

## Networks and storage. $network is compute, storage, management, in-band or out-of-band.

proposal-networks = Netze
proposal-networks-storage = Netze und Storage
proposal-network-shape = Das { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
        [in-band] In-Band-Netz
        [out-of-band] Out-of-Band-Netz
       *[compute] Compute-Netz
    } verbindet { $hosts ->
        [one] einen Host
       *[other] { $hosts } Hosts
    } per { $technology } { $tiers ->
        [0] direkt und ohne Switch
        [1] über { $switches ->
            [one] einen Switch
           *[other] { $switches } Switches
        }
        [2] über { $switches } Switches in zwei Stufen
        [3] über { $switches } Switches in drei Stufen
       *[other] über { $switches } Switches in { $tiers } Stufen
    }.
proposal-network-open = Es ist blockierungsfrei: Die Links zwischen den Switches übertragen alles, was die Hosts senden können.
proposal-network-uneven = Kein Switch ist überbucht, doch die Verkabelung ist ungleichmäßig, sodass manche Pfade schmaler sein können als andere.
proposal-network-blocking = Seine engste Stufe ist { $ratio } überbucht, sodass Verkehr über diese Stufe unter Umständen warten muss.
proposal-network-islands = Es zerfällt in { $count } Inseln, die einander nicht erreichen.
proposal-subnet-manager = Der Subnet-Manager läuft auf einem Server.
proposal-failures = Verhalten bei Ausfällen
proposal-failures-lead = Jede Zeile unterstellt einen einzelnen Ausfall. Eine abgetrennte GPU hat in diesem Netz keinen Pfad mehr; die Bandbreite ist die, die zwischen den übrigen verbleibt.
proposal-failures-unmanaged = Eine GPU ohne Management rechnet weiter, doch ihr Server lässt sich nicht aus der Ferne verwalten.
proposal-worst-failures-lead = Diese Ausfälle eines Geräts oder einer Einspeisung kosten am meisten. Die Arbeit wird für das Verbleibende neu berechnet, bis zur Reparatur.
proposal-cables = Kabel und Optiken
proposal-cables-lead = Die Längen folgen dem Raumplan, mit Zuschlägen für Trassen und Reserve.
proposal-cables-loose = Die Längen sind angenommen, da die Geräte in keinem Rack stehen.
proposal-roce = RoCE-Parameter für das { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    }
proposal-roce-lead = Dies sind Startwerte, die vor Ort abzustimmen sind. Der Headroom gilt für einen Port und eine verlustfreie Priorität. Die ECN-Markierung beginnt bei der unteren Warteschlangentiefe und erreicht bei der oberen die genannte Wahrscheinlichkeit.
proposal-storage = Storage
proposal-storage-rate = Die GPUs müssen { $need } lesen, und der Speicher kann ihnen { $read } liefern.
proposal-storage-none = Die GPUs müssen { $need } lesen, und der Entwurf hat keinen gemeinsamen Speicher, der das liefert.
proposal-storage-usable = Die nutzbare Kapazität gilt nach RAID und vor dem Abzug für das Dateisystem.
proposal-storage-tiers = Die Tabelle summiert die Laufwerke aller Server, mit und ohne GPUs.

## The site

proposal-site = Standortblatt
proposal-heat = Die gesamte Leistung wird zu Abwärme, bis zu { $heat }.
proposal-heat-all = Die gesamte Leistung wird zu Abwärme, die die Kühlung abführen muss.
proposal-site-assumed = Zum Raum liegen uns keine Angaben vor. Die folgenden Stromkreise und die Kühlung sind daher angenommen und müssen bestätigt werden.
proposal-electrician = Für die Elektrofachkraft
proposal-electrician-outlet = Jedes frei stehende Gerät braucht einen eigenen Stromkreis mit Schutzleiter: { $circuit }. Die höchste Last beträgt { $current } und liegt stundenlang an. Bitte prüfen Sie Sicherung, Leitung und Steckdose vor der Lieferung.
proposal-electrician-ups = Beim Nachladen nimmt eine USV mehr auf als ihre Last; ihr Stromkreis ist nach den Herstellerangaben auszulegen.
proposal-electrician-pdu = Die PDUs sind für { $pdu } bemessen, die Grenze setzt aber die Zuleitung mit { $feed }; sie sind mit dazu passendem Stecker zu bestellen.
proposal-balance = { $phases ->
        [three] Die Ströme gelten für den höchstbelasteten Leiter, wenn die Netzkabel möglichst gleichmäßig auf die drei Phasen und die Absicherungsgruppen jeder PDU verteilt sind.
       *[one] Die Ströme setzen voraus, dass die Last gleichmäßig auf die Absicherungsgruppen jeder PDU verteilt ist.
    } Eine Elektrofachkraft muss die Stromkreise vor der Installation bestätigen.
proposal-rack = Das Rack
proposal-rack-holds = Alles passt in ein Rack. Es enthält { $contents }.
proposal-racks = Racks
proposal-racks-lead = { $kinds ->
        [one] Alle { $racks } Racks sind gleich bestückt.
       *[other] Die { $racks } Racks verteilen sich auf { $kinds } Typen; gleiche Racks sind nur einmal dargestellt.
    } Die Werte gelten für ein Rack bei Höchstlast.
proposal-racks-left-out = Die übrigen Racktypen stehen in der Tabelle, sind aber nicht gezeichnet.
proposal-elevations = { $count ->
        [one] Rackansicht
       *[other] Rackansichten
    }
proposal-floor = Raumplan
proposal-buildings = Die Racks stehen in { $count } Gebäuden, zwischen denen je { $apart } Kabelweg liegen.

## Findings

proposal-findings = Befunde und Prüfungen
proposal-errors = { $count ->
        [0] Der Entwurf hat keine offenen Fehler.
        [one] Der Entwurf hat einen offenen Fehler, der vor der Bestellung behoben werden muss.
       *[other] Der Entwurf hat { $count } offene Fehler, die vor der Bestellung behoben werden müssen.
    }
proposal-other-findings = Unsere Prüfungen ergaben { $list }.
proposal-warnings = { $count ->
        [one] eine Warnung
       *[other] { $count } Warnungen
    }
proposal-advice = { $count ->
        [one] einen Hinweis
       *[other] { $count } Hinweise
    }
proposal-accepted-count = { $count ->
        [one] ein akzeptiertes Risiko
       *[other] { $count } akzeptierte Risiken
    }
proposal-concerns = Betrifft: { $subject }.
proposal-remedy = Abhilfe: { $fix }.
proposal-accepted-badge = Akzeptiert
proposal-accepted = Akzeptiert: { $reason }
proposal-accepted-bare = Ohne Begründung akzeptiert.
proposal-checks = Was geprüft wurde
proposal-checklist = Vor der Bestellung

## Price and assumptions

proposal-price = Preis
proposal-assumptions = Annahmen
proposal-assumptions-lead = Die Auslegung beruht auf den folgenden Reserven und Faustregeln.
proposal-to-confirm = Einige Werte dieser Teile sind unbestätigt oder angenommen und sollten vom Lieferanten bestätigt werden: { $list }.
proposal-assumption = Annahme
proposal-value = Wert
proposal-changed = { $value } (üblich: { $usual })
proposal-doubts = Vom Lieferanten zu bestätigende Werte
proposal-doubts-lead = Ein unbestätigter Wert wurde an keiner Quelle geprüft. Ein angenommener Wert ist eine Schätzung anstelle der Herstellerangabe.
proposal-all-figures = alle Werte
proposal-doubt = Zu bestätigen
proposal-unverified = Unbestätigt: { $fields }.
proposal-assumed = Angenommen: { $fields }.
proposal-field-architecture = Architektur
proposal-field-asic = Switch-Chip
proposal-field-endurance = Schreibfestigkeit
proposal-field-gpu-forms = GPU-Bauformen
proposal-field-idle-power = Leerlaufleistung
proposal-field-in-network-reduction = Reduktion im Netz
proposal-field-kind = Typ
proposal-field-lanes = Lanes
proposal-field-own-ports = Integrierte Ports
proposal-field-part-number = Artikelnummer
proposal-field-subnet-manager = Subnetz-Manager
proposal-field-threads = Threads

## Before it goes out

proposal-warning-errors = { $count ->
        [one] Der Entwurf hat einen offenen Fehler, der im Angebot steht.
       *[other] Der Entwurf hat { $count } offene Fehler, die im Angebot stehen.
    }
proposal-warning-requirements = Der Entwurf verfehlt { $count ->
        [one] eine Anforderung
       *[other] { $count } Anforderungen
    } des Kunden.
proposal-warning-indicative = Einige Preise sind Richtpreise oder Annahmen und entsprechend gekennzeichnet.
proposal-warning-unverified = { $count ->
        [one] Ein Teil hat
       *[other] { $count } Teile haben
    } unbestätigte Werte, die das Angebot aufführt.
proposal-warning-characters = Der Schrift { $count ->
        [one] fehlt ein Zeichen, das als Kästchen gedruckt wird
       *[other] fehlen { $count } Zeichen, die als Kästchen gedruckt werden
    }: { $characters }
