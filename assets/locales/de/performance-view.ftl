### The Performance view and its forms.

workloads-heading = Workloads
workloads-add = Neu
workloads-next = Nächster Workload
workloads-duplicate = Duplizieren
workloads-remove = Entfernen
workloads-none = Was soll darauf laufen?
workloads-invitation = Fügen Sie einen Workload hinzu, um zu sehen, wie schnell er auf diesem Entwurf läuft und wie sich das mit mehr GPUs ändert.
workloads-empty = Noch keine. Jeder neue Workload wird für den aktuellen Entwurf berechnet.
workloads-waiting = braucht Server
workloads-failing = läuft nicht
workloads-no-servers-title = Noch keine Server dafür
workloads-no-servers = Ziehen Sie einen Server in den Entwurf, dann erscheint hier die Kurve.
workloads-no-curve = Er läuft in keiner der geprüften Größen.
workloads-calibrated = Kalibriert
workloads-uncalibrated = Nicht kalibriert
workloads-overlay-note = Bei Ethernet hat jeder Server einen Port. Bei RoCE und InfiniBand hat jede GPU einen, so schnell, wie ihr PCIe-Link erlaubt.
workloads-overlay-cpu-note = In jedem der anderen Netze hat ein Server einen Port.
workloads-figures = Werte
workloads-figures-hint = Klick zeigt den Rechenweg
workloads-interconnects = Dieselben Server, anders vernetzt
workloads-caveats = Wie sicher ist das?

workload-kind-training = Training
workload-kind-training-summary = Ein Sprachmodell von Grund auf, dicht oder mit Experten.
workload-kind-finetuning = Fine-Tuning
workload-kind-finetuning-summary = Voll, LoRA oder QLoRA. Passt es, und wie lange dauert es?
workload-kind-serving = Inferenz
workload-kind-serving-summary = Latenz unter Last und die GPUs für eine Nutzerzahl.
workload-kind-simulation = Simulation
workload-kind-simulation-summary = Strömung, Moleküle und Wetter, auf CPUs oder GPUs.
workload-kind-vision = Bildmodelle
workload-kind-vision-summary = Training mit Bildern; Storage und Kerne bestimmen das Tempo.
workload-kind-independent = Batch-Jobs
workload-kind-independent-summary = Unabhängige Jobs, die je eine GPU nutzen.
workload-kind-throughput = Medien und Suche
workload-kind-throughput-summary = Transkription, Embeddings, Objekterkennung und Bilderzeugung.

## Units in which values are typed

typed-millions = Mio.
typed-billions = Mrd.
typed-bytes = Byte
typed-kilobytes = kB
typed-gigabytes = GB
typed-byte-rate = GB/s
typed-milliseconds = ms
typed-seconds = s
typed-minutes = min
typed-hours = h
typed-days = Tage

## Every kind

job-automatic = Auto
job-none = Keine
job-deadline = Zieldauer
job-measured = Messung des Kunden
job-measured-note = Ein Messwert von Servern wie den jetzt geplanten korrigiert diese Prognose und die für spätere Entwürfe.
job-measured-training = Token pro Sekunde, alle GPUs
job-measured-finetuning = Token pro Sekunde, alle GPUs
job-measured-serving = Ausgabe-Token pro Sekunde
job-measured-simulation = Gemessene Läufe pro Tag
job-measured-vision = Bilder pro Sekunde, alle GPUs
job-measured-independent = Gemessene Jobs pro Tag
job-bandwidth = Busbandbreite zwischen Servern
job-bandwidth-help = Aus nccl-tests mit großen Nachrichten. Der Wert ersetzt die angenommene Effizienz des geplanten Netzes.
job-more = Name, Server und Kosten
job-name = Workload-Name
job-runs-on = Läuft auf
job-strongest = Stärkste gleiche Server
job-group = { $count } × { $name }
job-hourly-gpu = Kosten je GPU-Stunde
job-hourly-gpu-help = Vollkosten. Ohne Angabe gilt der Preis des Entwurfs über vier Jahre zuzüglich Strom.
job-hourly-server = Kosten je Serverstunde
job-hourly-server-help = { job-hourly-gpu-help }

## The model

job-model = Modell
job-shape = Modellaufbau
job-parameters = { $all } Parameter
job-active-parameters = { $all } Parameter, { $active } aktiv
job-own-model = Eigenes Modell mit { $size }
job-layers = Schichten
job-hidden = Modellbreite
job-ffn = FFN-Breite
job-heads = Heads
job-kv-heads = KV-Heads
job-head-width = Head-Breite
job-vocabulary = Vokabular
job-experts = Experten
job-active-experts = Aktive Experten
job-expert-width = Expertenbreite

## Training and fine-tuning

job-sequence = Sequenz
job-sequence-help = Token in einer Trainingssequenz.
job-precision = Präzision
job-software = Software
job-software-help = Optimiert: Megatron-Core, NeMo, MaxText. Standard: PyTorch FSDP. Älter: Megatron und DeepSpeed bis 2023.
job-layout = Parallelisierung
job-layout-note = Für alles, was auf „Auto“ steht, wird die schnellste passende Einstellung gewählt.
job-tensor = Tensor
job-tensor-help = GPUs, die sich jede Schicht teilen.
job-pipeline = Pipeline
job-pipeline-help = Stufen, auf die die Schichten verteilt werden.
job-context = Kontext
job-context-help = GPUs, die sich jede Sequenz teilen.
job-expert = Experten
job-expert-help = GPUs, auf die die Experten verteilt werden.
job-interleaving = Interleaving
job-interleaving-help = Virtuelle Pipeline-Stufen je GPU.
job-micro-batch = Micro-Batch
job-micro-batch-help = Sequenzen in einem Durchlauf.
job-global-batch = Global-Batch
job-global-batch-help = Sequenzen in einem Optimiererschritt. Bei „Auto“ wächst der Wert mit dem Cluster.
job-sharding = Sharding
job-recompute = Recompute
job-recompute-help = Berechnet Aktivierungen neu, statt sie zu halten. Das spart Speicher und kostet Zeit.
job-flash = Flash Attention
job-savings = Bei Bedarf Speicher sparen
job-savings-help = Ein Job, der nicht passt, darf den Optimiererzustand in 16 Bit halten und dann Aktivierungen in den RAM des Servers auslagern.
job-balanced = Experten gleich belastet
job-balanced-help = Benchmarks erzwingen das. Sonst wird angenommen, dass die meistbelastete GPU ein Viertel mehr als das Mittel erhält.
job-failures = Ausfälle und Checkpoints
job-between-failures = GPU-Ausfall alle
job-between-failures-help = Die mittlere Zeit zwischen Ausfällen, die den Job stoppen, für eine GPU samt ihrem Anteil am Cluster.
job-restart = Neustartdauer
job-stall = Pause
job-stall-help = Wie lange ein Checkpoint das Training anhält. Bei „Auto“ folgt der Wert aus dem geplanten Storage.
job-method = Methode
job-batching = Batches und Speicher
job-rank = Adapter-Rang
job-accumulation = Akkumulation

## Serving

job-weights = Gewichte
job-input = Eingabe-Token
job-output = Ausgabe-Token
job-load = Last
job-users = Aktive Nutzer
job-rate = Anfragen/s
job-first-token = Erstes Token in
job-first-token-help = Der Zielwert für die Zeit bis zum ersten Token.
job-per-token = Jedes Token in
job-per-token-help = Der Zielwert für die Zeit zwischen zwei Token. 40 ms sind 25 Token pro Sekunde.
job-first-token-counted = Erstes Token als
job-first-token-counted-help = Ob der Zielwert darüber für den Mittelwert gilt oder für 99 von 100 Anfragen.
job-per-token-counted = Jedes Token als
job-per-token-counted-help = { job-first-token-counted-help }
job-spare = Serverausfall verkraften
job-engine = Engine
job-cache = KV-Cache
job-arrival = Eingang
job-arrival-help = Stetig: Jeder Nutzer sendet eine Anfrage, sobald die letzte endet. Zufällig: Anfragen kommen unabhängig voneinander, wie immer bei einer Anfragerate.
job-serving-software = { job-software }
job-serving-software-help = Standard: die Engine, wie sie installiert wird. Optimiert: Sie darf auch Experten verteilen, getrennte Pools nutzen und Token vorab entwerfen. Auto wählt optimierte Software für Expertenmodelle ab 200 Mrd. Parametern.
job-cache-and-arrivals = Cache und Ankünfte
job-prefix = Prompt-Treffer
job-prefix-help = Der Anteil eines Prompts, den der Präfix-Cache liefert. Veröffentlichte Protokolle erlauben etwa ein Drittel bei Chat und Dokumentensuche und über die Hälfte bei Agenten.
job-memory-share = Speicheranteil
job-memory-share-help = Der Anteil am Speicher jeder GPU, den die Engine belegen darf. Auto sind 90 %, bei llama.cpp und Ollama 97 %.
job-deployment = Bereitstellung
job-deployment-note = Was auf Auto steht, wird so gewählt, dass es diese Last am besten bedient.
job-groups = Replikate
job-groups-help = GPU-Gruppen, die Antworten schreiben, jede mit einer eigenen Kopie des Modells.
job-group-width = GPUs je Stufe
job-group-width-help = GPUs eines Replikats, die sich jede Schicht teilen. Ohne datenparallele Attention ist das die Tensor-Aufteilung.
job-data-attention = DP-Attention
job-data-attention-help = Datenparallele Attention: Jede GPU rechnet die Attention eigener Anfragen, sodass der Cache nicht kopiert wird. Das setzt ein Expertenmodell voraus.
job-speculative = Token entwerfen
job-speculative-help = Spekulatives Decoding: Ein kleiner Kopf (MTP oder EAGLE) entwirft Token, die das Modell in einem Schritt prüft. Für das Modell muss ein solcher Kopf existieren.
job-pools = Prefill-Pool
job-pools-help = Eigene Gruppen lesen die Prompts ein und übergeben jeden Cache an eine Gruppe, die die Antwort schreibt.
job-prefill-groups = Prefill-Gruppen
job-prefill-gpus = GPUs je Gruppe

## Simulation

job-processor = Löser läuft auf
job-scaling = Skalierung
job-scaling-help = Stark: dasselbe Gitter auf mehr Servern. Schwach: Das Gitter wächst mit den Servern.
job-cells = Zellen
job-atoms = Atome
job-atoms-help = Ein Protein in Wasser hat 0,02 bis 3 Mio. Atome. Eine Nanosekunde braucht etwa 500.000 Schritte.
job-columns = Säulen
job-columns-help = Die USA haben bei 2,5 km Auflösung 1,8 Mio. Säulen. Ein Vorhersagetag braucht dort etwa 5.800 Schritte.
job-case = Problem
job-case-help = Die ersten vier sind gemessen: OpenFOAM an einem detaillierten Auto und am Motorrad des Tutorials, GROMACS und WRF. Mit eigenen Werten beschreiben Sie den Löser selbst.
job-case-vehicle-flow = CFD, detailliert
job-case-simple-flow = CFD, einfach
job-case-molecular-dynamics = Moleküle
job-case-weather = Wetter
job-case-own = Eigene Werte
job-cells-each = Zellen je Server
job-steps = Schritte je Lauf
job-runs = Ziel: Läufe/Tag
job-solver = Der Löser
job-cell-operations = FLOP je Zelle und Schritt
job-cell-traffic = Speicherverkehr je Zelle und Schritt
job-cell-memory = Speicher je Zelle
job-cell-halo = Halo je Zelle
job-exchanges = Austausche je Schritt
job-reductions = Reduktionen je Schritt

## Vision and independent jobs

job-images = Bilder
job-epochs = Epochen
job-image-size = Bildgröße
job-model-and-loader = Modell und Loader
job-image-operations = GFLOP je Bild
job-image-operations-help = Für einen Vorwärtsdurchlauf. ResNet-50 braucht 8,2.
job-vision-parameters = Parameter
job-batch-per-gpu = Batch je GPU
job-images-per-core = Bilder/s je Kern
job-duration = Dauer je Job
job-each-memory = GPU-Speicher
job-each-cores = Kerne je Job
job-each-read = Leserate je Job
job-jobs = Ziel: Jobs/Tag
job-purpose = Aufgabe
job-activity = Nutzung
job-daily-goal = { $what }, Ziel
job-small-software = { job-software }
job-small-software-help = Standard: PyTorch, wie es installiert wird. Optimiert: eine kompilierte Engine mit großen Batches, wie bei MLPerf.
job-purpose-speech = Transkription
job-purpose-embedding = Embeddings
job-purpose-reranking = Reranking
job-purpose-encoder = Textanalyse
job-purpose-detection = Objekterkennung
job-purpose-classification = Klassifikation
job-purpose-image-generation = Bilderzeugung
job-items-speech = Stunden Audio
job-items-embedding = Seiten
job-items-reranking = Suchanfragen
job-items-encoder = Texte
job-items-detection = Einzelbilder
job-items-classification = Bilder
job-items-image-generation = Bilder

## Choices

job-option-tuned = Optimiert
job-option-stock = Standard
job-option-legacy = Älter
job-option-selective = Selektiv
job-option-full = Voll
job-option-lora = LoRA
job-option-qlora = QLoRA
job-option-fsdp = FSDP
job-option-users = Nutzer
job-option-rate = Anfragen
job-option-saturated = Volllast
job-option-other = Andere
job-option-steady = Stetig
job-option-batch = Auf einmal
job-option-random = Zufällig
job-option-plain = Standard
job-option-mean = Mittelwert
job-option-p99 = p99
job-option-yes = Ja
job-option-no = Nein
job-option-inference = Inferenz
job-option-training = Training
job-option-sixteen-bits = 16 Bit
job-option-eight-bits = 8 Bit
job-option-cpus = CPUs
job-option-gpus = GPUs
job-option-strong = Stark
job-option-weak = Schwach
