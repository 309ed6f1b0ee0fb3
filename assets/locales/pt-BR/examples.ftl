# The examples' own words, as their files have them.

example-title-24576-gpu-roce-campus = Campus RoCE, 24.576 GPUs
example-summary-24576-gpu-roce-campus = Treinar um modelo de linguagem muito grande em 45 dias, em um campus de até 50 MW.
example-title-256-gpu-infiniband = Cluster de treinamento, 256 GPUs
example-summary-256-gpu-infiniband = Treinar um modelo de linguagem grande em seis semanas e quadruplicar isso em dois anos.
example-title-8x-h100 = Servidor com 8 × H100
example-summary-8x-h100 = Treinar um modelo de linguagem pequeno em três semanas, com um servidor na sala existente.
example-title-brazil-office = Assistente para escritório
example-summary-brazil-office = Um assistente privado de contratos para vinte funcionários, por até R$ 150.000 com impostos.
example-title-entry = Workstation de entrada
example-summary-entry = Um assistente privado para uma pequena empresa, em um computador ao lado da mesa.
example-title-latency-target = Inferência com meta de latência
example-summary-latency-target = Quatro perguntas por segundo, respondidas por um modelo grande que começa em um segundo.
example-title-mid-market = Servidor de médio porte
example-summary-mid-market = Adaptar um modelo de linguagem grande aos textos da empresa em três dias e arquivar o resultado.
example-title-nvl72-liquid = NVL72 a líquido, 576 GPUs
example-summary-nvl72-liquid = Treinar um modelo de linguagem muito grande em quatro meses, em oito racks resfriados a água.
example-title-university-tender = Licitação universitária: CFD e IA
example-summary-university-tender = Simulação de fluidos e treinamento de IA, em quatro racks e 90 kW, com orçamento fixo.
example-title-shared-office = Um escritório, quatro tipos de trabalho
example-summary-shared-office = Sessenta pessoas pesquisam contratos, ligações viram texto e um modelo aprende toda semana.
example-title-bank-cluster = O cluster compartilhado de um banco
example-summary-bank-cluster = Um assistente para 20.000 pessoas, um modelo retreinado em 30 dias e cálculos de risco à noite.
example-title-upgrade = Atualização de dois servidores
example-summary-upgrade = Um modelo de linguagem grande para 40 pessoas ao mesmo tempo, nos servidores que já existem.
example-login-server = Servidor de login
example-bisection = Os jobs são alocados de modo que só o tráfego de paralelismo de dados passe entre pods.

## The summaries that projects made from the first release’s examples still hold

example-former-24576-gpu-roce-campus = 3.072 servidores em oito pods RoCE: banda plena dentro de cada pod e 7:1 entre eles.
example-former-256-gpu-infiniband = 32 DGX H100 em oito rails InfiniBand, com storage, opção em RoCE e expansão para 1.024 GPUs.
example-former-8x-h100 = Um DGX H100 com 2 TB de RAM, em três circuitos, para que perder um não custe velocidade.
example-former-entry = Uma torre com duas RTX 4090 para uma pequena empresa: assistente privado com um modelo de 13B.
example-former-latency-target = Um modelo de 70B a quatro requisições por segundo: primeiro token em 1 s, depois 25 por segundo.
example-former-mid-market = Quatro L40S e um arquivo em discos, para o ajuste de um modelo de 70B com adaptadores.
example-former-nvl72-liquid = Oito racks GB200 NVL72 com refrigeração líquida, cada um com seu domínio NVLink, em InfiniBand.
example-former-university-tender = CFD com 200 milhões de células e treino de IA, em quatro racks de 25 kW, 90 kW ao todo, com verba fixa.
