## Why a part does not go into a server

misfit-no-slot = The { $chassis } has no slot for the { $part }.
misfit-full = { $slots ->
        [0] The { $chassis } has no slot for the { $part }.
        [one] The { $chassis } has only one slot of the kind that the { $part } takes.
       *[other] The { $chassis } has only { $slots } slots of the kind that the { $part } takes.
    }
misfit-not-a-component = The { $part } does not go inside a server.
misfit-factory = The { $chassis } is built at the factory and is not sold with the { $part }.
misfit-gpu-form = { $form ->
        [sxm] The { $part } is an SXM module, and the { $chassis } has no SXM board.
        [oam] The { $part } is an OAM module, and the { $chassis } has no OAM board.
        [superchip] The { $part } is part of a superchip, which only a rack-scale system takes.
       *[pcie] The { $part } is a PCIe card, and the { $chassis } takes only GPU modules.
    }
misfit-gpu-width = The { $part } is { $width } slots wide. The { $chassis } has room for { $limit }.
misfit-gpu-power = The { $part } draws { $power }. A slot in the { $chassis } gives { $limit }.
misfit-gpu-liquid = The { $part } needs liquid cooling, which the { $chassis } lacks.
misfit-no-airflow = The { $part } has no fan, and the { $chassis } does not force air through it.
misfit-cpu-socket = The { $part } needs socket { $needs }. The { $chassis } has { $has }.
misfit-cpu-not-sold-alone = The { $part } is soldered to its board and is not sold on its own.
misfit-dimm-type = This server takes { $needs } memory.
misfit-dimm-kind = The { $cpu } takes only { $kind ->
        [registered] registered memory (RDIMM).
       *[unbuffered] unbuffered memory (UDIMM).
    }
misfit-ram-limit = The { $cpu } limits this server to { $limit } of memory.
misfit-drive-form = The { $chassis } has no bay of the size that the { $part } needs.

## Why a drop is refused

misfit-needs-server = Drop the { $part } into a server.
misfit-no-like-host = No server in the catalog holds { $count } × { $part } in place of these GPUs.
misfit-no-host = No server in the catalog takes the { $part }.
misfit-cable-is-derived = Cables are chosen for you from their length. Drag from one device to another to wire them.
misfit-wrong-kind = The { $part } cannot take its place: a server replaces a server, and a switch a switch.
misfit-unknown-part = No part has the id “{ $part }”.
misfit-not-a-server = No server has the id “{ $part }”.
misfit-not-a-switch = No switch has the id “{ $part }”.

## Why wiring is refused

misfit-already-wired = These are already wired together.
misfit-wire-to-itself = A single device cannot be wired to itself.
misfit-no-free-ports = No ports are free for another link.
misfit-no-servers = Select the servers that the fabric should join.
misfit-no-switch-for-technology = No switch in the catalog offers that technology to these adapters.
misfit-generated = A fabric generates these switches. Change the fabric, or detach it to edit them by hand.
misfit-built-in = { $part } is built into its server, and cannot be taken out.
misfit-would-replace = That server cannot take one { $part } beside the parts that it has.

## Why another edit is refused

misfit-gone = That is no longer in the design.
misfit-fewer-than-installed = Earlier phases install { $count }, and a later phase cannot have fewer.
misfit-split-count = Leave at least one server on each side of the split.
misfit-split-switches = Only a group of servers can be split.
misfit-not-racked-by-count = A number per rack can be set only for rack-mounted servers, and the { $part } is not one.
misfit-last-option = A project needs at least one option.
misfit-no-reason = Give a reason. The proposal prints it.
misfit-out-of-range = { $place } is { $found }, but must be from { $lowest } to { $highest }.
misfit-repeated = { $place } holds { $what } twice.
