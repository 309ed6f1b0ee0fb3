# The power chain and the coolant loops.

## Findings

finding-phase-overloaded = Eine Phase einer Einspeisung ist überlastet
finding-phase-overloaded-detail = Die Netzkabel lassen sich nicht gleichmäßig auf drei Phasen verteilen. Im ungünstigsten Fall führt ein Leiter { $demand }, zulässig sind { $limit }.
finding-phase-at-limit = Eine Phase einer Einspeisung ist an ihrer Grenze
finding-phase-at-limit-detail = Im ungünstigsten Fall führt ein Leiter { $demand }, zulässig sind { $limit }. Das reicht nur, wenn der Leistungsfaktor der Netzteile nahe 1 liegt.
finding-not-derated = Eine Einspeisung ist zu mehr als 80 % belastet
finding-not-derated-detail = Ein Leiter führt bis zu { $demand }. { $volts } ist eine nordamerikanische Spannung. Dort darf diese Sicherung dauerhaft { $limit } führen, sofern sie nicht für 100 % zugelassen ist.
finding-high-voltage = Die Spannung ist für die Netzteile zu hoch
finding-high-voltage-detail = An einem Stromkreis mit { $volts } liegen an jedem Netzteil { $demand } an. Es verträgt bis zu { $limit }.
finding-pdu-voltage = Die PDU ist für eine niedrigere Spannung gebaut
finding-pdu-voltage-detail = { $part } ist für { $limit } ausgelegt, die Einspeisung hat { $volts }.
finding-small-plug-in-ups = Eine steckbare USV ist überlastet
finding-small-plug-in-ups-detail = Steckbare Geräte können sich keine Last teilen. Mit Reserve muss das vollste { $demand } liefern, es liefert { $limit }.
finding-no-spare-module = Diese USV kann kein Reservemodul haben
finding-no-spare-module-detail = N+1 braucht Geräte mit gemeinsamem Ausgang, { $part } ist aber ein steckbares Gerät.
finding-no-spare-coolant-unit = Ein Kühlkreis hat keine Reserve-CDU
finding-no-spare-coolant-unit-detail = Fällt eine CDU aus oder wird sie gewartet, werden die Racks ihres Kreises langsamer oder schalten ab.
fix-derate = Mit 80 % der Absicherung rechnen
check-rack-phase = Höchste Phase
check-input-voltage = Eingangsspannung

## Figures

figure-phases = Phasen
figure-uneven-cords = Ungleich verteilte Netzkabel
figure-busiest-phase = Last der höchstbelasteten Phase
figure-phase-volts = Spannung gegen den Neutralleiter
figure-supply-volts = Spannung an jedem Netzteil
figure-highest-input = Höchste Eingangsspannung
figure-sides-left = Verbleibende Seiten nach einem Ausfall
figure-uneven-sides = Ungleich verteilte Einspeisungen
figure-side-load = Last einer Seite
figure-fullest-row = Vollste Rackreihe
figure-busway-load = Last einer Stromschiene
figure-busway-current = Nötiger Nennstrom
figure-ups-efficiency = Wirkungsgrad der USV
figure-transformer-load = Last des Transformators
figure-ups-loading = Höchste Auslastung nach einem Ausfall
figure-fullest-ups = Last des vollsten Geräts
figure-ups-sharing = Geräte, die sich die Last teilen
figure-coolant-supply = Vorlauftemperatur
figure-coolant-return = Rücklauftemperatur
figure-largest-rise = Größte Spreizung
figure-fullest-loop = Abwärme des vollsten Kreises
figure-working-units = Geräte ohne Reserve
figure-approach = Grädigkeit der CDU
figure-facility-water = Wärmstes Gebäudewasser

## Parts

part-highest-input = Höchste Eingangsspannung
part-parallel = Höchstzahl paralleler Geräte
part-usual = wie üblich

## The sheets

site-feeds-of = Einspeisung: { $kind }
site-ups-arranged = Anordnung
site-ups-fullest = USV, vollstes Gerät
site-ups-each-side = USV, je Seite
facility-compute-racks = Server-Racks
facility-support-racks = Infrastruktur-Racks
facility-system-racks = Rack-Systeme
facility-plug-in = Jedes mit eigenen Verbrauchern
facility-no-spare = N, ohne Reserve
facility-with-spares = { $working } + { $spares } Reserve
facility-two-sides = 2N, zwei Seiten
facility-spare-side = { $sides } Seiten, eine als Reserve
facility-one-line = Übersichtsschaltplan
facility-utility = Netzanschluss
facility-side = Seite { $side }
facility-each-side = Je Seite
facility-side-lost = Last bei Ausfall einer Seite
facility-ups-by-site = Bauseits, nicht angeboten
facility-transformer = Transformator
facility-ups-outputs = Getrennte USV-Ausgänge
facility-busways = Stromschienen der vollsten Reihe
facility-busway = Je Seite
facility-busways-all = Stromschienen aller Reihen
facility-busways-drawn = Stromschienen: { $rating }
facility-tap-offs = Abgangskästen aller Reihen
facility-racks-up-to = { $count } × bis zu { $power }
facility-feeds = { $count } × { $amperes }, { $volts } { $phases }~
facility-one-line-note = Je Art ist ein Rack gezeichnet. Racks mit weniger Einspeisungen als Seiten nutzen die Seiten reihum. Die Nennwerte decken nur die IT-Last: Batterieladung, Pumpen und Kühlung kommen hinzu. Transformatoren und Stromschienen sind nicht im Angebot enthalten, und ihren Schutz muss ein Elektroplaner auslegen.
facility-water-sheet = Datenblatt Kühlwasser
facility-building-water = Gebäudewasser
facility-each-loop = Der vollste Kreis
facility-all-loops = Alle Kreise
facility-loops = Kreise
facility-to-water = Abwärme ins Wasser
facility-left-to-air = Restwärme in die Luft
facility-bore = Kleinster Innendurchmesser
facility-header = Sammelleitung
facility-divide-loop = Kreis aufteilen
facility-class = ASHRAE-Wasserklasse
facility-water-note = Jeder Kreis ist wie der vollste gebaut. In der Sammelleitung bleibt das Kühlmittel unter { $speed } m/s. Druckverlust und Durchfluss des Gebäudewassers hängen von der Verrohrung und den Datenblättern der CDUs ab und sind hier nicht berechnet. Pumpen gehören an eine USV, und ihre Leistung ist in der Last nicht enthalten.
facility-ups-mark = USV
facility-coolant-mark = CDU

## The window

racks-one-line = Schaltplan
racks-water = Wasser
form-support-feeds = Infrastruktur-Racks
form-support-note = Sie enthalten nur Switches, Speicher und Verwaltungsserver.
form-own-circuits = Power-Shelves oder Infrastruktur-Racks haben eigene Stromkreise, die weiter unten stehen.
form-support-count = Einspeisungen
form-support-count-help = Ein Infrastruktur-Rack erhält so viele Einspeisungen, aber nie mehr als die anderen Racks. Leer erhält es ebenso viele wie diese.
form-same = Gleich
form-own-circuit = Anderer Stromkreis
form-own-circuit-help = Gibt Infrastruktur-Racks eine eigene Art der Einspeisung mit passender PDU.
form-shelves = Power-Shelves
form-own-shelves = Je eine Einspeisung
form-own-shelves-help = Ein Rack-System hat Power-Shelves statt PDUs. Ist dies an, hat jedes eine eigene Einspeisung, und sie nutzen die Seiten reihum.
form-shelf-count = Shelves je Rack
form-shelf-count-help = Ein NVL72 hat acht. Es gibt so viele Seiten, wie andere Racks Einspeisungen haben.
form-ups-scheme = Redundanz
form-ups-scheme-help = Was ohne Folgen ausfallen darf. Eine USV je Seite ist bei zwei Einspeisungen 2N. Bei mehr Einspeisungen ist eine Seite Reserve.
form-ups-single = N: ohne Reserve
form-ups-spare-module = N+1: ein Reservemodul
form-ups-spare-side = Eine USV je Seite
form-coolant-supply = Vorlauf
form-coolant-supply-help = Die Temperatur des Kühlmittels am Eintritt in die Racks. Wärmeres braucht mehr Durchfluss. Leer lassen, um die Spreizung selbst einzugeben.
form-spare-unit = Reserve-CDU (N+1)
form-spare-unit-help = Gibt jedem Kreis eine CDU mehr, als er braucht.
form-racks-per-loop = Racks je Kreis
form-racks-per-loop-help = Die Höchstzahl an Racks, die sich einen Satz CDUs teilen.
form-all-racks = Alle
