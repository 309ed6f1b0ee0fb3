## Options

tab-compare = Vergleich
compare-options = Optionen
compare-growth = Ausbau
compare-working = Wird berechnet…
compare-empty = Noch nichts zu vergleichen
compare-empty-advice = Kopieren Sie diese Option und ändern Sie die Kopie, oder kalkulieren Sie sie mit einer anderen GPU, einem anderen Server oder einer anderen Fabric. Preis, Strom und Performance stehen dann nebeneinander.
compare-no-design = Zeichnen Sie zuerst einen Entwurf
compare-no-design-advice = Optionen und Ausbau gehen von den Servern auf der Zeichenfläche aus.
compare-go-design = Zum Entwurf
compare-quote = Alternative
compare-quote-help = Fügt eine Kopie von { $name } mit einer Änderung hinzu. Mengen und Verkabelung bleiben.
compare-swap = Tauschen
compare-swap-help = Ändert eine Sache überall in { $name }. Mengen und Verkabelung bleiben.
compare-swap-gpu = GPU
compare-swap-server = Server
compare-swap-fabric = Fabric
compare-current = Aktuell
compare-choose = { $name } wählen
compare-rival = { $name } vergleichen mit
compare-runs-nowhere = Der Workload läuft auf keiner der Optionen.
compare-error-count = { $count } Fehler
compare-nothing-drawn = Leerer Entwurf
compare-counted = { $count } × { $name }
compare-quoted = „{ $name }“
compare-against = { $amount } gegenüber { $name }
compare-money = Kosten
compare-price = Preis
compare-system = System
compare-gpus = GPUs
compare-servers = Hauptserver
compare-vram = GPU-Speicher
compare-fabric = Compute-Fabric
compare-bisection = Bisektion
compare-power = Maximale Leistung
compare-racks = Racks
compare-requirements = Anforderungen
compare-ownership = Gesamtkosten über { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    }
compare-gpu-hour = Kosten je GPU-Stunde
compare-requirements-met = Erfüllte Anforderungen
compare-met = { $met } von { $count }
compare-findings = Prüfungen
compare-errors = Offene Fehler
compare-warnings = Offene Warnungen
compare-distinct = Unterschiede in den Befunden
compare-result = Ergebnis
compare-range = Erwartete Spanne
compare-capacity = { $load ->
        [users] Max. Nutzer
       *[rate] Max. Anfragen/s
    } im Ziel{ $spare ->
        [yes] , bei Serverausfall
       *[no] {""}
    }
compare-does-not-run = läuft nicht
compare-curves = Skalierung
compare-curves-note = Ringe markieren die geplante Größe jeder Option.
compare-no-curve = Fügen Sie unter „Performance“ einen Workload hinzu, um Tempo und Kosten je Lauf zu vergleichen.
compare-differences = Was { $other } an der Stückliste ändert
compare-differences-base = gegenüber { $base }
compare-same-bill = Die beiden Stücklisten sind gleich.
compare-item = Position
compare-difference = Differenz
compare-rest = Dienstleistungen, Rabatte und Steuern
compare-total = Preisdifferenz
compare-total-priced = Differenz der Positionen mit Preis
compare-slowdown = Tempoverlust
compare-capacity-lost = Kapazitätsverlust
compare-break-even = Break-even
compare-predicted = Prognose
compare-saving = { $cheaper } spart { $saving }, verliert den Vorteil aber, wenn es { $slowdown } langsamer läuft als { $dearer }.
compare-saving-detail = { $outcome ->
        [unknown] Der Workload läuft nicht auf beiden, daher lässt sich das Tempo nicht vergleichen.
       *[known] { $speed ->
            [alike] Laut Prognose sind beide gleich schnell
            [faster] Laut Prognose läuft es { $share } schneller
           *[slower] Laut Prognose läuft es { $share } langsamer
        }; { $outcome ->
            [close] ohne Test ist das zu knapp für eine Aussage.
            [erased] { $dearer } leistet also mehr fürs Geld.
           *[holds] { $cheaper } leistet also mehr fürs Geld.
        } Verglichen sind nur Preis und Tempo, nicht Betriebskosten und nötiges Fachwissen.
    }
compare-capacity-saving = { $cheaper } spart { $saving }, verliert den Vorteil aber bei { $slowdown } weniger Kapazität als { $dearer }.
compare-capacity-none = { $name } erreicht die Zielwerte{ $spare ->
        [yes] {" "}nach einem Serverausfall
       *[no] {""}
    } bei keiner Last, daher lässt sich die Kapazität nicht vergleichen.
compare-capacity-detail = Innerhalb der Zielwerte trägt { $cheaper } laut Prognose { $one } { $load ->
        [users] Nutzer
       *[rate] Anfragen pro Sekunde
    } und { $dearer } { $other }; { $outcome ->
        [close] ohne Test ist das zu knapp für eine Aussage.
        [erased] { $dearer } bietet also mehr Kapazität fürs Geld.
       *[holds] { $cheaper } bietet also mehr Kapazität fürs Geld.
    } Kapazität über die geforderte Last hinaus lohnt nur bei wachsender Nachfrage. Betriebskosten sind nicht enthalten.

## Growth

growth-empty = Es ist kein Ausbau geplant
growth-empty-advice = Fügen Sie eine Phase hinzu, um zu sehen, was wann gekauft wird, wie viel Strom und Geld es braucht und welches Limit zuerst erreicht wird.
growth-plan = Installierte Server
growth-month = Ab Monat
growth-add-phase = Weitere Phase planen
growth-remove-phase = Letzte Phase löschen
growth-count-of = { $group }, { $phase }
growth-sized-for = Netze und Fläche auslegen für
growth-sized-for-help = Kauft die Spines und Cores dieser Phase schon jetzt und hält ihre Rackplätze frei, sodass beim Ausbau kein Kabel und kein Server umzieht.
growth-sized-mixed = Je nach Netz
growth-sized-each = Jede Phase einzeln
growth-servers = Server
growth-networks = Netze
growth-site = Standort
growth-switches = Compute-Switches
growth-leaves = Compute-Leafs
growth-spines = Compute-Spines
growth-cores = Compute-Cores
growth-cash = Ausgaben der Phase
growth-cash-so-far = Kumuliert
growth-cash-chart = Ausgaben je Phase
growth-power-chart = Maximale Leistung je Phase
growth-installed = Bestand
growth-added = Neu
growth-site-limit = Anschlussleistung
growth-additions = Was wann hinzukommt
growth-no-additions = Noch fügt keine spätere Phase etwas hinzu. Tragen Sie oben größere Mengen ein.
growth-retired = Nicht mehr genutzt: { $category }
growth-prices-note = Spätere Phasen sind zu heutigen Preisen gerechnet. Für nicht mehr genutzte Teile wird nichts gutgeschrieben.
growth-limit = Erstes Limit, { $phase }: { $limit }
growth-no-limit = In diesen Phasen wird kein Limit erreicht
growth-nearest = Am knappsten ist in der letzten Phase die Prüfung „{ $name }“ mit { $figures }.
growth-no-known-limit = In diesen Phasen wird kein bekanntes Limit erreicht
growth-limits-unset = Anschlussleistung, Gesamtkühlung und Budget sind nicht angegeben und daher nicht geprüft.
fabric-sized-for = Ausgelegt für
fabric-sized-for-help = Kauft die Spines und Cores einer späteren Phase schon jetzt, sodass bis dahin kein Kabel umgesteckt wird.

## The budget strip

strip-change = Diese Änderung: { $changes }

## The proposal

proposal-options = Optionen
proposal-options-lead = Wir haben { $count } Optionen für denselben Standort und dieselben Workloads ausgelegt. Das weitere Angebot beschreibt „{ $name }“.
proposal-options-left-out = Weitere Optionen, die für diesen Vergleich zu groß sind: { $count }.
proposal-options-costs = Die Kosten eines Workloads gelten bei voller Auslastung. Die Kosten je GPU-Stunde tragen auch den Leerlauf.
proposal-growth = Ausbau
proposal-growth-lead = Das System ist in { $count } Phasen geplant; die letzte beginnt { $months } Monate nach der Erstbeschaffung.
proposal-growth-sized = { $networks } { $count ->
        [one] ist
       *[other] sind
    } schon bei der Erstbeschaffung für den Ausbau ausgelegt, und Rackplätze bleiben dafür frei.
proposal-growth-recabling = Der geplante Ausbau erfordert eine neue Verkabelung ({ $networks }), wie die Befunde erläutern.
