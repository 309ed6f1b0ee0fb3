## What went wrong with a file. $cause is one of the clauses below.

file-unread = { $file } lässt sich nicht lesen: { $cause }.
file-unwritten = { $file } lässt sich nicht schreiben: { $cause }.
file-text-unread = Der Text lässt sich nicht lesen: { $cause }.
file-at = Zeile { $line }, Spalte { $column }: { $cause }
file-not-found = Die Datei gibt es nicht
file-no-folder = Den Ordner gibt es nicht
file-no-permission = Der Zugriff wird verweigert
file-read-only = Die Datei ist schreibgeschützt
file-is-folder = Es ist ein Ordner
file-disk-full = Der Datenträger ist voll
file-system-error = Das System meldet „{ $detail }“
file-too-large = Die Datei überschreitet das Limit von { $limit } MiB
file-empty = Die Datei ist leer
file-changed-meanwhile = Ein anderes Programm hat die Datei geändert, während dieser Befehl lief; führen Sie ihn erneut aus
file-busy = Ein anderer Befehl ändert die Datei noch; versuchen Sie es erneut, wenn er beendet ist
file-not-text = Die Datei ist keine Textdatei oder beschädigt
file-not-utf8 = Der Text ist kein gültiges UTF-8; speichern Sie ihn in dieser Kodierung neu
file-not-a-project = Es ist kein Rackwright-Projekt
file-newer-format = Die Datei hat das Format { $found } eines neueren Rackwright, und diese Version liest bis Format { $known }
file-out-of-range = { $place } ist { $found }, muss aber zwischen { $lowest } und { $highest } liegen
file-repeated = { $place } enthält { $what } doppelt
file-unknown-field = Ein Feld „{ $found }“ gibt es nicht; möglich sind hier { $known }
file-unknown-choice = Eine Auswahl „{ $found }“ gibt es nicht; möglich sind hier { $known }
file-missing-field = Das Feld „{ $field }“ fehlt
file-repeated-field = Das Feld „{ $field }“ kommt doppelt vor
file-expected-price = Erwartet wird ein Betrag wie "1234.50"
file-not-a-date = Ein Datum wie 2026-12-25 wird erwartet, und „{ $found }“ ist keines
file-not-base64 = Ein Logo in Base64 wird erwartet
file-ends-early = Der Text endet zu früh; die Datei wurde vermutlich abgeschnitten
file-expected-comma = Ein Komma oder eine schließende Klammer fehlt
file-expected-count = Erwartet wird eine ganze Zahl im Wertebereich des Felds
file-expected-number = Erwartet wird eine Zahl
file-expected-flag = Erwartet wird true oder false
file-expected-text = Erwartet wird Text in doppelten Anführungszeichen
file-expected-name = Erwartet wird ein Name
file-expected-colon = Ein Doppelpunkt fehlt
file-expected-bracket = Erwartet wird eine öffnende Klammer
file-unclosed-quote = Ein Anführungszeichen wird nicht geschlossen
file-trailing-text = Nach dem Ende des Projekts folgt weiterer Text
file-text-unwritten = Der Export lässt sich nicht schreiben: { $cause }.
file-not-a-folder = es gibt schon eine Datei dieses Namens
file-too-deep = Klammern sind mehr als { $limit } Ebenen tief verschachtelt
file-too-many-links = der Entwurf hat { $found } Verbindungen, ein Export führt aber höchstens { $limit } auf
file-too-many-rows = es wären { $found } Zeilen, ein Tabellenblatt fasst aber nur { $limit }; exportieren Sie als CSV
file-syntax = Der Text ist kein gültiges RON ({ $detail })
file-missing-columns = In der Kopfzeile { $count ->
        [one] fehlt die Spalte
       *[other] fehlen die Spalten
    } { $names }

## Cells of a table that cannot be read

sheet-ambiguous = Spalte { $column } enthält „{ $cell }“, was { $one } oder { $other } bedeuten kann; schreiben Sie den Wert ohne Tausendertrennzeichen oder mit einer vierten Nachkommastelle
sheet-repeated-column = Zwei Spalten heißen { $column } und widersprechen einander
sheet-overlong-row = Die Zeile hat mehr Zellen als die Kopfzeile; setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen

## Exported tables

csv-section = Abschnitt
csv-group = Gruppe
csv-part = Teil
csv-part-number = Artikelnummer
csv-description = Beschreibung
csv-length = Länge (m)
csv-quantity = Menge
csv-unit-price = Einzelpreis ({ $currency })
csv-total = Gesamt ({ $currency })
csv-price-basis = Preisbasis
csv-indicative = Richtpreis
csv-assumed = Annahme
csv-quoted = Angebotspreis
csv-unpriced = ohne Preis
csv-cable = Kabel
csv-network = Netz
csv-from-device = Von Gerät
csv-from-rack = Von Rack
csv-from-cage = Von Buchse
csv-from-port = Von Port
csv-to-device = Zu Gerät
csv-to-rack = Zu Rack
csv-to-cage = Zu Buchse
csv-to-port = Zu Port
csv-speed = Rate (Gb/s)
csv-pieces = Stück
csv-from-module = Von Modul
csv-to-module = Zu Modul
csv-uplink = Uplink
csv-fabric-manager = Fabric-Manager
csv-from-group = Von Gruppe
csv-to-group = Zu Gruppe

## A measure of a field that is beyond its limits

place-count = die Anzahl von { $path }
place-devices = die Anzahl der Geräte in { $path }
place-bytes = die Größe von { $path } in Bytes
place-capitals = die Anzahl der Großbuchstaben in { $path }
place-embedded = die in einem Preis enthaltene Summe von { $path }
place-alike = die Anzahl gleicher Teile in { $path }
