### Predictions in words and charts. $kind is training, finetuning, serving, simulation, vision or independent.

## Names

workload-no-model = Ein Modell
workload-training = { $model } mit { $tokens } Token
workload-finetuning = { $model }, { $method ->
        [lora] LoRA
        [qlora] QLoRA
       *[full] volles Fine-Tuning
    } mit { $tokens } Token
workload-serving-users = { $model } für { $count } Nutzer
workload-serving-rate = { $model } bei { $count } { $count ->
        [one] Anfrage/s
       *[other] Anfragen/s
    }
workload-serving-saturated = { $model } bei Volllast
workload-simulation = { $case ->
        [molecular-dynamics] Molekulardynamik mit { $cells } Atomen
        [weather] Wettervorhersage mit { $cells } Säulen
        [own] Simulation mit { $cells } Zellen
       *[other] Strömungssimulation mit { $cells } Zellen
    }
workload-vision = Training mit { $images } Bildern
workload-independent = Unabhängige Jobs, je { $time }
workload-throughput = { $items ->
        [speech] { job-purpose-speech }
        [embedding] { job-purpose-embedding }
        [reranking] { job-purpose-reranking }
        [encoder] { job-purpose-encoder }
        [detection] { job-purpose-detection }
        [classification] { job-purpose-classification }
       *[image-generation] { job-purpose-image-generation }
    } mit { $model }
workload-throughput-training = Training von { $model } ({ $count } { counted-items })

## The verdict

performance-sentence = { $name }: { $headline } ({ $range }), begrenzt durch { $limit }
performance-misfit = { $name } passt nicht: Je { $kind ->
        [simulation] Server
       *[other] GPU
    } sind { $demand } nötig und { $limit } vorhanden
performance-none = { $name }: { $reason }
performance-runs = { $amount } Läufe pro Tag
performance-jobs = { $amount } Jobs pro Tag
counted-items = { $items ->
        [speech] Stunden Audio
        [embedding] Seiten
        [reranking] Suchanfragen
        [encoder] Texte
        [detection] Einzelbilder
       *[other] Bilder
    }
per-day = { $items ->
        [seats] Plätze
        [runs] pro Tag
       *[other] { counted-items } pro Tag
    }
performance-items = { $amount } { per-day }
performance-rate = { $name }: erstes Token nach { $first }, jedes weitere nach { $each }, { $outlook }
performance-latency = { $time } ({ $statistic ->
        [p99] p99; { $range }
       *[mean] { $range }
    })
performance-spare = bei { $share } freier Kapazität
performance-no-spare = ohne freie Kapazität, begrenzt durch { $limit }
performance-no-failure = bei Ausfall eines Servers aber außerhalb der Ziele
performance-not-fluent = also langsamer als die üblichen Ziele
performance-rate-headline = { $each } je Token, { $spare } frei
performance-rate-most = nur { $amount } Anfragen pro Sekunde
performance-tail = p99 { $time }
performance-short = { $name }: { $headline }
performance-assumed = Ab dem zweiten Server unterstellt die Kurve { $network }.
performance-sizing = Diese Last braucht { $gpus } { $gpus ->
        [one] GPU
       *[other] GPUs
    } in { $servers } { $servers ->
        [one] Server
       *[other] Servern
    }{ $spare ->
        [0] {""}
       *[other] , mit { $spare } in Reserve
    }.
limit-compute = die Rechenleistung
limit-memory-bandwidth = die Speicherbandbreite
limit-memory-capacity = die Speichergröße
limit-host = die CPUs des Hosts
limit-tensor = tensorparallelen Verkehr
limit-context = kontextparallelen Verkehr
limit-expert = den Verkehr zwischen Experten
limit-pipeline = den Verkehr zwischen Pipeline-Stufen
limit-bubble = wartende Pipeline-Stufen
limit-data = den Gradientenaustausch
limit-prefill = das Einlesen der Prompts
limit-halo = den Halo-Austausch
limit-reductions = globale Reduktionen
limit-storage = das Storage
limit-loaders = die Loader-Kerne
goal-targets = { $verdict ->
        [met] Ziele erreicht
       *[missed] Ziele verfehlt
    }
goal-spare = Ziele bei Serverausfall verfehlt
goal-runs = { $verdict ->
        [met] Erreicht { $goal } { per-day }
       *[missed] Unter { $goal } { per-day }
    }
goal-deadline = { $verdict ->
        [met] Ziel { $goal } erreicht
       *[missed] Ziel { $goal } verfehlt
    }
change-sooner = { $time } früher
change-later = { $time } später
change-faster = { $share } mehr Durchsatz
change-slower = { $share } weniger Durchsatz
change-now-runs = der Workload läuft jetzt
change-no-longer-runs = der Workload läuft nicht mehr

## The hardware and the split

setting-gpus = { $gpus } × { $gpu } in { $servers } { $servers ->
        [one] Server
       *[other] Servern
    }
setting-gpus-trays = { $gpus } × { $gpu } in { $servers } { $servers ->
        [one] Einschub
       *[other] Einschüben
    }
setting-cpus = { $servers } Server mit { $cores } Kernen
setting-pcie = PCIe
setting-nvlink = NVLink
setting-mesh = direkte GPU-Links
setting-bridges = NVLink-Brücken
setting-borrowed = kein eigenes Compute-Netz
setting-tcp = Ethernet (TCP)
setting-network = { $technology } mit { $rate } je Server
split-layout = Aufteilung: { $parts }
split-tensor = Tensor { $ways }
split-context = Kontext { $ways }
split-pipeline = Pipeline { $ways }
split-data = Daten { $ways }
split-expert = Experten { $ways }
split-selective = selektive Neuberechnung
split-recompute = volle Neuberechnung
split-micro-batch = Micro-Batch { $count }
split-sharded = Die Gewichte sind auf die GPUs verteilt (FSDP)
split-copies = Jede GPU hält das ganze Modell
split-replicas = { $groups } { $groups ->
        [one] Replikat mit
       *[other] Replikate mit je
    } { $gpus ->
        [one] einer GPU
       *[other] { $gpus } GPUs
    }
split-like-pools = { $readers } Prefill- und { $groups } Decode-{ $groups ->
        [one] Gruppe
       *[other] Gruppen
    } mit je { $gpus ->
        [one] einer GPU
       *[other] { $gpus } GPUs
    }
split-pools = { $readers } Prefill-{ $readers ->
        [one] Gruppe mit
       *[other] Gruppen mit je
    } { $each ->
        [one] einer GPU
       *[other] { $each } GPUs
    } und { $groups } Decode-{ $groups ->
        [one] Gruppe mit
       *[other] Gruppen mit je
    } { $gpus ->
        [one] einer GPU
       *[other] { $gpus } GPUs
    }
split-served = { $groups }, mit { $software ->
        [tuned] optimierter Software
       *[plain] Standardsoftware
    } ({ $engine })
split-detailed = { $groups } ({ $parts })
split-other-engine = eine ungenannte Engine
split-partly-idle = { $split }, doch der Job kann nur { $useful } der { $all } GPUs nutzen
split-data-attention = datenparallele Attention
split-speculative = spekulatives Decoding
split-lean = Optimiererzustand in 16 Bit
split-offload = Aktivierungen im RAM ausgelagert
sharding-optimizer = ZeRO-1
sharding-gradients = ZeRO-2
sharding-weights = ZeRO-3 (FSDP)

## Caveats

caveat-none = Dieser Fall liegt im kalibrierten Bereich. Etwa 80 % der gemessenen Läufe fallen in die Spanne.
caveat-some = Dieser Fall liegt außerhalb des kalibrierten Bereichs. Betrachten Sie die Spanne als Richtwert und bestätigen Sie sie durch einen Test.
caveat-workload = Für diese Art von Workload stützt sich das Modell auf keine Messungen. Ein gemessener Lauf genügte zum Abgleich.
caveat-unknown-gpu = Für die Architektur dieser GPU gibt es keine Kalibrierung, daher ist ihr Tempo aus dem Datenblatt angenommen. Ein gemessener Lauf genügte zum Abgleich.
caveat-gpu = Kein Kalibrierlauf dieser Art nutzte diese GPU.
caveat-scale = Es arbeiten mehr GPUs zugleich als in jedem Kalibrierlauf.
caveat-power-limit = Die Wirkung des GPU-Power-Limits ist geschätzt.
caveat-network = Kein Kalibrierlauf dieser Art nutzte ein solches Netz.
caveat-oversubscription = Die Wirkung der Überbuchung ist geschätzt.
caveat-nic-path = Die Daten nehmen einen Umweg über den Host, zwischen Sockeln oder ohne GPUDirect. Der Verlust ist geschätzt.
caveat-line-rate = Die gemessene Bandbreite übersteigt, was diese Ports übertragen können, und wurde daher begrenzt.
caveat-experts = In den Messläufen trug jeder Experte dieselbe Last. Echtes Routing ist ungleichmäßig; die Einbuße ist angenommen.
caveat-architecture = Kein Kalibrierlauf nutzte ein Modell dieser Bauart.
caveat-software = Kein Kalibrierlauf nutzte diese Software.
caveat-precision = Die GPU bietet die gewählte Präzision nicht, daher wird eine höhere verwendet.
caveat-context = Die Sequenzen sind länger als der angegebene Kontext des Modells.
caveat-host = Die Schritte sind so kurz, dass das Tempo des Hosts entscheidet.
caveat-input = Storage oder Prozessoren sind unbekannt und wurden daher nicht als Engpass geprüft.
caveat-anchored = Die Messung des Kunden korrigiert das Tempo um { $factor }.
measured-at-users = Gilt als mit { $count ->
        [one] einem Nutzer
       *[other] { $count } gleichzeitigen Nutzern
    } auf allen geplanten GPUs gemessen.
measured-at-full-load = Gilt als bei Volllast auf allen geplanten GPUs gemessen.
measured-correction = Gemessen { $measured } statt prognostiziert { $predicted }: Das Tempo wird um { $factor } korrigiert.
caveat-idle-gpus = Die schnellste Aufteilung lässt { $count } { $count ->
        [one] GPU
       *[other] GPUs
    } ungenutzt.
caveat-useful-batch = Mehr GPUs würden den Batch nur größer machen, als es nützt. Ungenutzte GPUs: { $count }.
caveat-lean = Es passt nur mit Gradienten und Optimiererzustand in 16 Bit; die Trainingssoftware muss das unterstützen.
caveat-offload = Es passt nur mit dem Optimiererzustand in 16 Bit und mit Aktivierungen im RAM des Servers. Die Trainingssoftware muss beides unterstützen.
caveat-plain-software = Angenommen ist Standardsoftware: die Engine, wie sie installiert wird.
caveat-tuned-software = Angenommen ist optimierte Software: eine aktuelle Engine, die eine Fachkraft für dieses Modell und diese Last einrichtet.
caveat-p99 = Ein p99 ist die Zeit, die 99 von 100 Anfragen einhalten. Er ist unsicherer als ein Mittelwert und sollte per Lasttest bestätigt werden.
caveat-capacity = Die Kapazität gilt für die Bereitstellung, die zur höchsten Last passt; sie kann von der heutigen abweichen.
caveat-usual-targets = Es sind keine Ziele gesetzt; die Kapazität gilt daher für ein erstes Token nach 1 s und dann 25 Token pro Sekunde.
caveat-sample = { $items ->
        [speech] Ein Sample ist ein Ausschnitt mit 24 s Sprache.
        [embedding] Ein Sample ist ein Abschnitt mit 512 Token; eine Seite hat 800.
        [reranking] Ein Sample ist ein Abschnitt mit 512 Token; eine Suchanfrage bewertet 100 davon neu.
        [encoder] Ein Sample ist ein Text mit etwa 170 Token.
        [detection] Ein Sample ist ein Einzelbild in der Größe, die das Modell verarbeitet.
        [classification] Ein Sample ist ein Bild mit 224 mal 224 Pixeln.
       *[image-generation] Ein Sample ist ein Bild mit 1.024 mal 1.024 Pixeln, erzeugt in 20 Schritten.
    }
caveat-never-waiting = Angenommen ist, dass die GPUs den ganzen Tag in großen Batches arbeiten und nie auf Speicher oder Dekodierung warten.
caveat-alone = Die Vorhersage gilt für den eigenen Anteil am System, ohne Bremsung durch andere Arbeit im Netz.

## Charts. $sizes is gpus, servers or load.

measure-speed-up = Speed-up
measure-throughput = Durchsatz
measure-efficiency = Effizienz
measure-time = Zeit
measure-cost = Kosten
measure-per-token = Je Token
measure-first-token = Erstes Token
measure-speed-up-axis = Speed-up gegenüber { $sizes ->
        [servers] einem Server
       *[gpus] einer GPU
    }
measure-throughput-axis = { $kind ->
        [serving] Token pro Sekunde bei Volllast
        [simulation] Zellupdates pro Sekunde
        [vision] Bilder pro Sekunde
        [independent] Jobs pro Tag
       *[other] Token pro Sekunde
    }
measure-efficiency-axis = Skalierungseffizienz
measure-time-axis = { $kind ->
        [simulation] Zeit je Lauf
       *[other] Trainingsdauer
    }
measure-cost-axis = { $kind ->
        [serving] Kosten je Million Token bei Volllast
        [independent] Kosten je Job
       *[other] Kosten je Lauf
    }
chart-sizes = { $sizes ->
        [servers] Server
       *[gpus] GPUs
    }
chart-against = { $measure } nach { $sizes ->
        [servers] Serverzahl
        [load] Last
       *[gpus] GPU-Zahl
    }
chart-load = Gleichzeitige Nutzer
chart-goal = Ziel: { $goal }
chart-target = Ziel: { $goal }
chart-this-design = Dieser Entwurf
chart-this-load = Diese Last
interconnect-heading = Vernetzung
interconnect-speed = Tempo
interconnect-as-drawn = Wie geplant
interconnect-ethernet-25 = 25 GbE
interconnect-ethernet-100 = 100 GbE
interconnect-roce-400 = RoCE 400G
interconnect-infiniband-200 = InfiniBand 200G
interconnect-infiniband-400 = InfiniBand 400G
interconnect-infiniband-800 = InfiniBand 800G
interconnect-pcie = Nur PCIe
interconnect-nvlink = Mit NVLink
bars-step = Zeitanteile eines Schritts
bars-token = Wohin die Zeit eines Tokens geht
bars-sample = Wohin die Zeit eines Samples geht
bars-memory = Speicher einer GPU
bars-server-memory = Speicher eines Servers
bars-usable = { $amount } nutzbar
