## The menu, and the question for a file

export-bill-xlsx = Bill of materials for Excel…
export-bill-csv = Bill of materials as CSV…
export-cables-xlsx = Cable schedule for Excel…
export-cables-csv = Cable schedule as CSV…
export-diagram-svg = Diagram as SVG…
export-diagram-drawio = Diagram for draw.io…
export-netbox = Import set for NetBox…
export-slurm = Topology for Slurm…
file-kind-xlsx = Excel workbook
file-kind-drawio = draw.io diagram
file-kind-zip = ZIP archive
file-kind-conf = Slurm configuration
file-name-netbox = { $project } - NetBox

## Inside the files. The name of a sheet has at most 31 characters.

export-sheet-bill = Bill of materials
export-sheet-cables = Cable schedule
export-page-design = Design
export-page-racks = Racks

## NetBox

netbox-guide =
    Import these files into NetBox in the order of their numbers, each on the
    Import page of its kind of object. Skip a file that has no rows, and remove
    the rows of any site, manufacturer, role or device type that you already have.
    Interfaces find their device by name alone, so no other site may have devices
    of the same names. Only cabled ports are listed, as cage/link: match them to
    the vendor's labels before you print cable labels.
netbox-assumed = The racks and power feeds are assumed. Confirm them with the site.
netbox-manager = Ports are reserved for it, but it is not in the bill of materials.
netbox-unplaced = { $count ->
        [one] { $first } overlaps another device or does not fit in its rack, so it has no position.
       *[other] { $count } devices, from { $first } on, overlap others or do not fit in their racks, so they have no position.
    }

## Slurm

slurm-heading = Written by Rackwright. In slurm.conf, give the nodes these names and set:
slurm-rails =
    Switches that serve the same nodes or leaves count as one, named after the first.
    Slurm ignores this file if topology.yaml exists.
slurm-blocks = To schedule by switch instead, set TopologyPlugin=topology/tree
    and use these lines in place of those above.
project-prefix = Prefix for names
project-prefix-help = It starts each device’s name in the exports, so that two projects can share one NetBox.
cli-help-prefix = What the names of devices start with, in place of the project’s prefix
figure-price-drawn = What is drawn
figure-price-not-drawn = Storage and networks that are missing
bill-note-missing = The price leaves out { $pieces }, which a cluster needs.
finding-incomplete = The cluster cannot be ordered yet
finding-incomplete-detail = Not every server has { missing-piece }, so the price is only a lower bound.
slurm-no-nodes = The design has no servers that run jobs, so the topology is empty.
slurm-islands = The compute network leaves the servers in { $count } separate sets, and Slurm will not run a job across them.

## About

notices-title = Third-party licences

## Autosave

recovery-failed = Autosave failed, and will try again after each edit. { $cause }
