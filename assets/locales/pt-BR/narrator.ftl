## Amounts

amount-unknown = desconhecido
amount-at-least = ao menos { $amount }
unit-tokens = { $amount } tokens
unit-token-rate = { $amount } tokens/s

## Names. $network is compute, storage, management, in-band or out-of-band.

name-gpu-server = Servidor GPU
name-rack-scale-system = Sistema de rack inteiro
name-workstation = Workstation
name-storage-server = Servidor de storage
name-cpu-server = Servidor CPU
name-management-server = Servidor de gerência
name-switch = { $network ->
        [storage] Switch de armazenamento
        [management] Switch de gerência
        [in-band] Switch in-band
        [out-of-band] Switch out-of-band
       *[compute] Switch
    }
name-office-switch = Switch do escritório
name-leaf = { $network ->
        [storage] Leaf de armazenamento
        [management] Leaf de gerência
        [in-band] Leaf in-band
        [out-of-band] Leaf out-of-band
       *[compute] Leaf
    }
name-spine = { $network ->
        [storage] Spine de armazenamento
        [management] Spine de gerência
        [in-band] Spine in-band
        [out-of-band] Spine out-of-band
       *[compute] Spine
    }
name-core = { $network ->
        [storage] Core de armazenamento
        [management] Core de gerência
        [in-band] Core in-band
        [out-of-band] Core out-of-band
       *[compute] Core
    }
name-in-plane = { $name }, plano { $plane }
name-missing-group = Equipamento ausente
name-project = Projeto
name-site = Local
name-links = Links
name-bundle = { $from } – { $to }
name-bundle-within = { $from }, ligação direta
name-network = Rede de { $network ->
        [storage] armazenamento
        [management] gerência
        [in-band] gerência in-band
        [out-of-band] gerência out-of-band
       *[compute] computação
    }
name-rack = Rack { $number }
name-workload = Carga { $number }
name-more = mais { $count }
name-compute = Computação
name-storage = Armazenamento
name-management = Gerência
name-infiniband = InfiniBand
name-roce = RoCE
name-ultra-ethernet = Ultra Ethernet
name-ethernet = Ethernet

## How far a figure can be trusted

basis-entered = Informado
basis-measured = Medido
basis-published = Publicado
basis-derived = Derivado
basis-second-hand = De terceiros
basis-assumed = Presumido
basis-unverified = Não verificado

## Rows of "why this number?"

step-about = { $label } ({ $about })
step-at-most = ≤
step-at-least = ≥
