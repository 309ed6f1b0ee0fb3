card-ups = Nobreak
card-coolant-unit = Unidade de refrigeração
wire-every-device = { $links } · cada equipamento
opened-rail = Rail { $number }
opened-drawn = Desenhado uma vez: { $parts }
opened-planes = { $count } planos
opened-pods = { $count } pods
opened-rail-groups = { $count } conjuntos de rails
traffic-storage = armazenamento
traffic-idle = Ocioso
traffic-tightest = O enlace mais apertado é “{ $link }”, com { $share } de ocupação.
traffic-none = Cada GPU trabalha sozinha, por isso este trabalho quase não envia nada.
traffic-processors = O tráfego só é mostrado para trabalho em GPUs.
traffic-not-running = Este trabalho não roda no projeto, por isso não tem tráfego.
outage-title = Falha: { $name }
outage-member = { $count ->
        [1] { $name }
       *[other] { $name }, 1 de { $count }
    }
outage-feed = { $count ->
        [1] A alimentação
       *[other] Uma alimentação
    }
outage-ups = { $count ->
        [1] O nobreak
       *[other] Um lado ou uma unidade do nobreak
    }
outage-gpus = { $count ->
        [0] Nenhuma GPU é perdida
       *[other] GPUs perdidas: { $count } de { $all }
    }
outage-coolant-unit = Uma unidade de refrigeração
outage-bandwidth = A rede de computação mantém { $share } da largura de banda.
outage-storage = O armazenamento mantém { $share } da velocidade.
outage-cause-server = O que rodava nele recomeça no que resta.
outage-cause-redundant = Outros assumem.
outage-cause-cut-off = Há servidores que ficam sem caminho nesta rede.
outage-cause-isolated = Esses servidores perdem a rede de computação e só podem trabalhar sozinhos.
outage-cause-management = Alguns equipamentos não podem ser administrados remotamente.
outage-cause-storage = Presume-se que os demais sistemas de armazenamento protejam os dados.
outage-cause-no-data = É o único armazenamento compartilhado, por isso os dados ficam inacessíveis.
outage-cause-home = Os arquivos dos usuários ficam inacessíveis.
outage-cause-control = Não há reserva, por isso novos trabalhos podem não iniciar até que ele volte.
outage-cause-no-power = Há servidores sem energia suficiente para a velocidade plena, e contam como parados.
outage-cause-no-cooling = As unidades restantes não conseguem resfriar todos os racks.
outage-never-ran = { $name }: não roda nem sem falha
outage-stops = { $name }: parada
outage-missed-anyway = { $name }: meta não atingida, como antes
outage-misses = { $name }: meta não atingida
outage-unnoticed = { $name }: os usuários não percebem nada
outage-slows = { $name }: { $share } mais lento
outage-unaffected = { $name }: mesma velocidade
outage-instead = { $now } em vez de { $old }
outage-all-well = Todo o trabalho mantém a velocidade ou as metas.
outage-models-loaded = Os modelos já carregados continuam respondendo, sem os seus arquivos.
outage-all-stops = Todo o trabalho para.
outage-only-server = Nenhuma outra máquina pode assumir.
outage-on-battery = O nobreak cobre uma queda breve, e depois os servidores ficam sem energia.
outage-dark = Os servidores ficam sem energia suficiente para trabalhar.
outage-many-harmed = { $count } de { $all } cargas de trabalho ficam mais lentas, param ou não atingem a meta.
outage-column-gpus = GPUs perdidas
outage-column-effect = O que acontece
command-inspector = Projeto e achados
command-chart = Gráfico
palette-fold = Recolher a paleta
palette-unfold = Peças: { $shelf }
net-picture = Camadas: { $name }
canvas-open = Abrir a malha
canvas-traffic = Tráfego
canvas-failure = Simular uma falha
canvas-draw = Desenhar
canvas-arrange = Organizar
canvas-add-note = Adicionar uma nota
canvas-add-zone = Cercar os cartões com uma zona
canvas-add-device = Adicionar um equipamento externo
canvas-add-network = Adicionar uma rede externa
canvas-tie = Ligar à forma ou zona, ou separar dela
canvas-rename = Renomear aqui
canvas-new-name = Novo nome
canvas-no-name = Este cartão leva o nome do que é e não pode ser renomeado.
canvas-copy-picture = Copiar a imagem
canvas-picture-copied = A imagem está na área de transferência.
canvas-zone = Zona: { $name }
canvas-move-part = Mover um { $part } de { $from } para { $to }
canvas-move-hint = Solte em outro servidor para movê-lo para lá.
hint-left-behind = { $swap }. Ficam de fora: { $parts }
arrange-left = Alinhar à esquerda
arrange-centre = Alinhar os centros
arrange-right = Alinhar à direita
arrange-top = Alinhar em cima
arrange-middle = Alinhar ao meio
arrange-bottom = Alinhar embaixo
arrange-across = Distribuir na horizontal
arrange-down = Distribuir na vertical
mark-note = Nota
mark-zone = Zona
mark-device = Firewall
mark-network = Rede do escritório
mark-shape = Fora da oferta
mark-text = Texto
mark-note-help = O cliente a vê na tela e na proposta.
mark-zone-help = Ela acompanha seus cartões. Para incluir ou retirar um, selecione os dois e ligue-os no menu Desenhar.
mark-shape-help = Não consta de nenhuma lista e não altera nenhum número. Arraste a alça até um cartão para traçar uma linha, e de novo para removê-la.
mark-plant-change = Alterar em Racks
mark-ups-copes = Ele suporta esta carga.
mark-ups-short = Ele não suporta esta carga.
mark-ups-outgrown = O que o cliente tem não basta, por isso a cotação inclui mais { $count }.
story-close = Fechar este painel
story-workload = Tráfego de
story-traffic-method = São estimativas para uma GPU em um sentido, na média da execução. Os picos ocupam mais.
story-fault = O que falha
story-nothing = Nada
story-choose = Clique em um servidor, um switch, um enlace ou um nobreak, ou escolha na lista. O projeto não muda.
story-site-ups = Nenhum no-break é cotado, então os do local ficam atrás das alimentações. Para perder um deles, escolha uma alimentação.
story-restore = Restaurar
