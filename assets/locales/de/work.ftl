## Kinds of work in the client’s words

kinds-everyday = In Kundenworten
kinds-technical = Technisch beschrieben
kinds-more = Andere Arbeit…
usage-assistant = Assistent
usage-document-search = Dokumentensuche
usage-coding = Programmierhilfe
usage-agent = Agenten
usage-speech = Transkription
usage-cameras = Kameras
usage-images = Bilderzeugung
usage-notebooks = Notebooks
usage-finetuning = Wöchentliches Training
workload-kind-notebooks = { usage-notebooks }
usage-assistant-summary = Mitarbeitende chatten mit einem Sprachmodell.
usage-document-search-summary = Fragen an die Dokumente der Firma.
usage-coding-summary = Vorschläge beim Programmieren.
usage-agent-summary = Ein Modell erledigt Aufgaben mit Werkzeugen.
usage-speech-summary = Anrufe und Besprechungen werden zu Text.
usage-cameras-summary = Objekte in Live-Video erkennen.
usage-images-summary = Bilder aus einer Beschreibung.
usage-notebooks-summary = Analysten nutzen je einen Teil einer GPU.
usage-finetuning-summary = Ein Modell lernt aus den Texten jeder Woche.
usage-people = { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
usage-title = { $kind ->
        [assistant] Assistent für { usage-people }
        [document-search] Dokumentensuche für { usage-people }
        [coding] Programmierhilfe für { usage-people }
        [agent] Agenten für { usage-people }
        [speech] Transkription von { $count } h pro Tag
        [cameras] Kameras ({ $count })
        [images] Bilder ({ $short } pro Tag)
        [notebooks] Notebooks für { usage-people }
       *[finetuning] Wöchentliches Training
    }
usage-carried = reicht für { $amount } { $kind ->
        [speech] Stunden Audio pro Tag
        [cameras] Kameras
        [images] Bilder pro Tag
        [notebooks] Plätze
        [finetuning] Token pro Woche
       *[other] Personen
    }
usage-sentence = { $name }: { $headline } ({ $range })
goal-usage = { $verdict ->
        [met] Hält Schritt
       *[missed] Hält nicht Schritt
    }
proposal-goal-usage = Das { $verdict ->
        [met] reicht
       *[missed] reicht nicht
    } für den Bedarf.

## The form

typed-percent = %
job-hours = Wann
job-hours-help = Bürozeit ist Montag bis Freitag von 8 bis 18 Uhr, die Nacht reicht von 20 bis 6 Uhr. Außerhalb seiner Zeit hält ein Dienst eine Kopie seines Modells geladen. Arbeit zu beliebiger Zeit läuft, wann immer Platz ist.
hours-name = { $hours ->
        [office] Zur Bürozeit
        [night] Nachts
        [weekend] Am Wochenende
        [always] Durchgehend
       *[any] Beliebig
    }
job-priority = Priorität
job-priority-help = Wer zuerst bedient wird, wenn GPUs fehlen. Bei gleicher Priorität gehen Dienste vor Arbeit, die warten kann.
priority-high = Hoch
priority-normal = Normal
priority-low = Niedrig
job-chain = Wie daraus Last wird
job-speed-and-software = Tempo und Software
job-reference = Gemessen auf
job-reference-help = Die GPU, auf der ein Job so lange dauert. Auf einer anderen folgt die Zeit deren Rechenleistung und Speicherbandbreite.
job-any-gpu = Jeder GPU

## Dials, each with the source of its usual value

figure-people = Personen
figure-audio-hours = Stunden Audio pro Tag
figure-streams = Kameras
figure-images = Bilder pro Tag
figure-seats = Plätze
figure-weekly-tokens = Neuer Text pro Woche
figure-weekly-tokens-source = In Token. 100 Millionen sind etwa 125.000 Seiten.
figure-pages = Seiten
figure-daily-requests = Anfragen je Person und Tag
figure-daily-requests-source = Wer ChatGPT wöchentlich nutzt, sendet laut Presseberichten zur OpenAI-Studie von 2025 3,7 Nachrichten am Tag. Die Werte für Programmierung und Agenten sind unsere Schätzung.
figure-calls-per-request = Modellaufrufe je Anfrage
figure-calls-per-request-source = Programmieragenten machen etwa 9 Aufrufe je menschlicher Anfrage (github.com/uw-syfi/TraceLab).
figure-busiest-hour = Anteil der Spitzenstunde
figure-busiest-hour-source = An einer Universität trägt die Spitzenstunde 8 bis 9 % des Tages (github.com/flashserve/RAGPulse). Ein Bürotag ist kürzer, daher setzen wir 20 % an.
figure-burst = Spitzenminute zum Mittel
figure-burst-source = Innerhalb einer Stunde erreicht die Spitzenminute bei Azure das 1,5-Fache des Mittels für Chat und das 4,2-Fache für Code (github.com/Azure/AzurePublicDataset).
figure-question-tokens = Token je Frage
figure-question-tokens-source = Mit dem bisherigen Gespräch. Mittelwerte der Azure-Aufzeichnungen von 2023 für Chat und Code (github.com/Azure/AzurePublicDataset) und einer Aufzeichnung von Funktionsaufrufen für Agenten (github.com/kvcache-ai/Mooncake).
figure-answer-tokens = Token je Antwort
figure-answer-tokens-source = Mittelwerte derselben Aufzeichnungen wie bei der Frage, für die Suche aus github.com/flashserve/RAGPulse. Ein Reasoning-Modell schreibt etwa 1.500.
figure-page-tokens = Token je Seite
figure-page-tokens-source = Eine ungeprüfte Faustregel für eine volle Textseite.
figure-passage-tokens = Token je Abschnitt
figure-passage-tokens-source = NVIDIAs Vorlage schneidet Abschnitte von 512 Token mit 150 Überlappung, bewertet 100 neu und behält 10 (github.com/NVIDIA-AI-Blueprints/rag).
figure-overlap = Überlappung der Abschnitte
figure-overlap-source = { figure-passage-tokens-source }
figure-reranked = Neu bewertete Abschnitte
figure-reranked-source = { figure-passage-tokens-source }
figure-kept = Abschnitte im Prompt
figure-kept-source = { figure-passage-tokens-source }
figure-search-time = Zeit für die Suche
figure-search-time-source = Unsere Schätzung. Sie vergeht, bevor das Modell mit der Antwort beginnt.
figure-dimensions = Zahlen je Vektor
figure-dimensions-source = Die des Embedding-Modells BGE large.
figure-index-copies = Kopien des Index
figure-parsed-pages = Gelesene Seiten je Sekunde auf einer H100
figure-parsed-pages-source = Die Hochrechnung der Entwickler für das Lesen von PDFs mit Marker (github.com/datalab-to/marker).
figure-ready-within = Fertig binnen
figure-ready-within-source = Unsere Schätzung. Transkripte, die in weniger als einem Tag fällig sind, entstehen, sobald die Anrufe eingehen.
figure-call-length = Dauer eines Anrufs
figure-call-length-source = Unsere Schätzung.
figure-frames = Geprüfte Bilder je Sekunde
figure-frames-source = { figure-call-length-source }
figure-decoded = Streams, die eine GPU dekodiert
figure-decoded-source = Ein Decoder schafft 25 H.264-Streams mit 2 Megapixeln (docs.incoresoft.com). Wir nehmen drei Decoder an; manche GPUs haben nur einen.
figure-planned-load = Geplante Spitzenauslastung
figure-planned-load-source = Unsere Schätzung: Über 70 % wachsen Warteschlangen schnell.
figure-active = Aktive Zeit eines Platzes
figure-active-source = GPUs für Notebooks standen in einer Firma etwa 81 % der Zeit still (arxiv.org/abs/2503.20591, ungeprüft). Ruhende Notebooks müssen ihren Speicher freigeben.
figure-seat-memory = GPU-Speicher je Platz
figure-seat-memory-source = Unsere Schätzung: die kleinste MIG-Partition einer H100.

## From those to a load

figure-daily-calls = Modellaufrufe pro Tag
figure-peak-rate = Anfragen je Sekunde in der Spitze
figure-frames-to-watch = Zu prüfende Bilder pro Tag
figure-days-in-use = Nutzungstage pro Woche
figure-one-week = Eine Woche
figure-mean-load = Mittlere Last zur Spitze
figure-collection-tokens = Text der Sammlung
figure-whole-passage = Ein ganzer Abschnitt
figure-fresh-tokens = Neue Token je Abschnitt
figure-passages = Abschnitte
figure-timed-tokens = Token je Sample
figure-number-size = Größe einer Zahl
figure-graph-links = 16 Verweise auf andere Vektoren
figure-index-overhead = Zuschlag des Index
figure-index-overhead-source = Die Formel von OpenSearch für einen HNSW-Index (github.com/opensearch-project/documentation-website).
figure-vector-size = Ein Vektor im Index
figure-token-size = Text eines Tokens
figure-passage-size = Text eines Abschnitts
figure-stored-passage = Ein Abschnitt auf der Platte
figure-index-ram = RAM für den Index
figure-index-disk = Platte für den Index
figure-reranking-time = Einen Abschnitt neu bewerten
figure-embedding-time = Einen Abschnitt einbetten
figure-finding-time = GPU-Zeit je Suche
figure-parsing-time = Alle Seiten auf einer GPU lesen
figure-embedding-all = Alle Abschnitte auf einer GPU einbetten
figure-first-indexing = Erste Indexierung
figure-reference-rate = Die Referenz-GPU
figure-own-rate = Diese GPU
figure-arithmetic-ratio = Verhältnis der Rechenleistung
figure-bandwidth-ratio = Verhältnis der Speicherbandbreite
figure-equal-weights = Gewicht je Verhältnis
figure-slow-down = Zeit im Verhältnis zur Referenz-GPU
figure-job-time-here = Ein Job auf dieser GPU
figure-notebook-places = Gleichzeitig aktive Notebooks
figure-seats-per-place = Plätze je Notebook, in 98 % der Zeit
figure-seats-served = Bediente Plätze
figure-times-over = So oft trägt sein Anteil das
figure-carried = Reicht für
figure-time-share = Sein Anteil an der Zeit
figure-paid-share = Sein Anteil an jeder
figure-without-pause = Ohne Pause
figure-hours-wait = Warten auf seine Zeit
figure-queue-wait = Warten in der Schlange
figure-mean-wait = Mittlere Wartezeit
figure-gpus-needed = GPUs für die ganze Arbeit
figure-servers-needed = Server für die ganze Arbeit

## The week

week-name = Die Woche
week-title = Die Woche: { $need }
week-unit = { $unit ->
        [servers] Server
       *[gpus] { $count ->
        [one] GPU
       *[other] GPUs
    }
    }
week-count = { $amount } { week-unit }
week-needs = { $needed } von { $count } { week-unit } nötig
week-short = { $needed } nötig, nur { $count } { week-unit } da
week-unreachable = Ein Ziel überfordert diese Server
week-below-assumed = Langsamer als das angenommene Ziel
week-no-work = Keine Arbeit erfasst
week-goals = { $met } von { $count } { $count ->
        [one] Ziel
       *[other] Zielen
    }
week-column-needs = Braucht
week-column-goal = Ziel
week-met = Erreicht
week-missed = Verfehlt
week-wait-grows = wächst stetig
week-wait-none = unter 1 s
week-after-hours = Nach Feierabend
week-spare = Reserve für Ausfall
week-resting = hält nur sein Modell geladen
week-more = und { $count } weitere
week-show = Woche zeigen
week-show-curves = Kurven
week-method = Das Diagramm zeigt, was jede Arbeit braucht, um ihr Ziel gerade zu erreichen. Ein Dienst hält während seiner Zeit seinen Spitzenanteil und außerhalb sein Modell geladen (blass gezeichnet). Andere Arbeit teilt sich nacheinander den Rest. Jede Prognose rechnet zudem einen Anteil der freien GPUs ein.
week-pale = Ein blasses Band ist ein Modell, das außerhalb seiner Zeit geladen bleibt.
week-priority = { $hours }, { $priority ->
        [high] vor anderer Arbeit
       *[low] nach anderer Arbeit
    }
proposal-week-fits = Die gesamte Arbeit wurde Stunde für Stunde gemeinsam auf dem System verteilt und erreicht alle Ziele.
proposal-week-short = Die gesamte Arbeit wurde Stunde für Stunde gemeinsam auf dem System verteilt. Das System erreicht nicht alle Ziele zugleich.
day-monday = Mo
day-tuesday = Di
day-wednesday = Mi
day-thursday = Do
day-friday = Fr
day-saturday = Sa
day-sunday = So
performance-needs = Sein Ziel braucht { week-count }.
setting-mig = { $gpu } ({ $count ->
        [one] eine MIG-Partition
       *[other] { $count } MIG-Partitionen, je
    } mit { $memory } und { $compute } der Kerne)
setting-slice = { $gpu } ({ $count ->
        [one] ein Anteil
       *[other] { $count } Anteile, je
    } mit { $memory } und { $compute } der Zeit)
setting-part-time = { $share } der Zeit
unpredicted-no-room = die übrige Arbeit lässt zu wenige GPUs zum Start
unpredicted-no-data = die Daten sind nicht erreichbar
unpredicted-pending = sein Platz wird berechnet

## Findings

finding-cluster-shared = Die Arbeit passt nicht zusammen auf das System
finding-cluster-shared-detail = Zusammen braucht sie { $demand } { $unit ->
        [servers] Server
       *[gpus] GPUs
    }, und diese Server bieten { $limit }. { $count ->
        [one] Ein Workload, der allein bestünde, verfehlt sein Ziel.
       *[other] { $count } Workloads, die allein bestünden, verfehlen ihr Ziel.
    }
fix-work-at-night = Aufschiebbare Arbeit in die Nacht verlegen
fix-work-when-free = Aufschiebbare Arbeit laufen lassen, wann immer Platz ist
fix-serve-by-day = Dienste zur Bürozeit, den Rest in die Nacht
fix-smaller-model = { $model } statt { $present } nehmen
finding-request-too-slow = { workload-subject } braucht je Anfrage zu lange
finding-request-too-slow-detail = Gleich wie viele dieser GPUs es sind, eine Anfrage wird nicht in der erlaubten Zeit fertig. Erlauben Sie mehr Zeit oder nehmen Sie eine schnellere GPU.
finding-index-ram = Der Suchindex passt nicht in den RAM
finding-index-ram-detail = Er belegt { $demand }. Eine Suchmaschine gibt dem Index die Hälfte des RAM der Server, also { $limit }.
fix-index-ram = Genug RAM für den Index einbauen
finding-index-disk = Der Suchindex passt nicht auf die Laufwerke
finding-index-disk-detail = Mit dem Text der Dokumente belegt er { $demand }, und die Laufwerke fassen { $limit }.

## The brief

requirement-together = Die ganze Arbeit
requirement-is-together = läuft gemeinsam
requirement-is-not-together = nein
requirement-gpus = braucht { $count } { $count ->
        [one] GPU
       *[other] GPUs
    }
requirement-is-no-room = kein Platz mehr
requirement-cuda = GPU-Software
requirement-is-cuda = CUDA
requirement-is-no-cuda = kein CUDA
assumed-cuda = Die Software des Kunden braucht CUDA und damit GPUs von NVIDIA.
assumed-input = { $name }: { $value }
assumed-of = { $workload } – { $inputs }.
brief-cuda = Braucht CUDA
brief-cuda-help = TensorRT-LLM, NIM, DeepStream und eigener CUDA-Code laufen nur auf GPUs von NVIDIA. PyTorch, vLLM und llama.cpp laufen auch auf denen von AMD.
brief-assumed-mark = Ein Punkt markiert eine Annahme.
brief-assumed-count = { $workload } ({ $count })
brief-confirm-all = Alle bestätigen
brief-confirm-all-help = { brief-confirm-help }
brief-paste-table = Tabelle einfügen
brief-import-table = Importieren…
brief-table-help = Eine Tabelle mit den Spalten name, kind und amount, wahlweise auch model, hours, pages und priority.
brief-drivers = Was diesen Preis bestimmt
brief-drivers-working = Andere Antworten auf die Annahmen werden geprüft…
brief-drivers-none = Keine der geprüften anderen Antworten ändert ihn.
brief-take-answer = Übernehmen
driver-answer = { $other } statt { $assumed }
driver-sentence = { $question }: { $answer } ergibt { $price } ({ $change }).
reason-unmet = Nicht erfüllt: { $name }. Verlangt: { $asked }; dieser Entwurf: { $found }.{ $count ->
        [0] { "" }
       *[other] { " " }Weitere unerfüllte Anforderungen: { $count }.
    }
reason-as-it-is = Die eigenen Server des Kunden schaffen es, wie sie sind.
reason-owned-share = Unverändert erreichen sie { $share } des Ziels.
reason-upgraded = Er rüstet die eigenen Server des Kunden auf. { reason-owned-share }
reason-extended = Er behält die eigenen Server des Kunden und ergänzt sie. { reason-owned-share }
reason-instead-of-owned = Er verzichtet auf die eigenen Server des Kunden. { reason-owned-share }
reason-mixed = Die Arbeit verteilt sich auf zwei Serverarten.
reason-margin = Er liegt { $spare } über dem Ziel.
reason-measured = Er liegt { $spare } über dem Ziel, auf einer GPU, auf der solche Arbeit gemessen wurde.
reason-single = Eine Maschine schafft alles, { $spare } über dem Ziel; nichts ist zu verbinden oder aufzuteilen.
reason-unmeasured = Für solche Arbeit auf der { $part } haben wir keine Messung.
reason-unmeasured-only = { reason-unmeasured } Keine gemessene GPU erfüllt die Vorgaben, daher ist ein Test ratsam.
reason-unmeasured-cheaper = { reason-unmeasured } Empfohlen wird sie wegen des Preises: Mit der gemessenen { $other } kostet ein Entwurf { $price }.
reason-unmeasured-dearer = { reason-unmeasured } Empfohlen wird sie aus den obigen Gründen, obwohl ein Entwurf mit der gemessenen { $other } nur { $price } kostet.

## Tables of work

import-work = Tabelle der Arbeit importieren…
import-work-title = Tabelle der Arbeit
import-pasted = Aus der Zwischenablage
import-work-accept = Diese Arbeit hinzufügen
import-work-done = { $count ->
        [one] Ein Workload hinzugefügt.
       *[other] { $count } Workloads hinzugefügt.
    }
work-column-amount = Wie viel
work-empty = die Tabelle hat unter der Kopfzeile keine Zeilen
work-too-many = das ergibt { $count } Workloads, und ein Projekt fasst höchstens { $limit }
work-place = Zeile { $row }, Spalte { $column }
work-no-kind = { work-place }: Die Art der Arbeit fehlt
work-unknown-word = { work-place }: „{ $cell }“ ist keines von { $known }
work-unknown-model = { work-place }: Kein Modell heißt „{ $cell }“; am nächsten liegen { $known }
work-number = { work-place }: „{ $cell }“ ist keine { $whole ->
        [yes] ganze Zahl
       *[no] Zahl
    } von { $lowest } bis { $highest }
work-ambiguous = { work-place }: „{ $cell }“ kann { $one } oder { $other } sein
work-repeated = { work-place }: Zwei Spalten tragen diese Überschrift und widersprechen sich
work-overlong = Zeile { $row } hat mehr Zellen als die Kopfzeile, die Zellen sind womöglich verrutscht
work-unused = In { work-place } bedeutet „{ $cell }“ für diese Art von Arbeit nichts und wurde ausgelassen.
cli-help-work = Ein Projekt aus einer Tabelle der Kundenarbeit beginnen oder diese Arbeit einem Projekt hinzufügen
cli-help-work-list = { brief-table-help }
cli-help-work-into = Das Projekt, das die Arbeit erhält. Mit -o bleibt es unverändert, und das Ergebnis wird dorthin geschrieben
cli-help-drivers = Auch die Annahmen nennen, die den Preis am stärksten ändern
cli-work-written = { $file } geschrieben, mit { $count ->
        [one] einem Workload
       *[other] { $count } Workloads
    }.
