card-ups = USV
card-coolant-unit = Kühlmitteleinheit
wire-every-device = { $links } · jedes Gerät
opened-rail = Rail { $number }
opened-drawn = Einmal gezeichnet: { $parts }
opened-planes = { $count } Ebenen
opened-pods = { $count } Pods
opened-rail-groups = { $count } Rail-Sätze
traffic-storage = Speicher
traffic-idle = Ungenutzt
traffic-tightest = Am engsten ist „{ $link }“ mit { $share } Auslastung.
traffic-none = Jede GPU arbeitet allein, daher sendet diese Arbeit fast nichts.
traffic-processors = Datenverkehr wird nur für Arbeit auf GPUs gezeigt.
traffic-not-running = Diese Arbeit läuft auf dem Entwurf nicht und hat daher keinen Datenverkehr.
outage-title = Ausgefallen: { $name }
outage-member = { $count ->
        [1] { $name }
       *[other] { $name }, 1 von { $count }
    }
outage-feed = { $count ->
        [1] Die Einspeisung
       *[other] Eine Einspeisung
    }
outage-ups = { $count ->
        [1] Die USV
       *[other] Eine Seite oder Einheit der USV
    }
outage-gpus = { $count ->
        [0] Keine GPU fällt aus
       *[other] Ausgefallene GPUs: { $count } von { $all }
    }
outage-coolant-unit = Eine Kühlmitteleinheit
outage-bandwidth = Das Rechennetz behält { $share } seiner Bandbreite.
outage-storage = Der Speicher behält { $share } seines Tempos.
outage-cause-server = Was darauf lief, startet auf dem Rest neu.
outage-cause-redundant = Andere übernehmen.
outage-cause-cut-off = Server haben in diesem Netz keinen Weg mehr.
outage-cause-isolated = Diese Server verlieren das Rechennetz und können nur noch allein arbeiten.
outage-cause-management = Einige Geräte lassen sich nicht mehr aus der Ferne verwalten.
outage-cause-storage = Es wird angenommen, dass die übrigen Speichersysteme die Daten absichern.
outage-cause-no-data = Es ist der einzige gemeinsame Speicher, daher sind die Daten nicht erreichbar.
outage-cause-home = Die eigenen Dateien der Nutzer sind nicht erreichbar.
outage-cause-control = Es gibt kein zweites Gerät, daher startet neue Arbeit bis zur Reparatur womöglich nicht.
outage-cause-no-power = Servern fehlt der Strom für volles Tempo; sie zählen als ausgefallen.
outage-cause-no-cooling = Die übrigen Einheiten können nicht jedes Rack kühlen.
outage-never-ran = { $name }: läuft auch ohne Ausfall nicht
outage-stops = { $name }: Stillstand
outage-missed-anyway = { $name }: Ziel verfehlt wie zuvor
outage-misses = { $name }: Ziel verfehlt
outage-unnoticed = { $name }: Die Nutzer merken nichts
outage-slows = { $name }: { $share } langsamer
outage-unaffected = { $name }: nicht langsamer
outage-instead = { $now } statt { $old }
outage-all-well = Jede Arbeit behält ihr Tempo oder ihre Zielwerte.
outage-models-loaded = Geladene Modelle antworten weiter, ohne Ihre Dateien.
outage-all-stops = Die gesamte Arbeit steht still.
outage-only-server = Kein anderer Rechner kann übernehmen.
outage-on-battery = Die USV überbrückt einen kurzen Ausfall, danach sind die Server ohne Strom.
outage-dark = Die Server haben zu wenig Strom zum Arbeiten.
outage-many-harmed = { $count } von { $all } Arbeitslasten werden langsamer, stehen still oder verfehlen ihr Ziel.
outage-column-gpus = GPUs weniger
outage-column-effect = Folge
command-inspector = Projekt und Befunde
command-chart = Diagramm
palette-fold = Palette einklappen
palette-unfold = Teile: { $shelf }
net-picture = Ebenen: { $name }
canvas-open = Fabric öffnen
canvas-traffic = Datenverkehr
canvas-failure = Ausfall testen
canvas-draw = Zeichnen
canvas-arrange = Anordnen
canvas-add-note = Notiz hinzufügen
canvas-add-zone = Zone um die Karten legen
canvas-add-device = Fremdes Gerät hinzufügen
canvas-add-network = Fremdes Netz hinzufügen
canvas-tie = Mit Form oder Zone verbinden oder davon lösen
canvas-rename = Direkt umbenennen
canvas-new-name = Neuer Name
canvas-no-name = Diese Karte heißt nach dem, was sie ist, und lässt sich nicht umbenennen.
canvas-copy-picture = Bild kopieren
canvas-picture-copied = Das Bild ist in der Zwischenablage.
canvas-zone = Zone: { $name }
canvas-move-part = Ein { $part } von { $from } nach { $to } verschieben
canvas-move-hint = Auf einen anderen Server ziehen, um es dorthin zu verschieben.
hint-left-behind = { $swap }. Es entfallen: { $parts }
arrange-left = Links ausrichten
arrange-centre = Senkrecht zentrieren
arrange-right = Rechts ausrichten
arrange-top = Oben ausrichten
arrange-middle = Waagerecht zentrieren
arrange-bottom = Unten ausrichten
arrange-across = Waagerecht verteilen
arrange-down = Senkrecht verteilen
mark-note = Notiz
mark-zone = Zone
mark-device = Firewall
mark-network = Büronetz
mark-shape = Nicht im Angebot
mark-text = Text
mark-note-help = Der Kunde sieht sie auf der Zeichenfläche und im Angebot.
mark-zone-help = Sie folgt ihren Karten. Um eine hinzuzufügen oder zu entfernen, wählen Sie beide aus und verbinden Sie sie im Menü „Zeichnen“.
mark-shape-help = Sie steht auf keiner Stückliste und ändert keine Zahl. Ziehen Sie ihren Griff auf eine Karte, um eine Linie zu zeichnen, und erneut, um sie zu entfernen.
mark-plant-change = Unter Racks ändern
mark-ups-copes = Sie trägt diese Last.
mark-ups-short = Sie trägt diese Last nicht.
mark-ups-outgrown = Die vorhandene reicht nicht, daher enthält das Angebot { $count } mehr.
story-close = Diesen Bereich schließen
story-workload = Datenverkehr von
story-traffic-method = Das sind Schätzungen für eine GPU in einer Richtung, gemittelt über den Lauf. Spitzen liegen höher.
story-fault = Was ausfällt
story-nothing = Nichts
story-choose = Klicken Sie auf einen Server, einen Switch, eine Verbindung oder eine USV, oder wählen Sie aus der Liste. Das Projekt ändert sich nicht.
story-site-ups = Es wird keine USV angeboten, also stehen die des Standorts hinter den Einspeisungen. Für den Ausfall einer davon wählen Sie eine Einspeisung.
story-restore = Wiederherstellen
