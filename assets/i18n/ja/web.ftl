# A tournament's web page.

## The frame

web-language = 日本語
web-untitled = 大会
web-home = トップ
web-seats = 席順
web-standings = 順位表
web-log = 履歴
web-downloads = ダウンロード
web-projector = プロジェクター
web-join = 参加アドレス
web-follow = スマホで観戦
web-lost = ホストが応答しません。復帰すると自動で更新されます。
web-closed = ホストは終了しました。
web-not-found = そのページはありません。
web-locked = アドレスを最後まで入力してください。
web-locked-advice = この大会にはパスワードがあるため、アドレスの末尾にコードが付きます。プロジェクターの表示を見るか、主催者に聞いてください。
web-time-left = 残り時間
web-time-up = 時間です
web-time-played = 経過時間

## Seats and standings

web-find = 名前で探す
web-unfound = 該当する名前がありません。名前の一部で探してみてください。
web-entrants = 参加者
web-nobody = まだ参加者がいません。
web-expected = 未接続
web-seats-in = { $round }の席順
web-table = { $table }番テーブル
web-bye = 抜け番
web-late = 途中参加のため今回は席なし
web-not-in-final = 決勝の対局なし
web-has-bye = { $name } は抜け番です。
web-withdrawn = 棄権
web-winner = 優勝
web-finalist = 決勝進出
web-column-rank = 順位
web-column-name = 名前
web-column-points = 勝点
web-column-wins = 勝利
web-column-opponents = 相手の勝点
web-column-left = 平均残りマス
web-column-tiles = 取れなかったタイル（平均）
web-tie-order = 勝点が同じときは、勝利数、直接対決、対戦相手の勝点、1局あたりの残りマスの少なさの順に比べます。
web-tie-order-tiles = 勝点が同じときは、勝利数、直接対決、対戦相手の勝点、1局あたりの取れなかったタイルの少なさの順に比べます。
web-final-order = 決勝は進出者の順位を決めるもので、勝点には加えません。
web-not-in-round = 「–」は、途中参加、棄権、決勝に進まなかったなどの理由で、席がなかった回戦です。

## Tables

web-status-seated = 開始前
web-status-on-board = 実物の盤
web-status-choosing = 手札選び
web-status-playing = 対局中
web-status-paused = 一時停止
web-status-finished = 終局
web-status-unfinished = 結果なし
web-note-resigned = 投了
web-note-time = 時間切れ
web-note-forfeit = 失格
web-note-stand-in = 代打ち
web-note-away = 切断中
web-on-turn = 手番
web-points = 勝点{ $points }
web-shared-colour = { $colour }は共有色です。全員が交代で置き、得点には数えません。
web-move = 手数
web-first = 最初へ（Home）
web-back = 1手戻る（←）
web-forward = 1手進む（→）
web-last = 最新の局面へ（End）
web-download-record = 棋譜をダウンロード
web-record-lost = この対局の棋譜は、ホストの棋譜フォルダーにないか、読み込めません。結果は有効です。
web-no-record = 画面での対局がなかったため、再生できる棋譜はありません。

## Printed sheets

web-to-print = 印刷用：
web-print = 印刷する
web-sheet-seating = 席順表
web-sheet-cards = テーブル札
web-sheet-slips = 得点記入票
web-by-table = テーブル別の席順（手番順）
web-by-name = 名前順の席順
web-slip-colour = 色
web-slip-left = 残りマス
web-slip-tiles = 取れなかったタイル
web-slip-bonus = ボーナス
web-slip-place = 順位
web-slip-signature = 署名
web-slip-two-colours = 各自の2色を合計してください。
web-slip-bonuses = ボーナスは1色につき、すべて置き切ると15点、最後が1マスのピースなら20点です。

## The log and downloads

web-decisions = 訂正と主催者の操作
web-no-decisions = ありません。
web-whole-log = すべての履歴
web-older = これより前の履歴は、大会データ（JSON）にあります。
web-csv = 順位表（CSV）
web-json = 大会データ（JSON）
web-records-of = { $round }の棋譜

## Exporting

web-export-in-the-way = { $path } は、この大会の書き出しで作られたファイルではないため、上書きできません。何も書き込んでいません。空のフォルダーを選ぶか、このファイルを移動してください。
web-export-other-event = { $path } には別の大会のページがあります。何も書き込んでいません。別のフォルダーを選んでください。
web-export-unwritable = { $path } に書き込めません（{ $cause }）。別のフォルダーを選ぶか、空き容量を確かめてください。
