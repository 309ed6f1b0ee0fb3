## Completing a design

command-complete = Completar o projeto
command-own-everything = Tudo isto já é do cliente
fix-complete = Completar o projeto
missing-piece = { $piece ->
        [in-band] uma rede in-band
        [out-of-band] uma rede out-of-band
       *[storage] armazenamento compartilhado
    }
cli-help-complete = Acrescenta tudo o que um pedido exige: armazenamento, as duas redes de gerência, servidores de controle e licenças
completion-title = O que o completa
completion-note = Desligue o que o cliente já tem.
completion-scheduler = Escalonador
completion-spares = Cabos e ópticas de reserva
completion-spares-help = Um vigésimo de cada tipo, e pelo menos dois.
piece-storage = Armazenamento compartilhado
piece-home = Diretórios pessoais
piece-in-band = Rede in-band
piece-out-of-band = Rede out-of-band
piece-control = Servidores de controle
piece-software = Licenças de software
piece-support = Contratos de suporte
piece-ups = Um nobreak
group-tracks = Esta quantidade acompanha o projeto até você digitar uma.
fabric-redundant = Switches em pares
fabric-redundant-help = Cada servidor se liga aos dois switches de um par, de modo que qualquer um pode falhar.
fabric-border = Enlaces de borda
fabric-border-help = Os enlaces para a rede do cliente.
name-in-band = In-band
name-out-of-band = Out-of-band
name-control-server = Servidor de controle
name-home-storage = Armazenamento pessoal
name-storage-system = Sistema de armazenamento
choice-array = Array completo
cell-unmanaged-ports = 0 ({ $count } equipamentos sem gerência)
proposal-in-band = Ela transporta sessões, software e arquivos, e leva à sua própria rede.
proposal-out-of-band = Ela alcança o controlador de gerência de cada servidor, cada switch e cada PDU. Se falhar, o trabalho continua.
proposal-shared-storage = O armazenamento compartilhado comporta { $usable } e aceita gravação a até { $write }.
csv-border = Rede do cliente
csv-pdu = PDU
csv-shelf = Gaveta de energia ou de enlace
netbox-manager-ports = Representa as portas de fabric dos equipamentos gerenciadores.
bill-spare = { $item }, de reserva
extra-per-gpu = { $name }, por GPU
extra-per-gpu-server = { $name }, por servidor com GPU
extra-per-switch = { $name }, por switch
price-metric = Contado por
metric-server = Cada servidor
metric-gpu-server = Servidor com GPU
metric-gpu = GPU
metric-switch = Switch
brief-data = Dados a guardar
brief-data-help = Tudo o que o armazenamento compartilhado deve comportar, com checkpoints e crescimento.
brief-data-unknown = Não se sabe
requirement-data = Espaço para os dados
figure-data-size = Dados do cliente
figure-shared-usable = Armazenamento compartilhado útil
figure-storage-crossing = O que a rede transporta entre eles
finding-small-storage = Os dados não cabem
finding-small-storage-detail = O cliente tem { $demand } de dados, e o armazenamento que todos os servidores alcançam comporta { $limit }.
fix-more-storage = Aumentar os sistemas de armazenamento para { $count }
finding-no-copper = O switch não tem as portas certas
finding-no-copper-detail = Os controladores de gerenciamento e as PDUs têm portas RJ45, e o { $switch } não tem nenhuma para eles.
