## The system's file dialog

file-dialog-all = All files
file-dialog-waiting = Choose the file in the dialog that has opened.
file-dialog-formats = The end of its name decides the format: { $extensions }
file-dialog-missing = This system has no file dialog, so please type the file's name. To get one, install zenity or xdg-desktop-portal-gtk.
file-dialog-folder = Folder: { $path }
file-dialog-is-folder = { $path } is a folder. Add the file's name.
file-dialog-png = Picture (.png)
file-dialog-gif = Animation (.gif)
