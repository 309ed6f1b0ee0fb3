## Shared controls

widget-cancel = Abbrechen
widget-close = Schließen
widget-clear-search = Suche leeren
field-not-a-number = Geben Sie eine Zahl ein, etwa { $example }.
field-not-whole = Geben Sie eine ganze Zahl ein.
field-too-small = Der kleinste zulässige Wert ist { $limit }.
field-too-large = Der größte zulässige Wert ist { $limit }.

## Choosing a file by typing its path

chooser-path = Dateipfad
chooser-hint = Geben Sie den Pfad der Datei ein.
chooser-open = Öffnen
chooser-save = Speichern
chooser-replace = Ersetzen
chooser-exists = „{ $name }“ ist bereits vorhanden. Ersetzen?
chooser-no-file = Unter { $path } liegt keine Datei.
chooser-no-folder = Den Ordner { $path } gibt es nicht.
chooser-is-folder = Das ist ein Ordner. Ergänzen Sie einen Dateinamen.

## The window cannot open

start-no-display = Rackwright braucht eine grafische Anzeige und konnte keine erreichen. Starten Sie es in einer Desktop-Sitzung oder verwenden Sie rackwright-cli.
start-no-opengl = Rackwright braucht OpenGL 2.0 oder neuer und konnte es nicht starten. In Remotedesktop-Sitzungen und virtuellen Maschinen fehlt es oft. Arbeiten Sie am Rechner selbst, aktualisieren Sie den Grafiktreiber oder nutzen Sie Software-Rendering, wie es das Handbuch unter Installation beschreibt. rackwright-cli exportiert Angebote ohne OpenGL.
start-cause = Ursache: { $cause }
