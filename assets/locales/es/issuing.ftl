## The cover of an issued proposal, and the unpriced volume

issuing-technical-volume = Volumen técnico, sin precios
issuing-reference = { $number } · Revisión { $revision }
issuing-reference-recalculated = { $number } · Revisión { $revision }, recalculada
issuing-reference-draft = { $number } · Borrador de la revisión { $revision }
issuing-supply = Alcance del suministro
issuing-supply-lead = Estos son los equipos que suministraríamos. Los precios se entregan por separado.
issuing-supply-owned = Del cliente, fuera de nuestro suministro

## Requirements

issuing-requirements = Requisitos
issuing-requirements-lead = El diseño se ha dimensionado para lo siguiente. Lo que no nos ha indicado consta como supuesto.
issuing-work = El trabajo
issuing-work-lead = Las estimaciones y las pruebas de aceptación valen para el trabajo tal como se describe aquí.
job-tokens = Tokens de entrenamiento
issuing-assumed = Qué hemos supuesto
issuing-assumed-lead = Aún no tenemos respuesta sobre estos puntos. Le rogamos que corrija los que no sean ciertos, porque el diseño puede cambiar con ellos.

## Delivery and acceptance

issuing-delivery-lead = El sistema se entrega una vez superadas las siguientes pruebas, cuyos límites se derivan de este diseño.
issuing-step = Etapa
issuing-step-done = Concluye cuando
issuing-step-who = Responsable
issuing-client = Cliente
issuing-supplier = Proveedor
issuing-both = Ambos
issuing-step-order = Pedido
issuing-step-order-done = La oferta está firmada y los plazos de entrega, confirmados.
issuing-step-site = Sitio listo
issuing-step-site-done = Hay espacio, circuitos y refrigeración para { $power }.
issuing-step-installation = Instalación
issuing-step-installation-done = Los equipos están conectados y encendidos, y su software está configurado.
issuing-tests = Pruebas de aceptación
issuing-test = Prueba
issuing-test-method = Método
issuing-test-limit = Criterio
issuing-test-gpus = Inventario
issuing-test-gpus-method = Contar las GPU que detecta el controlador, todas con el mismo firmware en cada modelo.
issuing-test-gpus-limit = { $count ->
        [one] una GPU
       *[other] { $count } GPU
    }
issuing-test-links = Enlaces: { $network }
issuing-test-links-method = Contar los enlaces de host activos a plena velocidad.
issuing-test-links-limit = { $count ->
        [one] un enlace
       *[other] { $count } enlaces
    }
issuing-test-bus = Ancho de banda de bus, { $gpus } GPU
issuing-test-bus-method = Ejecutar un all-reduce de { $size } con nccl-tests o equivalente.
issuing-test-workload = Rendimiento
issuing-test-workload-method = Ejecutar la carga de trabajo especificada: { $name }.
issuing-test-tokens = { $amount } tokens/s
issuing-test-images = { $amount } imágenes/s
issuing-test-runs = { $amount } ejecuciones al día
issuing-test-storage = Almacenamiento
issuing-test-storage-method = Leer archivos grandes en todos los servidores GPU a la vez.
issuing-test-power = Potencia
issuing-test-power-method = Medir el consumo de todos los equipos durante el rodaje.
issuing-test-burn-in = Rodaje
issuing-test-burn-in-method = Operar a plena carga sin errores de memoria no corregidos, caídas de enlace ni limitación térmica.
issuing-test-hours = { $hours } horas
issuing-tests-note = Los límites de ancho de banda y de rendimiento son el extremo inferior del rango del 80 % de cada estimación. Cerca de uno de cada diez sistemas en buen estado puede quedar por debajo, así que un incumplimiento exige ajustar y repetir la prueba.

## Terms and signatures

issuing-terms = Condiciones y firmas
issuing-terms-scope = Esta oferta cubre solo los conceptos que enumera. Las cifras de rendimiento son estimaciones, no garantías. Lo que figura como supuesto se acuerda con el pedido.
issuing-terms-valid = La oferta es válida hasta el { $date }.
issuing-terms-budgetary = Sus precios son orientativos y deben confirmarse antes de hacer el pedido.
issuing-terms-risks = Con su firma, el cliente acepta estos riesgos: { $risks }.
issuing-sign-for = Por { $name }
issuing-sign-client = Por el cliente
issuing-sign-supplier = Por el proveedor
issuing-sign-line = Nombre, fecha y firma

## Annexes

issuing-compliance = Matriz de cumplimiento
issuing-compliance-lead = El diseño cumple { $met } de { $count ->
        [one] 1 requisito
       *[other] { $count } requisitos
    }. Un requisito que no se ha podido evaluar no cuenta como cumplido.
issuing-clause = N.º
issuing-sources = Fórmulas y referencias
issuing-sources-lead = A continuación se calcula cada cifra principal. Las operaciones se leen de izquierda a derecha, como en una calculadora.
issuing-figure = Cifra
issuing-working = Cálculo
issuing-result = Resultado
issuing-term = { $label } ({ $value })
issuing-part-sources = Origen de los datos de los componentes
issuing-no-source = Para estas piezas no tenemos un documento del fabricante que citar.
issuing-engine = Calculado con Rackwright { $version }.

## The Proposal view

tab-proposal = Propuesta
issuing-laying-out = Componiendo las páginas…
issuing-page = Página { $page } de { $pages }
issuing-pages = { $count ->
        [one] una página
       *[other] { $count } páginas
    }
issuing-hint = Haga clic en un párrafo para reescribirlo.
issuing-before = Antes de enviarla
issuing-nothing-open = No hay errores abiertos y todos los precios están cotizados.
issuing-no-errors = No hay errores abiertos.
issuing-document = Documento
issuing-preset = Extensión
issuing-preset-automatic = Automática
issuing-preset-short = Breve
issuing-preset-full = Completa
issuing-preset-unpriced = Omitir precios
issuing-unpriced-help = El volumen técnico de una licitación, completo: el alcance del suministro sustituye al precio.
issuing-paper = Papel
issuing-paper-a4 = A4
issuing-paper-letter = Carta
issuing-language = Idioma
issuing-units = Unidades
issuing-as-window = De la ventana
issuing-metric = Métricas
issuing-us = EE. UU.
issuing-sections = Secciones
issuing-locked-errors = Los errores abiertos se imprimen siempre.
issuing-locked-prices = El volumen técnico omite todas las secciones con precios.
issuing-firm = Su empresa
issuing-firm-note = Los proyectos nuevos parten de estos datos. Cada proyecto guarda su propia copia.
issuing-firm-name = Nombre
issuing-firm-colour = Color
issuing-firm-terms = Condiciones generales
issuing-firm-use = Usar datos guardados
issuing-colour-refused = «{ $typed }» no es un color. Escriba seis dígitos hexadecimales, como #1F4FC4.
issuing-logo-choose = Elegir logo
issuing-logo-remove = Quitar logo
issuing-logo-kind = Imagen PNG o JPEG
issuing-logo-unread = No se pudo leer { $name }: { $cause }
issuing-logo-heavy = El logo ocupa más de { $limit }. Guarde una copia más pequeña.
issuing-logo-large = El logo mide más de { $limit } píxeles de ancho o de alto. Guarde una copia más pequeña.
issuing-logo-damaged = El logo no es una imagen PNG o JPEG legible.
issuing-rewrite = Reescribir párrafo
issuing-rewrite-named = Reescribir: { $text }
issuing-your-text = Su texto
issuing-generated = Según el diseño actual
issuing-keep = Dejar mi texto
issuing-restore = Restaurar
issuing-rewritten = Reescrito
issuing-stale = Cifras cambiadas
issuing-stale-detail = El diseño ha cambiado desde que escribió esto. Compare su texto con las cifras de abajo.
issuing-warning-stale = Han cambiado las cifras de { $count ->
        [one] un párrafo reescrito
       *[other] { $count } párrafos reescritos
    }.
issuing-warning-money = Un texto que ha escrito menciona una moneda, aunque este volumen no debería incluir precios.
issuing-revisions = Revisiones
issuing-number = Número
issuing-issue = Emitir revisión { $revision }
issuing-issued = Revisión { $revision } · { $date }
issuing-not-issued = Al emitir se registran la fecha y las cifras, para mostrar los cambios posteriores.
issuing-unchanged = Nada ha cambiado desde la revisión { $revision }.
issuing-changed = Cambios desde la revisión { $revision }
issuing-change = { $name }: { $before } → { $after }
issuing-change-gpus = GPU
issuing-change-servers = Servidores
issuing-change-racks = Racks
issuing-change-errors = Errores abiertos
issuing-change-engine = Versión de Rackwright
issuing-change-other = Se ha editado el diseño o el texto, pero las cifras principales son las mismas.
issuing-change-slight = Las cifras solo difieren en dígitos que no se imprimen.
issuing-recalculated = Nadie ha editado la revisión { $revision }, pero esta versión de Rackwright calcula para ella cifras distintas de las emitidas.
issuing-export-anyway = Exportar igualmente
issuing-review = Abrir la propuesta
issuing-check-page = Ver página { $page }
issuing-empty = Aún no hay nada que proponer
issuing-empty-advice = Pida sugerencias a partir de los requisitos o arrastre un servidor al diseño. Las páginas aparecen aquí.
