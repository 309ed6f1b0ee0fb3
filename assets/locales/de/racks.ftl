## Racks

rack-name = R{ $number }
rack-names-more = { $names } und { $count } weitere
rack-class = { $names }, { $count } Racks
rack-count = { $count } { $count ->
        [one] Rack
       *[other] Racks
    }
rack-counted = { $count } × { $name }
rack-member = { $name } { $number }
rack-row = Reihe { $row }
rack-caption = Reihe { $row } · { $units }
rack-empty-place = Geräte hier ablegen für ein neues Rack
rack-racks = Racks
rack-contents = Inhalt je Rack
rack-units = Platz
rack-power = Leistung
rack-current = Strom
rack-air = An Luft
rack-liquid = An Kühlmittel
rack-airflow = Luftstrom
rack-coolant-flow = Durchfluss
rack-weight = Gewicht
rack-depth = Tiefe
rack-status = Status

## Legends

rack-gpu-servers = GPU-Server
rack-storage-servers = Storage-Server
rack-cpu-servers = CPU-Server
rack-compute-switches = Compute-Switches
rack-storage-switches = Storage-Switches
rack-management-switches = Management-Switches
rack-pinned = Fixiert
rack-kept-free = Freigehalten
rack-cold-aisle = Kaltgang
rack-hot-aisle = Warmgang
rack-over-limit = Über Limit

## Power. $feeds is the number of feeds to each rack.

site-of = { $amount } von { $limit }
site-no-limit = { $amount }, Limit unbekannt
site-load = Elektrische Last
site-idle = Leerlauf
site-typical = Typisch
site-maximum = Maximal
site-facility = Mit Kühlung und Verlusten, PUE { $pue }
site-against-cap = Anschlussleistung
site-circuit-one-phase = { $volts }, einphasig, { $amperes }
site-circuit-three-phases = { $volts } verkettet, dreiphasig, { $amperes }
site-rack-feeds = Rack-Einspeisung
site-each-feed = Je Einspeisung
site-feeds = Einspeisungen
site-feed-count = { $each } je Rack, { $all } insgesamt
site-continuous = Zulässige Dauerlast
site-fullest-rack = { $feeds ->
        [0] Höchste Racklast bei Ausfall
        [1] Höchste Racklast
       *[other] Höchste Racklast bei Ausfall
    }
site-rack-maximum = { $feeds ->
        [0] Ohne eine Seite
        [1] Maximal
       *[other] Ohne eine Einspeisung
    }
site-line-current = { $feeds ->
        [0] Leiterstrom bei Ausfall
        [1] Leiterstrom
       *[other] Leiterstrom bei Ausfall
    }
site-pdus = PDUs
site-outlet = Steckdose
site-outlet-each = Stromkreis je Gerät
site-outlet-current = Strom bei Höchstlast
site-ups = USV
site-ups-units = Geräte
site-ups-power-needed = Nötige Wirkleistung
site-ups-power = Installierte Wirkleistung
site-ups-apparent-needed = Nötige Scheinleistung
site-ups-apparent = Installierte Scheinleistung
site-ups-load = Last mit Reserve
site-ups-battery = Nötige Batterie
site-ups-runtime = Geschätzte Überbrückung

## Cooling

site-heat = Abwärme
site-heat-maximum = Bei Höchstlast
site-heat-btu = In BTU pro Stunde
site-heat-tons = In US-Kältetonnen
site-to-air = An Luft, { $share }
site-to-liquid = An Kühlmittel, { $share }
site-air = Luft
site-method = Methode
site-room-air = Raumluft
site-containment = Gangeinhausung
site-passive-rear-door = Passive Kühltür
site-active-rear-door = Aktive Kühltür
site-direct-liquid = Flüssigkühlung
site-hottest-rack = Wärmstes Rack
site-room-heat = In den Raum
site-airflow = Luftstrom bei { $rise } Spreizung
site-airflow-cfm = In Kubikfuß pro Minute
site-inlet = Zuluft
site-altitude = Höhenlage
site-coolant = Kühlmittel
site-coolant-flow = Durchfluss bei { $rise } Spreizung
site-glycol = Glykol
site-coolant-units = CDUs
site-plant-heat = Abwärme über die CDUs
site-plant-flow = Durchfluss der CDUs
site-assumed-empty = Er ist vorläufig und richtet sich nach den Servern, die Sie hinzufügen. Tragen Sie ein, was der Kunde hat.
