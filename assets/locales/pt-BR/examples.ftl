# The examples' own words, as their files have them.

example-title-24576-gpu-roce-campus = Campus RoCE, 24.576 GPUs
example-summary-24576-gpu-roce-campus = 3.072 servidores em oito pods RoCE: banda plena dentro de cada pod e 7:1 entre eles.
example-title-256-gpu-infiniband = Cluster de treinamento, 256 GPUs
example-summary-256-gpu-infiniband = 32 DGX H100 em oito rails InfiniBand, com storage, opção em RoCE e expansão para 1.024 GPUs.
example-title-8x-h100 = Servidor com 8 × H100
example-summary-8x-h100 = Um DGX H100 com 2 TB de RAM, em três circuitos, para que perder um não custe velocidade.
example-title-brazil-office = Assistente para escritório
example-summary-brazil-office = Um assistente privado de contratos para vinte funcionários, por até R$ 150.000 com impostos.
example-title-entry = Workstation de entrada
example-summary-entry = Uma torre com duas RTX 4090 para uma pequena empresa: assistente privado com um modelo de 13B.
example-title-latency-target = Inferência com meta de latência
example-summary-latency-target = Um modelo de 70B a quatro requisições por segundo: primeiro token em 1 s, depois 25 por segundo.
example-title-mid-market = Servidor de médio porte
example-summary-mid-market = Quatro L40S e um arquivo em discos, para o ajuste de um modelo de 70B com adaptadores.
example-title-nvl72-liquid = NVL72 a líquido, 576 GPUs
example-summary-nvl72-liquid = Oito racks GB200 NVL72 com refrigeração líquida, cada um com seu domínio NVLink, em InfiniBand.
example-title-university-tender = Licitação universitária: CFD e IA
example-summary-university-tender = CFD com 200 milhões de células e treino de IA, em quatro racks de 25 kW, 90 kW ao todo, com verba fixa.
example-login-server = Servidor de login
example-bisection = Os jobs são alocados de modo que só o tráfego de paralelismo de dados passe entre pods.
