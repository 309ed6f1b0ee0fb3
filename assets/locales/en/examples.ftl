# The examples' own words, as their files have them.

example-title-24576-gpu-roce-campus = RoCE campus, 24,576 GPUs
example-summary-24576-gpu-roce-campus = Train a very large language model in 45 days, on a campus that may draw 50 MW.
example-title-256-gpu-infiniband = Training cluster, 256 GPUs
example-summary-256-gpu-infiniband = Train a large language model in six weeks, and grow to four times that within two years.
example-title-8x-h100 = 8 × H100 server
example-summary-8x-h100 = Train a small language model in three weeks, on one server in an existing server room.
example-title-brazil-office = Office assistant in Brazil
example-summary-brazil-office = A private assistant over the contracts of twenty staff, in the back office, for R$150,000 with taxes.
example-title-entry = Entry workstation
example-summary-entry = A private assistant for a small firm, on one computer that stands beside a desk.
example-title-latency-target = Inference to a latency target
example-summary-latency-target = Four questions a second, each answered by a large model that starts within a second.
example-title-mid-market = Mid-market server
example-summary-mid-market = Adapt a large language model to the firm’s own texts in three days, and archive the results.
example-title-nvl72-liquid = Liquid-cooled NVL72, 576 GPUs
example-summary-nvl72-liquid = Train a very large language model in four months, in eight racks that are cooled by water.
example-title-university-tender = University CFD and AI tender
example-summary-university-tender = Flow simulations and shared AI training, in four racks and 90 kW, on a fixed budget.
example-title-shared-office = One office, four kinds of work
example-summary-shared-office = Sixty staff search contracts, calls become text, and a small model is retrained each week.
example-title-bank-cluster = A bank’s shared cluster
example-summary-bank-cluster = An assistant for 20,000 staff, a model retrained in 30 days, and risk jobs overnight.
example-title-upgrade = Upgrading two servers
example-summary-upgrade = Serve a large language model to 40 people at once, on the servers that are already there.
example-login-server = Login server
example-bisection = Jobs are placed so that only data-parallel traffic crosses pods.

## The summaries that projects made from the first release’s examples still hold

example-former-24576-gpu-roce-campus = 3,072 servers in eight pods on RoCE: full bandwidth inside a pod, and 7:1 between pods.
example-former-256-gpu-infiniband = 32 DGX H100 on eight InfiniBand rails, with shared storage, a RoCE option and growth to 1,024 GPUs.
example-former-8x-h100 = One DGX H100 with 2 TB of RAM, on three feeds so that losing one costs no speed.
example-former-entry = A tower with two RTX 4090s for a small firm: a private assistant on a 13B model.
example-former-latency-target = A 70B model at four requests a second: the first token within a second, then 25 a second.
example-former-mid-market = Four L40S in one server with a disk archive beside it, for tuning a 70B model with adapters.
example-former-nvl72-liquid = Eight GB200 NVL72 racks on direct liquid cooling, each one NVLink domain, joined by InfiniBand.
example-former-university-tender = CFD on 200 million cells and shared AI training, in four racks of 25 kW, 90 kW in all, on a fixed budget.
