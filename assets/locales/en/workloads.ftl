### Findings, fixes and figures of workloads.

## How a finding names its workload, at the start of a sentence

workload-subject = { $kind ->
        [simulation] The simulation
        [vision] Vision training
        [independent] The batch of jobs
        [assistant] The assistant
        [document-search] Document search
        [coding] The coding assistant
        [agent] The work of the agents
        [speech] Transcription
        [cameras] Watching the cameras
        [images] Image generation
        [notebooks] The notebook service
        [finetuning] Retraining
        [named] { $workload }
       *[other] The workload
    }

## Why there is no prediction

unpredicted-no-gpus = add a server with GPUs to see how fast it runs
unpredicted-no-processors = add a server with processors and memory to see how fast it runs
unpredicted-no-network = it spans servers that no network joins
unpredicted-no-model = choose a model
unpredicted-unreachable = no number of these GPUs meets the latency targets
unpredicted-split-heads = its { $heads } attention heads cannot be split over { $ways } GPUs
unpredicted-split-experts = its { $experts } experts cannot be split over { $ways } GPUs
unpredicted-split-layers = its { $layers } layers cannot fill { $ways } pipeline stages
unpredicted-split-gpus = the chosen split needs { $needed } GPUs and has { $available }
unpredicted-split-width = its feed-forward width of { $width } cannot be split over { $ways } GPUs
unpredicted-split-groups = a split over { $ways } GPUs cuts its quantisation groups of { $block }
unpredicted-split-no-experts = it has no experts to spread
unpredicted-split-stage = experts over { $ways } GPUs need a stage of that many GPUs, or of a multiple
unpredicted-foreign-engine = TensorRT-LLM runs only on NVIDIA GPUs

## Goals

finding-no-goal = { workload-subject } has no goal
finding-no-goal-detail = Without a time, a rate or a latency to meet, nobody can tell whether the design is too small or too large.
fix-set-deadline = Set the goal to { $goal }
fix-set-runs = Set the goal to { $goal } { per-day }
fix-set-targets = Aim for 1 s, then 25 tokens a second
finding-deadline-missed = { workload-subject } misses its deadline
finding-deadline-missed-detail = It takes about { $demand }, and the goal is { $limit }.
finding-runs-missed = { workload-subject } falls short of its goal
finding-runs-missed-detail = The design finishes about { $demand } { per-day }, and the goal is { $limit }.
fix-workload-cards = Fit { $count } × { $part } per server
fix-workload-servers = Add { $count } { $count ->
        [one] server
       *[other] servers
    }
finding-overloaded = { workload-subject } cannot keep up
finding-overloaded-detail = { $demand } requests arrive each second, and these GPUs answer { $limit }.
latency-demand = { $statistic ->
        [p99] { $demand } at p99
       *[mean] { $demand }
    }
finding-tokens-slow = { workload-subject } answers too slowly
finding-tokens-slow-detail = At this load each token takes { latency-demand }, and the target is { $limit }.
finding-first-token-slow = { workload-subject } starts its answers too late
finding-first-token-slow-detail = At this load the first token takes { latency-demand }, and the target is { $limit }.
finding-no-spare = { workload-subject } has no spare server
finding-no-spare-detail = With one server down, the rest cannot carry the load within the targets.
finding-replica-spans = One replica spans several servers
finding-replica-spans-detail = { workload-subject } takes { $gpus } GPUs for each replica, and only { $island } reach each other without the network. Every token crosses it, and a failure of any of those servers stops the replica.

## Fit

finding-split-heads = { workload-subject } cannot be split { $ways } ways
finding-split-heads-detail = Tensor parallelism deals { $heads } attention heads, { $cached } of them for keys and values, evenly to the GPUs. That does not work with { $ways }.
finding-split-experts = The experts cannot be split { $ways } ways
finding-split-experts-detail = { workload-subject } has { $experts } routed experts, and every GPU must get the same number.
finding-split-layers = The pipeline has more stages than layers
finding-split-layers-detail = { workload-subject } has { $layers } layers for { $ways } stages.
finding-split-gpus = The chosen split needs more GPUs
finding-split-gpus-detail = { workload-subject } is set to use { $needed } GPUs at once, and { $available } can work together.
finding-split-width = { finding-split-heads }
finding-split-width-detail = Every GPU must get the same part of the feed-forward width of { $width }, and { $ways } does not divide it.
finding-split-groups = { finding-split-heads }
finding-split-groups-detail = Its weights are quantised in groups of { $block }. A width of { $width } over { $ways } GPUs gives pieces of { $piece }, which cut those groups, so it does not load.
finding-split-blocks = { workload-subject } may not load when split { $ways } ways
finding-split-blocks-detail = Its usual FP8 weights come in blocks of { $block }. A width of { $width } over { $ways } GPUs gives pieces of { $piece }, which cut those blocks. A narrower split or expert parallelism avoids that.
finding-beyond-context = Requests are longer than the model’s context
finding-beyond-context-detail = { workload-subject } takes { $limit } tokens, and a request with its answer has { $demand }. Engines refuse it until the context is extended, which can cost quality.
fix-shorter-prompts = Shorten prompts to { $tokens } tokens
fix-tuned-software = Use tuned software
finding-split-no-experts = There are no experts to spread
finding-split-no-experts-detail = { workload-subject } is set to use expert parallelism, and the model is dense.
finding-split-stage = The experts’ GPUs do not divide a stage
finding-split-stage-detail = { workload-subject } spreads its experts over { $ways } GPUs, so a stage needs that many, or a multiple.
finding-foreign-engine = The engine does not run on the { $part }
finding-foreign-engine-detail = { workload-subject } is set to use TensorRT-LLM, which needs NVIDIA GPUs.
fix-use-vllm = Use vLLM
fix-free-layout = Choose the split automatically
finding-vram-not-pooled = GPU memory does not add up by itself
finding-vram-not-pooled-detail = { workload-subject } needs { $demand } on each GPU as it is set up, and one GPU offers { $limit }. Another split fits. NVLink makes a split faster, but does not turn two GPUs into one.
finding-job-fit = One job does not fit in one GPU
finding-job-fit-detail = Each job needs { $demand }, and a GPU has { $limit }. The other GPUs’ memory is of no use to it.
finding-training-fit = { workload-subject } does not fit in GPU memory
finding-training-fit-detail = Weights, gradients, optimiser and activations need { $demand } on each GPU at the least, and a GPU has { $limit }.
finding-serving-fit = { workload-subject } does not fit in GPU memory
finding-serving-fit-detail = Weights and cache need { $demand } on each GPU, and the serving engine can use { $limit }.
finding-cache-fit = The cache cannot hold every user
finding-cache-fit-detail = { workload-subject } needs { $demand } on each GPU with every conversation at full length, and the serving engine can use { $limit }. Some users would wait.
finding-grid-fit = The grid does not fit in memory
finding-grid-fit-detail = Each server’s share of the cells needs { $demand }, and it has { $limit }.
fix-tune-method = Use { $method ->
        [qlora] QLoRA
       *[lora] LoRA
    }
fix-tune-instead = Fine-tune with { $method ->
        [qlora] QLoRA
       *[lora] LoRA
    } instead
fix-tune-length = Shorten sequences to { $tokens } tokens
fix-tune-recompute = Recompute activations
fix-tune-batch = Use micro-batches of { $count }
fix-quantise = { $step ->
        [cache] Keep the cache in FP8
        [fp8] Use FP8 weights and cache
        [q8] Use Q8_0 weights, 8-bit cache
        [q4] Use Q4_K_M weights, 8-bit cache
       *[int4] Use 4-bit weights, FP8 cache
    }
finding-narrow-numbers = The { $part } lacks the chosen precision
finding-narrow-numbers-detail = { workload-subject } asks for arithmetic that this GPU does not have. The prediction uses the next wider kind.
fix-use-bf16 = Train in BF16
fix-use-fp8 = Train in FP8
fix-use-int4 = Use 4-bit weights (AWQ, GPTQ)
finding-weak-fp64 = The { $part } is slow in double precision
finding-weak-fp64-detail = It manages { $rate } in FP64. GPUs made for simulation give ten times that or more.
fix-use-cpus = Run it on the processors

## Links

finding-servers-apart = { workload-subject } uses { $working } of { $all } servers
finding-servers-apart-detail = Servers can only share one job if a network joins them. The others stay idle.
fix-join-servers = Build a network for them
fix-faster-network = Rewire with { $count } × { $part }
finding-rdma-missing = The servers exchange data over TCP
finding-rdma-missing-detail = { workload-subject } would run at least { $gain } faster over the best RDMA network that these servers take.
fix-run-as-roce = Run the network as RoCE
finding-fabric-speed = A faster network would pay
finding-fabric-speed-detail = { workload-subject } would run at least { $gain } faster with the best adapters that these servers take, on a network that does not block.
finding-gradients-dominate = GPUs wait for gradients
finding-gradients-dominate-detail = { workload-subject } spends { $share } of each step exchanging gradients and weights.
finding-split-crosses-network = The split model crosses the network
finding-split-crosses-network-detail = { workload-subject } spends { $share } of each step passing activations between GPUs. That traffic belongs inside a server.
finding-halo-dominates = The solver waits for its neighbours
finding-halo-dominates-detail = { workload-subject } spends { $share } of each step on boundary exchange and reductions. More servers will add less and less.
finding-nvlink-needed = PCIe holds the GPUs back
finding-nvlink-needed-detail = { workload-subject } would run about { $gain } faster if the GPUs of a server had switched NVLink.
fix-fit-bridges = Fit NVLink bridges (+{ $gain })
finding-nvlink-unneeded = Direct GPU links buy little here
finding-nvlink-unneeded-detail = Over PCIe alone, the work on these servers would keep { $kept } of its speed. Unless other work follows, PCIe cards would do.
fix-drop-bridges = Leave out the bridges
finding-ethernet-enough = 100 GbE would do
finding-ethernet-enough-detail = With one plain 100 GbE port per server, the work on these servers would keep { $kept } of its speed. The RDMA network pays only if other work follows.
fix-rewire-ethernet = Rewire with 100 GbE

## Feeding the GPUs

finding-storage-starves = Storage starves the GPUs
finding-storage-starves-detail = { workload-subject } would read { $demand }, and storage delivers { $limit }. The GPUs work { $busy } of the time.
finding-loaders-starve = Too few cores load the data
finding-loaders-starve-detail = { workload-subject } needs { $demand } loader cores for each GPU, and has { $limit }. The GPUs work { $busy } of the time.
fix-loader-cpu = Change to { $part }
finding-slow-checkpoints = Checkpoints cost { $lost } of the time
finding-slow-checkpoints-detail = Each one stops training for { $stall }, and a failure is expected every { $failures }. Faster storage would help too.
fix-background-checkpoints = Write them in the background
finding-long-run-ecc = A long run without ECC memory
finding-long-run-ecc-detail = { workload-subject } runs for { $time }. One flipped bit in system memory can spoil it unnoticed.
fix-long-run-ecc = Fit ECC memory

## Checks and figures

check-workload-vram = Workload
check-workload-server = Simulation, per server
figure-time-to-train = Time to train
figure-tokens-to-train = Tokens to train on
figure-token-speed = Throughput
figure-tokens-per-step = Tokens per step
figure-sequences-per-step = Sequences per step
figure-sequence-length = Sequence length
figure-sequences-per-pass = Sequences per GPU and pass
figure-passes-per-step = Passes per step
figure-gpus-at-work = GPUs at work
figure-operations-per-token = Operations per token
figure-peak-operations = Dense 16-bit peak per second
figure-utilisation = Share of peak (MFU)
figure-step-time = Time per step
figure-step-compute = Matrix work
figure-step-recompute = Recomputation
figure-step-streaming = Memory-bound work
figure-step-tensor = Tensor traffic
figure-step-context = Context traffic
figure-step-expert = Expert traffic
figure-step-pipeline = Pipeline traffic
figure-step-bubble = Pipeline bubble
figure-step-data = Gradient traffic
figure-step-stragglers = Stragglers
figure-step-work = Computing
figure-step-solver = Solving
figure-step-halo = Halo exchange
figure-step-reductions = Reductions
figure-all-the-time = All of the time
figure-lost-to-checkpoints = Checkpoints and repeated work
figure-lost-to-restarts = Restarts
figure-useful-share = Useful share of time
figure-gpu-time-between-failures = One GPU’s time between failures
figure-time-between-failures = Time between failures
figure-young-interval = Young’s interval, √(2 × stall × time between failures)
figure-daly-correction = Daly’s correction
figure-checkpoint-interval = Best checkpoint interval
figure-checkpoint-stall = Stall per checkpoint
figure-memory-per-gpu = Memory per GPU
figure-held-weights = Weights
figure-held-gradients = Gradients
figure-held-optimizer = Optimiser
figure-held-activations = Activations
figure-held-reserve = Driver and slack
figure-held-cache = KV cache
figure-held-workspace = Workspace
figure-cache-per-user = Cache per user at full length
figure-users-per-replica = Users per replica
figure-engine-share = Share that a serving engine takes
figure-engine-memory = Memory for the serving engine
figure-first-token = Time to first token
figure-per-token = Time per token
figure-first-token-p99 = Time to first token, p99
figure-per-token-p99 = Time per token, p99
figure-tail-factor = Slowest in a hundred, over the mean
figure-first-reading = Reading the prompt
figure-first-reception = Receiving and routing
figure-first-waiting = Waiting for other requests
figure-token-device = Weights and cache
figure-token-gaps = Launching and sampling
figure-token-traffic = Traffic between GPUs
figure-token-prompts = Others’ prompts
figure-tokens-per-prompt = Tokens per prompt
figure-prompt-speed = Speed of reading one prompt
figure-cache-tokens = Tokens that a replica’s cache holds
figure-request-capacity = Requests/s within targets
figure-whole-capacity = All of the capacity
figure-capacity-used = Capacity in use
figure-spare-capacity = Spare capacity
figure-one-token = One token
figure-speed-per-user = Speed for each user
figure-requests-in-progress = Requests in progress
figure-time-per-request = Time per request
figure-requests-per-second = Requests per second
figure-tokens-per-answer = Tokens per answer
figure-output-speed = Output
figure-cache-slots = Requests that the cache holds
figure-steps-per-run = Steps per run
figure-run-time = Time per run
figure-one-day = One day
figure-one-hour = One hour
figure-runs-per-day = Runs per day
figure-computing-share = Share of time solving
figure-cells-per-rank = Cells per rank
figure-cells-per-server = Cells per server
figure-halo-share = Share of cells on a boundary
figure-memory-per-cell = Memory per cell
figure-memory-per-server = Memory per server
figure-solver-memory = Memory for the solver
figure-gpus-per-server = GPUs per server
figure-storage-supply = Storage speed over need
figure-core-supply = Cores over need
figure-gpu-busy = Share of time GPUs work
figure-loader-cores = Loader cores needed per GPU
figure-loader-read = Storage speed needed
figure-images-per-fed-gpu = Images per second on one busy GPU
figure-image-speed = Images per second
figure-images-in-set = Images
figure-epochs = Epochs
figure-job-duration = Time per job
figure-jobs-per-day = Jobs per day
figure-start-up = Starting the job
figure-sample-time = Time per sample on one GPU
figure-samples-per-second = Samples per second
figure-samples-per-item = Samples in each of those
figure-samples-per-gpu = Samples at once on one GPU
figure-operations-per-sample = Operations per sample
figure-items-to-train = Amount to train on
figure-daily-audio = Hours of audio a day
figure-daily-pages = Pages a day
figure-daily-queries = Queries a day
figure-daily-texts = Texts a day
figure-daily-frames = Frames a day
figure-daily-images = Images a day
figure-measured-correction = Measured over predicted
figure-time-per-result = Time that it takes
figure-paying-gpus = GPUs
figure-paying-servers = Servers
figure-cost-of-run = Cost of one run
figure-cost-of-audio = Per 1,000 hours of audio
figure-cost-of-pages = Per million pages
figure-cost-of-queries = Per 1,000 queries
figure-cost-of-texts = Per million texts
figure-cost-of-frames = Per million frames
figure-cost-of-images = Per million images
figure-cost-of-generated-images = Per 1,000 images
figure-cost-of-tokens = Per M tokens out, this load
figure-gpu-hour = Cost of a GPU-hour
figure-server-hour = Cost of a server-hour
figure-hours-in-year = Hours in a year
figure-facility-overhead = Facility overhead (PUE)
figure-watts-in-kilowatt = Watts in a kilowatt
figure-kilowatt-hour-price = Price of a kWh
figure-workload-share = These servers’ share, by price
finding-out-of-reach = { workload-subject } needs faster GPUs
finding-out-of-reach-detail = These answer { $limit } of the { $demand } requests that arrive each second, and no number of them meets the targets. Ease the targets, or quote another GPU under Compare.
