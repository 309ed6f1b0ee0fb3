<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rackwright-project">
    <comment>Rackwright project</comment>
    <comment xml:lang="de">Rackwright-Projekt</comment>
    <comment xml:lang="es">Proyecto de Rackwright</comment>
    <comment xml:lang="pt_BR">Projeto do Rackwright</comment>
    <sub-class-of type="text/plain"/>
    <icon name="rackwright"/>
    <!-- Many programs write .ron files, so a project is known by its first line and there is no glob.
         The line may follow a byte-order mark. -->
    <magic priority="80">
      <match type="string" offset="0:3" value="// A Rackwright project."/>
    </magic>
  </mime-type>
</mime-info>
