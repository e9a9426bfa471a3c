; The Windows installer. installer.py defines APP (the folder to pack), VERSION and OUT.
; All goes into the user's own folders and registry, so it needs no administrator.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
Name "Lexiscope"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Lexiscope"
ShowInstDetails show

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lexiscope"
!define FILE_TYPE "Software\Classes\Lexiscope.Workspace"
!define UNINSTALLER "$INSTDIR\Uninstall Lexiscope.exe"
!define ICON "$INSTDIR\app\lexiscope.ico"
!define PYTHON "$INSTDIR\app\python.exe"
!define PYTHON_WITHOUT_CONSOLE "$INSTDIR\app\pythonw.exe"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!define MUI_ICON "${APP}/lexiscope.ico"
!define MUI_UNICON "${APP}/lexiscope.ico"
!define MUI_FINISHPAGE_RUN "${PYTHON_WITHOUT_CONSOLE}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "-m explorer"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Occupied ${LANG_ENGLISH} "$INSTDIR already has a folder named app. Run the installer again, and choose another folder."
LangString Occupied ${LANG_SIMPCHINESE} "$INSTDIR 中已有名为 app 的文件夹。请重新运行安装程序，另选一个文件夹。"
LangString Running ${LANG_ENGLISH} "Lexiscope is open. Close it, then choose Retry."
LangString Running ${LANG_SIMPCHINESE} "Lexiscope 正在运行。请先关闭它，再点“重试”。"
LangString Compiling ${LANG_ENGLISH} "Preparing Lexiscope for this computer. This takes a few minutes."
LangString Compiling ${LANG_SIMPCHINESE} "正在为这台电脑编译 Lexiscope，需要几分钟。"
LangString Workspace ${LANG_ENGLISH} "Lexiscope workspace"
LangString Workspace ${LANG_SIMPCHINESE} "Lexiscope 工作区"

; Windows won't delete a program while it runs.
!macro RemoveApp
    ${Do}
        ClearErrors
        Delete "${PYTHON_WITHOUT_CONSOLE}"
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
    RMDir /r "$INSTDIR\app"
!macroend

Section
    ; An app folder without our uninstaller beside it is someone else's, and is never touched.
    ${If} ${FileExists} "$INSTDIR\app\*.*"
    ${AndIfNot} ${FileExists} "${UNINSTALLER}"
        MessageBox MB_ICONSTOP "$(Occupied)" /SD IDOK
        Abort
    ${EndIf}
    SetDetailsPrint textonly
    !insertmacro RemoveApp
    SetOutPath "$INSTDIR\app"
    WriteUninstaller "${UNINSTALLER}"
    File /r "${APP}/*"
    SetDetailsPrint both

    DetailPrint "$(Compiling)"
    nsExec::ExecToLog '"${PYTHON}" -m explorer.ui.precompile'
    nsExec::ExecToLog '"${PYTHON}" -m compileall -q "$INSTDIR\app\Lib\site-packages\explorer"'
    ; Python compiles a module at its first import, and these have thousands.
    nsExec::ExecToLog '"${PYTHON}" -c "import explorer.ui.application"'
    nsExec::ExecToLog '"${PYTHON}" -c "from explorer.models.neural.training import *; load_optimizers()"'

    SetOutPath "$DOCUMENTS"  ; where the shortcut starts
    CreateShortcut "$SMPROGRAMS\Lexiscope.lnk" "${PYTHON_WITHOUT_CONSOLE}" "-m explorer" "${ICON}"
    WriteRegStr HKCU "Software\Classes\.lexi" "" "Lexiscope.Workspace"
    WriteRegStr HKCU "${FILE_TYPE}" "" "$(Workspace)"
    WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "${ICON}"
    WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"${PYTHON_WITHOUT_CONSOLE}" -m explorer "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Lexiscope"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${ICON}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Workspaces stay, and so do downloads and autosaves, which may hold work that was never saved.
Section Uninstall
    SetDetailsPrint textonly
    !insertmacro RemoveApp
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Lexiscope.lnk"
    RMDir /r "$LOCALAPPDATA\lexiscope\lexiscope\Cache"
    RMDir "$LOCALAPPDATA\lexiscope\lexiscope"
    RMDir "$LOCALAPPDATA\lexiscope"
    DeleteRegKey HKCU "Software\Classes\.lexi"
    DeleteRegKey HKCU "${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegKey HKCU "Software\Lexiscope"
    ${un.RefreshShellIcons}
SectionEnd
