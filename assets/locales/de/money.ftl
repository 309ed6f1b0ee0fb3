## The quote

bill-services = Dienstleistungen
bill-recurring = Support und Abonnements
bill-other = Sonstiges
bill-owned = beigestellt
bill-partly-owned = { $item } (zuzüglich { $count } vom Kunden beigestellt)
bill-free = kostenlos
bill-summary = Übersicht
bill-all-items = Alle Positionen
bill-category-discount = { $round ->
        [yes] Rabatt, { $rate }
       *[no] Rabatt
    }
bill-deal-discount = { $round ->
        [yes] Rabatt auf den Gesamtauftrag, { $rate }
       *[no] Rabatt auf den Gesamtauftrag
    }
bill-includes = Darin enthalten: { $tax }
bill-note-untaxed = Alle Preise verstehen sich zuzüglich Steuern.
bill-note-rate = Dollarpreise sind zum Kurs von { $rate } { $code } je US-Dollar umgerechnet.
bill-note-dated-rate = Dollarpreise sind zum Kurs von { $rate } { $code } je US-Dollar umgerechnet (Stand: { $date }).
bill-note-valid = Diese Preise gelten bis zum { $date }.
column-discount = Rabatt
money-percent = { $number } %
money-tax = Steuer
money-tax-rate = { $name }, { $rate }
money-tax-on = { $tax } (auf: { $categories })
money-tax-except = { $tax } (nicht auf: { $categories })

extra-survey = Standortbegehung
extra-installation = Installation
extra-cabling = Verkabelung und Beschriftung
extra-tuning = Fabric-Abstimmung
extra-burn-in = Burn-in und Abnahmetests
extra-training = Schulung
extra-management = Projektleitung
extra-software = Software-Abonnement
extra-support = Supportvertrag
extra-spares = Ersatzteile
extra-other = Sonstige Position
extra-per-day = { $name }, pro Tag
extra-per-node = { $name }, je Server
extra-share = { $name }, { $share } der Hardware
extra-yearly = { $item }, jährlich für { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    }

## Figures and findings

figure-price-services = Dienstleistungen
figure-price-recurring = Support und Abonnements
figure-price-other = Sonstiges
figure-price-discount = Rabatt auf den Gesamtauftrag
figure-price-taxes = Zuzügliche Steuern
figure-ownership = Gesamtbetriebskosten
figure-ownership-years = Nutzungsjahre
figure-ownership-purchase = Anschaffung
figure-ownership-one-off = Anschaffung ohne jährliche Positionen
figure-ownership-works = Baumaßnahmen
figure-ownership-energy = Energie mit Kühlung
figure-ownership-space = Stellfläche
figure-ownership-recurring = Support und Abonnements laut Angebot
figure-ownership-support = Weiterer Support
figure-ownership-licences = Lizenzen
figure-ownership-staff = Personal
figure-ownership-residual = Restwert
figure-prepaid = Support und Abonnements, gesondert gezählt
figure-each-year = Pro Jahr
figure-rack-month = Ein Rack pro Monat
figure-racks-rented = Racks
figure-months-in-year = Monate je Jahr
figure-residual-share = Restanteil am Ende
figure-hours-in-use = Anteil genutzter Stunden
figure-average-draw = Mittlere Leistung
figure-yearly-energy = Energie pro Jahr, mit Kühlung
figure-evidence = Dieser Entwurf
figure-gpus-owned = GPUs
figure-used-gpu-hour = Kosten je genutzter GPU-Stunde
figure-busy-hour = Eine Stunde des Systems, ohne Leerlauf
figure-idle-saving = Verbleibender Anteil, da Leerlauf weniger verbraucht
figure-owned-tokens = Kosten je Million Ausgabe-Token, mit Leerlauf
figure-owned-month = Ein Monat im Eigenbetrieb
figure-one-month = Ein Monat
figure-monthly-requests = Anfragen im Monat
figure-monthly-input = Eingabe-Token im Monat
figure-monthly-output = Ausgabe-Token im Monat
figure-api-month = Ein Monat über eine API
figure-api-service = Ein Monat dieses Dienstes über eine API
figure-api-input = Kosten der Eingabe
figure-api-cached = Kosten der Eingabe aus dem Cache
figure-api-output = Kosten der Ausgabe
figure-api-price = Preis einer Million Token
figure-api-million = Eine Million Token
figure-api-input-share = Anteil an der Eingabe
figure-api-fresh-tokens = Neue Eingabe-Token
figure-api-cached-tokens = Eingabe-Token aus dem Cache

finding-renting-wins = Der Kauf rechnet sich nicht: mieten
finding-renting-wins-detail = Bei einer Auslastung von { $utilisation } über { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    } kostet eine eigene GPU { $owned } pro Stunde und damit mehr als in der Cloud.
finding-unpriced-service = { $count ->
        [one] Eine Dienstleistung hat keinen Preis
       *[other] { $count } Dienstleistungen haben keinen Preis
    }
finding-unpriced-service-detail = Die Summe ist eine Untergrenze, bis jede Position des Angebots einen Preis hat.
finding-unquoted-fitting = Der Einbau der neuen Teile ist nicht im Preis enthalten
finding-unquoted-fitting-detail = { $count ->
        [one] Ein vorhandener Server erhält neue Teile
       *[other] { $count } vorhandene Server erhalten neue Teile
    }, und das Angebot hat keine Position für die Installation.
fix-quote-fitting = Position für die Installation hinzufügen
checklist-buy-or-rent = Vergleichen Sie mit der Miete: Holen Sie einen Cloud-Preis für dieselben GPUs ein und legen Sie fest, wie viele Stunden sie arbeiten werden.

## Ownership

ownership-total = Gesamt über { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    }
ownership-per-hour = Je genutzter GPU-Stunde
ownership-per-tokens = Je Mio. Token, diese Last { $utilisation } der Zeit
ownership-per-expected-tokens = Je Mio. Token, bei erwarteter Nutzung
ownership-share = Anteil
ownership-over-years = { $years ->
        [one] Ein Jahr
       *[other] { $years } Jahre
    }
ownership-assumed = { $amount } (Annahme)
ownership-basis = Die Auslastung beträgt { $utilisation }; in der übrigen Zeit ist das System im Leerlauf. Eine kWh Strom kostet { $tariff }, und ein Faktor von { $pue } (der PUE-Wert) deckt die Kühlung ab.
ownership-indicative = Die Anschaffung ist zu Richtpreisen gerechnet.
ownership-excludes = Nicht enthalten: { $list }.
exclusion-works = Baumaßnahmen
exclusion-space = Stellfläche
exclusion-support = Support
exclusion-licences = Lizenzen
exclusion-staff = Personal
exclusion-taxes = Steuern
exclusion-financing = Finanzierung
exclusion-inflation = Preisänderungen
exclusion-delay = die Wartezeit bis zur Lieferung und Inbetriebnahme
verdict-buy = Der Kauf amortisiert sich in { $months ->
        [one] einem Monat
       *[other] { $months } Monaten
    }
verdict-buy-detail = Gegenüber einer Miete von { $rate } je GPU-Stunde bei { $utilisation } Auslastung spart der Kauf über die { $years }-jährige Nutzungsdauer { $difference }.
verdict-rent = Der Kauf rechnet sich nicht: mieten
verdict-late-detail = Bei { $rate } je GPU-Stunde und { $utilisation } Auslastung würde es { $months } Monate dauern, länger als die { $years }-jährige Nutzungsdauer der Hardware. Die Miete spart { $difference }.
verdict-never-detail = Bei { $rate } je GPU-Stunde und { $utilisation } Auslastung liegt die Miete schon unter den laufenden Kosten. Sie spart { $difference }.
verdict-open = Kaufen oder mieten: noch offen
verdict-open-detail = Gegenüber einer Miete von { $rate } je GPU-Stunde kostet der Kauf mehr, als das Diagramm zeigt, denn es fehlen Geräte, ein Preis oder ein Leistungswert.
ownership-chart = Kaufen oder mieten
ownership-months = Monate
ownership-spent = Kumulierte Kosten
ownership-buy = Kauf
ownership-buy-at-least = Kauf, mindestens
ownership-rent = Miete zu { $rate }
ownership-month = Monat { $month }
ownership-rate = { $rate } pro Stunde
ownership-in-use = Auslastung
ownership-pays-in = { $months ->
        [one] 1 Monat
       *[other] { $months } Monate
    }
ownership-rent-instead = Mieten
ownership-sensitivity = Amortisation bei anderem Cloud-Preis und anderer Auslastung
market-cloud-title = Zum Vergleich: die GPUs mieten
market-cloud-month = Zu Marktpreisen würde es { $rent } im Monat kosten, dieselben GPUs { $utilisation } der Zeit zu mieten. Das eigene System kostet { $own } im Monat.
market-api = { $name }: { $price } im Monat, vor Steuern ({ $provider }, Marktpreis vom { $date }). { $offers ->
        [one] Es ist das einzige bekannte Angebot.
        [2] Es ist das günstigere von zwei Angeboten; das andere liegt bei { $high }.
       *[other] Es ist das mittlere von { $offers } Angeboten, von { $low } bis { $high }.
    }
market-cloud = { $name }: { $price } je Stunde auf Abruf, vor Steuern ({ $provider }, Marktpreis vom { $date }). { $offers ->
        [one] Es ist das einzige bekannte Angebot.
        [2] Es ist das günstigere von zwei Angeboten; das andere liegt bei { $high }.
       *[other] Es ist das mittlere von { $offers } Angeboten, von { $low } bis { $high }.
    }
market-no-cloud = Für die Miete von { $name } ist kein Marktpreis bekannt.
market-api-title = Zum Vergleich: dieselben Anfragen über eine API
market-api-month = { $basis ->
        [expected] Bei der erwarteten Nutzung
       *[share] Bei dieser Last über { $utilisation } der Zeit
    } würde eine API { $api } im Monat für Ein- und Ausgabe berechnen. { $other_work ->
        [yes] Das eigene System kostet { $own } im Monat, seine übrigen Aufgaben eingeschlossen.
       *[no] Das eigene System kostet { $own } im Monat.
    }
market-api-outcome = { $outcome ->
        [less] Das ist { $share } weniger als die API.
        [more] Das ist { $share } mehr als die API.
        [alike] Das ist etwa gleich viel.
       *[open] Damit bleibt der Vergleich offen.
    }
market-api-named = Die API berechnet { $price } je Million Ausgabe-Token.
market-api-date = Ein Teil der API-Kosten beruht auf Marktpreisen vom { $date }.
market-service = Dienst
market-input = Eingabe-Token
market-output = Ausgabe-Token
market-a-month = Im Monat
market-tokens-at = { $tokens } zu { $price }
market-per-million = Jeder Preis gilt für eine Million Token.
market-typed = { $typed ->
        [input] Der Preis der Eingabe wurde für dieses Projekt eingetragen.
        [output] Der Preis der Ausgabe wurde für dieses Projekt eingetragen.
       *[both] Beide Preise wurden für dieses Projekt eingetragen.
    }
market-cached = Seine Eingabe aus dem Cache wird mit { $price } berechnet.
market-no-api = { $name }: Für dieses Modell und diese Promptlänge ist kein Marktpreis bekannt.
market-no-traffic = { $name }: Die Menge der Anfragen ist unbekannt, weil der Dienst auf diesem System nicht läuft.

## The proposal and the spreadsheet

proposal-ownership = Gesamtbetriebskosten
proposal-ownership-total = Die Anschaffung des Systems und sein Betrieb über { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    } kosten { $amount }.
proposal-ownership-hour = Das sind { $amount } für jede Stunde, in der eine GPU arbeitet.
proposal-ownership-tokens = Bei der genannten Last kosten eine Million Ausgabe-Token samt Leerlauf { $amount }.
proposal-warning-expired = Die Bindefrist des Angebots ist bereits abgelaufen.
csv-owned = Beigestellt
csv-discount = Rabatt (%)

## The Price view

price-quote = Kalkulation
price-ownership = Gesamtkosten
price-terms = Konditionen
price-currency = Währung
price-rate = 1 US-Dollar in
price-rate-help = Der Katalog führt US-Dollar. Der Kurs und sein Datum stehen im Angebot.
price-rate-wanted = Geben Sie den Kurs ein, um zu { $code } zu wechseln. Auch Ihre eingegebenen Beträge werden umgerechnet.
price-rate-date = Kursdatum
price-valid-until = Gültig bis
price-date-form = TT.MM.JJJJ
price-not-a-date = „{ $typed }“ ist kein Datum. Schreiben Sie Tag, Monat und Jahr, etwa 31.01.2027.
price-days = { $days } Tage
price-discounts = Rabatte
price-deal = Gesamtauftrag
price-target = Zielsumme
price-target-help = Setzt den Rabatt auf den Gesamtauftrag so, dass die Summe mit Steuern diesen Betrag ergibt.
price-target-above = Die Summe liegt schon ohne Auftragsrabatt darunter.
price-target-unpriced = Geben Sie jeder Position einen Preis, bevor Sie eine Zielsumme setzen.
price-by-category = Nach Kategorie
price-taxes = Steuern
price-add-tax = Neue Steuer
price-remove-tax = Steuer entfernen
price-tax-name = Name der Steuer
price-tax-rate = Steuersatz
price-tax-added = Zuzüglich
price-tax-embedded = Enthalten
price-tax-embedded-help = Die Preise steigen so, dass jeweils { $rate } auf diese Steuer entfallen.
price-tax-on = Gilt für
price-add-line = Position hinzufügen
price-total-taxed = Gesamt brutto
price-total-untaxed = Gesamt netto
price-click-a-line = Klicken Sie auf eine Position, um Preis oder Rabatt zu ändern.
price-indicative = Richtpreis
price-missing = { $count ->
        [one] 1 Preis fehlt
       *[other] { $count } Preise fehlen
    }
price-list = Listenpreis
price-list-help = Je Stück, vor Rabatten und Steuern. Ohne Angabe gilt der Katalogpreis.
price-credit-help = Ein Preis unter null ist eine Gutschrift, etwa für eine Inzahlungnahme. Sie wird wie jede Position besteuert.
price-follows-dollar = Er beträgt { $amount } US-Dollar und folgt dem Kurs.
price-line-discount = Positionsrabatt
price-owned = Der Kunde hat bereits
price-owned-help = Eigene Geräte des Kunden belegen Ports, Platz und Strom, kosten aber nichts. Teile, die Sie danach einbauen, werden berechnet.
price-owned-part-help = Wie viele davon in den eigenen Servern des Kunden ihm schon gehören. Die übrigen werden berechnet.
price-of-all = von { $count }
price-everywhere = Preis und Rabatt gelten überall, wo dieses Projekt das Teil verwendet.
price-show-part = Technische Daten zeigen
price-description = Beschreibung
price-charge = Abrechnung
price-charge-fixed = Zum Festpreis
price-charge-day = Pro Tag
price-charge-node = Je Einheit
price-charge-share = Anteilig
price-day-count = Tage
price-share = Anteil am Hardwarepreis
price-yearly = Fällt jährlich an
price-years-quoted = Jahre im Angebot
price-every-option = In jeder Option
price-remove-line = Position entfernen
ownership-breakdown = Wohin das Geld fließt
verdict-none = Kaufen oder mieten?
verdict-none-detail = Geben Sie den Cloud-Preis für eine Stunde einer solchen GPU ein, dann zeigt das Diagramm, wann sich der Kauf amortisiert.
running-title = Laufende Kosten
running-in-use-help = Der Anteil aller Stunden, in denen die GPUs arbeiten, Nächte und Wochenenden eingeschlossen.
running-cloud = Cloud je GPU-h
running-cloud-help = Was der Kunde für eine Stunde einer solchen GPU an Miete zahlen würde, mit denselben Steuern.
running-market = Marktpreis
running-api-input = API, Mio. Eingabe
running-api-input-help = Was der Kunde einem API-Anbieter für eine Million Eingabe-Token zahlt, ob aus dem Cache oder nicht, mit denselben Steuern. Der Preis gilt für alle bereitgestellten Modelle.
running-api = API, Mio. Ausgabe
running-api-help = Was der Kunde einem API-Anbieter für eine Million Ausgabe-Token zahlt, mit denselben Steuern.
running-tariff = Preis je kWh
running-tariff-help = Die Kühlung wird über den PUE-Wert berücksichtigt.
running-works = Umbauten
running-works-help = Stromkreise, Rohre und Bauarbeiten, die einmalig anfallen und nicht im Angebot stehen.
running-space = Rack/Monat
running-space-help = Die Miete ohne Strom und Kühlung, die bereits berücksichtigt sind.
running-support = Support/Jahr
running-support-help = Zusätzlich zum Support im Angebot, der für jedes Jahr gezählt wird.
running-licences = Lizenzen/Jahr
running-licences-help = Zusätzlich zu den Abonnements im Angebot, die für jedes Jahr gezählt werden.
running-staff = Personal/Jahr
running-staff-help = Die Personen, die das System betreiben.
running-residual = Restwert
running-left-out = Ohne
running-pue = Der PUE-Wert des Standorts ist { $pue }. Er wird im Reiter „Racks“ festgelegt.

## What the client must not see

bar-client-view = Kundensicht
bar-client-view-help = Kosten, Margen und Notizen sind verborgen. Klicken Sie, um sie im Reiter „Preis“ zu bearbeiten.
bar-private-view = EK sichtbar
bar-private-view-help = Klicken Sie hier, bevor der Kunde den Bildschirm sieht.
command-save-for-client = Kopie für den Kunden speichern…
file-client-title = Kopie für den Kunden speichern
file-name-client = { $project } (Kundenkopie)
file-client-saved = { $name } ohne Kosten, Margen und Notizen gespeichert
file-client-same = Das ist die Projektdatei selbst; ihre Kosten und Notizen gingen verloren. Wählen Sie einen anderen Namen.
private-title = Einkauf und Notizen
private-badge = Für Kunden verborgen
private-summary = { $uncosted ->
        [0] Marge { $margin }
       *[other] Marge bisher { $margin }
    }
private-cost = Einkauf
private-unit-cost = EK je Stück
private-in-dollars = Einkaufspreis in US-Dollar
private-revenue = Nettoerlös
private-landed = Einstandspreis
private-profit = Ertrag
private-margin = Marge
private-markup = Aufschlag
private-set-margin = Preis mit Marge von
private-set-markup = Preis mit Aufschlag von
private-reprice = Alle Positionen mit EK kalkulieren mit
private-uplift = Marge oder Aufschlag
private-apply = Preise setzen
private-landing = Fracht und Zoll
private-landing-help = Wird auf den Einkaufspreis aller Geräte aufgeschlagen.
private-floor = Mindestmarge
private-supplier = Lieferantenpreise gültig bis
private-notes = Interne Notizen
private-no-costs = Klicken Sie auf eine Position, um ihren Einkaufspreis einzugeben. Kein Export enthält Einkaufspreise oder Notizen.
private-uncosted = { $count ->
        [one] Eine Position hat keinen Einkaufs- oder Verkaufspreis und fehlt in diesen Werten.
       *[other] { $count } Positionen haben keinen Einkaufs- oder Verkaufspreis und fehlen in diesen Werten.
    }
private-below-floor = Die Marge liegt unter Ihrer Mindestmarge von { $floor }
private-loss = { $count ->
        [one] Eine Position wird mit Verlust verkauft
       *[other] { $count } Positionen werden mit Verlust verkauft
    }
private-outlives = Das Angebot gilt länger als die Lieferantenpreise, die am { $date } enden
private-earned = Nettoerlös { $revenue } bei einem Einstandspreis von { $cost }: Ertrag { $profit }, Marge { $margin }.
cli-help-costs = Auch Einkaufspreis und Marge zeigen, die der Kunde nicht sehen darf
cli-help-fail = Den Entwurf nach dem Ausfall eines Geräts dieser Gruppe zeigen, oder nach dem von `feed`, `ups` oder `coolant-unit`
