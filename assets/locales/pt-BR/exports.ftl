## The menu, and the question for a file

export-bill-xlsx = Lista de materiais para Excel…
export-bill-csv = Lista de materiais em CSV…
export-cables-xlsx = Lista de cabos para Excel…
export-cables-csv = Lista de cabos em CSV…
export-diagram-svg = Diagrama em SVG…
export-diagram-drawio = Diagrama para o draw.io…
export-netbox = Arquivos para o NetBox…
export-slurm = Topologia para o Slurm…
file-kind-xlsx = Pasta de trabalho do Excel
file-kind-drawio = Diagrama do draw.io
file-kind-zip = Arquivo ZIP
file-kind-conf = Configuração do Slurm
file-name-netbox = { $project } - NetBox

## Inside the files. The name of a sheet has at most 31 characters.

export-sheet-bill = Lista de materiais
export-sheet-cables = Lista de cabos
export-page-design = Solução
export-page-racks = Racks

## NetBox

netbox-guide =
    Importe estes arquivos no NetBox na ordem dos números, cada um na página de
    importação do seu tipo de objeto. Pule os arquivos sem linhas e remova as linhas
    dos sites, fabricantes, funções e tipos de dispositivo que você já tem.
    As interfaces localizam o dispositivo só pelo nome; por isso, nenhum outro site pode
    ter dispositivos com os mesmos nomes. Só constam as portas cabeadas, como conector/link:
    confira-as com a identificação do fabricante antes de imprimir as etiquetas.
netbox-assumed = Os racks e os circuitos de alimentação são premissas. Confirme-os no local.
netbox-manager = Há portas reservadas para ele, mas ele não consta da lista de materiais.
netbox-unplaced = { $count ->
        [one] { $first } se sobrepõe a outro equipamento ou não cabe no rack e, por isso, ficou sem posição.
       *[other] { $count } equipamentos, a partir de { $first }, se sobrepõem a outros ou não cabem nos racks e, por isso, ficaram sem posição.
    }

## Slurm

slurm-heading = Gerado pelo Rackwright. No slurm.conf, dê estes nomes aos nós e defina:
slurm-rails =
    Os switches que atendem aos mesmos nós ou leaves contam como um só, com o nome do primeiro.
    O Slurm ignora este arquivo se existir um topology.yaml.
slurm-blocks = Para escalonar por switch, use TopologyPlugin=topology/tree
    e estas linhas no lugar das anteriores.
project-prefix = Prefixo dos nomes
project-prefix-help = Inicia o nome de cada equipamento nas exportações, para que dois projetos compartilhem um NetBox.
cli-help-prefix = Como começam os nomes dos equipamentos, no lugar do prefixo do projeto
figure-price-drawn = O que está desenhado
figure-price-not-drawn = Armazenamento e redes que faltam
bill-note-missing = O preço não inclui { $pieces }, de que um cluster precisa.
finding-incomplete = O cluster ainda não pode ser encomendado
finding-incomplete-detail = Nem todos os servidores têm { missing-piece }, por isso o preço é só um mínimo.
slurm-no-nodes = A solução não tem servidores que executem jobs; por isso, a topologia está vazia.
slurm-islands = A rede de computação deixa os servidores em { $count } conjuntos separados, e o Slurm não executa um job em mais de um deles.

## About

notices-title = Licenças de terceiros

## Autosave

recovery-failed = O salvamento automático falhou e será tentado de novo a cada alteração. { $cause }
