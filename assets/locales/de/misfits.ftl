## Why a part does not go into a server

misfit-no-slot = { $chassis } hat keinen Slot für { $part }.
misfit-full = { $slots ->
        [0] { $chassis } hat keinen Slot für { $part }.
        [one] { $chassis } hat nur einen passenden Slot für { $part }.
       *[other] { $chassis } hat nur { $slots } passende Slots für { $part }.
    }
misfit-not-a-component = { $part } wird nicht in einen Server eingebaut.
misfit-factory = { $chassis } wird ab Werk bestückt und ist nicht mit { $part } erhältlich.
misfit-gpu-form = { $form ->
        [sxm] { $part } ist ein SXM-Modul, und { $chassis } hat kein SXM-Board.
        [oam] { $part } ist ein OAM-Modul, und { $chassis } hat kein OAM-Board.
        [superchip] { $part } gehört zu einem Superchip, der nur in ein Rack-Scale-System passt.
       *[pcie] { $part } ist eine PCIe-Karte, und { $chassis } nimmt nur GPU-Module auf.
    }
misfit-gpu-width = { $part } ist { $width } Slots breit. { $chassis } hat Platz für { $limit }.
misfit-gpu-power = { $part } nimmt { $power } auf. Ein Slot in { $chassis } liefert { $limit }.
misfit-gpu-liquid = { $part } braucht eine Flüssigkühlung, die { $chassis } nicht hat.
misfit-no-airflow = { $part } hat keinen Lüfter, und { $chassis } führt keine Luft hindurch.
misfit-cpu-socket = { $part } braucht den Sockel { $needs }. { $chassis } hat { $has }.
misfit-cpu-not-sold-alone = { $part } ist auf dem Board verlötet und nicht einzeln erhältlich.
misfit-dimm-type = Dieser Server braucht Speicher vom Typ { $needs }.
misfit-dimm-kind = { $cpu } unterstützt nur { $kind ->
        [registered] Registered-Module (RDIMM).
       *[unbuffered] ungepufferte Module (UDIMM).
    }
misfit-ram-limit = { $cpu } begrenzt diesen Server auf { $limit } Arbeitsspeicher.
misfit-drive-form = { $chassis } hat keinen Schacht in der Größe, die { $part } braucht.

## Why a drop is refused

misfit-needs-server = Legen Sie { $part } in einem Server ab.
misfit-no-like-host = Kein Server im Katalog nimmt { $count } × { $part } anstelle dieser GPUs auf.
misfit-no-host = Kein Server im Katalog nimmt { $part } auf.
misfit-cable-is-derived = Kabel werden automatisch nach ihrer Länge gewählt. Ziehen Sie zum Verkabeln von einem Gerät zum anderen.
misfit-wrong-kind = { $part } kann diesen Platz nicht einnehmen: Ein Server ersetzt einen Server, ein Switch einen Switch.
misfit-unknown-part = Kein Teil hat die ID „{ $part }“.
misfit-not-a-server = Kein Server hat die ID „{ $part }“.
misfit-not-a-switch = Kein Switch hat die ID „{ $part }“.

## Why wiring is refused

misfit-already-wired = Diese Geräte sind bereits verkabelt.
misfit-wire-to-itself = Ein einzelnes Gerät lässt sich nicht mit sich selbst verkabeln.
misfit-no-free-ports = Für einen weiteren Link ist kein Port frei.
misfit-no-servers = Wählen Sie die Server aus, die die Fabric verbinden soll.
misfit-no-switch-for-technology = Kein Switch im Katalog bietet diese Technik für diese Adapter.
misfit-generated = Diese Switches werden von einer Fabric erzeugt. Ändern Sie die Fabric, oder lösen Sie sie, um die Switches selbst zu bearbeiten.
misfit-built-in = { $part } ist fest im Server verbaut und lässt sich nicht entnehmen.
misfit-would-replace = Dieser Server kann neben seinen Teilen nicht genau ein { $part } aufnehmen.

## Why another edit is refused

misfit-gone = Das ist nicht mehr im Entwurf.
misfit-fewer-than-installed = Frühere Phasen installieren { $count }; eine spätere Phase kann nicht weniger haben.
misfit-split-count = Lassen Sie auf jeder Seite der Teilung mindestens einen Server.
misfit-split-switches = Nur eine Gruppe von Servern lässt sich teilen.
misfit-not-racked-by-count = Eine Anzahl je Rack lässt sich nur für Rackserver festlegen, und { $part } ist keiner.
misfit-last-option = Ein Projekt braucht mindestens eine Option.
misfit-no-reason = Geben Sie eine Begründung an. Sie steht im Angebot.
misfit-out-of-range = { $place } ist { $found }, muss aber zwischen { $lowest } und { $highest } liegen.
misfit-repeated = { $place } enthält { $what } doppelt.
