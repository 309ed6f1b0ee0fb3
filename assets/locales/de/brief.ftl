## Requirements

verdict-pass = Erfüllt
verdict-fail = Verfehlt
requirement-column-name = Anforderung
requirement-column-source = Quelle
requirement-column-asked = Soll
requirement-column-found = Entwurf
requirement-column-verdict = Ergebnis
requirement-stated = Kunde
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
requirement-first-token = Erstes Token
requirement-token-speed = Tempo je Nutzer
requirement-growth = { $months ->
        [0] Kapazität für Wachstum
       *[other] Kapazität bis Monat { $months }
    }
requirement-budget = Preis
requirement-power = { $facility ->
        [yes] Leistung mit Kühlung
       *[no] Leistungsaufnahme
    }
requirement-racks = Racks
requirement-rack-heat = Abwärme je Rack
requirement-setting = Bauform
requirement-production = Geräte
requirement-vendor = GPU-Hersteller
requirement-technology = Compute-Netz
requirement-sound = Entwurfsfehler
requirement-is-no-fit = passt nicht
requirement-is-unneeded = nicht genutzt
requirement-is-towers = Tower
requirement-is-racks = Racks
requirement-is-server-grade = Serverklasse
requirement-is-desktop-grade = Desktopklasse
requirement-is-infiniband = InfiniBand
requirement-is-roce = RoCE
requirement-is-ultra-ethernet = Ultra Ethernet
requirement-is-ethernet = Ethernet

## What stands in for an answer

assumed-workload = Die Aufgabe lautet: { $workload }.
assumed-latency = Eine Antwort beginnt nach höchstens { $first } und läuft dann mit { $speed } Token pro Sekunde.
assumed-throughput = Der Dienst erzeugt 1.000 Token pro Sekunde.
assumed-runs = Pro Tag werden { $runs } Läufe fertig.
assumed-deadline = Ein Lauf dauert höchstens { $time }.
assumed-budget = Das Budget ist nicht begrenzt.
assumed-power = Der Standort liefert jede benötigte Leistung.
assumed-racks = Die Stellfläche reicht für beliebig viele Racks.
assumed-room = Einspeisung und Kühlung passen zu den Servern.
assumed-growth = Der Bedarf wächst nicht.
assumed-criticality = Bei einem Ausfall kann die Reparatur abgewartet werden.
assumed-support = Teile werden binnen 24 Stunden ersetzt.
assumed-preferences = GPU-Hersteller und Netztechnik sind frei wählbar.

## The advisor's answer

advice-axis-price = Preis
advice-budget = Budget

## The command


## The Brief tab

brief-budget = Budget
brief-racks = Racks
brief-per-rack = Je Rack
brief-vendor = GPU-Hersteller
brief-network = Netz
brief-cancel = Abbrechen
