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

## Seats and standings

web-find = 名前で探す
web-unfound = 該当する名前がありません。名前の一部で探してみてください。
web-entrants = 参加者
web-nobody = まだ参加者がいません。
web-expected = 未接続
web-seats-in = { $round }の席順
web-table = { $table }番テーブル
web-bye = 抜け番
web-has-bye = { $name } は抜け番です。
web-withdrawn = 棄権
web-column-rank = 順位
web-column-name = 名前
web-column-points = 勝点
web-column-wins = 勝利
web-column-opponents = 相手の勝点
web-column-left = 残りマス
web-column-tiles = 相手のタイル
web-tie-order = 勝点が同じときは、勝利数、直接対決、対戦相手の勝点、1局あたりの残り数の順に比べます。決勝は進出者の順位を決めるもので、勝点には加えません。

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
web-move = 手数
web-first = 最初へ（Home）
web-back = 1手戻る（←）
web-forward = 1手進む（→）
web-last = 最新の局面へ（End）
web-download-record = 棋譜をダウンロード
web-record-lost = この対局の棋譜は、ホストの棋譜フォルダーにないか、読み込めません。結果は有効です。
web-no-record = 主催者が入力した結果のため、再生できる棋譜はありません。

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
