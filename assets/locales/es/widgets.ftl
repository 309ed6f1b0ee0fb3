## Shared controls

widget-cancel = Cancelar
widget-close = Cerrar
widget-clear-search = Borrar la búsqueda
field-not-a-number = Escriba un número, como { $example }.
field-not-whole = Escriba un número entero.
field-too-small = El mínimo es { $limit }.
field-too-large = El máximo es { $limit }.

## Choosing a file by typing its path

chooser-path = Ruta
chooser-hint = Escriba la ruta del archivo.
chooser-open = Abrir
chooser-save = Guardar
chooser-replace = Reemplazar
chooser-exists = «{ $name }» ya existe. ¿Desea reemplazarlo?
chooser-no-file = No hay ningún archivo en { $path }.
chooser-no-folder = La carpeta { $path } no existe.
chooser-is-folder = Eso es una carpeta. Añada el nombre de un archivo.

## The window cannot open

start-no-display = Rackwright necesita una pantalla gráfica y no encontró ninguna. Inícielo desde una sesión de escritorio o use rackwright-cli.
start-no-opengl = Rackwright necesita OpenGL 2.0 o posterior y no pudo iniciarlo. Suele faltar en las sesiones de Escritorio remoto y en las máquinas virtuales. Trabaje en el propio equipo, actualice el controlador gráfico o use el renderizado por software que describe la página de instalación del manual. rackwright-cli exporta propuestas sin OpenGL.
start-cause = Causa: { $cause }
