## The cover of an issued proposal, and the unpriced volume

issuing-technical-volume = Technischer Teil, ohne Preise
issuing-reference = { $number } · Revision { $revision }
issuing-reference-recalculated = { $number } · Revision { $revision }, neu berechnet
issuing-reference-draft = { $number } · Entwurf der Revision { $revision }
issuing-supply = Lieferumfang
issuing-supply-lead = Diese Geräte würden wir liefern. Die Preise nennen wir gesondert.
issuing-supply-owned = Vom Kunden beigestellt, nicht im Lieferumfang

## Requirements

issuing-requirements = Anforderungen
issuing-requirements-lead = Der Entwurf ist für das Folgende ausgelegt. Was Sie uns nicht gesagt haben, ist als angenommen gekennzeichnet.
issuing-work = Die Aufgaben
issuing-work-lead = Die Schätzungen und die Abnahmetests gelten für die Aufgaben, wie sie hier beschrieben sind.
job-tokens = Trainings-Token
issuing-assumed = Was wir angenommen haben
issuing-assumed-lead = Zu diesen Punkten liegt uns noch keine Antwort vor. Bitte korrigieren Sie, was nicht zutrifft, denn der Entwurf kann sich dadurch ändern.

## Delivery and acceptance

issuing-delivery-lead = Das System wird übergeben, sobald es die folgenden Tests bestanden hat. Ihre Grenzwerte ergeben sich aus diesem Entwurf.
issuing-step = Schritt
issuing-step-done = Abschlusskriterium
issuing-step-who = Zuständig
issuing-client = Kunde
issuing-supplier = Lieferant
issuing-both = Beide
issuing-step-order = Bestellung
issuing-step-order-done = Das Angebot ist unterzeichnet, und die Lieferzeiten sind bestätigt.
issuing-step-site = Standort bereit
issuing-step-site-done = Fläche, Stromkreise und Kühlung stehen für { $power } bereit.
issuing-step-installation = Installation
issuing-step-installation-done = Die Geräte sind angeschlossen und eingeschaltet, und die Software ist eingerichtet.
issuing-tests = Abnahmetests
issuing-test = Test
issuing-test-method = Methode
issuing-test-limit = Sollwert
issuing-test-gpus = Bestand
issuing-test-gpus-method = Die vom Treiber gemeldeten GPUs zählen; je Modell muss die Firmware gleich sein.
issuing-test-gpus-limit = { $count ->
        [one] eine GPU
       *[other] { $count } GPUs
    }
issuing-test-links = Links: { $network }
issuing-test-links-method = Die Host-Links zählen, die mit voller Rate aktiv sind.
issuing-test-links-limit = { $count ->
        [one] ein Link
       *[other] { $count } Links
    }
issuing-test-bus = Busbandbreite, { $gpus } GPUs
issuing-test-bus-method = Ein All-Reduce über { $size } mit nccl-tests oder einem gleichwertigen Programm ausführen.
issuing-test-workload = Durchsatz
issuing-test-workload-method = Den Workload wie beschrieben ausführen: { $name }.
issuing-test-tokens = { $amount } Token/s
issuing-test-images = { $amount } Bilder/s
issuing-test-runs = { $amount } Läufe pro Tag
issuing-test-storage = Storage
issuing-test-storage-method = Große Dateien auf allen GPU-Servern gleichzeitig lesen.
issuing-test-power = Strombedarf
issuing-test-power-method = Die Aufnahme aller Geräte während des Burn-ins messen.
issuing-test-burn-in = Burn-in
issuing-test-burn-in-method = Unter Volllast ohne unkorrigierten Speicherfehler, Link-Abbruch oder thermische Drosselung betreiben.
issuing-test-hours = { $hours } Stunden
issuing-tests-note = Die Grenzwerte für Bandbreite und Durchsatz sind das untere Ende der 80-%-Spanne der jeweiligen Schätzung. Etwa jedes zehnte einwandfreie System kann darunter liegen; dann folgen Abstimmung und ein zweiter Lauf.

## Terms and signatures

issuing-terms = Bedingungen und Unterschriften
issuing-terms-scope = Dieses Angebot umfasst nur die aufgeführten Positionen. Leistungsangaben sind Schätzungen, keine Zusicherungen. Was es als angenommen bezeichnet, wird mit der Bestellung vereinbart.
issuing-terms-valid = Das Angebot gilt bis zum { $date }.
issuing-terms-budgetary = Die Preise dienen der Budgetplanung und müssen vor einer Bestellung bestätigt werden.
issuing-terms-risks = Mit seiner Unterschrift akzeptiert der Kunde diese Risiken: { $risks }.
issuing-sign-for = Für { $name }
issuing-sign-client = Für den Kunden
issuing-sign-supplier = Für den Lieferanten
issuing-sign-line = Name, Datum und Unterschrift

## Annexes

issuing-compliance = Erfüllungsmatrix
issuing-compliance-lead = Der Entwurf erfüllt { $met } von { $count ->
        [one] 1 Anforderung
       *[other] { $count } Anforderungen
    }. Eine Anforderung, die sich nicht prüfen ließ, gilt nicht als erfüllt.
issuing-clause = Nr.
issuing-sources = Formeln und Quellen
issuing-sources-lead = Für jeden Hauptwert folgt der Rechenweg, von links nach rechts zu lesen wie ein Rechenstreifen.
issuing-figure = Größe
issuing-working = Rechenweg
issuing-result = Ergebnis
issuing-term = { $label } ({ $value })
issuing-part-sources = Woher die Werte der Teile stammen
issuing-no-source = Dafür können wir kein Dokument des Herstellers nennen.
issuing-engine = Berechnet mit Rackwright { $version }.

## The Proposal view

tab-proposal = Angebot
issuing-laying-out = Seiten werden gesetzt…
issuing-page = Seite { $page } von { $pages }
issuing-pages = { $count ->
        [one] eine Seite
       *[other] { $count } Seiten
    }
issuing-hint = Zum Umschreiben einen Absatz anklicken.
issuing-before = Vor dem Versand
issuing-nothing-open = Kein Fehler ist offen, und alle Preise sind Angebotspreise.
issuing-no-errors = Kein Fehler ist offen.
issuing-document = Dokument
issuing-preset = Umfang
issuing-preset-automatic = Automatisch
issuing-preset-short = Kurz
issuing-preset-full = Voll
issuing-preset-unpriced = Ohne Preise
issuing-unpriced-help = Der technische Teil einer Ausschreibung in vollem Umfang: Der Lieferumfang ersetzt den Preis.
issuing-paper = Papier
issuing-paper-a4 = A4
issuing-paper-letter = Letter
issuing-language = Sprache
issuing-units = Einheiten
issuing-as-window = Wie das Fenster
issuing-metric = Metrisch
issuing-us = US
issuing-sections = Abschnitte
issuing-locked-errors = Offene Fehler werden immer gedruckt.
issuing-locked-prices = Der technische Teil lässt alle Abschnitte mit Preisen weg.
issuing-firm = Ihre Firma
issuing-firm-note = Neue Projekte beginnen mit diesen Angaben. Jedes Projekt behält seine eigene Kopie.
issuing-firm-name = Firmenname
issuing-firm-colour = Farbe
issuing-firm-terms = Bedingungen
issuing-firm-use = Meine Angaben nutzen
issuing-colour-refused = „{ $typed }“ ist keine Farbe. Geben Sie sechs Hexadezimalziffern ein, etwa #1F4FC4.
issuing-logo-choose = Logo wählen
issuing-logo-remove = Logo löschen
issuing-logo-kind = PNG- oder JPEG-Bild
issuing-logo-unread = { $name } ließ sich nicht lesen: { $cause }
issuing-logo-heavy = Das Logo ist größer als { $limit }. Speichern Sie eine kleinere Kopie.
issuing-logo-large = Das Logo ist breiter oder höher als { $limit } Pixel. Speichern Sie eine kleinere Kopie.
issuing-logo-damaged = Das Logo ist kein lesbares PNG- oder JPEG-Bild.
issuing-rewrite = Absatz umschreiben
issuing-rewrite-named = Umschreiben: { $text }
issuing-your-text = Ihr Text
issuing-generated = Aus dem aktuellen Entwurf
issuing-keep = Text behalten
issuing-restore = Zurücksetzen
issuing-rewritten = Umgeschrieben
issuing-stale = Werte geändert
issuing-stale-detail = Der Entwurf hat sich geändert, seit Sie dies geschrieben haben. Gleichen Sie Ihren Text mit den Werten unten ab.
issuing-warning-stale = { $count ->
        [one] Die Werte zu einem umgeschriebenen Absatz haben sich geändert.
       *[other] Die Werte zu { $count } umgeschriebenen Absätzen haben sich geändert.
    }
issuing-warning-money = Ein von Ihnen eingegebener Text nennt eine Währung, obwohl dieser Teil keine Preise enthalten soll.
issuing-revisions = Revisionen
issuing-number = Nummer
issuing-issue = Revision { $revision } freigeben
issuing-issued = Revision { $revision } · { $date }
issuing-not-issued = Die Freigabe hält Datum und Werte fest, damit spätere Änderungen sichtbar werden.
issuing-unchanged = Seit Revision { $revision } hat sich nichts geändert.
issuing-changed = Geändert seit Revision { $revision }
issuing-change = { $name }: { $before } → { $after }
issuing-change-gpus = GPUs
issuing-change-servers = Server
issuing-change-racks = Racks
issuing-change-errors = Offene Fehler
issuing-change-engine = Rackwright-Version
issuing-change-other = Entwurf oder Wortlaut wurden bearbeitet, die Hauptwerte sind aber gleich.
issuing-change-slight = Die Werte unterscheiden sich nur in Stellen, die nicht gedruckt werden.
issuing-recalculated = Niemand hat Revision { $revision } bearbeitet, aber diese Version von Rackwright berechnet dafür andere Werte als die ausgegebenen.
issuing-export-anyway = Trotzdem exportieren
issuing-review = Angebot öffnen
issuing-check-page = Seite { $page } prüfen
issuing-empty = Noch nichts anzubieten
issuing-empty-advice = Lassen Sie aus dem Bedarf Entwürfe vorschlagen, oder ziehen Sie einen Server in den Entwurf. Die Seiten erscheinen hier.
