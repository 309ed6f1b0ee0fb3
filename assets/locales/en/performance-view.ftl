### The Performance view and its forms.

workloads-heading = Workloads
workloads-add = Add
workloads-next = Next workload
workloads-duplicate = Duplicate
workloads-remove = Remove
workloads-none = What will it run?
workloads-invitation = Add a workload to see how fast this design runs it, and how that changes with more GPUs.
workloads-empty = None yet. Each one that you add is predicted on the design as drawn.
workloads-waiting = needs servers
workloads-failing = does not run
workloads-no-servers-title = No servers for it yet
workloads-no-servers = Drag a server into the design, and the curve appears here.
workloads-no-curve = It does not run at any size that was tried.
workloads-calibrated = Calibrated
workloads-uncalibrated = Outside calibration
workloads-overlay-note = Ethernet gives each server one port. RoCE and InfiniBand give each GPU one, as fast as its PCIe link allows.
workloads-overlay-cpu-note = Each of the other networks gives a server one port.
workloads-figures = Figures
workloads-figures-hint = Click one for its working
workloads-interconnects = The same servers on other links
workloads-caveats = How sure is this?

workload-kind-training = Training
workload-kind-training-summary = A language model from scratch, dense or with experts.
workload-kind-finetuning = Fine-tuning
workload-kind-finetuning-summary = Full, LoRA or QLoRA. Does it fit, and how long does it take?
workload-kind-serving = Serving
workload-kind-serving-summary = Latency against load, and the GPUs for a number of users.
workload-kind-simulation = Simulation
workload-kind-simulation-summary = Flow, molecules and weather, on processors or GPUs.
workload-kind-vision = Vision
workload-kind-vision-summary = Training on images, where storage and cores set the pace.
workload-kind-independent = Batch jobs
workload-kind-independent-summary = Independent jobs that each keep to one GPU.
workload-kind-throughput = Media and search
workload-kind-throughput-summary = Speech to text, embeddings, detection and image generation.

## Units in which values are typed

typed-millions = M
typed-billions = B
typed-bytes = bytes
typed-kilobytes = kB
typed-gigabytes = GB
typed-byte-rate = GB/s
typed-milliseconds = ms
typed-seconds = s
typed-minutes = min
typed-hours = h
typed-days = days

## Every kind

job-automatic = Auto
job-none = None
job-deadline = Finish within
job-measured = Client’s measurement
job-measured-note = A speed measured on servers like those now drawn corrects this prediction, and those for later designs.
job-measured-training = Tokens per second, all GPUs
job-measured-finetuning = Tokens per second, all GPUs
job-measured-serving = Output tokens per second
job-measured-simulation = Measured runs per day
job-measured-vision = Images per second, all GPUs
job-measured-independent = Measured jobs per day
job-bandwidth = Bus bandwidth between servers
job-bandwidth-help = From nccl-tests with large messages. It replaces the assumed efficiency of the drawn network.
job-more = Name, servers and cost
job-name = Workload name
job-runs-on = Runs on
job-strongest = The strongest like servers
job-group = { $count } × { $name }
job-hourly-gpu = Cost of a GPU-hour
job-hourly-gpu-help = All in. Left empty, it is the design’s price over four years, plus electricity.
job-hourly-server = Cost of a server-hour
job-hourly-server-help = { job-hourly-gpu-help }

## The model

job-model = Model
job-shape = Model shape
job-parameters = { $all } parameters
job-active-parameters = { $all } parameters, { $active } active
job-own-model = Own model of { $size }
job-layers = Layers
job-hidden = Hidden width
job-ffn = Inner width
job-heads = Heads
job-kv-heads = KV heads
job-head-width = Head width
job-vocabulary = Vocabulary
job-experts = Experts
job-active-experts = Active experts
job-expert-width = Expert width

## Training and fine-tuning

job-sequence = Sequence
job-sequence-help = Tokens in one training sequence.
job-precision = Precision
job-software = Software
job-software-help = Tuned: Megatron-Core, NeMo, MaxText. Stock: PyTorch FSDP. Older: Megatron and DeepSpeed up to 2023.
job-layout = Parallel layout
job-layout-note = Whatever is left on Auto is chosen to be the fastest that fits.
job-tensor = Tensor
job-tensor-help = GPUs that share each layer.
job-pipeline = Pipeline
job-pipeline-help = Stages that the layers are divided into.
job-context = Context
job-context-help = GPUs that share each sequence.
job-expert = Expert
job-expert-help = GPUs that the experts are dealt to.
job-interleaving = Interleaving
job-interleaving-help = Virtual pipeline stages on each GPU.
job-micro-batch = Micro-batch
job-micro-batch-help = Sequences in one pass.
job-global-batch = Global batch
job-global-batch-help = Sequences in one optimiser step. On Auto it grows with the cluster.
job-sharding = Sharding
job-recompute = Recompute
job-recompute-help = Works activations out again instead of keeping them, which trades time for memory.
job-flash = Flash attention
job-savings = Save memory if needed
job-savings-help = A job that does not fit may keep its optimiser’s state in 16 bits, and then move activations to the server’s RAM.
job-balanced = Experts evenly loaded
job-balanced-help = Benchmarks force this. Otherwise the busiest GPU is assumed to get a quarter more than the mean.
job-failures = Failures and checkpoints
job-between-failures = A GPU fails every
job-between-failures-help = The mean time between failures that stop the job, for one GPU with its share of the cluster.
job-restart = Restart takes
job-stall = Checkpoint stall
job-stall-help = How long a checkpoint stops training. On Auto it follows from the drawn storage.
job-method = Method
job-batching = Batching and memory
job-rank = Adapter rank
job-accumulation = Passes per step

## Serving

job-weights = Weights
job-input = Tokens in
job-output = Tokens out
job-load = Load
job-users = Users at once
job-rate = Requests/s
job-first-token = First token in
job-first-token-help = The target for the time to the first token.
job-per-token = Each token in
job-per-token-help = The target for the time between tokens. 40 ms is 25 tokens a second.
job-first-token-counted = First token as
job-first-token-counted-help = Whether the target above is for the mean, or for 99 requests in 100.
job-per-token-counted = Each token as
job-per-token-counted-help = { job-first-token-counted-help }
job-spare = Survive a server failure
job-engine = Engine
job-cache = KV cache
job-arrival = Arrivals
job-arrival-help = Steady: each user sends a request as soon as the last one ends. Random: requests come independently, as they always do at a rate of requests.
job-serving-software = { job-software }
job-serving-software-help = Plain: the engine as it is installed. Tuned: it may also spread experts, keep separate pools and draft tokens. Auto takes tuned software for a mixture of experts of 200 B parameters or more.
job-cache-and-arrivals = Cache and arrivals
job-prefix = Prompt reuse
job-prefix-help = The share of a prompt that the prefix cache supplies. Published traces allow about a third in chat and document search, and over half with agents.
job-memory-share = Memory share
job-memory-share-help = The share of each GPU’s memory that the engine may take. Auto is 90%, or 97% for llama.cpp and Ollama.
job-deployment = Deployment
job-deployment-note = Whatever is left on Auto is chosen to serve this load best.
job-groups = Replicas
job-groups-help = Groups of GPUs that write answers, each with its own copy of the model.
job-group-width = GPUs per stage
job-group-width-help = GPUs of a replica that share each layer. Without data-parallel attention, this is the tensor split.
job-data-attention = DP attention
job-data-attention-help = Data-parallel attention: each GPU runs attention for requests of its own, so the cache is not copied. It needs a mixture of experts.
job-speculative = Draft tokens
job-speculative-help = Speculative decoding: a small head (MTP or EAGLE) drafts tokens, and the model checks them in one step. Such a head must exist for the model.
job-pools = Prefill pool
job-pools-help = Separate groups read the prompts, and hand each cache to a group that writes the answer.
job-prefill-groups = Prefill groups
job-prefill-gpus = GPUs in each

## Simulation

job-processor = Solver runs on
job-scaling = Scaling
job-scaling-help = Strong: the same grid on more servers. Weak: the grid grows with the servers.
job-cells = Cells
job-atoms = Atoms
job-atoms-help = A protein in water has 0.02 to 3 M atoms. One nanosecond takes about 500,000 steps.
job-columns = Columns
job-columns-help = The United States at 2.5 km has 1.8 M columns. One day of forecast takes about 5,800 steps there.
job-case = Problem
job-case-help = The first four are measured: OpenFOAM on a detailed car and on its tutorial motorbike, GROMACS and WRF. With own figures, you describe the solver.
job-case-vehicle-flow = Detailed CFD
job-case-simple-flow = Simple CFD
job-case-molecular-dynamics = Molecules
job-case-weather = Weather
job-case-own = Own figures
job-cells-each = Cells per server
job-steps = Steps per run
job-runs = Goal, runs a day
job-solver = The solver
job-cell-operations = FLOP per cell and step
job-cell-traffic = Memory traffic per cell and step
job-cell-memory = Memory per cell
job-cell-halo = Halo per cell
job-exchanges = Exchanges per step
job-reductions = Reductions per step

## Vision and independent jobs

job-images = Images
job-epochs = Epochs
job-image-size = Image size
job-model-and-loader = Model and loader
job-image-operations = GFLOP per image
job-image-operations-help = Of one forward pass. ResNet-50 takes 8.2.
job-vision-parameters = Parameters
job-batch-per-gpu = Batch per GPU
job-images-per-core = Images/s per core
job-duration = One job takes
job-each-memory = GPU memory
job-each-cores = Cores per job
job-each-read = Reads per job
job-jobs = Goal, jobs a day
job-purpose = Task
job-activity = Use
job-daily-goal = { $what }, goal
job-small-software = { job-software }
job-small-software-help = Stock: PyTorch as it is installed. Tuned: a compiled engine with large batches, as in MLPerf.
job-purpose-speech = Speech to text
job-purpose-embedding = Embeddings
job-purpose-reranking = Reranking
job-purpose-encoder = Reading texts
job-purpose-detection = Detection
job-purpose-classification = Classification
job-purpose-image-generation = Image generation
job-items-speech = Hours of audio
job-items-embedding = Pages
job-items-reranking = Queries
job-items-encoder = Texts
job-items-detection = Frames
job-items-classification = Images
job-items-image-generation = Images

## Choices

job-option-tuned = Tuned
job-option-stock = Stock
job-option-legacy = Older
job-option-selective = Selective
job-option-full = Full
job-option-lora = LoRA
job-option-qlora = QLoRA
job-option-fsdp = FSDP
job-option-users = Users
job-option-rate = Requests
job-option-saturated = Full load
job-option-other = Other
job-option-steady = Steady
job-option-batch = All at once
job-option-random = Random
job-option-plain = Plain
job-option-mean = Mean
job-option-p99 = p99
job-option-yes = Yes
job-option-no = No
job-option-inference = Inference
job-option-training = Training
job-option-sixteen-bits = 16 bits
job-option-eight-bits = 8 bits
job-option-cpus = CPUs
job-option-gpus = GPUs
job-option-strong = Strong
job-option-weak = Weak
