# The examples' own words, as their files have them.

example-title-24576-gpu-roce-campus = RoCE-Campus, 24.576 GPUs
example-summary-24576-gpu-roce-campus = Ein sehr großes Sprachmodell in 45 Tagen trainieren, auf einem Campus mit höchstens 50 MW.
example-title-256-gpu-infiniband = Trainingscluster, 256 GPUs
example-summary-256-gpu-infiniband = Ein großes Sprachmodell in sechs Wochen trainieren und in zwei Jahren aufs Vierfache wachsen.
example-title-8x-h100 = Server mit 8 × H100
example-summary-8x-h100 = Ein kleines Sprachmodell in drei Wochen trainieren, auf einem Server im vorhandenen Serverraum.
example-title-brazil-office = Büroassistent in Brasilien
example-summary-brazil-office = Ein privater Vertragsassistent für zwanzig Personen, im Nebenraum, für 150.000 R$ brutto.
example-title-entry = Einstiegs-Workstation
example-summary-entry = Ein privater Assistent für eine kleine Firma, auf einem Rechner neben dem Schreibtisch.
example-title-latency-target = Inferenz mit Latenzziel
example-summary-latency-target = Vier Fragen pro Sekunde, beantwortet von einem großen Modell, das binnen einer Sekunde beginnt.
example-title-mid-market = Server für den Mittelstand
example-summary-mid-market = Ein großes Sprachmodell in drei Tagen an eigene Texte anpassen und die Ergebnisse archivieren.
example-title-nvl72-liquid = NVL72 mit Flüssigkühlung, 576 GPUs
example-summary-nvl72-liquid = Ein sehr großes Sprachmodell in vier Monaten trainieren, in acht wassergekühlten Racks.
example-title-university-tender = Hochschulausschreibung für CFD und KI
example-summary-university-tender = Strömungssimulation und gemeinsames KI-Training, in vier Racks und 90 kW, bei festem Budget.
example-title-shared-office = Ein Büro, vier Arten von Arbeit
example-summary-shared-office = Sechzig Personen durchsuchen Verträge, Anrufe werden Text, ein Modell lernt wöchentlich dazu.
example-title-bank-cluster = Gemeinsamer Cluster einer Bank
example-summary-bank-cluster = Ein Assistent für 20.000 Personen, ein Modell in 30 Tagen neu trainiert, Risikoläufe über Nacht.
example-title-upgrade = Aufrüstung zweier Server
example-summary-upgrade = Ein großes Sprachmodell für 40 Personen zugleich, auf den vorhandenen Servern.
example-login-server = Login-Server
example-bisection = Jobs werden so platziert, dass nur datenparalleler Verkehr zwischen Pods fließt.

## The summaries that projects made from the first release’s examples still hold

example-former-24576-gpu-roce-campus = 3.072 Server in acht Pods mit RoCE: volle Bandbreite innerhalb eines Pods, 7:1 zwischen den Pods.
example-former-256-gpu-infiniband = 32 DGX H100 an acht InfiniBand-Rails, mit gemeinsamem Storage, einer RoCE-Option und Ausbau auf 1.024 GPUs.
example-former-8x-h100 = Ein DGX H100 mit 2 TB RAM an drei Einspeisungen, sodass der Ausfall einer keine Leistung kostet.
example-former-entry = Ein Tower mit zwei RTX 4090 für eine kleine Firma: ein privater Assistent mit einem 13B-Modell.
example-former-latency-target = Ein 70B-Modell bei vier Anfragen pro Sekunde: das erste Token binnen einer Sekunde, danach 25 pro Sekunde.
example-former-mid-market = Ein Server mit vier L40S und ein Plattenarchiv, für das Adapter-Tuning eines 70B-Modells.
example-former-nvl72-liquid = Acht GB200-NVL72-Racks mit Flüssigkühlung, jedes eine NVLink-Domäne, verbunden über InfiniBand.
example-former-university-tender = CFD mit 200 Mio. Zellen und KI-Training in vier Racks zu 25 kW, 90 kW gesamt, mit festem Budget.
