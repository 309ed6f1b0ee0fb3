# Los textos de los ejemplos.

example-title-24576-gpu-roce-campus = Campus RoCE, 24.576 GPU
example-summary-24576-gpu-roce-campus = 3.072 servidores en ocho pods con RoCE: ancho de banda completo dentro de un pod y 7:1 entre pods.
example-title-256-gpu-infiniband = Clúster de entrenamiento, 256 GPU
example-summary-256-gpu-infiniband = 32 DGX H100 en ocho rails InfiniBand, con almacenamiento compartido, una opción RoCE y ampliación a 1.024 GPU.
example-title-8x-h100 = Servidor con 8 × H100
example-summary-8x-h100 = Un DGX H100 con 2 TB de RAM y tres acometidas, para que perder una no reste velocidad.
example-title-brazil-office = Asistente de oficina en Brasil
example-summary-brazil-office = Un asistente privado para los contratos de veinte empleados, en la propia oficina, por 150.000 R$ con impuestos.
example-title-entry = Estación de trabajo básica
example-summary-entry = Una torre con dos RTX 4090 para una pequeña empresa: un asistente privado con un modelo de 13B.
example-title-latency-target = Inferencia con objetivo de latencia
example-summary-latency-target = Un modelo de 70B a cuatro peticiones por segundo: el primer token en un segundo y después 25 por segundo.
example-title-mid-market = Servidor para empresa mediana
example-summary-mid-market = Cuatro L40S en un servidor, con un archivo en disco al lado, para ajustar un modelo de 70B con adaptadores.
example-title-nvl72-liquid = NVL72 con refrigeración líquida, 576 GPU
example-summary-nvl72-liquid = Ocho racks GB200 NVL72 con refrigeración líquida directa, cada uno un dominio NVLink, unidos por InfiniBand.
example-title-university-tender = Licitación universitaria de CFD e IA
example-summary-university-tender = CFD con 200 millones de celdas y entrenamiento de IA compartido, en cuatro racks de 25 kW, 90 kW en total, con presupuesto fijo.
example-login-server = Servidor de acceso
example-bisection = Los trabajos se colocan de modo que solo el tráfico de paralelismo de datos cruce entre pods.
