## Why a part does not go into a server

misfit-no-slot = O { $chassis } não tem slot para { $part }.
misfit-full = { $slots ->
        [0] O { $chassis } não tem slot para { $part }.
        [1] O { $chassis } tem apenas um slot do tipo que { $part } exige.
       *[other] O { $chassis } tem apenas { $slots } slots do tipo que { $part } exige.
    }
misfit-not-a-component = { $part } não se instala dentro de um servidor.
misfit-factory = O { $chassis } é montado na fábrica e não é vendido com { $part }.
misfit-gpu-form = { $form ->
        [sxm] A { $part } é um módulo SXM, e o { $chassis } não tem placa-base SXM.
        [oam] A { $part } é um módulo OAM, e o { $chassis } não tem placa-base OAM.
        [superchip] A { $part } faz parte de um superchip, que só um sistema de rack inteiro aceita.
       *[pcie] A { $part } é uma placa PCIe, e o { $chassis } só aceita módulos de GPU.
    }
misfit-gpu-width = A { $part } ocupa { $width } slots de largura. O { $chassis } comporta { $limit }.
misfit-gpu-power = A { $part } consome { $power }. Um slot do { $chassis } fornece { $limit }.
misfit-gpu-liquid = A { $part } exige refrigeração líquida, que o { $chassis } não tem.
misfit-no-airflow = A { $part } não tem ventoinha, e o { $chassis } não força ar através dela.
misfit-cpu-socket = O { $part } exige o soquete { $needs }. O { $chassis } tem { $has }.
misfit-cpu-not-sold-alone = O { $part } é soldado à placa e não é vendido separadamente.
misfit-dimm-type = Este servidor usa memória { $needs }.
misfit-dimm-kind = O { $cpu } só aceita { $kind ->
        [registered] memória registrada (RDIMM).
       *[unbuffered] memória sem buffer (UDIMM).
    }
misfit-ram-limit = O { $cpu } limita este servidor a { $limit } de memória.
misfit-drive-form = O { $chassis } não tem baia do tamanho que o { $part } exige.

## Why a drop is refused

misfit-needs-server = Solte { $part } dentro de um servidor.
misfit-no-like-host = Nenhum servidor do catálogo comporta { $count } × { $part } no lugar destas GPUs.
misfit-no-host = Nenhum servidor do catálogo aceita { $part }.
misfit-cable-is-derived = Os cabos são escolhidos automaticamente pelo comprimento. Arraste de um equipamento a outro para ligá-los.
misfit-wrong-kind = { $part } não pode ocupar esse lugar: servidor substitui servidor, e switch substitui switch.
misfit-unknown-part = Nenhuma peça tem o id “{ $part }”.
misfit-not-a-server = Nenhum servidor tem o id “{ $part }”.
misfit-not-a-switch = Nenhum switch tem o id “{ $part }”.

## Why wiring is refused

misfit-already-wired = Estes equipamentos já estão ligados.
misfit-wire-to-itself = Um equipamento não pode ser ligado a si mesmo.
misfit-no-free-ports = Não há portas livres para mais um link.
misfit-no-servers = Selecione os servidores que a malha deve interligar.
misfit-no-switch-for-technology = Nenhum switch do catálogo oferece essa tecnologia a estas placas de rede.
misfit-generated = Estes switches são gerados por uma malha. Altere a malha ou desvincule-a para editá-los à mão.
misfit-built-in = { $part } é parte fixa do servidor e não pode ser retirado.
misfit-would-replace = Esse servidor não aceita um único { $part } junto às peças que já tem.

## Why another edit is refused

misfit-gone = Esse item não está mais na solução.
misfit-fewer-than-installed = As etapas anteriores instalam { $count }, e uma etapa posterior não pode ter menos.
misfit-split-count = Deixe ao menos um servidor de cada lado da divisão.
misfit-split-switches = Só um grupo de servidores pode ser dividido.
misfit-not-racked-by-count = A quantidade por rack só vale para servidores de rack, o que não é o caso de { $part }.
misfit-last-option = Um projeto precisa de ao menos uma opção.
misfit-no-reason = Informe um motivo. Ele consta da proposta.
misfit-out-of-range = { $place } vale { $found }, mas deve estar entre { $lowest } e { $highest }.
misfit-repeated = { $place } contém { $what } duas vezes.
