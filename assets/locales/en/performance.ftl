### Predictions in words and charts. $kind is training, finetuning, serving, simulation, vision or independent.

## Names

workload-no-model = A model
workload-training = { $model } on { $tokens } tokens
workload-finetuning = { $model }, { $method ->
        [lora] LoRA
        [qlora] QLoRA
       *[full] full tuning
    } on { $tokens } tokens
workload-serving-users = { $model } for { $count } { $count ->
        [one] user
       *[other] users
    }
workload-serving-rate = { $model } at { $count } { $count ->
        [one] request
       *[other] requests
    } a second
workload-serving-saturated = { $model } at full load
workload-simulation = { $case ->
        [molecular-dynamics] Molecular dynamics of { $cells } atoms
        [weather] Weather forecast on { $cells } columns
        [own] Simulation of { $cells } cells
       *[other] Flow simulation of { $cells } cells
    }
workload-vision = Vision training on { $images } images
workload-independent = Independent jobs of { $time }
workload-throughput = { $items ->
        [speech] { job-purpose-speech }
        [embedding] { job-purpose-embedding }
        [reranking] { job-purpose-reranking }
        [encoder] { job-purpose-encoder }
        [detection] { job-purpose-detection }
        [classification] { job-purpose-classification }
       *[image-generation] { job-purpose-image-generation }
    } with { $model }
workload-throughput-training = Training { $model } on { $count } { counted-items }

## The verdict

performance-sentence = { $name }: { $headline } ({ $range }), limited by { $limit }
performance-misfit = { $name } does not fit: it needs { $demand } per { $kind ->
        [simulation] server
       *[other] GPU
    } and has { $limit }
performance-none = { $name }: { $reason }
performance-runs = { $amount } runs a day
performance-jobs = { $amount } jobs a day
counted-items = { $items ->
        [speech] hours of audio
        [embedding] pages
        [reranking] queries
        [encoder] texts
        [detection] frames
       *[other] images
    }
per-day = { $items ->
        [seats] seats
        [runs] a day
       *[other] { counted-items } a day
    }
performance-items = { $amount } { per-day }
performance-rate = { $name }: first token in { $first }, each further one in { $each }, { $outlook }
performance-latency = { $time } ({ $statistic ->
        [p99] p99; { $range }
       *[mean] { $range }
    })
performance-spare = with { $share } of capacity to spare
performance-no-spare = with no capacity to spare, limited by { $limit }
performance-no-failure = but not within the targets with a server down
performance-not-fluent = which is slower than the usual targets
performance-rate-headline = { $each } a token, { $spare } spare
performance-rate-most = only { $amount } requests a second
performance-tail = p99 { $time }
performance-short = { $name }: { $headline }
performance-assumed = Beyond one server, the curve assumes { $network }.
performance-sizing = This load needs { $gpus } { $gpus ->
        [one] GPU
       *[other] GPUs
    } in { $servers } { $servers ->
        [one] server
       *[other] servers
    }{ $spare ->
        [0] {""}
       *[other] , counting { $spare } in reserve
    }.
limit-compute = compute
limit-memory-bandwidth = memory bandwidth
limit-memory-capacity = memory size
limit-host = the host’s processors
limit-tensor = tensor-parallel traffic
limit-context = context-parallel traffic
limit-expert = traffic between experts
limit-pipeline = traffic between pipeline stages
limit-bubble = idle pipeline stages
limit-data = gradient traffic
limit-prefill = reading prompts
limit-halo = halo exchange
limit-reductions = global reductions
limit-storage = storage
limit-loaders = loader cores
goal-targets = { $verdict ->
        [met] Meets its targets
       *[missed] Misses its targets
    }
goal-spare = Misses its targets with a server down
goal-runs = { $verdict ->
        [met] Reaches { $goal } { per-day }
       *[missed] Short of { $goal } { per-day }
    }
goal-deadline = { $verdict ->
        [met] Within { $goal }
       *[missed] Misses { $goal }
    }
change-sooner = { $time } sooner
change-later = { $time } later
change-faster = { $share } more throughput
change-slower = { $share } less throughput
change-now-runs = the workload now runs
change-no-longer-runs = the workload no longer runs

## The hardware and the split

setting-gpus = { $gpus } × { $gpu } in { $servers } { $servers ->
        [one] server
       *[other] servers
    }
setting-gpus-trays = { $gpus } × { $gpu } in { $servers } { $servers ->
        [one] tray
       *[other] trays
    }
setting-cpus = { $servers } { $servers ->
        [one] server
       *[other] servers
    } of { $cores } cores
setting-pcie = PCIe
setting-nvlink = NVLink
setting-mesh = direct GPU links
setting-bridges = NVLink bridges
setting-borrowed = no compute network of its own
setting-tcp = Ethernet (TCP)
setting-network = { $technology } at { $rate } per server
split-layout = Layout: { $parts }
split-tensor = tensor { $ways }
split-context = context { $ways }
split-pipeline = pipeline { $ways }
split-data = data { $ways }
split-expert = experts over { $ways }
split-selective = selective recomputation
split-recompute = full recomputation
split-micro-batch = micro-batch { $count }
split-sharded = The weights are sharded over the GPUs (FSDP)
split-copies = Each GPU holds the whole model
split-replicas = { $groups } { $groups ->
        [one] replica
       *[other] replicas
    } of { $gpus ->
        [one] one GPU
       *[other] { $gpus } GPUs
    }
split-like-pools = { $readers } prefill and { $groups } decode { $groups ->
        [one] group
       *[other] groups
    } of { $gpus ->
        [one] one GPU
       *[other] { $gpus } GPUs
    }
split-pools = { $readers } prefill { $readers ->
        [one] group
       *[other] groups
    } of { $each ->
        [one] one GPU
       *[other] { $each } GPUs
    } and { $groups } decode { $groups ->
        [one] group
       *[other] groups
    } of { $gpus ->
        [one] one GPU
       *[other] { $gpus } GPUs
    }
split-served = { $groups }, on { $software ->
        [tuned] tuned software
       *[plain] plain software
    } ({ $engine })
split-detailed = { $groups } ({ $parts })
split-other-engine = an unnamed engine
split-partly-idle = { $split }, but the job can use only { $useful } of the { $all } GPUs
split-data-attention = data-parallel attention
split-speculative = speculative decoding
split-lean = 16-bit optimiser state
split-offload = activations offloaded to RAM
sharding-optimizer = ZeRO-1
sharding-gradients = ZeRO-2
sharding-weights = ZeRO-3 (FSDP)

## Caveats

caveat-none = This case lies inside what was calibrated. About 80% of measured runs fall within the range.
caveat-some = This case lies outside what was calibrated, so treat the range as a guide and confirm it with a trial.
caveat-workload = No measurements of this kind of work stand behind the model. A run that you measure would anchor it.
caveat-unknown-gpu = The architecture of this GPU is not one that was calibrated, so its speed is assumed from its data sheet. A run that you measure would anchor it.
caveat-gpu = No calibration run of this kind of work used this GPU.
caveat-scale = It uses more GPUs at once than any calibration run.
caveat-power-limit = The effect of the GPU power limit is estimated.
caveat-network = No calibration run of this kind of work crossed such a network.
caveat-oversubscription = The effect of oversubscription is estimated.
caveat-nic-path = Traffic takes a detour through the host, between sockets or without GPUDirect. Its cost is estimated.
caveat-line-rate = The measured bandwidth is more than these ports can carry, so it was capped.
caveat-experts = The measured runs gave every expert the same load. Real routing is uneven, and its cost is assumed.
caveat-architecture = No calibration run used a model built like this one.
caveat-software = No calibration run used this software.
caveat-precision = The GPU lacks the chosen precision, so a wider one is used.
caveat-context = The sequences are longer than the model’s stated context.
caveat-host = Steps are so short that the host’s speed decides.
caveat-input = Storage or processors are unknown, so they were not checked as limits.
caveat-anchored = The client’s measurement corrects the speed by { $factor }.
measured-at-users = Taken as measured with { $count ->
        [one] one user
       *[other] { $count } users at once
    }, on all the GPUs drawn.
measured-at-full-load = Taken as measured at full load, on all the GPUs drawn.
measured-correction = Measured { $measured } against { $predicted } predicted, so speeds are corrected by { $factor }.
caveat-idle-gpus = The fastest layout leaves { $count } { $count ->
        [one] GPU
       *[other] GPUs
    } idle.
caveat-useful-batch = More GPUs would only make the batch larger than is useful. GPUs left idle: { $count }.
caveat-lean = It fits only with the gradients and the optimiser’s state in 16 bits, which the training software must support.
caveat-offload = It fits only with the optimiser’s state in 16 bits and with activations moved to the server’s RAM. The training software must support both.
caveat-plain-software = Plain software is assumed: the engine as it is installed.
caveat-tuned-software = Tuned software is assumed: a current engine, which a specialist sets up for this model and this load.
caveat-p99 = A p99 is the time that 99 requests in 100 stay within. It is less certain than a mean, so confirm it with a load test.
caveat-capacity = The capacity is that of the deployment which suits the highest load, and this may differ from today’s.
caveat-usual-targets = No targets are set, so the capacity is for a first token in 1 s and then 25 tokens a second.
caveat-sample = { $items ->
        [speech] A sample is a clip with 24 s of speech.
        [embedding] A sample is a passage of 512 tokens, and a page has 800.
        [reranking] A sample is a passage of 512 tokens, and a query reranks 100 of them.
        [encoder] A sample is a text of about 170 tokens.
        [detection] A sample is one frame, at the size that the model takes.
        [classification] A sample is one image of 224 by 224 pixels.
       *[image-generation] A sample is one image of 1,024 by 1,024 pixels, made in 20 steps.
    }
caveat-never-waiting = The GPUs are taken to work all day in large batches, and never to wait for storage or for decoding.
caveat-alone = It is predicted on its own share of the system, without any slowing by other work on the network.

## Charts. $sizes is gpus, servers or load.

measure-speed-up = Speed-up
measure-throughput = Throughput
measure-efficiency = Efficiency
measure-time = Time
measure-cost = Cost
measure-per-token = Per token
measure-first-token = First token
measure-speed-up-axis = Speed-up over one { $sizes ->
        [servers] server
       *[gpus] GPU
    }
measure-throughput-axis = { $kind ->
        [serving] Tokens per second at full load
        [simulation] Cell updates per second
        [vision] Images per second
        [independent] Jobs per day
       *[other] Tokens per second
    }
measure-efficiency-axis = Scaling efficiency
measure-time-axis = { $kind ->
        [simulation] Time per run
       *[other] Time to train
    }
measure-cost-axis = { $kind ->
        [serving] Cost per million tokens at full load
        [independent] Cost of one job
       *[other] Cost of one run
    }
chart-sizes = { $sizes ->
        [servers] Servers
       *[gpus] GPUs
    }
chart-against = { $measure } against { $sizes ->
        [servers] servers
        [load] load
       *[gpus] GPUs
    }
chart-load = Users at once
chart-goal = Goal: { $goal }
chart-target = Target: { $goal }
chart-this-design = This design
chart-this-load = This load
interconnect-heading = Interconnect
interconnect-speed = Speed
interconnect-as-drawn = As drawn
interconnect-ethernet-25 = 25 GbE
interconnect-ethernet-100 = 100 GbE
interconnect-roce-400 = RoCE 400G
interconnect-infiniband-200 = InfiniBand 200G
interconnect-infiniband-400 = InfiniBand 400G
interconnect-infiniband-800 = InfiniBand 800G
interconnect-pcie = PCIe only
interconnect-nvlink = If it had NVLink
bars-step = Where a step’s time goes
bars-token = Where a token’s time goes
bars-sample = Where a sample’s time goes
bars-memory = Memory of one GPU
bars-server-memory = Memory of one server
bars-usable = { $amount } usable
