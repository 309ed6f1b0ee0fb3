## Shared controls

widget-cancel = Cancel
widget-close = Close
widget-clear-search = Clear the search
field-not-a-number = Type a number, such as { $example }.
field-not-whole = Type a whole number.
field-too-small = The least allowed is { $limit }.
field-too-large = The most allowed is { $limit }.

## Choosing a file by typing its path

chooser-path = File path
chooser-hint = Type the path of the file.
chooser-open = Open
chooser-save = Save
chooser-replace = Replace
chooser-exists = “{ $name }” already exists. Replace it?
chooser-no-file = There is no file at { $path }.
chooser-no-folder = The folder { $path } does not exist.
chooser-is-folder = That is a folder. Add the name of a file.

## The window cannot open

start-no-display = Rackwright needs a graphical display, and could not reach one. Start it from a desktop session, or use rackwright-cli.
start-no-opengl = Rackwright needs OpenGL 2.0 or later, and could not start it. Remote Desktop sessions and virtual machines often lack it. Work at the computer itself, update its graphics driver, or use software rendering as the manual’s page on installing describes. rackwright-cli exports proposals without OpenGL.
start-cause = Cause: { $cause }
