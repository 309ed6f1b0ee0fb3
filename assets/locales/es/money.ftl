## The quote

bill-services = Servicios
bill-recurring = Soporte y suscripciones
bill-other = Otros conceptos
bill-owned = del cliente
bill-partly-owned = { $item } (más { $count } del cliente)
bill-free = sin cargo
bill-summary = Resumen
bill-all-items = Todos los conceptos
bill-category-discount = { $round ->
        [yes] Descuento, { $rate }
       *[no] Descuento
    }
bill-deal-discount = { $round ->
        [yes] Descuento global, { $rate }
       *[no] Descuento global
    }
bill-includes = Incluye { $tax }
bill-note-untaxed = Los precios no incluyen impuestos.
bill-note-rate = Los precios en dólares se convierten a { $rate } { $code } por dólar estadounidense.
bill-note-dated-rate = Los precios en dólares se convierten a { $rate } { $code } por dólar estadounidense, al cambio del { $date }.
bill-note-valid = Estos precios son válidos hasta el { $date }.
column-discount = Descuento
money-percent = { $number } %
money-tax = Impuesto
money-tax-rate = { $name }, { $rate }
money-tax-on = { $tax } (sobre: { $categories })
money-tax-except = { $tax } (excepto: { $categories })

extra-survey = Estudio del sitio
extra-installation = Instalación
extra-cabling = Cableado y etiquetado
extra-tuning = Ajuste de la red
extra-burn-in = Rodaje y pruebas de aceptación
extra-training = Formación del personal
extra-management = Gestión del proyecto
extra-software = Suscripción de software
extra-support = Contrato de soporte
extra-spares = Repuestos
extra-other = Otro concepto
extra-per-day = { $name }, por día
extra-per-node = { $name }, por servidor
extra-share = { $name }, { $share } del hardware
extra-yearly = { $item }, anual durante { $years ->
        [one] un año
       *[other] { $years } años
    }

## Figures and findings

figure-price-services = Servicios
figure-price-recurring = Soporte y suscripciones
figure-price-other = Otros conceptos
figure-price-discount = Descuento global
figure-price-taxes = Impuestos añadidos
figure-ownership = Costo de propiedad
figure-ownership-years = Años de uso
figure-ownership-purchase = Compra
figure-ownership-one-off = Compra, sin las líneas anuales
figure-ownership-works = Obras
figure-ownership-energy = Energía, con refrigeración
figure-ownership-space = Espacio de rack
figure-ownership-recurring = Soporte y suscripciones cotizados
figure-ownership-support = Otro soporte
figure-ownership-licences = Licencias
figure-ownership-staff = Personal
figure-ownership-residual = Valor residual
figure-prepaid = Soporte y suscripciones, aparte
figure-each-year = Cada año
figure-rack-month = Un rack durante un mes
figure-racks-rented = Racks
figure-months-in-year = Meses por año
figure-residual-share = Fracción residual
figure-hours-in-use = Fracción de horas en uso
figure-average-draw = Consumo medio
figure-yearly-energy = Energía al año, con refrigeración
figure-evidence = Este diseño
figure-gpus-owned = GPU
figure-used-gpu-hour = Costo por hora de GPU usada
figure-busy-hour = Una hora de todo el sistema, sin reposo
figure-idle-saving = Fracción de ese costo, pues el reposo consume menos
figure-owned-tokens = Costo por millón de tokens de salida, con reposo
figure-owned-month = Un mes en propiedad
figure-one-month = Un mes
figure-monthly-requests = Solicitudes al mes
figure-monthly-input = Tokens de entrada al mes
figure-monthly-output = Tokens de salida al mes
figure-api-month = Un mes en una API
figure-api-service = Un mes de este servicio en una API
figure-api-input = Cargo por la entrada
figure-api-cached = Cargo por la entrada en caché
figure-api-output = Cargo por la salida
figure-api-price = Precio de un millón de tokens
figure-api-million = Un millón de tokens
figure-api-input-share = Parte de la entrada
figure-api-fresh-tokens = Tokens de entrada nuevos
figure-api-cached-tokens = Tokens de entrada en caché

finding-renting-wins = La compra no se amortiza: conviene alquilar
finding-renting-wins-detail = Con un uso del { $utilisation } durante { $years ->
        [one] un año
       *[other] { $years } años
    }, una GPU propia cuesta { $owned } por hora, más que en la nube.
finding-unpriced-service = { $count ->
        [one] Un servicio no tiene precio
       *[other] { $count } servicios no tienen precio
    }
finding-unpriced-service-detail = El total es un mínimo hasta que todas las líneas de la oferta tengan precio.
finding-unquoted-fitting = El montaje de las piezas nuevas no está en el precio
finding-unquoted-fitting-detail = { $count ->
        [one] Un servidor existente recibe piezas nuevas
       *[other] { $count } servidores existentes reciben piezas nuevas
    }, y la oferta no tiene una línea de instalación.
fix-quote-fitting = Añadir una línea de instalación
checklist-buy-or-rent = Compare con el alquiler: pida un precio en la nube para las mismas GPU y acuerde cuántas horas trabajarán.

## Ownership

ownership-total = Total en { $years ->
        [one] un año
       *[other] { $years } años
    }
ownership-per-hour = Por hora de GPU usada
ownership-per-tokens = M de tokens, esta carga { $utilisation } del tiempo
ownership-per-expected-tokens = M de tokens, con el uso previsto
ownership-share = Parte
ownership-over-years = { $years ->
        [one] Un año
       *[other] { $years } años
    }
ownership-assumed = { $amount } (supuesto)
ownership-basis = El sistema trabaja una parte del tiempo, el { $utilisation }, y está en reposo el resto. El kWh cuesta { $tariff }, y un factor de { $pue } (el PUE) cubre la refrigeración.
ownership-indicative = La compra se valora a precios orientativos.
ownership-excludes = Quedan fuera: { $list }.
exclusion-works = obras
exclusion-space = espacio de rack
exclusion-support = soporte
exclusion-licences = licencias
exclusion-staff = personal
exclusion-taxes = impuestos
exclusion-financing = financiación
exclusion-inflation = variaciones de precio
exclusion-delay = tiempo de entrega e integración
verdict-buy = La compra se amortiza en { $months ->
        [one] un mes
       *[other] { $months } meses
    }
verdict-buy-detail = Frente a alquilar a { $rate } por hora de GPU el { $utilisation } del tiempo, comprar ahorra { $difference } en { $years ->
        [one] un año
       *[other] { $years } años
    } de vida útil.
verdict-rent = La compra no se amortiza: conviene alquilar
verdict-late-detail = A { $rate } por hora de GPU el { $utilisation } del tiempo, tardaría { $months } meses, más que la vida útil del hardware, de { $years ->
        [one] un año
       *[other] { $years } años
    }. Alquilar ahorra { $difference }.
verdict-never-detail = A { $rate } por hora de GPU el { $utilisation } del tiempo, el alquiler cuesta menos que la sola operación. Alquilar ahorra { $difference }.
verdict-open = Comprar o alquilar: aún es pronto para saberlo
verdict-open-detail = Frente a alquilar a { $rate } por hora de GPU, comprar cuesta más de lo que muestra el gráfico, porque faltan equipos, un precio o un dato de potencia.
ownership-chart = Comprar o alquilar
ownership-months = Meses
ownership-spent = Gasto acumulado
ownership-buy = Compra
ownership-buy-at-least = Compra, como mínimo
ownership-rent = Alquiler a { $rate }
ownership-month = Mes { $month }
ownership-rate = { $rate } por hora
ownership-in-use = Tiempo en uso
ownership-pays-in = { $months ->
        [one] 1 mes
       *[other] { $months } meses
    }
ownership-rent-instead = Alquilar
ownership-sensitivity = Plazo de amortización con otras tarifas de nube y otro uso
market-cloud-title = Como referencia: alquilar las GPU
market-cloud-month = A precios de mercado, alquilar las mismas GPU el { $utilisation } del tiempo costaría { $rent } al mes. El sistema propio cuesta { $own } al mes.
market-api = { $name }: { $price } al mes, sin impuestos ({ $provider }, precio de mercado del { $date }). { $offers ->
        [one] Es la única oferta conocida.
        [2] Es la más barata de dos ofertas; la otra es de { $high }.
       *[other] Es la intermedia de { $offers } ofertas, de { $low } a { $high }.
    }
market-cloud = { $name }: { $price } la hora bajo demanda, sin impuestos ({ $provider }, precio de mercado del { $date }). { $offers ->
        [one] Es la única oferta conocida.
        [2] Es la más barata de dos ofertas; la otra es de { $high }.
       *[other] Es la intermedia de { $offers } ofertas, de { $low } a { $high }.
    }
market-no-cloud = No se conoce un precio de mercado para alquilar la { $name }.
market-api-title = Como referencia: el mismo tráfico en una API
market-api-month = { $basis ->
        [expected] Con el uso previsto
       *[share] Con esta carga el { $utilisation } del tiempo
    }, una API cobraría { $api } al mes por la entrada y la salida. { $other_work ->
        [yes] El sistema propio cuesta { $own } al mes, lo que incluye sus demás trabajos.
       *[no] El sistema propio cuesta { $own } al mes.
    }
market-api-outcome = { $outcome ->
        [less] Es un { $share } menos que la API.
        [more] Es un { $share } más que la API.
        [alike] Es casi lo mismo.
       *[open] La comparación queda abierta.
    }
market-api-named = La API cobra { $price } por millón de tokens de salida.
market-api-date = Parte del cargo de la API se basa en precios de mercado del { $date }.
market-service = Servicio
market-input = Tokens de entrada
market-output = Tokens de salida
market-a-month = Al mes
market-tokens-at = { $tokens } a { $price }
market-per-million = Cada precio es por un millón de tokens.
market-typed = { $typed ->
        [input] El precio de la entrada se introdujo para este proyecto.
        [output] El precio de la salida se introdujo para este proyecto.
       *[both] Ambos precios se introdujeron para este proyecto.
    }
market-cached = Su entrada en caché se cobra a { $price }.
market-no-api = { $name }: no se conoce un precio de mercado para este modelo y esta longitud de entrada.
market-no-traffic = { $name }: su tráfico se desconoce, porque no funciona en este sistema.

## The proposal and the spreadsheet

proposal-ownership = Costo de propiedad
proposal-ownership-total = Comprar el sistema y operarlo durante { $years ->
        [one] un año
       *[other] { $years } años
    } cuesta { $amount }.
proposal-ownership-hour = Equivale a { $amount } por cada hora de trabajo de una GPU.
proposal-ownership-tokens = Con la carga indicada, y contando las horas inactivas, un millón de tokens de salida cuesta { $amount }.
proposal-warning-expired = La oferta ya ha vencido.
csv-owned = Del cliente
csv-discount = Descuento (%)

## The Price view

price-quote = Oferta
price-ownership = Costo total
price-terms = Condiciones
price-currency = Moneda
price-rate = 1 USD equivale a
price-rate-help = El catálogo está en dólares estadounidenses. El tipo de cambio y su fecha aparecen en la oferta.
price-rate-wanted = Escriba el tipo de cambio para pasar a { $code }. También se convierten los importes que haya escrito.
price-rate-date = Fecha del cambio
price-valid-until = Válida hasta
price-date-form = DD/MM/AAAA
price-not-a-date = «{ $typed }» no es una fecha. Escriba el día, el mes y el año, como en 31/01/2027.
price-days = { $days } días
price-discounts = Descuentos
price-deal = Global
price-target = Total deseado
price-target-help = Ajusta el descuento global para que el total, con impuestos, sea este.
price-target-above = El total ya es inferior, sin ningún descuento global.
price-target-unpriced = Ponga precio a todas las líneas antes de fijar un total.
price-by-category = Por categoría
price-taxes = Impuestos
price-add-tax = Añadir impuesto
price-remove-tax = Quitar este impuesto
price-tax-name = Nombre
price-tax-rate = Tasa
price-tax-added = Añadido
price-tax-embedded = Incluido
price-tax-embedded-help = Los precios suben de modo que el { $rate } de cada uno sea este impuesto.
price-tax-on = Se aplica a
price-add-line = Añadir concepto
price-total-taxed = Total con impuestos
price-total-untaxed = Total sin impuestos
price-click-a-line = Haga clic en una línea para cambiar su precio o su descuento.
price-indicative = Orientativo
price-missing = { $count ->
        [one] Falta 1 precio
       *[other] Faltan { $count } precios
    }
price-list = Precio de lista
price-list-help = Por unidad, antes de descuentos e impuestos. Si queda vacío, se usa el del catálogo.
price-credit-help = Un precio negativo es un abono, por ejemplo por un equipo usado. Tributa como cualquier otra línea.
price-follows-dollar = Son { $amount } dólares estadounidenses, y sigue el tipo de cambio.
price-line-discount = Descuento de la línea
price-owned = El cliente ya tiene
price-owned-help = Los equipos del cliente ocupan puertos, espacio y energía, y no cuestan nada. Las piezas que se les añadan después se cobran.
price-owned-part-help = Cuántas de estas piezas, en los servidores del cliente, ya son suyas. Las demás se cobran.
price-of-all = de { $count }
price-everywhere = El precio y el descuento valen en todo este proyecto.
price-show-part = Ver ficha técnica
price-description = Descripción
price-charge = Se cobra
price-charge-fixed = A precio fijo
price-charge-day = Por día
price-charge-node = Por unidad
price-charge-share = En porcentaje
price-day-count = Días
price-share = Porcentaje del hardware
price-yearly = Se repite cada año
price-years-quoted = Años cotizados
price-every-option = En toda opción
price-remove-line = Quitar esta línea
ownership-breakdown = Desglose del gasto
verdict-none = ¿Comprar o alquilar?
verdict-none-detail = Escriba lo que cobra una nube por una hora de una GPU similar, y el gráfico mostrará cuándo se amortiza la compra.
running-title = Costos de operación
running-in-use-help = La fracción de todas las horas, incluidas noches y fines de semana, en que trabajan las GPU.
running-cloud = Hora en nube
running-cloud-help = Lo que pagaría el cliente por alquilar una GPU similar durante una hora, con los mismos impuestos.
running-market = De mercado
running-api-input = API, M de entrada
running-api-input-help = Lo que paga el cliente a un proveedor de API por un millón de tokens de entrada, en caché o no, con los mismos impuestos. Vale para todos los modelos servidos.
running-api = API, M de salida
running-api-help = Lo que paga el cliente a un proveedor de API por un millón de tokens de salida, con los mismos impuestos.
running-tariff = Precio del kWh
running-tariff-help = La refrigeración se cuenta mediante el PUE.
running-works = Obras
running-works-help = Circuitos, tuberías y obra civil que se pagan una vez y no figuran en la oferta.
running-space = Rack, al mes
running-space-help = El alquiler sin electricidad ni refrigeración, que ya se cuentan.
running-support = Soporte/año
running-support-help = Aparte del soporte de la oferta, que se cuenta todos los años.
running-licences = Licencias/año
running-licences-help = Aparte de las suscripciones de la oferta, que se cuentan todos los años.
running-staff = Personal/año
running-staff-help = Las personas que mantienen el sistema en marcha.
running-residual = Valor residual
running-left-out = Excluido
running-pue = El PUE del sitio es { $pue }. Se ajusta en la pestaña Racks.

## What the client must not see

bar-client-view = Vista cliente
bar-client-view-help = Los costos, los márgenes y las notas están ocultos. Haga clic para editarlos en la pestaña Precio.
bar-private-view = Costos visibles
bar-private-view-help = Haga clic antes de que el cliente vea la pantalla.
command-save-for-client = Guardar copia para el cliente…
file-client-title = Guardar una copia para el cliente
file-name-client = { $project } (copia del cliente)
file-client-saved = Se guardó { $name } sin costos, márgenes ni notas
file-client-same = Ese es el archivo del propio proyecto, y se perderían sus costos y notas. Elija otro nombre.
private-title = Costos y notas
private-badge = Oculto al cliente
private-summary = { $uncosted ->
        [0] Margen { $margin }
       *[other] Margen parcial { $margin }
    }
private-cost = Costo
private-unit-cost = Costo unitario
private-in-dollars = Este costo está en USD
private-revenue = Ingreso neto
private-landed = Costo en destino
private-profit = Beneficio
private-margin = Margen
private-markup = Recargo
private-set-margin = Precio con margen de
private-set-markup = Precio con recargo de
private-reprice = Fijar las líneas con costo a
private-uplift = Margen o recargo
private-apply = Fijar precios
private-landing = Flete y aranceles
private-landing-help = Se suman al costo de todos los equipos.
private-floor = Margen mínimo
private-supplier = Precios del proveedor hasta
private-notes = Notas internas
private-no-costs = Haga clic en una línea de la oferta para escribir su costo. Ninguna exportación incluye costos ni notas.
private-uncosted = { $count ->
        [one] Una línea no tiene costo o precio, y queda fuera de estas cifras.
       *[other] { $count } líneas no tienen costo o precio, y quedan fuera de estas cifras.
    }
private-below-floor = El margen está por debajo de su mínimo del { $floor }
private-loss = { $count ->
        [one] Una línea se vende con pérdida
       *[other] { $count } líneas se venden con pérdida
    }
private-outlives = La oferta dura más que los precios del proveedor, que vencen el { $date }
private-earned = Ingreso neto de impuestos de { $revenue } sobre un costo en destino de { $cost }: beneficio de { $profit } y margen del { $margin }.
cli-help-costs = Muestra también el costo y el margen, que el cliente no debe ver
cli-help-fail = Mostrar el diseño tras el fallo de un equipo de este grupo, o de `feed`, `ups` o `coolant-unit`
