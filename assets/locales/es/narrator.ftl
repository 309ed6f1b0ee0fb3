## Amounts

amount-unknown = sin dato
amount-at-least = al menos { $amount }
unit-tokens = { $amount } tokens
unit-token-rate = { $amount } tokens/s

## Names. $network is compute, storage, management, in-band or out-of-band.

name-gpu-server = Servidor GPU
name-rack-scale-system = Sistema de rack completo
name-workstation = Estación de trabajo
name-storage-server = Servidor de datos
name-cpu-server = Servidor CPU
name-management-server = Servidor de gestión
name-switch = { $network ->
        [storage] Switch de datos
        [management] Switch de gestión
        [in-band] Switch en banda
        [out-of-band] Switch fuera de banda
       *[compute] Switch
    }
name-office-switch = Switch de oficina
name-leaf = { $network ->
        [storage] Leaf de datos
        [management] Leaf de gestión
        [in-band] Leaf en banda
        [out-of-band] Leaf fuera de banda
       *[compute] Leaf
    }
name-spine = { $network ->
        [storage] Spine de datos
        [management] Spine de gestión
        [in-band] Spine en banda
        [out-of-band] Spine fuera de banda
       *[compute] Spine
    }
name-core = { $network ->
        [storage] Core de datos
        [management] Core de gestión
        [in-band] Core en banda
        [out-of-band] Core fuera de banda
       *[compute] Core
    }
name-in-plane = { $name }, plano { $plane }
name-missing-group = Equipo ausente
name-project = Proyecto
name-site = Sitio
name-links = Enlaces
name-bundle = { $from } a { $to }
name-bundle-within = { $from }, conexión directa
name-network = Red { $network ->
        [storage] de almacenamiento
        [management] de gestión
        [in-band] en banda
        [out-of-band] fuera de banda
       *[compute] de cómputo
    }
name-rack = Rack { $number }
name-workload = Carga { $number }
name-more = { $count } más
name-compute = Cómputo
name-storage = Almacenamiento
name-management = Gestión
name-infiniband = InfiniBand
name-roce = RoCE
name-ultra-ethernet = Ultra Ethernet
name-ethernet = Ethernet

## How far a figure can be trusted

basis-entered = Indicado
basis-measured = Medido
basis-published = Publicado
basis-derived = Derivado
basis-second-hand = De terceros
basis-assumed = Supuesto
basis-unverified = Sin verificar

## Rows of "why this number?"

step-about = { $label } ({ $about })
step-at-most = ≤
step-at-least = ≥
