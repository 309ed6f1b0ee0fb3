# The examples' own words, as their files have them.

example-title-24576-gpu-roce-campus = RoCE campus, 24,576 GPUs
example-summary-24576-gpu-roce-campus = 3,072 servers in eight pods on RoCE: full bandwidth inside a pod, and 7:1 between pods.
example-title-256-gpu-infiniband = Training cluster, 256 GPUs
example-summary-256-gpu-infiniband = 32 DGX H100 on eight InfiniBand rails, with shared storage, a RoCE option and growth to 1,024 GPUs.
example-title-8x-h100 = 8 × H100 server
example-summary-8x-h100 = One DGX H100 with 2 TB of RAM, on three feeds so that losing one costs no speed.
example-title-brazil-office = Office assistant in Brazil
example-summary-brazil-office = A private assistant over the contracts of twenty staff, in the back office, for R$150,000 with taxes.
example-title-entry = Entry workstation
example-summary-entry = A tower with two RTX 4090s for a small firm: a private assistant on a 13B model.
example-title-latency-target = Inference to a latency target
example-summary-latency-target = A 70B model at four requests a second: the first token within a second, then 25 a second.
example-title-mid-market = Mid-market server
example-summary-mid-market = Four L40S in one server with a disk archive beside it, for tuning a 70B model with adapters.
example-title-nvl72-liquid = Liquid-cooled NVL72, 576 GPUs
example-summary-nvl72-liquid = Eight GB200 NVL72 racks on direct liquid cooling, each one NVLink domain, joined by InfiniBand.
example-title-university-tender = University CFD and AI tender
example-summary-university-tender = CFD on 200 million cells and shared AI training, in four racks of 25 kW, 90 kW in all, on a fixed budget.
example-login-server = Login server
example-bisection = Jobs are placed so that only data-parallel traffic crosses pods.
