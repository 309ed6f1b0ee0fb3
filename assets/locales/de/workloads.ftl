### Findings, fixes and figures of workloads.

## How a finding names its workload, at the start of a sentence

workload-subject = { $kind ->
        [simulation] Die Simulation
        [vision] Das Bildtraining
        [independent] Der Job-Stapel
        [assistant] Der Assistent
        [document-search] Die Dokumentensuche
        [coding] Die Programmierhilfe
        [agent] Die Arbeit der Agenten
        [speech] Die Transkription
        [cameras] Die Kameraauswertung
        [images] Die Bilderzeugung
        [notebooks] Der Notebook-Dienst
        [finetuning] Das Nachtraining
        [named] { $workload }
       *[other] Der Workload
    }

## Why there is no prediction

unpredicted-no-gpus = Fügen Sie einen Server mit GPUs hinzu, um das Tempo zu sehen
unpredicted-no-processors = Fügen Sie einen Server mit CPUs und RAM hinzu, um das Tempo zu sehen
unpredicted-no-network = Die beteiligten Server sind durch kein Netz verbunden
unpredicted-no-model = Wählen Sie ein Modell
unpredicted-unreachable = Keine Anzahl dieser GPUs erreicht die Latenzziele
unpredicted-split-heads = { $heads } Attention-Heads lassen sich nicht auf { $ways } GPUs verteilen
unpredicted-split-experts = { $experts } Experten lassen sich nicht auf { $ways } GPUs verteilen
unpredicted-split-layers = { $layers } Schichten füllen keine { $ways } Pipeline-Stufen
unpredicted-split-gpus = Die gewählte Aufteilung braucht { $needed } GPUs und hat { $available }
unpredicted-split-width = die Feed-Forward-Breite von { $width } lässt sich nicht auf { $ways } GPUs verteilen
unpredicted-split-groups = eine Aufteilung auf { $ways } GPUs zerschneidet die Quantisierungsgruppen von { $block }
unpredicted-split-no-experts = es hat keine Experten, die sich verteilen ließen
unpredicted-split-stage = Experten auf { $ways } GPUs brauchen eine Stufe mit so vielen GPUs oder einem Vielfachen
unpredicted-foreign-engine = TensorRT-LLM läuft nur auf GPUs von NVIDIA

## Goals

finding-no-goal = { workload-subject } hat kein Ziel
finding-no-goal-detail = Ohne Vorgabe für Dauer, Rate oder Latenz lässt sich nicht sagen, ob der Entwurf zu klein oder zu groß ist.
fix-set-deadline = Ziel auf { $goal } setzen
fix-set-runs = Ziel auf { $goal } { per-day } setzen
fix-set-targets = 1 s, dann 25 Token/s anstreben
finding-deadline-missed = { workload-subject } verfehlt die Frist
finding-deadline-missed-detail = Der Lauf dauert etwa { $demand }; das Ziel lautet { $limit }.
finding-runs-missed = { workload-subject } verfehlt das Ziel
finding-runs-missed-detail = Der Entwurf schafft etwa { $demand } { per-day }; das Ziel lautet { $limit }.
fix-workload-cards = { $count } × { $part } je Server einbauen
fix-workload-servers = { $count } Server ergänzen
finding-overloaded = { workload-subject } kommt nicht nach
finding-overloaded-detail = Pro Sekunde treffen { $demand } Anfragen ein, und diese GPUs beantworten { $limit }.
latency-demand = { $statistic ->
        [p99] { $demand } (p99)
       *[mean] { $demand }
    }
finding-tokens-slow = { workload-subject } antwortet zu langsam
finding-tokens-slow-detail = Bei dieser Last dauert jedes Token { latency-demand }; das Ziel lautet { $limit }.
finding-first-token-slow = { workload-subject } beginnt zu spät zu antworten
finding-first-token-slow-detail = Bei dieser Last dauert das erste Token { latency-demand }; das Ziel lautet { $limit }.
finding-no-spare = { workload-subject } hat keinen Reserveserver
finding-no-spare-detail = Fällt ein Server aus, tragen die übrigen die Last nicht innerhalb der Zielwerte.
finding-replica-spans = Ein Replikat verteilt sich auf mehrere Server
finding-replica-spans-detail = { workload-subject } braucht { $gpus } GPUs je Replikat, und nur { $island } erreichen einander ohne das Netz. Jedes Token läuft über das Netz, und der Ausfall eines dieser Server stoppt das Replikat.

## Fit

finding-split-heads = { workload-subject } lässt sich nicht { $ways }-fach aufteilen
finding-split-heads-detail = Tensorparallelität verteilt { $heads } Attention-Heads, davon { $cached } für Keys und Values, gleichmäßig auf die GPUs. Mit { $ways } geht das nicht auf.
finding-split-experts = Die Experten lassen sich nicht { $ways }-fach aufteilen
finding-split-experts-detail = { workload-subject } hat { $experts } geroutete Experten, und jede GPU muss gleich viele erhalten.
finding-split-layers = Die Pipeline hat mehr Stufen als Schichten
finding-split-layers-detail = { workload-subject } hat { $layers } Schichten für { $ways } Stufen.
finding-split-gpus = Die gewählte Aufteilung braucht mehr GPUs
finding-split-gpus-detail = { workload-subject } soll { $needed } GPUs zugleich nutzen, aber nur { $available } können zusammenarbeiten.
finding-split-width = { finding-split-heads }
finding-split-width-detail = Jede GPU muss denselben Teil der Feed-Forward-Breite von { $width } erhalten; durch { $ways } ist sie nicht teilbar.
finding-split-groups = { finding-split-heads }
finding-split-groups-detail = Die Gewichte sind in Gruppen von { $block } quantisiert. Eine Breite von { $width } auf { $ways } GPUs ergibt Stücke von { $piece }, die diese Gruppen zerschneiden; das Modell lädt nicht.
finding-split-blocks = { workload-subject } lädt bei { $ways }-facher Aufteilung womöglich nicht
finding-split-blocks-detail = Die üblichen FP8-Gewichte liegen in Blöcken von { $block } vor. Eine Breite von { $width } auf { $ways } GPUs ergibt Stücke von { $piece }, die diese Blöcke zerschneiden. Eine schmalere Aufteilung oder Expertenparallelität vermeidet das.
finding-beyond-context = Die Anfragen sind länger als der Kontext des Modells
finding-beyond-context-detail = { workload-subject } fasst { $limit } Token; eine Anfrage samt Antwort hat { $demand }. Engines lehnen sie ab, bis der Kontext erweitert wird, was Qualität kosten kann.
fix-shorter-prompts = Prompts auf { $tokens } Token kürzen
fix-tuned-software = Optimierte Software einsetzen
finding-split-no-experts = Es gibt keine Experten zu verteilen
finding-split-no-experts-detail = { workload-subject } soll Expertenparallelität nutzen, doch das Modell ist dicht.
finding-split-stage = Die GPUs der Experten gehen in einer Stufe nicht auf
finding-split-stage-detail = { workload-subject } verteilt die Experten auf { $ways } GPUs; eine Stufe braucht also so viele oder ein Vielfaches.
finding-foreign-engine = Die Engine läuft nicht auf: { $part }
finding-foreign-engine-detail = { workload-subject } soll TensorRT-LLM nutzen, das GPUs von NVIDIA braucht.
fix-use-vllm = vLLM verwenden
fix-free-layout = Aufteilung automatisch wählen
finding-vram-not-pooled = GPU-Speicher addiert sich nicht von selbst
finding-vram-not-pooled-detail = { workload-subject } braucht mit diesen Einstellungen { $demand } je GPU, und eine GPU bietet { $limit }. Eine andere Aufteilung passt. NVLink beschleunigt eine Aufteilung, macht aus zwei GPUs aber nicht eine.
finding-job-fit = Ein Job passt nicht in eine GPU
finding-job-fit-detail = Jeder Job braucht { $demand }, eine GPU hat { $limit }. Der Speicher der anderen GPUs nützt ihm nichts.
finding-training-fit = { workload-subject } passt nicht in den GPU-Speicher
finding-training-fit-detail = Gewichte, Gradienten, Optimierer und Aktivierungen brauchen mindestens { $demand } je GPU; eine GPU hat { $limit }.
finding-serving-fit = { workload-subject } passt nicht in den GPU-Speicher
finding-serving-fit-detail = Gewichte und Cache brauchen { $demand } je GPU; die Inferenz-Engine kann { $limit } nutzen.
finding-cache-fit = Der Cache reicht nicht für alle Nutzer
finding-cache-fit-detail = { workload-subject } braucht { $demand } je GPU, wenn jeder Dialog die volle Länge erreicht; die Inferenz-Engine kann { $limit } nutzen. Einige Nutzer müssten warten.
finding-grid-fit = Das Gitter passt nicht in den Speicher
finding-grid-fit-detail = Die Zellen eines Servers brauchen { $demand }; er hat { $limit }.
fix-tune-method = { $method ->
        [qlora] QLoRA
       *[lora] LoRA
    } verwenden
fix-tune-instead = Stattdessen Fine-Tuning mit { $method ->
        [qlora] QLoRA
       *[lora] LoRA
    }
fix-tune-length = Sequenzen auf { $tokens } Token kürzen
fix-tune-recompute = Aktivierungen neu berechnen
fix-tune-batch = Micro-Batch auf { $count } setzen
fix-quantise = { $step ->
        [cache] Cache in FP8 halten
        [fp8] Gewichte und Cache in FP8
        [q8] Gewichte in Q8_0, Cache in 8 Bit
        [q4] Gewichte in Q4_K_M, Cache in 8 Bit
       *[int4] Gewichte in 4 Bit, Cache in FP8
    }
finding-narrow-numbers = { $part } bietet die gewählte Präzision nicht
finding-narrow-numbers-detail = { workload-subject } verlangt ein Zahlenformat, das diese GPU nicht beherrscht. Die Prognose verwendet das nächstgrößere.
fix-use-bf16 = In BF16 trainieren
fix-use-fp8 = In FP8 trainieren
fix-use-int4 = 4-Bit-Gewichte (AWQ, GPTQ) nutzen
finding-weak-fp64 = { $part } ist bei doppelter Genauigkeit langsam
finding-weak-fp64-detail = Die GPU erreicht in FP64 { $rate }. GPUs für Simulationen leisten mindestens das Zehnfache.
fix-use-cpus = Auf den CPUs rechnen

## Links

finding-servers-apart = { workload-subject } nutzt { $working } von { $all } Servern
finding-servers-apart-detail = Server können nur dann gemeinsam an einem Job arbeiten, wenn ein Netz sie verbindet. Die übrigen bleiben ungenutzt.
fix-join-servers = Ein Netz dafür aufbauen
fix-faster-network = Mit { $count } × { $part } neu verkabeln
finding-rdma-missing = Die Server tauschen Daten über TCP aus
finding-rdma-missing-detail = { workload-subject } liefe über das beste RDMA-Netz, das diese Server unterstützen, mindestens { $gain } schneller.
fix-run-as-roce = Netz mit RoCE betreiben
finding-fabric-speed = Ein schnelleres Netz würde sich lohnen
finding-fabric-speed-detail = { workload-subject } liefe mit den besten Adaptern für diese Server in einem blockierungsfreien Netz mindestens { $gain } schneller.
finding-gradients-dominate = Die GPUs warten auf Gradienten
finding-gradients-dominate-detail = { workload-subject } verbringt { $share } jedes Schritts mit dem Austausch von Gradienten und Gewichten.
finding-split-crosses-network = Das aufgeteilte Modell läuft über das Netz
finding-split-crosses-network-detail = { workload-subject } verbringt { $share } jedes Schritts damit, Aktivierungen zwischen GPUs zu übertragen. Dieser Verkehr sollte im Server bleiben.
finding-halo-dominates = Der Löser wartet auf seine Nachbarn
finding-halo-dominates-detail = { workload-subject } verbringt { $share } jedes Schritts mit Randaustausch und Reduktionen. Weitere Server bringen immer weniger.
finding-nvlink-needed = PCIe bremst die GPUs
finding-nvlink-needed-detail = { workload-subject } liefe etwa { $gain } schneller, wenn die GPUs eines Servers über NVLink-Switches verbunden wären.
fix-fit-bridges = NVLink-Brücken einbauen (+{ $gain })
finding-nvlink-unneeded = Direkte GPU-Links bringen hier wenig
finding-nvlink-unneeded-detail = Allein über PCIe behielten die Workloads dieser Server { $kept } ihres Tempos. Sofern keine anderen folgen, genügen PCIe-Karten.
fix-drop-bridges = Brücken weglassen
finding-ethernet-enough = 100 GbE würde genügen
finding-ethernet-enough-detail = Mit einem einfachen 100-GbE-Port je Server behielten die Workloads dieser Server { $kept } ihres Tempos. Das RDMA-Netz lohnt sich nur, wenn andere folgen.
fix-rewire-ethernet = Mit 100 GbE neu verkabeln

## Feeding the GPUs

finding-storage-starves = Das Storage bremst die GPUs aus
finding-storage-starves-detail = { workload-subject } würde { $demand } lesen, das Storage liefert { $limit }. Die GPUs arbeiten { $busy } der Zeit.
finding-loaders-starve = Zu wenige Kerne laden die Daten
finding-loaders-starve-detail = { workload-subject } braucht { $demand } Loader-Kerne je GPU und hat { $limit }. Die GPUs arbeiten { $busy } der Zeit.
fix-loader-cpu = Zu { $part } wechseln
finding-slow-checkpoints = Checkpoints kosten { $lost } der Zeit
finding-slow-checkpoints-detail = Jeder hält das Training für { $stall } an, und ein Ausfall ist alle { $failures } zu erwarten. Auch schnelleres Storage würde helfen.
fix-background-checkpoints = Im Hintergrund schreiben
finding-long-run-ecc = Ein langer Lauf ohne ECC-Speicher
finding-long-run-ecc-detail = { workload-subject } läuft { $time }. Ein einziges gekipptes Bit im Arbeitsspeicher kann das Ergebnis unbemerkt verfälschen.
fix-long-run-ecc = ECC-Speicher einbauen

## Checks and figures

check-workload-vram = Workload
check-workload-server = Simulation, je Server
figure-time-to-train = Trainingsdauer
figure-tokens-to-train = Trainings-Token
figure-token-speed = Durchsatz
figure-tokens-per-step = Token je Schritt
figure-sequences-per-step = Sequenzen je Schritt
figure-sequence-length = Sequenzlänge
figure-sequences-per-pass = Sequenzen je GPU und Durchlauf
figure-passes-per-step = Durchläufe je Schritt
figure-gpus-at-work = Genutzte GPUs
figure-operations-per-token = Operationen je Token
figure-peak-operations = 16-Bit-Spitze pro Sekunde, dicht
figure-utilisation = Ausnutzung (MFU)
figure-step-time = Zeit je Schritt
figure-step-compute = Matrixrechnung
figure-step-recompute = Neuberechnung
figure-step-streaming = Speicherzugriffe
figure-step-tensor = Tensor-Verkehr
figure-step-context = Kontext-Verkehr
figure-step-expert = Experten-Verkehr
figure-step-pipeline = Pipeline-Verkehr
figure-step-bubble = Pipeline-Leerlauf
figure-step-data = Gradienten-Verkehr
figure-step-stragglers = Nachzügler
figure-step-work = Rechnen
figure-step-solver = Lösen
figure-step-halo = Halo-Austausch
figure-step-reductions = Reduktionen
figure-all-the-time = Gesamte Zeit
figure-lost-to-checkpoints = Checkpoints und wiederholte Arbeit
figure-lost-to-restarts = Neustarts
figure-useful-share = Nutzbarer Zeitanteil
figure-gpu-time-between-failures = Ausfallabstand einer GPU
figure-time-between-failures = Ausfallabstand
figure-young-interval = Intervall nach Young, √(2 × Pause × Ausfallabstand)
figure-daly-correction = Korrektur nach Daly
figure-checkpoint-interval = Bestes Checkpoint-Intervall
figure-checkpoint-stall = Pause je Checkpoint
figure-memory-per-gpu = Speicher je GPU
figure-held-weights = Gewichte
figure-held-gradients = Gradienten
figure-held-optimizer = Optimierer
figure-held-activations = Aktivierungen
figure-held-reserve = Treiber und Reserve
figure-held-cache = KV-Cache
figure-held-workspace = Arbeitsbereich
figure-cache-per-user = Cache je Nutzer bei voller Länge
figure-users-per-replica = Nutzer je Replikat
figure-engine-share = Anteil der Inferenz-Engine
figure-engine-memory = Speicher für die Inferenz-Engine
figure-first-token = Zeit bis zum 1. Token
figure-per-token = Zeit je Token
figure-first-token-p99 = Zeit bis zum 1. Token, p99
figure-per-token-p99 = Zeit je Token, p99
figure-tail-factor = Langsamste von hundert, zum Mittelwert
figure-first-reading = Einlesen des Prompts
figure-first-reception = Annahme und Weiterleitung
figure-first-waiting = Warten auf andere Anfragen
figure-token-device = Gewichte und Cache
figure-token-gaps = Kernelstart und Sampling
figure-token-traffic = Verkehr zwischen GPUs
figure-token-prompts = Prompts anderer
figure-tokens-per-prompt = Token je Prompt
figure-prompt-speed = Lesetempo für einen Prompt
figure-cache-tokens = Token im Cache eines Replikats
figure-request-capacity = Anfragen/s im Ziel
figure-whole-capacity = Gesamte Kapazität
figure-capacity-used = Genutzte Kapazität
figure-spare-capacity = Freie Kapazität
figure-one-token = Ein Token
figure-speed-per-user = Tempo je Nutzer
figure-requests-in-progress = Laufende Anfragen
figure-time-per-request = Zeit je Anfrage
figure-requests-per-second = Anfragen pro Sekunde
figure-tokens-per-answer = Token je Antwort
figure-output-speed = Ausgabe
figure-cache-slots = Anfragen, die der Cache fasst
figure-steps-per-run = Schritte je Lauf
figure-run-time = Zeit je Lauf
figure-one-day = Ein Tag
figure-one-hour = Eine Stunde
figure-runs-per-day = Läufe pro Tag
figure-computing-share = Zeitanteil des Lösers
figure-cells-per-rank = Zellen je Rank
figure-cells-per-server = Zellen je Server
figure-halo-share = Anteil der Randzellen
figure-memory-per-cell = Speicher je Zelle
figure-memory-per-server = Speicher je Server
figure-solver-memory = Speicher für den Löser
figure-gpus-per-server = GPUs je Server
figure-storage-supply = Leserate zu Bedarf
figure-core-supply = Kerne zu Bedarf
figure-gpu-busy = Auslastung der GPUs
figure-loader-cores = Nötige Loader-Kerne je GPU
figure-loader-read = Nötige Leserate
figure-images-per-fed-gpu = Bilder pro Sekunde je ausgelasteter GPU
figure-image-speed = Bilder pro Sekunde
figure-images-in-set = Bilder
figure-epochs = Epochen
figure-job-duration = Zeit je Job
figure-jobs-per-day = Jobs pro Tag
figure-start-up = Start des Jobs
figure-sample-time = Zeit je Sample auf einer GPU
figure-samples-per-second = Samples pro Sekunde
figure-samples-per-item = Samples je Einheit
figure-samples-per-gpu = Samples zugleich auf einer GPU
figure-operations-per-sample = Operationen je Sample
figure-items-to-train = Trainingsmenge
figure-daily-audio = Stunden Audio pro Tag
figure-daily-pages = Seiten pro Tag
figure-daily-queries = Suchanfragen pro Tag
figure-daily-texts = Texte pro Tag
figure-daily-frames = Einzelbilder pro Tag
figure-daily-images = Bilder pro Tag
figure-measured-correction = Messung zu Prognose
figure-time-per-result = Benötigte Zeit
figure-paying-gpus = GPUs
figure-paying-servers = Server
figure-cost-of-run = Kosten je Lauf
figure-cost-of-audio = Je 1.000 Stunden Audio
figure-cost-of-pages = Je Million Seiten
figure-cost-of-queries = Je 1.000 Suchanfragen
figure-cost-of-texts = Je Million Texte
figure-cost-of-frames = Je Million Einzelbilder
figure-cost-of-images = Je Million Bilder
figure-cost-of-generated-images = Je 1.000 Bilder
figure-cost-of-tokens = Je Mio. Token, diese Last
figure-gpu-hour = Kosten je GPU-Stunde
figure-server-hour = Kosten je Serverstunde
figure-hours-in-year = Stunden je Jahr
figure-facility-overhead = Gebäudezuschlag (PUE)
figure-watts-in-kilowatt = Watt je Kilowatt
figure-kilowatt-hour-price = Preis je kWh
figure-workload-share = Preisanteil dieser Server
finding-out-of-reach = { workload-subject } braucht schnellere GPUs
finding-out-of-reach-detail = Diese beantworten { $limit } der { $demand } Anfragen je Sekunde, und keine Anzahl davon erreicht die Ziele. Lockern Sie die Ziele, oder wählen Sie unter Vergleich eine andere GPU.
