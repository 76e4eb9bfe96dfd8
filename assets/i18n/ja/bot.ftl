engine-command = エンジンのコマンドが空か、引用符が閉じていません。「pentobi-gtp --level 5」のように、プログラムと引数を指定してください。
engine-start = エンジン「{ $program }」を起動できませんでした（{ $cause }）。名前とパスを確認してください。
engine-ended = エンジンが「{ $command }」に応答する前に終了しました。コマンドを単独で実行して原因を確認してください。
engine-silent = エンジンが「{ $command }」に{ $seconds }秒以内に応答しなかったため、停止しました。思考中だった場合はレベルを下げてください。
engine-not-gtp = エンジンの出力「{ $answer }」はGTPの応答ではありません。GTPモードで起動するコマンドか確認してください。
engine-refused = エンジンがコマンドを拒否しました（{ $reason }）。Pentobi形式のGTPと、このルールに対応したエンジンが必要です。
engine-needs-fixed-corners = どの隅からでも始められる対局のため、エンジンが手を受け付けませんでした。開始の隅が固定のテーブルを使ってください。
engine-unknown-game = エンジンが対局できるのはブロックスだけです。このテーブルの対局は渡せません。
engine-set-up = エンジンに渡す局面の配置を一時ファイルに書き込めませんでした（{ $cause }）。一時フォルダーの空き容量と権限を確認してください。
engine-resigned = エンジンが投了しました。Pentobiに最後まで打たせるには、コマンドに --noresign を付けてください。
engine-passed = ピースを置けるのに、エンジンがパスしました。
engine-no-move = エンジンの手「{ $answer }」は、ピースの形になっていません。
engine-illegal = エンジンの手「{ $answer }」は反則です。{ $rule }
engine-lost-game = { $cause }この対局は投了し、次の対局でエンジンを起動し直します。

gtp-no-book = yosumi は定石データを使わないため、--book は無視されます。
gtp-pipe-failed = GTPコントローラーとの通信に失敗しました（{ $cause }）。

analysis-progress = 解析中
analysis-no-moves = { $path } には解析できる手がありません。
analysis-needs-record = { $path } は画像のため、解析結果を保存できません。.blk か .blksgf のファイルを指定してください。
