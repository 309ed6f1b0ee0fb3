## The cover

proposal-kind = Proposal
proposal-budgetary = Budgetary proposal
proposal-title = { $gpus ->
        [0] Computing system
       *[other] { $servers ->
            [one] { $racks ->
                [0] GPU workstation
               *[other] { $gpus }-GPU system
            }
           *[other] { $gpus }-GPU cluster
        }
    }
proposal-squares = { $each ->
        [one] Each square is one GPU.
       *[other] Each square is { $each } GPUs.
    }
proposal-for = Prepared for
proposal-by = Prepared by
proposal-option = Option
proposal-phase-month = (as extended in month { $month })
proposal-date = Date
proposal-contents = Contents
proposal-annexes = Annexes
proposal-equipment = The equipment in detail
proposal-cover = Cover page
proposal-page = { $date } · Page { $page } of { $pages }

## Summary

proposal-summary = Summary
proposal-empty = The design has no equipment yet.
proposal-hosts = { $form ->
        [tower] { $count ->
            [one] one workstation
           *[other] { $count } workstations
        }
        [system] { $count ->
            [one] one rack-scale system
           *[other] { $count } rack-scale systems
        }
       *[server] { $count ->
            [one] one server
           *[other] { $count } servers
        }
    }
proposal-size = The design has { $hosts } with { $models }.
proposal-size-no-gpus = The design has { $models }, without GPUs.
proposal-besides = It also has { $list }.
proposal-size-no-servers = The design has switches, but no servers yet.
proposal-cpu-servers = { $count ->
        [one] One further server runs the CPU work.
       *[other] A further { $count } servers run the CPU work.
    }
proposal-other-servers = { $count ->
        [one] one supporting server
       *[other] { $count } supporting servers
    }
proposal-switches = { $count ->
        [one] one switch
       *[other] { $count } switches
    }
proposal-network-failures = When a switch or a link fails
proposal-advice-in-short = Our checks also give this advice: { $list }.
proposal-power = The equipment draws { $typical } under a typical load and { $maximum } at most.
proposal-power-partly = The equipment’s maximum power is at least { $maximum }; the draw of some parts is unknown.
proposal-price-indicative = At indicative prices, the offer comes to { $total }.
proposal-price-quoted = The offer comes to { $total }.
proposal-price-unknown = The hardware has not been priced yet.
proposal-key-gpus = { $count ->
        [one] GPU
       *[other] GPUs
    }
proposal-key-servers = { $count ->
        [one] Server
       *[other] Servers
    }
proposal-outcome = What it will do
proposal-budgets = How the budgets stand

## The system

proposal-system = The system
proposal-memory = In all, there is { $vram } of GPU memory and { $ram } of system memory.
proposal-unified-memory = { proposal-memory } Where a GPU shares its memory with the processor, both figures count it.
proposal-diagram-note = Each card stands for a group of like devices, and each line for all the links between two groups.
proposal-pods = Pods
proposal-pods-lead = The compute network has { $count } pods, each with its own leaves and spines. A pod holds up to { $servers } servers in { $racks ->
        [one] one rack
       *[other] { $racks } racks
    }.
proposal-role = Role
proposal-model = Model
proposal-maximum-each = Maximum power, each
proposal-each-server = { $count ->
        [one] { $name }
       *[other] { $name }: { $count } of this build
    }
proposal-supporting = Supporting servers
proposal-build = Each has
proposal-at-a-glance = At a glance

## Performance

proposal-performance = Performance
proposal-performance-lead = These figures are estimates for the hardware and links as designed, not guarantees. The likely range of each is in brackets, and is shaded on its curve.
proposal-estimates = These are estimates, not guarantees. The likely range is in brackets.
proposal-runs-on = The work runs on { $hardware }{ $count ->
        [0] { "" }
       *[other] , linked by { $links }
    }.
proposal-oversubscribed = { $name } (oversubscribed { $ratio })
proposal-replicas = The model is served by { $replicas }.
proposal-goal-targets = That { $verdict ->
        [met] meets
       *[missed] misses
    } the targets.
proposal-goal-spare = That misses the targets with a server down, although it meets them with every server up.
proposal-test-load = Load
proposal-test-load-method = Run { $name }, with { $input } tokens in and { $output } out{ $spare ->
        [yes] , and one server switched off
       *[no] {""}
    }.
proposal-test-users = { $count ->
        [one] one user
       *[other] { $count } users
    } served
proposal-test-requests = { $count ->
        [one] 1 request/s
       *[other] { $count } requests/s
    } sustained
proposal-test-latency-method = { $statistic ->
        [p99] Take the 99th percentile over the same run.
       *[mean] Take the mean over the same run.
    }
proposal-test-service-note = Load and latency limits are the client’s own targets. The mean and the 50th, 95th and 99th percentiles of each latency are to be recorded.
proposal-goal-rate = That { $verdict ->
        [met] reaches
       *[missed] falls short of
    } the goal of { $goal } { per-day }.
proposal-goal-deadline = That { $verdict ->
        [met] is within
       *[missed] misses
    } the goal of { $goal }.
proposal-goal-doubt = The slow end of the range would miss it.

## Networks and storage. $network is compute, storage or management.

proposal-networks = Networks
proposal-networks-storage = Networks and storage
proposal-network-shape = The { $network } network joins { $hosts ->
        [one] one host
       *[other] { $hosts } hosts
    } over { $technology }, { $tiers ->
        [0] back to back and without a switch
        [1] through { $switches ->
            [one] one switch
           *[other] { $switches } switches
        }
        [2] through { $switches } switches in two tiers
        [3] through { $switches } switches in three tiers
       *[other] through { $switches } switches in { $tiers } tiers
    }.
proposal-network-open = It is non-blocking: the links between its switches carry all that the hosts can send.
proposal-network-uneven = No switch is oversubscribed, but the wiring is uneven, so some paths may be narrower than others.
proposal-network-blocking = Its narrowest tier is oversubscribed { $ratio }, so traffic that crosses it may have to wait.
proposal-network-islands = It falls into { $count } islands that cannot reach each other.
proposal-subnet-manager = A server runs its subnet manager.
proposal-failures = When something fails
proposal-failures-lead = Each row supposes one failure. A stranded GPU has no path left on that network, and the bandwidth is what remains between the others.
proposal-failures-unmanaged = An unmanaged GPU still computes, but its server cannot be administered remotely.
proposal-worst-failures-lead = These failures of one device or one power feed cost the most. The work is predicted again on what remains, until the repair is made.
proposal-cables = Cables and optics
proposal-cables-lead = Lengths follow the floor plan, with an allowance for trays and slack.
proposal-cables-loose = Lengths are assumed, because the equipment stands outside any rack.
proposal-roce = RoCE tuning sheet, { $network } network
proposal-roce-lead = These values are starting points, to be tuned on site. Headroom is for one port and one lossless priority. ECN marking starts at the lower queue depth and reaches the stated probability at the upper.
proposal-storage = Storage
proposal-storage-rate = The GPUs need to read { $need }, and storage can deliver { $read } to them.
proposal-storage-none = The GPUs need to read { $need }, and the design has no shared storage to deliver it.
proposal-storage-usable = Usable space is after RAID and before the file system takes its share.
proposal-storage-tiers = The table adds up the drives of all servers, with or without GPUs.

## The site

proposal-site = Site sheet
proposal-heat = All of that power becomes heat, up to { $heat }.
proposal-heat-all = All of it becomes heat, which the cooling must remove.
proposal-site-assumed = The room has not been described to us, so the circuits and the cooling below are assumed and must be confirmed.
proposal-electrician = For the electrician
proposal-electrician-outlet = Each free-standing machine needs an earthed circuit of its own: { $circuit }. The largest load is { $current }, for hours at a time. Please confirm the breaker, the wiring and the socket before delivery.
proposal-electrician-ups = A UPS draws more than its load while it recharges, so size its circuit by its maker’s data.
proposal-electrician-pdu = The PDUs are rated for { $pdu }, but the { $feed } feed sets the limit; order them with a plug to match it.
proposal-balance = { $phases ->
        [three] The currents are those of the busiest line, with the cords spread over the three phases as evenly as they go, and over each PDU’s banks.
       *[one] The currents assume that the load is balanced over each PDU’s banks.
    } An electrician must confirm the circuits before installation.
proposal-rack = The rack
proposal-rack-holds = Everything fits in one rack, which holds { $contents }.
proposal-racks = Racks
proposal-racks-lead = { $kinds ->
        [one] All { $racks } racks are alike.
       *[other] The { $racks } racks are of { $kinds } kinds, and like racks are shown once.
    } The figures are for one rack at maximum load.
proposal-racks-left-out = The remaining kinds of rack are listed in the table, but not drawn.
proposal-elevations = { $count ->
        [one] Rack elevation
       *[other] Rack elevations
    }
proposal-floor = Floor plan
proposal-buildings = The racks stand in { $count } buildings, { $apart } apart along the cable route.

## Findings

proposal-findings = Findings and checks
proposal-errors = { $count ->
        [0] The design has no open errors.
        [one] The design has one open error, which must be resolved before ordering.
       *[other] The design has { $count } open errors, which must be resolved before ordering.
    }
proposal-other-findings = Our checks also noted { $list }.
proposal-warnings = { $count ->
        [one] one warning
       *[other] { $count } warnings
    }
proposal-advice = { $count ->
        [one] one piece of advice
       *[other] { $count } pieces of advice
    }
proposal-accepted-count = { $count ->
        [one] one accepted risk
       *[other] { $count } accepted risks
    }
proposal-concerns = Concerns: { $subject }.
proposal-remedy = Remedy: { $fix }.
proposal-accepted-badge = Accepted
proposal-accepted = Accepted: { $reason }
proposal-accepted-bare = Accepted, with no reason given.
proposal-checks = What was checked
proposal-checklist = Before you order

## Price and assumptions

proposal-price = Price
proposal-assumptions = Assumptions
proposal-assumptions-lead = The sizing rests on the margins and rules of thumb below.
proposal-to-confirm = Some figures of these parts are unverified or assumed, and should be confirmed with the supplier: { $list }.
proposal-assumption = Assumption
proposal-value = Value
proposal-changed = { $value } (usually { $usual })
proposal-doubts = Figures to confirm with the supplier
proposal-doubts-lead = An unverified figure has been checked against no source. An assumed one is an estimate that stands in for the vendor’s.
proposal-all-figures = all figures
proposal-doubt = To confirm
proposal-unverified = Unverified: { $fields }.
proposal-assumed = Assumed: { $fields }.
proposal-field-architecture = Architecture
proposal-field-asic = Switch chip
proposal-field-endurance = Endurance
proposal-field-gpu-forms = GPU form factors
proposal-field-idle-power = Idle power
proposal-field-in-network-reduction = In-network reduction
proposal-field-kind = Type
proposal-field-lanes = Lanes
proposal-field-own-ports = Built-in ports
proposal-field-part-number = Part number
proposal-field-subnet-manager = Subnet manager
proposal-field-threads = Threads

## Before it goes out

proposal-warning-errors = { $count ->
        [one] The design has one open error, which the proposal prints.
       *[other] The design has { $count } open errors, which the proposal prints.
    }
proposal-warning-requirements = The design fails { $count ->
        [one] one requirement
       *[other] { $count } requirements
    } that the client stated.
proposal-warning-indicative = Some prices are indicative or assumed, and are marked as such.
proposal-warning-unverified = { $count ->
        [one] One part has
       *[other] { $count } parts have
    } unverified figures, which the proposal lists.
proposal-warning-characters = The font lacks { $count ->
        [one] one character, which is printed as a box
       *[other] { $count } characters, which are printed as boxes
    }: { $characters }
