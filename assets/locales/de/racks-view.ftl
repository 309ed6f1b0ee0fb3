## The Racks tab

racks-elevations = Ansichten
racks-floor = Raumplan
racks-figures = Strom und Kühlung
racks-elevations-picture = Rackansichten
racks-floor-picture = Racks von oben
racks-empty = Noch keine Racks
racks-empty-advice = Fügen Sie im Reiter „Entwurf“ einen Server hinzu, dann erscheinen hier Racks, Stromkreise und Kühlung. Den Raum des Kunden können Sie links schon beschreiben.
racks-none-needed = Dieser Entwurf braucht kein Rack
racks-none-needed-advice = Ein Tower steht auf dem Boden oder dem Schreibtisch. Er braucht eine eigene Steckdose und einen Raum, der seine Abwärme abführt.
racks-merge = Gleiche bündeln
racks-merge-help = Zeigt ein Rack stellvertretend für alle mit derselben Bestückung.
racks-fit = Alle Racks zeigen
racks-zoom-in = Vergrößern
racks-zoom-out = Verkleinern
racks-classes = Racks nach Inhalt
racks-classes-advice = Die Werte gelten je Rack. Ein Klick auf eine Zeile zeigt mehr.

## Pinning

racks-position = { $height ->
        [1] { $name } in { $rack }, U{ $low }
       *[other] { $name } in { $rack }, U{ $low } bis U{ $high }
    }
racks-hint-rack = { $power } · { $air } Abwärme an Luft · { $weight }
racks-hint-device = { $typical } typisch · { $maximum } maximal
racks-hint-collision = Die Geräte passen nicht in die Höheneinheiten.
racks-hint-too-deep = Einige Geräte sind tiefer als das Rack.
racks-hint-no-floor-load = Geben Sie unter „Racks und Boden“ die Bodenlast ein, um das Gewicht zu prüfen.
racks-hint-drag = Ziehen Sie das Gerät, um es anderswo zu fixieren.
racks-hint-pinned = Fixiert. Ein Rechtsklick löst das Gerät.
racks-hint-open = Ein Doppelklick zeigt die Rackansicht.
racks-pin-to = In { $rack } auf U{ $unit } fixieren
racks-would-be = { $label } { $amount } von { $limit }
racks-refused = Hier ist kein Platz dafür
racks-refused-system = Ein Rack-Scale-System hat sein Rack für sich allein.
racks-refused-pinned = { $name } ist auf diesen Höheneinheiten fixiert.
racks-refused-full = { $rack } hat zu wenige freie Höheneinheiten.
racks-refused-gaps = Die übrigen Geräte des Racks fänden dann keinen Platz. Versuchen Sie es höher oder tiefer.
racks-pin-here = Hier fixieren
racks-to-new-rack = In ein neues Rack
racks-unpin = Lösen
racks-unpin-all = Alle lösen
racks-show-in-design = Im Entwurf zeigen

## The site form. KEY-help explains KEY on hover.

form-site = Kundenstandort
form-assumed = Raum ist angenommen
form-assumed-advice = Er wurde passend zu den Servern gewählt. Tragen Sie ein, was der Kunde hat.
form-confirm = Raum bestätigen
form-automatic = Automatisch
form-none = Keine
form-unknown = Unbekannt
form-custom = Eigener Stromkreis
form-brazil = Brasilien
form-europe = Europa
form-north-america = N.-Amerika
form-preset-name = { $phases ->
        [1] { $region }, { $volts }, { $amperes }
       *[other] { $region }, 3~ { $volts }, { $amperes }
    }

form-feeds = Rack-Einspeisung
form-outlet = Steckdose
form-feed-preset = Anschlussart
form-feed-preset-help = Übliche Stromkreise für ein Rack. „3~“ steht für drei Phasen, mit der Spannung zwischen zwei Außenleitern.
form-outlet-preset = Anschlussart
form-outlet-preset-help = Der Stromkreis, den jeder Tower für sich allein hat.
form-phases = Phasen
form-phases-help = Büros haben eine Phase. Rechenzentren führen drei zu jedem Rack, die mehr Leistung übertragen.
form-one-phase = Eine
form-three-phases = Drei
form-volts = Spannung
form-volts-help = Die Spannung an der Steckdose.
form-line-volts = Leiterspannung
form-line-volts-help = Zwischen zwei Außenleitern: 400 V, wo eine Steckdose 230 V liefert, oder 208 V, wo sie 120 V liefert.
form-breaker = Sicherung
form-breaker-help = Der Nennstrom auf dem Schutzschalter des Stromkreises.
form-derating = Dauerlast
form-derating-help = Der Anteil des Nennstroms, der über Stunden fließen darf, auch Derating genannt. Nordamerika erlaubt 80 %.
form-power-factor = Leistungsfaktor
form-power-factor-help = Der Anteil des Stroms, der Wirkarbeit leistet. Servernetzteile erreichen 0,95 oder mehr.
form-circuit-gives = Ein Stromkreis liefert { $power }.
form-feed-count = Anzahl je Rack
form-feed-count-help = Getrennte Stromkreise zu jedem Rack. Ab zwei muss ein Rack weiterlaufen, wenn einer ausfällt.
form-pdu = PDU
form-pdu-help = Die Steckdosenleiste an jeder Einspeisung. „Automatisch“ wählt die kleinste, die die ganze Einspeisung trägt.

form-ups = USV
form-ups-model = Modell
form-ups-model-help = Batterien, die die Geräte bei einem Stromausfall weiter versorgen.
form-ups-units = Geräte
form-ups-units-help = Ohne Angabe werden so viele gekauft, wie Last und Überbrückungszeit erfordern.
form-runtime = Überbrückung
form-runtime-help = Wie lange die Batterien reichen müssen: 5 bis 15 Minuten zum Herunterfahren, 10 bis 30 bis zum Anlauf eines Generators.

form-building = Gebäudeanschluss
form-cap = Limit
form-cap-help = Die höchste Gesamtleistung, die das Gebäude oder der Vertrag erlaubt.
form-cap-includes = Limit umfasst Kühlung
form-cap-includes-help = Schalten Sie dies ein, wenn das Limit neben den Geräten auch Kühlung und Verluste abdecken muss.
form-pue = PUE
form-pue-help = Power Usage Effectiveness: die Leistung des Gebäudes geteilt durch die der Geräte. Bei 1,4 kommen 40 % für Kühlung und Verluste hinzu.

form-cooling = Raumkühlung
form-method = Methode
form-method-help = Wie die Abwärme ein Rack verlässt. Eine Einhausung trennt warme und kalte Luft, eine Kühltür kühlt die Abluft mit Wasser, und Flüssigkühlung kühlt die Chips direkt.
form-air-per-rack = Luftlimit je Rack
form-air-per-rack-help = Die Abwärme, die der Raum aus der Luft eines Racks abführt. Ohne Angabe gilt das übliche Limit der Methode.
form-whole-rack = Leistung je Rack
form-whole-rack-help = Was ein Rack höchstens aufnehmen darf, ob mit Luft oder mit Flüssigkeit gekühlt. Derselbe Wert steht im Tab „Bedarf“.
form-room = Kühlleistung
form-room-help = Die Abwärme, die die Klimaanlage des ganzen Raums abführt. 12.000 BTU/h sind 3,5 kW.
form-air-rise = Spreizung
form-air-rise-help = Um wie viel wärmer die Luft die Server verlässt, als sie eintritt. Eine kleinere Spreizung braucht mehr Luft.
form-inlet = Zuluft
form-inlet-help = Die Lufttemperatur an der Vorderseite der Server.
form-altitude = Höhenlage
form-altitude-help = Dünne Luft führt weniger Wärme ab; ein hoch gelegener Standort braucht daher mehr davon.

form-coolant = Flüssigkühlung
form-no-loop = Der Raum hat nur dann einen Kühlkreis, wenn als Methode „Flüssigkühlung“ gewählt ist.
form-liquid-per-rack = Limit je Rack
form-liquid-per-rack-help = Die Abwärme, die der Kühlkreis von einem Rack aufnimmt.
form-coolant-rise = Spreizung
form-coolant-rise-help = Um wie viel wärmer der Rücklauf ist als der Vorlauf. Eine kleinere Spreizung braucht mehr Durchfluss.
form-glycol = Glykol
form-glycol-help = Der Anteil von Propylenglykol im Kühlmittel. Es schützt den Kühlkreis, führt aber weniger Wärme ab als Wasser.
form-coolant-unit = CDU
form-coolant-unit-help = Pumpen und Wärmetauscher zwischen den Racks und dem Gebäudewasser. „Automatisch“ wählt die günstigste Lösung, die die Last trägt.
form-coolant-units = Anzahl CDUs
form-coolant-units-help = Ohne Angabe werden so viele gekauft, wie Abwärme und Durchfluss erfordern.
form-liquid-share = Sollanteil
form-liquid-share-help = Der Anteil der gesamten Abwärme, der nach Vorgabe des Kunden über Kühlmittel abzuführen ist.

form-floor = Racks und Boden
form-rack = Rack
form-rack-help = Der Schrank. Seine Höhe zählt in Höheneinheiten (HE oder U) von 44,45 mm.
form-racks-per-row = Racks je Reihe
form-racks-per-row-help = Wie viele Racks nebeneinanderstehen, bevor die nächste Reihe beginnt.
form-rack-limit = Max. Racks
form-rack-limit-help = Wie viele Racks der Raum fasst.
form-row-pitch = Reihenabstand
form-row-pitch-help = Die Tiefe eines Racks und ein Gang.
form-tray-rise = Weg zur Trasse
form-tray-rise-help = Das Kabel von einem Gerät bis zur Trasse über den Racks, an jedem Ende gezählt.
form-slack = Kabelreserve
form-slack-help = Die Überlänge jedes Kabels zwischen Racks.
form-floor-load = Bodenlast je Rack
form-floor-load-help = Das Gewicht, das der Boden unter einem Rack trägt, einschließlich des Racks.
form-lift = Aufzugslast
form-lift-help = Das Gewicht, das der Lastenaufzug auf dem Weg zum Raum trägt.

## Assumptions. Each is named by figure-LABEL.

form-assumptions = Annahmen
form-back-to-usual = Zurück zum üblichen Wert { $value }
form-tight-share-help = Oberhalb dieses Anteils seines Limits wird ein Budget gelb.
form-cores-per-gpu-help = Die CPU-Kerne, die jede GPU braucht, um mit Daten versorgt zu bleiben.
form-ram-per-vram-help = Der Arbeitsspeicher als Vielfaches des gesamten GPU-Speichers eines Servers.
form-supply-margin-help = Um wie viel die Netzteile eines Servers größer sein sollen als die Last.
form-transient-margin-help = Die Reserve für kurze Lastspitzen einer GPU.
form-supply-efficiency-floor-help = Auf ein Netzteil mit geringerem Wirkungsgrad wird hingewiesen.
form-gpu-load-help = Der Anteil ihrer Nennleistung, den eine GPU bei typischer Arbeit aufnimmt.
form-host-load-help = Der Anteil ihrer Nennleistung, den die übrigen Teile eines Servers bei typischer Arbeit aufnehmen.
form-dense-fan-share-help = Der Zuschlag der Lüfter auf die Leistungsaufnahme eines dicht bestückten GPU-Servers.
form-fan-share-help = Der Zuschlag der Lüfter auf die Leistungsaufnahme jedes anderen Servers.
form-switch-peak-help = Die maximale Aufnahme eines Switches als Vielfaches der typischen, wo der Hersteller kein Maximum nennt.
form-ups-margin-help = Um wie viel eine USV größer sein soll als die Last.
form-inverter-efficiency-help = Der Anteil der Batterieenergie, der die Geräte erreicht.
form-discharge-depth-help = Der Anteil der Batterieladung, der genutzt werden darf.
form-allowed-oversubscription-help = Das Wievielfache der Uplink-Bandbreite die Server senden können dürfen. Bei 1:1 wird nichts geteilt.
form-numa-penalty-help = Der Tempoverlust, wenn eine GPU und ihre Netzwerkkarte an verschiedenen CPUs hängen.
form-stranded-share-help = Der Anteil der GPUs, den ein ausgefallener Switch abtrennen darf, bevor darauf hingewiesen wird.
form-embedded-manager-nodes-help = Die Höchstzahl an Knoten, die der Subnet-Manager in einem InfiniBand-Switch verwalten kann.
form-services-from-servers-help = Ab so vielen Servern sollte ein Entwurf eigenes Management und Storage haben.
form-loose-cable-help = Die Länge eines Kabels zwischen Geräten, die in keinem Rack stehen.
racks-move = Geräte versetzen
racks-move-device = Gerät
racks-move-rack = In Rack Nr.
racks-move-unit = Auf Höheneinheit
pod-name = Pod { $number }
pod-figures = { $gpus } GPUs · { $racks } Racks
pod-hint = Klicken, um die Racks zu sehen.
form-buildings = Gebäude
form-buildings-help = Die Racks werden gleichmäßig verteilt, und Kabel zwischen den Gebäuden werden länger.
form-apart = Abstand
form-apart-help = Die Länge der Kabeltrasse von einem Gebäude zum nächsten.
