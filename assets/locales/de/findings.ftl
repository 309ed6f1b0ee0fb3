### Findings, their fixes and the checklist. $network is compute, storage or management.

## What goes into a server

finding-misfit = { $part } passt nicht
finding-misfit-detail = { $why }
finding-no-slots = Zu wenige Slots für { $part }
finding-no-slots-detail = { $why }
finding-no-cpu = Ein Server hat keine CPU
finding-no-cpu-detail = Ohne CPU kann er nicht starten.
finding-no-memory = Ein Server hat keinen Arbeitsspeicher
finding-no-memory-detail = Zum Starten braucht er mindestens ein Modul.
finding-passive-airflow = { $part } würde überhitzen
finding-passive-airflow-detail = Diese Karte hat keinen Lüfter und braucht den geführten Luftstrom eines Servers, den { $chassis } nicht bietet.
finding-few-cores = Zu wenige CPU-Kerne für die GPUs
finding-few-cores-detail = Um { $gpus ->
        [one] eine GPU
       *[other] { $gpus } GPUs
    } zu versorgen, sind etwa { $demand } Kerne nötig; der Server hat { $limit }. Die GPUs würden auf Daten warten.
finding-small-platform = Die CPU-Plattform ist für { $gpus } GPUs knapp
finding-small-platform-detail = In dieser Bestückung bietet { $part } für so viele GPUs nur wenige Speicherkanäle und PCIe-Lanes. Eine größere Plattform lastet sie besser aus.
finding-few-lanes = Zu wenige PCIe-Lanes
finding-few-lanes-detail = Karten und Laufwerke brauchen { $demand } Lanes, die CPUs haben { $limit }.
finding-narrow-gpus = GPUs laufen mit { $width } von 16 PCIe-Lanes
finding-narrow-gpus-detail = Die { $lanes } Lanes dieses Servers werden aufgeteilt, sodass jede GPU { $rate } je Richtung erhält. Das Laden von Daten und der Austausch zwischen GPUs dauern länger.
finding-old-pcie = GPUs laufen mit PCIe { $generation }
finding-old-pcie-detail = Jede GPU erhält { $rate } je Richtung. Das genügt für die Inferenz, bremst aber das Training.
finding-slow-slot = Der Slot bremst { $part }
finding-slow-slot-detail = Die Ports übertragen { $demand }, ein Slot mit PCIe { $generation } und { $width } Lanes aber höchstens { $limit }.
finding-remote-nic = { $count ->
        [one] Eine GPU liegt weit vom Netzadapter entfernt
       *[other] { $count } GPUs liegen weit vom Netzadapter entfernt
    }
finding-remote-nic-detail = Die Daten müssen zum anderen CPU-Sockel wechseln, was etwa { $penalty } der Bandbreite kosten kann.
finding-geforce = { $part } ist nicht für Rechenzentren lizenziert
finding-geforce-detail = Die Lizenz des GeForce-Treibers von NVIDIA schließt den Einsatz im Rechenzentrum aus. Für professionelle Karten gilt das nicht.
finding-desktop = Ein Desktop soll produktiv laufen
finding-desktop-detail = { $chassis } hat weder Reservenetzteil noch Fernwartung und eignet sich für Prototypen.
finding-no-bmc = Keine Fernwartung
finding-no-bmc-detail = { $chassis } hat keinen Management-Controller. Für Diagnose und Neustart muss daher jemand vor Ort sein.

## Memory

finding-little-ram = Wenig RAM für die GPUs
finding-little-ram-detail = Der Server hat { $limit } RAM für { $vram } GPU-Speicher. Die Faustregel verlangt { $demand }, damit beim Laden der Daten nichts ausgelagert wird.
finding-no-ecc = Speicherfehler blieben unkorrigiert
finding-no-ecc-detail = Mit { $part } hat dieser Server kein ECC. Ein einziges gekipptes Bit kann einen mehrtägigen Lauf unbemerkt verfälschen.
finding-ddr4 = { $chassis } verwendet DDR4-Speicher
finding-ddr4-detail = DDR5 überträgt mindestens die Hälfte mehr und hilft den CPUs so, die GPUs zu versorgen.
finding-idle-channels = Speicherkanäle bleiben ungenutzt
finding-idle-channels-detail = Nur { $count } von { $channels } Kanälen { $count ->
        [one] ist
       *[other] sind
    } bestückt, sodass die CPUs { $share } ihrer Speicherbandbreite erreichen.
finding-uneven-channels = Der Arbeitsspeicher ist ungleich verteilt
finding-uneven-channels-detail = { $count } Module lassen sich nicht gleichmäßig auf { $channels } Kanäle verteilen. Ein Teil des Speichers ist daher langsamer.
finding-no-free-dimm-slot = Kein Slot ist für mehr RAM frei
finding-no-free-dimm-slot-detail = Alle { $slots } Slots sind belegt. Weniger, aber größere Module bieten ebenso viel und lassen Platz zum Ausbau.

## Power supplies

finding-supplies-overloaded = Die Netzteile sind überlastet
finding-supplies-overloaded-detail = Der Server braucht bis zu { $demand }, seine Netzteile liefern { $limit }.
finding-supplies-thin = Die Netzteile haben wenig Reserve
finding-supplies-thin-detail = Eine Last von { $load } verlangt { $demand } Netzteilleistung. Der Server hat { $limit }.
finding-supply-spikes = Lastspitzen können das Netzteil abschalten
finding-supply-spikes-detail = Gaming-GPUs nehmen kurzzeitig weit mehr als ihre Nennleistung auf. Eine Last von { $demand } ist mit { $wanted } Netzteilleistung sicher; der Server hat { $limit }.
finding-no-spare-supply = Kein Reservenetzteil
finding-no-spare-supply-detail = { $count ->
        [one] Der Server hat nur ein Netzteil. Fällt es aus, steht der Server still.
       *[other] Bei { $load } braucht der Server alle { $count } Netzteile. Unter Volllast darf also keines ausfallen.
    }
finding-wasteful-supplies = Die Netzteile verschwenden Energie
finding-wasteful-supplies-detail = Ihr Wirkungsgrad beträgt bei Volllast { $efficiency }, in der Klasse Platinum sind es { $floor }. Die Differenz wird zweimal bezahlt: als Strom und als Kühlung.
finding-low-voltage = Die Netzteile brauchen { $needed }
finding-low-voltage-detail = An { $volts } liefern sie nur { $limit }, der Server braucht aber bis zu { $demand }.
finding-feed-loss-slows = Der Ausfall einer Einspeisung drosselt { $chassis }
finding-feed-loss-slows-detail = Fällt eine von { $feeds } Einspeisungen aus, { $left ->
        [one] bleibt
       *[other] bleiben
    } { $left } von { $count } Netzteilen versorgt. Die volle Leistung erfordert { $needed }.
finding-feed-loss-stops = Der Ausfall einer Einspeisung stoppt { $chassis }
finding-feed-loss-stops-detail = Fällt eine von { $feeds } Einspeisungen aus, { $left ->
        [one] bleibt
       *[other] bleiben
    } { $left } von { $count } Netzteilen versorgt. Der Betrieb erfordert { $needed }.

## Circuits and the UPS

finding-outlet-overloaded = Die Steckdose ist überlastet
finding-outlet-overloaded-detail = Bei { $load } fließen an { $volts } { $demand }. Der Stromkreis erlaubt dauerhaft { $limit }.
finding-rack-overloaded = { $racks ->
        [one] Ein Rack überlastet seinen Stromkreis
       *[other] { $racks } Racks überlasten ihre Stromkreise
    }
finding-rack-overloaded-detail = Ein Rack nimmt bis zu { $demand } auf, und { $feeds ->
        [one] seine Einspeisung liefert
       *[other] seine { $feeds } Einspeisungen liefern zusammen
    } { $limit }.
finding-feed-overloaded = { $racks ->
        [one] Ein Rack ist überlastet, wenn eine Einspeisung ausfällt
       *[other] { $racks } Racks sind überlastet, wenn eine Einspeisung ausfällt
    }
finding-feed-overloaded-detail = Ein Rack nimmt bis zu { $demand } auf. Es hat { $feeds } Einspeisungen mit je { $feed }; fällt eine aus, bleiben { $limit }.
finding-one-feed = Die Racks hängen an einer Einspeisung
finding-one-feed-detail = Löst ein Schutzschalter aus oder wird an ihm gearbeitet, steht ein ganzes Rack still.
finding-no-pdu = Keine PDU passt zur Einspeisung
finding-no-pdu-detail = Keine PDU im Katalog ist für { $amperes } ausgelegt. Die Stromverteilung ist daher weder geprüft noch im Preis enthalten.
finding-pdu-phases = Die PDU passt nicht zur Einspeisung
finding-pdu-phases-detail = Die eine ist einphasig, die andere dreiphasig. { $part } lässt sich daher nicht anschließen.
finding-few-outlets = { $racks ->
        [one] Ein Rack hat zu wenige Steckplätze an der PDU
       *[other] { $racks } Racks haben zu wenige Steckplätze an der PDU
    }
finding-few-outlets-detail = Bis zu { $demand } Netzkabel führen zu einer PDU mit { $limit } Abgängen.
finding-no-ups = Keine USV
finding-no-ups-detail = Ein Stromausfall würde Geräte mit { $load } sofort stoppen, und die laufende Arbeit ginge verloren.
finding-small-ups = Die USV ist zu klein
finding-small-ups-detail = Mit Reserve verlangt die Last { $demand }. Die USV liefert { $limit }.
finding-short-runtime = Die USV überbrückt zu kurz
finding-short-runtime-detail = Ihre Batterien reichen bei Volllast etwa { $runtime }, gefordert sind { $wanted }.
finding-over-site-cap = Die Anschlussleistung des Standorts ist überschritten
finding-over-site-cap-detail = { $facility ->
        [yes] Mit Kühlung und Verlusten braucht der Entwurf { $demand }. Der Standort erlaubt { $limit }.
       *[no] Die Geräte nehmen bis zu { $demand } auf. Der Standort erlaubt { $limit }.
    }

## Cooling

finding-hot-racks = { $racks ->
        [one] Ein Rack wird zu heiß
       *[other] { $racks } Racks werden zu heiß
    }
finding-hot-racks-detail = Ein Rack gibt bis zu { $demand } an die Luft ab, die Kühlung führt je Rack { $limit } ab.
finding-rack-over-cap = { $racks ->
        [one] Ein Rack nimmt mehr auf als zulässig
       *[other] { $racks } Racks nehmen mehr auf als zulässig
    }
finding-rack-over-cap-detail = Ein Rack nimmt bis zu { $demand } auf. Der Standort erlaubt je { $limit }, unabhängig von der Kühlung.
finding-hot-room = Die Raumkühlung ist zu klein
finding-hot-room-detail = Die Geräte geben { $demand } ({ $btu }) an die Luft ab. Die Raumkühlung führt { $limit } ab.
finding-no-liquid-loop = { $racks ->
        [one] Ein Rack braucht Flüssigkühlung
       *[other] { $racks } Racks brauchen Flüssigkühlung
    }
finding-no-liquid-loop-detail = Je Rack müssen bis zu { $demand } Abwärme über Kühlmittel abgeführt werden, und der Standort hat keinen Kühlkreis.
finding-small-liquid-loop = { $racks ->
        [one] Ein Rack überlastet seinen Kühlkreis
       *[other] { $racks } Racks überlasten ihre Kühlkreise
    }
finding-small-liquid-loop-detail = Ein Rack gibt bis zu { $demand } an das Kühlmittel ab, der Kühlkreis nimmt je Rack { $limit } auf.
finding-small-coolant-plant = Zu wenige Kühlmittelverteiler (CDUs)
finding-small-coolant-plant-detail = Der Entwurf braucht { $demand }, die CDUs leisten { $limit }.
finding-little-to-liquid = Zu wenig Abwärme geht ins Kühlmittel
finding-little-to-liquid-detail = Das Kühlmittel nimmt { $share } der Abwärme auf, gefordert sind { $required }. Die übrigen { $air } gehen in den Raum.
finding-high-site = Der Standort liegt sehr hoch
finding-high-site-detail = Auf { $altitude } kühlt die dünne Luft schlecht, und Geräte sind meist bis { $limit } zugelassen. Klären Sie dies mit den Herstellern.
finding-warm-inlet = Die Zuluft ist zu warm für { $chassis }
finding-warm-inlet-detail = Sie wird mit { $inlet } zugeführt. In dieser Höhe erlaubt der Server { $limit }.

## Racks

finding-rack-too-full = { $racks ->
        [one] Ein Rack ist überfüllt
       *[other] { $racks } Racks sind überfüllt
    }
finding-rack-too-full-detail = Die Geräte belegen bis zu { $demand }, ein Rack hat { $limit }.
finding-rack-collision = { $racks ->
        [one] In einem Rack kollidieren Geräte
       *[other] In { $racks } Racks kollidieren Geräte
    }
finding-rack-collision-detail = Fixierte Geräte überlappen sich, ragen über das Rack hinaus oder lassen den übrigen keine ausreichende Lücke.
finding-too-deep = { $racks ->
        [one] Ein Rack ist nicht tief genug
       *[other] { $racks } Racks sind nicht tief genug
    }
finding-too-deep-detail = Die Geräte sind bis zu { $demand } tief, das Rack bietet { $limit }.
finding-too-heavy = { $racks ->
        [one] Ein Rack ist zu schwer
       *[other] { $racks } Racks sind zu schwer
    }
finding-too-heavy-detail = Die Geräte eines Racks wiegen bis zu { $demand }; das Rack oder der Boden trägt nur { $limit }.
finding-too-heavy-for-lift = { $racks ->
        [one] Ein Rack ist zu schwer für den Aufzug
       *[other] { $racks } Racks sind zu schwer für den Aufzug
    }
finding-too-heavy-for-lift-detail = Ein Rack-Scale-System wird am Stück geliefert und wiegt { $demand }. Der Aufzug trägt { $limit }.
finding-fill-on-site = { $racks ->
        [one] Ein Rack muss vor Ort bestückt werden
       *[other] { $racks } Racks müssen vor Ort bestückt werden
    }
finding-fill-on-site-detail = Ein bestücktes Rack wiegt bis zu { $demand }, der Aufzug trägt { $limit }.
finding-too-many-racks = Der Raum ist zu klein
finding-too-many-racks-detail = Der Entwurf braucht { $demand } Racks, der Raum fasst { $limit }.

## Links that cannot be made

finding-no-adapter = { $chassis } hat keinen Adapter für das { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    }
finding-no-adapter-detail = { $chassis } braucht einen Netzadapter für den Anschluss an das { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    }.
finding-protocol-mismatch = InfiniBand und Ethernet passen nicht zusammen
finding-protocol-mismatch-detail = { $near } und { $far } haben kein gemeinsames Protokoll.
finding-no-cable = Kein Kabel verbindet diese Ports
finding-no-cable-detail = { $near } ({ $near-speed }) und { $far } ({ $far-speed }) unterscheiden sich in Buchse oder Signalisierung, und kein Teil im Katalog überbrückt das.
finding-dangling-link = Ein Link führt ins Leere
finding-dangling-link-detail = Eines seiner Enden fehlt im Entwurf oder lässt sich so nicht verbinden.
finding-too-few-server-ports = { $chassis } hat zu wenige Ports
finding-too-few-server-ports-detail = Die Links belegen je Server { $demand } Ports; er hat { $limit }.
finding-mesh-too-large = Zu viele Geräte für Direktverbindungen
finding-mesh-too-large-detail = Ohne Switch braucht jedes Gerät einen Port für jedes andere. Diese Geräte haben zu wenige.
finding-few-ports = { $part } hat zu wenige Ports
finding-few-ports-detail = Der vollste Switch braucht { $demand } Ports in { $cages } Buchsen. Er hat { $limit } in { $room }.
finding-beyond-reach = Kein Kabel reicht so weit
finding-beyond-reach-detail = Der längste Kabelweg misst { $demand }. Bei { $speed } reichen die Kabel für diese Ports { $limit } weit.
finding-far-infiniband = Die Strecke ist zu lang für InfiniBand
finding-far-infiniband-detail = Über { $route } können gewöhnliche InfiniBand-Ports einen Link nicht auslasten. Verwenden Sie Extender oder Ethernet.

## Fabrics that cannot be built

finding-planes-uneven = Die Ports lassen sich nicht auf { $planes } Ebenen verteilen
finding-planes-uneven-detail = Jede Ebene braucht gleich viele Ports eines Servers; er hat { $ports }.
finding-too-many-kinds = Zu viele Servertypen in einer Fabric
finding-too-many-kinds-detail = Eine Fabric verbindet höchstens { $limit } verschiedene Adapterbestückungen.
finding-too-few-switches = { $switches ->
        [one] Ein Switch reicht nicht
       *[other] { $switches } Switches reichen nicht
    }
finding-too-few-switches-detail = Die Fabric braucht { $demand } Ports. Diese Topologie bietet mit { $switch } nur { $limit }.
finding-leaf-too-small = Die Leafs haben zu wenige Ports
finding-leaf-too-small-detail = Jedes Leaf braucht { $demand } Ports für Server; { $switch } lässt neben den Uplinks { $limit } frei.
finding-pod-too-large = Die Pods sind zu groß
finding-pod-too-large-detail = Mit { $switch } bedienen die Spines eines Pods höchstens { $limit } Server.
finding-too-large = Zu groß für { $tiers } Stufen mit diesem Switch
finding-too-large-detail = Die Fabric muss { $demand } Ports verbinden, { $tiers } Stufen mit { $switch } reichen aber nur für { $limit }. Nötig sind ein Switch mit mehr Ports, mehr Ebenen oder eine Überbuchung zwischen den Pods.

## How well a network works

finding-islands = Das { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    } zerfällt in { $count } Teile
finding-islands-detail = { $gpus ->
        [0] Server in verschiedenen Teilen erreichen einander nicht.
        [one] Server in verschiedenen Teilen erreichen einander nicht. Eine GPU ist dadurch von den übrigen getrennt.
       *[other] Server in verschiedenen Teilen erreichen einander nicht. { $gpus } GPUs sind dadurch von den übrigen getrennt.
    }
finding-oversubscribed = Die Fabric ist { $demand } überbucht
finding-oversubscribed-detail = Ihre beiden Hälften tauschen { $bisection } aus, also { $share } dessen, was die Server senden können. Jobs über mehrere Switches müssen unter Umständen auf das Netz warten.
finding-slow-ports = Die Switch-Ports bremsen die Adapter
finding-slow-ports-detail = So verkabelt erhält jede GPU { $rate }; ihre Adapter könnten { $possible } liefern.
finding-single-point = { $what ->
        [link] Ein einzelner Link
       *[switch] Ein einzelner Switch
    } kann { $gpus ->
        [one] eine GPU
       *[other] { $gpus } GPUs
    } abtrennen
finding-single-point-detail = Fällt er aus, hat das { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    } keinen anderen Pfad dorthin.
finding-single-point-servers = { $what ->
        [link] Eine Verbindung
       *[switch] Ein Switch
    } kann { $servers ->
        [one] einen Server
       *[other] { $servers } Server
    } abschneiden
finding-single-point-servers-detail = { finding-single-point-detail }
finding-switchless = { $count } Server sind ohne Switch verkabelt
finding-switchless-detail = Jedes Paar erhält nur einen Teil der Ports eines Servers, und für einen weiteren Server müssen alle neu verkabelt werden.
finding-direct-subnets = Direkte InfiniBand-Links brauchen einen Subnet-Manager
finding-direct-subnets-detail = Ohne Switch ist jeder Link ein eigenes Subnetz, für das einer seiner Server OpenSM ausführen muss.
finding-no-subnet-manager = InfiniBand hat keinen Subnet-Manager
finding-no-subnet-manager-detail = Kein Switch im { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    } führt einen aus, und ohne ihn wird kein Link aktiv.
finding-small-subnet-manager = Der Subnet-Manager des Switches reicht nicht
finding-small-subnet-manager-detail = Das { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    } hat { $demand } Adapter-Ports, ein Manager im Switch verwaltet { $limit }.
finding-not-lossless = { $part } unterstützt kein RoCE
finding-not-lossless-detail = RDMA über Ethernet braucht auf jedem Switch und Adapter Flusskontrolle (PFC) und Überlastmarkierung (ECN).
finding-not-ultra-ethernet = { $part } unterstützt kein Ultra Ethernet
finding-not-ultra-ethernet-detail = Der Verkehr liefe als gewöhnliches RoCE.
finding-small-buffer = Der Puffer des Switches könnte zu klein sein
finding-small-buffer-detail = Im ungünstigsten Fall reserviert der verlustfreie Betrieb für diese Ports und Kabellängen { $demand }. Der Switch hat { $limit }.
finding-uneven-rails = Die GPUs teilen sich die Adapter ungleich
finding-uneven-rails-detail = { $gpus } GPUs lassen sich nicht gleichmäßig auf { $cards } Adapter verteilen. Der am stärksten belastete Adapter bestimmt das Tempo.
finding-shared-network = Storage oder Management nutzt das Compute-Netz mit
finding-shared-network-detail = Deren Lastspitzen verzögern den Austausch zwischen den GPUs, und jede GPU wartet auf die langsamste.
finding-straggler = Die langsamsten Server bestimmen das Tempo
finding-straggler-detail = { $group } erreicht { $pace } der besten GPU- oder Netzgeschwindigkeit in diesem Cluster. Ein Job über alle Server wartet darauf.
finding-extreme-scale = Bei dieser Größe kommt Ultra Ethernet in Betracht
finding-extreme-scale-detail = Bei { $gpus } GPUs vermeidet die Verteilung jedes Datenstroms auf viele Pfade die Engstellen, unter denen RoCE leidet. Der Standard ist noch jung.
finding-no-gpu-direct = { $part } unterstützt kein GPUDirect RDMA
finding-no-gpu-direct-detail = Daten zwischen Servern nehmen den Umweg über den Arbeitsspeicher. Das kostet Zeit und belastet die CPUs.
finding-no-management-network = Kein Management-Netz
finding-no-management-network-detail = Ein Cluster braucht ein eigenes Netz, um seine Server zu installieren, zu überwachen und neu zu starten.
finding-no-login-server = Kein Login-Server
finding-no-login-server-detail = Nutzer und Job-Scheduler brauchen einen eigenen Server, damit sie keinen GPU-Server belegen.

## Storage

finding-slow-storage = Das Storage ist zu langsam für die GPUs
finding-slow-storage-detail = Die GPUs lesen Daten dieser Art mit etwa { $demand }, das Storage liefert { $limit }.
finding-missing-tier = { $tier ->
        [fast] Kein schneller Datenspeicher
        [capacity] Kein Kapazitätsspeicher
       *[archive] Kein Archivspeicher
    }
finding-missing-tier-detail = { $tier ->
        [fast] Das System und die aktiven Daten gehören auf NVMe-Laufwerke in jedem Server.
        [capacity] Aufbereitete Daten und Checkpoints brauchen Platz über die schnellen Laufwerke hinaus, hier oder auf vorhandenem Storage.
       *[archive] Rohdaten und alte Modelle liegen am günstigsten auf Festplatten, hier oder auf vorhandenem Storage.
    }
finding-short-array = Zu wenige Laufwerke für das RAID-Level
finding-short-array-detail = Es braucht { $needed } Laufwerke, der Server hat { $count } × { $part }.
finding-unprotected-data = Ein defektes Laufwerk bedeutet Datenverlust
finding-unprotected-data-detail = Kein Laufwerk hält eine zweite Kopie. Verwenden Sie RAID oder planen Sie eine Datensicherung.

## The project

finding-no-support = Keine Frist für den Austausch von Teilen
finding-no-support-detail = Es ist nicht geregelt, wie schnell ein defektes Teil ersetzt wird.
finding-over-budget = Budget überschritten
finding-over-budget-detail = Der Entwurf kostet { $demand }, das Budget beträgt { $limit }.
finding-unpriced = { $count ->
        [one] { $part } hat keinen Preis
       *[other] { $count } Positionen haben keinen Preis
    }
finding-unpriced-detail = In der Summe { $count ->
        [one] fehlt diese Position
       *[other] fehlen { $part } und die anderen Positionen ohne Preis
    }. Der tatsächliche Preis ist also höher.
finding-unknown-figure = { $what ->
        [size] Die Maße von { $part } sind unbekannt
       *[power] Die Leistungsaufnahme von { $part } ist unbekannt
    }
finding-unknown-figure-detail = { $what ->
        [size] Tiefe oder Gewicht fehlt, daher ist das Rack nicht vollständig geprüft.
       *[power] Für das Gerät oder seine Kabel fehlt ein Wert. Strom- und Kühlbedarf sind daher nur Untergrenzen.
    }
finding-missing-part = Ein Teil fehlt
finding-missing-part-detail = Der Entwurf verwendet „{ $part }“, das im Projekt nicht enthalten ist. Es fehlt in den Summen.
finding-beyond-limits = Das Projekt lässt sich nicht auslegen
finding-beyond-limits-detail = { $why }

## Fixes, which are labels on buttons

fix-use-part = { $part } verwenden
fix-other-chassis = Zu { $chassis } wechseln
fix-remove-part = { $part } entfernen
fix-keep-parts = { $count } × { $part } behalten
fix-remove-group = Diese Geräte entfernen
fix-fit-cpus = { $count } × { $part } einbauen
fix-fit-memory = { $size } einbauen ({ $count } × { $each })
fix-add-bmc = Fernwartung ergänzen
fix-nic-per-socket = Je Sockel einen Adapter einbauen
fix-spread-nics = Adapter auf die Sockel verteilen
fix-use-adapters = { $count ->
        [one] Einen Adapter verwenden
       *[other] { $count } Adapter verwenden
    }
fix-add-drives = { $count } × { $part } ergänzen
fix-add-storage-server = Storage-Server ergänzen
fix-no-raid = Laufwerke ohne RAID nutzen
fix-protect-drives = Laufwerke mit RAID schützen
fix-limit-gpus = Jede GPU auf { $limit } begrenzen
fix-larger-supplies = { $count ->
        [one] Netzteil mit { $size } einbauen
       *[other] { $count } Netzteile mit { $size } einbauen
    }
fix-double-supplies = { $count ->
        [one] Reservenetzteil ergänzen
       *[other] { $count } Reservenetzteile ergänzen
    }
fix-better-supplies = Platinum-Netzteile einbauen
fix-other-circuit = { $phases ->
        [three] Drehstrom mit { $volts }, { $amperes } nutzen
       *[one] Stromkreis mit { $volts }, { $amperes } nutzen
    }
fix-more-feeds = { $feeds } Einspeisungen je Rack
fix-automatic-pdu = PDU automatisch wählen
fix-use-units = { $count } × { $part } verwenden
fix-fewer-servers = Verringern auf { $count } × { $group }
fix-fit-budget = „{ $group }“ so weit verringern, dass das Budget reicht
misfit-beyond-budget = Selbst mit der kleinsten Zahl dieser Server liegt der Preis über dem Budget.
fix-other-cooling = { $method ->
        [passive] Passive Kühltüren einbauen
        [active] Aktive Kühltüren einbauen
       *[containment] Gänge einhausen
    }
fix-more-rack-cooling = { $heat } je Rack kühlen
fix-more-room-cooling = { $heat } Kühlung installieren
fix-add-liquid-loop = Flüssigkühlung ergänzen
fix-cooler-inlet = Zuluft auf { $inlet } senken
fix-repack = { $count ->
        [one] Einen Server je Rack einbauen
       *[other] Bis zu { $count } Server je Rack einbauen
    }
fix-unpin = Racks automatisch belegen
fix-build-fabric = Fabric mit { $part } aufbauen
fix-automatic-shape = Topologie automatisch wählen
fix-use-planes = { $count ->
        [one] Eine Ebene verwenden
       *[other] { $count } Ebenen verwenden
    }
fix-thinner-core = Zwischen Pods { $ratio } überbuchen
fix-switch-to-ethernet = Ethernet nutzen: { $part }
fix-switch-to-infiniband = InfiniBand nutzen: { $part }
fix-use-rails = Nach Rails verkabeln
fix-use-switches = Switches verwenden
fix-use-pair = Switch-Paar verwenden
fix-second-path = { $shape ->
        [pair] Switch-Paar verwenden
       *[planes] Zwei Ebenen verwenden
    }{ $ports ->
        [second] , mit einem zweiten Adapter je Server
        [dual] , mit Zwei-Port-Adaptern
       *[fitted] {""}
    }
fix-raise-rack-cap = { $power } je Rack zulassen
fix-non-blocking = Blockierungsfrei auslegen
fix-remove-links = Diese Links entfernen
fix-host-subnet-manager = OpenSM auf einem Server betreiben
fix-manager-ports = Ports für Fabric-Manager vorsehen
fix-settle-for-tcp = Einfaches Ethernet nutzen
fix-settle-for-roce = RoCE nutzen
fix-add-login-server = Login-Server ergänzen
fix-add-support = Teiletausch in { $hours } Stunden ergänzen

## What to settle before ordering

checklist-proof-of-concept = Testen Sie vor der Bestellung Ihren eigenen Code mit Ihren Daten auf vergleichbarer Hardware. Allgemeine Benchmarks bilden Ihren Workload nur näherungsweise ab.
checklist-acceptance-tests = Vereinbaren Sie Abnahmetests: zueinander passende Treiber und Firmware, jeder Link mit voller Rate und ein Burn-in von zwei bis drei Tagen unter Last.
checklist-roce-tuning = Planen Sie Zeit für die Abstimmung von RoCE ein. Puffer, ECN-Schwellen und PFC müssen auf allen Switches und Adaptern zusammenpassen.
checklist-roce-telemetry = Überwachen Sie vom ersten Tag an Pause-Frames, ECN-Markierungen, Warteschlangen und Paketverluste je Priorität.
checklist-roce-skills = Übertragen Sie System- und Netzteam gemeinsam die Verantwortung für RoCE, und lassen Sie beide vor dem Produktivbetrieb unter Last proben.
checklist-gpudirect-ready = Prüfen Sie bei der Installation, ob GPUDirect RDMA funktioniert. PCIe-Zugriffssteuerung (ACS) und IOMMU-Einstellungen können es ohne Warnung abschalten.
checklist-spares = Halten Sie 5 bis 10 % der Server in Reserve, damit ein Ausfall keinen Job aufhält.
checklist-circuit-load = Jedes Gerät außerhalb eines Racks wird so geprüft, als hätte es einen eigenen Stromkreis. Lassen Sie gemeinsam genutzte Stromkreise von einer Elektrofachkraft prüfen.
checklist-licences = Softwarelizenzen sind nicht enthalten. Prüfen Sie die Lizenzen für Betriebssystem, Scheduler, Fabric-Management und GPU-Software.
checklist-export-lifecycle = Klären Sie Exportvorschriften, Lieferzeiten und Abkündigungstermine mit dem Lieferanten.
checklist-operating-cost = Planen Sie neben dem Kauf auch den Betrieb ein: Energie, Kühlung, Support und Personal.

## Growth

finding-recabling = Der Ausbau in { $period ->
        [year] Jahr
       *[month] Monat
    } { $number } erfordert eine Neuverkabelung im { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    }
finding-recabling-detail = { $change ->
        [switch] Direkt verbundene Server müssen an einen Switch umziehen.
        [tier] Das Netz wächst auf { $tiers } Stufen, sodass vorhandene Links an andere Switches umziehen müssen.
        [spines] Die Zahl der Spines steigt von { $before } auf { $after }, sodass die Uplinks aller Leafs neu verteilt werden müssen.
        [cores] Die Zahl der Cores steigt von { $before } auf { $after }, sodass die Uplinks aller Spines neu verteilt werden müssen.
       *[leaves] Vorhandene Links müssen neu auf mehr Switches verteilt werden.
    } Das unterbricht den Betrieb. Wer gleich für den Ausbau auslegt, zahlt anfangs mehr und muss später nichts umstecken.
finding-outgrown = Das { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
       *[compute] Compute-Netz
    } kann in { $period ->
        [year] Jahr
       *[month] Monat
    } { $number } nicht wie geplant wachsen
finding-outgrown-detail = Mit der jetzigen Topologie und diesen Switches kann es so viele Server nicht verbinden und müsste ersetzt werden.
fix-size-ahead = Für { $period ->
        [year] Jahr
       *[month] Monat
    } { $number } auslegen{ $count ->
        [0] {""}
        [one] {" "}(+1 { $kind ->
            [spines] Spine
           *[switches] Switch
        })
       *[other] {" "}(+{ $count } { $kind ->
            [spines] Spines
           *[switches] Switches
        })
    }
