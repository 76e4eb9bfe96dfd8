## システムのファイル選択画面

file-dialog-all = すべてのファイル
file-dialog-waiting = 開いた画面でファイルを選んでください。
file-dialog-formats = 形式はファイル名の拡張子で決まります：{ $extensions }
file-dialog-missing = この環境にはファイル選択画面がないため、ファイル名を入力してください。zenity か xdg-desktop-portal-gtk をインストールすると使えるようになります。
file-dialog-folder = フォルダー：{ $path }
file-dialog-is-folder = { $path } はフォルダーです。ファイル名まで入力してください。
file-dialog-png = 画像（.png）
file-dialog-gif = アニメーション（.gif）
