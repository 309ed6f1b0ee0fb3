## What went wrong with a file. $cause is one of the clauses below.

file-unread = No se puede leer { $file }: { $cause }.
file-unwritten = No se puede escribir { $file }: { $cause }.
file-text-unread = No se puede leer el texto: { $cause }.
file-at = en la línea { $line }, columna { $column }, { $cause }
file-not-found = el archivo no existe
file-no-folder = la carpeta no existe
file-no-permission = el permiso está denegado
file-read-only = es de solo lectura
file-is-folder = es una carpeta
file-disk-full = el disco está lleno
file-system-error = el sistema indica «{ $detail }»
file-too-large = supera el límite de { $limit } MiB
file-empty = está vacío
file-changed-meanwhile = otro programa lo modificó mientras se ejecutaba este comando; ejecútelo de nuevo
file-busy = otro comando todavía lo está modificando; inténtelo de nuevo cuando termine
file-not-text = no es un archivo de texto o está dañado
file-not-utf8 = el texto no es UTF-8 válido; guárdelo de nuevo con esa codificación
file-not-a-project = no es un proyecto de Rackwright
file-newer-format = tiene el formato { $found }, de un Rackwright más reciente, y esta versión lee hasta el formato { $known }
file-out-of-range = { $place } vale { $found }, pero debe estar entre { $lowest } y { $highest }
file-repeated = { $place } contiene { $what } dos veces
file-unknown-field = no existe el campo «{ $found }»; aquí los campos son { $known }
file-unknown-choice = no existe el valor «{ $found }»; aquí los valores son { $known }
file-missing-field = falta el campo «{ $field }»
file-repeated-field = el campo «{ $field }» aparece dos veces
file-expected-price = se espera un importe como "1234.50"
file-not-a-date = se espera una fecha como 2026-12-25, y «{ $found }» no lo es
file-not-base64 = se espera un logotipo en Base64
file-ends-early = el texto termina antes de tiempo; es probable que el archivo esté truncado
file-expected-comma = falta una coma o un paréntesis de cierre
file-expected-count = se espera un número entero dentro del rango del campo
file-expected-number = se espera un número
file-expected-flag = se espera true o false
file-expected-text = se espera un texto entre comillas dobles
file-expected-name = se espera un nombre
file-expected-colon = faltan los dos puntos
file-expected-bracket = se espera un paréntesis de apertura
file-unclosed-quote = hay unas comillas sin cerrar
file-trailing-text = hay texto tras el final del proyecto
file-text-unwritten = No se puede escribir la exportación: { $cause }.
file-not-a-folder = ya existe un archivo con ese nombre
file-too-deep = hay más de { $limit } niveles de paréntesis anidados
file-too-many-links = el diseño tiene { $found } enlaces, y una exportación enumera como máximo { $limit }
file-too-many-rows = tendría { $found } filas, y una hoja admite { $limit }; expórtelo en CSV
file-syntax = el texto no es RON válido ({ $detail })
file-missing-columns = en el encabezado { $count ->
        [one] falta la columna
       *[other] faltan las columnas
    } { $names }

## Cells of a table that cannot be read

sheet-ambiguous = la columna { $column } contiene "{ $cell }", que puede ser { $one } o { $other }; escríbalo sin separador de miles o con un cuarto decimal
sheet-repeated-column = hay dos columnas llamadas { $column } y no coinciden
sheet-overlong-row = la fila tiene más celdas que el encabezado; ponga entre comillas las celdas que contengan el separador

## Exported tables

csv-section = Sección
csv-group = Grupo
csv-part = Componente
csv-part-number = Referencia
csv-description = Descripción
csv-length = Longitud (m)
csv-quantity = Cantidad
csv-unit-price = Precio unitario ({ $currency })
csv-total = Total ({ $currency })
csv-price-basis = Origen del precio
csv-indicative = orientativo
csv-assumed = supuesto
csv-quoted = cotizado
csv-unpriced = sin precio
csv-cable = Cable
csv-network = Red
csv-from-device = Equipo de origen
csv-from-rack = Rack de origen
csv-from-cage = Jaula de origen
csv-from-port = Puerto de origen
csv-to-device = Equipo de destino
csv-to-rack = Rack de destino
csv-to-cage = Jaula de destino
csv-to-port = Puerto de destino
csv-speed = Velocidad (Gb/s)
csv-pieces = Piezas
csv-from-module = Módulo de origen
csv-to-module = Módulo de destino
csv-uplink = uplink
csv-fabric-manager = Gestor de red
csv-from-group = Grupo de origen
csv-to-group = Grupo de destino

## A measure of a field that is beyond its limits

place-count = el número de { $path }
place-devices = el número de equipos en { $path }
place-bytes = el tamaño de { $path } en bytes
place-capitals = el número de mayúsculas en { $path }
place-embedded = la suma de { $path } incluida en un precio
place-alike = el número de piezas iguales en { $path }
