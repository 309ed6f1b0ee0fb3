## Page one

plain-goals = Was Sie verlangt haben
plain-offer = Wir schlagen { $hosts } mit { $gpus ->
        [one] einer GPU vor, dem Prozessor
       *[other] { $gpus } GPUs vor, den Prozessoren
    } für die schwere Rechenarbeit.
plain-offer-no-gpus = Wir schlagen { $hosts } vor.
plain-other-servers = { $count ->
        [one] Ein weiterer Server übernimmt
       *[other] Weitere { $count } Server übernehmen
    } die Arbeit, die keine GPU braucht.
plain-builds-on-owned = Das baut auf Ihren vorhandenen Geräten auf, und Sie zahlen nur, was hinzukommt.
plain-besides = Dazu erhalten Sie { $list }.
plain-with-storage = Speicher für Ihre Daten
plain-with-network = das Netz, das alles verbindet
plain-with-control = die Server zu seiner Verwaltung
plain-with-ups = Batterien gegen Stromausfälle
plain-footprint = Das System { $racks ->
        [0] braucht keinen Serverschrank
        [one] passt in einen Serverschrank
       *[other] füllt { $racks } Serverschränke
    }, und seine höchste Leistungsaufnahme beträgt { $power }.
plain-key-price = Preis, { $taxes ->
        [with] mit Steuern
       *[without] ohne Steuern
    }
plain-key-indicative = Richtpreis, { $taxes ->
        [with] mit Steuern
       *[without] ohne Steuern
    }
plain-key-ready = Geliefert und betriebsbereit{ $assumed ->
        [yes] { "" } (geschätzt)
       *[no] { "" }
    }, bei Bestellung bis { $order }
plain-key-electricity = Strom pro Jahr (geschätzt)
plain-column-goal = Ziel
plain-column-asked = Verlangt
plain-column-found = Wir erwarten
plain-column-met = Erfüllt?
plain-met = Ja
plain-doubtful = Mit Vorbehalt
plain-missed = Nein
plain-more-goals = { $count ->
        [one] Ein weiteres Ziel steht
       *[other] Weitere { $count } Ziele stehen
    } nicht hier{ $unmet ->
        [0] ; alles davon ist erfüllt
       *[other] ; nicht erfüllt: { $unmet }
    }.
plain-estimates = Was wir erwarten, ist eine Schätzung und keine Zusicherung.
plain-decision = Ihre Entscheidung
plain-decide-errors = Bitte bestellen Sie noch nicht. Wir korrigieren den Entwurf zuerst mit Ihnen und senden ein neues Angebot.
plain-decide-unmet = Bitte sagen Sie uns bis zum { $date }, ob Sie das Unerfüllte hinnehmen können oder ob wir den Entwurf ändern sollen.
plain-decide-budget = Bitte geben Sie diesen Entwurf und sein Budget frei. Wir bestätigen dann Preise und Lieferzeiten, damit Sie bis zum { $date } bestellen können.
plain-decide-order = Zum Bestellen senden Sie dieses Angebot bitte bis zum { $date } unterschrieben zurück.
plain-first-payment = Mit der Bestellung wird eine erste Zahlung von { $amount } fällig.
plain-work = { $kind ->
        [serving] KI-Assistent
        [training] Training eines KI-Modells
        [finetuning] Anpassung eines KI-Modells
        [simulation] Simulationen
        [vision] Training mit Bildern
        [throughput] Verarbeitung mit KI
        [notebooks] Arbeitsplätze für Analysen
       *[independent] Rechenaufträge
    }
plain-counted = { $amount } { $what ->
        [user] Person gleichzeitig
        [users] Personen gleichzeitig
        [requests] Fragen pro Sekunde
        [words] Wörter pro Sekunde
        [pages] Seiten neuer Text pro Woche
        [speech] Stunden Audio pro Tag
        [cameras] Kameras
        [images] Bilder pro Tag
       *[other] Personen
    }
plain-deadline = Dauer: { $time }
plain-with-spare = { $asked }, auch bei Ausfall eines Servers
plain-ready-within = { $asked }, jede Aufnahme fertig in { $time }
plain-times-today = { $times } die heutige Arbeit
plain-is-racks = Server in Racks
plain-at-usual-pace = { $asked }, bei angenommenem Tempo
plain-first-token = Wartezeit bis zur Antwort{ $statistic ->
        [p99] , in 99 von 100 Fällen
       *[mean] { "" }
    }
plain-token-speed = Tempo jeder Antwort{ $statistic ->
        [p99] , in 99 von 100 Fällen
       *[mean] { "" }
    }
plain-is-no-fit = zu groß für dieses System
plain-is-towers = Rechner am Arbeitsplatz
plain-is-server-grade = dafür gebaute Geräte
plain-is-desktop-grade = Desktop-Geräte, nicht dafür gebaut
plain-is-one-switch = ein Netzfehler stoppt die Arbeit
plain-is-one-store = dafür gebaut, aber mit nur einem Speichersystem

## What leads page one

caution-title = Bevor Sie entscheiden
caution-title-failed = Dieser Entwurf erfüllt nicht jede Anforderung
caution-unmet = Nicht erfüllt: { $name }. Verlangt: { $asked }. Wir erwarten: { $found }.
caution-more-unmet = { $count ->
        [one] Eine weitere Anforderung ist
       *[other] Weitere { $count } Anforderungen sind
    } nicht erfüllt.
caution-errors = { $count ->
        [one] Ein Fehler im Entwurf muss
       *[other] { $count } Fehler im Entwurf müssen
    } vor der Bestellung behoben werden: { $list }.
caution-unchecked = Das konnten wir nicht prüfen, daher gilt es nicht als erfüllt: { $list }.
caution-clauses = { $count ->
        [one] Eine Klausel Ihrer Ausschreibung ist
       *[other] { $count } Klauseln Ihrer Ausschreibung sind
    } nicht ganz erfüllt oder noch nicht beantwortet.
caution-stoppage = Die Arbeit darf nicht stillstehen, doch ein einziger Ausfall kann Teile davon bis zur Reparatur anhalten: { $list }.
caution-slow-end = Das Ziel wird in der Mitte unserer Schätzung erreicht, nicht aber an ihrem langsamen Ende: { $list }.
caution-uncalibrated = Manche Schätzungen liegen außerhalb dessen, was an echten Messungen kalibriert wurde; bestätigen Sie sie mit einem Test: { $list }.
caution-incomplete = Der Preis ist nicht vollständig und wird steigen: Manches Nötige hat noch keinen Preis.
caution-expired = Dieses Angebot ist abgelaufen.
caution-rent = Zu dem von Ihnen genannten Satz wäre es günstiger, dieselbe Rechenleistung zu mieten als sie zu kaufen.
caution-accepted = { $count ->
        [one] Ein bekanntes Risiko wurde
       *[other] { $count } bekannte Risiken wurden
    } in der Planung akzeptiert. Siehe „{ proposal-findings }“.
caution-warnings = Unsere Prüfungen ergeben { $count ->
        [one] eine technische Warnung
       *[other] { $count } technische Warnungen
    }. Siehe „{ proposal-findings }“.

## Why this design

why-design = Warum dieser Entwurf
why-no-work = Uns wurde keine Arbeit beschrieben. Dies sind daher die gewählten Geräte, ohne Vorhersage ihrer Geschwindigkeit.
why-size = Stunde für Stunde braucht die gesamte Arbeit { $needed } der { $gpus } GPUs.
why-short = Die gesamte Arbeit braucht { $needed } GPUs, und der Entwurf hat nur { $gpus }.
why-spare = Darin sind { $count } als Reserve für einen Ausfall enthalten.
why-margin = { $count ->
        [one] Die Arbeit
       *[other] Selbst die Arbeit mit dem wenigsten Spielraum
    } erreicht { $times } ihr Ziel.
why-memory = Ein Modell muss in den Speicher der GPUs passen. Das größte hier, { $model }, passt auf die { $gpu }.
why-memory-shared = Ein Modell muss in den Speicher der GPUs passen. Das größte hier, { $model }, passt auf die { $gpu } dieses Entwurfs, verteilt auf mehrere, wo eine zu klein ist.
why-network = Manche Aufträge laufen über mehrere Server, die im Gleichschritt bleiben müssen. Darum verbindet sie ein schnelles Netz ({ $technology }).
why-network-ahead = Ein schnelles Netz ({ $technology }) verbindet die Server, damit ein Auftrag mehrere nutzen kann.
why-apart = Die Server arbeiten unabhängig, daher zahlen Sie kein schnelles Netz zwischen ihnen.
why-one-machine = Ein Rechner erledigt die ganze Arbeit, was den Betrieb einfach hält.
why-storage = Gemeinsamer Speicher von { $usable } hält Ihre Daten getrennt von den Rechnern, die damit arbeiten.
why-storage-asked = Sie haben { $data } an Daten, und der gemeinsame Speicher fasst { $usable }.
why-racks = Die Geräte verteilen sich auf { $racks } Racks, damit keines die Grenze von { $limit } überschreitet.
why-cheapest = Von den Varianten, die jede Anforderung erfüllen, hat diese den niedrigsten Preis.
why-dearer = „{ $name }“ erfüllt ebenfalls jede Anforderung, für { $extra } weniger.
why-gain = Der höhere Preis dieses Entwurfs bringt { $gain } mehr Kapazität.
why-options = Was wir sonst erwogen haben
why-column-equipment = Geräte
why-column-times = Vielfaches des Ziels
why-before-and-after = Vorher und nachher
why-before = Heute
why-after = Mit diesem Angebot
why-bought = Zu kaufen sind { $list }.
