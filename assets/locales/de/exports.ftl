## The menu, and the question for a file

export-bill-xlsx = Stückliste für Excel…
export-bill-csv = Stückliste als CSV…
export-cables-xlsx = Kabelliste für Excel…
export-cables-csv = Kabelliste als CSV…
export-diagram-svg = Diagramm als SVG…
export-diagram-drawio = Diagramm für draw.io…
export-netbox = Importdateien für NetBox…
export-slurm = Topologie für Slurm…
file-kind-xlsx = Excel-Arbeitsmappe
file-kind-drawio = draw.io-Diagramm
file-kind-zip = ZIP-Archiv
file-kind-conf = Slurm-Konfiguration
file-name-netbox = { $project } - NetBox

## Inside the files. The name of a sheet has at most 31 characters.

export-sheet-bill = Stückliste
export-sheet-cables = Kabelliste
export-page-design = Entwurf
export-page-racks = Racks

## NetBox

netbox-guide =
    Importieren Sie diese Dateien in der Reihenfolge ihrer Nummern in NetBox, jede auf der
    Importseite ihrer Objektart. Überspringen Sie Dateien ohne Zeilen, und entfernen Sie die
    Zeilen der Standorte, Hersteller, Rollen und Gerätetypen, die Sie schon haben.
    Schnittstellen finden ihr Gerät allein über den Namen; kein anderer Standort darf also
    gleichnamige Geräte haben. Aufgeführt sind nur verkabelte Ports, als Buchse/Verbindung:
    Gleichen Sie sie vor dem Etikettendruck mit der Beschriftung des Herstellers ab.
netbox-assumed = Racks und Einspeisungen sind angenommen. Lassen Sie sie vor Ort bestätigen.
netbox-manager = Ports sind dafür reserviert, in der Stückliste steht er aber nicht.
netbox-unplaced = { $count ->
        [one] { $first } überlappt ein anderes Gerät oder passt nicht ins Rack und hat daher keine Position.
       *[other] { $count } Geräte, ab { $first }, überlappen andere oder passen nicht in ihre Racks und haben daher keine Position.
    }

## Slurm

slurm-heading = Von Rackwright erzeugt. Geben Sie den Knoten in slurm.conf diese Namen, und setzen Sie:
slurm-rails =
    Switches, die dieselben Knoten oder Leaves bedienen, zählen als einer und heißen wie der erste.
    Slurm ignoriert diese Datei, wenn es eine topology.yaml gibt.
slurm-blocks = Um stattdessen nach Switches zu planen, setzen Sie TopologyPlugin=topology/tree
    und nehmen diese Zeilen statt der obigen.
project-prefix = Präfix für Namen
project-prefix-help = Es steht in den Exporten vor jedem Gerätenamen, damit sich zwei Projekte eine NetBox teilen können.
cli-help-prefix = Womit Gerätenamen beginnen, anstelle des Präfixes im Projekt
figure-price-drawn = Was gezeichnet ist
figure-price-not-drawn = Fehlender Speicher und fehlende Netze
bill-note-missing = Im Preis fehlt, was ein Cluster braucht: { $pieces }.
finding-incomplete = Der Cluster ist noch nicht bestellbar
finding-incomplete-detail = Nicht jeder Server erreicht, was er braucht ({ missing-piece }). Der Preis ist daher nur eine Untergrenze.
slurm-no-nodes = Der Entwurf hat keine Server, die Jobs ausführen; die Topologie ist daher leer.
slurm-islands = Das Compute-Netz teilt die Server in { $count } getrennte Gruppen, und Slurm führt keinen Job über mehrere davon aus.

## About

notices-title = Lizenzen Dritter

## Autosave

recovery-failed = Das automatische Speichern ist fehlgeschlagen und wird nach jeder Änderung erneut versucht. { $cause }
