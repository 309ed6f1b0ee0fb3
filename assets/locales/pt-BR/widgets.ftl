## Shared controls

widget-cancel = Cancelar
widget-close = Fechar
widget-clear-search = Limpar a busca
field-not-a-number = Digite um número, como { $example }.
field-not-whole = Digite um número inteiro.
field-too-small = O mínimo permitido é { $limit }.
field-too-large = O máximo permitido é { $limit }.

## Choosing a file by typing its path

chooser-path = Caminho do arquivo
chooser-hint = Digite o caminho do arquivo.
chooser-open = Abrir
chooser-save = Salvar
chooser-replace = Substituir
chooser-exists = “{ $name }” já existe. Deseja substituí-lo?
chooser-no-file = Não há arquivo em { $path }.
chooser-no-folder = A pasta { $path } não existe.
chooser-is-folder = Isso é uma pasta. Acrescente o nome de um arquivo.

## The window cannot open

start-no-display = O Rackwright precisa de um ambiente gráfico e não encontrou nenhum. Inicie-o em uma sessão de desktop ou use o rackwright-cli.
start-no-opengl = O Rackwright precisa do OpenGL 2.0 ou posterior e não conseguiu iniciá-lo. Ele costuma faltar em sessões de Área de Trabalho Remota e em máquinas virtuais. Trabalhe no próprio computador, atualize o driver de vídeo ou use a renderização por software descrita na página de instalação do manual. O rackwright-cli exporta propostas sem OpenGL.
start-cause = Causa: { $cause }
