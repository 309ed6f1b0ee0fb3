## Why a part does not go into a server

misfit-no-slot = El { $chassis } no tiene ranura para { $part }.
misfit-full = { $slots ->
        [0] El { $chassis } no tiene ranura para { $part }.
        [one] El { $chassis } solo tiene una ranura del tipo que requiere { $part }.
       *[other] El { $chassis } solo tiene { $slots } ranuras del tipo que requiere { $part }.
    }
misfit-not-a-component = { $part } no va dentro de un servidor.
misfit-factory = El { $chassis } viene montado de fábrica y no se vende con { $part }.
misfit-gpu-form = { $form ->
        [sxm] La { $part } es un módulo SXM, y el { $chassis } no tiene placa SXM.
        [oam] La { $part } es un módulo OAM, y el { $chassis } no tiene placa OAM.
        [superchip] La { $part } forma parte de un superchip, que solo se monta en sistemas de rack completo.
       *[pcie] La { $part } es una tarjeta PCIe, y el { $chassis } solo admite módulos de GPU.
    }
misfit-gpu-width = La { $part } ocupa { $width } ranuras de ancho. El { $chassis } admite { $limit }.
misfit-gpu-power = La { $part } consume { $power }. Una ranura del { $chassis } da { $limit }.
misfit-gpu-liquid = La { $part } necesita refrigeración líquida, y el { $chassis } no la tiene.
misfit-no-airflow = La { $part } no tiene ventilador, y el { $chassis } no fuerza el aire a través de ella.
misfit-cpu-socket = El { $part } necesita el zócalo { $needs }. El { $chassis } tiene { $has }.
misfit-cpu-not-sold-alone = El { $part } va soldado a su placa y no se vende por separado.
misfit-dimm-type = Este servidor usa memoria { $needs }.
misfit-dimm-kind = El { $cpu } solo admite { $kind ->
        [registered] memoria registrada (RDIMM).
       *[unbuffered] memoria sin búfer (UDIMM).
    }
misfit-ram-limit = El { $cpu } limita este servidor a { $limit } de memoria.
misfit-drive-form = El { $chassis } no tiene bahías del tamaño que requiere { $part }.

## Why a drop is refused

misfit-needs-server = Suelte { $part } dentro de un servidor.
misfit-no-like-host = Ningún servidor del catálogo admite { $count } × { $part } en lugar de estas GPU.
misfit-no-host = Ningún servidor del catálogo admite { $part }.
misfit-cable-is-derived = Los cables se eligen solos según su longitud. Arrastre de un equipo a otro para conectarlos.
misfit-wrong-kind = { $part } no puede ocupar su lugar: un servidor sustituye a un servidor, y un switch, a un switch.
misfit-unknown-part = Ningún componente tiene el identificador «{ $part }».
misfit-not-a-server = Ningún servidor tiene el identificador «{ $part }».
misfit-not-a-switch = Ningún switch tiene el identificador «{ $part }».

## Why wiring is refused

misfit-already-wired = Ya están conectados.
misfit-wire-to-itself = Un equipo no puede conectarse consigo mismo.
misfit-no-free-ports = No quedan puertos libres para otro enlace.
misfit-no-servers = Seleccione los servidores que debe unir la red.
misfit-no-switch-for-technology = Ningún switch del catálogo ofrece esa tecnología a estos adaptadores.
misfit-generated = Estos switches los genera una red. Modifique la red, o desvincúlela para editarlos a mano.
misfit-built-in = { $part } viene integrado en su servidor y no se puede extraer.
misfit-would-replace = Ese servidor no admite un solo { $part } junto a las piezas que tiene.

## Why another edit is refused

misfit-gone = Eso ya no está en el diseño.
misfit-fewer-than-installed = Las fases anteriores instalan { $count }, y una fase posterior no puede tener menos.
misfit-split-count = Deje al menos un servidor en cada grupo.
misfit-split-switches = Solo se puede dividir un grupo de servidores.
misfit-not-racked-by-count = La cantidad por rack solo se aplica a servidores de rack, y { $part } no lo es.
misfit-last-option = Un proyecto necesita al menos una opción.
misfit-no-reason = Indique un motivo. Aparecerá en la propuesta.
misfit-out-of-range = { $place } vale { $found }, pero debe estar entre { $lowest } y { $highest }.
misfit-repeated = { $place } contiene { $what } dos veces.
