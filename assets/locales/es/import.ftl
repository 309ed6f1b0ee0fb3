## Why a file cannot be imported. Each is a clause for file-unread.

import-too-many-cells = supera el límite de { $limit } celdas
import-too-many-entries = el libro supera el límite de { $limit } partes
import-unpacks-large = descomprimido supera el límite de { $limit } MiB
import-not-xlsx = no es un libro de cálculo, o está dañado; guárdelo de nuevo como XLSX o CSV
import-column-cost-currency = Moneda del coste
import-reading = Leyendo el archivo…
import-remembered = Se usaron sus respuestas a la última lista con este formato.
import-forget = Empezar de nuevo
import-which-column = ¿Qué columna es { $role ->
        [cost] el coste
        [currency] la moneda del precio
       *[price] el precio del cliente
    }?
import-only-costs = Ninguna: son mis costes
import-which-amounts = ¿A qué corresponden estos importes?
import-amounts-each = Una pieza
import-amounts-total = Toda la cantidad de la fila
import-which-configuration = ¿Es esta oferta el precio de un sistema?
import-configuration-sum = Sumar sus filas
import-configuration-skip = Omitirla
import-change = Cambio
import-total-change = El total pasa de { $old } a { $new } ({ $change }).
import-doubted = Precios muy distintos de los actuales: { $count }. Cada uno conserva un aviso privado hasta que lo confirme en la vista Precio.
import-is-part = Es { $part }
import-no-table = no tiene filas con una columna de componente y otra de precio
import-json-syntax = en la línea { $line }, columna { $column }, el texto no es JSON válido
import-json-short = el JSON termina antes de tiempo, en la línea { $line }, columna { $column }; el archivo parece truncado
import-json-deep = en la línea { $line }, columna { $column }, el anidamiento supera el límite de 128 niveles

## Importing in the window

import-prices = Importar lista de precios…
import-model = Importar config.json de un modelo…
import-bandwidth = Importar salida de nccl-tests…
import-prices-title = Importar lista de precios
import-model-title = Importar modelo
import-bandwidth-title = Importar ancho de banda medido
import-files = Archivos compatibles
import-failed = No se ha importado nada
import-unknown-file = { $name } no es ninguno de los archivos que lee Rackwright: un proyecto, una biblioteca de componentes, una lista de precios (CSV, XLSX, XLS o ODS), el config.json de un modelo o la salida de nccl-tests.

## Price lists

import-prices-short = Importar precios…
import-sheet = Hoja
import-column-part = Componente
import-column-price = Precio de lista
import-column-cost = Costo
import-column-currency = Moneda
import-no-column = Ninguna columna
import-currency-stated = La indicada, o { $code }
import-costs-hidden = También se importan los costos. La vista cliente los oculta.
import-choose-part = Elija la columna que identifica los componentes.
import-choose-price = Elija la columna de precios.
import-which-mark = ¿Cómo escribe los números esta lista?
import-mark-point = 1,234.56 (punto decimal)
import-mark-comma = 1.234,56 (coma decimal)
import-which-currency = ¿De qué moneda se trata?
import-some-unstated = Unos importes indican la moneda y otros no. Elija la moneda de los demás.
import-which-rate = La lista tiene importes en { $code } y el proyecto está en { $own }.
import-rate = Convertir 1 { $code } en
import-matched = Reconocidas ({ $count })
import-left-out = Omitidas ({ $count })
import-row = Fila
import-in-list = En la lista
import-price-now = Precio actual
import-price-new = Precio nuevo
import-not-billed = No están en este diseño, pero se guardan por si se añaden
import-row-text = Fila { $row }: { $part }
import-no-match = Elegir una pieza del diseño
import-own-part = Añadir como pieza propia…
private-unconfirmed = El precio importado de { $part } es muy distinto del anterior.
private-confirm = El precio es correcto
proposal-warning-unconfirmed = Precios importados muy distintos de los anteriores y aún sin confirmar: { $count }.
cli-row-left-out = { $cause }, así que se omitió
cli-settle-column = { $cause }; elija una con --{ $role }-column, o indique none
cli-settle-totals = { $cause }; indique cuál con --amounts each o --amounts total
cli-settle-configuration = { $cause }; súmelas con --configuration sum u omítalas con --configuration skip
cli-help-currency-column = La columna de monedas, por su encabezado o letra, o none
cli-help-amounts = Si los importes son por pieza o por toda la cantidad de la fila, cuando la lista no lo aclara
cli-help-configuration = Si las filas de un servidor configurado se suman como su precio o se omiten
cli-help-remember = Guardar estas respuestas para otras listas con el mismo formato
cli-help-confirm = Aceptar el recuento, aunque no se entendieran algunas claves
cli-help-run = Qué ejecución del registro se toma, desde 1
cli-unconfirmed-count = { $warnings } Por eso el recuento puede ser erróneo. Indique el publicado con --parameters, o acéptelo con --confirm.
import-unassign = Deshacer mis elecciones de componente
import-unpriced = Sin precio
import-more-rows = Filas que no se muestran: { $count }
import-prices-accept = Importar { $count } { $count ->
        [one] fila
       *[other] filas
    }
import-prices-done = Precios importados para { $count } { $count ->
        [one] componente
       *[other] componentes
    }

## Clauses about one row of a price list

import-row-clash = la fila { $row } da para «{ $part }» un importe distinto del de la fila { $other }
import-row-overlong = la fila { $row } sigue más allá de la columna { $column }; ponga entre comillas las celdas que contengan el separador
import-row-split = la fila { $row }, columna { $column }, parece contener un importe partido en dos por la coma; póngalo entre comillas o escríbalo con decimales y sin separador de miles
import-row-not-amount = la fila { $row }, columna { $column }, contiene «{ $cell }», que no es un importe
import-row-range = la fila { $row }, columna { $column }, contiene «{ $cell }», que es negativo o demasiado alto para un precio
import-row-ambiguous = la fila { $row }, columna { $column }, contiene el importe ambiguo «{ $cell }», que puede ser { $whole } o tener tres decimales
import-row-ambiguous-cost = la fila { $row }, columna { $column }, contiene un importe ambiguo, cuyas tres últimas cifras pueden ser decimales
import-row-shared-sign = la fila { $row }, columna { $column }, está en { $sign }, un símbolo común a varias monedas
import-row-currency = la fila { $row }, columna { $column }, no contiene un código de moneda
prices-row-formula = la fila { $row }, columna { $column } tiene una fórmula sin valor guardado; abra el libro en una hoja de cálculo y guárdelo de nuevo
prices-row-no-quantity = la fila { $row }, columna { $column } tiene un total, y la fila no tiene cantidad por la que dividirlo
prices-row-unit = la fila { $row }, columna { $column } da el precio por «{ $cell }», que no es un número de piezas
prices-row-zero = la fila { $row } indica cero para «{ $text }», y eso no es un precio
prices-row-accessory = la fila { $row } («{ $text }») parece un accesorio, un repuesto o un servicio para { $part }
prices-row-holder = la fila { $row } («{ $text }») parece un servidor o una placa que contiene { $part }
prices-row-bare = la fila { $row } («{ $text }») parece un chasis vacío, y { $part } se cotiza como sistema completo
prices-row-configured = la fila { $row } («{ $text }») parece un sistema completo, y { $part } se cotiza sin sus piezas
prices-row-several = la fila { $row } («{ $text }») parece dar el precio de varias unidades de { $part }
prices-row-used = la fila { $row } («{ $text }») ofrece { $part } de segunda mano
prices-row-unclear = la fila { $row } («{ $text }») podría ser { $part }, pero su texto no lo aclara
prices-row-base = la fila { $row } es solo la base de { $part }, cuya configuración llega hasta la fila { $last }
prices-row-summed = las filas { $row } a { $last } se sumaron para dar el precio de un { $part }
prices-row-option = la fila { $row } («{ $text }») es parte de la configuración de { $part }
prices-far-below = la fila { $row } pone «{ $part }» a menos de un tercio de su precio actual
prices-far-above = la fila { $row } pone «{ $part }» a más del triple de su precio actual
prices-ask-rivals = las columnas { $columns } son ambiguas, pues cualquiera podría ser la correcta
prices-ask-unknown = las columnas { $columns } contienen importes, y no todas dicen qué son
prices-ask-net = la columna { $columns } es un precio con descuento, y puede ser lo que paga usted y no el cliente
prices-ask-title = la lista dice ser de precios de compra, así que la columna { $columns } puede ser su coste
prices-ask-swapped = en las columnas { $columns }, el coste supera al precio, así que los encabezados pueden estar cambiados
prices-ask-currency-column = las columnas { $columns } contienen monedas, y no está claro cuál es la del precio
prices-ask-totals = la columna { $columns } podría ser el precio de una pieza o de toda la cantidad de la fila
prices-ask-configuration = las filas { $row } a { $last } configuran un { $part }, y la primera sola no es su precio
prices-lower-is-cost = La columna { $column } es el precio más bajo, así que se tomó como su coste, que el cliente nunca ve.
prices-net-as-price = La columna { $column } se tomó como precio del cliente sin impuestos. Compruebe que no es lo que paga usted.
prices-taxed-as-price = La columna { $column } incluye impuestos, y el proyecto le añade los suyos.
prices-column-unread = La columna { $column } también contiene importes, y no se leyó.
import-locked-workbook = tiene contraseña o está dañado; guárdelo sin contraseña o como CSV

## Models

import-model-none = no es el config.json de un modelo, pues no tiene hidden_size ni num_hidden_layers
import-model-two-stacks = describe un codificador con decodificador, y solo se dimensionan modelos de solo decodificador
import-model-missing = la clave { $key } falta o es cero
import-model-invalid = la clave { $key } contiene { $found }, que no es una cantidad posible
import-model-unknown-type = El tipo de modelo «{ $name }» es desconocido. Se ha calculado como un transformer corriente a partir de las claves conocidas; compruebe el número de parámetros.
import-model-unknown-layers = Estos tipos de capa son desconocidos y se han contado como atención completa: { $kinds }.
import-model-short-list = El archivo describe { $listed } de sus { $layers } capas. Se supone que las demás siguen el patrón.
import-model-unread = No se han entendido estas claves, que pueden alterar las cifras: { $keys }.
import-model-sparse = La atención dispersa no se modela, así que los contextos largos pueden tardar menos de lo previsto.
import-log-cut = El registro lista { $listed } rangos, pero sus dos anchos de banda muestran que corrieron { $gpus } GPU.
import-log-same-name = Varios servidores del registro comparten nombre. Los números de dispositivo se repiten, así que se contaron { $servers }.
import-log-other-gpu = La prueba corrió en { $found }, y este diseño tiene { $gpu }.
import-log-other-share = La prueba usó { $found } GPU de cada servidor, y los de este diseño tienen { $gpus }, así que cruzó otra parte de los adaptadores. Ejecútela en todas las GPU.
import-log-one-domain = Las GPU de la prueba caben en un dominio NVLink de { $gpus }, así que pudo no cruzar la red. Ejecútela en más de un dominio.
import-log-too-fast = El resultado supera el doble de lo que llevan los puertos de un servidor en este diseño, así que la prueba cruzó otros enlaces, como NVLink.
import-model-vision = El codificador de imágenes no se cuenta.
import-model-vision-sized = No se cuenta el codificador de imágenes, de unos { $billions } mil millones de parámetros.
import-model-audio = El codificador de audio no se cuenta.
import-model-draft = No se cuentan las capas opcionales de predicción de varios tokens.
import-model-quantised = Los pesos publicados están cuantizados ({ $method }). Cada carga elige su propia precisión.
import-model-name = Nombre
import-model-count = Corregir el recuento
import-model-count-help = El archivo no indica el total, así que se ha calculado. Si conoce el correcto, el ancho de los bloques feed-forward o de los expertos se ajusta a él.
import-count-impossible = Un modelo con esta arquitectura no puede tener ese número de parámetros: solo la atención y los embeddings ya tienen más.
import-use = Usarlo para
import-use-instead = En lugar de { $model } ({ $kind })
import-use-serving = Una nueva carga de inferencia
import-use-finetuning = Una nueva carga de ajuste fino
import-use-training = Una nueva carga de entrenamiento
import-use-later = Nada por ahora
import-model-replaces = Sustituye al modelo del proyecto que tiene este nombre.
import-model-accept = Añadir el modelo
import-model-done = { $name } ya está entre los modelos del proyecto
import-model-forget = Quitar de la lista
caveat-model-partly-understood = No se ha entendido parte de la configuración de este modelo, así que su tamaño y su caché están sin verificar.
model-parameters = Parámetros
model-active = Activos por token
model-experts = { $active } de { $all } por token
model-sliding = { $count } con ventana de { $window }
model-uncached = { $count } sin caché
model-attention = Cabezas de atención
model-grouped = { $heads } · { $cached } para claves y valores
model-latent = { $heads } · caché latente
model-cache = Caché de 16 bits para { $context } tokens
model-state = Estado fijo por secuencia

## Measured bandwidth

import-log-none = no es una salida de nccl-tests, pues ninguna tabla tiene las columnas algbw y busbw
import-log-no-rows = la prueba no tiene ninguna fila con un busbw utilizable
import-log-failed = la línea { $line } informa de valores erróneos; la prueba falló y su velocidad no significa nada
import-log-wrong = informa de valores erróneos; la prueba falló y su velocidad no significa nada
import-log-other-test = { $name } no muestra el ancho de banda de los enlaces de un servidor; ejecute all_reduce_perf o all_gather_perf
import-log-split = los ranks se dividieron en grupos; repita la prueba con todos en uno solo
import-log-one-gpu = la prueba se ejecutó en una sola GPU y no cruzó ningún enlace
import-log-tiny = su mayor mensaje tiene { $bytes } bytes, lo que mide latencia; repita la prueba con -e 1G o más
import-log-small = El mayor mensaje tiene solo { $mebibytes } MiB, así que los enlaces pueden ser más rápidos. Una prueba con -e 1G o más lo aclararía.
import-log-unfinished = El registro termina antes de la comprobación final de la prueba y puede estar truncado.
import-run = Ejecución
import-bus-bandwidth = Caudal de bus con mensajes de { $size }
import-test = Prueba
import-test-gpus = GPU en la prueba
import-test-servers = Servidores en la prueba
import-to-be-said = No consta en el registro
import-measured-on = Medido en
import-measured-on-note = La medición sustituye al ancho de banda supuesto en todas las opciones que tengan estos enlaces.
import-network = Red
import-port-rate = Todos los puertos de un servidor
import-gpu = GPU
import-gpu-links = Enlaces entre las GPU
import-direct-links = Directos, como NVLink
import-other-links = Este diseño tiene otros enlaces ({ $links }), así que sus previsiones no cambiarán.
import-bandwidth-accept = Usar la medición
import-bandwidth-done = La medición ya se aplica a { $links }
import-bandwidth-short = Importar registro…
tested-heading = Ancho de banda medido
tested-direct = enlaces directos de la { $gpu }
tested-pcie = PCIe con la { $gpu }
tested-summary = { $rate } en { $test } de { $size }, con { $gpus } GPU en { $servers } { $servers ->
        [one] servidor
       *[other] servidores
    }
tested-in-use = Sustituye al ancho de banda supuesto.
tested-unused = Sin uso: ninguna carga de esta opción cruza estos enlaces.
tested-remove = Quitar la prueba
tested-pair = Un all-reduce entre dos servidores puede ir más rápido que entre varios, así que un clúster mayor puede quedar por debajo.
tested-pair-capped = Entre dos servidores, un all-reduce puede superar la velocidad de los puertos. Con más no ocurre, así que las previsiones usan { $ceiling }.
tested-capped = El resultado supera lo que un anillo puede mover por estos puertos, así que las previsiones usan { $ceiling }.
caveat-tested = La medición del cliente sustituye al ancho de banda supuesto de { $links }: { $result }.
figure-tested-network = Ancho de banda medido entre servidores
figure-tested-server = Ancho de banda medido dentro del servidor
figure-tested-bus = Caudal de bus en nccl-tests
figure-tested-senders = Tráfico que sale del servidor, en GPU
figure-tested-ceiling = Techo de un anillo, al 96 % de la velocidad de los puertos

## The command line

cli-help-model = Muestra lo que se entiende de un config.json de Hugging Face o añade el modelo a un proyecto
cli-help-prices = Muestra lo que se entiende de una lista de precios o la aplica a un proyecto
cli-help-bandwidth = Muestra el resultado de nccl-tests o lo aplica a las previsiones de un proyecto
cli-help-into = El proyecto que se modifica
cli-help-config = La configuración del modelo
cli-help-context = Tokens de la secuencia en caché; por defecto, la más larga del modelo
cli-help-parameters = El número real de parámetros, si el calculado es erróneo
cli-help-model-name = El nombre del modelo
cli-help-workload = La carga que recibe el modelo, desde 1
cli-help-list = La lista de precios, en CSV o XLSX
cli-help-list-costs = Muestra también los costos, que el cliente no debe ver
cli-help-sheet = La hoja del libro
cli-help-part-column = La columna de componentes, por título o letra
cli-help-price-column = La columna de precios de lista, o none
cli-help-cost-column = La columna de costos, o none
cli-help-decimal = El separador decimal de importes ambiguos, como 1.234
cli-help-currency = La moneda de los importes que no indican ninguna; por defecto, la del proyecto
cli-help-rate = Cuánto vale una unidad de otra moneda en la del proyecto
cli-help-log = La salida de nccl-tests, en texto o JSON
cli-help-test = La prueba, si el registro no indica ninguna o indica varias
cli-help-test-gpus = Las GPU de la prueba, si el registro no las enumera
cli-help-test-servers = Los servidores de la prueba, si el registro no los enumera
cli-help-remove-tests = Quita los anchos de banda medidos del proyecto
cli-no-such-workload = El proyecto no tiene una carga { $number } que use un modelo.
cli-not-a-currency = se espera un código de tres letras, como EUR
cli-not-a-rate = se esperan un código y un tipo de cambio, como EUR=1.08
cli-no-such-sheet = ninguna hoja llamada «{ $name }» contiene una tabla
cli-no-such-column = no tiene ninguna columna «{ $name }»; sus columnas son { $columns }
cli-column-needed = falta una columna entre { $columns }; indíquela con --{ $role }-column
cli-settle-number = { $cause }; decídalo con --decimal point o --decimal comma
cli-settle-currency = { $cause }; indique cuál con --currency
cli-row-unpriced = fila { $row }: «{ $part }» no tiene precio y se ha omitido
cli-row-unmatched = fila { $row }: «{ $part }» no se ha reconocido, pues ningún componente tiene ese id o nombre
cli-row-unsure = fila { $row }: «{ $part }» no se ha reconocido; escriba el id del componente deseado ({ $parts })
cli-one-sheet = De las hojas { $sheets }, solo se ha leído { $sheet }. Elija otra con --sheet.
cli-no-prices = Ninguna fila da precio a un componente conocido; el proyecto no ha cambiado. { $first }
cli-currency-needed = Unos importes indican la moneda y otros no. Indique la de los demás con --currency ({ $codes }).
cli-rate-needed = La lista tiene importes en { $code } y la moneda del proyecto es { $own }. Indique el cambio con --rate { $code }=TIPO.
cli-bandwidth = Prueba: { $test }; GPU: { $gpus }; servidores: { $servers }; busbw con { $size }: { $rate }
cli-no-such-test = El registro no tiene esa ejecución.
import-model-confirm = El recuento coincide con la ficha del modelo
import-model-defaults = deja los tamaños de su modelo de lenguaje { $name } a los valores por defecto de una biblioteca; importe el config.json de ese modelo
import-model-encoder = Es un codificador. No guarda caché ni escribe texto.
cli-several-runs = El registro tiene { $count } ejecuciones, y se leyó la { $number }. Elija otra con --run o --test.
cli-ranks-unknown = El registro no enumera todos sus ranks. Indique las cantidades con --gpus y --servers.
cli-test-unknown = El registro no indica la prueba. Indíquela con --test.
cli-nothing-tested = La opción actual del proyecto no tiene servidores con GPU a cuyos enlaces aplicar la prueba.
