## Amounts

amount-unknown = unknown
amount-at-least = at least { $amount }
unit-tokens = { $amount } tokens
unit-token-rate = { $amount } tokens/s

## Names. $network is compute, storage, management, in-band or out-of-band.

name-gpu-server = GPU server
name-rack-scale-system = Rack-scale system
name-workstation = Workstation
name-storage-server = Storage server
name-cpu-server = CPU server
name-management-server = Management server
name-switch = { $network ->
        [storage] Storage switch
        [management] Management switch
        [in-band] In-band switch
        [out-of-band] Out-of-band switch
       *[compute] Switch
    }
name-office-switch = Office switch
name-leaf = { $network ->
        [storage] Storage leaf
        [management] Management leaf
        [in-band] In-band leaf
        [out-of-band] Out-of-band leaf
       *[compute] Leaf
    }
name-spine = { $network ->
        [storage] Storage spine
        [management] Management spine
        [in-band] In-band spine
        [out-of-band] Out-of-band spine
       *[compute] Spine
    }
name-core = { $network ->
        [storage] Storage core
        [management] Management core
        [in-band] In-band core
        [out-of-band] Out-of-band core
       *[compute] Core
    }
name-in-plane = { $name }, plane { $plane }
name-missing-group = Missing equipment
name-project = Project
name-site = Site
name-links = Links
name-bundle = { $from } to { $to }
name-bundle-within = { $from }, back to back
name-network = { $network ->
        [storage] Storage network
        [management] Management network
        [in-band] In-band network
        [out-of-band] Out-of-band network
       *[compute] Compute network
    }
name-rack = Rack { $number }
name-workload = Workload { $number }
name-more = { $count } more
name-compute = Compute
name-storage = Storage
name-management = Management
name-infiniband = InfiniBand
name-roce = RoCE
name-ultra-ethernet = Ultra Ethernet
name-ethernet = Ethernet

## How far a figure can be trusted

basis-entered = Entered
basis-measured = Measured
basis-published = Published
basis-derived = Derived
basis-second-hand = Second-hand
basis-assumed = Assumed
basis-unverified = Unverified

## Rows of "why this number?"

step-about = { $label } ({ $about })
step-at-most = ≤
step-at-least = ≥
