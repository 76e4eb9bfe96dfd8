ui-built-without-window = このビルドにはウィンドウがありません。
ui-text-instead = { $why }テキストモードで続けます。
