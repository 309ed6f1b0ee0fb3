## Why a file cannot be imported. Each is a clause for file-unread.

import-too-many-cells = sie hat mehr als die erlaubten { $limit } Zellen
import-too-many-entries = die Arbeitsmappe hat mehr als die erlaubten { $limit } Bestandteile
import-unpacks-large = sie ist entpackt größer als die erlaubten { $limit } MiB
import-not-xlsx = sie ist keine Arbeitsmappe oder ist beschädigt; speichern Sie sie erneut als XLSX oder CSV
import-column-cost-currency = Währung der Kosten
import-reading = Die Datei wird gelesen …
import-remembered = Ihre Antworten zur letzten Liste dieses Aufbaus wurden übernommen.
import-forget = Neu beginnen
import-which-column = Welche Spalte enthält { $role ->
        [cost] die Kosten
        [currency] die Währung des Preises
       *[price] den Preis für den Kunden
    }?
import-only-costs = Keine: Das sind meine Kosten
import-which-amounts = Wofür gelten diese Beträge?
import-amounts-each = Ein Stück
import-amounts-total = Die ganze Menge der Zeile
import-which-configuration = Ist dieses Angebot der Preis eines Systems?
import-configuration-sum = Zeilen addieren
import-configuration-skip = Auslassen
import-change = Änderung
import-total-change = Die Summe ändert sich von { $old } auf { $new } ({ $change }).
import-doubted = Preise weit weg von den bisherigen: { $count }. Jeder behält eine private Warnung, bis Sie ihn in der Preisansicht bestätigen.
import-is-part = Es ist { $part }
import-no-table = sie enthält keine Zeilen mit einer Teile- und einer Preisspalte
import-json-syntax = in Zeile { $line }, Spalte { $column } ist der Text kein gültiges JSON
import-json-short = das JSON endet vorzeitig in Zeile { $line }, Spalte { $column }; die Datei ist wohl abgeschnitten
import-json-deep = in Zeile { $line }, Spalte { $column } sind Klammern tiefer als 128 Ebenen verschachtelt

## Importing in the window

import-prices = Preisliste importieren…
import-model = config.json eines Modells importieren…
import-bandwidth = nccl-tests-Ausgabe importieren…
import-prices-title = Preisliste importieren
import-model-title = Modell importieren
import-bandwidth-title = Gemessene Bandbreite importieren
import-files = Unterstützte Dateien
import-failed = Es wurde nichts importiert
import-unknown-file = { $name } ist keine Datei, die Rackwright liest: Projekt, Teilebibliothek, Preisliste (CSV, XLSX, XLS oder ODS), config.json eines Modells oder Ausgabe von nccl-tests.

## Price lists

import-prices-short = Preise importieren…
import-sheet = Tabellenblatt
import-column-part = Teil
import-column-price = Listenpreis
import-column-cost = Einkaufspreis
import-column-currency = Währung
import-no-column = Keine Spalte
import-currency-stated = Laut Liste, sonst { $code }
import-costs-hidden = Einkaufspreise werden mit importiert. Die Kundensicht verbirgt sie.
import-choose-part = Wählen Sie die Spalte mit den Teilen.
import-choose-price = Wählen Sie die Spalte mit den Preisen.
import-which-mark = Wie schreibt diese Liste ihre Zahlen?
import-mark-point = 1,234.56 (Dezimalpunkt)
import-mark-comma = 1.234,56 (Dezimalkomma)
import-which-currency = Welche Währung ist gemeint?
import-some-unstated = Manche Beträge nennen eine Währung, andere nicht. Wählen Sie die Währung der übrigen.
import-which-rate = Die Liste enthält Beträge in { $code }, das Projekt rechnet in { $own }.
import-rate = 1 { $code } umrechnen in
import-matched = Zugeordnet ({ $count })
import-left-out = Ausgelassen ({ $count })
import-row = Zeile
import-in-list = In der Liste
import-price-now = Bisher
import-price-new = Neu
import-not-billed = Nicht in diesem Entwurf, aber für später gespeichert
import-row-text = Zeile { $row }: { $part }
import-no-match = Ein Teil des Entwurfs wählen
import-own-part = Als eigenes Teil anlegen …
private-unconfirmed = Der importierte Preis für { $part } liegt weit weg vom bisherigen.
private-confirm = Der Preis stimmt
proposal-warning-unconfirmed = Importierte Preise, die weit von den bisherigen abweichen und noch nicht bestätigt sind: { $count }.
cli-row-left-out = { $cause }; sie wurde daher ausgelassen
cli-settle-column = { $cause }; wählen Sie eine mit --{ $role }-column oder geben Sie dort none an
cli-settle-totals = { $cause }; entscheiden Sie mit --amounts each oder --amounts total
cli-settle-configuration = { $cause }; addieren Sie sie mit --configuration sum oder lassen Sie sie mit --configuration skip aus
cli-help-currency-column = Die Spalte der Währungen, nach Überschrift oder Buchstabe, oder none
cli-help-amounts = Ob Beträge für ein Stück oder die ganze Menge einer Zeile gelten, wo die Liste es offen lässt
cli-help-configuration = Ob die Zeilen eines konfigurierten Servers seinen Preis ergeben oder ausgelassen werden
cli-help-remember = Diese Antworten für spätere Listen desselben Aufbaus behalten
cli-help-confirm = Die Zählung annehmen, obwohl einige Schlüssel nicht verstanden wurden
cli-help-run = Welcher Lauf des Protokolls gilt, ab 1
cli-unconfirmed-count = { $warnings } Die Zählung kann daher falsch sein. Geben Sie die veröffentlichte mit --parameters an oder nehmen Sie sie mit --confirm an.
import-unassign = Meine Zuordnungen zurücknehmen
import-unpriced = Kein Preis
import-more-rows = Hier nicht aufgeführte Zeilen: { $count }
import-prices-accept = { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    } importieren
import-prices-done = Preise für { $count } { $count ->
        [one] Teil
       *[other] Teile
    } importiert

## Clauses about one row of a price list

import-row-clash = Zeile { $row } nennt für „{ $part }“ einen anderen Betrag als Zeile { $other }
import-row-overlong = Zeile { $row } reicht über Spalte { $column } hinaus; setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen
import-row-split = Zeile { $row }, Spalte { $column } enthält wohl einen Betrag, den sein Komma geteilt hat; setzen Sie ihn in Anführungszeichen oder schreiben Sie ihn mit Nachkommastellen und ohne Tausenderzeichen
import-row-not-amount = Zeile { $row }, Spalte { $column } enthält „{ $cell }“, was kein Betrag ist
import-row-range = Zeile { $row }, Spalte { $column } enthält „{ $cell }“, was negativ oder für einen Preis zu hoch ist
import-row-ambiguous = Zeile { $row }, Spalte { $column } enthält das mehrdeutige „{ $cell }“, das { $whole } bedeuten oder drei Nachkommastellen haben kann
import-row-ambiguous-cost = Zeile { $row }, Spalte { $column } enthält einen mehrdeutigen Betrag, dessen letzte drei Ziffern Nachkommastellen sein können
import-row-shared-sign = Zeile { $row }, Spalte { $column } lautet auf { $sign }, ein Zeichen mehrerer Währungen
import-row-currency = Zeile { $row }, Spalte { $column } enthält keinen Währungscode
prices-row-formula = Zeile { $row }, Spalte { $column } enthält eine Formel ohne gespeicherten Wert; öffnen Sie die Mappe in einer Tabellenkalkulation und speichern Sie sie erneut
prices-row-no-quantity = Zeile { $row }, Spalte { $column } enthält eine Summe, und der Zeile fehlt die Menge, durch die sie zu teilen wäre
prices-row-unit = Zeile { $row }, Spalte { $column } nennt als Preiseinheit „{ $cell }“, und das ist keine Stückzahl
prices-row-zero = Zeile { $row } führt „{ $text }“ mit null, und das ist kein Preis
prices-row-accessory = Zeile { $row } („{ $text }“) ist wohl Zubehör, ein Ersatzteil oder eine Leistung für { $part }
prices-row-holder = Zeile { $row } („{ $text }“) ist wohl ein Server oder eine Platine mit { $part }
prices-row-bare = Zeile { $row } („{ $text }“) ist wohl ein leeres Gehäuse, und { $part } wird als ganzes System geführt
prices-row-configured = Zeile { $row } („{ $text }“) ist wohl ein ganzes System, und { $part } wird ohne seine Teile geführt
prices-row-several = Zeile { $row } („{ $text }“) gilt wohl für mehrere { $part } zusammen
prices-row-used = Zeile { $row } („{ $text }“) bietet { $part } gebraucht an
prices-row-unclear = Zeile { $row } („{ $text }“) könnte { $part } sein, aber der Text lässt das offen
prices-row-base = Zeile { $row } ist nur die Basis von { $part }, dessen Konfiguration bis Zeile { $last } reicht
prices-row-summed = die Zeilen { $row } bis { $last } ergeben zusammen den Preis für ein System { $part }
prices-row-option = Zeile { $row } („{ $text }“) gehört zur Konfiguration von { $part }
prices-far-below = Zeile { $row } nennt für „{ $part }“ weniger als ein Drittel des bisherigen Preises
prices-far-above = Zeile { $row } nennt für „{ $part }“ mehr als das Dreifache des bisherigen Preises
prices-ask-rivals = die Spalten { $columns } sind mehrdeutig, denn jede könnte die richtige sein
prices-ask-unknown = die Spalten { $columns } enthalten Beträge, und nicht jede sagt, welche
prices-ask-net = Spalte { $columns } ist ein Preis nach Rabatt und vielleicht Ihr Einkaufspreis, nicht der des Kunden
prices-ask-title = die Liste nennt sich Einkaufspreisliste, also könnte Spalte { $columns } Ihre Kosten enthalten
prices-ask-swapped = in den Spalten { $columns } liegen die Kosten über dem Preis, also sind die Überschriften vielleicht vertauscht
prices-ask-currency-column = die Spalten { $columns } enthalten Währungen, und es ist unklar, welche zum Preis gehört
prices-ask-totals = Spalte { $columns } könnte für ein Stück gelten oder für die ganze Menge der Zeile
prices-ask-configuration = die Zeilen { $row } bis { $last } konfigurieren ein System { $part }, und die erste allein ist nicht sein Preis
prices-lower-is-cost = Spalte { $column } ist der niedrigere Preis und gilt daher als Ihre Kosten, die der Kunde nie sieht.
prices-net-as-price = Spalte { $column } gilt als Nettopreis für den Kunden. Prüfen Sie, dass es nicht Ihr Einkaufspreis ist.
prices-taxed-as-price = Spalte { $column } enthält Steuern, und das Projekt rechnet seine eigenen hinzu.
prices-column-unread = Spalte { $column } enthält ebenfalls Beträge und wurde nicht gelesen.
import-locked-workbook = sie hat ein Kennwort oder ist beschädigt; speichern Sie sie ohne Kennwort oder als CSV

## Models

import-model-none = sie ist keine config.json eines Modells, denn hidden_size und num_hidden_layers fehlen
import-model-two-stacks = sie beschreibt ein Encoder-Decoder-Modell, auslegen lassen sich aber nur reine Decoder
import-model-missing = der Schlüssel { $key } fehlt oder ist null
import-model-invalid = der Schlüssel { $key } enthält { $found }, was keine mögliche Anzahl ist
import-model-unknown-type = Der Modelltyp „{ $name }“ ist unbekannt. Er wurde anhand der bekannten Schlüssel als üblicher Transformer gezählt; prüfen Sie die Parameterzahl.
import-model-unknown-layers = Diese Schichtarten sind unbekannt und wurden als volle Attention gezählt: { $kinds }.
import-model-short-list = Die Datei beschreibt { $listed } ihrer { $layers } Schichten. Für die übrigen wird dasselbe Muster angenommen.
import-model-unread = Diese Schlüssel wurden nicht verstanden und können die Werte ändern: { $keys }.
import-model-sparse = Dünnbesetzte Attention ist nicht modelliert; lange Kontexte können daher weniger Zeit brauchen als vorhergesagt.
import-log-cut = Das Protokoll nennt { $listed } Ränge, doch seine beiden Bandbreiten zeigen, dass { $gpus } GPUs liefen.
import-log-same-name = Server im Protokoll tragen denselben Namen. Die Gerätenummern wiederholen sich, daher wurden { $servers } gezählt.
import-log-other-gpu = Der Test lief auf { $found }, und dieser Entwurf hat { $gpu }.
import-log-other-share = Der Test nutzte { $found } GPUs je Server, und die Server dieses Entwurfs haben { $gpus }; er lief also über einen anderen Anteil der Adapter. Führen Sie ihn auf allen GPUs aus.
import-log-one-domain = Die GPUs des Tests passen in eine NVLink-Domäne von { $gpus }; er muss das Netz also nicht berührt haben. Führen Sie ihn über mehrere Domänen aus.
import-log-too-fast = Das Ergebnis ist mehr als doppelt so hoch wie das, was die Ports eines Servers hier tragen; der Test lief also über andere Verbindungen, etwa NVLink.
import-model-vision = Der Bild-Encoder ist nicht mitgezählt.
import-model-vision-sized = Der Bild-Encoder mit rund { $billions } Mrd. Parametern ist nicht mitgezählt.
import-model-audio = Der Audio-Encoder ist nicht mitgezählt.
import-model-draft = Die optionalen Schichten für Multi-Token-Prediction sind nicht mitgezählt.
import-model-quantised = Die veröffentlichten Gewichte sind quantisiert ({ $method }). Jeder Workload wählt seine Genauigkeit selbst.
import-model-name = Name
import-model-count = Parameterzahl korrigieren
import-model-count-help = Die Datei nennt keine Zahl; sie wurde berechnet. Kennen Sie die richtige, wird die Breite der Feed-Forward-Blöcke oder Experten daran angepasst.
import-count-impossible = Ein Modell dieses Aufbaus kann diese Parameterzahl nicht haben: Attention und Embeddings allein enthalten mehr.
import-use = Verwenden für
import-use-instead = Statt { $model } ({ $kind })
import-use-serving = Neuen Inferenz-Workload
import-use-finetuning = Neuen Fine-Tuning-Workload
import-use-training = Neuen Trainings-Workload
import-use-later = Noch nichts
import-model-replaces = Es ersetzt das gleichnamige Modell im Projekt.
import-model-accept = Modell hinzufügen
import-model-done = { $name } gehört jetzt zu den Modellen des Projekts
import-model-forget = Aus der Liste entfernen
caveat-model-partly-understood = Ein Teil der Konfiguration dieses Modells wurde nicht verstanden; Größe und Cache sind daher ungeprüft.
model-parameters = Parameter
model-active = Je Token aktiv
model-experts = { $active } von { $all } je Token
model-sliding = { $count } mit Fenster von { $window }
model-uncached = { $count } ohne Cache
model-attention = Attention-Heads
model-grouped = { $heads } · { $cached } für Keys und Values
model-latent = { $heads } · latenter Cache
model-cache = 16-Bit-Cache für { $context } Token
model-state = Fester Zustand je Sequenz

## Measured bandwidth

import-log-none = sie ist keine Ausgabe von nccl-tests, denn keine Tabelle hat die Spalten algbw und busbw
import-log-no-rows = der Test hat keine Zeile mit brauchbarer Busbandbreite
import-log-failed = Zeile { $line } meldet falsche Werte; der Test ist fehlgeschlagen und sein Tempo ohne Aussage
import-log-wrong = sie meldet falsche Werte; der Test ist fehlgeschlagen und sein Tempo ohne Aussage
import-log-other-test = { $name } zeigt nicht die Bandbreite der Links eines Servers; führen Sie all_reduce_perf oder all_gather_perf aus
import-log-split = die Ranks waren in Gruppen aufgeteilt; wiederholen Sie den Test mit einer einzigen Gruppe
import-log-one-gpu = der Test lief auf einer einzigen GPU und nutzte daher keinen Link
import-log-tiny = die größte Nachricht hat { $bytes } Byte, was die Latenz misst; wiederholen Sie den Test mit -e 1G oder mehr
import-log-small = Die größte Nachricht hat nur { $mebibytes } MiB; die Links können schneller sein. Ein Test mit -e 1G oder mehr würde es zeigen.
import-log-unfinished = Das Protokoll endet vor der Schlussprüfung des Tests und ist womöglich abgeschnitten.
import-run = Lauf
import-bus-bandwidth = Busbandbreite bei Nachrichten von { $size }
import-test = Test
import-test-gpus = GPUs im Test
import-test-servers = Server im Test
import-to-be-said = Fehlt im Protokoll
import-measured-on = Gemessen auf
import-measured-on-note = Die Messung ersetzt die angenommene Bandbreite in jeder Option mit diesen Links.
import-network = Netz
import-port-rate = Alle Ports eines Servers
import-gpu = GPU
import-gpu-links = Links zwischen den GPUs
import-direct-links = Direkt, etwa NVLink
import-other-links = Dieser Entwurf hat andere Links ({ $links }); seine Prognosen ändern sich daher nicht.
import-bandwidth-accept = Messung verwenden
import-bandwidth-done = Die Messung gilt jetzt für { $links }
import-bandwidth-short = Protokoll importieren…
tested-heading = Gemessene Bandbreite
tested-direct = direkte Links der { $gpu }
tested-pcie = PCIe mit der { $gpu }
tested-summary = { $rate } bei { $test } mit { $size }, auf { $gpus } GPUs in { $servers } { $servers ->
        [one] Server
       *[other] Servern
    }
tested-in-use = Sie ersetzt die angenommene Bandbreite.
tested-unused = Nicht verwendet: Kein Workload dieser Option nutzt diese Links.
tested-remove = Test entfernen
tested-pair = Ein All-Reduce zwischen zwei Servern kann schneller sein als zwischen mehreren; größere Cluster können darunter bleiben.
tested-pair-capped = Zwischen zwei Servern kann ein All-Reduce die Rate der Ports übertreffen. Für mehr Server gilt das nicht; die Prognosen rechnen mit { $ceiling }.
tested-capped = Das Ergebnis übersteigt, was ein Ring über diese Ports bewegen kann; die Prognosen rechnen mit { $ceiling }.
caveat-tested = Die Messung des Kunden ersetzt die angenommene Bandbreite für { $links }: { $result }.
figure-tested-network = Gemessene Bandbreite zwischen Servern
figure-tested-server = Gemessene Bandbreite im Server
figure-tested-bus = Busbandbreite laut nccl-tests
figure-tested-senders = Verkehr aus dem Server, in GPUs
figure-tested-ceiling = Obergrenze eines Rings, 96 % der Portrate

## The command line

cli-help-model = Zeigen, was aus einer config.json von Hugging Face gelesen wird, oder das Modell einem Projekt hinzufügen
cli-help-prices = Zeigen, was aus einer Preisliste gelesen wird, oder sie auf ein Projekt anwenden
cli-help-bandwidth = Das Ergebnis von nccl-tests zeigen oder für die Prognosen eines Projekts übernehmen
cli-help-into = Das zu ändernde Projekt
cli-help-config = Die Konfiguration des Modells
cli-help-context = Token der Sequenz im Cache; standardmäßig die längste des Modells
cli-help-parameters = Die wahre Parameterzahl, falls die berechnete falsch ist
cli-help-model-name = Der Name des Modells
cli-help-workload = Der Workload, der das Modell erhält, ab 1
cli-help-list = Die Preisliste als CSV oder XLSX
cli-help-list-costs = Auch die Einkaufspreise zeigen, die der Kunde nicht sehen darf
cli-help-sheet = Das Blatt einer Arbeitsmappe
cli-help-part-column = Die Spalte der Teile, als Überschrift oder Buchstabe
cli-help-price-column = Die Spalte der Listenpreise, oder none
cli-help-cost-column = Die Spalte der Einkaufspreise, oder none
cli-help-decimal = Das Dezimalzeichen mehrdeutiger Beträge wie 1.234
cli-help-currency = Die Währung von Beträgen ohne Angabe; standardmäßig die des Projekts
cli-help-rate = Was eine Einheit einer anderen Währung in der des Projekts wert ist
cli-help-log = Die Ausgabe von nccl-tests als Text oder JSON
cli-help-test = Der Test, falls das Protokoll keinen oder mehrere nennt
cli-help-test-gpus = Die GPUs im Test, falls das Protokoll sie nicht aufführt
cli-help-test-servers = Die Server im Test, falls das Protokoll sie nicht aufführt
cli-help-remove-tests = Die gemessenen Bandbreiten des Projekts entfernen
cli-no-such-workload = Das Projekt hat keinen Workload { $number } mit einem Modell.
cli-not-a-currency = erwartet wird ein Code aus drei Buchstaben, etwa EUR
cli-not-a-rate = erwartet werden Code und Kurs, etwa EUR=1.08
cli-no-such-sheet = kein Blatt namens „{ $name }“ enthält eine Tabelle
cli-no-such-column = sie hat keine Spalte „{ $name }“; ihre Spalten sind { $columns }
cli-column-needed = unter { $columns } fehlt eine Spalte; nennen Sie sie mit --{ $role }-column
cli-settle-number = { $cause }; entscheiden Sie mit --decimal point oder --decimal comma
cli-settle-currency = { $cause }; nennen Sie die Währung mit --currency
cli-row-unpriced = Zeile { $row }: „{ $part }“ hat keinen Preis und wurde ausgelassen
cli-row-unmatched = Zeile { $row }: „{ $part }“ ist nicht zugeordnet, denn kein Teil hat diese ID oder diesen Namen
cli-row-unsure = Zeile { $row }: „{ $part }“ ist nicht zugeordnet; schreiben Sie die ID des gemeinten Teils ({ $parts })
cli-one-sheet = Von den Blättern { $sheets } wurde nur { $sheet } gelesen. Wählen Sie ein anderes mit --sheet.
cli-no-prices = Keine Zeile nennt den Preis eines bekannten Teils; das Projekt bleibt unverändert. { $first }
cli-currency-needed = Manche Beträge nennen eine Währung, andere nicht. Nennen Sie die der übrigen mit --currency ({ $codes }).
cli-rate-needed = Die Liste enthält Beträge in { $code }, das Projekt rechnet in { $own }. Nennen Sie den Kurs mit --rate { $code }=KURS.
cli-bandwidth = Test: { $test }; GPUs: { $gpus }; Server: { $servers }; Busbandbreite bei { $size }: { $rate }
cli-no-such-test = Das Protokoll enthält keinen solchen Lauf.
import-model-confirm = Die Zählung stimmt mit der Modellkarte überein
import-model-defaults = sie überlässt die Größen ihres Sprachmodells { $name } den Vorgaben einer Bibliothek; importieren Sie die config.json dieses Modells
import-model-encoder = Es ist ein Encoder. Er hält keinen Cache und schreibt keinen Text.
cli-several-runs = Das Protokoll enthält { $count } Läufe; gelesen wurde Lauf { $number }. Wählen Sie einen anderen mit --run oder --test.
cli-ranks-unknown = Das Protokoll führt nicht alle Ranks auf. Nennen Sie die Anzahl mit --gpus und --servers.
cli-test-unknown = Das Protokoll nennt seinen Test nicht. Nennen Sie ihn mit --test.
cli-nothing-tested = Die aktuelle Option des Projekts hat keine GPU-Server, für deren Links der Test gelten könnte.
