; Installs for the current user, so that it needs no administrator. package.py defines the paths and the version.

Unicode true
ManifestDPIAware true
; A 64-bit installer also runs where there is no 32-bit system, as under Wine. Not every build of NSIS can make one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define CLASSES "Software\Classes"
!define PROJECT "Rackwright.Project"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Rackwright"

Name "Rackwright"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Rackwright"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"

!define MUI_ICON "${FILES}\rackwright.ico"
!define MUI_UNICON "${FILES}\rackwright.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\rackwright.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"
!insertmacro MUI_LANGUAGE "PortugueseBR"
!insertmacro MUI_LANGUAGE "Spanish"

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The shortcut starts in this folder, and the first file dialog with it.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Rackwright.lnk" "$INSTDIR\rackwright.exe" "" "$INSTDIR\rackwright.ico"

  ; Many programs write .ron files, so Rackwright joins "Open with" and does not become the default.
  WriteRegStr HKCU "${CLASSES}\${PROJECT}" "" "Rackwright project"
  WriteRegStr HKCU "${CLASSES}\${PROJECT}\DefaultIcon" "" "$INSTDIR\rackwright.ico"
  WriteRegStr HKCU "${CLASSES}\${PROJECT}\shell\open\command" "" '"$INSTDIR\rackwright.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\.ron\OpenWithProgids" "${PROJECT}" ""

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Rackwright"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\rackwright.ico"
  WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
  !insertmacro TellExplorer
SectionEnd

; The user's settings, parts and autosaves stay.
Section "Uninstall"
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Rackwright.lnk"
  DeleteRegValue HKCU "${CLASSES}\.ron\OpenWithProgids" "${PROJECT}"
  DeleteRegKey HKCU "${CLASSES}\${PROJECT}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro TellExplorer
SectionEnd
