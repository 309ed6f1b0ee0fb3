## Amounts

amount-unknown = unbekannt
amount-at-least = mindestens { $amount }
unit-tokens = { $amount } Token
unit-token-rate = { $amount } Token/s

## Names. $network is compute, storage, management, in-band or out-of-band.

name-gpu-server = GPU-Server
name-rack-scale-system = Rack-Scale-System
name-workstation = Workstation
name-storage-server = Storage-Server
name-cpu-server = CPU-Server
name-management-server = Management-Server
name-switch = { $network ->
        [storage] Storage-Switch
        [management] Management-Switch
        [in-band] In-Band-Switch
        [out-of-band] Out-of-Band-Switch
       *[compute] Switch
    }
name-office-switch = Büro-Switch
name-leaf = { $network ->
        [storage] Storage-Leaf
        [management] Management-Leaf
        [in-band] In-Band-Leaf
        [out-of-band] Out-of-Band-Leaf
       *[compute] Leaf
    }
name-spine = { $network ->
        [storage] Storage-Spine
        [management] Management-Spine
        [in-band] In-Band-Spine
        [out-of-band] Out-of-Band-Spine
       *[compute] Spine
    }
name-core = { $network ->
        [storage] Storage-Core
        [management] Management-Core
        [in-band] In-Band-Core
        [out-of-band] Out-of-Band-Core
       *[compute] Core
    }
name-in-plane = { $name }, Ebene { $plane }
name-missing-group = Fehlende Geräte
name-project = Projekt
name-site = Standort
name-links = Links
name-bundle = { $from } zu { $to }
name-bundle-within = { $from }, direkt verbunden
name-network = { $network ->
        [storage] Storage-Netz
        [management] Management-Netz
        [in-band] In-Band-Netz
        [out-of-band] Out-of-Band-Netz
       *[compute] Compute-Netz
    }
name-rack = Rack { $number }
name-workload = Workload { $number }
name-more = { $count } weitere
name-compute = Compute
name-storage = Storage
name-management = Management
name-infiniband = InfiniBand
name-roce = RoCE
name-ultra-ethernet = Ultra Ethernet
name-ethernet = Ethernet

## How far a figure can be trusted

basis-entered = Eingegeben
basis-measured = Gemessen
basis-published = Veröffentlicht
basis-derived = Abgeleitet
basis-second-hand = Sekundärquelle
basis-assumed = Annahme
basis-unverified = Unbestätigt

## Rows of "why this number?"

step-about = { $label } ({ $about })
step-at-most = ≤
step-at-least = ≥
