## Kinds of work in the client’s words

kinds-everyday = In the client’s words
kinds-technical = In technical terms
kinds-more = Other work…
usage-assistant = Assistant
usage-document-search = Document search
usage-coding = Coding assistant
usage-agent = Agents
usage-speech = Transcription
usage-cameras = Cameras
usage-images = Image generation
usage-notebooks = Notebooks
usage-finetuning = Weekly retraining
workload-kind-notebooks = { usage-notebooks }
usage-assistant-summary = Staff chat with a language model.
usage-document-search-summary = Staff ask questions of the firm’s documents.
usage-coding-summary = Suggestions as developers type.
usage-agent-summary = A model works through tasks with tools.
usage-speech-summary = Calls and meetings become text.
usage-cameras-summary = Objects are found in live video.
usage-images-summary = Pictures from a description.
usage-notebooks-summary = Analysts each use a part of a GPU.
usage-finetuning-summary = A model learns from each week’s new text.
usage-people = { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
usage-title = { $kind ->
        [assistant] Assistant for { usage-people }
        [document-search] Document search for { usage-people }
        [coding] Coding assistant for { usage-people }
        [agent] Agents for { usage-people }
        [speech] Transcription of { $count } h a day
        [cameras] Cameras ({ $count })
        [images] Images ({ $short } a day)
        [notebooks] Notebooks for { usage-people }
       *[finetuning] Weekly retraining
    }
usage-carried = room for { $amount } { $kind ->
        [speech] hours of audio a day
        [cameras] cameras
        [images] images a day
        [notebooks] seats
        [finetuning] tokens a week
       *[other] people
    }
usage-sentence = { $name }: { $headline } ({ $range })
goal-usage = { $verdict ->
        [met] Keeps up
       *[missed] Does not keep up
    }
proposal-goal-usage = That { $verdict ->
        [met] is
       *[missed] is not
    } enough for what is asked.

## The form

typed-percent = %
job-hours = When
job-hours-help = Office hours are 8 to 18 from Monday to Friday, and the night is 20 to 6. Outside its hours, a service keeps one copy of its model loaded. Work at any time runs whenever there is room.
hours-name = { $hours ->
        [office] Office hours
        [night] At night
        [weekend] At weekends
        [always] All the time
       *[any] Any time
    }
job-priority = Priority
job-priority-help = Who is served first when there are too few GPUs. At the same priority, services come before work that can wait.
priority-high = High
priority-normal = Normal
priority-low = Low
job-chain = How this becomes load
job-speed-and-software = Speed and software
job-reference = Timed on
job-reference-help = The GPU on which a job takes that long. On another, the time follows its arithmetic and its memory bandwidth.
job-any-gpu = Any GPU

## Dials, each with the source of its usual value

figure-people = People
figure-audio-hours = Hours of audio a day
figure-streams = Cameras
figure-images = Images a day
figure-seats = Seats
figure-weekly-tokens = New text a week
figure-weekly-tokens-source = In tokens. 100 million are about 125,000 pages.
figure-pages = Pages
figure-daily-requests = Requests a day, each
figure-daily-requests-source = A weekly ChatGPT user sends 3.7 messages a day, by press reports of OpenAI’s 2025 study. The figures for coding and for agents are our judgement.
figure-calls-per-request = Model calls per request
figure-calls-per-request-source = Coding agents make about 9 calls for each human request (github.com/uw-syfi/TraceLab).
figure-busiest-hour = Busiest hour’s share
figure-busiest-hour-source = A university’s busiest hour carries 8 to 9% of its day (github.com/flashserve/RAGPulse). An office’s day is shorter, so we allow 20%.
figure-burst = Busiest minute over mean
figure-burst-source = Within an hour, Azure’s busiest minute is 1.5 times the mean for chat, and 4.2 times for code (github.com/Azure/AzurePublicDataset).
figure-question-tokens = Tokens asked
figure-question-tokens-source = With the conversation so far. Means of Azure’s 2023 traces for chat and code (github.com/Azure/AzurePublicDataset), and of a function-calling trace for agents (github.com/kvcache-ai/Mooncake).
figure-answer-tokens = Tokens answered
figure-answer-tokens-source = Means of the same traces as the question, and for search of github.com/flashserve/RAGPulse. A reasoning model writes about 1,500.
figure-page-tokens = Tokens per page
figure-page-tokens-source = A rule of thumb for a full page of text, unverified.
figure-passage-tokens = Tokens per passage
figure-passage-tokens-source = NVIDIA’s blueprint cuts passages of 512 tokens that overlap by 150, reranks 100 and keeps 10 (github.com/NVIDIA-AI-Blueprints/rag).
figure-overlap = Overlap of passages
figure-overlap-source = { figure-passage-tokens-source }
figure-reranked = Passages reranked
figure-reranked-source = { figure-passage-tokens-source }
figure-kept = Passages in the prompt
figure-kept-source = { figure-passage-tokens-source }
figure-search-time = Time to find passages
figure-search-time-source = Our judgement. It passes before the model starts on its answer.
figure-dimensions = Numbers per vector
figure-dimensions-source = Those of the embedding model BGE large.
figure-index-copies = Copies of the index
figure-parsed-pages = Pages read a second on an H100
figure-parsed-pages-source = The makers’ projection for parsing PDFs with Marker (github.com/datalab-to/marker).
figure-ready-within = Ready within
figure-ready-within-source = Our judgement. Transcripts that are due in less than a day are made as the calls come in.
figure-call-length = Length of a call
figure-call-length-source = Our judgement.
figure-frames = Frames watched a second
figure-frames-source = { figure-call-length-source }
figure-decoded = Streams that a GPU decodes
figure-decoded-source = One decoder takes 25 H.264 streams of 2 megapixels (docs.incoresoft.com). We assume three decoders; some GPUs have only one.
figure-planned-load = Planned load at the peak
figure-planned-load-source = Our judgement: queues grow quickly above 70%.
figure-active = Time that a seat is active
figure-active-source = GPUs kept for notebooks stood idle about 81% of the time at one firm (arxiv.org/abs/2503.20591, unverified). Idle notebooks must free their memory.
figure-seat-memory = GPU memory per seat
figure-seat-memory-source = Our judgement: the smallest MIG slice of an H100.

## From those to a load

figure-daily-calls = Model calls a day
figure-peak-rate = Requests a second at the peak
figure-frames-to-watch = Frames to watch a day
figure-days-in-use = Days in use each week
figure-one-week = One week
figure-mean-load = Mean load over the peak
figure-collection-tokens = Text in the collection
figure-whole-passage = A whole passage
figure-fresh-tokens = New tokens per passage
figure-passages = Passages
figure-timed-tokens = Tokens in a sample
figure-number-size = Size of a number
figure-graph-links = 16 links to other vectors
figure-index-overhead = Overhead of the index
figure-index-overhead-source = OpenSearch’s formula for an HNSW index (github.com/opensearch-project/documentation-website).
figure-vector-size = One vector in the index
figure-token-size = Text of one token
figure-passage-size = Text of one passage
figure-stored-passage = One passage on disk
figure-index-ram = RAM for the index
figure-index-disk = Disk for the index
figure-reranking-time = Reranking one passage
figure-embedding-time = Embedding one passage
figure-finding-time = GPU time to find passages
figure-parsing-time = Reading all pages on one GPU
figure-embedding-all = Embedding all passages on one GPU
figure-first-indexing = First indexing
figure-reference-rate = The reference GPU
figure-own-rate = This GPU
figure-arithmetic-ratio = Ratio of arithmetic
figure-bandwidth-ratio = Ratio of memory bandwidth
figure-equal-weights = Weight of each
figure-slow-down = Time over that on the reference GPU
figure-job-time-here = One job on this GPU
figure-notebook-places = Notebooks active at once
figure-seats-per-place = Seats for each, 98% of the time
figure-seats-served = Seats served
figure-times-over = Times that its share carries this
figure-carried = There is room for
figure-time-share = Its share of the time
figure-paid-share = Its share of each
figure-without-pause = Without a pause
figure-hours-wait = Waiting for its hours
figure-queue-wait = Waiting in the queue
figure-mean-wait = Mean wait
figure-gpus-needed = GPUs for all the work
figure-servers-needed = Servers for all the work

## The week

week-name = The week
week-title = The week: { $need }
week-unit = { $unit ->
        [servers] { $count ->
        [one] server
       *[other] servers
    }
       *[gpus] { $count ->
        [one] GPU
       *[other] GPUs
    }
    }
week-count = { $amount } { week-unit }
week-needs = { $needed } of { $count } { week-unit } needed
week-short = { $needed } needed, and only { $count } { week-unit }
week-unreachable = A goal is beyond these servers
week-below-assumed = Slower than the assumed goal
week-no-work = No work entered
week-goals = { $met } of { $count } { $count ->
        [one] goal
       *[other] goals
    }
week-column-needs = Needs
week-column-goal = Goal
week-met = Met
week-missed = Missed
week-wait-grows = keeps growing
week-wait-none = under 1 s
week-after-hours = After hours
week-spare = Spare for a failure
week-resting = only keeps its model loaded
week-more = and { $count } more
week-show = Show the week
week-show-curves = Curves
week-method = The chart shows what each kind of work takes to just meet its goal. A service holds its peak share through its hours, and keeps its model loaded outside them, which is drawn pale. Other work takes turns on what is left. Each prediction also counts a share of the GPUs that stay free.
week-pale = A pale band is a model that stays loaded outside its hours.
week-priority = { $hours }, { $priority ->
        [high] before other work
       *[low] after other work
    }
proposal-week-fits = All the work was placed on the system together, hour by hour, and all of it meets its goals.
proposal-week-short = All the work was placed on the system together, hour by hour. The system does not meet all its goals at once.
day-monday = Mon
day-tuesday = Tue
day-wednesday = Wed
day-thursday = Thu
day-friday = Fri
day-saturday = Sat
day-sunday = Sun
performance-needs = Its goal needs { week-count }.
setting-mig = { $gpu } ({ $count ->
        [one] a MIG slice
       *[other] { $count } MIG slices, each
    } with { $memory } and { $compute } of its cores)
setting-slice = { $gpu } ({ $count ->
        [one] a share
       *[other] { $count } shares, each
    } with { $memory } and { $compute } of its time)
setting-part-time = { $share } of the time
unpredicted-no-room = the other work leaves it too few GPUs to start
unpredicted-no-data = its data is out of reach
unpredicted-pending = its place is being worked out

## Findings

finding-cluster-shared = The work does not fit together
finding-cluster-shared-detail = Together it needs { $demand } { $unit ->
        [servers] servers
       *[gpus] GPUs
    }, and these servers offer { $limit }. { $count ->
        [one] One workload that would pass alone misses its goal.
       *[other] { $count } workloads that would pass alone miss their goals.
    }
fix-work-at-night = Move the work that can wait to the night
fix-work-when-free = Run the work that can wait whenever there is room
fix-serve-by-day = Serve in office hours, and move the rest to the night
fix-smaller-model = Take { $model } instead of { $present }
finding-request-too-slow = { workload-subject } takes too long for each request
finding-request-too-slow-detail = However many of these GPUs there are, a request is not done in the time allowed. Allow more time, or take a faster GPU.
finding-index-ram = The search index does not fit in RAM
finding-index-ram-detail = It takes { $demand }. A search engine gives an index half of the servers’ RAM, which is { $limit }.
fix-index-ram = Fit enough RAM for the index
finding-index-disk = The search index does not fit on the drives
finding-index-disk-detail = With the text of the documents it takes { $demand }, and the drives hold { $limit }.

## The brief

requirement-together = All the work
requirement-is-together = runs together
requirement-is-not-together = does not
requirement-gpus = needs { $count } { $count ->
        [one] GPU
       *[other] GPUs
    }
requirement-is-no-room = no room left
requirement-cuda = GPU software
requirement-is-cuda = CUDA
requirement-is-no-cuda = no CUDA
assumed-cuda = The client’s software needs CUDA, and so NVIDIA’s GPUs.
assumed-input = { $name }: { $value }
assumed-of = { $workload } – { $inputs }.
brief-cuda = Needs CUDA
brief-cuda-help = TensorRT-LLM, NIM, DeepStream and own CUDA code run only on NVIDIA’s GPUs. PyTorch, vLLM and llama.cpp also run on AMD’s.
brief-assumed-mark = A dot marks an assumed value.
brief-assumed-count = { $workload } ({ $count })
brief-confirm-all = Confirm all of these
brief-confirm-all-help = { brief-confirm-help }
brief-paste-table = Paste a table
brief-import-table = Import…
brief-table-help = A table with the columns name, kind and amount, and optionally model, hours, pages and priority.
brief-drivers = What drives this price
brief-drivers-working = Trying other answers to what was assumed…
brief-drivers-none = None of the other answers that were tried changes it.
brief-take-answer = Take
driver-answer = { $other } instead of { $assumed }
driver-sentence = { $question }: { $answer } makes it { $price } ({ $change }).
reason-unmet = Not met: { $name }. The brief asks for { $asked }, and this design has { $found }.{ $count ->
        [0] { "" }
       *[other] { " " }Other requirements not met: { $count }.
    }
reason-as-it-is = The client’s own servers do it as they are.
reason-owned-share = As they are, they reach { $share } of the goal.
reason-upgraded = It upgrades the client’s own servers. { reason-owned-share }
reason-extended = It keeps the client’s own servers and adds to them. { reason-owned-share }
reason-instead-of-owned = It does without the client’s own servers. { reason-owned-share }
reason-mixed = The work is divided between two kinds of server.
reason-margin = It is { $spare } above the goal.
reason-measured = It is { $spare } above the goal, on a GPU on which such work has been measured.
reason-single = One machine does it all, { $spare } above the goal, so there is nothing to join or divide.
reason-unmeasured = We have no measurement of such work on the { $part }.
reason-unmeasured-only = { reason-unmeasured } No measured GPU meets the brief, so run a trial.
reason-unmeasured-cheaper = { reason-unmeasured } It is recommended for its price: on the measured { $other }, a design costs { $price }.
reason-unmeasured-dearer = { reason-unmeasured } It is recommended for the reasons above, though a design on the measured { $other } costs only { $price }.

## Tables of work

import-work = Import a table of work…
import-work-title = Table of work
import-pasted = From the clipboard
import-work-accept = Add this work
import-work-done = { $count ->
        [one] Added one workload.
       *[other] Added { $count } workloads.
    }
work-column-amount = How much
work-empty = the table has no rows under its header
work-too-many = that makes { $count } workloads, and a project holds at most { $limit }
work-place = row { $row }, column { $column }
work-no-kind = { work-place }: the kind of work is missing
work-unknown-word = { work-place }: "{ $cell }" is none of { $known }
work-unknown-model = { work-place }: no model is called "{ $cell }"; the nearest names are { $known }
work-number = { work-place }: "{ $cell }" is not a { $whole ->
        [yes] whole number
       *[no] number
    } from { $lowest } to { $highest }
work-ambiguous = { work-place }: "{ $cell }" could be { $one } or { $other }
work-repeated = { work-place }: two columns have this heading, and they disagree
work-overlong = row { $row } has more cells than the header, so its cells may have slipped
work-unused = In { work-place }, "{ $cell }" means nothing for this kind of work, and was left out.
cli-help-work = Start a project from a table of what the client runs, or add that work to a project
cli-help-work-list = { brief-table-help }
cli-help-work-into = The project that gets the work. With -o, it stays as it is and the result is written there
cli-help-drivers = Also list the assumptions that change the price most
cli-work-written = Wrote { $file }, with { $count ->
        [one] one workload
       *[other] { $count } workloads
    }.
