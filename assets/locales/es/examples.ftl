# Los textos de los ejemplos.

example-title-24576-gpu-roce-campus = Campus RoCE, 24.576 GPU
example-summary-24576-gpu-roce-campus = Entrenar un modelo de lenguaje muy grande en 45 días, en un campus de 50 MW como máximo.
example-title-256-gpu-infiniband = Clúster de entrenamiento, 256 GPU
example-summary-256-gpu-infiniband = Entrenar un modelo de lenguaje grande en seis semanas y cuadruplicarlo en dos años.
example-title-8x-h100 = Servidor con 8 × H100
example-summary-8x-h100 = Entrenar un modelo de lenguaje pequeño en tres semanas, con un servidor en la sala actual.
example-title-brazil-office = Asistente de oficina en Brasil
example-summary-brazil-office = Un asistente privado para los contratos de veinte empleados, en la propia oficina, por 150.000 R$ con impuestos.
example-title-entry = Estación de trabajo básica
example-summary-entry = Un asistente privado para una empresa pequeña, en un equipo junto al escritorio.
example-title-latency-target = Inferencia con objetivo de latencia
example-summary-latency-target = Cuatro preguntas por segundo, respondidas por un modelo grande que empieza en un segundo.
example-title-mid-market = Servidor para empresa mediana
example-summary-mid-market = Adaptar un modelo de lenguaje grande a los textos propios en tres días y archivar el resultado.
example-title-nvl72-liquid = NVL72 con refrigeración líquida, 576 GPU
example-summary-nvl72-liquid = Entrenar un modelo de lenguaje muy grande en cuatro meses, en ocho racks refrigerados por agua.
example-title-university-tender = Licitación universitaria de CFD e IA
example-summary-university-tender = Simulación de fluidos y entrenamiento de IA, en cuatro racks y 90 kW, con presupuesto fijo.
example-title-shared-office = Una oficina, cuatro tipos de trabajo
example-summary-shared-office = Sesenta personas buscan en contratos, se transcriben llamadas y un modelo aprende cada semana.
example-title-bank-cluster = El clúster compartido de un banco
example-summary-bank-cluster = Un asistente para 20.000 personas, un modelo reentrenado en 30 días y riesgos por la noche.
example-title-upgrade = Ampliación de dos servidores
example-summary-upgrade = Un modelo de lenguaje grande para 40 personas a la vez, en los servidores que ya hay.
example-login-server = Servidor de acceso
example-bisection = Los trabajos se colocan de modo que solo el tráfico de paralelismo de datos cruce entre pods.

## The summaries that projects made from the first release’s examples still hold

example-former-24576-gpu-roce-campus = 3.072 servidores en ocho pods con RoCE: ancho de banda completo dentro de un pod y 7:1 entre pods.
example-former-256-gpu-infiniband = 32 DGX H100 en ocho rails InfiniBand, con almacenamiento compartido, una opción RoCE y ampliación a 1.024 GPU.
example-former-8x-h100 = Un DGX H100 con 2 TB de RAM y tres acometidas, para que perder una no reste velocidad.
example-former-entry = Una torre con dos RTX 4090 para una pequeña empresa: un asistente privado con un modelo de 13B.
example-former-latency-target = Un modelo de 70B a cuatro peticiones por segundo: el primer token en un segundo y después 25 por segundo.
example-former-mid-market = Cuatro L40S en un servidor, con un archivo en disco al lado, para ajustar un modelo de 70B con adaptadores.
example-former-nvl72-liquid = Ocho racks GB200 NVL72 con refrigeración líquida directa, cada uno un dominio NVLink, unidos por InfiniBand.
example-former-university-tender = CFD con 200 millones de celdas y entrenamiento de IA compartido, en cuatro racks de 25 kW, 90 kW en total, con presupuesto fijo.
