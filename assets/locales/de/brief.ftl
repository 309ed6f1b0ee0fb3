## Requirements

verdict-pass = Erfüllt
verdict-doubtful = Erfüllt, mit Vorbehalt
verdict-fail = Verfehlt
requirement-column-name = Anforderung
requirement-column-source = Quelle
requirement-column-asked = Soll
requirement-column-found = Entwurf
requirement-column-verdict = Ergebnis
requirement-assumed = Annahme
requirement-asked-assumed = { $asked } (Annahme)
requirement-cell = { $found } · { $verdict }
requirement-at-most = höchstens { $amount }
requirement-of = { $workload }: { $name }
requirement-errors = { $count ->
        [0] keine
       *[other] { $count } Fehler
    }
requirement-deadline = Laufzeit
requirement-runs = Läufe pro Tag
requirement-users = { $spare ->
        [yes] Gleichzeitige Nutzer bei Serverausfall
       *[no] Gleichzeitige Nutzer
    }
requirement-requests = { $spare ->
        [yes] Anfragen pro Sekunde bei Serverausfall
       *[no] Anfragen pro Sekunde
    }
requirement-throughput = Durchsatz
requirement-first-token = { $statistic ->
        [p99] Erstes Token, p99
       *[mean] Erstes Token
    }
requirement-token-speed = { $statistic ->
        [p99] Tempo je Nutzer, p99
       *[mean] Tempo je Nutzer
    }
requirement-growth = { $months ->
        [0] Kapazität für Wachstum
       *[other] Kapazität bis Monat { $months }
    }
requirement-budget = Preis
requirement-power = { $facility ->
        [yes] Strombedarf mit Kühlung
       *[no] Strombedarf
    }
requirement-racks = Racks
requirement-rack-heat = Abwärme je Rack
requirement-setting = Bauform
requirement-production = Darf nicht stillstehen
requirement-vendor = GPU-Hersteller
requirement-technology = Compute-Netz
requirement-sound = Entwurfsfehler
requirement-is-no-fit = passt nicht
requirement-is-unneeded = nicht genutzt
requirement-is-towers = Tower
requirement-is-racks = Racks
requirement-is-server-grade = Serverklasse
requirement-is-desktop-grade = Desktopklasse
requirement-is-one-switch = steht still, wenn ein Switch ausfällt
requirement-is-one-store = Serverklasse, aber nur ein Speichersystem
requirement-is-infiniband = InfiniBand
requirement-is-roce = RoCE
requirement-is-ultra-ethernet = Ultra Ethernet
requirement-is-ethernet = Ethernet

## What stands in for an answer

assumed-workload = Die Aufgabe lautet: { $workload }.
assumed-latency = Eine Antwort beginnt nach höchstens { $first } und läuft dann mit { $speed } Token pro Sekunde.
assumed-throughput = Der Dienst erzeugt 1.000 Token pro Sekunde.
assumed-runs = Pro Tag werden { $runs } Läufe fertig.
assumed-items = Anfallen werden { performance-items }.
assumed-deadline = Ein Lauf dauert höchstens { $time }.
assumed-budget = Das Budget ist nicht begrenzt.
assumed-power = Der Standort liefert jede benötigte Leistung.
assumed-racks = Die Stellfläche reicht für beliebig viele Racks.
assumed-room = Einspeisung und Kühlung passen zu den Servern.
assumed-growth = Der Bedarf wächst nicht.
assumed-criticality = Bei einem Ausfall kann die Reparatur abgewartet werden.
assumed-support = Teile werden binnen 24 Stunden ersetzt.
assumed-preferences = Kein GPU-Hersteller und kein Netzwerk wird bevorzugt.

## The advisor's answer

pick-cheapest = Günstigste
pick-recommended = Empfohlen
pick-room-to-grow = Mit Reserve
pick-most = Das Maximum
pick-alternative = Alternative
pick-beyond-limit = Über dem Limit
advice-count = { $count } × { $part }
advice-equipment = { $servers } · { $racks ->
        [0] { $power }
        [one] { $racks } Rack · { $power }
       *[other] { $racks } Racks · { $power }
    }
advice-chart = Was außerdem geprüft wurde
advice-axis-price = Preis
advice-axis-speed = Vielfaches des Ziels
advice-budget = Budget
reason-cheapest = Der niedrigste Preis, der das Ziel erreicht, mit { $spare } Reserve.
reason-safe = Der niedrigste Preis mit Sicherheitsabstand: { $spare } über dem Ziel.
reason-cheapest-and-safe = Der niedrigste Preis, der das Ziel erreicht, und zwar { $times }-fach.
reason-thin = Erreicht das Ziel mit { $spare } Reserve. Mehr lassen die Limits nicht zu.
reason-roomy = Trägt ohne weiteren Kauf das { $times }-Fache des heutigen Ziels.
reason-most = Der schnellste Entwurf innerhalb der Limits.
reason-most-of-goal = Der schnellste Entwurf innerhalb der Limits: das { $times }-Fache des Ziels.
reason-nearest = Dieser Entwurf kommt dem Ziel innerhalb der Limits am nächsten und erreicht { $share } davon.
reason-alternative = Die beste Wahl mit einem anderen Prozessor, beim { $times }-Fachen des Ziels.
reason-beyond-limit = Der niedrigste Preis, der das Ziel erreicht, falls sich das Limit anheben lässt.
reason-buys = Ein Aufpreis von { $extra } zum ersten Vorschlag bringt { $gain } mehr Leistung.
reason-doubt = Am unteren Ende der Prognose werden { $share } des Ziels erreicht. Ein Test ist daher ratsam.
reason-grows = Wächst bis Monat { $month } auf { $count } Server.
reason-one-server = Ein einzelner Server braucht kein Netz.
reason-apart = Die Server arbeiten einzeln und brauchen kein schnelles Netz.
reason-network = { $technology ->
        [infiniband] InfiniBand
        [roce] RoCE
        [ultra-ethernet] Ultra Ethernet
       *[other] Ethernet
    } verbindet die Server{ $preferred ->
        [yes] , wie vom Kunden gewünscht.
       *[no] .
    }
reason-warnings = { $count ->
        [one] Eine Warnung ist noch zu prüfen.
       *[other] { $count } Warnungen sind noch zu prüfen.
    }
shortfall-title-budget = Das Budget ist für dieses Ziel zu klein
shortfall-title-power = Die Anschlussleistung reicht für dieses Ziel nicht
shortfall-title-racks = Für dieses Ziel gibt es zu wenige Racks
shortfall-title-room = Der Raum reicht für dieses Ziel nicht aus
shortfall-title-preferences = Die Vorgaben schließen aus, was dieses Ziel braucht
shortfall-title-room-and-preferences = Raum und Vorgaben schließen aus, was dieses Ziel braucht
shortfall-title-growth = Nichts lässt sich so weit ausbauen
shortfall-title-goal = Nichts im Katalog erreicht dieses Ziel
shortfall-budget = Das Ziel erfordert { $demand }, das Budget beträgt { $limit }.{ $alone ->
        [yes] { "" }
       *[no] { " " }Auch die Limits des Standorts müssten steigen.
    }
shortfall-power = Der günstigste passende Entwurf nimmt { $demand } auf, das Limit beträgt { $limit }.{ $alone ->
        [yes] { "" }
       *[no] { " " }Er braucht außerdem mehr Racks.
    }
shortfall-racks = Der günstigste passende Entwurf belegt { $demand } Racks, das Limit beträgt { $limit }.
shortfall-room = Mit { $count } × { $part } wäre es in einem Raum mit anderer Einspeisung oder Kühlung erreichbar.
shortfall-preferences = Mit { $count } × { $part } wäre es ohne die Vorgaben zu Ort, GPU-Hersteller oder Netz erreichbar.
shortfall-room-and-preferences = Mit { $count } × { $part } wäre es in einem anderen Raum und ohne die Vorgaben zu Ort, GPU-Hersteller oder Netz erreichbar.
shortfall-growth = Mit { $count } × { $part } wäre das heutige Ziel erreichbar, das Wachstum aber mit keiner Anzahl.
shortfall-goal = Kein Server ist in irgendeiner Anzahl schnell genug oder hat genug Speicher. Senken Sie das Ziel oder wählen Sie ein kleineres Modell.

## The command

cli-help-advise = Optionen ergänzen, die den Bedarf des Projekts decken, und die empfohlene auswählen
cli-help-advise-output = Das zu schreibende Projekt
cli-advice-option = { $title }: { $processors }, { $price }
cli-advice-assumed = Angenommen:
cli-advice-written = { $file } geschrieben. Die aktuelle Option ist „{ $option }“.
cli-advice-unchanged = { $file } ohne neue Option geschrieben.

## The Brief tab

tab-brief = Bedarf
start-brief = Mit dem Bedarf beginnen
brief-work = Aufgabe
brief-add-work = Weitere Aufgabe
brief-remove-work = Aufgabe entfernen
brief-limits = Limits
brief-no-limit = Kein Limit
brief-budget = Budget
brief-budget-help = Für die Erstbeschaffung, mit Dienstleistungen und Steuern.
brief-power = Stromlimit
brief-power-help = Was alle Geräte zusammen höchstens aufnehmen dürfen.
brief-with-cooling = Samt Kühlung
brief-with-cooling-help = Gibt an, ob diese Leistung auch Kühlung und Verluste abdecken muss.
brief-racks = Racks
brief-racks-help = Wie viele Racks der Raum höchstens fasst.
brief-per-rack = Leistung je Rack
brief-per-rack-help = Was ein Rack höchstens aufnehmen darf, ob mit Luft oder mit Flüssigkeit gekühlt.
brief-future = Wachstum und Risiko
brief-growth = Wachstum
brief-growth-help = Der künftige Bedarf als Vielfaches des heutigen Ziels. Die Vorschläge ergänzen dafür Server in Phasen.
brief-month = Bis Monat
brief-production = Ausfallkritisch
brief-production-help = Ein Ausfall kostet den Kunden Geld. Die Geräte müssen Serverqualität haben, kein einzelner Switch darf die Arbeit anhalten, und die bisher erfassten Dienste erhalten einen Reserveserver.
brief-preferences = Vorgaben
brief-any = Beliebig
brief-setting = Ort
brief-setting-help = Im Büro stehen Tower an Steckdosen, im Serverraum Racks.
brief-office = Büro
brief-server-room = Serverraum
brief-vendor = GPU-Hersteller
brief-network = Netz
brief-network-help = Was die Server verbindet, die an einer Aufgabe arbeiten.
brief-aim-goal = Ziel erreichen
brief-aim-most = Das Maximum
brief-aim-needs-limit = Geben Sie ein Budget, ein Stromlimit oder eine Rackzahl ein. Bis dahin werden die Entwürfe auf das Ziel ausgelegt.
brief-suggest = Vorschläge suchen
brief-searching = Katalog wird durchsucht
brief-cancel = Abbrechen
brief-follows = Die Vorschläge folgen jeder Änderung des Bedarfs.
brief-invitation = Vom Bedarf zum Entwurf mit Preis
brief-invitation-detail = Tragen Sie ein, was der Kunde genannt hat, und lassen Sie den Rest offen. „Vorschläge suchen“ findet dann im Katalog bis zu drei vollständige Optionen: die günstigste, die empfohlene und eine mit Reserve.
brief-numbered = { $number } · { $title }
brief-use = Übernehmen
brief-use-recommended = Hiermit beginnen
brief-use-help = Fügt jeden Vorschlag als bearbeitbare Option hinzu und öffnet diesen.
brief-options = Die Optionen des Projekts, am Bedarf gemessen
brief-error-of = { $option }: { $error }
brief-show-error = Im Entwurf zeigen
brief-assumed = Angenommen, bis der Kunde antwortet
brief-all-answered = Nichts: Der Kunde hat alle Fragen beantwortet.
brief-confirm = Bestätigen
brief-confirm-help = Der Kunde bestätigt dies; es ist damit keine Annahme mehr.
brief-describe = Angeben
brief-describe-help = Tragen Sie Einspeisung und Kühlung des Kundenraums im Reiter „Racks“ ein.
