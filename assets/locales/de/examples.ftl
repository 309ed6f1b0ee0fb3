# The examples' own words, as their files have them.

example-title-24576-gpu-roce-campus = RoCE-Campus, 24.576 GPUs
example-summary-24576-gpu-roce-campus = 3.072 Server in acht Pods mit RoCE: volle Bandbreite innerhalb eines Pods, 7:1 zwischen den Pods.
example-title-256-gpu-infiniband = Trainingscluster, 256 GPUs
example-summary-256-gpu-infiniband = 32 DGX H100 an acht InfiniBand-Rails, mit gemeinsamem Storage, einer RoCE-Option und Ausbau auf 1.024 GPUs.
example-title-8x-h100 = Server mit 8 × H100
example-summary-8x-h100 = Ein DGX H100 mit 2 TB RAM an drei Einspeisungen, sodass der Ausfall einer keine Leistung kostet.
example-title-brazil-office = Büroassistent in Brasilien
example-summary-brazil-office = Ein privater Vertragsassistent für zwanzig Personen, im Nebenraum, für 150.000 R$ brutto.
example-title-entry = Einstiegs-Workstation
example-summary-entry = Ein Tower mit zwei RTX 4090 für eine kleine Firma: ein privater Assistent mit einem 13B-Modell.
example-title-latency-target = Inferenz mit Latenzziel
example-summary-latency-target = Ein 70B-Modell bei vier Anfragen pro Sekunde: das erste Token binnen einer Sekunde, danach 25 pro Sekunde.
example-title-mid-market = Server für den Mittelstand
example-summary-mid-market = Ein Server mit vier L40S und ein Plattenarchiv, für das Adapter-Tuning eines 70B-Modells.
example-title-nvl72-liquid = NVL72 mit Flüssigkühlung, 576 GPUs
example-summary-nvl72-liquid = Acht GB200-NVL72-Racks mit Flüssigkühlung, jedes eine NVLink-Domäne, verbunden über InfiniBand.
example-title-university-tender = Hochschulausschreibung für CFD und KI
example-summary-university-tender = CFD mit 200 Mio. Zellen und KI-Training in vier Racks zu 25 kW, 90 kW gesamt, mit festem Budget.
example-login-server = Login-Server
example-bisection = Jobs werden so platziert, dass nur datenparalleler Verkehr zwischen Pods fließt.
